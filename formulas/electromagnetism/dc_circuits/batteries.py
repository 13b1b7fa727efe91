"""Building and measuring a battery, and the most power that it can give."""

from ipg_env.physics import Real, Scene, between, near, one_of, stage, whole

from ...quantities import Count, Current, Length, Power, Resistance, Voltage
from .circuit_laws import (
    closed_circuit_current,
    internal_resistance_by_potentiometer,
    matched_load_power,
    potential_divider,
    potentiometer_balance,
    resistance_of_cell_array,
    terminal_voltage,
)
from .laws import ohms_law, resistors_in_parallel, resistors_in_series
from .ports import EMF, INTERNAL, Battery
from .resistors import IDEAL_WIRES, Circuit, Resistor


def _found_battery(scene: Scene, where: Circuit) -> Battery:
    scene.introduces("battery")
    scene.assumes(*IDEAL_WIRES)
    return Battery(
        scene.effect(Voltage, r"\mathcal{E}", EMF, where.voltage.times(0.7, 1.3)),
        scene.effect(Resistance, "r", INTERNAL, where.internal.times(0.6, 1.5)),
    )


@stage
def battery_in_two_trials(scene: Scene, where: Circuit) -> Battery:
    """Readings with two different loads give a battery's emf and internal resistance."""
    meter = scene.choose("meter", "voltmeter", "ammeter")
    low = scene.cause(
        Resistance, "R_1", "resistance of the first test load", where.internal.times(2, 2.5)
    )
    high = scene.cause(Resistance, "R_2", "resistance of the second test load", near(low, 2.5, 5))
    volts = [f"terminal voltage with the {which} test load" for which in ("first", "second")]
    amps = [f"current through the {which} test load" for which in ("first", "second")]
    if meter == "voltmeter":
        v_1 = scene.cause(Voltage, "V_1", volts[0], where.voltage.times(0.7, 0.7))
        v_2 = scene.cause(Voltage, "V_2", volts[1], near(v_1, 1.18, 1.4))
        i_1, i_2 = (
            scene.effect(Current, f"I_{n + 1}", amps[n], between(0.03, 12, "A")) for n in range(2)
        )
        first, second = (f"[, and the terminal voltage is {v}]" for v in (v_1, v_2))
    else:
        i_1 = scene.cause(Current, "I_1", amps[0], between(0.5, 6, "A"))
        i_2 = scene.cause(Current, "I_2", amps[1], near(i_1 * low / high, 1.18, 1.4))
        v_1, v_2 = (
            scene.effect(Voltage, f"V_{n + 1}", volts[n], measurable=False) for n in range(2)
        )
        first, second = (f"[, and a current of {i} flows]" for i in (i_1, i_2))
    battery = _found_battery(scene, where)
    scene.distractor(Length, "length of each test lead", between(30, 120, "cm"))

    for which, load, v, i in (("first", low, v_1, i_1), ("second", high, v_2, i_2)):
        scene.holds(v, ohms_law(i, load), f"Apply Ohm's law to the {which} test load.")
        scene.holds(
            v,
            terminal_voltage(battery.emf, i, battery.internal),
            f"With the {which} test load, part of the emf is lost inside the battery.",
        )
        if meter == "ammeter":
            scene.shortcut(
                i,
                closed_circuit_current(battery.emf, load, battery.internal),
                f"The emf drives the current through the {which} load and the battery itself.",
            )
    scene.tells(
        f"A {where.person} <tests|checks|examines> a battery P with two test loads, one at a time, "
        "using ideal meters.",
        "Two test loads are <tried|used> in turn on a battery P; the meters are ideal.",
        "To <characterise|assess|learn about> a battery P, two separate trials are <made|run> "
        "with ideal meters and different test loads.",
    )
    scene.tells(
        f"The first load[, of resistance {low},] is connected across it{first}. The second"
        f"[, of resistance {high},] then takes its place{second}. The load is then removed.",
        f"First a[ {low}] load is <put|placed> across the terminals{first}. This is <swapped|"
        f"exchanged> for the second load[, of {high}]{second}. Afterwards the battery is "
        "disconnected.",
    )
    return battery


