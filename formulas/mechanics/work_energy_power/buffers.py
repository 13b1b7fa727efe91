"""Springs that stop a moving body."""

from ipg_env.physics import Real, Scene, between, cos, near, sin, stage, tan

from ...constants import GRAVITY
from ...quantities import Acceleration, Angle, Energy, Force, FrictionCoefficient, Length, Speed
from ..friction.laws import kinetic_friction
from ..kinematics.laws import speed_after_displacement
from ..newtons_laws.laws import hookes_law, newtons_second_law, weight
from ..newtons_laws.springs import Spring
from .laws import (
    elastic_potential_energy,
    gravitational_potential_energy,
    kinetic_energy,
    work_of_constant_force,
)
from .sliding import Slider, Sliding, slider_mass


def greatest_compression(scene: Scene, where: Slider) -> Real:
    return scene.effect(
        Length,
        "x",
        "greatest compression of the spring",
        where.size.times(0.3, 1.4),
        told="At its shortest, the spring is <compressed|squeezed> by {}.",
        asked=(
            "What is the <greatest|maximum> compression of the spring?",
            "By how much is the spring <shortened|compressed> when it is at its shortest?",
        ),
    )


@stage
def spring_buffer(scene: Scene, body: Sliding, spring: Spring, where: Slider) -> None:
    """A spring takes up all the body's kinetic energy."""
    scene.introduces("buffer")
    squeeze = greatest_compression(scene, where)
    force = scene.effect(Force, "F", f"greatest force of the spring on the {where.body}")
    slowing = scene.effect(
        Acceleration,
        "a",
        f"magnitude of the greatest deceleration of the {where.body} at the buffer",
    )
    scene.distractor(Length, "width of the buffer", where.size.times(1, 2))
    scene.holds(
        body.energy,
        elastic_potential_energy(spring.stiffness, squeeze),
        "At the greatest compression, all the kinetic energy is stored in the spring.",
    )
    scene.holds(force, hookes_law(spring.stiffness, squeeze))
    scene.holds(force, newtons_second_law(body.mass, slowing))
    scene.tells(
        f"The spring, fixed at its far end, <forms|serves as> a horizontal buffer, and the "
        f"{where.body} <runs|slides> squarely into it on smooth, level ground.",
        f"Still on the level, the {where.body} <meets|strikes> a buffer <head-on|squarely>. The "
        "buffer is the spring, <anchored|bolted> to a wall and initially relaxed.",
        f"To <stop|arrest|catch> the {where.body}, the spring is <set|mounted> in line with its "
        "path as a horizontal buffer, with the far end held fast and no friction beneath it.",
    )


@stage
def buffer_on_rough_ground(scene: Scene, body: Sliding, spring: Spring, where: Slider) -> None:
    """Friction acts while the body compresses a spring, and again while it is pushed back."""
    scene.introduces("buffer")
    g = scene.constant(GRAVITY)
    coefficient = scene.cause(
        FrictionCoefficient,
        r"\mu",
        "coefficient of kinetic friction under the buffer",
        where.friction.times(1.5, 1.3),
    )
    squeeze = greatest_compression(scene, where)
    back = scene.effect(
        Speed,
        "w",
        f"speed of the {where.body} as it rebounds clear of the spring",
        asked=f"How fast is the {where.body} moving as it rebounds clear of the spring?",
    )
    lost = scene.effect(Energy, "Q", "total energy lost to friction under the buffer")
    scene.distractor(Length, "width of the buffer", where.size.times(1, 2))

    normal = scene.step("N", "normal force under the buffer", weight(body.mass, g))
    friction = scene.step("f", "friction under the buffer", kinetic_friction(coefficient, normal))
    scene.holds(
        lost,
        work_of_constant_force(friction, 2 * squeeze, 0),
        "Friction acts over the compression twice: on the way in and on the way out.",
    )
    scene.holds(
        body.energy - lost / 2,
        elastic_potential_energy(spring.stiffness, squeeze),
        "The spring stores what friction has not taken on the way in.",
    )
    scene.holds(
        body.energy - lost,
        kinetic_energy(body.mass, back),
        "The spring gives back all that it stored, so only friction's share is missing.",
    )
    scene.prefers(0.1 * body.energy < lost)
    scene.tells(
        f"The {where.body} <runs|slides> into the spring, which lies along its path as a buffer "
        "with the far end fixed. A rough stretch of level ground begins just at the spring's free "
        "end and runs beneath it"
        f"[, with a coefficient of kinetic friction of {coefficient}]. The {where.body} is "
        "<thrown|pushed> back clear of the spring.",
        "The spring is <mounted|anchored> as a horizontal buffer over a rough strip"
        f"[ (coefficient of kinetic friction {coefficient})] that begins exactly at its free end. "
        f"The {where.body} <hits|meets> the spring squarely, compresses it and rebounds, rubbing "
        "on the strip both ways.",
        f"Next the {where.body} <bounces off|rebounds from> a fixed, level buffer made of the "
        f"spring. For just as long as they touch, the {where.body} is sliding on rough ground"
        f"[, where the coefficient of kinetic friction is {coefficient}].",
    )


