"""Where the environment and the curricula get their problems: the composer, or a stored set."""

import itertools
import math
import os
from bisect import bisect, bisect_left
from collections.abc import Iterable
from dataclasses import replace
from operator import attrgetter
from random import Random
from typing import Protocol, Unpack

from .composer.options import Count, Options, Request, read_counts
from .composer.sampler import sampler_for
from .errors import RequestError
from .problem import Problem

Stored = str | os.PathLike[str] | Iterable[Problem]

_COUNT = attrgetter("formula_count")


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
    """Stored problems that fit the options, dealt in an order that depends on the seed.

    None comes again until as many have been dealt as there are at the asked counts.
    """

    def __init__(self, problems: Iterable[Problem], options: Options, *, any_count: bool) -> None:
        self._options = options
        self._counts = (0, 10**9) if any_count else options.counts
        self._splits: set[str] = set()
        kinds = [kind.name for kind in options.kinds]
        self._problems = []
        for problem in problems:
            self._splits.add(problem.split)
            if (
                problem.split == options.split
                and options.domain in (None, problem.domain)
                and (not kinds or problem.kind in kinds)
                and not (options.chapters and set(options.chapters).isdisjoint(problem.chapters))
            ):
                self._problems.append(problem)
        self._problems.sort(key=_COUNT)

    def problem(self, seed: int, index: int, count: Count | None = None) -> Problem:
        low, high = self._counts if count is None else read_counts(count)
        if count is None and (weights := self._options.weights):
            for each in (n for n, weight in enumerate(weights, low) if weight):
                self._shelf(each, each)
            low = high = Random(f"{seed} {index}").choices(range(low, high + 1), weights)[0]
        shelf = self._shelf(low, high)
        # Steps of a size that shares no factor with the shelf's visit every place on it once.
        random, size = Random(f"{seed} round {index // len(shelf)}"), len(shelf)
        step = next(n for n in itertools.count(random.randrange(size)) if math.gcd(n, size) == 1)
        return self._problems[shelf[(random.randrange(size) + step * index) % size]]

    def _shelf(self, low: int, high: int) -> range:
        problems, split = self._problems, self._options.split
        shelf = range(bisect_left(problems, low, key=_COUNT), bisect(problems, high, key=_COUNT))
        if not shelf and split not in self._splits:
            stored = ", ".join(sorted(self._splits)) or "none"
            raise RequestError(
                f"no stored problem is in the {split} split; the splits are {stored}"
            )
        if not shelf:
            offered = ", ".join(map(str, sorted(set(map(_COUNT, problems))))) or "none"
            raise RequestError(
                f"no stored problem in the {split} split fits the options at that formula count; "
                f"the counts on offer are {offered}"
            )
        return shelf


def source_of(problems: Stored | None = None, **request: Unpack[Request]) -> Source:
    """The composer, or else `problems`: a file of records, or the problems themselves."""
    options = Options.of(**request)
    if problems is None:
        return Composed(options)
    if isinstance(problems, str | os.PathLike):
        from .records import read_problems

        problems = read_problems(problems)
    asked = request.get("formula_count") is not None or request.get("preset")
    return Shelved(problems, options, any_count=not asked)