@stage
def battery_of_cells(scene: Scene, where: Circuit) -> Battery:
    """Like cells, in series rows that are joined in parallel, make one battery."""
    rows, words = scene.pick("rows", {"two": (2, "two"), "three": (3, "three")})
    count = scene.cause(Count, "n", "number of cells in each row", whole(4, 20))
    emf = scene.cause(Voltage, r"\mathcal{E}_c", "emf of each cell", between(1.2, 3.7, "V"))
    own = scene.cause(
        Resistance, "r_c", "internal resistance of each cell", between(0.1, 0.9, "ohm")
    )
    battery = _found_battery(scene, where)
    short = scene.effect(Current, "I_s", "current that battery P would give if short-circuited")
    scene.distractor(Length, "diameter of each cell", between(14, 33, "mm"))

    scene.holds(
        battery.emf, count * emf, "The emfs in a row add, and parallel rows share that one emf."
    )
    scene.holds(battery.internal, resistance_of_cell_array(own, count, rows))
    scene.holds(
        battery.emf,
        ohms_law(short, battery.internal),
        "In a short circuit, the whole emf is dropped across the internal resistance.",
    )
    each = f"[ Each cell has an emf of {emf}.][ The internal resistance of a cell is {own}.]"
    scene.tells(
        f"Battery P is <made|built|assembled> from {words} equal rows of identical cells, joined "
        f"in parallel; each row is a series chain of[ {count}] cells, all facing one way.{each}",
        f"A {where.person} <joins|links|solders>[ {count}] identical cells[ of emf {emf}] in "
        f"series, aiding one another, and connects {words} such rows in parallel to form battery P."
        f"[ Every cell has an internal resistance of {own}.]",
        f"Inside battery P are {words} matching parallel rows, each of"
        f"[ {count}] like cells in series.{each}",
    )
    return battery


@stage
def battery_on_potentiometer(scene: Scene, where: Circuit) -> Battery:
    """Balance lengths with and without a shunt give the emf and the internal resistance."""
    length = scene.cause(
        Length, "L", "length of the potentiometer wire", one_of(4, 5, 10, unit="m")
    )
    drive = scene.cause(
        Voltage, "V_w", "voltage across the whole potentiometer wire", between(8, 30, "V")
    )
    free = scene.cause(Length, "l_1", "balance length on open circuit", near(length, 0.5, 0.9))
    loaded = scene.cause(Length, "l_2", "balance length with the test load", near(free, 0.55, 0.8))
    shunt = scene.cause(
        Resistance, "R_t", "resistance of the test load", where.internal.times(3, 3)
    )
    battery = _found_battery(scene, where)
    voltage = scene.effect(Voltage, "V_t", "terminal voltage of battery P with the test load")
    current = scene.effect(Current, "I_t", "current through the test load", between(0.05, 2.5, "A"))
    scene.distractor(Resistance, "resistance of the null detector", between(20, 120, "ohm"))

    scene.holds(
        battery.emf,
        potentiometer_balance(drive, free, length),
        "At balance on open circuit no current is drawn, so the wire measures the emf.",
    )
    scene.holds(
        voltage,
        potentiometer_balance(drive, loaded, length),
        "With the test load connected, the wire measures the terminal voltage.",
    )
    scene.holds(voltage, ohms_law(current, shunt), "Apply Ohm's law to the test load.")
    scene.holds(battery.internal, internal_resistance_by_potentiometer(shunt, free, loaded))
    scene.shortcut(voltage, terminal_voltage(battery.emf, current, battery.internal))
    scene.tells(
        f"A battery P is <tested|measured> on a potentiometer, whose uniform wire[, {length} "
        f"long,] has a steady voltage[ of {drive}] across its ends.",
        f"A {where.person} <keeps|holds> a steady voltage[ of {drive}] across a uniform "
        f"potentiometer wire[ of length {length}], and uses it to study a battery P.",
        f"A potentiometer has a uniform wire[ of length {length}], with a fixed "
        f"drop[ of {drive}] from end to end. Battery P is <put on test|compared against it>.",
    )
    scene.tells(
        f"On open circuit the battery is balanced[ by {free} of wire]. With a[ {shunt}] test load "
        f"across it, the balance length <falls|drops|shrinks>[ to {loaded}]. The battery is then "
        "disconnected.",
        f"With the battery unloaded, a null is found[ at {free} along the wire]. When the battery "
        f"feeds a test load[ of {shunt}], the null moves[ to {loaded}| to a shorter length]. After "
        "that, the battery is disconnected.",
    )
    return battery


