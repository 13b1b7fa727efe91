"""Ways of measuring a uniform magnetic field."""

from ipg_env.physics import Real, Scene, between, degrees, near, stage, whole

from ...constants import ELEMENTARY_CHARGE, GRAVITY
from ...mechanics.newtons_laws.laws import weight
from ...quantities import Area, Charge, Count, Current, Force, Length, Mass, Resistance, Voltage
from ..induction.laws import charge_from_flux_change, magnetic_flux
from .field import Magnet, UniformField, drawn_field
from .laws import CarrierDensity, hall_voltage, magnetic_force_on_wire


@stage
def current_balance(scene: Scene, where: Magnet) -> UniformField:
    """Two weighings of one wire frame, with its current each way, give the field."""
    scene.introduces("current balance")
    g = scene.constant(GRAVITY)
    field = drawn_field(scene, where)
    length = scene.cause(Length, "b", "length of the frame's lower side", between(5, 14, "cm"))
    current = scene.cause(Current, "I", "current in the frame", between(2, 12, "A"))
    mass = scene.cause(
        Mass,
        "m",
        "mass of the frame",
        near(field * current * length / g, 1.8, 5),
        between(3, 500, "g"),
    )
    scene.distractor(Length, "height of the frame", between(40, 70, "cm"))
    push = scene.step(
        "F",
        "magnetic force on the frame's lower side",
        magnetic_force_on_wire(field, current, length, degrees(90)),
        "The forces on the upright sides cancel, leaving that on the lower side.",
    )
    own = scene.step("W", "weight of the frame", weight(mass, g))

    def weighing(number: int, ordinal: str, total: Real, why: str) -> Real:
        reading = scene.effect(Force, f"T_{number}", f"{ordinal} reading of the force meter")
        scene.holds(reading, total, why)
        return reading

    high = weighing(
        1, "higher", own + push, "At the higher reading, the magnetic force is downward."
    )
    low = weighing(2, "lower", own - push, "At the lower reading, the magnetic force is upward.")
    scene.tells(
        f"A {where.source} <makes|gives> a uniform magnetic field[ of {field}] in region Z. To "
        f"<check|test> the field, a single-turn rectangular frame[ of mass {mass}] is hung from a "
        f"force meter. The frame's level lower side[, {length} long,] lies squarely across the "
        "field, which is horizontal for this test; the top side is outside the field.",
        f"The uniform magnetic field[ ({field})] in a region Z is first set horizontal and "
        f"<gauged|probed> with a single-turn rectangular frame[ of mass {mass}] that hangs from a "
        f"force meter. The frame's horizontal lower side[, of length {length},] is in the field "
        "and at right angles to it, while the upper side is clear of it.",
    )
    scene.tells(
        f"A current[ of {current}] is sent round the frame one way and then the other. The meter "
        f"<reads|shows> first a higher value[, {high},] and then a lower one[, {low}]. The frame "
        "is then <taken away|removed>.",
        f"With a current[ of {current}] in the frame, the meter gives its higher reading[, "
        f"{high}]; reversing the current gives the lower reading[, {low}]. <Afterwards|Then> the "
        "frame is <lifted out|withdrawn>.",
        f"Reversing the frame's[ {current}] current takes the meter from its lower reading"
        f"[ of {low}] to its higher reading[ of {high}]. That done, the frame is put aside.",
    )
    return UniformField(field)


