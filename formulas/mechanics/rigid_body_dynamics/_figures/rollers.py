"""A round body seen along its axis, and the joints of its two ports.

The Roller port joins at the body's centre. The Rolling port joins on a level track, along which the
body moves to the right.
"""

from ipg_env.figures import Point, Sketch, figure, polar, xy

RADIUS = 0.65


def _marked(fig: Sketch, centre: Point, prefix: str = "") -> None:
    fig.dot(centre)
    fig.vector(
        f"{prefix}radius" if prefix else "r", centre, centre + polar(RADIUS, 165), pen="thin"
    )
    top = centre + (RADIUS + 0.1) * 1j
    fig.name("{Rollable.body}", top)
    fig.label(f"{prefix}mass" if prefix else "m", top)
    fig.label(f"{prefix}inertia" if prefix else "I", top)


def roller(fig: Sketch, contact: Point, tilt: float = 0) -> Point:
    """The body on a surface, as an earlier stage drew it if one did. Returns its centre."""
    centre = contact + polar(RADIUS, tilt + 90)
    if not fig.takes("Roller", centre):
        fig.circle(centre, RADIUS, "body")
        _marked(fig, centre, "Roller.")
    return centre


def ghost(fig: Sketch, contact: Point, tilt: float = 0) -> Point:
    """The body at a later moment. Returns its centre."""
    centre = contact + polar(RADIUS, tilt + 90)
    fig.line(*fig.arc(centre, RADIUS), pen="dashed")
    fig.dot(centre)
    return centre


def clockwise(fig: Sketch, centre: Point) -> None:
    fig.arrow(*fig.arc(centre, 0.42, 200, 50), pen="thin")


def arriving(fig: Sketch) -> None:
    """The track up to the origin, with the body on it, unless an earlier stage has drawn them."""
    if not fig.takes("Rolling", xy(0, 0)):
        fig.surface(xy(-5, 0), xy(0, 0))
        centre = fig.ball(xy(-3.8, 0), radius=RADIUS)
        _marked(fig, centre, "Rolling.")
        fig.arrow(centre + RADIUS + 0.1, centre + 2.2)
        fig.label("Rolling.speed", centre + xy(2.1, 0.1))


def leaving(fig: Sketch, start: Point, run: float = 0) -> None:
    """The level track from `start`, with the body rolling on it, `run` further along."""
    end = start + run + 2.3
    fig.surface(start, end)
    centre = ghost(fig, start + run)
    clockwise(fig, centre)
    fig.arrow(centre + RADIUS + 0.1, centre + 1.8)
    fig.label("v", centre + xy(1.7, 0.1))
    fig.gives(end)


@figure()
def shaped_roller(fig: Sketch) -> None:
    shape, centre = fig.choice("shape"), xy(0, 0)
    fig.circle(centre, RADIUS, "body")
    if shape in ("shell", "hoop"):
        fig.circle(centre, RADIUS - 0.07, "white", "thin")
    if shape in ("sphere", "shell"):
        fig.line(*fig.arc(centre, RADIUS, 180, 360, 0.35), pen="thin")
    if shape == "tube":
        fig.circle(centre, 0.42, "white")
        fig.vector("r_i", centre, polar(0.42, 30), pen="thin")
    if shape == "uneven":
        with fig.only_if("k"):
            fig.line(*fig.arc(centre, 0.48), pen="dashed")
        fig.vector("k", centre, polar(0.48, 30), pen="thin")
    _marked(fig, centre)
    fig.gives(centre)
