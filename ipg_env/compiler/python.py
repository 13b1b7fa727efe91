"""Terms as Python source."""

import math
from collections.abc import Callable

from ..physics.laws import Call
from ..physics.terms import Number, Symbol, Term

_OPERATORS = {"add": ("+", 1), "sub": ("-", 1), "mul": ("*", 2), "div": ("/", 2)}
_NEGATION, _POWER, _ATOM = 3, 4, 5


def python(
    term: Term,
    name: Callable[[Symbol], str],
    module: str = "",
    call: Callable[[Call], str] | None = None,
) -> str:
    """Source that does the term's operations in the term's order. `call` prints a law."""

    def wrapped(inner: Term, least: int) -> str:
        text, binding = show(inner)
        return text if binding >= least else f"({text})"

    def show(term: Term) -> tuple[str, int]:
        if isinstance(term, Symbol):
            return name(term), _ATOM
        if isinstance(term, Call):
            return (call(term), _ATOM) if call else show(term.written_out())
        if isinstance(term, Number):
            if term.op == "pi":
                return f"{module}pi", _ATOM
            if term.op == "degrees":
                angle = term.value
                return f"{module}radians({angle:g})" if module else repr(math.radians(angle)), _ATOM
            return repr(term.value + 0), _ATOM if term.value >= 0 else _NEGATION
        first = term.args[0]
        if term.op in _OPERATORS:
            sign, binding = _OPERATORS[term.op]
            return f"{wrapped(first, binding)} {sign} {wrapped(term.args[1], binding + 1)}", binding
        if term.op == "neg":
            return f"-{wrapped(first, _NEGATION)}", _NEGATION
        if term.op == "pow":
            exponent = term.args[1]
            if isinstance(exponent, Number) and exponent.value % 1 == 0:
                return f"{wrapped(first, _ATOM)}**{int(exponent.value)}", _POWER
            return f"{module}pow({show(first)[0]}, {show(exponent)[0]})", _ATOM
        return f"{'' if term.op == 'abs' else module}{term.op}({show(first)[0]})", _ATOM

    return show(term)[0]
