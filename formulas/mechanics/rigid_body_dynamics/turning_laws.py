"""Work, power and impulse in rotation; rolling; precession."""

from ipg_env.physics import law, sin

from ...quantities import (
    Acceleration,
    Angle,
    AngularMomentum,
    AngularSpeed,
    Energy,
    Length,
    Mass,
    MomentOfInertia,
    Power,
    Radians,
    Speed,
    Time,
    Torque,
)


@law
def work_of_torque(torque: Torque, angle: Radians) -> Energy:
    """The work done by or against a steady torque is the torque times the angle turned."""
    return torque * angle


@law
def power_of_torque(torque: Torque, angular_speed: AngularSpeed) -> Power:
    """A torque transfers energy at a rate equal to torque times angular speed."""
    return torque * angular_speed


@law
def angular_impulse(torque: Torque, time: Time) -> AngularMomentum:
    """A steady torque changes the angular momentum by the torque times the time."""
    return torque * time


@law
def angular_momentum_of_particle(mass: Mass, speed: Speed, arm: Length) -> AngularMomentum:
    """A particle's angular momentum is its momentum times its line's distance from the axis."""
    return mass * speed * arm


@law
def rolling_kinetic_energy(
    mass: Mass, speed: Speed, inertia: MomentOfInertia, radius: Length
) -> Energy:
    """A body that rolls without slipping has kinetic energy of both translation and rotation."""
    return (mass + inertia / radius**2) * speed**2 / 2


@law
def rolling_acceleration(
    gravity: Acceleration, slope: Angle, mass: Mass, inertia: MomentOfInertia, radius: Length
) -> Acceleration:
    """On a slope, a rolling body's inertia makes it accelerate less than a frictionless slider."""
    return gravity * sin(slope) / (1 + inertia / (mass * radius**2))


@law
def precession_rate(torque: Torque, spin_angular_momentum: AngularMomentum) -> AngularSpeed:
    """A fast gyroscope with a level axle precesses at the torque over its angular momentum."""
    return torque / spin_angular_momentum
