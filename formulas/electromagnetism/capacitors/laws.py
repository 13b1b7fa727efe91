"""Capacitance and stored energy."""

from collections.abc import Sequence

from ipg_env.physics import law

from ...quantities import Capacitance, Charge, Energy, Voltage


@law
def capacitor_charge(capacitance: Capacitance, voltage: Voltage) -> Charge:
    """A capacitor's charge is its capacitance times the voltage across it."""
    return capacitance * voltage


@law
def capacitor_energy(capacitance: Capacitance, voltage: Voltage) -> Energy:
    """A capacitor stores half its capacitance times the square of its voltage."""
    return 0.5 * capacitance * voltage**2


@law
def capacitor_energy_from_charge(charge: Charge, capacitance: Capacitance) -> Energy:
    """A capacitor stores the square of its charge over twice its capacitance."""
    return charge**2 / (2 * capacitance)


@law
def capacitors_in_series(capacitances: Sequence[Capacitance]) -> Capacitance:
    """Capacitors in series hold equal charges, so their reciprocal capacitances add."""
    return 1 / sum(1 / capacitance for capacitance in capacitances)


@law
def capacitors_in_parallel(capacitances: Sequence[Capacitance]) -> Capacitance:
    """Capacitors in parallel share one voltage, so their capacitances add."""
    return sum(capacitances)
