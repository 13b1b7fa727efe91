"""Ways of setting a rotor spinning."""

from ipg_env.physics import Real, Scene, between, degrees, near, stage

from ...assumptions import LIGHT_STRINGS
from ...constants import GRAVITY
from ...quantities import (
    Acceleration,
    AngularAcceleration,
    Force,
    Length,
    Mass,
    Power,
    Radians,
    Speed,
    Time,
    Torque,
)
from ..circular_motion.angular_laws import (
    angle_after_time,
    angle_from_mean_angular_velocity,
    angular_speed_after_angle,
    angular_velocity_after_time,
)
from ..circular_motion.laws import tangential_acceleration, tangential_speed
from ..kinematics.laws import speed_after_displacement
from ..newtons_laws.laws import newtons_second_law, weight
from ..work_energy_power.laws import (
    average_power,
    gravitational_potential_energy,
    kinetic_energy,
    work_of_constant_force,
)
from .laws import rotational_second_law, torque_of_force
from .rotors import Rotor, Spinner, Spinning, spinning_on
from .turning_laws import (
    angular_impulse,
    angular_momentum_of_particle,
    power_of_torque,
    work_of_torque,
)


def _steadily(
    scene: Scene, where: Spinner, after: Spinning, torque: Real, time: Real, angle: Real
) -> None:
    """A steady torque takes the rotor from rest to the state `after`."""
    rate = scene.effect(
        AngularAcceleration, r"\alpha", f"angular acceleration of the {where.body} as it speeds up"
    )
    scene.holds(torque, rotational_second_law(after.inertia, rate))
    scene.holds(after.speed, angular_velocity_after_time(0, rate, time))
    scene.holds(angle, angle_after_time(0, rate, time))
    scene.shortcut(after.speed, angular_speed_after_angle(0, rate, angle))
    scene.shortcut(angle, angle_from_mean_angular_velocity(0, after.speed, time))
    scene.shortcut(
        after.momentum,
        angular_impulse(torque, time),
        "From rest, the angular momentum gained is the torque times the time.",
    )
    scene.shortcut(
        after.energy,
        work_of_torque(torque, angle),
        "From rest, the kinetic energy is the work done by the torque.",
    )


@stage
def pushed_round(scene: Scene, rotor: Rotor, where: Spinner) -> Spinning:
    """A steady tangential force acts for a while."""
    force = scene.cause(Force, "F", "force on the handle", where.force)
    arm = scene.cause(Length, "b", "distance of the handle from the axis", where.radius)
    time = scene.cause(
        Time,
        "t",
        "time for which the handle is pushed",
        where.time,
        asked="For how long is the handle pushed?",
    )
    angle = scene.effect(
        Radians,
        r"\theta",
        f"angle through which the {where.body} turns while it is pushed",
        between(2, 1500, "rad", "rev"),
    )
    after = spinning_on(scene, where, rotor.inertia, "when the push ends")
    scene.distractor(Length, "thickness of the handle", where.radius.times(0.06, 0.04))
    torque = scene.step(r"\tau", "torque of the push", torque_of_force(force, arm, degrees(90)))
    _steadily(scene, where, after, torque, time, angle)
    scene.tells(
        f"Starting from rest, the {where.body} is driven round[ for {time}] by a steady tangential "
        f"force[ of {force}] on a light handle[, {arm} from the axis]. Then the push ends.",
        f"A light handle is fixed to the shaft[ at a radius of {arm}]. With the {where.body} "
        f"initially still, a force of constant size[, {force},] pushes the handle along its "
        f"circular path[ for {time}| for a while] and is then <removed|withdrawn>.",
        f"The {where.body} is at rest until a[ {force}] push, unvarying in size and always along "
        f"the tangent, is applied to a light handle[ that is {arm} from the shaft]. The push "
        f"<lasts|is kept up>[ for {time}| for a short time].",
    )
    return after


