"""A slider on a tow line, seen from the side."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from ...newtons_laws._figures.parts import rough_slope, slant, tag
from ...work_energy_power._figures.track import leaving


def _line(fig: Sketch, hook: Point, tilt: float = 0, side: float = 0) -> None:
    end = hook + polar(1.9, tilt)
    fig.arrow(hook, end, pen="ink")
    tag(fig, "tow line", "Towed.pull", end, side)


@figure()
def towed_from_rest(fig: Sketch) -> None:
    way = fig.choice("way")
    tilt = 23 if way == "ramp" else 0
    turn = polar(1, tilt)
    end, start = 6.6 * turn, 1.0 * turn
    if tilt:
        rough_slope(fig, xy(0, 0), 6.6, tilt, r"\theta")
    else:
        fig.surface(xy(0, 0), end)
        fig.rough(xy(0, 0), end)
    centre = fig.block(start, tilt)
    tag(fig, "{Slider.body}", "Towed.mass", centre + xy(-0.3, 0.4), 130)
    hook = centre + 0.45 * turn
    if way == "slanting":
        _line(fig, hook, 32, 60)
        slant(fig, r"\theta", hook, 32)
    else:
        _line(fig, hook, tilt, 90)
    if tilt:
        fig.label(r"\mu", (5.4 - 0.25j) * turn, "se")
        fig.length("d", start + 0.6j * turn, end + 0.6j * turn, 1.3)
    else:
        fig.label(r"\mu", xy(5.2, 0))
        fig.length("d", start, end, -0.5)
    leaving(fig, end)


@figure()
def train_in_tow(fig: Sketch) -> None:
    ends = xy(-8.4, 0), xy(2.8, 0)
    fig.surface(*ends)
    if fig.choice("ground") == "rough":
        fig.rough(*ends)
        fig.label(r"\mu", xy(-3.7, -0.25), "s")
    centre = fig.block(xy(0, 0), height=0.9)
    tag(fig, "{Slider.body}", "Towed.mass", centre + 0.5j)
    _line(fig, xy(0.45, 0.3))
    for letter, x in (("A", -3.7), ("B", -7.4)):
        fig.line(xy(x + 0.45, 0.3), xy(x + 3.25, 0.3))
        fig.block(xy(x, 0.1), width=0.6, height=0.7)
        fig.block(xy(x, 0), height=0.4, fill="metal")
        tag(fig, f"tray {letter}", f"m_{letter}", xy(x, 0.95))
        fig.label(f"T_{letter}", xy(x + 1.85, 0.3))
    fig.vector("a", xy(1.7, 1.3), xy(2.7, 1.3))


@figure()
def block_on_block(fig: Sketch) -> None:
    fig.surface(xy(-3.6, 0), xy(4, 0))
    fig.block(xy(0, 0), width=3.2, height=1.2)
    fig.rough(xy(-1.6, 1.2), xy(1.6, 1.2))
    fig.block(xy(0, 1.2), width=1.6, height=0.25, fill="metal")
    tag(fig, "{Slider.body}", "Towed.mass", xy(-1.7, 0.6), 180)
    tag(fig, "plate", "m_s", xy(0, 1.5))
    fig.label(r"\mu", xy(0, 1.05), "s")
    _line(fig, xy(1.6, 0.45))
    fig.vector("a_1", xy(-0.5, -0.5), xy(0.5, -0.5))
    fig.vector("a_2", xy(1.5, 1.6), xy(2.4, 1.6))
