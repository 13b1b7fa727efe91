"""Motion in a straight line."""

from ipg_env.physics import law, sqrt

from ...quantities import Length, Position, SignedAcceleration, Speed, Time, Velocity


@law
def uniform_motion(speed: Speed, time: Time) -> Length:
    """At a steady speed, distance is speed times time."""
    return speed * time


@law
def velocity_after_time(
    initial_velocity: Velocity, acceleration: SignedAcceleration, time: Time
) -> Velocity:
    """Under constant acceleration, velocity changes at a steady rate."""
    return initial_velocity + acceleration * time


@law
def displacement_after_time(
    initial_velocity: Velocity, acceleration: SignedAcceleration, time: Time
) -> Position:
    """Under constant acceleration, displacement is quadratic in time."""
    return initial_velocity * time + acceleration * time**2 / 2


@law
def speed_after_displacement(
    initial_speed: Speed, acceleration: SignedAcceleration, displacement: Position
) -> Speed:
    """Under constant acceleration, the square of the speed changes steadily with displacement."""
    return sqrt(initial_speed**2 + 2 * acceleration * displacement)


@law
def displacement_from_mean_velocity(
    initial_velocity: Velocity, final_velocity: Velocity, time: Time
) -> Position:
    """Under constant acceleration, the mean velocity is midway between the first and the last."""
    return (initial_velocity + final_velocity) * time / 2
