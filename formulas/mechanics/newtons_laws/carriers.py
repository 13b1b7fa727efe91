"""A vehicle that speeds up or brakes, and what happens to the things that it carries."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Real, Scene, Setting, between, cos, near, sin, stage

from ...constants import GRAVITY
from ...quantities import Acceleration, Angle, Force, Length, Mass, Speed, Time
from ..friction.grip import Cargo, Grip
from ..friction.laws import kinetic_friction, limiting_static_friction
from .force_laws import apparent_vertical
from .laws import newtons_second_law, weight
from .runs import uniform_run


@dataclass(frozen=True)
class Carrier(Setting):
    """A vehicle with a floor and a roof."""

    vehicle: str
    way: str
    bob: str  # something small that hangs in it
    mass: Range
    speed: Range
    gaining: Range
    braking: Range
    length: Range


Carrier(
    "delivery van",
    vehicle="van|courier van|minibus",
    way="road|dual carriageway|street",
    bob="key ring|lucky charm|small torch",
    mass=between(1800, 3500, "kg"),
    speed=between(12, 28, "m/s", "km/h"),
    gaining=between(1.2, 3, "m/s^2"),
    braking=between(2, 7, "m/s^2"),
    length=between(4.8, 6.5, "m"),
)
Carrier(
    "freighter aircraft",
    vehicle="cargo plane|transport aircraft",
    way="runway|airstrip",
    bob="headset|luggage tag|pocket watch",
    mass=between(20000, 70000, "kg"),
    speed=between(45, 75, "m/s", "km/h"),
    gaining=between(1.6, 3.4, "m/s^2"),
    braking=between(1.8, 4.5, "m/s^2"),
    length=between(25, 42, "m"),
)
Carrier(
    "airport bus",
    vehicle="shuttle bus|electric bus",
    way="busway|service road",
    bob="whistle|ticket punch|plumb bob",
    mass=between(9000, 16000, "kg"),
    speed=between(9, 20, "m/s", "km/h"),
    gaining=between(0.8, 1.8, "m/s^2"),
    braking=between(1.8, 5.5, "m/s^2"),
    length=between(9, 13, "m"),
)


@dataclass(frozen=True)
class ChangingSpeed(Port):
    """The supplier has brought in `Carrier.vehicle`. For the rest of the story it speeds up or
    slows down on a straight, level way, with a constant acceleration of this magnitude.
    """

    acceleration: Acceleration

    state = ("acceleration",)


def _size(carrier: Carrier) -> str:
    return f"magnitude of the acceleration of the {carrier.vehicle}"


@stage
def accelerating_carrier(scene: Scene, carrier: Carrier) -> ChangingSpeed:
    """The vehicle's acceleration is simply given."""
    gains = scene.choose("sense", "gaining", "braking") == "gaining"
    size = scene.cause(
        Acceleration, "a", _size(carrier), carrier.gaining if gains else carrier.braking
    )
    does = "<speeding up|gathering speed>" if gains else "<braking|slowing down>"
    scene.tells(
        f"A {carrier.vehicle} is {does} uniformly[ at {size}] on a straight, level {carrier.way}.",
        f"On a flat, straight {carrier.way}, a {carrier.vehicle} is {does} at a <steady|constant> "
        f"rate[ of {size}].",
        f"The speed of a {carrier.vehicle} on a straight and horizontal {carrier.way} is "
        f"{'rising' if gains else 'falling'} steadily[, at {size}].",
    )
    return ChangingSpeed(size)


