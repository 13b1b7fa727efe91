"""Writing the question: the story, the assumptions, the constants and what is asked."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from ..cards.format import Prose, UnitCard
from ..cards.numbers import Printed
from .library import Slot
from .plan import Plan
from .wording import tell

T = TypeVar("T")

# How often a fact is held back from its sentence and given after the passage instead.
HELD_BACK = 0.07

_ASKS = (
    "Find the {0}, in {1}.",
    "Find the {0}. Give your answer in {1}.",
    "Calculate the {0}, in {1}.",
    "Calculate the {0}, giving the result in {1}.",
    "Determine the {0}. Express it in {1}.",
    "Determine, in {1}, the {0}.",
    "Work out the {0}, in {1}.",
    "What is the {0}, in {1}?",
    "What is the {0}? Answer in {1}.",
    "From this information, find the {0}, in {1}.",
    "Obtain the {0}, stating it in {1}.",
)
_ASKS_FOR_NUMBER = (
    "Find the {0}, as a pure number.",
    "Calculate the {0}. Give it as a pure number.",
    "What is the {0}? Answer with a pure number.",
    "Determine the {0} (a pure number).",
)
_UNITS = (
    "Give your answer in {}.",
    "Answer in {}.",
    "Express the result in {}.",
    "State your answer in {}.",
    "Give the value in {}.",
    "Report it in {}.",
)
_MARKED = ("The figure gives {}.", "Read {} from the figure.", "See the diagram for {}.")
_CONSTANTS = ("Take {}.", "Use {}.", "Take {}.", "You may use {}.", "Work with {}.", "Assume {}.")


def write_question(
    plan: Plan,
    stated: Mapping[int, Printed],
    marked: Mapping[int, str],
    unit: UnitCard,
    random: Callable[[], float],
) -> str:
    """`marked` has the symbols of the givens whose values are in the figure alone."""

    def one_of(options: Sequence[T]) -> T:
        return options[int(random() * len(options))]

    def sentence(prose: Prose, values: dict[int, str]) -> str:
        parts: list[str] = []
        tell(prose, parts, values, used, random)
        return "".join(parts)

    story: list[str] = []
    assumptions: dict[str, tuple[Prose, ...]] = {}
    constants: list[str] = []
    in_play = plan.working.first_use
    for node in plan.nodes:
        body, offset = node.variant.body, node.offset
        end = offset + len(body.quantities)
        used = {own for own, slot in enumerate(node.slots[: end - offset]) if slot in in_play}
        values: dict[int, str] = {}
        later: dict[int, str] = {}
        for slot, given in stated.items():
            if offset <= slot < end:
                own = slot - offset
                used.add(own)
                quantity = body.quantities[own]
                if quantity.role == "constant":
                    constants.append(sentence(one_of(quantity.told), {own: given.text}))
                elif slot not in marked:
                    (later if random() < HELD_BACK else values)[own] = given.text
        story += [sentence(one_of(passage), values) for passage in body.tellings]
        for own, text in sorted((values | later).items()):
            story.append(sentence(one_of(body.quantities[own].told), {own: text}))
        assumptions.update(body.assumptions)

    if marked:
        from ..figures.lettering import spelt

        listed = [f"the {plan.slot(n).quantity.phrase} ({spelt(s)})" for n, s in marked.items()]
        story.append(one_of(_MARKED).format(_listed(listed)))
    notes = [sentence(one_of(wordings), {}) for wordings in assumptions.values()]
    if constants:
        notes.append(one_of(_CONSTANTS).format(_listed(constants)))
    ask = _ask(plan.slot(plan.target), unit, random)
    before = int(random() * (len(notes) + 1)) if random() < 0.6 else len(notes)
    return " ".join(filter(None, [*story, *notes[:before], ask, *notes[before:]]))


def _listed(things: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(things[:-1]), things[-1]]))


def _ask(target: Slot, unit: UnitCard, random: Callable[[], float]) -> str:
    name = unit.spoken if random() < 0.5 or unit.shown[:1] != " " else unit.shown[1:]
    asked = target.quantity.asked
    if asked and random() < 0.7:
        parts: list[str] = []
        tell(asked[int(random() * len(asked))], parts, {}, set(), random)
        how = _UNITS[int(random() * len(_UNITS))].format(name) if name else "Give a pure number."
        return f"{''.join(parts)} {how}"
    asks = _ASKS if name else _ASKS_FOR_NUMBER
    return asks[int(random() * len(asks))].format(target.quantity.phrase, name)
