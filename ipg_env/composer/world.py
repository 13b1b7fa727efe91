"""Drawing numbers for a plan, and keeping them only if they make a sound problem."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable
from functools import cache
from math import floor, inf
from operator import itemgetter

from msgspec import Struct

from ..cards.code import first_guess, load
from ..cards.draws import Draws
from ..cards.format import PlanKind, SettingCard, UnitCard
from ..cards.numbers import Printed, printed, rounded, unit_for
from ..cards.working import Working
from ..invariants import (
    copies_a_given,
    effect_of_given,
    effect_of_law,
    follows_from_units,
    misses,
)
from ..problem import Role
from .library import Library
from .plan import Node, Plan

DRAWS_PER_STAGE = 10
# Rounding a measured value may move the rest of the world by less than its conditions' margin.
DRIFT = 0.012

_VALUE = itemgetter(0)


class World(Struct, frozen=True, gc=False):
    settings: dict[str, SettingCard]
    truth: list[float]  # every slot, as simulated from the causes
    givens: dict[int, Printed]
    unit: UnitCard


def draw_world(plan: Plan, library: Library, random: Callable[[], float]) -> World | None:
    settings: dict[str, SettingCard] = {}
    constants: dict[str, float] = {}
    truth: list[float] = []
    ranges: list[tuple[Node, Draws]] = []
    for node in plan.nodes:
        variant, body, slots, hidden = node.variant, node.body, node.slots, node.piece.hidden
        for family, bits in variant.families:
            if family not in settings:
                suited = library.settings_in(plan.outline.settings & bits)
                if not suited:
                    return None
                settings[family] = suited[floor(random() * len(suited))]
        draws = body.draws(settings)
        if draws.fixed and not draws.fixed.isdisjoint(hidden):
            return None
        start = body.blank.copy()
        for own in variant.port_slots:
            start[own] = truth[slots[own]]
        for own, name, choices in body.constants:
            start[own] = constants.setdefault(name, choices[floor(random() * len(choices))])
        values = draws.realistic(start, hidden, body.simulate, DRAWS_PER_STAGE, random)
        if values is None:
            return None
        truth += values
        truth += body.padding
        ranges.append((node, draws))

    givens: dict[int, Printed] = {}
    units: tuple[UnitCard, ...] = ()
    for node, draws in ranges:
        causes, slots = draws.causes, node.slots
        for own in node.route.card.givens:
            slot = slots[own]
            if own in causes:
                givens[slot] = causes[own].show(truth[slot], random)
                continue
            about = plan.slot(slot)
            kind = about.kind
            if about.quantity.role == "constant":
                givens[slot] = _constant(truth[slot], kind.working)
            else:
                unit = unit_for(truth[slot], kind, draws.units.get(own, ()), random)
                givens[slot] = rounded(truth[slot], 3, unit, kind)
        if node.piece.card.target >= 0:
            units = draws.units.get(node.piece.card.target, ())
    unit = unit_for(truth[plan.target], plan.asked.kind, units, random)
    return World(settings, truth, givens, unit)


@cache
def _constant(value: float, unit: UnitCard) -> Printed:
    return printed(value, unit, unit)


def solve_world(plan: Plan, world: World) -> float | None:
    """The answer from the givens as printed, if that still describes the world."""
    truth, working = world.truth, plan.working
    values = truth.copy()
    for slot, given in world.givens.items():
        values[slot] = given.si
    for guess, slot in plan.guesses:
        values[guess] = first_guess(truth[slot])
    answer = working.solve(values)
    about = plan.about
    for slot, _, _ in working.lines:
        if about[slot] and not abs(values[slot] - truth[slot]) <= DRIFT * abs(truth[slot]):
            return None
    return answer if answer and not misses(answer, truth[plan.target]) else None


def roles_in(plan: Plan, world: World, answer: float) -> dict[int, Role] | None:
    """Each given's role, or None if the problem would break an invariant."""
    working = plan.working
    regime = plan.outline.kind is PlanKind.regime
    trial = working.trial
    roles: dict[int, Role] = {}
    shown: list[float] = []
    measures: list[tuple[float, int]] = []
    for slot, given in world.givens.items():
        about = plan.about[slot]
        if about is None or not given.si:
            return None
        shown.append(given.value)
        measures.append((given.si, about.kind.powers))
        role = about.quantity.role
        if role == "constant":
            roles[slot] = "constant"
            continue
        effect = effect_of_given(trial, slot, answer, regime=regime)
        if effect == "needed":
            roles[slot] = "needed"
        elif role == "effect" or effect in ("weak", "ill_conditioned"):
            return None
        elif effect == "regime":
            roles[slot] = "regime"
        elif regime and working.moves_a_check(slot, plan.about):
            return None
        else:
            roles[slot] = "cancels"
    if not _every_law_matters(plan, answer, regime=regime):
        return None
    if (
        copies_a_given(answer / world.unit.factor, shown)
        or (len(plan.laws) >= 3 and follows_from_units(answer, plan.asked.kind.powers, measures))
        or (len(plan.nodes) > 1 and _undoes_a_law(working, measures))
    ):
        return None
    for node in plan.nodes:
        if node.body.misleads:
            for mistake in _mistakes(plan, node, world):
                if not misses(mistake, answer):
                    return None
    return roles


def _every_law_matters(plan: Plan, answer: float, *, regime: bool) -> bool:
    deciding = set()
    for slot in plan.laws:
        effect = effect_of_law(plan.working.trial, slot, answer, regime=regime)
        if effect == "regime":
            deciding.add(slot)
        elif effect != "needed":
            return False
    # A stage that only feeds another's regime test could be skipped, by guessing the case.
    for node in plan.nodes if deciding else ():
        own = {node.slots[len(node.body.blank) + n] for n in node.route.card.laws}
        if own and own <= deciding and not node.body.card.rivals:
            return False
    return True


def _undoes_a_law(working: Working, givens: list[tuple[float, int]]) -> bool:
    """Whether a law only gets a given back: one stage halves a radius, and the next doubles it."""
    known = sorted(map(_VALUE, givens))
    known.append(inf)
    for step, slots in working.steps:
        value = working.values[slots[0]]
        margin = 1e-12 * abs(value)
        if known[bisect(known, value - margin)] <= value + margin and step.card.functions:
            return True
    return False


def _mistakes(plan: Plan, node: Node, world: World) -> list[float]:
    """The answers that come of skipping the stage, or of taking the wrong case of its regime."""
    card, slots, truth = node.variant.card, node.slots, world.truth
    changes: list[dict[int, float]] = []
    for source in node.body.card.rivals:
        if values := load(source)(truth[node.offset : node.offset + len(slots)]):
            changes.append(
                {slots[n]: values[n] for n in range(len(values)) if slots[n] >= node.offset}
            )
    for port in card.inputs:
        if card.output and port.name == card.output.name and port.state:
            before = [slots[port.slots[n]] for n in port.state]
            after = [slots[card.output.slots[n]] for n in port.state]
            source_slots, sinks = (after, before) if node.hands_back else (before, after)
            matters = node.hands_back or plan.target in after or not node.piece.card.last
            if (
                matters
                and before != after
                and not (node.piece.card.backward and not node.hands_back)
            ):
                changes.append({to: truth[of] for of, to in zip(source_slots, sinks, strict=True)})
    return [plan.working.instead(change, node.end) for change in changes]
