"""Paraxial images. Real objects and images, and converging power, count as positive."""

from collections.abc import Sequence
from math import inf
from typing import Annotated

from ipg_env.physics import Kind, Real, law

from ...quantities import Acceleration, AngularSpeed, Length, Position, Ratio, Speed
from ..refraction.laws import Index

OpticalPower = Annotated[Real, Kind("power", "m^-1", low=-inf)]
Curvature = Annotated[Real, Kind("total curvature", "m^-1", low=-inf)]

PARAXIAL = (
    "<Assume that|Suppose that> all image-forming rays are paraxial.",
    "<Use|Work in> the paraxial approximation for images.",
    "Images are formed <only by rays close to the axis|by paraxial rays alone>.",
)


@law
def thin_lens_equation(object_distance: Position, image_distance: Position) -> Position:
    """For a thin lens, reciprocal object and image distances sum to the reciprocal focal length."""
    return 1 / (1 / object_distance + 1 / image_distance)


@law
def mirror_equation(object_distance: Position, image_distance: Position) -> Position:
    """For a mirror, reciprocal object and image distances sum to the reciprocal focal length."""
    return 1 / (1 / object_distance + 1 / image_distance)


@law
def mirror_focal_length(radius: Length) -> Length:
    """A spherical mirror's focal length is half its radius of curvature."""
    return radius / 2


@law
def linear_magnification(image_distance: Length, object_distance: Length) -> Ratio:
    """Image and object sizes are in the ratio of their distances from the lens or mirror."""
    return image_distance / object_distance


@law
def lens_makers_equation(index: Index, outside_index: Index, curvature: Curvature) -> Position:
    """A thin lens's power is its relative index, less one, times its faces' total curvature."""
    return 1 / ((index / outside_index - 1) * curvature)


@law
def lens_power(focal_length: Position) -> OpticalPower:
    """The power of a lens is the reciprocal of its focal length."""
    return 1 / focal_length


@law
def lenses_in_contact(focal_lengths: Sequence[Position]) -> Position:
    """For thin lenses in contact, the reciprocals of the focal lengths add."""
    return 1 / sum(1 / focal_length for focal_length in focal_lengths)


@law
def displacement_method(separation: Length, displacement: Length) -> Length:
    """The two lens positions that focus an object on a fixed screen give the focal length."""
    return (separation**2 - displacement**2) / (4 * separation)


@law
def achromatic_condition(first_focal_length: Length, first: Ratio, second: Ratio) -> Position:
    """In an achromatic doublet, the dispersive powers over the focal lengths sum to zero."""
    return -first_focal_length * second / first


@law
def axial_image_speed(magnification: Ratio, object_speed: Speed) -> Speed:
    """Along the axis, an image moves faster than its object by the magnification squared."""
    return magnification**2 * object_speed


@law
def spinning_liquid_focal_length(gravity: Acceleration, angular_speed: AngularSpeed) -> Length:
    """A spinning liquid forms a paraboloid, whose focal length falls as the square of the spin."""
    return gravity / (2 * angular_speed**2)
