"""Springs that stop a moving body."""

from ipg_env.figures import Sketch, figure, polar, xy

from .pieces import bumper
from .track import arriving, slider


def _buffer(fig: Sketch, free: float) -> None:
    wall = xy(free + 3.2, 0)
    arriving(fig)
    fig.surface(xy(0, 0), wall, wall + 1.3j)
    bumper(fig, xy(free, 0.3), wall + 0.3j)
    fig.label("Spring.stiffness", xy(free + 1.6, 0.6))


@figure()
def spring_buffer(fig: Sketch) -> None:
    _buffer(fig, 1.4)


@figure()
def buffer_on_rough_ground(fig: Sketch) -> None:
    _buffer(fig, 2.4)
    fig.rough(xy(2.4, 0), xy(5.6, 0))
    fig.label(r"\mu", xy(4.9, -0.2), "s")
    fig.vector("w", xy(1.7, 0.3), xy(0.7, 0.3), side="n")


@figure()
def buffer_on_incline(fig: Sketch) -> None:
    up = polar(1, 30)
    out = up * 1j
    stop, free, start = 1.6 * up, 4 * up, 6.4 * up
    fig.surface(xy(0, 0), 7.8 * up)
    fig.rough(xy(0, 0), 7.8 * up)
    fig.line(xy(0, 0), xy(3, 0), pen="dashed")
    fig.angle(r"\theta", xy(0, 0), 0, 30, 1.3)
    fig.surface(stop + 0.8 * out, stop)
    bumper(fig, free + 0.3 * out, stop + 0.3 * out, 0.8)
    fig.label("Spring.stiffness", 2.8 * up + 0.55 * out, "nw")
    slider(fig, start + 0.45 * up, 30)
    fig.length("d", free, start, -0.5)
    fig.label(r"\mu", 7.4 * up - 0.2 * out, "se")


@figure()
def drop_on_spring(fig: Sketch) -> None:
    top, start = xy(0, 2.4), xy(0, 4.2)
    fig.surface(xy(-1.5, 0), xy(1.5, 0))
    bumper(fig, top, xy(0, 0), 0.85)
    fig.label("Spring.stiffness", xy(-0.25, 1), "w")
    centre = fig.block(start)
    fig.name("{Slider.body}", centre - 0.5, "w")
    fig.label("m", centre - 0.5, "w")
    fig.length("h", top, start, -0.85)
    fig.vector("v", top + 0.9j, top + 0.15j, side="w")
