"""A step as a paragraph of the worked solution.

Each is a format string. For a step with n slots it takes their n symbols, then their n values,
then the phrase that names the result.
"""

import math
import re
from collections.abc import Callable, Sequence

from ..cards.code import UNSERVED, load
from ..physics.laws import Call
from ..physics.scene import Case, Relation
from ..physics.terms import Quantity, Symbol, Term
from .algebra import solve, tidy
from .code import definition
from .latex import as_stated, latex
from .prose import plain
from .python import python
from .roots import World, reading, slot_name
from .steps import Search, Step, quantities_in

_FIELD = re.compile("\x04(\\d+)\x05")


class Explainer:
    def __init__(self, slots: Sequence[int], world: World) -> None:
        self._slots = slots
        self._world = world
        self._phrase = _field(2 * len(slots))
        self._extra = _field(2 * len(slots) + 1)

    def step(self, step: Step, *, repeated: bool, linear: bool) -> str:
        if isinstance(step, Search) and step.inner:
            return _template(self._together(step, linear=linear))
        reason = "Substitute back." if repeated else plain(step.relation.why)
        return _template(f"**{self._phrase}.** {reason}\n{self._rearranged(step)}")

    def case(self, case: Case) -> str:
        sides = [tidy(case.test.smaller), tidy(case.test.larger)]
        symbolic = " < ".join(self._symbols(side) for side in sides)
        numeric = " < ".join(self._numbers(side) for side in sides)
        verdict = plain(case.verdict)
        return _template(f"**Which case holds?** Here ${symbolic}$, since ${numeric}$. {verdict}")

    def _rearranged(self, step: Step) -> str:
        unknown = step.unknown
        left, right = _sides(step.relation)
        symbol, result = self._symbols(unknown), self._numbers(unknown)
        stated = self._equation(step.relation, self._symbols)
        form = next((f for f in solve(left, right, unknown) if self._gives(f, unknown)), None)
        if form is None:
            numeric = self._equation(step.relation, lambda term: self._numbers(term, [unknown]))
            return (
                f"$${stated}$$\nWith the numbers, ${numeric}$, which gives ${symbol} = {result}$."
            )
        chain = [symbol, self._symbols(form), *([self._numbers(form)] if form.args else []), result]
        working = " = ".join(chain)
        if unknown in (left, right):
            return f"$${working}$$"
        return rf"$${stated} \quad\Rightarrow\quad {working}$$"

    def _together(self, step: Search, *, linear: bool) -> str:
        rows = []
        for relation in step.relations:
            stated = self._equation(relation, self._symbols)
            numeric = self._equation(relation, lambda term: self._numbers(term, step.solved))
            both = stated if numeric == stated else rf"{stated} \quad\Rightarrow\quad {numeric}"
            rows.append(f"- {plain(relation.why)}\n  $${both}$$")
        symbol = self._symbols(step.unknown)
        others = [f"${self._symbols(q)}$" for q in step.solved[1:]]
        listed = " and ".join(filter(None, [", ".join(others[:-1]), others[-1]]))
        ending = f"${symbol} = {self._numbers(step.unknown)}$."
        return "\n".join(
            [
                f"**{self._phrase}.** These equations have to hold together.",
                *rows,
                f"In SI units, and in terms of ${symbol}$: {self._extra}, so {ending}"
                if linear
                else f"Eliminating {listed} leaves one equation, whose physical root is {ending}",
            ]
        )

    def _equation(self, relation: Relation, show: Callable[[Term], str]) -> str:
        return " = ".join(map(show, as_stated(*_sides(relation))))

    def _gives(self, form: Term, unknown: Quantity) -> bool:
        body = [*reading(quantities_in(form)), f"return {python(form, slot_name)}"]
        try:
            value = load(definition(["v"], body))(self._world)
            return math.isclose(value, self._world[unknown.index], rel_tol=1e-6)
        except UNSERVED:
            return False

    def _position(self, symbol: Symbol) -> int:
        assert isinstance(symbol, Quantity)
        return self._slots.index(symbol.index)

    def _symbols(self, term: Term) -> str:
        return latex(term, lambda symbol: _field(self._position(symbol)))

    def _numbers(self, term: Term, unknowns: Sequence[Symbol] = ()) -> str:
        def name(symbol: Symbol) -> str:
            return _field(self._position(symbol) + len(self._slots) * (symbol not in unknowns))

        return latex(term, name, lambda symbol: symbol not in unknowns)


def _sides(relation: Relation) -> tuple[Term, Term]:
    right = relation.right
    return tidy(relation.left), tidy(right.written_out() if isinstance(right, Call) else right)


def _field(position: int) -> str:
    return f"\x04{position}\x05"


def _template(text: str) -> str:
    return _FIELD.sub(r"{\1}", text.replace("{", "{{").replace("}", "}}"))
