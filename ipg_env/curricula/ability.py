"""A running estimate of a policy's pass rate, by formula count, chapter and kind of plan."""

import math

from msgspec import Struct

# Each further formula is first assumed to cost this much, in log odds.
SLOPE = 0.6
_LIMIT = 9.0


class Ability(Struct):
    """A logistic model, fitted online.

    `level` is shared by all problems, so a policy that gets worse is noticed at every count at
    once. The offsets learn more slowly, and fade, so that old evidence does not stand for ever.
    """

    level: float = 0.0
    offsets: dict[str, float] = {}

    def pass_rate(self, count: int, chapter: str = "", kind: str = "") -> float:
        own = sum(self.offsets.get(key, 0.0) for key in _keys(count, chapter, kind))
        return 1 / (1 + math.exp(SLOPE * (count - 3) - self.level - own))

    def learn(self, count: int, chapter: str, kind: str, correct: bool, rate: float) -> None:
        surprise = correct - self.pass_rate(count, chapter, kind)
        self.level = max(-_LIMIT, min(_LIMIT, self.level + rate * surprise))
        for key in _keys(count, chapter, kind):
            self.offsets[key] = self.offsets.get(key, 0.0) * (1 - rate / 200) + rate / 2 * surprise


def _keys(count: int, chapter: str, kind: str) -> tuple[str, ...]:
    return f"count {count}", f"chapter {chapter}", f"kind {kind}"


def informativeness(pass_rate: float) -> float:
    """It peaks at one half, where a group is likeliest to hold both right and wrong replies."""
    return float((pass_rate * (1 - pass_rate)) ** 2)
