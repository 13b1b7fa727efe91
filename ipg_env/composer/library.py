"""The laws, stages and settings of one or more packs, ready to be joined."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec

from ..cards.code import FIND_ROOT, load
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
from ..cards.working import Step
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


class Slot(msgspec.Struct, frozen=True, gc=False):
    quantity: QuantityCard
    kind: KindCard
    title: str  # the phrase with a capital


class Variant:
    """One form of a stage. Sets of laws, things and settings are bits, so joining is cheap."""

    def __init__(self, card: VariantCard, pack: Pack, name: str, library: Library) -> None:
        self.card = card
        self.pack = pack
        self.domain, self.chapter = _place(name)
        self.plain = card.plain
        # A story may not belong to a later domain than the laws that solve it.
        known = self.domain in library.domains and not card.plain
        self.rank = library.domains.index(self.domain) if known else 0
        self.ports = tuple(port.name for port in card.inputs)
        self.law_bits = [library.formulas[law].bit for law in card.laws]
        self.claims = library.claim([f"stage {card.stage}", *card.things])
        families = dict.fromkeys(key.partition(".")[0] for key in card.reads)
        self.families = tuple((name, library.family_bits.get(name, 0)) for name in families)
        self.suits = library.suiting(card.reads, card.unsuited)
        self.port_slots = [slot for port in card.inputs for slot in port.slots]
        self.body: Body = None  # type: ignore[assignment]  # until `open`

    def open(self) -> Body:
        """Most runs meet few of the variants, so each is decoded when it first comes up."""
        if self.body is None:
            self.body = Body(self)
        return self.body


class Body:
    """What it takes to pose a problem with a variant."""

    def __init__(self, variant: Variant) -> None:
        card = self.card = _decode_variant(variant.card.body)
        self.simulate: Callable[[list[float]], list[float] | None] = load(card.simulate)
        self.blank = [0.0] * len(card.quantities)
        self.padding = [1.0] * (card.size - len(card.quantities))
        self.slots: list[Slot | None] = [
            *(
                Slot(q, card.kinds[q.kind], q.phrase[:1].upper() + q.phrase[1:])
                for q in card.quantities
            ),
            *[None] * len(self.padding),
        ]
        self.constants = [
            (n, s.quantity.name, s.quantity.span.choices)
            for n, s in self.having("constant")
            if s.quantity.span
        ]
        output = variant.card.output
        # Whether a solver could skip the stage, or take the wrong case of it.
        self.misleads = bool(card.rivals) or (output is not None and output.name in variant.ports)
        self._families = [name for name, _ in variant.families]
        self._steps: dict[int, Step] = {}
        self._draws: dict[str, Draws] = {}

    def having(self, role: str) -> list[tuple[int, Slot]]:
        return [(n, s) for n, s in enumerate(self.slots) if s and s.quantity.role == role]

    def step(self, number: int) -> Step:
        if number not in self._steps:
            self._steps[number] = Step(_decode_step(self.card.steps[number]))
        return self._steps[number]

    def draws(self, settings: dict[str, SettingCard]) -> Draws:
        key = ""
        for family in self._families:
            key += settings[family].name
        draws = self._draws.get(key)
        if draws is None:
            spans = {k: v for family in self._families for k, v in settings[family].spans.items()}
            draws = self._draws[key] = Draws(self.card.quantities, self.card.kinds, spans)
        return draws


class Route:
    """Joining needs only its laws and needs. The rest is there once it has been opened."""

    __slots__ = (
        "card",
        "divides",
        "early",
        "functions",
        "late",
        "law_ids",
        "laws",
        "needs",
        "shared",
        "signed",
    )

    def __init__(self, card: RouteCard, variant: Variant) -> None:
        self.card = card
        self.needs = card.needs
        self.laws = sum(map(variant.law_bits.__getitem__, card.laws))
        self.law_ids = tuple(map(variant.card.laws.__getitem__, card.laws))
        self.shared: list[tuple[int, str]] | None = None

    def open(self, variant: Variant) -> list[tuple[int, str]]:
        """Load the steps. Returns the slots that all stages share: laws' and constants'."""
        card, body = self.card, variant.open()
        self.early = tuple(map(body.step, card.early))
        self.late = tuple(map(body.step, card.late))
        self.functions: dict[str, str] = {}
        code = ""
        for step in self.early + self.late:
            code += step.card.code
            for name in step.card.functions:
                self.functions[name] = variant.card.functions[name]
            if step.card.guesses:
                self.functions["find_root"] = FIND_ROOT
        self.signed, self.divides = "-" in code, "/" in code
        first_law = len(body.blank)
        self.shared = [(first_law + n, variant.card.laws[n]) for n in card.laws] + [
            (n, f"constant {name}") for n, name, _ in body.constants if n in card.givens
        ]
        return self.shared


class Piece(dict[int, list[Route]]):
    """It maps each demand to the routes that meet it, which are decoded when first wanted."""

    __slots__ = ("_routes", "card", "hidden", "laws", "variant")

    def __init__(self, card: PieceCard, variant: Variant) -> None:
        self.card = card
        self.variant = variant
        self.laws = sum(map(variant.law_bits.__getitem__, card.laws))  # on its usual route
        self._routes: dict[int, tuple[RouteCard, ...]] | None = None

    def __missing__(self, demand: int) -> list[Route]:
        cards = self.route_cards().get(demand, ())
        routes = self[demand] = [Route(card, self.variant) for card in cards]
        return routes

    def route_cards(self) -> dict[int, tuple[RouteCard, ...]]:
        if self._routes is None:
            body = _decode_piece(self.card.body)
            self.hidden, self._routes = body.hidden, body.routes
        return self._routes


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
        self._places = {law: (each.domain, each.chapter) for law, each in self.formulas.items()}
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
        return self._home(frozenset(map(self._places.__getitem__, formula_ids)), chapter)

    @cache  # noqa: B019 (libraries last as long as the process)
    def _home(self, places: frozenset[tuple[str, str]], first: str) -> tuple[str, tuple[str, ...]]:
        chapters = sorted(
            {chapter for _, chapter in places}, key=lambda name: (name != first, name)
        )
        return max({domain for domain, _ in places}, key=self.domains.index), tuple(chapters)

    def claim(self, things: Iterable[str]) -> int:
        return sum({1 << self._things.setdefault(thing, len(self._things)) for thing in things})

    def suiting(self, reads: Iterable[str], unsuited: Iterable[str]) -> int:
        """The settings that offer each of these fields, and those of all other families."""
        bits = (1 << len(self.settings)) - 1
        for key in reads:
            bits &= self._offering.get(key, 0) | ~self.family_bits.get(key.partition(".")[0], 0)
        return bits & ~sum([self._offering.get(name, 0) for name in unsuited])

    @lru_cache(maxsize=4096)  # noqa: B019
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
