"""Force and acceleration."""

from collections.abc import Sequence

from ipg_env.physics import law

from ...quantities import (
    Acceleration,
    Force,
    Length,
    Mass,
    SignedAcceleration,
    SignedForce,
    Stiffness,
)


@law
def newtons_second_law(mass: Mass, acceleration: SignedAcceleration) -> SignedForce:
    """The net force on a body is its mass times its acceleration."""
    return mass * acceleration


@law
def weight(mass: Mass, gravity: Acceleration) -> Force:
    """Weight is mass times the acceleration due to gravity."""
    return mass * gravity


@law
def hookes_law(stiffness: Stiffness, extension: Length) -> Force:
    """A spring's force is proportional to its extension or compression."""
    return stiffness * extension


@law
def springs_in_series(stiffnesses: Sequence[Stiffness]) -> Stiffness:
    """Springs joined end to end share the force, so their reciprocal stiffnesses add."""
    return 1 / sum(1 / stiffness for stiffness in stiffnesses)


@law
def springs_in_parallel(stiffnesses: Sequence[Stiffness]) -> Stiffness:
    """Springs side by side share the extension, so their stiffnesses add."""
    return sum(stiffnesses)
