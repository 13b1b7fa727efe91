"""What the compiler derives from one file of a pack. The composer reads nothing else.

A stage's values lie in numbered *slots*: its quantities, then a factor for each law (1, except
while the law is being broken), then the solver's guesses and the results of its checks.
"""

from __future__ import annotations

from enum import IntEnum

from msgspec import Raw, Struct

# Raise this whenever the compiler's output changes, so that stored cards are derived again.
FORMAT = 1

# Marks in prose: on both sides of a setting's word, and after an undecided "a" or "an".
WORD, ARTICLE = "\x02", "\x01"

# A *demand* is what a stage asks of the stage before it: a bit for each field of the port that it
# needs, plus BACKWARD times (1 + the field's number) if it hands that field back instead.
BACKWARD = 256


class PlanKind(IntEnum):
    """A plan's kind is the highest among its parts."""

    forward = 0
    inverse = 1
    simultaneous = 2
    limiting = 3
    regime = 4


class Card(Struct, frozen=True, array_like=True, gc=False):
    pass


class UnitCard(Card, frozen=True):
    text: str  # as pint reads it
    shown: str  # as it follows a number, with the space if it takes one
    latex: str
    spoken: str
    factor: float
    factor_code: str


class KindCard(Card, frozen=True):
    dimension: str
    powers: int  # the dimension packed so that multiplying quantities adds these
    units: tuple[UnitCard, ...]  # the usual one first
    working: UnitCard  # the one that solutions calculate in
    low: float | None
    high: float | None


class Span(Card, frozen=True):
    """Values in the first of `units`. With `key` or `scale`, the ends are factors instead."""

    low: float
    high: float
    units: tuple[UnitCard, ...]
    choices: tuple[float, ...] = ()
    key: str = ""  # a range of the setting
    scale: str = ""  # source of a function of the slots


class Either(Card, frozen=True, tag="e"):
    options: tuple[Prose, ...]


class When(Card, frozen=True, tag="w"):
    given: frozenset[int]
    used: frozenset[int]
    then: Prose
    otherwise: Prose


class Synonyms(Card, frozen=True, tag="s"):
    """An `Either` of plain text."""

    options: tuple[str, ...]


class Value(Card, frozen=True, tag="v"):
    """A `When` that only prints one value, with plain text around it."""

    before: str
    slot: int
    after: str


# Text, the slot of a value to print, a free choice of words, or words that depend on the plan.
Part = str | int | Either | When | Synonyms | Value
Prose = tuple[Part, ...]


class QuantityCard(Card, frozen=True):
    name: str
    symbol: str
    phrase: str
    role: str
    kind: int
    span: Span | None  # where it is drawn
    within: Span | None  # where it has to lie
    told: tuple[Prose, ...]
    asked: tuple[Prose, ...]


class StepCard(Card, frozen=True):
    """One line of working. Its code and its texts all take the values of `slots`, in order."""

    slots: tuple[int, ...]  # the first receives the result
    code: str
    script: str
    functions: tuple[str, ...]
    solution: str  # empty for a guard, which the solution leaves out
    # For each slot after the first, the power of it to which the result is proportional, if any.
    powers: tuple[float | None, ...] = ()
    guesses: tuple[tuple[int, int], ...] = ()  # (slot of the guess, slot of its quantity)
    elimination: str = ""  # source of a function giving the linear parts of a simultaneous step


class RouteCard(Card, frozen=True):
    """One derivation within a stage."""

    laws: tuple[int, ...]
    needs: tuple[int, ...]  # a demand on each incoming port
    givens: tuple[int, ...]
    early: tuple[int, ...]  # steps taken on the way forward through the scene
    late: tuple[int, ...]  # steps taken on the way back
    kind: PlanKind
    idle: bool  # it uses none of the stage's own laws


class PieceBody(Card, frozen=True):
    hidden: tuple[int, ...]
    routes: dict[int, tuple[RouteCard, ...]]  # by the demand that they meet


class PieceCard(Card, frozen=True):
    """A part for a stage to play: which causes are hidden, which effects given, what is asked."""

    last: bool  # it ends the scene; otherwise it supplies its port
    backward: bool  # the next stage hands the port's state back to it
    target: int  # the slot that is asked for, or -1
    dimension: str  # the target's
    size: int  # its fewest laws
    kind: PlanKind
    laws: tuple[int, ...]
    needs: tuple[int, ...]
    weight: float
    body: Raw  # a PieceBody, decoded on first use


class PortCard(Card, frozen=True):
    name: str
    slots: tuple[int, ...]
    state: tuple[int, ...]  # positions among the fields


class VariantBody(Card, frozen=True):
    quantities: tuple[QuantityCard, ...]
    kinds: tuple[KindCard, ...]
    size: int
    simulate: str  # source: the slots with causes drawn, to all slots, or None if not realistic
    rivals: tuple[str, ...]  # source: the same for each wrong case of a regime
    steps: tuple[Raw, ...]  # StepCards, decoded on first use
    tellings: tuple[tuple[Prose, ...], ...]
    assumptions: tuple[tuple[str, tuple[Prose, ...]], ...]
    mentions: tuple[int, ...]  # slots that the words depend on, even if they are not given


class VariantCard(Card, frozen=True):
    stage: str
    choices: dict[str, str]
    plain: bool
    has_distractor: bool
    inputs: tuple[PortCard, ...]
    output: PortCard | None
    reads: tuple[str, ...]  # fields of settings, as Family.field
    unsuited: tuple[str, ...]  # the titles of settings that never give it a realistic world
    things: tuple[str, ...]
    laws: tuple[str, ...]
    functions: dict[str, str]
    pieces: tuple[PieceCard, ...]
    body: Raw  # a VariantBody, decoded on first use


class LawCard(Card, frozen=True):
    id: str
    statement: str
    latex: str
    source: str
    parameters: dict[str, str]  # each one's SI unit, in brackets for a sequence
    unit: str


class SettingCard(Card, frozen=True):
    name: str
    family: str
    words: dict[str, tuple[str, ...]]
    spans: dict[str, Span]

    @property
    def title(self) -> str:
        return f"{self.family} {self.name!r}"


class FileCard(Card, frozen=True):
    format: int
    sources: dict[str, str]  # a hash of each file that this one was derived from
    laws: tuple[LawCard, ...]
    settings: tuple[SettingCard, ...]
    stages: dict[str, str]  # each one's summary
    classes: tuple[str, ...]  # its ports and families, which are known by name alone
    variants: tuple[VariantCard, ...]
