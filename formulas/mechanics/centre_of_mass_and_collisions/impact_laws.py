"""Impulses, and the energy that impacts waste."""

from ipg_env.physics import law, pi

from ...quantities import Count, Energy, Force, Impulse, Length, Mass, Momentum, Speed, Time
from .laws import Restitution


@law
def impulse_of_force(force: Force, duration: Time) -> Impulse:
    """An impulse is the average force times the time for which it acts."""
    return force * duration


@law
def impulse_of_triangular_pulse(peak_force: Force, duration: Time) -> Impulse:
    """The impulse of a force that rises and falls steadily is the area of a triangle."""
    return peak_force * duration / 2


@law
def impulse_of_half_sine_pulse(peak_force: Force, duration: Time) -> Impulse:
    """Over half a cycle, a sinusoidal force averages two over pi times its peak."""
    return 2 * peak_force * duration / pi


@law
def kinetic_energy_from_momentum(momentum: Momentum, mass: Mass) -> Energy:
    """Kinetic energy is the square of the momentum over twice the mass."""
    return momentum**2 / (2 * mass)


@law
def energy_lost_in_collision(
    first_mass: Mass, second_mass: Mass, approach_speed: Speed, coefficient: Restitution
) -> Energy:
    """A direct impact wastes the energy of relative motion, less the part that rebounds."""
    reduced_mass = first_mass * second_mass / (first_mass + second_mass)
    return 0.5 * reduced_mass * approach_speed**2 * (1 - coefficient**2)


@law
def height_after_bounces(height: Length, coefficient: Restitution, bounces: Count) -> Length:
    """Each bounce multiplies the height reached by the square of the coefficient of restitution."""
    return height * coefficient ** (2 * bounces)


@law
def total_bouncing_distance(height: Length, coefficient: Restitution) -> Length:
    """The rises and falls of a dropped ball form a geometric series with a finite sum."""
    return height * (1 + coefficient**2) / (1 - coefficient**2)


@law
def total_bouncing_time(first_fall_time: Time, coefficient: Restitution) -> Time:
    """The flights of a dropped ball shorten geometrically, so its bouncing ends in finite time."""
    return first_fall_time * (1 + coefficient) / (1 - coefficient)
