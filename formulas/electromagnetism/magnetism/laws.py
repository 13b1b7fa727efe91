"""The magnetic fields of currents, and the forces that fields exert."""

from typing import Annotated

from ipg_env.physics import Kind, Real, cos, law, pi, sin

from ...constants import Permeability
from ...quantities import (
    Angle,
    Area,
    Charge,
    Count,
    Current,
    ElectricField,
    Force,
    Length,
    MagneticField,
    Mass,
    Radians,
    SignedEnergy,
    Speed,
    Time,
    Torque,
    Voltage,
    WideAngle,
)

MagneticMoment = Annotated[Real, Kind("magnetic moment", "A*m^2")]
CarrierDensity = Annotated[Real, Kind("number density", "m^-3")]


@law
def field_of_long_wire(
    permeability: Permeability, current: Current, distance: Length
) -> MagneticField:
    """The field round a long straight wire falls off inversely with the distance from its axis."""
    return permeability * current / (2 * pi * distance)


@law
def field_inside_wire(
    permeability: Permeability, current: Current, distance: Length, radius: Length
) -> MagneticField:
    """Inside a wire with a uniform current, the field grows with the distance from the axis."""
    return permeability * current * distance / (2 * pi * radius**2)


@law
def field_of_straight_segment(
    permeability: Permeability, current: Current, distance: Length, half_angle: Angle
) -> MagneticField:
    """Abreast of its middle, a wire's field goes as the sine of half the angle it subtends."""
    return permeability * current * sin(half_angle) / (2 * pi * distance)


@law
def field_at_centre_of_coil(
    permeability: Permeability, turns: Count, current: Current, radius: Length
) -> MagneticField:
    """At the centre of a circular coil, the field goes as its ampere-turns over its diameter."""
    return permeability * turns * current / (2 * radius)


@law
def field_on_axis_of_coil(
    permeability: Permeability, turns: Count, current: Current, radius: Length, distance: Length
) -> MagneticField:
    """On a flat coil's axis, the field falls as the cube of the distance from the winding."""
    return permeability * turns * current * radius**2 / (2 * (radius**2 + distance**2) ** 1.5)


@law
def field_at_centre_of_arc(
    permeability: Permeability, current: Current, angle: Radians, radius: Length
) -> MagneticField:
    """At its centre, a circular arc gives a field in proportion to the angle that it subtends."""
    return permeability * current * angle / (4 * pi * radius)


@law
def field_in_solenoid(
    permeability: Permeability, turns: Count, current: Current, length: Length
) -> MagneticField:
    """Inside a long solenoid, the field is the permeability times the ampere-turns per metre."""
    return permeability * turns * current / length


@law
def field_in_toroid(
    permeability: Permeability, turns: Count, current: Current, radius: Length
) -> MagneticField:
    """Inside a toroid, the ampere-turns are spread round the circumference of the ring."""
    return permeability * turns * current / (2 * pi * radius)


@law
def magnetic_force_on_charge(
    charge: Charge, speed: Speed, field: MagneticField, angle: WideAngle
) -> Force:
    """The magnetic force is the charge times the field times the velocity across the field."""
    return charge * speed * field * sin(angle)


@law
def magnetic_force_on_wire(
    field: MagneticField, current: Current, length: Length, angle: WideAngle
) -> Force:
    """The force on a wire is the field times the current times its length across the field."""
    return field * current * length * sin(angle)


@law
def force_between_parallel_wires(
    permeability: Permeability, first: Current, second: Current, length: Length, distance: Length
) -> Force:
    """Parallel wires attract or repel as the product of their currents over their separation."""
    return permeability * first * second * length / (2 * pi * distance)


@law
def magnetic_moment_of_coil(turns: Count, current: Current, area: Area) -> MagneticMoment:
    """A flat coil's magnetic moment is its ampere-turns times its area."""
    return turns * current * area


@law
def torque_on_magnetic_dipole(
    moment: MagneticMoment, field: MagneticField, angle: WideAngle
) -> Torque:
    """The torque on a magnetic moment is the moment times the component of the field across it."""
    return moment * field * sin(angle)


@law
def energy_of_magnetic_dipole(
    moment: MagneticMoment, field: MagneticField, angle: WideAngle
) -> SignedEnergy:
    """A magnetic moment's potential energy is minus the moment times the field along it."""
    return -moment * field * cos(angle)


@law
def radius_in_magnetic_field(
    mass: Mass, speed: Speed, charge: Charge, field: MagneticField
) -> Length:
    """A charge crossing a field circles with a radius of its momentum over charge times field."""
    return mass * speed / (charge * field)


@law
def cyclotron_period(mass: Mass, charge: Charge, field: MagneticField) -> Time:
    """The time that a charge takes to circle in a magnetic field does not depend on its speed."""
    return 2 * pi * mass / (charge * field)


@law
def speed_through_crossed_fields(electric: ElectricField, magnetic: MagneticField) -> Speed:
    """Electric and magnetic forces cancel when the speed is the ratio of the two fields."""
    return electric / magnetic


@law
def hall_voltage(
    current: Current,
    field: MagneticField,
    carriers: CarrierDensity,
    charge: Charge,
    thickness: Length,
) -> Voltage:
    """The Hall voltage is current times field, over carrier charge density times thickness."""
    return current * field / (carriers * charge * thickness)
