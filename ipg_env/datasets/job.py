"""What to generate, and which of the stream's problems to keep."""

from __future__ import annotations

import itertools
import shlex
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Unpack

from ..composer.library import load_library
from ..composer.options import Options, Request
from ..composer.sampler import sampler_for, whole
from ..errors import RequestError
from ..problem import SCHEMA_VERSION, Problem
from ..prompt import PROMPT
from ..signatures import SPLITS
from ..version import __version__
from .formats import Layout

USUAL_SIZE, PAPER_SIZE = 1000, 1335
CHUNK, CHUNK_WITH_FIGURES = 200, 10
# After this many repeats in a row, the options are taken to hold no more unique problems.
MOST_REPEATS = 4000


class JobOptions(Request, total=False):
    seed: int
    format: str
    prompt: str
    target: str
    think: bool
    unique_signatures: bool | None


class Chunk(NamedTuple):
    """Consecutive problems of one stream: what makes each unique, its count, and its row."""

    stop: int
    keys: list[int]
    counts: list[int]
    rows: Any


@dataclass(frozen=True)
class Job:
    sizes: dict[str, int]  # by split
    options: Options
    layout: Layout
    seed: int
    unique_signatures: bool
    fingerprint: str

    @classmethod
    def of(cls, n: int | None, **asked: Unpack[JobOptions]) -> Job:
        """With `split="all"`, a tenth of the `n` problems goes to each held-out split."""
        request: dict[str, Any] = dict(asked)
        paper = str(request.get("preset")).lower() == "paper"
        n = (PAPER_SIZE if paper else USUAL_SIZE) if n is None else whole("n", n)
        if n < 1:
            raise RequestError(f"the number of problems must be a whole number from 1 up, not {n}")
        shape = {k: request.pop(k) for k in ("format", "prompt", "target", "think") if k in request}
        seed, unique = whole("seed", request.pop("seed", 0)), request.pop("unique_signatures", None)
        every = request.get("split") == "all"
        options = Options.of(**(request | {"split": "train"} if every else request))
        layout = Layout(**shape, figures=bool(options.diagrams))
        sizes = {options.split: n}
        if every:
            if n < len(SPLITS):
                raise RequestError("three splits need at least three problems")
            held = max(1, round(n / 10))
            sizes = dict(zip(SPLITS, (n - 2 * held, held, held), strict=True))
        fingerprint = load_library(options.packs).fingerprint
        job = cls(sizes, options, layout, seed, paper if unique is None else unique, fingerprint)
        for split in sizes:
            job.problems(split, 0, 1)  # so that what can't be served is refused now
        return job

    def problems(self, split: str, start: int, stop: int) -> list[Problem]:
        sampler = sampler_for(replace(self.options, split=split))
        if sampler.library.fingerprint != self.fingerprint:
            raise RequestError("a worker has other physics installed than the job's own process")
        return [sampler.problem(self.seed, index) for index in range(start, stop)]

    def chunk(self, split: str, start: int, *, arrow: bool) -> Chunk:
        stop = start + self.chunk_size(split)
        problems = self.problems(split, start, stop)
        return Chunk(
            stop,
            [self.key(problem) for problem in problems],
            [problem.formula_count for problem in problems],
            self.layout.batch(problems) if arrow else self.layout.lines(problems),
        )

    def chunk_size(self, split: str) -> int:
        return min(CHUNK_WITH_FIGURES if self.layout.figures else CHUNK, self.sizes[split])

    def key(self, problem: Problem) -> int:
        return int(problem.signature if self.unique_signatures else problem.id, 16)

    def manifest(self) -> dict[str, Any]:
        """All that it takes to make the same rows again."""
        options, layout = self.options, self.layout
        low, high = options.counts
        counts = ",".join(f"{n}={w:g}" for n, w in enumerate(options.weights, start=low))
        flags: dict[str, Any] = {
            "formula-count": counts or (f"{low}-{high}" if high > low else str(low)),
            "seed": self.seed,
            "split": "all" if len(self.sizes) > 1 else options.split,
            "domain": options.domain,
            "chapter": ",".join(options.chapters) or None,
            "kind": ",".join(kind.name for kind in options.kinds) or None,
            "distractors": options.distractors,
            "diagram-mode": options.diagrams or None,
            "unique-signatures": self.unique_signatures,
            "format": layout.format,
            "prompt": None if layout.prompt == PROMPT else layout.prompt,
            "target": None if layout.target == "solution" else layout.target,
            "no-think": not layout.think,
        }
        flags = {
            name: value for name, value in flags.items() if value is not None and value is not False
        }
        words = ["ipg", "generate", "-n", str(sum(self.sizes.values()))]
        for name, value in flags.items():
            words += [f"--{name}"] if value is True else [f"--{name}", str(value)]
        # A pack is named by its folder alone: a manifest gets published, and a path is private.
        words += [word for pack in options.packs for word in ("--pack", pack.folder.name)]
        return {
            "version": __version__,
            "schema_version": SCHEMA_VERSION,
            "library_fingerprint": self.fingerprint,
            "options": flags,
            "rows": self.sizes,
            "command": shlex.join(words),
        }


class Selection:
    """Keeps the first of each question, or of each signature, until a split is full."""

    def __init__(self, job: Job, split: str) -> None:
        self._job, self._split = job, split
        self.size = job.sizes[split]
        self.seen: set[int] = set()
        self.by_count: Counter[int] = Counter()
        self._repeats = 0
        self._what = "signatures" if job.unique_signatures else "questions"
        # Low counts run out of signatures first, which would bend the asked mix.
        weights, low = job.options.weights, job.options.counts[0]
        ends = [
            round(self.size * sum(weights[:n]) / sum(weights))
            for n in range(len(weights) + 1)
            if weights
        ]
        quotas = {low + n: ends[n + 1] - ends[n] for n in range(len(weights))}
        self._quotas = quotas if job.unique_signatures else {}

    @property
    def full(self) -> bool:
        return len(self.seen) >= self.size

    def keeps(self, key: int, count: int) -> bool:
        if self.full:
            return False
        if key in self.seen or self.by_count[count] >= self._quotas.get(count, self.size):
            self._repeats += 1
            if self._repeats >= MOST_REPEATS:
                raise RequestError(
                    f"these options ran out of unique {self._what} after {len(self.seen):,} of "
                    f"{self.size:,} problems; ask for fewer, or allow more counts or chapters"
                )
            return False
        self._repeats = 0
        self.seen.add(key)
        self.by_count[count] += 1
        return True

    def problems(self) -> Iterator[Problem]:
        """The whole split, one problem at a time."""
        for index in itertools.count():
            [problem] = self._job.problems(self._split, index, index + 1)
            if self.keeps(self._job.key(problem), problem.formula_count):
                yield problem
            if self.full:
                return

    def positions(self, chunk: Chunk) -> list[int]:
        return [
            n
            for n, pair in enumerate(zip(chunk.keys, chunk.counts, strict=True))
            if self.keeps(*pair)
        ]
