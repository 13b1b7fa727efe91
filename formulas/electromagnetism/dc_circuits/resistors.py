"""The settings of circuits, and the resistor that their stages hand along."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Scene, Setting, between, stage

from ...quantities import Resistance

IDEAL_WIRES = (
    "<Connecting wires|The leads|Connecting leads> have <negligible|no appreciable> resistance.",
    "<Ignore|Neglect|Disregard> the resistance of the <connecting wires|leads|connections>.",
)


@dataclass(frozen=True)
class Circuit(Setting):
    """Where a circuit is built, and the size of its parts. Only some run on a battery.

    Sources meet in one problem, so they divide the words between them: a resistor's names the
    place, a battery's names the person, and an uncharged capacitor's names neither.
    """

    place: str  # "in a teaching laboratory"
    person: str  # "student"
    resistance: Range
    capacitance: Range
    voltage: Range
    internal: Range = Setting.NO_RANGE  # the internal resistance of its battery


Circuit(
    "teaching laboratory",
    "in a teaching laboratory|during a practical class|on a school laboratory bench",
    "student|teacher|demonstrator",
    between(4, 30, "ohm"),
    between(100, 900, "uF"),
    between(4.5, 18, "V"),
    between(0.5, 2.5, "ohm"),
)
Circuit(
    "vehicle workshop",
    "in a vehicle workshop|at a motor repair shop|in a garage",
    "mechanic|auto electrician|apprentice",
    between(1.5, 9, "ohm"),
    between(500, 4700, "uF"),
    between(12, 28, "V"),
    between(0.15, 0.6, "ohm"),
)
Circuit(
    "robotics club",
    "at a robotics club|in a makers' workshop|at a model-building club",
    "hobbyist|club member|model maker",
    between(8, 60, "ohm"),
    between(40, 470, "uF"),
    between(6, 24, "V"),
    between(0.8, 4, "ohm"),
)
Circuit(
    "field station",
    "at a remote weather station|at a polar field camp|in a mountain observatory",
    "field engineer|researcher|technician",
    between(15, 90, "ohm"),
    between(20, 200, "uF"),
    between(20, 50, "V"),
    between(1.5, 7, "ohm"),
)
Circuit(
    "boatyard",
    "in a boatyard|aboard a survey vessel|in a ship's workshop",
    "marine electrician|engineer|fitter",
    between(3, 18, "ohm"),
    between(200, 2000, "uF"),
    between(12, 36, "V"),
    between(0.3, 1.4, "ohm"),
)
Circuit(
    "radio restoration",
    "in a radio restorer's workshop|at a museum of broadcasting|in an amateur radio shack",
    "restorer|radio enthusiast|conservator",
    between(200, 1500, "ohm"),
    between(2, 20, "uF"),
    between(45, 120, "V"),
    between(20, 90, "ohm"),
)
Circuit(
    "electronics bench",
    "on an electronics bench|in a prototyping laboratory|at an instrument maker's",
    "circuit designer|technician|test engineer",
    between(1, 12, "kohm"),
    between(0.5, 9, "uF"),
    between(5, 30, "V"),
)
Circuit(
    "high-voltage bay",
    "in a high-voltage laboratory|in an insulation test bay|at a standards laboratory",
    "test engineer|physicist|research student",
    between(20, 200, "kohm"),
    between(150, 900, "pF"),
    between(100, 900, "V"),
)


@dataclass(frozen=True)
class Resistor(Port):
    """Something with two terminals, not yet in a circuit, that later stages call "resistor X".

    Its supplier may have used the labels A to D for its parts.
    """

    resistance: Resistance

    state = ("resistance",)


@stage
def given_resistor(scene: Scene, where: Circuit) -> Resistor:
    """The resistance is simply given."""
    scene.introduces("resistor X")
    resistance = scene.cause(Resistance, "R", "resistance of resistor X", where.resistance)
    scene.tells(
        f"A[ {resistance}] resistor, <labelled|marked|called> X, is <picked out|selected|chosen> "
        "for a circuit.",
        f"A <fixed |>resistor X[ of resistance {resistance}] is <used|on hand|being tried out> "
        f"{where.place}.",
        f"<Among the parts|One of the components> used {where.place} is a resistor X"
        f"[, whose resistance is {resistance}].",
    )
    return Resistor(resistance)
