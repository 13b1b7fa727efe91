"""Capacitors that charge and discharge through resistors."""

from dataclasses import dataclass

from ipg_env.physics import Range, Real, Scene, Setting, between, near, stage

from ...quantities import Capacitance, Charge, Current, Energy, Length, Resistance, Time, Voltage
from ..capacitors.capacitor import Capacitor, ChargedCapacitor
from ..capacitors.laws import capacitor_charge, capacitor_energy
from ..dc_circuits.laws import ohms_law
from ..dc_circuits.resistors import IDEAL_WIRES, Circuit, Resistor
from .laws import (
    decay_of_current,
    rc_time_constant,
    voltage_while_charging,
    voltage_while_discharging,
)

SWITCHED = between(0.1, 900000, "ms", "s")  # intervals that a switch or a timer can mark off


@stage
def charging_through_resistor(
    scene: Scene, resistor: Resistor, capacitor: Capacitor, where: Circuit
) -> ChargedCapacitor:
    """A capacitor is charged for a while, and then disconnected."""
    resistance, capacitance = resistor.resistance, capacitor.capacitance
    supply = scene.cause(
        Voltage, "V_s", "voltage of the supply that charges Y through X", where.voltage
    )
    time = scene.cause(
        Time,
        "t",
        "time for which Y is charged through X",
        near(resistance * capacitance, 0.4, 1.8),
        SWITCHED,
        asked="For how long is Y charged through X?",
    )
    constant = scene.effect(Time, r"\tau", "time constant for charging Y through X")
    voltage = scene.effect(
        Voltage,
        "V",
        "voltage across Y when the charging through X stops",
        told="When the charging through X stops, Y has {} across it.",
    )
    current = scene.effect(Current, "I", "current in resistor X just before the charging stops")
    charge = scene.effect(Charge, "Q", "charge on Y when the charging through X stops")
    scene.distractor(Length, "length of the charging leads", between(20, 90, "cm"))
    scene.holds(constant, rc_time_constant(resistance, capacitance))
    scene.holds(voltage, voltage_while_charging(supply, time, constant))
    scene.holds(
        supply - voltage,
        ohms_law(current, resistance),
        "The rest of the supply voltage is across the resistor.",
    )
    scene.holds(charge, capacitor_charge(capacitance, voltage))
    scene.assumes(*IDEAL_WIRES)
    scene.tells(
        f"An electronic switch connects X and Y in series to an ideal[ {supply}] DC supply for a "
        f"short time[, {time}], and then isolates the partly charged capacitor.",
        "Capacitor Y is charged through resistor X from an ideal source of steady voltage[, "
        f"{supply}]. A timer <breaks|opens> the circuit[ after {time}| before the charging is "
        "complete], leaving Y <isolated|unconnected>.",
        f"For a timed interval[ of {time}], a DC supply[ of {supply}] with no internal resistance "
        "<feeds|charges> Y by way of X. Y is then <isolated|disconnected>.",
    )
    return ChargedCapacitor(capacitance, voltage)


@stage
def bleeding_capacitor(scene: Scene, capacitor: ChargedCapacitor, where: Circuit) -> None:
    """A charged capacitor loses part of its charge through a bleed resistor."""
    capacitance = capacitor.capacitance
    resistance = scene.cause(
        Resistance, "R_b", "resistance of the bleed resistor", where.resistance.times(100, 100)
    )
    time = scene.cause(
        Time,
        "t",
        "time for which the bleed resistor is connected",
        near(resistance * capacitance, 0.4, 2),
        SWITCHED,
        asked="For how long is the bleed resistor connected?",
    )
    voltage = scene.effect(
        Voltage,
        "V",
        "voltage left on capacitor Y after the bleeding",
        told="The bleeding leaves {} across Y.",
    )
    first = scene.effect(Current, "I_0", "initial current in the bleed resistor")
    last = scene.effect(Current, "I", "current in the bleed resistor just before it is removed")
    heat = scene.effect(
        Energy,
        "H",
        "heat produced in the bleed resistor",
        asked="How much heat is <produced|generated> in the bleed resistor?",
    )
    scene.distractor(Length, "length of the bleed resistor's body", between(6, 25, "mm"))
    constant = scene.step(
        r"\tau", "time constant of the discharge", rc_time_constant(resistance, capacitance)
    )
    scene.holds(voltage, voltage_while_discharging(capacitor.voltage, time, constant))
    scene.holds(capacitor.voltage, ohms_law(first, resistance))
    scene.holds(last, decay_of_current(first, time, constant))
    scene.shortcut(voltage, ohms_law(last, resistance))
    before = scene.step(
        "U_0", "energy stored before the bleeding", capacitor_energy(capacitance, capacitor.voltage)
    )
    after = scene.step(
        "U", "energy stored after the bleeding", capacitor_energy(capacitance, voltage)
    )
    scene.holds(heat, before - after, "The energy that the capacitor loses becomes heat.")
    scene.tells(
        f"A bleed resistor[ of {resistance}] is then switched across Y for a time[ of {time}], "
        "and removed before the discharge is complete.",
        f"<Next|After that>, capacitor Y is partly discharged through a[ {resistance}] bleed "
        f"resistor, which a timer <disconnects|removes>[ after {time}| a little later].",
        f"To <drain|bleed off> some of its charge, Y is joined[ for {time}| briefly] to nothing "
        f"but a bleed resistor[, whose resistance is {resistance}].",
    )


