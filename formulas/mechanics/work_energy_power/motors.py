"""Motors, and the hoists and pumps that they drive."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Scene, Setting, between, near, stage

from ...constants import GRAVITY
from ...quantities import Energy, Force, Fraction, Length, Mass, Power, Speed, Time
from ..centre_of_mass_and_collisions.stream_laws import MassRate, mass_transferred
from ..kinematics.laws import uniform_motion
from ..newtons_laws.laws import weight
from .laws import (
    average_power,
    gravitational_potential_energy,
    power_of_force,
    work_of_constant_force,
)
from .machine_laws import kinetic_power_of_stream, power_efficiency, power_to_raise_stream

RAISING = "The work done against the weight is stored as potential energy."


@dataclass(frozen=True)
class MotorPlant(Setting):
    """What a motor works: a hoist has a `load`, a pump a `source`, and a belt has `cargo`."""

    place: str
    power: Range
    speed: Range
    height: Range = Setting.NO_RANGE
    load: str = Setting.NO_WORD
    source: str = Setting.NO_WORD
    cargo: str = Setting.NO_WORD


MotorPlant(
    "tower crane",
    "on a building site|at a shipyard|at a container port",
    between(4, 30, "kW"),
    between(0.4, 1.6, "m/s"),
    between(10, 60, "m"),
    load="steel girder|pallet of bricks|skip of concrete",
)
MotorPlant(
    "mine cage",
    "at a mine|at a colliery",
    between(60, 400, "kW"),
    between(3, 10, "m/s"),
    between(120, 700, "m"),
    load="loaded cage|skip of ore",
)
MotorPlant(
    "goods lift",
    "in a hotel|in a department store|in a flour mill",
    between(1.5, 9, "kW"),
    between(0.4, 1.5, "m/s"),
    between(6, 30, "m"),
    load="goods lift|loaded platform",
)
MotorPlant(
    "irrigation pump",
    "on a farm|in a market garden|at a vineyard",
    between(400, 4000, "W"),
    between(5, 14, "m/s"),
    between(4, 20, "m"),
    source="well|pond|canal",
)
MotorPlant(
    "drainage pump",
    "at a flooded quarry|at a dry dock|at a pumping station",
    between(5, 45, "kW"),
    between(5, 12, "m/s"),
    between(4, 18, "m"),
    source="sump|flooded pit",
)
MotorPlant(
    "quarry conveyor",
    "at a quarry|at a cement works",
    between(150, 900, "W"),
    between(1.5, 3.5, "m/s"),
    cargo="sand|gravel|crushed stone",
)
MotorPlant(
    "grain conveyor",
    "at a grain terminal|in a feed mill",
    between(60, 300, "W"),
    between(1.5, 3, "m/s"),
    cargo="wheat|barley|grain",
)


@dataclass(frozen=True)
class MotorOutput(Port):
    """Something that later stages call "the motor" has this constant mechanical output."""

    power: Power

    state = ("power",)


@stage
def motor_of_given_output(scene: Scene, where: MotorPlant) -> MotorOutput:
    """The motor's output is simply given."""
    scene.introduces("motor")
    power = scene.cause(
        Power,
        "P",
        "output power of the motor",
        where.power,
        asked="What mechanical power does the motor <deliver|put out>?",
    )
    scene.tells(
        f"A motor {where.place} <delivers|supplies> a constant mechanical power[ of {power}].",
        f"The mechanical output of an electric motor {where.place} is steady[ at {power}].",
        f"Engineers {where.place} <install|rely on> a motor that does work at a fixed rate"
        f"[ of {power}].",
    )
    return MotorOutput(power)


@stage
def motor_with_losses(scene: Scene, where: MotorPlant) -> MotorOutput:
    """A motor puts out only part of the power that it takes in."""
    scene.introduces("motor")
    meter = scene.choose("input", "power", "energy")
    efficiency = scene.cause(
        Fraction, r"\eta", "efficiency of the motor", between(60, 92, "percent")
    )
    taken = scene.cause(
        Power, "P_e", "electrical power that the motor takes in", where.power.times(1.3, 1.1)
    )
    power = scene.effect(Power, "P", "output power of the motor")
    waste = scene.effect(Power, "P_w", "power wasted in the motor")
    scene.distractor(Length, "length of the motor's supply cable", between(5, 40, "m"))
    scene.holds(efficiency, power_efficiency(power, taken))
    scene.holds(waste, taken - power, "What is not put out as work is wasted.")
    scene.tells(
        f"An electric motor {where.place} <draws|takes> a steady power[ of {taken}] from the "
        f"supply, and turns[ {efficiency}| part] of it into mechanical output.",
        f"A motor[ with an efficiency of {efficiency}] runs {where.place} on a constant "
        f"electrical input[ of {taken}].",
        f"The supply {where.place} feeds[ {taken}| constant power] to a motor, which wastes some "
        f"as heat[: its efficiency is {efficiency}].",
    )
    if meter == "energy":
        time = scene.cause(Time, "t_m", "duration of the meter test", between(2, 15, "min"))
        energy = scene.effect(Energy, "E", "electrical energy used in the meter test")
        scene.holds(taken, average_power(energy, time))
        scene.tells(
            f"[{time:?}In a meter test, the motor is run at this same input.]",
            f"[{time:?}A meter test records the energy that the motor uses at this input.]",
        )
    return MotorOutput(power)


