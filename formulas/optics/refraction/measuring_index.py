"""Ways of finding a refractive index."""

from ipg_env.physics import Quantity, Scene, between, near, stage

from ...constants import LIGHT_SPEED
from ...mechanics.kinematics.laws import uniform_motion
from ...quantities import Angle, Fraction, Length, Mass, Speed, Time
from ..polarisation.laws import brewsters_law, normal_reflectance
from .laws import (
    AIR,
    Index,
    apparent_depth,
    critical_angle,
    prism_at_minimum_deviation,
    refractive_index,
    snells_law,
)
from .materials import ClearLiquid, ClearSolid, OpticalLiquid, OpticalSolid, index_of


def _sample(scene: Scene, name: str) -> None:
    scene.distractor(Mass, f"mass of the {name} used in the test", between(80, 600, "g"))
    scene.assumes(*AIR)


def _timed(scene: Scene, index: Quantity, name: str, holder: str) -> None:
    """The speed of light in a material, given outright or timed along a length of it."""
    scene.introduces(f"speed of light in the {name}")
    timed = scene.choose("measured", "speed", "time") == "time"
    speed = scene.effect(
        Speed,
        "v",
        f"speed of light in the {name}",
        told=f"Light <travels|moves> through the {name} at {{}}.",
        asked=f"How fast does light travel in the {name}?",
        measurable=not timed,
    )
    scene.holds(index, refractive_index(scene.constant(LIGHT_SPEED), speed))
    _sample(scene, name)
    if not timed:
        scene.tells(
            f"The speed of light is <measured|determined> in a sample of {name}"
            f"[ of refractive index {index}][, and comes to {speed}].",
            f"Light <slows down|is slowed>[ to {speed}] on entering a certain {name}"
            f"[, whose refractive index is {index}].",
            f"A data sheet for a certain {name}[ of refractive index {index}] "
            f"<lists|quotes|gives> the speed of light in it[ as {speed}].",
        )
        return
    length = scene.cause(Length, "l", f"length of the {holder}", between(0.3, 1.5, "m"))
    time = scene.effect(
        Time,
        "t",
        f"time that the pulse takes to travel the length of the {holder}",
        asked=f"How long does the pulse take to travel the length of the {holder}?",
    )
    scene.holds(length, uniform_motion(speed, time))
    scene.tells(
        f"A short pulse of light <is sent|is timed as it goes> along the axis of a straight "
        f"{holder}[ (refractive index {index})][, {length} long][, and takes {time} from end to "
        "end].",
        f"Fast detectors time a pulse of light as it <runs|passes> straight through a {holder}"
        f"[ of length {length}].[ The pulse spends {time} inside.]"
        f"[ The refractive index of the {name} is {index}.]",
        f"A light pulse travels <straight|directly> from one end to the other of a {holder}"
        f"[ in {time}].[ The two ends are {length} apart.]",
    )


def _by_angle(scene: Scene, index: Quantity, name: str, method: str) -> None:
    """One angle at a flat surface between a material and air."""
    _sample(scene, name)
    known = f"[ of refractive index {index}]"
    if method == "critical":
        scene.introduces(f"critical angle of the {name}")
        angle = scene.effect(Angle, "C", f"critical angle between the {name} and air")
        scene.holds(angle, critical_angle(index, 1))
        scene.tells(
            f"A ray inside some {name}{known} is <swung round|tilted> until it is only just "
            f"totally reflected at a flat boundary with air[, which happens at {angle} to the "
            "normal].",
            "Total internal reflection is <studied|observed|demonstrated> where some "
            f"{name}{known} meets air.[ It sets in at an angle of incidence of {angle}.]",
            f"Light leaving a sample of {name}{known} just grazes the flat surface as it enters "
            f"the air[ when its angle of incidence inside is {angle}].",
        )
    elif method == "brewster":
        scene.introduces("Brewster's angle")
        angle = scene.effect(
            Angle, r"\theta_B", f"angle of incidence at which the {name} fully polarises the glare"
        )
        scene.holds(angle, brewsters_law(1, index))
        scene.tells(
            f"Glare reflected in air from a <smooth|flat> surface of {name}{known} is completely "
            f"polarised at one angle of incidence[, {angle}].",
            f"A flat surface of {name}{known} reflects glare in air. A polarising filter can cut "
            f"out this glare entirely at just one angle of incidence[, namely {angle}].",
            f"Unpolarised light in air strikes the flat surface of some {name}{known}"
            f"[ at {angle} to the normal], and the reflected glare is <wholly|fully> polarised.",
        )
    else:
        incidence = scene.cause(
            Angle, "i", f"angle of incidence of the test ray on the {name}", between(30, 75, "deg")
        )
        bent = scene.effect(Angle, "r", f"angle of refraction of the test ray in the {name}")
        turn = scene.effect(Angle, r"\delta", f"deviation of the test ray on entering the {name}")
        scene.holds(bent, snells_law(1, incidence, index))
        scene.holds(turn, incidence - bent, "The ray turns by the difference of the two angles.")
        scene.tells(
            f"A test ray passes from air into a sample of {name}{known} through a flat surface"
            f"[, arriving at {incidence} to the normal].[ Inside, it makes {bent} with the "
            "normal.]",
            f"<Aimed|Directed> from air at a flat surface of {name}{known}"
            f"[ with an angle of incidence of {incidence}], a test ray is <bent|deflected>"
            f"[ through {turn}] as it enters.",
            f"A protractor is used to follow a test ray from air into some {name}{known}."
            f"[ The angle of incidence is {incidence}.][ The angle of refraction is {bent}.]",
        )


