"""Charging a capacitor, sharing its charge, and emptying it."""

from ipg_env.physics import Real, Scene, between, law, near, stage

from ...mechanics.work_energy_power.laws import average_power
from ...quantities import Capacitance, Charge, Current, Energy, Length, Power, Time, Voltage
from ..dc_circuits.laws import charge_from_current
from ..dc_circuits.ports import LiveResistor
from ..dc_circuits.resistors import Circuit
from ..electrostatics.field_laws import SmallEnergy
from ..electrostatics.laws import electric_work
from ..electrostatics.spheres import energy_of_charged_conductor
from .capacitor import Capacitor, ChargedCapacitor
from .laws import (
    capacitor_charge,
    capacitor_energy,
    capacitor_energy_from_charge,
    capacitors_in_parallel,
    capacitors_in_series,
)

NO_LEAKAGE = (
    "<Ignore|Neglect> <leakage|any leakage of charge>.",
    "No charge leaks <away|through any capacitor>.",
)
FIRST_VOLTAGE = "voltage to which capacitor Y is first charged"


@law
def energy_lost_in_sharing(first: Capacitance, second: Capacitance, difference: Voltage) -> Energy:
    """Joined capacitors lose the energy that the pair in series would store at their difference."""
    return first * second * difference**2 / (2 * (first + second))


def stored_in(
    scene: Scene, capacitance: Real, voltage: Real, when: str, mark: str = ""
) -> tuple[Real, Real]:
    """The charge and the energy of capacitor Y at one moment, as effects."""
    charge = scene.effect(
        Charge,
        f"Q{mark}",
        f"charge on capacitor Y {when}",
        asked=f"<What charge|How much charge> does capacitor Y hold {when}?",
    )
    energy = scene.effect(
        SmallEnergy,
        f"U{mark}",
        f"energy stored in capacitor Y {when}",
        asked=f"How much energy does capacitor Y <store|hold> {when}?",
    )
    scene.holds(charge, capacitor_charge(capacitance, voltage))
    scene.holds(energy, capacitor_energy(capacitance, voltage))
    scene.shortcut(energy, capacitor_energy_from_charge(charge, capacitance))
    scene.shortcut(energy, energy_of_charged_conductor(charge, voltage))
    return charge, energy


def _cased(scene: Scene) -> None:
    scene.assumes(*NO_LEAKAGE)
    scene.distractor(Length, "length of the leads of capacitor Y", between(3, 20, "cm"))


@stage
def capacitor_on_supply(scene: Scene, capacitor: Capacitor, where: Circuit) -> ChargedCapacitor:
    """A supply of fixed voltage does twice as much work as the capacitor stores."""
    voltage = scene.cause(Voltage, "V_0", "voltage of the charging supply", where.voltage)
    charge, _ = stored_in(scene, capacitor.capacitance, voltage, "as it leaves the charging supply")
    work = scene.effect(SmallEnergy, "W", "work done by the charging supply")
    scene.holds(
        work, electric_work(charge, voltage), "All the charge passes through the supply's voltage."
    )
    _cased(scene)
    scene.tells(
        f"Y is charged fully from a supply of fixed voltage[, {voltage},] and is then "
        "disconnected.",
        f"A steady[ {voltage}] supply is <clipped|connected> across Y until no more charge flows, "
        "and is then <removed|taken off>.",
        f"After being left on a constant-voltage supply[ of {voltage}] for a long time, Y is "
        "<isolated|unplugged>.",
    )
    return ChargedCapacitor(capacitor.capacitance, voltage)


@stage
def charged_by_steady_current(
    scene: Scene, capacitor: Capacitor, where: Circuit
) -> ChargedCapacitor:
    """A constant current raises the voltage at a steady rate."""
    time = scene.cause(
        Time, "t_c", "time for which the charging current flows", between(2, 30, "s")
    )
    current = scene.cause(Current, "I_c", "charging current", between(0.05, 3, "mA"))
    when = "at the end of the constant-current charging"
    voltage = scene.effect(Voltage, "V_0", f"voltage of Y {when}", where.voltage.times(0.5, 1.5))
    charge, _ = stored_in(scene, capacitor.capacitance, voltage, when)
    scene.holds(charge, charge_from_current(current, time))
    _cased(scene)
    scene.tells(
        f"A constant current[ of {current}] charges Y from zero[ for {time}], and Y is then "
        "isolated.",
        f"Y is charged from empty by a source that keeps the current steady[ at {current}]. The "
        f"source is disconnected[ after {time}| a little later].",
        f"For[ {time}| a short while], a regulator feeds an unvarying[ {current}] current into the "
        "empty capacitor Y, which is then <unplugged|left on open circuit>.",
    )
    return ChargedCapacitor(capacitor.capacitance, voltage)


