"""Work, energy and power. Balancing energies is a sum, so it needs no law of its own."""

from ipg_env.physics import cos, law

from ...quantities import (
    Acceleration,
    Energy,
    Force,
    Length,
    Mass,
    Power,
    SignedEnergy,
    Speed,
    Stiffness,
    Time,
    WideAngle,
)


@law
def kinetic_energy(mass: Mass, speed: Speed) -> Energy:
    """Kinetic energy is half the mass times the square of the speed."""
    return 0.5 * mass * speed**2


@law
def gravitational_potential_energy(mass: Mass, gravity: Acceleration, height: Length) -> Energy:
    """Near the ground, potential energy grows in proportion to height."""
    return mass * gravity * height


@law
def elastic_potential_energy(stiffness: Stiffness, extension: Length) -> Energy:
    """A spring stores half its stiffness times the square of its extension or compression."""
    return 0.5 * stiffness * extension**2


@law
def work_of_constant_force(force: Force, distance: Length, angle: WideAngle) -> SignedEnergy:
    """Work is the distance moved times the component of the force along it."""
    return force * distance * cos(angle)


@law
def average_power(energy: Energy, time: Time) -> Power:
    """Power is the energy transferred per unit time."""
    return energy / time


@law
def power_of_force(force: Force, speed: Speed) -> Power:
    """A force along the motion delivers power equal to force times speed."""
    return force * speed
