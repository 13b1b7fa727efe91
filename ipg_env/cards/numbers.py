"""Round numbers, the units they are printed in, and how they are written."""

import math
from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from .format import KindCard, Span, UnitCard

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Printed(Struct, frozen=True, gc=False):
    """A value exactly as a question prints it."""

    si: float
    value: float
    unit: UnitCard
    text: str
    latex: str  # as given, then in the working unit if that differs
    working: str


def _parts(value: float, digits: int) -> tuple[str, int]:
    """The digits of a number, and its power of ten if it is too large or small to write out."""
    if 1e-3 <= abs(value) < 1e5 or value == 0:
        text = f"{value:.{digits}g}"
        return f"{float(text):.12g}" if "e" in text else text, 0
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    return mantissa.rstrip("0").rstrip("."), int(exponent)


def plain_number(value: float) -> str:
    return _plain(*_parts(value, 8))


def _plain(digits: str, power: int) -> str:
    return f"{digits} × 10{str(power).translate(_SUPERSCRIPTS)}" if power else digits


def _latex(digits: str, power: int) -> str:
    return rf"{digits} \times 10^{{{power}}}" if power else digits


def latex_number(value: float, digits: int = 4) -> str:
    if digits == 4 and 1e-3 <= abs(value) < 9999:
        return f"{value:.4g}"
    return _latex(*_parts(value, digits))


def three_figures(value: float) -> str:
    """A final answer in LaTeX, keeping the zeros that count: 2.50, not 2.5."""
    if 1e-3 <= abs(value) < 999.5:
        return f"{value:#.3g}".rstrip(".")
    mantissa, exponent = f"{value:.2e}".split("e")
    return rf"{mantissa} \times 10^{{{int(exponent)}}}"


def printed(value: float, unit: UnitCard, working: UnitCard) -> Printed:
    si = value * unit.factor
    if 1e-3 <= abs(value) < 1e5:
        text = f"{value:.8g}"
        given = text + unit.latex
    else:
        parts = _parts(value, 8)
        text, given = _plain(*parts), _latex(*parts) + unit.latex
    if unit.factor == working.factor:
        shown = latex = given
    else:
        shown = latex_number(si / working.factor) + working.latex
        latex = f"{given} = {shown}"
    return Printed(si, value, unit, text + unit.shown, latex, shown)


def unit_for(
    si: float, kind: KindCard, wanted: tuple[UnitCard, ...], random: Callable[[], float]
) -> UnitCard:
    """A unit in which `si` is a handy number, one of `wanted` if any will do."""
    size = abs(si)
    usual = (wanted or kind.units)[0]
    handy = []
    for unit in wanted:
        if 0.1 <= size / unit.factor < 5000:
            handy.append(unit)
    if not handy:
        least = 0.1
        for unit in kind.units:
            if least <= size / unit.factor < 1000:
                handy.append(unit)
            least = 1.0
    if not handy or (handy[0] is usual and random() < 0.6):
        return usual
    return handy[int(random() * len(handy))]


def rounded(si: float, digits: int, unit: UnitCard, kind: KindCard) -> Printed:
    return printed(float(f"{si / unit.factor:.{digits}g}"), unit, kind.working)


def round_values(span: Span, kind: KindCard) -> tuple[tuple[float, UnitCard], ...]:
    """The values that a cause is drawn from, each with its unit."""
    first = span.units[0]
    if span.choices:
        return tuple((float(value), first) for value in span.choices)
    low, high = span.low * first.factor, span.high * first.factor
    values = [
        (value, unit)
        for unit in span.units
        for value in round_between(low / unit.factor, high / unit.factor)
    ]
    # Books also give 12 cm as 0.12 m, and 0.25 kg as 250 g, though less often.
    for unit in kind.units:
        least, most = low / unit.factor, high / unit.factor
        usual = unit is kind.units[0] and least >= 0.01 and most <= 100
        smaller = unit.factor < first.factor and span.high <= 1 and least >= 1 and most <= 1000
        if unit not in span.units and (usual or smaller):
            values += [(value, unit) for value in round_between(least, most)[::3]]
    return tuple(values)


@lru_cache(maxsize=4096)
def round_between(low: float, high: float) -> list[float]:
    if high <= 0:
        return [-value for value in round_between(-high, -low)]
    if low < 0:
        return round_between(low, 0) + round_between(0, high)
    low = low or high / 50
    values: list[float] = []
    for digits in (2, 3, 4):
        values = []
        for power in range(math.floor(math.log10(low)), math.floor(math.log10(high)) + 1):
            exponent = power - digits + 1
            start = max(10 ** (digits - 1), math.ceil(low / 10.0**exponent - 1e-6))
            stop = min(10**digits - 1, math.floor(high / 10.0**exponent + 1e-6))
            # Over a wide span the high mantissas would crowd out the low ones, and 85 is rounder
            # than 83.
            sparse = high > 3 * low
            values += [
                float(f"{n}e{exponent}")
                for n in range(start, stop + 1)
                if not sparse or n <= 20 or n % 5 == 0 or (n < 50 and n % 2 == 0)
            ]
        if len(values) >= 5:
            break
    return values or [float(f"{low:.4g}")]
