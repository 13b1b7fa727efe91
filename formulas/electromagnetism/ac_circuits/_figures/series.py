"""Series circuits on a sinusoidal supply."""

from ipg_env.figures import Component, Point, Sketch, figure, xy

from ...dc_circuits._figures.wiring import (
    STEP,
    close_loop,
    depth,
    in_line,
    junctions,
    part,
    plug_in,
)
from .supply import FOOT, show_terminals, supply_s


def alternating(fig: Sketch, quantity: str, at: Point) -> None:
    """The current in a level wire, which has no one direction."""
    with fig.only_if(quantity):
        fig.arrow(at - 0.2j, at + xy(0.4, -0.2))
        fig.arrow(at - 0.2j, at + xy(-0.4, -0.2))
    fig.label(quantity, at - 0.3j, "s")


def _close(fig: Sketch, end: Point, foot: Point) -> None:
    close_loop(fig, end, foot)
    show_terminals(fig)
    alternating(fig, "I", xy((end.real + foot.real) / 2, foot.imag))


@figure()
def series_rlc(fig: Sketch) -> None:
    foot = supply_s(fig, depth(fig, "Inductor"))
    end = in_line(fig, "capacitor", plug_in(fig, "Inductor", 0), "", "C", "V_C")
    _close(fig, in_line(fig, "resistor", end, "load", "R"), foot)


@figure()
def resistor_and_capacitor_on_ac(fig: Sketch) -> None:
    foot = supply_s(fig, depth(fig, "Resistor", "Capacitor"))
    _close(fig, plug_in(fig, "Capacitor", plug_in(fig, "Resistor", 0, "V_R"), "V_C"), foot)


@figure()
def reactance_alone(fig: Sketch) -> None:
    foot = supply_s(fig, depth(fig, "Inductor"))
    fig.line(0, 0.5)
    end = plug_in(fig, "Inductor", 0.5, "X_L")
    fig.line(end, end + 0.5)
    _close(fig, end + 0.5, foot)


@figure()
def series_resonance(fig: Sketch) -> None:
    foot = xy(0, -depth(fig, "Inductor", "Capacitor"))
    part(fig, "ac", 0, foot, "w", "oscillator", "V", "f_0")
    end = plug_in(fig, "Capacitor", plug_in(fig, "Inductor", 0, "V_L"))
    close_loop(fig, in_line(fig, "resistor", end, "damping", "R"), foot)


@figure()
def coil_on_dc_and_ac(fig: Sketch) -> None:
    """The trial on a battery is left out, since only some questions tell of it."""
    foot = supply_s(fig)
    fig.line(0, 0.8)
    centres = fig.component("resistor", 0.8, 3.2), fig.component("inductor", 3.2, 5.6)
    fig.line(5.6, 6.4)
    fig.box(xy(0.7, -0.45), xy(5.7, 0.45), pen="dashed")
    for quantity, centre in zip("RL", centres, strict=True):
        fig.label(quantity, centre + 0.45j)
    fig.name("test coil", xy(3.2, -0.45), "s")
    _close(fig, xy(6.4, 0), foot)


@figure()
def three_voltmeters(fig: Sketch) -> None:
    part(fig, "ac", 0, FOOT, "w", "", "V")
    parts: tuple[tuple[Component, str, str], ...] = (
        ("resistor", "heater", "V_R"),
        ("inductor", "choke", "V_L"),
        ("capacitor", "capacitor", "V_C"),
    )
    for n, (kind, name, voltage) in enumerate(parts):
        start = xy(n * STEP, 0)
        part(fig, kind, start, start + STEP, "s", name)
        left, right = start + 0.45, start + STEP - 0.45
        part(fig, "voltmeter", left + 1.1j, right + 1.1j, "n", "", voltage)
        for lead in (left, right):
            fig.line(lead, lead + 1.1j)
        junctions(fig, left, right)
    fig.label("R", xy(STEP / 2, -0.33), "s")
    _close(fig, xy(3 * STEP, 0), FOOT)
