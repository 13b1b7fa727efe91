"""The curriculum object, which drives the environment and trainers alike."""

from __future__ import annotations

import logging
import os
from pathlib import Path
from random import Random
from typing import Any, Protocol, get_args

import msgspec

from ..errors import DataError, IPGError
from ..files import whole_file
from ..grader import Reason
from ..problem import Problem
from ..sources import Source, source_of
from .ability import Ability, informativeness
from .syllabus import Adaptive, Staged, Syllabus, find_syllabus, mixes_in, read_syllabus, weights_of

STATE_VERSION = 1
# The adaptive curriculum keeps the most informative chapter and kind among so many problems.
CANDIDATES = 3
# Pass rates as observed fade by this much with each rollout at their count.
FADE = 0.99
LEAST_EVIDENCE = 40

_log = logging.getLogger("ipg_env")


class Posed(Protocol):
    """What a curriculum needs to know of a problem."""

    @property
    def formula_count(self) -> int: ...
    @property
    def chapter(self) -> str: ...
    @property
    def kind(self) -> str: ...
    @property
    def split(self) -> str: ...


class _State(msgspec.Struct):
    version: int = STATE_VERSION
    seed: int = 0
    drawn: int = 0
    ability: Ability = msgspec.field(default_factory=Ability)
    # By count: the faded numbers of right replies and of all replies.
    seen: dict[int, tuple[float, float]] = {}


class Curriculum:
    """`draw` poses the next problem, and `record` takes the outcome of each rollout.

    Copies that are told the same outcomes in the same order draw the same problems.
    """

    def __init__(self, syllabus: Syllabus, seed: int = 0) -> None:
        self.syllabus = syllabus
        self.source = self.source_for("train")
        self._state = _State(seed=seed)
        self._warned = False
        self.process = os.getpid()  # a copy in another process learns apart from this one
        self._mixes = []
        for field, mix in mixes_in(syllabus).items():
            try:
                self._mixes.append(weights_of(mix))
                for count in self._mixes[-1]:
                    self.source.problem(0, 0, count)
            except IPGError as error:
                raise DataError(f"{field}: {str(error).removeprefix(field + ' ')}") from None

    @property
    def counts(self) -> list[int]:
        return sorted({count for mix in self._mixes for count in mix})

    @property
    def adaptive(self) -> bool:
        return isinstance(self.syllabus, Adaptive)

    @property
    def drawn(self) -> int:
        return self._state.drawn

    def source_for(self, split: str) -> Source:
        filters = msgspec.structs.asdict(self.syllabus.filters)
        try:
            return source_of(filters.pop("file"), split=split, **filters)
        except IPGError as error:
            raise DataError(f"filters: {error}") from None

    def mix(self) -> dict[int, float]:
        """The chance of each formula count at the next draw."""
        syllabus, base = self.syllabus, self._mixes[0]
        if isinstance(syllabus, Staged):
            left = self._state.drawn
            for stage, base in zip(syllabus.stages, self._mixes, strict=True):  # noqa: B007
                left -= stage.problems or 0
                if left < 0:
                    break
        if not isinstance(syllabus, Adaptive):
            return base
        rates = {count: self._state.ability.pass_rate(count) for count in base}
        mastered = [count for count in base if rates[count] >= syllabus.mastered]
        revisit = syllabus.revisit * bool(mastered)
        focus = {count: base[count] * informativeness(rates[count]) for count in base}
        scale = (1 - revisit - syllabus.explore) / sum(focus.values())
        return {
            count: focus[count] * scale
            + syllabus.explore / len(base)
            + (revisit / len(mastered) if count in mastered else 0)
            for count in base
        }

    def draw(self, seed: int | None = None) -> Problem:
        state = self._state
        seed = state.seed if seed is None else seed
        random = Random(f"curriculum {seed} {state.drawn}")
        mix = self.mix()
        count = random.choices(list(mix), list(mix.values()))[0]
        width = CANDIDATES if self.adaptive else 1
        offered = [self.source.problem(seed, state.drawn * width + n, count) for n in range(width)]
        rates = [state.ability.pass_rate(count, each.chapter, each.kind) for each in offered]
        state.drawn += 1
        return random.choices(offered, [informativeness(rate) for rate in rates])[0]

    def record(self, problem: Posed, outcome: Reason | bool) -> None:
        """`outcome` is a grade's reason, or simply whether the reply was right.

        A reply that was cut off says nothing of its physics, and held-out problems teach nothing.
        """
        if isinstance(outcome, str) and outcome not in get_args(Reason):
            raise IPGError(f"{outcome!r} is no outcome; give a bool, or a grade's reason")
        if outcome == "cut_off" or problem.split != "train":
            return
        correct = outcome == "correct" if isinstance(outcome, str) else bool(outcome)
        state, count = self._state, problem.formula_count
        rate = self.syllabus.learning_rate if isinstance(self.syllabus, Adaptive) else 0.0
        state.ability.learn(count, problem.chapter, problem.kind, correct, rate)
        right, total = state.seen.get(count, (0.0, 0.0))
        state.seen[count] = right * FADE + correct, total * FADE + 1
        if self.outgrown and not self._warned:
            self._warned = True
            _log.warning(
                "Nothing in this curriculum is hard enough any more: the policy has mastered "
                "%d formulas. Raise the counts, or filter for distractors and harder kinds.",
                self.counts[-1],
            )

    @property
    def outgrown(self) -> bool:
        """Whether the policy has mastered the highest count."""
        if not isinstance(self.syllabus, Adaptive):
            return False
        right, total = self._state.seen.get(max(self._mixes[0]), (0.0, 0.0))
        return total >= LEAST_EVIDENCE and right / total >= self.syllabus.mastered

    def pass_rates(self) -> dict[int, float]:
        """Recent pass rates, at the counts that have been tried."""
        return {count: right / total for count, (right, total) in sorted(self._state.seen.items())}

    def state_dict(self) -> dict[str, Any]:
        state: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self._state))
        return state

    def load_state_dict(self, state: dict[str, Any]) -> None:
        try:
            loaded = msgspec.convert(state, _State, str_keys=True)
        except msgspec.ValidationError as error:
            raise DataError(f"this is not a curriculum's state: {error}") from None
        if loaded.version > STATE_VERSION:
            raise DataError("this curriculum state was saved by a later release; upgrade ipg-env")
        self._state = loaded

    def save(self, path: str | os.PathLike[str]) -> None:
        with whole_file(Path(path)) as stream:
            stream.write(msgspec.json.encode(self._state))

    def load(self, path: str | os.PathLike[str]) -> None:
        try:
            self.load_state_dict(msgspec.json.decode(Path(path).read_bytes()))
        except msgspec.DecodeError as error:
            raise DataError(f"{path} is not a curriculum's state: {error}") from None


def load_curriculum(name: str | os.PathLike[str], *, seed: int = 0) -> Curriculum:
    """A shipped curriculum by name (`paper`, `ramp`, `adaptive`), or any by its file's path."""
    path = find_syllabus(name)
    syllabus = read_syllabus(path)
    try:
        return Curriculum(syllabus, seed)
    except IPGError as error:
        raise DataError(f"{path}: {error}") from None
