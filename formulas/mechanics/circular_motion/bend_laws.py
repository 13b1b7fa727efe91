"""The speeds at which a vehicle can take a bend."""

from ipg_env.physics import atan, law, sqrt, tan

from ...quantities import Acceleration, Angle, FrictionCoefficient, Length, Speed


@law
def greatest_speed_on_flat_bend(
    coefficient: FrictionCoefficient, radius: Length, gravity: Acceleration
) -> Speed:
    """On a flat bend, the speed is greatest when limiting friction is the whole inward force."""
    return sqrt(coefficient * radius * gravity)


@law
def ideal_banking_angle(speed: Speed, radius: Length, gravity: Acceleration) -> Angle:
    """No friction is needed if the bank's tangent is the centripetal acceleration over gravity."""
    return atan(speed**2 / (radius * gravity))


@law
def greatest_speed_on_banked_bend(
    coefficient: FrictionCoefficient, bank: Angle, radius: Length, gravity: Acceleration
) -> Speed:
    """On a banked bend, the speed is greatest when limiting friction acts down the bank."""
    return sqrt(radius * gravity * (tan(bank) + coefficient) / (1 - coefficient * tan(bank)))


@law
def least_speed_on_banked_bend(
    coefficient: FrictionCoefficient, bank: Angle, radius: Length, gravity: Acceleration
) -> Speed:
    """On a steeply banked bend, the speed is least when limiting friction acts up the bank."""
    return sqrt(radius * gravity * (tan(bank) - coefficient) / (1 + coefficient * tan(bank)))


@law
def overturning_speed(
    track: Length, height: Length, radius: Length, gravity: Acceleration
) -> Speed:
    """A cornering vehicle starts to tip when all its weight has moved to its outer wheels."""
    return sqrt(gravity * radius * track / (2 * height))
