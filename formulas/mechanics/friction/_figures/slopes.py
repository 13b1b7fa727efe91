"""Rough slopes, and a moving belt."""

from ipg_env.figures import Sketch, along, figure, polar, xy

from ...newtons_laws._figures.parts import ghost, rough_slope, tag
from ...work_energy_power._figures.track import arriving, leaving, slider


@figure()
def down_rough_slope(fig: Sketch) -> None:
    foot, top = xy(0, 0), polar(5, 150)
    fig.surface(top, foot)
    fig.rough(top, foot)
    fig.line(foot, xy(top.real, 0), pen="dashed")
    fig.angle(r"\theta", foot, 150, 180, 1.2)
    start = along(top, foot, 0.15)
    slider(fig, start, -30)
    fig.label(r"\mu", along(top, foot, 0.35), "sw")
    fig.length("L", start + polar(0.45, -30), foot, 0.45)
    leaving(fig, foot)


@figure()
def over_rough_incline(fig: Sketch) -> None:
    climbs = fig.choice("way") == "up"
    arriving(fig)
    start, end = xy(0, 0), polar(4.4, 22 if climbs else -28)
    fig.surface(start, end)
    fig.rough(start, end)
    if climbs:
        fig.line(start, xy(end.real, 0), pen="dashed")
        fig.angle(r"\theta", start, 0, 22, 1.4)
    else:
        fig.line(end, xy(0, end.imag), pen="dashed")
        fig.angle(r"\theta", end, 152, 180, 1.2)
    fig.label(r"\mu", along(start, end, 0.85 if climbs else 0.25), "se" if climbs else "sw")
    fig.length("L", start, end, 0.45)
    leaving(fig, end)


@figure()
def up_and_back(fig: Sketch) -> None:
    arriving(fig)
    foot, turn = xy(1, 0), polar(1, 30)
    fig.surface(xy(0, 0), foot)
    rough_slope(fig, foot, 5, 30, r"\theta")
    highest = ghost(fig, foot + 4.4 * turn, 30)
    fig.name("turns back", highest + xy(0.25, 0.55), 75)
    fig.label(r"\mu", foot + (4.2 - 0.25j) * turn, "se")
    fig.length("s", foot, foot + 4.4 * turn, 0.9)
    fig.vector("v_b", foot - 0.55j, foot - xy(1.1, 0.55), side="s")


@figure()
def onto_conveyor(fig: Sketch) -> None:
    arriving(fig)
    radius, length = 0.32, 4.6
    first, last = xy(0.2, -radius), xy(length - 0.2, -radius)
    fig.polygon(*fig.arc(first, radius, 90, 270), *fig.arc(last, radius, -90, 90), fill="white")
    for axle in (first, last):
        fig.pulley(axle, radius - 0.06)
    fig.arrow(xy(1.7, 0.2), xy(2.9, 0.2))
    tag(fig, "belt", "v_b", xy(2.3, 0.25))
    fig.label(r"\mu", xy(2.3, 0.25))
    fig.length("L", xy(0, -0.4), xy(length, -0.4), -0.6)
    leaving(fig, xy(length, 0))
