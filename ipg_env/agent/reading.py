"""Reading a model's script as terms, which checks its units and that its physics is the library's.

Only what is read here reaches the sandbox: the script that runs is printed again from the terms.
"""

import ast
import keyword
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from ..compiler.dimensions import check_lawless, dimension_of, require_alike
from ..compiler.functions import Applied, applied, rearrangements
from ..errors import IPGError
from ..physics import terms
from ..physics.kinds import Kind
from ..physics.laws import Call, Law
from ..physics.terms import Inequality, Number, Symbol, Term
from ..units import DIMENSIONLESS, dimension_name, read_unit
from .replies import Draft, RejectedError

MOST_NODES = 1500
# A larger or less tidy number is a given in disguise.
LARGEST_NUMBER = 12

_OPERATORS = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "div", ast.Pow: "pow"}
_RESERVED = {"math", "solve", "find_root", "sum", "zip", "abs", "len", "range", "ValueError"}


class Assignment(NamedTuple):
    symbol: Symbol
    value: Term
    comment: str

    def leaves(self) -> list[Symbol]:
        return list(self.value.leaves())


class Condition(NamedTuple):
    """What must hold for the script to go on."""

    test: Inequality
    comment: str

    def leaves(self) -> list[Symbol]:
        return self.test.leaves()


class Root(NamedTuple):
    symbol: Symbol
    trial: Symbol
    inner: list[Assignment]
    mismatch: Term
    guess: float
    comment: str

    def leaves(self) -> list[Symbol]:
        return [*self.mismatch.leaves(), *(leaf for step in self.inner for leaf in step.leaves())]


Statement = Assignment | Condition | Root


class Program(NamedTuple):
    givens: list[Symbol]
    statements: list[Statement]
    result: Symbol
    calls: list[Applied]


def read_script(
    draft: Draft, laws: Mapping[str, Law[...]], every_law: Mapping[str, object]
) -> Program:
    return _Reader(draft, laws, every_law).program()


def _symbol(name: str, unit: str) -> Symbol:
    return Symbol(name, Kind(name, unit, low=-1))


