"""Arrangements of a few point charges."""

from ipg_env.physics import Real, Scene, between, cos, degrees, hypot, near, sin, stage, tan

from ...constants import COULOMB, GRAVITY
from ...mechanics.newtons_laws.laws import weight
from ...mechanics.work_energy_power.laws import kinetic_energy
from ...quantities import Angle, Charge, Force, Length, Speed, Voltage
from .field_laws import (
    SmallEnergy,
    SmallMass,
    coulombs_law,
    energy_of_two_charges,
    field_of_point_charge,
    potential_of_point_charge,
    potential_on_axis_of_ring,
)
from .fields import LightBall
from .laws import electric_work
from .ports import IN_AIR, StaticRig
from .spheres import ZERO_FAR_AWAY


@stage
def hanging_charged_balls(scene: Scene, where: LightBall) -> None:
    """Two balls that hang from one point repel each other."""
    ratio, shares = scene.pick(
        "charges",
        {
            "equal": (1, "They carry equal positive charges"),
            "double": (2, "Both are positive, one with twice the charge of the other"),
            "triple": (3, "Their charges are positive, and in the ratio of three to one"),
        },
    )
    mass = scene.cause(SmallMass, "m", f"mass of each {where.ball}", where.mass)
    length = scene.cause(Length, "L", f"length of each {where.thread}", between(20, 90, "cm"))
    apart = scene.cause(
        Length,
        "r",
        "distance between the balls",
        near(length, 0.15, 0.6),
        asked="How far apart do the balls <settle|hang>?",
    )
    charge = scene.effect(
        Charge,
        "q",
        "charge on each ball" if ratio == 1 else "smaller of the two charges",
        between(2, 120, "nC"),
    )
    angle = scene.effect(Angle, r"\theta", f"angle between either {where.thread} and the vertical")
    force = scene.effect(Force, "F", "force of repulsion between the balls")
    tension = scene.effect(Force, "T", f"tension in each {where.thread}")
    scene.distractor(Length, "height of the support above the floor", between(1.5, 2.5, "m"))
    pull = scene.step("W", "weight of each ball", weight(mass, scene.constant(GRAVITY)))
    scene.holds(
        apart,
        2 * length * sin(angle),
        "The balls have equal weights and feel equal forces, so they hang symmetrically.",
    )
    scene.holds(force, pull * tan(angle), "Each thread lies along the resultant of the two forces.")
    scene.holds(tension * cos(angle), pull, "The upward part of the tension balances the weight.")
    scene.shortcut(tension * sin(angle), force, "The level part of the tension balances the push.")
    other = charge if ratio == 1 else ratio * charge
    scene.holds(force, coulombs_law(scene.constant(COULOMB), charge, other, apart))
    scene.assumes(*IN_AIR)
    scene.assumes(
        "Treat the balls as point charges on weightless threads.",
        "The balls are <tiny|of negligible size>, and their threads are weightless.",
    )
    scene.tells(
        f"Two {where.ball}s of equal mass[, {mass} each,] <hang|are suspended> from one point on "
        f"equal {where.thread}s[ {length} long]. {shares}, and they come to rest[ {apart} apart| "
        "with a gap between them].",
        f"From a single <peg|support|nail> hang two equally long {where.thread}s[, of length "
        f"{length}], each ending in a[ {mass}] {where.ball}. The balls have the same mass. "
        f"{shares}.[ In equilibrium they are {apart} apart.| They hang at rest.]",
        f"A simple electroscope has two identical {where.ball}s[ of mass {mass}], tied to one "
        f"point by matching {where.thread}s[ of length {length}]. {shares}; repulsion holds them "
        f"at rest[ with {apart} between them].",
    )


@stage
def null_point(scene: Scene, where: StaticRig) -> None:
    """Where the fields of two point charges cancel."""
    like = scene.choose("signs", "like", "unlike") == "like"
    k = scene.constant(COULOMB)
    small = scene.cause(Charge, "q_A", "magnitude of charge A", between(2, 30, "nC"))
    large = scene.cause(Charge, "q_B", "magnitude of charge B", near(small, 2, 7))
    apart = scene.cause(Length, "d", "distance between A and B", between(10, 80, "cm"))
    distance = scene.effect(
        Length,
        "x",
        "distance of the null point from A",
        told="The null point is {} from A.",
        asked="How far from A is the null point?",
    )
    potential = scene.effect(Voltage, "V", "electric potential at the null point")
    scene.distractor(SmallMass, "mass of the bead that carries charge A", between(0.5, 4, "g"))
    from_b = apart - distance if like else apart + distance
    field = scene.step(
        "E", "field of A at the null point", field_of_point_charge(k, small, distance)
    )
    lies = "between like charges" if like else "beyond the smaller of two unlike charges"
    scene.holds(
        field,
        field_of_point_charge(k, large, from_b),
        f"The null point lies {lies}, where the two fields are equal and opposite.",
    )
    of_a = scene.step(
        "V_A", "size of A's potential there", potential_of_point_charge(k, small, distance)
    )
    of_b = scene.step(
        "V_B", "size of B's potential there", potential_of_point_charge(k, large, from_b)
    )
    scene.holds(
        potential, of_b + of_a if like else of_b - of_a, "Potentials add, with their signs."
    )
    if like:
        scene.requires(distance < apart)
    scene.assumes(*IN_AIR)
    scene.assumes(*ZERO_FAR_AWAY)
    sign = "positive" if like else "negative"
    scene.tells(
        f"A {sign} point charge A[ of magnitude {small}] is fixed[ {apart} from| near] a larger, "
        f"positive point charge B[ of {large}]. At one point, the null point, their fields cancel.",
        f"Two point charges are held[ {apart}] apart {where.place}. A is {sign}[, of magnitude "
        f"{small}]; B is positive and larger[, at {large}]. A probe finds the null point, where "
        "the net field is zero.",
        f"The resultant field of a positive point charge B[ ({large})] and a weaker, {sign} one, A"
        f"[ (magnitude {small})], vanishes at a null point.[ The charges are {apart} apart.]",
    )


