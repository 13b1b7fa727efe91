"""The parts that a variant can play in a problem, each with its routes."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from ..cards.code import first_guess, load
from ..cards.format import BACKWARD, PlanKind, RouteCard
from ..cards.working import Step, Working
from ..invariants import effect_of_given, effect_of_law, misses
from ..physics.terms import Quantity
from .measures import kind_card
from .routes import Request, route_card
from .search import SLACK, Derivation, Searcher, bits
from .stepcards import StepCards
from .steps import quantities_in
from .worlds import Model

# Of the worlds tried, this share must give a sound problem.
LEAST_SOUND = 0.25
MOST_SINGLE_SWAPS = 30
MOST_DOUBLE_SWAPS = 16

Swap = tuple[tuple[Quantity, ...], tuple[Quantity, ...]]


@dataclass(frozen=True)
class Part:
    """Some causes are hidden, and as many effects are measured or handed back in their place."""

    last: bool
    hidden: tuple[Quantity, ...] = ()
    measured: tuple[Quantity, ...] = ()
    target: Quantity | None = None
    backward: bool = False
    back_port: int = -1


@dataclass(frozen=True)
class Piece:
    part: Part
    routes: dict[int, tuple[RouteCard, ...]]
    usual: RouteCard


class PieceFinder:
    def __init__(self, model: Model, rivals: list[str]) -> None:
        self.model = model
        self.trace = model.trace
        self.steps = StepCards(model)
        self._rivals = [load(source) for source in rivals]
        self._searcher = Searcher(model.trace, model.worlds[0])
        self._random = Random(model.trace.title)
        self._port_fields = bits(model.trace.having("port"))

    def find(self, most: int) -> list[Piece]:
        """Up to `most` pieces of each sort, as unlike each other as can be."""
        sorts: dict[object, dict[object, list[Part]]] = defaultdict(lambda: defaultdict(list))
        for part in self._parts():
            if found := self._usual(part):
                dimension = part.target and kind_card(part.target.kind).dimension
                sort = part.last, part.backward, part.back_port, bool(part.hidden)
                sorts[sort][found[1].laws, dimension].append(part)
        pieces: list[Piece] = []
        for alike in sorts.values():
            groups = list(alike.values())
            self._random.shuffle(groups)
            # Take one of each formula set before a second of any.
            parts = (part for row in itertools.zip_longest(*groups) for part in row if part)
            sound = filter(None, map(self._piece, itertools.islice(parts, 3 * most)))
            found_here = list(itertools.islice(sound, most))
            swapped = bool(
                found_here and found_here[0].part.hidden and not found_here[0].part.target
            )
            pieces += found_here[: max(2, most // 4)] if swapped else found_here
        return pieces

    def _parts(self) -> Iterator[Part]:
        trace, declared = self.trace, self.trace.declared
        causes = [q for q in trace.having("cause") if declared(q).askable]
        causes = [q for q in causes if q.index not in self.model.fixed]
        effects = trace.having("effect")
        measurable = [q for q in effects if declared(q).measurable]
        swaps: list[Swap] = [((), ())]
        # In a regime the case is found from the causes, so all of them are given.
        if trace.scene.cases:
            causes, measurable = [], []
        for size, most in ((1, MOST_SINGLE_SWAPS), (2, MOST_DOUBLE_SWAPS)):
            every = list(
                itertools.product(
                    itertools.combinations(causes, size), itertools.combinations(measurable, size)
                )
            )
            swaps += self._random.sample(every, min(most, len(every)))
        for hidden, measured in swaps:
            for target in (*hidden, *(q for q in effects if declared(q).askable)):
                if target not in measured:
                    yield Part(True, hidden, measured, target)
        stateful = [n for n, port in enumerate(trace.inputs) if port.state]
        for number, effect in itertools.product(stateful, measurable):
            yield Part(True, measured=(effect,), back_port=number)
        if trace.output is None:
            return
        for hidden, measured in swaps:
            if len(hidden) < 2 and (
                trace.plain or not set(measured) & set(trace.output.quantities)
            ):
                yield Part(False, hidden, measured)
        if trace.output.state and not trace.scene.cases:
            yield from (Part(False, backward=True, back_port=number) for number in stateful)
            yield from (Part(False, (cause,), target=cause, backward=True) for cause in causes)

    def _requests(self, part: Part) -> dict[int, list[Request]]:
        """What may be asked of the part, by demand. The usual demand comes first."""
        goals = [part.target]
        if part.back_port >= 0:
            port = self.trace.inputs[part.back_port]
            goals = [port.quantities[n] for n in port.state]
        output = self.trace.output
        if part.last or output is None:
            return {0: [Request(part.measured, goal, back_port=part.back_port) for goal in goals]}
        fields = output.quantities
        state = sum(1 << n for n in output.state)
        usual = 0 if part.backward else 1 << output.state[0] if state else (1 << len(fields)) - 1
        requests = {}
        for taken in output.state if part.backward else (-1,):
            for mask in sorted(range(1 << len(fields)), key=lambda mask: mask != usual):
                if not (part.backward and mask & state):
                    supplies = tuple(q for n, q in enumerate(fields) if mask >> n & 1)
                    back = fields[taken] if part.backward else None
                    requests[mask + BACKWARD * (taken + 1)] = [
                        Request(part.measured, goal, supplies, back, part.back_port)
                        for goal in goals
                    ]
        return requests

    def _derive(self, part: Part, request: Request, slack: int) -> list[Derivation]:
        trace = self.trace
        unknown = list(part.hidden)
        if part.back_port >= 0:
            port = trace.inputs[part.back_port]
            unknown += [port.quantities[n] for n in port.state]
        known = bits(self.model.drawn) & ~bits(unknown) | bits(part.measured)
        goals = [*request.supplies, *([request.goal] if request.goal else [])]
        goals += [q for case in trace.scene.cases for q in quantities_in(case.test)]
        if request.taken:
            if known >> request.taken.index & 1:
                return []
            known |= 1 << request.taken.index
        return self._searcher.cheapest(known, self._port_fields & known, bits(goals), slack)

    def _usual(self, part: Part) -> tuple[Request, Derivation] | None:
        """The part's shortest derivation, if it uses all that the part reveals."""
        for demand, requests in self._requests(part).items():
            request = requests[0]
            for derivation in self._derive(part, request, 0)[:1]:
                revealed = bits([*part.measured, *([request.taken] if request.taken else [])])
                lawful = derivation.laws or (self.trace.plain and not part.last)
                return (request, derivation) if lawful and not revealed & ~derivation.used else None
            # A port's first state may be out of reach on the way back, and another form not.
            if demand < BACKWARD:
                break
        return None

    def _piece(self, part: Part) -> Piece | None:
        found = self._usual(part)
        usual = found and route_card(self.trace, self.steps, found[1], found[0])
        if not found or not usual or usual.idle or not self._is_sound(part, found[0], usual):
            return None
        if (
            len(part.hidden) > 1
            and usual.kind < PlanKind.simultaneous
            and self._random.random() < 0.5
        ):
            return None
        known, fewer_would_do = found[1].used & ~found[1].solved, self._searcher.fewer_would_do
        asked = part.target if part.last and part.hidden else None
        if asked and fewer_would_do(known, asked.index, len(usual.laws)):
            return None
        # A measured value that the other givens already fix would open a way round them.
        every = len(self.trace.laws)
        if any(fewer_would_do(known & ~bits([q]), q.index, every + 1) for q in part.measured):
            return None
        joins = bool(self.trace.inputs) or not part.last
        routes = {}
        for demand, requests in self._requests(part).items():
            cards = [
                route_card(self.trace, self.steps, derivation, request)
                for request in requests
                for derivation in self._derive(part, request, SLACK if joins else 0)
            ]
            # A shortest route that can't be followed would make the count of any other one false.
            if None in cards and not part.backward:
                return None
            if cards and None not in cards:
                routes[demand] = tuple(card for card in cards if card)
        return Piece(part, routes, usual) if routes else None

    def _is_sound(self, part: Part, request: Request, route: RouteCard) -> bool:
        """Whether its givens and laws usually matter, and no value is ill-conditioned."""
        computed = [q for q in request.supplies if q not in self.model.drawn or q in part.hidden]
        goal = request.goal or next(iter(computed), None)
        if goal is None or not route.laws:
            return self.trace.plain
        steps = [self.steps.cards[n] for n in (*route.early, *route.late)]
        working = Working(goal.index, kind_card(goal.kind))
        for step in steps:
            working.add(Step(step), step.slots)
        revealed = [q.index for q in (*part.measured, request.taken) if q]
        others = [n for n in route.givens if self.model.quantities[n].role == "cause"]
        laws = [len(self.model.quantities) + n for n in route.laws]
        regime = bool(self.trace.scene.cases)
        # With several results, a given may matter to another one: the composer sees the whole.
        several = len(computed) > 1

        def sound(world: list[float]) -> bool:
            values = world + [1.0] * (self.steps.size - len(world))
            for guess, slot in (pair for step in steps for pair in step.guesses):
                values[guess] = first_guess(world[slot])
            answer = working.solve(values)
            if not answer or misses(answer, world[goal.index]):
                return False
            wrong = [result[goal.index] for rival in self._rivals if (result := rival(world))]
            if not all(misses(value, answer) for value in wrong):
                return False
            trial = working.trial
            return several or (
                all(effect_of_given(trial, n, answer, regime=False) == "needed" for n in revealed)
                and all(
                    effect_of_given(trial, n, answer, regime=regime)
                    not in ("weak", "ill_conditioned")
                    for n in others
                )
                and all(
                    effect_of_law(trial, n, answer, regime=regime) in ("needed", "regime")
                    for n in laws
                )
            )

        worlds = self.model.worlds[:12]
        return sum(map(sound, worlds)) >= LEAST_SOUND * len(worlds)
