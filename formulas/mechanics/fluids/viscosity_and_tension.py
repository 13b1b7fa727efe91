"""Viscous flow, and the pull of a liquid's surface."""

from ipg_env.physics import Scene, between, cos, near, pi, stage

from ...constants import GRAVITY
from ...quantities import (
    Angle,
    Density,
    Energy,
    Force,
    Length,
    Mass,
    Pressure,
    Ratio,
    Speed,
    Time,
    Volume,
)
from ..kinematics.laws import uniform_motion
from ..newtons_laws.drag_laws import Viscosity, archimedes_upthrust, stokes_drag
from ..newtons_laws.laws import weight
from .laws import (
    FlowRate,
    SurfaceTension,
    capillary_rise,
    hydrostatic_pressure,
    laplace_pressure,
    mass_from_density,
    poiseuilles_law,
    reynolds_number,
    stokes_terminal_speed,
    surface_energy,
    volume_delivered,
    volume_flow_rate,
)
from .liquids import Fluid, Liquid


@stage
def falling_bead(scene: Scene, liquid: Liquid, where: Fluid) -> None:
    """A small sphere sinks through a thick liquid at its terminal speed."""
    scene.introduces("bead")
    g, rho = scene.constant(GRAVITY), liquid.density
    eta = scene.cause(Viscosity, r"\eta", f"viscosity of the {where.liquid}", where.viscosity)
    solid = scene.cause(Density, r"\rho_b", "density of the bead", between(2400, 7900, "kg/m^3"))
    radius = scene.cause(Length, "r", "radius of the bead", between(0.6, 2.4, "mm"))
    gap = scene.cause(Length, "s", "distance between the marks", between(10, 40, "cm"))
    speed = scene.effect(Speed, "v_t", "terminal speed of the bead", between(0.1, 12, "cm/s"))
    time = scene.effect(
        Time,
        "t",
        "time that the bead takes between the marks",
        told="The bead takes {} from one mark to the other.",
    )
    drag = scene.effect(Force, "F_d", "viscous drag on the bead at its terminal speed")
    scene.distractor(Length, "diameter of the cylinder", between(12, 25, "cm"))
    scene.holds(speed, stokes_terminal_speed(radius, solid - rho, g, eta))
    scene.holds(gap, uniform_motion(speed, time))
    scene.holds(drag, stokes_drag(eta, radius, speed))
    volume = 4 * pi * radius**3 / 3
    mass = scene.step("m_b", "mass of the bead", mass_from_density(solid, volume))
    load = scene.step("W_b", "weight of the bead", weight(mass, g))
    scene.shortcut(
        load - drag,
        archimedes_upthrust(rho, volume, g),
        "At the terminal speed, drag and upthrust together balance the weight.",
    )
    scene.prefers(2 * rho * speed * radius < 0.5 * eta)
    scene.assumes(
        "Stokes' law applies, and the walls have no effect.",
        "<Assume|Use> Stokes drag, and <ignore|neglect> the walls.",
    )
    scene.tells(
        f"A spherical bead[ of radius {radius}] sinks at its terminal speed past two marks"
        f"[, {gap} apart,] on a tall cylinder of the {where.liquid}[, whose viscosity is {eta}].",
        f"In a falling-ball test of the {where.liquid}, a round bead[ of density {solid}] is timed "
        f"as it drifts steadily down between two marks on a cylinder[, and takes {time}].",
        f"A <trainee|visiting student|contractor> drops a small spherical bead[, {radius} in "
        f"radius,] into a cylinder of the {where.liquid}[ (viscosity {eta})]. The bead has "
        f"stopped accelerating before it reaches the upper of two marks[ that are {gap} apart].",
    )


@stage
def draining_through_tube(scene: Scene, liquid: Liquid, where: Fluid) -> None:
    """A constant head drives a thick liquid along a narrow tube."""
    scene.introduces("tank", "beaker")
    g, rho = scene.constant(GRAVITY), liquid.density
    eta = scene.cause(Viscosity, r"\eta", f"viscosity of the {where.liquid}", where.viscosity)
    head = scene.cause(
        Length, "h", "depth of the tube below the surface", where.depth.times(0.5, 0.6)
    )
    radius = scene.cause(Length, "r", "inner radius of the tube", between(2, 6, "mm"))
    length = scene.cause(Length, "L", "length of the tube", between(30, 150, "cm"))
    volume = scene.cause(Volume, "V", "capacity of the beaker", between(50, 600, "mL"))
    drop = scene.effect(Pressure, r"\Delta p", "pressure difference between the ends of the tube")
    rate = scene.effect(FlowRate, "Q", "volume flow rate through the tube")
    time = scene.effect(
        Time,
        "t",
        "time taken to fill the beaker",
        between(10, 3000, "s", "min"),
        told="The beaker fills in {}.",
        asked="How long does the beaker take to fill?",
    )
    speed = scene.effect(Speed, "v", "mean speed of flow in the tube", between(0.1, 30, "cm/s"))
    reynolds = scene.effect(
        Ratio,
        "Re",
        "Reynolds number of the flow, based on the tube's diameter and the mean speed",
        measurable=False,
    )
    scene.distractor(Length, "width of the tank", where.depth.times(1, 1))
    scene.holds(drop, hydrostatic_pressure(rho, g, head))
    scene.holds(rate, poiseuilles_law(drop, radius, eta, length))
    scene.holds(volume, volume_delivered(rate, time))
    scene.holds(rate, volume_flow_rate(pi * radius**2, speed))
    scene.holds(reynolds, reynolds_number(rho, speed, 2 * radius, eta))
    scene.prefers(speed**2 < 0.002 * g * head)
    scene.assumes(
        "The flow is laminar, and its kinetic energy and end effects are negligible.",
        "Assume Poiseuille flow all along the tube, and <ignore|neglect> the "
        "liquid's kinetic energy.",
    )
    scene.tells(
        f"The {where.liquid}[, of viscosity {eta},] oozes out of an open tank through a level tube"
        f"[ {length} long][, of inner radius {radius},] into an empty[ {volume}] beaker. The "
        f"surface in the tank is kept[ {head}| at a fixed height] above the tube.",
        f"A horizontal tube[ of inner radius {radius}] leaves a vented tank[ {head}| at a constant "
        f"depth] below the steady surface of the {where.liquid}, and discharges in the open air "
        f"over an empty beaker[ that holds {volume}].[ The tube is {length} long.]",
    )