@stage
def triangle_of_charges(scene: Scene, where: StaticRig) -> None:
    """The net force on one of three charges, and the energy of the three."""
    square = scene.choose("triangle", "right-angled", "equilateral") == "right-angled"
    k = scene.constant(COULOMB)
    a = scene.cause(Charge, "q_A", "size of charge A", between(10, 90, "nC"))
    b, c = (scene.cause(Charge, f"q_{n}", f"size of charge {n}", near(a, 0.5, 2)) for n in "BC")
    ab = scene.cause(
        Length, "s", "length of side AB" if square else "length of each side", between(6, 30, "cm")
    )
    ac: Real = ab
    bc: Real = ab
    shape = f"an equilateral triangle[ of side {ab}]"
    if square:
        ac = scene.cause(Length, "s'", "length of side AC", near(ab, 0.7, 1.5))
        bc = hypot(ab, ac)
        shape = f"a triangle with a right angle at A[, in which AB is {ab}][ (AC being {ac})]"
    force = scene.effect(Force, "F", "magnitude of the net electric force on A")
    energy = scene.effect(
        SmallEnergy,
        "U",
        "work needed to assemble the three charges from far apart",
        asked="How much work was needed to bring the three charges together from far apart?",
    )
    scene.distractor(Length, "height of the posts that hold the charges", between(15, 40, "cm"))
    by_b = scene.step("F_B", "force of B on A", coulombs_law(k, a, b, ab))
    by_c = scene.step("F_C", "force of C on A", coulombs_law(k, a, c, ac))
    if square:
        scene.holds(force, hypot(by_b, by_c), "The two forces are at right angles.")
    else:
        scene.holds(
            force,
            hypot(by_b + by_c * cos(degrees(60)), by_c * sin(degrees(60))),
            "The forces are sixty degrees apart: resolve them along and across the first.",
        )
    pairs = [
        scene.step(f"U_{{{n}}}", f"energy of the pair {n}", energy_of_two_charges(k, p, q, r))
        for n, p, q, r in (("AB", a, b, ab), ("AC", a, c, ac), ("BC", b, c, bc))
    ]
    scene.holds(energy, pairs[0] + pairs[1] + pairs[2], "Count each pair of charges once.")
    scene.assumes(*IN_AIR)
    three = f"A[ ({a})], B[ ({b})] and C[ ({c})]"
    scene.tells(
        f"Three positive point charges, {three}, are <fixed|held|clamped> at the corners of "
        f"{shape}.",
        f"Positive point charges {three}, <mounted|set up> {where.place}, <form|mark out> {shape}.",
        f"At the <vertices|corners> of {shape} <sit|are> point charges {three}, all positive.",
    )


@stage
def bead_through_ring(scene: Scene) -> None:
    """The least speed at which a charged bead gets through a ring of like charge."""
    k = scene.constant(COULOMB)
    ring = scene.cause(Charge, "Q", "charge on the ring", between(100, 800, "nC"))
    radius = scene.cause(Length, "R", "radius of the ring", between(6, 20, "cm"))
    charge = scene.cause(Charge, "q", "charge on the bead", between(2, 12, "nC"))
    mass = scene.cause(SmallMass, "m", "mass of the bead", between(40, 400, "mg"))
    start = scene.cause(
        Length, "x", "bead's starting distance from the ring's centre", near(radius, 1.2, 4)
    )
    energy = scene.effect(SmallEnergy, "K", "least kinetic energy with which the bead must start")
    speed = scene.effect(
        Speed,
        "u",
        "least launch speed that takes the bead through the ring",
        asked="How fast, at least, must the bead be launched to get through the ring?",
    )
    scene.distractor(SmallMass, "mass of the ring", between(15, 90, "g"))
    outer = scene.step(
        "V_1", "potential at the start", potential_on_axis_of_ring(k, ring, radius, start)
    )
    centre = scene.step(
        "V_2", "potential at the ring's centre", potential_on_axis_of_ring(k, ring, radius, 0)
    )
    scene.limit(
        energy,
        electric_work(charge, centre - outer),
        "The bead must just reach the centre, where the potential on the axis is highest.",
    )
    scene.holds(energy, kinetic_energy(mass, speed))
    scene.assumes(*IN_AIR)
    scene.tells(
        f"A thin, fixed ring[ of radius {radius}] has a uniform positive charge[ of {ring}]. A "
        f"positive bead[ of charge {charge}][ (mass {mass})] is launched towards it along a "
        f"smooth, level thread on its axis[, from {start} before its centre].",
        f"A tiny[ {mass}] bead with a positive charge[ of {charge}] slides without friction along "
        f"the horizontal axis of a thin, clamped ring[, {radius} in radius], and is meant to pass "
        f"through. The ring's charge[, {ring},] is positive and uniform.[ The bead starts {start} "
        "from the centre.]",
        f"In a game, a bead[ of mass {mass}] is flicked[ from {start} away] along a frictionless, "
        f"level guide on the axis of a thin, fixed ring[ (radius {radius})]. Both are positively "
        f"charged, the ring uniformly[ with {ring}].[ The bead carries {charge}.]",
    )
