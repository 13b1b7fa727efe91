"""A round body, and the same body rolling on the level: two ports and their settings."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Scene, Setting, between, near, stage

from ...quantities import Density, Energy, Length, Mass, MomentOfInertia, Speed
from .inertia_laws import (
    inertia_from_radius_of_gyration,
    inertia_of_spherical_shell,
    inertia_of_thick_ring,
)
from .laws import inertia_of_disc, inertia_of_ring, inertia_of_solid_sphere
from .turning_laws import rolling_kinetic_energy


@dataclass(frozen=True)
class Rollable(Setting):
    """Something round. Each word after `drop` describes a shape that it may be taken to have."""

    body: str
    ground: str
    mass: Range
    radius: Range
    speed: Range
    ramp: Range  # the length of a slope
    run: Range  # a distance on the level
    target: str = Setting.NO_WORD  # only for what might be bowled at something
    drop: Range = Setting.NO_RANGE  # only for what is small beside the height that it falls
    sphere: str = Setting.NO_WORD
    shell: str = Setting.NO_WORD
    cylinder: str = Setting.NO_WORD
    hoop: str = Setting.NO_WORD
    tube: str = Setting.NO_WORD
    uneven: str = Setting.NO_WORD


SPHERE = "a uniform solid sphere|a solid sphere of uniform density"
CYLINDER = "a uniform solid cylinder|a solid cylinder of uniform density"
UNEVEN = "is balanced about its axis|has its mass spread symmetrically about its axis"

Rollable(
    "bowling ball",
    "bowling ball|skittle ball",
    "lane|alley",
    between(4, 7, "kg"),
    between(10, 11, "cm"),
    between(3, 9, "m/s"),
    between(1.5, 6, "m"),
    between(3, 19, "m"),
    target="pin|skittle",
    sphere=SPHERE,
)
Rollable(
    "steel ball",
    "metal ball|small metal ball",
    "floor|track",
    between(55, 85, "g"),
    between(13, 15, "mm"),
    between(1, 4, "m/s"),
    between(0.6, 3, "m"),
    between(0.3, 4, "m"),
    target="light gate|finishing mark",
    drop=between(0.8, 4, "m"),
    sphere=SPHERE,
)
Rollable(
    "hollow ball",
    "basketball|netball|football",
    "court|playground",
    between(420, 620, "g"),
    between(11, 12, "cm"),
    between(2, 7, "m/s"),
    between(2, 7, "m"),
    between(1, 12, "m"),
    target="cone|skittle",
    drop=between(3, 8, "m"),
    shell="a thin, uniform spherical shell|a hollow sphere with a thin, uniform wall",
)
Rollable(
    "log",
    "log|garden roller",
    "yard|path",
    between(60, 150, "kg"),
    between(15, 26, "cm"),
    between(1, 5, "m/s"),
    between(2, 8, "m"),
    between(1, 8, "m"),
    cylinder=CYLINDER,
    uneven=UNEVEN,
)
Rollable(
    "length of pipe",
    "steel pipe|metal tube",
    "floor|yard",
    between(2, 12, "kg"),
    between(4, 9, "cm"),
    between(1.2, 5, "m/s"),
    between(1.5, 6, "m"),
    between(0.6, 8, "m"),
    drop=between(2.5, 7, "m"),
    hoop="a thin-walled hollow cylinder|a uniform cylindrical shell with a very thin wall",
    tube="a uniform, thick-walled hollow cylinder",
)
Rollable(
    "loose wheel",
    "cartwheel|spare wheel|cable drum",
    "road|forecourt",
    between(12, 45, "kg"),
    between(28, 55, "cm"),
    between(1.5, 7, "m/s"),
    between(3, 12, "m"),
    between(1, 14, "m"),
    uneven=UNEVEN,
)
Rollable(
    "small roller",
    "test roller|metal roller",
    "floor|runway",
    between(0.2, 0.9, "kg"),
    between(2, 4, "cm"),
    between(1, 4, "m/s"),
    between(0.8, 3.5, "m"),
    between(0.3, 4, "m"),
    target="light gate|finishing mark",
    drop=between(1.5, 5, "m"),
    cylinder=CYLINDER,
    tube="a uniform, thick-walled tube",
    uneven=UNEVEN,
)


@dataclass(frozen=True)
class Roller(Port):
    """The body has been described, but has done nothing yet. Its inertia is about its centre."""

    mass: Mass
    radius: Length
    inertia: MomentOfInertia

    state = ("inertia",)


@dataclass(frozen=True)
class Rolling(Port):
    """The body is rolling without slipping, in a straight line on the level."""

    mass: Mass
    radius: Length
    inertia: MomentOfInertia
    speed: Speed
    energy: Energy

    state = ("speed", "energy")

    def relate(self, scene: Scene) -> None:
        scene.holds(
            self.energy, rolling_kinetic_energy(self.mass, self.speed, self.inertia, self.radius)
        )


def rolling_on(scene: Scene, where: Rollable, body: Roller | Rolling, when: str) -> Rolling:
    """The body's state at the end of a stage. The stage's equations fix its speed or its energy."""
    speed = scene.effect(
        Speed,
        "v",
        f"speed of the {where.body} {when}",
        where.speed.times(0.5, 1.3),
        asked=f"How fast is the centre of the {where.body} <moving|travelling> {when}?",
    )
    energy = scene.effect(Energy, "K", f"total kinetic energy of the {where.body} {when}")
    return Rolling(body.mass, body.radius, body.inertia, speed, energy)


def _measured(scene: Scene, where: Rollable, radius: str = "radius") -> tuple[Mass, Length]:
    scene.assumes(
        "<Ignore|Neglect> air drag and rolling resistance.",
        "Rolling resistance and air drag <are negligible|can be ignored|play no part>.",
        "No energy is lost to <the air|air drag> or to rolling resistance.",
    )
    return (
        scene.cause(Mass, "m", f"mass of the {where.body}", where.mass, askable=False),
        scene.cause(Length, "r", f"{radius} of the {where.body}", where.radius, askable=False),
    )


def _inertia_phrase(where: Rollable) -> str:
    return f"moment of inertia of the {where.body} about its central axis"


def _given(scene: Scene, where: Rollable) -> Roller:
    mass, radius = _measured(scene, where)
    # Later stages are vetted with this source, and lose any setting that it can't serve. So it
    # reads no shape, and keeps to inertias that a ball, a wheel and a pipe could all have.
    balanced = f"<{UNEVEN}>"
    draw = near(mass * radius**2, 0.52, 0.65)
    inertia = scene.cause(MomentOfInertia, "I", _inertia_phrase(where), draw)
    scene.tells(
        f"A {where.body}[ of radius {radius}] {balanced}[, about which its moment of inertia "
        f"is {inertia}].[ Its mass is {mass}.]",
        f"A[ {mass}] {where.body} {balanced}.[ Its radius is {radius}.][ About that axis it "
        f"has a moment of inertia of {inertia}.]",
        f"<Consider|Picture> a {where.body}[ of mass {mass}] that {balanced}"
        f"[, with a moment of inertia of {inertia} about it].[ Its radius is {radius}.]",
    )
    return Roller(mass, radius, inertia)


@stage
def given_roller(scene: Scene, where: Rollable) -> Roller:
    """The body's mass, radius and moment of inertia are simply given."""
    return _given(scene, where)


