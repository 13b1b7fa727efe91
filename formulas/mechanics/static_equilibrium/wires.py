"""Loads held up by wires: the sources of a tension."""

from ipg_env.physics import Real, Scene, between, cos, degrees, hypot, near, sin, stage

from ...constants import GRAVITY
from ...quantities import Acceleration, Angle, Force, Length, Mass
from ..newtons_laws.laws import newtons_second_law, weight
from ..rigid_body_dynamics.laws import torque_of_force
from .rigging import HungLoad, Tensioned, wire_tension


def _load(scene: Scene, where: HungLoad) -> tuple[Mass, Force]:
    mass = scene.cause(Mass, "m", f"mass of the {where.load}", where.mass)
    scene.distractor(Length, f"width of the {where.load}", where.span.times(0.35, 0.3))
    return mass, scene.step(
        "W", f"weight of the {where.load}", weight(mass, scene.constant(GRAVITY))
    )


@stage
def load_on_wire(scene: Scene, where: HungLoad) -> Tensioned:
    """The whole load hangs from the wire, at rest or while it is hoisted."""
    motion = scene.choose("motion", "at rest", "hoisted")
    mass, load = _load(scene, where)
    tension = wire_tension(scene, where)
    if motion == "at rest":
        scene.holds(tension, load, "At rest, the tension balances the weight.")
        state = "<hangs at rest|is suspended, motionless,>"
    else:
        rate = scene.cause(
            Acceleration, "a", f"upward acceleration of the {where.load}", between(1, 3, "m/s^2")
        )
        scene.holds(tension - load, newtons_second_law(mass, rate))
        state = f"is being <hoisted|lifted> with a steady upward acceleration[ of {rate}]"
    scene.tells(
        f"A {where.load}[ of mass {mass}] {state} on a single vertical {where.wire} {where.place}.",
        f"On the lower end of one vertical {where.wire}, a[ {mass}] {where.load} {state} "
        f"{where.place}.",
        f"A vertical {where.wire} is the only support of a {where.load}[ of mass {mass}], which "
        f"{state} {where.place}.",
    )
    return Tensioned(tension)


@stage
def load_between_two_lines(scene: Scene, where: HungLoad) -> Tensioned:
    """The load hangs from the junction of the wire and a rope."""
    level = scene.choose("rope", "level", "sloping") == "level"
    mass, load = _load(scene, where)
    angle = scene.cause(
        Angle, r"\alpha", f"angle of the {where.wire} to the horizontal", between(25, 60, "deg")
    )
    tension = wire_tension(scene, where)
    pull = scene.effect(Force, "S", "tension in the rope")
    across: Real
    if level:
        across, up, lie = pull, tension * sin(angle), "horizontally"
    else:
        other = scene.cause(
            Angle, r"\beta", "angle of the rope to the horizontal", between(20, 55, "deg")
        )
        across, up = pull * cos(other), tension * sin(angle) + pull * sin(other)
        lie = f"obliquely upwards[ at {other} to the horizontal]"
    scene.holds(across, tension * cos(angle), "The horizontal forces on the ring balance.")
    scene.holds(load, up, "The vertical forces on the ring balance.")
    scene.tells(
        f"A {where.load}[ of mass {mass}] hangs at rest from a small, light ring {where.place}. "
        f"From the ring a {where.wire} slopes up to the left[ at {angle} to the horizontal], and a "
        f"light rope runs {lie} on the right.",
        f"Two lines in one vertical plane hold the light ring from which a[ {mass}] {where.load} "
        f"hangs still. One, a {where.wire}, slants up[ at {angle} to the horizontal]; the other, a"
        f" light rope, leads {lie} on the opposite side.",
        f"A light rope pulls {lie} on one side of a weightless ring, and a {where.wire} pulls "
        f"obliquely upwards[, at {angle} to the horizontal,] on the other. The ring carries a "
        f"{where.load}[ of mass {mass}] and is in equilibrium.",
    )
    return Tensioned(tension)


