"""Shots and what they hit. The joint of Shot is on a line of fire that runs to the right."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from ...work_energy_power._figures.pieces import ghost, height, moving
from ...work_energy_power._figures.track import leaving, slider


def _shot(fig: Sketch, centre: Point) -> None:
    fig.circle(centre, 0.1, "black")


def _flying(fig: Sketch, at: Point, speed: str, energy: str, mass: str = "") -> None:
    """The shot on the 2.8 units of its path that begin at `at`."""
    middle = at + 1.4
    _shot(fig, middle - 0.6)
    fig.arrow(middle - 0.4, middle + 0.8)
    fig.label(speed, middle + 0.15j)
    fig.label(energy, middle + 0.15j)
    if mass:
        fig.name("{Firearm.shot}", middle - 0.15j, "s")
        fig.label(mass, middle - 0.15j, "s")


def _incoming(fig: Sketch, at: Point = 0) -> None:
    if not fig.takes("Shot", at):
        _flying(fig, at - 2.8, "Shot.speed", "Shot.energy", "Shot.mass")


@figure()
def recoiling_gun(fig: Sketch) -> None:
    fig.surface(xy(-3.4, -0.9), xy(0, -0.9))
    fig.polygon(xy(-2.8, -0.9), xy(-2.1, -0.9), xy(-1.8, 0), xy(-2.5, 0), fill="body")
    fig.rod(xy(-2.6, 0), xy(0, 0), 0.26, "metal")
    fig.name("{Firearm.gun}", xy(-1.5, 0.2))
    fig.label("M_g", xy(-1.5, 0.2))
    fig.arrow(xy(-2.9, -0.3), xy(-3.8, -0.3))
    fig.label("V_g", xy(-3.8, -0.3), "w")
    fig.label("K_g", xy(-3.8, -0.3), "w")
    _flying(fig, xy(0.1, 0), "u", "K_b", "m_b")
    fig.gives(xy(2.9, 0))


@figure()
def through_a_board(fig: Sketch) -> None:
    _incoming(fig)
    fig.box(xy(0.2, -1.4), xy(0.9, 1.4), "body")
    fig.surface(xy(-0.3, -1.4), xy(1.4, -1.4))
    fig.line(xy(0.2, 0), xy(0.9, 0), pen="dashed")
    fig.name("board", xy(0.55, -1.6), "s")
    fig.label("F", xy(0.55, -1.6), "s")
    fig.length("d", xy(0.2, 1.4), xy(0.9, 1.4), 0.3)
    _flying(fig, xy(1, 0), "v_b", "K_e")
    fig.gives(xy(3.8, 0))


@figure()
def shot_through_slider(fig: Sketch) -> None:
    _incoming(fig, xy(0, 0.3))
    fig.surface(xy(0.2, 0), xy(7.6, 0))
    centre = slider(fig, xy(1.3, 0))
    fig.line(xy(0, 0.3), centre - 0.45, pen="dashed")
    later = ghost(fig, xy(4, 0), "body")
    moving(fig, "v", later + 0.55j)
    fig.label("K", later + 0.55j)
    _shot(fig, later + 1.8)
    fig.arrow(later + 2, later + 3.2)
    fig.label("w", later + xy(2.5, 0.15))
    fig.name("before", xy(1.3, -0.2), "s")
    fig.name("after", xy(5.2, -0.2), "s")
    fig.gives(xy(7.6, 0))


@figure()
def shot_lodges_in_slider(fig: Sketch) -> None:
    _incoming(fig, xy(0, 0.3))
    fig.surface(xy(0.2, 0), xy(4.2, 0))
    centre = slider(fig, xy(1.3, 0), mass="M")
    fig.line(xy(0, 0.3), centre - 0.45, pen="dashed")
    _shot(fig, ghost(fig, xy(3.7, 0), "body"))
    leaving(fig, xy(4.2, 0))


@figure()
def ballistic_pendulum(fig: Sketch) -> None:
    _incoming(fig)
    centre, half, length = xy(1.2, 0), xy(0.7, 0.35), 3.2
    swing = polar(length, 315) + length * 1j
    hooks = [centre + xy(x, half.imag) for x in (-0.5, 0.5)]
    pivots = [hook + length * 1j for hook in hooks]
    fig.surface(pivots[1] + 0.7, pivots[0] - 0.7)
    fig.line(xy(0, 0), centre, pen="dashed")
    fig.box(centre - half, centre + half, "body")
    fig.box(centre + swing - half, centre + swing + half, pen="dashed")
    _shot(fig, centre + swing)
    for hook, pivot in zip(hooks, pivots, strict=True):
        fig.line(hook, pivot)
        fig.line(hook + swing, pivot, pen="dashed")
    fig.label("M", centre - 0.4j, "s")
    fig.label("V", centre - 0.4j, "s")
    if fig.choice("reading") == "height":
        foot = centre + xy(swing.real + 1.2, -half.imag)
        height(fig, "h", foot, centre + swing + half.conjugate())
        with fig.only_if("h"):
            fig.line(centre + half.conjugate(), foot + 0.15, pen="dashed")
    else:
        fig.label("L", hooks[0] + 0.6j * length, "w")
        fig.angle(r"\theta", pivots[1], 270, 315, 0.7)


@figure()
def fixed_and_free_targets(fig: Sketch) -> None:
    _incoming(fig)
    # Equal depths, since which is deeper is for the solver to find.
    for face, depth, words in ((xy(0.4, 0), "d_1", "clamped"), (xy(6.4, 0), "d_2", "free")):
        fig.box(face - 0.5j, face + xy(2.2, 0.5), "body")
        fig.box(face - 0.1j, face + xy(1.1, 0.1), "white", "thin")
        _shot(fig, face + 1.1)
        fig.length(depth, face + 0.1j, face + xy(1.2, 0.1), 0.7)
        fig.name(words, face + xy(1.1, -0.75), "s")
    fig.label("M", xy(1.5, -0.75), "s")
    fig.surface(xy(0.2, -0.5), xy(2.6, -0.5), xy(2.6, 0.5), xy(2, 0.5))
    fig.line(xy(5.6, -0.5), xy(9.4, -0.5), pen="thin")
    fig.arrow(xy(4.8, 0), xy(6, 0))
