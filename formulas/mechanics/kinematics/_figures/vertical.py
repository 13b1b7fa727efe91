"""Straight up and down. The way down is set a little beside the way up, so that both show."""

from ipg_env.figures import Point, Sketch, figure, xy

from .launched import RADIUS, cliff, projectile

_TURN = 0.25


def _up_and_down(fig: Sketch, start: Point, peak: float) -> Point:
    """Returns the landing point."""
    landing = xy(start.real + 2 * _TURN, 0)
    turn = fig.arc(xy(start.real + _TURN, peak - _TURN), _TURN, 180, 0)
    fig.line(start, *turn, landing, pen="dashed")
    return landing


def _impact(fig: Sketch, landing: Point) -> None:
    fig.vector("v", landing + 1j, landing, side="e")


@figure()
def rocket_burnout(fig: Sketch) -> None:
    pad, burnout, peak = xy(0, 0), xy(0, 2.9), 5.2
    fig.surface(xy(-3.6, 0), xy(4.2, 0))
    landing = _up_and_down(fig, burnout, peak)
    fig.line(pad, burnout)
    half = (xy(0.24, 0), xy(0.11, 0.25), xy(0.11, 0.7), xy(0, 0.95))
    fig.polygon(*half, *(-point.conjugate() for point in reversed(half)), fill="body")
    fig.name("{SmallRocket.rocket}", xy(-0.25, 0.4), "w")
    fig.arrowhead(xy(0, 1.9), 90)
    fig.name("powered climb", xy(-0.1, 1.8), "w")
    fig.label("a", xy(-0.1, 1.8), "w")
    fig.label("t_b", xy(-0.1, 1.8), "w")
    fig.dot(burnout)
    fig.vector("v_b", burnout, burnout + 1j, side="w")
    fig.name("free flight", xy(-0.1, 4.6), "w")
    _impact(fig, landing)
    fig.length("h", xy(-3.3, 0), burnout - 3.3)
    with fig.only_if("h"):
        fig.line(burnout - 3.4, burnout - 0.1, pen="thin")
    fig.length("H", xy(_TURN, 0), xy(_TURN, peak), -3.2)


@figure()
def vertical_throw(fig: Sketch) -> None:
    start = fig.choice("start")
    edge, release = xy(0, 3), xy(0.4, 3)
    cliff(fig, edge, -3.4)
    fig.surface(xy(-4.1, 0), xy(4.2, 0))
    if start == "up":
        landing = _up_and_down(fig, release, 5.2)
        fig.arrow(release, release + 1.5j)
        fig.label("u", release + 1.5j, "w")
        fig.length("H", xy(0.4 + _TURN, 0), xy(0.4 + _TURN, 5.2), -3.2)
    else:
        landing = xy(release.real, 0)
        fig.line(release, landing, pen="dashed")
    if start == "down":
        fig.arrow(release, release - 1j)
        fig.label("u", release - 0.6j, "e")
    if start == "dropped":
        fig.name("from rest", release + 0.15, "e")
    projectile(fig, release, side=135)
    _impact(fig, landing)
    fig.length("h", xy(-3.4, 0), edge - 3.4, 0.4)


@figure()
def meeting_in_mid_air(fig: Sketch) -> None:
    ground, meeting, top = xy(0, 0), xy(0, 2.4), xy(0, 4.6)
    fig.surface(xy(-3.2, 0), xy(3.6, 0))
    fig.line(ground, top, pen="dashed")
    fig.arrow(ground, ground + 1.4j)
    fig.label("u", ground + 1.1j, "e")
    fig.vector("v", meeting + 1j, meeting + 0.08j, side="e")
    fig.dot(meeting)
    fig.name("meeting", meeting + 0.1, "e")
    for at in (top, ground + RADIUS * 1j):
        fig.circle(at, RADIUS, "body")
    fig.name("first {Projectile.body}", top + 0.15, "e")
    fig.name("from rest", top + 0.15, "e")
    fig.name("second {Projectile.body}", ground + xy(0.15, 0.35), "e")
    fig.length("y", ground, meeting, 0.5)
    fig.length("H", ground, top, 2.8)
