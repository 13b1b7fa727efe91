"""Stages, the ports that join them, and the scene on which a stage declares its physics."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, TypeVar

from ..errors import PackError
from .kinds import Constant, Kind, kind_of
from .laws import Call
from .ranges import Draw, Range
from .terms import Inequality, Quantity, Real, Term, as_term

T = TypeVar("T")

Role = Literal["port", "constant", "cause", "distractor", "effect", "step"]
Phrasings = str | Sequence[str]

_FILLER = {"the", "a", "an", "of", "its", "is", "that", "which", "it", "s"}


@dataclass(frozen=True)
class Port:
    """What one stage hands to the next: a frozen dataclass whose fields are quantities.

    `state` names the field that an inverse problem may work back through. Further names are other
    forms of the same state (the energy beside the speed), which `relate` ties to the first.
    """

    state: ClassVar[tuple[str, ...]] = ()

    def relate(self, scene: Scene) -> None:
        """Declare the relations that hold among this port's own fields."""


@dataclass(frozen=True)
class Declared:
    """What a stage says about one of its quantities."""

    quantity: Quantity
    role: Role
    symbol: str
    phrase: str
    draw: Draw | None = None
    within: Range | None = None
    told: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()
    askable: bool = False
    measurable: bool = False
    constant: Constant | None = None


@dataclass(frozen=True, eq=False)
class Relation:
    """`left` equals `right`, which is one law or else plain sums and geometry."""

    left: Term
    right: Term
    why: str
    role: Literal["holds", "shortcut", "limit"] = "holds"


@dataclass(frozen=True, eq=False)
class Case:
    """The side of a regime test on which a variant lies."""

    test: Inequality
    verdict: str


