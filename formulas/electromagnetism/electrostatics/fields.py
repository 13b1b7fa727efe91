"""The field at a point: what makes it, and what it does to things placed there."""

from dataclasses import dataclass

from ipg_env.physics import (
    Range,
    Real,
    Scene,
    Setting,
    between,
    cos,
    hypot,
    near,
    sin,
    stage,
    tan,
)

from ...constants import COULOMB, GRAVITY, PERMITTIVITY
from ...mechanics.newtons_laws.laws import newtons_second_law, weight
from ...quantities import (
    Acceleration,
    Angle,
    Charge,
    ElectricField,
    Force,
    Length,
    Torque,
    Voltage,
    WideAngle,
)
from .field_laws import (
    DipoleMoment,
    LineCharge,
    SmallEnergy,
    SmallMass,
    SurfaceCharge,
    axial_field_of_dipole,
    electric_dipole_moment,
    equatorial_field_of_dipole,
    field_inside_ball_of_charge,
    field_of_charged_sheet,
    field_of_line_charge,
    field_of_point_charge,
    field_on_axis_of_ring,
    potential_of_point_charge,
    potential_on_axis_of_ring,
    torque_on_electric_dipole,
    work_to_turn_electric_dipole,
)
from .laws import electric_force
from .ports import AT_P, IN_AIR, FieldAtPoint
from .spheres import ZERO_FAR_AWAY

UNDISTURBED = (
    "The charges that make the field are not disturbed.",
    "Whatever is placed at P leaves the sources of the field unchanged.",
)


@dataclass(frozen=True)
class LightBall(Setting):
    """A small thing that can be charged and hung up."""

    ball: str
    thread: str
    mass: Range


LightBall(
    "pith ball", "pith ball|cork ball", "silk thread|dry cotton thread", between(80, 600, "mg")
)
LightBall(
    "foam ball", "foam ball|polystyrene ball", "nylon thread|plastic fibre", between(20, 150, "mg")
)
LightBall(
    "foil ball",
    "foil ball|graphite-coated ball",
    "insulating thread|nylon line",
    between(0.6, 3, "g"),
)


def _field_at_p(scene: Scene) -> Real:
    scene.introduces("point P")
    scene.assumes(*IN_AIR)
    return scene.effect(
        ElectricField,
        "E",
        AT_P,
        between(3, 500, "kV/m", "kN/C"),
        told="The field at P has a <magnitude|strength> of {}.",
        asked="How strong is the electric field at P?",
    )


@stage
def field_of_two_charges(scene: Scene) -> FieldAtPoint:
    """The fields of two point charges add as vectors."""
    layout = scene.choose("layout", "between", "right angle")
    k = scene.constant(COULOMB)
    first = scene.cause(Charge, "q_A", "magnitude of charge A", between(20, 200, "nC"))
    second = scene.cause(Charge, "q_B", "magnitude of charge B", near(first, 0.4, 2))
    to_a = scene.cause(Length, "r_A", "distance from A to P", between(8, 35, "cm"))
    to_b = scene.cause(Length, "r_B", "distance from B to P", near(to_a, 0.7, 1.5))
    field = _field_at_p(scene)
    scene.distractor(Length, "diameter of the bead that carries charge A", between(8, 14, "mm"))
    of_a = scene.step("E_A", "field of A at P", field_of_point_charge(k, first, to_a))
    of_b = scene.step("E_B", "field of B at P", field_of_point_charge(k, second, to_b))
    if layout == "between":
        scene.holds(field, of_a + of_b, "Between unlike charges, both fields point the same way.")
        sign, where = "negative", "on the line between them"
    else:
        scene.holds(field, hypot(of_a, of_b), "The two fields are at right angles.")
        potential = scene.effect(Voltage, "V_P", "electric potential at P")
        parts = [
            scene.step(f"V_{n}", f"potential of {n} at P", potential_of_point_charge(k, q, r))
            for n, q, r in (("A", first, to_a), ("B", second, to_b))
        ]
        scene.holds(potential, parts[0] + parts[1], "Potentials add as plain numbers.")
        scene.assumes(*ZERO_FAR_AWAY)
        sign, where = "positive", "where the lines to A and to B meet at right angles"
    scene.tells(
        f"A positive point charge A[ of {first}] and a {sign} point charge B[ of magnitude "
        f"{second}] are fixed in place. Point P lies {where}[, {to_a} from A].[ P is {to_b} from "
        "B.]",
        f"Two point charges are clamped: A is positive[, of size {first},] and B is {sign}[, of "
        f"size {second}]. P is a point {where}.[ The distance AP is {to_a}.][ BP is {to_b}.]",
        f"A point P is[ {to_a} from| near] a fixed, positive point charge A[ ({first})] and[ "
        f"{to_b} from| near] a fixed, {sign} one, B[ (magnitude {second})]. P lies {where}.",
    )
    return FieldAtPoint(field)


