"""A plan: an outline with its stages' slots laid side by side and their steps in one order."""

from __future__ import annotations

from msgspec import Struct

from ..cards.format import BACKWARD
from ..cards.working import Step, Working
from .joining import Outline
from .library import Body, Piece, Route, Slot, Variant


class Node(Struct, gc=False):
    """One stage in a plan. `slots` maps the stage's own slot numbers to the plan's."""

    piece: Piece
    variant: Variant
    body: Body
    route: Route
    offset: int
    slots: list[int]
    end: int = 0  # the line after its last

    @property
    def hands_back(self) -> bool:
        return max(self.route.needs, default=0) >= BACKWARD


class Plan:
    __slots__ = ("about", "asked", "guesses", "laws", "nodes", "outline", "target", "working")

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.nodes: list[Node] = []
        self.laws: list[int] = []
        about: list[Slot | None] = []
        shared: dict[str, int] = {}
        waiting: list[int] = []  # the slots of ports that have been supplied and not yet taken
        for piece, route in zip(outline.pieces, outline.routes, strict=True):
            variant, offset = piece.variant, len(about)
            common = route.open(variant) if route.shared is None else route.shared
            about += variant.body.slots
            slots = list(range(offset, len(about)))
            for own in reversed(variant.port_slots):
                slots[own] = waiting.pop()
            for own, key in common:
                if key in shared:
                    slots[own] = shared[key]
                else:
                    shared[key] = slots[own]
                    if about[slots[own]] is None:
                        self.laws.append(slots[own])
            if variant.card.output:
                waiting += map(slots.__getitem__, variant.card.output.slots)
            if piece.card.target >= 0:
                self.target = slots[piece.card.target]
            self.nodes.append(Node(piece, variant, variant.body, route, offset, slots))
        self.about = about
        self.asked = self.slot(self.target)
        self.guesses: list[tuple[int, int]] = []
        self.working = Working(self.target, self.asked.kind)
        for node in self.nodes:
            self._take(node, node.route.early)
        for node in reversed(self.nodes):
            if node.route.late:
                self._take(node, node.route.late)

    def _take(self, node: Node, steps: tuple[Step, ...]) -> None:
        slots, working = node.slots, self.working
        for step in steps:
            working.add(step, step.pick(slots))
            for guess, own in step.card.guesses:
                self.guesses.append((slots[guess], slots[own]))
        node.end = len(working.lines)

    def slot(self, number: int) -> Slot:
        slot = self.about[number]
        assert slot is not None
        return slot
