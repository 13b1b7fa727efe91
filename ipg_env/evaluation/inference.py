"""Estimates from marks: means with intervals, pass@k, and the count at which half are right."""

import math
import statistics
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

Z = 1.96


class Estimate(NamedTuple):
    """A value with its 95% interval."""

    value: float
    low: float
    high: float


def mean_score(scores: Sequence[float]) -> Estimate:
    """Of one score for each problem, with Wilson's interval.

    Partial credit and several samples make scores vary less than right-or-wrong ones, for which the
    interval is exact, so it errs on the wide side.
    """
    n, mean = len(scores), statistics.fmean(scores)
    centre = (mean + Z**2 / (2 * n)) / (1 + Z**2 / n)
    spread = Z * math.sqrt(mean * (1 - mean) / n + Z**2 / (4 * n**2)) / (1 + Z**2 / n)
    return Estimate(
        mean, max(0.0, min(mean, centre - spread)), min(1.0, max(mean, centre + spread))
    )


def paired_difference(differences: Sequence[float]) -> Estimate:
    """Agresti and Min's adjustment adds half a pair of each sort, so no interval has zero width."""
    n = len(differences) + 2
    centre = sum(differences) / n
    spread = Z * math.sqrt(((sum(d * d for d in differences) + 1) / n - centre**2) / n)
    mean = statistics.fmean(differences)
    return Estimate(
        mean, max(-1.0, min(mean, centre - spread)), min(1.0, max(mean, centre + spread))
    )


def pass_at(k: int, samples: int, right: int) -> float:
    """The chance that k of a problem's samples, drawn at random, hold a right one."""
    return 1 - math.comb(samples - right, k) / math.comb(samples, k)


class HalfwayPoint:
    """Belief about the formula count at which a model gets half right.

    Accuracy is taken to fall along a logistic curve. The belief is a grid over its midpoint
    and slope.
    """

    MIDPOINTS = np.arange(-5, 16.01, 0.05)
    SLOPES = np.geomspace(0.2, 3, 16)

    def __init__(self, outcomes: Iterable[tuple[int, float]] = ()) -> None:
        self._log = np.zeros((len(self.MIDPOINTS), len(self.SLOPES)))
        for count, score in outcomes:
            self.observe(count, score)

    def _chance(self, count: int) -> "np.typing.NDArray[np.float64]":
        # Even a strong model slips now and then.
        curve = 1 / (1 + np.exp(np.outer(count - self.MIDPOINTS, self.SLOPES)))
        return np.asarray(0.002 + 0.99 * curve)

    def _belief(self) -> "np.typing.NDArray[np.float64]":
        weights = np.exp(self._log - self._log.max())
        return np.asarray(weights / weights.sum())

    def observe(self, count: int, score: float) -> None:
        chance = self._chance(count)
        self._log += score * np.log(chance) + (1 - score) * np.log1p(-chance)

    def estimate(self) -> Estimate:
        cumulative = np.cumsum(self._belief().sum(axis=1))
        return Estimate(
            *(
                round(float(self.MIDPOINTS[np.searchsorted(cumulative, q)]), 2)
                for q in (0.5, 0.025, 0.975)
            )
        )

    def most_telling(self, counts: Iterable[int]) -> int:
        """The count whose outcome is expected to narrow the belief the most."""
        belief = self._belief()
        centred = self.MIDPOINTS - belief.sum(axis=1) @ self.MIDPOINTS

        def narrowing(count: int) -> float:
            right = (belief * self._chance(count)).sum(axis=1)
            return float((right @ centred) ** 2 / (right.sum() * (1 - right.sum())))

        return max(counts, key=narrowing)

    def verdict(self, lowest: int, highest: int) -> dict[str, float | str | None]:
        """Outside the counts that were tried, the curve is a guess, so no number is given."""
        value, low, high = self.estimate()
        if min(high, highest) - max(low, lowest) > 0.7 * (highest - lowest) > 0:
            return {"count": None, "low": None, "high": None, "text": "too few answers to tell"}
        if lowest <= value <= highest:
            start = f"{low:.1f}" if low >= lowest else f"below {lowest}"
            end = f"{high:.1f}" if high <= highest else f"above {highest}"
            text = f"{value:.1f} (95% interval {start} to {end})"
            return {"count": value, "low": low, "high": high, "text": text}
        side, sure = (
            (f"above {highest}", low > highest)
            if value > highest
            else (f"below {lowest}", high < lowest)
        )
        text = f"{'' if sure else 'probably '}{side}, beyond the range of these problems"
        return {"count": None, "low": None, "high": None, "text": text}
