"""A lift that accelerates, and ways of finding how fast."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Real, Scene, Setting, between, near, stage

from ...constants import GRAVITY
from ...quantities import Acceleration, Force, Length, Mass, SignedAcceleration, Speed, Time
from .laws import newtons_second_law, weight
from .runs import uniform_run


@dataclass(frozen=True)
class Lift(Setting):
    car: str
    place: str
    rider: str
    mass: Range  # with everything in it
    speed: Range
    acceleration: Range


Lift(
    "office lift",
    car="lift|express lift",
    place="in an office tower|in a high-rise hotel|in a television tower",
    rider="visitor|courier|passenger",
    mass=between(700, 1800, "kg"),
    speed=between(2.5, 8, "m/s"),
    acceleration=between(0.7, 2, "m/s^2"),
)
Lift(
    "mine cage",
    car="mine cage|pit cage",
    place="in a deep shaft|at a colliery|in a vertical shaft",
    rider="miner|surveyor|geologist",
    mass=between(2000, 6000, "kg"),
    speed=between(5, 14, "m/s"),
    acceleration=between(0.8, 2.5, "m/s^2"),
)
Lift(
    "test tower",
    car="test lift|prototype lift",
    place="in a manufacturer's test tower|at a research centre|in a trial shaft",
    rider="engineer|inspector|volunteer",
    mass=between(500, 1400, "kg"),
    speed=between(4, 12, "m/s"),
    acceleration=between(1.2, 3.5, "m/s^2"),
)


@dataclass(frozen=True)
class LiftRide(Port):
    """The supplier has brought in `Lift.car`, which has this constant acceleration, upwards being
    positive, for as long as its speed is changing. Nothing that is put in it changes that.
    """

    acceleration: SignedAcceleration

    state = ("acceleration",)


def _size(lift: Lift) -> str:
    return f"magnitude of the acceleration of the {lift.car}"


def _ride(scene: Scene, lift: Lift, size: Real, sense: str) -> LiftRide:
    if sense == "upwards":
        return LiftRide(size)
    signed = scene.unknown(SignedAcceleration, "a_y", f"upward acceleration of the {lift.car}")
    scene.holds(signed, -size, "Take upwards as positive: this acceleration points downwards.")
    return LiftRide(signed)


@stage
def accelerating_lift(scene: Scene, lift: Lift) -> LiftRide:
    """The lift's acceleration is simply given."""
    sense = scene.choose("sense", "upwards", "downwards")
    size = scene.cause(Acceleration, "a", _size(lift), lift.acceleration)
    start, stop = ("up", "down") if sense == "upwards" else ("down", "up")
    scene.tells(
        f"A {lift.car} {lift.place} is accelerating {sense}[ at {size}| uniformly].",
        f"On its way {start}, a {lift.car}< {lift.place}|> is <gathering|picking up> speed at a "
        f"steady rate[ of {size}].",
        f"A {lift.car}< {lift.place}|> is travelling {stop}wards, but <slowing|losing speed> "
        f"uniformly[ at {size}].",
    )
    return _ride(scene, lift, size, sense)


@stage
def lift_changing_speed(scene: Scene, lift: Lift) -> LiftRide:
    """The lift starts or stops, going up or going down."""
    going = scene.choose("going", "up", "down")
    starts = scene.choose("phase", "starting", "stopping") == "starting"
    phase = "gathering speed" if starts else "slowing down"
    speed = scene.cause(Speed, "v", f"full speed of the {lift.car}", lift.speed)
    time = scene.cause(Time, "t", f"time that the {lift.car} spends {phase}", between(2, 8, "s"))
    size = scene.effect(Acceleration, "a", _size(lift), lift.acceleration)
    distance = scene.effect(Length, "s", f"distance that the {lift.car} covers while {phase}")
    scene.distractor(Length, f"height of the inside of the {lift.car}", between(2.1, 2.8, "m"))
    how = f"[ in {time}][ over a distance of {distance}]"
    if starts:
        uniform_run(scene, 0, speed, size, distance, time)
        scene.tells(
            f"A {lift.car} {lift.place} sets off {going}wards from rest, and accelerates uniformly "
            f"to its full speed[ of {speed}]{how}.",
            f"Starting from rest on its way {going}, a {lift.car} <gains|gathers> speed at a "
            f"constant rate, reaching its full speed[ of {speed}]{how}.",
            f"Uniform acceleration takes a {lift.car}< {lift.place}|> from a standstill to its "
            f"full {going}ward speed[ of {speed}]{how}.",
        )
    else:
        uniform_run(scene, speed, 0, -size, distance, time)
        scene.tells(
            f"A {lift.car} {lift.place}, going {going} at its full speed[ of {speed}], slows "
            f"uniformly to rest{how}.",
            f"Near the end of its trip {going}, a {lift.car} <brakes|slows> at a constant rate "
            f"from full speed[ ({speed})] and <stops|comes to a halt>{how}.",
            f"Uniform deceleration brings a {lift.car}< {lift.place}|> from its full {going}ward "
            f"speed[ of {speed}] to a standstill{how}.",
        )
    return _ride(scene, lift, size, "upwards" if starts == (going == "up") else "downwards")


