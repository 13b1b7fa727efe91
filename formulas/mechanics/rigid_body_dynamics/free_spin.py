"""Spinning without a fixed axle: skaters, gyroscopes and yo-yos."""

from dataclasses import dataclass

from ipg_env.physics import Range, Scene, Setting, between, degrees, near, stage

from ...assumptions import LIGHT_STRINGS, NO_AIR
from ...constants import GRAVITY
from ...quantities import (
    Acceleration,
    AngularAcceleration,
    AngularSpeed,
    Energy,
    Force,
    Length,
    Mass,
    MomentOfInertia,
    Speed,
    Time,
)
from ..circular_motion.laws import (
    period_from_angular_speed,
    tangential_acceleration,
    tangential_speed,
)
from ..newtons_laws.laws import newtons_second_law, weight
from ..work_energy_power.laws import gravitational_potential_energy
from .laws import (
    angular_momentum_of_body,
    inertia_of_disc,
    inertia_of_ring,
    rotational_kinetic_energy,
    rotational_second_law,
    torque_of_force,
)
from .slopes import from_rest
from .turning_laws import precession_rate, rolling_acceleration, rolling_kinetic_energy


@dataclass(frozen=True)
class Twirler(Setting):
    person: str
    support: str
    weights: str
    inertia: Range
    speed: Range


Twirler(
    "training skater",
    "skater|ice dancer",
    "smooth ice",
    "wrist weight|hand weight",
    between(0.9, 1.8, "kg*m^2"),
    between(3, 7, "rad/s", "rpm"),
)
Twirler(
    "swivel stool",
    "student|lecturer|volunteer",
    "a frictionless swivel stool|a light, frictionless turntable",
    "dumb-bell|iron weight",
    between(2, 4.5, "kg*m^2"),
    between(1.2, 3.5, "rad/s", "rpm"),
)


@stage
def arms_drawn_in(scene: Scene, where: Twirler) -> None:
    """Someone who is spinning pulls two weights towards the axis."""
    own = scene.cause(
        MomentOfInertia, "I_0", "moment of inertia of everything but the weights", where.inertia
    )
    mass = scene.cause(Mass, "m", f"mass of each {where.weights}", between(1, 3.5, "kg"))
    far = scene.cause(
        Length, "r_1", "first distance of the weights from the axis", between(65, 90, "cm", "m")
    )
    close = scene.cause(
        Length, "r_2", "final distance of the weights from the axis", between(20, 40, "cm", "m")
    )
    slow = scene.cause(AngularSpeed, r"\omega_1", "angular speed with the arms out", where.speed)
    fast = scene.effect(
        AngularSpeed, r"\omega_2", "angular speed with the arms in", where.speed.times(1, 2.5)
    )
    work = scene.effect(
        Energy,
        "W",
        "work done in pulling the weights in",
        asked=f"How much work does the {where.person} do in pulling the weights in?",
        measurable=False,
    )
    scene.distractor(Length, f"height of the {where.person}", between(1.55, 1.85, "m"))

    wide = scene.step("I_1", "weights' moment of inertia at first", inertia_of_ring(2 * mass, far))
    tight = scene.step(
        "I_2", "weights' moment of inertia at the end", inertia_of_ring(2 * mass, close)
    )
    momentum = scene.step("L", "angular momentum", angular_momentum_of_body(own + wide, slow))
    scene.holds(
        momentum,
        angular_momentum_of_body(own + tight, fast),
        "No outside torque acts about the axis, so angular momentum is conserved.",
    )
    before = scene.step("K", "kinetic energy at first", rotational_kinetic_energy(own + wide, slow))
    scene.holds(
        before + work,
        rotational_kinetic_energy(own + tight, fast),
        "The work done is the gain in kinetic energy.",
    )
    scene.assumes(
        "Treat the weights as particles, and the moment of inertia of everything else as constant.",
        "The weights are point masses that move horizontally; ignore the mass of the arms.",
    )
    scene.tells(
        f"A {where.person} spins freely[ at {slow}] on {where.support}, holding a[ {mass}] "
        f"{where.weights} in each outstretched hand[, {far} from the vertical axis]. Both weights "
        f"are then pulled in[ to {close} from the axis].",
        f"With a {where.weights}[ of mass {mass}] at arm's length on either side[, {far} from the "
        f"axis], a {where.person} is turning[ at {slow}] on {where.support}. The {where.person} "
        f"draws the two weights inwards[ until each is {close} from the axis].",
        f"Revolving on {where.support}[ at {slow}], a {where.person} brings two equal weights, a"
        f"[ {mass}] {where.weights} in each hand, from far out[ ({far} from the axis)] to close in"
        f"[ ({close} from it)].",
    )
    scene.tells(f"[Apart from the weights, the moment of inertia about the axis is {own}.]")


