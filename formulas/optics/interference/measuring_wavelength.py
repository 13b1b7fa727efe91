"""Ways of finding the wavelength of a source."""

from typing import Annotated

from ipg_env.physics import Kind, Real, Scene, between, one_of, stage, whole

from ...constants import LIGHT_SPEED
from ...quantities import Count, Frequency, Length, Momentum, Power
from ..refraction.laws import AIR
from .laws import (
    PLANCK,
    fringe_spacing,
    michelson_mirror_travel,
    newtons_dark_ring,
    photon_energy,
    photon_momentum,
    wave_speed,
)
from .light import LightSource, Monochromatic, wavelength_of

PhotonEnergy = Annotated[Real, Kind("energy", "J")]


def measured_wavelength(scene: Scene, lamp: LightSource) -> Real:
    scene.distractor(Power, f"electrical power drawn by the {lamp.source}", between(2, 40, "W"))
    return wavelength_of(scene, lamp)


@stage
def light_of_known_frequency(scene: Scene, lamp: LightSource) -> Monochromatic:
    """A source is described by its frequency, or by the energy of its photons."""
    scene.introduces("photon", "frequency of the light")
    by_energy = scene.choose("described by", "frequency", "photon energy") == "photon energy"
    wavelength = measured_wavelength(scene, lamp)
    frequency = scene.effect(
        Frequency,
        r"\nu",
        f"frequency of the light from the {lamp.source}",
        between(400, 760, "THz"),
        measurable=not by_energy,
    )
    scene.holds(scene.constant(LIGHT_SPEED), wave_speed(frequency, wavelength))
    scene.assumes(*AIR)
    if by_energy:
        energy = scene.effect(
            PhotonEnergy,
            "E",
            f"energy of one photon from the {lamp.source}",
            between(2.7e-19, 5e-19, "J"),
        )
        scene.holds(energy, photon_energy(scene.constant(PLANCK), frequency))
        scene.tells(
            f"A {lamp.source}< {lamp.place}|> <emits|sends out> photons that all have the same "
            f"energy[, {energy}].",
            f"Each photon from a {lamp.source} <carries|has>[ {energy} of| the same] energy.",
            f"The light of a {lamp.source} comes from a single transition between two energy levels"
            f"[ that are {energy} apart].",
        )
    else:
        scene.tells(
            f"A {lamp.source}< {lamp.place}|> <emits|gives> light of a single frequency"
            f"[, {frequency}].",
            f"Monochromatic light[ of frequency {frequency}] <comes from|is produced by> a "
            f"{lamp.source} {lamp.place}.",
            f"The field in the light from a {lamp.source} oscillates at one frequency"
            f"[, namely {frequency}].",
        )
    return Monochromatic(wavelength)


@stage
def light_of_known_momentum(scene: Scene, lamp: LightSource) -> Monochromatic:
    """A source is described by the momentum of its photons."""
    scene.introduces("photon")
    wavelength = measured_wavelength(scene, lamp)
    momentum = scene.effect(Momentum, "p", f"momentum of one photon from the {lamp.source}")
    scene.holds(momentum, photon_momentum(scene.constant(PLANCK), wavelength))
    scene.tells(
        f"Every photon from a {lamp.source}< {lamp.place}|> has the same momentum[, {momentum}].",
        f"A {lamp.source} gives light of one wavelength. An atom that absorbs one of the photons "
        f"<gains|picks up> that photon's momentum[, which is {momentum}].",
        f"A {lamp.source} <emits|gives out> identical photons[, each with a momentum of "
        f"{momentum}].",
    )
    return Monochromatic(wavelength)


