"""Moments of inertia of further standard bodies."""

from ipg_env.physics import law

from ...quantities import Length, Mass, MomentOfInertia


@law
def inertia_of_spherical_shell(mass: Mass, radius: Length) -> MomentOfInertia:
    """About a diameter, a thin spherical shell has two thirds of the inertia of a ring."""
    return 2 * mass * radius**2 / 3


@law
def inertia_of_thick_ring(
    mass: Mass, inner_radius: Length, outer_radius: Length
) -> MomentOfInertia:
    """About its axis, a thick ring or tube has half its mass times the sum of its radii squared."""
    return mass * (inner_radius**2 + outer_radius**2) / 2


@law
def inertia_of_plate(mass: Mass, length: Length, width: Length) -> MomentOfInertia:
    """About its central normal, a plate has a twelfth of its mass times its diagonal squared."""
    return mass * (length**2 + width**2) / 12


@law
def inertia_of_cone(mass: Mass, base_radius: Length) -> MomentOfInertia:
    """About its axis, a solid cone has three tenths of its mass times its base radius squared."""
    return 3 * mass * base_radius**2 / 10


@law
def inertia_of_rod_about_end(mass: Mass, length: Length) -> MomentOfInertia:
    """About one end, a thin uniform rod's inertia is a third of mass times length squared."""
    return mass * length**2 / 3


@law
def perpendicular_axis_theorem(first: MomentOfInertia, second: MomentOfInertia) -> MomentOfInertia:
    """A flat body's inertia about a normal is the sum of those about crossed axes in its plane."""
    return first + second


@law
def inertia_from_radius_of_gyration(mass: Mass, radius_of_gyration: Length) -> MomentOfInertia:
    """A body's moment of inertia is its mass times the square of its radius of gyration."""
    return mass * radius_of_gyration**2