@stage
def carrier_run(scene: Scene, carrier: Carrier) -> ChangingSpeed:
    """The vehicle starts from rest, or brakes to rest, over a known distance."""
    gains = scene.choose("sense", "gaining", "braking") == "gaining"
    phase = "speeding up" if gains else "braking"
    rates = carrier.gaining if gains else carrier.braking
    speed = scene.cause(
        Speed,
        "v",
        f"speed of the {carrier.vehicle} {'after speeding up' if gains else 'before braking'}",
        carrier.speed,
    )
    time = scene.cause(
        Time, "t", f"time that the {carrier.vehicle} spends {phase}", between(3, 28, "s")
    )
    size = scene.effect(Acceleration, "a", _size(carrier), rates)
    distance = scene.effect(Length, "s", f"distance that the {carrier.vehicle} covers in {phase}")
    scene.distractor(Length, f"length of the {carrier.vehicle}", carrier.length)
    how = f"[ in {time}][ over {distance}]"
    if gains:
        uniform_run(scene, 0, speed, size, distance, time)
        change = f"from rest[ to {speed}| to its running speed]"
    else:
        uniform_run(scene, speed, 0, -size, distance, time)
        change = f"[from {speed} ]to rest"
    scene.tells(
        f"A {carrier.vehicle} {'speeds up' if gains else 'brakes'} uniformly {change}{how} on a "
        f"straight, level {carrier.way}.",
        f"{phase.capitalize()} at a constant rate along a flat, straight {carrier.way}, a "
        f"{carrier.vehicle} <goes|is brought> {change}{how}.",
        f"A spell of uniform {'acceleration' if gains else 'braking'} on a level, straight "
        f"{carrier.way} takes a {carrier.vehicle} {change}{how}.",
    )
    return ChangingSpeed(size)


@stage
def carrier_driven(scene: Scene, carrier: Carrier) -> ChangingSpeed:
    """A driving force, less the resistance, accelerates the vehicle."""
    mass = scene.cause(Mass, "M", f"total mass of the {carrier.vehicle}", carrier.mass)
    g = scene.constant(GRAVITY)
    drive = scene.cause(
        Force, "F_d", f"driving force on the {carrier.vehicle}", near(mass * g, 0.12, 0.38)
    )
    resistance = scene.cause(
        Force, "F_r", f"total resistance to the {carrier.vehicle}", near(drive, 0.1, 0.25)
    )
    size = scene.effect(Acceleration, "a", _size(carrier), carrier.gaining)
    scene.distractor(Length, f"length of the {carrier.vehicle}", carrier.length)
    scene.holds(
        drive - resistance,
        newtons_second_law(mass, size),
        f"Apply Newton's second law to the whole {carrier.vehicle}.",
    )
    scene.assumes(f"No movement on board affects the motion of the {carrier.vehicle}.")
    scene.tells(
        f"A {carrier.vehicle}[ of total mass {mass}] speeds up along a straight, level "
        f"{carrier.way} under a constant driving force[ of {drive}], against a constant resistance"
        f"[ of {resistance}].",
        f"A steady driving force[ of {drive}] <carries|propels> a[ {mass}] {carrier.vehicle} ever "
        f"faster down a flat, straight {carrier.way}. The forces that resist it are steady too"
        f"[, and add up to {resistance}].",
        f"Despite a constant total resistance[ of {resistance}], a[ {mass}] {carrier.vehicle} "
        f"gains speed uniformly on a straight, horizontal {carrier.way}[, driven forward with "
        f"{drive}].",
    )
    return ChangingSpeed(size)


def _while_changing(scene: Scene, carrier: Carrier) -> None:
    scene.assumes(
        f"Consider only the time during which the speed of the {carrier.vehicle} is changing.",
        f"Everything on board is observed while the {carrier.vehicle} is changing speed.",
    )


