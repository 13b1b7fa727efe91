"""Steps as code: a script calls its laws, and the composer has them inlined."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ..physics.laws import Call
from ..physics.terms import Inequality, Symbol, Term
from .functions import Applied
from .python import python
from .steps import Direct, Search, Step, right_side


@dataclass(frozen=True)
class Style:
    name: Callable[[Symbol], str]
    guess: Callable[[Search], str]
    # The variable that multiplies an inlined law. Without it, the law's function is called.
    factor: Callable[[Call], str] | None = None

    def show(self, term: Term) -> str:
        return python(term, self.name, "" if self.factor else "math.", self._call)

    def compare(self, test: Inequality) -> str:
        return f"{self.show(test.smaller)} < {self.show(test.larger)}"

    def _call(self, call: Call) -> str:
        if self.factor:
            return f"({self.factor(call)}({self.show(call.written_out())}))"
        assert isinstance(call, Applied)
        shown = iter([self.show(argument) for argument in call.args])
        arguments = [
            next(shown) if length is None else f"[{', '.join(next(shown) for _ in range(length))}]"
            for length in call.shape
        ]
        return f"{call.function.name}({', '.join(arguments)})"


def lines(step: Step, style: Style) -> list[str]:
    name = style.name(step.unknown)
    if isinstance(step, Direct):
        return [f"{name} = {style.show(step.value)}"]
    return [
        f"def mismatch({name}):",
        *indent([*inner_lines(step, style), f"return {style.show(mismatch(step))}"]),
        f"{name} = find_root(mismatch, {style.guess(step)})",
    ]


def inner_lines(step: Search, style: Style) -> list[str]:
    return [line for inner in step.inner for line in with_back_substitution(inner, style)]


def with_back_substitution(step: Step, style: Style) -> list[str]:
    """Lines that leave every unknown of the step set, and not only the one that is searched for."""
    return [*lines(step, style), *(inner_lines(step, style) if isinstance(step, Search) else ())]


def mismatch(step: Step) -> Term:
    return right_side(step.relation) - step.relation.left


def indent(source: Sequence[str]) -> list[str]:
    return [f"    {line}" for line in source]


def definition(parameters: Sequence[str], body: Sequence[str]) -> str:
    """Source that `cards.code.load` takes."""
    return "\n".join([f"def f({', '.join(parameters)}):", *indent(body)])


def calls_in(step: Step) -> Iterator[Applied]:
    def walk(term: Term) -> Iterator[Applied]:
        if isinstance(term, Applied):
            yield term
        for argument in term.args:
            yield from walk(argument)

    if isinstance(step, Direct):
        yield from walk(step.value)
    else:
        for inner in step.inner:
            yield from calls_in(inner)
        yield from walk(mismatch(step))
