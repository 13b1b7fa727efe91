"""Loads joined by cords over light pulleys."""

from dataclasses import dataclass

from ipg_env.physics import Range, Real, Scene, Setting, between, cos, near, sin, stage

from ...assumptions import NO_AIR
from ...constants import GRAVITY
from ...quantities import Acceleration, Angle, Force, FrictionCoefficient, Length, Mass, Speed, Time
from ..friction.angles import one_angle_fits
from ..friction.laws import kinetic_friction
from ..kinematics.laws import speed_after_displacement
from ..work_energy_power.laws import gravitational_potential_energy, kinetic_energy
from ..work_energy_power.sliding import Slider, Sliding, slider_mass, sliding_on
from .laws import newtons_second_law, weight
from .runs import uniform_run


@dataclass(frozen=True)
class Rigging(Setting):
    sinker: str  # the load that descends
    follower: str
    cord: str
    mass: Range
    drop: Range


Rigging(
    "demonstration bench",
    "steel cylinder|lead weight",
    "wooden block|plastic box",
    "string|cord",
    between(0.3, 3, "kg"),
    between(0.4, 1.4, "m"),
)
Rigging(
    "hay barn",
    "sack of grain|feed sack",
    "hay bale|apple crate",
    "rope|cord",
    between(10, 30, "kg"),
    between(1, 3, "m"),
)
Rigging(
    "boatyard",
    "ballast bag|iron counterweight",
    "tool chest|paint drum",
    "line|rope",
    between(5, 25, "kg"),
    between(0.8, 2.5, "m"),
)


def _ideal(scene: Scene, cord: str) -> None:
    scene.assumes(
        f"The {cord} is light and <inextensible|does not stretch>.",
        f"<Treat|Regard> the {cord} as <massless|weightless> and inextensible.",
    )
    scene.assumes(
        "<Every|Any> pulley is light and frictionless.",
        "<Neglect|Ignore> the mass and the friction of <any|every> pulley.",
    )


def _pair(scene: Scene, rig: Rigging, low: float, high: float) -> tuple[Real, Real, Real, Real]:
    """The masses and the weights of the load that descends and of the one that follows."""
    g = scene.constant(GRAVITY)
    follower = scene.cause(Mass, "m_2", f"mass of the {rig.follower}", rig.mass)
    sinker = scene.cause(Mass, "m_1", f"mass of the {rig.sinker}", near(follower, low, high))
    scene.distractor(Length, "diameter of the fixed pulley", rig.drop.times(0.1, 0.08))
    _ideal(scene, rig.cord)
    scene.assumes(*NO_AIR)
    return (
        sinker,
        follower,
        scene.step("W_1", f"weight of the {rig.sinker}", weight(sinker, g)),
        scene.step("W_2", f"weight of the {rig.follower}", weight(follower, g)),
    )


def _descent(scene: Scene, rig: Rigging, mass: Real, load: Real) -> tuple[Real, Real]:
    """The acceleration of the load that descends, and the tension that holds it back."""
    acceleration = scene.effect(
        Acceleration,
        "a",
        f"acceleration of the {rig.sinker} as it descends",
        between(0.5, 7, "m/s^2"),
    )
    tension = scene.effect(Force, "T", f"tension in the {rig.cord} while the {rig.sinker} descends")
    scene.holds(
        load - tension,
        newtons_second_law(mass, acceleration),
        f"Apply Newton's second law to the {rig.sinker}, downwards.",
    )
    return acceleration, tension


@stage
def atwood_machine(scene: Scene, rig: Rigging) -> None:
    """Two loads hang over a pulley."""
    sinker, follower, heavy, light = _pair(scene, rig, 1.2, 2.2)
    acceleration, tension = _descent(scene, rig, sinker, heavy)
    hook = scene.effect(Force, "R", "force that the pulley exerts on its hook during the motion")
    scene.holds(
        tension - light,
        newtons_second_law(follower, acceleration),
        f"Apply Newton's second law to the {rig.follower}, upwards.",
    )
    scene.holds(hook, 2 * tension, "The light pulley passes on the pull of both strands.")
    scene.tells(
        f"A {rig.sinker}[ of mass {sinker}] and a lighter {rig.follower}[ of mass {follower}] hang "
        f"from the ends of a {rig.cord} that passes over a pulley on a fixed hook, and are let go.",
        f"A pulley hangs from a hook in a beam. On one end of the {rig.cord} over it, a[ {sinker}] "
        f"{rig.sinker} <sinks|descends> freely, hoisting a[ {follower}] {rig.follower} on the "
        "other.",
        f"An Atwood machine is <improvised|rigged up> from a {rig.cord}, a pulley on a ceiling "
        f"hook, a {rig.follower}[ ({follower})] and a heavier {rig.sinker}[ ({sinker})]. The loads "
        "are <released|set free>, and move vertically.",
    )


