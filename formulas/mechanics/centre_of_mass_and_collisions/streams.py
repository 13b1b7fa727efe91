"""Rockets and conveyor belts."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Scene, Setting, between, near, stage

from ...assumptions import NO_AIR
from ...constants import GRAVITY
from ...quantities import Acceleration, Force, Length, Mass, Power, Speed, Time
from ..kinematics.laws import velocity_after_time
from ..newtons_laws.laws import newtons_second_law, weight
from ..work_energy_power.laws import power_of_force
from ..work_energy_power.machine_laws import kinetic_power_of_stream
from ..work_energy_power.motors import MotorOutput, MotorPlant
from .stream_laws import MassRate, mass_transferred, rocket_equation, thrust_of_stream


@dataclass(frozen=True)
class RocketCraft(Setting):
    """Only a craft that can leave the ground has a `pad`."""

    craft: str
    mass: Range
    exhaust: Range
    rate: Range
    pad: str = Setting.NO_WORD
    space: str = Setting.NO_WORD


RocketCraft(
    "sounding rocket",
    "sounding rocket|research rocket",
    between(400, 1500, "kg"),
    between(1.8, 2.6, "km/s", "m/s"),
    between(6, 20, "kg/s"),
    pad="launch rail|desert range",
)
RocketCraft(
    "test rocket",
    "test rocket|prototype rocket",
    between(6000, 20000, "kg"),
    between(2.2, 3, "km/s", "m/s"),
    between(50, 160, "kg/s"),
    pad="launch pad|coastal launch site",
)
RocketCraft(
    "space probe",
    "space probe|spacecraft|space tug",
    between(800, 5000, "kg"),
    between(2.6, 4.4, "km/s", "m/s"),
    between(1, 8, "kg/s"),
    space="in deep space|far from any planet",
)


@dataclass(frozen=True)
class RocketEngine(Port):
    """The craft has been introduced. Its engine has this steady rate and relative exhaust speed."""

    rate: MassRate
    exhaust: Speed

    state = ("exhaust",)


def _engine(scene: Scene, where: RocketCraft) -> RocketEngine:
    return RocketEngine(
        scene.cause(MassRate, r"\mu", "mass of exhaust expelled per second", where.rate),
        scene.cause(Speed, "u", "speed of the exhaust relative to the engine", where.exhaust),
    )


@stage
def given_rocket_engine(scene: Scene, where: RocketCraft) -> RocketEngine:
    """The engine's figures are simply given."""
    engine = _engine(scene, where)
    rate, exhaust = engine.rate, engine.exhaust
    scene.tells(
        f"The engine of a {where.craft} <expels|ejects> gas at a steady rate[ of {rate}] and at a "
        f"constant speed[ of {exhaust}] relative to the {where.craft}.",
        f"A {where.craft} burns propellant steadily[, at {rate},] whenever its engine is on, and "
        f"the exhaust leaves with a fixed speed[ of {exhaust}] relative to the engine.",
        f"Exhaust streams from the engine of a {where.craft} at a constant relative speed"
        f"[, {exhaust},] and a constant rate[, {rate}].",
    )
    return engine


@stage
def static_firing(scene: Scene, where: RocketCraft) -> RocketEngine:
    """A firing on a test stand ties the thrust to the exhaust."""
    engine = _engine(scene, where)
    time = scene.cause(Time, "t_s", "duration of the static firing", between(8, 40, "s"))
    used = scene.effect(
        Mass,
        "m_s",
        "mass of propellant used in the static firing",
        told="The static firing <uses|consumes> {} of propellant.",
    )
    thrust = scene.effect(Force, "F_s", "thrust in the static firing")
    scene.distractor(Length, "height of the test stand", between(5, 25, "m"))
    scene.holds(used, mass_transferred(engine.rate, time))
    scene.holds(thrust, thrust_of_stream(engine.rate, engine.exhaust))
    scene.assumes(
        "The engine always runs with the same flow and relative exhaust speed, and its thrust is "
        "due only to the momentum of the exhaust."
    )
    scene.tells(
        f"The engine of a {where.craft} is bolted to a test stand for a static firing"
        f"[ lasting {time}][, and gives a thrust of {thrust}].",
        f"In a static firing[ of {time}], the engine meant for a {where.craft} pushes steadily on "
        f"its test stand[ with a force of {thrust}].",
        f"Before it is fitted to a {where.craft}, an engine is <proved|checked> in a static firing"
        f"[, which lasts {time}].[ The stand registers a steady thrust of {thrust}.]",
    )
    return engine


