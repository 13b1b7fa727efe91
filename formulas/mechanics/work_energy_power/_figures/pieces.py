"""Things that stand on the track in several figures."""

import math

from ipg_env.figures import Point, Sketch, polar, xy
from ipg_env.figures.shapes import Fill


def ghost(fig: Sketch, base: Point, fill: Fill = "none", width: float = 0.9) -> Point:
    """A block at another moment. Returns its centre."""
    fig.box(base - width / 2, base + xy(width / 2, 0.6), fill, "dashed")
    return base + 0.3j


def at_highest_point(fig: Sketch, base: Point, tilt: float) -> None:
    """The body where it turns back, on a face that curves up to the right."""
    turn = polar(1, tilt)
    corners = (xy(-0.45, 0.03), xy(0.45, 0.03), xy(0.45, 0.63), xy(-0.45, 0.63))
    fig.polygon(*(base + corner * turn for corner in corners), pen="dashed")
    fig.name("highest point", base + 0.7j * turn, "nw")


def moving(fig: Sketch, speed: str, at: Point) -> None:
    """A level arrow with its middle at `at` and its label above."""
    fig.arrow(at - 0.5, at + 0.5)
    fig.label(speed, at)


def bend(fig: Sketch, start: Point, end: Point) -> list[Point]:
    """A slope that is level at both ends."""
    step = end - start
    return fig.curve(
        lambda t: start + xy(step.real * t, step.imag * math.sin(t * math.pi / 2) ** 2)
    )


def height(fig: Sketch, quantity: str, foot: Point, level: Point, *, right: bool = True) -> None:
    """A dimension from `foot` straight up to the height of `level`, with a guide line to that."""
    top = xy(foot.real, level.imag)
    fig.length(quantity, *((top, foot) if right else (foot, top)))
    with fig.only_if(quantity):
        fig.line(level, top + math.copysign(0.15, (top - level).real), pen="dashed")


def bumper(fig: Sketch, free: Point, fixed: Point, offset: float = -0.85) -> None:
    """The relaxed spring with a plate on its free end, and its greatest compression."""
    inwards = (fixed - free) / abs(fixed - free)
    across, shortest = 0.28j * inwards, free + 1.1 * inwards
    fig.spring(free, fixed, 7)
    fig.line(free - across, free + across, pen="bold")
    fig.length("x", free, shortest, offset)
    with fig.only_if("x"):
        fig.line(shortest - across, shortest + across, pen="dashed")


def launcher(fig: Sketch, start: Point) -> Point:
    """The compressed spring, from `start` on the track, and the body. Returns the body's centre."""
    face = start + 2.4
    fig.spring(start + 0.3j, face + 0.3j, 11)
    fig.label("Spring.stiffness", start + xy(1.3, 0.5))
    centre = fig.block(face + 0.45)
    fig.name("{Slider.body}", centre + xy(0, 0.35), "ne")
    fig.label("m", centre + xy(0, 0.35), "ne")
    fig.length("x", face, face + 1.3, -0.5)
    with fig.only_if("x"):
        fig.line(face + 1.3, face + xy(1.3, 0.55), pen="dashed")
    return centre
