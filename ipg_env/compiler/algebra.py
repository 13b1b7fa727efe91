"""Tidying terms and solving an equation for one symbol."""

from fractions import Fraction
from functools import cache, reduce

from ..physics import terms
from ..physics.kinds import Kind
from ..physics.terms import Number, Symbol, Term, as_term
from .python import python

_INVERSE = {"sin": "asin", "cos": "acos", "tan": "atan", "exp": "log"}
_INVERSE |= {inverse: function for function, inverse in _INVERSE.items()}
_EXACT: dict[tuple[str, float | None], int] = {(op, 0): 0 for op in ("sin", "tan", "sqrt")}
_EXACT |= {("cos", 0): 1, ("exp", 0): 1, ("sin", 90): 1, ("cos", 90): 0, ("cos", 180): -1}


def is_number(term: Term, value: float) -> bool:
    return isinstance(term, Number) and term.op == "number" and term.value == value


def tidy(term: Term) -> Term:
    """The same value with zeros and ones dropped and fractions flattened, in the author's order."""
    if not term.args:
        return term
    term = term.with_args(*map(tidy, term.args))
    first = term.args[0]
    if term.op in ("add", "sub"):
        return _sum(_addends(term, 1))
    if term.op in ("mul", "div", "neg"):
        return _product(*_factors(term))
    if term.op == "pow":
        if is_number(first, 0) or is_number(first, 1) or is_number(term.args[1], 1):
            return first
        if is_number(term.args[1], 2) and first.op in ("sqrt", "neg"):
            return first.args[0] if first.op == "sqrt" else first.args[0] ** 2
    if isinstance(first, Number) and first.op != "pi":
        exact = _EXACT.get(
            (term.op, first.value if first.op == "degrees" or not first.value else None)
        )
        if exact is not None:
            return Number(exact)
    if term.op == "sqrt" and first.op == "pow" and is_number(first.args[1], 2):
        base = first.args[0]
        if isinstance(base, Symbol) and not base.kind.signed:
            return base
    return term


def _addends(term: Term, sign: int) -> list[tuple[int, Term]]:
    if term.op in ("add", "sub"):
        left, right = term.args
        return _addends(left, sign) + _addends(right, sign if term.op == "add" else -sign)
    if term.op == "neg":
        return _addends(term.args[0], -sign)
    if term.op == "number" and isinstance(term, Number) and term.value < 0:
        return [(-sign, Number(-term.value))]
    return [] if is_number(term, 0) else [(sign, term)]


def _sum(addends: list[tuple[int, Term]]) -> Term:
    if not addends:
        return Number(0)
    lead = next((each for each in addends if each[0] > 0), addends[0])
    addends.remove(lead)
    total = lead[1] if lead[0] > 0 else -lead[1]
    for sign, term in addends:
        total = total + term if sign > 0 else total - term
    return total


def _factors(term: Term) -> tuple[Fraction, list[Term], list[Term]]:
    if term.op == "number" and isinstance(term, Number):
        simple = Fraction(term.value).limit_denominator(12)
        if abs(simple - term.value) <= 1e-12 * abs(term.value):
            return simple, [], []
    if term.op == "neg":
        number, top, bottom = _factors(term.args[0])
        return -number, top, bottom
    if term.op in ("mul", "div"):
        (number, top, bottom), (other, up, down) = map(_factors, term.args)
        if term.op == "mul":
            return number * other, top + up, bottom + down
        if other:
            return number / other, top + down, bottom + up
    return Fraction(1), [term], []


def _product(number: Fraction, top: list[Term], bottom: list[Term]) -> Term:
    if not number:
        return Number(0)
    for factor in [factor for factor in top if factor in bottom]:
        if factor in bottom:
            top.remove(factor)
            bottom.remove(factor)
    if number < 0:
        # -(a - b) reads better as b - a.
        for side in (top, bottom):
            for position, factor in enumerate(side):
                if factor.op == "sub":
                    side[position] = _sum(_addends(factor, -1))
                    return _product(-number, top, bottom)
        return -_product(-number, top, bottom)

    def chain(lead: Term | int, factors: list[Term]) -> Term:
        factors = sorted(factors, key=_place_in_product)
        return reduce(Term.__mul__, factors if lead == 1 and factors else [as_term(lead), *factors])

    if number.denominator == 1 and not bottom:
        return chain(number.numerator, top)
    if not bottom and not (number.numerator == 1 and len(top) == 1):
        return chain(Number(number.numerator) / number.denominator, top)
    return chain(number.numerator, top) / chain(number.denominator, bottom)