@stage
def rising_in_capillary(scene: Scene, liquid: Liquid, where: Fluid) -> None:
    """Surface tension draws the liquid up a narrow tube."""
    scene.introduces("capillary")
    g, rho = scene.constant(GRAVITY), liquid.density
    wets = scene.choose("contact", "complete", "partial") == "complete"
    tension = scene.cause(
        SurfaceTension, r"\gamma", f"surface tension of the {where.liquid}", where.tension
    )
    radius = scene.cause(Length, "r", "inner radius of the capillary", between(0.1, 0.45, "mm"))
    angle = 0 if wets else scene.cause(Angle, r"\theta", "angle of contact", between(25, 60, "deg"))
    rise = scene.effect(
        Length,
        "h",
        "height of the column in the capillary above the surface outside",
        told=f"The {where.liquid} rises {{}} above the surface outside.",
        asked=f"How far above the surface outside does the {where.liquid} rise in the capillary?",
    )
    mass = scene.effect(Mass, "m_c", "mass of the raised column", between(1, 40, "mg"))
    jump = scene.effect(Pressure, r"\Delta p", "pressure difference across the meniscus")
    scene.distractor(Length, "length of the capillary", between(25, 40, "cm"))
    scene.holds(rise, capillary_rise(tension, angle, rho, g, radius))
    scene.holds(mass, mass_from_density(rho, pi * radius**2 * rise))
    scene.holds(
        jump,
        laplace_pressure(tension, radius if wets else radius / cos(angle)),
        "The meniscus is part of a sphere that meets the wall at the angle of contact.",
    )
    scene.shortcut(
        jump, hydrostatic_pressure(rho, g, rise), "That difference holds up the raised column."
    )
    scene.assumes(
        "<Ignore|Neglect> the liquid in the meniscus itself.",
        "The volume of the meniscus is negligible.",
    )
    contact = "with a contact angle of zero" if wets else f"partly[, at a contact angle of {angle}]"
    scene.tells(
        f"A long, open capillary[ of inner radius {radius}] is dipped upright into the "
        f"{where.liquid}[ (surface tension {tension})], which wets the wall {contact}.",
        f"The {where.liquid} <climbs|creeps up> a tall vertical capillary[, {radius} in internal "
        f"radius,] that stands in a dish of it, wetting the wall {contact}."
        f"[ The surface tension of the {where.liquid} is {tension}.]",
        "A <trainee|visiting student|contractor> holds a long capillary vertically with its tip "
        f"in the {where.liquid}, which wets the bore {contact}[, and rises {rise}].",
    )


@stage
def blowing_a_bubble(scene: Scene) -> None:
    """The pressure in a soap bubble, and the work of stretching its film."""
    tension = scene.cause(
        SurfaceTension, r"\gamma", "surface tension of the soap solution", between(24, 38, "mN/m")
    )
    small = scene.cause(Length, "r_1", "initial radius of the bubble", between(8, 35, "mm", "cm"))
    large = scene.cause(Length, "r_2", "final radius of the bubble", near(small, 1.5, 3))
    before = scene.effect(Pressure, "p_1", "initial excess pressure inside the bubble")
    after = scene.effect(Pressure, "p_2", "final excess pressure inside the bubble")
    work = scene.effect(
        Energy,
        "W",
        "work done against surface tension as the bubble grows",
        asked="How much work is done against surface tension as the bubble grows?",
    )
    scene.distractor(Time, "time taken to enlarge the bubble", between(3, 12, "s"))
    twice = "The film has two surfaces, and each gives half of the excess pressure."
    scene.holds(before / 2, laplace_pressure(tension, small), twice)
    scene.holds(after / 2, laplace_pressure(tension, large), twice)
    scene.holds(
        work,
        surface_energy(tension, 8 * pi * (large**2 - small**2)),
        "The work is the surface tension times the area gained by both faces of the film.",
    )
    scene.tells(
        f"A <child|street performer|demonstrator> slowly blows a spherical soap bubble larger"
        f"[ from a radius of {small}][ to a radius of {large}].[ The surface tension of the "
        f"solution is {tension}.]",
        f"A round bubble of soap solution[ (surface tension {tension})] hangs in the air from a "
        f"straw[, with a radius of {small}]. It is gently inflated[ until its radius is {large}].",
        f"At constant temperature, more air is fed into a soap bubble[ of radius {small}], which "
        f"swells[ to a radius of {large}] and stays spherical.",
    )