@stage
def charged_in_series(scene: Scene, capacitor: Capacitor, where: Circuit) -> ChargedCapacitor:
    """Two capacitors in series take equal charges, and divide the supply's voltage."""
    own = capacitor.capacitance
    supply = scene.cause(Voltage, "V_s", "voltage of the charging supply", where.voltage)
    other = scene.cause(Capacitance, "C_W", "capacitance of capacitor W", near(own, 0.4, 2.5))
    when = "after being charged in series with W"
    voltage = scene.effect(Voltage, "V_0", f"voltage of Y {when}")
    charge, _ = stored_in(scene, own, voltage, when)
    scene.holds(
        charge,
        capacitor_charge(other, supply - voltage),
        "Capacitor W holds the same charge, and takes the rest of the supply's voltage.",
    )
    both = scene.step("C_s", "capacitance of Y and W in series", capacitors_in_series([own, other]))
    total = scene.effect(SmallEnergy, "U_s", "total energy stored in Y and W by the supply")
    scene.holds(total, capacitor_energy(both, supply))
    scene.shortcut(charge, capacitor_charge(both, supply), "The supply charges the pair as one.")
    _cased(scene)
    scene.tells(
        f"Y and an uncharged[ {other}] capacitor W are connected in series across a[ {supply}] "
        "DC supply. Once charged, Y is taken out, keeping its charge.",
        f"A steady supply[ of {supply}] charges Y fully through a second capacitor, W[, of "
        f"capacitance {other}], which also starts empty. Y is then isolated.",
        f"With an empty capacitor W[ ({other})] in series, Y is left across a DC supply[ of "
        f"{supply}] until the current stops, and is then <disconnected|lifted out>.",
    )
    return ChargedCapacitor(own, voltage)


@stage
def capacitor_across_resistor(scene: Scene, x: LiveResistor, capacitor: Capacitor) -> None:
    """In the steady state a capacitor passes no current, and takes the resistor's voltage."""
    stored_in(scene, capacitor.capacitance, x.voltage, "in the steady state")
    _cased(scene)
    scene.tells(
        "Capacitor Y is connected in parallel with resistor X, and the circuit is left to settle.",
        "Y is <wired|soldered|clipped> directly across X, and a steady state is reached.",
        "The terminals of Y are joined to the two ends of X for long enough that Y stops charging.",
    )


@stage
def capacitors_share_charge(scene: Scene, charged: ChargedCapacitor) -> ChargedCapacitor:
    """Charge is conserved when two capacitors are joined, but energy is not."""
    second = scene.choose("second", "uncharged", "aiding", "opposing")
    own, start = charged.capacitance, charged.voltage
    other = scene.cause(Capacitance, "C_Z", "capacitance of capacitor Z", near(own, 0.35, 2))
    total: Real = scene.step("Q_0", "charge on Y before the sharing", capacitor_charge(own, start))
    difference, state, how = start, "uncharged", ""
    if second != "uncharged":
        voltage = scene.cause(
            Voltage, "V_Z", "voltage of Z before the sharing", near(start, 0.15, 0.5)
        )
        held = scene.step("Q_Z", "charge on Z before the sharing", capacitor_charge(other, voltage))
        if second == "aiding":
            total, difference = total + held, start - voltage
            state, how = f"charged to a lower voltage[ of {voltage}]", ", positive to positive"
            scene.requires(voltage < start)
        else:
            scene.prefers(held < 0.6 * total)
            total, difference = total - held, start + voltage
            state = f"holding less charge than Y[, at {voltage}]"
            how = ", each positive terminal to the other's negative"
    common = scene.effect(
        Voltage,
        "V_c",
        "common voltage of Y and Z after the sharing",
        told="The two capacitors settle at {}.",
        asked="At what common voltage do Y and Z <settle|end up>?",
    )
    kept = scene.effect(Charge, "Q_Y'", "charge on Y after the sharing")
    gained = scene.effect(Charge, "Q_Z'", "charge on Z after the sharing")
    lost = scene.effect(
        SmallEnergy,
        "W",
        "energy dissipated in the sharing",
        asked="How much energy is <dissipated|lost> when Y and Z are joined?",
    )
    left = scene.effect(SmallEnergy, "U_c", "total energy stored in Y and Z after the sharing")
    scene.holds(kept + gained, total, "The net charge on the joined terminals is conserved.")
    scene.holds(kept, capacitor_charge(own, common), "Y ends at the common voltage.")
    scene.holds(gained, capacitor_charge(other, common), "Z ends at the common voltage.")
    both = scene.step(
        "C_p", "capacitance of Y and Z together", capacitors_in_parallel([own, other])
    )
    scene.holds(left, capacitor_energy(both, common))
    scene.shortcut(left, capacitor_energy_from_charge(total, both))
    scene.shortcut(left, energy_of_charged_conductor(total, common))
    scene.holds(lost, energy_lost_in_sharing(own, other, difference))
    _cased(scene)
    scene.tells(
        f"Y is <then|next> connected across a[ {other}] capacitor Z (initially {state}){how}. When "
        "they have shared their charge, the two are separated.",
        f"Another capacitor, Z[, of capacitance {other}], is at first {state}. Z is joined in "
        f"parallel with Y{how}, until the sharing of charge is complete, and is then removed.",
        f"Y now shares charge with a capacitor Z[ ({other})], initially {state}: their terminals "
        f"are <touched together|linked> in pairs{how}, and parted once the current has died away.",
    )
    return ChargedCapacitor(own, common)


