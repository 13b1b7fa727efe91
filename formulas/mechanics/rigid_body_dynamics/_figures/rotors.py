"""The joint of the Rotor and Spinning ports: a vertical shaft, seen from a little above.

Each part hangs from the origin and ends in a bearing, below which the next one continues the shaft.
The shaft turns anticlockwise as seen from above, so that its near side moves to the right.
"""

from ipg_env.figures import Point, Sketch, polar, xy
from ipg_env.figures.shapes import Fill

SQUASH = 0.36


def level(radius: float, degrees: float) -> Point:
    """A horizontal step in perspective: 0 degrees is to the right, and 90 away from the eye."""
    step = polar(radius, degrees)
    return xy(step.real, step.imag * SQUASH)


def disc(
    fig: Sketch, top: Point, radius: float, thickness: float = 0.25, fill: Fill = "body"
) -> None:
    """A level disc, with the centre of its upper face at `top`."""
    near_edge = fig.arc(top - thickness * 1j, radius, 180, 360, SQUASH)
    fig.polygon(top - radius, *near_edge, top + radius, fill=fill)
    fig.polygon(*fig.arc(top, radius, squash=SQUASH), fill=fill)


def shaft(fig: Sketch, start: Point, end: Point) -> None:
    fig.rod(start, end, 0.12, "metal")


def bearing(fig: Sketch, bottom: Point) -> None:
    for side in (-1, 1):
        fig.box(bottom + xy(0.1 * side, 0.06), bottom + xy(0.24 * side, 0.3), "black")


def lower_shaft(fig: Sketch, depth: float) -> None:
    """The shaft from the origin down to a bearing. Draw it before what it carries."""
    shaft(fig, xy(0, 0), xy(0, -depth))
    bearing(fig, xy(0, -depth))
    fig.gives(xy(0, -depth))


def radius_arrow(fig: Sketch, quantity: str, centre: Point, rim: Point) -> None:
    fig.vector(quantity, centre, rim, pen="thin")


def turning(fig: Sketch, quantity: str, centre: Point) -> None:
    """An arrow round the shaft."""
    with fig.only_if(quantity):
        fig.arrow(*fig.arc(centre, 0.6, 140, 400, SQUASH))
    fig.label(quantity, centre - 0.65, "w")


def body_named(fig: Sketch, at: Point, *quantities: str) -> None:
    fig.name("{Spinner.body}", at, "w")
    for quantity in quantities:
        fig.label(quantity, at, "w")


def plain_wheel(fig: Sketch, top: Point, *quantities: str) -> None:
    """The body when nothing is said of its shape."""
    disc(fig, top, 1.5)
    shaft(fig, top, top + 1.3j)
    body_named(fig, top - 1.55, *quantities)


def beneath(fig: Sketch, port: str, depth: float) -> None:
    """A further length of shaft, under the body, which is drawn here if no earlier stage has."""
    if not fig.takes(port, xy(0, 0)):
        top = xy(0, 1.3)
        shaft(fig, top, xy(0, 0))
        bearing(fig, xy(0, 0))
        plain_wheel(fig, top, f"{port}.inertia")
        if port == "Spinning":
            fig.arrow(*fig.arc(top + 1j, 0.6, 140, 400, SQUASH))
            fig.label("Spinning.speed", top + xy(0.65, 1), "e")
    lower_shaft(fig, depth)


def machine(fig: Sketch, top: Point, name: str, *quantities: str) -> None:
    """A motor or a generator, with the shaft running through its casing."""
    disc(fig, top, 0.65, 0.85, "metal")
    for degrees in range(210, 331, 24):
        rib = top + level(0.65, degrees)
        fig.line(rib - 0.15j, rib - 0.7j, pen="thin")
    shaft(fig, top, xy(0, 0))
    fig.name(name, top + xy(0.7, -0.45), "e")
    for quantity in quantities:
        fig.label(quantity, top + xy(0.7, -0.45), "e")
