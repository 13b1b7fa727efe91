"""Rotation about a fixed axis."""

from ipg_env.physics import law, sin

from ...quantities import (
    AngularMomentum,
    AngularSpeed,
    Energy,
    Force,
    Length,
    Mass,
    MomentOfInertia,
    SignedAngularAcceleration,
    SignedTorque,
    Torque,
    WideAngle,
)


@law
def torque_of_force(force: Force, distance: Length, angle: WideAngle) -> Torque:
    """A torque is the force times the perpendicular distance from the axis to its line."""
    return force * distance * sin(angle)


@law
def rotational_second_law(
    inertia: MomentOfInertia, angular_acceleration: SignedAngularAcceleration
) -> SignedTorque:
    """The net torque on a body is its moment of inertia times its angular acceleration."""
    return inertia * angular_acceleration


@law
def rotational_kinetic_energy(inertia: MomentOfInertia, angular_speed: AngularSpeed) -> Energy:
    """A turning body's kinetic energy is half its moment of inertia times angular speed squared."""
    return 0.5 * inertia * angular_speed**2


@law
def angular_momentum_of_body(
    inertia: MomentOfInertia, angular_speed: AngularSpeed
) -> AngularMomentum:
    """A turning body's angular momentum is its moment of inertia times its angular speed."""
    return inertia * angular_speed


@law
def inertia_of_disc(mass: Mass, radius: Length) -> MomentOfInertia:
    """About its axis, a uniform disc or solid cylinder has half the inertia of a ring."""
    return 0.5 * mass * radius**2


@law
def inertia_of_ring(mass: Mass, radius: Length) -> MomentOfInertia:
    """All the mass of a thin ring, or of a particle, lies at one distance from the axis."""
    return mass * radius**2


@law
def inertia_of_solid_sphere(mass: Mass, radius: Length) -> MomentOfInertia:
    """About a diameter, a uniform solid sphere has two fifths of the inertia of a ring."""
    return 2 / 5 * mass * radius**2


@law
def inertia_of_rod(mass: Mass, length: Length) -> MomentOfInertia:
    """About its centre, a thin uniform rod's inertia is a twelfth of mass times length squared."""
    return mass * length**2 / 12


@law
def parallel_axis_theorem(
    central_inertia: MomentOfInertia, mass: Mass, offset: Length
) -> MomentOfInertia:
    """Moving the axis away from the centre of mass adds the mass times the offset squared."""
    return central_inertia + mass * offset**2
