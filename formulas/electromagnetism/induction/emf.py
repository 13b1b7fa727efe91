"""A steady induced emf: the port, the ways of inducing one, and the loads that it drives."""

from dataclasses import dataclass

from ipg_env.physics import Port, Real, Scene, between, near, pi, stage, whole

from ...constants import PERMEABILITY
from ...mechanics.circular_motion.laws import tangential_speed
from ...quantities import (
    Angle,
    AngularSpeed,
    Charge,
    Count,
    Current,
    Energy,
    Inductance,
    Length,
    MagneticFlux,
    Power,
    Resistance,
    Speed,
    Time,
    Voltage,
)
from ..capacitors.capacitor import Capacitor
from ..capacitors.laws import capacitor_charge, capacitor_energy, capacitor_energy_from_charge
from ..dc_circuits.laws import (
    electric_power,
    joule_heating,
    ohms_law,
    power_from_voltage,
)
from ..dc_circuits.resistors import IDEAL_WIRES, Resistor
from ..magnetism.field import NO_SELF_INDUCTANCE, Magnet, UniformField
from .laws import (
    emf_of_changing_current,
    emf_of_rotating_rod,
    faradays_law,
    magnetic_flux,
    motional_emf,
    mutual_inductance_on_solenoid,
)


@dataclass(frozen=True)
class InducedEmf(Port):
    """A steady emf is being induced in what later stages call "the pick-up", as yet unloaded.

    Nothing has been said of its resistance, and its emf stays the same when a current is drawn.
    """

    emf: Voltage

    state = ("emf",)


_EMF = "emf induced in the pick-up"
_ASKED = "What is the <magnitude|size> of the emf induced in the pick-up?"


def _induced(scene: Scene) -> Real:
    scene.introduces("pick-up")
    return scene.effect(
        Voltage,
        r"\mathcal{E}",
        _EMF,
        between(0.01, 40, "V", "mV"),
        told="An emf of {} is induced in the pick-up.",
        asked=_ASKED,
    )


@stage
def given_induced_emf(scene: Scene) -> InducedEmf:
    """The emf is simply given."""
    scene.introduces("pick-up")
    emf = scene.cause(Voltage, r"\mathcal{E}", _EMF, between(0.4, 12, "V"), asked=_ASKED)
    scene.tells(
        f"A steadily <rising|falling|changing> magnetic flux induces a constant emf[ of {emf}] in "
        "a coil, the pick-up.",
        f"A coil, <called|known as> the pick-up, has a steady[ {emf}] emf induced in it while a "
        "nearby magnet is <ramped up|run down>.",
        "A conductor that serves as a pick-up <cuts|sweeps through> magnetic flux at a constant "
        f"rate, and so develops a steady emf[ of {emf}].",
    )
    return InducedEmf(emf)


@stage
def fading_field(scene: Scene, field: UniformField, magnet: Magnet) -> InducedEmf:
    """The field through a coil is run down to nothing, or reversed."""
    reversed_ = scene.choose("change", "removed", "reversed") == "reversed"
    tilted = scene.choose("coil", "square on", "tilted") == "tilted"
    turns = scene.cause(Count, "N", "number of turns on the pick-up", whole(50, 600, 25))
    radius = scene.cause(Length, "a", "radius of the pick-up", between(2, 7, "cm"))
    time = scene.cause(
        Time,
        r"\Delta t",
        "time over which the field changes",
        magnet.ramp,
        asked="How long does the change in the field take?",
    )
    angle: Real = 0
    facing = "with its axis along the field"
    if tilted:
        angle = scene.cause(
            Angle,
            r"\theta",
            "acute angle between the pick-up's axis and the field",
            between(25, 65, "deg"),
        )
        facing = f"with its axis[ at {angle}| at an acute angle] to the field"
    flux = scene.effect(MagneticFlux, r"\Phi", "initial flux through one turn of the pick-up")
    emf = _induced(scene)
    scene.distractor(Length, "diameter of the pick-up's wire", between(0.2, 0.8, "mm"))
    scene.holds(flux, magnetic_flux(field.strength, pi * radius**2, angle))
    scene.holds(
        emf,
        faradays_law(turns, 2 * flux if reversed_ else flux, time),
        f"The flux {'reverses' if reversed_ else 'falls to zero'}, and the emf is the rate of "
        "change of flux linkage.",
    )
    scene.assumes(
        "Values for the field in region Z, or for its source, are those before the change.",
        "The field in region Z, and whatever makes it, are described as they were before the "
        "change.",
    )
    end = "an equal field in the opposite direction" if reversed_ else "zero"
    scene.tells(
        f"A circular pick-up coil[ of radius {radius}][, with {turns} turns,] is fixed in region "
        f"Z {facing}. The field is then <changed|taken|swept> at a steady rate to {end}[, over "
        f"{time}].",
        f"A round[ {turns}-turn] coil[ of radius {radius}], the pick-up, is held still in region Z "
        f"{facing}. The field there is then <ramped|driven> at a constant rate to {end}[ in "
        f"{time}].",
        f"Clamped inside region Z, {facing}, is a pick-up: a flat coil[ of {turns} turns] on a "
        f"circular former[ of radius {radius}]. The field then changes linearly with time "
        f"to {end}[, which takes {time}].",
    )
    return InducedEmf(emf)


