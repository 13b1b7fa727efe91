"""Checking that equations are dimensionally consistent."""

from collections.abc import Callable
from fractions import Fraction

from ..cards.code import load
from ..errors import PackError
from ..physics.laws import Call, Law
from ..physics.terms import Number, Symbol, Term
from ..units import DIMENSIONLESS, Dimension, dimension_name, multiply, read_unit
from .algebra import is_number
from .python import python


def dimension_of(term: Term) -> Dimension | None:
    """The term's dimension, or None for zero, which fits any."""
    if isinstance(term, Symbol):
        return read_unit(term.kind.unit).dimension
    if isinstance(term, Number):
        return None if is_number(term, 0) else DIMENSIONLESS
    if isinstance(term, Call):
        for parameter, argument in zip(term.parameters, term.args, strict=True):
            require_alike(parameter, argument, f"{term.law.id}'s {parameter.name}")
        return read_unit(term.result.unit).dimension
    first, last = term.args[0], term.args[-1]
    if term.op in ("add", "sub"):
        return require_alike(first, last, "a sum")
    left, right = dimension_of(first), dimension_of(last)
    if left is None or term.op in ("neg", "abs"):
        return left
    if term.op in ("mul", "div"):
        return None if right is None else multiply(left, right, 1 if term.op == "mul" else -1)
    if term.op == "sqrt":
        return multiply(DIMENSIONLESS, left, Fraction(1, 2))
    if term.op == "pow" and any(left) and _is_fraction(last):
        power = Fraction(load(f"f = lambda: 1.0 * {_text(last)}")()).limit_denominator(12)
        return multiply(DIMENSIONLESS, left, power)
    if any(left) or any(right or ()):
        raise PackError(f"{_text(term)} needs pure numbers inside it")
    return DIMENSIONLESS


def _is_fraction(term: Term) -> bool:
    return term.op == "number" or (term.op in ("div", "neg") and all(map(_is_fraction, term.args)))


def require_alike(left: Term, right: Term, where: str) -> Dimension | None:
    first, second = dimension_of(left), dimension_of(right)
    if first is not None and second is not None and first != second:
        raise PackError(
            f"units disagree in {where}: {_text(left)} is in {_unit(first)}, "
            f"but {_text(right)} is in {_unit(second)}"
        )
    return second if first is None else first


def check_law(law: Law[...]) -> None:
    require_alike(Symbol("its result", law.result), law.expand(law.usual_shape)[1], f"law {law.id}")


def check_lawless(term: Term) -> None:
    """Refuse physics that is written as plain arithmetic, where the count would miss it.

    Sums, geometry and ratios of like quantities pass; mass times gravity does not.
    """
    if term.op in ("mul", "div") and not _is_geometry(term):
        raise PackError(
            f"{_text(term)} multiplies unlike quantities outside a law: write it as a law, "
            "so that it is counted"
        )
    for argument in term.args:
        check_lawless(argument)


def _is_geometry(term: Term) -> bool:
    left, right = (dimension_of(argument) or DIMENSIONLESS for argument in term.args)
    is_length: Callable[[Dimension], bool] = lambda d: not any((d[0], *d[2:]))  # noqa: E731
    if not any(right) or (term.op == "mul" and not any(left)):
        return True
    return (term.op == "div" and left == right) or (is_length(left) and is_length(right))


def _text(term: Term) -> str:
    return python(term, lambda symbol: symbol.name, call=lambda call: f"{call.law.id}(...)")


def _unit(dimension: Dimension) -> str:
    return dimension_name(dimension) or "no unit"
