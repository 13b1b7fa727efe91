"""Batteries that are built, measured and matched."""

from ipg_env.figures import Point, Sketch, figure, xy

from .sockets import LEFT, RIGHT
from .wiring import (
    WIDTH,
    battery_rung,
    current,
    junctions,
    offer,
    part,
    rails,
    real_battery,
    rung,
    tag,
    top_rung,
)

EMF = r"\mathcal{E}"


@figure()
def battery_in_two_trials(fig: Sketch) -> None:
    for n, which, left in ((1, "first", 0), (2, "second", 7)):
        top, foot = xy(left, 0), xy(left, -2.2)
        part(fig, "resistor", top, top + 4.2, "s", f"{which} load", f"R_{n}")
        real_battery(fig, foot, foot + 4.2, "P", EMF, "r")
        fig.line(top, foot)
        if fig.choice("meter") == "ammeter":
            part(fig, "ammeter", top + 4.2, foot + 4.2, "e", "", f"I_{n}")
            continue
        fig.line(top + 4.2, foot + 4.2)
        current(fig, f"I_{n}", top + xy(4.2, -1.1), -90, "e")
        part(fig, "voltmeter", top + xy(0.8, 1), top + xy(3.4, 1), "n", "", f"V_{n}")
        for lead in (top + 0.8, top + 3.4):
            fig.line(lead, lead + 1j)
            junctions(fig, lead)


def _row_of_cells(fig: Sketch, left: Point) -> None:
    """The break in the row stands for any number of further cells."""
    wire = left
    for cell in (left + 0.5, left + 1.2, left + 3.55):
        if cell.real - wire.real > 1:
            fig.line(wire, wire + 0.5)
            fig.line(wire + 0.5, cell - 0.5, pen="dashed")
            wire = cell - 0.5
        fig.line(wire, cell)
        fig.line(cell - 0.26j, cell + 0.26j)
        wire = cell + 0.15
        fig.line(wire - 0.12j, wire + 0.12j, pen="bold")
    fig.line(wire, left + 4.2)


@figure()
def battery_of_cells(fig: Sketch) -> None:
    levels = (0.7, 0, -0.7) if fig.choice("rows") == "three" else (0.7, -0.7)
    for y in levels:
        _row_of_cells(fig, xy(-4.6, y))
    for terminal, x in ((LEFT, -4.6), (RIGHT, -0.4)):
        fig.line(terminal, x)
        fig.line(xy(x, 0.7), xy(x, -0.7))
        junctions(fig, x)
    fig.sign(LEFT + 0.35j, "+")
    fig.length("n", xy(-4.1, 1.15), xy(-0.9, 1.15))
    offer(fig, "P", EMF, "r")


@figure()
def battery_on_potentiometer(fig: Sketch) -> None:
    end, free, loaded = 7.5, 6.0, 4.2
    fig.line(0, end, pen="bold")
    fig.line(0, -0.5, xy(-0.5, 3))
    fig.line(end, end + 0.5, xy(end + 0.5, 3))
    part(fig, "battery", xy(-0.5, 3), xy(end + 0.5, 3), "n", "", "V_w")
    for quantity, point, offset in (("l_2", loaded, 0.35), ("l_1", free, 1.1), ("L", end, 1.85)):
        fig.length(quantity, 0, point, offset)

    left, right, pivot = xy(0, -1.3), xy(4.2, -1.3), xy(free, -0.9)
    fig.line(0, left, left - 2.1j)
    real_battery(fig, left, right, "P", EMF, "r")
    fig.component("galvanometer", right, free - 1.3j)
    fig.arrow(free - 1.3j, free - 0.06j, pen="ink")
    fig.arrow(pivot, loaded - 0.08j, pen="dashed")
    fig.component("switch", left - 2.1j, left + xy(1.8, -2.1))
    part(fig, "resistor", left + xy(1.8, -2.1), right - 2.1j, "s", "test load", "R_t")
    fig.line(right - 2.1j, right)
    current(fig, "I_t", right - 1.2j, 90, "e")
    junctions(fig, 0, end, left, right)


@figure()
def rheostat_on_battery(fig: Sketch) -> None:
    fig.component("rheostat", 0, WIDTH)
    tag(fig, xy(WIDTH / 2, 0.5), "n", "rheostat", "R_m")
    y = battery_rung(fig, -1.1)
    protected = fig.choice("feed") == "protected"
    rails(fig, y, series=("protective resistor", "R_p") if protected else ())
    current(fig, "I_m", xy(0, y / 2), 90, "w")


@figure()
def rheostat_across_resistor(fig: Sketch) -> None:
    middle = top_rung(fig, "Resistor") - 0.6
    rung(fig, "rheostat", middle, "rheostat", "R_m")
    current(fig, "I_m", xy(1.2, middle), 0, "n")
    rails(fig, middle, battery_rung(fig, middle - 1.2), series=("E", "R_E"))
