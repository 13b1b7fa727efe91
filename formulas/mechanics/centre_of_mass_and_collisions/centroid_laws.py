"""Where the centres of mass of standard uniform bodies lie."""

from ipg_env.physics import law, pi

from ...quantities import Length


@law
def centroid_of_semicircular_wire(radius: Length) -> Length:
    """A semicircular wire's centre of mass is two over pi of the radius from its centre."""
    return 2 * radius / pi


@law
def centroid_of_semicircular_plate(radius: Length) -> Length:
    """A half disc's centre of mass is four over three pi of the radius from its straight edge."""
    return 4 * radius / (3 * pi)


@law
def centroid_of_solid_hemisphere(radius: Length) -> Length:
    """A solid hemisphere's centre of mass is three eighths of the radius from its flat face."""
    return 3 * radius / 8


@law
def centroid_of_hemispherical_shell(radius: Length) -> Length:
    """A thin hemispherical shell's centre of mass is half the radius from the plane of its rim."""
    return radius / 2


@law
def centroid_of_solid_cone(height: Length) -> Length:
    """A solid cone or pyramid has its centre of mass a quarter of the way up from its base."""
    return height / 4


@law
def centroid_of_triangle(height: Length) -> Length:
    """A triangular plate has its centre of mass a third of the way up from its base."""
    return height / 3
