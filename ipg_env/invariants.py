"""What makes a problem sound, whoever wrote it.

Each test probes a solution through a *trial*: a function that solves the problem again with one
given, or one law's result, multiplied by a factor. The composer's trials run compiled steps, and
a stored problem's run its script in the sandbox.
"""

import math
from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

Key = TypeVar("Key")
Trial = Callable[[Key, float], float]

# What a trial returns instead of an answer.
NO_ANSWER = math.nan
OTHER_CASE = math.inf
# How a script reports the second of those.
OTHER_CASE_MESSAGE = "the other case holds for these values"

TOLERANCE = 0.01
# Half as much again, so that a miss is still a miss after rounding to three figures.
CLEAR_MISS = 0.016
# At this gain, an error in the fourth figure of one value moves the answer by 0.4% at most.
GREATEST_GAIN = 8.0
LEAST_LAW_GAIN = 0.04

_NOISE = 1e-8
_NUDGE = 1e-3
_FLIPS = (0.5, 2.0, 0.2, 5.0, 0.05, 20.0)

Effect = Literal["needed", "regime", "cancels", "weak", "ill_conditioned"]


def effect_of_given(trial: Trial[Key], given: Key, answer: float, *, regime: bool) -> Effect:
    """What a given does to the answer. The last two outcomes are faults."""
    shift = abs(trial(given, 1.3) / answer - 1)
    if CLEAR_MISS * 4 < shift < 0.9:
        return "needed"
    other = abs(trial(given, 0.7) / answer - 1)
    served = [each for each in (shift, other) if each < math.inf]
    if max(served, default=0) < _NOISE:
        if OTHER_CASE in (shift, other) or (regime and _flips(trial, given)):
            return "regime" if abs(trial(given, 1 + _NUDGE) / answer - 1) < _NOISE else "weak"
        return "cancels" if len(served) == 2 else "ill_conditioned"
    if min(served) <= CLEAR_MISS:
        return "weak"
    if len(served) == 2 and max(served) < 0.9:
        return "needed"
    gain = abs(trial(given, 1 + _NUDGE) / answer - 1) / _NUDGE
    return "needed" if gain <= GREATEST_GAIN else "ill_conditioned"


def effect_of_law(trial: Trial[Key], law: Key, answer: float, *, regime: bool) -> Effect:
    """What breaking a law does. Only `needed` and `regime` earn it a place in the count."""
    gain = abs(trial(law, 1 + _NUDGE) / answer - 1) / _NUDGE
    if gain < _NOISE / _NUDGE:
        return "regime" if regime and _flips(trial, law) else "cancels"
    if gain < LEAST_LAW_GAIN:
        return "weak"
    return "needed" if gain <= GREATEST_GAIN else "ill_conditioned"


def _flips(trial: Trial[Key], key: Key) -> bool:
    return any(trial(key, factor) == OTHER_CASE for factor in _FLIPS)


def misses(guess: float, answer: float) -> bool:
    return not abs(guess - answer) <= CLEAR_MISS * abs(answer)


def copies_a_given(answer: float, values: Sequence[float]) -> bool:
    """Whether the answer, up to sign, is one of the printed numbers."""
    low, high = abs(answer) * (1 - CLEAR_MISS), abs(answer) * (1 + CLEAR_MISS)
    for value in values:  # noqa: SIM110 (a loop is twice as fast here)
        if low <= abs(value) <= high:
            return True
    return False


def follows_from_units(answer: float, powers: int, givens: Sequence[tuple[float, int]]) -> bool:
    """Whether a given, or a product or ratio of two, has the answer's dimension and value.

    Values are in SI. `powers` is a dimension, packed so that multiplying adds them.
    """
    low, high = abs(answer) * (1 - CLEAR_MISS), abs(answer) * (1 + CLEAR_MISS)
    present = {each for _, each in givens}
    for first, first_powers in givens:
        rest = powers - first_powers
        if not rest and low <= abs(first) <= high:
            return True
        if rest not in present and -rest not in present:
            continue
        for second, second_powers in givens:
            if second_powers == rest and low <= abs(first * second) <= high:
                return True
            if second_powers == -rest and low <= abs(first / second) <= high:
                return True
    return False
