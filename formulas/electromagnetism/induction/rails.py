"""Bars that slide on conducting rails through a uniform field."""

from ipg_env.physics import Real, Scene, between, cos, degrees, near, sin, stage

from ...assumptions import LIGHT_STRINGS, NO_AIR
from ...constants import GRAVITY
from ...mechanics.friction.laws import kinetic_friction
from ...mechanics.kinematics.laws import velocity_after_time
from ...mechanics.newtons_laws.laws import newtons_second_law, weight
from ...mechanics.work_energy_power.laws import power_of_force
from ...quantities import (
    Acceleration,
    Angle,
    Capacitance,
    Charge,
    Current,
    Force,
    FrictionCoefficient,
    Length,
    Mass,
    Power,
    Resistance,
    Speed,
    Time,
    Voltage,
)
from ..capacitors.laws import capacitor_charge
from ..dc_circuits.laws import (
    charge_from_current,
    electric_power,
    joule_heating,
    ohms_law,
    power_from_voltage,
)
from ..dc_circuits.resistors import Resistor
from ..magnetism.field import NO_SELF_INDUCTANCE, Magnet, UniformField
from ..magnetism.laws import magnetic_force_on_wire
from .laws import motional_emf


def _rails(scene: Scene, magnet: Magnet) -> Real:
    scene.introduces("rails", "bar")
    scene.assumes(
        "The rails have <negligible|no appreciable> resistance, and lie wholly in region Z.",
        "<Ignore|Neglect> the resistance of the rails, and take region Z to cover them completely.",
    )
    scene.assumes(*NO_SELF_INDUCTANCE)
    scene.assumes(*NO_AIR)
    scene.distractor(Length, "thickness of each rail", between(4, 12, "mm"))
    return scene.cause(
        Length,
        "l",
        "distance between the rails",
        magnet.span,
        asked="How far apart are the rails?",
    )


def _terminal_speed(scene: Scene) -> Real:
    return scene.effect(
        Speed,
        "v",
        "terminal speed of the bar",
        between(0.2, 5, "m/s"),
        told="The bar's <terminal|final, steady> speed is {}.",
        asked="What steady speed does the bar <reach|settle to>?",
    )


