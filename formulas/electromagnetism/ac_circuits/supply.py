"""A sinusoidal supply: the port, and the machines that make one."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Real, Scene, Setting, between, one_of, stage, whole

from ...mechanics.circular_motion.laws import angular_frequency, period_from_angular_speed
from ...quantities import AngularSpeed, Area, Count, Frequency, Length, Time, Voltage
from ..induction.laws import peak_emf_of_generator
from ..magnetism.field import UniformField
from .laws import rms_voltage, transformer_voltage


@dataclass(frozen=True)
class AcSource(Setting):
    """A source of alternating voltage. Only a slow one can be a `generator`."""

    source: str
    voltage: Range
    frequency: Range
    power: Range  # that it can be asked for
    generator: str = Setting.NO_WORD
    primary: Range = Setting.NO_RANGE  # the voltage from which a transformer could make it
    feed: str = Setting.NO_WORD


AcSource(
    "signal generator",
    "signal generator|audio oscillator|function generator",
    between(2, 15, "V"),
    between(200, 5000, "Hz"),
    between(0.2, 2000, "mW", "W"),
)
AcSource(
    "bench supply",
    "low-voltage AC unit|bench power pack",
    between(6, 30, "V"),
    one_of(50, 60, unit="Hz"),
    between(0.01, 120, "W"),
    primary=one_of(110, 120, 220, 230, 240, unit="V"),
    feed="the mains|a wall socket",
)
AcSource(
    "mains outlet",
    "mains outlet|workshop socket|standby inverter",
    one_of(110, 120, 220, 230, 240, unit="V"),
    one_of(50, 60, unit="Hz"),
    between(1, 2000, "W"),
)
AcSource(
    "aircraft supply",
    "avionics test supply|aircraft instrument inverter",
    between(20, 40, "V"),
    between(360, 440, "Hz"),
    between(0.01, 200, "W"),
    primary=between(110, 120, "V"),
    feed="an aircraft's AC bus|a ground power unit",
)
AcSource(
    "small alternator",
    "small alternator|wind-driven alternator",
    between(5, 60, "V"),
    between(15, 90, "Hz"),
    between(0.005, 150, "W"),
    generator="an electric motor|a small water turbine|a small petrol engine",
)
AcSource(
    "radio oscillator",
    "radio-frequency oscillator|test transmitter",
    between(1, 10, "V"),
    between(20, 200, "kHz"),
    between(0.2, 2000, "mW", "W"),
)


# Resistor X may be a fine wire, which must stay cool, so it takes less than most sources can give.
POWER_IN_RESISTOR = between(0.001, 6, "W", "mW")


@dataclass(frozen=True)
class AcSupply(Port):
    """What later stages call "supply S" gives a sinusoidal voltage, whatever is connected to it.

    `voltage` is the rms value.
    """

    voltage: Voltage
    frequency: Frequency
    angular: AngularSpeed

    state = ("voltage",)

    def relate(self, scene: Scene) -> None:
        scene.holds(self.angular, angular_frequency(self.frequency))


_VOLTAGE = "rms voltage of supply S"
_FREQUENCY = "frequency of supply S"


def _angular(scene: Scene) -> Real:
    scene.introduces("supply S")
    scene.assumes(
        "Supply S has <negligible|no> internal impedance, and any circuit on it is in its steady "
        "state.",
        "<Ignore|Neglect> the internal impedance of supply S, and any switch-on transients.",
    )
    return scene.effect(AngularSpeed, r"\omega", "angular frequency of supply S")


@stage
def given_ac_supply(scene: Scene, where: AcSource) -> AcSupply:
    """The rms voltage and the frequency are simply given."""
    voltage = scene.cause(Voltage, "V", _VOLTAGE, where.voltage)
    frequency = scene.cause(Frequency, "f", _FREQUENCY, where.frequency)
    scene.tells(
        f"A {where.source}, supply S, <gives|delivers|provides> a sinusoidal voltage[ of "
        f"{voltage} rms][ at {frequency}].",
        f"Supply S is a[ {frequency}] {where.source} with a sine-wave output[ of {voltage} rms].",
        f"A sinusoidal voltage[ of frequency {frequency}] is <taken|available> from a "
        f"{where.source}, <called|labelled> supply S.[ Its rms value is {voltage}.]",
    )
    return AcSupply(voltage, frequency, _angular(scene))


@stage
def oscilloscope_trace(scene: Scene, where: AcSource) -> AcSupply:
    """A trace shows the supply's swing and its period."""
    whole_swing = scene.choose("height", "peak", "peak to peak") == "peak to peak"
    measure = "peak-to-peak" if whole_swing else "peak"
    height = scene.cause(
        Voltage,
        "V_p",
        f"{measure} voltage of supply S",
        where.voltage.times(2.8, 2.8) if whole_swing else where.voltage.times(1.4, 1.4),
    )
    frequency = scene.cause(Frequency, "f", _FREQUENCY, where.frequency)
    voltage = scene.effect(Voltage, "V", _VOLTAGE)
    period = scene.effect(
        Time, "T", "period of supply S", told="One cycle on the trace <lasts|takes> {}."
    )
    angular = _angular(scene)
    scene.distractor(Length, "width of the oscilloscope's screen", between(10, 25, "cm"))
    scene.holds(voltage, rms_voltage(height / 2 if whole_swing else height))
    scene.holds(period, period_from_angular_speed(angular))
    scene.tells(
        f"An oscilloscope shows that supply S, a {where.source}, gives a pure sine wave[ with a "
        f"{measure} voltage of {height}][ at {frequency}].",
        f"The output of a[ {frequency}] {where.source}, supply S, is <viewed|displayed> on an "
        f"oscilloscope and found to be sinusoidal.[ Its {measure} value is {height}.]",
        f"On an oscilloscope, supply S <draws|traces> a sine curve[ of frequency {frequency}], "
        f"centred on zero[, whose {measure} voltage is {height}].",
    )
    return AcSupply(voltage, frequency, angular)