@stage
def light_speed_in_solid(scene: Scene, solid: OpticalSolid) -> ClearSolid:
    """How much a solid slows light gives its index."""
    index = index_of(scene, solid.material, solid.index)
    _timed(scene, index, solid.material, f"rod of {solid.material}")
    return ClearSolid(index)


@stage
def light_speed_in_liquid(scene: Scene, fluid: OpticalLiquid) -> ClearLiquid:
    """How much a liquid slows light gives its index."""
    index = index_of(scene, fluid.liquid, fluid.index, "n_L")
    # With a frequency, this speed would give the wavelength in the liquid in one step.
    scene.introduces("frequency of the light")
    _timed(scene, index, fluid.liquid, f"column of {fluid.liquid}")
    return ClearLiquid(index)


@stage
def angles_at_solid(scene: Scene, solid: OpticalSolid) -> ClearSolid:
    """A refracted ray, the critical angle or Brewster's angle gives a solid's index."""
    index = index_of(scene, solid.material, solid.index)
    _by_angle(scene, index, solid.material, scene.choose("method", "snell", "critical", "brewster"))
    return ClearSolid(index)


@stage
def angles_at_liquid(scene: Scene, fluid: OpticalLiquid) -> ClearLiquid:
    """A refracted ray, the critical angle or Brewster's angle gives a liquid's index."""
    index = index_of(scene, fluid.liquid, fluid.index, "n_L")
    _by_angle(scene, index, fluid.liquid, scene.choose("method", "snell", "critical", "brewster"))
    return ClearLiquid(index)


@stage
def minimum_deviation(scene: Scene, solid: OpticalSolid) -> ClearSolid:
    """A prism on a spectrometer is turned until it deviates the ray least."""
    scene.introduces("prism")
    index = index_of(scene, solid.material, solid.index)
    apex = scene.cause(Angle, "A", "refracting angle of the prism", between(35, 62, "deg"))
    least = scene.effect(
        Angle, r"\delta_m", "angle of minimum deviation of the prism", between(15, 65, "deg")
    )
    scene.holds(index, prism_at_minimum_deviation(apex, least))
    _sample(scene, solid.material)
    made = f"{solid.material}[ (refractive index {index})]"
    scene.tells(
        f"A prism of {made}[, with a refracting angle of {apex},] is <turned|rotated> on a "
        f"spectrometer table until it deviates a ray least[, by {least}].",
        f"In air, a ray passes symmetrically through a prism made of {made}"
        f"[ and is turned through {least}].[ The two refracting faces meet at {apex}.]",
        f"A prism cut from {made}[, with an apex angle of {apex},] is set for minimum deviation.[ "
        f"The deviation is then {least}.]",
    )
    return ClearSolid(index)


@stage
def glint_from_solid(scene: Scene, solid: OpticalSolid) -> ClearSolid:
    """The share of light that one polished face reflects gives the index."""
    scene.introduces("reflectance")
    index = index_of(scene, solid.material, solid.index)
    share = scene.effect(
        Fraction,
        "R",
        f"share of the light that one face of the {solid.material} reflects at normal incidence",
        between(3, 9, "percent"),
    )
    scene.holds(share, normal_reflectance(1, index))
    _sample(scene, solid.material)
    made = f"{solid.material}[ of refractive index {index}]"
    scene.tells(
        f"Light in air falls normally on one <polished|bare> face of a sample of {made}, which "
        f"reflects[ {share} of it| a little of it].",
        "A reflectometer measures the <glint|reflection> from a single uncoated surface of "
        f"{made}, head on and in air.[ The reflectance is {share}.]",
        f"At normal incidence, a boundary between air and a certain {made} sends back"
        f"[ {share}| part] of the incident intensity.",
    )
    return ClearSolid(index)