@stage
def bar_on_sloping_rails(scene: Scene, field: UniformField, magnet: Magnet) -> None:
    """A bar slides down rails until the magnetic drag stops it gaining speed."""
    layout = scene.choose("layout", "upright", "smooth slope", "rough slope", "vertical field")
    g = scene.constant(GRAVITY)
    gap = _rails(scene, magnet)
    mass = scene.cause(Mass, "m", "mass of the bar", between(20, 150, "g"))
    load = scene.cause(Resistance, "R", "resistance of the shunt", between(0.1, 0.9, "ohm"))
    own = scene.cause(
        Resistance, "r", "resistance of the bar between the rails", near(load, 0.2, 0.7)
    )
    speed = _terminal_speed(scene)
    current = scene.effect(Current, "I", "current in the bar at terminal speed")
    emf = scene.effect(Voltage, r"\mathcal{E}", "emf induced in the bar at terminal speed")
    power = scene.effect(
        Power,
        "P",
        "power dissipated in the shunt at terminal speed",
        asked="Once the speed is steady, at what rate is heat <produced|given out> in the shunt?",
    )
    pull = scene.step("W", "weight of the bar", weight(mass, g))
    drag = scene.step(
        "F",
        "magnetic force on the bar",
        magnetic_force_on_wire(field.strength, current, gap, degrees(90)),
    )
    across = field.strength
    lie, direction, contact = (
        "stand vertically",
        "perpendicular to the plane of the rails",
        "without friction",
    )
    if layout == "upright":
        scene.holds(drag, pull, "At terminal speed the magnetic force balances the weight.")
    else:
        angle = scene.cause(
            Angle, r"\theta", "angle of the rails to the horizontal", between(20, 50, "deg")
        )
        lie = f"slope[ at {angle} to the horizontal| downwards]"
    if layout == "smooth slope":
        scene.holds(
            drag, pull * sin(angle), "At terminal speed the forces along the slope balance."
        )
    elif layout != "upright":
        coefficient = scene.cause(
            FrictionCoefficient,
            r"\mu",
            "coefficient of kinetic friction on the rails",
            between(0.1, 0.35),
        )
        contact = f"against friction[ (kinetic coefficient {coefficient})]"
        normal = pull * cos(angle)
        along: Real = drag
        if layout == "vertical field":
            across, direction = field.strength * cos(angle), "vertical"
            normal, along = normal + drag * sin(angle), drag * cos(angle)
        friction = scene.step(
            "f",
            "friction on the bar",
            kinetic_friction(coefficient, normal),
            "The normal force balances the other forces across the slope, and sets the friction.",
        )
        scene.holds(
            along + friction,
            pull * sin(angle),
            "At terminal speed the forces along the slope balance.",
        )
    total = load + own
    scene.holds(emf, ohms_law(current, total), "The emf drives the current through bar and shunt.")
    scene.holds(
        emf,
        motional_emf(across, gap, speed),
        "The emf comes from the bar's motion across the part of the field normal to the rails' "
        "plane.",
    )
    scene.holds(power, joule_heating(current, load))
    scene.tells(
        f"Two long parallel rails[, {gap} apart,] {lie} in region Z, and are joined at the "
        f"<top|bottom> by a shunt[ of resistance {load}]. The field is {direction}.",
        f"In region Z, a[ {load}] shunt resistor links the upper ends of a pair of long rails, "
        f"which are parallel[, {gap} apart,] and {lie}. The field is <set|arranged> to be "
        f"{direction}.",
        f"A track is made of two parallel metal rails that {lie}, bridged at one end by a shunt[ "
        f"of {load}].[ The gap between the rails is {gap}.] The field of region Z is {direction}.",
    )
    scene.tells(
        f"A horizontal bar[ of mass {mass}], kept square to the rails and in contact with them, "
        f"slides down {contact} and reaches a terminal speed. The bar has some resistance between "
        f"the rails[, {own}].",
        f"A level[ {mass}] bar, with a resistance of its own[ of {own}] from rail to rail, is "
        f"<let go|released> squarely across them. Touching both, it slides down {contact} until "
        "its speed is steady.",
        f"Sliding down {contact}, a resistive bar[ of mass {mass}] stays horizontal, square to "
        "the rails and touching both, and <in time|eventually> stops gaining speed.[ Between the "
        f"rails its resistance is {own}.]",
    )


@stage
def towed_bar(scene: Scene, field: UniformField, resistor: Resistor, magnet: Magnet) -> None:
    """A steady pull, or a hanging weight, draws a bar along level rails."""
    hanging = scene.choose("pull", "force", "hanging weight") == "hanging weight"
    gap = _rails(scene, magnet)
    g = scene.constant(GRAVITY)
    drag_scale = (field.strength * gap) ** 2 * (g * gap) ** 0.5 / resistor.resistance
    if hanging:
        mass = scene.cause(
            Mass,
            "m",
            "mass of the hanging weight",
            near(drag_scale / g, 0.5, 2.5),
            between(3, 300, "g"),
        )
        pull: Real = scene.step(
            "F",
            "tension in the cord",
            weight(mass, g),
            "At a steady speed, the tension equals the hanging weight.",
        )
        scene.assumes(*LIGHT_STRINGS)
        agent = f"a level cord led over a smooth pulley to a hanging weight[ of mass {mass}]"
    else:
        pull = scene.cause(
            Force,
            "F",
            "force that tows the bar",
            near(drag_scale, 0.5, 2.5),
            between(0.02, 5, "N", "mN"),
        )
        agent = f"a constant horizontal force[ of {pull}]"
    speed = _terminal_speed(scene)
    current = scene.effect(Current, "I", "current in the bar at terminal speed")
    emf = scene.effect(Voltage, r"\mathcal{E}", "emf induced in the bar at terminal speed")
    power = scene.effect(Power, "P", "power dissipated in resistor X at terminal speed")
    scene.holds(
        pull,
        magnetic_force_on_wire(field.strength, current, gap, degrees(90)),
        "At terminal speed the magnetic force on the induced current balances the pull.",
    )
    scene.holds(emf, ohms_law(current, resistor.resistance))
    scene.holds(emf, motional_emf(field.strength, gap, speed))
    scene.holds(power, joule_heating(current, resistor.resistance))
    scene.shortcut(power, electric_power(emf, current))
    scene.shortcut(power, power_from_voltage(emf, resistor.resistance))
    scene.shortcut(power, power_of_force(pull, speed), "All the work of the pull becomes heat.")
    scene.tells(
        f"Resistor X joins two long, smooth, level rails[ {gap} apart] in region Z, where the "
        "field is vertical. A bar of negligible resistance lies squarely across the parallel "
        f"rails, and is towed along them by {agent}, until its speed is steady.",
        "A perfectly conducting bar is <drawn|pulled> along frictionless, parallel, horizontal "
        f"rails by {agent}, and reaches a terminal speed. The bar is square to the rails[, which "
        f"are {gap} apart]. Resistor X joins the rails at one end, and the field in region Z is "
        "vertical.",
        "The field of region Z passes vertically through a level track of two smooth parallel "
        f"rails[, separated by {gap}], closed at one end by X. Towed along it by {agent}, a "
        "resistanceless bar at right angles to the rails settles to a constant speed.",
    )


