"""Aids to the eye, and cameras."""

from typing import Annotated

from ipg_env.physics import Kind, Real, law

from ...quantities import Length, Ratio, Time

SmallAngle = Annotated[Real, Kind("angle", "rad", ("mrad", "urad"))]


@law
def angular_size(size: Length, distance: Length) -> SmallAngle:
    """A small or distant object subtends, in radians, its size over its distance."""
    return size / distance


@law
def magnifier_at_near_point(near_point: Length, focal_length: Length) -> Ratio:
    """With its image at the near point, a lens magnifies by one more than for a relaxed eye."""
    return 1 + near_point / focal_length


@law
def magnifier_for_relaxed_eye(near_point: Length, focal_length: Length) -> Ratio:
    """With its image at infinity, a lens magnifies by the near point over its focal length."""
    return near_point / focal_length


@law
def telescope_magnification(objective: Length, eyepiece: Length) -> Ratio:
    """In normal adjustment, a telescope magnifies by the ratio of its two focal lengths."""
    return objective / eyepiece


@law
def f_number(focal_length: Length, diameter: Length) -> Ratio:
    """The f-number of a lens is its focal length over the diameter of its aperture."""
    return focal_length / diameter


@law
def equivalent_exposure(time: Time, old_f_number: Ratio, new_f_number: Ratio) -> Time:
    """For the same exposure, the shutter time goes as the square of the f-number."""
    return time * (new_f_number / old_f_number) ** 2