@stage
def timing_a_discharge(scene: Scene, where: Circuit) -> Capacitor:
    """Two readings of one discharge give the capacitance, though its start was not seen."""
    scene.introduces("capacitor Y")
    capacitance = scene.cause(Capacitance, "C", "capacitance of capacitor Y", where.capacitance)
    resistance = scene.cause(
        Resistance, "R_m", "input resistance of the logger", between(0.2, 2, "Mohm")
    )
    start = scene.cause(Voltage, "V_0", "voltage across Y when the logging starts", where.voltage)
    scene.distractor(Length, "length of the logger's leads", between(30, 90, "cm"))
    constant = scene.step(
        r"\tau", "time constant with the logger", rc_time_constant(resistance, capacitance)
    )

    def reading(number: int, ordinal: str, low: float, high: float) -> tuple[Real, Real]:
        time = scene.cause(
            Time,
            f"t_{number}",
            f"time from the start to the {ordinal} reading",
            near(resistance * capacitance, low, high),
            between(0.05, 600, "s"),
        )
        voltage = scene.effect(Voltage, f"V_{number}", f"{ordinal} voltage reading")
        scene.holds(
            voltage,
            voltage_while_discharging(start, time, constant),
            f"The voltage decays exponentially from the start to the {ordinal} reading.",
        )
        return time, voltage

    early, high = reading(1, "first", 0.25, 0.6)
    late, low = reading(2, "second", 1.1, 2)
    scene.tells(
        f"A capacitor Y[ of capacitance {capacitance}] is tested by charging it[ to "
        f"{start}] and letting it discharge through a voltage logger[ of input resistance "
        f"{resistance}], whose clock starts with the discharge.",
        f"A charged[ {capacitance}] capacitor Y is connected to nothing but a voltage logger[, "
        f"which has a resistance of {resistance}], and timing starts at once.[ At that moment the "
        f"voltage across Y is {start}.]",
        f"Capacitor Y[ ({capacitance})], charged for a test[ to {start}], drains through the "
        f"input resistance[, {resistance},] of a voltage logger. Times are counted from the start "
        "of the discharge.",
    )
    scene.tells(
        f"The logger takes a first reading[ of {high}][ at {early}| part-way through the "
        f"discharge]. It takes a second reading[ of {low}][ at {late}| later on]. Y is then "
        "<fully discharged|emptied> and unplugged.",
        f"Two readings are logged as the voltage falls.[ The first is taken {early} after the "
        f"start.][ The first reading is {high}.][ The second is taken {late} after the start.][ "
        f"The second reading is {low}.] Afterwards Y is <removed|taken out> and completely "
        "discharged.",
    )
    return Capacitor(capacitance)


@dataclass(frozen=True)
class Delay(Setting):
    """Something that is set off when a capacitor reaches a certain voltage."""

    device: str
    action: str  # "strike"
    supply: Range
    time: Range
    capacitance: Range


Delay(
    "neon flasher",
    "neon lamp|glow lamp",
    "strike|light",
    between(110, 200, "V"),
    between(0.3, 2, "s"),
    between(0.5, 5, "uF"),
)
Delay(
    "burglar alarm",
    "door alarm|siren",
    "sound|go off",
    between(9, 24, "V"),
    between(10, 45, "s"),
    between(47, 470, "uF"),
)
Delay(
    "windscreen wiper",
    "wiper relay|wiper controller",
    "trip|operate",
    between(12, 24, "V"),
    between(2, 12, "s"),
    between(22, 220, "uF"),
)
Delay(
    "camera timer",
    "shutter release|camera trigger",
    "fire|operate",
    between(3, 9, "V"),
    between(3, 15, "s"),
    between(10, 100, "uF"),
)


@stage
def shortest_delay(scene: Scene, where: Delay) -> None:
    """The least resistance that keeps a timer from going off too soon."""
    device = where.device
    supply = scene.cause(Voltage, "V_s", "voltage of the timer's supply", where.supply)
    threshold = scene.cause(
        Voltage, "V_t", f"threshold voltage of the {device}", near(supply, 0.4, 0.8)
    )
    capacitance = scene.cause(
        Capacitance, "C", "capacitance of the timing capacitor", where.capacitance
    )
    time = scene.cause(Time, "t", "shortest delay that is allowed", where.time)
    least = scene.effect(
        Resistance,
        "R",
        "least resistance that the timing resistor may have",
        told="The least timing resistance that meets this need is {}.",
        asked="What is the <least|smallest> timing resistance that will do?",
    )
    scene.distractor(Length, "length of the timer's circuit board", between(3, 9, "cm"))
    constant = scene.step(r"\tau", "least time constant", rc_time_constant(least, capacitance))
    scene.limit(
        threshold,
        voltage_while_charging(supply, time, constant),
        "With the least resistance, the threshold is reached just as the delay ends.",
    )
    scene.assumes(
        f"The {device} draws no current before its threshold is reached, and the supply is ideal."
    )
    scene.tells(
        f"A {device} will {where.action} when the voltage across a timing capacitor[ of "
        f"{capacitance}] reaches a threshold[ of {threshold}]. The capacitor charges from zero "
        f"through a timing resistor, from a[ {supply}] DC supply. The delay must be at least[ "
        f"{time}| a specified time].",
        f"In a timer, a steady supply[ of {supply}] charges an empty[ {capacitance}] capacitor "
        f"through a timing resistor. A {device} across the capacitor is set to {where.action}[ at "
        f"{threshold}| at a threshold voltage], but must not do so until[ {time}| a set time] "
        "after switch-on.",
        f"A designer needs a delay of at least[ {time}| a specified time] before a {device} can "
        f"{where.action}. That happens once a timing capacitor[ ({capacitance})], starting "
        f"uncharged and fed through a resistor by a DC supply[ of {supply}], gets to[ "
        f"{threshold}| a threshold voltage].",
    )
