"""Wires, networks and the other things that serve as resistor X."""

from ipg_env.figures import Point, Sketch, figure, xy

from .networks import network
from .sockets import LEFT, REACH, RIGHT
from .wiring import current, junctions, part, tag, terminals


def round_wire(fig: Sketch, left: Point, length: float, radius: float) -> None:
    """A cylinder on a level axis, whose right-hand end shows."""

    def end(centre: Point, start: float, stop: float) -> list[Point]:
        return fig.arc(centre, radius / 3, start, stop, squash=3)

    fig.polygon(*end(left, 90, 270), *end(left + length, -90, 90), fill="metal")
    fig.polygon(*end(left + length, 0, 360), fill="ground")


@figure()
def wire_resistor(fig: Sketch) -> None:
    round_wire(fig, 0, 4.5, 0.3)
    fig.length("l", 0.3j, xy(4.5, 0.3), 0.35)
    fig.length("d", xy(4.5, -0.3), xy(4.5, 0.3), -0.45)
    if fig.choice("wire") == "as cut":
        tag(fig, xy(2.25, -0.3), "s", "X: {ResistanceWire.metal} wire", r"\rho", "R")
        return
    tag(fig, xy(2.25, -0.3), "s", "{ResistanceWire.metal} wire, as cut", r"\rho", "R_0")
    round_wire(fig, -3.5j, 7, 0.22)
    fig.length("l'", -3.28j, xy(7, -3.28), 0.35)
    tag(fig, xy(3.5, -3.72), "s", "X: once drawn", "R")


@figure()
def warmed_resistor(fig: Sketch) -> None:
    corner = xy(1.7, REACH)
    middle = (LEFT + RIGHT) / 2
    fig.box(middle - corner, middle + corner, "ground")
    fig.box(middle - corner + xy(0.15, 0.15), middle + corner - xy(0.15, 0.15), "white", "thin")
    part(fig, "resistor", LEFT, RIGHT, "n", "X")
    fig.label("R", middle - 0.33j, "s")
    tag(fig, middle + REACH * 1j, "n", "oven", r"\Delta T")
    terminals(fig, LEFT, RIGHT)
    fig.gives(RIGHT)


@figure()
def resistor_network(fig: Sketch) -> None:
    network(fig, "resistor", "R", "ABCD", "X")


@figure()
def rated_resistor(fig: Sketch) -> None:
    top, foot = xy(2.4, 0), xy(2.4, -2.2)
    fig.line(0, top)
    fig.line(foot, -2.2j)
    fig.box(xy(1.95, -0.35), xy(2.85, -1.85), "ground", "thin")
    fig.component("resistor", top, foot)
    tag(fig, xy(2.85, -1.1), "e", "heating element X", "R", "P_r")
    terminals(fig, 0, -2.2j)
    fig.length("V_r", -2.05j, -0.15j)
    current(fig, "I_r", xy(1.2, 0), 0, "n")
    fig.name("at its nominal voltage", xy(1.2, -2.35), "s")


@figure()
def resistor_on_metre_bridge(fig: Sketch) -> None:
    end, middle, contact = 8.0, xy(4, 2), xy(3.1, 0)
    fig.line(0, end, pen="bold")
    fig.line(0, 2j)
    fig.line(end, end + 2j)
    part(fig, "resistor", 2j, middle, "n", "X", "R")
    part(fig, "resistor", middle, end + 2j, "s", "standard", "R_s")
    if fig.choice("standard") == "shunted":
        part(fig, "resistor", xy(4.8, 3), xy(7.2, 3), "n", "trimming resistor", "R_t")
        for x in (4.8, 7.2):
            fig.line(xy(x, 2), xy(x, 3))
            junctions(fig, xy(x, 2))
    fig.component("galvanometer", middle, xy(4, 0.6))
    fig.arrow(xy(4, 0.6), contact + 0.6j, contact + 0.06j, pen="ink")
    fig.length("l", 0, contact, -0.4)
    fig.length("L", 0, end, -1.2)
    fig.line(0, -0.5, xy(-0.5, -2.4))
    fig.line(end, end + 0.5, xy(end + 0.5, -2.4))
    fig.component("cell", xy(-0.5, -2.4), xy(end + 0.5, -2.4))
    junctions(fig, 0, end, middle)
