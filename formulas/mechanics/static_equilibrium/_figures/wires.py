"""Loads held up by wires."""

from ipg_env.figures import Point, Sketch, figure, polar, xy
from ipg_env.figures.sketch import Side


def _hung(fig: Sketch, hook: Point, drop: float = 0.7, side: Side = "s") -> Point:
    """The load, on a line from `hook`. Returns its centre."""
    fig.line(hook, hook - drop * 1j)
    centre = fig.block(hook - (drop + 0.8) * 1j, width=1.1, height=0.8)
    at = centre + (0.6 if side == "e" else -0.4j)
    fig.name("{HungLoad.load}", at, side)
    fig.label("m", at, side)
    return centre


def _wire_named(fig: Sketch, at: Point, side: Side) -> None:
    fig.name("{HungLoad.wire}", at, side)
    fig.label("T", at, side)


def _rope_named(fig: Sketch, at: Point, side: Side) -> None:
    fig.name("rope", at, side)
    fig.label("S", at, side)


def _ceiling(fig: Sketch, at: Point) -> None:
    fig.surface(at + 0.7, at - 0.7)


@figure()
def load_on_wire(fig: Sketch) -> None:
    centre = _hung(fig, xy(0, 0), 2.6, "e")
    _wire_named(fig, xy(0, -1.2), "e")
    if fig.choice("motion") == "at rest":
        _ceiling(fig, xy(0, 0))
    else:
        fig.line(xy(0, 0), xy(0, 0.6), pen="dashed")
        fig.arrow(centre + xy(-0.95, -0.4), centre + xy(-0.95, 0.8))
        fig.label("a", centre + xy(-1, 0.2), "w")


@figure()
def load_between_two_lines(fig: Sketch) -> None:
    ring, anchor = xy(0, 0), polar(4, 135)
    _ceiling(fig, anchor)
    fig.line(ring, anchor)
    _wire_named(fig, 0.65 * anchor, "ne")
    fig.line(ring, xy(-2.2, 0), pen="dashed")
    fig.angle(r"\alpha", ring, 135, 180)
    if fig.choice("rope") == "level":
        end = xy(3.6, 0)
        fig.surface(end - 0.7j, end + 0.7j)
        _rope_named(fig, 0.55 * end, "n")
    else:
        end = polar(4.6, 32)
        fig.surface(end - 0.7j, end + 0.7j)
        fig.line(ring, xy(2.2, 0), pen="dashed")
        fig.angle(r"\beta", ring, 0, 32, 1)
        _rope_named(fig, 0.75 * end, "nw")
    fig.line(ring, end)
    _hung(fig, ring, 0.9)
    fig.circle(ring, 0.11, "white")


@figure()
def hinged_boom(fig: Sketch) -> None:
    hinge, tip = xy(0, 0), xy(5.6, 0)
    anchor = xy(-0.1, 3.6)
    spot = tip if fig.choice("load") == "at the tip" else xy(3.8, 0)
    fig.surface(anchor + 0.5j, xy(-0.1, -1.9))
    fig.line(tip, anchor)
    _wire_named(fig, (tip + anchor) / 2, "ne")
    _hung(fig, spot, 1.7, "e")
    fig.rod(hinge, tip)
    fig.hinge(hinge)
    fig.name("hinge", xy(-0.35, 0), "w")
    for quantity in ("H", "V", "R"):
        fig.label(quantity, xy(-0.35, 0), "w")
    fig.angle(r"\theta", tip, 147.7, 176, 1.1)
    fig.name("boom", xy(1.4, 0.1))
    fig.label("M", xy(1.4, 0.1))
    fig.length("x", hinge, spot, -0.45)
    fig.length("l", hinge, tip, -0.45 if spot == tip else -1.2)


@figure()
def slung_bar(fig: Sketch) -> None:
    left, right, spot = xy(0, 0), xy(6, 0), xy(4.3, 0)
    fig.surface(right + xy(0.7, 2.6), left + xy(-0.7, 2.6))
    for end in (left, right):
        fig.line(end, end + 2.6j)
    _rope_named(fig, left + 1.5j, "w")
    _wire_named(fig, right + 1.5j, "e")
    _hung(fig, spot, 0.08)
    fig.rod(left, right)
    fig.name("bar", xy(1.8, -0.1), "s")
    fig.label("M", xy(1.8, -0.1), "s")
    fig.length("x", left, spot, 0.45)
    fig.length("l", left + 1.4j, right + 1.4j)
