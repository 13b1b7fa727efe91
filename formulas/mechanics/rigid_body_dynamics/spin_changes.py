"""What can happen to a spinning rotor, and how its inertia can be measured."""

from ipg_env.physics import Scene, between, degrees, near, stage

from ...quantities import (
    AngularAcceleration,
    AngularSpeed,
    Energy,
    Force,
    Fraction,
    FrictionCoefficient,
    Length,
    Mass,
    MomentOfInertia,
    Power,
    Radians,
    Time,
    Torque,
)
from ..circular_motion.angular_laws import (
    angle_after_time,
    angle_from_mean_angular_velocity,
    angular_speed_after_angle,
    angular_velocity_after_time,
)
from ..friction.laws import kinetic_friction
from ..work_energy_power.laws import average_power
from ..work_energy_power.machine_laws import power_efficiency
from .laws import (
    angular_momentum_of_body,
    inertia_of_ring,
    rotational_kinetic_energy,
    rotational_second_law,
    torque_of_force,
)
from .rotors import Rotor, Spinner, Spinning, mounted, spinning_on
from .turning_laws import angular_impulse, work_of_torque


@stage
def rotor_timed_twice(scene: Scene, where: Spinner) -> Rotor:
    """One torque turns the rotor bare, and then with a known ring on it."""
    inertia = scene.cause(MomentOfInertia, "I", mounted(scene, where), where.inertia)
    radius = scene.cause(Length, "R", "radius of the test ring", where.radius)
    mass = scene.cause(
        Mass,
        "M",
        "mass of the test ring",
        near(inertia / radius**2, 0.35, 1),
        between(0.1, 80, "kg"),
    )
    torque = scene.cause(Torque, r"\tau", "test torque", where.torque)
    bare = scene.effect(AngularAcceleration, r"\alpha_1", "angular acceleration without the ring")
    laden = scene.effect(AngularAcceleration, r"\alpha_2", "angular acceleration with the ring")
    scene.distractor(Length, "height of the test ring", where.radius.times(0.1, 0.1))

    extra = scene.step("I_r", "moment of inertia of the ring", inertia_of_ring(mass, radius))
    scene.holds(
        torque, rotational_second_law(inertia, bare), "First the torque turns the bare body."
    )
    scene.holds(
        torque,
        rotational_second_law(inertia + extra, laden),
        "Then the same torque turns the body and the ring together.",
    )
    scene.tells(
        f"A {where.body} on a vertical shaft {where.place} is tested twice with the same steady "
        f"torque[ of {torque}]: first alone, then with a thin ring[ of radius {radius}] clamped on "
        f"coaxially.[ The ring's mass is {mass}.]",
        f"A technician applies a fixed test torque[, {torque},] to the vertical shaft of a "
        f"{where.body}, and repeats the trial after adding a thin[ {mass}] ring"
        f"[ of radius {radius}], centred on the shaft and level.",
        f"A thin, horizontal test ring[ of mass {mass}] can be fitted concentrically to the "
        f"vertical shaft of a {where.body}. One and the same torque[ of {torque}] is applied "
        "without the ring and with it.",
    )
    scene.tells(
        f"[Without the ring, the angular acceleration is {bare}. ][With the ring, the angular "
        f"acceleration is {laden}. ]Afterwards the ring is taken off and the {where.body} is "
        "<stopped|brought to rest>."
    )
    return Rotor(inertia)


