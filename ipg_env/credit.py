"""Partial credit for right intermediate quantities."""

import re
from collections import Counter

import msgspec

from .grader.arithmetic import UnreadableError
from .grader.notation import tokens_of
from .grader.reading import quantity_at
from .grader.written_units import unit_of
from .invariants import TOLERANCE, copies_a_given
from .problem import Problem
from .units import Dimension, read_unit

# All intermediates right earn this much, so a wrong answer never outscores a right one.
MOST_CREDIT = 0.3
# A reply may state this many distinct values for each quantity of a dimension that it could need.
CLAIMS_PER_QUANTITY = 2
MOST_CLAIMS = 200

_CLAIM = re.compile(r"(?:=|≈|\\approx)\s*(-?\d[^=≈\n$]{0,80})")


Values = list[tuple[float, str]]


def working_of(problem: Problem) -> str:
    """The givens, the intermediates and the answer as JSON text, which fits in a flat column."""
    givens = [(given.value, given.unit) for given in problem.givens]
    steps = [(step.value, step.unit) for step in problem.intermediates]
    return msgspec.json.encode((givens, steps, problem.unit)).decode()


def credit_for(working: str, reply: str) -> float:
    """For values that the reply's visible working states as `= 12.3 m/s`, with their units.

    Stating more values of a dimension than the solution could need forfeits that dimension.
    """

    def in_si(value: float, unit: str) -> tuple[float, Dimension]:
        return value * read_unit(unit).factor, read_unit(unit).dimension

    givens, intermediates, asked = msgspec.json.decode(working, type=tuple[Values, Values, str])
    known = [in_si(*given)[0] for given in givens]
    steps = {in_si(*step) for step in intermediates if step[0]}
    steps = {step for step in steps if not copies_a_given(step[0], known)}
    texts = _CLAIM.findall(reply)
    if not steps or len(texts) > MOST_CLAIMS:
        return 0.0
    claims: dict[Dimension, set[float]] = {}
    for text in texts:
        try:
            stated, _ = quantity_at(tokens_of(text), 0)
            unit = unit_of(stated.unit)
        except (UnreadableError, OverflowError):
            continue
        if not copies_a_given(value := stated.value * unit.factor, known):
            claims.setdefault(unit.dimension, set()).add(float(f"{value:.3g}"))
    needed = Counter(dimension for _, dimension in (*steps, in_si(1, asked)))
    found = sum(
        any(abs(claim - value) <= TOLERANCE * abs(value) for claim in claims.get(dimension, ()))
        for value, dimension in steps
        if len(claims.get(dimension, ())) <= CLAIMS_PER_QUANTITY * needed[dimension]
    )
    return MOST_CREDIT * found / len(steps)
