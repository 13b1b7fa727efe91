"""The joint of the Sliding port: a level track, on which the body moves to the right.

A supplier ends its drawing with `leaving`, and draws nothing to the right of that. The next stage
begins its own at the origin, with `arriving`, and draws nothing to the left of it.
"""

from ipg_env.figures import Point, Sketch, xy


def slider(fig: Sketch, base: Point, tilt: float = 0, mass: str = "m") -> Point:
    """The body itself, with its name and mass. Returns its centre."""
    centre = fig.block(base, tilt)
    fig.name("{Slider.body}", centre + 0.35j)
    fig.label(mass, centre + 0.35j)
    return centre


def arriving(fig: Sketch) -> None:
    """The track up to the origin, with the body on it, unless an earlier stage has drawn them."""
    if not fig.takes("Sliding", xy(0, 0)):
        fig.surface(xy(-4.2, 0), xy(0, 0))
        centre = slider(fig, xy(-3.4, 0), mass="Sliding.mass")
        fig.arrow(centre + 0.55, centre + 1.9)
        fig.label("Sliding.speed", centre + xy(2.1, 0.1))
        fig.label("Sliding.energy", centre + xy(2.1, 0.1))


def leaving(fig: Sketch, start: Point, speed: str = "v", energy: str = "K") -> None:
    """A short, smooth stretch from `start`, with the body's state on it."""
    fig.surface(start, start + 1.6)
    fig.vector(speed, start + xy(0.35, 0.3), start + xy(1.25, 0.3), side="n")
    fig.label(energy, start + xy(0.8, 0.3))
    fig.gives(start + 1.6)
