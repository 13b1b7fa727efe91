"""A ladder against a wall."""

from dataclasses import dataclass

from ipg_env.physics import (
    Range,
    Real,
    Scene,
    Setting,
    between,
    cos,
    degrees,
    hypot,
    near,
    sin,
    stage,
)

from ...constants import GRAVITY
from ...quantities import Angle, Force, FrictionCoefficient, Length, Mass
from ..friction.laws import limiting_static_friction
from ..newtons_laws.laws import weight
from ..rigid_body_dynamics.laws import torque_of_force
from .laws import law_of_the_lever


@dataclass(frozen=True)
class Ladderwork(Setting):
    climber: str
    wall: str
    ground: str
    length: Range
    mass: Range
    weight: Range


Ladderwork(
    "window cleaning",
    "window cleaner|house painter",
    "wall|tiled shopfront",
    "pavement|paving",
    between(3, 7, "m"),
    between(10, 24, "kg"),
    between(100, 240, "N"),
)
Ladderwork(
    "fire drill",
    "firefighter|fire cadet",
    "wall|tower wall",
    "concrete|tarmac",
    between(6, 12, "m"),
    between(25, 55, "kg"),
    between(250, 550, "N"),
)
Ladderwork(
    "library ladder",
    "librarian|archivist",
    "panelled wall|partition",
    "parquet|flooring",
    between(2.5, 4.5, "m"),
    between(10, 20, "kg"),
    between(100, 200, "N"),
)


def _ladder(scene: Scene, where: Ladderwork) -> tuple[Length, Mass, Force]:
    length = scene.cause(Length, "l", "length of the ladder", where.length)
    mass = scene.cause(Mass, "M", "mass of the ladder", where.mass)
    scene.distractor(Length, "spacing of the rungs", between(25, 30, "cm"))
    heft = scene.step("W_l", "weight of the ladder", weight(mass, scene.constant(GRAVITY)))
    return length, mass, heft


def _turning(scene: Scene, number: int, whose: str, force: Real, arm: Real) -> Real:
    return scene.step(
        rf"\tau_{number}",
        f"moment of the {whose}'s weight about the foot",
        torque_of_force(force, arm, degrees(90)),
        "A weight's moment is the weight times its horizontal distance from the foot.",
    )


def _climber(scene: Scene, where: Ladderwork) -> tuple[Mass, Force, Angle]:
    mass = scene.cause(Mass, "m", f"mass of the {where.climber}", between(55, 95, "kg"))
    angle = scene.cause(
        Angle, r"\theta", "angle of the ladder to the horizontal", between(52, 72, "deg")
    )
    scene.assumes(
        f"Treat the {where.climber} as a particle on the ladder.",
        f"The {where.climber}'s weight acts at a single point of the ladder.",
    )
    load = scene.step("W", f"weight of the {where.climber}", weight(mass, scene.constant(GRAVITY)))
    return mass, load, angle


def _lean(scene: Scene, where: Ladderwork, length: Real, mass: Real, angle: Real) -> None:
    scene.tells(
        f"A uniform ladder[ of mass {mass}] stands on rough, level {where.ground} and leans"
        f"[ at {angle} to the horizontal] against a smooth vertical {where.wall}."
        f"[ The ladder is {length} long.]",
        f"The top of a uniform[ {length}] ladder rests on a frictionless vertical {where.wall}, and"
        f" its foot on rough horizontal {where.ground}[, with which it makes an angle of {angle}]."
        f"[ The ladder's mass is {mass}.]",
        f"Against a smooth, upright {where.wall}, a uniform[ {mass}] ladder[ of length {length}] is"
        f" propped[ at {angle} to the horizontal]. The {where.ground} beneath is level and rough.",
    )


@stage
def ladder_forces(scene: Scene, where: Ladderwork) -> None:
    """Someone stands on a ladder that does not slip."""
    length, own, heft = _ladder(scene, where)
    mass, load, angle = _climber(scene, where)
    along = scene.cause(
        Length,
        "s",
        f"distance of the {where.climber} from the foot, along the ladder",
        near(length, 0.3, 0.85),
    )
    wall = scene.effect(Force, "P", f"force of the {where.wall} on the ladder")
    total = scene.effect(
        Force, "R", "magnitude of the total contact force on the ladder's foot", measurable=False
    )
    least = scene.effect(
        FrictionCoefficient,
        r"\mu",
        "least coefficient of friction at the foot that prevents slipping",
        between(0.1, 0.7),
    )

    first = _turning(scene, 1, "ladder", heft, length / 2 * cos(angle))
    second = _turning(scene, 2, where.climber, load, along * cos(angle))
    scene.holds(
        first + second,
        torque_of_force(wall, length, angle),
        "About the foot, the moment of the horizontal push at the top balances the weights'.",
    )
    scene.holds(
        total,
        hypot(wall, heft + load),
        "At the foot, friction balances the push at the top, and the normal force both weights.",
    )
    scene.limit(
        wall,
        limiting_static_friction(least, heft + load),
        "With the least coefficient, limiting friction just balances the push at the top.",
    )
    _lean(scene, where, length, own, angle)
    scene.tells(
        f"A {where.climber}[ of mass {mass}] stands still on a rung"
        f"[, {along} along the ladder from its foot].",
        f"The ladder holds firm while a[ {mass}] {where.climber} pauses on the way up"
        f"[, {along} from the foot as measured along it].",
    )


