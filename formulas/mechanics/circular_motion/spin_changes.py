"""Setting a rig turning, measuring its rate, and changing it."""

from ipg_env.physics import Real, Scene, between, near, sqrt, stage, tan

from ...quantities import (
    Acceleration,
    Angle,
    AngularAcceleration,
    AngularSpeed,
    Frequency,
    Length,
    Mass,
    Radians,
    Speed,
    Time,
)
from ..kinematics.laws import velocity_after_time
from .angular_laws import (
    angle_after_time,
    angle_from_mean_angular_velocity,
    angular_speed_after_angle,
    angular_velocity_after_time,
    centripetal_from_angular_speed,
    steady_rotation,
    total_acceleration,
)
from .laws import (
    angular_frequency,
    centripetal_acceleration,
    period_from_angular_speed,
    tangential_acceleration,
    tangential_speed,
)
from .turning import SpinRig, SteadyTurning, turning_on

_TURNS = between(0.5, 400, "revolution", "rad")


def _uniformly(scene: Scene, first: Real, last: Real, rate: Real, time: Real, angle: Real) -> None:
    """The four equations of constant angular acceleration, of which two are independent."""
    scene.holds(last, angular_velocity_after_time(first, rate, time))
    scene.holds(angle, angle_from_mean_angular_velocity(first, last, time))
    scene.shortcut(angle, angle_after_time(first, rate, time))
    scene.shortcut(last, angular_speed_after_angle(first, rate, angle))


def _steady(scene: Scene, where: SpinRig, when: str = "to begin with") -> SteadyTurning:
    scene.distractor(Mass, f"mass of the {where.rig}", where.mass)
    return turning_on(
        scene,
        where,
        f"angular speed of the {where.rig} {when}",
        f"At what angular speed is the {where.rig} <rotating|turning> {when}?",
    )


@stage
def timing_the_turns(scene: Scene, where: SpinRig) -> SteadyTurning:
    """The rate of turning is measured with a clock."""
    method = scene.choose("method", "period", "frequency", "angle")
    rig = _steady(scene, where)
    if method == "period":
        period = scene.cause(Time, "T", "initial period of the rotation", between(0.2, 7, "s"))
        scene.holds(period, period_from_angular_speed(rig.speed))
        scene.tells(
            f"A {where.rig} {where.place} turns steadily about its vertical axis, and one full "
            f"turn is timed[ at {period}].",
            f"<A timer|A light gate|A video recording> gives the time[, {period},] in which a "
            f"steadily driven {where.rig} goes once round its vertical axis.",
            f"Driven at a constant rate about a vertical axis, a {where.rig} completes each turn "
            f"in [{period}|the same measured time].",
        )
    elif method == "frequency":
        rate = scene.cause(
            Frequency, "f", "initial frequency of the sensor's pulses", between(0.15, 5, "Hz")
        )
        scene.holds(rig.speed, angular_frequency(rate))
        scene.tells(
            f"A sensor gives one pulse for each turn of a {where.rig}, which rotates steadily "
            f"about its vertical axis.[ The pulses come at {rate}.]",
            f"As a {where.rig} {where.place} turns uniformly on its vertical axis, a magnet on it "
            f"makes a sensor give one pulse per turn[, at a frequency of {rate}].",
            f"The steady pulses[, of frequency {rate},] from a sensor each mark one revolution of "
            f"a {where.rig} that is driven at a constant rate about its vertical axis.",
        )
    else:
        time = scene.cause(Time, "t", "duration of the count", between(10, 60, "s"))
        angle = scene.cause(
            Radians, r"\theta", "angle turned during the count", between(4, 120, "revolution")
        )
        scene.holds(angle, steady_rotation(rig.speed, time))
        scene.tells(
            f"A {where.rig} rotates uniformly about its vertical axis. A count of its turns is made"
            f"[ for {time}][, and comes to {angle}].",
            f"In a count of turns[ lasting {time}], a {where.rig} {where.place} is seen to rotate "
            f"steadily[ through {angle}] on its vertical axis.",
            f"<A technician|An attendant|A visitor> counts the turns[ for {time}] as a "
            f"{where.rig} goes round its vertical axis at a constant rate.[ The count comes to "
            f"{angle}.]",
        )
    return rig


