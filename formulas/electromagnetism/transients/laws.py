"""Circuits in the moments after a switch is thrown."""

from ipg_env.physics import exp, law, sqrt

from ...quantities import (
    AngularSpeed,
    Capacitance,
    Current,
    Inductance,
    Resistance,
    Time,
    Voltage,
)


@law
def rc_time_constant(resistance: Resistance, capacitance: Capacitance) -> Time:
    """A capacitor's time constant is its capacitance times the resistance in its circuit."""
    return resistance * capacitance


@law
def rl_time_constant(inductance: Inductance, resistance: Resistance) -> Time:
    """An inductor's time constant is its inductance over the resistance in its circuit."""
    return inductance / resistance


@law
def voltage_while_charging(final: Voltage, time: Time, time_constant: Time) -> Voltage:
    """A charging capacitor closes the gap to its final voltage exponentially."""
    return final * (1 - exp(-time / time_constant))


@law
def voltage_while_discharging(initial: Voltage, time: Time, time_constant: Time) -> Voltage:
    """The voltage of a capacitor that discharges through a resistance dies away exponentially."""
    return initial * exp(-time / time_constant)


@law
def growth_of_current(final: Current, time: Time, time_constant: Time) -> Current:
    """The current in an inductor closes the gap to its final value exponentially."""
    return final * (1 - exp(-time / time_constant))


@law
def decay_of_current(initial: Current, time: Time, time_constant: Time) -> Current:
    """A transient current dies away exponentially."""
    return initial * exp(-time / time_constant)


@law
def lc_angular_frequency(inductance: Inductance, capacitance: Capacitance) -> AngularSpeed:
    """The natural angular frequency is one over the root of inductance times capacitance."""
    return 1 / sqrt(inductance * capacitance)