@stage
def climbing_a_ladder(scene: Scene, where: Ladderwork) -> None:
    """How far can someone climb before the foot slips?"""
    length, own, heft = _ladder(scene, where)
    mass, load, angle = _climber(scene, where)
    grip = scene.cause(
        FrictionCoefficient,
        r"\mu",
        "coefficient of static friction at the foot",
        near(cos(angle) / sin(angle), 0.55, 0.85),
    )
    along = scene.effect(
        Length,
        "s",
        f"greatest distance that the {where.climber} can climb along the ladder",
        told=f"The ladder is about to slip when the {where.climber} has gone {{}} along it.",
        asked=f"How far along the ladder can the {where.climber} <climb|go> before it slips?",
    )
    height = scene.effect(
        Length, "h", f"height of the {where.climber} above the foot as slipping begins"
    )
    wall = scene.effect(Force, "P", f"force of the {where.wall} on the ladder as slipping begins")

    scene.limit(
        wall,
        limiting_static_friction(grip, heft + load),
        "The foot bears both weights, and limiting friction there balances the push at the top.",
    )
    first = _turning(scene, 1, "ladder", heft, length / 2 * cos(angle))
    second = _turning(scene, 2, where.climber, load, along * cos(angle))
    scene.holds(
        first + second, torque_of_force(wall, length, angle), "The moments about the foot balance."
    )
    scene.holds(height, along * sin(angle), "The ladder is the hypotenuse of a right triangle.")
    scene.requires(along < length)
    _lean(scene, where, length, own, angle)
    scene.tells(
        f"A {where.climber}[ of mass {mass}] <starts|sets off> slowly up the ladder."
        f"[ The coefficient of static friction at the foot is {grip}.]",
        f"Friction at the foot[, with a static coefficient of {grip},] holds the ladder at "
        "first, as a"
        f"[ {mass}] {where.climber} climbs slowly from the bottom.",
    )


@stage
def shallowest_ladder(scene: Scene, where: Ladderwork) -> None:
    """The least angle at which an empty ladder stands, against a smooth wall or a rough one."""
    rough = scene.choose("wall", "smooth", "rough") == "rough"
    length = scene.cause(Length, "l", "length of the ladder", where.length)
    heft = scene.cause(Force, "W", "weight of the ladder", where.weight)
    scene.distractor(Length, "spacing of the rungs", between(25, 30, "cm"))
    grip = scene.cause(
        FrictionCoefficient,
        r"\mu_1",
        "coefficient of static friction at the foot",
        between(0.25, 0.6),
    )
    angle = scene.effect(
        Angle,
        r"\theta",
        "least angle to the horizontal at which the ladder can stand",
        between(25, 70, "deg"),
        told="The ladder slips if its angle to the horizontal is any less than {}.",
    )
    reach = scene.effect(
        Length, "x", f"greatest distance of the foot from the {where.wall} without slipping"
    )
    wall = scene.effect(
        Force, "P", f"normal force of the {where.wall} on the ladder when it is about to slip"
    )
    load: Real = heft
    why = "About the foot, the ladder is a lever: the push at the top balances the weight"
    normal: Real = heft
    surface = f"smooth vertical {where.wall}"
    if rough:
        upper = scene.cause(
            FrictionCoefficient,
            r"\mu_2",
            "coefficient of static friction at the top",
            between(0.25, 0.5),
        )
        lift = scene.unknown(Force, "f", "upward friction at the top")
        scene.limit(
            lift,
            limiting_static_friction(upper, wall),
            "Both ends must slip together, so friction at the top is limiting too.",
        )
        load -= 2 * lift
        why += ", less the friction at the top, which has twice its arm"
        normal -= lift
        surface = f"rough vertical {where.wall}[ (coefficient of static friction {upper})]"
    scene.limit(
        wall,
        limiting_static_friction(grip, normal),
        "Limiting friction at the foot balances the horizontal push at the top.",
    )
    scene.holds(wall, law_of_the_lever(load, reach / 2, length * sin(angle)), f"{why}.")
    scene.holds(reach, length * cos(angle), "The ladder is the hypotenuse of a right triangle.")
    scene.tells(
        f"A uniform ladder[ of length {length}] is to lean, with nobody on it, against a {surface}."
        f" It stands on rough, level {where.ground}"
        f"[, where the coefficient of static friction is {grip}]."
        f"[ The ladder weighs {heft}.]",
        f"A {where.climber} leaves an empty, uniform[ {heft}] ladder[, {length} long,] propped on "
        f"a {surface}, at as low a slope as friction allows. The {where.ground} is level"
        f"[, with a coefficient of static friction of {grip}].",
        f"Only friction keeps an unloaded uniform ladder from sliding down a {surface} and out "
        f"across horizontal {where.ground}.[ The ladder measures {length}.]"
        f"[ At its foot the coefficient of static friction is {grip}.]",
    )
