"""Inductor U, drawn to fit the socket of a circuit."""

from ipg_env.figures import Point, Sketch, figure, xy

from ...dc_circuits._figures.sockets import LEFT, RIGHT
from ...magnetism._figures.symbols import solenoid, toroid

MIDDLE = (LEFT + RIGHT) / 2


def _leads(fig: Sketch, first: Point, last: Point, y: float) -> None:
    """From the ends of a winding, along this height, to the terminals."""
    fig.line(first, xy(first.real, y), LEFT + xy(0.4, y), LEFT + 0.4, LEFT)
    fig.line(last, xy(last.real, y), RIGHT + xy(-0.4, y), RIGHT - 0.4, RIGHT)


def _inductor_u(fig: Sketch, below: float) -> None:
    fig.terminal(LEFT)
    fig.terminal(RIGHT)
    fig.name("inductor U", MIDDLE - below * 1j, "s")
    fig.label("L", MIDDLE - below * 1j, "s")
    fig.gives(RIGHT)


def _coil(fig: Sketch, name: str, start: Point, end: Point) -> Point:
    centre = fig.component("inductor", start, end)
    fig.name(name, centre - 0.05j, "s")
    fig.label(f"L_{name}", centre + 0.2j)
    return centre


@figure()
def air_cored_inductor(fig: Sketch) -> None:
    _leads(fig, *solenoid(fig, MIDDLE - 1.6, 3.2, 0.4), -0.65)
    fig.length("l", MIDDLE + xy(-1.6, 0.4), MIDDLE + xy(1.6, 0.4), 0.3)
    _inductor_u(fig, 0.7)
    fig.label("N", MIDDLE - 0.7j, "s")
    fig.label("A", MIDDLE - 0.7j, "s")


@figure()
def ring_cored_inductor(fig: Sketch) -> None:
    centre = MIDDLE + 0.3j
    first, last = toroid(fig, centre, 0.55, 0.95, 20)
    _leads(fig, first, last, -0.9)
    with fig.only_if("l"):
        fig.circle(centre, 0.75, pen="dashed")
    fig.label("N", centre + xy(-0.9, 0.5), "nw")
    fig.label(r"\mu_r", centre + xy(-0.9, 0.5), "nw")
    fig.label("A", centre + xy(0.9, 0.5), "ne")
    fig.label("l", centre + xy(0.9, 0.5), "ne")
    _inductor_u(fig, 0.95)


@figure()
def ramped_inductor(fig: Sketch) -> None:
    origin, end = xy(0, 0), xy(3.4, 2.2)
    fig.arrow(origin, xy(4.2, 0), pen="ink")
    fig.arrow(origin, xy(0, 2.9), pen="ink")
    fig.name("time", xy(4.2, 0), "e")
    fig.name("current in U", xy(0, 2.9))
    fig.line(origin, end, pen="vector")
    fig.line(xy(0, end.imag), end, xy(end.real, 0), pen="dashed")
    fig.label("I", xy(0, end.imag), "w")
    fig.length(r"\Delta t", origin, xy(end.real, 0), -0.35)


@figure()
def inductor_network(fig: Sketch) -> None:
    layout = fig.choice("layout")
    if layout in ("aiding", "opposing"):
        fig.line(LEFT, LEFT + 0.1)
        fig.line(RIGHT - 0.1, RIGHT)
        for name, start in (("E", LEFT + 0.1), ("F", MIDDLE)):
            centre = fig.component("inductor", start, start + 2.4)
            fig.name(name, centre - 0.05j, "s")
            fig.label(f"L_{name}", centre - 0.05j, "s")
            flipped = name == "F" and layout == "opposing"
            fig.dot(centre + xy(0.65 if flipped else -0.65, 0.25))
        link = fig.arc(MIDDLE + 0.3j, 1.2, 10, 170, 0.45)
        fig.arrow(*link, pen="thin")
        fig.arrow(*reversed(link), pen="thin")
        fig.label("k", MIDDLE + 0.85j)
        fig.label("M", MIDDLE + 0.85j)
        _inductor_u(fig, 1)
        return
    first, last = (LEFT + 1, RIGHT - 1) if layout == "parallel" else (LEFT + 0.25, MIDDLE + 0.3)
    fig.line(LEFT, first)
    for name, rise in (("E", 0.75j), ("F", -0.75j)):
        _coil(fig, name, first + rise, last + rise)
    for node in (first, last):
        fig.line(node - 0.75j, node + 0.75j)
        fig.dot(node)
    if layout == "parallel":
        fig.line(last, RIGHT)
    else:
        _coil(fig, "G", last, RIGHT)
    _inductor_u(fig, 1.35)
