"""Light as waves that add, and as photons."""

from typing import Annotated

from ipg_env.physics import Constant, Kind, Real, cos, law, pi, sqrt

from ...quantities import (
    Angle,
    Count,
    Energy,
    Fraction,
    Frequency,
    Intensity,
    Length,
    Momentum,
    Power,
    Radians,
    Speed,
)
from ..refraction.laws import Index

Action = Annotated[Real, Kind("planck constant", "J*s")]
CountRate = Annotated[Real, Kind("rate", "s^-1")]

PLANCK = Constant(
    "Planck constant", Action, "h", (6.63e-34, 6.626e-34), ("h = {}", "a Planck constant of {}")
)


@law
def wave_speed(frequency: Frequency, wavelength: Length) -> Speed:
    """A wave's speed is its frequency times its wavelength."""
    return frequency * wavelength


@law
def photon_energy(planck: Action, frequency: Frequency) -> Energy:
    """A photon's energy is the Planck constant times its frequency."""
    return planck * frequency


@law
def photon_momentum(planck: Action, wavelength: Length) -> Momentum:
    """A photon's momentum is the Planck constant over its wavelength."""
    return planck / wavelength


@law
def power_of_photon_stream(rate: CountRate, energy: Energy) -> Power:
    """The power that light carries is the rate of its photons times the energy of each."""
    return rate * energy


@law
def fringe_spacing(wavelength: Length, distance: Length, separation: Length) -> Length:
    """Two-source fringes are spaced by wavelength times screen distance over source separation."""
    return wavelength * distance / separation


@law
def double_slit_path_difference(offset: Length, separation: Length, distance: Length) -> Length:
    """Near the axis, the paths from two slits differ by their separation times the angle."""
    return offset * separation / distance


@law
def phase_from_path_difference(path_difference: Length, wavelength: Length) -> Radians:
    """Each wavelength of path difference is a whole cycle of phase."""
    return 2 * pi * path_difference / wavelength


@law
def two_beam_intensity(first: Intensity, second: Intensity, phase: Radians) -> Intensity:
    """Coherent waves add as amplitudes, so their intensities gain an interference term."""
    return first + second + 2 * sqrt(first * second) * cos(phase)


@law
def fringe_visibility(brightest: Intensity, darkest: Intensity) -> Fraction:
    """Visibility is the difference of the greatest and least intensities over their sum."""
    return (brightest - darkest) / (brightest + darkest)


@law
def extra_optical_path(index: Index, thickness: Length) -> Length:
    """A sheet lengthens the optical path by its thickness times its index's excess over one."""
    return (index - 1) * thickness


@law
def thin_film_path_difference(index: Index, thickness: Length, refraction: Angle) -> Length:
    """The reflection from the back of a film lags by twice its optical thickness, foreshortened."""
    return 2 * index * thickness * cos(refraction)


@law
def wedge_fringe_spacing(wavelength: Length, angle: Radians) -> Length:
    """From one fringe to the next, a wedge thickens by half the wavelength inside it."""
    return wavelength / (2 * angle)


@law
def newtons_dark_ring(order: Count, wavelength: Length, curvature_radius: Length) -> Length:
    """A dark Newton's ring has a squared radius of order times wavelength times lens radius."""
    return sqrt(order * wavelength * curvature_radius)


@law
def michelson_mirror_travel(fringes: Count, wavelength: Length) -> Length:
    """One fringe passes for each half wavelength that an interferometer's mirror moves."""
    return fringes * wavelength / 2
