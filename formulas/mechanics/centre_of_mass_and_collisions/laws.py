"""Momentum and impacts."""

from collections.abc import Sequence
from typing import Annotated

from ipg_env.physics import Kind, Real, law

from ...quantities import Mass, Position, SignedMomentum, Velocity

Restitution = Annotated[Real, Kind("coefficient of restitution", "", high=1)]


@law
def linear_momentum(masses: Sequence[Mass], velocities: Sequence[Velocity]) -> SignedMomentum:
    """The momentum of a system is the sum of mass times velocity over its bodies."""
    return sum(mass * velocity for mass, velocity in zip(masses, velocities, strict=True))


@law
def law_of_restitution(coefficient: Restitution, approach_speed: Velocity) -> Velocity:
    """Colliding bodies separate at a fixed fraction of the speed at which they approached."""
    return coefficient * approach_speed


@law
def centre_of_mass(masses: Sequence[Mass], positions: Sequence[Position]) -> Position:
    """The centre of mass is the average position, weighted by mass."""
    return sum(mass * position for mass, position in zip(masses, positions, strict=True)) / sum(
        masses
    )
