"""Rays at the boundaries between transparent materials."""

from typing import Annotated

from ipg_env.physics import Kind, Real, asin, cos, law, sin, sqrt

from ...quantities import Angle, Area, Length, Position, Ratio, Speed, WideAngle

Index = Annotated[Real, Kind("refractive index", "", low=0.999, high=4)]

AIR = (
    "<Take|Treat> the refractive index of air as <one|unity>.",
    "Air <has|may be taken to have> a refractive index of <one|unity>.",
    "Optically, air <is no different from|may be treated as> a vacuum.",
)
NO_DISPERSION = (
    "<Ignore|Neglect> any change of refractive index with wavelength.",
    "Refractive indices <do not depend on|are independent of> <colour|wavelength> here.",
)


@law
def refractive_index(vacuum_speed: Speed, speed: Speed) -> Index:
    """A material's refractive index is the factor by which it slows light."""
    return vacuum_speed / speed


@law
def snells_law(first_index: Index, incidence: Angle, second_index: Index) -> Angle:
    """Index times the sine of the angle to the normal is the same on both sides of a boundary."""
    return asin(first_index * sin(incidence) / second_index)


@law
def critical_angle(dense_index: Index, rare_index: Index) -> Angle:
    """The sine of the critical angle is the lower refractive index over the higher."""
    return asin(rare_index / dense_index)


@law
def apparent_depth(real_depth: Length, index: Index) -> Length:
    """Seen from straight above, a layer looks shallower by the factor of its refractive index."""
    return real_depth / index


@law
def lateral_shift_in_slab(thickness: Length, incidence: Angle, refraction: Angle) -> Length:
    """A parallel-sided slab shifts a ray sideways without changing its direction."""
    return thickness * sin(incidence - refraction) / cos(refraction)


@law
def prism_deviation(incidence: Angle, emergence: Angle, apex: Angle) -> WideAngle:
    """A prism turns a ray through the angles of incidence and emergence, less its own angle."""
    return incidence + emergence - apex


@law
def prism_at_minimum_deviation(apex: Angle, deviation: Angle) -> Index:
    """A prism's angle and its least deviation, that of the symmetrical ray, fix its index."""
    return sin((apex + deviation) / 2) / sin(apex / 2)


@law
def thin_prism_deviation(index: Index, apex: Angle) -> Angle:
    """A thin prism turns a ray through its own angle times the excess of its index over one."""
    return (index - 1) * apex


@law
def cauchy_formula(constant: Index, coefficient: Area, wavelength: Length) -> Index:
    """A refractive index is a constant plus a term in the inverse square of the wavelength."""
    return constant + coefficient / wavelength**2


@law
def dispersive_power(index_spread: Ratio, mean_index: Index) -> Ratio:
    """Dispersive power is the spread of the index over the excess of its mean over one."""
    return index_spread / (mean_index - 1)


@law
def fibre_acceptance_angle(core_index: Index, cladding_index: Index) -> Angle:
    """The sine of a fibre's acceptance angle in air is its numerical aperture."""
    return asin(sqrt(core_index**2 - cladding_index**2))


@law
def spherical_refracting_surface(
    first_index: Index, object_distance: Position, second_index: Index, image_distance: Position
) -> Position:
    """At a spherical surface, the two indices over their distances sum to the step over the radius.

    Real distances are positive, and so is the radius of a surface that bulges towards the object.
    """
    return (second_index - first_index) / (
        first_index / object_distance + second_index / image_distance
    )


@law
def wavelength_in_medium(vacuum_wavelength: Length, index: Index) -> Length:
    """Light keeps its frequency in a material, so its wavelength is divided by the index."""
    return vacuum_wavelength / index
