"""Currents that grow, decay and oscillate in inductors."""

from ipg_env.physics import Scene, between, near, stage

from ...mechanics.circular_motion.laws import angular_frequency, period_from_angular_speed
from ...quantities import (
    Capacitance,
    Current,
    Energy,
    Frequency,
    Length,
    Power,
    Time,
    Voltage,
)
from ..capacitors.capacitor import ChargedCapacitor
from ..capacitors.laws import capacitor_energy
from ..dc_circuits.laws import electric_power, joule_heating, ohms_law, power_from_voltage
from ..dc_circuits.resistors import IDEAL_WIRES, Circuit, Resistor
from ..induction.inductor import Choke, Inductor
from ..induction.laws import energy_in_inductor
from .laws import (
    decay_of_current,
    growth_of_current,
    lc_angular_frequency,
    rl_time_constant,
)


@stage
def switching_an_inductor(
    scene: Scene, inductor: Inductor, resistor: Resistor, where: Circuit, choke: Choke
) -> None:
    """The current in an inductor and a resistor grows after switch-on, or dies away."""
    growing = scene.choose("current", "growing", "decaying") == "growing"
    inductance, resistance = inductor.inductance, resistor.resistance
    supply = scene.cause(Voltage, "V_s", "voltage of the DC supply", where.voltage)
    time = scene.cause(
        Time,
        "t",
        "time from the switching to the instant of interest",
        near(inductance / resistance, 0.3, 1.7),
        between(0.1, 2000, "ms"),
        asked="How long after the switching is that instant?",
    )
    constant = scene.effect(Time, r"\tau", "time constant of the circuit of U and X")
    current = scene.effect(
        Current,
        "I",
        "current in U at that instant",
        choke.current.times(0.02, 1.5),
        told="At that instant the current in U is {}.",
    )
    voltage = scene.effect(Voltage, "V_L", "magnitude of the voltage across U at that instant")
    energy = scene.effect(Energy, "W", "energy stored in U at that instant")
    power = scene.effect(
        Power, "P", "power dissipated in X at that instant", between(1e-5, 8, "W", "mW")
    )
    scene.distractor(Length, "length of the lead from U to X", between(15, 80, "cm"))
    steady = scene.unknown(Current, "I_s", "steady current with the supply connected")
    scene.holds(supply, ohms_law(steady, resistance), "A steady current meets only the resistance.")
    scene.holds(constant, rl_time_constant(inductance, resistance))
    scene.holds(
        current, (growth_of_current if growing else decay_of_current)(steady, time, constant)
    )
    dropped = supply - voltage if growing else voltage
    scene.holds(
        dropped,
        ohms_law(current, resistance),
        "The resistor has the part of the supply voltage that is not across the inductor."
        if growing
        else "With the supply gone, the inductor and the resistor have equal voltages.",
    )
    scene.holds(energy, energy_in_inductor(inductance, current))
    scene.holds(power, joule_heating(current, resistance))
    scene.shortcut(power, power_from_voltage(dropped, resistance))
    scene.shortcut(power, electric_power(dropped, current))
    scene.assumes(*IDEAL_WIRES)
    if growing:
        scene.tells(
            f"With no current flowing, U and X in series are switched across an ideal[ {supply}] "
            "DC supply.",
            f"A switch <closes|is closed>, and an ideal DC supply[ of {supply}] starts to drive a "
            "current, from zero, through inductor U and resistor X in series.",
            f"Inductor U, resistor X and a DC supply[ of {supply}] with no internal resistance "
            "form one loop with a switch. After a long time open, the switch is closed.",
        )
    else:
        scene.tells(
            f"U and X in series have long been connected to an ideal[ {supply}] DC supply. A "
            "switch suddenly replaces the supply with a plain wire, without breaking the circuit.",
            f"An ideal DC supply[ of {supply}] drives a steady current through inductor U and "
            "resistor X in series, until a changeover switch cuts it out and leaves the two in a "
            "closed loop.",
            f"Once the current from an ideal DC supply[ ({supply})] has settled in the series "
            "pair U and X, the supply is switched out and the pair is short-circuited at the "
            "same moment.",
        )
    scene.tells(
        f"Consider the instant[ {time}| shortly] after the switching.",
        f"The instant of interest comes[ {time}| a little] later.",
    )


