"""Making polarised light, and analysing it."""

from ipg_env.physics import Scene, between, degrees, near, stage

from ...quantities import Angle, Fraction, Intensity, Length, Ratio
from ..interference.light import LightSource, Monochromatic
from ..refraction.laws import AIR, NO_DISPERSION, snells_law
from ..refraction.materials import ClearSolid, OpticalSolid
from .beams import Illumination, LightBeam, PolarisedBeam
from .laws import (
    birefringent_path_difference,
    brewsters_law,
    fresnel_s_reflectance,
    malus_law,
    unpolarised_through_polariser,
)

IDEAL_POLARISERS = (
    "Every polariser is ideal, and faces the beam squarely.",
    "<Treat|Regard> all polarisers as ideal and set at right angles to the beam.",
)


@stage
def through_a_polariser(scene: Scene, beam: LightBeam) -> PolarisedBeam:
    """Unpolarised light meets a polariser with a vertical axis."""
    after = scene.effect(Intensity, "I_p", "intensity of the beam just after it is first polarised")
    scene.holds(after, unpolarised_through_polariser(beam.intensity))
    scene.distractor(Length, "thickness of the first polariser", between(0.2, 2, "mm"))
    scene.assumes(*IDEAL_POLARISERS)
    scene.tells(
        "The beam then <passes through|crosses> a polariser whose transmission axis is vertical.",
        "A polariser with a vertical transmission axis is <put|slid> into the beam.",
        "Next, a polarising sheet makes the beam vertically polarised.",
    )
    return PolarisedBeam(after)


@stage
def polarised_by_reflection(
    scene: Scene, beam: LightBeam, face: ClearSolid, solid: OpticalSolid
) -> PolarisedBeam:
    """At Brewster's angle, an upright face reflects only vertically polarised light."""
    scene.introduces("Brewster's angle")
    angle = scene.effect(
        Angle, r"\theta_B", f"angle of incidence of the beam on the {solid.material}"
    )
    after = scene.effect(Intensity, "I_p", "intensity of the beam just after it is first polarised")
    scene.holds(angle, brewsters_law(1, face.index))
    bent = scene.unknown(Angle, "r", "angle of refraction")
    scene.holds(
        bent,
        degrees(90) - angle,
        "At Brewster's angle, the reflected and refracted rays are at right angles.",
    )
    scene.shortcut(bent, snells_law(1, angle, face.index))
    share = scene.step(
        "R_s", "reflectance for vertical polarisation", fresnel_s_reflectance(angle, bent)
    )
    scene.holds(
        after,
        share * beam.intensity / 2,
        "Half of the light is polarised vertically, and none of the other half is reflected.",
    )
    scene.distractor(Length, f"height of the face of {solid.material}", between(13, 20, "cm"))
    scene.assumes(*AIR)
    scene.assumes(*NO_DISPERSION)
    scene.tells(
        f"The beam then strikes a single upright face of the {solid.material} at Brewster's angle. "
        "The reflected light, now vertically polarised, is from here on called the beam.",
        f"One bare, vertical face of the {solid.material} is turned until the part of the beam "
        "that it reflects is completely polarised, with its field vertical; only that part goes "
        "on.",
        f"Reflection at the polarising angle, from one vertical surface of the {solid.material}, "
        "leaves a weaker beam that is polarised vertically.",
    )
    return PolarisedBeam(after)


@stage
def variable_attenuator(scene: Scene, beam: PolarisedBeam) -> PolarisedBeam:
    """A turned sheet, followed by a vertical one, dims the beam and restores its polarisation."""
    angle = scene.cause(
        Angle,
        r"\alpha",
        "acute angle between the vertical and the axis of the attenuator's front sheet",
        between(18, 52, "deg"),
    )
    after = scene.effect(Intensity, "I_a", "intensity of the beam just after the attenuator")
    middle = scene.step("I_m", "intensity between the sheets", malus_law(beam.intensity, angle))
    scene.holds(
        after, malus_law(middle, angle), "The back sheet is at the same angle to the front one."
    )
    scene.distractor(Length, "gap between the attenuator's sheets", between(4, 20, "mm"))
    scene.assumes(*IDEAL_POLARISERS)
    scene.tells(
        f"The beam goes on through an attenuator of two polarising sheets: the front one has its "
        f"transmission axis <tilted|turned>[ {angle}] from the vertical, and the back one's is "
        "vertical.",
        f"An attenuator follows. Its front polarising sheet transmits along a direction[ {angle}] "
        "off the vertical, and its back sheet along the vertical.",
        f"Two polarising sheets then act as an attenuator, the beam meeting first one with a "
        f"slanting transmission axis[, at {angle} to the vertical,] and then one with a vertical "
        "axis.",
    )
    return PolarisedBeam(after)