@dataclass(frozen=True)
class Gyroscope(Setting):
    wheel: str
    mass: Range
    radius: Range
    speed: Range


Gyroscope(
    "toy gyroscope",
    "toy gyroscope|pocket gyroscope",
    between(60, 150, "g"),
    between(2.5, 4, "cm"),
    between(3000, 9000, "rpm", "rad/s"),
)
Gyroscope(
    "lecture gyroscope",
    "demonstration gyroscope|large gyroscope",
    between(2, 5, "kg"),
    between(15, 32, "cm"),
    between(300, 900, "rpm", "rad/s"),
)


@stage
def precessing_gyroscope(scene: Scene, where: Gyroscope) -> None:
    """A wheel spins on a level axle that is held at one end."""
    shape, law = scene.pick(
        "wheel",
        {
            "disc": ("a uniform solid disc", inertia_of_disc),
            "ring": ("a light-spoked, thin ring", inertia_of_ring),
        },
    )
    mass = scene.cause(Mass, "m", "mass of the wheel", where.mass)
    radius = scene.cause(Length, "R", "radius of the wheel", where.radius)
    arm = scene.cause(
        Length, "d", "distance from the pivot to the wheel's centre", near(radius, 0.5, 1.3, "cm")
    )
    spin = scene.cause(AngularSpeed, r"\omega", "angular speed of the wheel's spin", where.speed)
    rate = scene.effect(AngularSpeed, r"\Omega", "angular speed of precession")
    period = scene.effect(
        Time,
        "T",
        "period of precession",
        between(1, 30, "s"),
        told="The axle goes once round the pivot every {}.",
        asked="How long does the axle take to go once round the pivot?",
    )
    scene.distractor(Length, "height of the pivot above the bench", where.radius.times(2, 2.5))

    heft = scene.step("W", "weight of the wheel", weight(mass, scene.constant(GRAVITY)))
    torque = scene.step(r"\tau", "torque about the pivot", torque_of_force(heft, arm, degrees(90)))
    inertia = scene.step("I", "moment of inertia of the wheel", law(mass, radius))
    momentum = scene.step("L", "angular momentum of spin", angular_momentum_of_body(inertia, spin))
    scene.holds(rate, precession_rate(torque, momentum))
    scene.holds(period, period_from_angular_speed(rate))
    scene.prefers(15 * rate < spin)
    scene.assumes(
        "The axle and frame are light, friction is negligible, and the precession is steady.",
        "<Ignore|Neglect> friction, any wobble, and all mass but the wheel's.",
    )
    scene.tells(
        f"The wheel of a {where.wheel} is {shape}[ of radius {radius}], spinning fast[ at {spin}] "
        f"on a horizontal axle. One end of the axle rests on a pivot[, {arm} from the wheel's "
        f"centre], and the axle precesses.[ The wheel's mass is {mass}.]",
        f"A {where.wheel} precesses with its axle level, held up only by a pivot at one end. Its"
        f"[ {mass}] wheel, {shape}[ with a radius of {radius}], spins rapidly[ at {spin}]."
        f"[ The wheel is centred {arm} from the pivot.]",
        f"Spun up[ to {spin}] and hung from a pivot by one tip of its horizontal axle, a "
        f"{where.wheel} <circles|swings round> slowly instead of falling. The wheel"
        f"[, centred {arm} from the pivot,] is {shape}[ of radius {radius}].",
    )


