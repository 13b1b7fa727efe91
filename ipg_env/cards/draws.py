"""Drawing the causes of one stage in one setting."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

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


@cache
def _table(
    span: Span, kind: KindCard
) -> tuple[tuple[tuple[float, UnitCard], ...], list[Printed | None]]:
    values = round_values(span, kind)
    return values, [None] * len(values)


class Drawer:
    """Draws one cause. A table's values are printed when they first come up."""

    __slots__ = ("kind", "made", "scale", "span", "values")

    def __init__(self, span: Span, kind: KindCard) -> None:
        self.span = span
        self.kind = kind
        self.scale = load(span.scale) if span.scale else None
        self.values, self.made = ((), []) if span.scale else _table(span, kind)

    def __call__(self, slots: Sequence[float], random: Callable[[], float]) -> Printed:
        if self.scale is None:
            position = int(random() * len(self.values))
            value = self.made[position]
            if value is None:
                value = self.made[position] = printed(*self.values[position], self.kind.working)
            return value
        span = self.span
        si = self.scale(slots) * (span.low + (span.high - span.low) * random())
        digits = 2 if abs(span.high - span.low) > 0.2 * abs(span.high) else 3
        return rounded(si, digits, unit_for(si, self.kind, span.units, random), self.kind)


class Draws:
    """A stage's ranges as a setting fixes them."""

    __slots__ = ("causes", "fixed", "limits", "units")

    def __init__(
        self,
        quantities: Sequence[QuantityCard],
        kinds: Sequence[KindCard],
        spans: Mapping[str, Span],
    ) -> None:
        self.causes: list[tuple[int, Drawer]] = []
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
                self.causes.append((slot, Drawer(span, kinds[quantity.kind])))
                if span.choices:
                    self.fixed.add(slot)

    def draw(
        self,
        slots: list[float],
        hidden: Sequence[int],
        given: dict[int, Printed],
        random: Callable[[], float],
    ) -> bool:
        """Fill in the causes. False if one depends on values that make no sense."""
        try:
            for slot, drawer in self.causes:
                value = given[slot] = drawer(slots, random)
                slots[slot] = value.si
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
