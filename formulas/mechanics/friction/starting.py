"""Whether a body at rest will move, and the least force that starts it or holds it."""

from ipg_env.physics import Real, Scene, between, cos, near, sin, stage

from ...constants import GRAVITY
from ...quantities import Angle, Force, Length
from ..newtons_laws.laws import weight
from .angles import one_angle_fits
from .grip import Cargo, Grip
from .grip_laws import angle_of_friction, least_pull
from .laws import kinetic_friction, limiting_static_friction


@stage
def does_it_budge(scene: Scene, grip: Grip, cargo: Cargo) -> None:
    """A force acts on a body at rest. The friction depends on whether the body moves."""
    scene.introduces("platform")
    way = scene.choose("direction", "upward", "downward")
    g = scene.constant(GRAVITY)
    force = scene.cause(
        Force,
        "F",
        f"force applied to the {cargo.item} on the platform",
        near(grip.coefficient * grip.mass * g, 0.5, 1.4 if way == "upward" else 1.9),
    )
    scene.distractor(Length, "width of the platform", cargo.size.times(3, 3))
    friction = scene.effect(
        Force,
        "f",
        f"magnitude of the friction force that the platform then exerts on the {cargo.item}",
        asked=f"How large is the friction force on the {cargo.item} while this force acts?",
    )
    load = scene.step("W", f"weight of the {cargo.item}", weight(grip.mass, g))
    side = "above" if way == "upward" else "below"
    angle = scene.cause(
        Angle, r"\theta", f"angle of the force {side} the horizontal", between(15, 40, "deg")
    )
    along = scene.unknown(Force, "F_x", "horizontal part of the force")
    normal = scene.unknown(Force, "N", "normal force from the platform")
    scene.holds(along, force * cos(angle), "Resolve the force along the platform.")
    scene.holds(
        normal,
        load - force * sin(angle) if way == "upward" else load + force * sin(angle),
        "The vertical forces balance.",
    )
    aimed = f"at [{angle}|an angle] {side} the horizontal"
    most = scene.step(
        "f_{max}", "greatest static friction", limiting_static_friction(grip.coefficient, normal)
    )
    if scene.regime(
        "moves",
        most < along,
        f"Static friction can't hold the {cargo.item}, so it slides.",
        f"Static friction is enough, so the {cargo.item} stays at rest.",
    ):
        scene.holds(friction, kinetic_friction(grip.coefficient * 4 / 5, normal))
    else:
        scene.holds(friction, along, "Static friction is just large enough to keep the balance.")
    verb = "pushes" if way == "downward" else "pulls"
    scene.tells(
        f"The {cargo.item} is <set down|left at rest> on a level platform of the same "
        f"{cargo.material}. Someone then {verb} "
        f"it {aimed}[ with a force of {force}].",
        f"A steady force[ of {force}], directed {aimed}, is applied to the {cargo.item} as it "
        f"stands on a horizontal platform of this {cargo.material}.",
        f"<Hoping|Trying> to shift the {cargo.item} from rest across a flat platform of that "
        f"{cargo.material}, a <helper|passer-by|colleague> {verb} {aimed}[ with {force}].",
    )
    scene.tells(
        "The coefficient of kinetic friction is four fifths of the static one.",
        "For sliding, the coefficient of friction would be four fifths of its static value.",
    )


@stage
def easiest_pull(scene: Scene, grip: Grip, cargo: Cargo) -> None:
    """The least force that starts a body, when its direction is free."""
    ground = scene.choose("ground", "floor", "ramp")
    scene.introduces(ground)
    g = scene.constant(GRAVITY)
    slope: Real = 0
    lies, moving = f"a level floor of the same {cargo.material}", "along the floor"
    if ground == "ramp":
        slope = scene.cause(
            Angle, r"\theta", "angle of the ramp to the horizontal", between(8, 28, "deg")
        )
        # Nothing else holds the body while the line is slack.
        scene.prefers(sin(slope) < grip.coefficient * cos(slope))
        one_angle_fits(scene, slope, grip.coefficient)
        lies = f"a ramp of the same {cargo.material}[, inclined at {slope} to the horizontal]"
        moving = "up the ramp"
    scene.distractor(Length, f"length of the {cargo.line}", cargo.size.times(3, 3))
    least = scene.effect(
        Force,
        "T",
        f"least tension that can start the {cargo.item} {moving}",
        told=f"At the best angle, a tension of {{}} is just enough to start the {cargo.item}.",
        asked=f"What is the <smallest|least> tension that can start the {cargo.item} {moving}?",
    )
    best = scene.effect(
        Angle,
        r"\lambda",
        f"angle between the {cargo.line} and the {ground} at which the tension needed is least",
        told=f"The best direction for the {cargo.line} is {{}} above the surface of the {ground}.",
        asked=f"At what angle to the {ground} should the {cargo.line} be held, for the least pull?",
    )
    load = scene.step("W", f"weight of the {cargo.item}", weight(grip.mass, g))
    scene.limit(
        least,
        least_pull(load, grip.coefficient, slope),
        "Balance the forces at limiting friction, for a pull at any angle, and take the least: "
        "it is at right angles to the total contact force.",
    )
    scene.limit(
        grip.coefficient,
        angle_of_friction(best),
        "The pull needed is least when it is raised above the surface by the angle of friction.",
    )
    scene.tells(
        f"The {cargo.item} is placed on {lies}. A light {cargo.line}, which may be held at any "
        f"angle, is used to start it sliding {moving}.",
        f"Someone wants to get the {cargo.item} moving on {lies}, by pulling it {moving} with a "
        f"light {cargo.line}. The direction of the {cargo.line} is chosen to make this as easy as "
        "<possible|it can be>.",
        f"With the {cargo.item} at rest on {lies}, a light {cargo.line} is <tied|fastened> to it "
        f"and tried at every angle, to find the <gentlest|weakest> pull that sets it off {moving}.",
    )