@dataclass(frozen=True)
class Unwinder(Setting):
    body: str
    mass: Range
    radius: Range


Unwinder("yo-yo", "yo-yo|wooden yo-yo", between(45, 110, "g"), between(2.5, 3.5, "cm"))
Unwinder(
    "Maxwell's wheel", "Maxwell wheel|metal reel", between(0.3, 1.2, "kg"), between(5, 9, "cm")
)


@stage
def descending_yo_yo(scene: Scene, where: Unwinder) -> None:
    """A disc unwinds from a string round its axle."""
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "m", f"mass of the {where.body}", where.mass)
    radius = scene.cause(Length, "R", f"outer radius of the {where.body}", where.radius)
    axle = scene.cause(Length, "r", "radius of the axle", near(radius, 0.2, 0.45, "mm", "cm"))
    drop = scene.cause(Length, "h", "length of the descent", between(50, 110, "cm", "m"))
    rate = scene.effect(Acceleration, "a", f"downward acceleration of the {where.body}")
    tension = scene.effect(Force, "T", "tension in the string during the descent")
    time = scene.effect(Time, "t", "time taken to descend", told="The descent takes {}.")
    speed = scene.effect(Speed, "v", "speed of the centre at the end of the descent")
    spin = scene.effect(AngularSpeed, r"\omega", "angular speed at the end of the descent")
    scene.distractor(Length, f"thickness of the {where.body}", where.radius.times(0.5, 0.6))

    inertia = scene.step("I", "moment of inertia about the centre", inertia_of_disc(mass, radius))
    heft = scene.step("W", "weight", weight(mass, g))
    scene.holds(heft - tension, newtons_second_law(mass, rate))
    torque = scene.step(
        r"\tau", "torque of the string", torque_of_force(tension, axle, degrees(90))
    )
    spin_up = scene.unknown(AngularAcceleration, r"\alpha", "angular acceleration")
    scene.holds(torque, rotational_second_law(inertia, spin_up))
    scene.holds(rate, tangential_acceleration(spin_up, axle), "The axle rolls down the string.")
    scene.holds(speed, tangential_speed(spin, axle), "The string does not slip on the axle.")
    from_rest(scene, rate, drop, speed, time)
    scene.shortcut(
        rate,
        rolling_acceleration(g, degrees(90), mass, inertia, axle),
        "The axle rolls down the string as it would down a vertical slope.",
    )
    energy = scene.step("U", "potential energy lost", gravitational_potential_energy(mass, g, drop))
    scene.shortcut(energy, rolling_kinetic_energy(mass, speed, inertia, axle))
    scene.assumes(*LIGHT_STRINGS)
    scene.assumes(*NO_AIR)
    scene.tells(
        f"A {where.body}[ of mass {mass}] has the inertia of a uniform disc[ of radius {radius}]."
        f" A thin string is wound round its axle[, of radius {axle},] and held still at the top. "
        f"From rest, the {where.body} descends[ {drop}] as the vertical string unwinds without "
        "slipping.",
        f"<Treat|Model> a[ {mass}] {where.body} as a uniform solid cylinder[, {radius} in radius,] "
        f"with a light axle[ of radius {axle}]. Released from rest, it unwinds[ {drop} of| the] "
        "thin vertical string from the axle without slip; the top of the string is fixed.",
        f"A thin string hangs straight down from a hook and is wrapped tightly on the light axle"
        f"[ (radius {axle})] of a {where.body}, which is otherwise a uniform disc"
        f"[ of radius {radius}]. The {where.body} is let go from rest and sinks[ {drop}], turning "
        "as the string unwinds.",
    )
