"""The forces, fields and potentials of fixed charges."""

from typing import Annotated

from ipg_env.physics import Kind, Real, cos, law, sin, sqrt

from ...constants import CoulombConstant, Permittivity
from ...quantities import (
    Area,
    Charge,
    Count,
    ElectricField,
    Energy,
    Force,
    Length,
    Torque,
    Voltage,
    WideAngle,
)

LineCharge = Annotated[Real, Kind("charge per unit length", "C/m", ("uC/m", "nC/m"))]
SurfaceCharge = Annotated[Real, Kind("surface charge density", "C/m^2", ("uC/m^2", "nC/m^2"))]
DipoleMoment = Annotated[Real, Kind("electric dipole moment", "C*m")]
ElectricFlux = Annotated[Real, Kind("electric flux", "N*m^2/C")]
SmallEnergy = Annotated[Real, Kind("energy", "J", ("mJ", "uJ", "nJ"))]
SmallMass = Annotated[Real, Kind("mass", "kg", ("g", "mg"))]


@law
def quantised_charge(count: Count, elementary: Charge) -> Charge:
    """Any charge is a whole number of elementary charges."""
    return count * elementary


@law
def coulombs_law(k: CoulombConstant, first: Charge, second: Charge, distance: Length) -> Force:
    """The force between point charges goes as their product over their distance squared."""
    return k * first * second / distance**2


@law
def energy_of_two_charges(
    k: CoulombConstant, first: Charge, second: Charge, distance: Length
) -> Energy:
    """The potential energy of two like charges goes as their product over their distance."""
    return k * first * second / distance


@law
def field_of_point_charge(k: CoulombConstant, charge: Charge, distance: Length) -> ElectricField:
    """Outside a point or a sphere of charge, the field falls as the square of the distance."""
    return k * charge / distance**2


@law
def potential_of_point_charge(k: CoulombConstant, charge: Charge, distance: Length) -> Voltage:
    """The potential of a point or a sphere of charge falls inversely with the distance."""
    return k * charge / distance


@law
def field_on_axis_of_ring(
    k: CoulombConstant, charge: Charge, radius: Length, distance: Length
) -> ElectricField:
    """On the axis of a charged ring, only the axial parts of its elements' fields survive."""
    return k * charge * distance / (radius**2 + distance**2) ** 1.5


@law
def potential_on_axis_of_ring(
    k: CoulombConstant, charge: Charge, radius: Length, distance: Length
) -> Voltage:
    """All the charge of a ring is equally far from a point on its axis."""
    return k * charge / sqrt(radius**2 + distance**2)


@law
def field_of_line_charge(
    k: CoulombConstant, density: LineCharge, distance: Length
) -> ElectricField:
    """By Gauss's law, the field of a long line of charge falls inversely with the distance."""
    return 2 * k * density / distance


@law
def field_of_charged_sheet(density: SurfaceCharge, permittivity: Permittivity) -> ElectricField:
    """By Gauss's law, a large sheet of charge sends half its flux evenly to each side."""
    return density / (2 * permittivity)


@law
def field_at_conductor(density: SurfaceCharge, permittivity: Permittivity) -> ElectricField:
    """All the flux from a conductor's surface charge goes outwards from that surface."""
    return density / permittivity


@law
def field_inside_ball_of_charge(
    k: CoulombConstant, charge: Charge, radius: Length, distance: Length
) -> ElectricField:
    """Inside a uniform ball of charge, only the charge nearer the centre makes a field."""
    return k * charge * distance / radius**3


@law
def surface_charge_density(charge: Charge, area: Area) -> SurfaceCharge:
    """Surface charge density is the charge on unit area."""
    return charge / area


@law
def gausss_law(enclosed: Charge, permittivity: Permittivity) -> ElectricFlux:
    """The flux out of a closed surface is the enclosed charge over the permittivity."""
    return enclosed / permittivity


@law
def electric_dipole_moment(charge: Charge, separation: Length) -> DipoleMoment:
    """A dipole's moment is either charge times their separation."""
    return charge * separation


@law
def axial_field_of_dipole(
    k: CoulombConstant, moment: DipoleMoment, distance: Length
) -> ElectricField:
    """On a short dipole's axis, the field is twice the broadside field at that distance."""
    return 2 * k * moment / distance**3


@law
def equatorial_field_of_dipole(
    k: CoulombConstant, moment: DipoleMoment, distance: Length
) -> ElectricField:
    """Broadside to a short dipole, the field falls as the cube of the distance."""
    return k * moment / distance**3


@law
def torque_on_electric_dipole(
    moment: DipoleMoment, field: ElectricField, angle: WideAngle
) -> Torque:
    """The torque on a dipole is its moment times the part of the field across it."""
    return moment * field * sin(angle)


@law
def work_to_turn_electric_dipole(
    moment: DipoleMoment, field: ElectricField, angle: WideAngle
) -> Energy:
    """A dipole's energy rises from its aligned value as its moment along the field falls."""
    return moment * field * (1 - cos(angle))
