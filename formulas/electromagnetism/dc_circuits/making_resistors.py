"""What fixes a resistance: a wire's shape and temperature, a network, a rating, a bridge."""

from dataclasses import dataclass
from typing import Annotated

from ipg_env.physics import (
    Kind,
    Range,
    Real,
    Scene,
    Setting,
    between,
    law,
    near,
    one_of,
    pi,
    stage,
)

from ...quantities import Area, Current, Length, Power, Ratio, Resistance, Voltage
from .circuit_laws import metre_bridge_balance
from .laws import (
    electric_power,
    joule_heating,
    ohms_law,
    power_from_voltage,
    resistors_in_parallel,
    resistors_in_series,
)
from .resistors import IDEAL_WIRES, Circuit, Resistor

Resistivity = Annotated[Real, Kind("resistivity", "ohm*m")]
TemperatureRise = Annotated[Real, Kind("temperature rise", "K")]
TemperatureCoefficient = Annotated[Real, Kind("temperature coefficient", "K^-1")]


@law
def resistance_of_wire(resistivity: Resistivity, length: Length, area: Area) -> Resistance:
    """A wire's resistance is its resistivity times its length over its cross-section."""
    return resistivity * length / area


@law
def resistance_after_drawing(resistance: Resistance, stretch: Ratio) -> Resistance:
    """At constant volume, a wire's resistance grows as the square of its length."""
    return resistance * stretch**2


@law
def resistance_when_warmed(
    resistance: Resistance, coefficient: TemperatureCoefficient, rise: TemperatureRise
) -> Resistance:
    """A metal's resistance grows by a fixed fraction of its starting value for each degree."""
    return resistance * (1 + coefficient * rise)


@dataclass(frozen=True)
class ResistanceWire(Setting):
    """A metal that resistors are wound from.

    Only pure metals have a marked `coefficient`. Only alloys are cut to length, since a thin wire
    of a pure metal would not keep its resistance once a current warmed it.
    """

    metal: str
    resistivity: Range = Setting.NO_RANGE
    diameter: Range = Setting.NO_RANGE
    coefficient: Range = Setting.NO_RANGE


ResistanceWire("nichrome wire", "nichrome", between(1e-6, 1.2e-6, "ohm*m"), between(0.3, 1.4, "mm"))
ResistanceWire(
    "constantan wire", "constantan", between(4.7e-7, 5.2e-7, "ohm*m"), between(0.25, 1.1, "mm")
)
ResistanceWire(
    "manganin wire", "manganin", between(4.2e-7, 4.8e-7, "ohm*m"), between(0.25, 1, "mm")
)
ResistanceWire("platinum wire", "platinum", coefficient=between(3.7e-3, 3.9e-3, "K^-1"))
ResistanceWire("tungsten wire", "tungsten", coefficient=between(4.3e-3, 4.8e-3, "K^-1"))


def _made(scene: Scene, where: Circuit, phrase: str = "resistance of resistor X") -> Real:
    scene.introduces("resistor X")
    return scene.effect(Resistance, "R", phrase, where.resistance.times(0.6, 1.5))


@stage
def wire_resistor(scene: Scene, where: Circuit, wire: ResistanceWire) -> Resistor:
    """A length of wire, as cut or after being drawn out, serves as the resistor."""
    drawn = scene.choose("wire", "as cut", "drawn") == "drawn"
    cut = " as cut" if drawn else ""
    named = f"{wire.metal} wire"
    resistivity = scene.cause(
        Resistivity, r"\rho", f"resistivity of {wire.metal}", wire.resistivity
    )
    # A long wire is a thick one for its resistance, and has the surface to shed its heat.
    length = scene.cause(Length, "l", f"length of the {named}{cut}", between(6, 25, "m"))
    diameter = scene.cause(Length, "d", f"diameter of the {named}{cut}", wire.diameter)
    total = _made(scene, where)
    scene.distractor(Length, "diameter of the former that carries the wire", between(3, 8, "cm"))
    area = scene.unknown(Area, "A", f"cross-section of the {named}{cut}")
    scene.holds(area, pi * diameter**2 / 4, "The cross-section is a circle.")
    then = ""
    if drawn:
        final = scene.cause(
            Length, "l'", f"length of the {named} once drawn", near(length, 1.2, 1.8)
        )
        before = scene.effect(Resistance, "R_0", f"resistance of the {named} as cut")
        scene.holds(before, resistance_of_wire(resistivity, length, area))
        scene.holds(total, resistance_after_drawing(before, final / length))
        then = (
            f" Before use, the wire is drawn out evenly[ to a length of {final}], with no change "
            "in its volume or resistivity."
        )
    else:
        scene.holds(total, resistance_of_wire(resistivity, length, area))
    scene.tells(
        f"To make resistor X, a[ {length}] piece of round {named}[, {diameter} in diameter,] is "
        f"cut from a reel.[ The wire's resistivity is {resistivity}.]{then}",
        f"Resistor X is <wound|made> from a round {named}[ of diameter {diameter}]"
        f"[, cut {length} long].[ The metal has a resistivity of {resistivity}.]{then}",
        f"A[ {length}] length of {named}[ (resistivity {resistivity})], of circular section"
        f"[ and {diameter} thick], is cut to <serve as|become> resistor X.{then}",
    )
    return Resistor(total)


