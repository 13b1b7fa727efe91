"""What each slot of a plan is called in the script, and how it is written in the solution."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ..cards.numbers import Printed, latex_number
from .plan import Plan

_SUBSCRIPT = re.compile(r"(.*?)_(?:\{(.*)\}|(\\?\w+))('*)")


class Labels(NamedTuple):
    names: dict[int, str]
    symbols: dict[int, str]
    numbers: dict[int, str]


def label(plan: Plan, givens: Mapping[int, Printed], functions: Iterable[str]) -> Labels:
    """Stages are written apart, so two may use one name or symbol: the later one is numbered."""
    names: dict[int, str] = {}
    symbols: dict[int, str] = {}
    numbers: dict[int, str] = {}
    taken = set(functions)
    used: set[str] = set()
    about, values = plan.about, plan.working.values
    for slot in sorted(plan.working.first_use.keys() | givens.keys()):
        described = about[slot]
        if described is None:
            # Of these, only a solver's guess is ever shown.
            names[slot] = "" if slot in plan.laws else repr(values[slot])
            symbols[slot] = numbers[slot] = ""
            continue
        quantity, kind = described
        name, number = quantity.name, 1
        while name in taken:
            number += 1
            name = f"{quantity.name}_{number}"
        taken.add(name)
        names[slot] = name
        given = givens.get(slot)
        if given is not None and quantity.role == "distractor":
            continue
        symbol, number = quantity.symbol, 1
        while symbol in used:
            number += 1
            symbol = _numbered(quantity.symbol, number)
        used.add(symbol)
        symbols[slot] = symbol
        unit = kind.working
        numbers[slot] = (
            given.working if given else latex_number(values[slot] / unit.factor) + unit.latex
        )
    return Labels(names, symbols, numbers)


@lru_cache(maxsize=4096)
def _numbered(symbol: str, number: int) -> str:
    if parts := _SUBSCRIPT.fullmatch(symbol):
        return f"{parts[1]}_{{{parts[2] or parts[3]},{number}}}{parts[4]}"
    return f"{symbol}_{number}"
