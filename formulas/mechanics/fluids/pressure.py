"""Pressure in a liquid at rest."""

from ipg_env.physics import Scene, between, near, one_of, pi, stage

from ...constants import GRAVITY
from ...quantities import Force, Length, Mass, Pressure, Volume
from ..newtons_laws.laws import weight
from .laws import force_from_pressure, hydrostatic_pressure
from .liquids import Fluid, Liquid

ATMOSPHERE = one_of(98, 99, 100, 101, 102, 103, unit="kPa")


@stage
def hatch_in_tank_floor(scene: Scene, liquid: Liquid, where: Fluid) -> None:
    """The pressure at the bottom of a tank, and the force on a hatch there."""
    scene.introduces("tank")
    g = scene.constant(GRAVITY)
    air = scene.cause(Pressure, "p_0", "atmospheric pressure", ATMOSPHERE)
    depth = scene.cause(
        Length,
        "h",
        f"depth of the {where.liquid} in the tank",
        where.depth,
        asked=f"How deep is the {where.liquid} in the tank?",
    )
    width = scene.cause(Length, "D", "diameter of the hatch", between(15, 60, "cm"))
    gauge = scene.effect(Pressure, "p_g", "gauge pressure at the bottom of the tank")
    absolute = scene.effect(Pressure, "p", "absolute pressure at the bottom of the tank")
    force = scene.effect(
        Force, "F", "net force that the liquid above and the air below exert on the hatch"
    )
    scene.distractor(Length, "width of the tank", where.depth.times(2, 1.5))
    scene.holds(gauge, hydrostatic_pressure(liquid.density, g, depth))
    scene.holds(absolute, air + gauge, "The atmosphere presses on the free surface.")
    scene.holds(
        force,
        force_from_pressure(gauge, pi * width**2 / 4),
        "The atmosphere acts on both sides, so only the gauge pressure gives a net force.",
    )
    scene.tells(
        f"An open tank on legs is filled with the {where.liquid}[ to a depth of {depth}]. In its "
        f"level floor is a circular hatch[ {width} across].",
        f"The {where.liquid} stands[ {depth} deep] in a raised tank that is vented to the air. A "
        f"round hatch[ of diameter {width}] closes a hole in the flat bottom.",
        f"A circular[ {width}-wide] hatch in the horizontal base of an open, elevated tank lies"
        f"[ {depth}| well] below the surface of the {where.liquid} inside.",
    )


@stage
def open_manometer(scene: Scene, liquid: Liquid, where: Fluid) -> None:
    """A column of the liquid measures the pressure of a gas."""
    scene.introduces("U-tube")
    g = scene.constant(GRAVITY)
    side = scene.choose("open arm", "higher", "lower")
    air = scene.cause(Pressure, "p_0", "atmospheric pressure", ATMOSPHERE)
    gap = scene.cause(
        Length, "h", "difference between the levels in the manometer", between(35, 140, "cm")
    )
    difference = scene.effect(
        Pressure, r"\Delta p", "size of the pressure difference between the gas and the atmosphere"
    )
    gas = scene.effect(Pressure, "p", "absolute pressure of the gas")
    scene.distractor(Length, "bore of the manometer", between(8, 16, "mm"))
    scene.holds(difference, hydrostatic_pressure(liquid.density, g, gap))
    scene.holds(
        gas,
        air + difference if side == "higher" else air - difference,
        f"The level is {side} in the open arm, so the gas is at a {side} pressure than the air.",
    )
    scene.tells(
        f"The {where.liquid} is used in a U-tube manometer, with one arm joined to a vessel of gas "
        f"and the other open to the air[ at {air}]. The liquid stands[ {gap}] {side} in the "
        "open arm.",
        "To <monitor|check> a gas line, a <trainee|visiting student|contractor> connects it to "
        f"one side of a manometer filled with the {where.liquid}. On the other side, which is "
        f"open to the atmosphere, the level is {side}[ by {gap}].",
        f"In an open-tube manometer that holds the {where.liquid}, the surface exposed to the air "
        f"is[ {gap}] {side} than the one exposed to a trapped gas.[ A barometer reads {air}.]",
    )


@stage
def hydraulic_press(scene: Scene) -> None:
    """A small force on a small piston holds up a great load."""
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "M", "mass of the load", between(400, 3500, "kg"))
    large = scene.cause(Length, "D", "diameter of the large piston", between(12, 35, "cm"))
    small = scene.cause(Length, "d", "diameter of the small piston", near(large, 0.06, 0.16))
    effort = scene.effect(
        Force,
        "F",
        "force on the small piston that just holds the load",
        between(10, 500, "N"),
        told="A force of {} on the small piston just holds the load.",
        asked="What force on the small piston holds the load steady?",
    )
    pressure = scene.effect(Pressure, "p", "gauge pressure of the oil")
    scene.distractor(Volume, "volume of oil in the system", between(15, 60, "L"))
    load = scene.step("W", "weight of the load", weight(mass, g))
    scene.holds(load, force_from_pressure(pressure, pi * large**2 / 4))
    scene.holds(
        effort,
        force_from_pressure(pressure, pi * small**2 / 4),
        "By Pascal's principle, the same pressure acts on the small piston.",
    )
    scene.assumes(
        "The pistons are light, frictionless and at the same level.",
        "<Ignore|Neglect> friction, the weights of the pistons and any difference in their "
        "heights.",
    )
    scene.tells(
        f"In a <garage|workshop>, a load[ of mass {mass}] rests on the large piston"
        f"[, {large} in diameter,] of a hydraulic lift. Oil links this to a small piston"
        f"[ of diameter {small}].",
        f"An oil-filled hydraulic jack has a small piston[ {small} across] and a large one"
        f"[ {large} across], which <carries|supports> a[ {mass}] load.",
        f"A <stagehand|mechanic|docker> holds up a load[ of {mass}] by pushing on the small piston"
        f"[ (diameter {small})] of an oil-filled press. The load stands on the large piston"
        f"[ (diameter {large})].",
    )
