"""Where a beam's intensity comes from, what weakens it, and what it delivers."""

from ipg_env.physics import Scene, between, near, pi, stage

from ...constants import LIGHT_SPEED
from ...mechanics.work_energy_power.laws import average_power
from ...quantities import Area, Energy, Frequency, Intensity, Length, Power, Time
from ..interference.laws import PLANCK, CountRate, photon_energy, power_of_photon_stream, wave_speed
from ..interference.light import LightSource, Monochromatic
from ..mirrors_and_lenses.elements import OpticalRig, ThinLens
from ..refraction.laws import AIR, NO_DISPERSION
from ..refraction.materials import ClearSolid, OpticalSolid
from .beams import Illumination, LightBeam, beam_intensity
from .laws import (
    Absorption,
    beer_lambert_law,
    intensity_of_beam,
    inverse_square_law,
    normal_reflectance,
)

POINT_SOURCE = (
    "Treat the lamp as a point that radiates equally in all directions, with no loss in the air.",
    "The lamp is an isotropic point source, and the air absorbs nothing.",
)


@stage
def beam_from_lamp(scene: Scene, where: Illumination) -> LightBeam:
    """A little of a lamp's light is picked out some way off."""
    power = scene.cause(Power, "P", f"power that the {where.lamp} radiates as light", where.power)
    distance = scene.cause(
        Length, "r", f"distance from the {where.lamp} to the collimator", where.distance
    )
    intensity = beam_intensity(scene, where, drawn=False)
    scene.holds(intensity, inverse_square_law(power, distance))
    scene.distractor(Length, f"height of the {where.lamp} above the floor", between(0.9, 1.6, "m"))
    scene.assumes(*POINT_SOURCE)
    scene.tells(
        f"A {where.lamp} radiates[ {power} of] unpolarised light. A small collimator[ {distance} "
        "away] turns what reaches it into a horizontal, parallel beam of the same intensity.",
        f"Unpolarised light from a {where.lamp}[, {power} in all,] spreads out[ for {distance}] "
        "to a narrow collimator, and goes on from there as a level, parallel beam, with the "
        "intensity at which it arrived.",
        f"A small, lossless collimator <stands|is set>[ {distance}] <away from|from> a {where.lamp}"
        f"[ whose light output is {power}]. It passes on an unpolarised, horizontal, parallel beam "
        "as intense as the light that falls on it.",
    )
    return LightBeam(intensity)


@stage
def beam_of_known_power(scene: Scene, where: Illumination) -> LightBeam:
    """A stated power fills a round beam."""
    across = scene.cause(Length, "D", "diameter of the beam", between(4, 12, "cm"))
    intensity = beam_intensity(scene, where, drawn=True)
    power = scene.effect(Power, "P", "power that the beam carries at first")
    area = scene.unknown(Area, "S", "cross-section of the beam")
    scene.holds(area, pi * across**2 / 4, "The beam is round.")
    scene.holds(intensity, intensity_of_beam(power, area))
    scene.distractor(Length, "height of the beam above the floor", between(0.9, 1.6, "m"))
    scene.tells(
        f"A <projector|collimator> {where.place} sends out[ {power} of] unpolarised light as a "
        f"uniform, horizontal, parallel beam of circular section[, {across} across].",
        f"A round, parallel beam of unpolarised light[, {across} in diameter,] leaves the "
        f"collimator of a {where.lamp} horizontally[, with {power} spread evenly over it| and is "
        "uniform].",
        f"Light from a {where.lamp} is gathered into a level, unpolarised, parallel beam[ carrying "
        f"{power}], which evenly fills a circle[ of diameter {across}].",
    )
    return LightBeam(intensity)


