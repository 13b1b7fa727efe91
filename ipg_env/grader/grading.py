"""The verdict on a reply."""

import math
import re
from typing import Literal, NamedTuple

from ..errors import IPGError
from ..units import Unit, read_unit
from .arithmetic import UnreadableError
from .extraction import CutOffError, Found, final_answer, last_box, visible
from .notation import Token, tokens_of
from .reading import ALTERNATIVES, HedgeError, Stated, check_alone, quantity_at, read
from .written_units import read_written

Reason = Literal[
    "correct",
    "wrong_value",
    "wrong_sign",
    "wrong_unit",
    "hedged",
    "unreadable",
    "no_answer",
    "cut_off",
]

_AFTER_BOX = re.compile(r"(?:\s{0,8}(?:\$|\\[\])]))*[^\n]{0,120}")
_SENTENCE_END = re.compile(r"[.!?](?:\s|$)")
_CORRECTION = re.compile(
    r"(?i)wait|correct|actual|sorry|mistake|error|wrong|should|rather|instead|oops"
)
_FARTHEST_ALTERNATIVE = 200


class Grade(NamedTuple):
    """`answer` is the reply's value in the asked unit, if it has one."""

    correct: bool
    answer: float | None
    reason: Reason

    def __bool__(self) -> bool:
        return self.correct


def grade(
    completion: str | None,
    value: float,
    unit: str = "",
    tolerance: float = 0.01,
    *,
    thinking: bool = False,
) -> Grade:
    """Grade a reply against `value`, which is in `unit`, at a relative `tolerance`.

    Pass `thinking=True` if the prompt has already opened a `<think>` block. No reply raises.
    """
    asked = read_unit(unit or "")
    if not (math.isfinite(value) and tolerance >= 0):
        raise IPGError(
            f"the key must be finite and the tolerance at least 0, not {value} and {tolerance}"
        )
    found = None
    try:
        reply = visible(completion if isinstance(completion, str) else "", thinking=thinking)
        found = final_answer(reply)
        if found is None:
            return Grade(False, None, "no_answer")
        stated = _stated(found, reply, asked)
        factor = stated.factor(asked)
    except CutOffError:
        return Grade(False, None, "cut_off")
    except HedgeError:
        return Grade(False, None, "hedged")
    except (UnreadableError, OverflowError, ZeroDivisionError):
        return Grade(False, None, "no_answer" if found and found.form == "bare" else "unreadable")
    if factor is None:
        return Grade(False, None, "wrong_unit")
    answer = stated.value * factor
    allowed = (tolerance + 1e-12) * abs(value)
    if abs(answer - value) <= allowed:
        return Grade(True, answer, "correct")
    return Grade(False, answer, "wrong_sign" if abs(answer + value) <= allowed else "wrong_value")


def _stated(found: Found, reply: str, asked: Unit) -> Stated:
    stated, rest = read(tokens_of(found.text), prose=found.form != "bare")
    check_alone(stated, rest, asked)
    if found.form == "bare" and sum(token.kind == "word" for token in rest) > 4:
        raise UnreadableError
    if found.form != "box":
        return stated
    stated, after = _with_what_follows(stated, reply, found)
    words = [token.text.lower() for token in after[:4] if token.text not in ",("]
    if words and (
        words[0] in ALTERNATIVES
        or words[0] == "±"
        or (words[0] in ("to", "–") and after[1:2] and after[1].kind == "number")
    ):
        check_alone(stated, after, asked)
    if _is_alternative(stated, reply, found, asked):
        raise HedgeError
    return stated


def _with_what_follows(stated: Stated, reply: str, box: Found) -> tuple[Stated, list[Token]]:
    """Take in a power of ten or a unit just after the box. Returns the rest of its sentence too."""
    following = _AFTER_BOX.match(reply, box.end)
    text = _SENTENCE_END.split(following[0] if following else "", maxsplit=1)[0]
    if not text.strip("$\\])* \n"):
        return stated, []
    tokens = tokens_of("1 " + text.lstrip("}"))
    if stated.unit:
        return stated, tokens[1:]
    if [token.text for token in tokens[1:4]] == ["*", "10", "^"]:
        scale, end = quantity_at(tokens, 0)
        return stated._replace(value=stated.value * scale.value, unit=scale.unit), tokens[end:]
    unit, end = read_written(tokens, 1)
    return stated._replace(unit=unit), tokens[end:]


def _is_alternative(stated: Stated, reply: str, box: Found, asked: Unit) -> bool:
    """Whether the box before this one offers another value for the same thing."""
    try:
        earlier = last_box(reply, box.start)
        if earlier is None or not 0 <= box.start - earlier.end <= _FARTHEST_ALTERNATIVE:
            return False
        other, _ = read(tokens_of(earlier.text), prose=True)
        other, _ = _with_what_follows(other, reply[: box.start], earlier)
    except (CutOffError, HedgeError, UnreadableError):
        return False
    gap = reply[earlier.end : box.start]
    if other.factor(asked) is None or other.restates(stated, asked) or _CORRECTION.search(gap):
        return False
    sentences = _SENTENCE_END.split(gap)
    if len(sentences) <= 2 and ALTERNATIVES & {t.text.lower() for t in tokens_of(sentences[-1])}:
        return True
    # Boxes in a bare list are alternatives too, unless they name different quantities.
    between = tokens_of("1 " + gap)
    rest = between[read_written(between, 1)[1] :]
    listed = all(token.text in ("and", *",;.-*/") for token in rest)
    return listed and other.label == stated.label