@stage
def vertical_lift_off(scene: Scene, engine: RocketEngine, where: RocketCraft) -> None:
    """A rocket climbs against gravity while it grows lighter."""
    g = scene.constant(GRAVITY)
    mass = scene.cause(
        Mass,
        "M_0",
        f"mass of the {where.craft} at lift-off",
        near(engine.rate * engine.exhaust / g, 0.25, 0.7),
        where.mass,
    )
    time = scene.cause(
        Time, "t", "time from lift-off to engine cut-off", near(mass / engine.rate, 0.2, 0.55)
    )
    start = scene.effect(Acceleration, "a_0", f"acceleration of the {where.craft} at lift-off")
    left = scene.effect(Mass, "M_1", f"mass of the {where.craft} at engine cut-off")
    speed = scene.effect(
        Speed,
        "v",
        f"speed of the {where.craft} at engine cut-off",
        asked=f"How fast is the {where.craft} <rising|climbing> when the engine cuts off?",
    )
    scene.distractor(Length, f"length of the {where.craft}", between(6, 16, "m"))
    thrust = scene.step("F", "thrust", thrust_of_stream(engine.rate, engine.exhaust))
    load = scene.step("W", "weight at lift-off", weight(mass, g))
    scene.holds(thrust - load, newtons_second_law(mass, start))
    scene.holds(mass - left, mass_transferred(engine.rate, time))
    ideal = scene.step(
        "v_0", "speed that thrust alone would give", rocket_equation(engine.exhaust, mass, left)
    )
    scene.holds(
        speed, velocity_after_time(ideal, -g, time), "Gravity takes away speed at a steady rate."
    )
    scene.assumes(*NO_AIR)
    scene.assumes("Treat gravity as uniform.", "Gravity does not weaken over the climb.")
    scene.tells(
        f"The {where.craft}[, of total mass {mass},] lifts off from a {where.pad} and climbs "
        f"vertically from rest until the engine cuts off[ {time} later].",
        f"Fuelled[ to a total of {mass}], the {where.craft} rises straight up from a {where.pad} "
        f"as soon as its engine is lit. Cut-off comes[ after {time}| some time later].",
        f"A vertical launch from a {where.pad} follows: the engine runs from lift-off, at rest, "
        f"to cut-off[, {time} in all].[ At lift-off the {where.craft} has a mass of {mass}.]",
    )


@stage
def burn_in_free_space(scene: Scene, engine: RocketEngine, where: RocketCraft) -> None:
    """With no gravity, the gain in speed depends only on the mass ratio."""
    mass = scene.cause(Mass, "M_0", f"total mass of the {where.craft} before the burn", where.mass)
    time = scene.cause(
        Time,
        "t",
        "duration of the burn",
        near(mass / engine.rate, 0.2, 0.65),
        asked="How long does the burn last?",
    )
    left = scene.effect(Mass, "M_1", f"total mass of the {where.craft} after the burn")
    gain = scene.effect(
        Speed,
        "v",
        "speed gained in the burn",
        told=f"The burn adds {{}} to the speed of the {where.craft}.",
        asked=f"How much speed does the {where.craft} gain in the burn?",
    )
    last = scene.effect(Acceleration, "a", "acceleration just before the burn ends")
    scene.distractor(Length, f"length of the {where.craft}", between(3, 9, "m"))
    scene.holds(mass - left, mass_transferred(engine.rate, time))
    scene.holds(gain, rocket_equation(engine.exhaust, mass, left))
    thrust = scene.step("F", "thrust", thrust_of_stream(engine.rate, engine.exhaust))
    scene.holds(thrust, newtons_second_law(left, last))
    scene.tells(
        f"Coasting {where.space}, where gravity is negligible, the {where.craft}[, of total mass "
        f"{mass},] makes a burn[ of {time}] to speed up along its line of flight.",
        f"The {where.craft} is {where.space}, free of outside forces[, with a total mass "
        f"of {mass}]. "
        f"A burn[ lasting {time}] then drives it straight ahead.",
        f"With no gravity to reckon with {where.space}, the engine is fired directly astern in a "
        f"single burn[, {time} long].[ Beforehand the {where.craft} and its propellant "
        f"total {mass}.]",
    )


@stage
def loading_a_belt(scene: Scene, motor: MotorOutput, where: MotorPlant) -> None:
    """A belt must keep giving momentum to what falls on it, and half of its work is wasted."""
    speed = scene.cause(
        Speed, "v", "speed of the belt", where.speed, asked="How fast does the belt <run|move>?"
    )
    time = scene.cause(Time, "t", "time taken to load one batch", between(1, 8, "min"))
    rate = scene.effect(
        MassRate,
        r"\mu",
        f"mass of {where.cargo} that lands on the belt per second",
        between(5, 200, "kg/s"),
        told=f"The {where.cargo} lands at a rate of {{}}.",
    )
    force = scene.effect(Force, "F", "force needed to keep the belt moving")
    gained = scene.effect(Power, "P_k", f"rate at which the {where.cargo} gains kinetic energy")
    mass = scene.effect(Mass, "m", f"mass of {where.cargo} loaded in one batch")
    scene.distractor(Length, "width of the belt", between(60, 140, "cm"))
    scene.holds(motor.power, power_of_force(force, speed))
    scene.holds(
        force,
        thrust_of_stream(rate, speed),
        "The belt has to give each second's load its horizontal momentum.",
    )
    scene.holds(gained, kinetic_power_of_stream(rate, speed))
    scene.holds(mass, mass_transferred(rate, time))
    scene.tells(
        f"The motor's whole output keeps a horizontal conveyor belt moving steadily[ at {speed}] "
        f"while {where.cargo} <pours|falls> vertically on to it at a constant rate.",
        f"From a fixed hopper, {where.cargo} drops straight down in a steady stream on to a level "
        f"belt, which takes all of the motor's output to hold its speed[ at {speed}].",
        f"A level belt runs at a constant speed[ of {speed}], using everything that the motor "
        f"delivers, beneath a spout that feeds it {where.cargo} evenly and with no horizontal "
        "velocity.",
    )
    scene.assumes(
        "The load soon moves with the belt, and the belt's own mechanism is frictionless.",
        "Everything that lands is brought up to the belt's speed; the rollers have no friction.",
    )
