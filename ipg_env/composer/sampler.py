"""The stream of problems for one set of options."""

from __future__ import annotations

import operator
from bisect import bisect
from collections.abc import Callable, Iterator
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate, groupby
from random import Random
from typing import Unpack

from ..cards.format import PlanKind
from ..errors import RequestError
from ..problem import Problem
from ..signatures import short_hash
from .assembly import pose
from .filing import Filing, filing_of
from .joining import join
from .library import Library, load_library
from .options import Count, Filters, Options
from .plan import Plan
from .pools import MOST_FORMULAS, Pools

WORLDS_PER_PLAN = 4
# Attempts at joining a scene: for the kind of plan that was drawn, then for any that is allowed.
JOINS_FOR_KIND = 25
MOST_JOINS = 4000

# From three formulas up. Below that, scenes are too small for the rarer kinds.
KIND_SHARES = {
    PlanKind.forward: 0.27,
    PlanKind.inverse: 0.30,
    PlanKind.simultaneous: 0.22,
    PlanKind.limiting: 0.10,
    PlanKind.regime: 0.11,
}

_pools = lru_cache(maxsize=64)(Pools)


class Sampler:
    """Problem `index` of `seed` is the same in any process, whatever was sampled before."""

    def __init__(self, options: Options, library: Library | None = None) -> None:
        self.options = options
        self.library = library or load_library(options.packs)
        self._pools = _pools(self.library, options.domain, options.chapters)
        kinds = [kind.name for kind in options.kinds]
        key = repr(
            (
                options.counts,
                options.weights,
                options.split,
                options.domain,
                options.chapters,
                kinds,
                options.distractors,
            )
        )
        self._key = short_hash(key)
        self._kinds = options.kinds or tuple(KIND_SHARES)
        self._kind_totals = list(accumulate(KIND_SHARES[kind] for kind in self._kinds))
        self._witnesses: dict[int, tuple[Plan, Filing, Problem] | None] = {}
        low, high = options.counts
        for count in (low, high, *range(low, min(high, MOST_FORMULAS))):
            if self._witness(count) is None:
                raise RequestError(self._refusal(count))
        self._totals = list(accumulate(options.weights or [1.0] * (high - low + 1)))

    def problem(self, seed: int, index: int) -> Problem:
        place = f"{self._key} {whole('seed', seed)} {whole('index', index)}"
        random = Random(int.from_bytes(blake2b(place.encode(), digest_size=16).digest())).random
        low = self.options.counts[0]
        totals = self._totals
        count = low + bisect(totals, random() * totals[-1])
        for plan, filing in self._plans(count, random):
            if problem := self._pose(plan, filing, WORLDS_PER_PLAN, random):
                return problem
        # Plans are so rare under these options that none turned up: use the one that is known.
        witness = self._witness(count)
        assert witness is not None
        return self._pose(Plan(witness[0].outline), witness[1], 500, random) or witness[2]

    def _witness(self, count: int) -> tuple[Plan, Filing, Problem] | None:
        """A problem at this count, from a fixed search. It decides whether the count is offered."""
        if count not in self._witnesses:
            random = Random(count).random
            plans = self._plans(count, random) if 1 <= count <= MOST_FORMULAS else iter(())
            posed = ((p, f, self._pose(p, f, WORLDS_PER_PLAN, random)) for p, f in plans)
            self._witnesses[count] = next(((p, f, made) for p, f, made in posed if made), None)
        return self._witnesses[count]

    def _plans(self, count: int, random: Callable[[], float]) -> Iterator[tuple[Plan, Filing]]:
        # Only a tenth of the plans lie in each held-out split.
        patience = JOINS_FOR_KIND * (1 if self.options.split == "train" else 8)
        kind = None
        for attempt in range(MOST_JOINS):
            if attempt % patience == 0:
                kind = self._draw_kind(count, random)
            outline = join(self._pools, count, kind, random)
            filing = outline and filing_of(outline, self.library, self.options.split)
            if outline and filing and self._wants(filing):
                yield Plan(outline), filing

    def _draw_kind(self, count: int, random: Callable[[], float]) -> PlanKind | None:
        if count < 3 and not self.options.kinds:
            return PlanKind.forward if random() < 0.45 else None
        return self._kinds[bisect(self._kind_totals, random() * self._kind_totals[-1])]

    def _wants(self, filing: Filing) -> bool:
        options = self.options
        return options.domain in (None, filing.domain) and not (
            options.chapters and set(options.chapters).isdisjoint(filing.chapters)
        )

    def _pose(
        self, plan: Plan, filing: Filing, worlds: int, random: Callable[[], float]
    ) -> Problem | None:
        return pose(plan, filing, self.library, worlds, self.options, random)

    def _refusal(self, count: int) -> str:
        options = self.options
        sort = " ".join(
            [" or ".join(kind.name for kind in options.kinds), options.domain or ""]
        ).strip()
        scope = f"{sort} problem".strip()
        scope += f" in {' or '.join(options.chapters)}" if options.chapters else ""
        scope += f" in the {options.split} split" if options.split != "train" else ""
        offered = [n for n in range(1, MOST_FORMULAS + 1) if self._witness(n)]
        if not offered:
            return f"there is no {scope} at any formula count; ask for fewer things at once"
        runs = [
            [n for _, n in run] for _, run in groupby(enumerate(offered), lambda x: x[1] - x[0])
        ]
        listed = ", ".join(f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs)
        return (
            f"no {scope} has {count} formula{'s' * (count != 1)}; the counts on offer are {listed}"
        )


def whole(name: str, value: int) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise RequestError(f"{name} must be a whole number, not {value!r}") from None


sampler_for = lru_cache(maxsize=256)(Sampler)


_by_request: dict[str, Sampler] = {}


def sample(
    formula_count: Count | None = None, *, seed: int = 0, index: int = 0, **request: Unpack[Filters]
) -> Problem:
    """Problem number `index` of the stream that `seed` and the options define.

    `formula_count` is a count or a range, by default 2 to 6. The other options are `split`,
    `domain`, `chapters`, `kinds`, `distractors`, `diagrams`, `preset` and `packs`.
    """
    key = repr((formula_count, request))
    sampler = _by_request.get(key)
    if sampler is None:
        sampler = sampler_for(Options.of(formula_count=formula_count, **request))
        # A relative path, or an iterator, may mean something else next time.
        if len(_by_request) < 256 and not request.get("packs") and " at 0x" not in key:
            _by_request[key] = sampler
    return sampler.problem(seed, index)
