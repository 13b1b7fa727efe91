"""Circular orbits. The joint of the Orbit port is their centre.

The craft is at the top and goes anticlockwise, which leaves the bottom free for a later burn.
"""

from ipg_env.figures import Point, Sketch, along, figure, heading, polar, xy

from .planets import CENTRE, SURFACE, circling, globe, world

ORBIT = 3.5
_CRAFT = xy(0, ORBIT)
_BESIDE_CRAFT = _CRAFT + xy(0.3, 0.2)


def satellite(fig: Sketch, at: Point, tilt: float = 0) -> None:
    """A body between two solar panels, which lie along `tilt`."""
    fig.rod(at - polar(0.42, tilt), at + polar(0.42, tilt), 0.14, "glass")
    fig.rod(at - polar(0.14, tilt), at + polar(0.14, tilt), 0.28, "metal")


def _circle(fig: Sketch, radius: str = "r", speed: str = "v") -> None:
    fig.circle(CENTRE, ORBIT, pen="dashed")
    circling(fig, speed, _CRAFT, side=110)
    satellite(fig, _CRAFT, 90)
    fig.name("{World.craft}", _BESIDE_CRAFT, 20)
    fig.vector(radius, CENTRE, polar(ORBIT, 228), pen="thin")


def _altitude(fig: Sketch) -> None:
    low, high = polar(SURFACE, 130), polar(ORBIT, 130)
    with fig.only_if("h"):
        for end in (low, high):
            fig.arrow(along(low, high), end, pen="thin")
    fig.label("h", high, 160)


def orbiting(fig: Sketch, *, named: bool = True) -> None:
    """The world and its craft, unless an earlier stage has drawn them."""
    if not fig.takes("Orbit", CENTRE):
        globe(fig, "Orbit.central_mass", "Orbit.surface", named=named)
        _circle(fig, "Orbit.radius", "Orbit.speed")


@figure()
def parking_orbit(fig: Sketch) -> None:
    world(fig)
    _circle(fig)
    _altitude(fig)
    fig.gives(CENTRE)


@figure()
def stationary_orbit(fig: Sketch) -> None:
    world(fig)
    _circle(fig)
    fig.line(xy(0, SURFACE), _CRAFT - 0.42j, pen="dashed")
    fig.dot(xy(0, SURFACE))
    fig.arrow(*fig.arc(CENTRE, SURFACE + 0.25, 160, 205), pen="ink")
    _altitude(fig)
    fig.name("seen from above a pole", polar(ORBIT, 300) + xy(0.4, 0), -20)
    fig.gives(CENTRE)


@figure()
def energy_in_orbit(fig: Sketch) -> None:
    orbiting(fig, named=False)
    fig.label("m", _BESIDE_CRAFT, 20)
    # A part must draw something of its own, even when the whole orbit is there already.
    fig.dot(_CRAFT)
    with fig.only_if("F"):
        fig.arrow(_CRAFT - 0.42j, _CRAFT - 1.2j)
    fig.label("F", _CRAFT + xy(0.05, -0.9), "e")


@figure()
def lifted_into_orbit(fig: Sketch) -> None:
    # Not joined: the pad may be at a pole, and a stationary orbit is seen from above one.
    globe(fig, "Orbit.central_mass", "Orbit.surface")
    fig.line(*fig.arc(CENTRE, ORBIT, -25, 185), pen="dashed")
    pad = fig.block(xy(0, SURFACE), width=0.5, height=0.12, fill="metal")
    fig.name("pad", pad + xy(0.25, 0.15), "e")
    climb = fig.curve(
        lambda t: polar(SURFACE + 0.12 + (ORBIT - SURFACE - 0.12) * t * (2 - t), 90 + 50 * t * t)
    )
    fig.line(*climb, pen="thin")
    fig.arrowhead(climb[16], heading(climb[14], climb[16]), "thin")
    craft = climb[-1]
    circling(fig, "Orbit.speed", craft, side=180)
    satellite(fig, craft, 140)
    fig.name("{World.craft}", craft + polar(0.45, 140), 130)
    fig.label("m", craft + polar(0.45, 140), 130)
    fig.vector("Orbit.radius", CENTRE, polar(ORBIT, -15), pen="thin")
