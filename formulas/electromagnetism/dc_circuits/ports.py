"""A battery, and a resistor that carries a steady current."""

from dataclasses import dataclass

from ipg_env.physics import Port, Real, Scene, between, stage

from ...quantities import Current, Resistance, Voltage
from .laws import ohms_law
from .resistors import Circuit

EMF = "emf of battery P"
INTERNAL = "internal resistance of battery P"


@dataclass(frozen=True)
class Battery(Port):
    """What later stages call "battery P". It is connected to nothing."""

    emf: Voltage
    internal: Resistance

    state = ("emf",)


@dataclass(frozen=True)
class LiveResistor(Port):
    """What later stages call "resistor X" is in a circuit, and carries a steady current."""

    resistance: Resistance
    voltage: Voltage
    current: Current

    state = ("voltage", "current")

    def relate(self, scene: Scene) -> None:
        scene.holds(
            self.voltage, ohms_law(self.current, self.resistance), "Apply Ohm's law to resistor X."
        )


def _current(scene: Scene) -> Real:
    return scene.effect(
        Current,
        "I_X",
        "steady current in resistor X",
        told="<A steady current of {} flows through|A current of {} settles in> resistor X.",
        asked="What steady current <flows through|passes through|is there in> resistor X?",
    )


def carrying(scene: Scene, resistance: Real) -> LiveResistor:
    """Resistor X in a stage whose equations fix its voltage or its current."""
    voltage = scene.effect(
        Voltage,
        "V_X",
        "steady voltage across resistor X",
        between(0.5, 1000, "V"),
        told="The <voltage|potential difference> across resistor X <is steady at|settles at> {}.",
        asked="What is the steady <voltage|potential difference> across resistor X?",
    )
    return LiveResistor(resistance, voltage, _current(scene))


@stage
def given_battery(scene: Scene, where: Circuit) -> Battery:
    """The emf and the internal resistance are simply given."""
    scene.introduces("battery")
    emf = scene.cause(Voltage, r"\mathcal{E}", EMF, where.voltage)
    internal = scene.cause(Resistance, "r", INTERNAL, where.internal)
    scene.tells(
        f"A {where.person} <has|sets out|selects> a battery P[ of emf {emf}]."
        f"[ Its internal resistance is {internal}.]",
        f"Power <comes from|is provided by|is drawn from> a battery P[, whose emf is {emf}]"
        f"[ (internal resistance {internal})].",
        f"<A spare|A well-used|An ageing> battery, P,[ with an internal resistance of {internal},] "
        f"is <taken from the shelf|brought out|fetched from the store>.[ P has an emf of {emf}.]",
    )
    return Battery(emf, internal)


@stage
def given_live_resistor(scene: Scene, where: Circuit) -> LiveResistor:
    """A resistor is simply held at a steady voltage."""
    scene.introduces("resistor X")
    resistance = scene.cause(Resistance, "R", "resistance of resistor X", where.resistance)
    voltage = scene.cause(Voltage, "V_X", "steady voltage across resistor X", where.voltage)
    scene.tells(
        f"A {where.person} <keeps|holds|maintains> a steady voltage[ of {voltage}] across a"
        f"[ {resistance}] resistor, X.",
        f"A resistor X[ of resistance {resistance}] is <wired|connected> straight across a "
        f"<regulated|stabilised>[ {voltage}] DC supply {where.place}.",
        f"A constant potential difference[ of {voltage}] drives a current through resistor X"
        f"[, whose resistance is {resistance}].",
    )
    return LiveResistor(resistance, voltage, _current(scene))
