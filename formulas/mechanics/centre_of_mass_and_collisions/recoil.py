"""Sliders and the free bodies that they push on: ramps, planks and strikers."""

from collections.abc import Callable

from ipg_env.physics import Real, Scene, between, near, stage

from ...constants import GRAVITY
from ...quantities import (
    Energy,
    Force,
    FrictionCoefficient,
    Impulse,
    Length,
    Mass,
    Speed,
    Time,
)
from ..friction.laws import kinetic_friction
from ..newtons_laws.laws import weight
from ..newtons_laws.springs import Spring
from ..work_energy_power.laws import (
    elastic_potential_energy,
    gravitational_potential_energy,
    kinetic_energy,
    work_of_constant_force,
)
from ..work_energy_power.sliding import Slider, Sliding, slider_mass, sliding_on
from .impact_laws import (
    energy_lost_in_collision,
    impulse_of_force,
    impulse_of_half_sine_pulse,
    impulse_of_triangular_pulse,
    kinetic_energy_from_momentum,
)
from .laws import linear_momentum

_PULSES: dict[str, tuple[Callable[[Real, Real], Real], str, str]] = {
    "steady": (impulse_of_force, "average", "varies in an unknown way"),
    "triangle": (
        impulse_of_triangular_pulse,
        "peak",
        "rises linearly with time from zero to a peak and falls linearly back to zero",
    ),
    "sine": (
        impulse_of_half_sine_pulse,
        "peak",
        "follows one half-cycle of a sine curve in time, from zero back to zero",
    ),
}


@stage
def sharp_blow(scene: Scene, where: Slider) -> Sliding:
    """A brief force gives the body momentum equal to the area under its graph."""
    scene.introduces("blow")
    pulse, measure, shape = scene.pick("pulse", _PULSES)
    mass = slider_mass(scene, where)
    time = scene.cause(
        Time,
        "t",
        "duration of the blow",
        between(15, 90, "ms"),
        asked="How long does the blow last?",
    )
    speed = scene.cause(
        Speed,
        "v",
        f"speed of the {where.body} just after the blow",
        where.speed,
        asked=f"How fast does the blow send the {where.body} off?",
    )
    force = scene.effect(Force, "F", f"{measure} force of the blow")
    impulse = scene.effect(Impulse, "J", "impulse of the blow")
    energy = scene.effect(Energy, "K", f"kinetic energy of the {where.body} just after the blow")
    scene.holds(impulse, pulse(force, time))
    scene.holds(
        impulse, linear_momentum([mass], [speed]), "From rest, the momentum equals the impulse."
    )
    scene.shortcut(energy, kinetic_energy_from_momentum(impulse, mass))
    size = f"[ The {measure} force is {force}.]"
    scene.tells(
        f"A {where.body}[ of mass {mass}] at rest on a smooth, level {where.surface} is given a "
        f"horizontal blow[ lasting {time}], whose force {shape}.{size}",
        f"A padded striker <deals|gives> a stationary[ {mass}] {where.body} a level blow, and "
        f"sends it along a frictionless horizontal {where.surface}. During the contact"
        f"[, which lasts {time},] the force {shape}.{size}",
        f"The force of a <brief|sharp> horizontal blow {shape}[, over {time} in all].{size} The "
        f"blow sets a[ {mass}] {where.body} sliding from rest on a smooth, flat {where.surface} "
        f"{where.place}.",
    )
    return Sliding(mass, speed, energy)