def _place_in_product(factor: Term) -> int:
    """Numbers come first, and a sine last, where nothing can be mistaken for part of its angle."""
    base = factor.args[0] if factor.op == "pow" else factor
    return 0 if isinstance(factor, Number) else 2 if base.op in _INVERSE else 1


def solve(left: Term, right: Term, unknown: Symbol) -> list[Term]:
    """Every closed form for `unknown` in `left = right`; none if there is no simple one.

    An inverse sine or cosine gives its principal value only.
    """
    if unknown not in left.leaves():
        left, right = right, left
    if left is unknown and unknown not in right.leaves():
        return [tidy(right)]
    holders = [n for n, arg in enumerate(left.args) if unknown in arg.leaves()]
    if not holders and left is not unknown:
        return []
    if len(holders) != 1 or unknown in right.leaves():
        return _solve_polynomial(left - right, unknown)
    inner = left.args[holders[0]]
    values = _undo(left, holders[0], right)
    if inner is unknown and not unknown.kind.signed:
        values = values[:1]
    return [form for value in values for form in solve(inner, value, unknown)]


def _undo(term: Term, position: int, value: Term) -> list[Term]:
    """What the argument at `position` can be, if `term` equals `value`."""
    other = term.args[-1 - position]
    match term.op, position:
        case "add", _:
            return [value - other]
        case "sub", 0:
            return [value + other]
        case "sub", 1:
            return [other - value]
        case "mul", _:
            return [value / other]
        case "div", 0:
            return [value * other]
        case "div", 1:
            return [other / value]
        case "neg", _:
            return [-value]
        case "abs", _:
            return [value, -value]
        case "sqrt", _:
            return [value**2]
        case "pow", 0 if is_number(other, 2):
            return [terms.sqrt(value), -terms.sqrt(value)]
        case "pow", 0:
            return [value ** (1 / other)]
        case "pow", 1:
            return [terms.log(value) / terms.log(other)]
    return [Term(_INVERSE[term.op], value)] if term.op in _INVERSE else []


def _solve_polynomial(difference: Term, unknown: Symbol) -> list[Term]:
    symbols = [unknown, *(s for s in dict.fromkeys(difference.leaves()) if s is not unknown)]
    names = {symbol: f"x{n}" for n, symbol in enumerate(symbols)}
    scope: dict[str, object] = {name: getattr(terms, name) for name in (*terms.FUNCTIONS, "pi")}
    scope |= {"Abs": abs, "y": (part := Symbol("y", Kind("", "", low=-1)))}
    scope |= {name: symbol for symbol, name in names.items()}

    def read(text: str) -> Term:
        return as_term(eval(text, {"__builtins__": {}}, scope))  # sympy's own printing

    whole, roots = _roots(python(difference, names.__getitem__))
    return [
        form
        for root in roots
        for form in solve(read(whole).replace({part: unknown}), read(root), unknown)
    ]


@cache
def _roots(difference: str) -> tuple[str, tuple[str, ...]]:
    """Solve for x0, or for the one function of it, such as its square, in which all is linear."""
    import sympy

    expression = sympy.sympify(difference, locals={"pow": sympy.Pow}, rational=True)
    x, y = sympy.symbols("x0 y")
    wholes = [x**2, x, *sorted((f for f in expression.atoms(sympy.Function) if f.has(x)), key=str)]
    for whole in wholes:
        numerator = sympy.numer(sympy.together(expression.subs(whole, y)))
        if numerator.has(x) or not numerator.is_polynomial(y):
            continue
        coefficients = [sympy.factor(c) for c in sympy.Poly(numerator, y).all_coeffs()]
        if len(coefficients) == 2:
            roots = [sympy.factor(-coefficients[1] / coefficients[0])]
        elif len(coefficients) == 3:
            a, b, c = coefficients
            if a.could_extract_minus_sign():
                a, b, c = -a, -b, -c
            spread = sympy.sqrt(sympy.factor_terms(sympy.expand(b**2 - 4 * a * c)))
            roots = [sympy.factor_terms((-b + sign * spread) / (2 * a)) for sign in (1, -1)]
        else:
            continue
        if not any(root.has(sympy.I) for root in roots):
            return str(whole.subs(x, y)), tuple(map(str, roots))
    return "y", ()
