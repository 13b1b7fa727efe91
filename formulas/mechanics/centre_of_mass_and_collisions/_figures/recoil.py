"""Sliders and the free bodies that they push on."""

import math

from ipg_env.figures import Point, Sketch, figure, polar, xy

from ...work_energy_power._figures.pieces import at_highest_point, height, launcher
from ...work_energy_power._figures.track import arriving, leaving, slider

_RADIUS = 3.8


def _pulse(fig: Sketch, origin: Point, shape: str) -> None:
    """The graph of the force against time."""
    width, peak = 2.2, 1.3
    if shape == "sine":
        fig.line(*fig.curve(lambda t: origin + xy(width * t, peak * math.sin(math.pi * t))))
    else:
        fig.line(origin, origin + xy(width / 2, peak), origin + width)
    fig.arrow(origin, origin + width + 0.5, pen="thin")
    fig.arrow(origin, origin + (peak + 0.5) * 1j, pen="thin")
    fig.name("time", origin + width + 0.5, "e")
    fig.name("force", origin + (peak + 0.5) * 1j)
    fig.length("t", origin, origin + width, -0.25)
    fig.label("F", origin + peak * 1j, "w")
    with fig.only_if("F"):
        fig.line(origin + peak * 1j, origin + xy(width / 2, peak), pen="dashed")


@figure()
def sharp_blow(fig: Sketch) -> None:
    fig.surface(xy(-2.2, 0), xy(1.6, 0))
    centre = slider(fig, xy(0, 0))
    fig.arrow(centre - 1.9, centre - 0.5)
    fig.name("blow", centre - 1.9, "w")
    if fig.choice("pulse") == "steady":
        fig.label("F", centre - 1.9, "w")
    else:
        _pulse(fig, xy(-5, 2.2), fig.choice("pulse"))
    fig.label("J", centre - 1.9, "w")
    leaving(fig, xy(1.6, 0))


@figure()
def pushed_apart_by_spring(fig: Sketch) -> None:
    fig.surface(xy(-3, 0), xy(5, 0))
    centre = fig.block(xy(-0.6, 0), width=1.2, fill="metal")
    fig.name("backstop", centre + 0.35j, "nw")
    fig.label("M", centre + 0.35j, "nw")
    fig.vector("V", centre - 0.75, centre - 1.7)
    launcher(fig, xy(0, 0))
    leaving(fig, xy(5, 0))


def _curved_block(fig: Sketch, foot: Point, way: int, words: str) -> Point:
    """A free body whose face curves up from `foot`, to the right or left. Returns a point on it."""
    centre = foot + _RADIUS * 1j
    face = fig.arc(centre, _RADIUS, 270, 270 + 76 * way)
    back = face[-1] + 0.4 * way
    fig.polygon(*face, back, xy(back.real, 0), fill="metal")
    under = xy(foot.real + 2.6 * way, -0.2)
    fig.name(words, under, "s")
    fig.label("M", under, "s")
    start = back + xy(0, 0.3)
    fig.vector("V", start - 0.5 * way, start + 0.5 * way, side="n")
    return centre + polar(_RADIUS, 270 + 58 * way)


@figure()
def down_a_free_wedge(fig: Sketch) -> None:
    fig.surface(xy(-5.2, 0), xy(0, 0))
    start = _curved_block(fig, xy(0, 0), -1, "wedge")
    body = fig.block(start, -58)
    fig.name("{Slider.body}", body + xy(0.4, 0.2), "e")
    fig.label("m", body + xy(0.4, 0.2), "e")
    height(fig, "h", xy(-4.6, 0), start, right=False)
    leaving(fig, xy(0, 0))


@figure()
def up_a_free_ramp(fig: Sketch) -> None:
    arriving(fig)
    fig.surface(xy(0, 0), xy(5.6, 0))
    highest = _curved_block(fig, xy(0.4, 0), 1, "movable ramp")
    at_highest_point(fig, highest, 58)
    height(fig, "H", xy(5, 0), highest)


@figure()
def on_to_a_free_plank(fig: Sketch) -> None:
    near, far, depth = xy(0.4, 0), xy(5.4, 0), 0.35j
    arriving(fig)
    fig.surface(xy(0, 0), near, near - depth, far + 1.8 - depth)
    fig.box(near + 0.04, far - depth, "metal")
    fig.rough(near + 0.04, far)
    fig.name("plank", xy(2, 0.05))
    fig.label("M", xy(2, 0.05))
    fig.label(r"\mu", xy(4.4, 0.05))
    fig.length("L", near + 0.04 - depth, far - depth, -0.5)
    fig.vector("V", far + xy(0.2, -0.1), far + xy(1.2, -0.1))
