"""Capacitors that charge and discharge through resistors."""

from ipg_env.figures import Point, Sketch, figure, xy

from ...capacitors._figures.charging import FOOT, charged_loop, polarity
from ...dc_circuits._figures.wiring import (
    boxed,
    close_loop,
    current,
    depth,
    in_line,
    junctions,
    part,
    plug_in,
    tag,
)


def switched_supply(fig: Sketch, foot: Point) -> Point:
    """The supply on the left and its open switch. Returns where the top wire goes on."""
    part(fig, "battery", 0, foot, "w", "", "V_s")
    fig.component("switch", 0, 1.8)
    return xy(1.8, 0)


@figure()
def charging_through_resistor(fig: Sketch) -> None:
    foot = xy(0, -depth(fig, "Resistor", "Capacitor"))
    end = plug_in(fig, "Capacitor", plug_in(fig, "Resistor", switched_supply(fig, foot)), "V")
    close_loop(fig, end, foot)
    current(fig, "I", foot + end / 2, 180, "s")


@figure()
def bleeding_capacitor(fig: Sketch) -> None:
    top, foot = charged_loop(fig)
    part(fig, "resistor", top, foot, "e", "bleed resistor", "R_b")
    current(fig, "I_0", (FOOT + foot) / 2, 180, "s")


@figure()
def timing_a_discharge(fig: Sketch) -> None:
    polarity(fig, part(fig, "capacitor", 0, FOOT, "w", "Y", "C"))
    for y in (0, FOOT):
        fig.line(y, y + 2)
    fig.box(xy(1.5, -0.4), xy(2.5, -2), pen="dashed")
    fig.component("resistor", 2, FOOT + 2)
    tag(fig, xy(2.5, -1.2), "e", "logger", "R_m")

    origin = xy(6.2, -2.6)

    def reading(time: float) -> Point:
        return origin + xy(time, 2.8 * 0.68**time)

    fig.arrow(origin, origin + 5.4, pen="thin")
    fig.arrow(origin, origin + 3.4j, pen="thin")
    fig.name("time", origin + 5.4, "e")
    fig.name("voltage", origin + 3.4j)
    fig.line(*fig.curve(reading, 0, 5), pen="vector")
    for n, time in enumerate((0, 1.2, 3.7)):
        junctions(fig, reading(time))
        fig.label(f"V_{n}", reading(time), "ne" if n else "e")
        if n:
            fig.line(reading(time), origin + time, pen="dashed")
            fig.label(f"t_{n}", origin + time, "s")


@figure()
def shortest_delay(fig: Sketch) -> None:
    tap = in_line(fig, "resistor", switched_supply(fig, FOOT), "", "R") + 0.4
    fig.line(tap - 0.4, tap + 1.6)
    fig.line(FOOT, FOOT + tap + 1.6)
    part(fig, "capacitor", tap, tap + FOOT, "w", "", "C")
    device = boxed(fig, tap + 1.6, tap + 1.6 + FOOT, width=0.7)
    tag(fig, device + 0.35, "e", "{Delay.device}", "V_t")
    junctions(fig, tap, tap + FOOT)
