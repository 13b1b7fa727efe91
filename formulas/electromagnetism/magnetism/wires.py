"""The fields of straight wires, arcs and flat coils."""

from dataclasses import dataclass

from ipg_env.physics import (
    Range,
    Real,
    Scene,
    Setting,
    atan,
    between,
    near,
    pi,
    stage,
    whole,
)

from ...constants import GRAVITY, PERMEABILITY
from ...mechanics.newtons_laws.laws import weight
from ...quantities import Count, Current, Force, Length, MagneticField, Mass, Radians
from .field import NO_STRAY_FIELD
from .laws import (
    MagneticMoment,
    field_at_centre_of_arc,
    field_at_centre_of_coil,
    field_inside_wire,
    field_of_long_wire,
    field_of_straight_segment,
    field_on_axis_of_coil,
    force_between_parallel_wires,
    magnetic_moment_of_coil,
)


@dataclass(frozen=True)
class Conductors(Setting):
    """Long conductors that carry direct current. Only some can be bent into shapes."""

    wire: str
    place: str
    current: Range
    spacing: Range
    radius: Range  # of the conductor itself
    bend: Range = Setting.NO_RANGE


Conductors(
    "demonstration wires",
    "wire|copper wire",
    "in a lecture theatre|on a demonstration bench|in a school laboratory",
    between(5, 30, "A"),
    between(2, 12, "cm"),
    between(0.8, 2, "mm"),
    between(3, 15, "cm"),
)
Conductors(
    "smelter busbars",
    "busbar|conductor",
    "at an aluminium smelter|in an electroplating works|in a chlorine plant",
    between(2, 12, "kA"),
    between(0.4, 1.5, "m"),
    between(3, 7, "cm"),
)
Conductors(
    "tramway feeders",
    "feeder cable|cable",
    "at a tram depot|beside an underground railway|in a trolleybus substation",
    between(250, 900, "A"),
    between(15, 70, "cm"),
    between(8, 16, "mm"),
)
Conductors(
    "welding leads",
    "welding cable|cable",
    "in a shipyard|in a fabrication shop|on a pipeline site",
    between(80, 300, "A"),
    between(5, 30, "cm"),
    between(3, 6, "mm"),
    between(12, 40, "cm"),
)
Conductors(
    "solar farm cables",
    "cable|conductor",
    "on a solar farm|in a battery storage plant|at a bus charging station",
    between(40, 200, "A"),
    between(6, 40, "cm"),
    between(3, 7, "mm"),
)


@stage
def parallel_currents(scene: Scene, where: Conductors) -> None:
    """Two long wires push on each other, and their fields add at a point near them."""
    wire = where.wire
    alike = scene.choose("currents", "alike", "opposed") == "alike"
    point = scene.choose("point", "between", "beyond")
    mu = scene.constant(PERMEABILITY)
    first = scene.cause(Current, "I_A", f"current in {wire} A", where.current)
    second = scene.cause(Current, "I_B", f"current in {wire} B", where.current)
    apart = scene.cause(Length, "d", "distance between A and B", where.spacing)
    offset = scene.cause(Length, "x", "distance of point P from A", near(apart, 0.2, 0.45))
    stretch = scene.cause(
        Length, "l", "length of the marked stretch of B", where.spacing.times(10, 6)
    )
    scene.distractor(Length, f"radius of {wire} A", where.radius)
    force = scene.effect(Force, "F", "magnetic force on the marked stretch of B")
    net = scene.effect(MagneticField, "B", "magnitude of the net magnetic field at P")
    scene.holds(force, force_between_parallel_wires(mu, first, second, stretch, apart))
    near_field = scene.step("B_A", "field of A at P", field_of_long_wire(mu, first, offset))
    far_field = scene.step(
        "B_B",
        "field of B at P",
        field_of_long_wire(mu, second, apart - offset if point == "between" else apart + offset),
    )
    note = ""
    if alike == (point == "beyond"):
        scene.holds(net, near_field + far_field, "By the right-hand rule, the fields at P add.")
    else:
        scene.holds(net, near_field - far_field, "By the right-hand rule, the fields at P oppose.")
        scene.requires(far_field < near_field)
        note = ", where the field of A is the stronger"
    way = "the same direction" if alike else "opposite directions"
    side = "between the two" if point == "between" else "on the side of A away from B"
    scene.assumes(*NO_STRAY_FIELD)
    scene.tells(
        f"A long, straight {wire} A[ carrying {first}] runs parallel to another, B[, carrying "
        f"{second}][; they are {apart} apart]. The currents flow in {way}.",
        f"Direct currents flow in {way} along two very long parallel conductors {where.place}: "
        f"{wire} A[ ({first})] and {wire} B[ ({second})].[ Their axes are {apart} apart.]",
        f"Running <side by side|in parallel lines> {where.place}[, {apart} apart,] are a long "
        f"straight {wire} A and a similar {wire} B, with steady currents in {way}.[ The current "
        f"in A is {first}.][ B carries {second}.]",
    )
    scene.tells(f"[{offset:?}Point P lies in their plane, {side}{note}.]")
    scene.tells(f"[{stretch:?}A stretch of B is <marked|marked off> with <tape|paint>.]")


