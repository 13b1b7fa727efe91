"""A derivation laid out on a list of slots, so that it can be run again and again with changes."""

import math
from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter

from ..invariants import NO_ANSWER, OTHER_CASE
from .code import UNSERVED, OtherCase, load
from .format import KindCard, StepCard

Line = tuple[int, Callable[..., float], "itemgetter[tuple[float, ...]]"]


class Step:
    """A step's card, ready to run."""

    __slots__ = ("card", "function", "pick", "powers")

    def __init__(self, card: StepCard) -> None:
        self.card = card
        self.function = load(card.code)
        self.pick: Callable[[list[int]], tuple[int, ...]] = itemgetter(*card.slots)
        powers = card.powers or (None,) * (len(card.slots) - 1)
        self.powers = tuple([(n, math.nan if p is None else p) for n, p in enumerate(powers, 1)])


class Working:
    """Each line puts a function of some slots into one slot. The answer ends up in `target`."""

    __slots__ = (
        "_first_use",
        "_powers",
        "answer",
        "high",
        "lines",
        "low",
        "steps",
        "target",
        "values",
    )

    def __init__(self, target: int, kind: KindCard) -> None:
        self.target = target
        self.low = -math.inf if kind.low is None else kind.low
        self.high = math.inf if kind.high is None else kind.high
        self.steps: list[tuple[Step, tuple[int, ...]]] = []
        self.lines: list[Line] = []
        self.values: list[float] = []
        self.answer = NO_ANSWER
        self._powers: list[float] = []
        self._first_use: list[int] = []

    def add(self, step: Step, slots: tuple[int, ...]) -> None:
        self.steps.append((step, slots))
        self.lines.append((slots[0], step.function, itemgetter(*slots)))

    def run(self, values: list[float], start: int = 0) -> float:
        try:
            for slot, function, arguments in self.lines[start:] if start else self.lines:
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
        self.answer = self.run(values)
        if not self._powers:
            # The power of each slot to which the answer is proportional, by the chain rule. NaN
            # stands for any other dependence, and spreads to all that such a slot rests on.
            powers = self._powers = [0.0] * len(values)
            powers[self.target] = 1.0
            first_use = self._first_use = [0] * len(values)
            line = len(self.steps)
            for step, slots in reversed(self.steps):
                line -= 1
                outer = powers[slots[0]]
                for position, inner in step.powers:
                    slot = slots[position]
                    powers[slot] += outer * inner
                    first_use[slot] = line
        return self.answer

    def trial(self, slot: int, factor: float) -> float:
        power = self._powers[slot]
        if power == power:
            answer: float = self.answer * factor**power
            return answer if self.low < answer < self.high else NO_ANSWER
        values = self.values.copy()
        values[slot] *= factor
        return self.run(values, self._first_use[slot])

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