@stage
def spinning_coil(scene: Scene, field: UniformField, where: AcSource) -> AcSupply:
    """A coil that spins in the field is a generator."""
    turns = scene.cause(Count, "N", "number of turns on the generator coil", whole(20, 300, 10))
    area = scene.cause(Area, "A", "area of the generator coil", between(15, 120, "cm^2"))
    frequency = scene.cause(Frequency, "f", _FREQUENCY, where.frequency)
    peak = scene.effect(Voltage, r"\mathcal{E}_0", "peak emf of the generator coil")
    voltage = scene.effect(Voltage, "V", _VOLTAGE, where.voltage.times(0.2, 1.5))
    angular = _angular(scene)
    scene.distractor(Length, "diameter of the slip rings", between(12, 30, "mm"))
    scene.holds(peak, peak_emf_of_generator(turns, field.strength, area, angular))
    scene.holds(voltage, rms_voltage(peak))
    scene.tells(
        f"A flat generator coil[ of {turns} turns][, with an area of {area},] is spun steadily in "
        f"region Z by {where.generator}, about an axis in the coil's plane and at right angles to "
        "the field. Its slip rings are the terminals of supply S[, whose frequency is "
        f"{frequency}].",
        f"Supply S is a simple AC generator in region Z: a flat coil[ of area {area}][ with "
        f"{turns} turns], spun at a constant rate by {where.generator}. The axle lies in the "
        f"coil's plane, perpendicular to the field.[ The output frequency is {frequency}.]",
        f"Driven by {where.generator}, a[ {turns}-turn] generator coil[ enclosing {area}] rotates "
        f"uniformly[ at {frequency}] about a diameter that is normal to the field in region Z. "
        "The coil's alternating output is supply S.",
    )
    return AcSupply(voltage, frequency, angular)


@stage
def stepped_down_supply(scene: Scene, where: AcSource) -> AcSupply:
    """A transformer makes the supply from a higher voltage."""
    scene.introduces("transformer")
    primary = scene.cause(Voltage, "V_p", "rms voltage across the primary", where.primary)
    frequency = scene.cause(Frequency, "f", _FREQUENCY, where.frequency)
    many = scene.cause(Count, "N_p", "number of turns on the primary", whole(400, 1500, 50))
    few = scene.cause(Count, "N_s", "number of turns on the secondary", whole(40, 240, 10))
    voltage = scene.effect(Voltage, "V", _VOLTAGE, where.voltage)
    scene.distractor(Length, "height of the transformer's core", between(5, 14, "cm"))
    scene.holds(voltage, transformer_voltage(primary, many, few))
    scene.tells(
        f"The primary[ ({many} turns)] of an ideal transformer takes a sinusoidal voltage[ of "
        f"{primary} rms][ at {frequency}] from {where.feed}. The secondary[, of {few} turns,] is "
        "supply S.",
        f"Supply S is the[ {few}-turn] secondary of an ideal step-down transformer, whose "
        f"primary[ of {many} turns] is fed from {where.feed} with a[ {frequency}] sine wave[ of "
        f"{primary} rms].",
        f"An ideal transformer steps down the sinusoidal voltage of {where.feed}[, {primary} "
        f"rms,] to make supply S.[ The primary has {many} turns.][ There are {few} turns on the "
        f"secondary.][ The frequency is {frequency}.]",
    )
    return AcSupply(voltage, frequency, _angular(scene))