@stage
def thick_conductor(scene: Scene, where: Conductors) -> None:
    """Does a point lie inside a thick conductor or outside it?"""
    wire = where.wire
    mu = scene.constant(PERMEABILITY)
    current = scene.cause(Current, "I", f"current in the {wire}", where.current)
    girth = scene.cause(Length, "c", f"circumference of the {wire}", where.radius.times(6, 6))
    distance = scene.cause(
        Length, "r", "distance of point P from the axis", near(girth / (2 * pi), 0.4, 2)
    )
    scene.distractor(Length, f"length of the {wire}", where.spacing.times(200, 100))
    field = scene.effect(
        MagneticField, "B", "magnetic field at P", asked="How strong is the magnetic field at P?"
    )
    radius = scene.unknown(Length, "a", f"radius of the {wire}")
    scene.holds(radius, girth / (2 * pi), "The cross-section is a circle.")
    if scene.regime(
        "inside",
        distance < radius,
        "P is inside the metal, so only part of the current is enclosed.",
        "P is outside the metal, so the whole current is enclosed.",
    ):
        scene.holds(field, field_inside_wire(mu, current, distance, radius))
    else:
        scene.holds(field, field_of_long_wire(mu, current, distance))
    scene.assumes(*NO_STRAY_FIELD)
    scene.tells(
        f"A long, straight {wire} {where.place} is a bare, solid, non-magnetic cylinder"
        f"[, {girth} in circumference]. A current[ of {current}] is spread evenly over its "
        f"cross-section. Point P is[ {distance}| some way] from its axis.",
        f"A steady current[ of {current}] flows with uniform density along a bare, straight "
        f"{wire} of solid copper, far from any other. The {wire} is round[ and measures {girth} "
        f"about its girth]. Consider a point P[, {distance} from the axis].",
        f"Point P lies[ {distance} from| near] the centre line of a very long, bare {wire}, made "
        f"of solid aluminium with a circular section[ of circumference {girth}]. Its direct "
        f"current[, {current},] is uniformly distributed.",
    )


@stage
def bent_wire(scene: Scene, where: Conductors) -> None:
    """The field at the centre of a wire that is bent into arcs and straight pieces."""
    wire = where.wire
    shape = scene.choose("shape", "sector", "rectangle", "loop in line")
    mu = scene.constant(PERMEABILITY)
    current = scene.cause(Current, "I", f"current in the {wire}", where.current)
    net = scene.effect(
        MagneticField,
        "B",
        "magnitude of the magnetic field at O",
        asked="How strong is the magnetic field at O?",
    )
    scene.distractor(Length, f"radius of the {wire}'s own cross-section", where.radius)
    if shape == "sector":
        inner = scene.cause(Length, "a", "radius of the inner arc", where.bend)
        outer = scene.cause(Length, "b", "radius of the outer arc", near(inner, 1.5, 3))
        angle = scene.cause(
            Radians, r"\theta", "angle that each arc subtends at O", between(50, 170, "deg")
        )
        strong = scene.step(
            "B_a", "field of the inner arc", field_at_centre_of_arc(mu, current, angle, inner)
        )
        weak = scene.step(
            "B_b", "field of the outer arc", field_at_centre_of_arc(mu, current, angle, outer)
        )
        scene.holds(
            net, strong - weak, "The arcs carry current opposite ways; radial pieces add nothing."
        )
        build = (
            f"a flat closed loop: an inner arc[ of radius {inner}] and an outer arc[ of radius "
            f"{outer}], both centred on O and spanning the same sector[ of {angle}], joined by "
            "two radial pieces"
        )
    elif shape == "rectangle":
        width = scene.cause(Length, "a", "width of the rectangle", where.bend.times(2, 2))
        length = scene.cause(Length, "b", "length of the rectangle", near(width, 1.2, 2.2))

        def side(symbol: str, which: str, own: Real, other: Real) -> Real:
            return scene.step(
                symbol,
                f"field of one {which} side",
                field_of_straight_segment(mu, current, other / 2, atan(own / other)),
            )

        sides = side("B_a", "short", width, length) + side("B_b", "long", length, width)
        scene.holds(net, 2 * sides, "The fields of all four sides point the same way.")
        scene.requires(width < length)
        build = (
            f"a single rectangular loop[ {length} long][, of width {width},] with its centre at O"
        )
    else:
        radius = scene.cause(Length, "R", "radius of the loop", where.bend)
        ring = scene.step(
            "B_1", "field of the loop", field_at_centre_of_coil(mu, 1, current, radius)
        )
        line = scene.step(
            "B_2", "field of the straight part", field_of_long_wire(mu, current, radius)
        )
        scene.holds(net, ring + line, "By the right-hand rule, the two fields point the same way.")
        build = (
            f"a very long straight line with one flat circular loop[ of radius {radius}] in it, "
            "centred on O; the line is a tangent to the loop, and where they touch their currents "
            "run the same way"
        )
    scene.assumes(*NO_STRAY_FIELD)
    scene.tells(
        f"An insulated {wire} {where.place} is <laid out as|arranged in> {build}. The {wire} "
        f"carries a steady current[ of {current}].",
        f"A direct current[ of {current}] <flows in|passes along> an insulated {wire} that forms "
        f"{build}.",
        f"A thin insulated {wire}[, carrying {current},| with a steady current] <has been shaped "
        f"into|is pinned out as> {build}.",
    )


