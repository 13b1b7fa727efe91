"""Circuits that drive a steady current through the resistor."""

from ipg_env.physics import Real, Scene, between, near, stage

from ...quantities import Current, Length, Power, Resistance, SignedCurrent, Voltage
from .circuit_laws import closed_circuit_current, potential_divider, terminal_voltage
from .laws import (
    electric_power,
    joule_heating,
    ohms_law,
    resistors_in_parallel,
    resistors_in_series,
)
from .ports import Battery, LiveResistor, carrying
from .resistors import IDEAL_WIRES, Circuit, Resistor

TERMINAL = "terminal voltage of battery P in this circuit"
DRAWN = "current drawn from battery P in this circuit"


def _wired(scene: Scene) -> None:
    scene.assumes(*IDEAL_WIRES)
    scene.distractor(Length, "total length of the connecting wires", between(0.4, 3, "m"))


@stage
def battery_drives_resistor(scene: Scene, battery: Battery, resistor: Resistor) -> LiveResistor:
    """A real battery feeds the resistor, alone or with a second one in series or in parallel."""
    layout = scene.choose("layout", "alone", "series", "parallel")
    x = carrying(scene, resistor.resistance)
    load, current, voltage, fed = x.resistance, x.current, x.voltage, "resistor X alone"
    if layout != "alone":
        other = scene.cause(Resistance, "R_E", "resistance of resistor E", near(load, 0.5, 2))
        joined = resistors_in_series if layout == "series" else resistors_in_parallel
        load = scene.step("R_L", "resistance outside the battery", joined([load, other]))
        fed = f"resistor X in {layout} with a resistor E[ of {other}]"
    if layout == "series":
        voltage = scene.effect(Voltage, "V_P", TERMINAL)
        scene.shortcut(voltage, ohms_law(current, load), "Apply Ohm's law to the two resistors.")
    elif layout == "parallel":
        current = scene.effect(Current, "I_P", DRAWN)
        scene.shortcut(voltage, ohms_law(current, load), "Apply Ohm's law to the parallel pair.")
    wasted = scene.effect(
        Power,
        "P_r",
        "rate of heating inside battery P in this circuit",
        between(0.01, 80, "W"),
        asked="At what rate is heat then produced inside battery P?",
    )
    scene.holds(current, closed_circuit_current(battery.emf, load, battery.internal))
    scene.shortcut(
        voltage,
        potential_divider(battery.emf, load, battery.internal),
        "The outside circuit and the internal resistance share the emf.",
    )
    # With X alone, its own Ohm's law already fixes the terminal voltage.
    relate = scene.shortcut if layout == "alone" else scene.holds
    relate(voltage, terminal_voltage(battery.emf, current, battery.internal))
    scene.holds(
        wasted,
        joule_heating(current, battery.internal),
        "The whole current passes through the internal resistance.",
    )
    _wired(scene)
    scene.tells(
        f"Battery P is <now|then|next> connected across {fed}.",
        f"A circuit is <completed|made|set up> in which battery P <feeds|supplies|drives> {fed}.",
        f"When a switch is closed, the load on battery P <consists of|is> {fed}.",
    )
    return x


@stage
def resistor_in_divider(scene: Scene, resistor: Resistor, where: Circuit) -> LiveResistor:
    """The resistor is one arm of a potential divider, which a load may pull down."""
    loaded = scene.choose("output", "open", "loaded") == "loaded"
    supply = scene.cause(Voltage, "V_s", "voltage of the supply", where.voltage)
    upper = scene.cause(
        Resistance, "R_E", "resistance of resistor E", near(resistor.resistance, 0.4, 2.5)
    )
    x = carrying(scene, resistor.resistance)
    lower, current, more = x.resistance, x.current, ""
    if loaded:
        load = scene.cause(Resistance, "R_L", "resistance of the load", near(lower, 0.8, 3))
        lower = scene.step(
            "R_p", "resistance of X and the load together", resistors_in_parallel([lower, load])
        )
        current = scene.effect(Current, "I_s", "current drawn from the supply")
        scene.holds(
            supply - x.voltage,
            ohms_law(current, upper),
            "Resistor E drops the rest of the voltage.",
        )
        more = f" A load[ of resistance {load}] is <connected|attached> in parallel with X."
    else:
        scene.shortcut(
            supply - x.voltage,
            ohms_law(current, upper),
            "Resistor E drops the rest of the voltage.",
        )
    power = scene.effect(Power, "P_s", "power delivered by the supply")
    scene.holds(x.voltage, potential_divider(supply, lower, upper))
    scene.holds(power, electric_power(supply, current))
    _wired(scene)
    scene.tells(
        f"Resistor X and a[ {upper}] resistor E <form|make up> a potential divider across an ideal"
        f"[ {supply}] DC supply.{more}",
        f"A DC supply[ of {supply}], with no internal resistance, is <applied|connected> to "
        f"resistor X in series with a resistor E[ of resistance {upper}].{more}",
        f"To <obtain|tap off> a lower voltage from an ideal, steady supply[ of {supply}], X is "
        f"joined to it through a series resistor E[ ({upper})].{more}",
    )
    return x


