"""Efficiency, the power of streams, and the work of forces that vary."""

from ipg_env.physics import law

from ...quantities import Acceleration, Energy, Force, Fraction, Length, Mass, Power, Ratio, Speed
from ..centre_of_mass_and_collisions.stream_laws import MassRate


@law
def power_efficiency(useful_power: Power, input_power: Power) -> Fraction:
    """Efficiency is the useful power as a fraction of the power taken in."""
    return useful_power / input_power


@law
def power_to_raise_stream(rate: MassRate, gravity: Acceleration, height: Length) -> Power:
    """A rising stream gains potential energy at its mass per unit time times gravity and height."""
    return rate * gravity * height


@law
def kinetic_power_of_stream(rate: MassRate, speed: Speed) -> Power:
    """A stream carries kinetic energy at half its mass per unit time times its speed squared."""
    return 0.5 * rate * speed**2


@law
def work_of_linear_force(initial_force: Force, final_force: Force, distance: Length) -> Energy:
    """The work of a force that changes steadily with distance is the area of a trapezium."""
    return (initial_force + final_force) * distance / 2


@law
def work_of_power_law_force(final_force: Force, distance: Length, exponent: Ratio) -> Energy:
    """Integrating a force that grows as a power of distance divides by one more than that power."""
    return final_force * distance / (exponent + 1)


@law
def distance_at_constant_power(
    mass: Mass, power: Power, initial_speed: Speed, final_speed: Speed
) -> Length:
    """At constant power and with no resistance, the cube of speed grows steadily with distance."""
    return mass * (final_speed**3 - initial_speed**3) / (3 * power)
