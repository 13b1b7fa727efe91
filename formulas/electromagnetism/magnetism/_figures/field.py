"""The windings that make a uniform field."""

from ipg_env.figures import Sketch, figure, polar, xy

from ...dc_circuits._figures.sockets import socket
from ...electrostatics._figures.fields import field_lines
from .symbols import end_on, flat_coil, solenoid, toroid


def _solenoid_in_section(fig: Sketch) -> None:
    for n in range(21):
        end_on(fig, xy(0.32 * n, 1), into=False)
        end_on(fig, xy(0.32 * n, -1), into=True)
    field_lines(fig, 0.2, 6.2, -0.6, 0.6)
    fig.name("region Z", xy(3.2, 0), "on")
    fig.label("B", xy(3.2, 0), "on")
    fig.name("solenoid, in section", xy(3.2, 1.2))
    fig.label("N", xy(6.6, 1), "e")
    fig.label("I", xy(6.6, -1), "e")
    fig.length("l", xy(-0.15, -1.1), xy(6.55, -1.1), -0.4)


def _toroid(fig: Sketch) -> None:
    centre, mean = xy(0, 0), 2.0
    left, right = toroid(fig, centre, 1.55, 2.45, 36)
    for end in (left, right):
        fig.line(end, end - 1j)
        fig.terminal(end - 1j)
    fig.arrowhead(right - 0.35j, 90)
    fig.label("I", right + xy(0.1, -0.55), "e")
    fig.label("N", polar(2.5, 140), "nw")
    fig.circle(centre + mean, 0.32, "white", "dashed")
    fig.letter(centre + mean, "Z")
    fig.label("B", centre + 2.5, "e")
    fig.dot(centre)
    fig.label("R", centre - 0.05j, "s")
    fig.length("R", centre, polar(mean, 125))


def _helmholtz_pair(fig: Sketch) -> None:
    radius = 2.2
    for x in (-radius / 2, radius / 2):
        flat_coil(fig, xy(x, 0), radius)
        fig.dot(xy(x, 0))
    fig.line(xy(-2.2, 0), xy(2.2, 0), pen="dashed")
    fig.circle(xy(0, 0), 0.32, "white", "dashed")
    fig.letter(xy(0, 0), "Z")
    fig.label("B", xy(0, -2.7), "s")
    with fig.only_if("B"):
        fig.line(xy(0, -0.32), xy(0, -2.7), pen="thin")
    fig.length("R", xy(-radius / 2, 0), xy(-radius / 2, radius), 1.1)
    fig.name("each coil", xy(1.7, 1.2), "e")
    fig.label("N", xy(1.7, 1.2), "e")
    fig.label("I", xy(1.7, 1.2), "e")


@figure()
def field_windings(fig: Sketch) -> None:
    shapes = {"solenoid": _solenoid_in_section, "toroid": _toroid, "Helmholtz": _helmholtz_pair}
    shapes[fig.choice("shape")](fig)


@figure()
def solenoid_behind_resistor(fig: Sketch) -> None:
    right = socket(fig, "Resistor", "resistor", xy(0, 0), "resistance", "X")
    first, last = solenoid(fig, xy(6.2, 0), 4, 0.6)
    fig.line(right, xy(5.5, 0), xy(5.5, -1), xy(first.real, -1), first)
    fig.line(last, xy(last.real, -2.6), xy(5, -2.6))
    supply = fig.component("battery", xy(0, -2.6), xy(5, -2.6))
    fig.line(xy(0, -2.6), xy(0, 0))
    fig.label("V", supply - 0.4j, "s")
    fig.vector("I", xy(8.4, -2.6), xy(7.4, -2.6), side="s")
    fig.circle(xy(8.2, 0), 0.32, "white", "dashed")
    fig.letter(xy(8.2, 0), "Z")
    fig.label("B", xy(10.45, 0), "e")
    fig.label("N", xy(8.2, -0.7), "s")
    fig.label("r", xy(8.2, -0.7), "s")
    fig.length("l", xy(6.2, 0.6), xy(10.2, 0.6), 0.4)
