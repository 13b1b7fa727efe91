"""Normals, refracted rays, prisms and vessels, all with one nominal index."""

import math
from typing import NamedTuple

from ipg_env.figures import Point, Sketch, polar, xy
from ipg_env.figures.shapes import Fill

INDEX = 1.5
CRITICAL = math.degrees(math.asin(1 / INDEX))


class Medium(NamedTuple):
    words: str
    fill: Fill


SOLID = Medium("{OpticalSolid.material}", "glass")
LIQUID = Medium("{OpticalLiquid.liquid}", "liquid")


def refracted(incidence: float, ratio: float = INDEX) -> float:
    """The angle of refraction on entering a medium with `ratio` times the index."""
    return math.degrees(math.asin(math.sin(math.radians(incidence)) / ratio))


def meeting(one: Point, direction: float, other: Point, other_direction: float) -> Point:
    """Where two straight lines cross."""
    turn = polar(1, -other_direction)
    return one + polar(((other - one) * turn).imag / (polar(1, direction) * turn).imag, direction)


def normal(fig: Sketch, at: Point, direction: float = 90, length: float = 1.1) -> None:
    fig.line(at - polar(length, direction), at + polar(length, direction), pen="dashed")


def vessel(fig: Sketch, left: float, right: float, depth: float) -> None:
    """An open vessel of liquid, whose surface is on the x axis."""
    fig.box(left, xy(right, -depth), "liquid", "none")
    fig.line(left, right, pen="thin")
    fig.line(xy(left, 0.3), xy(left, -depth), xy(right, -depth), xy(right, 0.3))


def prism(fig: Sketch, index: str, incidence: float) -> tuple[Point, Point]:
    """An equilateral prism, and a ray as far as its second face. Returns where it meets each."""
    entry = polar(2.3, 240)
    inside = refracted(incidence) - 30
    second = meeting(entry, inside, 0, 300)
    fig.polygon(0, polar(4.6, 240), polar(4.6, 300), fill="glass")
    with fig.only_if("A"):
        fig.line(*fig.arc(0, 0.6, 240, 300), pen="thin")
    fig.label("A", polar(0.5, 300), 20)
    fig.name(SOLID.words, -4j, "s")
    fig.label(index, -3.7j)
    fig.ray(entry + polar(2.8, 150 + incidence), entry, second)
    return entry, second


def deviation(fig: Sketch, quantity: str, entry: Point, second: Point, incidence: float) -> float:
    """The ray that leaves a `prism`, and the angle by which it was turned. Returns its heading."""
    before, after = incidence - 30, 30 - refracted(60 - refracted(incidence), 1 / INDEX)
    vertex = meeting(entry, before, second, after)
    fig.ray(second, vertex + polar(4.3, after))
    with fig.only_if(quantity):
        fig.line(entry, vertex + polar(4.3, before), pen="dashed")
        fig.line(vertex, second, pen="dashed")
    fig.angle(quantity, vertex, after, before, 3.9)
    return after
