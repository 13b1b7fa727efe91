"""Evaluating an exact form, such as 2π√(0.5/200), from tokens. Floats bound the work."""

import math
from collections.abc import Callable

from .notation import END, Token

DEEPEST = 24

_CLOSERS = {"(": ")", "{": "}", "[": "]"}
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    **{name: getattr(math, name) for name in ("sqrt", "sin", "cos", "tan", "exp")},
    **{f"arc{name}": getattr(math, f"a{name}") for name in ("sin", "cos", "tan")},
    "ln": math.log,
}
MATH_WORDS = {*_FUNCTIONS, "pi", "log"}
SCALES = {"hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9}


class UnreadableError(ValueError):
    pass


class Arithmetic:
    """Reads the longest expression at `at`, and leaves `at` just after it."""

    def __init__(self, tokens: list[Token], at: int) -> None:
        self.tokens = tokens
        self.at = at
        self.is_angle = False  # an inverse function gives radians, whatever unit was asked for
        self._depth = 0
        self._in_function = False

    def value(self) -> float:
        try:
            value = self._sum()
        except (ArithmeticError, ValueError):
            raise UnreadableError from None
        if not math.isfinite(value):
            raise UnreadableError
        return value

    def _peek(self, ahead: int = 0) -> Token:
        return self.tokens[self.at + ahead] if self.at + ahead < len(self.tokens) else END

    def _take(self, *texts: str) -> str:
        text = self._peek().text
        if text not in texts:
            return ""
        self.at += 1
        return text

    def _starts_value(self, ahead: int) -> bool:
        token = self._peek(ahead)
        while token.text in ("(", "{", "-", "+") and ahead < DEEPEST:
            token = self._peek(ahead := ahead + 1)
        if token.text == "⅟":
            # The fraction may be a unit: m over s.
            return self._starts_value(ahead + 1) and self._peek(ahead + 5).kind != "word"
        is_e = token.text == "e" and self._peek(ahead + 1).text == "^"
        return (
            token.kind == "number" or token.text in ("π", "√") or token.text in MATH_WORDS or is_e
        )

    def _sum(self) -> float:
        start = self.at
        total = self._product()
        while self._peek().text in ("+", "-") and self._starts_value(1):
            # Two plain numbers round a dash are a range, and no difference.
            if (
                not self._depth
                and self.at == start + 1
                and self._peek().text == "-"
                and self._peek(1).kind == "number"
                and self._peek(2).text != "√"
            ):
                break
            total += self._product() if self._take("+", "-") == "+" else -self._product()
        return total

    def _product(self) -> float:
        total = self._signed()
        while True:
            token = self._peek()
            if token.text in ("*", "/", ":") and self._starts_value(1):
                total = (
                    total * self._signed()
                    if self._take("*", "/", ":") == "*"
                    else total / self._signed()
                )
            elif token.text in SCALES:
                total *= SCALES[self._take(token.text)]
            elif token.kind != "number" and token.text not in ("+", "-") and self._starts_value(0):
                if token.text == "(" and token.space and not self._depth:
                    return total
                whole = self.tokens[self.at - 1].text.isdigit() and token.text == "⅟"
                start, factor = self.at, self._power()
                digits = all(
                    t.text.isdigit() or t.text in "⅟{}" for t in self.tokens[start : self.at]
                )
                mixed = whole and digits and factor < 1
                total = total + math.copysign(factor, total) if mixed else total * factor
            else:
                return total

    def _signed(self) -> float:
        sign = self._take("-", "+", "–", "negative", "minus")
        return -self._power() if sign not in ("", "+") else self._power()

    def _power(self) -> float:
        self._depth += 1
        if self._depth > DEEPEST:
            raise UnreadableError
        base = self._atom()
        if self._take("^"):
            base = math.pow(base, self._signed())
        if self._in_function and self._take("°"):
            base = math.radians(base)
        self._depth -= 1
        return base

    def _atom(self) -> float:
        token = self._peek()
        self.at += 1
        if token.kind == "number":
            return float(token.text)
        if token.text in ("π", "pi"):
            return math.pi
        if token.text == "e" and self._peek().text == "^":
            return math.e
        if token.text in _CLOSERS:
            value = self._sum()
            if not self._take(_CLOSERS[token.text]):
                raise UnreadableError
            return value
        if token.text == "⅟":
            return self._argument() / self._argument()
        if token.text == "√":
            degree = self._atom() if self._peek().text == "[" else 2
            return math.pow(
                self._power() if self._peek().kind == "number" else self._argument(), 1 / degree
            )
        if token.text in _FUNCTIONS:
            return self._function(token.text)
        raise UnreadableError

    def _function(self, name: str) -> float:
        power = self._atom_or_negative() if self._take("^") else 1.0
        if power == -1 and f"arc{name}" in _FUNCTIONS:
            name, power = f"arc{name}", 1.0
        outer, self._in_function = self._in_function, True
        argument = self._argument() if self._peek().text in _CLOSERS else self._power()
        self._in_function = outer
        self.is_angle = name.startswith("arc")
        return math.pow(_FUNCTIONS[name](argument), power)

    def _atom_or_negative(self) -> float:
        return -self._argument() if self._take("-") else self._argument()

    def _argument(self) -> float:
        """A group, or one digit as in \\frac12."""
        token = self._peek()
        if token.kind == "number" and len(token.text) > 1 and token.text.isdigit():
            self.tokens[self.at] = token._replace(text=token.text[1:])
            return float(token.text[0])
        self._depth += 1
        if self._depth > DEEPEST:
            raise UnreadableError
        value = self._atom()
        self._depth -= 1
        return value