def _match(scene: Scene, emf: Real, resistance: Real) -> None:
    """The rheostat faces a source of this emf and resistance."""
    best = scene.effect(
        Resistance,
        "R_m",
        "resistance at which the rheostat takes the most power",
        asked="To what resistance should the rheostat be set to take the most power?",
    )
    power = scene.effect(
        Power,
        "P_m",
        "greatest power that the rheostat can take",
        told="The most power that the rheostat can be made to take is {}.",
        asked="What is the <greatest|largest|maximum> power that the rheostat can dissipate?",
    )
    current = scene.effect(
        Current,
        "I_m",
        "current in the rheostat when it takes the most power",
        between(0.02, 15, "A"),
    )
    scene.distractor(Length, "length of the rheostat's track", between(10, 40, "cm"))
    scene.limit(
        best, resistance, "A load takes most power when it matches the resistance of its source."
    )
    scene.holds(power, matched_load_power(emf, best))
    scene.holds(
        current,
        closed_circuit_current(emf, best, best),
        "The source's emf drives the current through two equal resistances.",
    )
    scene.introduces("rheostat")
    scene.assumes(*IDEAL_WIRES)


@stage
def rheostat_on_battery(scene: Scene, battery: Battery) -> None:
    """The greatest power that a battery can give to a variable load."""
    source, through = battery.internal, "directly"
    if scene.choose("feed", "direct", "protected") == "protected":
        guard = scene.cause(
            Resistance, "R_p", "resistance of the protective resistor", near(source, 0.8, 3)
        )
        source = scene.step(
            "R_s", "resistance in series with the rheostat", resistors_in_series([source, guard])
        )
        through = f"through a[ {guard}] protective resistor"
    _match(scene, battery.emf, source)
    scene.tells(
        f"Battery P is connected {through} to a rheostat, which can be set to any resistance.",
        f"A rheostat of <unlimited|very wide> range is <fed|supplied> {through} by battery P, and "
        "is <adjusted|tuned> until it <gives out heat|dissipates energy> as fast as possible.",
        f"The aim is to <get|deliver> as much power as possible into a freely adjustable rheostat, "
        f"which battery P <feeds|supplies> {through}.",
    )


@stage
def rheostat_across_resistor(scene: Scene, battery: Battery, resistor: Resistor) -> None:
    """The greatest power in a load that is tapped off a divider, by its equivalent source."""
    tapped = resistor.resistance
    dropper = scene.cause(Resistance, "R_E", "resistance of resistor E", near(tapped, 0.25, 1.2))
    rest = scene.step(
        "R_s",
        "resistance of the battery and resistor E together",
        resistors_in_series([battery.internal, dropper]),
    )
    emf = scene.effect(Voltage, "V_o", "voltage across resistor X with the rheostat removed")
    scene.holds(
        emf,
        potential_divider(battery.emf, tapped, rest),
        "To the rheostat, the rest of the circuit is a source with this open-circuit voltage.",
    )
    source = scene.step(
        "R_o",
        "resistance of the equivalent source",
        resistors_in_parallel([rest, tapped]),
        "Seen from the rheostat, resistor X is in parallel with the battery's branch.",
    )
    _match(scene, emf, source)
    scene.tells(
        f"Battery P, a[ {dropper}] resistor E and resistor X form a series loop. A rheostat that "
        "can take any resistance is connected <in parallel with|across> X.",
        f"A freely adjustable rheostat is placed in parallel with resistor X, and battery P "
        f"<feeds|supplies> the pair through a resistor E[ of resistance {dropper}].",
        f"Resistor X and a resistor E[, of {dropper},] are <wired|joined> in series across battery "
        "P. Power is <tapped off|drawn> by a rheostat, of unlimited range, across the ends of X.",
    )
