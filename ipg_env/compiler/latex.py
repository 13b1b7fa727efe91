"""Terms as LaTeX, in symbols or with the numbers put in."""

from collections.abc import Callable

from ..cards.numbers import latex_number
from ..physics.terms import Number, Symbol, Term
from .algebra import is_number, tidy

_SUM, _PRODUCT, _FUNCTION, _ATOM = range(4)
_NAMES = {"asin": "arcsin", "acos": "arccos", "atan": "arctan", "log": "ln"}


def latex(
    term: Term,
    name: Callable[[Symbol], str],
    numeric: Callable[[Symbol], bool] = lambda _: False,
) -> str:
    """A `numeric` symbol's name is a number with a unit, and gets brackets where it needs them."""

    def bracket(text: str) -> str:
        return rf"\left({text}\right)" if r"\frac" in text else f"({text})"

    def operand(inner: Term, least: int) -> str:
        text, binding = show(inner)
        return text if binding >= least else bracket(text)

    def show(term: Term) -> tuple[str, int]:
        if isinstance(term, Symbol):
            if not numeric(term):
                return name(term), _ATOM
            return name(term), _SUM if term.kind.signed else _PRODUCT
        if isinstance(term, Number):
            if term.op != "number":
                return r"\pi" if term.op == "pi" else rf"{term.value:g}^\circ", _ATOM
            return latex_number(term.value, 6), _ATOM if term.value >= 0 else _SUM
        first, last = term.args[0], term.args[-1]
        match term.op:
            case "add" | "sub":
                sign = "+" if term.op == "add" else "-"
                return f"{show(first)[0]} {sign} {operand(last, _PRODUCT)}", _SUM
            case "neg":
                return f"-{operand(first, _PRODUCT)}", _SUM
            case "mul":
                left = show(first)[0] if first.op == "mul" else factor(first)
                right = factor(last)
                joint = r" \cdot " if right[0].isdigit() else "" if right[0] == "(" else " "
                return left + joint + right, _PRODUCT
            case "div":
                return rf"\frac{{{show(first)[0]}}}{{{show(last)[0]}}}", _FUNCTION
            case "pow":
                return power(first, last), _FUNCTION
            case "sqrt":
                return rf"\sqrt{{{show(first)[0]}}}", _FUNCTION
            case "abs":
                return rf"\left|{show(first)[0]}\right|", _ATOM
            case "exp":
                return rf"\exp{bracket(show(first)[0])}", _FUNCTION
        return rf"\{_NAMES.get(term.op, term.op)}{argument(first)}", _FUNCTION

    def factor(term: Term) -> str:
        return operand(term, _FUNCTION)

    def argument(term: Term) -> str:
        bare = isinstance(term, Symbol) and not numeric(term)
        return f" {show(term)[0]}" if bare else bracket(show(term)[0])

    def power(base: Term, exponent: Term) -> str:
        if exponent.op == "div" and not any(exponent.leaves()):
            raised = "/".join(show(part)[0] for part in exponent.args)
        else:
            raised = show(exponent)[0]
        if base.op in ("sin", "cos", "tan"):
            return rf"\{base.op}^{{{raised}}}{argument(base.args[0])}"
        return f"{operand(base, _ATOM)}^{{{raised}}}"

    return show(term)[0]


def as_stated(left: Term, right: Term) -> tuple[Term, Term]:
    """An equation as books box it: `v² = …`, `1/f = …` and `sin θ = …`, without the inverse."""
    left, right = tidy(left), tidy(right)
    inner = right.args[-1] if right.args else right
    if right.op == "sqrt" and inner.op in ("add", "sub"):
        return tidy(left**2), inner
    if right.op == "div" and is_number(right.args[0], 1) and inner.op in ("add", "sub"):
        return tidy(1 / left), inner
    if right.op in ("asin", "acos", "atan"):
        return Term(right.op[1:], left), inner
    return left, right
