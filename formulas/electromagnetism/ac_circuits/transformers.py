"""Transformers under load, and the lines that carry power between them."""

from dataclasses import dataclass

from ipg_env.physics import Range, Scene, Setting, between, near, stage, whole

from ...quantities import Count, Current, Length, Power, Resistance, Voltage
from ..dc_circuits.laws import electric_power, joule_heating, ohms_law, power_from_voltage
from ..dc_circuits.resistors import Resistor
from .laws import transformer_current, transformer_voltage
from .supply import POWER_IN_RESISTOR, AcSupply


@stage
def loaded_transformer(scene: Scene, supply: AcSupply, resistor: Resistor) -> None:
    """A transformer feeds a resistor, with or without a ballast in its primary circuit."""
    scene.introduces("transformer")
    ballasted = scene.choose("primary", "direct", "through a resistor") != "direct"
    first = scene.cause(Count, "N_p", "number of turns on the primary", whole(200, 1200, 50))
    second = scene.cause(Count, "N_s", "number of turns on the secondary", whole(60, 1460, 40))
    output = scene.effect(Voltage, "V_s", "rms voltage across resistor X", between(1, 600, "V"))
    drawn = scene.effect(
        Current, "I_p", "rms current in the primary", between(0.0005, 8, "A", "mA")
    )
    current = scene.effect(
        Current, "I_s", "rms current in the secondary", between(0.0005, 10, "A", "mA")
    )
    power = scene.effect(Power, "P", "mean power delivered to resistor X", POWER_IN_RESISTOR)
    scene.distractor(Length, "height of the transformer's core", between(5, 14, "cm"))
    scene.prefers(0.03 * first * second < (first - second) ** 2)
    primary, route = supply.voltage, "directly"
    if ballasted:
        ballast = scene.cause(
            Resistance,
            "R_b",
            "resistance of the ballast resistor",
            near(resistor.resistance * (first / second) ** 2, 0.3, 1.5),
            between(2, 20000, "ohm"),
        )
        primary = scene.unknown(Voltage, "V_p", "rms voltage across the primary")
        scene.holds(
            supply.voltage - primary,
            ohms_law(drawn, ballast),
            "The ballast resistor drops the rest of the supply voltage.",
        )
        route = f"through a series ballast resistor[ of {ballast}]"
    scene.holds(output, transformer_voltage(primary, first, second))
    scene.holds(output, ohms_law(current, resistor.resistance))
    scene.holds(drawn, transformer_current(current, first, second))
    scene.holds(power, electric_power(output, current))
    scene.shortcut(
        power,
        electric_power(primary, drawn),
        "An ideal transformer passes on all the power that it takes.",
    )
    scene.shortcut(power, power_from_voltage(output, resistor.resistance))
    scene.shortcut(power, joule_heating(current, resistor.resistance))
    scene.tells(
        f"Supply S feeds the[ {first}-turn] primary of an ideal transformer {route}. The "
        f"secondary[, of {second} turns,] is loaded by resistor X.",
        f"Resistor X is the only load on the secondary[ ({second} turns)] of an ideal "
        f"transformer, whose primary[ ({first} turns)] is connected to S {route}.",
        f"An ideal transformer stands between S and X. Its primary[, wound with {first} turns,] "
        f"is fed from S {route}, and its secondary[ of {second} turns] drives resistor X.",
    )


@dataclass(frozen=True)
class PowerLine(Setting):
    station: str
    customer: str
    power: Range
    voltage: Range  # at the generator
    length: Range


PowerLine(
    "micro hydro",
    "small hydroelectric plant|restored watermill",
    "village|hill farm",
    between(30, 200, "kW"),
    between(230, 480, "V"),
    between(4, 15, "km"),
)
PowerLine(
    "wind turbine",
    "wind turbine|tidal turbine",
    "fishing port|island town",
    between(0.5, 3, "MW"),
    between(600, 900, "V"),
    between(10, 40, "km"),
)
PowerLine(
    "geothermal station",
    "geothermal station|gas-fired station",
    "mining town|steelworks",
    between(20, 90, "MW"),
    between(6, 14, "kV"),
    between(60, 200, "km"),
)


@stage
def transmission_line(scene: Scene, where: PowerLine) -> None:
    """Power is stepped up and sent along a line that has resistance."""
    power = scene.cause(Power, "P", f"power sent out by the {where.station}", where.power)
    generated = scene.cause(Voltage, "V_g", f"rms voltage of the {where.station}", where.voltage)
    first = scene.cause(Count, "N_p", "number of turns on the primary", whole(80, 200, 10))
    second = scene.cause(Count, "N_s", "number of turns on the secondary", whole(1200, 3000, 100))
    resistance = scene.cause(
        Resistance,
        "R",
        "total resistance of the line",
        near((generated * second / first) ** 2 / power, 0.04, 0.14),
        between(2, 70, "ohm"),
    )
    current = scene.effect(Current, "I", "rms current in the line")
    lost = scene.effect(
        Power,
        "P_l",
        "power lost as heat in the line",
        asked="How much power is <wasted|lost> in the line?",
    )
    received = scene.effect(Power, "P_r", f"power that reaches the {where.customer}")
    arriving = scene.effect(Voltage, "V_r", "rms voltage at the far end of the line")
    scene.distractor(Length, "length of the line", where.length)
    sent = scene.step(
        "V_s", "voltage at the start of the line", transformer_voltage(generated, first, second)
    )
    scene.holds(
        power, electric_power(sent, current), "The transformer passes all the power to the line."
    )
    scene.holds(lost, joule_heating(current, resistance))
    scene.holds(received, power - lost, "What is not lost in the line is delivered.")
    scene.holds(
        sent - arriving,
        ohms_law(current, resistance),
        "The line's resistance drops part of the voltage.",
    )
    scene.shortcut(received, electric_power(arriving, current))
    scene.prefers(lost < 0.2 * power)
    scene.requires(2 * lost < power)
    scene.assumes(
        "The system is single-phase with a power factor of one, and the line loses much less "
        "than half of the power.",
        "Treat the line and its load as a purely resistive single-phase circuit, in which most "
        "of the power is delivered.",
    )
    scene.tells(
        f"A {where.station} generates power[, {power},][ at {generated} rms] for a "
        f"{where.customer}. An ideal transformer[ with {first} primary turns] steps up the "
        f"voltage[ in a secondary of {second} turns], and feeds a line[ whose total resistance, "
        f"out and back, is {resistance}].",
        f"A {where.customer} is served by a line[ of total resistance {resistance}] from a "
        f"distant {where.station}, whose output[ of {power}] passes through an ideal step-up "
        f"transformer.[ The primary has {first} turns.][ The secondary has {second} turns.][ The "
        f"generator's rms voltage is {generated}.]",
        f"The whole output[, {power},] of a {where.station} goes[ at {generated} rms] into the[ "
        f"{first}-turn] primary of an ideal transformer. From the secondary[ of {second} turns], "
        f"a pair of cables[ with a combined resistance of {resistance}] forms the line to a "
        f"{where.customer}.",
    )
