"""What a steady current does: it heats, carries charge, and lifts loads."""

from dataclasses import dataclass
from typing import Annotated

from ipg_env.physics import Kind, Range, Real, Scene, Setting, between, law, near, one_of, pi, stage

from ...constants import ELEMENTARY_CHARGE, GRAVITY
from ...mechanics.kinematics.laws import uniform_motion
from ...mechanics.newtons_laws.laws import weight
from ...mechanics.work_energy_power.laws import average_power, power_of_force
from ...quantities import (
    Area,
    Charge,
    Count,
    Current,
    Energy,
    Length,
    Mass,
    Power,
    Resistance,
    Speed,
    Time,
    Voltage,
)
from ..electrostatics.field_laws import quantised_charge
from ..electrostatics.laws import electric_work
from .circuit_laws import potential_divider, terminal_voltage
from .laws import charge_from_current, electric_power, joule_heating, ohms_law, power_from_voltage
from .making_resistors import TemperatureRise
from .ports import Battery, LiveResistor
from .resistors import IDEAL_WIRES

SpecificHeat = Annotated[Real, Kind("specific heat capacity", "J/(kg*K)")]
CarrierDensity = Annotated[Real, Kind("number density", "m^-3")]
CurrentDensity = Annotated[Real, Kind("current density", "A/m^2")]
DriftSpeed = Annotated[Real, Kind("speed", "m/s", ("mm/s", "um/s"))]


@law
def heat_to_warm(mass: Mass, specific_heat: SpecificHeat, rise: TemperatureRise) -> Energy:
    """The heat needed is the mass times the specific heat capacity times the rise."""
    return mass * specific_heat * rise


@law
def current_density(current: Current, area: Area) -> CurrentDensity:
    """Current density is the current per unit of cross-section."""
    return current / area


@law
def drift_current(density: CarrierDensity, charge: Charge, area: Area, speed: Speed) -> Current:
    """A current is the mobile charge in unit length of the conductor times its drift speed."""
    return density * charge * area * speed


@dataclass(frozen=True)
class HeatedLiquid(Setting):
    liquid: str
    vessel: str
    specific_heat: Range


HeatedLiquid(
    "water calorimeter", "water", "vacuum flask|foam cup", one_of(4180, 4190, 4200, unit="J/(kg*K)")
)
HeatedLiquid("oil bath", "oil", "lagged can|lagged beaker", between(1700, 2100, "J/(kg*K)"))
HeatedLiquid("glycol bath", "glycol", "lagged tank|Dewar flask", between(2300, 2500, "J/(kg*K)"))


@dataclass(frozen=True)
class LeadMetal(Setting):
    metal: str
    electrons: Range  # free ones, per unit volume


LeadMetal("copper lead", "copper", one_of(8.4e28, 8.5e28, unit="m^-3"))
LeadMetal("aluminium lead", "aluminium", one_of(1.8e29, unit="m^-3"))
LeadMetal("silver lead", "silver", one_of(5.8e28, 5.9e28, unit="m^-3"))


@dataclass(frozen=True)
class MainsAppliance(Setting):
    appliance: str
    place: str
    power: Range


MainsAppliance(
    "camp-site kettle", "kettle|tea urn", "at a camp site|at a village fair", between(1.5, 3, "kW")
)
MainsAppliance(
    "greenhouse heater",
    "convector heater|tubular heater",
    "in a greenhouse|in a garden shed",
    between(0.8, 2.5, "kW"),
)
MainsAppliance(
    "market griddle",
    "griddle|hotplate",
    "on a market stall|in a food van",
    between(1.2, 2.8, "kW"),
)


def _power_in(scene: Scene, x: LiveResistor) -> Real:
    power = scene.effect(
        Power,
        "P_X",
        "power dissipated in resistor X",
        between(0.005, 150, "W"),
        asked="At what rate does resistor X <give out heat|dissipate energy>?",
    )
    scene.holds(power, electric_power(x.voltage, x.current))
    scene.shortcut(power, joule_heating(x.current, x.resistance))
    scene.shortcut(power, power_from_voltage(x.voltage, x.resistance))
    return power


@stage
def resistor_left_running(scene: Scene, x: LiveResistor) -> None:
    """The heat given out, and the charge that passes, in a timed run."""
    time = scene.cause(Time, "t", "duration of the run", between(2, 40, "min"))
    power = _power_in(scene, x)
    heat = scene.effect(
        Energy,
        "W",
        "heat produced in resistor X during the run",
        told="During the run, resistor X <gives out|produces> {} of heat.",
        asked="How much heat does resistor X <give out|produce> during the run?",
    )
    charge = scene.effect(
        Charge,
        "Q",
        "charge that passes through resistor X during the run",
        asked="How much charge <passes|flows> through resistor X during the run?",
    )
    count = scene.effect(
        Count, "N", "number of electrons that pass through X during the run", measurable=False
    )
    scene.distractor(Mass, "mass of resistor X", between(20, 200, "g"))
    scene.holds(power, average_power(heat, time))
    scene.holds(charge, charge_from_current(x.current, time))
    scene.holds(charge, quantised_charge(count, scene.constant(ELEMENTARY_CHARGE)))
    scene.shortcut(heat, electric_work(charge, x.voltage))
    scene.tells(
        f"The current in X stays <steady|constant|unchanged> throughout a run[ of {time}].",
        f"The circuit is left <on|switched on> in this state[ for a run lasting {time}|"
        " for a trial run].",
        f"Nothing is <altered|adjusted|changed> during a[ {time}] test run.",
    )


