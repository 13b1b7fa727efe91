"""Turning a derivation into a route: its steps in order, what it is given and what it needs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..cards.format import BACKWARD, PlanKind, RouteCard
from ..physics.laws import Call
from ..physics.terms import Quantity
from .search import Derivation, bits, members
from .stepcards import StepCards
from .steps import Search, Step, blocks, quantities_in, searches_in
from .tracing import Trace


class Request(NamedTuple):
    """What a route has to do."""

    measured: tuple[Quantity, ...]
    # The goal that ends the route or is handed back, if any, and the fields that it hands on.
    goal: Quantity | None
    supplies: tuple[Quantity, ...] = ()
    # The state that the next stage hands back, and the port through which this one does the same.
    taken: Quantity | None = None
    back_port: int = -1


def route_card(
    trace: Trace, steps: StepCards, derivation: Derivation, request: Request
) -> RouteCard | None:
    """None if the route can't be followed to a single answer."""
    scene = trace.scene
    relations = [scene.relations[n] for n in members(derivation.relations)]
    unknowns = [scene.declared[n].quantity for n in members(derivation.solved)]
    solved = [steps.solution_of(block) for block in blocks(relations, unknowns) or ()]
    chain = [link for step in solved if step for link in _with_back_substitution(step, False)]
    if None in solved:
        return None

    taken: list[tuple[Step, bool]] = []
    numbers: list[int] = []
    available = derivation.used & ~derivation.solved
    guards = list(scene.required)

    def reach(goals: Sequence[Quantity]) -> None:
        nonlocal available
        for step, repeated in _needed(chain, goals):
            if (step, repeated) not in taken:
                taken.append((step, repeated))
                numbers.append(steps.number(step, repeated=repeated))
                available |= 1 << step.unknown.index
                for guard in [g for g in guards if not bits(quantities_in(g)) & ~available]:
                    guards.remove(guard)
                    numbers.append(steps.check(guard, None))

    # What is handed back arrives late, and no early step or guard may look at it.
    awaited = bits([request.taken] if request.taken else [])
    available &= ~awaited
    for case in scene.cases:
        reach(quantities_in(case.test))
        numbers.append(steps.check(case.test, case))
    reach(request.supplies)
    if awaited & bits([*request.supplies, *(q for step, _ in taken for q in step.inputs)]):
        return None
    available |= awaited
    early = len(numbers)
    reach([request.goal] if request.goal else [])
    if request.taken is None and request.back_port < 0:
        early = len(numbers)

    given = derivation.used & ~derivation.solved & ~awaited
    needs = []
    for number, port in enumerate(trace.inputs):
        demand = sum(1 << n for n, q in enumerate(port.quantities) if given >> q.index & 1)
        if number == request.back_port and request.goal:
            demand += BACKWARD * (1 + port.quantities.index(request.goal))
        needs.append(demand)
    return RouteCard(
        laws=tuple(members(derivation.laws)),
        needs=tuple(needs),
        givens=tuple(members(given & ~bits(trace.having("port")))),
        early=tuple(numbers[:early]),
        late=tuple(numbers[early:]),
        kind=_kind(
            trace, [step for step, _ in taken], bool(awaited or given & bits(request.measured))
        ),
        idle=not trace.plain and not any(relation in trace.own_laws for relation in relations),
    )


def _with_back_substitution(step: Step, repeated: bool) -> Iterator[tuple[Step, bool]]:
    yield step, repeated
    for inner in step.inner if isinstance(step, Search) else ():
        yield from _with_back_substitution(inner, True)


def _needed(chain: list[tuple[Step, bool]], goals: Sequence[Quantity]) -> list[tuple[Step, bool]]:
    wanted = set(goals)
    kept = []
    for step, repeated in reversed(chain):
        if step.unknown in wanted:
            wanted.update(step.inputs)
            kept.append((step, repeated))
    return kept[::-1]


def _kind(trace: Trace, steps: list[Step], inverse: bool) -> PlanKind:
    if trace.scene.cases:
        return PlanKind.regime
    if any(relation.role == "limit" for step in steps for relation in step.relations):
        return PlanKind.limiting
    for search in (search for step in steps for search in searches_in(step)):
        if sum(isinstance(relation.right, Call) for relation in search.relations) > 1:
            return PlanKind.simultaneous
    return PlanKind.inverse if inverse else PlanKind.forward
