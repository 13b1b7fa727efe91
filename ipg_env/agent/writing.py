"""A model's draft as a question, a script and a worked solution, for any values of its givens."""

import re
from collections.abc import Mapping

from ..cards.code import FIND_ROOT
from ..cards.numbers import latex_number, plain_number, three_figures
from ..compiler.code import Style, indent
from ..compiler.functions import Applied
from ..compiler.latex import latex
from ..compiler.measures import unit_card
from ..composer.script import assemble_script
from ..invariants import OTHER_CASE_MESSAGE
from ..physics.terms import Symbol, Term
from ..units import dimension_name, read_unit
from .reading import Assignment, Condition, Program, Root, Statement
from .replies import Draft, RejectedError

_STYLE = Style(lambda symbol: symbol.name, lambda _: "")
_PLACE = re.compile(r"\{(\w+)\}")
# Labels ("block 1") and the 4 of 1/(4πε₀) are no data.
_NUMERAL = re.compile(
    r"(?<![A-Za-z_^])(?:\d+\.\d+|\d{2,}|[05-9]|\d(?= ?(?:[kcm]?[gmsNJWVA]\b|°|%)))"
)
_USUAL_UNITS = (
    "m/s",
    "m/s^2",
    "N",
    "J",
    "W",
    "Pa",
    "N/m",
    "kg*m/s",
    "V",
    "ohm",
    "C",
    "F",
    "H",
    "T",
    "V/m",
    "Wb",
)


def question_of(draft: Draft, values: Mapping[str, float]) -> str:
    units = {given.name: unit_card(given.unit) for given in draft.givens}
    named = set(_PLACE.findall(draft.question))
    if stray := named ^ units.keys():
        raise RejectedError(
            "given_not_printed",
            f"The question's placeholders and the givens differ in: {', '.join(sorted(stray))}.",
        )
    if numeral := _NUMERAL.search(_PLACE.sub("", draft.question)):
        raise RejectedError(
            "hidden_number",
            f"The question has the numeral {numeral[0]}. Make it a given, or use words.",
        )
    text = " ".join(draft.question.split())
    for name, unit in units.items():
        repeated = "|".join(
            re.escape(word) for word in (unit.text, unit.shown.strip(), unit.spoken) if word
        )
        place = rf"\{{{name}\}}" + rf"(?: ?(?:{repeated})(?![\w/^]))?" * bool(repeated)
        text = re.sub(place, (plain_number(values[name]) + unit.shown).replace("\\", ""), text)
    asked = unit_card(draft.target.unit).spoken
    return f"{text} Give your answer {f'in {asked}' if asked else 'as a pure number'}."


def script_of(
    draft: Draft, program: Program, values: Mapping[str, float], *, traced: bool = False
) -> str:
    """With `traced`, `solve()` returns every value that it works out, in SI."""
    functions = {call.function.name: call.function.source for call in program.calls}
    if any(isinstance(each, Root) for each in program.statements):
        functions["find_root"] = FIND_ROOT
    body = [line for statement in program.statements for line in indent(_lines(statement))]
    givens = [
        (symbol.name, values[given.name], unit_card(given.unit))
        for symbol, given in zip(program.givens, draft.givens, strict=True)
    ]
    result, unit = program.result.name, unit_card(draft.target.unit)
    if traced:
        names = [symbol.name for symbol in (*program.givens, *results_of(program))]
        result, unit = "{" + ", ".join(f"{name!r}: {name}" for name in names) + "}", unit_card("")
    return assemble_script(functions.values(), givens, body, result, unit, _words(program.result))


def results_of(program: Program) -> list[Symbol]:
    return [each.symbol for each in program.statements if not isinstance(each, Condition)]


def _lines(statement: Statement) -> list[str]:
    comment = f"  # {statement.comment}" if statement.comment else ""
    if isinstance(statement, Assignment):
        return [f"{statement.symbol.name} = {_STYLE.show(statement.value)}{comment}"]
    if isinstance(statement, Condition):
        return [
            f"if not {_STYLE.compare(statement.test)}:{comment}",
            f'    raise ValueError("{OTHER_CASE_MESSAGE}")',
        ]
    inner = [line for each in statement.inner for line in _lines(each)]
    return [
        f"def mismatch({statement.trial.name}):",
        *indent([*inner, f"return {_STYLE.show(statement.mismatch)}"]),
        f"{statement.symbol.name} = find_root(mismatch, {statement.guess!r}){comment}",
    ]


def si_unit(symbol: Symbol) -> str:
    own = read_unit(symbol.kind.unit)
    if own.factor == 1 and "^-" not in symbol.kind.unit:
        return symbol.kind.unit
    usual = (unit for unit in _USUAL_UNITS if read_unit(unit).dimension == own.dimension)
    return (
        "rad"
        if own.angle and not any(own.dimension)
        else next(usual, dimension_name(own.dimension))
    )


def solution_of(draft: Draft, program: Program, known: Mapping[str, float], answer: float) -> str:
    def number(symbol: Symbol) -> str:
        return latex_number(known[symbol.name]) + unit_card(si_unit(symbol)).latex

    def show(term: Term, unknown: tuple[Symbol, ...] | None = None) -> str:
        """In words, or with the numbers put in for all but `unknown`."""

        def numeric(symbol: Symbol) -> bool:
            return unknown is not None and symbol not in unknown

        written = latex(
            _written_out(term),
            lambda s: number(s) if numeric(s) else rf"\text{{{_words(s)}}}",
            numeric,
        )
        return written.replace(r"} \text{", r"} \cdot \text{")

    paragraphs = ["We know:\n" + "\n".join(f"- {_words(s)}: ${number(s)}$" for s in program.givens)]
    for each in program.statements:
        if isinstance(each, Condition):
            test = f"{show(each.test.smaller, ())} < {show(each.test.larger, ())}"
            paragraphs.append(
                f"**Check.** {each.comment} Here ${test}$, as required.".replace("  ", " ")
            )
            continue
        heading = f"**{_words(each.symbol).capitalize()}.**"
        if isinstance(each, Assignment):
            reason = each.comment or (
                each.value.law.statement if isinstance(each.value, Applied) else ""
            )
            working = dict.fromkeys([show(each.value), show(each.value, ()), number(each.symbol)])
            paragraphs.append(f"{heading} {reason}\n$${' = '.join(working)}$$")
        else:
            unknown = (each.trial, *(step.symbol for step in each.inner))
            equations = [
                f"{show(step.symbol)} = {show(step.value, unknown)}" for step in each.inner
            ]
            listed = "\n".join(
                f"$${text}$$" for text in (*equations, f"{show(each.mismatch, unknown)} = 0")
            )
            paragraphs.append(
                f"{heading} These equations have to hold together.\n{listed}\nThey give "
                f"${show(each.trial)} = {number(each.symbol)}$."
            )
    unit = unit_card(draft.target.unit).latex
    return "\n\n".join(
        [
            *paragraphs,
            f"The {_words(program.result)} is $\\boxed{{{three_figures(answer)}{unit}}}$.",
        ]
    )


def _written_out(term: Term) -> Term:
    if not term.args:
        return term
    term = term.with_args(*map(_written_out, term.args))
    return term.written_out() if isinstance(term, Applied) else term


def _words(symbol: Symbol) -> str:
    return symbol.name.removesuffix("_value").replace("_", " ")
