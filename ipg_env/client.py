"""The one client for OpenAI-compatible servers, shared by the agent and by evaluation."""

from __future__ import annotations

import asyncio
import json
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlsplit

import openai

from .errors import IPGError

T = TypeVar("T")

# Not part of OpenAI's protocol, or not of every server's. One that is refused is left out.
OPTIONAL_FIELDS = ("top_k", "chat_template_kwargs", "response_format")
# If so many requests fail before any has succeeded, the rest would too.
MOST_EARLY_FAILURES = 8


class ServerError(IPGError):
    """No request can succeed: the server is down, or refuses the key or the model."""


class RequestFailedError(Exception):
    """One request failed, retries included."""


@dataclass(frozen=True)
class Sampling:
    """The defaults are those that Qwen3's authors recommend. It must never think greedily."""

    thinking: bool = True
    temperature: float | None = None
    max_tokens: int | None = None

    def fields(self) -> dict[str, Any]:
        usual = (0.6, 0.95, 28_000) if self.thinking else (0.7, 0.8, 8192)
        return {
            "temperature": usual[0] if self.temperature is None else self.temperature,
            "top_p": usual[1],
            "top_k": 20,
            "max_tokens": self.max_tokens or usual[2],
            "chat_template_kwargs": {"enable_thinking": self.thinking},
        }


@dataclass(frozen=True)
class Server:
    base_url: str
    model: str
    api_key: str | None = field(default=None, repr=False)
    concurrency: int = 32
    retries: int = 5
    timeout: float = 3600.0

    @property
    def address(self) -> str:
        """The URL without any password or query, for messages."""
        parts = urlsplit(self.base_url)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


class Reply(NamedTuple):
    completion: str
    reasoning: str = ""
    cut_off: bool = False
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Client:
    def __init__(self, server: Server, sampling: Sampling, api: openai.AsyncOpenAI) -> None:
        self.server = server
        self.dropped: set[str] = set()
        self._fields = sampling.fields()
        self._api = api
        self._slots = asyncio.Semaphore(server.concurrency)
        self._greeting: asyncio.Task[list[str]] | None = None
        self._early_failures: int | None = 0

    async def ask(
        self, messages: list[dict[str, Any]], schema: dict[str, Any] | None = None
    ) -> Reply:
        """The `openai` client retries rate limits, faults and lost connections, backing off."""
        self._greeting = self._greeting or asyncio.create_task(self._models())
        await self._greeting
        fields = dict(self._fields)
        if schema:
            fields["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": schema},
            }
        try:
            async with self._slots:
                reply = await self._request(messages, fields)
        except RequestFailedError as error:
            if self._early_failures is not None:
                self._early_failures += 1
                if self._early_failures >= MOST_EARLY_FAILURES:
                    raise ServerError(
                        f"every request so far has failed, the last with: {error}"
                    ) from None
            raise
        self._early_failures = None
        return reply

    async def _request(self, messages: list[dict[str, Any]], fields: dict[str, Any]) -> Reply:
        body = {name: value for name, value in fields.items() if name not in self.dropped}
        try:
            text = await self._api.post(
                "/chat/completions",
                cast_to=str,
                body={"model": self.server.model, "messages": messages, **body},
            )
        except openai.APIStatusError as error:
            cause = self._cause(error)
            refused = {name for name in OPTIONAL_FIELDS if name in body and name in cause}
            if error.status_code in (400, 422) and refused:
                self.dropped |= refused
                return await self._request(messages, fields)
            if error.status_code in (401, 403):
                raise self._bad_key(error) from None
            if error.status_code == 404 or (error.status_code == 400 and "pinned" in cause):
                offered = ", ".join((await self._models())[:10]) or "none that it lists"
                raise ServerError(
                    f"{self.server.address} does not serve the model {self.server.model!r} "
                    f"({cause}). Its models: {offered}. A base URL usually ends in /v1"
                ) from None
            raise RequestFailedError(cause) from None
        except openai.APIConnectionError as error:
            await self._models()
            raise RequestFailedError(self._cause(error)) from None
        return _reply_in(text)

    async def _models(self) -> list[str]:
        """The server's models. This is also the quick test that it is there and takes the key."""
        try:
            listing = await self._api.with_options(max_retries=0, timeout=20).get(
                "/models", cast_to=str
            )
            return [str(model["id"]) for model in json.loads(listing)["data"]]
        except (openai.AuthenticationError, openai.PermissionDeniedError) as error:
            raise self._bad_key(error) from None
        except openai.APIConnectionError:
            raise ServerError(
                f"no server answers at {self.server.address}; start it, then run this again"
            ) from None
        except (openai.APIStatusError, ValueError, KeyError, TypeError):
            return []

    def _bad_key(self, error: openai.APIStatusError) -> ServerError:
        return ServerError(
            f"{self.server.address} refused the API key (HTTP {error.status_code}); set "
            "OPENAI_API_KEY"
        )

    def _cause(self, error: openai.APIError) -> str:
        # The client's own message leaves out a cause that is not where OpenAI's servers put it.
        cause = error.message
        if isinstance(error, openai.APIStatusError):
            cause = f"HTTP {error.status_code}: {error.response.text}"
        # A server may quote the key back.
        return " ".join(cause.replace(self._api.api_key, "[key]").split())[:400]


def _reply_in(text: str) -> Reply:
    try:
        body = json.loads(text)
        choice, usage = body["choices"][0], body.get("usage") or {}
        message = choice["message"]
        reply = Reply(
            message.get("content") or "",
            message.get("reasoning") or message.get("reasoning_content") or "",
            choice.get("finish_reason") == "length",
            int(usage.get("prompt_tokens") or 0),
            int(usage.get("completion_tokens") or 0),
        )
        if not isinstance(reply.completion, str) or choice.get("finish_reason") in (
            "abort",
            "error",
        ):
            raise TypeError
    except (ValueError, LookupError, TypeError, AttributeError):
        raise RequestFailedError("the server's reply is not a finished chat completion") from None
    return reply


@asynccontextmanager
async def connect(server: Server, sampling: Sampling) -> AsyncIterator[Client]:
    """Nothing is sent until the first request."""
    try:
        parts = urlsplit(server.base_url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise IPGError("the base URL must look like http://localhost:8000/v1")
    if server.concurrency < 1:
        raise IPGError("concurrency must be at least 1")
    async with openai.AsyncOpenAI(
        base_url=server.base_url,
        api_key=server.api_key or os.environ.get("OPENAI_API_KEY") or "no-key-given",
        max_retries=server.retries,
        timeout=openai.Timeout(server.timeout, connect=10),
    ) as api:
        yield Client(server, sampling, api)


async def for_each(items: Iterable[T], work: Callable[[T], Awaitable[None]], workers: int) -> None:
    """Do the work on so many items at a time. The first error stops it all, and is raised."""
    waiting = iter(items)

    async def worker() -> None:
        for item in waiting:
            await work(item)

    try:
        async with asyncio.TaskGroup() as group:
            for _ in range(workers):
                group.create_task(worker())
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


def run_to_end(job: Coroutine[Any, Any, T]) -> T:
    """`asyncio.run`, also from a notebook, where this thread already has a running loop."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, job).result()
    return asyncio.run(job)
