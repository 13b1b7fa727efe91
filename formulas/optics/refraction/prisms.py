"""Rays through prisms, and their spreading into colours."""

from ipg_env.physics import Quantity, Scene, between, degrees, stage, tan

from ...quantities import Angle, Area, Length, Ratio, WideAngle
from ..interference.light import LightSource, Monochromatic
from .laws import (
    AIR,
    Index,
    cauchy_formula,
    critical_angle,
    dispersive_power,
    prism_deviation,
    snells_law,
    thin_prism_deviation,
)
from .materials import ClearSolid, OpticalSolid

SMALL_ANGLES = (
    "<Use|Apply> the thin-prism approximation.",
    "All angles at a thin prism <are small|may be treated as small>.",
)


def _prism(scene: Scene, solid: OpticalSolid, low: float, high: float) -> Quantity:
    scene.introduces("prism")
    apex = scene.cause(Angle, "A", "refracting angle of the prism", between(low, high, "deg"))
    scene.distractor(Length, "length of the prism's refracting edge", between(2, 6, "cm"))
    scene.assumes(*AIR)
    scene.assumes(
        "The ray lies in a plane perpendicular to the refracting edge, and goes directly from the "
        "first face to the second.",
        "Keep to a principal section of the prism, in which the ray crosses straight from the "
        "first face to the second.",
    )
    scene.tells(
        f"A prism[ with a refracting angle of {apex}] is <cut|made|ground> from this "
        f"{solid.material} and <stands|is used> in air.",
        f"Two polished faces of a prism of the {solid.material}, surrounded by air, meet at its "
        f"refracting edge[ at an angle of {apex}].",
        f"The same {solid.material} is <shaped|worked> into a prism[ of apex angle {apex}], for "
        "use in air.",
    )
    return apex


def _entering(scene: Scene, glass: ClearSolid, apex: Quantity, incidence: Quantity) -> Quantity:
    """The angle at which the ray meets the second face."""
    first = scene.step(
        "r_1", "angle of refraction at the first face", snells_law(1, incidence, glass.index)
    )
    second = scene.unknown(Angle, "r_2", "angle of incidence on the second face")
    scene.holds(apex, first + second, "The two angles inside a prism add up to its own angle.")
    scene.tells(
        f"A ray <strikes|enters> the first face[ at {incidence} to the normal], coming from the "
        "side of the normal nearer the base.",
        f"<Slanting|Heading> in from the base side of the normal, a ray meets the first face"
        f"[ with an angle of incidence of {incidence}].",
    )
    return second


@stage
def ray_through_prism(scene: Scene, glass: ClearSolid, solid: OpticalSolid) -> None:
    """A ray is refracted at both faces of a prism."""
    apex = _prism(scene, solid, 35, 62)
    incidence = scene.cause(
        Angle, "i", "angle of incidence on the first face", between(25, 65, "deg")
    )
    second = _entering(scene, glass, apex, incidence)
    leaving = scene.effect(
        Angle,
        "e",
        "angle to the normal at which the ray leaves the second face",
        between(12, 75, "deg"),
    )
    turn = scene.effect(
        WideAngle,
        r"\delta",
        "total deviation of the ray by the prism",
        told="Altogether the prism turns the ray through {}.",
        asked="Through what angle does the prism turn the ray altogether?",
    )
    scene.holds(leaving, snells_law(glass.index, second, 1))
    scene.holds(turn, prism_deviation(incidence, leaving, apex))
    scene.tells(
        "The ray <emerges|comes out> through the second face, again on the base side of the "
        "normal.",
        "After crossing the prism, the ray leaves the second face on the base side of its normal.",
    )


@stage
def prism_traps_ray(scene: Scene, glass: ClearSolid, solid: OpticalSolid) -> None:
    """Does the ray leave by the second face, or is it totally reflected there?"""
    apex = _prism(scene, solid, 48, 72)
    incidence = scene.cause(
        Angle, "i", "angle of incidence on the first face", between(12, 55, "deg")
    )
    second = _entering(scene, glass, apex, incidence)
    turn = scene.effect(
        WideAngle,
        r"\delta_2",
        "angle through which the main ray is turned at the second face alone",
        asked="Through what angle does the main ray change direction at the second face alone?",
    )
    critical = scene.step("C", "critical angle in the prism", critical_angle(glass.index, 1))
    scene.assumes("The main ray is the refracted one if there is one; if not, the reflected one.")
    if scene.regime(
        "emerges",
        second < critical,
        "The ray meets the second face below the critical angle, and emerges.",
        "The ray meets the second face beyond the critical angle, and is totally reflected.",
    ):
        leaving = scene.step("e", "angle of emergence", snells_law(glass.index, second, 1))
        scene.holds(turn, leaving - second, "The ray bends away from the normal.")
    else:
        scene.holds(turn, degrees(180) - 2 * second, "The ray is reflected as by a mirror.")


@stage
def least_incidence_on_prism(scene: Scene, glass: ClearSolid, solid: OpticalSolid) -> None:
    """The least angle of incidence for which a ray gets through a prism."""
    apex = _prism(scene, solid, 48, 72)
    least = scene.effect(
        Angle,
        "i_m",
        "least angle of incidence on the first face for which the ray leaves the second",
        between(10, 65, "deg"),
        told="The ray gets out only if its angle of incidence on the first face is at least {}.",
        asked="Below what angle of incidence on the first face does the ray fail to emerge from "
        "the second?",
    )
    critical = scene.step("C", "critical angle in the prism", critical_angle(glass.index, 1))
    first = scene.unknown(Angle, "r_1", "angle of refraction at the first face")
    scene.limit(
        apex,
        first + critical,
        "In the limit the ray meets the second face at the critical angle, and the two angles "
        "inside add up to the prism's own.",
    )
    scene.holds(first, snells_law(1, least, glass.index))
    scene.tells(
        "A ray is aimed at the first face from the base side of the normal, and its angle of "
        "incidence is <slowly|gradually> reduced until it only just emerges from the second face.",
        "A ray <enters|is sent into> the first face from the base side of the normal. If it is "
        "too close to that normal, none of it <gets out through|leaves by> the second face.",
    )


