"""The steps of one variant: choosing how each block is solved, and writing its card."""

import itertools
from collections.abc import Hashable, Sequence

from ..cards.code import load
from ..cards.format import StepCard
from ..invariants import OTHER_CASE_MESSAGE
from ..physics.laws import Call
from ..physics.scene import Case
from ..physics.terms import Inequality, Quantity, Symbol
from .code import Style, calls_in, definition, indent, inner_lines, lines
from .explaining import Explainer
from .roots import is_linear, other_root, power_of, reproduces
from .steps import Block, Search, Step, quantities_in, right_side, searches_in, ways
from .worlds import Model

# A second root may exist in only some worlds.
ROOT_WORLDS = 24


class StepCards:
    def __init__(self, model: Model) -> None:
        self.cards: list[StepCard] = []
        self.functions: dict[str, str] = {}
        self._model = model
        self._numbers: dict[Hashable, int] = {}
        self._chosen: dict[Block, Step | None] = {}
        self._first_law = len(model.quantities)
        self._first_guess = self._first_law + len(model.trace.laws)
        self._guard_slot = self._first_guess + len(model.quantities)
        self.size = self._guard_slot + 1 + len(model.trace.scene.cases)

    def solution_of(self, block: Block) -> Step | None:
        """A step that finds the block's one physical root; None if there are two, or it can't."""
        if block not in self._chosen:
            worlds = self._model.worlds[:10]
            working = (
                step
                for step in itertools.islice(ways(block), 16)
                if sum(reproduces(step, world) for world in worlds) >= 0.7 * len(worlds)
            )
            found = list(itertools.islice(working, 1 if len(block[0]) == 1 else 6))
            linear = [s for s in found if isinstance(s, Search) and is_linear(s, worlds[0])]
            step = next(iter(linear or found), None)
            unique = step is not None and not any(
                other_root(part, world, self._model.conditions) is not None
                for part in (step, *(x for search in searches_in(step) for x in search.inner))
                for world in self._model.worlds[: ROOT_WORLDS if part is step else 5]
            )
            self._chosen[block] = step if unique else None
        return self._chosen[block]

    def number(self, step: Step, *, repeated: bool) -> int:
        if (step, repeated) not in self._numbers:
            self._add((step, repeated), self._step(step, repeated=repeated))
        return self._numbers[step, repeated]

    def check(self, test: Inequality, case: Case | None) -> int:
        if test not in self._numbers:
            self._add(test, self._check(test, case))
        return self._numbers[test]

    def _add(self, key: Hashable, card: StepCard) -> None:
        self._numbers[key] = len(self.cards)
        self.cards.append(card)

    def _law_slot(self, call: Call) -> int:
        return self._first_law + self._model.trace.laws.index(call.law.id)

    def _styles(self, slots: Sequence[int]) -> tuple[Style, Style]:
        """The composer's style, with parameters a0, a1…, and the script's, with fields {0}, {1}…"""

        def place(symbol: Symbol, offset: int = 0) -> int:
            assert isinstance(symbol, Quantity)
            return slots.index(symbol.index + offset)

        return (
            Style(
                lambda symbol: f"a{place(symbol)}",
                lambda search: f"a{place(search.unknown, self._first_guess)}",
                lambda call: f"a{slots.index(self._law_slot(call))} * ",
            ),
            Style(
                lambda symbol: f"{{{place(symbol)}}}",
                lambda search: f"{{{place(search.unknown, self._first_guess)}}}",
            ),
        )

    def _step(self, step: Step, *, repeated: bool) -> StepCard:
        calls = list(calls_in(step))
        self.functions |= {call.function.name: call.function.source for call in calls}
        guesses = tuple(
            (self._first_guess + s.unknown.index, s.unknown.index) for s in searches_in(step)
        )
        quantities = [quantity.index for quantity in (*step.solved, *step.inputs)]
        slots = tuple(dict.fromkeys([*quantities, *map(self._law_slot, calls), *dict(guesses)]))
        # The composer fetches a step's values as a tuple, which takes at least two.
        slots += (self._guard_slot,) * (len(slots) == 1)
        composer, script = self._styles(slots)
        parameters = [f"a{n}" for n in range(len(slots))]
        world = self._model.worlds[0]
        elimination = ""
        together = isinstance(step, Search) and step.inner
        in_degrees = any(quantity.kind.in_degrees for quantity in step.solved)
        if together and isinstance(step, Search) and not in_degrees and is_linear(step, world):
            parts = [*step.solved[1:], step.relation.left, right_side(step.relation)]
            result = f"return {', '.join(map(composer.show, parts))}"
            elimination = definition(parameters, [*inner_lines(step, composer), result])
        text = lines(step, script)
        if isinstance(step, Search):
            text = ["", *indent(text[:-1]), "", *indent(text[-1:])]
        code = definition(parameters, [*lines(step, composer), "return a0"])
        return StepCard(
            slots=slots,
            code=code,
            powers=() if isinstance(step, Search) else self._powers(code, slots),
            script="\n".join(text if isinstance(step, Search) else indent(text)),
            functions=tuple(dict.fromkeys(call.function.name for call in calls)),
            solution=Explainer(slots, world).step(
                step, repeated=repeated, linear=bool(elimination)
            ),
            guesses=guesses,
            elimination=elimination,
        )

    def _powers(self, code: str, slots: Sequence[int]) -> tuple[float | None, ...]:
        function, padding = load(code), [1.0] * self.size
        samples = [[(world + padding)[n] for n in slots] for world in self._model.worlds[:3]]
        return tuple(power_of(function, samples, n) for n in range(1, len(slots)))

    def _check(self, test: Inequality, case: Case | None) -> StepCard:
        result = self._guard_slot + (1 + self._model.trace.scene.cases.index(case) if case else 0)
        slots = (result, *(quantity.index for quantity in quantities_in(test)))
        composer, script = self._styles(slots)
        message = OTHER_CASE_MESSAGE if case else "these values don't fit the situation described"
        body = [
            f"if not {composer.compare(test)}:",
            f"    raise {'OtherCase' if case else 'ValueError'}",
            f"return {composer.show(test.smaller / test.larger) if case else 0.0}",
        ]
        text = [f"if not {script.compare(test)}:", f'    raise ValueError("{message}")']
        return StepCard(
            slots=slots,
            code=definition([f"a{n}" for n in range(len(slots))], body),
            script="\n".join(indent(text)),
            functions=(),
            solution=Explainer(slots, self._model.worlds[0]).case(case) if case else "",
        )
