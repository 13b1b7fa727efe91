"""A small body on a level surface: the port that most stages of mechanics hand along."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Scene, Setting, between, stage

from ...quantities import Energy, Length, Mass, Speed
from .laws import kinetic_energy


@dataclass(frozen=True)
class Slider(Setting):
    """Something that slides without turning. Only small things have a `track_height`."""

    body: str
    surface: str
    rough: str  # what a rough stretch of that surface is covered with or made of
    place: str  # follows the surface: "a level floor in a warehouse"
    mass: Range
    speed: Range
    run: Range
    friction: Range
    size: Range
    stiffness: Range = Setting.NO_RANGE
    track_height: Range = Setting.NO_RANGE  # of a table, a loop or a hump in the track
    top_grip: Range = Setting.NO_RANGE  # friction under a plate, if the top is flat and dry
    hung: str = Setting.NO_WORD  # a past participle, if it is light enough to hang on a spring
    hauls: str = Setting.NO_WORD  # a verb, if it is heavy enough to need a winch or a tow line
    burst: str = Setting.NO_WORD  # a past participle, if a small charge could break it in two


Slider(
    "warehouse crate",
    body="crate|packing case|wooden box",
    surface="floor|loading deck",
    rough="bare concrete|rubber matting|unpolished boards",
    place="in a warehouse|at a freight depot|in a storeroom",
    mass=between(8, 60, "kg"),
    speed=between(1.5, 6, "m/s"),
    run=between(0.6, 5, "m"),
    friction=between(0.15, 0.5),
    size=between(30, 70, "cm"),
    stiffness=between(2000, 20000, "N/m"),
    top_grip=between(0.25, 0.7),
    hauls="hauls|draws|pulls",
    burst="split|broken",
)
Slider(
    "laboratory block",
    body="block|wooden block|wooden slider",
    surface="track|runway",
    rough="felt|fine sandpaper|cork sheet",
    place="in a teaching laboratory|set up for a lecture demonstration|in a school physics room",
    mass=between(0.15, 2, "kg"),
    speed=between(1.2, 5, "m/s"),
    run=between(0.3, 1.8, "m"),
    friction=between(0.15, 0.55),
    size=between(2, 6, "cm"),
    stiffness=between(150, 1500, "N/m"),
    track_height=between(0.2, 1.2, "m"),
    top_grip=between(0.25, 0.7),
    hung="hung|suspended",
    burst="split|broken",
)
Slider(
    "sledge",
    body="sledge|loaded sled|toboggan",
    surface="stretch of ice|frozen path",
    rough="gritted snow|frozen turf|slush",
    place="at a winter sports centre|in a snowbound park|near a mountain hut",
    mass=between(12, 80, "kg"),
    speed=between(3, 11, "m/s"),
    run=between(3, 20, "m"),
    friction=between(0.08, 0.3),
    size=between(25, 50, "cm"),
    hauls="hauls|draws|pulls",
)
Slider(
    "toy puck",
    body="puck|plastic puck|game counter",
    surface="track|playing surface",
    rough="baize|scuffed plastic|cloth",
    place="in an arcade game|in a tabletop game|at a science museum",
    mass=between(30, 200, "g"),
    speed=between(1.2, 4.5, "m/s"),
    run=between(20, 90, "cm"),
    friction=between(0.12, 0.45),
    size=between(1, 2.5, "cm"),
    stiffness=between(60, 600, "N/m"),
    track_height=between(15, 90, "cm"),
    top_grip=between(0.25, 0.7),
    hung="hung|suspended",
    burst="split|broken",
)


@dataclass(frozen=True)
class Sliding(Port):
    """The body is moving in a straight line along a smooth, level surface."""

    mass: Mass
    speed: Speed
    energy: Energy

    state = ("speed", "energy")

    def relate(self, scene: Scene) -> None:
        scene.holds(self.energy, kinetic_energy(self.mass, self.speed))


def sliding_on(scene: Scene, where: Slider, mass: Mass, when: str, symbol: str = "v") -> Sliding:
    """The body's state at the end of a stage. The stage's equations fix its speed or its energy."""
    speed = scene.effect(
        Speed,
        symbol,
        f"speed of the {where.body} {when}",
        where.speed.times(0.4, 1.4),
        asked=f"How fast is the {where.body} <moving|travelling|going> {when}?",
    )
    subscript = symbol.removeprefix("v")
    energy = scene.effect(Energy, f"K{subscript}", f"kinetic energy of the {where.body} {when}")
    return Sliding(mass, speed, energy)


def slider_mass(scene: Scene, where: Slider) -> Mass:
    """For the stage that brings the body in."""
    scene.assumes(
        f"Treat the {where.body} as a particle, and ignore any friction or drag not mentioned.",
        f"The {where.body} may be treated as a point mass, and <no friction or drag acts|"
        "there is no friction or air resistance> <except as described|other than that stated>.",
        f"<Neglect|Ignore> the size of the {where.body}, air resistance, and friction "
        "wherever none is mentioned.",
    )
    scene.distractor(Length, f"height of the {where.body} itself", where.size)
    return scene.cause(Mass, "m", f"mass of the {where.body}", where.mass)


@stage
def sliding_body(scene: Scene, where: Slider) -> Sliding:
    """The body is simply moving."""
    mass = slider_mass(scene, where)
    speed = scene.cause(
        Speed,
        "u",
        f"initial speed of the {where.body}",
        where.speed,
        asked=f"How fast was the {where.body} moving <at first|to begin with|initially>?",
    )
    energy = scene.effect(Energy, "K_0", f"initial kinetic energy of the {where.body}")
    scene.tells(
        f"A {where.body}[ of mass {mass}] <is sliding|slides|glides>[ at {speed}] <along|across> a "
        f"smooth, <level|horizontal> {where.surface}< {where.place}|>.",
        f"On a <frictionless|smooth> horizontal {where.surface} {where.place}, a[ {mass}] "
        f"{where.body} is <set moving|sent sliding|given a shove>[ and travels at {speed}].",
        f"A[ {mass}] {where.body} <moves|is travelling|coasts> in a straight line"
        f"[ with a speed of {speed}] over a level {where.surface} that offers no friction.",
    )
    return Sliding(mass, speed, energy)
