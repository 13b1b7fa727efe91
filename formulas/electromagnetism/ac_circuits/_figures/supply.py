"""Sources of alternating voltage.

The joint of supply S is its upper terminal. The other is at FOOT, and the supplier keeps left.
"""

import math

from ipg_env.figures import Point, Sketch, figure, xy

from ...dc_circuits._figures.wiring import part, tag, terminals

FOOT = xy(0, -2.4)


def supply_s(fig: Sketch, height: float = 2.4) -> Point:
    """Supply S, from the origin down the left-hand side of a loop. Returns the loop's foot."""
    foot = xy(0, -height)
    labels = "AcSupply.voltage", "AcSupply.frequency", "AcSupply.angular"
    if not fig.takes("AcSupply", 0):
        part(fig, "ac", 0, foot, "w", "S", *labels)
    elif foot != FOOT:
        fig.line(FOOT, foot)
    return foot


def show_terminals(fig: Sketch) -> None:
    """Put a supplier's terminals back on top of the wires that meet them."""
    if "AcSupply" in fig.sockets:
        terminals(fig, 0, FOOT)


def transformer(fig: Sketch, core: Point, height: float, primary: int, secondary: int) -> None:
    """Windings of so many loops, whose ends are 0.6 either side of the top and foot of the core."""
    for side, turns, quantity in ((-1, primary, "N_p"), (1, secondary, "N_s")):
        top = core + 0.6 * side
        first = top - 0.5j * (height - 0.3 * turns)
        loops = [
            first + xy(-side * 0.28 * abs(math.sin(n * math.pi / 8)), -0.3 * _descent(n))
            for n in range(8 * turns + 1)
        ]
        fig.line(top, *loops, top - height * 1j)
        fig.line(core + xy(0.08 * side, -0.15), core + xy(0.08 * side, 0.15 - height))
        fig.label(quantity, core + xy(0.15 * side, -height - 0.1), "se" if side > 0 else "sw")


def _descent(eighths: int) -> float:
    """How far down a winding has come, in loops, after so many eighths of a half circle."""
    loops, rest = divmod(eighths, 8)
    return loops + (1 - math.cos(rest * math.pi / 8)) / 2


def _output(fig: Sketch) -> None:
    terminals(fig, 0, FOOT)
    tag(fig, FOOT / 2 - 0.9, "on", "S", "V", "f", r"\omega")
    fig.gives(0)


@figure()
def oscilloscope_trace(fig: Sketch) -> None:
    period, peak = 2.4, 1.1
    fig.box(xy(-0.2, -1.9), xy(5.6, 2.3), "metal")
    fig.box(xy(0, -1.7), xy(5.4, 2.1), "white")
    fig.line(0, 5.4, pen="thin")
    trace = fig.curve(lambda x: xy(x, peak * math.sin(2 * math.pi * x / period)), 0, 5.4, 90)
    fig.line(*trace, pen="vector")
    fig.length("T", xy(0.6, peak), xy(0.6 + period, peak), 0.3)
    low = -peak if fig.choice("height") == "peak to peak" else 0
    with fig.only_if("V_p"):
        fig.line(xy(3, peak), xy(6.1, peak), pen="dashed")
        fig.line(xy(4.2 if low else 5.4, low), xy(6.1, low), pen="dashed")
    fig.length("V_p", xy(6, peak), xy(6, low))
    tag(fig, xy(2.7, -1.9), "s", "supply S", "f")


@figure()
def spinning_coil(fig: Sketch) -> None:
    centre, radius = xy(-6, -1.2), 1.2
    near, far = centre + 2.3, centre + 3.1
    for x in (-1.6, -0.55, 0.55, 1.6):
        fig.arrow(centre + xy(x, -1.5), centre + xy(x, 1.6), pen="field")
    tag(fig, centre + 1.65j, "n", "region Z", "UniformField.strength")
    fig.line(centre - 2.8, far + 0.5, pen="dashed")
    for ring, terminal, side in ((near, xy(0, 0), 1j), (far, FOOT, -1j)):
        fig.polygon(*fig.arc(ring, 0.14, squash=2.8), fill="metal")
        fig.rod(ring + 0.39 * side, ring + 0.6 * side, 0.2, "black")
        fig.line(ring + 0.6 * side, xy(ring.real, terminal.imag), terminal)
    coil = fig.arc(centre, radius, 10, 350, 0.75)
    fig.line(*coil, pen="bold")
    fig.line(coil[0], near + xy(-0.13, coil[0].imag - centre.imag))
    # The lead to the far ring runs through the near one, and is hidden there.
    level = xy(0, coil[-1].imag - centre.imag)
    fig.line(coil[-1], near + level - 0.24)
    fig.line(near + level + 0.24, far + level - 0.13)
    fig.arrow(*fig.arc(centre - 2.3, 0.17, 50, 320, 2.6), pen="ink")
    tag(fig, centre - 1.5j, "s", "coil", "N", "A")
    _output(fig)


@figure()
def stepped_down_supply(fig: Sketch) -> None:
    core = xy(-3.1, 0)
    transformer(fig, core, 2.4, 7, 3)
    part(fig, "ac", core - 2.2, core - 2.2 + FOOT, "w", "", "V_p")
    for y in (0, FOOT):
        fig.line(core - 2.2 + y, core - 0.6 + y)
        fig.line(core + 0.6 + y, y)
    _output(fig)