@stage
def pulled_by_cord(scene: Scene, rotor: Rotor, where: Spinner) -> Spinning:
    """A cord is pulled off a drum on the shaft."""
    force = scene.cause(Force, "F", "tension in the starting cord", where.force.times(2, 2.5))
    radius = scene.cause(Length, "b", "radius of the spool", where.radius.times(0.2, 0.3))
    length = scene.cause(Length, "s", "length of cord that is unwound", between(0.8, 4, "m"))
    time = scene.effect(
        Time,
        "t",
        "time taken to unwind the cord",
        between(0.3, 20, "s"),
        told="The cord takes {} to unwind.",
        asked="How long does the cord take to unwind?",
    )
    after = spinning_on(scene, where, rotor.inertia, "as the cord comes free")
    scene.distractor(Length, "height of the spool", where.radius.times(0.2, 0.3))
    angle = scene.unknown(Radians, r"\theta", "angle turned")
    scene.holds(angle, length / radius, "The unwound length is an arc of the spool.")
    torque = scene.step(r"\tau", "torque of the cord", torque_of_force(force, radius, degrees(90)))
    _steadily(scene, where, after, torque, time, angle)
    scene.shortcut(
        after.energy,
        work_of_constant_force(force, length, 0),
        "All the work done on the cord becomes kinetic energy.",
    )
    scene.assumes(*LIGHT_STRINGS)
    scene.tells(
        f"A thin cord is wound on a light spool[ of radius {radius}] on the shaft. With the "
        f"{where.body} at rest to begin with, a steady horizontal pull[ of {force}] unwinds"
        f"[ {length} of| the] cord without slipping, and the cord then comes free.",
        f"To start the {where.body} from rest,[ {length} of| some] thin cord is <drawn|hauled> "
        f"horizontally off a light spool on its shaft, at a constant tension[ of {force}]. The cord"
        f" grips until it drops away at the end.[ The spool's radius is {radius}.]",
        f"The shaft carries a weightless spool[, {radius} in radius,] wrapped in thin starting "
        f"cord. A constant, level pull[ of {force}] strips off the cord[, all {length} of it,] "
        f"without slip, spinning the {where.body} up from rest.",
    )
    return after


@stage
def motor_spin_up(scene: Scene, rotor: Rotor, where: Spinner) -> Spinning:
    """A motor works at constant power."""
    power = scene.cause(Power, "P", "power delivered by the motor", where.power)
    time = scene.cause(
        Time, "t", "time for which the motor runs", where.time, asked="How long does the motor run?"
    )
    after = spinning_on(scene, where, rotor.inertia, "when the motor is disconnected")
    torque = scene.effect(Torque, r"\tau", "motor's torque just before it is disconnected")
    scene.distractor(Mass, "mass of the motor's casing", where.mass.times(0.15, 0.1))
    scene.holds(
        power, average_power(after.energy, time), "All the motor's work becomes kinetic energy."
    )
    scene.holds(power, power_of_torque(torque, after.speed))
    scene.tells(
        f"A motor <delivers|supplies> a constant power[ of {power}] to the shaft[ for {time}], "
        f"starting the {where.body} from rest, and is then disconnected.",
        f"From a standstill, the {where.body} is <run up|brought up to speed> by a motor whose "
        f"output power is steady[ at {power}]. <The motor is uncoupled|It is disconnected from the "
        f"motor>[ after {time}| a little later].",
        f"[For {time}|For a while], a motor feeds energy to the {where.body}, initially at rest, "
        f"at a constant rate[ of {power}]. Then the drive is disconnected.",
    )
    return after


