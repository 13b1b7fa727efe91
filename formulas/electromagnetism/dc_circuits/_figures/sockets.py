"""The joint of any port with two terminals: a resistor, a capacitor, an inductor or a battery.

A supplier draws from LEFT to RIGHT, no more than REACH above or below them, and calls
`fig.gives(RIGHT)`. The next stage leaves that much room on a level wire, and calls `socket`.
A battery's positive terminal is on the left.
"""

from ipg_env.figures import Component, Point, Sketch, xy

SPAN, REACH = 5.0, 1.3
LEFT, RIGHT = xy(-SPAN, 0), xy(0, 0)


def socket(
    fig: Sketch, port: str, kind: Component, left: Point, field: str, name: str = ""
) -> Point:
    """The supplier's network from `left`, or else one symbol. Returns the right-hand terminal."""
    right = left + SPAN
    if fig.takes(port, right):
        fig.label(f"{port}.{field}", left + xy(SPAN / 2, REACH - 0.3))
    else:
        centre = fig.component(kind, left, right)
        fig.label(f"{port}.{field}", centre + 0.3j)
        if name:
            fig.name(name, centre - 0.3j, "s")
    return right
