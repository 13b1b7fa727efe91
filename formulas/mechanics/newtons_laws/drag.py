"""Motion through air and liquids."""

from dataclasses import dataclass

from ipg_env.physics import Range, Scene, Setting, between, near, one_of, pi, stage

from ...constants import GRAVITY
from ...quantities import Acceleration, Area, Density, Force, Length, Mass, Ratio, Speed, Time
from ..fluids.laws import mass_from_density, stokes_terminal_speed
from ..work_energy_power.sliding import Slider, Sliding, sliding_on
from .drag_laws import (
    DragConstant,
    Viscosity,
    approach_to_terminal_speed,
    archimedes_upthrust,
    coasting_distance,
    coasting_speed,
    linear_drag,
    quadratic_drag,
    stokes_drag,
)
from .laws import newtons_second_law, weight


@dataclass(frozen=True)
class Faller(Setting):
    body: str
    origin: str
    mass: Range
    area: Range
    coefficient: Range
    height: Range


Faller(
    "skydiver",
    "skydiver|test dummy",
    "an aircraft|a high-flying balloon",
    between(55, 100, "kg"),
    between(0.5, 0.9, "m^2"),
    between(0.7, 1.1),
    between(2500, 4000, "m"),
)
Faller(
    "supply drop",
    "supply canister with an open parachute|relief pallet with an open parachute",
    "a transport plane|a helicopter",
    between(60, 250, "kg"),
    between(20, 55, "m^2"),
    between(1.1, 1.6),
    between(300, 900, "m"),
)
Faller(
    "dropped ball",
    "foam ball|hollow plastic ball",
    "a tall tower|a hovering drone",
    between(15, 60, "g"),
    between(30, 80, "cm^2"),
    between(0.4, 0.55),
    between(80, 150, "m"),
)


@stage
def falling_through_air(scene: Scene, faller: Faller) -> None:
    """Quadratic drag sets a terminal speed, and lessens the acceleration on the way to it."""
    early = scene.choose("moment", "terminal", "earlier") == "earlier"
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "m", f"mass of the {faller.body}", faller.mass)
    area = scene.cause(Area, "A", "frontal area", faller.area)
    coefficient = scene.cause(Ratio, "C_d", "drag coefficient", faller.coefficient)
    air = scene.cause(
        Density, r"\rho", "density of the air", one_of(1.1, 1.2, 1.23, 1.25, unit="kg/m^3")
    )
    terminal = scene.effect(
        Speed, "v_t", "terminal speed", asked="What steady speed is <eventually|finally> reached?"
    )
    scene.distractor(Length, "height from which the fall begins", faller.height)
    load = scene.step("W", "weight", weight(mass, g))
    scene.limit(
        load,
        quadratic_drag(coefficient, air, area, terminal),
        "At the terminal speed, the drag has grown to equal the weight.",
    )
    scene.assumes(
        "Drag is proportional to the square of the speed, and buoyancy is negligible.",
        "<Assume|Use> the quadratic law of drag, and ignore the upthrust of the air.",
    )
    scene.tells(
        f"A {faller.body}[, of mass {mass} in all,] falls vertically from {faller.origin} through "
        f"still air[ of density {air}].[ The frontal area is {area}.][ The drag coefficient is "
        f"{coefficient}.]",
        f"After leaving {faller.origin}, a[ {mass}] {faller.body} <drops|descends> straight down"
        f"[, presenting an area of {area} to the air][, with a drag coefficient of {coefficient}]. "
        f"The air is calm and uniform[, with a density of {air}].",
        f"Still air[ (density {air})] resists the vertical fall of a[ {mass}] {faller.body}"
        f"[, whose drag coefficient is {coefficient}].[ The area that faces the flow is {area}.]",
    )
    if early:
        speed = scene.cause(
            Speed,
            "v",
            "speed at that instant",
            near((2 * mass * g / (coefficient * air * area)) ** 0.5, 0.4, 0.85),
        )
        drag = scene.effect(Force, "D", "drag force at that instant")
        acceleration = scene.effect(Acceleration, "a", "acceleration at that instant")
        scene.holds(drag, quadratic_drag(coefficient, air, area, speed))
        scene.holds(
            load - drag, newtons_second_law(mass, acceleration), "The drag opposes the weight."
        )
        scene.shortcut(
            drag,
            load * (speed / terminal) ** 2,
            "Drag goes as the square of the speed, and equals the weight at the terminal speed.",
        )
        scene.tells(
            f"[{drag:?}At one instant the speed is [{speed} and ]still rising.]",
            f"[{drag:?}Consider an instant before the fall becomes steady[, when the speed is "
            f"{speed}].]",
        )