@stage
def buffer_on_incline(scene: Scene, spring: Spring, where: Slider) -> None:
    """The body slides down a rough incline into a spring, and is thrown part of the way back."""
    scene.introduces("buffer", "incline")
    g = scene.constant(GRAVITY)
    mass = slider_mass(scene, where)
    angle = scene.cause(
        Angle,
        r"\theta",
        "angle of the incline to the horizontal",
        between(22, 50, "deg"),
        askable=False,
    )
    coefficient = scene.cause(
        FrictionCoefficient,
        r"\mu",
        "coefficient of kinetic friction on the incline",
        near(tan(angle), 0.15, 0.45),
        between(0.1, 0.5),
    )
    run = scene.cause(
        Length,
        "d",
        "distance along the incline from the release point to the spring's free end",
        where.run,
        asked=f"How far does the {where.body} slide before it first touches the spring?",
    )
    squeeze = greatest_compression(scene, where)
    climb = scene.effect(
        Length,
        "s",
        f"distance that the {where.body} climbs along the incline from its lowest point "
        "on the first rebound",
        measurable=False,
    )
    short = scene.effect(
        Length,
        "b",
        "distance along the incline by which the first rebound falls short of the release point",
        measurable=False,
        asked="How far short of the release point, along the incline, does the first rebound end?",
    )
    stored = scene.effect(Energy, "U", "greatest energy stored in the spring", measurable=False)

    load = scene.step("W", f"weight of the {where.body}", weight(mass, g))
    friction = scene.step(
        "f",
        "friction on the incline",
        kinetic_friction(coefficient, load * cos(angle)),
        "The normal force balances the part of the weight that presses into the incline.",
    )
    scene.holds(stored, elastic_potential_energy(spring.stiffness, squeeze))
    scene.holds(
        stored,
        work_of_constant_force(load * sin(angle) - friction, run + squeeze, 0),
        "From rest to rest on the way down, the spring stores the work of gravity less friction.",
    )
    scene.holds(
        stored,
        work_of_constant_force(load * sin(angle) + friction, climb, 0),
        "On the way up, the stored energy is spent against both gravity and friction.",
    )
    scene.holds(short, run + squeeze - climb, "Compare the way down with the way back up.")
    scene.requires(squeeze < climb)
    rough = f"[ (coefficient of kinetic friction {coefficient})]"
    scene.tells(
        f"The spring lies along an incline[ at {angle} to the horizontal], with its lower end "
        f"fixed. A {where.body}[ of mass {mass}] is released from rest[ {run}| some way] up the "
        f"slope from the free end. The whole incline is uniformly rough{rough}. The {where.body} "
        "compresses the spring and is thrown back clear of it.",
        f"A[ {mass}] {where.body} starts from rest on a uniformly rough incline{rough}"
        f"[ that slopes at {angle}]. It slides[ {run}] down to the spring, which is anchored "
        "parallel to the slope as a buffer, squeezes it, and <bounces|rebounds> off it up the "
        "incline. Friction acts all the way.",
        f"At the foot of an incline[ of angle {angle}], the spring is <fixed|mounted> as a buffer "
        f"pointing up the slope. Let go from rest, a {where.body}[ of mass {mass}] <travels|runs> "
        f"down[ for {run} before it touches the spring| to the spring], and later leaves it again "
        "on the way back up. The coefficient of kinetic friction is the same everywhere"
        f"[, {coefficient}], including beside the spring.",
    )


@stage
def drop_on_spring(scene: Scene, spring: Spring, where: Slider) -> None:
    """The body falls on to an upright spring, and goes on falling while it compresses it."""
    scene.introduces("buffer")
    g = scene.constant(GRAVITY)
    mass = slider_mass(scene, where)
    height = scene.cause(
        Length,
        "h",
        "height of the release point above the top of the relaxed spring",
        where.size.times(3, 6),
        between(0.03, 2.5, "m"),
        asked=f"From what height above the top of the spring was the {where.body} dropped?",
    )
    squeeze = greatest_compression(scene, where)
    force = scene.effect(Force, "F", f"greatest force of the spring on the {where.body}")
    arrival = scene.effect(Speed, "v", f"speed of the {where.body} as it first touches the spring")
    upward = scene.effect(
        Acceleration, "a", f"upward acceleration of the {where.body} at its lowest point"
    )
    released = scene.step(
        "U",
        "potential energy lost down to the lowest point",
        gravitational_potential_energy(mass, g, height + squeeze),
        "The fall includes the compression of the spring.",
    )
    scene.holds(
        released,
        elastic_potential_energy(spring.stiffness, squeeze),
        "At the lowest point nothing moves, so the spring holds all of that energy.",
    )
    scene.holds(force, hookes_law(spring.stiffness, squeeze))
    scene.holds(arrival, speed_after_displacement(0, g, height))
    landing = scene.step(
        "K", "kinetic energy on reaching the spring", kinetic_energy(mass, arrival)
    )
    scene.shortcut(landing, gravitational_potential_energy(mass, g, height))
    load = scene.step("W", f"weight of the {where.body}", weight(mass, g))
    scene.holds(force - load, newtons_second_law(mass, upward))
    scene.tells(
        f"The spring is stood upright on the ground, and a {where.body}[ of mass {mass}] is "
        f"dropped on to it from rest[, {height} above its top].",
        f"A[ {mass}] {where.body} is let go from rest and falls[ {height}] before it <lands on|"
        "meets> the spring, which stands vertically on a <rigid|firm> base.",
        f"In a drop test, the spring is <fixed|clamped> vertically at its lower end to <cushion|"
        f"catch> a {where.body}[ of mass {mass}], released from rest[ {height}| some way] above "
        "its upper end.",
    )
