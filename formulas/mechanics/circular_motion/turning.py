"""Something driven round a vertical axis at a steady rate: a port and its settings."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Scene, Setting, between, stage

from ...quantities import AngularSpeed


@dataclass(frozen=True)
class SpinRig(Setting):
    """Something that a motor turns. What it can carry depends on its shape."""

    rig: str
    place: str
    speed: Range
    gain: Range  # its angular acceleration
    time: Range  # to speed up or to stop
    mass: Range
    pulley: Range  # the radius of one that might drive it
    radius: Range = Setting.NO_RANGE  # a shaft has none worth naming
    rider: str = Setting.NO_WORD  # rests on a flat top
    clinger: str = Setting.NO_WORD  # is pinned to the inside of a wall
    load: Range = Setting.NO_RANGE  # the mass of either
    fixings: str = Setting.NO_WORD  # on a shaft, for tying strings to


SpinRig(
    "record player",
    rig="turntable|platter",
    place="in a hi-fi repair shop|in a recording studio|on a collector's workbench",
    speed=between(33, 80, "rpm", "rad/s"),
    gain=between(1, 4, "rad/s^2"),
    time=between(1.2, 5, "s"),
    mass=between(0.8, 3, "kg"),
    pulley=between(1, 2.5, "cm"),
    radius=between(12, 17, "cm"),
    rider="coin|button|washer",
    load=between(3, 12, "g"),
)
SpinRig(
    "display stand",
    rig="display disc|revolving tray|demonstration turntable",
    place="in a lecture theatre|at a science fair|in a school laboratory",
    speed=between(2.5, 6, "rad/s", "rpm"),
    gain=between(0.4, 1.5, "rad/s^2"),
    time=between(3, 10, "s"),
    mass=between(2, 8, "kg"),
    pulley=between(1.5, 4, "cm"),
    radius=between(25, 50, "cm"),
    rider="eraser|die|wooden cube",
    load=between(10, 60, "g"),
)
SpinRig(
    "joy wheel",
    rig="revolving floor|fairground platform",
    place="at a seaside fun house|in an amusement park|at a carnival",
    speed=between(0.9, 1.9, "rad/s", "rpm"),
    gain=between(0.06, 0.25, "rad/s^2"),
    time=between(6, 20, "s"),
    mass=between(400, 1200, "kg"),
    pulley=between(15, 30, "cm"),
    radius=between(2.5, 4, "m"),
    rider="sandbag|rucksack|cushion",
    load=between(1, 8, "kg"),
)
SpinRig(
    "rotor ride",
    rig="drum|fairground drum|cylindrical chamber",
    place="at a carnival|in a theme park|on a pleasure pier",
    speed=between(2.6, 4, "rad/s", "rpm"),
    gain=between(0.1, 0.3, "rad/s^2"),
    time=between(12, 30, "s"),
    mass=between(1500, 4000, "kg"),
    pulley=between(15, 30, "cm"),
    radius=between(2, 3.2, "m"),
    clinger="passenger|thrill-seeker|test dummy",
    load=between(45, 90, "kg"),
)
SpinRig(
    "kitchen spinner",
    rig="spinner basket|draining drum",
    place="in a restaurant kitchen|in a vegetable packing shed|in a canteen",
    speed=between(100, 220, "rpm", "rad/s"),
    gain=between(2, 7, "rad/s^2"),
    time=between(2, 7, "s"),
    mass=between(0.5, 2, "kg"),
    pulley=between(1.5, 3, "cm"),
    radius=between(13, 22, "cm"),
    clinger="slice of carrot|piece of celery|slice of radish",
    load=between(3, 12, "g"),
)
SpinRig(
    "ceiling fan",
    rig="ceiling fan|overhead fan",
    place="in a hotel lobby|in a railway waiting room|on a veranda",
    speed=between(90, 300, "rpm", "rad/s"),
    gain=between(1, 4, "rad/s^2"),
    time=between(5, 16, "s"),
    mass=between(3, 8, "kg"),
    pulley=between(1.5, 3.5, "cm"),
    radius=between(45, 70, "cm"),
)
SpinRig(
    "laboratory shaft",
    rig="shaft|spindle|upright rod",
    place="in a mechanics laboratory|on a demonstration bench|in a model of an engine governor",
    speed=between(55, 130, "rpm", "rad/s"),
    gain=between(0.8, 3, "rad/s^2"),
    time=between(3, 10, "s"),
    mass=between(0.8, 4, "kg"),
    pulley=between(1.5, 4, "cm"),
    fixings="points|small hooks|small eyes",
)
SpinRig(
    "garden mast",
    rig="mast|pole|post",
    place="in a kinetic sculpture|at a science centre|in an outdoor exhibit",
    speed=between(3.5, 7.5, "rad/s", "rpm"),
    gain=between(0.3, 1.2, "rad/s^2"),
    time=between(5, 15, "s"),
    mass=between(10, 40, "kg"),
    pulley=between(3, 7, "cm"),
    fixings="points|small rings|anchor points",
)


@dataclass(frozen=True)
class SteadyTurning(Port):
    """`SpinRig.rig` is being driven at a steady rate about its own fixed, vertical axis."""

    speed: AngularSpeed

    state = ("speed",)


def turning_on(scene: Scene, where: SpinRig, phrase: str, asked: str) -> SteadyTurning:
    """The rig's state at the end of a stage, whose equations fix its angular speed."""
    within = where.speed.times(0.8, 1.2)
    return SteadyTurning(scene.effect(AngularSpeed, r"\omega", phrase, within, asked=asked))


@stage
def turning_steadily(scene: Scene, where: SpinRig) -> SteadyTurning:
    """The rig's angular speed is simply given."""
    speed = scene.cause(
        AngularSpeed,
        r"\omega_0",
        f"initial angular speed of the {where.rig}",
        where.speed,
        asked=f"At what angular speed is the {where.rig} turning <at first|to begin with>?",
    )
    scene.tells(
        f"A {where.rig} {where.place} <turns|rotates|revolves> steadily[ at {speed}] about its "
        "vertical axis.",
        f"A motor keeps a {where.rig} <turning|spinning|going round> about its own vertical "
        f"axis at a constant rate[ of {speed}].",
        f"A {where.rig} {where.place} is driven round its vertical axis at a uniform angular "
        f"speed[ of {speed}].",
    )
    return SteadyTurning(speed)
