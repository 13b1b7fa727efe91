"""Bodies that move through air and liquids."""

from ipg_env.figures import Point, Sketch, figure, xy

from ...work_energy_power._figures.track import arriving, leaving
from .parts import tag, vessel


def _falling(fig: Sketch, centre: Point, speed: str) -> None:
    fig.circle(centre, 0.45, "body")
    for x in (-0.3, 0.3):
        fig.line(centre + xy(x, 0.5), centre + xy(x, 1), pen="thin")
    fig.arrow(centre - 0.6j, centre - (2j if speed == "v_t" else 1.5j))
    fig.label(speed, centre + xy(0.1, -1.2), "e")


@figure()
def falling_through_air(fig: Sketch) -> None:
    first = steady = xy(0, 0)
    if fig.choice("moment") == "earlier":
        steady = xy(5, -0.8)
        _falling(fig, first, "v")
        fig.name("still gaining speed", first - 1.6j, "s")
        fig.vector("D", first + 0.45j, first + 1.5j)
        fig.vector("a", xy(0.8, 0.5), xy(0.8, -0.4), side="e")
    _falling(fig, steady, "v_t")
    fig.name("at terminal speed", steady - 2.1j, "s")
    tag(fig, "{Faller.body}", "m", first - 0.55, 180)
    fig.label("A", first - 0.55, "w")
    fig.label("C_d", first - 0.55, "w")
    tag(fig, "air", r"\rho", steady + xy(1.8, 0.8), 0)


@figure()
def sinking_sphere(fig: Sketch) -> None:
    vessel(fig, 3.2, 4, 4.4)
    bead = xy(0, 2.1)
    fig.circle(bead, 0.3, "metal")
    tag(fig, "bead", "m", bead - 0.4, 180)
    fig.label("r", bead - 0.4, "w")
    for force, x, side in (("B", -0.12, 150), ("D", 0.12, 30)):
        with fig.only_if(force):
            fig.arrow(bead + xy(x, 0.28), bead + xy(x, 1.2))
        fig.label(force, bead + xy(2 * x, 1), side)
    fig.arrow(bead - 0.45j, bead - 1.5j)
    fig.label("v_t", bead + xy(0.1, -1), "e")
    tag(fig, "liquid", r"\rho", xy(3.3, 2.1), 0)
    fig.label(r"\eta", xy(3.3, 2.1), "e")


@figure()
def boat_under_way(fig: Sketch) -> None:
    fig.box(xy(-4, -1.3), xy(5.8, 0), "liquid", "none")
    fig.line(xy(-4, 0), xy(5.8, 0), pen="thin")
    fig.box(xy(-1.1, 0.45), xy(0.5, 1), "white")
    fig.polygon(xy(-1.7, 0.45), xy(2, 0.45), xy(1.3, -0.45), xy(-1.6, -0.45), fill="body")
    tag(fig, "{Boat.boat}", "m", xy(-0.3, 1.05))
    fig.arrow(xy(-3.2, -0.3), xy(-1.65, -0.3))
    tag(fig, "thrust", "F", xy(-2.9, 0.05))
    fig.arrow(xy(2.7, -0.3), xy(1.5, -0.3))
    tag(fig, "drag", "b", xy(2.7, -0.6), 0)
    fig.vector("v", xy(2.2, 0.7), xy(3.3, 0.7))
    fig.vector("a", xy(2.2, 1.3), xy(3, 1.3))


@figure()
def across_oil_film(fig: Sketch) -> None:
    arriving(fig)
    fig.box(xy(0, 0), xy(3.6, 0.09), "liquid", "thin")
    fig.surface(xy(0, 0), xy(3.6, 0))
    tag(fig, "film", "b", xy(1.8, 0.1))
    fig.length("d", xy(0, 0), xy(3.6, 0), -0.5)
    leaving(fig, xy(3.6, 0))
