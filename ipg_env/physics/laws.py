"""Laws: relations that a textbook would name, written once as typed functions."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Generic, ParamSpec, get_args, get_origin, get_type_hints

from ..errors import PackError
from .kinds import Kind, kind_of
from .terms import Real, Symbol, Term, as_term

P = ParamSpec("P")

# For each parameter, the length of the sequence that it takes, or None for one value.
Shape = tuple[int | None, ...]


class Law(Generic[P]):
    def __init__(self, function: Callable[P, Real]) -> None:
        self.function: Callable[..., Real] = function
        self.id = function.__name__
        self.module = function.__module__
        self.statement = " ".join((inspect.getdoc(function) or "").split("\n\n")[0].split())
        if not self.statement:
            raise PackError(f"law {self.id} needs a docstring that states it in words")
        self._expansions: dict[Shape, tuple[list[Symbol], Term]] = {}

    @cached_property
    def _hints(self) -> dict[str, object]:
        hints = get_type_hints(self.function, include_extras=True)
        names = [*inspect.signature(self.function).parameters, "return"]
        if missing := [name for name in names if name not in hints]:
            raise PackError(f"law {self.id} needs a kind of quantity for {', '.join(missing)}")
        return {name: hints[name] for name in names}

    @cached_property
    def result(self) -> Kind:
        return kind_of(self._hints["return"])

    @cached_property
    def parameters(self) -> dict[str, tuple[Kind, bool]]:
        """Each parameter's kind, and whether it is a sequence of them."""
        return {
            name: (kind_of(get_args(hint)[0]), True)
            if get_origin(hint) is Sequence
            else (kind_of(hint), False)
            for name, hint in self._hints.items()
            if name != "return"
        }

    @property
    def usual_shape(self) -> Shape:
        return tuple(2 if many else None for _, many in self.parameters.values())

    def expand(self, shape: Shape) -> tuple[list[Symbol], Term]:
        """The law's value as a term, and the symbols in it, with sequences written out."""
        if shape not in self._expansions:
            symbols: list[Symbol] = []
            arguments: list[object] = []
            for (name, (kind, _)), length in zip(self.parameters.items(), shape, strict=True):
                names = [name] if length is None else [f"{name}_{n + 1}" for n in range(length)]
                group = [Symbol(each, kind) for each in names]
                symbols += group
                arguments.append(group[0] if length is None else group)
            self._expansions[shape] = symbols, as_term(self.function(*arguments))
        return self._expansions[shape]

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Call:
        values = inspect.signature(self.function).bind(*args, **kwargs).arguments.values()
        shape = tuple(len(value) if isinstance(value, Sequence) else None for value in values)
        flat = [x for value in values for x in (value if isinstance(value, Sequence) else [value])]
        return Call(self, shape, *flat)


class Call(Term):
    """A law applied to terms, with any sequences among them flattened."""

    def __init__(self, law: Law[...], shape: Shape, *args: Real) -> None:
        super().__init__("law", *args)
        self.law = law
        self.shape = shape

    @property
    def parameters(self) -> Sequence[Symbol]:
        return self.law.expand(self.shape)[0]

    @property
    def result(self) -> Kind:
        return self.law.result

    def with_args(self, *args: Term) -> Term:
        return Call(self.law, self.shape, *args)

    def written_out(self) -> Term:
        symbols, body = self.law.expand(self.shape)
        values: Mapping[Symbol, Term] = dict(zip(symbols, self.args, strict=True))
        return body.replace(values)


def law(function: Callable[P, Real]) -> Law[P]:
    """Make a law of a function. Its name is its permanent id; its docstring states it in words."""
    return Law(function)
