"""Joining pieces at their ports, from the last stage to the first, until the count is met."""

from __future__ import annotations

from collections.abc import Callable
from operator import itemgetter

from msgspec import Struct

from ..cards.format import BACKWARD, PlanKind
from .library import Piece, Route
from .pools import Pools

TRIES_PER_PORT = 12


# A way through the pieces so far: its count, its laws, its demands on the open ports, its routes.
Way = tuple[int, int, tuple[int, ...], tuple[Route, ...]]

_SIZE = itemgetter(0)


class Outline(Struct, frozen=True, gc=False):
    """A scene's pieces, each after those that supply it, with the routes that use fewest laws."""

    pieces: list[Piece]
    routes: tuple[Route, ...]
    settings: int
    kind: PlanKind


def join(
    pools: Pools, count: int, kind: PlanKind | None, random: Callable[[], float]
) -> Outline | None:
    """One attempt at a scene whose shortest derivation has exactly `count` laws."""
    pool = pools["", False, count, True, kind, kind is None]
    if pool is None:
        return None
    piece = pool.pick(random())
    variant = piece.variant
    pieces, ports, claims, suits = [piece], variant.ports, variant.claims, variant.suits
    met = kind is None or piece.card.kind == kind
    # Which way is shortest depends on the laws that the other stages bring, so all are kept.
    ways: list[Way] = [(len(r.law_ids), r.laws, r.needs, (r,)) for r in piece[0]]
    least = piece.card.size
    while ports:
        closing = len(ports) == 1
        _, usual, demands, _ = ways[0]
        room = count - least if demands[-1] else 0
        pool = pools[ports[-1], demands[-1] >= BACKWARD, room, closing, kind, met]
        if pool is None:
            return None
        for _ in range(TRIES_PER_PORT):
            piece = pool.pick(random())
            variant = piece.variant
            if claims & variant.claims:
                continue
            ends = closing and not variant.ports
            if not variant.plain:
                # A first look, by the usual routes alone, saves working out every way.
                likely = (usual | piece.laws).bit_count()
                if likely != count if ends else not least < likely <= count:
                    continue
            narrowed = suits & variant.suits
            for _, family in variant.families:
                if not narrowed & family:
                    break
            else:
                grown = _grown(ways, piece, count)
                fewest = grown[0][0] if grown else 0
                if grown and (fewest == count or not ends) and (fewest > least or variant.plain):
                    break
        else:
            return None
        pieces.append(piece)
        ports = ports[:-1] + variant.ports
        ways = _unbeaten(grown) if ports and len(grown) > 2 else grown
        least, claims, suits = fewest, claims | variant.claims, narrowed
        met = met or piece.card.kind == kind

    size, _, _, routes = min(ways, key=_SIZE)
    found = PlanKind.forward
    for route in routes:
        if route.card.idle:
            return None
        found = max(found, route.card.kind)
    if size != count or kind not in (None, found):
        return None
    return Outline(pieces[::-1], routes, suits, found)


def _grown(ways: list[Way], piece: Piece, most: int) -> list[Way]:
    """The ways that go on through the piece within so many laws, the shortest first."""
    grown = []
    for _, laws, demands, routes in ways:
        for route in piece[demands[-1]]:
            more = laws | route.laws
            if (size := more.bit_count()) <= most:
                grown.append((size, more, demands[:-1] + route.needs, (route, *routes)))
    grown.sort(key=_SIZE)
    return grown


def _unbeaten(ways: list[Way]) -> list[Way]:
    """Of ways in order of size, drop each that only adds laws to an earlier, like one."""
    kept: list[Way] = []
    for way in ways:
        _, laws, demands, _ = way
        for _, fewer, same, _ in kept:
            if same == demands and fewer & laws == fewer:
                break
        else:
            kept.append(way)
    return kept
