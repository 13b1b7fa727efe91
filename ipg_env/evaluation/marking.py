"""Marking a reply by its benchmark's rules, and saying why it failed."""

import math

from ..grader import grade
from ..grader.extraction import CutOffError, visible
from ..units import conversion, read_unit
from .free_answers import letters_in, number_in
from .items import Answer, Item, Mark

JEE_TOLERANCE = 0.01
CREDIT_PER_LETTER = 0.25

OUTCOMES = {
    "correct": "right",
    "partly_correct": "some of the right options, and no wrong one",
    "cut_off": "ran out of tokens",
    "no_answer": "no single answer could be read",
    "wrong_unit": "a unit of another dimension",
    "wrong_sign": "right but for the sign",
    "power_of_ten": "right but for a power of ten",
    "within_2_percent": "a near miss, right at 2%",
    "within_5_percent": "a near miss, right at 5%",
    "intermediate": "stopped at an intermediate quantity",
    "wrong": "wrong in another way",
}


def mark(item: Item, answer: Answer, tolerance: float) -> Mark:
    # Where a template opens the thinking, a cut-off reply has no tag, so the server has to say.
    try:
        if answer.cut_off:
            raise CutOffError
        score, outcome = _judge(item, visible(answer.completion), tolerance)
    except CutOffError:
        score, outcome = 0.0, "cut_off"
    return Mark(item, answer, score, outcome)


def _judge(item: Item, reply: str, tolerance: float) -> tuple[float, str]:
    if item.rule.startswith("MCQ"):
        chosen = letters_in(reply, several=item.rule != "MCQ")
        if set(chosen) == set(item.key):
            return 1.0, "correct"
        if chosen and item.rule != "MCQ" and set(chosen) < set(item.key):
            return CREDIT_PER_LETTER * len(chosen), "partly_correct"
        return 0.0, "wrong" if chosen else "no_answer"
    key = float(item.key)
    if item.rule == "quantity":
        result = grade(reply, key, item.unit, tolerance)
        if result.correct:
            return 1.0, "correct"
        if result.reason == "cut_off":
            raise CutOffError
        if result.reason not in ("wrong_value", "wrong_sign", "wrong_unit"):
            return 0.0, "no_answer"
        outcome = "wrong_unit" if result.answer is None else _miss(result.answer, key)
        early = outcome in ("wrong", "wrong_unit") and _stopped_early(item, reply, result.answer)
        return 0.0, "intermediate" if early else outcome
    value = number_in(reply)
    if value is None:
        return 0.0, "no_answer"
    allowed = tolerance * abs(key) if item.rule == "number" else JEE_TOLERANCE
    return (
        (1.0, "correct") if abs(value - key) <= allowed * (1 + 1e-9) else (0.0, _miss(value, key))
    )


def _miss(value: float, key: float) -> str:
    ratio = value / key if key else 0.0
    if not ratio or not math.isfinite(ratio):
        return "wrong"
    if abs(ratio + 1) <= 0.01:
        return "wrong_sign"
    if abs(ratio - 1) <= 0.05:
        return "within_2_percent" if abs(ratio - 1) <= 0.02 else "within_5_percent"
    return (
        "power_of_ten"
        if ratio > 0 and abs(math.remainder(math.log10(ratio), 1)) <= 0.0044
        else "wrong"
    )


def _stopped_early(item: Item, reply: str, answer: float | None) -> bool:
    """`answer` is None if the reply's unit is of another dimension than the asked one."""
    for value, unit in item.intermediates:
        factor = conversion(read_unit(unit), read_unit(item.unit))
        value, unit = (value * factor, item.unit) if factor else (value, unit)
        near = not factor if answer is None else math.isclose(answer, value, rel_tol=0.02)
        if near and grade(reply, value, unit):
            return True
    return False
