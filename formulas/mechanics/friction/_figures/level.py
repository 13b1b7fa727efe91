"""Rough stretches of a level track."""

from ipg_env.figures import Sketch, figure, xy

from ...work_energy_power._figures.track import arriving, leaving


def _rough_stretch(fig: Sketch, length: float) -> None:
    arriving(fig)
    fig.surface(xy(0, 0), xy(length, 0))
    fig.rough(xy(0, 0), xy(length, 0))
    fig.label(r"\mu", xy(1.5, 0))


@figure()
def rough_patch(fig: Sketch) -> None:
    _rough_stretch(fig, 3)
    fig.length("d", xy(0, 0), xy(3, 0), -0.5)
    leaving(fig, xy(3, 0))


@figure()
def skid_to_rest(fig: Sketch) -> None:
    _rough_stretch(fig, 4.4)
    fig.box(xy(3.05, 0), xy(3.95, 0.6), pen="dashed")
    fig.name("at rest", xy(3.5, 0.6))
    fig.length("s", xy(0, 0), xy(3.5, 0), -0.5)
