"""Charges in electric fields."""

from ipg_env.physics import law

from ...quantities import Charge, ElectricField, Energy, Force, Length, Voltage


@law
def electric_force(charge: Charge, field: ElectricField) -> Force:
    """The force on a charge is the charge times the electric field."""
    return charge * field


@law
def electric_work(charge: Charge, voltage: Voltage) -> Energy:
    """A charge that crosses a potential difference changes its energy by their product."""
    return charge * voltage


@law
def uniform_field(voltage: Voltage, distance: Length) -> ElectricField:
    """A uniform field is the potential difference per unit distance along it."""
    return voltage / distance
