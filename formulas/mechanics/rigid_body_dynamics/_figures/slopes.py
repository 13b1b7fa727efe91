"""Round bodies on slopes."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from .rollers import RADIUS, arriving, ghost, leaving, roller

FOOT = xy(0, 0)


def _descent(fig: Sketch, tilt: float, length: float = 6) -> Point:
    """A slope down to the origin, with the body near its top. Returns the point of contact."""
    start, top = polar(length, 180 - tilt), polar(length + 0.9, 180 - tilt)
    fig.surface(top, FOOT)
    fig.line(FOOT, xy(top.real, 0), pen="dashed")
    fig.angle(r"\theta", FOOT, 180 - tilt, 180, 1.5)
    centre = roller(fig, start, -tilt)
    first, last = (centre + polar(reach, -tilt) + polar(0.2, 90 - tilt) for reach in (0.9, 1.9))
    with fig.only_if("a"):
        fig.arrow(first, last)
    fig.label("a", last, "ne")
    return start


@figure()
def rolling_down_ramp(fig: Sketch) -> None:
    start = _descent(fig, 22)
    fig.length("d", start, FOOT, 0.2)
    leaving(fig, FOOT, 1.2)


@figure()
def rolls_or_slips(fig: Sketch) -> None:
    start = _descent(fig, 35, 5.4)
    fig.length("d", start, FOOT, 0.2)
    for quantity in (r"\mu_s", r"\mu_k"):
        fig.label(quantity, 0.8 * start - 0.25j, "sw")
    fig.vector("v", polar(0.5, 20), polar(0.5, 20) + polar(1, -35))


@figure()
def steepest_roll(fig: Sketch) -> None:
    start = _descent(fig, 30, 4.6)
    fig.label(r"\mu", 0.9 * start - 0.25j, "sw")
    fig.name("board", 0.2 * start, "ne")


@figure()
def rolling_off_roof(fig: Sketch) -> None:
    eaves, ridge, start = xy(0, 0), polar(4.2, 152), polar(3.5, 152)
    foot, reach = xy(0, -3.2), 2.8
    fig.polygon(eaves, ridge, xy(ridge.real, foot.imag), foot, fill="ground")
    fig.line(ridge, eaves, pen="bold")
    fig.surface(xy(ridge.real - 0.4, foot.imag), foot + reach + 0.8)
    fig.line(eaves, xy(-2.2, 0), pen="dashed")
    fig.angle(r"\theta", eaves, 152, 180, 1.2)
    centre = fig.ball(start, -28, 0.2)
    fig.name("{Rollable.body}", centre + xy(-0.1, 0.2), "nw")
    fig.label("Roller.mass", centre + xy(-0.1, 0.2), "nw")
    fig.length("d", start, eaves, 0.65)
    slope = reach * start.imag / start.real
    fig.line(
        *fig.curve(lambda t: xy(reach * t, slope * t + (foot.imag - slope) * t * t)), pen="dashed"
    )
    fig.vector("v", eaves, polar(1.2, -28), side="ne")
    fig.length("H", foot, eaves, 0.35)
    fig.length("x", foot, foot + reach, -0.55)


@figure()
def rolling_uphill(fig: Sketch) -> None:
    arriving(fig)
    stop, top = polar(5, 22), polar(6, 22)
    fig.surface(FOOT, top)
    fig.line(FOOT, xy(top.real, 0), pen="dashed")
    fig.angle(r"\phi", FOOT, 0, 22, 1.5)
    centre = ghost(fig, stop, 22)
    fig.name("highest point", centre + RADIUS * 1j, "ne")
    fig.length("s", FOOT, stop, 1.55)
    fig.length("H", xy(stop.real, 0), stop, -1.3)
