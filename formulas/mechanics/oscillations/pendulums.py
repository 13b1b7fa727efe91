"""Simple, physical and torsion pendulums."""

from dataclasses import dataclass

from ipg_env.physics import Range, Scene, Setting, between, near, stage

from ...assumptions import NO_AIR
from ...constants import GRAVITY
from ...quantities import (
    Acceleration,
    AngularAcceleration,
    Length,
    Mass,
    MomentOfInertia,
    Radians,
    Time,
    Torque,
)
from ..circular_motion.laws import period_from_angular_speed
from ..rigid_body_dynamics.laws import (
    inertia_of_disc,
    inertia_of_ring,
    inertia_of_rod,
    parallel_axis_theorem,
    rotational_second_law,
)
from ..rigid_body_dynamics.rotors import Rotor, Spinner
from ..work_energy_power.laws import gravitational_potential_energy
from .laws import (
    TorsionConstant,
    physical_pendulum_frequency,
    simple_pendulum_frequency,
    torsion_pendulum_frequency,
    torsional_restoring_torque,
)
from .oscillators import AMPLITUDE, Oscillator, oscillating

SMALL_SWINGS = (
    "Use the small-angle approximation.",
    "The swings are small enough to be <simple harmonic|treated as simple harmonic>.",
)


@dataclass(frozen=True)
class Swinger(Setting):
    """A small, heavy thing on a light line. Only short ones fit in a `lift`."""

    bob: str
    line: str
    place: str
    mass: Range
    length: Range
    lift: str = Setting.NO_WORD


Swinger(
    "bench pendulum",
    bob="brass bob|steel ball",
    line="thread|nylon line",
    place="in a school laboratory|from a retort stand",
    mass=between(40, 300, "g"),
    length=between(40, 140, "cm"),
    lift="lift|passenger lift",
)
Swinger(
    "museum pendulum",
    bob="bronze sphere|polished globe",
    line="wire|cable",
    place="in the stairwell of a museum|under the dome of a cathedral",
    mass=between(20, 110, "kg"),
    length=between(12, 45, "m"),
)
Swinger(
    "plumb line",
    bob="plumb bob|lead weight",
    line="string|cord",
    place="on a building site|from a surveyor's frame",
    mass=between(150, 900, "g"),
    length=between(0.8, 2, "m"),
    lift="builder's hoist|mine cage",
)
Swinger(
    "crane load",
    bob="wrecking ball|concrete block",
    line="cable|wire rope",
    place="from a parked crane|from a dockside gantry",
    mass=between(400, 2500, "kg"),
    length=between(8, 25, "m"),
)


@stage
def simple_pendulum(scene: Scene, where: Swinger) -> Oscillator:
    """A bob makes small swings on a line."""
    g, bob = scene.constant(GRAVITY), where.bob
    mass = scene.cause(Mass, "m", f"mass of the {bob}", where.mass)
    length = scene.cause(Length, "L", "length of the pendulum", where.length)
    amplitude = scene.cause(Length, "A", AMPLITUDE, near(length, 0.03, 0.09))
    body = oscillating(scene, mass, amplitude)
    scene.distractor(Time, "time taken to set up the pendulum", between(10, 40, "min"))
    scene.holds(body.angular_frequency, simple_pendulum_frequency(g, length))
    scene.shortcut(
        body.energy,
        gravitational_potential_energy(mass, g, amplitude**2 / (2 * length)),
        "At an extreme the energy is potential; a small swing rises by its square over twice the "
        "length.",
    )
    scene.assumes(*SMALL_SWINGS)
    scene.tells(
        f"A {bob}[ of mass {mass}] hangs as a simple pendulum on a {where.line}[ {length} long] "
        f"{where.place}. It is drawn[ {amplitude}| a little] to one side and released from rest.",
        f"A simple pendulum[ of length {length}], a[ {mass}] {bob} on a light {where.line}, swings "
        f"to and fro {where.place}[, with an amplitude of {amplitude}].",
        f"Suspended {where.place} by a[ {length}] {where.line} of negligible mass, a {bob}"
        f"[ of mass {mass}] sways in one plane like a point mass[, {amplitude} each way from the "
        "vertical].",
    )
    return body


@stage
def pendulum_in_lift(scene: Scene, where: Swinger) -> None:
    """One pendulum is timed at rest, then while its support accelerates."""
    g, lift = scene.constant(GRAVITY), where.lift
    way = scene.choose("acceleration", "upwards", "downwards")
    length = scene.cause(Length, "L", "length of the pendulum", where.length)
    rate = scene.cause(
        Acceleration, "a", f"size of the acceleration of the {lift}", between(1.5, 3.5, "m/s^2")
    )
    still = scene.effect(Time, "T_0", f"period of the pendulum while the {lift} is at rest")
    moving = scene.effect(Time, "T_1", f"period of the pendulum while the {lift} accelerates")
    scene.distractor(Mass, f"mass of the {where.bob}", where.mass)
    first = scene.step(
        r"\omega_0", "angular frequency at rest", simple_pendulum_frequency(g, length)
    )
    second = scene.step(
        r"\omega_1",
        "angular frequency during the acceleration",
        simple_pendulum_frequency(g + rate if way == "upwards" else g - rate, length),
        f"Accelerating {way} makes the effective gravity that much "
        f"{'stronger' if way == 'upwards' else 'weaker'}.",
    )
    scene.holds(still, period_from_angular_speed(first))
    scene.holds(moving, period_from_angular_speed(second))
    scene.assumes(*SMALL_SWINGS)
    scene.tells(
        f"A simple pendulum[ {length} long] swings inside a stationary {lift}[ with a period of "
        f"{still}]. The {lift} then accelerates steadily {way}[ at {rate}][, and the period "
        f"becomes {moving}].",
        f"A {where.bob} on a light {where.line}[ of length {length}] is timed as a simple pendulum "
        f"in a {lift}, first at rest[ (period {still})] and then during a constant acceleration"
        f"[ of {rate}] {way}[ (period {moving})].",
        f"While a {lift} gathers speed {way} at a uniform rate[ of {rate}], a[ {length}] simple "
        f"pendulum oscillates under its roof[, once every {moving}].",
    )


