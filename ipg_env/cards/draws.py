"""Drawing the causes of one stage in one setting."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from math import floor, inf, log10, nextafter, remainder

from .code import UNSERVED, load
from .format import KindCard, QuantityCard, Span, UnitCard
from .numbers import Printed, printed, round_values, rounded, unit_for


def resolve(span: Span, spans: Mapping[str, Span]) -> Span:
    """The span itself, or the setting's span to which it refers."""
    if not span.key:
        return span
    found = spans[span.key]
    if span.low == span.high == 1:
        return found
    low, high = sorted((found.low * span.low, found.high * span.high))
    return Span(low, high, found.units)


class _Table(dict[float, Printed]):
    """A span's round values in SI. Each is printed when it first comes up."""

    def __init__(self, span: Span, kind: KindCard) -> None:
        self._working = kind.working
        self._values: dict[float, tuple[float, UnitCard]] = {}
        for value, unit in round_values(span, kind):
            # 12 cm and 0.12 m are two entries, a rounding error apart. The printed one counts.
            si = value * unit.factor
            while si in self._values:
                si = nextafter(si, inf)
            self._values[si] = value, unit
        self.choices = tuple(self._values)

    def __missing__(self, si: float) -> Printed:
        made = self[si] = printed(*self._values[si], self._working)
        return made


_table = cache(_Table)


class Drawer:
    """Draws one cause. Most draws are discarded, so printing waits until one is kept."""

    __slots__ = ("digits", "kind", "scale", "span", "table", "unit", "values")

    def __init__(self, span: Span, kind: KindCard) -> None:
        self.span = span
        self.kind = kind
        self.scale = load(span.scale) if span.scale else None
        self.table = None if span.scale else _table(span, kind)
        self.values = () if self.table is None else self.table.choices
        self.digits = 2 if abs(span.high - span.low) > 0.2 * abs(span.high) else 3
        self.unit = (span.units or kind.units)[0]

    def near(self, slots: Sequence[float], share: float) -> float:
        """A round value, that share of the way through the span. `show` makes it exactly round."""
        assert self.scale is not None
        span, factor = self.span, self.unit.factor
        value: float = self.scale(slots) * (span.low + (span.high - span.low) * share)
        step = factor * 10.0 ** (floor(log10(abs(value) / factor)) + 1 - self.digits)
        return floor(value / step + 0.5) * step

    def show(self, si: float, random: Callable[[], float]) -> Printed:
        if self.table is not None:
            return self.table[si]
        unit = unit_for(si, self.kind, self.span.units, random)
        # It was rounded in one unit, and stays round only in those a power of ten away.
        shifted = (
            unit is self.unit or abs(remainder(log10(unit.factor / self.unit.factor), 1)) < 1e-7
        )
        return rounded(si, self.digits, unit if shifted else self.unit, self.kind)


class Draws:
    """A stage's ranges as a setting fixes them."""

    __slots__ = ("_order", "causes", "fixed", "limits", "units")

    def __init__(
        self,
        quantities: Sequence[QuantityCard],
        kinds: Sequence[KindCard],
        spans: Mapping[str, Span],
    ) -> None:
        self.causes: dict[int, Drawer] = {}
        self.limits: list[tuple[int, float, float]] = []
        self.units: dict[int, tuple[UnitCard, ...]] = {}
        # Counts and tabulated values are never the unknown.
        self.fixed: set[int] = set()
        for slot, quantity in enumerate(quantities):
            if quantity.within:
                span = resolve(quantity.within, spans)
                factor = span.units[0].factor
                self.units[slot] = span.units
                self.limits.append((slot, span.low * factor, span.high * factor))
            if quantity.span and quantity.role == "cause":
                span = resolve(quantity.span, spans)
                self.units[slot] = span.units or self.units.get(slot, ())
                self.causes[slot] = Drawer(span, kinds[quantity.kind])
                if span.choices:
                    self.fixed.add(slot)
        self._order = [
            (n, each.values, len(each.values), each.near) for n, each in self.causes.items()
        ]

    def draw(self, slots: list[float], hidden: Sequence[int], random: Callable[[], float]) -> bool:
        """Fill in the causes. False if one depends on values that make no sense."""
        try:
            for slot, values, size, near in self._order:
                slots[slot] = values[floor(random() * size)] if size else near(slots, random())
        except UNSERVED:
            return False
        # An unknown is not round, or round numbers would be good guesses.
        for slot in hidden:
            slots[slot] *= 0.96 + 0.08 * random()
        return True

    def allow(self, slots: Sequence[float]) -> bool:
        for slot, low, high in self.limits:  # noqa: SIM110 (a loop is twice as fast here)
            if not low <= slots[slot] <= high:
                return False
        return True

    def realistic(
        self,
        start: list[float],
        hidden: Sequence[int],
        simulate: Callable[[list[float]], list[float] | None],
        tries: int,
        random: Callable[[], float],
    ) -> list[float] | None:
        """The first world, in so many draws of the causes, that lies within every limit."""
        for _ in range(tries if self.causes else 1):
            if (
                self.draw(start, hidden, random)
                and (world := simulate(start))
                and self.allow(world)
            ):
                return world
        return None
