"""Energy in things that hang: a bungee, a pendulum with a peg, a collar and a chain."""

from dataclasses import dataclass

from ipg_env.physics import Range, Scene, Setting, between, cos, hypot, near, stage

from ...assumptions import LIGHT_STRINGS, NO_AIR
from ...constants import GRAVITY
from ...quantities import Acceleration, Angle, Energy, Force, Length, Mass, Speed, Stiffness
from ..circular_motion.laws import centripetal_acceleration
from ..newtons_laws.laws import hookes_law, newtons_second_law, weight
from .laws import elastic_potential_energy, gravitational_potential_energy, kinetic_energy


@dataclass(frozen=True)
class BungeeSite(Setting):
    jumper: str
    platform: str
    below: str
    mass: Range
    length: Range


BungeeSite(
    "gorge bridge",
    "jumper|bungee jumper|thrill-seeker",
    "bridge|viaduct",
    "river|water",
    between(55, 95, "kg"),
    between(12, 35, "m"),
)
BungeeSite(
    "stunt rehearsal",
    "test dummy|stunt performer",
    "crane platform|scaffold tower",
    "ground|safety net",
    between(50, 90, "kg"),
    between(6, 18, "m"),
)


@dataclass(frozen=True)
class PegRig(Setting):
    """Something on a line that passes or meets a peg."""

    bob: str
    line: str
    peg: str
    collar: str
    mass: Range
    length: Range


PegRig(
    "bench stand",
    "brass bob|steel ball|lead sinker",
    "thread|string",
    "pin|nail",
    "ring|bead",
    between(50, 400, "g"),
    between(40, 120, "cm"),
)
PegRig(
    "lecture-hall rig",
    "iron ball|sandbag|metal weight",
    "cord|line",
    "peg|bar",
    "collar|sleeve",
    between(1, 6, "kg"),
    between(1, 2.5, "m"),
)


@stage
def longest_bungee(scene: Scene, where: BungeeSite) -> None:
    """The longest cord that stops a fall within the height available."""
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "m", f"mass of the {where.jumper}", where.mass)
    height = scene.cause(
        Length,
        "H",
        f"height of the {where.platform} above the {where.below}",
        where.length.times(2.2, 2.2),
    )
    stiffness = scene.cause(Stiffness, "k", "stiffness of the cord", near(mass * g / height, 5, 11))
    length = scene.effect(
        Length,
        "L",
        "greatest natural length that the cord may have",
        told="The longest cord that will do has a natural length of {}.",
        asked="What is the greatest unstretched length that the cord may have?",
    )
    tension = scene.effect(Force, "T", "peak tension in the longest cord that will do")
    upward = scene.effect(
        Acceleration, "a", "upward acceleration at the lowest point with the longest cord"
    )
    scene.distractor(Length, "diameter of the cord", between(15, 30, "mm"))
    stretch = scene.unknown(Length, "x", "greatest extension of the cord")
    released = scene.step(
        "U", "potential energy lost in the fall", gravitational_potential_energy(mass, g, height)
    )
    scene.limit(
        released,
        elastic_potential_energy(stiffness, stretch),
        "In the limit the fall ends just at the bottom, with all its energy stored in the cord.",
    )
    scene.holds(height, length + stretch, "The stretched cord spans the whole drop.")
    scene.holds(tension, hookes_law(stiffness, stretch))
    load = scene.step("W", f"weight of the {where.jumper}", weight(mass, g))
    scene.holds(tension - load, newtons_second_law(mass, upward))
    scene.assumes(*NO_AIR)
    scene.assumes(
        f"Treat the {where.jumper} as a particle, and the cord as light and, when taut, Hookean.",
        "The cord is light and obeys Hooke's law once taut; ignore the size of the "
        f"{where.jumper}.",
    )
    scene.tells(
        f"A {where.jumper}[ of mass {mass}] is to drop from rest off a {where.platform}"
        f"[ {height}] above the {where.below}, on an elastic cord tied at the point of departure. "
        f"Whatever length is chosen, the cord will have the same stiffness[, {stiffness}]. "
        f"The fall must end no lower than the {where.below}.",
        f"Bungee cords of many lengths, all of one stiffness[ ({stiffness})], are kept on a "
        f"{where.platform}[ {height}] above the {where.below}. One is to be tied there and must "
        f"stop a[ {mass}] {where.jumper}, who falls from rest beside the knot, before the "
        f"{where.below} is reached.",
        f"The {where.below} lies[ {height}] below a {where.platform}, to which a bungee cord is "
        f"anchored. Falling from rest at the anchor, a[ {mass}] {where.jumper} may at most just "
        f"touch the {where.below}. The cord's force constant is fixed[ at {stiffness}], but its "
        "natural length can be chosen.",
    )


