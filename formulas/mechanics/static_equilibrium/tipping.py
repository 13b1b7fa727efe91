"""A tall block that may slide or may topple."""

from dataclasses import dataclass

from ipg_env.physics import Range, Scene, Setting, between, degrees, near, stage

from ...constants import GRAVITY
from ...quantities import Force, FrictionCoefficient, Length, Mass, Torque
from ..friction.laws import limiting_static_friction
from ..newtons_laws.laws import weight
from ..rigid_body_dynamics.laws import torque_of_force


@dataclass(frozen=True)
class TallBlock(Setting):
    body: str
    floor: str
    mass: Range
    weight: Range
    width: Range


TallBlock(
    "wardrobe",
    "wardrobe|cupboard|refrigerator",
    "floor|carpet",
    between(35, 95, "kg"),
    between(350, 950, "N"),
    between(50, 75, "cm"),
)
TallBlock(
    "cereal box",
    "box of cereal|carton of juice",
    "table|worktop",
    between(0.4, 1.1, "kg"),
    between(4, 11, "N"),
    between(6, 9, "cm"),
)


def _standing(
    scene: Scene, where: TallBlock, heft: Force, size: str
) -> tuple[Length, Force, Torque]:
    """Its depth, the push that slides it, and the moment that holds it upright."""
    width = scene.cause(Length, "b", f"depth of the {where.body} from front to back", where.width)
    grip = scene.cause(
        FrictionCoefficient, r"\mu", "coefficient of static friction", between(0.25, 0.65)
    )
    scene.distractor(Length, f"full height of the {where.body}", where.width.times(3.8, 2.8))
    sliding = scene.step("F_s", "push needed for sliding", limiting_static_friction(grip, heft))
    holding = scene.step(
        r"\tau",
        "moment of the weight about the far bottom edge",
        torque_of_force(heft, width / 2, degrees(90)),
    )
    scene.tells(
        f"A {where.body}[ of {size}], which may be treated as a uniform rectangular block, "
        f"stands on a rough, level {where.floor}[ (coefficient of static friction {grip})]."
        f"[ From front to back it measures {width}.]",
        f"<Model|Regard> a {where.body}[ of {size}] as a uniform cuboid[, {width} from front to "
        f"back,] standing upright on a horizontal {where.floor}.[ The coefficient of static "
        f"friction between them is {grip}.]",
        f"On a rough horizontal {where.floor} stands a tall {where.body}[ of {size}]"
        f"[, {width} deep from front "
        f"to back], with its centre of gravity above the middle of its rectangular base.",
    )
    return width, sliding, holding


@stage
def tip_or_slide(scene: Scene, where: TallBlock) -> None:
    """A growing push either slides the block or tips it, whichever takes less."""
    mass = scene.cause(Mass, "m", f"mass of the {where.body}", where.mass)
    heft = scene.step("W", f"weight of the {where.body}", weight(mass, scene.constant(GRAVITY)))
    width, sliding, holding = _standing(scene, where, heft, f"mass {mass}")
    height = scene.cause(Length, "h", "height of the push above the base", near(width, 0.7, 2.2))
    push = scene.effect(
        Force,
        "F",
        f"push at which the {where.body} first moves",
        asked=f"How large is the push when the {where.body} first <moves|begins to move>?",
    )
    tipping = scene.unknown(Force, "F_t", "push needed for tipping")
    scene.holds(
        holding,
        torque_of_force(tipping, height, degrees(90)),
        "To tip the block, the push must match the weight's moment about the far edge.",
    )
    slides = scene.regime(
        "slides",
        sliding < tipping,
        f"The {where.body} slides before it can tip.",
        f"The {where.body} tips before it can slide.",
    )
    scene.holds(push, sliding if slides else tipping, "The smaller push is reached first.")
    scene.tells(
        f"A horizontal push, square on to its front[ and {height} above the base], grows slowly "
        "from nothing until it either slides or tips.",
        f"Someone presses horizontally and squarely on its front face[ at a height of {height}], "
        "harder and harder, until it <starts to slip or to topple|gives, by sliding or tilting>.",
    )


@stage
def highest_safe_push(scene: Scene, where: TallBlock) -> None:
    """The highest point at which a push starts the block sliding instead of tipping it."""
    heft = scene.cause(Force, "W", f"weight of the {where.body}", where.weight)
    _, sliding, holding = _standing(scene, where, heft, f"weight {heft}")
    height = scene.effect(
        Length,
        "h",
        "greatest height above the base at which the push can act",
        where.width.times(0.7, 2),
        told="It tips first if the push is applied any higher than {} above the base.",
        asked="How high above the base can the push be applied, at most?",
    )
    scene.limit(
        holding,
        torque_of_force(sliding, height, degrees(90)),
        "At the greatest height, the push that starts it sliding is also just about to tip it.",
    )
    scene.tells(
        "A horizontal push, square on to its front, is to start it sliding without tipping it.",
        "Someone wants to set it sliding, not toppling, by pushing horizontally on its front.",
    )
