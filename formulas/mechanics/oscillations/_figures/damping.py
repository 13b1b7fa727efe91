"""Damped motion against time, and a driven body."""

import math

from ipg_env.figures import Sketch, figure, xy

from ...newtons_laws._figures.parts import tag, to_and_fro


def _axes(fig: Sketch, depth: float) -> None:
    fig.arrow(xy(0, -depth), xy(0, 2.6), pen="thin")
    fig.arrow(xy(0, 0), xy(7.6, 0), pen="thin")
    fig.name("displacement", xy(0, 2.6))
    fig.name("time", xy(7.6, 0), "s")
    fig.length("Oscillator.amplitude", xy(0, 0), xy(0, 1.8), 0.35)


@figure()
def dying_away(fig: Sketch) -> None:
    def envelope(t: float) -> float:
        return 1.8 * math.exp(-t / 7)

    _axes(fig, 2)
    # The number of cycles depends on the values, so the middle ones are left out.
    for start, stop in ((0, 13 / 6), (23 / 6, 6)):
        swings = fig.curve(
            lambda t: xy(t, envelope(t) * math.cos(3 * math.pi * t)), start, stop, 78
        )
        fig.line(*swings, pen="vector")
    for x in (2.7, 3, 3.3):
        fig.dot(xy(x, 0.4))
    for sign in (1, -1):
        fig.line(*(xy(t / 2, sign * envelope(t / 2)) for t in range(13)), pen="dashed")
    fig.line(xy(6, -1.9), xy(6, 1.6), pen="dashed")
    fig.name("damper removed", xy(6, 1.6))
    fig.length("t", xy(0, -1.9), xy(6, -1.9), -0.3)
    fig.length("A_t", xy(6, envelope(6)), xy(6, 0), 0.35)


@figure()
def heavily_damped(fig: Sketch) -> None:
    period, decay = 4.4, 0.4
    omega = 2 * math.pi / period

    def displacement(t: float) -> float:
        swing = math.cos(omega * t) + decay / omega * math.sin(omega * t)
        return 1.8 * math.exp(-decay * t) * swing

    _axes(fig, 1.3)
    fig.line(*fig.curve(lambda t: xy(t, displacement(t)), 0, 7, 70), pen="vector")
    trough = xy(period / 2, displacement(period / 2))
    with fig.only_if("A_d"):
        fig.arrow(xy(trough.real, 0), trough, pen="thin")
    fig.label("A_d", trough, "s")
    with fig.only_if("T_d"):
        fig.line(xy(period, 0), xy(period, 2.1), pen="dashed")
    fig.length("T_d", xy(0, 1.95), xy(period, 1.95))


@figure()
def driven_steadily(fig: Sketch) -> None:
    """Only the damper and the driver are drawn: the body need not be on a spring."""
    fig.surface(xy(-4.2, 0.8), xy(-4.2, -0.8))
    fig.line(xy(-4.2, 0), xy(-3.4, 0))
    fig.line(xy(-2.2, 0.3), xy(-3.4, 0.3), xy(-3.4, -0.3), xy(-2.2, -0.3))
    fig.line(xy(-2.8, 0.22), xy(-2.8, -0.22), pen="bold")
    fig.line(xy(-2.8, 0), xy(0, 0))
    tag(fig, "damper", "b", xy(-2.8, 0.35))
    fig.circle(xy(0, 0), 0.4, "body")
    tag(fig, "oscillating body", "Oscillator.mass", xy(0, 0.45))
    to_and_fro(fig, xy(0.55, 0), xy(2.1, 0))
    tag(fig, "driving force", "F_0", xy(2.2, 0), 0)
    fig.label("f_d", xy(2.2, 0), "e")
    fig.length("A_d", xy(0, -0.4), xy(1.4, -0.4), -0.4)
    fig.name("(restoring force not shown)", xy(-3, -0.9), "s")
