"""The path of an oscillating body, whatever restores it."""

from ipg_env.figures import Point, Sketch, figure, xy

from ...newtons_laws._figures.parts import tag

_END = 3.8


def path(fig: Sketch, amplitude: str = "Oscillator.amplitude") -> None:
    """Equilibrium is at the origin. The amplitude is marked on the left."""
    fig.line(xy(-_END, 0), xy(_END, 0), pen="dashed")
    for x in (-_END, 0, _END):
        fig.line(xy(x, -0.18), xy(x, 0.18))
    fig.name("turning point", xy(-_END - 0.05, 0), "w")
    fig.length(amplitude, xy(-_END, -0.15), xy(0, -0.15), -0.5)


def _body_at(fig: Sketch, x: float, distance: str) -> Point:
    path(fig)
    fig.name("equilibrium", xy(-0.2, 0.2))
    fig.circle(xy(x, 0), 0.25, "body")
    fig.length(distance, xy(0, -0.15), xy(x, -0.15), -0.5)
    return xy(x, 0)


@figure()
def speeds_at_two_points(fig: Sketch) -> None:
    path(fig, "A")
    fig.name("equilibrium", xy(-0.1, 0.2), 110)
    fig.circle(xy(-2.6, 0), 0.25, "body")
    tag(fig, "{Vibrator.body}", "m", xy(-2.8, 0.3), 120)
    for n, words, x, side in ((1, "first sensor", 1.3, 100), (2, "second sensor", 2.7, 40)):
        fig.line(xy(x, 0), xy(x, 0.8), pen="thin")
        fig.block(xy(x, 0.8), width=0.3, height=0.25, fill="metal")
        tag(fig, words, f"v_{n}", xy(x, 1.1), side)
        fig.length(f"x_{n}", xy(0, 0), xy(x, 0), 0.25 - 0.9 * n)


@figure()
def passing_a_point(fig: Sketch) -> None:
    body = _body_at(fig, 2.6, "x")
    fig.name("P", body + xy(0.2, -0.2), "se")
    fig.vector("v_P", body + xy(-0.4, 0.5), body + xy(0.7, 0.5))
    fig.vector("a_P", body + xy(0.4, 1), body + xy(-0.7, 1), side="n")


@figure()
def extremes_of_motion(fig: Sketch) -> None:
    path(fig)
    fig.circle(xy(0, 0), 0.25, "body")
    fig.circle(xy(_END, 0), 0.25, pen="dashed")
    fig.name("equilibrium", xy(0.2, -0.3), "se")
    fig.vector("v_m", xy(-0.6, 0.5), xy(0.6, 0.5), side="n")
    fig.vector("a_m", xy(_END, 0.5), xy(_END - 1, 0.5), side="n")


@figure()
def timed_from_extreme(fig: Sketch) -> None:
    body = _body_at(fig, 2.4, "x_t")
    fig.circle(xy(_END, 0), 0.25, pen="dashed")
    fig.name("start", xy(_END + 0.3, 0), "e")
    fig.arrow(body + xy(0.4, 0.5), body + xy(-0.7, 0.5))
    tag(fig, "at the flash", "v_t", body + xy(0.2, 0.6))
