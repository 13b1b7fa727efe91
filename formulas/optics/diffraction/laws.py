"""Slits, gratings and round apertures, in the far field."""

from typing import Annotated

from ipg_env.physics import Kind, Real, asin, law

from ...quantities import Angle, Count, Length, Radians, Ratio

LineDensity = Annotated[Real, Kind("line density", "m^-1", ("mm^-1", "cm^-1"))]


@law
def grating_equation(order: Count, wavelength: Length, spacing: Length) -> Angle:
    """A grating is bright where the paths from adjacent lines differ by whole wavelengths."""
    return asin(order * wavelength / spacing)


@law
def grating_resolving_power(order: Count, lines: Count) -> Ratio:
    """A grating's resolving power is the order times the number of lines that are lit."""
    return order * lines


@law
def single_slit_minimum(order: Count, wavelength: Length, width: Length) -> Radians:
    """A slit is dark at small angles that are whole multiples of wavelength over width."""
    return order * wavelength / width


@law
def rayleigh_criterion(wavelength: Length, diameter: Length) -> Radians:
    """Two points are just resolved when each lies on the other's first dark diffraction ring."""
    return 1.22 * wavelength / diameter