@stage
def pushed_apart_by_spring(scene: Scene, spring: Spring, where: Slider) -> Sliding:
    """A spring between two free bodies shares its energy so that their momenta cancel."""
    scene.introduces("backstop")
    mass = slider_mass(scene, where)
    other = scene.cause(Mass, "M", "mass of the backstop", near(mass, 1.3, 4))
    squeeze = scene.cause(
        Length,
        "x",
        "initial compression of the spring",
        where.size.times(0.6, 1.4),
        asked="<How far|By how much> was the spring compressed?",
    )
    body = sliding_on(scene, where, mass, "just after it leaves the spring")
    recoil = scene.effect(
        Speed,
        "V",
        "recoil speed of the backstop",
        told="The backstop <recoils|slides away> at {}.",
        asked="How fast does the backstop <recoil|slide away>?",
    )
    stored = scene.step(
        "U", "energy stored in the spring", elastic_potential_energy(spring.stiffness, squeeze)
    )
    scene.holds(
        0,
        linear_momentum([mass, other], [body.speed, -recoil]),
        "The total momentum was zero, and stays zero.",
    )
    scene.holds(
        stored - body.energy,
        kinetic_energy(other, recoil),
        "The two bodies share the energy that the spring stored.",
    )
    scene.tells(
        f"The spring is squeezed[ by {squeeze}] between a {where.body}[ of mass {mass}] "
        "and a loose "
        f"backstop[ of mass {other}], and is attached to neither. Both are released from rest on a "
        f"smooth, level {where.surface}, and <fly|slide> apart.",
        f"On a frictionless horizontal {where.surface}, a tie holds a[ {mass}] {where.body} and a "
        f"movable[ {other}] backstop at rest, with the spring compressed[ by {squeeze}] between "
        "them but attached to neither. The tie is <cut|released>.",
        f"A[ {mass}] {where.body} is fired from rest along a smooth, level {where.surface} by the "
        f"spring[, compressed through {squeeze}]. The backstop[ of mass {other}] against which the "
        "spring pushes is not fixed, but recoils freely from rest.",
    )
    return body


@stage
def down_a_free_wedge(scene: Scene, where: Slider) -> Sliding:
    """The body slides down a curved wedge that recoils."""
    scene.introduces("wedge")
    g = scene.constant(GRAVITY)
    mass = slider_mass(scene, where)
    other = scene.cause(Mass, "M", "mass of the wedge", near(mass, 1.5, 5))
    height = scene.cause(
        Length,
        "h",
        f"height on the wedge from which the {where.body} is released",
        where.run.times(0.5, 0.3),
    )
    body = sliding_on(scene, where, mass, "once it has left the wedge")
    recoil = scene.effect(
        Speed,
        "V",
        "final speed of the wedge",
        told="The wedge ends up <moving|sliding> at {}.",
        asked="How fast does the wedge end up <moving|sliding>?",
    )
    released = scene.step(
        "U",
        "potential energy released on the wedge",
        gravitational_potential_energy(mass, g, height),
    )
    scene.holds(
        0,
        linear_momentum([mass, other], [body.speed, -recoil]),
        "No outside horizontal force acts, so the horizontal momentum stays zero.",
    )
    scene.holds(
        released - body.energy,
        kinetic_energy(other, recoil),
        "The wedge takes the rest of the potential energy released.",
    )
    scene.tells(
        f"A smooth wedge[ of mass {other}] is free to slide on a frictionless, level "
        f"{where.surface}, which its curved face meets tangentially. With both at rest, a "
        f"{where.body}[ of mass {mass}] is released on that face[, {height} up], and slides off "
        "at the bottom.",
        f"A[ {mass}] {where.body} slides from rest down the curved face of a[ {other}] wedge"
        f"[, descending {height},] and leaves it horizontally along a smooth, flat "
        f"{where.surface}. The wedge, also at rest at first, recoils without friction.",
        f"Nothing holds a stationary[ {other}] wedge in place on a smooth horizontal "
        f"{where.surface}. Its frictionless face <sweeps|curves> down to become level at the "
        f"foot, and a[ {mass}] {where.body} is let go on it[ from a height of {height}].",
    )
    return body


@stage
def up_a_free_ramp(scene: Scene, body: Sliding, where: Slider) -> None:
    """The body climbs a ramp that is free to slide, until the two move together."""
    scene.introduces("ramp")
    g = scene.constant(GRAVITY)
    other = scene.cause(Mass, "M", "mass of the movable ramp", near(body.mass, 1.5, 5))
    height = scene.effect(
        Length,
        "H",
        f"greatest height that the {where.body} reaches above the foot of the movable ramp",
        where.run.times(0.1, 0.5),
        told=f"The {where.body} rises {{}} above the foot of the movable ramp.",
        asked=f"How high above the foot of the movable ramp does the {where.body} <rise|get>?",
    )
    common = scene.effect(
        Speed, "V", f"speed of the movable ramp when the {where.body} is highest on it"
    )
    scene.distractor(Length, "width of the movable ramp", where.size.times(3, 3))
    total = scene.step(
        "p", "momentum before the ramp is reached", linear_momentum([body.mass], [body.speed])
    )
    scene.holds(
        total,
        linear_momentum([body.mass + other], [common]),
        "At the highest point the two move together, and horizontal momentum is conserved.",
    )
    raised = scene.step(
        "U", "potential energy at that point", gravitational_potential_energy(body.mass, g, height)
    )
    scene.holds(
        body.energy - raised,
        kinetic_energy(body.mass + other, common),
        "There is no friction, so mechanical energy is conserved.",
    )
    scene.shortcut(
        raised,
        energy_lost_in_collision(body.mass, other, body.speed, 0),
        "The potential energy is what would be lost if the two stuck together.",
    )
    scene.tells(
        f"The {where.body} then <runs|glides> up a smooth, movable ramp[ of mass {other}], which "
        "was at rest but slides freely on the level without tipping. The ramp curves up gently "
        f"from the {where.surface}, and its top is not reached.",
        f"Ahead stands a movable[ {other}] ramp, at rest, with no friction above or below it. Its "
        f"face starts level and <bends|sweeps> upwards, and the {where.body} climbs only part of "
        "the way as the ramp slides off.",
        f"A movable ramp[ with a mass of {other}] is waiting at rest, free to slide but not to "
        f"tip. The {where.body} passes on to the ramp's frictionless curved face without a jolt, "
        "and turns back short of the top.",
    )


