"""A rigid body on a fixed vertical axis, at rest or spinning: two ports and their settings."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Scene, Setting, between, stage

from ...quantities import AngularMomentum, AngularSpeed, Energy, MomentOfInertia
from .laws import angular_momentum_of_body, rotational_kinetic_energy


@dataclass(frozen=True)
class Spinner(Setting):
    """Something that turns on a vertical axis.

    Only what may have any shape has a `material`, which suits thin sheets and bars, not solid
    balls. Only what may be built as a wheel has `spokes`.
    """

    body: str
    place: str
    mass: Range
    radius: Range
    inertia: Range
    speed: Range
    time: Range  # to speed up or to stop
    force: Range  # that speeds it up, applied near its edge
    torque: Range
    power: Range
    material: str = Setting.NO_WORD
    spokes: str = Setting.NO_WORD
    clay: Range = Setting.NO_RANGE  # a lump that is small beside the body, yet slows it


Spinner(
    "workshop flywheel",
    body="flywheel|steel flywheel",
    place="in a machine shop|on an engine test bed|in a pumping station",
    mass=between(20, 60, "kg"),
    radius=between(20, 40, "cm", "m"),
    inertia=between(0.5, 6, "kg*m^2"),
    speed=between(25, 120, "rad/s", "rpm"),
    time=between(6, 25, "s"),
    force=between(25, 110, "N"),
    torque=between(6, 30, "N*m"),
    power=between(150, 1200, "W"),
    spokes="spokes",
    clay=between(0.3, 1.8, "kg"),
)
Spinner(
    "potter's wheel",
    body="pottery wheel|kick wheel",
    place="in a ceramics studio|at a craft fair|in a village pottery",
    mass=between(15, 45, "kg"),
    radius=between(20, 35, "cm"),
    inertia=between(0.4, 3.5, "kg*m^2"),
    speed=between(6, 20, "rad/s", "rpm"),
    time=between(3, 10, "s"),
    force=between(6, 28, "N"),
    torque=between(1.5, 7, "N*m"),
    power=between(10, 60, "W"),
    spokes="spokes",
    clay=between(0.3, 1.5, "kg"),
)
Spinner(
    "playground roundabout",
    body="roundabout|merry-go-round|carousel",
    place="in a playground|at a funfair|in a town park",
    mass=between(80, 220, "kg"),
    radius=between(1, 1.8, "m"),
    inertia=between(50, 450, "kg*m^2"),
    speed=between(1, 3, "rad/s", "rpm"),
    time=between(4, 12, "s"),
    force=between(20, 80, "N"),
    torque=between(25, 110, "N*m"),
    power=between(25, 150, "W"),
    spokes="spokes",
    clay=between(1.5, 6, "kg"),
)
Spinner(
    "millstone",
    body="millstone|runner stone",
    place="in a restored flour mill|at a museum of rural life|in a millwright's yard",
    mass=between(200, 600, "kg"),
    radius=between(45, 70, "cm", "m"),
    inertia=between(25, 140, "kg*m^2"),
    speed=between(5, 12, "rad/s", "rpm"),
    time=between(8, 25, "s"),
    force=between(40, 150, "N"),
    torque=between(20, 80, "N*m"),
    power=between(60, 350, "W"),
)
Spinner(
    "laboratory rotor",
    body="rotor|test rotor",
    place="in a teaching laboratory|on an air-bearing rig|in a lecture demonstration",
    mass=between(0.8, 4, "kg"),
    radius=between(10, 25, "cm"),
    inertia=between(0.005, 0.15, "kg*m^2"),
    speed=between(6, 30, "rad/s", "rpm"),
    time=between(2, 8, "s"),
    force=between(0.3, 2, "N"),
    torque=between(0.04, 0.3, "N*m"),
    power=between(0.4, 4, "W"),
    material="metal|polished metal",
    spokes="spokes",
    clay=between(0.04, 0.5, "kg"),
)
Spinner(
    "revolving sculpture",
    body="revolving sculpture|kinetic artwork|rotating exhibit",
    place="in a gallery courtyard|in the foyer of a science centre|at an arts festival",
    mass=between(20, 90, "kg"),
    radius=between(0.5, 1.1, "m", "cm"),
    inertia=between(3, 70, "kg*m^2"),
    speed=between(1, 4, "rad/s", "rpm"),
    time=between(4, 14, "s"),
    force=between(3, 18, "N"),
    torque=between(2, 14, "N*m"),
    power=between(2, 20, "W"),
    material="metal|painted metal|burnished metal",
    spokes="spokes",
    clay=between(0.4, 4, "kg"),
)


@dataclass(frozen=True)
class Rotor(Port):
    """The spinner's body is mounted on a fixed, frictionless vertical axis. It has not yet moved.

    Its shape is not known to later stages: they act on it through its shaft or through light arms.
    """

    inertia: MomentOfInertia

    state = ("inertia",)


@dataclass(frozen=True)
class Spinning(Port):
    """The spinner's body, with nothing added to it, coasts about its frictionless vertical axis."""

    inertia: MomentOfInertia
    speed: AngularSpeed
    energy: Energy
    momentum: AngularMomentum

    state = ("speed", "energy", "momentum")

    def relate(self, scene: Scene) -> None:
        scene.holds(self.energy, rotational_kinetic_energy(self.inertia, self.speed))
        scene.holds(self.momentum, angular_momentum_of_body(self.inertia, self.speed))