@stage
def wavelength_from_fringes(scene: Scene, lamp: LightSource) -> Monochromatic:
    """The width of a run of double-slit fringes gives the wavelength."""
    scene.introduces("double slit")
    wavelength = measured_wavelength(scene, lamp)
    apart = scene.cause(Length, "d", "separation of the twin slits", between(0.15, 0.8, "mm"))
    distance = scene.cause(
        Length, "D", "distance from the twin slits to the scale", between(0.8, 3, "m")
    )
    number = scene.cause(
        Count, "N", "number of fringe spacings in the marked run", whole(4, 12), askable=False
    )
    run = scene.effect(Length, "X", "length of the marked run of fringes", between(3, 70, "mm"))
    spacing = scene.step(
        r"\beta", "spacing of the fringes", fringe_spacing(wavelength, distance, apart)
    )
    scene.holds(run, number * spacing, "The run is a whole number of spacings.")
    scene.tells(
        f"Light from a {lamp.source} falls normally on twin slits[ {apart} apart], and makes "
        f"fringes on a scale[ {distance} beyond them]. A run of[ {number}] fringe spacings is "
        f"marked off[, and is {run} long].",
        f"In a <calibration|check> of a {lamp.source}, its light is sent squarely through twin "
        f"slits[ of separation {apart}] on to a scale[ {distance} behind them], where a marked "
        f"run of[ {number}] fringe spacings[ covers {run}| is examined].",
        f"A {lamp.source} lights twin slits[, {apart} between centres,] coherently, and fringes "
        f"fall on a scale[ {distance}] behind the slits. A run of[ {number}] fringe spacings is "
        f"marked on the scale[, and spans {run}].",
    )
    return Monochromatic(wavelength)


@stage
def michelson_count(scene: Scene, lamp: LightSource) -> Monochromatic:
    """Fringes are counted as one mirror of an interferometer moves."""
    wavelength = measured_wavelength(scene, lamp)
    number = scene.cause(
        Count, "N", "number of fringes that pass the detector", whole(120, 900, 20), askable=False
    )
    travel = scene.effect(
        Length,
        "x",
        "distance that the interferometer's mirror moves",
        asked="How far does the interferometer's mirror move?",
    )
    scene.holds(travel, michelson_mirror_travel(number, wavelength))
    scene.tells(
        f"A Michelson interferometer, in air, is lit by a {lamp.source}. As one mirror is moved"
        f"[ {travel}] along its arm,[ {number}] fringes pass the detector.",
        f"A counter records[ {number}] whole fringes while the movable mirror of a Michelson "
        f"interferometer <advances|is wound back>[ by {travel}] through air. The source is a "
        f"{lamp.source}.",
        f"With a {lamp.source} as its source, an air-filled Michelson interferometer goes "
        f"through[ {number}] cycles of brightness as one mirror is drawn back[ by {travel}] along "
        "its arm.",
    )
    return Monochromatic(wavelength)


@stage
def newtons_rings_in_air(scene: Scene, lamp: LightSource) -> Monochromatic:
    """The size of a dark ring under a watch glass gives the wavelength."""
    scene.introduces("rings")
    wavelength = measured_wavelength(scene, lamp)
    curve = scene.cause(Length, "R", "radius of curvature of the watch glass", between(0.5, 3, "m"))
    order = scene.cause(
        Count,
        "k",
        "order of the chosen dark ring",
        one_of(4, 5, 6, 8, 10, 12, 15, 20),
        askable=False,
    )
    across = scene.effect(Length, "D", "diameter of the chosen dark ring")
    scene.holds(across / 2, newtons_dark_ring(order, wavelength, curve))
    scene.assumes("The dark spot at the centre of the rings is order zero.")
    scene.tells(
        f"A shallow watch glass[ of radius of curvature {curve}] rests, convex side down, on an "
        f"optical flat in air. Lit from straight above by a {lamp.source}, it shows Newton's rings "
        f"by reflection, and one dark ring[, of order {order},] is chosen[: it is {across} "
        "across].",
        f"Newton's rings are seen in the light of a {lamp.source}, reflected normally from the air "
        f"gap between a flat plate and a convex watch glass[ (radius of curvature {curve})] that "
        f"touches it. A dark ring[ of order {order}] is chosen[, with a diameter of {across}].",
    )
    return Monochromatic(wavelength)