@stage
def lc_oscillation(
    scene: Scene, capacitor: ChargedCapacitor, inductor: Inductor, choke: Choke
) -> None:
    """A charged capacitor swaps its energy back and forth with an inductor."""
    capacitance, voltage, inductance = capacitor.capacitance, capacitor.voltage, inductor.inductance
    later = scene.cause(
        Voltage, "V", "voltage across Y at the marked instant", near(voltage, 0.4, 0.85)
    )
    frequency = scene.effect(Frequency, "f", "frequency of the oscillation")
    quarter = scene.effect(
        Time,
        "t",
        "time from the start of the oscillation until Y is first empty",
        asked="How long after it is connected to U is Y first <fully discharged|empty>?",
    )
    peak = scene.effect(
        Current, "I_0", "greatest current in U during the oscillation", choke.current.times(0.02, 2)
    )
    current = scene.effect(Current, "I", "magnitude of the current in U at the marked instant")
    scene.distractor(Length, "length of the lead from U to Y", between(15, 80, "cm"))
    omega = scene.step(
        r"\omega",
        "angular frequency of the oscillation",
        lc_angular_frequency(inductance, capacitance),
    )
    scene.holds(omega, angular_frequency(frequency))
    scene.holds(
        4 * quarter,
        period_from_angular_speed(omega),
        "The capacitor first empties after a quarter of a period.",
    )
    total = scene.step("W", "energy of the oscillation", capacitor_energy(capacitance, voltage))
    scene.holds(
        total,
        energy_in_inductor(inductance, peak),
        "At the peak of the current, all the energy is in the inductor.",
    )
    left = scene.step(
        "W_C", "energy in Y at the marked instant", capacitor_energy(capacitance, later)
    )
    scene.holds(
        total - left,
        energy_in_inductor(inductance, current),
        "The inductor holds the energy that the capacitor has lost.",
    )
    scene.tells(
        "The charged capacitor Y is then connected across inductor U, which carries no current "
        "at first, and the circuit oscillates without loss.",
        "Y and U are now joined in a loop that has no resistance. Starting from zero, the "
        "current <swings|surges> back and forth.",
        "Closing a switch lets Y discharge through U alone, which had no current in it. The "
        "oscillation that follows is undamped.",
    )
    scene.tells(f"[{later:?}<One|A certain> instant of the oscillation is marked on a trace.]")


@stage
def quenching_a_spark(scene: Scene, inductor: Inductor, choke: Choke) -> None:
    """The least capacitance that can take an inductor's energy without too high a voltage."""
    current = scene.cause(
        Current, "I", "current in U just before it is switched off", choke.current
    )
    rating = scene.cause(
        Voltage, "V", "highest voltage that the snubber may reach", between(60, 600, "V")
    )
    least = scene.effect(
        Capacitance,
        "C",
        "least capacitance that the snubber may have",
        told="The smallest snubber that will do has a capacitance of {}.",
        asked="What is the <least|smallest> capacitance that will do for the snubber?",
    )
    scene.distractor(Length, "gap between the open contacts", between(1, 4, "mm"))
    energy = scene.step("W", "energy stored in U", energy_in_inductor(inductor.inductance, current))
    scene.limit(
        energy,
        capacitor_energy(least, rating),
        "The smallest capacitor just reaches the limit when it holds all the inductor's energy.",
    )
    scene.tells(
        f"A current[ of {current}] is flowing in U when a switch cuts off its source. To prevent "
        "a spark, an uncharged capacitor, the snubber, is connected across U. The snubber's "
        f"voltage must not exceed[ {rating}| a set limit], and no energy is lost.",
        f"When a switch opens, the current in inductor U[, {current},] is diverted without loss "
        "into an empty snubber capacitor, with nothing else in the loop. The snubber is rated "
        f"for no more than[ {rating}| a certain voltage].",
        "A snubber capacitor, at first uncharged, has to absorb all the energy of U when a "
        f"current[ of {current}] is switched off, without rising above[ {rating}| its rated "
        "voltage].",
    )