@stage
def probing_a_coil(scene: Scene) -> None:
    """The field of a flat coil at its centre and further out along its axis."""
    mu = scene.constant(PERMEABILITY)
    turns = scene.cause(Count, "N", "number of turns on the coil", whole(20, 300, 10))
    current = scene.cause(Current, "I", "current in the coil", between(0.4, 5, "A"))
    radius = scene.cause(Length, "R", "radius of the coil", between(4, 20, "cm"))
    distance = scene.cause(
        Length, "x", "distance of P from the coil's centre", near(radius, 0.6, 2)
    )
    centre = scene.effect(MagneticField, "B_0", "magnetic field at the coil's centre")
    axial = scene.effect(MagneticField, "B_P", "magnetic field at P")
    moment = scene.effect(MagneticMoment, r"\mu", "magnetic moment of the coil")
    scene.distractor(Length, "diameter of the coil's wire", between(0.6, 1.2, "mm"))
    scene.holds(centre, field_at_centre_of_coil(mu, turns, current, radius))
    scene.holds(axial, field_on_axis_of_coil(mu, turns, current, radius, distance))
    scene.holds(moment, magnetic_moment_of_coil(turns, current, pi * radius**2))
    scene.assumes(*NO_STRAY_FIELD)
    scene.tells(
        f"A flat circular coil[ of radius {radius}][ with {turns} turns] carries a steady "
        f"current[ of {current}].",
        f"A <student|technician> <maps|explores> the field of a thin, round[ {turns}-turn] coil"
        f"[, {radius} in radius,] while a direct current[ of {current}] flows in it.",
        f"A constant current[ of {current}] <circulates in|runs round> a narrow coil[ of {turns} "
        f"turns], wound on a <wooden|plastic> hoop[ of radius {radius}].",
    )
    scene.tells(f"[{distance:?}Point P <lies|is> on the coil's axis.]")


@stage
def floating_rod(scene: Scene, where: Conductors) -> None:
    """The least current at which a rod is lifted by the conductor beneath it."""
    wire = where.wire
    mu, g = scene.constant(PERMEABILITY), scene.constant(GRAVITY)
    current = scene.cause(Current, "I", f"current in the {wire}", where.current)
    height = scene.cause(
        Length, "h", f"height of the rod's axis above that of the {wire}", where.radius.times(3, 3)
    )
    length = scene.cause(Length, "l", "length of the rod", between(0.6, 2, "m"))
    mass = scene.cause(
        Mass,
        "m",
        "mass of the rod",
        near(mu * current**2 * length / (2 * pi * height * g), 0.3, 1.2),
        between(5, 6000, "g", "kg"),
    )
    least = scene.effect(
        Current,
        "I_r",
        "least current in the rod that lifts it off its supports",
        told="The rod just lifts off its supports when its own current reaches {}.",
        asked="What is the <least|smallest> current in the rod that will lift it off its supports?",
    )
    scene.distractor(Length, f"radius of the {wire}", where.radius.times(1, 0.5))
    load = scene.step("W", "weight of the rod", weight(mass, g))
    scene.limit(
        load,
        force_between_parallel_wires(mu, current, least, length, height),
        "As the rod is about to lift, the repulsion of the opposed currents equals its weight.",
    )
    scene.assumes(*NO_STRAY_FIELD)
    scene.tells(
        f"A long, level {wire}[ carrying {current}] is fixed {where.place}. Directly above the "
        f"{wire} and parallel to it[, {height} from axis to axis,] a rod[ {length} long][, of mass "
        f"{mass},] rests on supports. Light, slack leads feed the rod with a current in the "
        "opposite direction.",
        f"A metal rod[ {length} long][, of mass {mass},] lies on supports straight above a long, "
        f"horizontal {wire} and parallel to it[, their axes {height} apart]. The fixed {wire} "
        f"carries a steady current[ of {current}], and an opposite current in the rod is slowly "
        "turned up. The rod's leads exert no force.",
        f"A steady current[ of {current}] flows in a very long {wire} that is clamped level. A "
        f"parallel[ {mass}] rod[ of length {length}] sits loosely on supports vertically above "
        f"it[, with {height} between their axes]. Current is sent the opposite way along the rod, "
        "through leads that exert no force.",
    )