class _Reader:
    def __init__(
        self, draft: Draft, laws: Mapping[str, Law[...]], every_law: Mapping[str, object]
    ) -> None:
        self._draft = draft
        self._laws = laws
        self._every_law = every_law
        self._lines = draft.script.splitlines()
        self._scope: dict[str, Symbol] = {}
        self._searches: dict[str, tuple[Symbol, list[Assignment], Term]] = {}
        self._calls: list[Applied] = []

    def program(self) -> Program:
        solve = self._definition()
        givens = []
        for variable in (*self._draft.givens, self._draft.target):
            try:
                read_unit(variable.unit)
            except IPGError as error:
                raise RejectedError("bad_unit", f"{variable.name}: {error}") from None
        for given in self._draft.givens:
            givens.append(self._define(_symbol(given.name, given.unit)))
        if sorted(a.arg for a in solve.args.args) != sorted(self._scope):
            raise RejectedError(
                "given_mismatch", f"solve must take exactly {', '.join(self._scope)}."
            )
        *body, last = _without_docstring(solve.body)
        statements = [statement for node in body if (statement := self._statement(node))]
        with self._at(last):
            if not isinstance(last, ast.Return) or last.value is None:
                raise RejectedError("forbidden_code", "solve must end by returning the target.")
            value, target = self._term(last.value), self._draft.target
            try:
                require_alike(_symbol(target.name, target.unit), value, "the result")
            except IPGError as error:
                raise RejectedError("wrong_quantity", str(error)) from None
            if not isinstance(value, Symbol):
                check_lawless(value)
                self._scope.pop(target.name, None)
                statements.append(self._assignment(target.name, value, last))
        result = value if isinstance(value, Symbol) else self._scope[target.name]
        return Program(givens, statements, result, self._calls)

    def _definition(self) -> ast.FunctionDef:
        try:
            tree = ast.parse(self._draft.script)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise RejectedError("script_error", f"{type(error).__name__}: {error}") from None
        body = (
            [node for node in tree.body if ast.unparse(node) != "import math"]
            if sum(1 for _ in ast.walk(tree)) <= MOST_NODES
            else []
        )
        if len(body) != 1 or not isinstance(body[0], ast.FunctionDef) or body[0].name != "solve":
            raise RejectedError(
                "forbidden_code",
                "The script must be one short function, solve, and nothing else. The laws are "
                "already defined.",
            )
        return body[0]

    @contextmanager
    def _at(self, node: ast.stmt) -> Iterator[None]:
        try:
            yield
        except RejectedError as error:
            error.line = error.line or node.lineno
            raise
        except IPGError as error:
            code = "inline_physics" if "outside a law" in str(error) else "unit_mismatch"
            raise RejectedError(code, str(error), node.lineno) from None
        except (RecursionError, ArithmeticError, TypeError) as error:
            raise RejectedError(
                "script_error", f"{type(error).__name__}: {error}", node.lineno
            ) from None

    def _define(self, symbol: Symbol) -> Symbol:
        name = symbol.name
        reserved = (
            name in _RESERVED
            or keyword.iskeyword(name)
            or name.startswith("_")
            or name == "mismatch"
        )
        if reserved or not (name.isidentifier() and name.isascii()) or name in self._scope:
            raise RejectedError(
                "forbidden_code",
                f"{name!r} is reserved, is no identifier, or is already set. Give each value a "
                "name of its own.",
            )
        # A variable may have a law's name, as `weight` often does, but must not hide the law.
        hides = name.partition("__for_")[0] in self._every_law
        self._scope[name] = Symbol(f"{name}_value", symbol.kind) if hides else symbol
        return self._scope[name]

    def _comment(self, node: ast.stmt) -> str:
        own = self._lines[(node.end_lineno or node.lineno) - 1].partition("#")[2]
        above = self._lines[node.lineno - 2].strip()
        text = (own or (above[1:] if above.startswith("#") else "")).strip()
        return "".join(character for character in text if character.isprintable())

    def _assignment(self, name: str, value: Term, node: ast.stmt) -> Assignment:
        unit = dimension_name(dimension_of(value) or DIMENSIONLESS)
        if isinstance(value, Call):
            unit = value.result.unit
        return Assignment(self._define(_symbol(name, unit)), value, self._comment(node))

    def _statement(self, node: ast.stmt) -> Statement | None:
        with self._at(node):
            match node:
                case ast.Assign(
                    [ast.Name(name)], ast.Call(ast.Name("find_root"), [ast.Name(function), guess])
                ) if function in self._searches:
                    trial, inner, mismatch = self._searches[function]
                    try:
                        start = float(ast.literal_eval(guess))
                    except ValueError:
                        raise RejectedError(
                            "forbidden_code", "find_root's guess must be a plain number."
                        ) from None
                    symbol = self._define(_symbol(name, trial.kind.unit))
                    return Root(symbol, trial, inner, mismatch, start or 1.0, self._comment(node))
                case ast.Assign([ast.Name(name)], expression):
                    return self._assignment(name, self._lawful(expression), node)
                case ast.If(test, [ast.Raise()], []):
                    return Condition(self._opposite(test), self._comment(node))
                case ast.FunctionDef(
                    name, ast.arguments(args=[ast.arg(trial_name, ast.Constant(str(unit)))])
                ):
                    self._searches[name] = self._search(node, trial_name, unit)
                    return None
            raise RejectedError(
                "forbidden_code",
                "Only assignments, `if a >= b: raise ValueError(...)`, and `def mismatch(x: "
                '"unit")` for find_root are allowed.',
            )

    def _search(
        self, node: ast.FunctionDef, name: str, unit: str
    ) -> tuple[Symbol, list[Assignment], Term]:
        outer = dict(self._scope)
        trial = self._define(_symbol(name, dimension_name(read_unit(unit).dimension)))
        *body, last = _without_docstring(node.body)
        inner = [self._statement(each) for each in body]
        if (
            not all(isinstance(each, Assignment) for each in inner)
            or not isinstance(last, ast.Return)
            or not last.value
        ):
            raise RejectedError(
                "forbidden_code", "mismatch may hold only assignments, and then a return."
            )
        mismatch = self._lawful(last.value)
        dimension_of(mismatch)
        self._scope = outer
        return trial, [each for each in inner if isinstance(each, Assignment)], mismatch

    def _opposite(self, test: ast.expr) -> Inequality:
        match test:
            case ast.UnaryOp(ast.Not(), operand):
                holds = self._opposite(operand)
                return Inequality(holds.larger, holds.smaller)
            case ast.Compare(
                left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE() as operator], [right]
            ):
                sides = self._lawful(left), self._lawful(right)
                require_alike(*sides, "a condition")
                return Inequality(
                    *(sides if isinstance(operator, ast.Gt | ast.GtE) else sides[::-1])
                )
        raise RejectedError("forbidden_code", "A condition is one comparison, with <, <=, > or >=.")

    def _lawful(self, node: ast.expr) -> Term:
        term = self._term(node)
        check_lawless(term)
        return term

    def _term(self, node: ast.expr) -> Term:
        match node:
            case ast.Name(name) if name in self._scope:
                return self._scope[name]
            case ast.Name("pi") | ast.Attribute(ast.Name("math"), "pi"):
                return terms.pi
            case ast.Name(name):
                raise RejectedError("script_error", f"{name} is not defined.")
            case ast.Constant(int() | float() as value):
                if not (0 <= value <= LARGEST_NUMBER and value * 4 % 1 == 0):
                    raise RejectedError(
                        "hidden_number",
                        f"{value} is not in the question. Make it a given, and convert no units.",
                    )
                return Number(value + 0)
            case ast.UnaryOp(ast.USub(), operand):
                return -self._term(operand)
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                return Term(_OPERATORS[type(operator)], self._term(left), self._term(right))
            case ast.Call(
                ast.Attribute(ast.Name("math"), name) | ast.Name(name), [operand], []
            ) if name in (*terms.FUNCTIONS, "abs"):
                return Term(name, self._term(operand))
            case ast.Call(ast.Attribute(ast.Name("math"), "hypot"), [first, second], []):
                return terms.hypot(self._term(first), self._term(second))
            case ast.Call(ast.Name(name)):
                self._calls.append(call := self._call(name, node))
                return call
        raise RejectedError("forbidden_code", f"{ast.unparse(node)[:80]} is not allowed.")

    def _call(self, name: str, node: ast.Call) -> Applied:
        stem, _, parameter = name.partition("__for_")
        law = self._laws.get(stem)
        if law is None:
            raise RejectedError(
                "undeclared_formula", f"{stem} is not one of the laws in formula_ids."
            )
        names = list(law.parameters)
        values: list[Term | list[Term]] = [
            [self._term(each) for each in argument.elts]
            if isinstance(argument, ast.List | ast.Tuple)
            else self._term(argument)
            for argument in node.args
        ]
        listed = [isinstance(value, list) and bool(value) for value in values]
        if node.keywords or listed != [many for _, many in law.parameters.values()]:
            raise RejectedError(
                "script_error",
                f"{name} takes {len(names)} arguments, by position, with lists only where shown.",
            )
        if not parameter:
            call: Call = law(*values)
            return applied(call)
        if not any(listed):
            base = parameter.removesuffix("_root_2")
            for function in (
                rearrangements(law, law.usual_shape, names.index(base)) if base in names else ()
            ):
                if function.name == name:
                    return Applied(law, function, *(v for v in values if isinstance(v, Term)))
        raise RejectedError("script_error", f"There is no {name}. Use find_root.")


def _without_docstring(body: list[ast.stmt]) -> list[ast.stmt]:
    return [
        node
        for node in body
        if not isinstance(node, ast.Expr) or not isinstance(node.value, ast.Constant)
    ] or body