@stage
def through_an_analyser(scene: Scene, beam: PolarisedBeam) -> None:
    """Polarised light meets an analyser, with or without another sheet before it."""
    layout = scene.choose("layout", "alone", "crossed", "stepped")
    after = scene.effect(
        Intensity,
        "I",
        "intensity that emerges from the analyser",
        told="The light that emerges from the analyser has an intensity of {}.",
        asked="What intensity <emerges from|gets through> the analyser?",
    )
    scene.distractor(Length, "thickness of the analyser", between(0.2, 2, "mm"))
    scene.assumes(*IDEAL_POLARISERS)
    last = "acute angle between the vertical and the analyser's axis"
    if layout == "alone":
        angle = scene.cause(Angle, r"\theta", last, between(20, 72, "deg"))
        scene.holds(after, malus_law(beam.intensity, angle))
        scene.tells(
            f"Finally, the beam meets an analyser whose transmission axis is <tilted|turned>"
            f"[ {angle}] from the vertical.",
            f"An analyser, with its transmission axis[ at {angle} to| slanting from] the vertical, "
            "is the last thing in the beam's path.",
            f"The beam ends at an analyser that has been rotated[ through {angle}] from the "
            "setting at which it would pass most light.",
        )
        return
    first = scene.cause(
        Angle,
        r"\theta_1",
        "acute angle between the vertical and the inserted sheet's axis",
        between(14, 38, "deg"),
    )
    middle = scene.step(
        "I_1", "intensity after the inserted sheet", malus_law(beam.intensity, first)
    )
    if layout == "crossed":
        scene.holds(after, malus_law(middle, degrees(90) - first))
        ending = "is horizontal"
    else:
        angle = scene.cause(Angle, r"\theta_2", last, between(60, 85, "deg"))
        scene.holds(after, malus_law(middle, angle - first))
        scene.requires(first < angle)
        ending = f"is turned farther the same way[, to {angle} from the vertical]"
    scene.tells(
        f"Finally, a polarising sheet is inserted with its transmission axis <tilted|turned>"
        f"[ {first}] from the vertical, ahead of an analyser whose axis {ending}.",
        f"The beam ends at an analyser. Just before this is an inserted polarising sheet, which "
        f"transmits along a line[ {first}] off the vertical; the analyser's axis {ending}.",
    )


@stage
def partly_polarised_light(scene: Scene, where: Illumination) -> None:
    """Two readings behind a polariser separate the polarised part of some light from the rest."""
    most = scene.cause(Intensity, "I_1", "greatest reading behind the polariser", where.intensity)
    angle = scene.cause(
        Angle,
        r"\theta",
        "acute angle through which the polariser is turned",
        between(45, 75, "deg"),
    )
    less = scene.cause(
        Intensity, "I_2", "reading after the polariser is turned", near(most, 0.4, 0.75)
    )
    polarised = scene.effect(
        Intensity, "I_p", "intensity of the polarised part of the incident light"
    )
    plain = scene.effect(
        Intensity, "I_u", "intensity of the unpolarised part of the incident light"
    )
    share = scene.effect(Fraction, "p", "fraction of the incident intensity that is polarised")
    half = scene.step(
        "I_h", "unpolarised light that gets through", unpolarised_through_polariser(plain)
    )
    scene.holds(most, half + polarised, "At the brightest setting, all the polarised part passes.")
    scene.holds(less - half, malus_law(polarised, angle))
    scene.holds(share, polarised / (polarised + plain), "Compare that part with the whole.")
    scene.prefers(share < 0.85)
    scene.distractor(Length, "diameter of the polariser", between(3, 8, "cm"))
    scene.assumes(*IDEAL_POLARISERS)
    scene.tells(
        f"A beam {where.place} is a mixture of unpolarised and linearly polarised light. A "
        f"polariser is set to pass the greatest intensity[, {most}], and is then turned[ through "
        f"{angle}], so that the reading falls[ to {less}].",
        f"Reflected light from a {where.lamp} forms a partly plane-polarised beam. The intensity "
        f"behind a rotating polariser peaks[ at {most}], and is lower[, {less},] after a further "
        f"turn[ of {angle}].",
        f"Turning a polariser[ by {angle}] from its brightest setting cuts the transmitted "
        f"intensity of a beam[ from {most}][ to {less}]. The beam is part plane polarised, part "
        "unpolarised.",
    )


@stage
def wave_plate(scene: Scene, light: Monochromatic, lamp: LightSource) -> None:
    """The thinnest crystal that delays one polarisation by a quarter or a half of a cycle."""
    name, parts = scene.pick("plate", {"quarter": ("quarter", 4), "half": ("half", 2)})
    difference = scene.cause(
        Ratio,
        r"\Delta n",
        "difference between the crystal's two refractive indices",
        between(0.004, 0.04),
    )
    thickness = scene.effect(
        Length,
        "t",
        f"least thickness of the {name}-wave plate",
        asked=f"How thin can the {name}-wave plate be?",
    )
    scene.limit(
        light.wavelength / parts,
        birefringent_path_difference(difference, thickness),
        f"In the thinnest plate, one polarisation lags by just a {name} of a wavelength.",
    )
    scene.distractor(Length, "diameter of the plate", between(10, 30, "mm"))
    scene.tells(
        f"A {name}-wave plate for the {lamp.source} is cut, parallel to the optic axis, from a "
        f"crystal[ whose ordinary and extraordinary indices differ by {difference}].",
        f"A birefringent crystal is to be polished into a {name}-wave plate for light from the "
        f"{lamp.source}.[ Its fast and slow indices differ by {difference}.]",
        f"To suit the {lamp.source}, <a workshop|an optician> makes a {name}-wave plate out of a "
        f"crystal with two refractive indices[ that are {difference} apart].",
    )