@dataclass
class Scene:
    """One variant of a stage. Each `choose` and `regime` doubles or multiplies the variants."""

    picks: Sequence[int] = ()
    declared: list[Declared] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)
    required: list[Inequality] = field(default_factory=list)
    preferred: list[Inequality] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)
    tellings: list[tuple[str, ...]] = field(default_factory=list)
    assumptions: list[tuple[str, ...]] = field(default_factory=list)
    things: list[str] = field(default_factory=list)
    choices: dict[str, str] = field(default_factory=dict)
    # Each fork that was met: how many ways it goes, and whether it is a regime.
    forks: list[tuple[int, bool]] = field(default_factory=list)

    # Quantities

    def cause(
        self,
        kind: object,
        symbol: str,
        phrase: str,
        draw: Draw,
        within: Range | None = None,
        *,
        told: Phrasings = (),
        asked: Phrasings = (),
        askable: bool = True,
    ) -> Quantity:
        """A quantity that is drawn. A problem gives it, asks for it, or leaves it to be found.

        `phrase` names it after "the". `told` are sentences that give it, with `{}` for the value,
        and `asked` are questions for it; without them both are made from the phrase. `within`
        bounds a draw that is `near` other values.
        """
        if self.cases:
            raise PackError("declare every cause before scene.regime, so that both cases share it")
        return self._declare(
            kind,
            "cause",
            symbol,
            phrase,
            draw=draw,
            within=within,
            told=_several(told),
            asked=_several(asked),
            askable=askable,
        )

    def effect(
        self,
        kind: object,
        symbol: str,
        phrase: str,
        within: Range | None = None,
        *,
        told: Phrasings = (),
        asked: Phrasings = (),
        askable: bool = True,
        measurable: bool = True,
    ) -> Quantity:
        """A quantity that follows from the causes. A problem asks for it, or gives it as measured.

        Worlds in which it lies outside `within` are discarded as unrealistic.
        """
        return self._declare(
            kind,
            "effect",
            symbol,
            phrase,
            within=within,
            told=_several(told),
            asked=_several(asked),
            askable=askable,
            measurable=measurable,
        )

    def unknown(self, kind: object, symbol: str, phrase: str) -> Quantity:
        """A quantity that only the solution mentions, fixed by relations that follow."""
        return self._declare(kind, "step", symbol, phrase)

    def step(self, symbol: str, phrase: str, value: Call, why: str = "") -> Quantity:
        """A quantity that only the solution mentions: the value of one law."""
        if not isinstance(value, Call):
            raise PackError(f"step {phrase!r} must be one law; for a sum use unknown and holds")
        quantity = self._declare(value.law.result, "step", symbol, phrase)
        self.holds(quantity, value, why)
        return quantity

    def constant(self, constant: Constant) -> Quantity:
        for declared in self.declared:
            if declared.constant is constant:
                return declared.quantity
        if self.cases:
            raise PackError("read every constant before scene.regime, so that both cases share it")
        return self._declare(
            constant.kind, "constant", constant.symbol, constant.name, constant=constant
        )

    def distractor(self, kind: object, phrase: str, draw: Range, *, told: Phrasings = ()) -> None:
        """A true but useless fact, printed only when the user asks for distractors."""
        self._declare(kind, "distractor", "", phrase, draw=draw, told=_several(told))

    def port_field(self, kind: object, name: str) -> Quantity:
        return self._declare(kind, "port", "", name)

    # Physics

    def holds(self, left: Real, right: Real, why: str = "") -> None:
        """One equation. A stage needs exactly as many as it has effects and unknowns.

        `why` is the idea, as the solution gives it; a law's docstring stands in by default.
        """
        self._relate(left, right, why, "holds")

    def shortcut(self, left: Real, right: Real, why: str = "") -> None:
        """An equation that follows from the others, but that a textbook would use directly."""
        self._relate(left, right, why, "shortcut")

    def limit(self, left: Real, right: Real, why: str) -> None:
        """Like `holds`, for the equation that marks a limiting case, such as just slipping."""
        self._relate(left, right, why, "limit")

    def requires(self, condition: Inequality | bool) -> None:
        """A condition without which the equations fail. The telling must imply it."""
        self.required.append(_inequality(condition))

    def prefers(self, condition: Inequality | bool) -> None:
        """A condition that only keeps the numbers realistic, or makes each part matter."""
        self.preferred.append(_inequality(condition))

    def regime(self, name: str, condition: Inequality | bool, if_so: str, if_not: str) -> bool:
        """Whether a comparison of two positive terms holds. The solver has to find out.

        `if_so` and `if_not` are what the solution concludes. The telling must fit both.
        """
        test = _inequality(condition)
        holds = self._fork(2, regime=True) == 0
        self.choices[name] = "yes" if holds else "no"
        opposite = Inequality(test.larger, test.smaller)
        self.cases.append(Case(test, if_so) if holds else Case(opposite, if_not))
        return holds

    # Variants

    def choose(self, name: str, *options: str) -> str:
        """One of several forms that the stage can take."""
        if self.cases:
            raise PackError("make every choice before scene.regime")
        if name in self.choices:
            raise PackError(f"two choices are named {name!r}")
        self.choices[name] = options[self._fork(len(options), regime=False)]
        return self.choices[name]

    def pick(self, name: str, options: Mapping[str, T]) -> T:
        """Like `choose`, for the thing that goes with the option: a law, a part of an apparatus."""
        return options[self.choose(name, *options)]

    # Words

    def tells(self, *tellings: str) -> None:
        """Ways to tell one passage of the story. Passages are told in the order of these calls."""
        self.tellings.append(tellings)

    def assumes(self, *wordings: str) -> None:
        """Ways to state one assumption. Stages that share an assumption state it once."""
        self.assumptions.append(wordings)

    def introduces(self, *things: str) -> None:
        """Nouns that the telling brings in. No other stage of the same problem will."""
        self.things += things

    def _fork(self, ways: int, *, regime: bool) -> int:
        position = len(self.forks)
        self.forks.append((ways, regime))
        return self.picks[position] if position < len(self.picks) else 0

    def _declare(
        self, kind: object, role: Role, symbol: str, phrase: str, **details: object
    ) -> Quantity:
        if symbol and any(other.symbol == symbol for other in self.declared):
            raise PackError(f"two quantities have the symbol {symbol}")
        if any(other.phrase == phrase for other in self.declared):
            raise PackError(f"two quantities have the phrase {phrase!r}")
        if re.match(r"(?i)(the|an?) ", phrase):
            raise PackError(f"write the phrase {phrase!r} without its first article")
        name = stem = _identifier(phrase)
        taken = [other.quantity.name for other in self.declared]
        while name in taken:
            name = f"{stem}_{sum(other.startswith(stem) for other in taken) + 1}"
        resolved = kind if isinstance(kind, Kind) else kind_of(kind)
        quantity = Quantity(name, resolved, len(self.declared))
        self.declared.append(Declared(quantity, role, symbol, phrase, **details))  # type: ignore[arg-type]
        return quantity

    def _relate(
        self, left: Real, right: Real, why: str, role: Literal["holds", "shortcut", "limit"]
    ) -> None:
        left, right = as_term(left), as_term(right)
        if isinstance(left, Call):
            left, right = right, left
        if any(map(_has_law, (left, *right.args))):
            raise PackError(
                "an equation may hold one law, as the whole of one side: "
                "name the others with scene.step"
            )
        if not why and not isinstance(right, Call):
            raise PackError("an equation without a law needs its reason, for the solution")
        reason = why or (right.law.statement if isinstance(right, Call) else "")
        self.relations.append(Relation(left, right, reason, role))


@dataclass(frozen=True)
class Stage:
    function: Callable[..., Port | None]

    @property
    def id(self) -> str:
        return self.function.__name__

    @property
    def summary(self) -> str:
        return " ".join((inspect.getdoc(self.function) or "").split("\n\n")[0].split())


def stage(function: Callable[..., Port | None]) -> Stage:
    """Make a stage of a function that takes the scene, then any ports and settings that it needs.

    It may return one port. A stage that returns a port and declares no physics beyond the port's
    own is that port's *plain* source: it simply gives the values.
    """
    return Stage(function)


def _has_law(term: Term) -> bool:
    return isinstance(term, Call) or any(map(_has_law, term.args))


def _several(phrasings: Phrasings) -> tuple[str, ...]:
    return (phrasings,) if isinstance(phrasings, str) else tuple(phrasings)


def _inequality(condition: Inequality | bool) -> Inequality:
    if not isinstance(condition, Inequality):
        raise PackError("a condition must compare quantities with < or >")
    if _has_law(condition.smaller) or _has_law(condition.larger):
        raise PackError("a condition can't call a law: name its value with scene.step")
    return condition


def _identifier(phrase: str) -> str:
    """A variable name for the script: `speed of the {@Slider.body}` gives `speed_body`."""
    plain = re.sub(r"\{@\w+\.(\w+)\}", r"\1", phrase)
    words = re.findall(r"[A-Za-z0-9]+", plain)
    # A capital A is a label, as in "block A", and no article.
    name = "_".join(word.lower() for word in words if word not in _FILLER)
    return name if name[:1].isalpha() else f"value_{name}"