@stage
def cutting_field_lines(scene: Scene, field: UniformField, magnet: Magnet) -> InducedEmf:
    """A rod slides or whirls across the field, or a disc spins in it."""
    motion = scene.choose("motion", "sliding rod", "whirling rod", "disc")
    emf = _induced(scene)
    size = magnet.size.times(0.4, 0.45)
    if motion == "sliding rod":
        length = scene.cause(Length, "l", "length of the pick-up", size)
        speed = scene.cause(Speed, "v", "speed of the pick-up", between(0.8, 6, "m/s"))
        scene.holds(emf, motional_emf(field.strength, length, speed))
        what = f"a straight metal rod[ {length} long]"
        how = (
            f"<drawn|driven|pulled> at a steady speed[ of {speed}], with its length, its "
            "velocity and the field mutually perpendicular"
        )
        ends = "its two ends"
    else:
        disc = motion == "disc"
        length = scene.cause(Length, "l", f"{'radius' if disc else 'length'} of the pick-up", size)
        spin = scene.cause(
            AngularSpeed,
            r"\omega",
            "angular speed of the pick-up",
            between(20, 150, "rad/s", "rpm"),
        )
        tip = scene.effect(Speed, "v", f"speed of the pick-up's {'rim' if disc else 'tip'}")
        scene.holds(tip, tangential_speed(spin, length))
        scene.holds(emf, emf_of_rotating_rod(field.strength, spin, length))
        scene.shortcut(
            emf,
            motional_emf(field.strength, length, tip / 2),
            "A radius cuts the field at a mean speed of half that of its outer end.",
        )
        what = (
            f"a copper disc[ of radius {length}]" if disc else f"a metal rod[ of length {length}]"
        )
        pivot = (
            "its own axis, which is" if disc else "an axis through one end, normal to the rod and"
        )
        how = f"<spun|turned|rotated> steadily[ at {spin}] about {pivot} parallel to the field"
        ends = "its centre and its rim" if disc else "its two ends"
    scene.distractor(Length, "thickness of the pick-up", between(3, 9, "mm"))
    scene.tells(
        f"In region Z, {what} acts as a pick-up. Sliding contacts touch {ends}, and it is {how}.",
        f"A pick-up, which is {what}, is {how}. The whole of it stays in region Z, and its emf is "
        f"taken between {ends}.",
        f"In region Z, {what} is {how}. This conductor, the pick-up, <develops|generates> an emf "
        f"between {ends}.",
    )
    return InducedEmf(emf)


