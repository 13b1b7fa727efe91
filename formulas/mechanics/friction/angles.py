"""Keeping an angle that is found from a force unambiguous."""

from ipg_env.physics import Real, Scene, atan, degrees


def one_angle_fits(scene: Scene, angle: Real, coefficient: Real) -> None:
    """Keep to worlds in which no second acute angle gives the same sin(angle) + mu cos(angle).

    That sum peaks where the angle and the angle of friction add up to a right angle.
    """
    scene.prefers(angle + 2 * atan(coefficient) < degrees(88))