@stage
def warmed_resistor(scene: Scene, where: Circuit, wire: ResistanceWire) -> Resistor:
    """A metal resistor is kept well above the temperature at which it was measured."""
    cold = scene.cause(
        Resistance,
        "R_0",
        "resistance of resistor X at room temperature",
        where.resistance.times(0.8, 0.7),
    )
    coefficient = scene.cause(
        TemperatureCoefficient,
        r"\alpha",
        f"temperature coefficient of resistance of the {wire.metal}",
        wire.coefficient,
    )
    rise = scene.cause(
        TemperatureRise,
        r"\Delta T",
        "excess of the oven's temperature over the room's",
        between(60, 300, "K"),
        asked="How much hotter than the room is the oven?",
    )
    hot = _made(scene, where, "resistance of resistor X in the oven")
    scene.distractor(Length, "depth of the oven", between(20, 60, "cm"))
    scene.introduces("resistor's surroundings")
    scene.holds(hot, resistance_when_warmed(cold, coefficient, rise))
    scene.assumes(
        "Resistance varies linearly with temperature, the coefficient is referred to room "
        "temperature, and X stays at the oven's temperature.",
        "Take X to be always as hot as the oven, and its resistance to rise linearly, with the "
        "coefficient based on room temperature.",
    )
    scene.tells(
        f"Resistor X, wound from {wire.metal}[ with a temperature coefficient of {coefficient}], "
        f"is measured at room temperature[ as {cold}]. From then on it is kept in an oven[ {rise} "
        "hotter than the room].",
        f"A {wire.metal} resistor X[, of {cold} at room temperature,] is <put|placed|mounted> in "
        f"an oven, and left there[, {rise} above room temperature]."
        f"[ The metal's temperature coefficient of resistance is {coefficient}.]",
        f"An oven {where.place} holds a {wire.metal} resistor X[ at {rise} above the temperature "
        f"of the room].[ At room temperature, the resistance of X was {cold}.]",
    )
    return Resistor(hot)


@stage
def resistor_network(scene: Scene, where: Circuit) -> Resistor:
    """Resistors in series and in parallel, nested up to three deep, act as one."""
    # Whether each further resistor joins in series with all those before it.
    joins = scene.pick(
        "layout",
        {
            "series": (True,),
            "parallel": (False,),
            "pair in series": (False, True),
            "chain in parallel": (True, False),
            "ladder": (True, False, True),
            "shunted branch": (False, True, False),
        },
    )
    size = where.resistance.times(0.7, 0.8) if joins[-1] else where.resistance.times(1.5, 1.5)
    first = scene.cause(Resistance, "R_A", "resistance of resistor A", size)
    total = _made(scene, where)
    scene.distractor(Length, "length of resistor A", between(1, 8, "cm"))
    so_far: Real = first
    clauses = []
    for number, in_series in enumerate(joins):
        label, group = "BCD"[number], ("A and B", "A, B and C", "")[number]
        part = scene.cause(
            Resistance, f"R_{label}", f"resistance of resistor {label}", near(first, 0.45, 1.9)
        )
        joined = (resistors_in_series if in_series else resistors_in_parallel)([so_far, part])
        if number == len(joins) - 1:
            scene.holds(total, joined)
        else:
            so_far = scene.step(f"R_{{{'ABC'[: number + 2]}}}", f"resistance of {group}", joined)
        before = (f"resistor A[ ({first})]", "that pair", "that whole group of three")[number]
        how = "series" if in_series else "parallel"
        clauses.append(f"{before} is in {how} with resistor {label}[ ({part})]")
    build = ("; " if len(clauses) > 2 else ", and ").join(clauses)
    scene.assumes(*IDEAL_WIRES)
    scene.tells(
        f"A two-terminal network <serves|is used|acts> as a single resistor, X. <In it|Inside it>, "
        f"{build}.",
        f"Resistor X is <made up|improvised|built> from <spare|stock|separate> parts: {build}.",
        f"In a <sealed box|module|small unit> {where.place}, {build}. The whole combination is "
        "<called|treated as|known as> resistor X.",
    )
    return Resistor(total)


