"""Corners and humps taken at a limiting speed."""

from ipg_env.figures import Sketch, figure, polar, xy

from ...kinematics._figures.driving import leaving
from .bends import axis_of_bend, banked_bend, flat_bend, named_vehicle, on_the_bend, vertical_curve


@figure()
def cornering_at_the_limit(fig: Sketch) -> None:
    if fig.choice("limit") != "flat":
        banked_bend(fig, "m", "v")
        fig.label(r"\mu_s", xy(4.7, 1), "e")
        return
    flat_bend(fig, lead_in=False)
    centre = on_the_bend(fig, -55)
    named_vehicle(fig, centre + polar(0.55, -55), -55, "m")
    fig.label("v", centre + polar(1.6, 35) + 0.2, "e")
    fig.vector("a_c", centre + polar(0.23, 125), centre + polar(1.5, 125), pen="ink")
    fig.label(r"\mu_s", centre + xy(-2.2, -0.7), "w")


@figure()
def about_to_overturn(fig: Sketch) -> None:
    inner, outer, middle = xy(-1, 0), xy(1, 0), xy(0, 1.8)
    fig.surface(xy(-6.2, 0), xy(2.4, 0))
    for wheel in (inner, outer):
        fig.box(wheel - 0.13, wheel + xy(0.13, 0.6), "metal")
    fig.box(xy(-1.25, 0.45), xy(1.25, 3.2), "body")
    axis_of_bend(fig, middle, 5.8, 2.8)
    fig.name("centre", middle + 0.05j)
    fig.name("of mass", middle + 0.05j)
    named_vehicle(fig, xy(0, 3.2), 90, "m", "v")
    fig.length("w", inner, outer, -0.55)
    fig.length("h", xy(0, 0), middle, -1.7)
    fig.name("cross-section", xy(-3.4, -0.35), "s")


@figure()
def barely_on_the_ground(fig: Sketch) -> None:
    fig.surface(xy(-0.8, 0), xy(0, 0))
    roof, end = vertical_curve(fig, crest=True)
    named_vehicle(fig, roof - 0.7, 160, "m")
    fig.label("v", roof + 1.2, "ne")
    leaving(fig, end, "")
