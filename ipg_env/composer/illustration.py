"""A plan's figure: each stage's part, joined as the stages are, and labelled as the text is."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ..cards.numbers import Printed, latex_number
from ..cards.packs import Pack
from ..errors import PackError
from ..figures import lettering
from ..figures.ink import Box, Page
from ..figures.layout import Figure, Placed, lay_out
from ..figures.parts import SETTING_WORD, Part
from ..figures.shapes import Point
from ..figures.sketch import Anchor, Drawing
from .library import Variant
from .plan import Node, Plan

# Parts that are joined touch at their joints. With more cells of ink in common, they collide.
MOST_SHARED_INK = 36
MOST_TO_READ = 4


@cache
def drawings_in(pack: Pack, domain: str, chapter: str) -> dict[str, Drawing]:
    """A chapter's figures, by stage."""
    found: dict[str, Drawing] = {}
    for path in sorted((pack.folder / domain / chapter / "_figures").glob("*.py")):
        try:
            module = pack.import_file(path.relative_to(pack.folder).as_posix())
        except Exception as error:  # the pack's own code may raise anything
            raise PackError(f"{path}: {type(error).__name__}: {error}") from error
        for each in vars(module).values():
            if isinstance(each, Drawing):
                found |= dict.fromkeys(each.stages, each)
    return found


@cache
def port_names(variant: Variant) -> list[str]:
    """A second port of one type is `Resistor2`."""
    ports = variant.ports
    return [f"{name}{ports[: n + 1].count(name)}".removesuffix("1") for n, name in enumerate(ports)]


@cache
def slots_by_name(variant: Variant) -> dict[str, int]:
    quantities = variant.open().card.quantities
    slots = {q.symbol: n for n, q in enumerate(quantities) if q.role in ("cause", "effect")}
    for name, port in zip(port_names(variant), variant.card.inputs, strict=True):
        slots |= {f"{name}.{quantities[n].phrase.partition(' ')[2]}": n for n in port.slots}
    return slots


@cache
def part_of(variant: Variant, offered: tuple[str, ...]) -> Part | None:
    drawing = drawings_in(variant.pack, variant.domain, variant.chapter).get(variant.card.stage)
    if drawing is None:
        return None
    regime = bool(variant.open().card.rivals)
    choices = {
        k: v for k, v in variant.card.choices.items() if not regime or v not in ("yes", "no")
    }
    part = Part(drawing, choices, offered)
    return part if part.base else None


class _Member(NamedTuple):
    node: Node
    part: Part
    offset: Point


class Illustration:
    """`panels` is empty if no stage has a figure."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        groups: list[list[_Member]] = []
        waiting: list[list[_Member]] = []
        for node in plan.nodes:
            suppliers = {name: waiting.pop() for name in reversed(port_names(node.variant))}
            groups.append(_joined(node, suppliers))
            if node.variant.card.output:
                waiting.append(groups[-1])
        drawn = [group for group in groups if group]
        # A thing that is simply given makes no figure by itself.
        self.panels = [g for g in drawn if not all(m.node.variant.plain for m in g)]

    def to_read(
        self, stated: Mapping[int, Printed], roles: Mapping[int, str], random: Callable[[], float]
    ) -> list[int]:
        """Givens to leave to the figure. One always matters, so the figure has to be read."""
        anchored = {
            member.node.slots[own]
            for panel in self.panels
            for member in panel
            for anchor in member.part.anchors
            if (own := slots_by_name(member.node.variant).get(anchor.quantity)) is not None
        }
        slots = sorted((slot for slot in stated if slot in anchored), key=lambda _: random())
        needed = [slot for slot in slots if roles.get(slot) == "needed"]
        return sorted({needed[0], *slots[: int(random() * MOST_TO_READ)]}) if needed else []

    def figure(
        self, stated: Mapping[int, Printed], symbols: Sequence[str], word: Callable[[str], str]
    ) -> Figure:
        plan = self._plan

        def equation(slot: int, value: str, tex: str) -> lettering.Lettering:
            unsigned = plan.slot(slot).quantity.phrase.startswith("magnitude of")
            return lettering.equation(symbols[slot], value, tex, modulus=unsigned)

        texts = {
            slot: equation(slot, given.text, latex_number(given.value, 8) + given.unit.latex)
            for slot, given in stated.items()
            if plan.slot(slot).quantity.role in ("cause", "effect")
        }
        texts[plan.target] = equation(plan.target, "?", "{?}")
        groups = []
        for panel in self.panels:
            named: set[str] = set()
            groups.append([_placed(member, texts, named, word) for member in panel])
        return lay_out(groups, list(texts.values()))


def _joined(node: Node, suppliers: dict[str, list[_Member]]) -> list[_Member]:
    """The node's part, with those of its suppliers that fit. Those are emptied of their members."""
    offered = [
        name for name, group in suppliers.items() if group and group[-1].part.plug is not None
    ]
    while part := part_of(node.variant, tuple(offered)):
        members = [_Member(node, part, 0)]
        for name, socket in part.sockets.items():
            group = suppliers[name]
            shift = socket - (group[-1].part.plug or 0) - group[-1].offset
            moved = [member._replace(offset=member.offset + shift) for member in group]
            if _collide(moved, members):
                offered.remove(name)
                break
            members = moved + members
        else:
            for name in part.sockets:
                suppliers[name].clear()
            return members
    return []


def _collide(first: list[_Member], second: list[_Member]) -> bool:
    inks = [(m.part.base.ink, m.offset) for m in (*first, *second) if m.part.base]
    page = Page(Box.around([corner + offset for ink, offset in inks for corner in ink.box]), 0.2)
    for ink, offset in inks[: len(first)]:
        page.add(ink, offset)
    return sum([page.shared(*each) for each in inks[len(first) :]]) > MOST_SHARED_INK


def _placed(
    member: _Member,
    texts: dict[int, lettering.Lettering],
    named: set[str],
    word: Callable[[str], str],
) -> Placed:
    """Each quantity is labelled once: its text is taken out of `texts` by the first to want it."""
    node, part, offset = member
    slots = slots_by_name(node.variant)
    layers = [part.base] if part.base else []
    labels: list[tuple[lettering.Lettering, Anchor]] = []
    for anchor in part.anchors:
        if anchor.quantity in slots and (
            text := texts.pop(node.slots[slots[anchor.quantity]], None)
        ):
            labels.append((text, anchor))
            layers += filter(None, [part.marks.get(anchor.quantity)])
        elif anchor.words and anchor.words not in named:
            if "{" in anchor.words:
                named.add(anchor.words)
            text = lettering.words(SETTING_WORD.sub(lambda key: word(key[1]), anchor.words))
            labels.append((text, anchor))
    return Placed(offset, layers, labels, part.letters)
