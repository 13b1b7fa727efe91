"""Harmonic motion: free, damped and driven."""

from typing import Annotated

from ipg_env.physics import Kind, Real, cos, exp, law, sin, sqrt

from ...quantities import (
    Acceleration,
    AngularSpeed,
    Area,
    Density,
    Energy,
    Force,
    Length,
    Mass,
    MomentOfInertia,
    Radians,
    Speed,
    Stiffness,
    Time,
    Torque,
)

TorsionConstant = Annotated[Real, Kind("torsion constant", "N*m/rad")]
Damping = Annotated[Real, Kind("damping constant", "kg/s", ("g/s",))]


@law
def spring_angular_frequency(stiffness: Stiffness, mass: Mass) -> AngularSpeed:
    """A mass on a spring has an angular frequency whose square is stiffness over mass."""
    return sqrt(stiffness / mass)


@law
def simple_pendulum_frequency(gravity: Acceleration, length: Length) -> AngularSpeed:
    """In small swings, a simple pendulum's angular frequency squared is gravity over length."""
    return sqrt(gravity / length)


@law
def physical_pendulum_frequency(
    mass: Mass, gravity: Acceleration, offset: Length, inertia: MomentOfInertia
) -> AngularSpeed:
    """A hanging body's angular frequency squared is gravity's torque per radian over inertia."""
    return sqrt(mass * gravity * offset / inertia)


@law
def torsion_pendulum_frequency(constant: TorsionConstant, inertia: MomentOfInertia) -> AngularSpeed:
    """On a twisting wire, angular frequency squared is the torsion constant over the inertia."""
    return sqrt(constant / inertia)


@law
def torsional_restoring_torque(constant: TorsionConstant, twist: Radians) -> Torque:
    """A twisted wire resists with a torque proportional to the angle of twist."""
    return constant * twist


@law
def hydrostatic_stiffness(density: Density, gravity: Acceleration, area: Area) -> Stiffness:
    """A liquid out of level pushes back like a spring, with the weight of the displaced layer."""
    return density * gravity * area


@law
def harmonic_displacement(amplitude: Length, angular_frequency: AngularSpeed, time: Time) -> Length:
    """Timed from an extreme position, a harmonic displacement follows a cosine."""
    return amplitude * cos(angular_frequency * time)


@law
def harmonic_speed_at_time(amplitude: Length, angular_frequency: AngularSpeed, time: Time) -> Speed:
    """Timed from an extreme position, the speed in harmonic motion follows a sine."""
    return amplitude * angular_frequency * sin(angular_frequency * time)


@law
def harmonic_speed(angular_frequency: AngularSpeed, amplitude: Length, distance: Length) -> Speed:
    """In harmonic motion, speed is greatest at the centre and falls to zero at the amplitude."""
    return angular_frequency * sqrt(amplitude**2 - distance**2)


@law
def harmonic_acceleration(angular_frequency: AngularSpeed, distance: Length) -> Acceleration:
    """In harmonic motion, acceleration is angular frequency squared times the displacement."""
    return angular_frequency**2 * distance


@law
def harmonic_energy(mass: Mass, angular_frequency: AngularSpeed, distance: Length) -> Energy:
    """An oscillator's potential energy grows as displacement squared, to its total at the ends."""
    return 0.5 * mass * angular_frequency**2 * distance**2


@law
def damped_amplitude(amplitude: Length, damping: Damping, mass: Mass, time: Time) -> Length:
    """Under a drag proportional to speed, the amplitude decays exponentially."""
    return amplitude * exp(-damping * time / (2 * mass))


@law
def damped_angular_frequency(natural: AngularSpeed, damping: Damping, mass: Mass) -> AngularSpeed:
    """Damping lowers the frequency of free oscillation, to zero when it is critical."""
    return sqrt(natural**2 - (damping / (2 * mass)) ** 2)


@law
def driven_amplitude(
    force: Force, mass: Mass, natural: AngularSpeed, driving: AngularSpeed, damping: Damping
) -> Length:
    """A driven oscillator's steady amplitude peaks near resonance, where damping limits it."""
    return force / sqrt(mass**2 * (natural**2 - driving**2) ** 2 + (damping * driving) ** 2)
