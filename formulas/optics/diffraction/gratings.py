"""Diffraction gratings."""

from ipg_env.physics import Quantity, Real, Scene, between, stage, tan

from ...quantities import Angle, Count, Length
from ..interference.light import LightSource, Monochromatic
from ..interference.measuring_wavelength import measured_wavelength
from ..mirrors_and_lenses.elements import OpticalRig, ThinLens
from ..refraction.laws import AIR, NO_DISPERSION, wavelength_in_medium
from ..refraction.materials import ClearLiquid, OpticalLiquid
from .laws import LineDensity, grating_equation, grating_resolving_power

ORDERS = {"first": 1, "second": 2, "third": 3}


def _grating(scene: Scene, low: float, high: float) -> tuple[Quantity, Quantity]:
    """The number of lines in unit length, and their spacing."""
    scene.introduces("grating")
    density = scene.cause(
        LineDensity,
        "N",
        "number of lines per unit length of the grating",
        between(low, high, "mm^-1"),
        told="The grating has a line density of {}.",
    )
    spacing = scene.unknown(Length, "d", "spacing of the lines")
    scene.holds(spacing, 1 / density, "The spacing is the reciprocal of the line density.")
    scene.distractor(Length, "length of the grating's lines", between(15, 40, "mm"))
    return density, spacing


def _order(scene: Scene, wavelength: Real, spacing: Real, where: str = "") -> tuple[str, Quantity]:
    name = scene.choose("order", *ORDERS)
    angle = scene.effect(
        Angle,
        r"\theta",
        f"angle{where} between the {name}-order maximum and the normal",
        between(4, 65, "deg"),
    )
    scene.holds(angle, grating_equation(ORDERS[name], wavelength, spacing))
    return name, angle


@stage
def wavelength_from_grating(scene: Scene, lamp: LightSource) -> Monochromatic:
    """The direction of one maximum gives the wavelength."""
    wavelength = measured_wavelength(scene, lamp)
    density, spacing = _grating(scene, 150, 700)
    name, angle = _order(scene, wavelength, spacing)
    scene.tells(
        f"A {lamp.source} shines normally on a diffraction grating[ of line density {density}] in "
        f"air, which sends a {name}-order maximum off[ at {angle} to the normal| to one side].",
        f"In a spectrometer, light from a {lamp.source} meets a grating[ (line density "
        f"{density})] at right angles, and the {name} order is <located|found>[ at {angle} from "
        "the straight-through direction].",
        f"A transmission grating[ with a line density of {density}], lit squarely by a "
        f"{lamp.source}, deflects the {name} order[ through {angle}].",
    )
    return Monochromatic(wavelength)


@stage
def grating_on_wall(scene: Scene, light: Monochromatic, lamp: LightSource) -> None:
    """A grating throws spots on a flat wall."""
    density, spacing = _grating(scene, 150, 700)
    distance = scene.cause(
        Length, "D", "distance from the grating to the wall", between(0.5, 3, "m")
    )
    name, angle = _order(scene, light.wavelength, spacing)
    place = scene.effect(
        Length,
        "y",
        f"distance from the central spot to a {name}-order spot on the wall",
        asked=f"How far from the central spot does a {name}-order spot fall on the wall?",
    )
    scene.holds(place, distance * tan(angle), "The light runs straight from grating to wall.")
    scene.tells(
        f"A narrow ray from the {lamp.source} passes normally through a grating[ of line density "
        f"{density}] and makes a row of spots on a parallel wall[ {distance} away].",
        f"A diffraction grating[ with a line density of {density}] is held parallel to a wall[, "
        f"{distance} from it], and a thin ray from the {lamp.source} is <aimed|sent> squarely "
        "through the grating.",
        f"Bright spots <appear|line up> on a flat wall when a grating[ (line density {density})] "
        f"is put[ {distance}] in front of it, both being at right angles to a thin ray from the "
        f"{lamp.source}.",
    )