@stage
def two_batteries(scene: Scene, battery: Battery, resistor: Resistor) -> LiveResistor:
    """Two unlike batteries in parallel feed the resistor; the weaker may be charged."""
    emf = scene.cause(Voltage, r"\mathcal{E}_Q", "emf of battery Q", near(battery.emf, 0.55, 0.92))
    internal = scene.cause(
        Resistance, "r_Q", "internal resistance of battery Q", near(battery.internal, 0.7, 2.5)
    )
    x = carrying(scene, resistor.resistance)
    first = scene.effect(Current, "I_P", "current that battery P delivers when joined to Q")
    second = scene.effect(
        SignedCurrent, "I_Q", "current in battery Q (counted positive out of its positive terminal)"
    )
    heat = scene.effect(
        Power,
        "P_r",
        "total rate of heating inside the two batteries",
        between(0.05, 80, "W"),
        measurable=False,
        asked="How much power is <turned to heat|dissipated> inside the two batteries together?",
    )
    scene.holds(
        x.voltage,
        terminal_voltage(battery.emf, first, battery.internal),
        "Round the loop through P and X, the terminal voltage of P is the voltage across X.",
    )
    scene.holds(
        x.voltage,
        terminal_voltage(emf, second, internal),
        "Round the loop through Q and X, the terminal voltage of Q is the voltage across X.",
    )
    scene.holds(x.current, first + second, "The two batteries' currents meet at a junction.")
    in_p = scene.step("P_P", "rate of heating in battery P", joule_heating(first, battery.internal))
    in_q = scene.step("P_Q", "rate of heating in battery Q", joule_heating(second, internal))
    scene.holds(heat, in_p + in_q, "Add the heating in the two internal resistances.")
    _wired(scene)
    scene.tells(
        f"A second battery, Q[, of emf {emf}][ (internal resistance {internal})], is <put|placed> "
        "in parallel with P, like terminals together, and the pair <feeds|supplies> resistor X.",
        "Three branches run between two junctions: resistor X, battery P, and another battery, Q. "
        f"Both positive terminals face the same junction.[ The emf of Q is {emf}.]"
        f"[ Q has an internal resistance of {internal}.]",
        f"Resistor X is connected across battery P. A[ {emf}] back-up battery Q[, with an internal "
        f"resistance of {internal},] is also <clipped|wired> across X, with the same polarity as "
        "P.",
    )
    return x