@stage
def held_on_slope(scene: Scene, grip: Grip, cargo: Cargo) -> None:
    """The two limits of a force along a steep slope: about to slip down, and about to slip up."""
    scene.introduces("slope")
    g = scene.constant(GRAVITY)
    angle = scene.cause(
        Angle, r"\theta", "angle of the slope to the horizontal", between(30, 55, "deg")
    )
    scene.distractor(Length, "length of the slope", cargo.size.times(4, 5))
    least = scene.effect(
        Force,
        "F_1",
        f"least force along the slope that keeps the {cargo.item} from sliding down",
        told=f"The {cargo.item} is about to slip down when this force is {{}}.",
    )
    most = scene.effect(
        Force,
        "F_2",
        f"greatest force up the slope that leaves the {cargo.item} at rest",
        told=f"The {cargo.item} is about to slip upwards when this force is {{}}.",
    )
    load = scene.step("W", f"weight of the {cargo.item}", weight(grip.mass, g))
    friction = scene.step(
        "f_{max}",
        "limiting friction on the slope",
        limiting_static_friction(grip.coefficient, load * cos(angle)),
        "The normal force balances the part of the weight that presses into the slope.",
    )
    scene.limit(
        least + friction,
        load * sin(angle),
        "On the point of slipping down, limiting friction acts up the slope.",
    )
    scene.limit(
        most,
        load * sin(angle) + friction,
        "On the point of slipping up, limiting friction acts down the slope.",
    )
    scene.prefers(least > 0.1 * most)
    one_angle_fits(scene, angle, grip.coefficient)
    scene.tells(
        f"The {cargo.item} is put on a slope of the same {cargo.material}[, at {angle} to the "
        "horizontal], which is too steep for it to stay there unaided. An adjustable force acts on "
        "it, straight up the slope.",
        f"Left alone on a steep slope[ of {angle}] faced with this {cargo.material}, the "
        f"{cargo.item} would slide down. A <variable|controllable> force, parallel to the slope "
        "and directed up it, keeps it still.",
        f"A force that can be varied, pointing directly up a slope of that {cargo.material}, "
        f"<steadies|holds> the {cargo.item} there, as friction alone can't."
        f"[ The slope rises at {angle} to the horizontal.]",
    )


@stage
def pinned_to_wall(scene: Scene, grip: Grip, cargo: Cargo) -> None:
    """The least push that keeps a body from sliding down a wall."""
    scene.introduces("wall")
    slanting = scene.choose("direction", "level", "slanting") == "slanting"
    g = scene.constant(GRAVITY)
    scene.distractor(Length, "height of the wall", between(2.2, 3.5, "m"))
    push = scene.effect(
        Force,
        "P",
        f"least push that keeps the {cargo.item} from sliding down the wall",
        told=f"The {cargo.item} starts to slide down the wall if the push falls below {{}}.",
        asked=f"How hard must the push be, at least, to keep the {cargo.item} from sliding down?",
    )
    load = scene.step("W", f"weight of the {cargo.item}", weight(grip.mass, g))
    if slanting:
        angle = scene.cause(
            Angle, r"\theta", "angle of the push above the horizontal", between(15, 55, "deg")
        )
        one_angle_fits(scene, angle, grip.coefficient)
        normal = scene.effect(Force, "N", "normal force from the wall under the least push")
        scene.holds(normal, push * cos(angle), "The horizontal forces balance.")
        scene.limit(
            load - push * sin(angle),
            limiting_static_friction(grip.coefficient, normal),
            "At the least push, limiting friction bears the weight that the push does not.",
        )
        aimed = f"at [{angle}|a fixed angle] above the horizontal"
    else:
        scene.limit(
            load,
            limiting_static_friction(grip.coefficient, push),
            "The normal force equals the push, and limiting friction must bear the whole weight.",
        )
        aimed = "horizontally"
    scene.assumes(f"The push and the wall give the only contact forces on the {cargo.item}.")
    scene.tells(
        f"The {cargo.item} is held against a vertical wall of the same {cargo.material} by a "
        f"{cargo.presser}, whose whole force is a push directed {aimed}.",
        f"A {cargo.presser} <pins|presses> the {cargo.item} to an upright wall faced with this "
        f"{cargo.material}. The total force that it exerts is a push aimed {aimed}.",
        f"To keep the {cargo.item} from dropping, someone pushes it against a vertical wall of "
        f"that {cargo.material} with a {cargo.presser}, exerting a force that acts {aimed}.",
    )
