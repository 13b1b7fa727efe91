"""Calls to the model, each paid for once, and the account of a run."""

import json
from collections import Counter
from collections.abc import AsyncIterator, Container, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from ..client import Client, Reply, Sampling, Server, connect
from ..errors import DataError
from ..files import only_one, refuse_to_overwrite, whole_file
from ..grader import grade
from ..journal import Journal, open_journal, set_aside
from ..problem import Problem
from ..prompt import prompt_for
from ..signatures import short_hash
from .replies import RejectedError, schema_of

# The agent's prompts take some thousands of Qwen3's 32,768 tokens, and repairs add to them.
AGENT_TOKENS = 12_000


class OutOfCallsError(Exception):
    pass


@dataclass
class Summary:
    """The account of every run on this output so far."""

    kept: int = 0
    written: int = 0
    calls: int = 0
    tokens: int = 0
    rejected: Counter[str] = field(default_factory=Counter)
    skipped: dict[str, str] = field(default_factory=dict)
    failed: Counter[str] = field(default_factory=Counter)
    capped: bool = False

    def facts(self) -> dict[str, str]:
        def per(total: int, number: int) -> str:
            return f"{total / number:,.2f}" if number else "n/a"

        facts = {
            "Kept": f"{self.kept:,}, written as {self.written:,} problems",
            "Rejected": ", ".join(f"{n} {code}" for code, n in self.rejected.most_common())
            or "none",
            "Calls": (
                f"{self.calls:,}: {per(self.calls, self.kept)} per kept, "
                f"{per(self.calls, self.written)} per written"
            ),
            "Tokens": f"{self.tokens:,}: {per(self.tokens, self.kept)} per kept",
        }
        facts |= {f"Skipped {place}": reason for place, reason in self.skipped.items()}
        if self.failed:
            facts["Failed requests"] = "; ".join(
                f"{n} with {cause}" for cause, n in self.failed.items()
            )
        if self.capped or self.failed:
            facts["Unfinished"] = (
                "run the same command again to go on" + ", with a higher --max-calls" * self.capped
            )
        return facts


class Ledger:
    """Replies and verdicts by key. What the journal already holds is never asked for again."""

    def __init__(self, client: Client, journal: Journal, max_calls: int | None) -> None:
        self.client = client
        self.summary = Summary()
        self._journal = journal
        self._max_calls = max_calls
        self._replies = {e["key"]: Reply(**e["reply"]) for e in journal.entries if "reply" in e}
        self.verdicts: dict[str, dict[str, Any]] = {
            e["key"]: e["verdict"] for e in journal.entries if "verdict" in e
        }
        self._started = len(self._replies)

    async def ask(self, key: str, turns: list[str], shape: type | None = None) -> Reply:
        """`turns` alternate between the user and the model."""
        if key not in self._replies:
            if self._max_calls is not None and self._started >= self._max_calls:
                self.summary.capped = True
                raise OutOfCallsError
            self._started += 1
            messages = [
                {"role": "assistant" if n % 2 else "user", "content": text}
                for n, text in enumerate(turns)
            ]
            reply = await self.client.ask(messages, schema_of(shape) if shape else None)
            self._replies[key] = reply._replace(reasoning="")
            self._journal.add(key=key, reply=self._replies[key]._asdict())
        return self._replies[key]

    def decide(self, key: str, **verdict: Any) -> None:
        self.verdicts[key] = verdict
        self._journal.add(key=key, verdict=verdict)

    async def confirm(self, problem: Problem) -> None:
        """A second call, which sees only the question, has to reach the same answer."""
        reply = await self.ask(f"solve {problem.id}", [prompt_for(problem.question)])
        result = grade(None if reply.cut_off else reply.completion, problem.answer, problem.unit)
        if not result.correct:
            found = "no readable answer" if result.answer is None else f"{result.answer:.4g}"
            raise RejectedError(
                "blind_solve",
                f"A solver who saw only the question got {found}, against {problem.answer:.4g} "
                f"{problem.unit}. Check the physics, and that the question says all that is "
                "needed.",
            )

    def finish(self, out: Path, problems: Iterable[Problem]) -> Summary:
        summary = self.summary
        summary.calls = len(self._replies)
        summary.tokens = sum(r.prompt_tokens + r.completion_tokens for r in self._replies.values())
        summary.rejected = Counter(v["fault"] for v in self.verdicts.values() if "fault" in v)
        lines = [msgspec.json.encode(problem) + b"\n" for problem in problems]
        summary.written = len(lines)
        if lines:
            self._journal.add(wrote=short_hash(b"".join(lines).decode()))
            with whole_file(out) as stream:
                stream.writelines(lines)
        return summary


@asynccontextmanager
async def open_ledger(
    out: Path,
    settings: dict[str, Any],
    subjects: Container[str],
    server: Server,
    sampling: Sampling,
    max_calls: int | None,
    *,
    overwrite: bool,
) -> AsyncIterator[Ledger]:
    """The journal lies in a folder beside the output, named after it.

    `subjects` are the ids of the seeds or problems. A run may gain some, but lose none.
    """
    if out.suffix.lower() != ".jsonl":
        raise DataError("the output must be a .jsonl file")
    folder = out.with_name(f"{out.name}.work")
    path = folder / "journal.jsonl"
    refuse_to_overwrite(out, overwrite=overwrite or path.exists())
    sampling = Sampling(
        sampling.thinking, sampling.temperature, sampling.max_tokens or AGENT_TOKENS
    )
    settings = json.loads(json.dumps(settings | {"model": server.model, **sampling.fields()}))
    with only_one(folder):
        with open_journal(path) as journal:
            entries = journal.entries
        written = {entry.get("wrote") for entry in entries}
        text = out.read_text(encoding="utf-8", errors="replace") if out.exists() else None
        if text is not None and short_hash(text) not in written:
            refuse_to_overwrite(out, overwrite=overwrite)
        earlier = next((entry["settings"] for entry in entries if "settings" in entry), settings)
        changed = [name for name in settings if earlier.get(name) != settings[name]]
        accepted = [e["key"] for e in entries if "verdict" in e and "fault" not in e["verdict"]]
        # A key is the task, the id of what it was done for, and numbers.
        changed += ["its input"] * any(key.split()[1] not in subjects for key in accepted)
        if changed and accepted and not overwrite:
            raise DataError(
                f"{folder} holds a run with other settings ({', '.join(changed)}); use the same "
                "ones, another --out, or --overwrite to start again"
            )
        if changed:
            set_aside(path)
        with open_journal(path) as journal:
            if not journal.entries:
                journal.add(settings=settings)
            async with connect(server, sampling) as client:
                yield Ledger(client, journal, max_calls)
