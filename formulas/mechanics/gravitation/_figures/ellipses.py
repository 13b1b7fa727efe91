"""Elliptical orbits, and the burns that lead into them."""

import math

from ipg_env.figures import Point, Sketch, figure, heading, polar, xy

from .orbits import ORBIT, orbiting, satellite
from .planets import CENTRE

_BURN = xy(0, -ORBIT)


def _ellipse(start: Point, opposite: float, degrees: float) -> Point:
    """A point so many degrees on from one apse. The other is `opposite` from the focus."""
    near = abs(start)
    eccentricity = (opposite - near) / (opposite + near)
    scale = (1 + eccentricity) / (1 + eccentricity * math.cos(math.radians(degrees)))
    return start * polar(scale, degrees)


def _coast(fig: Sketch, opposite: float) -> None:
    """Half an ellipse from the burn."""
    path = fig.curve(lambda angle: _ellipse(_BURN, opposite, angle), 0, 180, 48)
    fig.line(*path, pen="ray")
    fig.arrowhead(path[27], heading(path[26], path[27]), "ray")


def _burn(fig: Sketch, name: str, change: str, at: Point, step: float, side: float) -> None:
    fig.arrow(at, at + step)
    fig.circle(at, 0.08, "black")
    fig.name(name, at + step / 2 + polar(0.08, side), side)
    fig.label(change, at + step / 2 + polar(0.08, side), side)


@figure()
def elliptical_orbit(fig: Sketch) -> None:
    surface, low, high = 0.7, xy(-1.4, 0), xy(7, 0)
    fig.line(*fig.curve(lambda angle: _ellipse(low, high.real, angle), 0, 360, 180), pen="dashed")
    fig.circle(CENTRE, surface, "body")
    fig.dot(CENTRE)
    fig.name("{World.body}", polar(surface, 50), 40)
    fig.label("Planet.mass", polar(surface, 50), 40)
    fig.vector("Planet.radius", CENTRE, polar(surface, -55), pen="thin")
    with fig.only_if("h_p"):
        fig.arrow(xy(-1, 0), low, pen="thin")
        fig.arrow(xy(-1.1, 0), xy(-surface, 0), pen="thin")
    fig.label("h_p", low, "w")
    fig.length("h_a", high, xy(surface, 0))
    for speed, at, step in (("v_p", low, -1.6j), ("v_a", high, 0.8j)):
        fig.dot(at)
        fig.vector(speed, at, at + step, side="w" if at == low else "e")
    craft = _ellipse(low, high.real, 212)
    satellite(fig, craft, 65)
    fig.name("{World.craft}", craft + polar(0.45, 65), "ne")
    fig.label("m", craft + polar(0.45, 65), "ne")


@figure()
def hohmann_transfer(fig: Sketch) -> None:
    outer = 5.8
    orbiting(fig)
    fig.circle(CENTRE, outer, pen="dashed")
    _coast(fig, outer)
    _burn(fig, "first burn", r"\Delta v_1", _BURN, 1.2, 270)
    _burn(fig, "second burn", r"\Delta v_2", xy(0, outer), -1.2, 90)
    fig.name("destination orbit", polar(outer, 130), "nw")
    fig.vector("r_2", CENTRE, polar(outer, -22), pen="thin")
    fig.vector("v_2", xy(-outer, 0), xy(-outer, -1.2), side="w")


@figure()
def braking_to_graze(fig: Sketch) -> None:
    # That the path grazes the far side is for the solver to see, so only the burn is drawn.
    orbiting(fig)
    _burn(fig, "burn", r"\Delta v", _BURN, -1.1, 270)


@figure()
def boosted_from_orbit(fig: Sketch) -> None:
    orbiting(fig, named=False)
    _burn(fig, "burn", r"\Delta v", _BURN, 1.3, 270)