@stage
def unbalanced_bridge(scene: Scene, resistor: Resistor, where: Circuit) -> LiveResistor:
    """The resistor spans a bridge that is out of balance, so no series or parallel rule applies."""
    supply = scene.cause(Voltage, "V_s", "voltage of the supply", where.voltage)
    arms = {
        label: scene.cause(
            Resistance,
            f"R_{label}",
            f"resistance of resistor {label}",
            near(resistor.resistance, *span),
        )
        for label, span in zip("EFGH", [(0.3, 0.8), (1, 2.2), (1, 2.2), (0.3, 0.8)], strict=True)
    }
    x = carrying(scene, resistor.resistance)
    flows = {n: scene.effect(Current, f"I_{n}", f"current in resistor {n}") for n in arms}
    total = scene.effect(Current, "I_s", "current drawn from the supply", measurable=False)
    high = scene.unknown(Voltage, "V_F", "voltage across resistor F")
    low = scene.unknown(Voltage, "V_H", "voltage across resistor H")
    for label, drop in zip(arms, (supply - high, high, supply - low, low), strict=True):
        scene.holds(drop, ohms_law(flows[label], arms[label]), f"Apply Ohm's law to {label}.")
    scene.holds(x.voltage, high - low, "The voltages round the loop of X, F and H balance.")
    scene.holds(flows["E"], flows["F"] + x.current, "The current in E divides between F and X.")
    scene.holds(flows["H"], flows["G"] + x.current, "The currents in G and X join in H.")
    scene.holds(total, flows["E"] + flows["G"], "The supply's current divides between E and G.")
    _wired(scene)
    e, f, g, h = (f"{label}[ ({value})]" for label, value in arms.items())
    span = "from the junction of E and F to that of G and H"
    scene.tells(
        f"Two chains of resistors run from the positive to the negative terminal of an ideal"
        f"[ {supply}] supply: {e} then {f}, and {g} then {h}. Resistor X carries current {span}.",
        f"In a bridge circuit, resistors {e} and {g} start at the positive terminal of an ideal "
        f"supply[ of {supply}]. E continues to the negative terminal through {f}, and G through "
        f"{h}. Current crosses {span} by way of resistor X.",
        f"Resistors {e} and {f} are in series across an ideal[ {supply}] supply, as are {g} and "
        f"{h}; E and G are at the positive end. This bridge is unbalanced, and current flows "
        f"through resistor X {span}.",
    )
    return x


@stage
def fused_branch(scene: Scene, battery: Battery, resistor: Resistor) -> LiveResistor:
    """Does the fuse in a second branch blow, and leave the resistor alone on the battery?"""
    scene.introduces("fuse")
    r, load = battery.internal, resistor.resistance
    lamp = scene.cause(Resistance, "R_h", "resistance of the lamp", near(r, 2.5, 7))
    rating = scene.cause(
        Current,
        "I_f",
        "current above which the fuse blows",
        near(battery.emf / (lamp + r + r * lamp / load), 0.55, 1.6),
    )
    x = carrying(scene, load)
    both = scene.step(
        "R_p", "resistance of X and the lamp together", resistors_in_parallel([load, lamp])
    )
    shared = scene.step(
        "V_1",
        "terminal voltage with the fuse intact",
        potential_divider(battery.emf, both, r),
        "Suppose that the fuse holds: the emf is shared with the internal resistance.",
    )
    trial = scene.unknown(Current, "I_h", "current that the intact fuse would carry")
    scene.holds(shared, ohms_law(trial, lamp), "Apply Ohm's law to the lamp.")
    blows = scene.regime(
        "blows",
        rating < trial,
        "The fuse blows, leaving resistor X as the only load.",
        "The fuse holds, and both branches conduct.",
    )
    final: Real = scene.effect(Current, "I_P", "current that battery P finally delivers")
    if blows:
        scene.holds(
            x.voltage, potential_divider(battery.emf, load, r), "X alone now shares the emf."
        )
        scene.holds(final, x.current, "All the current goes through X.")
    else:
        scene.holds(x.voltage, shared, "X has the terminal voltage across it.")
        scene.holds(final, x.current + trial, "The currents of the two branches add.")
    _wired(scene)
    scene.assumes(
        "Consider the fused circuit once it has settled; an intact fuse has no resistance, and "
        "that of the lamp is constant.",
        "The lamp's resistance is constant, an intact fuse has none, and the fused circuit has had "
        "time to settle.",
    )
    scene.tells(
        f"Battery P feeds two parallel branches. One is resistor X; the other is a[ {lamp}] "
        f"lamp in series with a fuse[ that blows above {rating}].",
        f"Resistor X is connected across battery P. So is a lamp[ of resistance {lamp}], "
        f"through a fuse of its own[, which melts if its current exceeds {rating}].",
        f"A fuse[ that can carry at most {rating}] is in series with a lamp[ of {lamp}]. This "
        "fused branch and resistor X are <switched|connected> in parallel across battery P.",
    )
    return x
