"""Meters, and a resistor at its limit."""

from ipg_env.figures import Sketch, figure, xy

from .wiring import (
    WIDTH,
    bracket,
    current,
    junctions,
    part,
    rails,
    terminals,
    top_rung,
    variable_supply,
)


@figure()
def galvanometer_converted(fig: Sketch) -> None:
    meter, end = fig.choice("meter"), 8.0
    if meter == "ammeter":
        fig.line(0, 2)
        fig.line(6, end)
        for x in (2, 6):
            fig.line(xy(x, 0.7), xy(x, -0.7))
        junctions(fig, 2, 6)
        part(fig, "galvanometer", xy(2, 0.7), xy(6, 0.7), "n", "", "G")
        part(fig, "resistor", xy(2, -0.7), xy(6, -0.7), "s", "shunt", "S")
        current(fig, "I", xy(0.9, 0), 0, "s")
        current(fig, "I_g", xy(2.3, 0.7), 0, "n")
        bracket(fig, 0, end, -2.3, meter, "R_m")
    else:
        fig.line(0, 2)
        part(fig, "galvanometer", 2, 4.5, "n", "", "G")
        part(fig, "resistor", 4.5, end, "n", "", "R_s")
        current(fig, "I_g", xy(1.2, 0), 0, "s")
        fig.length("V", 0.1j, end + 0.1j, 1.2)
        bracket(fig, 0, end, -1, meter, "R_m")
    terminals(fig, 0, end)


@figure()
def voltmeter_loads_circuit(fig: Sketch) -> None:
    top, tap, foot = xy(2, 2.2), xy(2, 0), xy(2, -2.2)
    part(fig, "battery", top - 3.4, foot - 3.4, "w", "", "V_s")
    fig.line(top - 3.4, top)
    fig.line(foot - 3.4, foot + 2)
    part(fig, "resistor", top, tap, "w", "B", "R_B")
    part(fig, "resistor", tap, foot, "w", "A", "R_A")
    fig.line(tap, tap + 2)
    part(fig, "voltmeter", tap + 2, foot + 2, "e", "", "R_V", "V")
    current(fig, "I_V", tap + 1.3, 0, "n")
    junctions(fig, tap, foot)


@figure()
def greatest_safe_supply(fig: Sketch) -> None:
    y = top_rung(fig, "Resistor", "P_m") - 1.3
    variable_supply(fig, xy(0, y), xy(WIDTH, y), "V_m")
    rails(fig, y, series=("E", "R_E"))
    current(fig, "I_m", xy(0, y / 2), 90, "w")
