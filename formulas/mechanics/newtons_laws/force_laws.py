"""Forces that grow with time, cut springs, tackles and accelerating frames."""

from typing import Annotated

from ipg_env.physics import Kind, Real, law, tan

from ...quantities import Acceleration, Angle, Count, Force, Length, Mass, Speed, Stiffness, Time

ForceRate = Annotated[Real, Kind("rate of growth of force", "N/s")]


@law
def steadily_growing_force(rate: ForceRate, time: Time) -> Force:
    """A force that grows steadily from zero is proportional to the time."""
    return rate * time


@law
def speed_under_growing_force(rate: ForceRate, time: Time, mass: Mass) -> Speed:
    """From rest, a net force proportional to time integrates to a speed quadratic in time."""
    return rate * time**2 / (2 * mass)


@law
def distance_under_growing_force(rate: ForceRate, time: Time, mass: Mass) -> Length:
    """From rest, a net force proportional to time integrates twice to a distance cubic in time."""
    return rate * time**3 / (6 * mass)


@law
def stiffness_of_cut_spring(stiffness: Stiffness, whole: Length, piece: Length) -> Stiffness:
    """The stiffness of a piece of a uniform spring is inversely proportional to its length."""
    return stiffness * whole / piece


@law
def block_and_tackle(strands: Count, effort: Force) -> Force:
    """An ideal tackle multiplies the effort by the number of strands that pull the moving block."""
    return strands * effort


@law
def apparent_vertical(gravity: Acceleration, tilt: Angle) -> Acceleration:
    """In a frame that accelerates horizontally, gravity seems to tilt by an angle whose tangent
    is the ratio of that acceleration to the acceleration due to gravity.
    """
    return gravity * tan(tilt)
