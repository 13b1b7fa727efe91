"""A vertical loop of track."""

from ipg_env.figures import Sketch, figure, polar, xy

from ...work_energy_power._figures.track import arriving

_RADIUS = 2.1
_CENTRE = xy(2.4, _RADIUS)


def _loop(fig: Sketch) -> None:
    arriving(fig)
    fig.surface(xy(0, 0), xy(_CENTRE.real + _RADIUS + 0.5, 0))
    fig.circle(_CENTRE, _RADIUS, pen="bold")
    fig.arrow(*fig.arc(_CENTRE, _RADIUS - 0.3, -85, -50))
    fig.dot(_CENTRE)
    fig.length("R", _CENTRE, _CENTRE + polar(_RADIUS, 205))


@figure()
def loop_the_loop(fig: Sketch) -> None:
    _loop(fig)


@figure()
def pressing_on_a_loop(fig: Sketch) -> None:
    top = fig.choice("point") == "top"
    _loop(fig)
    outwards = polar(1, 90 if top else 0)
    body = fig.block(_CENTRE + (_RADIUS - 0.06) * outwards, 180 if top else 90, 0.7, 0.45, "white")
    ahead = outwards * 1j
    with fig.only_if("v"):
        fig.arrow(body + 0.35 * ahead, body + 1.4 * ahead)
    fig.label("v", body + 1.4 * ahead, "nw" if top else "e")
    with fig.only_if("N"):
        fig.arrow(body - 0.23 * outwards, body - 1.2 * outwards)
    fig.label("N", body - (0.9 if top else 1.2) * outwards, "e" if top else "n")