@stage
def lift_on_cable(scene: Scene, lift: Lift) -> LiftRide:
    """The tension in the cable and the weight set the lift's acceleration."""
    sense = scene.choose("sense", "upwards", "downwards")
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "M", f"total mass of the {lift.car}", lift.mass)
    up = sense == "upwards"
    tension = scene.cause(
        Force,
        "T_c",
        f"tension in the cable of the {lift.car}",
        near(mass * g, 1.1, 1.33) if up else near(mass * g, 0.72, 0.89),
    )
    size = scene.effect(Acceleration, "a", _size(lift), lift.acceleration)
    scene.distractor(Length, "diameter of the cable", between(16, 40, "mm"))
    load = scene.step("W_c", f"total weight of the {lift.car}", weight(mass, g))
    scene.holds(
        tension - load if up else load - tension,
        newtons_second_law(mass, size),
        f"Apply Newton's second law to the whole {lift.car}, {sense}.",
    )
    scene.assumes(
        f"Neglect friction on the {lift.car}, and the effect on it of anything moving inside.",
        f"The {lift.car} runs without friction, and no movement inside it affects its own.",
    )
    scene.tells(
        f"A {lift.car}[ of total mass {mass}] {lift.place} accelerates {sense} on a single cable"
        f"[, in which the tension is {tension}| of constant tension].",
        f"The one cable of a {lift.car} pulls on it with a steady force[ of {tension}], and the "
        f"{lift.car} accelerates {sense}.[ With everything in it, its mass is {mass}.]",
        f"<Hanging|Suspended> from a cable under constant tension[ ({tension})], a {lift.car}"
        f"[ whose mass with its contents is {mass}] has an acceleration directed {sense}.",
    )
    return _ride(scene, lift, size, sense)


@stage
def two_weighings_in_lift(scene: Scene, lift: Lift) -> None:
    """Scales read as the lift starts and as it stops give both the mass and the acceleration."""
    scene.introduces("scales")
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "m_r", f"mass of the {lift.rider}", between(50, 95, "kg"))
    size = scene.cause(Acceleration, "a", _size(lift), lift.acceleration)
    high = scene.effect(Force, "N_1", f"force on the scales while the {lift.car} speeds up")
    low = scene.effect(Force, "N_2", f"force on the scales while the {lift.car} slows down")
    scene.distractor(Length, f"height of the {lift.rider}", between(1.55, 1.9, "m"))
    load = scene.step("W_r", f"weight of the {lift.rider}", weight(mass, g))
    net = scene.unknown(Force, "F", f"magnitude of the net force on the {lift.rider}")
    scene.holds(net, newtons_second_law(mass, size))
    scene.holds(high - load, net, "While speeding up, the net force points upwards.")
    scene.holds(load - low, net, "While slowing down, an equal net force points downwards.")
    scene.tells(
        f"A {lift.rider}[ of mass {mass}] rides up in a {lift.car}, standing on scales that show "
        f"force. They read [{high}|high] as it speeds up uniformly, and [{low}|low] as it later "
        f"slows at the same rate[, {size}].",
        f"On every upward trip, a {lift.car} {lift.place} gains speed and then loses it at one "
        f"constant rate[ of {size}]. A[ {mass}] {lift.rider} inside presses on a set of scales"
        f"[ with {high}| hard] at the start and[ with {low}| more lightly] at the end.",
        f"Scales under the feet of a[ {mass}] {lift.rider} register [{high}|one force] while a "
        f"rising {lift.car} gathers speed, but [{low}|a smaller one] while it brakes. The "
        f"acceleration and the deceleration are uniform and equal in size[, each being {size}].",
    )
