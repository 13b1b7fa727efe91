"""The three phases: analysis of each seed, constrained generation, and verification."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from tqdm import tqdm

from ..cards.packs import Pack
from ..client import Sampling, Server, for_each, run_to_end
from ..composer.library import load_library
from ..composer.options import Count, read_counts
from ..composer.pools import MOST_FORMULAS
from ..errors import RequestError
from ..problem import Problem
from . import prompts
from .conversation import converse, survivable
from .family import Family
from .ledger import Ledger, Summary, open_ledger
from .replies import Analysis, Draft, RejectedError
from .seeds import Seed, read_seeds

MOST_CHAPTERS = 4
MOST_TO_AVOID = 12


@dataclass(frozen=True)
class Brief:
    counts: tuple[int, int]
    per_seed: int
    retries: int
    blind_solve: bool
    packs: tuple[Pack, ...]


class _Expansion:
    def __init__(self, ledger: Ledger, brief: Brief) -> None:
        self._ledger = ledger
        self._brief = brief
        self._library = load_library(brief.packs)
        # Signatures that are kept or are being confirmed, from this run and from earlier ones.
        self._taken: dict[str, tuple[list[str], str]] = {
            verdict["signature"]: (
                verdict["draft"]["formula_ids"],
                verdict["draft"]["target"]["name"],
            )
            for verdict in ledger.verdicts.values()
            if "signature" in verdict
        }

    async def expand(self, seed: Seed, bar: "tqdm[Any]") -> None:
        analysis = await self._analyse(seed)
        # In turn, so that each prompt can say what the earlier ones wrote.
        for number in range(self._brief.per_seed):
            if analysis:
                await self._write(seed, analysis, number)
            bar.update()

    async def _analyse(self, seed: Seed) -> Analysis | None:
        async def accept(analysis: Analysis) -> dict[str, Any]:
            chapters = [name for name in analysis.chapters if name in self._library.chapters]
            if not analysis.skip_reason and not (chapters and analysis.scenarios):
                raise RejectedError(
                    "bad_analysis", "Give scenarios, and chapters by their names in the list."
                )
            return {
                "analysis": msgspec.to_builtins(
                    msgspec.structs.replace(analysis, chapters=tuple(chapters[:MOST_CHAPTERS]))
                )
            }

        skipped = self._ledger.summary.skipped
        if seed.unusable:
            skipped[seed.place] = seed.unusable
            return None
        prompt = prompts.analyse(seed, self._library)
        verdict = await converse(
            self._ledger, f"analyse {seed.id}", prompt, Analysis, accept, self._brief.retries
        )
        analysis = msgspec.convert(verdict["analysis"], Analysis) if verdict else None
        if analysis is None or analysis.skip_reason:
            skipped[seed.place] = (
                analysis.skip_reason if analysis else "the model gave no usable analysis"
            )
            return None
        return analysis

    async def _write(self, seed: Seed, analysis: Analysis, number: int) -> None:
        low, high = self._brief.counts
        laws = [law for law, f in self._library.formulas.items() if f.chapter in analysis.chapters]
        taken = [
            f"{target} by {', '.join(ids)}"
            for ids, target in self._taken.values()
            if set(ids) <= set(laws)
        ]
        scenario = analysis.scenarios[number % len(analysis.scenarios)]
        count = low + (number + int(seed.id, 16)) % (high - low + 1)
        prompt = prompts.write(
            analysis, scenario, count, laws, taken[-MOST_TO_AVOID:], self._library
        )
        await converse(
            self._ledger,
            f"write {seed.id} {number}",
            prompt,
            Draft,
            self._accept,
            self._brief.retries,
        )

    async def _accept(self, draft: Draft) -> dict[str, Any]:
        problem = Family(draft, self._brief.packs).first
        low, high = self._brief.counts
        if not low <= problem.formula_count <= high:
            raise RejectedError(
                "wrong_count",
                f"It uses {problem.formula_count} different laws, not {low} to {high}.",
            )
        if problem.signature in self._taken:
            raise RejectedError(
                "duplicate_signature",
                "These laws already lead to this kind of quantity in another problem. Change a law "
                "or the target.",
            )
        self._taken[problem.signature] = list(problem.formula_ids), draft.target.name
        try:
            if self._brief.blind_solve:
                await self._ledger.confirm(problem)
        except BaseException:
            del self._taken[problem.signature]
            raise
        return {"signature": problem.signature, "draft": msgspec.to_builtins(draft)}

    def problems(self, family_size: int) -> Iterator[Problem]:
        for key, verdict in sorted(self._ledger.verdicts.items()):
            if "draft" in verdict:
                try:
                    yield from Family(
                        msgspec.convert(verdict["draft"], Draft), self._brief.packs
                    ).members(family_size)
                    self._ledger.summary.kept += 1
                except (
                    RejectedError
                ) as error:  # kept by an earlier run, with other physics installed
                    self._ledger.summary.skipped[key] = str(error)


def expand(
    seeds: str | os.PathLike[str],
    out: str | os.PathLike[str],
    server: Server,
    *,
    sampling: Sampling | None = None,
    formula_count: Count = (3, 5),
    per_seed: int = 8,
    family_size: int = 40,
    retries: int = 2,
    blind_solve: bool = True,
    max_calls: int | None = None,
    packs: Iterable[str | os.PathLike[str]] = (),
    overwrite: bool = False,
    progress: bool = False,
) -> Summary:
    """Write new problems after the seeds. A second run pays only for what is new."""
    counts = read_counts(formula_count)
    if (
        not 1 <= counts[0] <= counts[1] <= MOST_FORMULAS
        or min(per_seed, family_size, retries + 1) < 1
    ):
        raise RequestError(
            f"formula counts run from 1 to {MOST_FORMULAS}; problems per seed and the family size "
            "start at 1, and retries at 0"
        )
    brief = Brief(counts, per_seed, retries, blind_solve, tuple(map(Pack.at, packs)))
    listed = read_seeds(Path(seeds))
    settings = {"job": "expand", "formula_count": counts, "blind_solve": blind_solve}

    async def run() -> Summary:
        async with open_ledger(
            Path(out),
            settings,
            {seed.id for seed in listed},
            server,
            sampling or Sampling(),
            max_calls,
            overwrite=overwrite,
        ) as ledger:
            expansion = _Expansion(ledger, brief)
            with tqdm(total=len(listed) * per_seed, unit=" problems", disable=not progress) as bar:
                await for_each(
                    listed,
                    survivable(ledger, lambda seed: expansion.expand(seed, bar)),
                    server.concurrency,
                )
            return ledger.finish(Path(out), expansion.problems(family_size))

    return run_to_end(run())