@stage
def field_of_ring(scene: Scene) -> FieldAtPoint:
    """The field and the potential on the axis of a charged ring."""
    k = scene.constant(COULOMB)
    charge = scene.cause(Charge, "Q", "charge on the ring", between(30, 400, "nC"))
    radius = scene.cause(Length, "R", "radius of the ring", between(6, 25, "cm"))
    distance = scene.cause(
        Length, "x", "distance of P from the ring's centre", near(radius, 0.4, 2.5)
    )
    field = _field_at_p(scene)
    potential = scene.effect(Voltage, "V_P", "electric potential at P")
    scene.distractor(SmallMass, "mass of the ring", between(15, 90, "g"))
    scene.holds(field, field_on_axis_of_ring(k, charge, radius, distance))
    scene.holds(potential, potential_on_axis_of_ring(k, charge, radius, distance))
    scene.assumes(*ZERO_FAR_AWAY)
    scene.tells(
        f"A thin ring[ of radius {radius}] carries a positive charge[ of {charge}], spread evenly. "
        f"Point P is on its axis[, {distance} from its centre].",
        f"Positive charge[ totalling {charge}] is distributed uniformly round a <narrow|slender> "
        f"circular ring[, {radius} in radius]. P is an axial point[ {distance} from the ring's "
        "plane].",
        f"Point P lies[ {distance} out] along the axis of a thin wire ring[ (radius {radius})] "
        f"that has a uniform positive charge[ of {charge}].",
    )
    return FieldAtPoint(field)


@stage
def field_of_line_and_sheet(scene: Scene) -> FieldAtPoint:
    """The field of a long line of charge, of a large sheet, or of both."""
    sources = scene.choose("sources", "line", "sheet", "both")
    field = _field_at_p(scene)
    scene.distractor(Length, "height of P above the floor", between(1.1, 1.8, "m"))
    if sources != "sheet":
        density = scene.cause(
            LineCharge, r"\lambda", "charge per unit length of the wire", between(40, 400, "nC/m")
        )
        distance = scene.cause(Length, "r", "distance of P from the wire", between(4, 25, "cm"))
        of_line = field_of_line_charge(scene.constant(COULOMB), density, distance)
        line = f"a very long, straight wire with a uniform positive charge[ of {density}]"
    if sources != "line":
        spread = scene.cause(
            SurfaceCharge,
            r"\sigma",
            "magnitude of the sheet's charge per unit area",
            between(150, 950, "nC/m^2"),
        )
        of_sheet = field_of_charged_sheet(spread, scene.constant(PERMITTIVITY))
        sheet = (
            "a very large, thin, flat insulating sheet with a uniform negative charge"
            f"[ of magnitude {spread}]"
        )
    if sources == "line":
        scene.holds(field, of_line)
        scene.tells(
            f"Point P is[ {distance} from| close to] {line}.",
            f"An electrostatic <precipitator|air cleaner> is modelled as just {line}. P is a point "
            f"nearby[, {distance} from the wire].",
            f"Across a laboratory runs {line}. P lies off to one side[, at a distance of "
            f"{distance}].",
        )
    elif sources == "sheet":
        scene.holds(field, of_sheet)
        scene.tells(
            f"Point P is close to the middle of {sheet}.",
            f"A freshly unrolled plastic film may be treated as {sheet}. P is a point near it.",
            f"A rubbed plastic panel is modelled as {sheet}. P is a point near its middle.",
        )
    else:
        first = scene.step("E_w", "field of the wire at P", of_line)
        second = scene.step("E_s", "field of the sheet at P", of_sheet)
        scene.holds(field, first + second, "Both fields point from the wire towards the sheet.")
        at = f"on the shortest line from the wire to the sheet[, {distance} from the wire]"
        scene.tells(
            f"Parallel to {sheet} runs {line}. Point P lies {at}.",
            f"A field is made by {line}, together with {sheet}, parallel to it. P is {at}.",
            f"In a model of a dust collector, {line} is stretched parallel to {sheet}. Consider a "
            f"point P {at}.",
        )
    return FieldAtPoint(field)