@stage
def braked_rotor(scene: Scene, body: Spinning, where: Spinner) -> None:
    """A pad rubs on a drum until the rotor stops."""
    radius = scene.cause(Length, "r_b", "radius of the brake drum", where.radius.times(0.5, 0.7))
    grip = scene.cause(
        FrictionCoefficient, r"\mu", "coefficient of kinetic friction of the pad", between(0.3, 0.7)
    )
    press = scene.cause(
        Force, "N", "force pressing the pad on the brake drum", where.force.times(2, 4)
    )
    time = scene.effect(
        Time,
        "t_b",
        f"time that the pad takes to stop the {where.body}",
        where.time.times(0.2, 2),
        told=f"The {where.body} stops {{}} after the pad is applied.",
        asked=f"How long does the pad take to stop the {where.body}?",
    )
    angle = scene.effect(
        Radians,
        r"\phi",
        f"angle through which the {where.body} turns while braking",
        between(1, 2500, "rad", "rev"),
    )
    rate = scene.effect(AngularAcceleration, r"\beta", "angular deceleration while braking")
    scene.distractor(Length, "width of the pad", where.radius.times(0.12, 0.12))

    friction = scene.step("f", "friction on the drum", kinetic_friction(grip, press))
    torque = scene.step(r"\tau_b", "braking torque", torque_of_force(friction, radius, degrees(90)))
    scene.holds(torque, rotational_second_law(body.inertia, rate))
    scene.holds(0, angular_velocity_after_time(body.speed, -rate, time))
    scene.holds(angle, angle_from_mean_angular_velocity(body.speed, 0, time))
    scene.shortcut(0, angular_speed_after_angle(body.speed, -rate, angle))
    scene.shortcut(
        angle,
        angle_after_time(0, rate, time),
        "Run backwards, the braking is a steady acceleration from rest.",
    )
    scene.shortcut(
        body.momentum, angular_impulse(torque, time), "The brake removes all the angular momentum."
    )
    scene.shortcut(
        body.energy,
        work_of_torque(torque, angle),
        "The work done against the brake uses up all the kinetic energy.",
    )
    scene.tells(
        f"<Next|Later|Finally>, a pad is pressed radially, with a steady force[ of {press}], on a "
        f"light brake drum[ of radius {radius}] on the shaft, until the {where.body} stops."
        f"[ The coefficient of kinetic friction is {grip}.]",
        f"The {where.body} is then halted by one pad[ (coefficient of kinetic friction {grip})]"
        f" that bears on the rim of a light brake drum[, {radius} in radius,] with a constant "
        f"normal force[ of {press}].",
        f"A light brake drum[ of radius {radius}] turns with the shaft. To bring the {where.body} "
        f"to rest, a constant[ {press}] force now pushes one pad squarely against that drum's rim"
        f"[, where the coefficient of sliding friction is {grip}].",
    )


@stage
def clutched_rotor(scene: Scene, body: Spinning, where: Spinner) -> Spinning:
    """A clutch couples the rotor to another until they turn together, and then lets go."""
    motion = scene.choose("second wheel", "at rest", "same way", "opposite way")
    other = scene.cause(
        MomentOfInertia, "I_i", "moment of inertia of the idler", near(body.inertia, 0.3, 0.9)
    )
    after = spinning_on(scene, where, body.inertia, "after the clutch has acted")
    heat = scene.effect(
        Energy,
        "Q",
        "kinetic energy lost in the clutch",
        asked="How much kinetic energy is <lost|turned into heat> in the clutch?",
        measurable=False,
    )
    scene.distractor(Length, "diameter of the clutch plates", where.radius.times(0.5, 0.4))

    momentum, energy, state = body.momentum, body.energy, "at rest"
    if motion != "at rest":
        speed = scene.cause(
            AngularSpeed,
            r"\omega_i",
            "angular speed of the idler before the clutch engages",
            near(body.speed, 0.2, 0.5, "rad/s", "rpm"),
        )
        own = scene.step(
            "L_i", "angular momentum of the idler", angular_momentum_of_body(other, speed)
        )
        momentum = momentum + own if motion == "same way" else momentum - own
        energy += scene.step(
            "K_i", "kinetic energy of the idler", rotational_kinetic_energy(other, speed)
        )
        state = f"coasting more slowly the {motion}[, at {speed}]"
    scene.holds(
        momentum,
        angular_momentum_of_body(body.inertia + other, after.speed),
        "The clutch's torques are internal, so the total angular momentum is conserved.",
    )
    scene.holds(
        energy - heat,
        rotational_kinetic_energy(body.inertia + other, after.speed),
        "What is not lost remains as kinetic energy of the pair.",
    )
    if motion == "at rest":
        scene.shortcut(
            after.momentum,
            body.momentum * (body.inertia / (body.inertia + other)),
            "At a common speed, the angular momentum is shared in proportion to inertia.",
        )
    scene.tells(
        f"A light clutch then couples the {where.body} to a free, coaxial idler wheel"
        f"[ (moment of inertia {other})] that is {state}. Once the two turn together, the clutch "
        "is released.",
        f"On the same axis, free to turn, is an idler wheel, {state}.[ Its moment of inertia is "
        f"{other}.] A light friction clutch now joins the idler to the {where.body}, "
        "slips until their speeds match, and opens again.",
        f"Next the {where.body} shares its motion, through a light clutch, with a frictionless "
        f"coaxial idler[ of moment of inertia {other}], which until then is {state}. The clutch "
        "disengages after all slipping has ceased.",
    )
    return after


