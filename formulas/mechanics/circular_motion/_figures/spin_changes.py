"""Measuring and driving a rotation, and graphs of its changes."""

import math

from ipg_env.figures import Point, Sketch, along, figure, polar, xy

from .turning import SPIN, from_above


def _graph(fig: Sketch, before: float, after: float, first: str = "", last: str = "") -> Point:
    """Angular speed against time, through one uniform change. Returns the foot of its middle."""
    start = xy(1.2 if before else 0, before)
    end = xy(start.real + (3.2 if before else 4.4), after)
    fig.arrow(xy(0, 0), xy(6, 0), pen="thin")
    fig.arrow(xy(0, 0), xy(0, 3.3), pen="thin")
    fig.name("time", xy(6, 0), "e")
    fig.name("angular speed of the {SpinRig.rig}", xy(1, 3.35))
    steady = [end + 1.2] if after else []
    fig.line(*([xy(0, before)] if before else []), start, end, *steady, pen="vector")
    for corner in (start, end):
        if corner.imag:
            fig.line(corner, xy(corner.real, 0), pen="dashed")
    if first:
        fig.label(first, xy(0, before), "w")
    if last:
        fig.label(last, end + 1.2, "e")
    if before:
        fig.label(r"\alpha", along(start, end, 0.6), "nw" if after > before else "ne")
    else:
        fig.label(r"\alpha", along(start, end, 0.8), "nw")
    fig.length("t", xy(start.real, 0), xy(end.real, 0), -0.3)
    middle = xy(along(start, end).real, 0)
    fig.label(r"\theta", middle - 0.3j, -90)
    return middle


@figure()
def timing_the_turns(fig: Sketch) -> None:
    method, radius = fig.choice("method"), 1.3
    from_above(fig, radius, r"\omega")
    if method == "frequency":
        fig.box(xy(radius + 0.2, -0.17), xy(radius + 0.75, 0.17), "metal")
        fig.name("sensor", xy(radius + 0.8, 0), "e")
        fig.label("f", xy(radius + 0.8, 0), "e")
    elif method == "period":
        fig.line(xy(0, 0), xy(radius, 0), pen="dashed")
        fig.arrow(*fig.arc(xy(0, 0), 0.75, 0, 356), pen="thin")
        fig.name("one turn", xy(radius + 0.05, 0), "e")
        fig.label("T", xy(radius + 0.05, 0), "e")
    else:
        fig.line(xy(0, 0), xy(radius, 0), pen="dashed")
        fig.name("count of turns", xy(radius + 0.05, 0), "e")
        fig.label(r"\theta", xy(radius + 0.05, 0), "e")
        fig.label("t", xy(radius + 0.05, 0), "e")


@figure()
def spinning_up_from_rest(fig: Sketch) -> None:
    fig.name("start-up", _graph(fig, 0, 2.4, last=r"\omega") + 0.4)


@figure()
def changing_the_spin(fig: Sketch) -> None:
    before, after = (1.3, 2.4) if fig.choice("change") == "faster" else (2.4, 1.3)
    fig.name("adjustment", _graph(fig, before, after, SPIN, r"\omega"))


@figure()
def running_down(fig: Sketch) -> None:
    fig.name("run-down", _graph(fig, 2.4, 0, SPIN) - 0.5)


@figure()
def driven_by_a_belt(fig: Sketch) -> None:
    motor, small, driven, large = xy(0, 0), 0.6, xy(4.6, 0), 1.5
    touch = 90 + math.degrees(math.asin((large - small) / abs(driven - motor)))
    fig.pulley(motor, small)
    fig.pulley(driven, large)
    belt = *fig.arc(motor, small, touch, 360 - touch), *fig.arc(driven, large, -touch, touch)
    fig.polygon(*belt, pen="bold")
    fig.arrow(*fig.arc(motor, small + 0.3, 120, 200))
    fig.label(r"\omega_m", motor + polar(small + 0.35, 150), 150)
    fig.arrow(*fig.arc(driven, large + 0.3, 15, 65))
    fig.label(r"\omega", driven + polar(large + 0.35, 40), 40)
    for quantity, centre, radius in (("r_1", motor, small), ("r_2", driven, large)):
        with fig.only_if(quantity):
            fig.arrow(centre, centre - radius * 1j, pen="thin")
        fig.label(quantity, centre - (radius + 0.05) * 1j, "s")
    fig.name("motor's pulley", motor - (small + 0.05) * 1j, "s")
    fig.name("driven pulley", driven - (large + 0.05) * 1j, "s")
    run = driven + polar(large + 0.25, touch), motor + polar(small + 0.25, touch)
    fig.vector("v_b", along(*run, 0.35), along(*run, 0.62), side="n")
    fig.name("seen from above", xy(0.8, -2), "s")


def point_on_rig(fig: Sketch, name: str, *spins: str) -> Point:
    """A point that goes round on the rig, with its distance from the axis and its velocity."""
    point = xy(2.4, 0)
    from_above(fig, 2.7, *spins)
    fig.circle(xy(0, 0), point.real, pen="dashed")
    fig.length("r", point, xy(0, 0))
    fig.vector("v", point, point + 2j)
    fig.circle(point, 0.08, "black")
    fig.name(name, point + 0.3, "se")
    return point


@figure()
def point_gathering_speed(fig: Sketch) -> None:
    mark = point_on_rig(fig, "mark", r"\alpha")
    tip = mark + polar(1.7, 148)
    for quantity in ("a", r"\phi"):
        with fig.only_if(quantity):
            fig.arrow(mark, tip, pen="ink")
    fig.label("a", tip, "w")
    with fig.only_if(r"\phi"):
        fig.arrow(mark, mark + 2j)
        fig.line(*fig.arc(mark, 0.5, 90, 148), pen="thin")
    fig.label(r"\phi", mark + xy(0.3, 0.5), "e")
