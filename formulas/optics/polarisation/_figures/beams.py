"""The joint of both ports of a beam: a level ray that runs to the right, seen obliquely.

A supplier ends its drawing with `leaving`. The next stage begins its own at the origin, with
`arriving`. Reflections are seen from above, so they join nothing.
"""

from ipg_env.figures import Point, Sketch, heading, polar, xy

STRETCH = 2.8


def facing(size: float, tilt: float) -> Point:
    """A step across the beam, so many degrees from the vertical, as it looks on the page."""
    true = polar(size, 90 - tilt)
    return true.real * xy(0.6, 0.22) + true.imag * 1j


def disc(fig: Sketch, centre: Point, radius: float) -> list[Point]:
    """The rim of a circle that faces the beam."""
    return fig.curve(lambda tilt: centre + facing(radius, tilt), 0, 360, 40)[:-1]


def both_ways(fig: Sketch, middle: Point, half: Point) -> None:
    fig.line(middle - half, middle + half, pen="thin")
    for tip in (middle - half, middle + half):
        fig.arrowhead(tip, heading(middle, tip), "thin")


def vibration(fig: Sketch, at: Point, *, polarised: bool) -> None:
    """The directions of the electric field: vertical only, or all of them."""
    for tilt in (0,) if polarised else (0, 55, 120):
        both_ways(fig, at, facing(0.5, tilt))


def stretch(fig: Sketch, start: Point, intensity: str, *, polarised: bool) -> None:
    fig.line(start, start + STRETCH, pen="ray")
    fig.arrowhead(start + 0.85 * STRETCH, 0, "ray")
    vibration(fig, start + STRETCH / 2, polarised=polarised)
    fig.label(intensity, start + STRETCH / 2 + 0.55j)


def arriving(fig: Sketch, *, polarised: bool) -> None:
    """The beam up to the origin, unless an earlier stage has drawn it."""
    port = "PolarisedBeam" if polarised else "LightBeam"
    if not fig.takes(port, xy(0, 0)):
        stretch(fig, xy(-STRETCH, 0), f"{port}.intensity", polarised=polarised)
        fig.name("beam", xy(-STRETCH / 2, -0.55), "s")


def leaving(fig: Sketch, start: Point, intensity: str, *, polarised: bool) -> None:
    stretch(fig, start, intensity, polarised=polarised)
    fig.gives(start + STRETCH)


def reflecting_face(fig: Sketch, half: float, depth: float) -> None:
    """An upright face along the x axis, seen from above, with its normal at the origin."""
    fig.box(xy(-half, 0), xy(half, -depth), "glass", "none")
    fig.line(xy(-half, 0), xy(half, 0))
    fig.name("seen from above", xy(0, -depth), "s")
    fig.name("{OpticalSolid.material}", xy(-half / 2, -depth / 2), "on")
    fig.label("ClearSolid.index", xy(-half / 2, -depth / 2), "on")
