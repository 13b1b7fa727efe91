"""Vehicles that work at constant power."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Scene, Setting, between, near, sin, stage

from ...constants import GRAVITY
from ...quantities import Acceleration, Angle, Force, Length, Mass, Power, Speed, Time
from ..newtons_laws.laws import newtons_second_law, weight
from .laws import average_power, kinetic_energy, power_of_force
from .machine_laws import distance_at_constant_power


@dataclass(frozen=True)
class PoweredVehicle(Setting):
    vehicle: str
    way: str
    mass: Range
    power: Range
    speed: Range
    slope: Range


PoweredVehicle(
    "family car",
    "car|hatchback|taxi",
    "road|highway",
    between(900, 1700, "kg"),
    between(20, 60, "kW"),
    between(45, 120, "km/h", "m/s"),
    between(2, 8, "deg"),
)
PoweredVehicle(
    "laden lorry",
    "lorry|coach|tanker",
    "road|motorway",
    between(9000, 24000, "kg"),
    between(120, 320, "kW"),
    between(30, 95, "km/h", "m/s"),
    between(1.5, 5, "deg"),
)
PoweredVehicle(
    "electric bus",
    "bus|trolleybus",
    "road|bypass",
    between(12000, 19000, "kg"),
    between(90, 200, "kW"),
    between(25, 75, "km/h", "m/s"),
    between(1, 4, "deg"),
)
PoweredVehicle(
    "delivery scooter",
    "laden scooter|laden moped",
    "street|lane",
    between(150, 230, "kg"),
    between(1.5, 4, "kW"),
    between(20, 60, "km/h", "m/s"),
    between(2, 7, "deg"),
)


@dataclass(frozen=True)
class WheelPower(Port):
    """The vehicle has been introduced. This is its "full power", the same at every speed."""

    mass: Mass
    power: Power

    state = ("power",)


def _vehicle(scene: Scene, where: PoweredVehicle) -> WheelPower:
    return WheelPower(
        scene.cause(Mass, "m", f"mass of the {where.vehicle}", where.mass),
        scene.cause(Power, "P", f"full power at the wheels of the {where.vehicle}", where.power),
    )


@stage
def vehicle_of_given_power(scene: Scene, where: PoweredVehicle) -> WheelPower:
    """The power at the wheels is simply given."""
    drive = _vehicle(scene, where)
    mass, power = drive.mass, drive.power
    scene.tells(
        f"At full power, a {where.vehicle}[ of mass {mass}] delivers[ {power}| the same power] to "
        "its wheels at any speed.",
        f"The full power at the wheels of a[ {mass}] {where.vehicle} is constant[ at {power}].",
        f"A {where.vehicle}[ with a total mass of {mass}] has a full power[ of {power}], measured "
        "at the wheels, that does not depend on its speed.",
    )
    return drive


@stage
def dynamometer_test(scene: Scene, where: PoweredVehicle) -> WheelPower:
    """The driving force at one speed gives the power."""
    scene.introduces("test rig")
    drive = _vehicle(scene, where)
    speed = scene.cause(Speed, "v_r", "speed shown on the test rig", where.speed)
    force = scene.effect(Force, "F_r", "driving force on the test rig")
    scene.distractor(Length, "diameter of the test rig's rollers", between(30, 90, "cm"))
    scene.holds(drive.power, power_of_force(force, speed))
    scene.tells(
        f"A {where.vehicle}[ of mass {drive.mass}] is run at full power on a test rig, where its "
        f"wheels exert a steady driving force[ of {force}] at a steady speed[ of {speed}].",
        f"On the rollers of a test rig, a[ {drive.mass}] {where.vehicle} at full power holds a "
        f"constant speed[ of {speed}] with a constant driving force[ of {force}].",
        f"Mechanics <check|measure> the full power of a[ {drive.mass}] {where.vehicle} on a test "
        f"rig, which records the driving force[, {force},] and the speed[, {speed}].",
    )
    scene.assumes(
        "Full power at the wheels is the same at every speed.",
        "Take the full power at the wheels to be independent of speed.",
    )
    return drive


@stage
def climbing_at_full_power(scene: Scene, drive: WheelPower, where: PoweredVehicle) -> None:
    """The greatest speed up a hill, and the acceleration below it."""
    g = scene.constant(GRAVITY)
    moment = scene.choose("moment", "top speed", "speeding up")
    angle = scene.cause(Angle, r"\theta", "angle of the hill to the horizontal", where.slope)
    drag = scene.cause(
        Force, "R", "resistance to motion on the hill", near(drive.mass * g, 0.015, 0.05)
    )
    scene.distractor(Length, "length of the hill", between(0.8, 3, "km"))
    load = scene.step("W", f"weight of the {where.vehicle}", weight(drive.mass, g))
    against = load * sin(angle) + drag
    scene.tells(
        f"The {where.vehicle} <climbs|goes up> a straight hill[ inclined at {angle} to the "
        f"horizontal] at full power. Besides gravity, a constant resistance[ of {drag}] "
        "opposes it.",
        f"On a hill where the {where.way} rises uniformly[ at {angle}], friction and drag on the "
        f"{where.vehicle} <add up to|amount to> a constant force[ of {drag}]. It is driven up at "
        "full power.",
        f"Full power is then used on a long hill of constant slope[, {angle} above the "
        "horizontal], "
        f"which the {where.vehicle} ascends against its weight and a fixed resistive force"
        f"[ of {drag}].",
    )
    if moment == "top speed":
        top = scene.effect(
            Speed,
            "v",
            f"greatest steady speed of the {where.vehicle} up the hill",
            where.speed,
            told=f"The best speed that the {where.vehicle} can keep up on the hill is {{}}.",
            asked=f"What is the <greatest|highest> speed that the {where.vehicle} can <keep up|"
            "sustain> on the hill?",
        )
        force = scene.effect(Force, "F", "driving force at the greatest steady speed on the hill")
        scene.limit(force, against, "At the greatest speed no force is left over to accelerate.")
        scene.holds(drive.power, power_of_force(force, top))
        return
    speed = scene.cause(
        Speed,
        "v",
        f"speed of the {where.vehicle} as it passes the signpost",
        near(drive.power / (drive.mass * g * sin(angle) + drag), 0.4, 0.75, "m/s", "km/h"),
        where.speed.times(0.6, 0.8),
    )
    force = scene.effect(Force, "F", "driving force at the signpost")
    gain = scene.effect(Acceleration, "a", f"acceleration of the {where.vehicle} at the signpost")
    scene.holds(drive.power, power_of_force(force, speed))
    scene.holds(force - against, newtons_second_law(drive.mass, gain))
    scene.tells(
        f"Still gaining speed, the {where.vehicle} passes a signpost[ at {speed}].",
        f"At a signpost on the hill the {where.vehicle} is[ doing {speed} and] still speeding up.",
    )


@stage
def up_and_down_a_grade(scene: Scene, drive: WheelPower, where: PoweredVehicle) -> None:
    """Two runs at full power on one slope, up and down, against the same resistance."""
    g = scene.constant(GRAVITY)
    drag = scene.cause(
        Force, "R", "resistance to motion on the slope", near(drive.mass * g, 0.03, 0.08)
    )
    angle = scene.cause(
        Angle, r"\theta", "angle of the slope to the horizontal", between(0.5, 1.8, "deg")
    )
    up = scene.effect(
        Speed,
        "v_1",
        "steady speed going up the slope",
        where.speed,
        asked=f"How fast does the {where.vehicle} go up the slope?",
    )
    down = scene.effect(
        Speed,
        "v_2",
        "steady speed going down the slope",
        where.speed,
        asked=f"How fast does the {where.vehicle} come down the slope?",
    )
    scene.distractor(Length, "length of the slope", between(2, 5, "km"))
    load = scene.step("W", f"weight of the {where.vehicle}", weight(drive.mass, g))
    scene.holds(
        drive.power,
        power_of_force(drag + load * sin(angle), up),
        "Going up, the driving force balances the resistance plus part of the weight.",
    )
    scene.holds(
        drive.power,
        power_of_force(drag - load * sin(angle), down),
        "Coming down, that part of the weight helps instead.",
    )
    scene.tells(
        f"At full power the {where.vehicle} goes up a gentle slope[ of {angle}] at a steady speed"
        f"[ of {up}], and comes down it, again at full power, at a higher steady speed[ "
        f"of {down}]. "
        f"The resistance to motion[, {drag},] is the same both ways.",
        f"The {where.vehicle} makes two runs at full power on a {where.way} with a uniform slope"
        f"[ of {angle} to the horizontal]. Uphill it settles at[ {up}| one speed] and downhill at"
        f"[ {down}| another], against the same constant resistance[ of {drag}].",
        f"Friction and drag total a fixed force[ of {drag}] whichever way the {where.vehicle} "
        f"travels on a long, even slope[ inclined at {angle}]. Full power holds it at a constant "
        f"speed both on the way up[ ({up})] and on the way down[ ({down})].",
    )


@stage
def burst_at_constant_power(scene: Scene, drive: WheelPower, where: PoweredVehicle) -> None:
    """At constant power the acceleration falls as the speed rises."""
    first = scene.cause(Speed, "u", "speed at the start of the burst", where.speed.times(0.5, 0.45))
    last = scene.cause(
        Speed,
        "v",
        "speed at the end of the burst",
        near(first, 1.4, 2.4, "m/s", "km/h"),
        where.speed,
        asked=f"What speed has the {where.vehicle} reached at the end of the burst?",
    )
    time = scene.effect(
        Time,
        "t",
        "duration of the burst",
        between(2, 40, "s"),
        told="The burst <lasts|takes> {}.",
        asked="How long does the burst <last|take>?",
    )
    distance = scene.effect(
        Length,
        "s",
        "distance covered during the burst",
        told=f"The {where.vehicle} covers {{}} during the burst.",
        asked=f"How far does the {where.vehicle} <travel|go> during the burst?",
    )
    gain = scene.effect(Acceleration, "a", "acceleration just before the burst ends")
    scene.distractor(Length, f"width of the {where.way}", between(4, 11, "m"))
    before = scene.step("K_1", "kinetic energy before the burst", kinetic_energy(drive.mass, first))
    after = scene.step("K_2", "kinetic energy after the burst", kinetic_energy(drive.mass, last))
    scene.holds(
        drive.power,
        average_power(after - before, time),
        "With no resistance, all the work done becomes kinetic energy.",
    )
    scene.holds(distance, distance_at_constant_power(drive.mass, drive.power, first, last))
    force = scene.unknown(Force, "F", "driving force at the end of the burst")
    scene.holds(drive.power, power_of_force(force, last))
    scene.holds(force, newtons_second_law(drive.mass, gain))
    scene.tells(
        f"On a straight, level {where.way} the {where.vehicle}, already moving, <speeds up|"
        f"accelerates>[ from {first}][ to {last}] in a burst of full power. Ignore all resistance "
        "during the burst.",
        f"The {where.vehicle} is <cruising|rolling>[ at {first}] along a flat {where.way} when a "
        f"burst of full power raises its speed[ to {last}]. Friction and drag are "
        "negligible there.",
        f"With nothing resisting its motion on a horizontal {where.way}, the moving "
        f"{where.vehicle} is given a burst of full power, and gathers speed[ from {first}]"
        f"[ until it is doing {last}].",
    )
