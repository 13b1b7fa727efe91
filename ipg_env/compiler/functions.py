"""The functions that a script defines: each law as written, and its rearrangements."""

import ast
import inspect
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ..errors import PackError
from ..physics.kinds import Kind
from ..physics.laws import Call, Law, Shape
from ..physics.terms import FUNCTIONS, Symbol, Term
from .algebra import solve
from .python import python

_FROM_MATH = {*FUNCTIONS, "pi", "hypot"}
_BUILTINS = {"sum", "zip", "abs", "len"}


@dataclass(frozen=True, eq=False)
class Function:
    name: str
    source: str
    parameters: tuple[Symbol, ...]
    body: Term
    shape: Shape
    result: Kind


class Applied(Call):
    """A call of one of a law's functions."""

    def __init__(self, law: Law[...], function: Function, *args: Term) -> None:
        super().__init__(law, function.shape, *args)
        self.function = function

    @property
    def parameters(self) -> Sequence[Symbol]:
        return self.function.parameters

    @property
    def result(self) -> Kind:
        return self.function.result

    def with_args(self, *args: Term) -> Term:
        return Applied(self.law, self.function, *args)

    def written_out(self) -> Term:
        return self.function.body.replace(
            dict(zip(self.function.parameters, self.args, strict=True))
        )


def applied(call: Call) -> Applied:
    return Applied(call.law, _forward(call.law, call.shape), *call.args)


@cache
def _forward(law: Law[...], shape: Shape) -> Function:
    parameters, body = law.expand(shape)
    return Function(law.id, law_source(law), tuple(parameters), body, shape, law.result)


@cache
def law_source(law: Law[...]) -> str:
    """The law's own code, needing nothing but `math`."""
    definition = ast.parse(textwrap.dedent(inspect.getsource(law.function))).body[0]
    assert isinstance(definition, ast.FunctionDef)
    body = definition.body[1:]
    nodes = [node for statement in body for node in ast.walk(statement)]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    own = {*law.parameters, *(name.id for name in names if isinstance(name.ctx, ast.Store))}
    for name in names:
        if name.id in _FROM_MATH - own:
            name.id = f"math.{name.id}"
        elif name.id not in own | _BUILTINS:
            raise PackError(
                f"law {law.id} uses {name.id}; a law may use only its parameters, "
                f"and {', '.join(sorted(_FROM_MATH | _BUILTINS))}"
            )
    lines = [line for statement in body for line in ast.unparse(statement).splitlines()]
    return _definition(law.id, list(law.parameters), law.statement, lines)


@cache
def rearrangements(law: Law[...], shape: Shape, position: int) -> list[Function]:
    """The law solved for one parameter: a function for each root, taking the law's result first."""
    symbols, body = law.expand(shape)
    unknown = symbols[position]
    result_name = law.result.name.replace(" ", "_")
    if any(symbol.name == result_name for symbol in symbols):
        result_name = "result"
    result = Symbol(result_name, law.result)
    parameters = (result, *(symbol for symbol in symbols if symbol is not unknown))
    length = next((length for length in shape if length is not None), None)
    stem = f"{law.id}__for_{unknown.name}" + (f"_of_{length}" if length else "")
    functions = []
    for number, root in enumerate(solve(body, result, unknown), start=1):
        name = stem if number == 1 else f"{stem}_root_{number}"
        source = _definition(
            name,
            [symbol.name for symbol in parameters],
            f"{law.statement} Solved for {unknown.name.replace('_', ' ')}.",
            [f"return {python(root, lambda symbol: symbol.name, 'math.')}"],
        )
        functions.append(
            Function(name, source, parameters, root, (None,) * len(parameters), unknown.kind)
        )
    return functions


def _definition(name: str, parameters: list[str], statement: str, lines: list[str]) -> str:
    docstring = statement.replace("\\", "\\\\").replace('"', "'")
    body = "\n".join(f"    {line}" for line in (f'"""{docstring}"""', *lines))
    return f"def {name}({', '.join(parameters)}):\n{body}"