@stage
def tilted_in_carrier(scene: Scene, ride: ChangingSpeed, carrier: Carrier) -> None:
    """A hanging bob, or a block on a smooth wedge, stays at rest relative to the vehicle."""
    hangs = scene.choose("support", "thread", "wedge") == "thread"
    _while_changing(scene, carrier)
    thing = carrier.bob if hangs else "ice cube"
    g = scene.constant(GRAVITY)
    mass = scene.cause(
        Mass, "m", f"mass of the {thing}", between(30, 200, "g") if hangs else between(15, 50, "g")
    )
    angle = scene.effect(
        Angle,
        r"\theta",
        "angle between the thread and the vertical"
        if hangs
        else "angle of the wedge's face to the horizontal",
        asked="At what angle to the vertical does the thread hang?" if hangs else (),
    )
    support = scene.effect(
        Force,
        "F",
        "tension in the thread" if hangs else "normal force of the wedge on the ice cube",
    )
    scene.distractor(
        Length, f"length of the {'thread' if hangs else 'wedge'}", between(20, 60, "cm")
    )
    load = scene.step("W", f"weight of the {thing}", weight(mass, g))
    scene.holds(ride.acceleration, apparent_vertical(g, angle))
    scene.holds(load, support * cos(angle), "The vertical forces balance.")
    scene.shortcut(
        support * sin(angle),
        newtons_second_law(mass, ride.acceleration),
        f"The horizontal part of the supporting force accelerates the {thing}.",
    )
    if hangs:
        scene.tells(
            f"Inside, a {thing}[ of mass {mass}] hangs from the roof on a light thread, at rest "
            f"relative to the {carrier.vehicle}.",
            f"A passenger <notices|sees> that the light thread by which a[ {mass}] {thing} is "
            f"suspended in the {carrier.vehicle} has settled at a steady slant[ of {angle} to the "
            "vertical].",
            f"A[ {mass}] {thing} on a thread of negligible mass makes a pendulum on board. It does "
            f"not swing, but hangs at a steady angle[ of {angle}] to the vertical.",
        )
    else:
        scene.tells(
            f"An ice cube[ of mass {mass}] lies on the smooth, sloping face of a wedge that is "
            f"fixed in the {carrier.vehicle}, and slides neither up nor down.",
            f"A frictionless wedge is <bolted|clamped> to the floor, its face sloping[ at {angle} "
            f"to the horizontal and] in such a way that an ice cube[ of {mass}] stays put on it.",
            f"On board, an ice cube[ of {mass}] remains at rest relative to a fixed wedge, "
            f"although the face on which it sits is perfectly smooth and is inclined[ at {angle}] "
            "to the horizontal.",
        )


@stage
def loose_cargo(
    scene: Scene, grip: Grip, ride: ChangingSpeed, cargo: Cargo, carrier: Carrier
) -> None:
    """Does a loose load keep pace with the vehicle, or slide?"""
    g = scene.constant(GRAVITY)
    _while_changing(scene, carrier)
    scene.distractor(Length, f"width of the floor of the {carrier.vehicle}", between(1.6, 2.3, "m"))
    friction = scene.effect(
        Force, "f", f"friction force on the {cargo.item} in the {carrier.vehicle}"
    )
    own = scene.effect(
        Acceleration,
        "a_c",
        f"magnitude of the acceleration of the {cargo.item} relative to the ground",
    )
    normal = scene.step(
        "N",
        f"normal force on the {cargo.item}",
        weight(grip.mass, g),
        "On the level floor, the normal force balances the weight.",
    )
    most = scene.step(
        "f_{max}", "greatest static friction", limiting_static_friction(grip.coefficient, normal)
    )
    needed: Real = scene.unknown(Force, "f_n", "friction needed to keep pace")
    scene.holds(needed, newtons_second_law(grip.mass, ride.acceleration))
    if scene.regime(
        "slides",
        most < needed,
        f"Static friction can't supply that, so the {cargo.item} slides.",
        f"Static friction can supply that, so the {cargo.item} moves with the {carrier.vehicle}.",
    ):
        scene.holds(friction, kinetic_friction(grip.coefficient * 3 / 4, normal))
        scene.holds(
            friction, newtons_second_law(grip.mass, own), "Friction is the only horizontal force."
        )
    else:
        scene.holds(friction, needed, "Static friction is only as large as it needs to be.")
        scene.holds(own, ride.acceleration, "There is no slipping.")
    scene.tells(
        f"The {cargo.item} was left loose, clear of everything else, on the level floor of the "
        f"{carrier.vehicle}, which is of the same {cargo.material}.",
        f"The flat floor of the {carrier.vehicle} is lined with that {cargo.material}. The "
        f"{cargo.item} was <set down|stowed> on it <unsecured|with no straps>, and touches nothing "
        "else.",
        f"Nothing but friction acts horizontally on the {cargo.item}, which began the journey at "
        f"rest on a level deck of this {cargo.material} in the {carrier.vehicle}.",
    )
    scene.tells(
        "The kinetic coefficient there is three quarters of the static one.",
        "Should it slide, the coefficient of friction drops to three quarters of its static value.",
    )
