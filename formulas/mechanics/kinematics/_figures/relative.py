"""Journeys on flowing water, seen from above with the current to the right."""

from ipg_env.figures import Point, Sketch, along, figure, polar, xy

_WIDTH = 3.4
_START, _OPPOSITE = xy(0, 0), xy(0, _WIDTH)


def _water(fig: Sketch, left: float, right: float, current: Point) -> None:
    fig.box(xy(left, 0), xy(right, _WIDTH), "liquid", "none")
    fig.surface(xy(left, 0), xy(right, 0))
    fig.surface(xy(right, _WIDTH), xy(left, _WIDTH))
    fig.arrow(current - 0.7, current + 0.7, pen="field")
    fig.name("current", current + 0.05j)
    fig.label("c", current + 0.05j)
    fig.name("seen from above", xy(right - 1.5, -0.3), "s")


def _crossing(fig: Sketch, heading: float, drift: float) -> None:
    right = max(drift + 2, 6)
    _water(fig, -4.4, right, xy(right - 1.4, 0.6))
    landing = _OPPOSITE + drift
    fig.line(_START, landing, pen="dashed")
    fig.dot(landing)
    tip = polar(2.2, heading)
    fig.arrow(_START, tip)
    fig.label("v", tip if heading > 90 else 0.7 * tip, "nw" if heading > 90 else "w")
    fig.circle(_START, 0.15, "body")
    fig.name("{Waterway.craft}", _START - 0.3j, "s")
    fig.length("w", xy(right, 0), xy(right, _WIDTH), -0.3)
    if heading > 90:
        fig.angle(r"\alpha", _START, 90, heading, 1.2)
    if drift:
        fig.line(_START if heading > 90 else tip, _OPPOSITE, pen="thin")
        fig.length("x", _OPPOSITE, landing, 0.55)
        fig.label("s", along(_START, landing, 0.8), "se")


@figure()
def river_crossing(fig: Sketch) -> None:
    square = fig.choice("aim") == "straight across"
    _crossing(fig, 90 if square else 135, 2.3 if square else 0)
    tip = (_OPPOSITE + 2.3) * 2.2 / _WIDTH if square else xy(0, 1.55)
    with fig.only_if("V"):
        fig.arrow(0.08 * tip, tip)
    fig.label("V", tip * 0.9, "e")


@figure()
def crossing_with_least_drift(fig: Sketch) -> None:
    _crossing(fig, 132, 3.8)


@figure()
def down_and_up_stream(fig: Sketch) -> None:
    first, second = xy(0, 1.5), xy(5.5, 1.5)
    _water(fig, -2, 9.2, xy(7.7, 2))
    for buoy in (first, second):
        fig.circle(buoy, 0.16, "metal")
        fig.name("buoy", buoy + 0.2j)
    fig.arrow(first + xy(0.7, 0.25), second + xy(-0.5, 0.25), pen="ink")
    fig.arrow(second + xy(-0.5, -0.25), first + xy(0.5, -0.25), pen="ink")
    craft = along(first, second, 0.4) + 0.25j
    fig.circle(craft, 0.15, "body")
    fig.name("{Waterway.craft}", craft + 0.17j)
    fig.label("t_1", craft + 0.17j)
    fig.label("t_2", craft - 0.5j, "s")
    fig.length("d", first, second, -2.05)
