"""Which parts of the page are taken: a coarse bitmap, with one integer to a row."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from .shapes import Circle, Point, Shape, xy

CELLS = 16  # to a unit


class Box(NamedTuple):
    low: Point
    high: Point

    @classmethod
    def around(cls, points: Sequence[Point]) -> Box:
        xs, ys = [p.real for p in points], [p.imag for p in points]
        return cls(xy(min(xs), min(ys)), xy(max(xs), max(ys)))


class Ink(NamedTuple):
    """The strokes of some shapes. Fills are pale, and a label may lie on one."""

    box: Box
    rows: list[int]  # from the bottom of the box up; the lowest bit is leftmost


def ink_of(shapes: Sequence[Shape]) -> Ink:
    corners = [
        (s.centre - xy(s.radius, s.radius), s.centre + xy(s.radius, s.radius))
        if isinstance(s, Circle)
        else (*s.points, *s.points[: s.closed])
        for s in shapes
    ]
    box = Box.around([point for points in corners for point in points])
    size = (box.high - box.low) * CELLS
    image = Image.new("1", (int(size.real) + 2, int(size.imag) + 2))
    draw = ImageDraw.Draw(image)
    for shape, points in zip(shapes, corners, strict=True):
        if shape.pen != "none":
            cells = [(int(c.real), int(c.imag)) for c in [(p - box.low) * CELLS for p in points]]
            solid = 1 if shape.fill in ("black", "pen") else None
            if isinstance(shape, Circle):
                draw.ellipse(cells, solid, outline=1)
            elif solid:
                draw.polygon(cells, solid, outline=1)
            else:
                draw.line(cells, 1)
    data, step = image.tobytes("raw", "1;R"), (image.width + 7) // 8
    return Ink(
        box, [int.from_bytes(data[n : n + step], "little") for n in range(0, len(data), step)]
    )


class Page:
    """Room for what lies within `box`, and `margin` around it."""

    def __init__(self, box: Box, margin: float) -> None:
        self._origin = box.low - xy(margin, margin)
        self._rows = [0] * (int((box.high.imag - box.low.imag + 2 * margin) * CELLS) + 4)

    def _cell(self, point: Point) -> tuple[int, int]:
        cell = (point - self._origin) * CELLS
        return max(0, math.floor(cell.real)), max(0, math.floor(cell.imag))

    def add(self, ink: Ink, offset: Point) -> None:
        column, row = self._cell(ink.box.low + offset + xy(0.5, 0.5) / CELLS)
        rows, end = self._rows, row + len(ink.rows)
        rows[row:end] = [
            old | new << column for old, new in zip(rows[row:end], ink.rows, strict=False)
        ]

    def shared(self, ink: Ink, offset: Point) -> int:
        """How many of the ink's cells are taken already."""
        column, row = self._cell(ink.box.low + offset)
        pairs = zip(self._rows[row:], ink.rows, strict=False)
        return sum([(old >> column & new).bit_count() for old, new in pairs])

    def claim(self, low: Point, high: Point, padding: Point) -> bool:
        """Take a rectangle if it is free, with some padding round it."""
        (left, bottom), (right, top) = self._cell(low - padding), self._cell(high + padding)
        mask, rows = (2 << right) - (1 << left), self._rows
        for row in rows[bottom : top + 1]:
            if row & mask:
                return False
        (left, bottom), (right, top) = self._cell(low), self._cell(high)
        # Wider than it is, so that labels side by side don't read as one.
        mask = (8 << right) - (1 << max(0, left - 2))
        rows[bottom + 1 : top] = [row | mask for row in rows[bottom + 1 : top]]
        return True
