"""A body and a surface that grip each other, and ways of measuring how well."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Real, Scene, Setting, between, cos, near, sin, stage

from ...constants import GRAVITY
from ...quantities import Angle, Force, FrictionCoefficient, Length, Mass
from ..newtons_laws.laws import weight
from .grip_laws import angle_of_friction
from .laws import limiting_static_friction


@dataclass(frozen=True)
class Cargo(Setting):
    """Something that stands on a surface. Only what can be held up in one hand has a `presser`."""

    item: str
    material: str  # of the surface; it takes no article
    person: str
    line: str
    mass: Range
    grip: Range
    size: Range
    presser: str = Setting.NO_WORD


Cargo(
    "luggage trunk",
    item="trunk|sea chest|cabin trunk",
    material="pine planking|linoleum|ribbed rubber",
    person="porter|baggage handler",
    line="rope|strap",
    mass=between(20, 60, "kg"),
    grip=between(0.3, 0.7),
    size=between(80, 120, "cm"),
)
Cargo(
    "house removal",
    item="blanket chest|carton of crockery|footlocker",
    material="plywood|hardboard|vinyl flooring",
    person="removal worker|furniture mover",
    line="strap|rope",
    mass=between(12, 45, "kg"),
    grip=between(0.25, 0.6),
    size=between(50, 100, "cm"),
)
Cargo(
    "mason's yard",
    item="paving slab|granite kerbstone|marble step",
    material="steel plate|oak boarding",
    person="stonemason|labourer",
    line="rope|sling",
    mass=between(25, 80, "kg"),
    grip=between(0.35, 0.7),
    size=between(45, 90, "cm"),
)
Cargo(
    "heavy book",
    item="dictionary|atlas|hardback book",
    material="varnished wood|cork board|laminate",
    person="student|librarian",
    line="thread|cord",
    mass=between(0.6, 2.5, "kg"),
    grip=between(0.25, 0.65),
    size=between(22, 35, "cm"),
    presser="flat hand|palm",
)
Cargo(
    "workshop sample",
    item="steel offcut|aluminium billet|ceramic tile",
    material="acrylic sheet|brushed steel|fibreboard",
    person="technician|apprentice",
    line="wire|cord",
    mass=between(250, 900, "g"),
    grip=between(0.2, 0.6),
    size=between(8, 15, "cm"),
    presser="rod|plunger",
)


@dataclass(frozen=True)
class Grip(Port):
    """The supplier has brought in `Cargo.item`, and the `Cargo.material` that it grips with this
    coefficient of static friction. A consumer stands the item on a surface of that material.
    """

    mass: Mass
    coefficient: FrictionCoefficient

    state = ("coefficient",)


def _cargo_mass(scene: Scene, cargo: Cargo) -> Mass:
    scene.distractor(Length, f"length of the {cargo.item}", cargo.size)
    scene.assumes(
        f"The {cargo.item} <never tips|does not tip over|does not topple>.",
        f"<Treat|Regard> the {cargo.item} as a particle.",
    )
    return scene.cause(Mass, "m", f"mass of the {cargo.item}", cargo.mass)


def _static(cargo: Cargo) -> str:
    return f"coefficient of static friction between the {cargo.item} and the {cargo.material}"


@stage
def given_grip(scene: Scene, cargo: Cargo) -> Grip:
    """The coefficient of static friction is simply given."""
    mass = _cargo_mass(scene, cargo)
    mu = scene.cause(FrictionCoefficient, r"\mu_s", _static(cargo), cargo.grip)
    scene.tells(
        f"A {cargo.item}[ of mass {mass}] <has a rough base|is rough underneath>[, with a "
        f"coefficient of static friction of {mu} on {cargo.material}|, and rests on "
        f"{cargo.material}].",
        f"There is friction between a[ {mass}] {cargo.item} and {cargo.material}"
        f"[; the static coefficient is {mu}].",
        f"<Consider|Picture> a {cargo.item}[, mass {mass},] in contact with {cargo.material}"
        f"[, for which the coefficient of static friction is {mu}].",
    )
    return Grip(mass, mu)


@stage
def tilt_test(scene: Scene, cargo: Cargo) -> Grip:
    """A panel is tilted until the body slips: the angle of repose."""
    scene.introduces("panel")
    measure = scene.choose("measure", "angle", "height")
    mass = _cargo_mass(scene, cargo)
    mu = scene.effect(FrictionCoefficient, r"\mu_s", _static(cargo), cargo.grip)
    tilt = "angle of the panel to the horizontal when slipping begins"
    angle: Real
    if measure == "angle":
        angle = scene.cause(
            Angle,
            r"\theta_r",
            tilt,
            between(12, 35, "deg"),
            asked=f"At what angle to the horizontal did the panel let the {cargo.item} slip?",
        )
        long, when = "", f"[ at a tilt of {angle} to the horizontal| at a certain tilt]"
    else:
        length = scene.cause(Length, "L", "length of the panel", cargo.size.times(3.5, 2.5))
        height = scene.cause(
            Length,
            "h",
            "height through which the end of the panel has risen when slipping begins",
            near(length, 0.22, 0.56),
        )
        angle = scene.unknown(Angle, r"\theta_r", tilt)
        scene.holds(height, length * sin(angle), "The panel is the hypotenuse of a right triangle.")
        long, when = f"[ {length} long]", f"[ when that end has risen {height}| at a certain tilt]"
    scene.limit(
        mu,
        angle_of_friction(angle),
        "At the angle of repose, the part of the weight along the panel equals the limiting "
        "friction, so the coefficient is the tangent of that angle.",
    )
    scene.tells(
        f"A {cargo.item}[ of mass {mass}] rests on a level panel of {cargo.material}{long}. One "
        f"end of the panel is <slowly|gradually> raised, and the {cargo.item} <begins|starts> to "
        f"slip{when}.",
        f"To <test|gauge> the grip of a[ {mass}] {cargo.item} on {cargo.material}, a "
        f"{cargo.person} lays it on a horizontal panel of that material{long} and <eases|inches> "
        f"one end up. Slipping <sets in|first occurs>{when}.",
        f"A flat panel of {cargo.material}{long}, level at first, carries a[ {mass}] {cargo.item}. "
        f"As one end is <jacked up|lifted> little by little, static friction gives way{when}.",
    )
    return Grip(mass, mu)


@stage
def pull_test(scene: Scene, cargo: Cargo) -> Grip:
    """A pull is increased until the body slips on the level."""
    scene.introduces("gauge")
    slanting = scene.choose("direction", "level", "slanting") == "slanting"
    g = scene.constant(GRAVITY)
    mass = _cargo_mass(scene, cargo)
    pull = scene.cause(
        Force,
        "F_0",
        f"reading of the gauge when the {cargo.item} is on the point of slipping",
        near(mass * g, 0.22, 0.65),
        told="The gauge <reads|shows> {} at the point of slipping.",
    )
    mu = scene.effect(FrictionCoefficient, r"\mu_s", _static(cargo), cargo.grip)
    load = scene.step("W", f"weight of the {cargo.item}", weight(mass, g))
    if slanting:
        # Two angles can need the same pull, so this one is always given.
        angle = scene.cause(
            Angle,
            r"\alpha",
            "angle of the gauge above the horizontal",
            between(15, 40, "deg"),
            askable=False,
        )
        normal = scene.effect(Force, "N_0", "normal force at the point of slipping in the test")
        scene.holds(normal, load - pull * sin(angle), "The pull bears part of the weight.")
        scene.limit(
            pull * cos(angle),
            limiting_static_friction(mu, normal),
            "At the point of slipping, the horizontal part of the pull equals limiting friction.",
        )
        way = f"[at {angle} above the horizontal|at a fixed angle above the horizontal]"
    else:
        scene.limit(
            pull,
            limiting_static_friction(mu, load),
            "At the point of slipping the pull equals the limiting friction, and the normal force "
            "equals the weight.",
        )
        way = "horizontally"
    scene.tells(
        f"In a test, a[ {mass}] {cargo.item} on level {cargo.material} is pulled {way} with a "
        "force gauge, harder and harder, until it <just slips|is about to move>[ at a reading of "
        f"{pull}].",
        f"A {cargo.person} tests a {cargo.item}[ of mass {mass}] on horizontal {cargo.material} by "
        f"<hooking|clipping> a force gauge to it and pulling {way}. The reading climbs"
        f"[ to {pull}| for a while] before the {cargo.item} <gives way|starts to slide>.",
        f"A force gauge, pulling {way} in a test, brings a[ {mass}] {cargo.item} to the "
        f"<point|verge> of slipping on level {cargo.material}[ when it shows {pull}].",
    )
    return Grip(mass, mu)
