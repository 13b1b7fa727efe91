"""Drawing numbers for a plan, and keeping them only if they make a sound problem."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable
from typing import NamedTuple

from ..cards.code import first_guess, load
from ..cards.draws import Draws
from ..cards.format import PlanKind, SettingCard, UnitCard
from ..cards.numbers import Printed, printed, rounded, unit_for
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

DRAWS_PER_STAGE = 14
# Rounding a measured value may move the rest of the world by less than its conditions' margin.
DRIFT = 0.012


class World(NamedTuple):
    settings: dict[str, SettingCard]
    truth: list[float]  # every slot, as simulated from the causes
    givens: dict[int, Printed]
    unit: UnitCard


def draw_world(plan: Plan, library: Library, random: Callable[[], float]) -> World | None:
    settings: dict[str, SettingCard] = {}
    constants: dict[str, float] = {}
    truth: list[float] = []
    ranges: list[Draws] = []
    for node in plan.nodes:
        variant, slots, hidden = node.variant, node.slots, node.piece.body.hidden
        for family, bits in variant.family_bits.items():
            if family not in settings:
                suited = library.settings_in(plan.outline.settings & bits)
                if not suited:
                    return None
                settings[family] = suited[int(random() * len(suited))]
        draws = variant.draws(settings)
        if draws.fixed and not draws.fixed.isdisjoint(hidden):
            return None
        start = variant.blank.copy()
        for own in variant.port_slots:
            start[own] = truth[slots[own]]
        for own, name, choices in variant.constants:
            start[own] = constants.setdefault(name, choices[int(random() * len(choices))])
        draw, simulate, allow = draws.draw, variant.simulate, draws.allow
        for _ in range(DRAWS_PER_STAGE if draws.causes else 1):
            if draw(start, hidden, random) and (values := simulate(start)) and allow(values):
                break
        else:
            return None
        truth += values
        truth += variant.padding
        ranges.append(draws)

    givens: dict[int, Printed] = {}
    units: tuple[UnitCard, ...] = ()
    for node, draws in zip(plan.nodes, ranges, strict=True):
        for own in node.route.card.givens:
            slot = node.slots[own]
            if own in draws.causes:
                givens[slot] = draws.causes[own].show(truth[slot], random)
                continue
            quantity, kind = plan.slot(slot)
            if quantity.role == "constant":
                givens[slot] = printed(truth[slot], kind.working, kind.working)
            else:
                unit = unit_for(truth[slot], kind, draws.units.get(own, ()), random)
                givens[slot] = rounded(truth[slot], 3, unit, kind)
        if node.piece.card.target >= 0:
            units = draws.units.get(node.piece.card.target, ())
    unit = unit_for(truth[plan.target], plan.slot(plan.target).kind, units, random)
    return World(settings, truth, givens, unit)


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
    working, givens = plan.working, world.givens
    if not all(given.si for given in givens.values()):
        return None
    if copies_a_given(answer / world.unit.factor, [given.value for given in givens.values()]):
        return None
    if len(plan.laws) >= 3 and follows_from_units(
        answer,
        plan.slot(plan.target).kind.powers,
        [(given.si, plan.slot(slot).kind.powers) for slot, given in givens.items()],
    ):
        return None
    if len(plan.nodes) > 1 and _undoes_a_law(plan, world):
        return None
    regime = plan.outline.kind == PlanKind.regime
    trial = working.trial
    roles: dict[int, Role] = {}
    for slot in givens:
        role = plan.slot(slot).quantity.role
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
    for slot in plan.laws:
        if effect_of_law(trial, slot, answer, regime=regime) not in ("needed", "regime"):
            return None
    sound = all(
        misses(x, answer)
        for node in plan.nodes
        if node.variant.misleads
        for x in _mistakes(plan, node, world)
    )
    return roles if sound else None


def _undoes_a_law(plan: Plan, world: World) -> bool:
    """Whether a law only gets a given back, as when one stage halves a radius and the next doubles it."""
    values = plan.working.values
    known = sorted([given.si for given in world.givens.values()])
    for step, (slot, _, _) in zip(plan.steps, plan.working.lines, strict=True):
        if step.card.functions:
            value = values[slot]
            at = bisect(known, value - 1e-12 * abs(value))
            if at < len(known) and known[at] <= value + 1e-12 * abs(value):
                return True
    return False


def _mistakes(plan: Plan, node: Node, world: World) -> list[float]:
    """The answers that come of skipping the stage, or of taking the wrong case of its regime."""
    card, slots, truth = node.variant.card, node.slots, world.truth
    changes: list[dict[int, float]] = []
    for source in node.variant.body.rivals:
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
