"""Stretches of a way on which the speed changes."""

from ipg_env.figures import Sketch, figure, xy

from .driving import HEIGHT, LENGTH, accelerating, arriving, leaving, vehicle


def _section(fig: Sketch, name: str, way: int) -> None:
    start, end = xy(0, 0), xy(4, 0)
    fig.surface(start, end)
    for bound in (start, end):
        fig.line(bound, bound + 0.75j, pen="dashed")
    fig.name(name, xy(2, 0.03))
    accelerating(fig, xy(2.2, 0.95), way, "a", "F")
    fig.length("s", start, end, -0.55)
    fig.label("t", xy(2, -0.55), -90)
    leaving(fig, end)


def _at_rest(fig: Sketch) -> None:
    fig.surface(xy(-3, 0), xy(0, 0))
    vehicle(fig, xy(0, 0))
    fig.name("at rest", xy(-LENGTH / 2, HEIGHT))


@figure()
def pulling_away(fig: Sketch) -> None:
    _at_rest(fig)
    _section(fig, "run-up", 1)


@figure()
def speeding_up(fig: Sketch) -> None:
    arriving(fig)
    _section(fig, "timed section", 1)


@figure()
def slowing_down(fig: Sketch) -> None:
    arriving(fig)
    _section(fig, "slowing zone", -1)


@figure()
def passing_three_markers(fig: Sketch) -> None:
    start, a, b, c = (xy(x, 0) for x in (0, 2.3, 5, 7.9))
    _at_rest(fig)
    fig.surface(start, c)
    for letter, foot in zip("ABC", (a, b, c), strict=True):
        fig.rod(foot, foot + 1.2j, 0.08, "metal")
        fig.name(letter, foot + 1.2j)
    fig.length("s", start, a, -0.55)
    fig.length("d_1", a, b, -0.55)
    fig.length("d_2", b, c, -0.55)
    for time, first, last in (("t_0", start, a), ("t_1", a, b), ("t_2", b, c)):
        fig.label(time, (first + last) / 2 + 0.1j)
    fig.vector("u", a + xy(-0.5, 1.95), a + xy(0.5, 1.95), side="n")
    accelerating(fig, b + 1.95j, 1, "a")
    leaving(fig, c)
