"""Steady currents."""

from collections.abc import Sequence

from ipg_env.physics import law

from ...quantities import (
    Charge,
    Current,
    Potential,
    Power,
    Resistance,
    SignedCurrent,
    Time,
    Voltage,
)


@law
def ohms_law(current: SignedCurrent, resistance: Resistance) -> Potential:
    """The voltage across a resistance is the current through it times the resistance."""
    return current * resistance


@law
def electric_power(voltage: Voltage, current: Current) -> Power:
    """Electrical power is voltage times current."""
    return voltage * current


@law
def joule_heating(current: SignedCurrent, resistance: Resistance) -> Power:
    """A resistance gives out heat at the square of the current times the resistance."""
    return current**2 * resistance


@law
def power_from_voltage(voltage: Voltage, resistance: Resistance) -> Power:
    """A resistance takes a power of the square of the voltage across it over the resistance."""
    return voltage**2 / resistance


@law
def resistors_in_series(resistances: Sequence[Resistance]) -> Resistance:
    """Resistances in series carry one current, so they add."""
    return sum(resistances)


@law
def resistors_in_parallel(resistances: Sequence[Resistance]) -> Resistance:
    """Resistances in parallel share one voltage, so their reciprocals add."""
    return 1 / sum(1 / resistance for resistance in resistances)


@law
def charge_from_current(current: Current, time: Time) -> Charge:
    """A steady current carries a charge equal to the current times the time."""
    return current * time
