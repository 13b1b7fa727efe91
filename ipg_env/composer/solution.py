"""Writing a plan as a worked solution, in Markdown with LaTeX."""

from collections.abc import Mapping, Sequence

from ..cards.code import load
from ..cards.format import UnitCard
from ..cards.numbers import Printed, latex_number, three_figures
from .labels import Labels
from .plan import Plan


def write_solution(
    plan: Plan,
    labels: Labels,
    stated: Mapping[int, Printed],
    unstated: Mapping[int, Printed],
    answer: float,
    unit: UnitCard,
) -> str:
    symbols, numbers, about, working = labels.symbols, labels.numbers, plan.about, plan.working
    known, remarks = ["We know:"], []
    for slot, given in stated.items():
        phrase = plan.slot(slot).quantity.phrase
        if symbols[slot]:
            known.append(f"- {phrase}: ${symbols[slot]} = {given.latex}$")
        else:
            remarks.append(f"The {phrase} plays no part.")
    for slot, given in unstated.items():
        remarks.append(
            f"The {plan.slot(slot).quantity.phrase} is not given, but it cancels out, so any "
            f"value will do: take ${symbols[slot]} = {given.working}$."
        )
    paragraphs = ["\n".join(known)]
    if remarks:
        paragraphs.append(" ".join(remarks))
    for (step, _), (slot, _, pick) in zip(working.steps, working.lines, strict=True):
        card = step.card
        if card.solution:
            result = about[slot]
            own_symbols: Sequence[str] = pick(symbols)
            extra = card.elimination and _eliminate(
                card.elimination, pick(working.values), own_symbols
            )
            title = result.title if result else ""
            paragraphs.append(card.solution.format(*own_symbols, *pick(numbers), title, extra))
    phrase = plan.asked.quantity.phrase
    paragraphs.append(f"The {phrase} is $\\boxed{{{three_figures(answer)}{unit.latex}}}$.")
    return "\n\n".join(paragraphs)


def _eliminate(source: str, values: Sequence[float], symbols: Sequence[str]) -> str:
    """Each unknown of a linear system in terms of the first, then the equation that is left."""
    parts, root = load(source), values[0]
    forms = [
        _linear(constant, at_root, root, symbols[0])
        for constant, at_root in zip(parts(0.0, *values[1:]), parts(*values), strict=True)
    ]
    others = ", ".join(
        f"${symbol} = {form}$" for symbol, form in zip(symbols[1:], forms[:-2], strict=False)
    )
    return f"{others}. The last equation becomes ${forms[-2]} = {forms[-1]}$"


def _linear(constant: float, at_root: float, root: float, symbol: str) -> str:
    change = at_root - constant
    if abs(change) <= 1e-9 * abs(constant) or not change:
        return latex_number(constant)
    slope = change / root
    size = latex_number(abs(slope))
    term = symbol if size == "1" else rf"{size}\,{symbol}"
    if abs(constant) <= 1e-9 * abs(change):
        return term if slope > 0 else f"-{term}"
    return f"{latex_number(constant)} {'+' if slope > 0 else '-'} {term}"
