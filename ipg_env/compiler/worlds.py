"""Simulating a stage forward from its causes, and the sample worlds that vet its routes."""

from __future__ import annotations

import itertools
import math
import statistics
import sys
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property
from random import Random

from ..cards.code import UNSERVED, first_guess, load
from ..cards.draws import Draws
from ..cards.format import SettingCard
from ..errors import PackError
from ..physics.scene import Port, Stage
from ..physics.settings import Setting
from ..physics.terms import Inequality
from .algebra import is_number
from .code import Style, definition, indent, with_back_substitution
from .measures import require_unit, setting_card
from .quantities import quantity_cards
from .roots import (
    World,
    admissible,
    is_linear,
    other_root,
    reading,
    run,
    slot_name,
)
from .steps import Block, Search, Step, blocks, quantities_in, searches_in, smooth_sides, ways
from .tracing import Trace, trace_variants

TRIES = 600
# A setting is ruled out if it fails so many draws, and passes none.
LEAST_TRIES = 30
LEAST_YIELD = 0.03
# A condition holds with this much to spare, so that it still holds after rounding.
MARGIN = 0.02
# In a regime test, the larger side exceeds the smaller clearly, but not so that it is obvious.
CASE_RATIO = (1.06, 3.0)

_GUESSES = [10.0**power for power in (0, 1, -1, 3, -3, 6, -6, 9, -9, 14, -14, 20, -20, -27)]


@cache
def model_of(trace: Trace) -> Model:
    return Model(trace)