@stage
def swing_past_peg(scene: Scene, where: PegRig) -> None:
    """A pendulum's line catches on a peg: the speed is kept, and the tension jumps."""
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "m", f"mass of the {where.bob}", where.mass)
    length = scene.cause(Length, "L", f"length of the {where.line}", where.length)
    depth = scene.cause(
        Length, "d", f"depth of the {where.peg} below the pivot", near(length, 0.3, 0.65)
    )
    angle = scene.cause(
        Angle, r"\theta", "angle to the vertical at release", between(20, 55, "deg")
    )
    speed = scene.effect(Speed, "v", f"speed of the {where.bob} at its lowest point")
    tension = scene.effect(
        Force, "T", f"tension just after the {where.line} catches on the {where.peg}"
    )
    swing = scene.effect(
        Angle,
        r"\varphi",
        f"greatest angle to the vertical of the {where.line} below the {where.peg} on the far side",
        between(20, 85, "deg"),
        measurable=False,
    )
    scene.distractor(Length, "height of the pivot above the floor", where.length.times(3.2, 1.6))
    energy = scene.step(
        "U",
        "potential energy at release",
        gravitational_potential_energy(mass, g, length * (1 - cos(angle))),
        "Measure heights from the lowest point of the swing.",
    )
    scene.holds(energy, kinetic_energy(mass, speed), "The tension does no work.")
    scene.holds(
        energy,
        gravitational_potential_energy(mass, g, (length - depth) * (1 - cos(swing))),
        "No energy is lost at the catch, so the swing rises to the height of release.",
    )
    inward = scene.step(
        "a",
        "centripetal acceleration just after the catch",
        centripetal_acceleration(speed, length - depth),
        "The speed is unchanged, but the circle is now a smaller one.",
    )
    load = scene.step("W", f"weight of the {where.bob}", weight(mass, g))
    scene.holds(tension - load, newtons_second_law(mass, inward))
    scene.requires(depth < length)
    scene.assumes(*LIGHT_STRINGS)
    scene.assumes(*NO_AIR)
    scene.tells(
        f"A small {where.bob}[ of mass {mass}] hangs from a pivot on a {where.line}"
        f"[ {length} long]. It is drawn aside[ to {angle} from the vertical] and released from "
        f"rest. At the bottom of the swing the {where.line} catches on a thin {where.peg}"
        f"[ {depth}] directly below the pivot.",
        f"A thin {where.peg} is fixed[ {depth}] vertically beneath the pivot of a simple pendulum, "
        f"a[ {mass}] {where.bob} on a {where.line}[ of length {length}]. Let go from rest with the "
        f"{where.line} taut[ at {angle} to the vertical], the {where.bob} swings down and then on "
        f"round the {where.peg}.",
        f"Released from rest[ at {angle} to the downward vertical], a simple pendulum"
        f"[ of length {length}] is <interrupted|obstructed> in mid-swing: its {where.line} meets a "
        f"slender {where.peg} straight below the pivot[, {depth} down]. The {where.bob}"
        f"[ of mass {mass}] on the end of the {where.line} carries on in a tighter arc.",
    )


@stage
def circling_the_peg(scene: Scene, where: PegRig) -> None:
    """How low the peg must be for the bob to go right round it."""
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "m", f"mass of the {where.bob}", where.mass)
    length = scene.cause(Length, "L", f"length of the {where.line}", where.length)
    angle = scene.cause(
        Angle, r"\theta", "angle to the downward vertical at release", between(50, 85, "deg")
    )
    depth = scene.effect(
        Length,
        "d",
        f"least depth of the {where.peg} below the pivot that allows a full circle",
        told=f"The circle is only just completed with the {where.peg} {{}} below the pivot.",
        asked=f"How far below the pivot, at the least, must the {where.peg} be?",
    )
    speed = scene.effect(
        Speed, "v", f"speed at the top of the circle when the {where.bob} only just completes it"
    )
    scene.distractor(Length, "height of the pivot above the floor", where.length.times(3.2, 1.6))
    radius = scene.unknown(Length, "r", "radius of the small circle")
    scene.holds(length, depth + radius, "The part below the catch is the radius of the circle.")
    scene.limit(
        g,
        centripetal_acceleration(speed, radius),
        "In the limit the tension vanishes at the top, and gravity alone bends the path.",
    )
    energy = scene.step("K", "kinetic energy at the top of the circle", kinetic_energy(mass, speed))
    scene.holds(
        energy,
        gravitational_potential_energy(mass, g, length * (1 - cos(angle)) - 2 * radius),
        "That energy comes from the drop between the release point and the top of the circle.",
    )
    scene.assumes(*LIGHT_STRINGS)
    scene.assumes(*NO_AIR)
    scene.tells(
        f"A small {where.bob}[ of mass {mass}] on a taut {where.line}[ {length} long] is released "
        f"from rest[ at {angle} to the downward vertical]. A thin {where.peg} is to be set "
        f"directly below the pivot, so that the {where.bob} makes a full circle round it with the "
        f"{where.line} taut.",
        f"The {where.line} of a simple pendulum[ of length {length}] catches on a thin "
        f"{where.peg}, which can be fixed anywhere straight below the pivot. The[ {mass}] "
        f"{where.bob} on its end starts from rest[, {angle} from the downward vertical,] and has "
        f"to loop right round the {where.peg} without any slack.",
        f"A demonstrator wants a[ {mass}] {where.bob} to whirl in a complete circle about a "
        f"slender {where.peg}, placed vertically under the pivot from which it hangs on a "
        f"{where.line}[ of length {length}]. The {where.bob} is pulled aside[ through {angle}] "
        "and let go from rest.",
    )


