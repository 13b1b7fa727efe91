"""Things carried round on something that turns."""

from ipg_env.physics import Real, Scene, between, pi, stage

from ...constants import GRAVITY
from ...quantities import (
    Acceleration,
    AngularSpeed,
    Force,
    FrictionCoefficient,
    Length,
    Mass,
    Speed,
    Time,
)
from ..friction.laws import limiting_static_friction
from ..kinematics.driving import Driving, Vehicle
from ..kinematics.laws import uniform_motion
from ..newtons_laws.laws import newtons_second_law, weight
from .angular_laws import centripetal_from_angular_speed
from .laws import centripetal_acceleration, period_from_angular_speed, tangential_speed
from .turning import SpinRig, SteadyTurning


def _circling(scene: Scene, spin: Real, radius: Real, speed: Real, inward: Real) -> None:
    scene.holds(speed, tangential_speed(spin, radius))
    scene.holds(inward, centripetal_from_angular_speed(spin, radius))
    scene.shortcut(inward, centripetal_acceleration(speed, radius))


@stage
def speck_going_round(scene: Scene, rig: SteadyTurning, where: SpinRig) -> None:
    """The speed, acceleration and period of a point on the rig."""
    it = f"the {where.rig}"
    radius = scene.cause(
        Length,
        "r",
        "distance of the speck from the axis",
        where.radius,
        asked="How far is the speck from the axis?",
    )
    speed = scene.effect(
        Speed,
        "v",
        "speed of the speck",
        asked="How fast <does the speck move|is the speck moving>?",
    )
    inward = scene.effect(Acceleration, "a", "magnitude of the acceleration of the speck")
    period = scene.effect(Time, "T", "time that the speck takes to go round once")
    scene.distractor(Length, "width of the speck", between(1, 4, "mm"))

    _circling(scene, rig.speed, radius, speed, inward)
    scene.holds(period, period_from_angular_speed(rig.speed))
    scene.shortcut(2 * pi * radius, uniform_motion(speed, period), "One lap is one circumference.")
    scene.tells(
        f"<Consider|Now consider> a speck of paint on {it}[, {radius} from the axis], while it "
        "turns at this rate.",
        f"At this steady rate, a speck of <chalk|dirt|paint> stuck to {it} <traces|travels round> "
        f"a circle[ of radius {radius}].",
        f"A speck of <dust|grit> <clings|is stuck> to {it}[ at {radius} from the axis] and is "
        "watched once the speed has this steady value.",
    )


@stage
def rolling_wheels(scene: Scene, body: Driving, where: Vehicle) -> None:
    """The wheels of a vehicle, seen from the vehicle."""
    it = f"the {where.vehicle}"
    radius = scene.cause(Length, "r", "rolling radius of each wheel", where.wheel_radius)
    spin = scene.effect(
        AngularSpeed,
        r"\omega",
        "angular speed of the rolling wheels",
        between(5, 170, "rad/s", "rpm"),
    )
    inward = scene.effect(
        Acceleration, "a", "magnitude of the acceleration of a point on a wheel's outer edge"
    )
    period = scene.effect(Time, "T", "time that a wheel takes to turn once")
    scene.distractor(Length, "width of each wheel", where.wheel_radius.times(0.2, 0.2))

    scene.holds(
        body.speed,
        tangential_speed(spin, radius),
        "Without slipping, the edge moves round the axle at the vehicle's speed.",
    )
    scene.holds(
        inward,
        centripetal_acceleration(body.speed, radius),
        "The axle is not accelerating, so only the motion round it counts.",
    )
    scene.shortcut(inward, centripetal_from_angular_speed(spin, radius))
    scene.holds(period, period_from_angular_speed(spin))
    scene.shortcut(
        2 * pi * radius,
        uniform_motion(body.speed, period),
        "Each turn advances it by one circumference.",
    )
    scene.tells(
        f"Now consider the wheels[, of radius {radius},] as they roll without slipping at this "
        "steady speed.",
        f"Consider the wheels[, each {radius} in radius,] while {it} holds this steady speed. They "
        "roll without <skidding|slipping>.",
        f"The wheels of {it}[ have a radius of {radius} and] do not slip. They are "
        f"<filmed|observed> while {it} is cruising at this speed.",
    )


@stage
def furthest_without_slipping(scene: Scene, rig: SteadyTurning, where: SpinRig) -> None:
    """Friction can hold a body on a turntable only out to a certain radius."""
    it, rider = f"the {where.rig}", f"the {where.rider}"
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "m", f"mass of {rider}", where.load)
    grip = scene.cause(
        FrictionCoefficient,
        r"\mu_s",
        f"coefficient of static friction under {rider}",
        between(0.15, 0.75),
    )
    radius = scene.effect(
        Length,
        "r",
        f"greatest distance from the axis at which {rider} does not slip",
        where.radius.times(0.3, 0.9),
        told=f"The {where.rider} can be up to {{}} from the axis without slipping, but no further.",
        asked=f"How far from the axis can {rider} be without slipping?",
    )
    speed = scene.effect(Speed, "v", f"speed of {rider} when it is on the verge of slipping")
    scene.distractor(Length, f"thickness of {it}", where.radius.times(0.05, 0.08))

    normal = scene.step(
        "N", f"normal force on {rider}", weight(mass, g), "The normal force balances the weight."
    )
    friction = scene.unknown(Force, "f", f"friction force on {rider}")
    inward = scene.unknown(Acceleration, "a", f"centripetal acceleration of {rider}")
    scene.limit(
        friction,
        limiting_static_friction(grip, normal),
        "On the verge of slipping, static friction is at its limit.",
    )
    scene.holds(
        friction, newtons_second_law(mass, inward), "Friction alone keeps it on its circle."
    )
    _circling(scene, rig.speed, radius, speed, inward)
    scene.assumes(f"Treat {rider} as a particle.", f"<Ignore|Neglect> the size of {rider}.")
    scene.tells(
        f"At this rate, a {where.rider}[ of mass {mass}] rides on the flat top of {it}, as far "
        "from the axis as it can be without slipping[; the coefficient of static friction is "
        f"{grip}].",
        f"A[ {mass}] {where.rider} is then set on the level surface of {it} and goes round with "
        f"it, only just held by friction[; the coefficient of static friction is {grip}].",
        f"With {it} at this speed, a[ {mass}] {where.rider} lying on its horizontal face[ "
        f"(coefficient of static friction {grip})] is moved outwards until it is on the verge of "
        "slipping.",
    )