@stage
def sinking_sphere(scene: Scene) -> None:
    """A small sphere sinks steadily through a viscous liquid."""
    g = scene.constant(GRAVITY)
    radius = scene.cause(Length, "r", "radius of the bead", between(1, 2.5, "mm"))
    density = scene.cause(
        Density, r"\rho", "density of the liquid", between(880, 1400, "kg/m^3", "g/cm^3")
    )
    volume = 4 / 3 * pi * radius**3
    mass = scene.cause(Mass, "m", "mass of the bead", near(density * volume, 2, 7, "mg"))
    viscosity = scene.cause(Viscosity, r"\eta", "viscosity of the liquid", between(0.8, 6, "Pa*s"))
    speed = scene.effect(
        Speed,
        "v_t",
        "terminal speed of the bead",
        between(0.2, 5, "cm/s"),
        asked="At what steady speed does the bead sink?",
    )
    drag = scene.effect(Force, "D", "viscous drag on the bead at its terminal speed")
    upthrust = scene.effect(Force, "B", "upthrust on the bead")
    scene.distractor(Length, "depth of the liquid", between(30, 90, "cm"))
    load = scene.step("W", "weight of the bead", weight(mass, g))
    scene.holds(upthrust, archimedes_upthrust(density, volume, g))
    scene.limit(load, drag + upthrust, "At the terminal speed, drag and upthrust bear the weight.")
    scene.holds(drag, stokes_drag(viscosity, radius, speed))
    own = scene.unknown(Density, r"\rho_b", "density of the bead")
    scene.holds(mass, mass_from_density(own, volume))
    scene.shortcut(speed, stokes_terminal_speed(radius, own - density, g, viscosity))
    scene.assumes("Stokes' law applies.", "The flow is slow enough for Stokes' law to hold.")
    scene.tells(
        f"A spherical bead[ of radius {radius}] sinks at its terminal speed through a wide jar of "
        f"<thick|viscous> liquid[ of density {density}].[ The bead's mass is {mass}.][ The "
        f"liquid's viscosity is {viscosity}.]",
        f"In a falling-ball viscometer, a round[ {mass}] bead[, {radius} in radius,] "
        "<settles|drifts down> steadily, far from the walls, in a liquid[ of viscosity "
        f"{viscosity}].[ The liquid has a density of {density}.]",
        f"A broad tank holds a <syrupy|sluggish> liquid[ (density {density})][ whose viscosity is "
        f"{viscosity}]. A small spherical bead[ of mass {mass}], dropped into it, soon descends at "
        f"a constant speed.[ The bead has a radius of {radius}.]",
    )


@dataclass(frozen=True)
class Boat(Setting):
    boat: str
    water: str
    mass: Range
    thrust: Range
    constant: Range


Boat(
    "canal boat",
    "narrowboat|canal barge",
    "a still canal|a quiet basin",
    between(8000, 16000, "kg"),
    between(700, 1500, "N"),
    between(400, 700, "kg/s"),
)
Boat(
    "model boat",
    "model tug|radio-controlled launch",
    "a boating pond|a calm lake",
    between(2, 7, "kg"),
    between(1, 3, "N"),
    between(1.2, 2.6, "kg/s"),
)


