"""Gravity beyond the ground, and orbits."""

from math import inf
from typing import Annotated

from ipg_env.physics import Kind, Real, law, pi, sqrt

from ...constants import GravitationalConstant
from ...quantities import Acceleration, Force, Length, Mass, SignedEnergy, Speed, Time

GravitationalPotential = Annotated[
    Real, Kind("gravitational potential", "J/kg", ("kJ/kg", "MJ/kg"), low=-inf)
]
ArealSpeed = Annotated[Real, Kind("areal speed", "m^2/s")]


@law
def universal_gravitation(
    constant: GravitationalConstant, first_mass: Mass, second_mass: Mass, distance: Length
) -> Force:
    """Two spheres attract in proportion to their masses, and inversely as the distance squared."""
    return constant * first_mass * second_mass / distance**2


@law
def gravitational_field(
    constant: GravitationalConstant, mass: Mass, distance: Length
) -> Acceleration:
    """Outside a sphere, gravity is as if all its mass were at the centre."""
    return constant * mass / distance**2


@law
def gravity_at_height(
    surface_gravity: Acceleration, radius: Length, height: Length
) -> Acceleration:
    """Above the surface, gravity falls off as the inverse square of distance from the centre."""
    return surface_gravity * (radius / (radius + height)) ** 2


@law
def gravity_at_depth(surface_gravity: Acceleration, radius: Length, depth: Length) -> Acceleration:
    """Inside a uniform sphere, gravity is proportional to the distance from the centre."""
    return surface_gravity * (1 - depth / radius)


@law
def gravitational_potential(
    constant: GravitationalConstant, mass: Mass, distance: Length
) -> GravitationalPotential:
    """Outside a sphere, the potential is negative and inversely proportional to the distance."""
    return -constant * mass / distance


@law
def mutual_gravitational_energy(
    constant: GravitationalConstant, first_mass: Mass, second_mass: Mass, distance: Length
) -> SignedEnergy:
    """The potential energy of two attracting spheres is negative, and rises to zero far apart."""
    return -constant * first_mass * second_mass / distance


@law
def circular_orbit_speed(constant: GravitationalConstant, mass: Mass, radius: Length) -> Speed:
    """In a circular orbit, gravity supplies exactly the centripetal acceleration."""
    return sqrt(constant * mass / radius)


@law
def escape_speed(constant: GravitationalConstant, mass: Mass, distance: Length) -> Speed:
    """A body just escapes if its kinetic energy cancels its negative potential energy."""
    return sqrt(2 * constant * mass / distance)


@law
def hyperbolic_excess_speed(speed: Speed, local_escape_speed: Speed) -> Speed:
    """Far away, a body keeps only the kinetic energy that it had beyond that needed to escape."""
    return sqrt(speed**2 - local_escape_speed**2)


@law
def keplers_second_law(distance: Length, transverse_speed: Speed) -> ArealSpeed:
    """The line from the attracting centre to an orbiting body sweeps out area at a steady rate."""
    return distance * transverse_speed / 2


@law
def keplers_third_law(constant: GravitationalConstant, mass: Mass, semi_major_axis: Length) -> Time:
    """The square of an orbit's period is proportional to the cube of its semi-major axis."""
    return 2 * pi * sqrt(semi_major_axis**3 / (constant * mass))


@law
def orbital_energy(
    constant: GravitationalConstant, central_mass: Mass, mass: Mass, semi_major_axis: Length
) -> SignedEnergy:
    """An orbiting body's total energy is half its potential energy at the semi-major axis."""
    return -constant * central_mass * mass / (2 * semi_major_axis)


@law
def vis_viva(
    constant: GravitationalConstant, mass: Mass, distance: Length, semi_major_axis: Length
) -> Speed:
    """By the vis-viva equation, speed in an orbit depends only on distance and the orbit's size."""
    return sqrt(constant * mass * (2 / distance - 1 / semi_major_axis))