@stage
def spinning_up_from_rest(scene: Scene, where: SpinRig) -> SteadyTurning:
    """A constant angular acceleration brings the rig up to speed."""
    scene.introduces("start-up")
    it = f"the {where.rig}"
    rate = scene.cause(
        AngularAcceleration, r"\alpha", "angular acceleration during the start-up", where.gain
    )
    time = scene.cause(
        Time,
        "t",
        "duration of the start-up",
        where.time,
        asked="How long does the start-up <take|last>?",
    )
    rig = _steady(scene, where, "at the end of the start-up")
    angle = scene.effect(
        Radians,
        r"\theta",
        "angle turned during the start-up",
        _TURNS,
        told=f"The {where.rig} turns through {{}} during the start-up.",
        asked=f"Through what angle does {it} turn during the start-up?",
    )
    _uniformly(scene, 0, rig.speed, rate, time, angle)
    scene.tells(
        f"A {where.rig} {where.place} starts from rest. In a start-up[ of {time}] it has a "
        f"constant angular acceleration[ of {rate}] about its vertical axis, and then it runs "
        "steadily.",
        f"When its motor is switched on, a stationary {where.rig} gains angular speed uniformly[, "
        f"at {rate},] about a vertical axis. After this start-up[, which lasts {time},] the speed "
        "reached is <held|maintained>.",
        f"The start-up of a {where.rig}[ takes {time} and] brings it from rest to a steady rate of "
        f"turning about its vertical axis, with uniform angular acceleration[ of {rate}].",
    )
    return rig


@stage
def driven_by_a_belt(scene: Scene, where: SpinRig) -> SteadyTurning:
    """A belt gives two pulleys the same rim speed."""
    scene.introduces("belt")
    motor = scene.cause(
        AngularSpeed,
        r"\omega_m",
        "initial angular speed of the motor's pulley",
        where.speed.times(2.5, 4),
    )
    small = scene.cause(Length, "r_1", "radius of the motor's pulley", where.pulley)
    large = scene.cause(Length, "r_2", "radius of the driven pulley", near(small, 2, 4.5))
    rig = _steady(scene, where)
    belt = scene.effect(
        Speed,
        "v_b",
        "initial speed of the belt",
        asked="How fast does the belt <run|move> to begin with?",
    )

    scene.holds(
        belt, tangential_speed(motor, small), "The belt moves with the rim of the motor's pulley."
    )
    scene.holds(
        belt, tangential_speed(rig.speed, large), "It also moves with the rim of the driven pulley."
    )
    scene.tells(
        f"A motor turns a pulley[ of radius {small}] steadily[ at {motor}]. A belt that does not "
        f"slip links it to a driven pulley[ of radius {large}], fixed to the vertical axle of a "
        f"{where.rig}.",
        f"A {where.rig} {where.place} turns on a vertical axis together with a driven pulley[ of "
        f"radius {large}]. A non-slipping belt links this pulley to a motor's pulley[ of "
        f"radius {small}], which is turning steadily[ at {motor}].",
        f"Without slipping, a belt carries the steady rotation[, at {motor},] of a motor's pulley"
        f"[ (radius {small})] to a driven pulley[ (radius {large})] that is locked to the vertical "
        f"axle of a {where.rig}.",
    )
    return rig


@stage
def changing_the_spin(scene: Scene, rig: SteadyTurning, where: SpinRig) -> SteadyTurning:
    """The rig is taken uniformly to a higher or a lower rate."""
    scene.introduces("adjustment")
    it = f"the {where.rig}"
    faster = scene.choose("change", "faster", "slower") == "faster"
    rate = scene.cause(
        AngularAcceleration,
        r"\alpha",
        "magnitude of the angular acceleration during the adjustment",
        where.gain.times(0.3, 0.5),
    )
    time = scene.cause(
        Time,
        "t",
        "duration of the adjustment",
        near(rig.speed / rate, 0.2, 0.7 if faster else 0.45),
        where.time.times(0.5, 1.5),
    )
    after = turning_on(
        scene,
        where,
        f"angular speed of {it} after the adjustment",
        f"At what angular speed does {it} <turn|rotate> after the adjustment?",
    )
    angle = scene.effect(
        Radians,
        r"\theta",
        "angle turned during the adjustment",
        _TURNS,
        asked=f"Through what angle does {it} turn during the adjustment?",
    )
    scene.distractor(
        Time, "time spent turning steadily before the adjustment", between(2, 9, "min")
    )

    _uniformly(scene, rig.speed, after.speed, rate if faster else -rate, time, angle)
    if not faster:
        scene.requires(rate * time < rig.speed)
    changes, level = ("rises", "higher") if faster else ("falls", "lower")
    scene.tells(
        f"During an adjustment[ lasting {time}], the angular speed then {changes} uniformly[ at "
        f"{rate}], and {it} <carries on|continues> at the new, steady rate.",
        f"<An operator|A controller> then makes an adjustment, which[ in {time}] takes {it} to a "
        f"{level} steady speed with a constant angular acceleration[ of magnitude {rate}].",
        f"<Later|After a while> {it} is set to run steadily at a {level} speed. Throughout the "
        f"adjustment[, for {time},] its angular speed {changes} at a constant rate[ of {rate}].",
    )
    return after