@stage
def boat_under_way(scene: Scene, boat: Boat) -> None:
    """A steady thrust against linear drag: the speed creeps up to its limit."""
    mass = scene.cause(Mass, "m", f"mass of the {boat.boat}", boat.mass)
    thrust = scene.cause(Force, "F", "thrust of the propeller", boat.thrust)
    constant = scene.cause(DragConstant, "b", "drag per unit speed", boat.constant)
    time = scene.cause(
        Time, "t", "time from the start to the check", near(mass / constant, 0.4, 1.5)
    )
    top = scene.effect(Speed, "v_t", f"limiting speed of the {boat.boat}")
    speed = scene.effect(Speed, "v", f"speed of the {boat.boat} at the check")
    acceleration = scene.effect(Acceleration, "a", f"acceleration of the {boat.boat} at the check")
    scene.distractor(Time, "time for which the motor can run", between(40, 300, "min"))
    scene.limit(thrust, linear_drag(constant, top), "At the limiting speed, drag equals thrust.")
    scene.holds(speed, approach_to_terminal_speed(top, constant, time, mass))
    drag = scene.step("D", "drag at the check", linear_drag(constant, speed))
    scene.holds(
        thrust - drag, newtons_second_law(mass, acceleration), "The drag opposes the thrust."
    )
    scene.assumes("Neglect the inertia of the water.", "Ignore any water that is carried along.")
    scene.tells(
        f"A {boat.boat}[ of mass {mass}] starts from rest on {boat.water}, with a constant thrust"
        f"[ of {thrust}] from its propeller. The drag is proportional to the speed[, the constant "
        f"being {constant}].",
        f"On {boat.water}, the only resistance to a[ {mass}] {boat.boat} is [{constant}|a "
        "constant] times its speed. Its propeller drives it from rest with a steady force[ of "
        f"{thrust}].",
        f"A steady propeller thrust[ of {thrust}] gets a[ {mass}] {boat.boat} under way from rest "
        f"on {boat.water}, against a drag in direct proportion to its speed[ (drag constant "
        f"{constant})].",
    )
    scene.tells(
        f"[{speed:?}Its motion is checked [{time}|some time] after the start.]",
        f"[{speed:?}A check is made [{time}|a while] after it sets off.]",
    )


@stage
def across_oil_film(scene: Scene, body: Sliding, where: Slider) -> Sliding:
    """The body crosses a film that drags in proportion to its speed."""
    scene.introduces("film")
    length = scene.cause(Length, "d", "length of the film", where.run)
    constant = scene.cause(
        DragConstant,
        "b",
        "drag per unit speed on the film",
        near(body.mass * body.speed / length, 0.25, 0.6),
    )
    time = scene.effect(
        Time,
        "t",
        "time taken to cross the film",
        asked=f"How long does the {where.body} take to cross the film?",
    )
    drag = scene.effect(Force, "D", f"drag on the {where.body} as it enters the film")
    after = sliding_on(scene, where, body.mass, "as it leaves the film")
    scene.distractor(Length, "thickness of the film", between(0.1, 0.8, "mm"))
    scene.holds(drag, linear_drag(constant, body.speed))
    scene.holds(length, coasting_distance(body.mass, body.speed - after.speed, constant))
    scene.holds(after.speed, coasting_speed(body.speed, constant, time, body.mass))
    scene.tells(
        f"The {where.body} then <skims|slides> right across a level film of <oil|grease>[, "
        f"{length} long], where the only resistance is a drag proportional to its speed[, with a "
        f"constant of {constant}].",
        f"A viscous film coats the next [{length}|stretch] of the level surface. On it the "
        f"{where.body} is retarded only by a force equal to [{constant}|a constant] times its "
        "speed, and it gets across.",
        f"Further on, the {where.body} <loses|sheds> some of its speed in passing over a flat, "
        f"sticky film[ of length {length}], which resists in direct proportion to speed[ (drag "
        f"constant {constant})] and in no other way.",
    )
    return after
