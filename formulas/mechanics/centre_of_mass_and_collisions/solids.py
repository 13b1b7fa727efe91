"""Solids that stand on a round base: where their centres of mass are, and how they topple."""

from dataclasses import dataclass

from ipg_env.physics import Port, Scene, atan, between, hypot, near, stage

from ...constants import GRAVITY
from ...quantities import Angle, Energy, Length, Mass
from ..work_energy_power.laws import gravitational_potential_energy
from .centres import Workpiece
from .centroid_laws import (
    centroid_of_hemispherical_shell,
    centroid_of_solid_cone,
    centroid_of_solid_hemisphere,
)
from .laws import centre_of_mass


@dataclass(frozen=True)
class Ornament(Port):
    """What later stages call "the ornament": symmetric, on a flat, round base."""

    mass: Mass
    radius: Length
    centre: Length  # above the base

    state = ("centre",)


def _mass_and_radius(scene: Scene) -> tuple[Mass, Length]:
    return (
        scene.cause(Mass, "m", "mass of the ornament", between(0.7, 3.5, "kg")),
        scene.cause(Length, "R", "radius of the ornament's base", between(7, 12, "cm")),
    )


@stage
def given_ornament(scene: Scene, where: Workpiece) -> Ornament:
    """The height of the centre of mass is simply given."""
    mass, radius = _mass_and_radius(scene)
    centre = scene.cause(
        Length, "y", "height of the ornament's centre of mass above its base", near(radius, 0.5, 2)
    )
    scene.tells(
        f"A tapering ornament[ of mass {mass}] has a flat, round base[ of radius {radius}], with "
        f"its centre of mass[ {centre}] directly above the middle.",
        f"A {where.maker} shapes an ornament[ of mass {mass}] that narrows upwards from a "
        f"circular base[, {radius} in radius]. Its centre of mass is on the axis[, {centre} up].",
        f"The centre of mass of a symmetrical[ {mass}] ornament lies[ {centre}] above the centre "
        f"of its round base[, whose radius is {radius}].",
    )
    return Ornament(mass, radius, centre)


@stage
def ornament_of_standard_shape(scene: Scene, where: Workpiece) -> Ornament:
    """A cone, a hemisphere or a hemispherical shell has its centre of mass in a known place."""
    shape = scene.choose("shape", "cone", "hemisphere", "shell")
    mass, radius = _mass_and_radius(scene)
    centre = scene.effect(
        Length,
        "y",
        "height of the ornament's centre of mass above its base",
        asked="How far above its base is the ornament's own centre of mass?",
    )
    scene.distractor(Length, "width of the box that the ornament came in", between(30, 60, "cm"))
    if shape == "cone":
        height = scene.cause(Length, "h", "height of the cone", near(radius, 2, 4.5))
        scene.holds(centre, centroid_of_solid_cone(height))
        words = f"a uniform solid cone[ {height} tall], standing on its round base"
    elif shape == "hemisphere":
        scene.holds(centre, centroid_of_solid_hemisphere(radius))
        words = "a uniform solid hemisphere, with its flat face as the base"
    else:
        scene.holds(centre, centroid_of_hemispherical_shell(radius))
        words = "a thin, uniform hemispherical shell, open below, with its rim as the base"
    scene.tells(
        f"An ornament[ of mass {mass}] is {words}[, which has a radius of {radius}].",
        f"A {where.maker} <makes|produces> an ornament[ of mass {mass}] in the form of {words}"
        f"[ (radius {radius})].",
        f"For a display, an ornament[ of mass {mass}] is shaped as {words}."
        f"[ The base is {radius} in radius.]",
    )
    return Ornament(mass, radius, centre)


@stage
def ornament_on_a_plinth(scene: Scene, ornament: Ornament) -> None:
    """An ornament on a cylinder: their joint centre of mass, and the tilt that topples them."""
    height = scene.cause(Length, "H", "height of the plinth", near(ornament.radius, 1.2, 3.5))
    mass = scene.cause(Mass, "M", "mass of the plinth", near(ornament.mass, 0.6, 2.5))
    centre = scene.effect(
        Length,
        "Y",
        "height of the assembly's centre of mass above the bottom of the upright plinth",
        asked="With the plinth upright, how far above its bottom is the assembly's centre of mass?",
    )
    angle = scene.effect(
        Angle,
        r"\theta",
        "greatest angle through which the assembly can be tilted on its rim without toppling",
        told="Tilted on its rim, the assembly is on the point of toppling at {} from upright.",
    )
    scene.distractor(Length, "width of the shelf", between(40, 90, "cm"))
    scene.holds(
        centre,
        centre_of_mass([mass, ornament.mass], [height / 2, height + ornament.centre]),
        "Treat each part as a particle at its own centre of mass.",
    )
    scene.limit(
        angle,
        atan(ornament.radius / centre),
        "On the point of toppling, the centre of mass is directly above the rim.",
    )
    scene.tells(
        f"The ornament's base is glued squarely on top of a plinth, a uniform upright cylinder of "
        f"the same radius[, {height} high][, with a mass of {mass}]. The assembly stands on a "
        "level shelf.",
        f"A uniform cylindrical[ {mass}] plinth[ of height {height}] has a top that "
        "exactly matches the ornament's base. The two are bonded into one assembly and set upright "
        "on a shelf.",
        f"To raise it[ by {height}] from its shelf, the ornament is fixed centrally on a uniform"
        f"[ {mass}] cylindrical plinth as wide as its base. The two form a rigid assembly.",
    )


@stage
def tipping_an_ornament(scene: Scene, ornament: Ornament) -> None:
    """The least work that takes the centre of mass over the rim."""
    g = scene.constant(GRAVITY)
    work = scene.effect(
        Energy,
        "W",
        "least work needed to tip the ornament over",
        told="The least work that will tip the ornament over is {}.",
        asked="What is the least work that will tip the ornament over?",
    )
    scene.distractor(Length, "width of the table", between(60, 120, "cm"))
    rise = scene.unknown(Length, "s", "rise of the centre of mass")
    scene.limit(
        rise,
        hypot(ornament.radius, ornament.centre) - ornament.centre,
        "The centre of mass must be brought just to the point directly above the rim.",
    )
    scene.holds(work, gravitational_potential_energy(ornament.mass, g, rise))
    scene.tells(
        "The ornament stands on a level table, and is to be tipped over by turning it about a "
        "point on the rim of its base, which does not slip.",
        "Someone slowly tilts the ornament, from upright on a flat table, about one fixed point of "
        "its rim until it topples.",
        "Set base down on a rough horizontal table, the ornament can be overturned by pivoting it "
        "on the edge of its base without sliding.",
    )