@stage
def running_down(scene: Scene, rig: SteadyTurning, where: SpinRig) -> None:
    """The motor is cut, and the rig slows uniformly to rest."""
    it = f"the {where.rig}"
    time = scene.cause(
        Time,
        "t",
        "duration of the run-down",
        where.time.times(1.5, 2.5),
        asked=f"How long does {it} take to stop once its drive is cut?",
    )
    rate = scene.effect(
        AngularAcceleration, r"\alpha", "magnitude of the angular acceleration during the run-down"
    )
    angle = scene.effect(
        Radians,
        r"\theta",
        "angle turned during the run-down",
        _TURNS,
        told=f"The {where.rig} turns through {{}} during the run-down.",
        asked=f"Through what angle does {it} turn during the run-down?",
    )
    scene.distractor(Time, "time spent turning steadily before the run-down", between(2, 9, "min"))

    _uniformly(scene, rig.speed, 0, -rate, time, angle)
    scene.tells(
        f"The drive is then cut, and in the run-down that follows {it} slows uniformly to rest[ "
        f"in {time}].",
        f"<When|Once> the power is switched off, friction stops {it} with a constant angular "
        f"deceleration, in a run-down[ lasting {time}].",
        f"<Finally|In the end> {it} loses its drive. Its angular speed falls at a steady rate "
        f"throughout the run-down[, reaching zero after {time}| until it stops].",
    )


@stage
def point_gathering_speed(scene: Scene, where: SpinRig) -> None:
    """Soon after a start from rest, both parts of a point's acceleration matter."""
    it = f"the {where.rig}"
    radius = scene.cause(Length, "r", "distance of the mark from the axis", where.radius)
    rate = scene.cause(AngularAcceleration, r"\alpha", f"angular acceleration of {it}", where.gain)
    time = scene.cause(
        Time, "t", "time from the start to the snapshot", near(1 / sqrt(rate), 0.75, 1.6)
    )
    speed = scene.effect(Speed, "v", "speed of the mark in the snapshot")
    total = scene.effect(
        Acceleration, "a", "magnitude of the mark's total acceleration in the snapshot"
    )
    angle = scene.effect(
        Angle, r"\phi", "angle between the mark's acceleration and its velocity in the snapshot"
    )
    scene.distractor(Mass, f"mass of {it}", where.mass)

    spin = scene.step(
        r"\omega", "angular speed in the snapshot", angular_velocity_after_time(0, rate, time)
    )
    along = scene.step("a_t", "tangential acceleration", tangential_acceleration(rate, radius))
    inward = scene.step(
        "a_c", "centripetal acceleration", centripetal_from_angular_speed(spin, radius)
    )
    scene.holds(speed, tangential_speed(spin, radius))
    scene.shortcut(speed, velocity_after_time(0, along, time))
    scene.shortcut(inward, centripetal_acceleration(speed, radius))
    scene.holds(total, total_acceleration(along, inward))
    scene.holds(tan(angle), inward / along, "The velocity lies along the tangential acceleration.")
    scene.tells(
        f"A {where.rig} starts from rest with a constant angular acceleration[ of {rate}]. A "
        f"snapshot, taken [{time}|shortly] after the start, shows a mark on {it}[, {radius} from "
        "the axis].",
        f"A mark is painted on a {where.rig} {where.place}[, {radius} from its axis]. From rest, "
        f"{it} gains angular speed uniformly[ at {rate}], and is still doing so when a snapshot "
        f"is taken[, {time} later].",
        f"A snapshot shows a {where.rig} [{time}|soon] after it began to turn from rest, while its "
        f"angular acceleration is still constant[ at {rate}]. A mark on {it} moves in a "
        f"circle[ of radius {radius}].",
    )
