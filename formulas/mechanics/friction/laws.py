"""Dry friction."""

from ipg_env.physics import law

from ...quantities import Force, FrictionCoefficient


@law
def kinetic_friction(coefficient: FrictionCoefficient, normal_force: Force) -> Force:
    """Sliding friction is proportional to the normal force."""
    return coefficient * normal_force


@law
def limiting_static_friction(coefficient: FrictionCoefficient, normal_force: Force) -> Force:
    """Static friction can grow only up to a fixed fraction of the normal force."""
    return coefficient * normal_force
