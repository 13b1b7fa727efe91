"""Collisions along one line. What follows the impact is drawn dashed, further along the track."""

from ipg_env.figures import Point, Sketch, figure, xy

from ...work_energy_power._figures.pieces import bumper, ghost, moving
from ...work_energy_power._figures.track import arriving, leaving


def _ahead(fig: Sketch, words: str, end: float, x: float = 1.5) -> Point:
    """The track as far as `end`, with the other body on it. Returns the centre of that."""
    arriving(fig)
    fig.surface(xy(0, 0), xy(end, 0))
    centre = fig.block(xy(x, 0), fill="metal")
    fig.name(words, centre + 0.35j)
    fig.label("M", centre + 0.35j)
    return centre


def _parting(fig: Sketch, start: float) -> None:
    body, other = ghost(fig, xy(start, 0), "body"), ghost(fig, xy(start + 2.4, 0), "metal")
    moving(fig, "v", body + 0.55j)
    fig.label("K", body + 0.55j)
    moving(fig, "V", other + 0.55j)
    fig.name("just after the collision", xy(start + 1.2, -0.2), "s")
    fig.gives(xy(start + 3.8, 0))


@figure()
def elastic_collision(fig: Sketch) -> None:
    _ahead(fig, "target", 8)
    fig.name("at rest", xy(1.5, -0.2), "s")
    _parting(fig, 4.2)


@figure()
def partly_elastic_collision(fig: Sketch) -> None:
    centre = _ahead(fig, "dummy", 8.2)
    fig.label("e", centre + 0.35j)
    if fig.choice("dummy") == "moving":
        fig.arrow(centre + 0.55, centre + 1.25)
        fig.label("U", xy(2, -0.2), "s")
    else:
        fig.name("at rest", xy(1.5, -0.2), "s")
    _parting(fig, 4.4)


@figure()
def sticking_collision(fig: Sketch) -> None:
    if fig.choice("tray") == "oncoming":
        # Which way the pair goes depends on the values.
        centre = _ahead(fig, "tray", 5.2, 4.2)
        fig.arrow(centre - 0.55, centre - 1.9)
        fig.label("U", centre + xy(-2.1, 0.1))
        return
    _ahead(fig, "tray", 6.4)
    fig.name("at rest", xy(1.5, -0.2), "s")
    ghost(fig, xy(4.2, 0), "body")
    ghost(fig, xy(5.1, 0), "metal")
    moving(fig, "V", xy(4.65, 0.85))
    fig.name("just after the collision", xy(4.65, -0.2), "s")


@figure()
def ballast_dropped_aboard(fig: Sketch) -> None:
    arriving(fig)
    fig.surface(xy(0, 0), xy(2.2, 0))
    lump = xy(1.3, 2.2)
    fig.circle(lump, 0.22, "metal")
    fig.arrow(lump - 0.35j, lump - 1.3j)
    fig.name("clay", lump + 0.25j)
    fig.label("M", lump + 0.25j)
    ghost(fig, xy(1.3, 0), "body")
    leaving(fig, xy(2.2, 0))


@figure()
def collision_through_spring(fig: Sketch) -> None:
    arriving(fig)
    fig.surface(xy(0, 0), xy(6.6, 0))
    bumper(fig, xy(0.8, 0.3), xy(4, 0.3))
    fig.label("Spring.stiffness", xy(2.2, 0.6))
    centre = fig.block(xy(4.9, 0), width=1.8, height=0.8, fill="metal")
    fig.name("carriage", centre + 0.45j)
    fig.label("M", centre + 0.45j)
    fig.vector("V", centre + 1, centre + 1.9)
