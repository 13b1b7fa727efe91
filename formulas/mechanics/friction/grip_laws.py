"""Static friction at its limit."""

from ipg_env.physics import cos, exp, law, sin, sqrt, tan

from ...quantities import Angle, Force, FrictionCoefficient, Radians, SignedAngle


@law
def angle_of_friction(angle: Angle) -> FrictionCoefficient:
    """The tangent of the angle of friction, or of repose, is the coefficient of friction."""
    return tan(angle)


@law
def least_pull(weight: Force, coefficient: FrictionCoefficient, slope: SignedAngle) -> Force:
    """A pull starts a body most easily when it is raised above the surface by the angle of
    friction, and so is at right angles to the total contact force.
    """
    return weight * (sin(slope) + coefficient * cos(slope)) / sqrt(1 + coefficient**2)


@law
def capstan_equation(hold: Force, coefficient: FrictionCoefficient, wrap: Radians) -> Force:
    """In a rope that slips, or is about to, tension grows exponentially with the angle of wrap."""
    return hold * exp(coefficient * wrap)