@stage
def bubble_in_block(scene: Scene, solid: OpticalSolid) -> ClearSolid:
    """A bubble, seen through opposite faces of a block, gives the index and its own place."""
    scene.introduces(solid.material, "block")
    thickness = scene.cause(Length, "t", "thickness of the sample", between(6, 24, "cm"))
    front, back = (f"apparent depth of the bubble behind the {f} face" for f in ("front", "back"))
    first = scene.cause(Length, "a_1", front, near(thickness, 0.15, 0.4))
    second = scene.cause(Length, "a_2", back, near(thickness / 1.6 - first, 0.75, 1.25))
    index = scene.effect(Index, "n", f"refractive index of the {solid.material}", solid.index)
    depth = scene.effect(
        Length,
        "x",
        "true distance of the bubble from the front face",
        asked="How far is the bubble really from the front face?",
    )
    scene.holds(first, apparent_depth(depth, index), "From the front, the bubble looks nearer.")
    scene.holds(
        second,
        apparent_depth(thickness - depth, index),
        "From the back, it is seen through the rest of the sample.",
    )
    scene.distractor(Length, "diameter of the bubble", between(0.1, 0.5, "mm"))
    scene.assumes(*AIR)
    scene.tells(
        f"A <tiny|small> bubble is trapped in a rectangular sample of {solid.material}"
        f"[, {thickness} thick from front to back].",
        f"A rectangular sample of {solid.material}[ of thickness {thickness}] has <one flaw|a "
        "defect>: a <minute|tiny> bubble.",
        f"Between the parallel front and back faces of a sample of {solid.material}"
        f"[, which are {thickness} apart,] lies a small bubble.",
    )
    scene.tells(
        "The bubble is viewed from air, along the normal, through the front face[, where it "
        f"seems {first} deep,] and then through the back face[, where it seems {second} deep].",
        f"<An inspector|An observer> in air looks at the bubble squarely through the front face"
        f"[ (apparent depth {first})] and through the back face[ (apparent depth {second})].",
    )
    return ClearSolid(index)


@stage
def coin_under_liquid(scene: Scene, fluid: OpticalLiquid) -> ClearLiquid:
    """The bottom of a vessel looks raised."""
    index = index_of(scene, fluid.liquid, fluid.index, "n_L")
    depth = scene.cause(Length, "h", "true depth of the coin", between(6, 40, "cm"))
    seeming = scene.effect(
        Length, "h'", "apparent depth of the coin", asked="How deep does the coin appear to be?"
    )
    rise = scene.effect(Length, "s", "distance by which the coin seems to be raised")
    scene.holds(seeming, apparent_depth(depth, index))
    scene.holds(rise, depth - seeming, "The rise is the true depth less the apparent one.")
    scene.distractor(Length, "diameter of the coin", between(16, 28, "mm"))
    scene.assumes(*AIR)
    made = f"{fluid.liquid}[ of refractive index {index}]"
    scene.tells(
        f"A coin lies[ {depth} deep] in a jar of {made}. Seen from straight above, it looks "
        f"<nearer|closer> than it is[, by {rise}].",
        f"<Peering|Looking> vertically down into a vessel of {made}, <a student|an observer> sees "
        f"a coin on the bottom[ at an apparent depth of {seeming}].[ It is really {depth} down.]",
        f"A coin is covered[ to a depth of {depth}] with {made} and viewed from directly overhead."
        f"[ It appears to be {seeming} below the surface.]",
    )
    return ClearLiquid(index)


@stage
def refractometer(
    scene: Scene, plate: ClearSolid, solid: OpticalSolid, fluid: OpticalLiquid
) -> ClearLiquid:
    """The critical angle under a drop gives the liquid's index from the solid's."""
    index = index_of(scene, fluid.liquid, fluid.index, "n_L")
    angle = scene.effect(
        Angle,
        "C_L",
        f"critical angle between the {solid.material} and the {fluid.liquid}",
        between(45, 72, "deg"),
    )
    scene.holds(angle, critical_angle(plate.index, index))
    scene.distractor(Length, "diameter of the drop", between(4, 12, "mm"))
    made = f"{fluid.liquid}[ of refractive index {index}]"
    scene.tells(
        f"A refractometer has a window of this {solid.material}, with a drop of {made} on top. "
        "Rays inside the window are totally reflected under the drop once their angle of incidence "
        f"passes[ {angle}| a certain value].",
        f"A drop of {made} is <placed|spread> on a flat piece of the same {solid.material}, and "
        "the critical angle at the boundary between them is <measured|determined>[: it is "
        f"{angle}].",
        f"When a drop of {made} wets the {solid.material}, a ray in the solid is only just totally "
        f"reflected at the wet face if it meets it[ at {angle} to the normal| at the critical "
        "angle].",
    )
    return ClearLiquid(index)
