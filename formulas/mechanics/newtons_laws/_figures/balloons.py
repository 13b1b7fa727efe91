"""A balloon before and after it drops ballast."""

from ipg_env.figures import Point, Sketch, figure, xy

from .parts import tag


def _balloon(fig: Sketch, centre: Point, moment: str) -> Point:
    """Returns the middle of the basket's underside."""
    fig.circle(centre, 1, "glass")
    base = centre - 2.1j
    for side in (-1, 1):
        rim = base + xy(0.3 * side, 0.4)
        fig.line(rim, fig.tangent(rim, centre, 1, clockwise=side < 0), pen="thin")
    fig.block(base, width=0.6, height=0.4)
    fig.name(moment, centre, "on")
    return base


@figure()
def dropping_ballast(fig: Sketch) -> None:
    first, second = xy(0, 0), xy(5.8, 0)
    tag(fig, "{Aerostat.craft}", "M", _balloon(fig, first, "before"), 270)
    fig.vector("B", first + 1j, first + 1.9j)
    fig.arrow(first + xy(1.3, 0.4), first + xy(1.3, -0.8))
    fig.label("a_1", first + xy(1.35, -0.2), "e")
    load = _balloon(fig, second, "after") - 0.8j
    fig.circle(load, 0.18, "metal")
    for x in (-0.08, 0.08):
        fig.line(load + xy(x, 0.28), load + xy(x, 0.6), pen="thin")
    tag(fig, "{Aerostat.ballast}", "m", load + 0.25, 0)
    fig.arrow(second + xy(1.3, -0.8), second + xy(1.3, 0.4))
    fig.label("a_2", second + xy(1.35, -0.2), "e")