@stage
def cord_goes_slack(scene: Scene, rig: Rigging) -> None:
    """The heavier load of an Atwood machine lands, and the lighter one flies on."""
    sinker, follower, heavy, light = _pair(scene, rig, 1.3, 2.6)
    g = scene.constant(GRAVITY)
    drop = scene.cause(Length, "h", "starting height of the loads above the floor", rig.drop)
    acceleration, tension = _descent(scene, rig, sinker, heavy)
    speed = scene.effect(Speed, "v", f"speed at which the {rig.sinker} hits the floor")
    time = scene.effect(Time, "t", f"time that the {rig.sinker} takes to reach the floor")
    peak = scene.effect(
        Length,
        "H",
        f"greatest height of the {rig.follower} above the floor",
        told=f"At its highest, the {rig.follower} is {{}} above the floor.",
        asked=f"How high above the floor does the {rig.follower} get?",
    )
    extra = scene.unknown(Length, "y", f"further rise once the {rig.cord} is slack")
    scene.holds(
        tension - light,
        newtons_second_law(follower, acceleration),
        f"Apply Newton's second law to the {rig.follower}, upwards.",
    )
    uniform_run(scene, 0, speed, acceleration, drop, time)
    scene.holds(
        speed,
        speed_after_displacement(0, g, extra),
        f"The {rig.follower} flies on under gravity alone, which is a fall from rest in reverse.",
    )
    scene.holds(
        peak, 2 * drop + extra, "Add the starting height, the hauled rise and the free rise."
    )
    released = scene.step(
        "U",
        "potential energy released before the landing",
        gravitational_potential_energy(sinker - follower, g, drop),
        "One load falls as far as the other rises.",
    )
    scene.shortcut(
        released,
        kinetic_energy(sinker + follower, speed),
        "That energy becomes the kinetic energy of both loads.",
    )
    flying = scene.step(
        "K", f"kinetic energy of the {rig.follower}", kinetic_energy(follower, speed)
    )
    scene.shortcut(
        flying,
        gravitational_potential_energy(follower, g, extra),
        f"With the {rig.cord} slack, this kinetic energy all becomes potential energy.",
    )
    scene.tells(
        f"A {rig.sinker}[ of mass {sinker}] and a lighter {rig.follower}[ of mass {follower}], "
        f"joined by a {rig.cord} over a high pulley, hang at the same height[, {drop},] above the "
        "floor and are released from rest.",
        f"From a {rig.cord} over a pulley far overhead hang a[ {follower}] {rig.follower} and a "
        f"heavier[, {sinker}] {rig.sinker}. They are held level with each other[, {drop} off the "
        "floor,] and then let go.",
        f"Both ends of a {rig.cord} over a lofty pulley start at rest, equally far[ ({drop})] "
        f"above the floor. One carries a {rig.sinker}[ of {sinker}], which outweighs the "
        f"{rig.follower}[ of {follower}] on the other.",
    )
    scene.tells(
        f"The {rig.sinker} lands without bouncing, and the {rig.follower} never reaches the "
        "pulley.",
        f"When the {rig.sinker} <hits|strikes> the floor it stops dead, while the {rig.follower} "
        "carries on upwards, well clear of the pulley.",
    )


@stage
def dragged_by_hanging_load(scene: Scene, rig: Rigging) -> None:
    """A hanging load drags another along a rough table, or up a smooth or a rough ramp."""
    support = scene.choose("support", "rough table", "smooth ramp", "rough ramp")
    sinker, follower, heavy, light = _pair(scene, rig, 0.7, 1.8)
    acceleration, tension = _descent(scene, rig, sinker, heavy)
    normal: Real = light
    against: Real = 0
    ground, way = f"a level, {support}", "along"
    if support != "rough table":
        angle = scene.cause(
            Angle, r"\theta", "angle of the ramp to the horizontal", between(15, 45, "deg")
        )
        normal, against = light * cos(angle), light * sin(angle)
        ground, way = f"a fixed, {support}[ inclined at {angle} to the horizontal]", "up"
    if support != "smooth ramp":
        mu = scene.cause(
            FrictionCoefficient,
            r"\mu",
            f"coefficient of kinetic friction under the {rig.follower}",
            between(0.15, 0.5),
        )
        friction = scene.effect(Force, "f", f"friction force on the {rig.follower}")
        scene.holds(
            friction,
            kinetic_friction(mu, normal),
            "The normal force balances the part of the weight that presses into the surface, and "
            "friction is proportional to it.",
        )
        if support == "rough ramp":
            one_angle_fits(scene, angle, mu)
        against = against + friction
        ground += f"[ (coefficient of kinetic friction {mu})]"
    scene.holds(
        tension - against,
        newtons_second_law(follower, acceleration),
        f"Apply Newton's second law to the {rig.follower}, along its motion.",
    )
    end = "edge" if way == "along" else "top"
    scene.tells(
        f"A {rig.follower}[ of mass {follower}] lies on {ground}. A {rig.cord} runs from it, "
        f"parallel to the surface, over a pulley at the {end} to a hanging {rig.sinker}[ of mass "
        f"{sinker}], which descends when released.",
        f"As a[ {sinker}] {rig.sinker} <sinks|drops> on a {rig.cord} over a pulley, it "
        f"<drags|draws> a[ {follower}] {rig.follower} {way} {ground}. The {rig.cord} is parallel "
        "to that surface.",
        f"A {rig.follower}[, mass {follower},] is gathering speed {way} {ground}, pulled parallel "
        f"to the surface by a {rig.cord}. Past a pulley at the {end}, the {rig.cord} hangs down to "
        f"a[ {sinker}] {rig.sinker}.",
    )


