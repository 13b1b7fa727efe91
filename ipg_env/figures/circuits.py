"""Circuit symbols, whose outlines come from schemdraw."""

import math
from functools import cache
from itertools import groupby
from typing import Any, Literal

from .apparatus import Apparatus
from .canvas import Canvas
from .shapes import Circle, Point, along, heading, polar, xy

Component = Literal[
    "resistor",
    "rheostat",
    "capacitor",
    "inductor",
    "cell",
    "battery",
    "ac",
    "switch",
    "lamp",
    "ammeter",
    "voltmeter",
    "galvanometer",
]

# Each one's name in schemdraw, and its scale here.
_ELEMENTS: dict[Component, tuple[str, float]] = {
    "resistor": ("Resistor", 0.9),
    "rheostat": ("ResistorVar", 0.9),
    "capacitor": ("Capacitor", 1.2),
    "inductor": ("Inductor", 1.1),
    "cell": ("BatteryCell", 0.9),
    "battery": ("Battery", 0.9),
    "ac": ("SourceSin", 0.7),
    "switch": ("Switch", 0.7),
    "lamp": ("Lamp2", 0.6),
    "ammeter": ("Source", 0.7),
    "voltmeter": ("Source", 0.7),
    "galvanometer": ("Source", 0.7),
}
_LETTERS = {"ammeter": "A", "voltmeter": "V", "galvanometer": "G"}


class Circuitry(Apparatus):
    def component(self, kind: Component, start: Point, end: Point) -> Point:
        """A symbol with leads to both points. Returns its centre.

        The positive terminal of a cell or a battery is towards `start`.
        """
        name, scale = _ELEMENTS[kind]
        outline, length = _outline(name)
        # The wave of an AC source lies level, however its leads run.
        turn = polar(scale, heading(start, end))
        inner = polar(scale, 90) if kind == "ac" else turn
        centre = along(start, end)
        self.line(start, centre - turn * length / 2)
        self.line(centre + turn * length / 2, end)
        for shape in outline.shapes:
            if isinstance(shape, Circle):
                at = centre + (shape.centre - length / 2) * turn
                self.circle(at, shape.radius * scale, "white")
            else:
                points = tuple(centre + (point - length / 2) * inner for point in shape.points)
                self.shapes.append(shape._replace(points=points))
        if kind in _LETTERS:
            self.letter(centre, _LETTERS[kind])
        return centre

    def terminal(self, at: Point) -> None:
        self.circle(at, 0.07, "white")


@cache
def _outline(name: str) -> tuple[Canvas, float]:
    """A symbol that runs from the origin along the x axis, and its length."""
    from schemdraw import elements, segments

    canvas = Canvas()
    parts: list[Any] = getattr(elements, name)().segments
    for part in parts:
        if isinstance(part, segments.SegmentCircle):
            canvas.circle(xy(*part.center), part.radius)
        elif isinstance(part, segments.SegmentArc):
            canvas.line(*canvas.arc(xy(*part.center), part.width / 2, part.theta1, part.theta2))
        else:
            # Schemdraw lifts the pen at a point that is not a number.
            for lifted, run in groupby(part.path, lambda point: math.isnan(point[0])):
                points = [xy(*point) for point in run]
                if not lifted and len(set(points)) > 1:
                    (canvas.arrow if part.arrow else canvas.line)(*points, pen="ink")
    return canvas, parts[0].path[-1][0]
