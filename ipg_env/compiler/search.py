"""Finding the derivations within a stage that use the fewest laws."""

import heapq
import itertools
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..cards.code import load
from ..physics.laws import Call
from ..physics.scene import Relation
from ..physics.terms import Quantity
from .code import Style, definition
from .roots import World, reading, slot_name
from .steps import smooth_sides, unknowns_of
from .tracing import Trace

# A longer derivation can win only by sharing this many laws with the rest of its scene.
SLACK = 3
MOST_STATES = 30_000


class Derivation(NamedTuple):
    """Each field is a set, as bits."""

    relations: int
    solved: int
    used: int
    laws: int


def bits(quantities: Iterable[Quantity]) -> int:
    return sum({1 << quantity.index for quantity in quantities})


def members(mask: int) -> list[int]:
    return [n for n in range(mask.bit_length()) if mask >> n & 1]


class Searcher:
    def __init__(self, trace: Trace, world: World) -> None:
        relations = trace.scene.relations
        self._touches = [bits(unknowns_of(relation)) for relation in relations]
        self._laws = [
            1 << trace.laws.index(r.right.law.id) if isinstance(r.right, Call) else 0
            for r in relations
        ]
        self._containing = [
            [n for n, touched in enumerate(self._touches) if touched >> slot & 1]
            for slot in range(len(world))
        ]
        self._slopes = np.array([slopes(relation, world) for relation in relations])
        self._independent: dict[tuple[int, int], bool] = {}

    def cheapest(self, known: int, costly: int, goals: int, slack: int) -> list[Derivation]:
        """The derivations of `goals` that no other beats, fewest laws first.

        One beats another if it needs none but the other's laws, and none but the other's `costly`
        quantities: those that earlier stages would have to supply.
        """
        found: list[Derivation] = []
        seen: set[tuple[int, int]] = set()
        queue = [(0, 0, Derivation(0, 0, goals, 0))]
        while queue:
            count, length, state = heapq.heappop(queue)
            relations, solved, used, laws = state
            if found and count > found[0].laws.bit_count() + slack:
                break
            if any(not (f.laws & ~laws or f.used & costly & ~used) for f in found):
                continue
            pending = used & ~known & ~solved
            if not pending:
                if self._determines(relations, solved):
                    found.append(state)
                continue
            if len(seen) > MOST_STATES:
                return []
            slot = min(members(pending), key=lambda slot: len(self._containing[slot]))
            for n in self._containing[slot]:
                key = relations | 1 << n, solved | 1 << slot
                if not relations >> n & 1 and key not in seen:
                    seen.add(key)
                    more = Derivation(*key, used | self._touches[n], laws | self._laws[n])
                    heapq.heappush(queue, (more.laws.bit_count(), length + 1, more))
        return found

    def fewer_would_do(self, known: int, goal: int, count: int) -> bool:
        """Whether fewer than `count` laws fix the goal, because some unknown cancels.

        `cheapest` can't find such a derivation, as it solves for every quantity that it meets.
        """
        laws = sorted(set(self._laws) - {0})
        free = [slot for slot in range(len(self._containing)) if not known >> slot & 1]
        allowed = [
            [not law or law in chosen for law in self._laws]
            for chosen in itertools.combinations(laws, count - 1)
        ]
        matrices = self._slopes[:, free] * np.array(allowed)[:, :, None]
        _, values, directions = np.linalg.svd(matrices, full_matrices=False)
        fixed = (directions[:, :, free.index(goal)] ** 2 * (values > 1e-7)).sum(axis=1)
        return bool(fixed.max() > 1 - 1e-9)

    def _determines(self, relations: int, solved: int) -> bool:
        """Whether the equations are independent: a shortcut may only repeat the rest."""
        key = relations, solved
        if relations and key not in self._independent:
            matrix = self._slopes[np.ix_(members(relations), members(solved))]
            self._independent[key] = bool(np.linalg.svd(matrix, compute_uv=False)[-1] > 1e-7)
        return self._independent.get(key, True)


def slopes(relation: Relation, world: World) -> list[float]:
    """How the relation's mismatch moves with the logarithm of each quantity, scaled to length 1."""
    style = Style(slot_name, lambda _: "", lambda _: "")
    quantities = unknowns_of(relation)
    left, right = smooth_sides(relation)
    error = f"return {style.show(right - left)}"
    mismatch = load(definition(["v"], [*reading(quantities), error]))
    row = [0.0] * len(world)
    for quantity in quantities:
        up, down = world.copy(), world.copy()
        change = 1e-5 * (world[quantity.index] or 1.0)
        up[quantity.index] += change
        down[quantity.index] -= change
        row[quantity.index] = mismatch(up) - mismatch(down)
    size = float(np.linalg.norm(row)) or 1.0
    return [slope / size for slope in row]
