"""Putting a finished problem together from a plan and its numbers."""

from collections.abc import Callable
from operator import attrgetter

from ..cards.draws import Drawer, resolve
from ..cards.format import PlanKind
from ..cards.numbers import Printed
from ..invariants import copies_a_given
from ..problem import Given, Intermediate, Problem, Role
from ..signatures import short_hash, signature_of
from .filing import Filing
from .labels import label
from .library import Library
from .options import Options
from .plan import Plan
from .question import write_question
from .script import functions_of, write_script
from .solution import write_solution
from .wording import Words
from .world import World, draw_world, roles_in, solve_world

# How often a quantity that cancels is left out, as a mass usually is in a textbook.
UNSTATED = 0.7

_KIND_NAMES = [kind.name for kind in PlanKind]
_STAGE, _NAME = attrgetter("variant.card.stage"), attrgetter("name")


def pose(
    plan: Plan,
    filing: Filing,
    library: Library,
    worlds: int,
    options: Options,
    random: Callable[[], float],
) -> Problem | None:
    """The first sound problem among so many worlds, if there is one."""
    for _ in range(worlds):
        world = draw_world(plan, library, random)
        answer = world and solve_world(plan, world)
        if not world or not answer or (roles := roles_in(plan, world, answer)) is None:
            continue
        extra = _distractors(plan, world, answer, random) if options.distractors else {}
        if extra or not options.distractors:
            return _assemble(plan, filing, world, answer, roles, extra, options.diagrams, random)
    return None


def _distractors(
    plan: Plan, world: World, answer: float, random: Callable[[], float]
) -> dict[int, Printed]:
    """One or two true facts that the solution has no use for."""
    spans = {
        key: span for setting in world.settings.values() for key, span in setting.spans.items()
    }
    spare = {
        slot: drawer.show(world.truth[slot], random)
        for node in plan.nodes
        for own, drawer in node.body.draws(world.settings).causes.items()
        if (slot := node.slots[own]) not in world.givens and own not in node.piece.hidden
    }
    phrases = {
        slot.quantity.phrase for slot in plan.about if slot and slot.quantity.role != "distractor"
    }
    for node in plan.nodes:
        for own, about in node.body.having("distractor"):
            quantity = about.quantity
            if quantity.span and quantity.phrase not in phrases:
                phrases.add(quantity.phrase)
                drawer = Drawer(resolve(quantity.span, spans), about.kind)
                value = drawer.values[int(random() * len(drawer.values))]
                spare[node.slots[own]] = drawer.show(value, random)
    shown = answer / world.unit.factor
    slots = [slot for slot, given in spare.items() if not copies_a_given(shown, [given.value])]
    slots.sort(key=lambda _: random())
    return {slot: spare[slot] for slot in slots[: 1 + (random() < 0.5)]}


def _assemble(
    plan: Plan,
    filing: Filing,
    world: World,
    answer: float,
    roles: dict[int, Role],
    distractors: dict[int, Printed],
    diagrams: str,
    random: Callable[[], float],
) -> Problem:
    every = dict(sorted((world.givens | distractors).items())) if distractors else world.givens
    stated, unstated = every, {}
    # In a regime it might not cancel in the other case, and leaving it out would tell which holds.
    if "cancels" in roles.values() and plan.outline.kind is not PlanKind.regime:
        unstated = {
            n: every[n] for n, role in roles.items() if role == "cancels" and random() < UNSTATED
        }
        stated = {slot: given for slot, given in every.items() if slot not in unstated}
    functions = functions_of(plan)
    labels = label(plan, every, functions)
    names, unit = labels.names, world.unit
    words = Words(world.settings, random)
    key = answer / unit.factor
    illustration = None
    marked: dict[int, str] = {}
    if diagrams:
        from .illustration import Illustration

        illustration = Illustration(plan)
        if diagrams == "read":
            marked = {n: labels.symbols[n] for n in illustration.to_read(stated, roles, random)}
    question = words.finish(write_question(plan, stated, marked, labels.in_play, unit, random))
    solution = words.finish(write_solution(plan, labels, stated, unstated, key, unit))
    phrase = words.finish(plan.asked.quantity.phrase)
    svg = tikz = None
    if illustration and illustration.panels:
        svg, tikz = illustration.figure(stated, labels.symbols, words.__getitem__)
    givens = []
    for slot, given in stated.items():
        givens.append(
            Given(names[slot], given.value, given.unit.text, roles.get(slot, "distractor"))
        )
    return Problem(
        id=short_hash(question + "".join([stated[n].text for n in marked]) if marked else question),
        question=question,
        answer=key,
        unit=unit.text,
        formula_count=len(filing.formula_ids),
        formula_ids=filing.formula_ids,
        signature=signature_of(filing.formula_ids, filing.dimension),
        script=write_script(plan, functions, names, stated, unstated, unit, phrase),
        solution=solution,
        givens=tuple(givens),
        target=names[plan.target],
        domain=filing.domain,
        chapters=filing.chapters,
        split=filing.split,
        source="composer",
        kind=_KIND_NAMES[plan.outline.kind],
        stages=tuple(map(_STAGE, plan.nodes)),
        settings=tuple(map(_NAME, world.settings.values())),
        # A value that rests on an unstated one is arbitrary, so no reply need hold it.
        intermediates=() if unstated else _intermediates(plan, names),
        svg=svg,
        tikz=tikz,
        needs_figure=bool(marked),
    )


def _intermediates(plan: Plan, names: list[str]) -> tuple[Intermediate, ...]:
    found, values = [], plan.working.values
    for slot, _, _ in plan.working.lines:
        if slot != plan.target and (about := plan.about[slot]):
            unit = about.kind.working
            found.append(Intermediate(names[slot], values[slot] / unit.factor, unit.text))
    return tuple(found)
