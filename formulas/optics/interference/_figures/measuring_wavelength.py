"""Ways of finding the wavelength of a source."""

from ipg_env.figures import Sketch, figure, polar, xy

from ...mirrors_and_lenses._figures.bench import caption, rise, span
from .double_slits import SCREEN, slits, wavefronts
from .films import newtons_rings
from .light import source


@figure()
def wavelength_from_fringes(fig: Sketch) -> None:
    # No single fringes are drawn: a count of them would contradict the number in the run.
    slits(fig, "scale", r"\lambda")
    wavefronts(fig)
    low, high = xy(SCREEN + 0.1, -1.2), xy(SCREEN + 0.1, 1.2)
    fig.box(low - 0.1, high, "pen", "ray")
    caption(fig, "run of fringes", xy(SCREEN - 0.05, 0.7), "N", side=180)
    rise(fig, "X", low, high, SCREEN + 0.5)


@figure()
def michelson_count(fig: Sketch) -> None:
    arm = 2.8
    source(fig, -2.6, label=r"\lambda")
    fig.rod(polar(0.7, 225), polar(0.7, 45), 0.1, "glass")
    fig.name("beam splitter", xy(0.15, -0.4), -25)
    fig.mirror(arm, 1, 0)
    fig.line(xy(arm + 0.7, -0.5), xy(arm + 0.7, 0.5), pen="dashed")
    fig.name("movable mirror", xy(arm + 0.35, 0.55), 70)
    span(fig, "x", xy(arm, -0.5), xy(arm + 0.7, -0.5), -1.2)
    fig.surface(xy(0.5, 2.2), xy(-0.5, 2.2))
    fig.name("fixed mirror", 2.4j)
    fig.ray(-2.6, 0, -1.6j)
    for end, direction in ((arm, 0), (2.2j, 90)):
        fig.line(0, end, pen="ray")
        fig.arrowhead(0.5 * end, direction, "ray")
        fig.arrowhead(0.65 * end, direction + 180, "ray")
    fig.box(xy(-0.3, -1.6), xy(0.3, -2.1), "body")
    caption(fig, "detector", xy(-0.35, -1.85), "N", side=180)


@figure()
def newtons_rings_in_air(fig: Sketch) -> None:
    newtons_rings(fig, wet=False)
