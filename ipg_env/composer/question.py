"""Writing the question: the story, the assumptions, the constants and what is asked."""

from collections.abc import Callable, Container, Mapping, Sequence, Set
from math import floor

from ..cards.format import Prose, UnitCard
from ..cards.numbers import Printed
from .library import Slot
from .plan import Plan
from .wording import tell

_NOTHING: Set[int] = frozenset()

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
    in_play: Container[int],
    unit: UnitCard,
    random: Callable[[], float],
) -> str:
    """`marked` has the symbols of the givens whose values are in the figure alone."""
    story: list[str] = []
    assumptions: dict[str, tuple[Prose, ...]] = {}
    constants: list[str] = []
    for node in plan.nodes:
        card, offset, slots = node.body.card, node.offset, node.slots
        quantities = card.quantities
        used = _NOTHING
        if card.mentions:
            used = {own for own in card.mentions if slots[own] in in_play or slots[own] in stated}
        values: dict[int, str] = {}
        later: dict[int, str] = {}
        for slot, given in stated.items():
            if offset <= slot < offset + len(quantities):
                own = slot - offset
                if quantities[own].role == "constant":
                    constants.append(_sentence(quantities[own].told, {own: given.text}, random))
                elif slot not in marked:
                    (later if random() < HELD_BACK else values)[own] = given.text
        for passage in card.tellings:
            before = len(story)
            tell(passage[floor(random() * len(passage))], story, values, used, random)
            if len(story) > before:
                story.append(" ")
        if values or later:
            for own, text in sorted((values | later).items()):
                story += _sentence(quantities[own].told, {own: text}, random, used), " "
        assumptions.update(card.assumptions)

    if marked:
        from ..figures.lettering import spelt

        listed = [f"the {plan.slot(n).quantity.phrase} ({spelt(s)})" for n, s in marked.items()]
        story += _one_of(_MARKED, random).format(_listed(listed)), " "
    notes = []
    for wordings in assumptions.values():
        notes.append(_sentence(wordings, {}, random))
    if constants:
        notes.append(_one_of(_CONSTANTS, random).format(_listed(constants)))
    before = floor(random() * (len(notes) + 1)) if random() < 0.6 else len(notes)
    notes.insert(before, _ask(plan.asked, unit, random))
    return "".join(story) + " ".join(notes)


def _one_of(options: Sequence[str], random: Callable[[], float]) -> str:
    return options[floor(random() * len(options))]


def _sentence(
    wordings: Sequence[Prose],
    values: dict[int, str],
    random: Callable[[], float],
    used: Set[int] = _NOTHING,
) -> str:
    parts: list[str] = []
    tell(wordings[floor(random() * len(wordings))], parts, values, used, random)
    return "".join(parts)


def _listed(things: Sequence[str]) -> str:
    return f"{', '.join(things[:-1])} and {things[-1]}" if len(things) > 1 else things[0]


def _ask(target: Slot, unit: UnitCard, random: Callable[[], float]) -> str:
    name = unit.spoken if random() < 0.5 or unit.shown[:1] != " " else unit.shown[1:]
    asked = target.quantity.asked
    if asked and random() < 0.7:
        how = _one_of(_UNITS, random).format(name) if name else "Give a pure number."
        return f"{_sentence(asked, {}, random)} {how}"
    return _one_of(_ASKS if name else _ASKS_FOR_NUMBER, random).format(target.quantity.phrase, name)