class Model:
    """A variant of a stage as a function from causes to worlds."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.quantities, self.kinds = quantity_cards(trace)
        self.conditions = [*trace.scene.required, *(case.test for case in trace.scene.cases)]
        self.drawn = trace.having("port", "constant", "cause")
        random = Random(trace.title)
        self._draws: dict[tuple[str, ...], Draws] = {}
        chosen: list[dict[str, SettingCard]] = [{} for _ in range(TRIES)]
        attempts = [self.start(settings, random) for settings in chosen]
        starts = [start for start in attempts if start]
        self._guesses: dict[Search, float] = {}
        self._steps = self._order([world for world, _ in starts])
        self.source = self._source()
        results = [self.finish(*start) if start else None for start in attempts]
        self.worlds = [world for world in results if world]
        tried = Counter(setting.title for settings in chosen for setting in settings.values())
        served = {
            s.title
            for world, each in zip(results, chosen, strict=True)
            if world
            for s in each.values()
        }
        self.unsuited = tuple(
            sorted(t for t in tried if t not in served and tried[t] >= LEAST_TRIES)
        )
        self.fixed = set.intersection(*(draws.fixed for _, draws in starts))
        self.success = len(self.worlds) / TRIES
        if self.success < LEAST_YIELD:
            raise PackError(
                f"only {self.success:.0%} of its draws are realistic; {self._obstacles(starts)}"
            )
        self._check_consistent()
        self._check_unique()

    @cached_property
    def _settings(self) -> dict[str, list[SettingCard]]:
        suited = {}
        for family in self.trace.families:
            modules = dict.fromkeys((family.__module__, self.trace.stage.function.__module__))
            every = [s for m in modules for s in Setting.defined.get(m, ()) if type(s) is family]
            suited[family.__name__] = [setting_card(s) for s in every]
        return suited

    def start(self, chosen: dict[str, SettingCard], random: Random) -> tuple[World, Draws] | None:
        """A world with its ports, constants and causes drawn. Settings are added to `chosen`."""
        for family, settings in self._settings.items():
            reads = {key for key in self.trace.reads if key.startswith(f"{family}.")}
            offered = [chosen[family]] if family in chosen else settings
            suited = [s for s in offered if reads <= s.words.keys() | s.spans.keys()]
            if not suited and family in chosen:
                return None
            if not suited:
                raise PackError(
                    f"no {family} in its own file or its family's has all of {sorted(reads)}"
                )
            chosen[family] = random.choice(suited)
        world = [math.nan] * len(self.quantities)
        for port in self.trace.inputs:
            supplied = _supply(port.type, chosen, random)
            if supplied is None:
                return None
            for quantity, value in zip(port.quantities, supplied, strict=True):
                world[quantity.index] = value
        for each in self.trace.scene.declared:
            if each.constant:
                world[each.quantity.index] = random.choice(each.constant.values)
        draws = self._draws_in([chosen[family] for family in self._settings])
        return (world, draws) if draws.draw(world, (), random.random) else None

    def finish(self, start: World, draws: Draws) -> World | None:
        world: World | None = load(self.source)(start)
        return world if world is not None and draws.allow(world) else None

    def _draws_in(self, settings: list[SettingCard]) -> Draws:
        key = tuple(setting.name for setting in settings)
        if key not in self._draws:
            spans = {name: span for setting in settings for name, span in setting.spans.items()}
            for card, each in zip(self.quantities, self.trace.scene.declared, strict=True):
                for field in (span.key for span in (card.span, card.within) if span and span.key):
                    try:
                        require_unit(each.quantity.kind, spans[field].units[0].text)
                    except PackError as error:
                        raise PackError(f"{field} in {key}: {error}") from None
            self._draws[key] = Draws(self.quantities, self.kinds, spans)
        return self._draws[key]

    def _order(self, worlds: list[World]) -> list[Step]:
        if not worlds:
            raise PackError("no setting suits both it and the plain sources of its ports")
        relations = [r for r in self.trace.scene.relations if r.role != "shortcut"]
        unknowns = self.trace.having("effect", "step")
        ordered = blocks(relations, unknowns)
        if ordered is None:
            raise PackError(
                f"its {len(relations)} equations don't fix its {len(unknowns)} effects and "
                f"unknowns ({', '.join(q.name for q in unknowns)}); an equation that follows "
                "from the others is a scene.shortcut"
            )
        known = set(self.drawn)
        steps = []
        for block in ordered:
            known |= set(block[1])
            tests = [test for test in self.conditions if known >= set(quantities_in(test))]
            step, worlds = self._solve(block, worlds, tests)
            steps.append(step)
        return steps

    def _solve(
        self, block: Block, worlds: list[World], tests: list[Inequality]
    ) -> tuple[Step, list[World]]:
        """The way of solving a block that most often gives physical values."""

        def solved(step: Step, guess: float, sample: Sequence[World]) -> list[World]:
            results = (run(step, world, [guess] * len(world)) for world in sample)
            return [world for world in results if world and admissible(world, block[1], tests)]

        best: tuple[int, Step, float] | None = None
        for step in itertools.islice(ways(block), 10):
            if isinstance(step, Search) and best and not isinstance(best[1], Search):
                break
            guesses = _GUESSES if isinstance(step, Search) else [1.0]
            found: list[World] = []
            for guess in guesses + [-g for g in guesses[:5] if step.unknown.kind.signed]:
                found = solved(step, guess, worlds[:60])
                if len(found) > 1.1 * (best[0] if best else 0):
                    best = len(found), step, guess
                if found and isinstance(step, Search) and is_linear(step, found[0]):
                    break
            if found and isinstance(step, Search) and is_linear(step, found[0]):
                break
        if best is None:
            raise PackError(
                f"no draw gives {', '.join(q.name for q in block[1])} a value that its kind and "
                "the stage's conditions allow (most kinds must be positive); check the signs, the "
                "ranges, and that no equation follows from the others"
            )
        _, step, guess = best
        worlds = solved(step, guess, worlds)
        for search in searches_in(step):
            typical = statistics.median_low(world[search.unknown.index] for world in worlds)
            self._guesses[search] = first_guess(typical) if is_linear(search, worlds[0]) else guess
        return step, worlds

    @property
    def _style(self) -> Style:
        return Style(slot_name, lambda search: repr(self._guesses[search]), lambda _: "")

    def _tests(self) -> list[tuple[str, str]]:
        """Everything that a world must satisfy: a description, and the code."""
        show, scene = self._style.show, self.trace.scene
        names = Style(lambda symbol: symbol.name, self._style.guess, self._style.factor)
        tests = []
        for q in self.trace.having("cause", "effect", "step"):
            low = f"{q.kind.low!r} < " if math.isfinite(q.kind.low) else ""
            high = repr(q.kind.high) if math.isfinite(q.kind.high) else "inf"
            tests.append((f"{q.name} is no {q.kind.name}", f"{low}q{q.index} < {high}"))
        for test in scene.required:
            small, large = show(test.smaller), show(test.larger)
            gap = f"{small} + {MARGIN} * abs({small}) < {large}"
            code = self._style.compare(test) if is_number(test.smaller, 0) else gap
            tests.append((f"it requires {names.compare(test)}", code))
        tests += [
            (f"it prefers {names.compare(t)}", self._style.compare(t)) for t in scene.preferred
        ]
        for case in scene.cases:
            small, large = show(case.test.smaller), show(case.test.larger)
            code = f"0 < {CASE_RATIO[0]} * ({small}) < {large} < {CASE_RATIO[1]} * ({small})"
            tests.append((f"its case needs {names.compare(case.test)}, by 6% to threefold", code))
        return tests

    def function(self, result: Sequence[str]) -> str:
        """Source that works out every quantity, then runs `result`; it gives None if it can't."""
        working = [x for step in self._steps for x in with_back_substitution(step, self._style)]
        guarded = ["try:", *indent([*working, *result]), "except UNSERVED:", "    return None"]
        return definition(["v"], [*reading(self.drawn), *guarded])

    def _source(self) -> str:
        values = [
            "0.0" if q.role == "distractor" else f"q{n}" for n, q in enumerate(self.quantities)
        ]
        condition = " and ".join(code for _, code in self._tests()) or "True"
        return self.function([f"if {condition}:", f"    return [{', '.join(values)}]"])

    def _obstacles(self, starts: list[tuple[World, Draws]]) -> str:
        tests = self._tests()
        every = ["0" if q.role == "distractor" else f"q{n}" for n, q in enumerate(self.quantities)]
        report = f"return [{', '.join(code for _, code in tests)}], [{', '.join(every)}]"
        faults: Counter[str] = Counter()
        for start, draws in starts:
            outcome = load(self.function([report]))(start)
            if outcome is None:
                faults["its equations have no solution"] += 1
                continue
            faults.update(text for (text, _), ok in zip(tests, outcome[0], strict=True) if not ok)
            faults.update(
                f"{self.quantities[slot].name} is too {'low' if outcome[1][slot] < low else 'high'}"
                for slot, low, high in draws.limits
                if not low <= outcome[1][slot] <= high
            )
        return "; ".join(f"in {n / len(starts):.0%}, {text}" for text, n in faults.most_common(4))

    def _check_consistent(self) -> None:
        for relation in self.trace.scene.relations:
            sides = ", ".join(map(self._style.show, smooth_sides(relation)))
            quantities = quantities_in(relation.left, relation.right)
            both = load(definition(["v"], [*reading(quantities), f"return {sides}"]))
            for world in self.worlds[:8] if relation.role == "shortcut" else ():
                try:
                    left, right = both(world)
                    # Against zero, the scale is what the side becomes when its terms are disturbed.
                    scale = (
                        abs(both([x * (1.1 + n / 9) for n, x in enumerate(world)])[1])
                        if not left
                        else 0
                    )
                except UNSERVED:
                    left, right, scale = math.nan, math.nan, 0
                if not math.isclose(left, right, rel_tol=1e-6, abs_tol=1e-7 * scale):
                    raise PackError(
                        f"the shortcut {relation.why!r} contradicts the other equations: "
                        f"{left:.6g} against {right:.6g}"
                    )

    def _check_unique(self) -> None:
        for step, world in itertools.product(self._steps, self.worlds[:12]):
            if (root := other_root(step, world, self.conditions)) is not None:
                raise PackError(
                    f"{step.unknown.name} can be {world[step.unknown.index]:.4g} or {root:.4g}; "
                    "say which in the telling, and add it with scene.requires"
                )


def _supply(port: type[Port], chosen: dict[str, SettingCard], random: Random) -> list[float] | None:
    """Values for a port, from one of its plain sources."""
    for _ in range(20):
        source = model_of(random.choice(_plain_sources(port)))  # type: ignore[arg-type]
        settings = dict(chosen)
        start = source.start(settings, random)
        if start and (world := source.finish(*start)) and source.trace.output:
            chosen |= settings
            return [world[quantity.index] for quantity in source.trace.output.quantities]
    return None


@cache
def _plain_sources(port: type[Port]) -> list[Trace]:
    stages = [x for x in vars(sys.modules[port.__module__]).values() if isinstance(x, Stage)]
    sources = [
        trace
        for stage in stages
        for trace in trace_variants(stage)
        if trace.plain and trace.output and trace.output.type is port
    ]
    if not sources:
        raise PackError(f"port {port.__name__} needs a plain source in the file that defines it")
    return sources
