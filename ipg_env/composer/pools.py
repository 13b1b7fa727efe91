"""The pieces that may come next in a scene, and how likely each is."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Container
from itertools import accumulate
from typing import NamedTuple

from ..cards.format import BACKWARD, PlanKind
from .library import Library, Piece

MOST_FORMULAS = 10
# Stages share laws, so a piece may add this many fewer than it uses.
OVERLAP = 2
# While a scene still lacks the wanted kind of plan, pieces of that kind get this share.
WANTED_SHARE = 0.6
# Pieces that lead on to further stages make far more distinct problems than those that don't.
JOINING_BOOST = 3.0
PLAIN_SHARE = 0.35


class Sort(NamedTuple):
    """What pieces must have in common to be interchangeable, as far as counting goes."""

    size: int
    most: int  # the size with as much as can be joined before it
    kind: PlanKind
    plain: bool


class Focus(NamedTuple):
    """For checking a stage: the only stages that may end a scene, and suppliers to favour."""

    last: Container[str]
    suppliers: Container[str]


class Pool:
    __slots__ = ("_ends", "_groups")

    def __init__(self, groups: list[tuple[list[Piece], list[float]]], weights: list[float]) -> None:
        whole = sum(weights)
        starts = [0.0, *(total / whole for total in accumulate(weights[:-1]))]
        self._ends = starts[1:]
        self._groups = [
            (pieces, totals, start, totals[-1] * whole / weight, len(pieces) - 1)
            for (pieces, totals), start, weight in zip(groups, starts, weights, strict=True)
        ]

    def pick(self, point: float) -> Piece:
        """A point from 0 to 1 falls in a group, and its place there picks the piece."""
        pieces, totals, start, scale, last = self._groups[bisect(self._ends, point)]
        return pieces[bisect(totals, (point - start) * scale, 0, last)]


Wish = tuple[str, bool, int, bool, PlanKind | None, bool]


class Pools(dict[Wish, Pool | None]):
    """The library's pieces under one choice of domain and chapters, as a pool for each wish."""

    def __init__(
        self,
        library: Library,
        domain: str | None,
        chapters: tuple[str, ...],
        focus: Focus | None = None,
    ) -> None:
        allowed = (
            library.domains[: library.domains.index(domain) + 1] if domain else library.domains
        )
        pieces = [p for p in library.pieces if p.variant.plain or p.variant.domain in allowed]
        wanted = sum(
            formula.bit
            for formula in library.formulas.values()
            if domain in (None, formula.domain) and (not chapters or formula.chapter in chapters)
        )
        supplies = [piece for piece in pieces if not piece.card.last]
        self._reach: dict[tuple[str, bool], int] = defaultdict(int)
        shapes = {(_supplied(p), p.card.size, _joins(p)) for p in supplies}
        for _ in range(5):
            for port, size, joins in sorted(shapes):
                self._reach[port] = max(self._reach[port], self._most(size, joins))

        lasts = [(piece, piece.laws) for piece in pieces if piece.card.last]
        lasts = [(piece, laws) for piece, laws in lasts if laws & wanted]
        if focus:
            lasts = [(p, laws) for p, laws in lasts if p.variant.card.stage in focus.last]
        # Without this, the few laws that every chapter uses would crowd out the rest.
        crowding: dict[int, float] = defaultdict(float)
        for piece, laws in lasts:
            crowding[laws] += piece.card.weight
        self._sorts: dict[tuple[str, bool], dict[Sort, tuple[list[Piece], list[float]]]] = {}
        for piece, laws in lasts:
            self._file(("", False), piece, piece.card.weight / crowding[laws] ** 0.6)
        for piece in supplies:
            favoured = focus and piece.variant.card.stage in focus.suppliers
            self._file(_supplied(piece), piece, piece.card.weight * (50 if favoured else 1))

    def _most(self, size: int, joins: tuple[tuple[str, bool], ...]) -> int:
        return min(MOST_FORMULAS, size + sum([self._reach[port] for port in joins]))

    def _file(self, port: tuple[str, bool], piece: Piece, weight: float) -> None:
        card = piece.card
        sort = Sort(card.size, self._most(card.size, _joins(piece)), card.kind, piece.variant.plain)
        pieces, totals = self._sorts.setdefault(port, {}).setdefault(sort, ([], []))
        pieces.append(piece)
        totals.append(weight + (totals[-1] if totals else 0.0))

    def __missing__(self, wish: Wish) -> Pool | None:
        pool = self[wish] = self._build(*wish)
        return pool

    def _build(
        self, port: str, backward: bool, room: int, closing: bool, kind: PlanKind | None, met: bool
    ) -> Pool | None:
        """Pieces for `port`, or for the end of the scene if that is empty.

        `room` is how many laws are still to come. When `closing`, no other port is waiting, so all
        must come through this one. `met` says that the scene is already of the wanted `kind`.
        """
        sorts = self._sorts.get((port, backward), {})
        weights = {}
        for sort, (_, totals) in sorts.items():
            joining = sort.most > sort.size
            if sort.plain and port:
                fits = room <= 1 or not closing
            else:
                fits = room > 0 and sort.size <= room + (OVERLAP if port else 0)
                fits &= sort.most >= room or not closing
            if kind is not None:
                ends = closing and not joining and not met
                fits &= sort.kind == kind if ends else sort.kind <= kind
            if fits:
                weights[sort] = totals[-1] * (JOINING_BOOST if joining and sort.size < room else 1)
        if port:
            _give_share(weights, [sort for sort in weights if sort.plain], PLAIN_SHARE)
        if not met:
            _give_share(weights, [sort for sort in weights if sort.kind == kind], WANTED_SHARE)
        return Pool([sorts[sort] for sort in weights], [*weights.values()]) if weights else None


def _give_share(weights: dict[Sort, float], favoured: list[Sort], share: float) -> None:
    own = sum(weights[sort] for sort in favoured)
    if 0 < len(favoured) < len(weights):
        factor = share / (1 - share) * (sum(weights.values()) - own) / own
        for sort in favoured:
            weights[sort] *= factor


def _supplied(piece: Piece) -> tuple[str, bool]:
    output = piece.variant.card.output
    return output.name if output else "", piece.card.backward


def _joins(piece: Piece) -> tuple[tuple[str, bool], ...]:
    """The ports through which earlier stages could add to the piece's work."""
    return tuple(
        [
            (port.name, demand >= BACKWARD)
            for port, demand in zip(piece.variant.card.inputs, piece.card.needs, strict=True)
            if demand >= BACKWARD
            or (demand and not port.state)
            or any(demand >> n & 1 for n in port.state)
        ]
    )