@stage
def beam_of_photons(
    scene: Scene, light: Monochromatic, lamp: LightSource, where: Illumination
) -> LightBeam:
    """A stream of photons carries power."""
    scene.introduces("photon")
    h, c = scene.constant(PLANCK), scene.constant(LIGHT_SPEED)
    power = scene.cause(Power, "P", "power that the beam carries at first", lamp.power)
    area = scene.cause(Area, "S", "cross-sectional area of the beam", between(2, 12, "cm^2"))
    rate = scene.effect(CountRate, "N", "rate at which photons enter the beam")
    intensity = beam_intensity(scene, where, drawn=False)
    frequency = scene.unknown(Frequency, r"\nu", "frequency of the light")
    scene.holds(c, wave_speed(frequency, light.wavelength))
    energy = scene.step("E", "energy of one photon", photon_energy(h, frequency))
    scene.holds(power, power_of_photon_stream(rate, energy))
    scene.holds(intensity, intensity_of_beam(power, area))
    scene.distractor(Length, "height of the beam above the floor", between(0.9, 1.6, "m"))
    scene.tells(
        f"The {lamp.source} feeds photons[ at a rate of {rate}] into a uniform, depolarised, "
        f"horizontal, parallel beam[ of cross-section {area}].",
        f"Light from the {lamp.source} is depolarised and spread into a uniform, level, parallel "
        f"beam[ of power {power}][ whose cross-section is {area}].",
        f"A uniform, depolarised, parallel beam[, {area} in cross-section,] runs horizontally "
        f"from the {lamp.source}.[ Photons enter the beam at a rate of {rate}.]",
    )
    return LightBeam(intensity)


@stage
def tinted_filter(scene: Scene, beam: LightBeam) -> LightBeam:
    """A grey filter absorbs part of the beam."""
    thickness = scene.cause(Length, "x", "thickness of the grey filter", between(2, 12, "mm"))
    absorption = scene.cause(
        Absorption,
        r"\alpha",
        "absorption coefficient of the grey filter",
        near(1 / thickness, 0.3, 1.5, "cm^-1"),
    )
    after = scene.effect(Intensity, "I_f", "intensity of the beam just after the grey filter")
    scene.holds(after, beer_lambert_law(beam.intensity, absorption, thickness))
    scene.distractor(Length, "width of the grey filter", between(13, 20, "cm"))
    scene.assumes(
        "The grey filter reflects nothing, and its absorption coefficient is the natural (base e) "
        "one for intensity."
    )
    scene.tells(
        f"The beam <passes|goes> squarely through a grey filter[ {thickness} thick][, whose "
        f"absorption coefficient is {absorption}].",
        f"A grey filter[ of thickness {thickness}][ (absorption coefficient {absorption})] then "
        "<dims|weakens> the beam, which crosses it at right angles.",
        f"Farther on, the beam falls normally on a grey filter of smoked glass[, {thickness} "
        f"thick][, with an absorption coefficient of {absorption}].",
    )
    return LightBeam(after)


@stage
def glint_of_beam(
    scene: Scene, beam: LightBeam, face: ClearSolid, solid: OpticalSolid
) -> LightBeam:
    """The faint reflection from a bare face goes on as the beam."""
    scene.introduces("reflectance")
    after = scene.effect(Intensity, "I_r", "intensity of the beam just after the pick-off face")
    share = scene.step("R", "reflectance of the face", normal_reflectance(1, face.index))
    scene.holds(after, share * beam.intensity, "That share of the intensity is reflected.")
    scene.distractor(Length, "width of the pick-off face", between(13, 20, "cm"))
    scene.assumes(*AIR)
    scene.assumes(*NO_DISPERSION)
    scene.tells(
        "The beam is weakened by reflection, almost along the normal, from a single bare "
        f"pick-off face of the {solid.material}. From here on, only this reflection is called the "
        "beam.",
        f"One uncoated, upright face of the {solid.material} serves as a pick-off: the beam "
        "strikes it practically head on, and only the reflected part goes on as the beam.",
        "The beam then bounces, at virtually normal incidence, off a polished pick-off face of "
        f"the {solid.material}; whatever enters the solid is discarded.",
    )
    return LightBeam(after)