@stage
def direct_vision_prism(scene: Scene, glass: ClearSolid, solid: OpticalSolid) -> None:
    """Two thin prisms, set against each other, spread white light without deflecting it."""
    scene.introduces("prism", "white light")
    spread = scene.cause(
        Ratio,
        r"\Delta n",
        "difference between prism A's indices for blue and red light",
        solid.index_spread,
    )
    other = scene.cause(Index, "n_B", "mean refractive index of prism B", between(1.62, 1.78))
    power = scene.cause(Ratio, r"\omega_B", "dispersive power of prism B", between(0.03, 0.04))
    total = scene.cause(Angle, "S", "sum of the two prisms' angles", between(7, 16, "deg"))
    first = scene.effect(Angle, "A", "angle of prism A")
    second = scene.effect(Angle, "B", "angle of prism B")
    fan = scene.effect(
        Angle, r"\theta", "angle between the blue and red rays that leave the pair of prisms"
    )
    turn = scene.unknown(Angle, r"\delta", "mean deviation by each prism")
    own = scene.step(
        r"\omega_A", "dispersive power of prism A", dispersive_power(spread, glass.index)
    )
    scene.holds(turn, thin_prism_deviation(glass.index, first))
    scene.holds(turn, thin_prism_deviation(other, second), "Prism B undoes the mean deviation.")
    scene.holds(total, first + second, "The two angles have the stated sum.")
    scene.holds(
        fan,
        (power - own) * turn,
        "Each prism spreads the colours by its dispersive power times its mean deviation, and the "
        "two spreads are opposed.",
    )
    scene.requires(own < power)
    scene.prefers(1.8 * own < power)
    scene.distractor(Length, "height of prism A", between(2, 5, "cm"))
    scene.assumes(*AIR)
    scene.assumes(*SMALL_ANGLES)
    scene.assumes(f"For the {solid.material}, 'refractive index' refers to the mean index.")
    scene.tells(
        f"Thin prism A is made of this {solid.material}[, whose indices for blue and red light "
        f"differ by {spread}]. It is set, apex to base, against a more dispersive thin prism B"
        f"[ of mean index {other}][ (dispersive power {power})].",
        f"A direct-vision spectroscope <pairs|combines> a thin prism A of the {solid.material} "
        f"with an inverted thin prism B of greater dispersive power[, {power}].[ The mean index "
        f"of B is {other}.]",
        f"Two thin prisms point opposite ways: A, of the same {solid.material}, and B, of a more "
        f"dispersive glass[ with mean index {other}].",
    )
    scene.tells(
        f"Their angles[, which add up to {total},] are such that the mean ray of white light "
        "passes through undeviated.",
        f"The pair gives the mean ray of white light no net deviation[, and the two prism angles "
        f"total {total}].",
    )


@stage
def dispersive_wedge(scene: Scene, light: Monochromatic, lamp: LightSource) -> None:
    """Cauchy's formula gives the index with which a thin prism deflects the light."""
    scene.introduces("prism")
    base = scene.cause(Index, "n_0", "constant term in Cauchy's formula", between(1.6, 1.74))
    term = scene.cause(
        Area,
        "B",
        "coefficient of the inverse-square term in Cauchy's formula",
        between(0.011, 0.017, "um^2"),
    )
    apex = scene.cause(Angle, "A", "angle of the thin prism", between(3, 8, "deg"))
    distance = scene.cause(Length, "D", "distance from the prism to the wall", between(1.5, 6, "m"))
    turn = scene.effect(Angle, r"\delta", "angle through which the thin prism turns the ray")
    shift = scene.effect(
        Length,
        "y",
        "distance by which the prism moves the spot on the wall",
        asked="How far does the spot move when the prism is put in?",
    )
    index = scene.step(
        "n", "index of the prism for this light", cauchy_formula(base, term, light.wavelength)
    )
    scene.holds(turn, thin_prism_deviation(index, apex))
    scene.holds(shift, distance * tan(turn), "The deflected ray runs straight to the wall.")
    scene.distractor(Length, "height of the thin prism", between(2, 5, "cm"))
    scene.assumes(*AIR)
    scene.assumes(*SMALL_ANGLES)
    scene.tells(
        f"A ray from the {lamp.source} meets a wall at right angles, until a thin prism"
        f"[ of angle {apex}] is put in its path[, {distance} from the wall].",
        f"A narrow ray from the {lamp.source} makes a spot on a wall, which it meets squarely. A "
        f"thin prism[ with an angle of {apex}] is then <slid|moved> into the ray[, {distance} "
        "from the wall].",
        f"The {lamp.source} throws a spot normally on to a wall. The spot shifts when a thin"
        f"[ {apex}] prism intercepts the ray[ at {distance} from the wall].",
    )
    scene.tells(
        f"The prism's index follows Cauchy's formula: a constant term[, {base},] plus a "
        f"coefficient[, {term},] divided by the square of the wavelength in air.",
        f"The prism's index obeys Cauchy's formula: it is the sum of a constant term[, {base},] "
        "and a term that varies as the inverse square of the wavelength in air[, with a "
        f"coefficient of {term}].",
    )
