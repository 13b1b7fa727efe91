"""Loads joined by a cord over a pulley that has mass."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ipg_env.physics import Range, Real, Scene, Setting, between, degrees, near, sin, stage

from ...assumptions import NO_AIR
from ...constants import GRAVITY
from ...quantities import (
    Acceleration,
    Angle,
    AngularAcceleration,
    Force,
    FrictionCoefficient,
    Length,
    Mass,
)
from ..circular_motion.laws import tangential_acceleration
from ..friction.laws import kinetic_friction
from ..newtons_laws.laws import newtons_second_law, weight
from .laws import inertia_of_disc, inertia_of_ring, rotational_second_law, torque_of_force


@dataclass(frozen=True)
class Hoist(Setting):
    driver: str  # the load that descends
    driven: str
    cord: str
    mass: Range
    radius: Range


Hoist(
    "bench pulley",
    "brass weight|iron weight",
    "wooden block",
    "string|cord",
    between(0.4, 3, "kg"),
    between(7, 12, "cm"),
)
Hoist(
    "builder's hoist",
    "bucket of sand|bag of cement",
    "toolbox|crate",
    "rope|cord",
    between(8, 40, "kg"),
    between(17, 30, "cm"),
)
Hoist(
    "stage rigging",
    "counterweight|sandbag",
    "prop trunk|scenery box",
    "cord|line",
    between(15, 60, "kg"),
    between(20, 35, "cm"),
)


class Load(NamedTuple):
    """What resists the cord on the far side of the pulley, and how to tell of it."""

    resistance: Real
    words: str


def hanging(scene: Scene, where: Hoist, own_weight: Real) -> Load:
    return Load(own_weight, "hangs freely on the other side")


def on_table(scene: Scene, where: Hoist, own_weight: Real) -> Load:
    coefficient = scene.cause(
        FrictionCoefficient,
        r"\mu",
        "coefficient of kinetic friction on the table",
        between(0.15, 0.5),
    )
    friction = scene.step(
        "f",
        f"friction on the {where.driven}",
        kinetic_friction(coefficient, own_weight),
        "On the level the normal force equals the weight, and friction is proportional to it.",
    )
    return Load(
        friction,
        f"lies on a rough, level table[ (coefficient of kinetic friction {coefficient})], with the "
        f"{where.cord} running horizontally to it",
    )


def on_slope(scene: Scene, where: Hoist, own_weight: Real) -> Load:
    angle = scene.cause(
        Angle, r"\theta", "angle of the slope to the horizontal", between(15, 50, "deg")
    )
    return Load(
        own_weight * sin(angle),
        f"lies below the pulley on a smooth slope[ inclined at {angle} to the horizontal], with "
        f"the {where.cord} parallel to the slope",
    )


SUPPORTS: dict[str, Callable[[Scene, Hoist, Real], Load]] = {
    "hanging": hanging,
    "table": on_table,
    "slope": on_slope,
}


@stage
def heavy_pulley(scene: Scene, where: Hoist) -> None:
    """A descending load drags a second one and turns the pulley: three bodies at once."""
    support = scene.pick("support", SUPPORTS)
    shape, inertia_law = scene.pick(
        "pulley",
        {
            "disc": ("a uniform <solid disc|solid cylinder>", inertia_of_disc),
            "ring": ("a <thin|narrow> light-spoked ring", inertia_of_ring),
        },
    )
    g = scene.constant(GRAVITY)
    driven = scene.cause(Mass, "m_2", f"mass of the {where.driven}", where.mass)
    driver = scene.cause(Mass, "m_1", f"mass of the {where.driver}", near(driven, 0.6, 2.2))
    pulley = scene.cause(Mass, "M", "mass of the pulley", near(driven, 0.5, 1.3))
    radius = scene.cause(Length, "R", "radius of the pulley", where.radius)
    scene.distractor(Length, f"length of the {where.cord}", where.radius.times(25, 20))
    acceleration = scene.effect(
        Acceleration, "a", f"downward acceleration of the {where.driver}", between(0.4, 8, "m/s^2")
    )
    spin_up = scene.effect(AngularAcceleration, r"\alpha", "angular acceleration of the pulley")
    taut = scene.effect(Force, "T_1", f"tension in the {where.cord} just above the {where.driver}")
    slack = scene.effect(Force, "T_2", f"tension in the {where.cord} next to the {where.driven}")

    pull = scene.step("W_1", f"weight of the {where.driver}", weight(driver, g))
    load = support(
        scene, where, scene.step("W_2", f"weight of the {where.driven}", weight(driven, g))
    )
    inertia = scene.step("I", "moment of inertia of the pulley", inertia_law(pulley, radius))
    scene.holds(
        pull - taut,
        newtons_second_law(driver, acceleration),
        f"Apply Newton's second law to the {where.driver}, downwards.",
    )
    scene.holds(
        slack - load.resistance,
        newtons_second_law(driven, acceleration),
        f"Apply Newton's second law to the {where.driven}, along its motion.",
    )
    torque = scene.step(
        r"\tau",
        "net torque on the pulley",
        torque_of_force(taut - slack, radius, degrees(90)),
        "The difference between the two tensions turns the pulley.",
    )
    scene.holds(torque, rotational_second_law(inertia, spin_up))
    scene.holds(
        acceleration,
        tangential_acceleration(spin_up, radius),
        f"The {where.cord} does not slip, so the rim keeps pace with it.",
    )
    scene.assumes(
        f"The {where.cord} is light and does not stretch.",
        f"<Treat|Regard> the {where.cord} as <light|massless> and inextensible.",
    )
    scene.assumes(*NO_AIR)
    scene.tells(
        f"A {where.driver}[ of mass {driver}] hangs from a {where.cord} that <passes|runs> over a "
        f"pulley to a[ {driven}] {where.driven}, which {load.words}.",
        f"A {where.cord} over a pulley <joins|links|connects> a hanging[ {driver}] {where.driver} "
        f"to a {where.driven}[ of mass {driven}]. The {where.driven} {load.words}.",
        f"One end of a {where.cord} <drops|hangs down> from a pulley to a {where.driver}"
        f"[, whose mass is {driver}]. <Tied|Fastened> to the far end is a[ {driven}] "
        f"{where.driven} that {load.words}.",
    )
    scene.tells(
        f"The pulley is {shape}[ of mass {pulley}] on a frictionless axle[; its radius is "
        f"{radius}]. On release the {where.driver} descends, and the {where.cord} does not slip.",
        f"The {where.driver} descends, turning the pulley without slip. The pulley, {shape}"
        f"[ of radius {radius}], <spins|turns> freely on its axle[ and has a mass of {pulley}].",
        f"<Treat|Model> the[ {pulley}] pulley as {shape}[, {radius} in radius,] with smooth "
        f"bearings. The {where.cord} grips the rim as the {where.driver} <sinks|goes down>.",
    )
