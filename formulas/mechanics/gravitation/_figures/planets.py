"""A world, and the ways of weighing it. The joint of the Planet port is its centre."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

CENTRE, SURFACE = xy(0, 0), 2.1


def globe(fig: Sketch, mass: str = "M", radius: str = "R", *, named: bool = True) -> None:
    """The world, with its name and mass on its upper half and its radius on the lower."""
    fig.circle(CENTRE, SURFACE, "body")
    fig.dot(CENTRE)
    fig.label(mass, xy(0, 0.05))
    if named:
        fig.name("{World.body}", xy(0, 0.65))
    fig.vector(radius, CENTRE, polar(SURFACE, 270), pen="thin")


def world(fig: Sketch) -> None:
    """The world at the origin, unless an earlier stage has drawn it."""
    if not fig.takes("Planet", CENTRE):
        globe(fig, "Planet.mass", "Planet.radius")


def circling(fig: Sketch, speed: str, at: Point, length: float = 1.3, side: float = 90) -> None:
    """The velocity of something that goes anticlockwise round the origin."""
    ahead = 1j * at / abs(at)
    fig.arrow(at + 0.2 * ahead, at + length * ahead)
    fig.label(speed, at + length * ahead, side)


def _ground(fig: Sketch) -> None:
    fig.surface(xy(-2.6, 0), xy(3.4, 0))
    fig.name("surface of the {World.body}", xy(0.4, -0.2), "s")


@figure()
def planet_of_known_density(fig: Sketch) -> None:
    globe(fig, mass=r"\rho")
    fig.gives(CENTRE)


@figure()
def planet_weighed_by_moonlet(fig: Sketch) -> None:
    orbit = 3.5
    globe(fig)
    fig.circle(CENTRE, orbit, pen="dashed")
    moonlet = polar(orbit, 90)
    fig.circle(moonlet, 0.14, "metal")
    fig.name("moonlet", moonlet + xy(0.1, 0.1), "ne")
    circling(fig, "v_m", moonlet, side=120)
    fig.vector("r_m", CENTRE, polar(orbit, 325), pen="thin")


@figure()
def stone_dropped_on_planet(fig: Sketch) -> None:
    _ground(fig)
    start = xy(0, 2.8)
    stone = fig.ball(start, radius=0.16, fill="metal")
    fig.name("stone", stone + 0.18j)
    fig.line(start, xy(0, 0.32), pen="dashed")
    fig.circle(xy(0, 0.16), 0.16, pen="thin")
    fig.length("h_0", xy(0, 0), start, 0.7)
    fig.vector("v_0", xy(0.45, 1), xy(0.45, 0.15), side="e")
    fig.vector("g_s", xy(1.3, 2.9), xy(1.3, 2), side="e", pen="field")


@figure()
def pendulum_on_planet(fig: Sketch) -> None:
    _ground(fig)
    pivot, length = xy(0, 3.5), 2.7
    bob = pivot + polar(length, -78)
    fig.surface(pivot + 0.4, pivot - 0.8)
    fig.line(pivot, pivot - 1j * length, pen="dashed")
    fig.line(*fig.arc(pivot, length, -102, -78), pen="dashed")
    fig.line(pivot, bob)
    fig.circle(bob, 0.18, "metal")
    fig.length("l", pivot, bob, 0.9)
    fig.vector("g_s", xy(-1, 2.6), xy(-1, 1.7), side="w", pen="field")


@figure()
def gravity_at_two_heights(fig: Sketch) -> None:
    globe(fig)
    ground = xy(SURFACE, 0)
    fig.line(ground, xy(9.4, 0), pen="dashed")
    for number, ordinal, x, offset in ((1, "first", 9.4, -1.4), (2, "second", 5.4, -0.55)):
        probe = xy(x, 0)
        fig.circle(probe, 0.16, "metal")
        fig.name(f"{ordinal} measurement", probe + xy(-0.3, 0.2))
        with fig.only_if(f"g_{number}"):
            fig.arrow(probe - 0.16, probe - 0.5 - 0.4 * number, pen="field")
        fig.label(f"g_{number}", probe + xy(-0.3, 0.2))
        fig.length(f"z_{number}", ground, probe, offset)
