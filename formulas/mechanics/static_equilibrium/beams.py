"""Beams on supports, and levers."""

from dataclasses import dataclass

from ipg_env.physics import Range, Real, Scene, Setting, between, degrees, near, stage

from ...constants import GRAVITY
from ...quantities import Force, Length, Mass, Ratio
from ..newtons_laws.laws import weight
from ..rigid_body_dynamics.laws import torque_of_force
from .laws import law_of_the_lever, mechanical_advantage


@dataclass(frozen=True)
class Plank(Setting):
    beam: str
    support: str
    load: str  # someone or something that can move along the beam
    length: Range
    mass: Range
    load_mass: Range


Plank(
    "decorator's plank",
    "plank|scaffold board",
    "trestle",
    "decorator|plasterer|painter",
    between(3, 5, "m"),
    between(18, 45, "kg"),
    between(55, 95, "kg"),
)
Plank(
    "steel girder",
    "girder|steel joist",
    "pier|pillar",
    "rigger|steel erector",
    between(4, 9, "m"),
    between(60, 220, "kg"),
    between(65, 110, "kg"),
)
Plank(
    "loose shelf",
    "shelf|pine board",
    "bracket",
    "cat",
    between(90, 180, "cm", "m"),
    between(1.2, 4, "kg"),
    between(2.5, 5.5, "kg"),
)


def _moment(scene: Scene, number: int, of: str, force: Real, arm: Real, about: str) -> Real:
    return scene.step(
        rf"\tau_{number}",
        f"moment of {of} about {about}",
        torque_of_force(force, arm, degrees(90)),
    )


def _loaded(scene: Scene, where: Plank) -> tuple[Length, Mass, Mass, Force, Force]:
    """The beam's length, its mass and the load's, and the two weights."""
    g = scene.constant(GRAVITY)
    length = scene.cause(Length, "l", f"length of the {where.beam}", where.length)
    own = scene.cause(Mass, "M", f"mass of the {where.beam}", where.mass)
    mass = scene.cause(Mass, "m", f"mass of the {where.load}", where.load_mass)
    scene.distractor(Length, f"width of the {where.beam}", where.length.times(0.07, 0.06))
    scene.assumes(
        f"Treat the {where.load} as a point load.",
        f"The weight of the {where.load} acts at a single point.",
    )
    heft = scene.step("W_b", f"weight of the {where.beam}", weight(own, g))
    return length, own, mass, heft, scene.step("W", f"weight of the {where.load}", weight(mass, g))


@stage
def beam_on_supports(scene: Scene, where: Plank) -> None:
    """Two supports share the weight of a beam and its load."""
    overhangs = scene.choose("second support", "at the end", "inset") == "inset"
    length, own, mass, heft, load = _loaded(scene, where)
    gap, spot = length, "under the other end"
    if overhangs:
        gap = scene.cause(Length, "d", "distance between A and B", near(length, 0.65, 0.85))
        spot = f"[{gap}|some way] from A, short of the other end"
    arm = scene.cause(Length, "x", f"distance of the {where.load} from A", near(gap, 0.2, 0.8))
    left = scene.effect(Force, "R_A", f"upward force on the {where.beam} at A")
    right = scene.effect(Force, "R_B", f"upward force on the {where.beam} at B")

    first = _moment(scene, 1, f"the {where.beam}'s weight", heft, length / 2, "A")
    second = _moment(scene, 2, f"the {where.load}'s weight", load, arm, "A")
    scene.holds(
        first + second, torque_of_force(right, gap, degrees(90)), "The moments about A balance."
    )
    scene.holds(left, heft + load - right, "The vertical forces balance.")
    scene.tells(
        f"A uniform {where.beam}[ of mass {own}] <rests|lies> level on two {where.support}s, A "
        f"under one end and B {spot}.[ The {where.beam} is {length} long.] A[ {mass}] "
        f"{where.load} stands on it between the two[, {arm} from A].",
        f"A {where.load}[ of mass {mass}] stands still between the two {where.support}s that carry "
        f"a horizontal, uniform[ {own}] {where.beam}[ of length {length}]. One, A, is under an "
        f"end; the second, B, is {spot}.[ The {where.load} is {arm} from A.]",
        f"One end of a level, uniform {where.beam}[, {length} long,] sits on {where.support} A, "
        f"and {where.support} B is {spot}. <Between them|In the span> a {where.load} has stopped"
        f"[ at {arm} from A].[ The {where.beam} has a mass of {own}.]",
    )


@stage
def walking_the_overhang(scene: Scene, where: Plank) -> None:
    """How far can a load go beyond the last support before the beam tips?"""
    length, own, mass, heft, load = _loaded(scene, where)
    overhang = scene.cause(Length, "d", "length of the overhang", near(length, 0.22, 0.38))
    reach = scene.effect(
        Length,
        "x",
        f"greatest distance that the {where.load} can go beyond B",
        told=f"The {where.beam} is on the point of tipping when the {where.load} is {{}} beyond B.",
        asked=f"How far beyond B can the {where.load} go before the {where.beam} <tips|tilts>?",
    )
    push = scene.effect(Force, "R", f"force on the {where.beam} at B as it is about to tip")

    holding = _moment(scene, 1, f"the {where.beam}'s weight", heft, length / 2 - overhang, "B")
    scene.limit(
        holding,
        torque_of_force(load, reach, degrees(90)),
        "At the point of tipping A carries nothing, so the two weights balance about B.",
    )
    scene.holds(push, heft + load, "B then carries both weights.")
    scene.requires(reach < overhang)
    scene.tells(
        f"A uniform {where.beam}[ of mass {own}] lies loose and level on two {where.support}s: A "
        f"at one end, and B, beyond which it overhangs[ by {overhang}].[ Its whole length is "
        f"{length}.] A[ {mass}] {where.load} <edges|creeps> out along the overhang.",
        f"A {where.load}[ of mass {mass}] walks slowly from {where.support} A, past "
        f"{where.support} B, towards the free end of a uniform[ {own}] {where.beam}"
        f"[ of length {length}] that merely rests on them.[ The overhang beyond B is {overhang}.]",
        f"Nothing fastens a level, uniform {where.beam}[, {length} long,] to its {where.support}s, "
        f"A and B. One end rests on A, and the other <juts|sticks> out[ {overhang}] past B. A "
        f"{where.load} ventures slowly along this overhang.",
    )