@stage
def steady_hoisting(scene: Scene, motor: MotorOutput, where: MotorPlant) -> None:
    """The motor raises a load at a steady speed."""
    guides = scene.choose("guides", "smooth", "rough")
    g = scene.constant(GRAVITY)
    height = scene.cause(
        Length, "h", f"height through which the {where.load} is raised", where.height
    )
    speed = scene.cause(
        Speed,
        "v",
        f"speed at which the {where.load} rises",
        where.speed,
        asked=f"How fast does the {where.load} <rise|go up>?",
    )
    mass = scene.effect(Mass, "m", f"mass of the {where.load}", between(100, 12000, "kg"))
    time = scene.effect(
        Time,
        "t",
        "time that the ascent takes",
        told="The ascent <takes|lasts> {}.",
        asked="How long does the ascent <take|last>?",
    )
    tension = scene.effect(Force, "T", "tension in the hoisting cable")
    gained = scene.effect(Energy, "U", f"potential energy gained by the {where.load}")
    scene.distractor(Length, "diameter of the hoisting cable", between(12, 36, "mm"))
    scene.holds(motor.power, power_of_force(tension, speed))
    scene.holds(height, uniform_motion(speed, time))
    scene.holds(gained, gravitational_potential_energy(mass, g, height))
    if guides == "rough":
        drag = scene.cause(
            Force,
            "f",
            f"resistance to the {where.load}'s motion",
            near(motor.power / speed, 0.1, 0.3),
        )
        scene.holds(
            tension - drag, weight(mass, g), "At a steady speed, the forces on the load balance."
        )
        scene.shortcut(gained, work_of_constant_force(tension - drag, height, 0), RAISING)
        done = scene.step("W", "work done by the cable", work_of_constant_force(tension, height, 0))
        scene.shortcut(motor.power, average_power(done, time))
        loss = f"A constant resistance[ of {drag}] opposes the motion, and nothing else is lost."
    else:
        scene.holds(tension, weight(mass, g), "At a steady speed, the tension equals the weight.")
        scene.shortcut(motor.power, average_power(gained, time))
        scene.shortcut(gained, work_of_constant_force(tension, height, 0), RAISING)
        loss = "<There is no friction or drag|Friction and drag are negligible>."
    scene.tells(
        f"The motor's whole output is used to <raise|hoist> a {where.load}[ of mass {mass}] "
        f"vertically[ through {height}] on a single light cable, at a constant speed"
        f"[ of {speed}]. {loss}",
        f"A[ {mass}] {where.load} <rises|ascends>[ {height}] straight up at a steady speed"
        f"[, {speed},] on one light cable, which takes all the motor's output. {loss}",
        f"With all of its output, the motor winds in a light vertical cable at a uniform rate"
        f"[ of {speed}], and so <hoists|raises> the {where.load}[ of mass {mass}] that hangs from "
        f"its end[ by {height}]. {loss}",
    )


@stage
def pumping_water(scene: Scene, motor: MotorOutput, where: MotorPlant) -> None:
    """A pump gives water both height and speed."""
    outlet = scene.choose("outlet", "slow", "jet")
    g = scene.constant(GRAVITY)
    height = scene.cause(
        Length, "h", f"height of the outlet above the water in the {where.source}", where.height
    )
    time = scene.cause(Time, "t", "duration of one spell of pumping", between(2, 30, "min"))
    rate = scene.effect(
        MassRate,
        r"\mu",
        "mass of water pumped per second",
        told="Water is <delivered|pumped> at a rate of {}.",
    )
    mass = scene.effect(Mass, "m", "mass of water delivered in one spell of pumping")
    scene.distractor(Length, "length of the pipe", where.height.times(6, 3))
    scene.holds(mass, mass_transferred(rate, time))
    if outlet == "jet":
        speed = scene.cause(
            Speed,
            "v",
            "speed of the water at the outlet",
            where.speed,
            asked="How fast does the water leave the outlet?",
        )
        lifting = scene.step(
            "P_h", "power spent on raising the water", power_to_raise_stream(rate, g, height)
        )
        scene.holds(
            motor.power - lifting,
            kinetic_power_of_stream(rate, speed),
            "The rest of the output gives the water its kinetic energy.",
        )
        leaving = f"<as a fast jet|in a strong jet>[, at {speed}]"
    else:
        scene.holds(motor.power, power_to_raise_stream(rate, g, height))
        leaving = "with negligible speed"
    scene.tells(
        "The motor's whole output drives a loss-free pump, which <lifts|draws> water "
        f"from rest in a {where.source} to an outlet[ {height}] above the surface. The water "
        f"<emerges|comes out> {leaving}.",
        f"Still water in a {where.source} is pumped up[ through {height}] and leaves the outlet "
        f"{leaving}. The pump takes the motor's whole output and wastes none of it.",
        f"An ideal pump, using all that the motor delivers, <discharges|sends out> water {leaving} "
        f"from an outlet[ {height}] above the calm surface of the {where.source} that feeds it.",
    )
    scene.assumes(
        "The water level stays constant, and the pipe offers no resistance.",
        "Ignore losses in the pipe and any fall in the water level.",
    )
