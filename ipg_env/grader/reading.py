"""Reading the one quantity that an answer states, and noticing when it states several."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from ..units import Unit, conversion, read_unit
from .arithmetic import MATH_WORDS, Arithmetic, UnreadableError
from .notation import Token
from .written_units import Written, read_written, unit_of

ALTERNATIVES = {"or", "either", "maybe", "perhaps", "possibly", "alternatively", "otherwise"}

_BOUNDS = {"between", "than", "not", "within", "range", "±", "<"}
_LIMITS = {"least", "most"}
# After "or", each of these offers another value without writing a number.
_OTHER_VALUES = {
    *("more", "less", "greater", "higher", "lower", "larger", "smaller", "above", "below"),
    *("double", "negative", "zero", "one", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "twenty"),
}
# A number that follows one of these stands beside the answer. After any other word it describes it.
_BESIDE = {*ALTERNATIVES, "and", "to", "be", "about", "approximately", "roughly", "around", "vs"}
_LINKS = {"is", "equals", "are", "was", "be", ":"}
_STIPULATIONS = {"with", "using", "taking", "for", "when", "since", "because"}
_SEPARATORS = {",", ";", "or", "and"}
# Words that may follow a number that has no unit.
_REMARKS = {
    *(
        "to",
        "in",
        "at",
        "from",
        "of",
        "on",
        "for",
        "with",
        "as",
        "so",
        "is",
        "the",
        "which",
        "since",
    ),
    *("up", "down", "left", "right", "upward", "upwards", "downward", "downwards", "forward"),
    *(
        "forwards",
        "backward",
        "backwards",
        "leftward",
        "rightward",
        "inward",
        "outward",
        "radially",
    ),
    *("north", "south", "east", "west", "clockwise", "anticlockwise", "counterclockwise", "toward"),
    *("towards", "away", "above", "below", "behind", "along", "into", "out", "directed", "times"),
    *("real", "virtual", "inverted", "upright", "dimensionless", "unitless", "approximately"),
    *(
        "approx",
        "exactly",
        "rounded",
        "because",
        "when",
        "using",
        "no",
        "vertically",
        "horizontally",
    ),
    *_BESIDE,
}
_PERCENT: Written = (("percent", Fraction(1)),)
_OPEN, _CLOSE = ("(", "[", "{"), (")", "]", "}")


class HedgeError(Exception):
    pass


class Stated(NamedTuple):
    value: float
    unit: Written
    digits: int
    label: str = ""

    def factor(self, asked: Unit) -> float | None:
        if not self.unit:
            return 1.0
        unit = self.unit
        # Turns are counted, as in turns per metre, unless an angle or a rate is asked for.
        has_turns = any(name == "revolution" for name, _ in unit)
        if has_turns and not asked.angle and asked.dimension != read_unit("Hz").dimension:
            unit = tuple(part for part in unit if part[0] != "revolution")
        return conversion(unit_of(unit), asked)

    def restates(self, other: "Stated", asked: Unit) -> bool:
        """Whether the two are one value, perhaps rounded differently or in other units."""
        mine, theirs = self.factor(asked), other.factor(asked)
        if mine is None or theirs is None:
            return False
        is_share = not self.unit and other.unit == _PERCENT
        if is_share and math.isclose(self.value * 100, other.value, rel_tol=0.01):
            return True
        if self.unit != other.unit and math.isclose(
            self.value * mine, other.value * theirs, rel_tol=0.01
        ):
            return True
        return self._rounds(other.value * theirs / mine) or other._rounds(
            self.value * mine / theirs
        )

    def _rounds(self, exact: float) -> bool:
        return math.isclose(float(f"{exact:.{self.digits}g}"), self.value, rel_tol=1e-9)


def quantity_at(tokens: list[Token], at: int) -> tuple[Stated, int]:
    arithmetic = Arithmetic(tokens, at)
    value = arithmetic.value()
    unit, end = read_written(tokens, arithmetic.at)
    if arithmetic.is_angle:
        unit = (("radian", Fraction(1)),)
    first = next((token.text for token in tokens[at:end] if token.kind == "number"), "")
    digits = len(first.lower().partition("e")[0].replace(".", "").lstrip("0"))
    return Stated(value, unit, max(2, digits)), end


def read(tokens: list[Token], *, prose: bool) -> tuple[Stated, list[Token]]:
    """The first quantity stated, and the tokens after it. With `prose`, words may lead up."""
    for start, end in _clauses(tokens):
        term = _last_term(tokens, start, end)
        label = "".join(token.text for token in tokens[start:term])
        if not prose and (start or _is_wordy(tokens[start:term])):
            break
        while prose and term < end and _is_filler(tokens, term):
            term += 1
        value_at = next((at for at in range(term, end) if tokens[at].kind == "number"), term)
        if any(
            tokens[at].text in _BOUNDS or _is_limit(tokens, at) for at in range(start, value_at)
        ):
            raise HedgeError
        try:
            stated, after = quantity_at(tokens, term)
        except UnreadableError:
            if any(token.kind == "number" for token in tokens[term:end]):
                break
            continue
        rest = tokens[after:]
        if after < end and _continues_the_maths(rest, stated):
            break
        return stated._replace(label=label), rest
    raise UnreadableError


def check_alone(stated: Stated, rest: list[Token], asked: Unit) -> None:
    """Raise HedgeError if `rest` offers another value."""
    if _is_limit(rest, 1):
        raise HedgeError
    at, alternative = 0, False
    while at < len(rest):
        token = rest[at]
        if token.text in ("±", "<") and not any(t.kind == "word" for t in rest[:at]):
            raise HedgeError
        if alternative and _offers_in_words(rest, at):
            raise HedgeError
        alternative |= token.text.lower() in ALTERNATIVES
        leads_word = token.text == "-" and at + 1 < len(rest) and rest[at + 1].kind == "word"
        if leads_word or not (token.kind == "number" or token.text in ("-", "⅟", "√", "π")):
            at += 1
            continue
        try:
            other, end = quantity_at(rest, at)
        except UnreadableError:
            at += 1
            continue
        if not other.restates(stated, asked) and (
            alternative or _stands_beside(rest, at, other, asked)
        ):
            raise HedgeError
        at = end


def _offers_in_words(rest: list[Token], at: int) -> bool:
    """Whether a clause ends here with "or more" or the like. "Or more precisely" goes on."""
    ends = at + 1 == len(rest) or rest[at + 1].text in (*_CLOSE, ",", ".", ";")
    return ends and rest[at].text in _OTHER_VALUES and rest[at - 1].text.lower() in ALTERNATIVES


def _is_limit(tokens: list[Token], at: int) -> bool:
    """Whether this token ends "at least" or "at most"."""
    return (
        0 < at < len(tokens) and tokens[at].text in _LIMITS and tokens[at - 1].text.lower() == "at"
    )


def _stands_beside(rest: list[Token], at: int, other: Stated, asked: Unit) -> bool:
    before = [token for token in rest[:at] if token.text[0] != "_"]
    bracketed = sum((t.text in _OPEN) - (t.text in _CLOSE) for t in before) > 0
    if bracketed and other.factor(asked) is None:
        return False
    if len(before) > 1 and before[-1].text == "=" and before[-2].text not in (*_OPEN, ","):
        if bracketed:
            return False
        before = before[:-2]
    return not before or before[-1].kind != "word" or before[-1].text.lower() in _BESIDE


def _outer(tokens: list[Token], start: int, end: int) -> Iterator[int]:
    depth = 0
    for at in range(start, end):
        depth -= tokens[at].text in _CLOSE
        if depth <= 0:
            yield at
        depth += tokens[at].text in _OPEN


def _clauses(tokens: list[Token]) -> Iterator[tuple[int, int]]:
    start = 0
    for at in _outer(tokens, 0, len(tokens)):
        if tokens[at].text in _SEPARATORS:
            yield start, at
            start = at + 1
        elif "\t" in tokens[at].space and _begins_equation(tokens, at) and at > start:
            yield start, at
            start = at
    yield start, len(tokens)


def _begins_equation(tokens: list[Token], at: int) -> bool:
    """Whether a wide space at this token parts two equations, and not a number from its unit."""
    following = [token.text for token in tokens[at + 1 : at + 3] if token.text[0] != "_"]
    return (
        tokens[at].kind != "number" and following[:1] == ["="] and not read_written(tokens, at)[0]
    )


def _last_term(tokens: list[Token], start: int, end: int) -> int:
    """Where the last term of a chain of equalities starts."""
    term = start
    last_number = max((at for at in range(start, end) if tokens[at].kind == "number"), default=0)
    stipulated = False
    for at in _outer(tokens, start, end):
        text = tokens[at].text
        has_value = term < at and tokens[term].kind == "number"
        stipulated |= has_value and text in _STIPULATIONS
        if text == "=" and stipulated:
            break
        if text == "=" or (text in _LINKS and not has_value and at < last_number):
            term = at + 1
    return term


def _is_filler(tokens: list[Token], at: int) -> bool:
    token = tokens[at]
    if token.kind != "word":
        # A stop after an abbreviation, a list's bullet, a tick or another pictograph.
        return token.text in (".", ":") or (len(token.text) == 1 and ord(token.text) > 0x25FF)
    spaced = at + 1 < len(tokens) and bool(
        tokens[at + 1].space or tokens[at + 1].text in ".:" or tokens[at + 1].kind == "number"
    )
    return spaced and len(token.text) > 1 and token.text not in (*MATH_WORDS, "negative", "minus")


def _is_wordy(label: list[Token]) -> bool:
    words = [token for token in label if token.kind == "word"]
    return (
        any(token.space and len(token.text) > 2 for token in words[1:])
        or any(t.text in _LINKS for t in words)
        or (len(label) > 1 and label[0].kind == label[1].kind == "word")
    )


def _continues_the_maths(rest: list[Token], stated: Stated) -> bool:
    """Whether what follows the quantity makes it only part of an unevaluated expression."""
    token = rest[0]
    if token.kind == "word":
        known = stated.unit or token.text.lower() in _REMARKS
        return len(token.text) == 1 or token.text in MATH_WORDS or not known
    if token.text in ("(", "-"):
        return not token.space and token.text == "(" and rest[1:2] != [] and rest[1].kind != "word"
    is_symbol = token.text[0] in "\\_" or token.text.isalpha()
    return token.text in ("*", "/", "+", "^", "√", "⅟", "!", "{") or (
        is_symbol and token.text not in (r"\hat", r"\vec")
    )
