"""What each slot of a plan is called in the script, and how it is written in the solution."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import count

from msgspec import Struct

from ..cards.numbers import Printed, latex_number
from .plan import Plan

_SUBSCRIPT = re.compile(r"(.*?)_(?:\{(.*)\}|(\\?\w+))('*)")


class Labels(Struct, frozen=True, gc=False):
    """Each list has an entry for every slot, which is empty unless the slot is `in_play`."""

    names: list[str]
    symbols: list[str]
    numbers: list[str]
    in_play: set[int]


def label(plan: Plan, givens: Mapping[int, Printed], functions: Iterable[str]) -> Labels:
    """Stages are written apart, so two may use one name or symbol: the later one is numbered."""
    about, values = plan.about, plan.working.values
    names = [""] * len(about)
    symbols, numbers = names.copy(), names.copy()
    in_play = set(givens)
    for _, slots in plan.working.steps:
        in_play.update(slots)
    for guess, _ in plan.guesses:
        names[guess] = repr(values[guess])
    taken = set(functions)
    used: set[str] = set()
    for slot in sorted(in_play):
        described = about[slot]
        if described is None:
            continue
        quantity = described.quantity
        name, symbol = quantity.name, quantity.symbol
        if name in taken:
            name = next(new for n in count(2) if (new := f"{quantity.name}_{n}") not in taken)
        taken.add(name)
        names[slot] = name
        if not symbol:  # a distractor
            continue
        number = 1
        while symbol in used:
            number += 1
            symbol = _numbered(quantity.symbol, number)
        used.add(symbol)
        symbols[slot] = symbol
        if slot in givens:
            numbers[slot] = givens[slot].working
        else:
            unit = described.kind.working
            numbers[slot] = latex_number(values[slot] / unit.factor) + unit.latex
    return Labels(names, symbols, numbers, in_play)


@lru_cache(maxsize=4096)
def _numbered(symbol: str, number: int) -> str:
    if parts := _SUBSCRIPT.fullmatch(symbol):
        return f"{parts[1]}_{{{parts[2] or parts[3]},{number}}}{parts[4]}"
    return f"{symbol}_{number}"
