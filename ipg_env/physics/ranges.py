"""How the causes of a scene are drawn."""

from dataclasses import dataclass

from ..errors import PackError
from .terms import Real, Term, as_term


@dataclass(frozen=True)
class Range:
    """Realistic values, in the first of `units`; a problem may print any of them."""

    low: float
    high: float
    units: tuple[str, ...]
    choices: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        if not self.low <= self.high:
            raise PackError(f"the range from {self.low} to {self.high} is empty")

    def times(self, low: float, high: float) -> "Range":
        """The same range with its ends scaled: a part of a length, a wider span of speeds."""
        return Range(self.low * low, self.high * high, self.units)


@dataclass(frozen=True)
class Near:
    scale: Term
    low: float
    high: float
    units: tuple[str, ...]


Draw = Range | Near


def between(low: float, high: float, unit: str = "", *other_units: str) -> Range:
    """Round values from `low` to `high`."""
    return Range(low, high, (unit, *other_units))


def one_of(*values: float, unit: str = "") -> Range:
    """Exactly these values, such as a tabulated density. It is never the unknown."""
    return Range(min(values), max(values), (unit,), values)


def whole(low: int, high: int, step: int = 1) -> Range:
    """A count, such as the turns of a coil. It is never the unknown."""
    return one_of(*range(low, high + 1, step))


def near(scale: Real, low: float, high: float, *units: str) -> Near:
    """A round value from `low` to `high` times `scale`, an expression of earlier causes and ports.

    It keeps a cause in proportion to the rest of the scene. No solution ever shows `scale`.
    """
    return Near(as_term(scale), low, high, units)
