"""Balls that bounce on a floor. Later moments are set out to the right."""

from ipg_env.figures import Sketch, figure, xy

from ...work_energy_power._figures.pieces import height

_DROP, _RADIUS = 3.4, 0.25
_ABOVE = xy(0, _DROP + 2 * _RADIUS)


def _dropped(fig: Sketch, end: float) -> None:
    fig.surface(xy(-1.4, 0), xy(end, 0))
    fig.ball(xy(0, _DROP), radius=_RADIUS)
    fig.name("{BouncingBall.ball}", _ABOVE)
    fig.name("{BouncingBall.floor}", xy(1, -0.2), "s")
    fig.label("e", xy(1, -0.2), "s")
    fig.arrow(xy(0, _DROP - 0.15), xy(0, 0.1), pen="dashed")
    height(fig, "h", xy(-0.9, 0), xy(0, _DROP), right=False)


def _rebound(fig: Sketch, x: float, peak: float) -> None:
    fig.arrow(xy(x, 0.1), xy(x, peak - 0.1), pen="dashed")
    fig.circle(xy(x, peak + _RADIUS), _RADIUS, pen="dashed")


@figure()
def one_bounce(fig: Sketch) -> None:
    _dropped(fig, 3.4)
    fig.label("m", _ABOVE)
    _rebound(fig, 0.8, 2)
    height(fig, "h_1", xy(1.6, 0), xy(0.8, 2))


@figure()
def bouncing_to_rest(fig: Sketch) -> None:
    # Nothing is marked on the rebounds: which of them is photographed depends on the values.
    _dropped(fig, 5.6)
    for n in range(1, 6):
        _rebound(fig, 0.8 * n, _DROP * 0.68**n)
    for n in range(3):
        fig.dot(xy(4.7 + 0.25 * n, 0.3))
    fig.name("successive rebounds", xy(2.2, 2.2), "ne")
