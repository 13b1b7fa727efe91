"""Induced emfs, and inductance."""

from collections.abc import Sequence

from ipg_env.physics import cos, law, sqrt

from ...constants import Permeability
from ...quantities import (
    Angle,
    AngularSpeed,
    Area,
    Charge,
    Count,
    Current,
    Energy,
    Fraction,
    Inductance,
    Length,
    MagneticField,
    MagneticFlux,
    Resistance,
    Speed,
    Time,
    Voltage,
)


@law
def magnetic_flux(field: MagneticField, area: Area, angle: Angle) -> MagneticFlux:
    """The flux through a flat surface is its area times the field along its normal."""
    return field * area * cos(angle)


@law
def faradays_law(turns: Count, flux_change: MagneticFlux, time: Time) -> Voltage:
    """The emf induced in a coil is its number of turns times the rate of change of flux."""
    return turns * flux_change / time


@law
def charge_from_flux_change(
    turns: Count, flux_change: MagneticFlux, resistance: Resistance
) -> Charge:
    """However fast the flux changes, the charge driven is the change in linkage over resistance."""
    return turns * flux_change / resistance


@law
def motional_emf(field: MagneticField, length: Length, speed: Speed) -> Voltage:
    """A conductor cutting squarely across a field has an emf of field times length times speed."""
    return field * length * speed


@law
def emf_of_rotating_rod(
    field: MagneticField, angular_speed: AngularSpeed, length: Length
) -> Voltage:
    """A radius turning across a field has an emf of the field times the area swept per second."""
    return field * angular_speed * length**2 / 2


@law
def peak_emf_of_generator(
    turns: Count, field: MagneticField, area: Area, angular_speed: AngularSpeed
) -> Voltage:
    """A spinning coil's peak emf is its greatest flux linkage times its angular speed."""
    return turns * field * area * angular_speed


@law
def inductance_from_flux(turns: Count, flux: MagneticFlux, current: Current) -> Inductance:
    """Inductance is the flux linkage per unit of the current that causes it."""
    return turns * flux / current


@law
def emf_of_changing_current(inductance: Inductance, current_change: Current, time: Time) -> Voltage:
    """A changing current induces an emf of the inductance times its rate of change."""
    return inductance * current_change / time


@law
def inductance_of_solenoid(
    permeability: Permeability, turns: Count, area: Area, length: Length
) -> Inductance:
    """A long solenoid's inductance goes as its turns squared, times its area, over its length."""
    return permeability * turns**2 * area / length


@law
def mutual_inductance_on_solenoid(
    permeability: Permeability, turns: Count, outer_turns: Count, area: Area, length: Length
) -> Inductance:
    """A coil round a long solenoid links all its flux, so mutual inductance goes as both turns."""
    return permeability * turns * outer_turns * area / length


@law
def inductors_in_series(inductances: Sequence[Inductance]) -> Inductance:
    """Uncoupled inductors in series share the current, so their inductances add."""
    return sum(inductances)


@law
def inductors_in_parallel(inductances: Sequence[Inductance]) -> Inductance:
    """Uncoupled inductors in parallel share the voltage, so their reciprocal inductances add."""
    return 1 / sum(1 / inductance for inductance in inductances)


@law
def mutual_inductance_from_coupling(
    coupling: Fraction, first: Inductance, second: Inductance
) -> Inductance:
    """Mutual inductance is the coupling coefficient times the geometric mean of the inductances."""
    return coupling * sqrt(first * second)


@law
def energy_in_inductor(inductance: Inductance, current: Current) -> Energy:
    """An inductor stores half its inductance times the square of its current."""
    return 0.5 * inductance * current**2