@stage
def physical_pendulum(scene: Scene) -> None:
    """A rod, disc or hoop swings about an axis away from its centre."""
    g = scene.constant(GRAVITY)
    shape = scene.choose("shape", "rod", "disc", "hoop")
    mass = scene.cause(Mass, "m", f"mass of the {shape}", between(0.3, 4, "kg"))
    if shape == "rod":
        size = scene.cause(Length, "L", "length of the rod", between(50, 180, "cm"))
        sized, central = f"[ {size} long]", inertia_of_rod(mass, size)
    else:
        size = scene.cause(Length, "R", f"radius of the {shape}", between(12, 50, "cm"))
        law = inertia_of_disc if shape == "disc" else inertia_of_ring
        sized, central = f"[ of radius {size}]", law(mass, size)
    if shape == "hoop":
        offset, through = size, "a point on its rim"
    else:
        offset = scene.cause(
            Length,
            "d",
            f"distance of the axis from the centre of the {shape}",
            near(size, 0.12, 0.45) if shape == "rod" else near(size, 0.3, 0.9),
            askable=False,
        )
        through = f"a small hole[ {offset}| some way] from its centre"
    inertia = scene.effect(MomentOfInertia, "I", f"moment of inertia of the {shape} about the axis")
    period = scene.effect(
        Time,
        "T",
        f"period of the {shape}",
        told=f"The {shape} swings to and fro once in {{}}.",
        asked=f"How long does one complete swing of the {shape}, to and fro, take?",
    )
    equivalent = scene.effect(Length, "l", "length of a simple pendulum with the same period")
    scene.distractor(Length, "diameter of the pivot pin", between(2, 4, "mm"))
    own = scene.step("I_c", "moment of inertia about the centre", central)
    scene.holds(inertia, parallel_axis_theorem(own, mass, offset))
    omega = scene.step(
        r"\omega", "angular frequency", physical_pendulum_frequency(mass, g, offset, inertia)
    )
    scene.holds(period, period_from_angular_speed(omega))
    scene.holds(omega, simple_pendulum_frequency(g, equivalent))
    scene.assumes(*SMALL_SWINGS)
    scene.assumes(*NO_AIR)
    square = "at right angles to " + ("its length" if shape == "rod" else "its plane")
    scene.tells(
        f"A thin uniform {shape}{sized}[, with a mass of {mass},] swings freely about a horizontal "
        f"axis, {square}, through {through}.",
        f"A <clockmaker|sculptor|student> hangs a thin, uniform[ {mass}] {shape}{sized} from a "
        f"frictionless horizontal axis that passes, {square}, through {through}, and sets it "
        "swinging.",
        f"A compound pendulum consists of a thin uniform {shape}{sized}"
        f"[, of mass {mass}]. Its smooth, level axis is {square} and goes through {through}.",
    )


@stage
def torsion_pendulum(scene: Scene, rotor: Rotor, where: Spinner) -> None:
    """A torsion spring makes the rotor twist to and fro."""
    scene.introduces("spring")
    kappa = scene.cause(
        TorsionConstant,
        r"\kappa",
        "torsion constant of the spring",
        between(0.01, 3000, "N*m/rad"),
    )
    twist = scene.cause(
        Radians, r"\theta_0", "angular amplitude of the twisting", between(0.15, 0.9, "rad")
    )
    period = scene.effect(
        Time,
        "T",
        "period of the twisting oscillation",
        between(0.5, 15, "s"),
        told="One complete twisting oscillation takes {}.",
    )
    torque = scene.effect(Torque, r"\tau_m", "greatest torque that the spring exerts")
    peak = scene.effect(
        AngularAcceleration, r"\alpha_m", f"greatest angular acceleration of the {where.body}"
    )
    scene.distractor(Length, "length of the torsion spring", where.radius.times(0.4, 0.6))
    omega = scene.step(
        r"\omega_t", "angular frequency", torsion_pendulum_frequency(kappa, rotor.inertia)
    )
    scene.holds(period, period_from_angular_speed(omega))
    scene.holds(torque, torsional_restoring_torque(kappa, twist))
    scene.holds(torque, rotational_second_law(rotor.inertia, peak))
    scene.tells(
        f"A light torsion spring[ of torsion constant {kappa}] is fitted between the shaft and the "
        f"ground. The {where.body} is turned[ through {twist}] from equilibrium and released from "
        "rest.",
        f"Tied to a fixed frame by an ideal torsion spring[ (torsion constant {kappa})], the "
        f"{where.body} twists to and fro about its axis[, {twist} each way].",
        f"The {where.body} is made into a torsion pendulum by a massless spiral spring on its shaft"
        f"[, whose torsion constant is {kappa}], and oscillates[ with an angular amplitude of "
        f"{twist}].",
    )