@stage
def hinged_boom(scene: Scene, where: HungLoad) -> Tensioned:
    """A level boom is hinged at one end and held by a sloping wire at the other."""
    at_tip = scene.choose("load", "at the tip", "part way") == "at the tip"
    mass, load = _load(scene, where)
    own = scene.cause(Mass, "M", "mass of the boom", near(mass, 0.4, 1.2))
    length = scene.cause(Length, "l", "length of the boom", where.span)
    angle = scene.cause(
        Angle, r"\theta", f"angle between the {where.wire} and the boom", between(25, 55, "deg")
    )
    arm, spot = length, "the outer end of the boom"
    if not at_tip:
        arm = scene.cause(
            Length, "x", f"distance of the {where.load} from the hinge", near(length, 0.4, 0.85)
        )
        spot = f"a point on the boom[ {arm}| some way] from the hinge"
    tension = wire_tension(scene, where)
    outwards = scene.effect(Force, "H", "horizontal component of the hinge's force on the boom")
    upwards = scene.effect(Force, "V", "upward component of the hinge's force on the boom")
    total = scene.effect(Force, "R", "magnitude of the hinge's force on the boom", measurable=False)

    heft = scene.step("W_b", "weight of the boom", weight(own, scene.constant(GRAVITY)))
    first = scene.step(
        r"\tau_1",
        "moment of the boom's weight about the hinge",
        torque_of_force(heft, length / 2, degrees(90)),
        "The weight of a uniform boom acts at its midpoint.",
    )
    second = scene.step(
        r"\tau_2",
        f"moment of the {where.load}'s weight about the hinge",
        torque_of_force(load, arm, degrees(90)),
    )
    scene.holds(
        first + second,
        torque_of_force(tension, length, angle),
        "About the hinge, the moment of the tension balances those of the weights.",
    )
    scene.holds(outwards, tension * cos(angle), "The horizontal forces on the boom balance.")
    scene.holds(
        upwards, heft + load - tension * sin(angle), "The vertical forces on the boom balance."
    )
    scene.holds(total, hypot(outwards, upwards), "The two components are at right angles.")
    scene.tells(
        f"A uniform boom[ of mass {own}] {where.place} is smoothly hinged to a post at one end. A "
        f"{where.wire} from its outer end slopes back and up[, at {angle} to the boom,] to a high "
        f"anchorage, and keeps it horizontal.[ The boom is {length} long.]",
        f"A horizontal, uniform boom[ of length {length}] can pivot freely on a hinge at its inner "
        f"end. Its outer end is held by a {where.wire} that rises back over the boom"
        f"[ at {angle} to the horizontal].[ The boom's mass is {own}.]",
        f"A {where.wire} tied to the tip of a uniform[ {own}] boom[, {length} long,] holds it "
        f"level, sloping upwards and back[ at an angle of {angle} to the boom]. The boom's other "
        "end is on a frictionless hinge.",
    )
    scene.tells(
        f"A {where.load}[ of mass {mass}] hangs at rest from {spot}.",
        f"From {spot} <hangs|is suspended> a[ {mass}] {where.load}.",
    )
    return Tensioned(tension)


@stage
def slung_bar(scene: Scene, where: HungLoad) -> Tensioned:
    """A loaded bar hangs level from the wire at one end and a rope at the other."""
    mass, load = _load(scene, where)
    own = scene.cause(Mass, "M", "mass of the bar", near(mass, 0.4, 1.2))
    length = scene.cause(Length, "l", "length of the bar", where.span)
    arm = scene.cause(
        Length, "x", f"distance of the {where.load} from the rope", near(length, 0.58, 0.85)
    )
    tension = wire_tension(scene, where)
    pull = scene.effect(Force, "S", "tension in the rope")
    scene.assumes("The rope is light.", "<Ignore|Neglect> the mass of the rope.")

    heft = scene.step("W_b", "weight of the bar", weight(own, scene.constant(GRAVITY)))
    first = scene.step(
        r"\tau_1",
        "moment of the bar's weight about the rope's end",
        torque_of_force(heft, length / 2, degrees(90)),
        "The weight of a uniform bar acts at its midpoint.",
    )
    second = scene.step(
        r"\tau_2",
        f"moment of the {where.load}'s weight about the rope's end",
        torque_of_force(load, arm, degrees(90)),
    )
    scene.holds(
        first + second,
        torque_of_force(tension, length, degrees(90)),
        "About the rope's end of the bar, the moments balance.",
    )
    scene.holds(pull, heft + load - tension, "The vertical forces on the bar balance.")
    scene.tells(
        f"A uniform bar[ of mass {own}] {where.place} hangs level from a vertical rope at one end "
        f"and a vertical {where.wire} at the other.[ The bar is {length} long.] A[ {mass}] "
        f"{where.load} is <clamped to|hung from> the bar[, {arm} from the rope].",
        f"A {where.load}[ of mass {mass}] is fixed[ {arm}| some way] from the left end of a "
        f"uniform horizontal bar[ of length {length}]. A rope holds up the left end, and a "
        f"{where.wire} the right; both are vertical.[ The bar has a mass of {own}.]",
        f"A rope and a {where.wire}, both vertical, are tied to the two ends of a level, uniform"
        f"[ {own}] bar[ {length} in length]. The bar is at rest, and carries a[ {mass}] "
        f"{where.load}[ at {arm} from the rope].",
    )
    return Tensioned(tension)
