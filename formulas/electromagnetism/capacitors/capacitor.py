"""The capacitor that stages hand along, before and after it is charged."""

from dataclasses import dataclass

from ipg_env.physics import Port, Scene, stage

from ...quantities import Capacitance, Voltage
from ..dc_circuits.resistors import Circuit


@dataclass(frozen=True)
class Capacitor(Port):
    """Something uncharged, not yet in a circuit, that later stages call "capacitor Y".

    Its supplier may have used the labels J to M for its parts.
    """

    capacitance: Capacitance

    state = ("capacitance",)


@dataclass(frozen=True)
class ChargedCapacitor(Port):
    """What later stages call "capacitor Y" has been charged, and is now connected to nothing."""

    capacitance: Capacitance
    voltage: Voltage

    state = ("voltage",)


@stage
def given_capacitor(scene: Scene, where: Circuit) -> Capacitor:
    """The capacitance is simply given."""
    scene.introduces("capacitor Y")
    capacitance = scene.cause(Capacitance, "C", "capacitance of capacitor Y", where.capacitance)
    scene.tells(
        f"An uncharged[ {capacitance}] capacitor is <labelled|marked|called> Y.",
        f"A capacitor Y[ of capacitance {capacitance}], <initially|at first> uncharged, is "
        "<to hand|available|ready for use>.",
        f"Capacitor Y[, whose capacitance is {capacitance},] <starts with no charge|is "
        "uncharged to begin with|holds no charge at first>.",
    )
    return Capacitor(capacitance)


@stage
def given_charged_capacitor(scene: Scene, where: Circuit) -> ChargedCapacitor:
    """The capacitance and the voltage are simply given."""
    scene.introduces("capacitor Y")
    capacitance = scene.cause(Capacitance, "C", "capacitance of capacitor Y", where.capacitance)
    voltage = scene.cause(
        Voltage,
        "V_0",
        "voltage to which capacitor Y is first charged",
        where.voltage,
        asked="To what <voltage|potential difference> was capacitor Y first charged?",
    )
    scene.tells(
        f"A {where.person} charges a[ {capacitance}] capacitor Y[ to {voltage}] and then "
        "<disconnects|isolates|unplugs> it.",
        f"A capacitor Y[ of capacitance {capacitance}], <used|under test> {where.place}, has been "
        f"charged[ to a potential difference of {voltage}] and <isolated|taken off its charger>.",
        f"Capacitor Y[, whose capacitance is {capacitance},] is charged[ until it has {voltage} "
        "across it], and <its charger is removed|is then left unconnected>.",
    )
    return ChargedCapacitor(capacitance, voltage)
