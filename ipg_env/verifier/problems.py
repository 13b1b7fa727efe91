"""Checking one problem."""

import math
import re
from collections.abc import Iterator

from .. import sandbox
from ..cards.code import UNSERVED, load
from ..composer.library import Library, load_library
from ..grader import grade
from ..invariants import copies_a_given, effect_of_given, effect_of_law
from ..problem import Problem
from ..records import PAPER
from ..signatures import signature_of, split_of
from ..units import dimension_name, look_up
from .paper import paper_faults
from .printing import numbers_in
from .probe import Probe, law_of
from .sanity import is_physical

FAULTS = {
    "unreadable": "The row is not a problem record.",
    "script_error": "The script fails, runs past a limit, or returns no number.",
    "not_finite": "The result is infinite or not a number.",
    "zero_answer": "The result is zero, so no relative tolerance applies.",
    "answer_mismatch": "The stored answer is not what the script returns.",
    "unphysical": "The result or a given is impossible, such as a negative friction coefficient.",
    "bad_unit": "A unit is not one that pint reads.",
    "wrong_count": "formula_count is not the number of distinct formula_ids.",
    "unused_formula": "A declared formula is never called, or breaking it changes nothing.",
    "undeclared_formula": "The script calls a library law that is not declared.",
    "altered_formula": "A function does not compute the library law whose name it has.",
    "no_formula_matters": "No formula affects the answer (the paper's records).",
    "unused_given": "A given that should matter barely moves the answer, or not at all.",
    "wrong_role": "A given that should drop out affects the answer.",
    "given_mismatch": "The givens are not the script's defaults.",
    "given_not_printed": "The question does not print a given.",
    "figure_mismatch": "The figure prints a value that is not a given.",
    "ill_conditioned": "The answer swings too far with a small change in one value.",
    "guessable": "The answer is one of the givens.",
    "solution_mismatch": "The worked solution does not end in the answer.",
    "wrong_signature": "The signature is not that of the formula set and the target.",
    "wrong_split": "The split is not the one that the formula set belongs to.",
    "duplicate_question": "An earlier row has the same question.",
    "duplicate_signature": "An earlier row has the same signature, where they should be unique.",
}


def verify(problem: Problem, library: Library | None = None) -> list[str]:
    """The problem's faults, as keys of `FAULTS`. An empty list means that it is sound."""
    faults: list[str] = []
    try:
        with sandbox.session() as session:
            probe = Probe(session, problem.script)
            if not math.isfinite(probe.answer):
                return ["not_finite"]
            faults += _value_faults(problem, probe.answer)
            if problem.source == PAPER:
                faults += paper_faults(problem, probe)
            elif not probe.answer:
                faults.append("zero_answer")
            else:
                faults += _record_faults(problem, probe.answer)
                faults += _law_faults(problem, probe, library or load_library())
                faults += _given_faults(problem, probe)
    except sandbox.ScriptError:
        faults.append("script_error")
    return list(dict.fromkeys(faults))


def _value_faults(problem: Problem, answer: float) -> Iterator[str]:
    if not math.isclose(answer, problem.answer, rel_tol=1e-9):
        yield "answer_mismatch"
    values = [(given.name, given.value, given.unit) for given in problem.givens]
    if not all(is_physical(*each) for each in (*values, (problem.target, answer, problem.unit))):
        yield "unphysical"


def _record_faults(problem: Problem, answer: float) -> Iterator[str]:
    if not problem.formula_count == len(set(problem.formula_ids)) == len(problem.formula_ids):
        yield "wrong_count"
    printed = set(numbers_in(problem.statement))
    if any(given.value not in printed for given in problem.givens):
        yield "given_not_printed"
    drawn = {number for text in problem.figure_values for number in numbers_in(text)[:1]}
    if not drawn <= {given.value for given in problem.givens}:
        yield "figure_mismatch"
    if copies_a_given(answer, [given.value for given in problem.givens]):
        yield "guessable"
    unit = look_up(problem.unit)
    if unit is None or any(look_up(given.unit) is None for given in problem.givens):
        yield "bad_unit"
        return
    if not grade(problem.solution, answer, problem.unit):
        yield "solution_mismatch"
    dimension = dimension_name(unit.dimension)
    if problem.signature != signature_of(problem.formula_ids, dimension):
        yield "wrong_signature"
    if problem.split != split_of(problem.formula_ids, dimension):
        yield "wrong_split"


def _law_faults(problem: Problem, probe: Probe, library: Library) -> Iterator[str]:
    called = set(map(law_of, probe.calls))
    for law in problem.formula_ids:
        effect = (
            effect_of_law(probe.with_broken, law, probe.answer, regime=True)
            if law in called
            else "cancels"
        )
        if effect not in ("needed", "regime"):
            yield "ill_conditioned" if effect == "ill_conditioned" else "unused_formula"
    if (called & library.formulas.keys()).difference(problem.formula_ids):
        yield "undeclared_formula"
    for name in probe.calls:
        if law_of(name) in library.formulas and not _is_faithful(name, probe, library):
            yield "altered_formula"


def _is_faithful(function: str, probe: Probe, library: Library) -> bool:
    """Whether the function's first call satisfies the library's law."""
    law, _, solved_for = function.partition("__for_")
    card = library.formulas[law].card
    arguments, value = probe.calls[function]
    if solved_for:
        parameter = re.sub(r"_root_\d$", "", solved_for)
        if parameter not in card.parameters or any(
            "[" in unit for unit in card.parameters.values()
        ):
            return True  # with a sequence written out, the arguments no longer match the law's
        position = list(card.parameters).index(parameter) + 1
        arguments, value = (*arguments[1:position], value, *arguments[position:]), *arguments[:1]
    if len(arguments) != len(card.parameters) or not value:
        return True  # called by keyword, or against zero, where no relative test applies
    try:
        expected = load(f"{card.source}\nf = {law}")(*arguments)
        return math.isclose(expected, value, rel_tol=1e-6)
    except UNSERVED:
        return False


def _given_faults(problem: Problem, probe: Probe) -> Iterator[str]:
    values = {given.name: given.value for given in problem.givens}
    if probe.run(values, {}) != probe.answer:
        yield "given_mismatch"
        return

    def trial(name: str, factor: float) -> float:
        return probe.run({name: values[name] * factor}, {})

    for given in problem.givens:
        if given.role == "constant":
            continue
        effect = effect_of_given(trial, given.name, probe.answer, regime=given.role == "regime")
        if effect == "ill_conditioned":
            yield effect
        elif given.role in ("cancels", "distractor"):
            yield from ["wrong_role"] * (effect != "cancels")
        elif effect != given.role:
            yield "wrong_role" if effect in ("needed", "regime") else "unused_given"
