"""Labelled symbols, and the two ways of laying them out: along one wire, or as a ladder's rungs.

A source's positive terminal is at the left or the top, so that current goes round clockwise.
"""

from ipg_env.figures import Component, Point, Sketch, along, heading, polar, xy
from ipg_env.figures.sketch import Side

from .sockets import LEFT, REACH, RIGHT, SPAN

WIDTH = SPAN + 1  # of a ladder
STEP = 2.9  # along a wire, for one symbol and its labels
CAPTION = xy(-SPAN / 2, -REACH)  # where a supplier is named, from its right-hand terminal

_SOCKETS: dict[str, tuple[Component, str, str]] = {
    "Resistor": ("resistor", "resistance", "X"),
    "Capacitor": ("capacitor", "capacitance", "Y"),
    "Inductor": ("inductor", "inductance", "U"),
}
_OUTWARDS = {"n": 0.33j, "s": -0.33j, "e": 0.33, "w": -0.33}


def tag(fig: Sketch, at: Point, side: Side, name: str, *quantities: str) -> None:
    """A name, and under it the labels of the thing's quantities."""
    if name:
        fig.name(name, at, side)
    for quantity in quantities:
        fig.label(quantity, at, side)


def part(
    fig: Sketch, kind: Component, start: Point, end: Point, side: Side, name: str, *quantities: str
) -> Point:
    centre = fig.component(kind, start, end)
    tag(fig, centre + _OUTWARDS[str(side)], side, name, *quantities)
    return centre


def current(fig: Sketch, quantity: str, at: Point, direction: float, side: Side) -> None:
    with fig.only_if(quantity):
        fig.arrowhead(at + polar(0.1, direction), direction, "vector")
    fig.label(quantity, at + _OUTWARDS[str(side)] / 4, side)


def junctions(fig: Sketch, *points: Point) -> None:
    for point in points:
        fig.circle(point, 0.06, "black")


def terminals(fig: Sketch, *points: Point) -> None:
    for point in points:
        fig.terminal(point)


def supplied(fig: Sketch, port: str) -> bool:
    """Whether the supplier will be drawn in. It is `takes` that settles where."""
    return fig.takes(port, fig.sockets.get(port, 0))


def depth(fig: Sketch, *ports: str) -> float:
    """The height of a loop that has these ports on its top wire."""
    return 3.2 if [port for port in ports if supplied(fig, port)] else 2.4


def offer(fig: Sketch, name: str, *quantities: str) -> None:
    """Bracket a network that lies between LEFT and RIGHT, name it, and let it be joined."""
    bracket(fig, LEFT.real, RIGHT.real, -REACH, name, *quantities)
    terminals(fig, LEFT, RIGHT)
    fig.gives(RIGHT)


def bracket(fig: Sketch, left: float, right: float, y: float, name: str, *quantities: str) -> None:
    tip = xy((left + right) / 2, y)
    for end, inwards in ((left, 0.1), (right, -0.1)):
        bends = xy(end, y + 0.18), xy(end + inwards, y + 0.08), tip + xy(-inwards, 0.08)
        fig.line(*bends, tip, pen="thin")
    tag(fig, tip, "s", name, *quantities)


def plug_in(fig: Sketch, port: str, start: Point, *quantities: str, span: float = 0) -> Point:
    """X, Y or U on a level wire from `start`, as long as it needs or as `span`. Returns its end."""
    kind, field, name = _SOCKETS[port]
    if not supplied(fig, port):
        end = start + (span or STEP)
        # Under a rung, the name could be taken for that of the next one.
        above, below = (name, "") if span == WIDTH else ("", name)
        centre = part(fig, kind, start, end, "n", above, f"{port}.{field}", *quantities)
        tag(fig, centre - 0.33j, "s", below)
        return end
    end = start + (span or WIDTH)
    right = along(start, end) + SPAN / 2
    fig.takes(port, right)
    fig.line(start, right - SPAN - 0.07)
    fig.line(right + 0.07, end)
    tag(fig, right + CAPTION, "s", "", f"{port}.{field}", *quantities)
    return end


