"""Circuits that charge capacitor Y, share its charge and empty it."""

from ipg_env.figures import Point, Sketch, figure, xy

from ...dc_circuits._figures.wiring import (
    WIDTH,
    boxed,
    close_loop,
    current,
    depth,
    in_line,
    junctions,
    part,
    plug_in,
    supplied,
    tag,
    variable_supply,
)

FOOT = xy(0, -2.4)


def polarity(fig: Sketch, centre: Point, *, upright: bool = True) -> None:
    """The signs of a capacitor on a vertical wire."""
    fig.sign(centre + xy(0.25, 0.35), "+" if upright else "-")
    fig.sign(centre + xy(0.25, -0.35), "-" if upright else "+")


def charged_loop(fig: Sketch, width: float = 3.6) -> tuple[Point, Point]:
    """The charged Y and an open switch. Returns the ends of the right-hand side, which is empty."""
    labels = "ChargedCapacitor.capacitance", "ChargedCapacitor.voltage"
    polarity(fig, part(fig, "capacitor", 0, FOOT, "w", "Y", *labels))
    fig.component("switch", 0, width)
    fig.line(FOOT, FOOT + width)
    return xy(width, 0), FOOT + width


@figure()
def capacitor_on_supply(fig: Sketch) -> None:
    foot = xy(0, -depth(fig, "Capacitor"))
    part(fig, "battery", 0, foot, "w", "", "V_0")
    close_loop(fig, plug_in(fig, "Capacitor", 0, "Q", span=_span(fig)), foot)


def _span(fig: Sketch) -> float:
    return WIDTH if supplied(fig, "Capacitor") else 4


@figure()
def charged_by_steady_current(fig: Sketch) -> None:
    foot = xy(0, -depth(fig, "Capacitor"))
    fig.line(0, foot)
    fig.circle(foot / 2, 0.38, "white")
    fig.arrow(foot / 2 - 0.25j, foot / 2 + 0.23j, pen="ink")
    tag(fig, foot / 2 - 0.38, "w", "constant current", "I_c")
    close_loop(fig, plug_in(fig, "Capacitor", 0, "V_0", span=_span(fig)), foot)


@figure()
def charged_in_series(fig: Sketch) -> None:
    foot = xy(0, -depth(fig, "Capacitor"))
    part(fig, "battery", 0, foot, "w", "", "V_s")
    end = plug_in(fig, "Capacitor", 0, "V_0")
    close_loop(fig, in_line(fig, "capacitor", end, "W", "C_W"), foot)


@figure()
def capacitor_across_resistor(fig: Sketch) -> None:
    if not fig.takes("LiveResistor", WIDTH):
        labels = "LiveResistor.resistance", "LiveResistor.voltage"
        part(fig, "resistor", 0, WIDTH, "s", "X", *labels)
        for start, step in ((0, -0.6), (WIDTH, 0.6)):
            fig.line(start, start + step)
            fig.line(start + step, start + 2 * step, pen="dashed")
        current(fig, "LiveResistor.current", xy(1, 0), 0, "n")
    top = xy(0, 4.5 if supplied(fig, "Capacitor") else 2.4)
    plug_in(fig, "Capacitor", top, "Q", span=WIDTH)
    for x in (0, WIDTH):
        fig.line(x, x + top)
    junctions(fig, 0, WIDTH)


@figure()
def capacitors_share_charge(fig: Sketch) -> None:
    second = fig.choice("second")
    centre = part(fig, "capacitor", *charged_loop(fig), "e", "Z", "C_Z", "V_Z")
    if second != "uncharged":
        polarity(fig, centre - 0.5, upright=second == "aiding")
    fig.name("before the sharing", FOOT + xy(1.8, -0.1), "s")


@figure()
def capacitor_emptied(fig: Sketch) -> None:
    top, foot = charged_loop(fig)
    fig.name("load", boxed(fig, top, foot) + 0.25, "e")
    fig.label("Q", FOOT / 2 - 0.33, "w")
    current(fig, "I_d", (FOOT + foot) / 2, 180, "s")


@figure()
def series_pair_at_limit(fig: Sketch) -> None:
    foot = xy(0, -depth(fig, "Capacitor"))
    # The ratings stay off the diagram, where they would read as the two parts of the voltage.
    end = in_line(fig, "capacitor", plug_in(fig, "Capacitor", 0), "Z", "C_Z")
    fig.line(0, foot)
    fig.line(end, end + foot)
    variable_supply(fig, foot, end + foot, "V_m")