@stage
def on_to_a_free_plank(scene: Scene, body: Sliding, where: Slider) -> None:
    """Does the body come to rest on a plank that it drags along, or slide off the far end?"""
    scene.introduces("plank")
    g = scene.constant(GRAVITY)
    other = scene.cause(Mass, "M", "mass of the plank", near(body.mass, 0.8, 3), askable=False)
    coefficient = scene.cause(
        FrictionCoefficient,
        r"\mu",
        "coefficient of kinetic friction on top of the plank",
        where.friction.times(1.4, 1.2),
        askable=False,
    )
    sliding = body.speed**2 / (2 * coefficient * g) * other / (body.mass + other)
    length = scene.cause(
        Length,
        "L",
        "length of the plank",
        near(sliding, 0.5, 1.6),
        where.size.times(8, 25),
        askable=False,
    )
    plank = scene.effect(
        Speed,
        "V",
        "final speed of the plank",
        asked="How fast is the plank moving in the end?",
        measurable=False,
    )
    lost = scene.effect(Energy, "E", "total kinetic energy lost to friction on the plank")
    scene.distractor(Length, "width of the plank", where.size.times(2, 2))
    normal = scene.step("N", "normal force on top of the plank", weight(body.mass, g))
    friction = scene.step(
        "f", "friction on top of the plank", kinetic_friction(coefficient, normal)
    )
    most = scene.step(
        "Q",
        "energy that friction takes over the whole plank",
        work_of_constant_force(friction, length, 0),
    )
    needed = scene.step(
        "Q_0",
        "energy that must be lost for the two to move together",
        energy_lost_in_collision(body.mass, other, body.speed, 0),
    )
    total = scene.step(
        "p", "momentum before the plank is reached", linear_momentum([body.mass], [body.speed])
    )
    stays = scene.regime(
        "stays",
        needed < most,
        f"The {where.body} stops slipping before the far end, and the two move on together.",
        f"The {where.body} is still slipping at the far end, and slides off.",
    )
    scene.holds(
        lost, needed if stays else most, "Friction makes heat only while there is slipping."
    )
    if stays:
        scene.holds(total, linear_momentum([body.mass + other], [plank]), "Momentum is conserved.")
    else:
        last = scene.unknown(Speed, "w", f"speed of the {where.body} as it slides off")
        scene.holds(
            total, linear_momentum([body.mass, other], [last, plank]), "Momentum is conserved."
        )
        scene.holds(
            needed - most,
            energy_lost_in_collision(body.mass, other, last - plank, 0),
            "What friction has not taken is still the energy of the relative motion.",
        )
        scene.requires(plank < last)
    scene.tells(
        f"The {where.body} passes on to the rough top of a plank[ of mass {other}][, {length} "
        f"long], which lies at rest along its path, flush with the {where.surface}, on smooth "
        f"ground.[ The coefficient of kinetic friction on top is {coefficient}.]",
        f"At the end of the {where.surface}, and level with it, is the top of a stationary"
        f"[ {other}] plank[ of length {length}] that can slide away without friction beneath. The "
        f"{where.body} skids on to it lengthwise, and friction[ (kinetic coefficient "
        f"{coefficient})] drags the plank along.",
        f"A[ {other}] plank rests on frictionless ground in a recess, free to move off. Without "
        f"any drop, the {where.body} slides on at one end and along the plank's rough upper face"
        f"[, which is {length} long].[ There the coefficient of kinetic friction is "
        f"{coefficient}.]",
    )
