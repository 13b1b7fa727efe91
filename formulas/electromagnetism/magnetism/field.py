"""A uniform magnetic field: the port, and the windings that make one."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Real, Scene, Setting, between, stage, whole

from ...constants import PERMEABILITY
from ...quantities import Count, Current, Length, MagneticField, Power, Resistance, Voltage
from ..dc_circuits.laws import (
    electric_power,
    joule_heating,
    ohms_law,
    power_from_voltage,
)
from ..dc_circuits.resistors import IDEAL_WIRES, Circuit, Resistor
from .laws import field_in_solenoid, field_in_toroid, field_on_axis_of_coil

NO_STRAY_FIELD = (
    "<Ignore|Neglect|Disregard> the Earth's magnetic field.",
    "The Earth's <own |>magnetic field <can be ignored|may be neglected|is to be left out>.",
)
NO_SELF_INDUCTANCE = (
    "<Ignore|Neglect|Disregard> the self-inductance of the circuit.",
    "The circuit's <own|self-induced> magnetic field <is negligible|can be ignored>.",
)


@dataclass(frozen=True)
class Magnet(Setting):
    """What makes a field. Only air-cored windings have `turns`; only strong, wide ones a `span`."""

    source: str
    strength: Range
    size: Range  # the radius of its coils or its poles
    winding: str = Setting.NO_WORD
    turns: Range = Setting.NO_RANGE  # of a flat coil
    long_turns: Range = Setting.NO_RANGE  # of a solenoid
    current: Range = Setting.NO_RANGE
    winding_resistance: Range = Setting.NO_RANGE  # if a small supply can drive it
    ramp: Range = Setting.NO_RANGE  # the time in which it can be switched off
    span: Range = Setting.NO_RANGE  # of a rod that may move about in it


Magnet(
    "bench coils",
    "set of bench coils|large air-cored coil|pair of field coils",
    between(1, 8, "mT"),
    between(12, 25, "cm"),
    "enamelled copper wire|insulated wire|varnished wire",
    whole(120, 400, 20),
    whole(800, 3000, 100),
    between(1, 5, "A"),
    between(2, 12, "ohm"),
    ramp=between(10, 80, "ms"),
)
Magnet(
    "water-cooled coils",
    "water-cooled magnet|set of heavy copper coils|steering magnet",
    between(30, 150, "mT"),
    between(25, 45, "cm"),
    "water-cooled copper tube|hollow copper conductor|thick copper strap",
    whole(120, 300, 10),
    whole(600, 1500, 50),
    between(90, 250, "A"),
    ramp=between(0.2, 1.5, "s"),
)
Magnet(
    "superconducting magnet",
    "superconducting magnet|large cryogenic magnet|retired scanner magnet",
    between(0.6, 2, "T"),
    between(0.6, 1, "m"),
    "superconducting wire|niobium-titanium cable|superconducting tape",
    whole(2000, 5000, 200),
    whole(9000, 20000, 500),
    between(180, 400, "A"),
    span=between(20, 50, "cm"),
)
Magnet(
    "iron-cored electromagnet",
    "iron-cored electromagnet|laboratory electromagnet|dipole magnet",
    between(0.15, 0.9, "T", "mT"),
    between(15, 40, "cm"),
    ramp=between(0.4, 4, "s"),
)
Magnet(
    "permanent magnets",
    "bank of permanent magnets|wide array of neodymium magnets|long magnet assembly",
    between(0.25, 0.8, "T"),
    between(40, 80, "cm"),
    span=between(0.2, 0.6, "m", "cm"),
)


@dataclass(frozen=True)
class UniformField(Port):
    """A steady, uniform magnetic field fills what later stages call "region Z", now empty.

    They are free to say which way it points.
    """

    strength: MagneticField

    state = ("strength",)


FIELD = "strength of the magnetic field in region Z"
_ASKED = "How strong is the magnetic field in region Z?"


def drawn_field(scene: Scene, where: Magnet) -> Real:
    """For a stage that gives the field, or measures it."""
    scene.introduces("region Z")
    return scene.cause(MagneticField, "B", FIELD, where.strength, asked=_ASKED)


def _made_field(scene: Scene, where: Magnet) -> Real:
    scene.introduces("region Z")
    scene.assumes(*NO_STRAY_FIELD)
    return scene.effect(MagneticField, "B", FIELD, where.strength.times(0.6, 1.3), asked=_ASKED)


@stage
def given_magnetic_field(scene: Scene, where: Magnet) -> UniformField:
    """The field is simply given."""
    field = drawn_field(scene, where)
    scene.tells(
        f"A {where.source} <sets up|maintains|produces> a uniform magnetic field[ of {field}] "
        "<throughout|all over|in> a region Z.",
        f"A <steady|constant>, uniform[ {field}] magnetic field <fills|occupies|extends over> a "
        "region <labelled|called|marked> Z.",
        f"In region Z, the working space of a {where.source}, the magnetic field is uniform"
        f"[ and has a <strength|magnitude|flux density> of {field}].",
    )
    return UniformField(field)


def _solenoid(scene: Scene, where: Magnet) -> tuple[Real, Real]:
    turns = scene.cause(Count, "N", "number of turns on the field solenoid", where.long_turns)
    length = scene.cause(Length, "l", "length of the field solenoid", where.size.times(7, 5))
    scene.distractor(Length, "thickness of the field solenoid's casing", between(3, 9, "mm"))
    scene.assumes(
        "Treat the field solenoid as <ideal|very long>, with a uniform field inside.",
        "<Ignore|Neglect> end effects in the field solenoid.",
    )
    return turns, length


@stage
def field_windings(scene: Scene, where: Magnet) -> UniformField:
    """A current in a solenoid, a toroid or Helmholtz coils makes the field."""
    shape = scene.choose("shape", "solenoid", "toroid", "Helmholtz")
    mu = scene.constant(PERMEABILITY)
    current = scene.cause(
        Current,
        "I",
        "current in the field winding",
        where.current,
        asked="What current <flows in|is passed through> the field winding?",
    )
    field = _made_field(scene, where)
    if shape == "solenoid":
        turns, length = _solenoid(scene, where)
        scene.holds(field, field_in_solenoid(mu, turns, current, length))
        build = f"an air-cored field solenoid[ {length} long][ with {turns} turns]"
        inside = "the space <well inside|deep within|in the middle of> the solenoid"
    elif shape == "toroid":
        turns = scene.cause(Count, "N", "number of turns on the toroid", where.long_turns)
        radius = scene.cause(Length, "R", "mean radius of the toroid", where.size.times(1.6, 1.6))
        scene.distractor(Length, "thickness of the toroid's casing", between(3, 9, "mm"))
        scene.holds(field, field_in_toroid(mu, turns, current, radius))
        build = f"an air-cored toroid[ of mean radius {radius}][ with {turns} turns in all]"
        inside = "a space inside the toroid, at its mean radius, where the field counts as uniform"
    else:
        turns = scene.cause(Count, "N", "number of turns on each Helmholtz coil", where.turns)
        radius = scene.cause(Length, "R", "radius of each Helmholtz coil", where.size)
        scene.distractor(Length, "thickness of the coils' casing", between(3, 9, "mm"))
        each = scene.step(
            "B_1",
            "field of one Helmholtz coil at the midpoint",
            field_on_axis_of_coil(mu, turns, current, radius, radius / 2),
            "The midpoint lies on each coil's axis, half a radius from its centre.",
        )
        scene.holds(field, 2 * each, "The two coils' fields point the same way, and add.")
        build = (
            f"a Helmholtz pair: two identical coaxial coils[ of radius {radius}]"
            f"[, with {turns} turns each], one radius apart and joined in series so that their "
            "fields add"
        )
        inside = "the space midway between the coils, where the field <is|counts as> uniform"
    scene.tells(
        f"A field winding of {where.winding} <forms|is shaped into> {build}. The winding carries a "
        f"steady current[ of {current}]. Region Z is {inside}.",
        f"A <steady|direct> current[ of {current}] <is passed through|flows in|energises> a field "
        f"winding, which is {build}. Let region Z <be|denote> {inside}.",
        f"To make a magnetic field, {where.winding} is wound into {build}. This field winding is "
        f"<fed|supplied> with direct current[ ({current})], and region Z is {inside}.",
    )
    return UniformField(field)


@stage
def solenoid_behind_resistor(
    scene: Scene, resistor: Resistor, where: Magnet, circuit: Circuit
) -> UniformField:
    """A resistor sets the current in the solenoid that makes the field."""
    mu = scene.constant(PERMEABILITY)
    turns, length = _solenoid(scene, where)
    own = scene.cause(Resistance, "r", "resistance of the field solenoid", where.winding_resistance)
    supply = scene.cause(Voltage, "V", "voltage of the solenoid's supply", circuit.voltage)
    current = scene.effect(
        Current, "I", "current in the field solenoid", where.current.times(0.5, 1)
    )
    power = scene.effect(
        Power, "P", "power drawn from the solenoid's supply", between(0.5, 20, "W")
    )
    field = _made_field(scene, where)
    total = resistor.resistance + own
    scene.holds(supply, ohms_law(current, total), "One current flows through both resistances.")
    scene.holds(power, electric_power(supply, current))
    scene.shortcut(power, joule_heating(current, total))
    scene.shortcut(power, power_from_voltage(supply, total))
    scene.holds(field, field_in_solenoid(mu, turns, current, length))
    scene.assumes(*IDEAL_WIRES)
    scene.tells(
        "Resistor X is <wired|connected|joined> in series with an air-cored field solenoid[ of "
        f"resistance {own}] across an ideal[ {supply}] DC supply. The solenoid[, {length} long,] "
        f"is evenly wound[ with {turns} turns], and region Z lies <well|deep> inside it.",
        f"Region Z is the interior of an air-cored field solenoid[ of {turns} turns]"
        f"[, {length} in length]. An ideal supply[ of {supply}] drives a steady current through "
        f"resistor X and the solenoid in series.[ The solenoid's own resistance is {own}.]",
        f"To <limit|set> the steady current in a field solenoid[ (resistance {own})], X is put in "
        f"series with it, and the pair is <fed|run> from an ideal[ {supply}] source. The solenoid "
        f"has no core[ and is {length} long][; it has {turns} turns]. Its interior is region Z.",
    )
    return UniformField(field)
