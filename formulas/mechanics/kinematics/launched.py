"""A small body that has just been launched at an angle: the port that flights start from."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Scene, Setting, between, stage

from ...quantities import Angle, Length, Mass, Speed


@dataclass(frozen=True)
class Projectile(Setting):
    """Something dense and slow enough for drag to be ignored."""

    body: str
    sent: str  # a past participle: "the stone is thrown"
    place: str  # follows a clause: "a stone is thrown in a disused quarry"
    perch: str  # something high, with a top and a sheer side
    obstacle: str  # something thin and upright
    mass: Range
    speed: Range
    height: Range  # of the perch
    size: Range


Projectile(
    "stone in a quarry",
    body="stone|cobble|lump of flint",
    sent="thrown|hurled|flung",
    place="in a disused quarry|on a deserted moor|at an old chalk pit",
    perch="cliff|rock face|crag",
    obstacle="wall|brick wall",
    mass=between(60, 400, "g"),
    speed=between(9, 24, "m/s"),
    height=between(8, 45, "m"),
    size=between(3, 7, "cm"),
)
Projectile(
    "cricket practice",
    body="cricket ball|hockey ball|baseball",
    sent="thrown|hurled|launched",
    place="during a practice session|at a sports ground|in a training drill",
    perch="grandstand|pavilion|sports hall",
    obstacle="screen|fence|hoarding",
    mass=between(140, 165, "g"),
    speed=between(12, 28, "m/s", "km/h"),
    height=between(6, 18, "m"),
    size=between(7, 7.4, "cm"),
)
Projectile(
    "siege engine",
    body="stone ball|iron ball|round stone",
    sent="hurled|launched|flung",
    place="at a castle open day|in a trial of a replica siege engine|at a historical re-enactment",
    perch="tower|keep|rampart",
    obstacle="palisade|stockade|siege screen",
    mass=between(4, 30, "kg"),
    speed=between(18, 42, "m/s"),
    height=between(10, 35, "m"),
    size=between(14, 22, "cm"),
)
Projectile(
    "bench launcher",
    body="steel ball|ball bearing|brass ball",
    sent="fired|projected|shot",
    place="in a physics laboratory|in a lecture demonstration|at a science fair",
    perch="bench|cabinet|pedestal",
    obstacle="board|card screen|partition",
    mass=between(15, 70, "g"),
    speed=between(3, 7, "m/s"),
    height=between(0.7, 1.8, "m"),
    size=between(15, 25, "mm"),
)
Projectile(
    "rescue drill",
    body="rescue canister|marker canister|weighted capsule",
    sent="fired|launched|shot",
    place="in a coastguard exercise|during a mountain rescue drill|at a test range",
    perch="cliff|watchtower|bluff",
    obstacle="fence|barrier|windbreak",
    mass=between(0.5, 3, "kg"),
    speed=between(18, 45, "m/s"),
    height=between(15, 70, "m"),
    size=between(8, 14, "cm"),
)
Projectile(
    "games on the beach",
    body="beanbag|sandbag|wooden ball",
    sent="tossed|lobbed|thrown",
    place="at a village fete|in a playground game|on a school sports day",
    perch="platform|climbing tower|terrace",
    obstacle="net|fence|screen",
    mass=between(150, 600, "g"),
    speed=between(5, 12, "m/s"),
    height=between(2, 6, "m"),
    size=between(8, 12, "cm"),
)


@dataclass(frozen=True)
class Launched(Port):
    """The projectile has just begun its free flight, at `angle` above the horizontal.

    The supplier has brought in `Projectile.body`, and has called `projectile_mass`. It has not
    said how high the launch point is, nor what the ground is like: the next stage does.
    """

    mass: Mass
    speed: Speed
    angle: Angle

    state = ("speed",)


def in_free_flight(scene: Scene, where: Projectile) -> None:
    scene.assumes(
        f"Treat the {where.body} as a particle, and <ignore|neglect> air resistance.",
        f"<Air resistance|Air drag> and the size of the {where.body} <are negligible|can be "
        "ignored|may be neglected>.",
        f"<Model|Regard> the {where.body} as a point <mass|particle> that feels no <air "
        "resistance|drag>.",
    )


def onlooker(scene: Scene, where: Projectile) -> None:
    """A distractor that, unlike the projectile's width, can't be at odds with its mass."""
    scene.distractor(
        Length, "distance from the launch point to the nearest onlooker", where.height.times(2, 1.5)
    )


def projectile_mass(scene: Scene, where: Projectile) -> Mass:
    """For the stage that brings the projectile in."""
    in_free_flight(scene, where)
    onlooker(scene, where)
    return scene.cause(Mass, "m", f"mass of the {where.body}", where.mass)


def launch_angle(scene: Scene) -> Angle:
    return scene.cause(
        Angle,
        r"\theta",
        "angle of launch above the horizontal",
        between(20, 70, "deg"),
        asked="At what angle <above|to> the horizontal <is|was> the launch made?",
    )


@stage
def given_launch(scene: Scene, where: Projectile) -> Launched:
    """The speed and angle of the launch are simply given."""
    mass = projectile_mass(scene, where)
    speed = scene.cause(
        Speed,
        "u",
        f"launch speed of the {where.body}",
        where.speed,
        asked=f"<How fast|At what speed|With what speed> was the {where.body} {where.sent}?",
    )
    angle = launch_angle(scene)
    scene.tells(
        f"A {where.body}[ of mass {mass}] is {where.sent}[ at {speed}] {where.place}, <setting "
        f"off|starting out|leaving> [at {angle} above the horizontal|at an upward slant].",
        f"A[ {mass}] {where.body}, {where.sent} {where.place}, <begins its flight|starts its "
        f"flight|takes to the air>[ with a speed of {speed}] [at an elevation of {angle}|on a "
        "rising, slanting path].",
        f"<Observers watch|A camera records|A student films> a[ {mass}] {where.body} being "
        f"{where.sent} {where.place}. Its initial velocity[, of magnitude {speed},] <points|is "
        f"directed> [{angle} above the horizontal|obliquely upwards].",
    )
    return Launched(mass, speed, angle)
