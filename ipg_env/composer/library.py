"""The laws, stages and settings of one or more packs, ready to be joined."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple

import msgspec

from ..cards.code import load
from ..cards.draws import Draws
from ..cards.format import (
    FileCard,
    KindCard,
    LawCard,
    PieceBody,
    PieceCard,
    QuantityCard,
    RouteCard,
    SettingCard,
    StepCard,
    VariantBody,
    VariantCard,
)
from ..cards.packs import BUILT_IN, Pack, write
from ..errors import PackError
from ..signatures import short_hash

# A problem that spans domains belongs to the latest of them.
DOMAINS = ("mechanics", "electromagnetism", "optics")

_decode_piece = msgspec.json.Decoder(PieceBody).decode
_decode_step = msgspec.json.Decoder(StepCard).decode
_decode_variant = msgspec.json.Decoder(VariantBody).decode


class Formula(NamedTuple):
    card: LawCard
    domain: str
    chapter: str
    bit: int


class Slot(NamedTuple):
    quantity: QuantityCard
    kind: KindCard


class Step:
    __slots__ = ("card", "divides", "function", "pick", "signed")

    def __init__(self, card: StepCard) -> None:
        self.card = card
        self.function = load(card.code)
        self.pick: Callable[[list[int]], tuple[int, ...]] = itemgetter(*card.slots)
        self.signed = "-" in card.code
        self.divides = "/" in card.code


class Variant:
    """One form of a stage. Sets of laws, things and settings are bits, so joining is cheap."""

    def __init__(self, card: VariantCard, pack: Pack, name: str, library: Library) -> None:
        self.card = card
        self.pack = pack
        self.domain, self.chapter = _place(name)
        self.plain = card.plain
        self.ports = tuple(port.name for port in card.inputs)
        self.law_bits = [library.formulas[law].bit for law in card.laws]
        self.claims = library.claim([f"stage {card.stage}", *card.things])
        self.families = tuple(dict.fromkeys(key.partition(".")[0] for key in card.reads))
        self.family_bits = {family: library.family_bits.get(family, 0) for family in self.families}
        self.suits = library.suiting(card.reads, card.unsuited)
        self.port_slots = [slot for port in card.inputs for slot in port.slots]
        self._steps: dict[int, Step] = {}
        self._draws: dict[tuple[str, ...], Draws] = {}

    @cached_property
    def body(self) -> VariantBody:
        return _decode_variant(self.card.body)

    @cached_property
    def simulate(self) -> Callable[[list[float]], list[float] | None]:
        return load(self.body.simulate)

    @cached_property
    def padding(self) -> list[float]:
        return [1.0] * (self.body.size - len(self.body.quantities))

    @cached_property
    def slots(self) -> list[Slot | None]:
        body = self.body
        return [
            *(Slot(q, body.kinds[q.kind]) for q in body.quantities),
            *[None] * len(self.padding),
        ]

    @cached_property
    def blank(self) -> list[float]:
        return [0.0] * len(self.body.quantities)

    @cached_property
    def constants(self) -> list[tuple[int, str, tuple[float, ...]]]:
        return [(n, q.name, q.span.choices) for n, (q, _) in self.having("constant") if q.span]

    @cached_property
    def misleads(self) -> bool:
        """Whether a solver could skip the stage, or take the wrong case of it."""
        output = self.card.output
        return bool(self.body.rivals) or (output is not None and output.name in self.ports)

    def having(self, role: str) -> list[tuple[int, Slot]]:
        return [(n, s) for n, s in enumerate(self.slots) if s and s.quantity.role == role]

    def step(self, number: int) -> Step:
        if number not in self._steps:
            self._steps[number] = Step(_decode_step(self.body.steps[number]))
        return self._steps[number]

    def draws(self, settings: dict[str, SettingCard]) -> Draws:
        key = tuple([settings[family].name for family in self.families])
        draws = self._draws.get(key)
        if draws is None:
            spans = {k: v for family in self.families for k, v in settings[family].spans.items()}
            draws = self._draws[key] = Draws(self.body.quantities, self.body.kinds, spans)
        return draws


class Route:
    __slots__ = ("card", "early", "late", "laws", "needs", "shared")

    def __init__(self, card: RouteCard, variant: Variant) -> None:
        self.card = card
        self.needs = card.needs
        self.laws = sum([variant.law_bits[n] for n in card.laws])
        self.early: list[Step] = []
        self.late: list[Step] = []
        self.shared: list[tuple[int, str]] | None = None

    def open(self, variant: Variant) -> list[tuple[int, str]]:
        """Load the steps. Returns the slots that all stages share: laws' and constants'."""
        card, first_law = self.card, len(variant.body.quantities)
        self.early = [variant.step(n) for n in card.early]
        self.late = [variant.step(n) for n in card.late]
        self.shared = [(first_law + n, variant.card.laws[n]) for n in card.laws] + [
            (n, f"constant {name}") for n, name, _ in variant.constants if n in card.givens
        ]
        return self.shared


class Piece:
    __slots__ = ("_body", "_routes", "card", "laws", "variant")

    def __init__(self, card: PieceCard, variant: Variant) -> None:
        self.card = card
        self.variant = variant
        self.laws = sum([variant.law_bits[n] for n in card.laws])  # on its usual route
        self._body: PieceBody | None = None
        self._routes: dict[int, list[Route]] = {}

    @property
    def body(self) -> PieceBody:
        if self._body is None:
            self._body = _decode_piece(self.card.body)
        return self._body

    def routes(self, demand: int) -> list[Route]:
        routes = self._routes.get(demand)
        if routes is None:
            cards = self.body.routes.get(demand, ())
            routes = self._routes[demand] = [Route(card, self.variant) for card in cards]
        return routes


class Library:
    def __init__(self, files: Iterable[tuple[Pack, str, FileCard]]) -> None:
        self.formulas: dict[str, Formula] = {}
        self.stages: dict[str, tuple[str, str, str]] = {}  # domain, chapter, summary
        self.settings: list[SettingCard] = []
        self.family_bits: dict[str, int] = {}
        self._offering: dict[str, int] = {}
        self._things: dict[str, int] = {}
        files = list(files)
        self.fingerprint = short_hash(repr([(card.format, card.sources) for _, _, card in files]))
        homes: dict[str, str] = {}
        for pack, name, card in files:
            defined = [f"law {law.id}" for law in card.laws] + [f"stage {s}" for s in card.stages]
            defined += [f"class {each}" for each in card.classes]
            for thing in defined + [setting.title for setting in card.settings]:
                if thing in homes:
                    raise PackError(f"{pack.folder / name}: {thing} is also in {homes[thing]}")
                homes[thing] = str(pack.folder / name)
            self._add(card, *_place(name))
        self.domains = sorted(
            {formula.domain for formula in self.formulas.values()},
            key=lambda d: (DOMAINS.index(d) if d in DOMAINS else math.inf, d),
        )
        self.chapters = sorted({formula.chapter for formula in self.formulas.values()})
        self.variants = [
            Variant(variant, pack, name, self) for pack, name, c in files for variant in c.variants
        ]
        self.pieces = [Piece(card, v) for v in self.variants for card in v.card.pieces]

    def _add(self, card: FileCard, domain: str, chapter: str) -> None:
        for law in card.laws:
            self.formulas[law.id] = Formula(law, domain, chapter, 1 << len(self.formulas))
        self.stages |= {stage: (domain, chapter, summary) for stage, summary in card.stages.items()}
        for setting in card.settings:
            bit = 1 << len(self.settings)
            self.settings.append(setting)
            self.family_bits[setting.family] = self.family_bits.get(setting.family, 0) | bit
            for key in (*setting.words, *setting.spans, setting.title):
                self._offering[key] = self._offering.get(key, 0) | bit

    def home_of(self, formula_ids: Iterable[str], chapter: str = "") -> tuple[str, tuple[str, ...]]:
        """The domain of a formula set, and its chapters, with `chapter` first if it is one."""
        formulas = [self.formulas[law] for law in formula_ids]
        chapters = sorted({formula.chapter for formula in formulas})
        if chapter in chapters:
            chapters.remove(chapter)
            chapters.insert(0, chapter)
        return max({formula.domain for formula in formulas}, key=self.domains.index), tuple(
            chapters
        )

    def claim(self, things: Iterable[str]) -> int:
        return sum({1 << self._things.setdefault(thing, len(self._things)) for thing in things})

    def suiting(self, reads: Iterable[str], unsuited: Iterable[str]) -> int:
        """The settings that offer each of these fields, and those of all other families."""
        bits = (1 << len(self.settings)) - 1
        for key in reads:
            bits &= self._offering.get(key, 0) | ~self.family_bits.get(key.partition(".")[0], 0)
        return bits & ~sum([self._offering.get(name, 0) for name in unsuited])

    @lru_cache(maxsize=4096)  # noqa: B019 (libraries last as long as the process)
    def settings_in(self, bits: int) -> list[SettingCard]:
        return [setting for n, setting in enumerate(self.settings) if bits >> n & 1]


def _place(name: str) -> tuple[str, str]:
    domain, chapter, *_ = name.removesuffix(".py").split("/")
    return domain, chapter


def card_of(pack: Pack, name: str) -> FileCard:
    """A file's card: the stored one if it is current, otherwise one compiled into the cache."""
    card = pack.read(pack.stored(name)) or pack.read(pack.cached(name))
    if card is None:
        from ..compiler.files import compile_file

        card = compile_file(pack, name)
        with contextlib.suppress(OSError):  # without a cache, the next process compiles it again
            write(card, pack.cached(name))
    return card


@cache
def load_library(packs: tuple[Pack, ...] = ()) -> Library:
    """The built-in pack, with any others added to it."""
    every = dict.fromkeys((BUILT_IN, *packs))
    return Library((pack, name, card_of(pack, name)) for pack in every for name in pack.files())
