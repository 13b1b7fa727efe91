"""Arithmetic that records itself. Running a law or a stage on terms gives its equations."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NoReturn

from ..errors import PackError

if TYPE_CHECKING:
    from .kinds import Kind


class Term:
    """An operation on other terms: `add`, `sub`, `mul`, `div`, `pow`, `neg` or a math function."""

    def __init__(self, op: str, *args: Real) -> None:
        self.op = op
        self.args = tuple(as_term(arg) for arg in args)

    def __add__(self, other: Real) -> Term:
        return Term("add", self, other)

    def __radd__(self, other: float) -> Term:
        # sum() starts from 0.
        return self if other == 0 else Term("add", other, self)

    def __sub__(self, other: Real) -> Term:
        return Term("sub", self, other)

    def __rsub__(self, other: float) -> Term:
        return Term("sub", other, self)

    def __mul__(self, other: Real) -> Term:
        return Term("mul", self, other)

    def __rmul__(self, other: float) -> Term:
        return Term("mul", other, self)

    def __truediv__(self, other: Real) -> Term:
        return Term("div", self, other)

    def __rtruediv__(self, other: float) -> Term:
        return Term("div", other, self)

    def __pow__(self, exponent: Real) -> Term:
        return Term("pow", self, exponent)

    def __rpow__(self, base: float) -> Term:
        return Term("pow", base, self)

    def __neg__(self) -> Term:
        return Term("neg", self)

    def __abs__(self) -> Term:
        return Term("abs", self)

    def __lt__(self, other: Real) -> Inequality:
        return Inequality(self, as_term(other))

    def __gt__(self, other: Real) -> Inequality:
        return Inequality(as_term(other), self)

    __le__ = __lt__
    __ge__ = __gt__

    def __format__(self, spec: str) -> str:
        raise PackError("only a cause or an effect can stand in a telling, not an expression")

    def with_args(self, *args: Term) -> Term:
        return Term(self.op, *args)

    def leaves(self) -> Iterator[Symbol]:
        """Every occurrence of a symbol, left to right."""
        for arg in self.args:
            yield from arg.leaves()

    def replace(self, values: Mapping[Symbol, Term]) -> Term:
        return self.with_args(*(arg.replace(values) for arg in self.args)) if self.args else self


class Number(Term):
    def __init__(self, value: float, op: Literal["number", "pi", "degrees"] = "number") -> None:
        super().__init__(op)
        self.value = value


class Symbol(Term):
    """A variable with a kind: a law's parameter, or a quantity of a scene."""

    def __init__(self, name: str, kind: Kind) -> None:
        super().__init__("symbol")
        self.name = name
        self.kind = kind

    def leaves(self) -> Iterator[Symbol]:
        yield self

    def replace(self, values: Mapping[Symbol, Term]) -> Term:
        return values.get(self, self)


class Quantity(Symbol):
    """A quantity of a scene. In a telling, `{q}` prints its value and `{q:?}` tests for its use."""

    def __init__(self, name: str, kind: Kind, index: int) -> None:
        super().__init__(name, kind)
        self.index = index

    def __format__(self, spec: str) -> str:
        return f"{{?{self.index}}}" if spec == "?" else f"{{#{self.index}}}"


Real = Term | float


@dataclass(frozen=True)
class Inequality:
    smaller: Term
    larger: Term

    def __bool__(self) -> NoReturn:
        raise PackError(
            "a comparison of quantities has no value yet: pass it to scene.requires, "
            "scene.prefers or scene.regime, one comparison at a time"
        )

    def leaves(self) -> list[Symbol]:
        return [*self.smaller.leaves(), *self.larger.leaves()]


def as_term(value: Real) -> Term:
    if isinstance(value, Term):
        return value
    if not isinstance(value, int | float):
        raise PackError(f"{value!r} is neither a number nor a quantity")
    return Number(value)


def _function(name: str) -> Callable[[Real], Term]:
    return lambda value: Term(name, value)


FUNCTIONS = ("sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "exp", "log")
sqrt, sin, cos, tan, asin, acos, atan, exp, log = map(_function, FUNCTIONS)
pi = Number(math.pi, "pi")


def hypot(first: Real, second: Real) -> Term:
    """The length of the vector with these perpendicular components."""
    return sqrt(as_term(first) ** 2 + as_term(second) ** 2)


def degrees(angle: float) -> Term:
    """A fixed angle, which a solution shows in degrees."""
    return Number(angle, "degrees")
