"""Two coherent sources, and what happens to their fringes."""

from ipg_env.physics import Quantity, Real, Scene, between, near, pi, stage, tan

from ...quantities import Angle, Fraction, Intensity, Length, Radians, Ratio
from ..refraction.laws import AIR, NO_DISPERSION, thin_prism_deviation, wavelength_in_medium
from ..refraction.materials import ClearLiquid, ClearSolid, OpticalLiquid, OpticalSolid
from .laws import (
    double_slit_path_difference,
    extra_optical_path,
    fringe_spacing,
    fringe_visibility,
    phase_from_path_difference,
    two_beam_intensity,
)
from .light import LightSource, Monochromatic


def _slits(scene: Scene, lamp: LightSource) -> tuple[Quantity, Quantity]:
    """The separation of the slits, and the distance to the screen."""
    scene.introduces("double slit", "screen")
    apart = scene.cause(
        Length,
        "d",
        "separation of the two slits",
        between(0.15, 0.9, "mm"),
        asked="How far apart are the two slits?",
    )
    distance = scene.cause(
        Length,
        "D",
        "distance from the slits to the screen",
        between(0.8, 2.5, "m"),
        asked="How far is the screen from the slits?",
    )
    scene.distractor(Length, "length of each slit", between(5, 20, "mm"))
    scene.tells(
        f"Light from the {lamp.source} falls normally on two very narrow slits[, {apart} apart,] "
        f"and <forms|makes|casts> fringes on a screen[ {distance} away].",
        f"In Young's experiment, two fine slits[, {apart} apart,] are lit in phase by the "
        f"{lamp.source}, with a screen[ {distance}] behind them.",
        f"The {lamp.source} lights two narrow slits[, whose centres are {apart} apart,] squarely "
        f"and coherently. A screen is <set up|placed>[ {distance}] beyond the slits.",
    )
    return apart, distance


def _fringes(scene: Scene, wavelength: Real, apart: Real, distance: Real) -> None:
    """The spacing on the screen, and the place of one dark fringe."""
    ordinal, half_spacings = scene.pick(
        "dark fringe", {"second": ("second", 3), "fourth": ("fourth", 7)}
    )
    spacing = scene.effect(
        Length,
        r"\beta",
        "spacing of the bright fringes on the screen",
        told="Neighbouring bright fringes on the screen are {} apart.",
        asked="How far apart are neighbouring bright fringes on the screen?",
    )
    place = scene.effect(
        Length, "y", f"distance from the central bright fringe to the {ordinal} dark fringe"
    )
    scene.holds(spacing, fringe_spacing(wavelength, distance, apart))
    scene.holds(place, half_spacings * spacing / 2, "Dark fringes lie midway between bright ones.")


@stage
def youngs_fringes(scene: Scene, light: Monochromatic, lamp: LightSource) -> None:
    """Two slits in air."""
    apart, distance = _slits(scene, lamp)
    _fringes(scene, light.wavelength, apart, distance)


@stage
def fringes_under_liquid(
    scene: Scene, light: Monochromatic, bath: ClearLiquid, lamp: LightSource, fluid: OpticalLiquid
) -> None:
    """A liquid shortens the wavelength, and so crowds the fringes."""
    apart, distance = _slits(scene, lamp)
    inside = scene.step(
        r"\lambda'", "wavelength in the liquid", wavelength_in_medium(light.wavelength, bath.index)
    )
    _fringes(scene, inside, apart, distance)
    scene.assumes(*AIR)
    scene.assumes(*NO_DISPERSION)
    scene.tells(
        f"The whole space from the slits to the screen is filled with the {fluid.liquid}.",
        f"Slits and screen alike are <immersed|submerged> in a long trough of the {fluid.liquid}.",
        f"Between the slits and the screen there is no air, only the {fluid.liquid}.",
    )


@stage
def sheet_over_slit(
    scene: Scene, light: Monochromatic, sheet: ClearSolid, lamp: LightSource, solid: OpticalSolid
) -> None:
    """A thin sheet delays one wave, and the fringes slide towards it."""
    apart, distance = _slits(scene, lamp)
    thickness = scene.cause(
        Length, "t", "thickness of the flake", between(3, 25, "um"), asked="How thick is the flake?"
    )
    shift = scene.effect(
        Length,
        "y",
        "distance by which the flake shifts the fringes",
        between(2, 120, "mm"),
        told="The flake moves the pattern {} across the screen.",
    )
    number = scene.effect(
        Ratio,
        "N",
        "number of fringe spacings by which the flake shifts the pattern",
        told="The pattern moves by {} fringe spacings.",
        asked="By how many fringe spacings, not necessarily whole, does the pattern move?",
    )
    extra = scene.step(r"\Delta", "extra optical path", extra_optical_path(sheet.index, thickness))
    spacing = scene.step(
        r"\beta", "spacing of the fringes", fringe_spacing(light.wavelength, distance, apart)
    )
    scene.holds(
        extra,
        double_slit_path_difference(shift, apart, distance),
        "The central fringe moves to where the geometrical paths make up for the flake.",
    )
    scene.holds(
        number, extra / light.wavelength, "Each wavelength of extra path is a shift of one fringe."
    )
    scene.shortcut(shift, number * spacing, "The shift is that many fringe spacings.")
    scene.assumes(*AIR)
    scene.assumes(*NO_DISPERSION)
    scene.tells(
        f"One slit is then covered with a uniform flake of the {solid.material}"
        f"[, {thickness} thick].",
        f"A thin, flat flake of the {solid.material}[ of thickness {thickness}] is <slipped|laid> "
        "over just one of the slits, and the fringes shift.",
        f"The pattern slides sideways when a flake of the {solid.material}[, {thickness} thick,] "
        "is put flat against one slit.",
    )