@stage
def field_inside_cloud(scene: Scene) -> FieldAtPoint:
    """Gauss's law gives the field within a uniform ball of charge."""
    k = scene.constant(COULOMB)
    radius = scene.cause(Length, "R", "radius of the cloud", between(20, 80, "cm"))
    charge = scene.cause(Charge, "Q", "total charge of the cloud", between(0.3, 4, "uC"))
    distance = scene.cause(
        Length, "r", "distance of P from the cloud's centre", near(radius, 0.25, 0.8)
    )
    field = _field_at_p(scene)
    edge = scene.effect(ElectricField, "E_R", "magnitude of the field at the edge of the cloud")
    scene.distractor(Length, "diameter of a grain in the cloud", between(10, 60, "um"))
    scene.holds(field, field_inside_ball_of_charge(k, charge, radius, distance))
    scene.holds(edge, field_of_point_charge(k, charge, radius))
    scene.requires(distance < radius)
    scene.tells(
        f"A spherical cloud of fine powder[, {radius} in radius,] holds a charge[ of {charge}] "
        f"spread evenly through its volume. P is a point inside it[, {distance} from the centre].",
        f"Point P lies within a ball-shaped cloud of charged <dust|grains>[, at {distance} from "
        f"its middle]. The charge[, {charge} in all,] has a uniform density.[ The radius is "
        f"{radius}.]",
        f"A powder-coating gun leaves a cloud that may be treated as a uniformly charged ball[ of "
        f"radius {radius}][, with a total charge of {charge}]. P is a point inside the cloud"
        f"[, {distance} from its centre].",
    )
    return FieldAtPoint(field)


@stage
def field_of_dipole(scene: Scene) -> FieldAtPoint:
    """The field far from a pair of opposite charges."""
    scene.introduces("dipole")
    field_law, line = scene.pick(
        "position",
        {
            "axial": (axial_field_of_dipole, "axis"),
            "equatorial": (equatorial_field_of_dipole, "perpendicular bisector"),
        },
    )
    charge = scene.cause(
        Charge, "Q", "magnitude of each charge of the dipole", between(60, 400, "nC")
    )
    separation = scene.cause(Length, "s", "length of the dipole", between(8, 20, "mm"))
    distance = scene.cause(
        Length, "r", "distance of P from the dipole's centre", near(separation, 12, 20, "cm")
    )
    field = _field_at_p(scene)
    moment = scene.effect(DipoleMoment, "p", "magnitude of the dipole moment")
    scene.distractor(SmallMass, "mass of the dipole", between(2, 9, "g"))
    scene.holds(moment, electric_dipole_moment(charge, separation))
    scene.holds(field, field_law(scene.constant(COULOMB), moment, distance))
    scene.assumes(
        "Use the approximation for a short dipole.", "Treat the dipole as a point dipole."
    )
    scene.tells(
        f"A dipole consists of equal and opposite charges[ of magnitude {charge}][, {separation} "
        f"apart]. Point P lies on its {line}[, {distance} from its centre].",
        f"Point P is[ {distance}| well away] from the centre of a fixed electric dipole, on its "
        f"{line}.[ Each charge has a magnitude of {charge}.][ The dipole is {separation} long.]",
        f"Opposite charges of equal size[, {charge} each,] sit at the ends of a short insulator"
        f"[ of length {separation}]. On the {line} of this dipole is a point P[, at {distance} "
        "from the midpoint].",
    )
    return FieldAtPoint(field)


@stage
def speck_released_in_field(scene: Scene, at: FieldAtPoint) -> None:
    """The field pushes a small charge."""
    charge = scene.cause(Charge, "q", "magnitude of the speck's charge", between(2, 60, "pC"))
    mass = scene.cause(SmallMass, "m", "mass of the speck", between(0.01, 0.2, "mg"))
    force = scene.effect(Force, "F", "magnitude of the electric force on the speck")
    acceleration = scene.effect(
        Acceleration, "a", "acceleration that the electric force alone gives the speck"
    )
    scene.distractor(Length, "width of the speck", between(0.5, 0.7, "mm"))
    scene.holds(force, electric_force(charge, at.strength))
    scene.holds(force, newtons_second_law(mass, acceleration))
    scene.assumes(*UNDISTURBED)
    scene.tells(
        f"A speck of <dust|ash|lint>[ of mass {mass}], with a charge[ of magnitude {charge}], is "
        "at P.",
        f"A charged[ {mass}] speck of <paint|plaster|chalk> <drifts|wanders> to P.[ The speck "
        f"carries {charge}.]",
        f"The field acts on a speck of <grit|soot|plastic>[ (mass {mass})] at P."
        f"[ The speck's charge is {charge}.]",
    )


