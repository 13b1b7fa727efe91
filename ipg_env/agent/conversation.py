"""Asking for something, and sending back what is wrong with it, a bounded number of times."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from ..client import RequestFailedError
from . import prompts
from .ledger import Ledger, OutOfCallsError
from .replies import RejectedError, parsed

T = TypeVar("T")

LONGEST_QUOTED_REPLY = 8000


async def converse(
    ledger: Ledger,
    topic: str,
    prompt: str,
    shape: type[T],
    accept: Callable[[T], Awaitable[dict[str, Any]]],
    retries: int,
) -> dict[str, Any] | None:
    """What `accept` makes of the first reply that it does not reject, if there is one."""
    turns = [prompt]
    for attempt in range(retries + 1):
        key = f"{topic} {attempt}"
        reply = await ledger.ask(key, turns, shape)
        if key not in ledger.verdicts:
            try:
                ledger.decide(key, **await accept(parsed(reply, shape)))
            except RejectedError as error:
                ledger.decide(key, **error.trace())
        verdict = ledger.verdicts[key]
        if "fault" not in verdict:
            return verdict
        # Only the latest attempt is quoted, so that the conversation fits the context.
        quoted = reply.completion.rpartition("</think>")[2][:LONGEST_QUOTED_REPLY]
        turns = [prompt, quoted.encode(errors="replace").decode(), prompts.repair(verdict)]
    return None


def survivable(
    ledger: Ledger, work: Callable[[T], Awaitable[None]]
) -> Callable[[T], Awaitable[None]]:
    """The work, but a failed request or the cap on calls only leaves its item for the next run."""

    async def attempt(item: T) -> None:
        try:
            await work(item)
        except RequestFailedError as error:
            ledger.summary.failed[str(error)] += 1
        except OutOfCallsError:
            pass

    return attempt