@stage
def capacitor_emptied(scene: Scene, charged: ChargedCapacitor) -> None:
    """The mean current and power of a complete discharge."""
    time = scene.cause(Time, "t_d", "duration of the final discharge", between(2, 60, "ms"))
    charge, energy = stored_in(
        scene, charged.capacitance, charged.voltage, "just before the final discharge"
    )
    current = scene.effect(Current, "I_d", "mean current during the final discharge")
    power = scene.effect(Power, "P_d", "mean power during the final discharge")
    scene.holds(charge, charge_from_current(current, time), "All the charge flows in that time.")
    scene.holds(power, average_power(energy, time), "All the energy is released in that time.")
    _cased(scene)
    scene.tells(
        f"<Finally|Last of all>, Y is discharged completely through a load[ in {time}].",
        f"Y is then emptied in a single pulse, a final discharge[ that lasts {time}].",
        f"A trigger circuit now <dumps|releases> all the charge of Y in a brief final discharge"
        f"[ of duration {time}].",
    )


@stage
def series_pair_at_limit(scene: Scene, capacitor: Capacitor, where: Circuit) -> None:
    """Which of two capacitors in series reaches its rating first?"""
    own = capacitor.capacitance
    rating = scene.cause(Voltage, "V_Y", "voltage rating of Y", where.voltage.times(2, 2))
    other = scene.cause(Capacitance, "C_Z", "capacitance of capacitor Z", near(own, 0.45, 1.8))
    second = scene.cause(Voltage, "V_Z", "voltage rating of Z", near(rating, 0.5, 1.7))
    most_y = scene.step("Q_Y", "most charge that Y may hold", capacitor_charge(own, rating))
    most_z = scene.step("Q_Z", "most charge that Z may hold", capacitor_charge(other, second))
    y_first = scene.regime(
        "Y first",
        most_y < most_z,
        "In series the charges are equal, so Y reaches its rating first.",
        "In series the charges are equal, so Z reaches its rating first.",
    )
    voltage = scene.effect(
        Voltage,
        "V_m",
        "greatest voltage that may be put across Y and Z in series",
        asked="What is the <greatest|highest> voltage that Y and Z in series can safely take?",
    )
    energy = scene.effect(SmallEnergy, "U_m", "greatest energy that Y and Z together may store")
    charge, full, spare = (most_y, rating, other) if y_first else (most_z, second, own)
    scene.limit(
        charge,
        capacitor_charge(spare, voltage - full),
        "With one capacitor at its rating, the other holds the same charge on the remaining "
        "voltage.",
    )
    both = scene.step("C_s", "capacitance of the pair", capacitors_in_series([own, other]))
    scene.holds(energy, capacitor_energy_from_charge(charge, both))
    _cased(scene)
    scene.tells(
        f"Y[, which is rated at {rating},] is put in series with an uncharged[ {other}] capacitor Z"
        f"[, rated at {second}]. Neither may exceed its voltage rating.",
        f"A variable supply is applied to Y in series with an empty capacitor Z[ of capacitance "
        f"{other}].[ Y can withstand at most {rating}.][ The limit for Z is {second}.]",
        f"An uncharged capacitor Z[ ({other})][, safe up to {second},] and Y[, safe up to "
        f"{rating},] form a series pair, which is to be charged as far as is safe for both.",
    )