def mounted(scene: Scene, where: Spinner) -> str:
    """For the stage that brings the body in. Returns the phrase for its moment of inertia."""
    scene.assumes(
        "<Ignore|Neglect> friction in the bearings, air drag, and the inertia of the shaft.",
        "The shaft <is light|has negligible inertia>, its bearings are frictionless, and air drag "
        "<is negligible|can be ignored>.",
        "<Take|Assume> the shaft to be <light|massless>, and <disregard|leave out> bearing "
        "friction and air resistance.",
    )
    return f"moment of inertia of the {where.body} about its axis of rotation"


def rotor_inertia(scene: Scene, where: Spinner) -> MomentOfInertia:
    """The body's moment of inertia, for a stage whose equations fix it."""
    return scene.effect(MomentOfInertia, "I", mounted(scene, where), where.inertia.times(0.5, 1.5))


def spinning_on(scene: Scene, where: Spinner, inertia: MomentOfInertia, when: str) -> Spinning:
    """The body's state at the end of a stage. The stage's equations fix one form of it."""
    speed = scene.effect(
        AngularSpeed,
        r"\omega",
        f"angular speed of the {where.body} {when}",
        where.speed.times(0.4, 1.3),
        asked=f"At what angular speed is the {where.body} <turning|rotating|spinning> {when}?",
    )
    energy = scene.effect(Energy, "K", f"kinetic energy of the {where.body} {when}")
    momentum = scene.effect(
        AngularMomentum, "L", f"angular momentum of the {where.body} about its axis {when}"
    )
    return Spinning(inertia, speed, energy, momentum)


@stage
def given_rotor(scene: Scene, where: Spinner) -> Rotor:
    """The body's moment of inertia is simply given."""
    inertia = scene.cause(MomentOfInertia, "I", mounted(scene, where), where.inertia)
    scene.tells(
        f"A {where.body} {where.place} <can turn|is free to rotate> on a fixed vertical shaft"
        f"[, about which its moment of inertia is {inertia}].",
        f"A fixed vertical shaft <carries|supports> a {where.body} {where.place}, leaving it free "
        f"to <turn|spin>.[ Its moment of inertia about the shaft is {inertia}.]",
        f"A {where.body}[, with a moment of inertia of {inertia} about its axis,] is <mounted|set "
        f"up> to <revolve|rotate> on a vertical shaft {where.place}.",
    )
    return Rotor(inertia)


@stage
def spinning_rotor(scene: Scene, where: Spinner) -> Spinning:
    """The body is simply spinning."""
    inertia = scene.cause(MomentOfInertia, "I", mounted(scene, where), where.inertia)
    speed = scene.cause(
        AngularSpeed, r"\omega_0", f"initial angular speed of the {where.body}", where.speed
    )
    energy = scene.effect(Energy, "K_0", f"initial kinetic energy of the {where.body}")
    momentum = scene.effect(
        AngularMomentum,
        "L_0",
        f"initial angular momentum of the {where.body} about its axis of rotation",
    )
    scene.tells(
        f"A {where.body} {where.place} is <spinning|turning|coasting> freely[ at {speed}] on a "
        f"fixed vertical shaft[, about which its moment of inertia is {inertia}].",
        f"A {where.body}[ whose moment of inertia about its axis is {inertia}] has been left "
        f"<rotating|revolving> on its vertical shaft[ with an angular speed of {speed}].",
        f"With nothing driving it, a {where.body} {where.place} <turns|goes round>[ at {speed}] on "
        f"a vertical shaft.[ Its moment of inertia about the shaft is {inertia}.]",
    )
    return Spinning(inertia, speed, energy, momentum)
