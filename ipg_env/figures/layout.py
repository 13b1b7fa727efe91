"""One figure from the parts that a problem's stages drew."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from . import svg, tikz
from .ink import Box, Page
from .lettering import LINE, Lettering, words
from .parts import Layer
from .placing import FARTHEST, Label, Placer
from .shapes import PIXELS, Point, xy
from .sketch import Anchor

WIDEST_ROW = 24.0
_GAP, _MARGIN, _LINE = 1.0, 0.25, LINE / PIXELS + 0.12


class Placed(NamedTuple):
    """A part in its panel: the layers that show, and the labels that go with them."""

    offset: Point
    layers: list[Layer]
    labels: list[tuple[Lettering, Anchor]]
    letters: list[tuple[Point, str]]


class Figure(NamedTuple):
    svg: str
    tikz: str


class _Panel:
    """Parts that are joined to each other, with their labels placed."""

    def __init__(self, parts: Sequence[Placed]) -> None:
        self.parts = parts
        inks = [(layer.ink, part.offset) for part in parts for layer in part.layers]
        corners = [corner + offset for ink, offset in inks for corner in ink.box]
        anchors = [anchor.at + part.offset for part in parts for _, anchor in part.labels]
        widest = max([text.width for part in parts for text, _ in part.labels], default=0)
        page = Page(Box.around(corners + anchors), FARTHEST + 1 + widest / PIXELS)
        for ink, offset in inks:
            page.add(ink, offset)
        placer = Placer(page)
        for part in parts:
            for at, letter in part.letters:
                placer.fix(words(letter), at + part.offset)
        # Labels with one anchor are stacked. Angles and lengths have least freedom, so go first.
        stacks: dict[tuple[Point, float | None, bool], list[Lettering]] = {}
        wanted = [(text, anchor, part.offset) for part in parts for text, anchor in part.labels]
        for text, anchor, offset in sorted(wanted, key=lambda each: -each[1].urgency):
            stacks.setdefault((anchor.at + offset, anchor.side, anchor.slides), []).append(text)
        self.homeless = [
            text
            for where, lines in stacks.items()
            if not placer.place(lines, *where)
            for text in lines
        ]
        self.labels, self.leaders = placer.labels, placer.leaders
        corners += [point for leader in self.leaders for point in leader.points]
        self.box = Box.around(corners + [corner for label in self.labels for corner in label.box])
        self.size = self.box.high - self.box.low


def lay_out(groups: Sequence[Sequence[Placed]], key: Sequence[Lettering]) -> Figure:
    """Panels in reading order, and under them the `key`: values that have no place of their own."""
    panels = [_Panel(parts) for parts in groups]
    rows = _rows([panel.size.real for panel in panels], _GAP, WIDEST_ROW)
    labels: list[Label] = []
    shifts: list[Point] = []
    top, width = 0.0, max(total for total, _ in rows)
    for _, row in rows:
        height = max(panels[n].size.imag for n, _ in row)
        for n, middle in row:
            panel = panels[n]
            shifts.append(xy(middle, top - height / 2) - (panel.box.low + panel.box.high) / 2)
            labels += [Label(text, at + shifts[-1]) for text, at in panel.labels]
            if panels[1:]:
                caption = words(f"({ascii_lowercase[n]})")
                labels.append(Label(caption, xy(middle, top - height - 0.7 * _LINE)))
        top -= height + (_LINE + 0.3 if panels[1:] else 0.15)

    notes = [*key, *(text for panel in panels for text in panel.homeless), words("(not to scale)")]
    for total, row in _rows([text.width / PIXELS for text in notes], 0.6, max(width, 8.0)):
        labels += [Label(notes[n], xy(middle, top - _LINE / 2)) for n, middle in row]
        top, width = top - _LINE, max(width, total)

    drawn = [
        (layers, offset + shift)
        for panel, shift in zip(panels, shifts, strict=True)
        for layers, offset in _layers(panel)
    ]
    low, high = xy(-width / 2 - _MARGIN, top - _MARGIN), xy(width / 2 + _MARGIN, _MARGIN)
    return Figure(
        svg.document(
            low,
            high,
            [svg.moved("".join([layer.svg for layer in layers]), at) for layers, at in drawn],
            [svg.text(*label) for label in labels],
        ),
        tikz.document(
            [tikz.moved("".join([layer.tikz for layer in layers]), at) for layers, at in drawn],
            [tikz.text(*label) for label in labels],
        ),
    )


def _layers(panel: _Panel) -> Iterable[tuple[list[Layer], Point]]:
    yield from ((part.layers, part.offset) for part in panel.parts)
    if panel.leaders:
        yield [Layer(panel.leaders)], 0


def _rows(
    widths: Sequence[float], gap: float, widest: float
) -> list[tuple[float, list[tuple[int, float]]]]:
    """Things set in centred rows: each row's width, and each thing's number and middle."""
    rows: list[list[tuple[int, float]]] = []
    ends: list[float] = []
    for n, width in enumerate(widths):
        if not rows or ends[-1] + gap + width > widest:
            rows.append([])
            ends.append(-gap)
        rows[-1].append((n, ends[-1] + gap + width / 2))
        ends[-1] += gap + width
    return [(end, [(n, x - end / 2) for n, x in row]) for end, row in zip(ends, rows, strict=True)]
