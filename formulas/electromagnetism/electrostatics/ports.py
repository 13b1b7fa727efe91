"""A charged sphere, the field at a point, and a pair of charged plates."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Real, Scene, Setting, between, stage

from ...quantities import Charge, ElectricField, Length, Voltage
from .laws import uniform_field

IN_AIR = (
    "<Take|Assume> the permittivity of air to be that of a vacuum, and ignore any charges not "
    "mentioned.",
    "Only the charges mentioned are present, and the air has the permittivity of free space.",
)
NO_FRINGING = (
    "<Ignore|Neglect|Disregard> <edge effects|fringing fields|the fringing of the field>.",
    "<Edge effects|Fringing fields> <are negligible|may be ignored>.",
)
AT_P = "magnitude of the electric field at P"
GAP = "distance between the plates"


@dataclass(frozen=True)
class StaticRig(Setting):
    """Where static charge is used, and a sphere of the size found there."""

    place: str
    metal: str
    radius: Range
    charge: Range
    potential: Range


StaticRig(
    "electrostatics kit",
    "in a classroom experiment|on a demonstration bench|in a school laboratory",
    "brass|copper",
    between(2, 5, "cm"),
    between(8, 50, "nC"),
    between(2, 12, "kV"),
)
StaticRig(
    "hands-on gallery",
    "in a science museum|at a science fair|in a hands-on gallery",
    "steel|chrome-plated",
    between(6, 10, "cm"),
    between(60, 400, "nC"),
    between(10, 45, "kV"),
)
StaticRig(
    "lecture theatre dome",
    "in a lecture theatre|at a public lecture|in a physics show",
    "aluminium|polished metal",
    between(12, 22, "cm"),
    between(0.5, 2.5, "uC"),
    between(40, 150, "kV"),
)
StaticRig(
    "high-voltage hall",
    "in a high-voltage hall|at a lightning research centre|in a testing station",
    "aluminium|stainless steel",
    between(30, 70, "cm"),
    between(4, 18, "uC"),
    between(120, 500, "kV"),
)


@dataclass(frozen=True)
class ChargedSphere(Port):
    """What later stages call "sphere S": an isolated metal sphere with a positive charge."""

    charge: Charge
    radius: Length

    state = ("charge",)


@dataclass(frozen=True)
class FieldAtPoint(Port):
    """There is a steady field at a vacant "point P". Nothing has been said of its direction."""

    strength: ElectricField

    state = ("strength",)


@dataclass(frozen=True)
class ChargedPlates(Port):
    """There is a uniform field between "the plates", which may lie in any direction."""

    voltage: Voltage
    gap: Length
    field: ElectricField

    state = ("voltage", "field")

    def relate(self, scene: Scene) -> None:
        scene.holds(self.field, uniform_field(self.voltage, self.gap))


def sphere_radius(scene: Scene, where: StaticRig) -> Real:
    """For the stage that brings the sphere in."""
    scene.introduces("sphere S")
    return scene.cause(Length, "R", "radius of sphere S", where.radius)


def plate_gap(scene: Scene) -> Real:
    """For the stage that brings the plates in."""
    # A velocity selector has plates too, so "the plates" would not say which pair is meant.
    scene.introduces("plates", "selector")
    scene.assumes(*NO_FRINGING)
    return scene.cause(Length, "d", GAP, between(8, 30, "mm", "cm"))


def plate_field(scene: Scene) -> Real:
    return scene.effect(
        ElectricField, "E", "strength of the field between the plates", between(2, 120, "kV/m")
    )


@stage
def given_charged_sphere(scene: Scene, where: StaticRig) -> ChargedSphere:
    """The charge and the radius are simply given."""
    radius = sphere_radius(scene, where)
    charge = scene.cause(Charge, "Q", "charge first given to sphere S", where.charge)
    scene.tells(
        f"An isolated {where.metal} sphere S[ of radius {radius}] is given a positive charge"
        f"[ of {charge}].",
        f"A positive charge[ of {charge}] is <placed|put> on a {where.metal} sphere S"
        f"[, {radius} in radius], which stands on an insulating <pillar|column> {where.place}.",
        f"Sphere S, a <well-insulated|carefully insulated> conductor {where.place}, is charged "
        f"positively[ with {charge}].[ Its radius is {radius}.]",
    )
    return ChargedSphere(charge, radius)


@stage
def given_field_at_point(scene: Scene, where: StaticRig) -> FieldAtPoint:
    """The field's strength is simply given."""
    scene.introduces("point P")
    strength = scene.cause(ElectricField, "E", AT_P, between(10, 200, "kV/m", "kN/C"))
    scene.tells(
        f"A steady electric field[ of magnitude {strength}] <exists|is set up> at a point P.",
        f"Charged apparatus {where.place} <produces|creates|sets up> a steady electric field"
        f"[ of strength {strength}] at a point P.",
        f"At a point P {where.place} there is a static electric field[, measured as {strength}].",
    )
    return FieldAtPoint(strength)


@stage
def given_charged_plates(scene: Scene) -> ChargedPlates:
    """The plates are simply held at a voltage."""
    gap = plate_gap(scene)
    voltage = scene.cause(Voltage, "V_p", "voltage between the plates", between(80, 900, "V"))
    scene.tells(
        f"Two parallel metal plates[, {gap} apart,] are <held|kept> at a steady potential "
        f"difference[ of {voltage}].",
        f"A DC supply <maintains|keeps>[ {voltage}| a voltage] between a pair of flat, parallel "
        f"plates[ separated by {gap}].",
        f"A uniform field is <made|produced|set up> by applying[ {voltage}| a fixed voltage] "
        f"across two parallel plates[ with a gap of {gap}].",
    )
    return ChargedPlates(voltage, gap, plate_field(scene))
