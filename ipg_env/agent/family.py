"""Turning a draft into a verified problem, and that into a family with other numbers."""

import itertools
import math
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from .. import sandbox
from ..cards.numbers import round_between
from ..cards.packs import Pack
from ..compiler.measures import unit_card
from ..composer.library import load_library
from ..errors import IPGError
from ..invariants import GREATEST_GAIN, effect_of_given, effect_of_law
from ..problem import Given, Intermediate, Problem, Role
from ..signatures import short_hash, signature_of, split_of
from ..units import dimension_name, read_unit
from ..verifier import FAULTS, verify
from ..verifier.probe import Probe
from ..verifier.sanity import is_physical
from .laws import laws_of
from .reading import Root, read_script
from .replies import Draft, RejectedError
from .writing import question_of, results_of, script_of, si_unit, solution_of

DRAWS_PER_MEMBER = 12

_GAIN = f"{GREATEST_GAIN:g}%"


class Family:
    """Raises RejectedError unless the draft, as written, is a sound problem."""

    def __init__(self, draft: Draft, packs: tuple[Pack, ...] = ()) -> None:
        self._draft = draft
        self._library = load_library(packs)
        every = laws_of(packs)
        if unknown := sorted(set(draft.formula_ids) - every.keys()):
            raise RejectedError("unknown_formula", f"The library has no {', '.join(unknown)}.")
        self._program = read_script(draft, {law: every[law] for law in draft.formula_ids}, every)
        called = {call.law.id for call in self._program.calls}
        if unused := sorted(set(draft.formula_ids) - called) or not called:
            raise RejectedError(
                "unused_formula", f"The script never calls {unused if called else 'a law'}."
            )
        self._ids = tuple(sorted(called))
        self._name = short_hash(draft.question + draft.script)
        for given in draft.givens:
            if not given.constant and not given.low <= given.value <= given.high:
                raise RejectedError("out_of_range", f"{given.name} lies outside its own range.")
            if not given.value or float(f"{given.value:.6g}") != given.value:
                raise RejectedError(
                    "unused_given",
                    f"{given.name} must be a round number, and not zero. Tell a zero in words.",
                )
        self._values = {given.name: given.value for given in draft.givens}
        self.first, self._known = self._member(self._values)

    def members(self, size: int) -> Iterator[Problem]:
        """The first problem, then redrawings of it. Narrow ranges may give fewer than `size`."""
        random = Random(self._name)
        drawn = [given for given in self._draft.givens if not given.constant]
        tables = {
            given.name: _values_of(given.value, given.low, given.high, given.unit)
            for given in drawn
        }
        seen = {self.first.id}
        yield self.first
        for _ in range(DRAWS_PER_MEMBER * size):
            if len(seen) >= size:
                return
            values = self._values | {name: random.choice(table) for name, table in tables.items()}
            try:
                problem, _ = self._member(values, self._known)
            except RejectedError:
                continue
            if problem.id not in seen and [g.role for g in problem.givens] == [
                g.role for g in self.first.givens
            ]:
                seen.add(problem.id)
                yield problem

    def _member(
        self, values: Mapping[str, float], like: Mapping[str, float] | None = None
    ) -> tuple[Problem, dict[str, float]]:
        draft, program = self._draft, self._program
        try:
            question, script = question_of(draft, values), script_of(draft, program, values)
        except IPGError as error:
            raise RejectedError("bad_unit", str(error)) from None
        try:
            with sandbox.session() as session:
                known = session.run(script_of(draft, program, values, traced=True) + "\nsolve()")
                known = {name: sandbox.as_number(value) for name, value in known.items()}
                if like is not None and self._shape(known) != self._shape(like):
                    raise RejectedError("out_of_range", "These values tell another story.")
                probe = Probe(session, script)
                self._check_sane(probe.answer, known)
                givens = tuple(self._givens(values, probe))
                if like is None:
                    self._check_laws(probe)
        except sandbox.ScriptError as error:
            raise RejectedError("script_error", error.trace) from None
        dimension = dimension_name(read_unit(draft.target.unit).dimension)
        domain, chapters = self._library.home_of(self._ids)
        problem = Problem(
            id=short_hash(question),
            question=question,
            answer=probe.answer,
            unit=unit_card(draft.target.unit).text,
            formula_count=len(self._ids),
            formula_ids=self._ids,
            signature=signature_of(self._ids, dimension),
            script=script,
            solution=solution_of(draft, program, known, probe.answer),
            givens=givens,
            target=program.result.name,
            domain=domain,
            chapters=chapters,
            split=split_of(self._ids, dimension),
            source="agent",
            kind=self._kind(givens),
            family=self._name,
            intermediates=tuple(
                Intermediate(s.name, known[s.name], si_unit(s))
                for s in results_of(program)
                if s is not program.result
            ),
        )
        if faults := verify(problem, self._library):
            raise RejectedError(faults[0], " ".join(FAULTS[fault] for fault in faults))
        return problem, known

    def _check_sane(self, answer: float, known: Mapping[str, float]) -> None:
        target = self._draft.target
        if not all(map(math.isfinite, (answer, *known.values()))) or not answer:
            raise RejectedError(
                "not_finite" if answer else "zero_answer", f"The result is {answer}."
            )
        for symbol in results_of(self._program):
            if not is_physical(symbol.name, known[symbol.name], si_unit(symbol)):
                raise RejectedError(
                    "unphysical",
                    f"{symbol.name} comes out as {known[symbol.name]:.4g} {si_unit(symbol)}.",
                )
        if not target.low <= answer <= target.high:
            raise RejectedError(
                "out_of_range",
                f"The answer is {answer:.4g} {target.unit}, outside the target's range.",
            )

    def _check_laws(self, probe: Probe) -> None:
        """As `verify` will, but with the law's name, so that the model can mend it."""
        for law in self._ids:
            effect = effect_of_law(probe.with_broken, law, probe.answer, regime=True)
            if effect == "ill_conditioned":
                raise RejectedError(
                    effect, f"A 1% error in {law} moves the answer by over {_GAIN}."
                )
            if effect not in ("needed", "regime"):
                raise RejectedError(
                    "unused_formula",
                    f"Scaling every result of {law} barely changes the answer, so it does not "
                    "count. If it stands on both sides of a balance, use the balance's own law.",
                )

    def _shape(self, known: Mapping[str, float]) -> list[Any]:
        """What a story tends to assume: each sign, and which of two like givens is larger."""
        pairs = itertools.combinations(self._program.givens, 2)
        alike = [
            (a.name, b.name)
            for a, b in pairs
            if read_unit(a.kind.unit).dimension == read_unit(b.kind.unit).dimension
        ]
        return [
            *(value > 0 for value in known.values()),
            *((known[a] > known[b], known[a] == known[b]) for a, b in alike),
        ]

    def _givens(self, values: Mapping[str, float], probe: Probe) -> Iterator[Given]:
        numbers = {
            s.name: values[g.name]
            for s, g in zip(self._program.givens, self._draft.givens, strict=True)
        }
        mentioned = {leaf for statement in self._program.statements for leaf in statement.leaves()}
        for symbol, given in zip(self._program.givens, self._draft.givens, strict=True):
            effect = effect_of_given(
                lambda name, factor: probe.run({name: numbers[name] * factor}, {}),
                symbol.name,
                probe.answer,
                regime=True,
            )
            if symbol not in mentioned or (effect == "weak" and not given.constant):
                raise RejectedError(
                    "unused_given",
                    f"Moving {given.name} 30% up or down must move the answer by 2% or more.",
                )
            if effect == "ill_conditioned":
                raise RejectedError(
                    effect,
                    f"A 1% change in {given.name} moves the answer by over {_GAIN}, or breaks a "
                    "condition.",
                )
            role: Role = "constant" if given.constant or effect == "weak" else effect
            yield Given(symbol.name, numbers[symbol.name], unit_card(given.unit).text, role)

    def _kind(self, givens: tuple[Given, ...]) -> str:
        if any(given.role == "regime" for given in givens):
            return "regime"
        if any(isinstance(each, Root) for each in self._program.statements):
            return "simultaneous"
        rearranged = any(call.function.name != call.law.id for call in self._program.calls)
        return "inverse" if rearranged else "forward"


def _values_of(value: float, low: float, high: float, unit: str) -> list[float]:
    """Round values in the range, on the same side of zero. A count stays whole."""
    low, high = (
        (max(low, value / 30), min(high, value * 30))
        if value > 0
        else (max(low, value * 30), min(high, value / 30))
    )
    counted = not unit and all(each % 1 == 0 for each in (value, low, high)) and value >= 2
    return [each for each in round_between(low, high) if not counted or each % 1 == 0] or [value]
