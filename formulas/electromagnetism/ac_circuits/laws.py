"""Sinusoidal currents in the steady state."""

from ipg_env.physics import atan, hypot, law, sqrt

from ...quantities import (
    Angle,
    AngularSpeed,
    Capacitance,
    Count,
    Current,
    Fraction,
    Frequency,
    Inductance,
    Power,
    Ratio,
    Resistance,
    Voltage,
)


@law
def rms_voltage(peak: Voltage) -> Voltage:
    """The rms value of a sinusoidal voltage is its peak over the square root of two."""
    return peak / sqrt(2)


@law
def inductive_reactance(angular_frequency: AngularSpeed, inductance: Inductance) -> Resistance:
    """An inductor's reactance is the angular frequency times its inductance."""
    return angular_frequency * inductance


@law
def capacitive_reactance(angular_frequency: AngularSpeed, capacitance: Capacitance) -> Resistance:
    """A capacitor's reactance is one over the angular frequency times its capacitance."""
    return 1 / (angular_frequency * capacitance)


@law
def series_impedance(resistance: Resistance, reactance: Resistance) -> Resistance:
    """In series, resistance and net reactance add at right angles to give the impedance."""
    return hypot(resistance, reactance)


@law
def voltages_in_quadrature(in_phase: Voltage, reactive: Voltage) -> Voltage:
    """Voltages a quarter of a cycle apart add like the sides of a right-angled triangle."""
    return hypot(in_phase, reactive)


@law
def phase_angle_of_circuit(reactance: Resistance, resistance: Resistance) -> Angle:
    """The tangent of the phase angle between voltage and current is reactance over resistance."""
    return atan(reactance / resistance)


@law
def power_factor_of_circuit(resistance: Resistance, impedance: Resistance) -> Fraction:
    """The power factor of a series circuit is its resistance over its impedance."""
    return resistance / impedance


@law
def average_ac_power(voltage: Voltage, current: Current, power_factor: Fraction) -> Power:
    """The mean power is the rms voltage times the rms current times the power factor."""
    return voltage * current * power_factor


@law
def quality_factor_of_circuit(
    angular_frequency: AngularSpeed, inductance: Inductance, resistance: Resistance
) -> Ratio:
    """The quality factor is the inductor's reactance at resonance over the series resistance."""
    return angular_frequency * inductance / resistance


@law
def bandwidth_of_resonance(resonant_frequency: Frequency, quality: Ratio) -> Frequency:
    """The half-power frequencies are apart by the resonant frequency over the quality factor."""
    return resonant_frequency / quality


@law
def transformer_voltage(primary: Voltage, primary_turns: Count, secondary_turns: Count) -> Voltage:
    """A transformer's voltages are in the ratio of its turns."""
    return primary * secondary_turns / primary_turns


@law
def transformer_current(
    secondary: Current, primary_turns: Count, secondary_turns: Count
) -> Current:
    """An ideal transformer's windings carry equal ampere-turns."""
    return secondary * secondary_turns / primary_turns
