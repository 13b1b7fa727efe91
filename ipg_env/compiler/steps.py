"""Putting equations in an order in which they can be solved."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from ..physics.laws import Call
from ..physics.scene import Relation
from ..physics.terms import Inequality, Quantity, Symbol, Term
from .algebra import is_number, solve
from .functions import Applied, applied, rearrangements

Block = tuple[tuple[Relation, ...], tuple[Quantity, ...]]


def quantities_in(*parts: Term | Inequality) -> list[Quantity]:
    leaves = (leaf for part in parts for leaf in part.leaves())
    return [leaf for leaf in dict.fromkeys(leaves) if isinstance(leaf, Quantity)]


@cache
def unknowns_of(relation: Relation) -> list[Quantity]:
    return quantities_in(relation.left, relation.right)


@dataclass(frozen=True, eq=False)
class Direct:
    """One equation, rearranged."""

    unknown: Quantity
    relation: Relation
    value: Term

    @property
    def relations(self) -> list[Relation]:
        return [self.relation]

    @property
    def solved(self) -> list[Quantity]:
        return [self.unknown]

    @cached_property
    def inputs(self) -> list[Quantity]:
        return [q for q in unknowns_of(self.relation) if q is not self.unknown]


@dataclass(frozen=True, eq=False)
class Search:
    """Equations that hold together: try a value, follow `inner`, see if `relation` is met."""

    unknown: Quantity
    relation: Relation
    inner: tuple[Step, ...]

    @cached_property
    def relations(self) -> list[Relation]:
        return [*(each for step in self.inner for each in step.relations), self.relation]

    @cached_property
    def solved(self) -> list[Quantity]:
        return [self.unknown, *(each for step in self.inner for each in step.solved)]

    @cached_property
    def inputs(self) -> list[Quantity]:
        every = dict.fromkeys(q for relation in self.relations for q in unknowns_of(relation))
        return [q for q in every if q not in self.solved]


Step = Direct | Search


def searches_in(step: Step) -> list[Search]:
    if isinstance(step, Direct):
        return []
    return [step, *(search for inner in step.inner for search in searches_in(inner))]


def right_side(relation: Relation) -> Term:
    return applied(relation.right) if isinstance(relation.right, Call) else relation.right


def smooth_sides(relation: Relation) -> tuple[Term, Term]:
    """Both sides, for numerical study. A root that is set to zero is undefined just beside it."""
    right = relation.right.written_out() if isinstance(relation.right, Call) else relation.right
    vanishes = right.op == "sqrt" and is_number(relation.left, 0)
    return relation.left, right.args[0] if vanishes else right


def blocks(relations: Sequence[Relation], unknowns: Sequence[Quantity]) -> list[Block] | None:
    """The smallest groups that must be solved together, in order; None if not determined."""
    owner: dict[Quantity, Relation] = {}

    def assign(relation: Relation, seen: set[Quantity]) -> bool:
        for quantity in unknowns_of(relation):
            if quantity in unknowns and quantity not in seen:
                seen.add(quantity)
                if quantity not in owner or assign(owner[quantity], seen):
                    owner[quantity] = relation
                    return True
        return False

    if len(relations) != len(unknowns) or not all(assign(each, set()) for each in relations):
        return None

    def reach(quantity: Quantity, found: set[Quantity]) -> set[Quantity]:
        for other in unknowns_of(owner[quantity]):
            if other in owner and other not in found:
                found.add(other)
                reach(other, found)
        return found

    needs = {quantity: reach(quantity, set()) for quantity in unknowns}
    left = sorted(unknowns, key=lambda quantity: quantity.index)
    ordered: list[Block] = []
    while left:
        # The earliest group that waits on no other, so that solutions follow the author's order.
        group = next(
            group
            for first in left
            for group in [[q for q in left if q in needs[first]]]
            if all(first in needs[q] for q in group)
        )
        owners = [owner[quantity] for quantity in group]
        ordered.append((tuple(r for r in relations if r in owners), tuple(group)))
        left = [quantity for quantity in left if quantity not in group]
    return ordered


def ways(block: Block) -> Iterator[Step]:
    """Ways to solve a block, the plainest first. Only numbers can tell which of them work."""
    relations, unknowns = block
    if len(relations) == 1:
        yield from _directs(relations[0], unknowns[0])
        yield Search(unknowns[0], relations[0], ())
        return
    splits = []
    for unknown, relation in itertools.product(unknowns, relations):
        rest = blocks(
            [r for r in relations if r is not relation], [q for q in unknowns if q is not unknown]
        )
        if rest is not None:
            splits.append((_awkwardness(relation, rest), unknown, relation, rest))
    for _, unknown, relation, rest in sorted(splits, key=lambda split: split[0]):
        options = [list(itertools.islice(ways(inner), 2)) for inner in rest]
        options = [[s for s in each if isinstance(s, Direct)] or each for each in options]
        for inner in itertools.islice(itertools.product(*options), 4):
            yield Search(unknown, relation, inner)


def _awkwardness(closing: Relation, rest: list[Block]) -> float:
    # A law that is only compared with zero could be broken by any factor without effect.
    cost = 3.0 if isinstance(closing.right, Call) and not any(closing.left.leaves()) else 0.0
    for relations, unknowns in rest:
        directs = _directs(relations[0], unknowns[0]) if len(relations) == 1 else []
        if not directs:
            cost += 10 * len(relations)
        else:
            cost += _roots_and_quotients(directs[0].value, unknowns[0]) + len(directs)
    return cost


def _roots_and_quotients(term: Term, unknown: Symbol) -> float:
    if isinstance(term, Applied):
        term = term.written_out()
    own = {"sqrt": 2.0, "asin": 2.0, "acos": 2.0, "log": 2.0, "div": 0.1}.get(term.op, 0.0)
    return own + sum(_roots_and_quotients(arg, unknown) for arg in term.args)


@cache
def _directs(relation: Relation, unknown: Quantity) -> list[Direct]:
    left, right = relation.left, relation.right
    if not isinstance(right, Call):
        return [Direct(unknown, relation, value) for value in solve(left, right, unknown)]
    sides = [left, *right.args]
    holders = [n for n, side in enumerate(sides) if unknown in side.leaves()]
    if len(holders) > 1:
        return []
    holder = sides.pop(holders[0])
    calls: list[Term] = [applied(right)]
    if holders[0]:
        functions = rearrangements(right.law, right.shape, holders[0] - 1)
        calls = [Applied(right.law, function, *sides) for function in functions]
    result = Symbol("result", right.law.result)
    return [
        Direct(unknown, relation, value.replace({result: call}))
        for call in calls
        for value in solve(holder, result, unknown)
    ]