@stage
def ball_hangs_in_field(scene: Scene, at: FieldAtPoint, where: LightBall) -> None:
    """A horizontal field pulls a hanging ball aside."""
    g = scene.constant(GRAVITY)
    mass = scene.cause(SmallMass, "m", f"mass of the {where.ball}", where.mass)
    charge = scene.cause(
        Charge,
        "q",
        f"magnitude of the charge on the {where.ball}",
        near(mass * g / at.strength, 0.15, 0.9),
        between(0.5, 40, "nC"),
    )
    angle = scene.effect(
        Angle,
        r"\theta",
        f"angle between the {where.thread} and the vertical",
        told=f"The {where.thread} <makes an angle of|is inclined at> {{}} to the vertical.",
        asked=f"At what angle to the vertical does the {where.thread} <hang|settle>?",
    )
    tension = scene.effect(Force, "T", f"tension in the {where.thread}")
    scene.distractor(Length, f"length of the {where.thread}", between(10, 40, "cm"))
    push = scene.step("F", "electric force on the ball", electric_force(charge, at.strength))
    pull = scene.step("W", "weight of the ball", weight(mass, g))
    scene.holds(push, pull * tan(angle), "The thread lies along the resultant of the two forces.")
    scene.holds(tension * cos(angle), pull, "The upward part of the tension balances the weight.")
    scene.shortcut(tension * sin(angle), push, "The level part of the tension balances the push.")
    scene.assumes(*UNDISTURBED)
    scene.tells(
        f"The field at P is horizontal. A tiny {where.ball}[ of mass {mass}], with a charge[ of "
        f"{charge}], rests there on the end of a light {where.thread}.",
        f"A small, charged[ {mass}] {where.ball} on a light {where.thread} is pulled aside, and "
        f"settles exactly at P, where the field is horizontal.[ The ball carries {charge}.]",
        f"Hanging from a light {where.thread}, a tiny {where.ball}[ that carries {charge}] is in "
        f"equilibrium at P. The electric force on the ball is horizontal."
        f"[ The ball's mass is {mass}.]",
    )


@stage
def dipole_turned_in_field(scene: Scene, at: FieldAtPoint) -> None:
    """The torque on a small dipole, and the work of turning it."""
    scene.introduces("dipole")
    sort = scene.choose("angle", "acute", "obtuse")
    charge = scene.cause(Charge, "q", "magnitude of each charge of the dipole", between(1, 9, "nC"))
    length = scene.cause(Length, "s", "length of the dipole", between(3, 9, "mm"))
    angle = scene.cause(
        WideAngle,
        r"\theta",
        "angle through which the dipole is turned",
        between(20, 80, "deg") if sort == "acute" else between(100, 160, "deg"),
    )
    moment = scene.effect(DipoleMoment, "p", "magnitude of the dipole moment")
    torque = scene.effect(
        Torque, r"\tau", "magnitude of the torque needed to hold the turned dipole"
    )
    work = scene.effect(
        SmallEnergy,
        "W",
        "work done in turning the dipole",
        asked="How much work is <needed|done> to turn the dipole?",
    )
    scene.distractor(SmallMass, "mass of the dipole", between(30, 200, "mg"))
    scene.holds(moment, electric_dipole_moment(charge, length))
    scene.holds(torque, torque_on_electric_dipole(moment, at.strength, angle))
    scene.holds(work, work_to_turn_electric_dipole(moment, at.strength, angle))
    scene.assumes(
        "The field is uniform over the dipole and is not disturbed by it.",
        "The dipole is too small to notice any variation of the field, or to alter its sources.",
    )
    scene.tells(
        f"A tiny dipole[, {length} long,] with equal and opposite charges[ of magnitude {charge}] "
        f"is pivoted at P. It is turned slowly from its stable alignment "
        f"through [{angle}|an {sort} angle].",
        f"At P, a small electric dipole starts with its moment along the field, and is slowly "
        f"rotated by [{angle}|an {sort} angle].[ Each of its charges has a magnitude of {charge}.]"
        f"[ The dipole is {length} long.]",
        f"Equal and opposite charges[ of {charge} each][, fixed {length} apart,] form a dipole "
        "centred on P. From stable equilibrium it is <eased|twisted gently> round through "
        f"[{angle}|an {sort} angle].",
    )
