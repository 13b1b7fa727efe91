"""Beams of light: the ports that carry an intensity."""

from dataclasses import dataclass

from ipg_env.physics import Port, Quantity, Range, Scene, Setting, between, stage

from ...quantities import Intensity


@dataclass(frozen=True)
class Illumination(Setting):
    lamp: str
    place: str
    intensity: Range
    power: Range  # radiated as light
    distance: Range


Illumination(
    "bench lamp",
    lamp="small lamp|bare bulb|halogen bulb",
    place="in a school laboratory|in a photometry class|in a darkroom",
    intensity=between(0.5, 12, "W/m^2"),
    power=between(2, 15, "W"),
    distance=between(25, 80, "cm"),
)
Illumination(
    "studio lamp",
    lamp="studio lamp|floodlamp|discharge lamp",
    place="in a film studio|in a theatre workshop|at a lighting test house",
    intensity=between(4, 60, "W/m^2"),
    power=between(60, 300, "W"),
    distance=between(0.6, 2, "m"),
)
Illumination(
    "arc lamp",
    lamp="xenon arc lamp|arc lamp",
    place="in a materials laboratory|in a solar simulator|at a sunglasses factory",
    intensity=between(80, 900, "W/m^2"),
    power=between(150, 900, "W"),
    distance=between(20, 60, "cm"),
)


@dataclass(frozen=True)
class LightBeam(Port):
    """What later stages call "the beam": unpolarised, uniform, parallel and horizontal, in air."""

    intensity: Intensity

    state = ("intensity",)


@dataclass(frozen=True)
class PolarisedBeam(Port):
    """What later stages call "the beam": uniform, parallel, level, polarised vertically."""

    intensity: Intensity

    state = ("intensity",)


def beam_intensity(scene: Scene, where: Illumination, *, drawn: bool) -> Quantity:
    """For the stage that brings the beam in."""
    scene.introduces("beam")
    phrase = "initial intensity of the beam"
    if drawn:
        return scene.cause(Intensity, "I_0", phrase, where.intensity)
    return scene.effect(Intensity, "I_0", phrase, where.intensity)


@stage
def given_light_beam(scene: Scene, where: Illumination) -> LightBeam:
    """The intensity of an unpolarised beam is simply given."""
    intensity = beam_intensity(scene, where, drawn=True)
    scene.tells(
        f"A parallel, horizontal beam of unpolarised light[, of intensity {intensity},] is "
        f"<set up|produced|used> {where.place}.",
        f"A {where.lamp} and a collimator <send out|provide|give> a uniform horizontal beam of "
        f"unpolarised light[ whose intensity is {intensity}].",
        f"Unpolarised light from a {where.lamp} {where.place} travels as a level, parallel beam"
        f"[ with an intensity of {intensity}].",
    )
    return LightBeam(intensity)


@stage
def given_polarised_beam(scene: Scene, where: Illumination) -> PolarisedBeam:
    """The intensity of a polarised beam is simply given."""
    intensity = beam_intensity(scene, where, drawn=True)
    scene.tells(
        f"A parallel, horizontal beam of vertically polarised light[, of intensity {intensity},] "
        f"is <set up|produced|used> {where.place}.",
        f"<An instrument|A light source> {where.place} <sends out|provides> a uniform horizontal "
        f"beam[ of intensity {intensity}], <plane|linearly> polarised in the vertical direction.",
        f"Light with its electric field vertical travels as a level, parallel beam"
        f"[ with an intensity of {intensity}]< {where.place}|>.",
    )
    return PolarisedBeam(intensity)
