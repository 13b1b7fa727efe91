"""Light reflected from the two sides of a thin layer."""

from ipg_env.physics import Scene, between, one_of, stage

from ...quantities import Angle, Count, Length, Radians
from ..refraction.laws import AIR, NO_DISPERSION, Index, snells_law, wavelength_in_medium
from ..refraction.materials import ClearLiquid, ClearSolid, OpticalLiquid, OpticalSolid
from .laws import newtons_dark_ring, thin_film_path_difference, wedge_fringe_spacing
from .light import LightSource, Monochromatic


@stage
def thinnest_coating(
    scene: Scene, light: Monochromatic, base: ClearSolid, lamp: LightSource, solid: OpticalSolid
) -> None:
    """Whether one reflection or both change phase decides the thickness."""
    bright = scene.choose("reflection", "least", "greatest") == "greatest"
    index = scene.cause(
        Index,
        "n_c",
        "refractive index of the coating",
        one_of(1.33, 1.35, 1.38, 1.42, 1.46, 1.76, 1.85, 1.95, 2.05, 2.1, 2.3),
    )
    extreme = "maximum" if bright else "minimum"
    thickness = scene.effect(
        Length, "t", f"least non-zero thickness of coating for which the reflection is a {extreme}"
    )
    scene.distractor(Length, "width of the coated plate", between(2, 10, "cm"))
    scene.assumes(*AIR)
    scene.assumes(*NO_DISPERSION)
    scene.tells(
        f"A thick plate of the {solid.material} is given a uniform, transparent coating"
        f"[ of refractive index {index}], and is lit normally, from air, by the {lamp.source}.",
        f"Light from the {lamp.source} falls head on, in air, upon a clear coating[ (refractive "
        f"index {index})] that is being <deposited|evaporated> on a thick piece of the "
        f"{solid.material}.",
        f"A single non-absorbing layer[ of index {index}] is to coat a block of the "
        f"{solid.material}, for use in air at normal incidence with the {lamp.source}.",
    )
    both = scene.regime(
        "lower index",
        index < base.index,
        "The coating has the lower index, so both reflections change phase by half a cycle.",
        "The coating has the higher index, so only the front reflection changes phase.",
    )
    half = both != bright
    scene.limit(
        light.wavelength / 2 if half else light.wavelength,
        thin_film_path_difference(index, thickness, 0),
        f"For the two reflections to {'reinforce' if bright else 'oppose'} each other, the least "
        f"path difference is {'half a' if half else 'one'} wavelength.",
    )


@stage
def film_on_a_loop(
    scene: Scene, light: Monochromatic, film: ClearLiquid, lamp: LightSource, fluid: OpticalLiquid
) -> None:
    """The thinnest free film that looks bright, or dark, in slanting light."""
    bright = scene.choose("looks", "bright", "dark") == "bright"
    incidence = scene.cause(Angle, "i", "angle of incidence on the film", between(30, 70, "deg"))
    extreme = "maximum" if bright else "minimum"
    thickness = scene.effect(
        Length, "t", f"least non-zero thickness of film for which the reflection is a {extreme}"
    )
    bent = scene.step("r", "angle of refraction in the film", snells_law(1, incidence, film.index))
    scene.limit(
        light.wavelength / 2 if bright else light.wavelength,
        thin_film_path_difference(film.index, thickness, bent),
        "Only the front reflection changes phase, so the least path difference is "
        + ("half a wavelength." if bright else "one wavelength."),
    )
    scene.distractor(Length, "diameter of the wire loop", between(2, 8, "cm"))
    scene.assumes("A trace of surfactant keeps the film stable without altering its index.")
    scene.assumes(*AIR)
    scene.assumes(*NO_DISPERSION)
    scene.tells(
        f"A thin film of the {fluid.liquid} spans a wire loop, with air on both sides, and "
        f"reflects light that arrives from the {lamp.source}[ at {incidence} to the normal| at a "
        "slant].",
        f"A wire loop is dipped in the {fluid.liquid} and lifts out a film, which slowly drains "
        f"in the air. The {lamp.source} lights the film[ at an angle of incidence of {incidence}| "
        "obliquely].",
        f"Light from the {lamp.source} is reflected by a free-standing film of the "
        f"{fluid.liquid}, held in air on a wire loop.[ The light comes in at {incidence} to the "
        "normal.]",
    )