@stage
def collar_and_counterweight(scene: Scene, where: PegRig) -> None:
    """A collar slides down a rod and lifts a weight, whose speed is tied to its own."""
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "m", f"mass of the {where.collar}", where.mass)
    other = scene.cause(Mass, "M", "mass of the counterweight", near(mass, 1.1, 2))
    gap = scene.cause(
        Length, "b", f"distance from the rod to the {where.peg}", where.length.times(0.5, 0.5)
    )
    drop = scene.cause(
        Length,
        "h",
        f"distance that the {where.collar} has dropped at that instant",
        near(gap, 0.4, 1.1),
        askable=False,
    )
    speed = scene.effect(
        Speed,
        "v",
        f"speed of the {where.collar} at that instant",
        asked=f"How fast is the {where.collar} <moving|sliding> at that instant?",
    )
    rising = scene.effect(
        Speed,
        "w",
        "speed of the counterweight at that instant",
        asked="How fast is the counterweight <rising|moving> at that instant?",
    )
    energy = scene.effect(Energy, "K", f"kinetic energy of the {where.collar} at that instant")
    scene.distractor(Length, "length of the rod", where.length.times(6, 2.5))
    span = scene.unknown(Length, "l", f"distance from the {where.peg} to the {where.collar}")
    scene.holds(span, hypot(gap, drop), "The slanting part is the hypotenuse of a right triangle.")
    lost = scene.step(
        "U_1",
        f"potential energy lost by the {where.collar}",
        gravitational_potential_energy(mass, g, drop),
    )
    gained = scene.step(
        "U_2",
        "potential energy gained by the counterweight",
        gravitational_potential_energy(other, g, span - gap),
        "The counterweight rises by as much as the slanting part has lengthened.",
    )
    scene.holds(
        rising,
        speed * (drop / span),
        f"The counterweight moves at the component of the {where.collar}'s velocity along the "
        f"{where.line}.",
    )
    scene.holds(energy, kinetic_energy(mass, speed))
    scene.holds(
        lost - gained - energy,
        kinetic_energy(other, rising),
        "Energy is conserved, so the counterweight has the rest of what was released.",
    )
    scene.assumes(*LIGHT_STRINGS)
    scene.assumes(*NO_AIR)
    scene.tells(
        f"A small {where.collar}[ of mass {mass}] is threaded on a smooth, fixed, vertical rod. A "
        f"{where.line} leads from the {where.collar} over a thin, smooth {where.peg}"
        f"[, {gap} from the rod,] to a hanging counterweight[ of mass {other}].",
        f"A[ {other}] counterweight dangles from a {where.line} that crosses a thin, frictionless "
        f"{where.peg} and is tied to a small[ {mass}] {where.collar}, which slides freely on a "
        f"fixed upright rod[ {gap} away from the {where.peg}].",
        f"A fixed vertical rod stands[ {gap}| a little way] from a slender {where.peg}, and both "
        f"are smooth. Over the {where.peg} runs a {where.line}, joining a small {where.collar}"
        f"[ of mass {mass}] on the rod to a freely hanging[ {other}] counterweight.",
    )
    scene.tells(
        f"The system is released from rest with the {where.collar} level with the {where.peg}. "
        f"Consider the instant at which the {where.collar} has first dropped[ {drop}| some way].",
        f"The {where.collar} starts from rest at the height of the {where.peg}, and at a certain "
        f"instant on its way down it is[ {drop}] lower.",
    )