@stage
def does_it_slip(scene: Scene, rig: SteadyTurning, where: SpinRig) -> None:
    """A body that has been carried round is let go: does friction still hold it?"""
    it, rider = f"the {where.rig}", f"the {where.rider}"
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "m", f"mass of {rider}", where.load)
    radius = scene.cause(
        Length, "r", f"distance of {rider} from the axis", where.radius.times(0.4, 0.8)
    )
    grip = scene.cause(
        FrictionCoefficient, r"\mu", f"coefficient of friction under {rider}", between(0.15, 0.7)
    )
    friction = scene.effect(Force, "f", f"friction force on {rider} just after its release")
    actual = scene.effect(
        Acceleration,
        "a",
        f"magnitude of the acceleration of {rider} over the ground just after its release",
    )
    scene.distractor(Length, f"thickness of {it}", where.radius.times(0.05, 0.08))

    normal = scene.step(
        "N", f"normal force on {rider}", weight(mass, g), "The normal force balances the weight."
    )
    most = scene.step("f_m", "greatest static friction", limiting_static_friction(grip, normal))
    inward = scene.step(
        "a_c",
        "acceleration needed to stay in place",
        centripetal_from_angular_speed(rig.speed, radius),
    )
    needed = scene.step("F_c", "force needed to stay in place", newtons_second_law(mass, inward))
    if scene.regime(
        "holds",
        needed < most,
        f"Static friction is enough, so {rider} stays in place.",
        f"Static friction is not enough, so {rider} slides.",
    ):
        scene.holds(friction, needed, "Static friction is only as large as it needs to be.")
    else:
        scene.holds(friction, most, "Sliding friction here equals the limit of static friction.")
    scene.holds(
        friction, newtons_second_law(mass, actual), "Friction is the only horizontal force."
    )
    scene.assumes(f"Treat {rider} as a particle.", f"<Ignore|Neglect> the size of {rider}.")
    scene.tells(
        f"A {where.rider}[ of mass {mass}] is clipped to the flat top of {it}[, {radius} from the "
        "axis]. At this rate of turning, the clip is released.",
        f"Held by a thread on the level surface of {it}, a[ {mass}] {where.rider} goes round with "
        f"it[ in a circle of radius {radius}]. With the speed now steady, the thread is cut to "
        f"release {rider}.",
        f"At this speed, a catch releases a[ {mass}] {where.rider} that had been fixed to the "
        f"horizontal face of {it}[ at {radius} from the axis].",
    )
    scene.tells(
        "The surface is rough, with equal static and kinetic coefficients of friction[ of "
        f"{grip}].",
        f"Only friction can now hold {rider}, and one coefficient[, {grip},] serves for both "
        "static and sliding friction.",
    )


@stage
def pinned_to_the_wall(scene: Scene, rig: SteadyTurning, where: SpinRig) -> None:
    """The least friction that holds a body up on the inside of a spinning drum."""
    it, clinger = f"the {where.rig}", f"the {where.clinger}"
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "m", f"mass of {clinger}", where.load)
    radius = scene.cause(Length, "R", f"inner radius of {it}", where.radius)
    normal = scene.effect(Force, "N", f"normal force of the wall on {clinger}")
    grip = scene.effect(
        FrictionCoefficient,
        r"\mu_s",
        f"least coefficient of static friction that holds {clinger} up",
        between(0.12, 0.85),
    )
    scene.distractor(Length, "height of the wall", where.radius.times(1, 1.2))

    inward = scene.step(
        "a",
        f"centripetal acceleration of {clinger}",
        centripetal_from_angular_speed(rig.speed, radius),
    )
    scene.holds(
        normal, newtons_second_law(mass, inward), "The wall's push is the only inward force."
    )
    load = scene.step("W", f"weight of {clinger}", weight(mass, g))
    scene.limit(
        load,
        limiting_static_friction(grip, normal),
        "Friction, at its limit, just supports the weight.",
    )
    scene.assumes(f"Treat {clinger} as a particle.", f"<Ignore|Neglect> the size of {clinger}.")
    scene.tells(
        f"At this rate a {where.clinger}[ of mass {mass}] goes round pressed against the vertical "
        f"inner wall of {it}[, {radius} from the axis], with no support from below. Friction only "
        "just prevents a slide.",
        f"The inside of {it} is a vertical cylinder[ of radius {radius}]. Once this speed is "
        f"reached, a[ {mass}] {where.clinger} stays pinned to the wall, clear of the floor, "
        "though on the verge of slipping down.",
        f"With {it} turning at that speed, friction alone holds a[ {mass}] {where.clinger} up on "
        f"the upright inner wall[, of radius {radius}], but only just.",
    )