@stage
def rolling_body(scene: Scene, where: Rollable) -> Rolling:
    """The body is simply rolling."""
    body = _given(scene, where)
    speed = scene.cause(Speed, "u", f"initial speed of the {where.body}", where.speed)
    energy = scene.effect(Energy, "K_0", f"initial total kinetic energy of the {where.body}")
    scene.tells(
        f"The {where.body} is rolling without slipping[ at {speed}] along a level {where.ground}.",
        f"On a horizontal {where.ground} it rolls straight ahead without <slipping|skidding>"
        f"[, its centre moving at {speed}].",
    )
    return Rolling(body.mass, body.radius, body.inertia, speed, energy)


@stage
def shaped_roller(scene: Scene, where: Rollable) -> Roller:
    """The body's moment of inertia follows from its shape."""
    form = scene.choose("shape", "sphere", "shell", "cylinder", "hoop", "tube", "uneven")
    name = "outer radius" if form == "tube" else "radius"
    mass, radius = _measured(scene, where, name)
    inertia = scene.effect(MomentOfInertia, "I", _inertia_phrase(where))
    scene.distractor(Density, "density of the air", between(1.15, 1.28, "kg/m^3"))
    shape = getattr(where, form)
    if form == "tube":
        bore = scene.cause(
            Length, "r_i", f"inner radius of the {where.body}", near(radius, 0.55, 0.85, "cm", "mm")
        )
        scene.holds(inertia, inertia_of_thick_ring(mass, bore, radius))
        shape += f"[ of inner radius {bore}]"
    elif form == "uneven":
        gyration = scene.cause(
            Length, "k", f"radius of gyration of the {where.body}", near(radius, 0.65, 0.9, "cm")
        )
        scene.holds(inertia, inertia_from_radius_of_gyration(mass, gyration))
        shape = f"a rigid, round body that {shape}[, with a radius of gyration of {gyration}]"
    else:
        law = {
            "sphere": inertia_of_solid_sphere,
            "shell": inertia_of_spherical_shell,
            "cylinder": inertia_of_disc,
            "hoop": inertia_of_ring,
        }[form]
        scene.holds(inertia, law(mass, radius))
    scene.tells(
        f"A[ {mass}] {where.body}[ of {name} {radius}] <may be treated as|is modelled as> {shape}.",
        f"<Treat|Regard|Model> a {where.body}[ of mass {mass}] as {shape}."
        f"[ Its {name} is {radius}.]",
        f"A {where.body}[, {radius} in {name},] is <in effect|very nearly> {shape}."
        f"[ It has a mass of {mass}.]",
    )
    return Roller(mass, radius, inertia)
