"""Resistance and reactance in series on a sinusoidal supply."""

from ipg_env.physics import Range, Real, Scene, between, cos, near, sqrt, stage

from ...mechanics.circular_motion.laws import angular_frequency
from ...quantities import (
    Angle,
    Capacitance,
    Current,
    Fraction,
    Frequency,
    Inductance,
    Length,
    Power,
    Ratio,
    Resistance,
    Voltage,
)
from ..capacitors.capacitor import Capacitor
from ..dc_circuits.laws import electric_power, joule_heating, ohms_law, power_from_voltage
from ..dc_circuits.resistors import Resistor
from ..induction.inductor import Choke, Inductor
from ..transients.laws import lc_angular_frequency
from .laws import (
    average_ac_power,
    bandwidth_of_resonance,
    capacitive_reactance,
    inductive_reactance,
    phase_angle_of_circuit,
    power_factor_of_circuit,
    quality_factor_of_circuit,
    series_impedance,
    voltages_in_quadrature,
)
from .supply import POWER_IN_RESISTOR, AcSource, AcSupply

_CURRENT = between(0.0005, 10, "A", "mA")
_AC_OHMS_LAW = "The rms voltage is the rms current times the impedance."


def _in_series(
    scene: Scene,
    supply: AcSupply,
    watts: Range,
    resistance: Real,
    reactance: Real,
    rating: Range = _CURRENT,
) -> tuple[Real, Real]:
    """Declares what the supply delivers, and returns the current and the power factor."""
    current = scene.effect(
        Current,
        "I",
        "rms current drawn from supply S",
        rating,
        told="An AC ammeter in series with supply S reads {} rms.",
        asked="What rms current <is drawn from supply S|does supply S deliver>?",
    )
    power = scene.effect(Power, "P", "mean power drawn from supply S", watts)
    impedance = scene.effect(
        Resistance, "Z", "impedance of the circuit across supply S", measurable=False
    )
    scene.holds(impedance, series_impedance(resistance, reactance))
    scene.holds(supply.voltage, ohms_law(current, impedance), _AC_OHMS_LAW)
    scene.holds(
        power, joule_heating(current, resistance), "Only the resistance takes any mean power."
    )
    factor = scene.effect(Fraction, "p", "power factor of the circuit across supply S")
    scene.holds(factor, power_factor_of_circuit(resistance, impedance))
    scene.shortcut(power, average_ac_power(supply.voltage, current, factor))
    scene.distractor(Length, "length of the leads from supply S", between(0.4, 2, "m"))
    return current, factor


@stage
def series_rlc(
    scene: Scene, supply: AcSupply, inductor: Inductor, where: AcSource, choke: Choke
) -> None:
    """An inductor, a capacitor and a resistive load in series, away from resonance."""
    lagging = scene.choose("current", "lagging", "leading") == "lagging"
    scale = supply.angular * inductor.inductance
    resistance = scene.cause(
        Resistance, "R", "resistance of the load", near(scale, 0.3, 1.2), between(3, 5000, "ohm")
    )
    capacitance = scene.cause(
        Capacitance,
        "C",
        "capacitance of the series capacitor",
        near(1 / (supply.angular * scale), *((1.7, 4) if lagging else (0.35, 0.65))),
        between(0.001, 500, "uF"),
    )
    coil = scene.step(
        "X_L", "reactance of U", inductive_reactance(supply.angular, inductor.inductance)
    )
    plates = scene.step(
        "X_C",
        "reactance of the series capacitor",
        capacitive_reactance(supply.angular, capacitance),
    )
    net = coil - plates if lagging else plates - coil
    scene.requires(plates < coil if lagging else coil < plates)
    current, factor = _in_series(
        scene, supply, where.power, resistance, net, choke.current.times(0.01, 1.5)
    )
    across = scene.effect(Voltage, "V_C", "rms voltage across the series capacitor")
    scene.holds(
        across, ohms_law(current, plates), "Its voltage is the current times its reactance."
    )
    lag, nature = ("lags behind", "inductive") if lagging else ("leads", "capacitive")
    angle = scene.effect(Angle, r"\phi", f"phase angle by which the current {lag} the voltage of S")
    scene.holds(angle, phase_angle_of_circuit(net, resistance))
    scene.shortcut(factor, cos(angle), "The power factor is the cosine of the phase angle.")
    scene.tells(
        f"Inductor U, a capacitor[ of {capacitance}] and a resistive load[ of {resistance}] are "
        f"<connected|wired|joined> in series across supply S. The current {lag} the voltage "
        "of S.",
        f"Supply S drives a series circuit made of a[ {resistance}] resistive load, U and a[ "
        f"{capacitance}] capacitor. The current {lag} the voltage of S.",
        f"A purely resistive load[ ({resistance})] is fed from S through U and a series "
        f"capacitor[ of capacitance {capacitance}]. At the frequency of S this circuit is "
        f"{nature} overall.",
    )


