"""Light reflected from the two sides of a thin layer."""

from ipg_env.figures import Sketch, figure, polar, xy

from ...mirrors_and_lenses._figures.bench import caption, rise, span
from ...refraction._figures.boundaries import LIQUID, SOLID, meeting, normal, refracted
from .light import WAVELENGTH, source


@figure()
def thinnest_coating(fig: Sketch) -> None:
    fig.box(xy(-2.6, -0.6), xy(2.6, -2.1), "glass")
    fig.box(-2.6, xy(2.6, -0.6), "body")
    caption(fig, SOLID.words, -1.95j, "ClearSolid.index")
    caption(fig, "coating", xy(-2.65, -0.3), "n_c", side=180)
    fig.name("air", xy(-2.1, 0.05))
    source(fig, xy(-0.3, 1.7), -90)
    fig.ray(xy(-0.3, 1.7), -0.3, xy(-0.3, -0.6))
    fig.arrow(0.15, xy(0.15, 1.3), pen="ray")
    fig.arrow(xy(0.5, -0.6), xy(0.5, 1.3), pen="ray")
    rise(fig, "t", 2.6, xy(2.6, -0.6), 3)


@figure()
def film_on_a_loop(fig: Sketch) -> None:
    incidence, thickness = 50, 0.9
    below = meeting(0, 270 + refracted(incidence), xy(0, -thickness), 0)
    out, mouth = 2 * below.real, polar(3, 90 + incidence)
    fig.box(-3, xy(3.6, -thickness), "liquid")
    caption(fig, LIQUID.words, xy(-3.05, -thickness / 2), "ClearLiquid.index", side=180)
    fig.name("air", xy(-2.6, 0.05))
    fig.name("air", xy(-2.6, -thickness - 0.05), "s")
    source(fig, mouth, incidence - 90)
    normal(fig, 0, length=0.85)
    fig.ray(mouth, 0, polar(2.6, 90 - incidence))
    fig.ray(0, below, out, out + polar(2.6, 90 - incidence))
    fig.angle("i", 0, 90, 90 + incidence, 0.7)
    rise(fig, "t", 3.6, xy(3.6, -thickness), 4)


def _lit_from_above(fig: Sketch, x: float, y: float, label: str = WAVELENGTH) -> None:
    source(fig, xy(x, y + 0.9), -90, 1.3, label)
    for each in (x - 0.5, x, x + 0.5):
        fig.arrow(xy(each, y + 0.9), xy(each, y), pen="ray")


@figure()
def air_wedge(fig: Sketch) -> None:
    x, radius, tilt = 6.0, 0.3, 5.72
    spacer = fig.choice("spacer")
    turn = polar(1, tilt)
    fig.box(0, xy(6.5, -0.4), "glass")
    fig.polygon(*(p * turn for p in (0, 6.5, xy(6.5, 0.4), 0.4j)), fill="glass")
    if spacer == "hair":
        fig.ball(x, radius=radius, fill="body")
    else:
        fig.box(x, xy(x + 0.9, 2 * radius), "metal")
    caption(fig, spacer, xy(7.3, radius), "t", side=0)
    edge = x + (0 if spacer == "hair" else 0.9)
    with fig.only_if("t"):
        for y in (0, 2 * radius):
            fig.line(xy(edge + 0.1, y), xy(7.3, y), pen="thin")
        fig.arrow(xy(7.2, radius), 7.2, pen="thin")
        fig.arrow(xy(7.2, radius), xy(7.2, 2 * radius), pen="thin")
    _lit_from_above(fig, 3, 0.9)
    span(fig, "l", -0.4j, xy(x, -0.4), -0.75)
    fig.box(-1.7j, xy(x, -2.4), pen="thin")
    for n in range(10):
        fig.box(xy(0.62 * n, -1.7), xy(0.62 * n + 0.2, -2.4), "black", "none")
    fig.name("seen from above", xy(x + 0.05, -2.05), "e")
    span(fig, "x", xy(2.58, -2.4), xy(3.2, -2.4), -2.7)


def newtons_rings(fig: Sketch, *, wet: bool) -> None:
    """A convex face on a flat plate, and beside it the chosen ring seen from above."""
    radius, turn = 3.4, 38
    face = fig.arc(xy(0, radius), radius, 270 - turn, 270 + turn)
    edge = face[-1]
    if wet:
        fig.polygon(*face, edge.real, -edge.real, fill="liquid", pen="thin")
        caption(fig, LIQUID.words, xy(-edge.real - 0.05, 0.45), "ClearLiquid.index", side=175)
        fig.polygon(*face, edge + 0.15j, face[0] + 0.15j, fill="glass")
    else:
        fig.polygon(*face, *(point + 0.14j for point in reversed(face)), fill="glass")
    fig.box(-2.5, xy(2.5, -0.4), "glass")
    fig.name("flat plate", -0.4j, "s")
    caption(fig, "lens" if wet else "watch glass", edge + xy(-0.1, 0.2), "R", side=80)
    _lit_from_above(fig, -0.4, 1.1, WAVELENGTH if wet else r"\lambda")
    # Only the chosen ring is drawn: a count of the others would contradict its order.
    centre = xy(5.3, 0.9)
    fig.circle(centre, 0.16, "black")
    fig.circle(centre, 1, pen="bold")
    caption(fig, "dark ring, from above", centre + 1.05j, "k")
    span(fig, "r" if wet else "D", centre - (0.1j if wet else 1), centre + 1, -0.45)


@figure()
def rings_in_liquid(fig: Sketch) -> None:
    newtons_rings(fig, wet=True)
