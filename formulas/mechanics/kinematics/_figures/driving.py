"""The joint of the Driving port: a level way seen from the side, with traffic going to the right.

A supplier ends its drawing with `leaving`. The next stage begins with `arriving`, and draws its
own part to the right of the origin. A vehicle's position is that of its front.
"""

from ipg_env.figures import Point, Sketch, xy

LENGTH, HEIGHT = 1.4, 0.7


def vehicle(fig: Sketch, front: Point, mass: str = "m") -> None:
    """The vehicle, with its name and mass behind it."""
    fig.cart(front - LENGTH / 2)
    fig.name("{Vehicle.vehicle}", front + xy(-LENGTH, 0.6), "w")
    if mass:
        fig.label(mass, front + xy(-LENGTH, 0.6), "w")


def ghost(fig: Sketch, front: Point) -> None:
    """The vehicle at another moment."""
    fig.box(front + xy(-LENGTH, 0.2), front + xy(0, HEIGHT), pen="dashed")
    for share in (0.2, 0.8):
        fig.circle(front + xy(-share * LENGTH, 0.16), 0.16, "white", "thin")


def velocity(fig: Sketch, speed: str, front: Point) -> None:
    """An arrow over a vehicle."""
    fig.arrow(front + xy(-1.2, 0.95), front + xy(-0.2, 0.95))
    fig.label(speed, front + xy(-0.7, 1))


def arriving(fig: Sketch, *, pictured: bool = False) -> None:
    """The way up to the origin. The vehicle is drawn there if it is new or has to be `pictured`."""
    start = xy(-1.7 if pictured else 0, 0)
    if not fig.takes("Driving", start):
        fig.surface(xy(-3, 0), xy(0, 0))
        vehicle(fig, xy(0, 0), "Driving.mass")
        velocity(fig, "Driving.speed", xy(0, 0))
    elif pictured:
        fig.surface(start, xy(0, 0))
        ghost(fig, xy(0, 0))


def leaving(fig: Sketch, start: Point, speed: str = "v") -> None:
    """A stretch from `start`, covered at the steady speed that the stage has brought about."""
    fig.surface(start, start + 2.6)
    fig.arrow(start + xy(0.8, 0.4), start + xy(1.8, 0.4))
    if speed:
        fig.label(speed, start + xy(1.3, 0.45))
    fig.gives(start + 2.6)


def accelerating(fig: Sketch, middle: Point, way: int, *quantities: str) -> None:
    """One arrow for an acceleration and the net force behind it: forwards if `way` is 1."""
    for quantity in quantities:
        with fig.only_if(quantity):
            fig.arrow(middle - 0.5 * way, middle + 0.5 * way, pen="ink")
        fig.label(quantity, middle + 0.05j)
