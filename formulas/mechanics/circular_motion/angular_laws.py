"""Angular kinematics, and the acceleration of a point on a turning body."""

from ipg_env.physics import law, sqrt

from ...quantities import (
    Acceleration,
    AngularSpeed,
    AngularVelocity,
    Length,
    Radians,
    SignedAngularAcceleration,
    Time,
)


@law
def steady_rotation(angular_speed: AngularSpeed, time: Time) -> Radians:
    """At a steady rate of turning, the angle turned is angular speed times time."""
    return angular_speed * time


@law
def angular_velocity_after_time(
    initial: AngularVelocity, angular_acceleration: SignedAngularAcceleration, time: Time
) -> AngularVelocity:
    """Under constant angular acceleration, angular velocity changes at a steady rate."""
    return initial + angular_acceleration * time


@law
def angle_after_time(
    initial: AngularVelocity, angular_acceleration: SignedAngularAcceleration, time: Time
) -> Radians:
    """Under constant angular acceleration, the angle turned is quadratic in time."""
    return initial * time + angular_acceleration * time**2 / 2


@law
def angular_speed_after_angle(
    initial: AngularSpeed, angular_acceleration: SignedAngularAcceleration, angle: Radians
) -> AngularSpeed:
    """Under constant angular acceleration, angular speed squared changes steadily with angle."""
    return sqrt(initial**2 + 2 * angular_acceleration * angle)


@law
def angle_from_mean_angular_velocity(
    initial: AngularVelocity, final: AngularVelocity, time: Time
) -> Radians:
    """Under constant angular acceleration, the mean rate is midway between the first and last."""
    return (initial + final) * time / 2


@law
def centripetal_from_angular_speed(angular_speed: AngularSpeed, radius: Length) -> Acceleration:
    """A point on a turning body accelerates inwards at angular speed squared times its radius."""
    return angular_speed**2 * radius


@law
def total_acceleration(tangential: Acceleration, centripetal: Acceleration) -> Acceleration:
    """On a curved path, the tangential and centripetal accelerations add at right angles."""
    return sqrt(tangential**2 + centripetal**2)
