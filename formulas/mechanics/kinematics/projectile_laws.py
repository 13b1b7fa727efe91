"""Flight under uniform gravity, without drag."""

from ipg_env.physics import cos, law, sin, sqrt, tan

from ...quantities import Acceleration, Angle, Length, Position, SignedAngle, Speed, Time


@law
def projectile_range(speed: Speed, angle: Angle, gravity: Acceleration) -> Length:
    """On the level, range goes as speed squared times the sine of twice the launch angle."""
    return speed**2 * sin(2 * angle) / gravity


@law
def projectile_peak_height(speed: Speed, angle: Angle, gravity: Acceleration) -> Length:
    """A projectile rises by the square of its initial upward velocity over twice gravity."""
    return (speed * sin(angle)) ** 2 / (2 * gravity)


@law
def time_of_flight(speed: Speed, angle: Angle, gravity: Acceleration) -> Time:
    """A projectile is back at its launch level when gravity has reversed its upward velocity."""
    return 2 * speed * sin(angle) / gravity


@law
def trajectory_equation(
    distance: Length, speed: Speed, angle: SignedAngle, gravity: Acceleration
) -> Position:
    """A projectile's path is a parabola: its line of launch, less the distance it has fallen."""
    return distance * tan(angle) - gravity * distance**2 / (2 * (speed * cos(angle)) ** 2)


@law
def range_on_incline(
    speed: Speed, angle: Angle, slope: SignedAngle, gravity: Acceleration
) -> Length:
    """The range along a slope is the distance to where the parabola meets the slope again."""
    return 2 * speed**2 * cos(angle) * sin(angle - slope) / (gravity * cos(slope) ** 2)


@law
def flight_time_on_incline(
    speed: Speed, angle: Angle, slope: SignedAngle, gravity: Acceleration
) -> Time:
    """Flight over a slope lasts until gravity has reversed the velocity normal to the slope."""
    return 2 * speed * sin(angle - slope) / (gravity * cos(slope))


@law
def least_launch_speed(distance: Length, rise: Position, gravity: Acceleration) -> Speed:
    """Least launch speed squared is gravity times the sum of a target's height and distance."""
    return sqrt(gravity * (rise + sqrt(rise**2 + distance**2)))