@stage
def grating_in_liquid(
    scene: Scene, light: Monochromatic, bath: ClearLiquid, lamp: LightSource, fluid: OpticalLiquid
) -> None:
    """Under a liquid, the orders close up."""
    density, spacing = _grating(scene, 200, 900)
    inside = scene.step(
        r"\lambda'", "wavelength in the liquid", wavelength_in_medium(light.wavelength, bath.index)
    )
    _order(scene, inside, spacing, f" in the {fluid.liquid}")
    scene.assumes(*AIR)
    scene.assumes(*NO_DISPERSION)
    scene.tells(
        f"A grating[ of line density {density}] is <immersed|submerged> in a trough of the "
        f"{fluid.liquid}, and is lit normally by the {lamp.source}.",
        f"Light from the {lamp.source} travels through the {fluid.liquid} and falls squarely on a "
        f"submerged grating[ whose line density is {density}].",
        f"The {fluid.liquid} surrounds a diffraction grating[ (line density {density})] on which "
        f"the {lamp.source} shines at normal incidence.",
    )


@stage
def grating_before_lens(
    scene: Scene, light: Monochromatic, lens: ThinLens, lamp: LightSource, rig: OpticalRig
) -> None:
    """A lens focuses each order of a coarse grating to a line."""
    density, spacing = _grating(scene, 40, 130)
    scene.distractor(Length, "length of the rail that carries lens L", rig.rail)
    angle = scene.step(
        r"\theta", "direction of the first order", grating_equation(1, light.wavelength, spacing)
    )
    apart = scene.effect(Length, "s", "distance between the two first-order lines on the sensor")
    scene.holds(
        apart,
        2 * lens.focal_length * tan(angle),
        "Parallel rays meet in the focal plane where the ray through the lens's centre does.",
    )
    scene.tells(
        f"Parallel light from the {lamp.source} passes normally through a grating[ of line density "
        f"{density}], and then along the axis of lens L to a flat sensor in its focal plane.",
        f"A simple spectrograph has a grating[ (line density {density})] directly in front of "
        f"lens L and a sensor in the focal plane. Collimated light from the {lamp.source} enters "
        "along the axis, normal to the grating.",
    )


@stage
def resolving_a_doublet(scene: Scene, light: Monochromatic, lamp: LightSource) -> None:
    """The closest second wavelength that a grating can tell from the first."""
    name = scene.choose("order", *ORDERS)
    density, spacing = _grating(scene, 80, 450)
    width = scene.cause(Length, "w", "lit width of the grating", between(2, 25, "mm"))
    closest = scene.effect(
        Length,
        r"\Delta\lambda",
        "least difference of wavelength that the grating resolves",
        between(0.01, 3, "nm", "pm"),
    )
    lines = scene.unknown(Count, "n", "number of lines that are lit")
    scene.holds(lines, width / spacing, "Count the lines across the lit width.")
    power = scene.step("R", "resolving power", grating_resolving_power(ORDERS[name], lines))
    scene.limit(
        closest,
        light.wavelength / power,
        "By Rayleigh's criterion, the resolving power is the wavelength over the least difference.",
    )
    scene.assumes("Use Rayleigh's criterion for resolution.")
    scene.tells(
        f"Light from the {lamp.source} is mixed with light of a very slightly different "
        f"wavelength. The mixture falls on a grating[ of line density {density}], and is examined "
        f"in the {name} order.[ Measured across the lines, the lit part is {width} wide.]",
        f"A grating[ (line density {density})], lit evenly[ over a width of {width}], is used in "
        f"the {name} order to look for a second spectral line close to that of the {lamp.source}.",
        f"Working in the {name} order, a spectroscopist tries to separate the light of the "
        f"{lamp.source} from a neighbouring line, with a grating[ whose line density is {density}]."
        f"[ The grating is lit over a width of {width}.]",
    )