@stage
def unequal_slits(scene: Scene, light: Monochromatic, lamp: LightSource) -> None:
    """Two waves of different strength add at a point between fringes."""
    apart, distance = _slits(scene, lamp)
    strong = scene.cause(
        Intensity,
        "I_1",
        "intensity from the brighter slit alone",
        between(20, 240, "mW/m^2"),
    )
    weak = scene.cause(
        Intensity,
        "I_2",
        "intensity from the dimmer slit alone",
        near(strong, 0.15, 0.7),
        askable=False,  # two values can give the same intensity at P
    )
    offset = scene.cause(
        Length,
        "y",
        "distance of point P from the central maximum",
        near(light.wavelength * distance / apart, 0.12, 0.42),
    )
    there = scene.effect(Intensity, "I", "intensity at P with both slits open")
    phase = scene.effect(Radians, r"\phi", "phase difference between the two waves at P")
    contrast = scene.effect(
        Fraction, "V", "visibility (Michelson contrast) of the fringes", measurable=False
    )
    path = scene.step(
        r"\Delta", "path difference at P", double_slit_path_difference(offset, apart, distance)
    )
    scene.holds(phase, phase_from_path_difference(path, light.wavelength))
    scene.holds(there, two_beam_intensity(strong, weak, phase))
    most = scene.step("I_b", "intensity of a bright fringe", two_beam_intensity(strong, weak, 0))
    least = scene.step("I_d", "intensity of a dark fringe", two_beam_intensity(strong, weak, pi))
    scene.holds(contrast, fringe_visibility(most, least))
    scene.requires(phase < pi)
    scene.requires(weak < strong)
    scene.tells(
        "The slits pass unequal amounts of light, and either alone would light the middle of the "
        f"screen evenly.[ The brighter slit alone gives {strong} there.][ The dimmer slit alone "
        f"gives {weak} there.]",
        "One slit is a little wider, and so brighter, than the other. Near the centre of the "
        "screen, each by itself gives a uniform intensity.[ For the brighter slit this is "
        f"{strong}.][ For the dimmer slit it is {weak}.]",
    )
    scene.tells(
        f"Point P lies on the screen between the central maximum and the first minimum"
        f"[, {offset} from the maximum].",
        f"A small detector sits on the screen at a point P, which is[ {offset}] to one side of "
        "the central maximum and short of the first minimum.",
    )


@stage
def fresnel_biprism(
    scene: Scene, light: Monochromatic, glass: ClearSolid, lamp: LightSource, solid: OpticalSolid
) -> None:
    """Two thin prisms, base to base, make two virtual sources of one slit."""
    scene.introduces("double slit", "screen")
    apex = scene.cause(
        Angle, "A", "refracting angle of each half of the biprism", between(0.4, 1.5, "deg")
    )
    before = scene.cause(Length, "a", "distance from the slit to the biprism", between(8, 30, "cm"))
    after = scene.cause(
        Length, "b", "distance from the biprism to the screen", between(50, 150, "cm")
    )
    apart = scene.effect(Length, "d", "separation of the two virtual images of the slit")
    spacing = scene.effect(
        Length,
        r"\beta",
        "spacing of the bright fringes on the screen",
        told="Neighbouring bright fringes on the screen are {} apart.",
    )
    turn = scene.step(r"\delta", "deviation by each half", thin_prism_deviation(glass.index, apex))
    scene.holds(apart, 2 * before * tan(turn), "Each half displaces the slit's image to one side.")
    scene.holds(
        spacing,
        fringe_spacing(light.wavelength, before + after, apart),
        "The two images, level with the slit, act as coherent sources.",
    )
    scene.distractor(Length, "height of the biprism", between(2, 5, "cm"))
    scene.assumes(*AIR)
    scene.assumes(*NO_DISPERSION)
    scene.tells(
        f"The {lamp.source} lights a narrow slit, which stands[ {before}] in front of a thin "
        f"Fresnel biprism of the {solid.material}[, each half having a refracting angle of "
        f"{apex}]. Fringes appear on a screen[ {after} behind the biprism].",
        f"A Fresnel biprism is <ground|made> from the {solid.material} as two thin prisms base to "
        f"base[, each of angle {apex}]. A slit[ {before}] in front of the biprism is lit by the "
        f"{lamp.source}, and a screen[ {after}] beyond the biprism shows the fringes.",
    )
