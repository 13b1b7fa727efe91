"""Light of one wavelength: the port that the stages of wave optics share."""

from dataclasses import dataclass

from ipg_env.physics import Port, Quantity, Range, Scene, Setting, between, stage

from ...quantities import Length


@dataclass(frozen=True)
class LightSource(Setting):
    source: str
    place: str
    wavelength: Range
    power: Range


LightSource(
    "red laser",
    source="red diode laser|red laser|laser pointer",
    place="in a teaching laboratory|in a darkened classroom|at a science fair",
    wavelength=between(630, 690, "nm"),
    power=between(1, 5, "mW"),
)
LightSource(
    "green laser",
    source="green laser|green laser module",
    place="in a lecture theatre|at a science museum|on an optical table",
    wavelength=between(505, 555, "nm"),
    power=between(2, 40, "mW"),
)
LightSource(
    "blue laser",
    source="blue laser|blue diode laser",
    place="in a photonics laboratory|in a clean room|on a workbench",
    wavelength=between(440, 490, "nm"),
    power=between(5, 80, "mW"),
)
LightSource(
    "dye laser",
    source="dye laser|tunable laser",
    place="in a research laboratory|at a standards institute|in a spectroscopy laboratory",
    wavelength=between(550, 650, "nm"),
    power=between(20, 300, "mW"),
)
LightSource(
    "spectral lamp",
    source="filtered discharge lamp|filtered spectral lamp",
    place="in a darkroom|in an undergraduate laboratory|in an instrument workshop",
    wavelength=between(410, 670, "nm"),
    power=between(0.2, 2, "mW"),
)


@dataclass(frozen=True)
class Monochromatic(Port):
    """The setting's source has been introduced. The wavelength is that of its light in air."""

    wavelength: Length

    state = ("wavelength",)


def wavelength_of(scene: Scene, lamp: LightSource) -> Quantity:
    """For the stage that brings the source in."""
    scene.introduces("light source")
    return scene.cause(
        Length,
        r"\lambda",
        f"wavelength in air of the light from the {lamp.source}",
        lamp.wavelength,
        lamp.wavelength.times(0.99, 1.01),
        told=f"In air, the light from the {lamp.source} has a wavelength of {{}}.",
        asked=f"What wavelength, in air, does the {lamp.source} <emit|give|produce>?",
    )


@stage
def given_light(scene: Scene, lamp: LightSource) -> Monochromatic:
    """The wavelength is simply given."""
    wavelength = wavelength_of(scene, lamp)
    scene.tells(
        f"A {lamp.source}< {lamp.place}|> <emits|gives|produces> monochromatic light"
        f"[ of wavelength {wavelength}].",
        f"<An experiment|A demonstration|A test> {lamp.place} <uses|relies on> a {lamp.source}, "
        f"whose light has a single wavelength[ of {wavelength}].",
        f"Monochromatic light[, {wavelength} in wavelength,] <comes from|is supplied by|is taken "
        f"from> a {lamp.source}< {lamp.place}|>.",
    )
    return Monochromatic(wavelength)
