"""Two bodies that attract each other: stars in orbit, and spheres on a bench."""

from dataclasses import dataclass

from ipg_env.physics import Range, Scene, Setting, between, near, pi, stage

from ...constants import GRAVITATION
from ...quantities import Acceleration, Force, Length, Mass, Time
from ..centre_of_mass_and_collisions.laws import centre_of_mass
from ..kinematics.laws import uniform_motion
from ..newtons_laws.laws import newtons_second_law
from .laws import (
    circular_orbit_speed,
    gravitational_field,
    keplers_third_law,
    universal_gravitation,
)
from .planets import OrbitalSpeed, OrbitalTime


@dataclass(frozen=True)
class Binary(Setting):
    """A pair of like bodies in orbit round each other."""

    body: str
    place: str
    mass: Range
    separation: Range
    size: Range


Binary(
    "double star",
    body="star",
    place="in the southern sky|in an open cluster|near the plane of the Galaxy",
    mass=between(1.5e30, 8e30, "kg"),
    separation=between(1.5e10, 1.5e11, "m"),
    size=between(6e5, 1.6e6, "km"),
)
Binary(
    "white dwarfs",
    body="white dwarf|dead star",
    place="in a globular cluster|found by a sky survey",
    mass=between(1.1e30, 2.2e30, "kg"),
    separation=between(4e8, 4e9, "m"),
    size=between(5000, 9000, "km"),
)
Binary(
    "double asteroid",
    body="asteroid|icy body",
    place="beyond the orbit of Jupiter|seen by a passing probe",
    mass=between(2e17, 9e17, "kg"),
    separation=between(250, 900, "km"),
    size=between(42, 46, "km"),
)


@stage
def binary_orbit(scene: Scene, where: Binary) -> None:
    """Two bodies circle their centre of mass."""
    big_g, body = scene.constant(GRAVITATION), where.body
    heavy = scene.cause(Mass, "M_P", f"mass of {body} P", where.mass)
    light = scene.cause(Mass, "M_Q", f"mass of {body} Q", near(heavy, 0.3, 0.85))
    gap = scene.cause(Length, "d", "distance between the centres of P and Q", where.separation)
    period = scene.effect(
        OrbitalTime, "T", "orbital period of the pair", told="The pair goes round once in {}."
    )
    inner = scene.effect(
        Length, "r_P", f"radius of the orbit of {body} P", where.separation.times(0.1, 1)
    )
    slow = scene.effect(OrbitalSpeed, "v_P", f"orbital speed of {body} P")
    fast = scene.effect(OrbitalSpeed, "v_Q", f"orbital speed of {body} Q")
    pull = scene.effect(Force, "F", "gravitational force between P and Q", measurable=False)
    scene.distractor(Length, f"radius of {body} P itself", where.size)
    scene.holds(
        inner,
        centre_of_mass([heavy, light], [0, gap]),
        "Each body circles the centre of mass, whose distance from P is a weighted average.",
    )
    scene.holds(
        period,
        keplers_third_law(big_g, heavy + light, gap),
        "For a pair, Kepler's third law holds with the total mass and the separation.",
    )
    scene.holds(
        2 * pi * inner, uniform_motion(slow, period), "P goes round its circle in a period."
    )
    scene.holds(
        2 * pi * (gap - inner), uniform_motion(fast, period), "Q goes round in the same time."
    )
    scene.holds(pull, universal_gravitation(big_g, heavy, light, gap))
    scene.shortcut(
        slow + fast,
        circular_orbit_speed(big_g, heavy + light, gap),
        "Their relative motion is a circular orbit about the total mass.",
    )
    scene.assumes(
        "Treat both as spheres, far from anything else, and measure their motion from their centre "
        "of mass.",
        "The two are spherical and isolated, and their centre of mass is at rest.",
    )
    scene.tells(
        f"In a binary system {where.place}, {body} P[, of mass {heavy},] and {body} Q[, of mass "
        f"{light},] move in circles about their centre of mass"
        f"[, their centres {gap} apart].",
        f"Astronomers <track|follow> a pair {where.place}: {body} P[ ({heavy})] and {body} Q"
        f"[ ({light})]. Their orbits about their centre of mass are circular"
        f"[, with a period of {period}].",
        f"Bound by their own gravity, {body} P and {body} Q revolve at a constant separation"
        f"[ of {gap}, centre to centre].[ P moves at {slow}.][ Q moves at {fast}.]",
    )


@stage
def attracting_spheres(scene: Scene) -> None:
    """The faint pull between two spheres in a laboratory."""
    big_g = scene.constant(GRAVITATION)
    large = scene.cause(Mass, "M", "mass of the large sphere", between(8, 160, "kg"))
    small = scene.cause(Mass, "m", "mass of the small sphere", between(0.1, 1.5, "kg"))
    gap = scene.cause(Length, "d", "distance between the spheres' centres", between(20, 45, "cm"))
    pull = scene.effect(
        Force,
        "F",
        "gravitational force between the spheres",
        asked="How strongly do the spheres attract each other?",
    )
    start = scene.effect(
        Acceleration, "a", "acceleration that this attraction alone would give the small sphere"
    )
    scene.distractor(Time, "time allowed for the apparatus to settle", between(20, 90, "min"))
    scene.holds(pull, universal_gravitation(big_g, large, small, gap))
    scene.holds(pull, newtons_second_law(small, start))
    scene.shortcut(start, gravitational_field(big_g, large, gap))
    scene.tells(
        f"In a Cavendish experiment, a large uniform lead sphere[ of mass {large}] attracts a "
        f"small one[ of mass {small}].[ Their centres are {gap} apart.]",
        f"A small[ {small}] sphere hangs in a <draught-proof case|vacuum chamber>, and feels the "
        f"gravity of a large[ {large}] sphere[ whose centre is {gap} from its own]. Both are "
        "uniform.",
        f"To <show|demonstrate> gravity between everyday objects, a <lecturer|researcher> sets two "
        f"uniform tungsten spheres[ {gap} apart, centre to centre| side by side]: one large"
        f"[ ({large})] and one small[ ({small})].",
    )
