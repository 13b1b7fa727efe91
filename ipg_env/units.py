"""Reading units. pint knows the names; it is imported only when a name has to be looked up."""

from __future__ import annotations

import math
import re
import threading
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from .errors import IPGError

if TYPE_CHECKING:
    import pint

Dimension = tuple[Fraction, ...]

BASE_UNITS = ("kilogram", "meter", "second", "ampere", "kelvin", "mole", "candela")
DIMENSIONLESS: Dimension = (Fraction(0),) * len(BASE_UNITS)

_SYMBOLS = ("kg", "m", "s", "A", "K", "mol", "cd")
_LARGE_POWER = re.compile(r"\d{3}|\d[\s)]*(?:\^|\*\*|[eE]\d)")
_PINT_LOCK = threading.Lock()


class Unit(NamedTuple):
    """A unit as a multiple of SI base units.

    `angle` and `cycles` count the powers of an angle (rad, deg, rev) and of the hertz in it.
    """

    factor: float = 1.0
    dimension: Dimension = DIMENSIONLESS
    angle: Fraction = Fraction(0)
    cycles: Fraction = Fraction(0)

    def times(self, other: Unit, power: Fraction | int = 1) -> Unit:
        return Unit(
            self.factor * math.pow(other.factor, power),
            multiply(self.dimension, other.dimension, power),
            self.angle + other.angle * power,
            self.cycles + other.cycles * power,
        )


def multiply(left: Dimension, right: Dimension, power: Fraction | int = 1) -> Dimension:
    """The dimension of `left * right**power`."""
    return tuple(a + b * power for a, b in zip(left, right, strict=True))


def dimension_name(dimension: Dimension) -> str:
    """A dimension in SI base units, such as `kg*m*s^-2`. Signatures hash this, so it is fixed."""
    return "*".join(
        symbol if power == 1 else f"{symbol}^{power}"
        for symbol, power in zip(_SYMBOLS, dimension, strict=True)
        if power
    )


@cache
def _registry() -> pint.UnitRegistry[Any]:
    import pint

    registry: pint.UnitRegistry[Any] = pint.UnitRegistry(on_redefinition="ignore")
    registry.define("rev = revolution")
    registry.define("diopter = 1 / meter = _ = dioptre")
    # pint's own gauss is of the Gaussian system, and does not convert to teslas.
    registry.define("gauss_si = 1e-4 * tesla")
    return registry


@lru_cache(maxsize=4096)
def look_up(text: str) -> Unit | None:
    """The unit that pint reads in `text`, or None."""
    if not text.strip():
        return Unit()
    # pint evaluates powers, so a stored or model-written unit must not hold a tower of them.
    if len(text) > 100 or _LARGE_POWER.search(text):
        return None
    with _PINT_LOCK:
        registry = _registry()
        try:
            quantity = registry.Quantity(1.0, registry.parse_units(text))
            named = dict(quantity.unit_items())
            base = quantity.to_base_units()
        except Exception:  # pint's tokenizer raises many unrelated types on malformed text
            return None
    powers = {name: Fraction(str(power)).limit_denominator(12) for name, power in base.unit_items()}
    angle = powers.pop("radian", Fraction(0))
    if not powers.keys() <= set(BASE_UNITS):
        return None
    cycles = sum(power for name, power in named.items() if name.endswith("hertz"))
    dimension = tuple(powers.get(name, Fraction(0)) for name in BASE_UNITS)
    return Unit(float(base.magnitude), dimension, angle, Fraction(str(cycles)))


def read_unit(text: str) -> Unit:
    unit = look_up(text)
    if unit is None:
        raise IPGError(f"{text!r} is not a unit; write one that pint reads, such as 'm/s^2'")
    return unit


def conversion(source: Unit, target: Unit) -> float | None:
    """What a number in `source` is multiplied by to be in `target`; None across dimensions."""
    if source.dimension != target.dimension:
        return None
    factor = source.factor / target.factor
    # A hertz is a cycle a second. Against a unit with an angle in it, the cycle is 2π.
    if source.cycles != target.cycles and source.angle != target.angle:
        factor *= math.pow(math.tau, source.cycles - target.cycles)
    return factor