@stage
def driven_by_falling_load(scene: Scene, rotor: Rotor, where: Spinner) -> Spinning:
    """A descending weight unwinds a cord from a drum on the shaft."""
    g = scene.constant(GRAVITY)
    radius = scene.cause(Length, "b", "radius of the winding drum", where.radius.times(0.3, 0.45))
    mass = scene.cause(
        Mass,
        "m",
        "mass of the driving weight",
        near(rotor.inertia / radius**2, 0.07, 0.3),
        where.mass.times(0.05, 0.7),
    )
    drop = scene.cause(Length, "h", "distance that the driving weight falls", between(0.6, 3, "m"))
    rate = scene.effect(Acceleration, "a", "acceleration of the driving weight")
    tension = scene.effect(Force, "T", "tension in the cord as the driving weight falls")
    speed = scene.effect(Speed, "v", "speed of the driving weight as it lands")
    after = spinning_on(scene, where, rotor.inertia, "as the driving weight lands")
    scene.distractor(Length, "height of the winding drum", where.radius.times(0.2, 0.3))

    pull = scene.step("W", "pull of gravity on the driving weight", weight(mass, g))
    scene.holds(
        pull - tension,
        newtons_second_law(mass, rate),
        "Apply Newton's second law to the driving weight, downwards.",
    )
    torque = scene.step(
        r"\tau", "torque of the cord", torque_of_force(tension, radius, degrees(90))
    )
    spin_up = scene.unknown(AngularAcceleration, r"\alpha", "angular acceleration")
    scene.holds(torque, rotational_second_law(rotor.inertia, spin_up))
    scene.holds(rate, tangential_acceleration(spin_up, radius), "The cord does not slip.")
    scene.holds(speed, speed_after_displacement(0, rate, drop))
    scene.holds(speed, tangential_speed(after.speed, radius), "The drum keeps pace with the cord.")
    moving = scene.step("K_w", "kinetic energy of the driving weight", kinetic_energy(mass, speed))
    scene.shortcut(
        moving + after.energy,
        gravitational_potential_energy(mass, g, drop),
        "The potential energy lost is shared between the two moving bodies.",
    )
    scene.shortcut(
        after.energy,
        work_of_constant_force(tension, drop, 0),
        "The work done by the cord on the drum becomes kinetic energy of rotation.",
    )
    scene.assumes(*LIGHT_STRINGS)
    scene.tells(
        f"A cord wound round a light drum[ of radius {radius}] on the shaft runs level to a light, "
        f"frictionless pulley, and down to a driving weight[ of mass {mass}].",
        f"A[ {mass}] driving weight hangs from a cord that passes over an ideal pulley and then "
        f"winds horizontally on to a light drum on the shaft.[ That drum's radius is {radius}.]",
        f"The shaft has a light drum[, {radius} in radius,] from which a cord leads horizontally "
        f"over a massless, free-running pulley to a hanging driving weight[ of {mass}].",
    )
    scene.tells(
        f"Everything starts from rest. The weight falls[ {drop}] to the ground without the cord "
        "slipping, and as it lands the cord comes off the drum.",
        f"Released from rest, the weight <descends|sinks>[ through {drop}] and lands, whereupon "
        "the cord, which has not slipped, drops off the drum.",
    )
    return after


@stage
def ball_strikes_vane(scene: Scene, rotor: Rotor, where: Spinner) -> Spinning:
    """A ball bounces off a vane on the shaft."""
    arm = scene.cause(
        Length, "b", "distance from the axis at which the ball hits", where.radius.times(1.1, 1.2)
    )
    mass = scene.cause(
        Mass,
        "m",
        "mass of the ball",
        near(rotor.inertia / arm**2, 0.05, 0.18),
        between(0.02, 3, "kg"),
    )
    before = scene.cause(Speed, "u", "speed of the ball before it hits", between(7, 18, "m/s"))
    back = scene.cause(Speed, "w", "speed at which the ball rebounds", near(before, 0.2, 0.5))
    after = spinning_on(scene, where, rotor.inertia, "just after the ball hits")
    scene.distractor(Length, "height of the vane", where.radius.times(0.5, 0.5))

    brought = scene.step(
        "L_1", "angular momentum brought in", angular_momentum_of_particle(mass, before, arm)
    )
    taken = scene.step(
        "L_2",
        "angular momentum of the rebounding ball, in the opposite sense",
        angular_momentum_of_particle(mass, back, arm),
    )
    scene.holds(
        after.momentum,
        brought + taken,
        "The bearings exert no torque, so angular momentum about the axis is conserved.",
    )
    scene.prefers(back + after.speed * arm < 0.9 * before)
    scene.tells(
        f"While the {where.body} is at rest, a small steel ball[ of mass {mass}], flying "
        f"horizontally[ at {before}], squarely hits a light, radial vane on the shaft"
        f"[, {arm} from the axis], and bounces straight back[ at {back}].",
        f"A light vane sticks out radially from the shaft of the motionless {where.body}. A"
        f"[ {mass}] steel ball, to be treated as a particle, flies level and square to the vane"
        f"[ at {before}], strikes it[ {arm} from the axis], and rebounds along its own path"
        f"[ at {back}].",
        f"The {where.body} is set going from rest by a small steel ball[ of {mass}] that <bounces|"
        f"rebounds> directly backwards off a light radial vane[ at a radius of {arm}]. The ball "
        f"arrives horizontally and square to the vane[ at {before}].[ It leaves at {back}.]",
    )
    return after
