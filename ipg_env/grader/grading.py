"""The verdict on a reply."""

import math
import re
from contextlib import suppress
from typing import Literal, NamedTuple

from ..errors import IPGError
from ..units import Unit, read_unit
from .arithmetic import SCALES, UnreadableError
from .extraction import CutOffError, Found, final_answer, previous, visible
from .notation import Token, tokens_of
from .reading import ALTERNATIVES, HedgeError, Stated, check_alone, quantity_at, read
from .written_units import Written, read_written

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
_OPTION = re.compile(r"(?i)\b(?:option|possibility|alternative|candidate|guess) (?:\d|[a-e])\b")
_MARKUP = r"(?:[\s$*]|\\[][(), ;]|\\q?quad|\\text\{|\}){0,12}"
_SPREAD = re.compile(rf"(?:±|\\pm|\\mp|[Bb]etween [-$\\( ]{{0,4}}\d[^=,;:]{{0,30}} and){_MARKUP}$")
_OR_BEFORE = re.compile(rf",? ?(?:\\text\{{ ?)?\bor(?: (?:maybe|perhaps|the|final))*{_MARKUP}$")
_OR_AFTER = re.compile(
    rf"{_MARKUP}\.?{_MARKUP}([Oo]r(?:,? (?:maybe|perhaps|possibly|else))?{_MARKUP}-?\d.*)"
)
_NEXT_LINE = re.compile(r"[ .*]{0,4}\n{1,2}(?:- )?(.{1,40})$", re.MULTILINE)
_LINE_BELOW = re.compile(rf"{_MARKUP}\n(.{{1,40}})$", re.MULTILINE)
_NEARBY = 200
_MOST_ALTERNATIVES = 32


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
    if found.form == "bare":
        return stated
    stated, after = (
        _with_what_follows(stated, reply, found) if found.form == "box" else (stated, [])
    )
    words = [token.text.lower() for token in after[:4] if token.text not in ",("]
    if words and (
        words[0] in ALTERNATIVES
        or words[0] == "±"
        or (words[0] in ("to", "–") and after[1:2] and after[1].kind == "number")
    ):
        check_alone(stated, after, asked)
    _check_lead_in(stated, reply, found, asked)
    _check_sequel(stated, reply, found, asked)
    _check_earlier(stated, reply, found, asked)
    return stated


def _with_what_follows(stated: Stated, reply: str, box: Found) -> tuple[Stated, list[Token]]:
    """Take in a power of ten or a unit just after the box. Returns the rest of its sentence too."""
    following = _AFTER_BOX.match(reply, box.end)
    text = _SENTENCE_END.split(following[0] if following else "", maxsplit=1)[0]
    if not text.strip("$\\])* \n"):
        return stated._replace(unit=stated.unit or _unit_below(reply, box)), []
    tokens = tokens_of("1 " + text.lstrip("}"))
    if stated.unit:
        return stated, tokens[1:]
    texts = [token.text for token in tokens[1:4]]
    if texts == ["*", "10", "^"] or (texts and texts[0] in SCALES):
        scale, end = quantity_at(tokens, 0)
        return stated._replace(value=stated.value * scale.value, unit=scale.unit), tokens[end:]
    unit, end = read_written(tokens, 1)
    if texts[:1] == ["in"]:
        named, after = read_written(tokens, 2)
        # "In km/h" names a unit only if the clause ends there, which "in second place" does not.
        if named and (after == len(tokens) or tokens[after].text == ","):
            unit, end = named, after
    return stated._replace(unit=unit), tokens[end:]


def _unit_below(reply: str, box: Found) -> Written:
    """The unit that has the line under a displayed box to itself, if there is one."""
    line = _LINE_BELOW.match(reply, box.end)
    tokens = tokens_of(line[1].rstrip(".")) if line else []
    unit, end = read_written(tokens, 0)
    return unit if end == len(tokens) else ()


def _check_lead_in(stated: Stated, reply: str, found: Found, asked: Unit) -> None:
    """Raise HedgeError if "±", "between 3 and" or "3 or" comes just before the answer."""
    line = reply[max(0, found.start - _NEARBY) : found.start].rpartition("\n")[2]
    if _SPREAD.search(line):
        raise HedgeError
    link = _OR_BEFORE.search(line) if "or" in line else None
    if link is None:
        return
    tokens = tokens_of(line[: link.start()])
    others = []
    for at in range(len(tokens)):
        with suppress(UnreadableError):
            other, end = quantity_at(tokens.copy(), at)
            if end == len(tokens) and other.factor(asked) is not None:
                others.append(other)
    if others and not any(other.restates(stated, asked) for other in others):
        raise HedgeError


def _check_sequel(stated: Stated, reply: str, found: Found, asked: Unit) -> None:
    """Raise HedgeError if the next sentence is "or 3", or a statement's next line is only "3"."""
    if sequel := _OR_AFTER.match(reply, found.end, found.end + _NEARBY):
        check_alone(stated, tokens_of(_SENTENCE_END.split(sequel[1], maxsplit=1)[0]), asked)
    elif found.form == "statement" and (line := _NEXT_LINE.match(reply, found.end)):
        tokens = tokens_of(line[1])
        with suppress(UnreadableError):
            other, end = quantity_at(tokens, 0)
            if end == len(tokens) and other.factor(asked) and not other.restates(stated, asked):
                raise HedgeError


def _check_earlier(stated: Stated, reply: str, found: Found, asked: Unit) -> None:
    """Raise HedgeError if a box or tag before this one offers another value for the same thing."""
    for _ in range(_MOST_ALTERNATIVES):
        try:
            earlier = previous(reply, found)
            if earlier is None or not 0 <= found.start - earlier.end <= _NEARBY:
                return
            other, _rest = read(tokens_of(earlier.text), prose=True)
            other, _rest = _with_what_follows(other, reply[: found.start], earlier)
        except (CutOffError, HedgeError, UnreadableError):
            return
        gap = reply[earlier.end : found.start]
        if other.factor(asked) is None or not _is_offered(gap, alike=other.label == stated.label):
            return
        if not other.restates(stated, asked):
            raise HedgeError
        found = earlier
    # A list too long to check could hide another value at its head.
    raise HedgeError


def _is_offered(gap: str, *, alike: bool) -> bool:
    """Whether the text between two answers sets them side by side. `alike`: they share a label."""
    if _CORRECTION.search(gap):
        return False
    sentences = _SENTENCE_END.split(gap)
    if len(sentences) <= 2 and (
        _OPTION.search(sentences[-1])
        or ALTERNATIVES & {t.text.lower() for t in tokens_of(sentences[-1])}
    ):
        return True
    # Boxes in a bare list are alternatives too, unless they name different quantities.
    between = tokens_of("1 " + gap)
    rest = between[read_written(between, 1)[1] :]
    return alike and all(token.text in ("and", *",;.-*/") for token in rest)
