"""The forces of a fluid on a body, and the motion that they give."""

from typing import Annotated

from ipg_env.physics import Kind, Real, exp, law, pi

from ...quantities import (
    Acceleration,
    Area,
    Density,
    Force,
    Length,
    Mass,
    Ratio,
    Speed,
    Time,
    Volume,
)

DragConstant = Annotated[Real, Kind("drag constant", "kg/s")]
Viscosity = Annotated[Real, Kind("viscosity", "Pa*s")]


@law
def linear_drag(constant: DragConstant, speed: Speed) -> Force:
    """At low speeds, drag is proportional to speed."""
    return constant * speed


@law
def stokes_drag(viscosity: Viscosity, radius: Length, speed: Speed) -> Force:
    """By Stokes' law, the drag on a slow sphere is proportional to viscosity, radius and speed."""
    return 6 * pi * viscosity * radius * speed


@law
def quadratic_drag(coefficient: Ratio, density: Density, area: Area, speed: Speed) -> Force:
    """At high speeds, drag grows with the frontal area and with the square of the speed."""
    return 0.5 * coefficient * density * area * speed**2


@law
def archimedes_upthrust(density: Density, volume: Volume, gravity: Acceleration) -> Force:
    """The upthrust on a body equals the weight of the fluid that it displaces."""
    return density * volume * gravity


@law
def approach_to_terminal_speed(
    terminal_speed: Speed, constant: DragConstant, time: Time, mass: Mass
) -> Speed:
    """From rest, under a steady force and linear drag, speed nears its limit exponentially."""
    return terminal_speed * (1 - exp(-constant * time / mass))


@law
def coasting_speed(initial_speed: Speed, constant: DragConstant, time: Time, mass: Mass) -> Speed:
    """Under linear drag alone, speed decays exponentially with time."""
    return initial_speed * exp(-constant * time / mass)


@law
def coasting_distance(mass: Mass, speed_lost: Speed, constant: DragConstant) -> Length:
    """Under linear drag alone, a body loses equal amounts of speed over equal distances."""
    return mass * speed_lost / constant
