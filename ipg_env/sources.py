"""Where the environment and the curricula get their problems: the composer, or a stored set."""

import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import Protocol, Unpack

from .composer.options import Count, Options, Request, read_counts
from .composer.sampler import sampler_for
from .errors import RequestError
from .problem import Problem

Stored = str | os.PathLike[str] | Iterable[Problem]


class Source(Protocol):
    def problem(self, seed: int, index: int, count: Count | None = None) -> Problem:
        """Problem `index` of `seed`, at the source's own counts unless `count` says otherwise."""


class Composed:
    """It holds only its options, so it pickles small."""

    def __init__(self, options: Options) -> None:
        self.options = options

    def problem(self, seed: int, index: int, count: Count | None = None) -> Problem:
        options = self.options
        if count is not None:
            options = replace(options, counts=read_counts(count), weights=())
        return sampler_for(options).problem(seed, index)


class Shelved:
    """Stored problems that fit the options, dealt in an order that depends on the seed."""

    def __init__(self, problems: Iterable[Problem], options: Options, counts: Count | None) -> None:
        self._counts = counts
        self._split = options.split
        kinds = [kind.name for kind in options.kinds]
        self._by_count: dict[int, list[Problem]] = defaultdict(list)
        for problem in problems:
            if (
                problem.split == options.split
                and options.domain in (None, problem.domain)
                and (not kinds or problem.kind in kinds)
                and not (options.chapters and set(options.chapters).isdisjoint(problem.chapters))
            ):
                self._by_count[problem.formula_count].append(problem)

    def problem(self, seed: int, index: int, count: Count | None = None) -> Problem:
        count = self._counts if count is None else count
        low, high = (0, 10**9) if count is None else read_counts(count)
        shelves = [self._by_count[n] for n in sorted(self._by_count) if low <= n <= high]
        if not shelves:
            offered = ", ".join(map(str, sorted(self._by_count))) or "none"
            raise RequestError(
                f"no stored problem in the {self._split} split fits the options at that formula "
                f"count; the counts on offer are {offered}"
            )
        random = Random(f"{seed} {index}")
        return random.choice(random.choices(shelves, list(map(len, shelves)))[0])


def source_of(problems: Stored | None = None, **request: Unpack[Request]) -> Source:
    """The composer, or else `problems`: a file of records, or the problems themselves."""
    options = Options.of(**request)
    if problems is None:
        return Composed(options)
    if isinstance(problems, str | os.PathLike):
        from .records import read_problems

        problems = read_problems(problems)
    asked = request.get("formula_count") is not None or request.get("preset")
    return Shelved(problems, options, options.counts if asked else None)
