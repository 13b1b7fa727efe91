"""The equations of uniform acceleration, for the stages that find an acceleration from forces."""

from ipg_env.physics import Real, Scene

from ..kinematics.laws import (
    displacement_after_time,
    displacement_from_mean_velocity,
    speed_after_displacement,
    velocity_after_time,
)


def uniform_run(
    scene: Scene, first: Real, last: Real, acceleration: Real, distance: Real, time: Real
) -> None:
    """Two equations among the five quantities, and the other two as shortcuts."""
    scene.holds(last, speed_after_displacement(first, acceleration, distance))
    scene.holds(last, velocity_after_time(first, acceleration, time))
    scene.shortcut(distance, displacement_from_mean_velocity(first, last, time))
    if isinstance(last, int) and last == 0:
        scene.shortcut(
            distance,
            displacement_after_time(0, -acceleration, time),
            "Slowing uniformly to rest is starting from rest, run backwards in time.",
        )
    else:
        scene.shortcut(distance, displacement_after_time(first, acceleration, time))