@stage
def weighing_by_ends(scene: Scene, where: Plank) -> None:
    """Two trials, one at each end, give an uneven beam's mass and its centre of gravity."""
    length = scene.cause(Length, "l", f"length of the {where.beam}", where.length)
    mass = scene.cause(Mass, "M", f"mass of the {where.beam}", where.mass)
    centre = scene.cause(
        Length, "x", "distance of the centre of gravity from end A", near(length, 0.3, 0.45)
    )
    scene.distractor(Length, f"width of the {where.beam}", where.length.times(0.07, 0.06))
    heft = scene.step("W", f"weight of the {where.beam}", weight(mass, scene.constant(GRAVITY)))
    forces = []
    for number, (end, pivot, arm) in enumerate((("A", "B", length - centre), ("B", "A", centre))):
        force = scene.effect(Force, f"F_{end}", f"vertical force needed to just lift end {end}")
        scene.holds(
            _moment(scene, number + 1, "the weight", heft, arm, pivot),
            torque_of_force(force, length, degrees(90)),
            f"As end {end} is lifted, the moments about end {pivot} balance.",
        )
        forces.append(force)
    scene.shortcut(heft, forces[0] + forces[1], "The two balances of moments add up to this.")
    at_a, at_b = forces
    scene.tells(
        f"A non-uniform {where.beam} AB[, {length} long,] lies on level ground. Each end in turn "
        f"is just raised by a vertical force while the other stays down.[ At A this takes {at_a}.]"
        f"[ At B it takes {at_b}.]",
        f"A tapered {where.beam}[ of mass {mass}] lies flat on the floor. A spring balance, pulling"
        f" straight up, just lifts end A[, and reads {at_a}]. That end is put down, and the balance"
        f" just lifts end B[, reading {at_b}].",
        f"The centre of gravity of an uneven {where.beam}[ of length {length}] is[ {centre} from "
        f"end A| off-centre]. As it lies on the ground, a vertical pull[ of {at_a}] barely lifts "
        f"end A; in a second trial, a vertical pull[ of {at_b}] barely lifts end B.",
    )


@dataclass(frozen=True)
class Leverage(Setting):
    lever: str
    load: str
    length: Range
    mass: Range


Leverage(
    "crowbar",
    "crowbar|pinch bar",
    "boulder|concrete block",
    between(1, 1.8, "m"),
    between(60, 220, "kg"),
)
Leverage(
    "well sweep",
    "pole|wooden spar",
    "cask of water|sack of grain",
    between(2, 4, "m"),
    between(25, 80, "kg"),
)


@stage
def lifting_lever(scene: Scene, where: Leverage) -> None:
    """A light lever holds a load, with the fulcrum between load and effort or at the far end."""
    between_them = scene.choose("fulcrum", "between", "at the end") == "between"
    mass = scene.cause(Mass, "m", f"mass of the {where.load}", where.mass)
    length = scene.cause(Length, "l", f"length of the {where.lever}", where.length)
    arm = scene.cause(
        Length,
        "a",
        f"distance from the fulcrum to the {where.load}",
        near(length, 0.12, 0.3, "cm", "m"),
    )
    effort = scene.effect(
        Force,
        "F",
        f"effort needed to hold the {where.load}",
        between(30, 600, "N"),
        asked=f"What effort is needed to hold the {where.load}?",
    )
    gain = scene.effect(Ratio, "A", "mechanical advantage of the lever", measurable=False)
    push = scene.effect(Force, "R", f"force of the fulcrum on the {where.lever}")
    scene.distractor(Length, f"thickness of the {where.lever}", between(3, 6, "cm"))

    load = scene.step("W", f"weight of the {where.load}", weight(mass, scene.constant(GRAVITY)))
    long = length - arm if between_them else length
    scene.holds(effort, law_of_the_lever(load, arm, long))
    scene.holds(gain, mechanical_advantage(load, effort))
    scene.shortcut(gain, long / arm, "A light lever's advantage is the ratio of its arms.")
    scene.holds(
        push, load + effort if between_them else load - effort, "The vertical forces balance."
    )
    if between_them:
        layout = (
            f"The whole weight of a[ {mass}] {where.load} bears on one end, the fulcrum is"
            f"[ {arm}| a short way] from that end, and the effort presses straight down on the "
            "other"
        )
    else:
        layout = (
            f"One end rests on the fulcrum, the whole weight of a[ {mass}] {where.load} bears on a "
            f"point[ {arm}| a short way] from the fulcrum, and the effort pulls straight up on the "
            "other end"
        )
    scene.tells(
        f"A light {where.lever}[ of length {length}] is held level as a lever. {layout}.",
        f"<A labourer|A farmhand|A gardener> <uses|works> a {where.lever}[, {length} long,] as a "
        f"lever; it is horizontal, at rest, and of negligible weight. {layout}.",
        f"A horizontal lever is <made from|improvised from> a[ {length}] {where.lever}, whose own "
        f"weight can be ignored. {layout}.",
    )