@stage
def coil_round_solenoid(scene: Scene) -> InducedEmf:
    """A changing current in a solenoid induces an emf in a coil wound over it."""
    mu = scene.constant(PERMEABILITY)
    turns = scene.cause(
        Count, "N_1", "number of turns on the driving solenoid", whole(600, 3000, 100)
    )
    outer = scene.cause(Count, "N_2", "number of turns on the pick-up", whole(50, 500, 25))
    length = scene.cause(Length, "l", "length of the driving solenoid", between(35, 90, "cm"))
    radius = scene.cause(Length, "a", "radius of the driving solenoid", between(1.5, 4, "cm"))
    change = scene.cause(
        Current, r"\Delta I", "change in the driving solenoid's current", between(2, 9, "A")
    )
    time = scene.cause(
        Time,
        r"\Delta t",
        "time over which the driving solenoid's current changes",
        between(15, 120, "ms"),
    )
    mutual = scene.effect(Inductance, "M", "mutual inductance of the solenoid and the pick-up")
    emf = _induced(scene)
    scene.distractor(Length, "radius of the pick-up", between(4.5, 6, "cm"))
    scene.holds(mutual, mutual_inductance_on_solenoid(mu, turns, outer, pi * radius**2, length))
    scene.holds(
        emf,
        emf_of_changing_current(mutual, change, time),
        "The emf is the mutual inductance times the rate of change of the solenoid's current.",
    )
    scene.assumes(
        "Treat the driving solenoid as <ideal|very long>, with no field outside it.",
        "<Ignore|Neglect> end effects in the driving solenoid.",
    )
    scene.tells(
        f"A short pick-up coil[ of {outer} turns] <surrounds|encircles> the middle of an "
        f"air-cored driving solenoid[ of radius {radius}][, {length} long][, which has {turns} "
        "turns].",
        f"An air-cored driving solenoid[ {length} long] is wound[ with {turns} turns] on a tube[ "
        f"of radius {radius}]. Round its middle goes a second coil, the pick-up[, with {outer} "
        "turns].",
        f"Two coils share an axis. The inner is a long, hollow driving solenoid[ of {turns} "
        f"turns][, {radius} in radius][, and its length is {length}]. The outer, at its centre, "
        f"is a narrow[ {outer}-turn] pick-up.",
    )
    scene.tells(
        f"The solenoid's current is <raised|lowered> at a steady rate[ by {change}][ in {time}].",
        f"A controller makes the current in the solenoid <rise|fall> uniformly[ by {change}][ "
        f"over {time}].",
    )
    return InducedEmf(emf)


@stage
def loaded_pick_up(scene: Scene, source: InducedEmf, resistor: Resistor) -> None:
    """The induced emf drives a current through a resistor."""
    own = scene.cause(
        Resistance,
        "r",
        "resistance of the pick-up and its contacts",
        near(resistor.resistance, 0.15, 0.7),
        between(0.2, 25, "ohm"),
    )
    current = scene.effect(
        Current,
        "I",
        "induced current in resistor X",
        asked="What current is induced in resistor X?",
    )
    voltage = scene.effect(Voltage, "V", "voltage that the pick-up maintains across resistor X")
    power = scene.effect(
        Power,
        "P",
        "power that the pick-up delivers to resistor X",
        asked="At what rate is heat <produced|generated> in resistor X?",
    )
    scene.distractor(Length, "length of the leads to the pick-up", between(0.4, 2, "m"))
    total = resistor.resistance + own
    scene.holds(
        source.emf, ohms_law(current, total), "The emf drives the current round the whole circuit."
    )
    scene.holds(voltage, ohms_law(current, resistor.resistance))
    scene.shortcut(
        source.emf - voltage, ohms_law(current, own), "The rest of the emf is lost in the pick-up."
    )
    scene.holds(power, joule_heating(current, resistor.resistance))
    scene.shortcut(power, electric_power(voltage, current))
    scene.shortcut(power, power_from_voltage(voltage, resistor.resistance))
    scene.assumes(*IDEAL_WIRES)
    scene.assumes(*NO_SELF_INDUCTANCE)
    scene.tells(
        "Resistor X is <connected|wired> across the pick-up while the emf is steady. The pick-up "
        f"and its contacts have some resistance of their own[, {own} in all].",
        "Resistor X <completes|closes> the circuit of the pick-up, which with its contacts adds "
        f"a resistance[ of {own}]. Consider the time when the emf is steady.",
        "The pick-up's steady emf drives a current through X. In series with X is the resistance "
        f"of the pick-up and its contacts[, {own}].",
    )


@stage
def charged_by_induction(scene: Scene, source: InducedEmf, capacitor: Capacitor) -> None:
    """The induced emf charges a capacitor."""
    charge = scene.effect(Charge, "Q", "charge that the pick-up puts on capacitor Y")
    energy = scene.effect(Energy, "U", "energy that the pick-up stores in capacitor Y")
    scene.distractor(Length, "length of the leads to the pick-up", between(0.4, 2, "m"))
    scene.holds(
        charge,
        capacitor_charge(capacitor.capacitance, source.emf),
        "Once the current has stopped, the capacitor's voltage equals the emf.",
    )
    scene.holds(energy, capacitor_energy(capacitor.capacitance, source.emf))
    scene.shortcut(energy, capacitor_energy_from_charge(charge, capacitor.capacitance))
    scene.tells(
        "Capacitor Y is <connected|wired> across the pick-up, and <becomes fully charged|charges "
        "fully> while the emf is still steady.",
        "The pick-up's only load is capacitor Y. Consider a moment when the emf is still acting "
        "but the charging current has died away.",
        "Joined to the terminals of the pick-up, Y <soon|quickly> reaches a steady charge, which "
        "it holds while the emf lasts.",
    )
