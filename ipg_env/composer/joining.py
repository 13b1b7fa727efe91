"""Joining pieces at their ports, from the last stage to the first, until the count is met."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..cards.format import BACKWARD, PlanKind
from .library import Piece, Route
from .pools import Pools

TRIES_PER_PORT = 24


# A way through the pieces so far: its laws, its demands on the open ports, and its routes.
Way = tuple[int, tuple[int, ...], tuple[Route, ...]]


class Outline(NamedTuple):
    """A scene's pieces, each after those that supply it, with the routes that use fewest laws."""

    pieces: list[Piece]
    routes: tuple[Route, ...]
    settings: int
    kind: PlanKind


def join(
    pools: Pools, count: int, kind: PlanKind | None, random: Callable[[], float]
) -> Outline | None:
    """One attempt at a scene whose shortest derivation has exactly `count` laws."""
    pool = pools.pool("", False, count, True, kind, kind is None)
    if pool is None:
        return None
    piece = pool.pick(random)
    variant = piece.variant
    pieces, ports, claims, suits = [piece], variant.ports, variant.claims, variant.suits
    met = kind is None or piece.card.kind == kind
    # Which way is shortest depends on the laws that the other stages bring, so all are kept.
    ways: list[Way] = [(route.laws, route.needs, (route,)) for route in piece.routes(0)]
    least = piece.card.size
    while ports:
        closing = len(ports) == 1
        demand = ways[0][1][-1]
        room = count - least if demand else 0
        pool = pools.pool(ports[-1], demand >= BACKWARD, room, closing, kind, met)
        if pool is None:
            return None
        for _ in range(TRIES_PER_PORT):
            piece = pool.pick(random)
            variant = piece.variant
            # A first look, by the usual routes alone, saves working out every way.
            likely = (ways[0][0] | piece.laws).bit_count()
            ends = closing and not variant.ports
            if not variant.plain and (likely != count if ends else not least < likely <= count):
                continue
            if claims & variant.claims:
                continue
            narrowed = suits & variant.suits
            if not all([narrowed & family for family in variant.family_bits.values()]):
                continue
            grown = [
                (laws | route.laws, demands[:-1] + route.needs, (route, *routes))
                for laws, demands, routes in ways
                for route in piece.routes(demands[-1])
                if (laws | route.laws).bit_count() <= count
            ]
            if not grown:
                continue
            if len(grown) > 1:
                grown.sort(key=_size)
            fewest = grown[0][0].bit_count()
            if ends and fewest != count:
                continue
            if fewest > least or variant.plain:
                break
        else:
            return None
        pieces.append(piece)
        ways, least, ports = _unbeaten(grown), fewest, ports[:-1] + variant.ports
        claims, suits = claims | variant.claims, narrowed
        met = met or piece.card.kind == kind

    laws, _, routes = min(ways, key=_size)
    found = max([route.card.kind for route in routes])
    if laws.bit_count() != count or any([route.card.idle for route in routes]):
        return None
    return Outline(pieces[::-1], routes, suits, found) if kind in (None, found) else None


def _unbeaten(ways: list[Way]) -> list[Way]:
    """Of ways in order of size, drop each that only adds laws to an earlier one with its demands."""
    if len(ways) < 3:
        return ways
    kept = []
    earlier: dict[tuple[int, ...], list[int]] = {}
    for way in ways:
        rivals = earlier.setdefault(way[1], [])
        for laws in rivals:
            if not laws & ~way[0]:
                break
        else:
            rivals.append(way[0])
            kept.append(way)
    return kept


def _size(way: Way) -> int:
    return way[0].bit_count()
