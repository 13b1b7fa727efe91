"""A derivation laid out on a list of slots, so that it can be run again and again with changes."""

import math
from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter

from ..invariants import NO_ANSWER, OTHER_CASE
from .code import UNSERVED, OtherCase
from .format import KindCard

Line = tuple[int, Callable[..., float], "itemgetter[tuple[float, ...]]"]


class Working:
    """Each line puts a function of some slots into one slot. The answer ends up in `target`."""

    __slots__ = ("first_use", "high", "lines", "low", "target", "values")

    def __init__(self, target: int, kind: KindCard) -> None:
        self.target = target
        self.low = -math.inf if kind.low is None else kind.low
        self.high = math.inf if kind.high is None else kind.high
        self.lines: list[Line] = []
        self.first_use: dict[int, int] = {}
        self.values: list[float] = []

    def add(self, function: Callable[..., float], slots: Sequence[int]) -> None:
        position = len(self.lines)
        for slot in slots:
            self.first_use.setdefault(slot, position)
        self.lines.append((slots[0], function, itemgetter(*slots)))

    def run(self, values: list[float], start: int = 0) -> float:
        try:
            for slot, function, arguments in self.lines[start:]:
                values[slot] = function(*arguments(values))
            answer = values[self.target]
            return answer if self.low < answer < self.high else NO_ANSWER
        except OtherCase:
            return OTHER_CASE
        except UNSERVED:
            return NO_ANSWER

    def solve(self, values: list[float]) -> float:
        """Run every line, and keep the values for the trials that follow."""
        self.values = values
        return self.run(values)

    def trial(self, slot: int, factor: float) -> float:
        values = self.values.copy()
        values[slot] *= factor
        return self.run(values, self.first_use.get(slot, 0))

    def instead(self, changes: Mapping[int, float], start: int) -> float:
        """The answer if the lines before `start` had given these values."""
        values = self.values.copy()
        for slot, value in changes.items():
            values[slot] = value
        return self.run(values, start)

    def moves_a_check(self, slot: int, quantities: Sequence[object]) -> bool:
        """Whether the slot bears on a regime test. Checks write to slots that hold no quantity."""
        values = self.values.copy()
        values[slot] *= 1.01
        self.run(values)
        return any(
            quantities[out] is None
            and not math.isclose(values[out], self.values[out], rel_tol=1e-8)
            for out, _, _ in self.lines
        )
