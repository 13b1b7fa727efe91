"""Sliding off the top of a smooth dome."""

from dataclasses import dataclass

from ipg_env.physics import Range, Real, Scene, Setting, between, cos, near, sqrt, stage

from ...constants import GRAVITY
from ...quantities import Angle, Length, Mass, Speed, Time
from ..work_energy_power.laws import gravitational_potential_energy, kinetic_energy
from .laws import centripetal_acceleration


@dataclass(frozen=True)
class Dome(Setting):
    """A smooth hemisphere, and something small that slides on it."""

    body: str
    dome: str
    radius: Range
    mass: Range


Dome(
    "frozen dome",
    body="lump of ice|block of snow|frozen stone",
    dome="ice-covered dome|observatory roof|igloo",
    radius=between(1.5, 5, "m"),
    mass=between(0.1, 1.5, "kg"),
)
Dome(
    "upturned bowl",
    body="ice cube|glass bead|chip of soap",
    dome="upturned bowl|glass cover|steel lid",
    radius=between(15, 45, "cm"),
    mass=between(3, 15, "g"),
)
Dome(
    "polished sculpture",
    body="puck|metal disc|flat pebble",
    dome="polished sculpture|marble mound|fountain dome",
    radius=between(0.6, 2, "m"),
    mass=between(10, 120, "g"),
)


@stage
def leaving_a_dome(scene: Scene, where: Dome) -> None:
    """The body loses contact where the normal force has fallen to zero."""
    it, dome = f"the {where.body}", f"the {where.dome}"
    pushed = scene.choose("start", "pushed", "from rest") == "pushed"
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "m", f"mass of {it}", where.mass)
    radius = scene.cause(Length, "R", f"radius of {dome}", where.radius)
    height = scene.effect(
        Length,
        "h",
        f"height above the base at which {it} loses contact",
        told=f"The {where.body} <leaves the surface|loses contact> {{}} above the base.",
        asked=f"<How high|How far> above the base does {it} <leave the surface|lose contact>?",
    )
    speed = scene.effect(Speed, "v", f"speed of {it} as it loses contact")
    scene.distractor(Time, f"time for which {it} had been resting at the top", between(5, 40, "s"))

    first: Real = 0
    start = "is nudged from rest, with negligible speed,"
    if pushed:
        push = scene.cause(
            Speed,
            "u",
            f"speed given to {it} at the top",
            near(sqrt(g * radius), 0.4, 0.85),
            asked=f"What speed was {it} given at the top?",
        )
        angle = scene.effect(
            Angle,
            r"\theta",
            "angle from the vertical of the radius to the point where contact is lost",
        )
        scene.holds(cos(angle), height / radius, "The point lies on the hemisphere.")
        first = scene.step("K_0", "kinetic energy at the top", kinetic_energy(mass, push))
        start = f"is given a horizontal <push|flick>[, to a speed of {push},]"
    lost = scene.step(
        "U", "potential energy lost", gravitational_potential_energy(mass, g, radius - height)
    )
    scene.holds(
        first + lost if pushed else lost,
        kinetic_energy(mass, speed),
        "The surface is smooth, so the potential energy lost is gained as kinetic energy.",
    )
    scene.limit(
        g * (height / radius),
        centripetal_acceleration(speed, radius),
        "As the normal force vanishes, the inward part of gravity is the whole centripetal "
        "acceleration.",
    )
    scene.assumes(
        f"Treat {it} as a particle, and ignore air resistance.",
        f"The size of {it} and air drag are negligible.",
    )
    scene.tells(
        f"A {where.dome} is a smooth, fixed hemisphere[ of radius {radius}] with a horizontal "
        f"base. At its very top a {where.body}[ of mass {mass}] {start} and slides some way down "
        "before flying off.",
        f"A[ {mass}] {where.body} {start} at the highest point of a frictionless, hemispherical "
        f"{where.dome}[ of radius {radius}], fixed on a level base. It follows the surface for a "
        "while, then leaves it.",
        f"On the summit of a fixed {where.dome}, shaped as half a sphere[ {radius} in radius] on "
        f"a flat, level base, a[ {mass}] {where.body} {start} so that it slides without friction "
        "until it loses contact.",
    )