@stage
def resistor_warms_liquid(scene: Scene, x: LiveResistor, bath: HeatedLiquid) -> None:
    """The resistor is an immersion heater."""
    scene.introduces("resistor's surroundings")
    mass = scene.cause(Mass, "m", f"mass of the {bath.liquid}", between(80, 600, "g"))
    capacity = scene.cause(
        SpecificHeat, "c", f"specific heat capacity of the {bath.liquid}", bath.specific_heat
    )
    rise = scene.cause(
        TemperatureRise,
        r"\Delta T",
        f"rise in temperature of the {bath.liquid}",
        between(4, 40, "K"),
        asked=f"By how much does the temperature of the {bath.liquid} rise?",
    )
    power = _power_in(scene, x)
    time = scene.effect(
        Time,
        "t",
        f"time for which the {bath.liquid} is heated",
        between(1, 60, "min", "s"),
        told="The heating <lasts|takes|goes on for> {}.",
        asked="How long does the heating <take|last>?",
    )
    scene.distractor(Length, f"height of the {bath.vessel}", between(12, 25, "cm"))
    heat = scene.step("W", f"heat given to the {bath.liquid}", heat_to_warm(mass, capacity, rise))
    scene.holds(
        power, average_power(heat, time), "The resistor supplies that heat at a steady rate."
    )
    scene.assumes(
        f"All the heat from X goes into the {bath.liquid}, and X keeps the same resistance.",
        f"Only the {bath.liquid} absorbs the heat from X, whose resistance does not change.",
    )
    scene.tells(
        f"Resistor X, suitably sealed, is immersed in[ {mass} of] {bath.liquid} in a {bath.vessel}"
        f"[, and warms the liquid by {rise}].[ The liquid's specific heat capacity is {capacity}.]",
        f"A {bath.vessel} holds[ {mass} of| some] {bath.liquid}[, of specific heat capacity "
        f"{capacity}]. Serving as an immersion heater, X warms the liquid[ by {rise}].",
        f"The heat from X is used to warm[ {mass} of| the] {bath.liquid}[ (specific heat capacity "
        f"{capacity})] in a {bath.vessel}[ through {rise}].",
    )


@stage
def electrons_drift_in_lead(scene: Scene, x: LiveResistor, lead: LeadMetal) -> None:
    """How slowly the electrons move in the wire that feeds the resistor."""
    named = f"{lead.metal} lead"
    diameter = scene.cause(Length, "d_w", f"diameter of the {named}", between(0.6, 2.2, "mm"))
    length = scene.cause(Length, "l_w", f"length of the {named}", between(10, 90, "cm"))
    density = scene.cause(
        CarrierDensity, "n_e", f"number density of free electrons in {lead.metal}", lead.electrons
    )
    flow = scene.effect(CurrentDensity, "J", f"current density in the {named}")
    speed = scene.effect(
        DriftSpeed,
        "v_d",
        f"drift speed of the electrons in the {named}",
        between(0.005, 1, "mm/s"),
        measurable=False,
    )
    time = scene.effect(
        Time,
        "t_d",
        f"time that an electron takes to drift the length of the {named}",
        measurable=False,
        asked=f"How long, on average, does an electron take to drift along the whole {named}?",
    )
    scene.distractor(Length, "thickness of the lead's insulation", between(0.3, 0.9, "mm"))
    area = scene.unknown(Area, "A_w", f"cross-section of the {named}")
    scene.holds(area, pi * diameter**2 / 4, "The cross-section is a circle.")
    scene.holds(flow, current_density(x.current, area))
    scene.holds(x.current, drift_current(density, scene.constant(ELEMENTARY_CHARGE), area, speed))
    scene.holds(length, uniform_motion(speed, time))
    scene.tells(
        f"The current in X, and no other, passes along a round {named}[ of diameter {diameter}]"
        f"[, {length} long].[ The metal's free electrons have a number density of {density}.]",
        f"Directly in series with X is a[ {length}] {named} of circular section[, {diameter} "
        f"across], whose resistance is negligible.",
        f"One terminal of X is reached through a solid, round {named}[ {length} in length]"
        f"[ (diameter {diameter})], which carries the same current as X.",
    )


