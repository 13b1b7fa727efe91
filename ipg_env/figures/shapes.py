"""The few shapes that every figure comes down to, whatever it is rendered as.

A point is a complex number, with y upwards. A line of text is about 0.4 high.
"""

import cmath
import math
from typing import Literal, NamedTuple

Point = complex

Pen = Literal["ink", "bold", "thin", "dashed", "vector", "ray", "field", "none"]
Fill = Literal["none", "white", "black", "body", "metal", "ground", "glass", "liquid", "pen"]

PIXELS = 40  # to a unit


class Stroke(NamedTuple):
    colour: str
    width: float  # in pixels
    dashed: bool = False


PENS: dict[Pen, Stroke] = {
    "ink": Stroke("1a1a1a", 1.5),
    "bold": Stroke("1a1a1a", 3),
    "thin": Stroke("444444", 0.9),
    "dashed": Stroke("555555", 1, dashed=True),
    "vector": Stroke("1d55b0", 1.8),
    "ray": Stroke("c8371d", 1.3),
    "field": Stroke("1e7d4a", 1.1),
}
FILLS: dict[Fill, str] = {
    "white": "ffffff",
    "black": "1a1a1a",
    "body": "f3ddb3",
    "metal": "cfd4da",
    "ground": "ececec",
    "glass": "e0f0f7",
    "liquid": "cfe4fa",
}


class Line(NamedTuple):
    points: tuple[Point, ...]
    closed: bool
    pen: Pen
    fill: Fill


class Circle(NamedTuple):
    centre: Point
    radius: float
    pen: Pen
    fill: Fill


Shape = Line | Circle


def fill_of(shape: Shape) -> str | None:
    return PENS[shape.pen].colour if shape.fill == "pen" else FILLS.get(shape.fill)


def xy(x: float, y: float) -> Point:
    return complex(x, y)


def polar(length: float, degrees: float) -> Point:
    """A step at an angle anticlockwise from the x axis. Multiplying by one turns a point."""
    return cmath.rect(length, math.radians(degrees))


def heading(start: Point, end: Point) -> float:
    """The direction from one point to another, in degrees."""
    return math.degrees(cmath.phase(end - start))


def along(start: Point, end: Point, share: float = 0.5) -> Point:
    return start + (end - start) * share