@stage
def resistor_and_capacitor_on_ac(
    scene: Scene, supply: AcSupply, resistor: Resistor, capacitor: Capacitor
) -> None:
    """A capacitor limits the alternating current in a resistor."""
    resistance = resistor.resistance
    reactance = scene.effect(Resistance, "X_C", "reactance of capacitor Y", measurable=False)
    scene.holds(reactance, capacitive_reactance(supply.angular, capacitor.capacitance))
    scene.prefers(reactance < 3 * resistance)
    scene.prefers(resistance < 3 * reactance)
    current, _ = _in_series(scene, supply, POWER_IN_RESISTOR, resistance, reactance)
    resistive = scene.effect(Voltage, "V_R", "rms voltage across resistor X")
    reactive = scene.effect(Voltage, "V_C", "rms voltage across capacitor Y")
    scene.holds(resistive, ohms_law(current, resistance))
    scene.holds(
        reactive, ohms_law(current, reactance), "Its voltage is the current times its reactance."
    )
    scene.shortcut(supply.voltage, voltages_in_quadrature(resistive, reactive))
    scene.tells(
        "Resistor X and capacitor Y are <connected|joined|wired> in series across supply S.",
        "Supply S <feeds|drives a current through> resistor X, with capacitor Y in series.",
        "A single loop is <formed|made up> of supply S, capacitor Y and resistor X.",
    )


@stage
def reactance_alone(scene: Scene, supply: AcSupply, inductor: Inductor, choke: Choke) -> None:
    """An inductor is put straight across the supply."""
    reactance = scene.effect(
        Resistance, "X_L", "reactance of U", between(3, 20000, "ohm"), measurable=False
    )
    current = scene.effect(Current, "I", "rms current in U", choke.current.times(0.01, 1.5))
    scene.distractor(Length, "length of the leads from supply S", between(0.4, 2, "m"))
    scene.holds(reactance, inductive_reactance(supply.angular, inductor.inductance))
    scene.holds(
        supply.voltage,
        ohms_law(current, reactance),
        "The voltage is the current times the reactance.",
    )
    scene.tells(
        "Inductor U is <connected|put|wired> <directly|straight> across supply S.",
        "The only load on supply S is inductor U.",
        "Supply S drives an alternating current through U <alone|and nothing else>.",
    )


@stage
def series_resonance(scene: Scene, inductor: Inductor, capacitor: Capacitor) -> None:
    """A series circuit is driven at its resonant frequency."""
    inductance, capacitance = inductor.inductance, capacitor.capacitance
    resistance = scene.cause(
        Resistance,
        "R",
        "resistance of the damping resistor",
        near(sqrt(inductance / capacitance), 0.05, 0.35),
        between(3, 5000, "ohm"),
    )
    drive = scene.cause(Voltage, "V", "rms voltage of the oscillator", between(0.4, 3, "V"))
    frequency = scene.effect(
        Frequency,
        "f_0",
        "resonant frequency",
        told="The current is greatest at {}.",
        asked="At what frequency is the current greatest?",
    )
    quality = scene.effect(Ratio, "Q", "quality factor of the circuit")
    width = scene.effect(
        Frequency, r"\Delta f", "difference between the two half-power frequencies"
    )
    across = scene.effect(Voltage, "V_L", "rms voltage across U at resonance")
    power = scene.effect(Power, "P", "mean power taken from the oscillator at resonance")
    scene.distractor(Length, "length of the oscillator's leads", between(0.4, 2, "m"))
    omega = scene.step(
        r"\omega_0", "resonant angular frequency", lc_angular_frequency(inductance, capacitance)
    )
    scene.holds(omega, angular_frequency(frequency))
    scene.holds(quality, quality_factor_of_circuit(omega, inductance, resistance))
    scene.holds(width, bandwidth_of_resonance(frequency, quality))
    scene.holds(
        across,
        quality * drive,
        "At resonance, the quality factor is the magnification of the voltage.",
    )
    scene.holds(
        power,
        power_from_voltage(drive, resistance),
        "At resonance the reactances cancel, and the resistor has the whole voltage.",
    )
    scene.tells(
        f"U, Y and a damping resistor[ of {resistance}] are joined in series to an ideal "
        f"sine-wave oscillator[ of {drive} rms], which is tuned to resonance.",
        f"An ideal oscillator with a fixed sinusoidal output[ of {drive} rms] is swept slowly in "
        f"frequency across a series circuit of inductor U, capacitor Y and a[ {resistance}] "
        "damping resistor.",
        "A series tuned circuit is <built|made> from U, Y and a damping resistor[ "
        f"({resistance})]. Its resonance is <explored|traced> with an ideal oscillator, whose "
        f"sine wave has a constant rms voltage[ of {drive}].",
    )


