"""How much light there is, and how much of it gets through."""

from typing import Annotated

from ipg_env.physics import Kind, Real, atan, cos, exp, law, pi, sin

from ...quantities import Angle, Area, Fraction, Intensity, Length, Power, Ratio, WideAngle
from ..refraction.laws import Index

Absorption = Annotated[Real, Kind("absorption coefficient", "m^-1", ("cm^-1", "mm^-1"))]


@law
def intensity_of_beam(power: Power, area: Area) -> Intensity:
    """Intensity is the power that crosses unit area at right angles."""
    return power / area


@law
def inverse_square_law(power: Power, distance: Length) -> Intensity:
    """A point source spreads its power evenly over a sphere."""
    return power / (4 * pi * distance**2)


@law
def beer_lambert_law(intensity: Intensity, absorption: Absorption, thickness: Length) -> Intensity:
    """In an absorbing material, intensity falls exponentially with distance."""
    return intensity * exp(-absorption * thickness)


@law
def unpolarised_through_polariser(intensity: Intensity) -> Intensity:
    """An ideal polariser passes half of the intensity of unpolarised light."""
    return intensity / 2


@law
def malus_law(intensity: Intensity, angle: WideAngle) -> Intensity:
    """A polariser passes polarised light as the squared cosine of the angle to its axis."""
    return intensity * cos(angle) ** 2


@law
def brewsters_law(first_index: Index, second_index: Index) -> Angle:
    """Reflected light is fully polarised where the tangent of incidence is the relative index."""
    return atan(second_index / first_index)


@law
def normal_reflectance(first_index: Index, second_index: Index) -> Fraction:
    """Head on, a boundary reflects the square of the indices' difference over their sum."""
    return ((second_index - first_index) / (second_index + first_index)) ** 2


@law
def fresnel_s_reflectance(incidence: Angle, refraction: Angle) -> Fraction:
    """Fresnel's sine law gives the reflectance for light polarised across the incidence plane."""
    return (sin(incidence - refraction) / sin(incidence + refraction)) ** 2


@law
def birefringent_path_difference(birefringence: Ratio, thickness: Length) -> Length:
    """In a wave plate, one polarisation lags by the thickness times the difference of indices."""
    return birefringence * thickness
