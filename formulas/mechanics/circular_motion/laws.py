"""Motion round a circle."""

from ipg_env.physics import law, pi

from ...quantities import (
    Acceleration,
    AngularAcceleration,
    AngularSpeed,
    Frequency,
    Length,
    Speed,
    Time,
)


@law
def centripetal_acceleration(speed: Speed, radius: Length) -> Acceleration:
    """A body on a circular path accelerates towards the centre at speed squared over radius."""
    return speed**2 / radius


@law
def tangential_speed(angular_speed: AngularSpeed, radius: Length) -> Speed:
    """A point on a turning body moves at the angular speed times its distance from the axis."""
    return angular_speed * radius


@law
def tangential_acceleration(
    angular_acceleration: AngularAcceleration, radius: Length
) -> Acceleration:
    """Along its path, a point accelerates at the angular acceleration times its radius."""
    return angular_acceleration * radius


@law
def period_from_angular_speed(angular_speed: AngularSpeed) -> Time:
    """One turn or cycle is an angle of two pi."""
    return 2 * pi / angular_speed


@law
def angular_frequency(frequency: Frequency) -> AngularSpeed:
    """Each cycle adds two pi radians of angle or phase."""
    return 2 * pi * frequency