@stage
def beam_on_absorber(scene: Scene, beam: LightBeam) -> None:
    """A small black sensor collects energy."""
    # After a stream of photons, counting those that land would take fewer laws.
    scene.introduces("photon")
    area = scene.cause(Area, "S", "area of the sensor", between(15, 150, "mm^2"))
    time = scene.cause(Time, "t", "time for which the sensor is exposed", between(5, 90, "s"))
    power = scene.effect(Power, "P", "power that the sensor absorbs")
    energy = scene.effect(
        Energy,
        "E",
        "energy that the sensor absorbs",
        asked="How much energy does the sensor absorb while it is exposed?",
    )
    scene.holds(beam.intensity, intensity_of_beam(power, area))
    scene.holds(power, average_power(energy, time))
    scene.distractor(Length, "thickness of the sensor", between(0.2, 2, "mm"))
    scene.tells(
        f"A perfectly black sensor[ of area {area}] is then exposed[ for {time}], wholly inside "
        "the beam and at right angles to it.",
        f"The beam ends on a small sensor[ of area {area}], covering it completely and striking "
        f"it normally. The sensor absorbs all that falls on it[ during {time}].",
        f"A shutter <opens|lifts>[ for {time}] and lets the beam flood, head on, a fully absorbing "
        f"sensor[ whose area is {area}].",
    )


@stage
def lamp_at_two_distances(scene: Scene, where: Illumination) -> None:
    """Two readings along one line give the distance and the power of a lamp."""
    first = scene.cause(Intensity, "I_1", "first reading of the meter", where.intensity)
    second = scene.cause(Intensity, "I_2", "second reading of the meter", near(first, 0.15, 0.55))
    moved = scene.cause(
        Length, "x", "distance that the meter is moved", where.distance.times(0.7, 0.7)
    )
    start = scene.effect(
        Length,
        "r",
        f"distance from the {where.lamp} at which the first reading is taken",
        where.distance.times(0.7, 1.5),
    )
    power = scene.effect(
        Power, "P", f"power that the {where.lamp} radiates as light", where.power.times(0.5, 1.5)
    )
    scene.holds(first, inverse_square_law(power, start))
    scene.holds(second, inverse_square_law(power, start + moved), "The same holds farther out.")
    scene.distractor(Area, "area of the meter's window", between(20, 90, "mm^2"))
    scene.assumes(*POINT_SOURCE)
    scene.tells(
        f"An intensity meter faces a {where.lamp} {where.place} and takes a first reading"
        f"[, {first}]. Moved[ {moved}] directly away from the lamp, it takes a second[, {second}].",
        f"The intensity from a {where.lamp} is read twice with a meter along one radial line: "
        f"first nearer in[, where it is {first}], and then[ {moved}] farther out[, where it is "
        f"{second}].",
        f"Backing[ {moved}] straight away from a {where.lamp}, a technician sees an intensity "
        f"meter fall from its first reading[ of {first}] to a second[ of {second}].",
    )


@stage
def beam_narrowed_by_lens(scene: Scene, beam: LightBeam, lens: ThinLens, rig: OpticalRig) -> None:
    """Behind a lens, the same power crosses a smaller circle."""
    f = lens.focal_length
    across = scene.cause(Length, "D", "diameter of the iris", between(6, 14, "mm"))
    gap = scene.cause(Length, "x", "distance from lens L to the tile", near(f, 0.35, 0.75))
    spot = scene.effect(Length, "d", "diameter of the bright patch on the tile")
    there = scene.effect(Intensity, "I", "intensity in the bright patch on the tile")
    power = scene.unknown(Power, "P", "power through the iris")
    scene.holds(beam.intensity, intensity_of_beam(power, pi * across**2 / 4))
    scene.holds(spot, across * ((f - gap) / f), "The cone of light narrows steadily to the focus.")
    scene.holds(
        there, intensity_of_beam(power, pi * spot**2 / 4), "All that power lands in the patch."
    )
    scene.distractor(Length, "length of the rail that carries lens L", rig.rail)
    scene.assumes("Ignore diffraction, aberrations and any loss in the lens.")
    scene.tells(
        f"The beam, travelling along the axis of lens L, fills a round iris[ {across} wide] on "
        "the lens. Short of the focus, the light makes a bright patch on a white tile, which is "
        f"square to the axis[ and {gap} behind the lens].",
        f"A circular iris[ of diameter {across}] admits part of the beam, axially, to lens L. "
        "Before it can come to a focus, the light makes a bright patch on a tile that faces the "
        f"lens[ from {gap} away].",
    )