@stage
def bar_charging_capacitor(scene: Scene, field: UniformField, magnet: Magnet) -> None:
    """A falling bar that charges a capacitor has a steady, reduced acceleration."""
    g = scene.constant(GRAVITY)
    gap = _rails(scene, magnet)
    mass = scene.cause(Mass, "m", "mass of the bar", between(20, 150, "g"))
    capacitance = scene.cause(
        Capacitance,
        "C",
        "capacitance of the supercapacitor",
        near(mass / (field.strength * gap) ** 2, 0.4, 3),
        between(0.1, 10, "F"),
    )
    time = scene.cause(Time, "t", "time for which the bar has been falling", between(0.2, 0.6, "s"))
    speed = scene.effect(Speed, "v", "speed of the bar at the end of that time")
    charge = scene.effect(Charge, "Q", "charge on the supercapacitor at the end of that time")
    acceleration = scene.effect(Acceleration, "a", "acceleration of the bar", measurable=False)
    scene.holds(speed, velocity_after_time(0, acceleration, time))
    emf = scene.step(
        r"\mathcal{E}", "emf induced in the bar", motional_emf(field.strength, gap, speed)
    )
    scene.holds(charge, capacitor_charge(capacitance, emf), "The capacitor's voltage is the emf.")
    current = scene.unknown(Current, "I", "current in the bar")
    scene.holds(
        charge,
        charge_from_current(current, time),
        "The charge grows in step with the speed, so the current is steady.",
    )
    drag = scene.step(
        "F",
        "magnetic force on the bar",
        magnetic_force_on_wire(field.strength, current, gap, degrees(90)),
    )
    pull = scene.step("W", "weight of the bar", weight(mass, g))
    scene.holds(pull - drag, newtons_second_law(mass, acceleration))
    scene.tells(
        f"Two smooth vertical rails[, {gap} apart,] stand in region Z with their plane normal to "
        f"the field. An ideal, uncharged supercapacitor[ of {capacitance}] joins their tops. A "
        f"level bar[ of mass {mass}], of negligible resistance, is released from rest and slides "
        f"down in contact with both for a short time[, {time}].",
        f"A horizontal, perfectly conducting bar[ of mass {mass}] falls from rest for a while[ "
        f"({time})], touching two frictionless upright rails[ that are {gap} apart]. These are "
        f"linked by an ideal[ {capacitance}] supercapacitor, at first uncharged, and the field of "
        "region Z is perpendicular to their plane.",
        f"In region Z, two vertical rails[ {gap} apart] are joined at the top by an ideal, "
        f"uncharged supercapacitor[ of capacitance {capacitance}]. The field is normal to their "
        f"plane. A resistanceless[ {mass}] bar bridges the rails horizontally. Let go from rest, "
        f"it slides down them without friction for[ {time}| a short time].",
    )
