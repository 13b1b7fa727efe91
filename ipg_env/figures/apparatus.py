"""The things that textbook figures are made of."""

import math
from itertools import pairwise
from typing import Literal

from .canvas import Canvas
from .shapes import Fill, Point, along, heading, polar, xy

_HATCH = 0.22


class Apparatus(Canvas):
    def surface(self, *points: Point) -> None:
        """Ground, a wall or a ceiling: hatched on the right-hand side of one who walks along it."""
        ahead, last = 0.0, math.inf
        for start, end in pairwise(points):
            direction, length = heading(start, end), abs(end - start)
            if abs(direction - last) > 40:  # so that no stroke pokes out past a corner
                ahead = _HATCH * 0.7
            last = direction
            while ahead < length:
                at = start + polar(ahead, direction)
                self.line(at, at + polar(0.2, direction - 135), pen="thin")
                ahead += _HATCH
            ahead -= length
        self.line(*points)

    def rough(self, start: Point, end: Point) -> None:
        """Mark a stretch of a surface as rough."""
        teeth, side = 2 * round(abs(end - start) / 0.12), polar(0.07, heading(start, end) - 90)
        self.line(*(along(start, end, n / teeth) + side * (n % 2) for n in range(teeth + 1)))

    def block(
        self,
        base: Point,
        tilt: float = 0,
        width: float = 0.9,
        height: float = 0.6,
        fill: Fill = "body",
    ) -> Point:
        """A block whose underside has its middle at `base`. Returns its centre."""
        corners = (xy(-1, 0), xy(1, 0), xy(1, 1), xy(-1, 1))
        turn = polar(1, tilt)
        self.polygon(
            *(base + xy(c.real * width / 2, c.imag * height) * turn for c in corners), fill=fill
        )
        return base + xy(0, height / 2) * turn

    def ball(self, base: Point, tilt: float = 0, radius: float = 0.3, fill: Fill = "body") -> Point:
        """A ball that touches, at `base`, a surface with this tilt. Returns its centre."""
        centre = base + polar(radius, tilt + 90)
        self.circle(centre, radius, fill)
        return centre

    def cart(self, base: Point, tilt: float = 0, width: float = 1.4, height: float = 0.5) -> Point:
        """A vehicle on two wheels. Returns the centre of its body."""
        centre = self.block(base + polar(0.2, tilt + 90), tilt, width, height)
        for side in (-1, 1):
            self.ball(base + polar(0.3 * side * width, tilt), tilt, 0.16, "metal")
        return centre

    def person(self, feet: Point, hands: Point | None = None, height: float = 1.4) -> None:
        hip, neck = feet + 0.42j * height, feet + 0.8j * height
        shoulder = feet + 0.72j * height
        self.line(feet - 0.14 * height, hip, feet + 0.14 * height)
        self.line(hip, neck)
        if hands is None:
            self.line(hip + xy(-0.17, 0.05) * height, shoulder, hip + xy(0.17, 0.05) * height)
        else:
            self.line(shoulder, hands)
        self.circle(neck + 0.1j * height, 0.1 * height, "white")

    def pulley(self, centre: Point, radius: float = 0.35, mount: Point | None = None) -> None:
        self.circle(centre, radius, "metal")
        if mount is not None:
            self.line(centre, mount, pen="bold")
        self.dot(centre)

    @staticmethod
    def tangent(point: Point, centre: Point, radius: float, *, clockwise: bool) -> Point:
        """Where a string from `point` meets a wheel, to go round it in that sense."""
        turn = math.degrees(math.acos(radius / abs(point - centre)))
        return centre + polar(radius, heading(centre, point) + (-turn if clockwise else turn))

    def spring(self, start: Point, end: Point, turns: int = 6, width: float = 0.16) -> None:
        side = polar(width, heading(start, end) + 90)
        first, last = along(start, end, 0.12), along(start, end, 0.88)
        bends = (
            along(first, last, (n + 0.5) / (2 * turns)) + side * (-1) ** n for n in range(2 * turns)
        )
        self.line(start, first, *bends, last, end)

    def rod(self, start: Point, end: Point, width: float = 0.16, fill: Fill = "body") -> None:
        side = polar(width / 2, heading(start, end) + 90)
        self.polygon(start + side, end + side, end - side, start - side, fill=fill)

    def hinge(self, at: Point) -> None:
        self.circle(at, 0.08, "white")

    def fulcrum(self, tip: Point, height: float = 0.5) -> None:
        feet = tip + xy(-0.55, -1) * height, tip + xy(0.55, -1) * height
        self.polygon(tip, *feet, fill="metal")

    def charge(self, at: Point, sign: Literal["+", "-", ""], radius: float = 0.2) -> None:
        self.circle(at, radius, "body")
        self.sign(at, sign)

    def sign(self, at: Point, sign: Literal["+", "-", ""]) -> None:
        for arm in {"+": (0.09, 0.09j), "-": (0.09,), "": ()}[sign]:
            self.line(at - arm, at + arm)

    def field(self, corner: Point, opposite: Point, *, into: bool, spacing: float = 0.7) -> None:
        """A grid of crosses for a field into the page, or of ringed dots for one out of it."""
        size = opposite - corner
        columns, rows = (round(abs(each) / spacing) for each in (size.real, size.imag))
        for column in range(columns + 1):
            for row in range(rows + 1):
                at = corner + xy(size.real * column / (columns or 1), size.imag * row / (rows or 1))
                if into:
                    self.line(at - xy(0.07, 0.07), at + xy(0.07, 0.07), pen="field")
                    self.line(at - xy(0.07, -0.07), at + xy(0.07, -0.07), pen="field")
                else:
                    self.circle(at, 0.09, pen="field")
                    self.circle(at, 0.015, "pen", "field")

    def lens(self, centre: Point, height: float = 2.4, *, converging: bool = True) -> None:
        """A thin lens on a horizontal axis."""
        rim, bulge = (0.0, 0.18) if converging else (0.2, -0.15)
        face = self.curve(lambda t: xy(rim + bulge * (1 - t * t), t * height / 2), -1, 1, 12)
        self.polygon(*(centre + p for p in face), *(centre - p for p in face), fill="glass")

    def mirror(self, pole: Point, height: float = 2.4, sag: float = 0.25) -> None:
        """A mirror that faces left: concave if `sag` is above zero, plane at zero, else convex."""
        self.surface(*self.curve(lambda t: pole + xy(-sag * t * t, t * height / 2), -1, 1, 12))