@stage
def rated_resistor(scene: Scene, where: Circuit) -> Resistor:
    """The power that an element takes at a stated voltage gives its resistance."""
    scene.introduces("power rating of X")
    voltage = scene.cause(Voltage, "V_r", "nominal voltage of resistor X", where.voltage)
    power = scene.cause(
        Power, "P_r", "power that resistor X takes at its nominal voltage", between(4, 90, "W")
    )
    total = _made(scene, where)
    current = scene.effect(Current, "I_r", "current in resistor X at its nominal voltage")
    scene.distractor(Length, "length of resistor X's casing", between(3, 12, "cm"))
    scene.holds(power, power_from_voltage(voltage, total), "The marking fixes the resistance.")
    scene.holds(power, electric_power(voltage, current))
    scene.shortcut(voltage, ohms_law(current, total))
    scene.shortcut(power, joule_heating(current, total))
    scene.assumes(
        "The resistance of X does not change with temperature.",
        "<Take|Assume> the resistance of X to be constant.",
    )
    scene.tells(
        f"Resistor X is a small heating element, <designed|made> to take a set power[ of {power}] "
        f"at its nominal voltage[ of {voltage}].",
        f"A <salvaged|spare|new> heating element serves as resistor X {where.place}. The element's "
        f"label gives a nominal voltage[ of {voltage}] and the power taken at that voltage"
        f"[, {power}].",
        f"According to its data sheet, resistor X <dissipates|gives out>[ {power}| a certain "
        f"power] when its nominal voltage[, {voltage},] is applied.",
    )
    return Resistor(total)


@stage
def resistor_on_metre_bridge(scene: Scene, where: Circuit) -> Resistor:
    """The balance point of a slide-wire bridge compares the resistor with a standard."""
    shunted = scene.choose("standard", "single", "shunted") == "shunted"
    length = scene.cause(Length, "L", "length of the bridge wire", one_of(100, unit="cm"))
    standard = scene.cause(Resistance, "R_s", "resistance of the standard", where.resistance)
    balance = scene.cause(
        Length,
        "l",
        "distance of the bridge's balance point from X's end of the bridge wire",
        between(28, 72, "cm"),
    )
    total = _made(scene, where)
    scene.distractor(Voltage, "emf of the cell that drives the bridge", between(1.2, 2.2, "V"))
    arm: Real = standard
    other = f"a standard resistor[ of {standard}]"
    if shunted:
        shunt = scene.cause(
            Resistance, "R_t", "resistance of the trimming resistor", near(standard, 1, 4)
        )
        arm = scene.step(
            "R_g", "resistance in the other gap", resistors_in_parallel([standard, shunt])
        )
        other += f" in parallel with a[ {shunt}] trimming resistor"
    scene.holds(total, metre_bridge_balance(arm, balance, length - balance))
    scene.tells(
        f"Resistor X is put in one gap of a slide-wire bridge, with {other} in the other. A "
        f"balance point is found[ {balance} from X's end of| on] the uniform bridge wire[, which "
        f"is {length} long]. X is then <taken out|removed>.",
        f"Before use, resistor X is <measured|checked> on a slide-wire bridge against {other}. The "
        f"contact is moved along the uniform[ {length}] bridge wire to the balance point[, "
        f"{balance} from the end next to X].",
        f"A slide-wire bridge with a uniform wire[ {length} long] is used briefly to compare "
        f"resistor X with {other}.[ The balance point lies {balance} from X's end of that wire.]",
    )
    return Resistor(total)