@stage
def coil_on_dc_and_ac(scene: Scene, supply: AcSupply, where: AcSource) -> None:
    """Two trials of one coil separate its resistance from its inductance."""
    resistance = scene.cause(Resistance, "R", "resistance of the test coil", between(8, 120, "ohm"))
    inductance = scene.cause(
        Inductance,
        "L",
        "inductance of the test coil",
        near(resistance / supply.angular, 0.7, 3),
        between(1, 2000, "mH"),
    )
    battery = scene.cause(Voltage, "V_b", "voltage of the battery", between(4.5, 24, "V"))
    direct = scene.effect(
        Current,
        "I_b",
        "steady current that the battery drives through the test coil",
        told="The battery drives a steady current of {} through the test coil.",
    )
    scene.holds(
        battery, ohms_law(direct, resistance), "A steady current meets only the resistance."
    )
    reactance = scene.step(
        "X_L", "reactance of the test coil", inductive_reactance(supply.angular, inductance)
    )
    _in_series(scene, supply, where.power, resistance, reactance)
    scene.tells(
        f"A test coil has both resistance[ ({resistance})] and inductance[ ({inductance})], in "
        "series. It is the only load on supply S.",
        f"Supply S is connected across a test coil, which acts as a resistance[ of {resistance}] "
        f"in series with an inductance[ of {inductance}].",
        f"A test coil, equivalent to an inductance[ of {inductance}] and a resistance[ of "
        f"{resistance}] in series, is <run|fed> from supply S.",
    )
    scene.tells(
        f"[{battery:?}In a separate trial, the test coil is put across an ideal battery instead.]",
        f"[{battery:?}The test coil is also tried on a battery that has no internal resistance.]",
    )


@stage
def three_voltmeters(scene: Scene) -> None:
    """The voltages across the parts of a series circuit add as phasors."""
    resistive = scene.cause(Voltage, "V_R", "rms voltage across the heater", between(12, 120, "V"))
    plates = scene.cause(
        Voltage, "V_C", "rms voltage across the capacitor", near(resistive, 0.4, 1.2)
    )
    coil = scene.cause(Voltage, "V_L", "rms voltage across the choke", near(plates, 1.6, 2.6))
    resistance = scene.cause(Resistance, "R", "resistance of the heater", between(15, 90, "ohm"))
    total = scene.effect(Voltage, "V", "rms voltage of the source")
    current = scene.effect(Current, "I", "rms current in the heater")
    power = scene.effect(Power, "P", "mean power of the heater")
    scene.distractor(Length, "length of the heater's element", between(8, 30, "cm"))
    scene.holds(
        total,
        voltages_in_quadrature(resistive, coil - plates),
        "The reactive voltages oppose each other, and are a quarter of a cycle from the heater's.",
    )
    scene.requires(plates < coil)
    scene.holds(resistive, ohms_law(current, resistance))
    scene.holds(power, power_from_voltage(resistive, resistance))
    scene.shortcut(power, joule_heating(current, resistance))
    scene.shortcut(power, electric_power(resistive, current))
    scene.tells(
        f"A small resistive heater[ of {resistance}], an ideal choke and a capacitor are in "
        "series across a sinusoidal source. Voltmeters show the rms voltages across the heater[ "
        f"({resistive})], the choke[ ({coil})] and the capacitor[ ({plates})]; the choke's "
        "exceeds the capacitor's.",
        "A sine-wave source drives a lagging current through a series circuit of a capacitor, a "
        f"resistanceless choke and a[ {resistance}] resistive heater.[ The heater has {resistive} "
        f"rms across it.][ A meter across the choke reads {coil} rms.][ The capacitor's rms "
        f"voltage is {plates}.]",
        "Tracing a fault, an electrician takes rms readings round a sinusoidal series circuit "
        f"that is inductive overall. Besides the source, it has only a pure choke[, with {coil} "
        f"across it], a capacitor[, with {plates} across it,] and a resistive heater[, with "
        f"{resistive} across it].[ The heater's resistance is {resistance}.]",
    )
