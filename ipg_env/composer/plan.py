"""A plan: an outline with its stages' slots laid side by side and their steps in one order."""

from __future__ import annotations

from ..cards.format import BACKWARD
from ..cards.working import Working
from .joining import Outline
from .library import Piece, Route, Slot, Step


class Node:
    """One stage in a plan. `slots` maps the stage's own slot numbers to the plan's."""

    __slots__ = ("end", "offset", "piece", "route", "slots", "variant")

    def __init__(self, piece: Piece, route: Route, offset: int) -> None:
        self.piece = piece
        self.variant = piece.variant
        self.route = route
        self.offset = offset
        self.slots = list(range(offset, offset + self.variant.body.size))
        self.end = 0  # the line after its last

    @property
    def hands_back(self) -> bool:
        return any([demand >= BACKWARD for demand in self.route.needs])


class Plan:
    __slots__ = ("about", "guesses", "laws", "nodes", "outline", "steps", "target", "working")

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.nodes: list[Node] = []
        self.about: list[Slot | None] = []
        shared: dict[str, int] = {}
        waiting: list[list[int]] = []
        target = -1
        for piece, route in zip(outline.pieces, outline.routes, strict=True):
            node = Node(piece, route, len(self.about))
            slots, card = node.slots, node.variant.card
            for port in reversed(card.inputs):
                for own, supplied in zip(port.slots, waiting.pop(), strict=True):
                    slots[own] = supplied
            for own, key in route.shared or route.open(node.variant):
                slots[own] = shared.setdefault(key, slots[own])
            if card.output:
                waiting.append([slots[own] for own in card.output.slots])
            if piece.card.target >= 0:
                target = slots[piece.card.target]
            self.nodes.append(node)
            self.about += node.variant.slots
        self.laws = [slot for slot in shared.values() if self.about[slot] is None]
        self.target = target
        self.steps: list[Step] = []
        self.guesses: list[tuple[int, int]] = []
        self.working = Working(target, self.slot(target).kind)
        for node in self.nodes:
            self._take(node, node.route.early)
        for node in reversed(self.nodes):
            if node.route.late:
                self._take(node, node.route.late)

    def _take(self, node: Node, steps: list[Step]) -> None:
        for step in steps:
            self.working.add(step.function, step.pick(node.slots))
            for guess, own in step.card.guesses:
                self.guesses.append((node.slots[guess], node.slots[own]))
        self.steps += steps
        node.end = len(self.steps)

    def slot(self, number: int) -> Slot:
        slot = self.about[number]
        assert slot is not None
        return slot