@stage
def battery_motor_lifts_load(scene: Scene, battery: Battery) -> None:
    """What the motor's winding does not turn to heat raises a load at a steady speed."""
    scene.introduces("motor")
    winding = scene.cause(
        Resistance, "R_w", "resistance of the motor's winding", near(battery.internal, 1, 3)
    )
    current = scene.cause(
        Current,
        "I_m",
        "current in the motor",
        near(battery.emf / (battery.internal + winding), 0.15, 0.4),
    )
    speed = scene.cause(Speed, "v", "speed at which the load rises", between(0.15, 0.9, "m/s"))
    voltage = scene.effect(Voltage, "V_m", "voltage across the motor")
    useful = scene.effect(Power, "P_o", "mechanical power of the motor")
    mass = scene.effect(
        Mass,
        "M",
        "mass of the lifted load",
        between(0.5, 80, "kg"),
        told="The lifted load has a mass of {}.",
        asked="What mass is being <lifted|raised>?",
    )
    scene.distractor(Length, "diameter of the motor's casing", between(4, 12, "cm"))
    scene.holds(voltage, terminal_voltage(battery.emf, current, battery.internal))
    taken = scene.step(
        "P_i", "electrical power taken by the motor", electric_power(voltage, current)
    )
    heat = scene.step("P_w", "rate of heating in the winding", joule_heating(current, winding))
    scene.holds(useful, taken - heat, "What is not turned to heat does mechanical work.")
    pull = scene.step(
        "F",
        "pull on the load",
        weight(mass, scene.constant(GRAVITY)),
        "At a steady speed, the pull balances the weight.",
    )
    scene.holds(useful, power_of_force(pull, speed))
    scene.assumes(*IDEAL_WIRES)
    scene.assumes(
        "The motor's only loss is the heating of its winding.",
        "Apart from heat in its winding, the motor <wastes no energy|has no losses>.",
    )
    scene.tells(
        f"Battery P runs a DC motor[, whose winding has a resistance of {winding}]. The motor "
        f"<lifts|hoists|raises> a load vertically at a steady speed[ of {speed}][, drawing "
        f"{current}].",
        f"A load is <wound|hauled> straight up at constant speed[, {speed},] by a small winch. Its "
        f"DC motor[ (winding resistance {winding})] <takes|draws> a steady current[ of "
        f"{current}] from battery P.",
        f"Connected across battery P, a DC motor[ carries {current} and] raises a hanging load "
        f"steadily[ at {speed}].[ The resistance of its winding is {winding}.]",
    )


@stage
def appliance_on_long_cable(scene: Scene, where: MainsAppliance) -> None:
    """A long cable leaves a heater with less than its rated power."""
    name = where.appliance
    mains = scene.cause(
        Voltage, "V_0", "voltage of the supply", one_of(110, 120, 230, 240, unit="V")
    )
    rated = scene.cause(Power, "P_0", f"rated power of the {name}", where.power)
    cable = scene.cause(
        Resistance, "R_c", "total resistance of the cable", near(mains**2 / rated, 0.05, 0.15)
    )
    voltage = scene.effect(Voltage, "V", f"voltage that reaches the {name}")
    current = scene.effect(Current, "I", "current in the cable")
    power = scene.effect(Power, "P", f"power that the {name} actually takes")
    lost = scene.effect(Power, "P_c", "power wasted in the cable")
    scene.distractor(Mass, f"mass of the {name}", between(1.5, 6, "kg"))
    element = scene.unknown(Resistance, "R", f"resistance of the {name}")
    scene.holds(rated, power_from_voltage(mains, element), "The rating fixes the resistance.")
    scene.holds(voltage, potential_divider(mains, element, cable))
    scene.holds(voltage, ohms_law(current, element), f"Apply Ohm's law to the {name}.")
    scene.holds(power, power_from_voltage(voltage, element))
    scene.holds(lost, joule_heating(current, cable))
    scene.shortcut(mains - voltage, ohms_law(current, cable), "The cable drops the rest.")
    scene.shortcut(lost, power_from_voltage(mains - voltage, cable), "The cable drops the rest.")
    scene.shortcut(lost, electric_power(mains - voltage, current), "The cable drops the rest.")
    scene.shortcut(power, joule_heating(current, element))
    scene.shortcut(power, electric_power(voltage, current))
    scene.assumes(
        f"Treat the {name} as a fixed resistance, and the supply as steady and ideal.",
        f"The supply is steady and ideal, and the resistance of the {name} is constant.",
    )
    scene.tells(
        f"A {name} {where.place} takes its rated power[ of {rated}] when connected straight to a"
        f"[ {mains}] supply. It is now fed from that supply through a long cable[ of total "
        f"resistance {cable}].",
        f"A long extension cable[, whose two conductors total {cable},] joins a[ {mains}] supply "
        f"to a {name} {where.place}. The {name} is rated[ at {rated}] for the full supply voltage.",
        f"A {name}, <built|designed> to take its rated power[ of {rated}] at the voltage of the "
        f"supply[, {mains}], <runs|works> {where.place} at the end of a thin cable[ that adds "
        f"{cable} to the circuit].",
    )