@stage
def hall_probe(scene: Scene, where: Magnet) -> UniformField:
    """The voltage across a current-carrying wafer gives the field."""
    scene.introduces("Hall probe")
    e = scene.constant(ELEMENTARY_CHARGE)
    field = drawn_field(scene, where)
    current = scene.cause(Current, "I", "current along the wafer", between(4, 60, "mA"))
    thickness = scene.cause(Length, "t", "thickness of the wafer", between(0.1, 0.8, "mm"))
    carriers = scene.cause(
        CarrierDensity, "n", "number density of the wafer's carriers", between(2e21, 4e22, "m^-3")
    )
    voltage = scene.effect(
        Voltage,
        "V_H",
        "Hall voltage across the wafer",
        between(0.01, 150, "mV"),
        told="A Hall voltage of {} <appears|is measured> across the wafer.",
        asked="What Hall voltage <appears|develops> across the wafer?",
    )
    scene.distractor(Length, "length of the wafer", between(8, 20, "mm"))
    scene.holds(voltage, hall_voltage(current, field, carriers, e, thickness))
    scene.assumes(
        "The wafer has one kind of carrier, each with one elementary charge.",
        "The wafer's carriers are all <conduction electrons|holes>.",
    )
    scene.tells(
        f"A Hall probe is held <briefly|for a moment> in region Z, where a {where.source} makes a "
        f"uniform magnetic field[ of {field}]. The probe's wafer[, {thickness} thick,] faces the "
        f"field squarely and carries a current[ of {current}].[ Its carrier density is "
        f"{carriers}.]",
        f"A semiconductor wafer[ of thickness {thickness}][, with a carrier density of "
        f"{carriers},] is used to <sample|check> the uniform[ {field}] magnetic field in a region "
        f"Z. A current[ of {current}] runs along the wafer, and the field is normal to its broad "
        "faces.",
        f"The magnetic field in region Z is uniform[, with a strength of {field}]. In a <quick|"
        f"routine> test, it passes at right angles through a thin wafer[ ({thickness} thick)] that "
        f"carries a steady current[ of {current}].[ The carriers' number density is {carriers}.]",
    )
    return UniformField(field)


@stage
def search_coil(scene: Scene, where: Magnet) -> UniformField:
    """The charge that flows when a small coil is snatched out or flipped gives the field."""
    scene.introduces("search coil")
    flipped = scene.choose("move", "withdrawn", "flipped") == "flipped"
    field = drawn_field(scene, where)
    turns = scene.cause(Count, "N", "number of turns on the search coil", whole(40, 400, 20))
    area = scene.cause(Area, "A", "area of the search coil", between(1.5, 12, "cm^2"))
    resistance = scene.cause(
        Resistance, "R", "total resistance of the search coil's circuit", between(15, 120, "ohm")
    )
    charge = scene.effect(
        Charge,
        "Q",
        "charge that passes through the meter",
        told="The meter <registers|records> a charge of {}.",
        asked="How much charge <passes|flows> through the meter?",
    )
    scene.distractor(Length, "length of the search coil's handle", between(15, 40, "cm"))
    flux = scene.step(
        r"\Phi", "flux through one turn of the search coil", magnetic_flux(field, area, 0)
    )
    scene.holds(
        charge,
        charge_from_flux_change(turns, 2 * flux if flipped else flux, resistance),
        f"The flux {'reverses' if flipped else 'falls to zero'}, and the charge is the change in "
        "flux linkage over the resistance.",
    )
    move = (
        "<flipped over|turned over> through half a turn about a diameter"
        if flipped
        else "<snatched|pulled|whisked> right out of the field"
    )
    scene.tells(
        f"A search coil[ of {turns} turns][, with an area of {area},] is held with its plane at "
        f"right angles to the uniform[ {field}] magnetic field in a region Z, and then {move}. "
        "The coil is wired to a charge meter[, the whole circuit having a resistance of "
        f"{resistance}].",
        f"A {where.source} keeps up a uniform magnetic field[ of {field}] in region Z. As a test, "
        f"a search coil[ of area {area}][ with {turns} turns], its axis along the field, is "
        f"{move} while joined to a charge meter.[ Coil and meter together have a resistance of "
        f"{resistance}.]",
        f"A charge meter and a search coil[ of {turns} turns] form a closed circuit[ of "
        f"resistance {resistance}]. The coil[, whose area is {area},] starts face-on to the "
        f"uniform magnetic field[ of {field}] that fills region Z, and is then {move}.",
    )
    return UniformField(field)
