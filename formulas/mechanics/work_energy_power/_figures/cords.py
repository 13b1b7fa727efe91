"""A bungee, a pendulum with a peg, and a collar with a counterweight."""

import math

from ipg_env.figures import Point, Sketch, figure, polar, xy

_LENGTH = 4.2


@figure()
def longest_bungee(fig: Sketch) -> None:
    knot, slack, jumper, bottom = xy(0, 0), xy(0, -1.8), xy(0, -3.5), -4.8
    fig.box(xy(-3.2, 0.25), knot, "metal")
    fig.name("{BungeeSite.platform}", xy(-1.6, 0.25))
    fig.surface(xy(-3.4, bottom), xy(2.6, bottom))
    fig.name("{BungeeSite.below}", xy(-0.4, bottom - 0.2), "s")
    fig.line(knot, jumper)
    fig.dot(knot)
    fig.circle(jumper - 0.2j, 0.2, "body")
    fig.name("{BungeeSite.jumper}", jumper + xy(0.25, -0.2), "e")
    fig.label("m", jumper + xy(0.25, -0.2), "e")
    fig.name("cord", xy(-0.1, -2.5), "w")
    fig.label("k", xy(-0.1, -2.5), "w")
    fig.length("H", xy(-3, bottom), xy(-3, 0))
    fig.length("L", knot, slack, 0.5)
    with fig.only_if("L"):
        fig.dot(slack)


def _drawn_aside(fig: Sketch, angle: float, depth: float) -> Point:
    """The pendulum at release, hung from the origin, and the peg. Returns the peg."""
    pivot, bob, peg = xy(0, 0), polar(_LENGTH, 270 - angle), xy(0, -depth)
    fig.surface(xy(0.9, 0), xy(-0.9, 0))
    fig.line(pivot, xy(0, -_LENGTH), pen="dashed")
    fig.line(*fig.arc(pivot, _LENGTH, 270 - angle, 270), pen="dashed")
    fig.line(pivot, bob)
    fig.circle(bob, 0.22, "body")
    fig.circle(peg, 0.07, "black")
    fig.name("{PegRig.bob}", bob - 0.25, "w")
    fig.label("m", bob - 0.25, "w")
    fig.label("L", 0.6 * bob, 180 - angle)
    fig.angle(r"\theta", pivot, 270 - angle, 270, 1.3)
    return peg


@figure()
def swing_past_peg(fig: Sketch) -> None:
    angle, radius = 48, 1.8
    peg = _drawn_aside(fig, angle, _LENGTH - radius)
    far = math.degrees(math.acos(1 - _LENGTH / radius * (1 - math.cos(math.radians(angle)))))
    end = peg + polar(radius, 270 + far)
    fig.line(*fig.arc(peg, radius, 270, 270 + far), peg, pen="dashed")
    fig.circle(end, 0.22, "white", "dashed")
    fig.name("{PegRig.peg}", peg + 0.05j, "ne")
    fig.length("d", xy(0, 0), peg, 1.4)
    fig.angle(r"\varphi", peg, 270, 270 + far, 1.4)
    fig.vector("v", xy(-0.5, -_LENGTH - 0.25), xy(0.5, -_LENGTH - 0.25), side="s")


@figure()
def circling_the_peg(fig: Sketch) -> None:
    angle = 70
    radius = 0.4 * _LENGTH * (1 - math.cos(math.radians(angle)))
    peg = _drawn_aside(fig, angle, _LENGTH - radius)
    top = peg + radius * 1j
    fig.circle(peg, radius, pen="dashed")
    fig.name("{PegRig.peg}", peg - 0.1, "w")
    fig.length("d", xy(0, 0), peg, 2.6)
    with fig.only_if("v"):
        fig.arrow(top, top - 0.9)
    fig.label("v", top + 0.05, "ne")


@figure()
def collar_and_counterweight(fig: Sketch) -> None:
    peg, collar, radius = xy(3.4, 0), xy(0, -2.2), 0.1
    fig.surface(xy(-0.8, -4), xy(0.8, -4))
    fig.rod(xy(0, -4), xy(0, 0.9), 0.1, "metal")
    fig.box(xy(-0.2, -0.2), xy(0.2, 0.2), pen="dashed")
    fig.circle(peg, radius, "metal")
    over = fig.tangent(collar, peg, radius, clockwise=True)
    fig.line(collar, over, *fig.arc(peg, radius, 120, 0), peg + xy(radius, -2.4))
    fig.box(collar - xy(0.2, 0.2), collar + xy(0.2, 0.2), "body")
    weight = fig.block(peg + xy(radius, -3.1), width=0.6, height=0.7)
    fig.name("{PegRig.collar}", collar + xy(0.2, -0.2), "se")
    fig.label("m", collar + xy(0.2, -0.2), "se")
    fig.name("{PegRig.peg}", peg + 0.15, "e")
    fig.name("counterweight", weight + 0.35, "e")
    fig.label("M", weight + 0.35, "e")
    fig.length("b", xy(0, 0), peg, 0.55)
    fig.length("h", collar, xy(0, 0), 0.7)
    fig.vector("v", collar + xy(-0.35, -0.35), collar + xy(-0.35, -1.3), side="w")
    fig.vector("w", weight + xy(0.35, 0.65), weight + xy(0.35, 1.6), side="e")
