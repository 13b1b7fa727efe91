"""The start and the arc of a flight.

Launchers are not joined to flights, which take the launch point to be on the ground.
"""

import math

from ipg_env.figures import Point, Sketch, polar, xy

RADIUS = 0.13


def projectile(fig: Sketch, at: Point, mass: str = "", side: float = 150) -> None:
    fig.circle(at, RADIUS, "body")
    fig.name("{Projectile.body}", at + polar(0.2, side), side)
    if mass:
        fig.label(mass, at + polar(0.2, side), side)


def launch(fig: Sketch, at: Point, elevation: float, speed: str, angle: str = "") -> None:
    """The initial velocity. The horizontal arm of its angle is for the caller to draw."""
    tip = at + polar(1.7, elevation)
    fig.arrow(at, tip)
    fig.label(speed, tip, 130)
    if angle:
        fig.angle(angle, at, 0, elevation, 0.7)


def arc_of_flight(fig: Sketch, start: Point, elevation: float, end: Point) -> list[Point]:
    """Draw the parabola that leaves `start` at this elevation and reaches `end`."""
    across = (end - start).real
    straight = xy(across, across * math.tan(math.radians(elevation)))
    path = fig.curve(lambda t: start + straight * t + (end - start - straight) * t * t, steps=48)
    fig.line(*path, pen="dashed")
    return path


def summit(path: list[Point]) -> Point:
    return max(path, key=lambda point: point.imag)


def direction_at_end(path: list[Point]) -> Point:
    step = path[-1] - path[-2]
    return step / abs(step)


def cliff(fig: Sketch, edge: Point, breadth: float) -> None:
    """Something sheer that stands on y = 0. It lies to the left if `breadth` is negative."""
    fig.box(edge, xy(edge.real + breadth, 0), "ground")
    fig.name("{Projectile.perch}", xy(edge.real + breadth / 2, edge.imag / 2), "on")