@stage
def rotor_drives_generator(scene: Scene, body: Spinning, where: Spinner) -> Spinning:
    """The rotor gives up some of its energy to a generator."""
    output = scene.cause(
        Power, "P_e", "electrical output of the generator", where.power.times(0.4, 0.6)
    )
    share = scene.cause(Fraction, r"\eta", "efficiency of the generator", between(60, 90, "%"))
    time = scene.cause(
        Time,
        "t_g",
        "time for which the generator is driven",
        near(body.energy * share / output, 0.35, 0.75),
        between(1, 120, "s"),
    )
    after = spinning_on(scene, where, body.inertia, "when the generator is uncoupled")
    scene.distractor(Mass, "mass of the generator's casing", where.mass.times(0.15, 0.1))
    drawn = scene.unknown(Power, "P_m", "mechanical power taken from the shaft")
    scene.holds(share, power_efficiency(output, drawn))
    scene.holds(
        drawn,
        average_power(body.energy - after.energy, time),
        "The generator's input comes out of the kinetic energy.",
    )
    scene.tells(
        f"The {where.body} then drives a generator of negligible inertia and constant "
        f"efficiency[ ({share})], which puts out a steady electrical power[ of {output}]"
        f"[ for {time}] before it is uncoupled.",
        f"The energy of rotation is now tapped[ for {time}] by a light generator that supplies a "
        f"constant electrical output[ of {output}] at a fixed efficiency[ of {share}]. The "
        f"generator is then uncoupled, leaving the {where.body} turning.",
        f"Next a generator with a light armature is coupled to the shaft, and uncoupled"
        f"[ {time}| a little] later. Meanwhile it converts a fixed share[, {share},] of its "
        f"input to electricity, at a steady output[ of {output}].",
    )
    return after


@stage
def load_dropped_on_rotor(scene: Scene, body: Spinning, where: Spinner) -> None:
    """Something is dropped on the rotor and is carried round."""
    radius = scene.cause(
        Length, "r_c", "distance of the clay from the axis", where.radius.times(1.5, 1.3)
    )
    mass = scene.cause(
        Mass,
        "m_c",
        "mass of the clay",
        near(body.inertia / radius**2, 0.1, 0.4),
        where.clay,
    )
    speed = scene.effect(
        AngularSpeed,
        r"\omega_c",
        f"angular speed of the {where.body} with the clay on it",
        where.speed.times(0.3, 1.2),
    )
    lost = scene.effect(
        Energy, "Q_c", "rotational kinetic energy lost as the clay sticks", measurable=False
    )
    scene.distractor(Length, "height from which the clay is dropped", between(2, 10, "cm"))

    extra = scene.step("I_c", "moment of inertia of the clay", inertia_of_ring(mass, radius))
    scene.holds(
        body.momentum,
        angular_momentum_of_body(body.inertia + extra, speed),
        "No outside torque acts about the axis, so angular momentum is conserved.",
    )
    scene.holds(
        body.energy - lost,
        rotational_kinetic_energy(body.inertia + extra, speed),
        "What is not lost remains as kinetic energy of the two together.",
    )
    scene.tells(
        f"A lump of clay[ of mass {mass}], small enough to count as a particle, is then dropped "
        f"vertically on to a light tray that turns with the {where.body}, and sticks"
        f"[ {radius} from the axis].",
        f"The shaft carries a weightless tray. Some clay[, {mass} in all,] now falls straight down "
        f"on to it[ at a radius of {radius}] and is carried round as a point mass.",
        f"Later a compact[ {mass}] lump of clay is let fall on a light tray fixed to the shaft, "
        f"and stays where it lands[, {radius} from the axis]. Ignore the size of the lump.",
    )