@stage
def movable_pulley(scene: Scene, rig: Rigging) -> None:
    """One load hangs from a movable pulley, and so has half the acceleration of the other."""
    sinker, follower, heavy, light = _pair(scene, rig, 0.65, 1.5)
    acceleration, tension = _descent(scene, rig, sinker, heavy)
    rising = scene.effect(Acceleration, "a_2", f"upward acceleration of the {rig.follower}")
    scene.holds(
        acceleration,
        2 * rising,
        f"Both strands at the movable pulley shorten, so the free end of the {rig.cord} moves "
        "twice as far.",
    )
    scene.holds(
        2 * tension - light,
        newtons_second_law(follower, rising),
        f"Two strands lift the {rig.follower}: apply Newton's second law upwards.",
    )
    scene.tells(
        f"A {rig.cord} tied to a beam passes down under a movable pulley, which carries a "
        f"{rig.follower}[ of mass {follower}], then up over a fixed pulley and down to a "
        f"{rig.sinker}[ of mass {sinker}]. All strands are vertical, and the {rig.sinker} "
        "descends.",
        f"A[ {follower}] {rig.follower} hangs from a movable pulley that sits in a loop of "
        f"{rig.cord} with vertical sides. One side is anchored overhead; the other goes over a "
        f"fixed pulley to a hanging[ {sinker}] {rig.sinker}, which <sinks|falls> on release.",
        f"A descending {rig.sinker}[ ({sinker})] draws a {rig.cord} over a fixed pulley. From "
        f"there the {rig.cord} runs straight down, round a movable pulley, and straight up to the "
        f"ceiling, and so raises a {rig.follower}[ ({follower})] that is hooked to the movable "
        "pulley.",
    )


@stage
def falling_weight_launch(scene: Scene, where: Slider) -> Sliding:
    """A hanging weight draws the body along a smooth table, and then lands."""
    scene.introduces("pulley", "hanging weight")
    g = scene.constant(GRAVITY)
    mass = slider_mass(scene, where)
    hanging = scene.cause(Mass, "M", "mass of the hanging weight", near(mass, 0.25, 1.2))
    drop = scene.cause(Length, "h", "distance that the hanging weight falls", where.track_height)
    acceleration = scene.effect(Acceleration, "a", "acceleration of the hanging weight")
    tension = scene.effect(Force, "T", "tension in the thread while the weight falls")
    time = scene.effect(Time, "t", "time for which the hanging weight falls")
    body = sliding_on(scene, where, mass, "when the weight lands")
    load = scene.step("W", "force of gravity on the hanging weight", weight(hanging, g))
    scene.holds(
        load - tension,
        newtons_second_law(hanging, acceleration),
        "Apply Newton's second law to the hanging weight, downwards.",
    )
    scene.holds(
        tension,
        newtons_second_law(mass, acceleration),
        f"The tension alone accelerates the {where.body}.",
    )
    uniform_run(scene, 0, body.speed, acceleration, drop, time)
    released = scene.step(
        "U", "potential energy released", gravitational_potential_energy(hanging, g, drop)
    )
    scene.shortcut(
        released,
        kinetic_energy(mass + hanging, body.speed),
        "That energy becomes the kinetic energy of both bodies.",
    )
    _ideal(scene, "thread")
    scene.tells(
        f"A {where.body}[ of mass {mass}] is held on a smooth, level {where.surface}. A light, "
        f"horizontal thread runs from it over a pulley to a hanging weight[ of mass {hanging}], "
        f"which falls[ {drop}] to the floor when the {where.body} is let go.",
        f"A hanging[ {hanging}] weight drops from rest[ through {drop}] to the ground. By a light "
        f"thread over a pulley, it pulls a[ {mass}] {where.body} horizontally along a frictionless "
        f"{where.surface}.",
        f"To launch a[ {mass}] {where.body} from rest along a raised, smooth {where.surface}, a "
        "light thread is led horizontally from it to a pulley, and down to a weight[ of "
        f"{hanging}] that hangs[ {drop}] above the floor.",
    )
    scene.tells(
        f"As the weight lands, the thread <unhooks|slips off> and the {where.body} slides on, "
        "passing beside the pulley.",
        f"The thread comes free when the weight reaches the floor, leaving the {where.body} to "
        "coast on past the pulley without touching it.",
    )
    return body
