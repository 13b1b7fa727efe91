"""Meters, and the most that a part can bear."""

from ipg_env.physics import Scene, between, near, stage

from ...quantities import Current, Length, Power, Resistance, Voltage
from .circuit_laws import potential_divider
from .laws import (
    electric_power,
    joule_heating,
    ohms_law,
    power_from_voltage,
    resistors_in_parallel,
    resistors_in_series,
)
from .resistors import IDEAL_WIRES, Circuit, Resistor


@stage
def galvanometer_converted(scene: Scene, where: Circuit) -> None:
    """A shunt makes a galvanometer an ammeter, and a series resistor makes it a voltmeter."""
    meter = scene.choose("meter", "ammeter", "voltmeter")
    coil = scene.cause(Resistance, "G", "resistance of the galvanometer", between(20, 120, "ohm"))
    full = scene.cause(
        Current, "I_g", "galvanometer's own full-scale current", between(2, 15, "mA")
    )
    a_meter = "an ammeter" if meter == "ammeter" else "a voltmeter"
    whole = scene.effect(Resistance, "R_m", f"resistance of the finished {meter}")
    scene.distractor(Length, "length of the pointer", between(4, 11, "cm"))
    if meter == "ammeter":
        top = scene.cause(
            Current, "I", "greatest current that the ammeter reads", near(full, 5, 40)
        )
        added = scene.effect(Resistance, "S", "resistance of the shunt")
        across = scene.step("V_g", "full-scale voltage across the coil", ohms_law(full, coil))
        scene.limit(
            across,
            ohms_law(top - full, added),
            "At full scale the shunt, at the same voltage, carries the rest of the current.",
        )
        scene.holds(whole, resistors_in_parallel([coil, added]))
        scene.shortcut(across, ohms_law(top, whole), "Apply Ohm's law to the whole ammeter.")
        part = "a shunt in parallel with it"
    else:
        top = scene.cause(
            Voltage, "V", "greatest voltage that the voltmeter reads", near(full * coil, 4, 20)
        )
        added = scene.effect(Resistance, "R_s", "resistance of the series resistor")
        scene.limit(
            top, ohms_law(full, whole), "The greatest voltage just drives the full-scale current."
        )
        scene.holds(whole, resistors_in_series([coil, added]))
        part = "a resistor in series with it"
    scene.tells(
        f"A {where.person} turns a galvanometer[ of resistance {coil}] into {a_meter}[ reading up "
        f"to {top}] by <fitting|connecting> {part}.[ The galvanometer alone reaches full scale at "
        f"{full}.]",
        f"A[ {coil}] galvanometer {where.place} is fully deflected by a small current[ of {full}]. "
        f"With {part}, it <becomes|serves as> {a_meter}[ whose full-scale reading is {top}].",
        f"{a_meter.capitalize()}[ with a range of {top}] <consists of|is built from> a moving-coil "
        f"galvanometer[ (full-scale current {full})] and {part}.[ The coil's resistance is "
        f"{coil}.]",
    )


@stage
def voltmeter_loads_circuit(scene: Scene, where: Circuit) -> None:
    """A voltmeter of finite resistance lowers the voltage that it measures."""
    supply = scene.cause(Voltage, "V_s", "voltage of the supply", where.voltage)
    lower = scene.cause(Resistance, "R_A", "resistance of resistor A", between(10, 90, "kohm"))
    upper = scene.cause(Resistance, "R_B", "resistance of resistor B", near(lower, 0.5, 2.5))
    meter = scene.cause(Resistance, "R_V", "resistance of the voltmeter", near(lower, 0.8, 4))
    reading = scene.effect(
        Voltage,
        "V",
        "reading of the voltmeter",
        told="The voltmeter <reads|shows|indicates> {}.",
        asked="What does the voltmeter <read|show>?",
    )
    true = scene.effect(Voltage, "V_0", "voltage across A before the voltmeter is connected")
    error = scene.effect(Voltage, r"\Delta V", "fall in the voltage across A caused by the meter")
    current = scene.effect(Current, "I_V", "current through the voltmeter")
    scene.distractor(Length, "length of the voltmeter's scale", between(6, 14, "cm"))
    both = scene.step(
        "R_p", "resistance of A and the voltmeter together", resistors_in_parallel([lower, meter])
    )
    scene.holds(true, potential_divider(supply, lower, upper))
    scene.holds(
        reading, potential_divider(supply, both, upper), "The meter changes the divider's ratio."
    )
    scene.holds(error, true - reading, "Compare the voltages without and with the meter.")
    scene.holds(reading, ohms_law(current, meter), "Apply Ohm's law to the voltmeter.")
    scene.tells(
        f"Resistors A[ ({lower})] and B[ ({upper})] are in series across an ideal[ {supply}] "
        f"supply. A {where.person} connects a voltmeter[ of resistance {meter}] across A.",
        f"An old voltmeter[, whose resistance is only {meter},] is used {where.place} to measure "
        f"the voltage across a[ {lower}] resistor A. An ideal supply[ of {supply}] feeds A through "
        f"a[ {upper}] resistor B.",
        f"A potential divider on an ideal supply[ of {supply}] is made of resistor B[, of "
        f"{upper},] and resistor A[, of {lower}]. A non-ideal voltmeter[ ({meter})] is then put in "
        "parallel with A.",
    )


@stage
def greatest_safe_supply(scene: Scene, resistor: Resistor, where: Circuit) -> None:
    """How far a supply can be turned up before the resistor overheats."""
    scene.introduces("power rating of X")
    own = resistor.resistance
    other = scene.cause(Resistance, "R_E", "resistance of resistor E", near(own, 0.4, 2))
    rating = scene.cause(
        Power, "P_m", "greatest power that X may safely dissipate", between(0.5, 25, "W")
    )
    current = scene.effect(Current, "I_m", "greatest safe current")
    supply = scene.effect(
        Voltage,
        "V_m",
        "greatest safe voltage of the supply",
        where.voltage.times(0.5, 3),
        asked="How high can the supply voltage safely be <set|turned|raised>?",
    )
    power = scene.effect(Power, "P_s", "greatest power that the supply may safely deliver")
    scene.distractor(Length, "length of resistor E", between(2, 9, "cm"))
    scene.limit(rating, joule_heating(current, own), "At the limit, X dissipates all that it may.")
    total = scene.step("R_t", "resistance of the circuit", resistors_in_series([own, other]))
    scene.holds(supply, ohms_law(current, total))
    scene.holds(power, electric_power(supply, current))
    scene.shortcut(power, joule_heating(current, total))
    scene.shortcut(power, power_from_voltage(supply, total))
    scene.assumes(*IDEAL_WIRES)
    scene.tells(
        f"Resistor X is joined in series with a[ {other}] resistor E across an ideal, variable "
        f"supply. The only limit is the power that X may safely dissipate[, which is {rating}].",
        f"An ideal, adjustable supply feeds X through a <robust|heavy-duty> resistor E[ of {other}]"
        f". Only X can overheat[, which it does above {rating}].",
        f"Safety requires only that X stays within its power limit[ of {rating}] while an ideal "
        f"supply is turned up across X and a resistor E[ ({other})] in series.",
    )
