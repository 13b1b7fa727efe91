"""Liquids at rest and in motion. Bernoulli's equation is a sum of pressures, so it is no law."""

from typing import Annotated

from ipg_env.physics import Kind, Real, cos, law, pi, sqrt

from ...quantities import (
    Acceleration,
    Angle,
    Area,
    Density,
    Energy,
    Force,
    Fraction,
    Length,
    Mass,
    Power,
    Pressure,
    Ratio,
    Speed,
    Time,
    Volume,
)
from ..newtons_laws.drag_laws import Viscosity

FlowRate = Annotated[Real, Kind("volume flow rate", "m^3/s", ("L/s", "cm^3/s"))]
SurfaceTension = Annotated[Real, Kind("surface tension", "N/m", ("mN/m",))]


@law
def mass_from_density(density: Density, volume: Volume) -> Mass:
    """Mass is density times volume."""
    return density * volume


@law
def force_from_pressure(pressure: Pressure, area: Area) -> Force:
    """A uniform pressure pushes on a flat surface with a force of pressure times area."""
    return pressure * area


@law
def relative_density(density: Density, water_density: Density) -> Ratio:
    """Relative density compares the mass or weight of a sample with that of its volume of water."""
    return density / water_density


@law
def hydrostatic_pressure(density: Density, gravity: Acceleration, depth: Length) -> Pressure:
    """The pressure in a liquid rises in proportion to depth."""
    return density * gravity * depth


@law
def law_of_flotation(body_density: Density, liquid_density: Density) -> Fraction:
    """The submerged fraction of a floating body is its density over that of the liquid."""
    return body_density / liquid_density


@law
def volume_flow_rate(area: Area, speed: Speed) -> FlowRate:
    """The volume passing each second is the cross-section times the speed of flow."""
    return area * speed


@law
def volume_delivered(rate: FlowRate, time: Time) -> Volume:
    """A steady flow delivers a volume equal to its rate times the time."""
    return rate * time


@law
def dynamic_pressure(density: Density, speed: Speed) -> Pressure:
    """In Bernoulli's equation, motion counts as half the density times the speed squared."""
    return 0.5 * density * speed**2


@law
def torricellis_law(gravity: Acceleration, depth: Length) -> Speed:
    """Liquid leaves a small hole as fast as if it had fallen from the free surface."""
    return sqrt(2 * gravity * depth)


@law
def hydraulic_power(pressure: Pressure, rate: FlowRate) -> Power:
    """Driving a flow takes a power equal to the pressure difference times the flow rate."""
    return pressure * rate


@law
def stokes_terminal_speed(
    radius: Length, excess_density: Density, gravity: Acceleration, viscosity: Viscosity
) -> Speed:
    """A small sphere settles at the speed at which viscous drag cancels weight less upthrust."""
    return 2 * radius**2 * excess_density * gravity / (9 * viscosity)


@law
def poiseuilles_law(
    pressure_drop: Pressure, radius: Length, viscosity: Viscosity, length: Length
) -> FlowRate:
    """Laminar flow along a tube grows with the pressure gradient and the radius to the fourth."""
    return pi * pressure_drop * radius**4 / (8 * viscosity * length)


@law
def reynolds_number(
    density: Density, speed: Speed, diameter: Length, viscosity: Viscosity
) -> Ratio:
    """The Reynolds number compares the inertia of a flow with its viscosity."""
    return density * speed * diameter / viscosity


@law
def laplace_pressure(tension: SurfaceTension, radius: Length) -> Pressure:
    """Pressure is higher on the concave side of a spherical surface, the more so if it is small."""
    return 2 * tension / radius


@law
def surface_energy(tension: SurfaceTension, area: Area) -> Energy:
    """Making new liquid surface takes work equal to the surface tension times the area."""
    return tension * area


@law
def capillary_rise(
    tension: SurfaceTension,
    contact_angle: Angle,
    density: Density,
    gravity: Acceleration,
    radius: Length,
) -> Length:
    """Liquid climbs a narrow tube until its weight balances the pull of surface tension."""
    return 2 * tension * cos(contact_angle) / (density * gravity * radius)