def in_line(fig: Sketch, kind: Component, start: Point, name: str, *quantities: str) -> Point:
    """One symbol on a level wire, labelled as `plug_in` does it. Returns its end."""
    centre = part(fig, kind, start, start + STEP, "n", "", *quantities)
    tag(fig, centre - 0.33j, "s", name)
    return start + STEP


def close_loop(fig: Sketch, end: Point, foot: Point) -> None:
    """Down from the end of the top wire, and back to the foot of the source."""
    fig.line(end, xy(end.real, foot.imag), foot)


def top_rung(fig: Sketch, port: str, *quantities: str) -> float:
    """X, Y or U at the top of a ladder. Returns the level below which the page is clear."""
    plug_in(fig, port, 0, *quantities, span=WIDTH)
    return -2.1 - 0.45 * len(quantities) if supplied(fig, port) else -1.0


def rung(fig: Sketch, kind: Component, y: float, name: str, *quantities: str) -> None:
    part(fig, kind, xy(0, y), xy(WIDTH, y), "s", name, *quantities)


def rails(fig: Sketch, *levels: float, series: tuple[str, ...] = ()) -> None:
    """The sides of a ladder. `series` labels a resistor that only the lowest rung feeds through."""
    *inner, last = (xy(WIDTH, y) for y in (0, *levels))
    fig.line(0, last - WIDTH)
    if series:
        if inner[1:]:
            fig.line(*inner)
        part(fig, "resistor", inner[-1], last, "e", *series)
    else:
        fig.line(WIDTH, last)
    junctions(fig, *inner[1:], *(point - WIDTH for point in inner[1:]))


def real_battery(fig: Sketch, start: Point, end: Point, name: str, *quantities: str) -> None:
    """An emf and an internal resistance in one case, on a level wire."""
    centre = along(start, end)
    fig.line(start, centre - 1.2)
    fig.component("cell", centre - 1.2, centre - 0.3)
    fig.component("resistor", centre - 0.3, centre + 1.2)
    fig.line(centre + 1.2, end)
    fig.box(centre - xy(1.3, 0.52), centre + xy(1.3, 0.52), pen="dashed")
    fig.sign(centre + xy(-1.07, 0.27), "+")
    fig.name(name, centre + xy(1.3, 0.35), "e")
    tag(fig, centre - 0.52j, "s", "", *quantities)


def battery_rung(fig: Sketch, clear: float, *quantities: str) -> float:
    """Battery P as the lowest rung, under the level `clear`. Returns its own level."""
    labels = ("Battery.emf", "Battery.internal", *quantities)
    if not supplied(fig, "Battery"):
        y = clear - 1.1
        real_battery(fig, xy(0, y), xy(WIDTH, y), "P", *labels)
        return y
    y = clear - 2.4
    right = xy((WIDTH + SPAN) / 2, y)
    fig.takes("Battery", right)
    fig.line(xy(0, y), right - SPAN - 0.07)
    fig.line(right + 0.07, xy(WIDTH, y))
    tag(fig, right + CAPTION, "s", "", *labels)
    return y


def boxed(fig: Sketch, start: Point, end: Point, length: float = 0.9, width: float = 0.5) -> Point:
    """A device that has no symbol of its own, with leads to both points. Returns its centre."""
    centre, half = along(start, end), polar(length / 2, heading(start, end))
    fig.line(start, centre - half)
    fig.line(centre + half, end)
    fig.rod(centre - half, centre + half, width, "metal")
    return centre


def variable_supply(fig: Sketch, start: Point, end: Point, quantity: str) -> None:
    """On a level wire."""
    centre = fig.component("battery", start, end)
    fig.arrow(centre - xy(0.55, 0.45), centre + xy(0.6, 0.55), pen="thin")
    fig.label(quantity, centre - 0.45j, "s")