@stage
def air_wedge(scene: Scene, light: Monochromatic, lamp: LightSource) -> None:
    """A thin spacer between two flat plates makes straight fringes."""
    spacer = scene.choose("spacer", "hair", "strip of foil")
    thickness = scene.cause(Length, "t", f"thickness of the {spacer}", between(15, 90, "um"))
    length = scene.cause(
        Length, "l", f"distance from the line of contact to the {spacer}", between(5, 18, "cm")
    )
    spacing = scene.effect(
        Length,
        "x",
        "spacing of the dark fringes along the wedge",
        told="The dark fringes along the wedge are {} apart.",
        asked="How far apart are neighbouring dark fringes along the wedge?",
    )
    angle = scene.unknown(Radians, r"\alpha", "angle of the wedge")
    scene.holds(angle, thickness / length, "The wedge's small angle is its rise over its length.")
    scene.holds(spacing, wedge_fringe_spacing(light.wavelength, angle))
    scene.distractor(Length, "thickness of each glass plate", between(3, 8, "mm"))
    scene.tells(
        f"Two flat glass plates touch along one edge, and are held apart[, {length} from that "
        f"edge,] by a {spacer}[ {thickness} thick]. The wedge of air is lit normally by the "
        f"{lamp.source} and viewed by reflection.",
        f"A {spacer}[ of thickness {thickness}] is <trapped|slipped> between two optical flats"
        f"[, {length} from their line of contact], leaving a wedge of air. The {lamp.source} "
        "shines straight down on it, and fringes are seen.",
        f"Under the {lamp.source}, at normal incidence, straight fringes cross the air wedge "
        f"between two glass slides that meet at one end and are parted at the other[, {length} "
        f"away,] by a {spacer}[ {thickness} thick].",
    )


@stage
def rings_in_liquid(
    scene: Scene, light: Monochromatic, drop: ClearLiquid, lamp: LightSource, fluid: OpticalLiquid
) -> None:
    """Newton's rings, with a liquid in the gap."""
    scene.introduces("rings")
    curve = scene.cause(Length, "R", "radius of curvature of the convex face", between(0.5, 3, "m"))
    order = scene.cause(
        Count, "k", "order of the chosen dark ring", one_of(3, 5, 6, 8, 10, 12, 15), askable=False
    )
    radius = scene.effect(Length, "r", "radius of the chosen dark ring")
    inside = scene.step(
        r"\lambda'", "wavelength in the liquid", wavelength_in_medium(light.wavelength, drop.index)
    )
    scene.holds(radius, newtons_dark_ring(order, inside, curve))
    scene.distractor(Length, "thickness of the flat plate", between(5, 15, "mm"))
    scene.assumes(*AIR)
    scene.assumes(*NO_DISPERSION)
    scene.assumes("The dark spot at the centre of the rings is order zero.")
    scene.tells(
        f"The convex face of a lens[ (radius of curvature {curve})] rests on a flat plate, with "
        f"the {fluid.liquid} filling the gap. The {lamp.source} shines on the lens from straight "
        f"above, and one of the dark Newton's rings seen by reflection[, of order {order},] is "
        "chosen.",
        f"A drop of the {fluid.liquid} is run in between a flat plate and the convex face"
        f"[ (radius of curvature {curve})] of a lens that touches it. Newton's rings form in light "
        f"from the {lamp.source}, reflected normally; a dark ring[ of order {order}] is chosen.",
    )
