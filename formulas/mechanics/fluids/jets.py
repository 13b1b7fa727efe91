"""Bernoulli's equation downstream: risers, nozzles and leaks."""

from ipg_env.physics import Scene, between, near, stage

from ...assumptions import NO_AIR
from ...constants import GRAVITY
from ...quantities import Force, Length, Power, Pressure, Speed, Time
from ..kinematics.laws import displacement_after_time, uniform_motion
from .laws import (
    FlowRate,
    dynamic_pressure,
    force_from_pressure,
    hydraulic_power,
    hydrostatic_pressure,
    torricellis_law,
    volume_flow_rate,
)
from .liquids import Fluid, Liquid
from .pipe_flow import IDEAL_FLOW, PipeFlow, circle

MOMENTUM_FLUX = (
    "The force is the momentum that the jet carries each second, which per unit area is twice "
    "its dynamic pressure."
)


@stage
def narrowing_riser(scene: Scene, flow: PipeFlow, where: Fluid) -> None:
    """The flow climbs into a narrower pipe, and its pressure falls on both counts."""
    # The pipe cannot also end at a drum, and open standpipes could not hold its pressure.
    scene.introduces("drum", "Pitot tube")
    g, rho = scene.constant(GRAVITY), flow.density
    bore = scene.cause(
        Length, "d", "inner diameter of the upper pipe", near(flow.diameter, 0.4, 0.65)
    )
    height = scene.cause(
        Length, "H", "height of the upper pipe above the main pipe", between(1.2, 6, "m")
    )
    below = scene.cause(Pressure, "p_1", "gauge pressure in the main pipe", between(70, 220, "kPa"))
    fast = scene.effect(Speed, "v_2", "speed of flow in the upper pipe", between(1, 12, "m/s"))
    above = scene.effect(
        Pressure,
        "p_2",
        "gauge pressure in the upper pipe",
        between(15, 200, "kPa"),
        told="A gauge on the upper pipe reads {}.",
    )
    scene.distractor(Length, "thickness of the upper pipe's wall", between(2, 5, "mm"))
    scene.holds(
        flow.rate,
        volume_flow_rate(circle(bore), fast),
        "By continuity, the upper pipe carries the same volume each second.",
    )
    slow = scene.step("q_1", "dynamic pressure below", dynamic_pressure(rho, flow.speed))
    quick = scene.step("q_2", "dynamic pressure above", dynamic_pressure(rho, fast))
    head = scene.step("p_H", "pressure spent on the climb", hydrostatic_pressure(rho, g, height))
    scene.holds(
        above + quick + head,
        below + slow,
        "By Bernoulli's equation, the sum of the three pressure terms is the same at both levels.",
    )
    scene.tells(
        f"Further on, the main pipe[, in which the gauge pressure is {below},] feeds a riser that "
        f"climbs[ by {height}] and tapers into a narrower upper pipe[ of bore {bore}].",
        f"All the {where.liquid} then passes into a narrower upper pipe[, {bore} across inside,] "
        f"that runs[ {height}] above the main pipe.[ A gauge on the main pipe reads {below}.]",
        f"Downstream, with no pump or branch between them, the main pipe feeds a slimmer upper pipe"
        f"[ of inner diameter {bore}][, {height} higher up].",
    )


@stage
def nozzle_and_plate(scene: Scene, flow: PipeFlow, where: Fluid) -> None:
    """The flow leaves by a nozzle, and the jet pushes on a plate."""
    scene.introduces("nozzle", "drum", "Pitot tube")
    rho = flow.density
    bore = scene.cause(Length, "d", "diameter of the nozzle", near(flow.diameter, 0.28, 0.55))
    fast = scene.effect(
        Speed,
        "v_j",
        "speed of the jet",
        between(3, 28, "m/s"),
        asked=f"How fast does the {where.liquid} leave the nozzle?",
    )
    gauge = scene.effect(Pressure, "p_g", "gauge pressure in the main pipe")
    force = scene.effect(
        Force,
        "F",
        "force of the jet on the plate",
        told="The jet pushes on the plate with a force of {}.",
        asked="How hard does the jet push on the plate?",
    )
    power = scene.effect(Power, "P", "kinetic energy that the jet carries per unit time")
    scene.distractor(Length, "width of the plate", between(40, 90, "cm"))
    scene.holds(
        flow.rate,
        volume_flow_rate(circle(bore), fast),
        "By continuity, the same volume passes through the nozzle each second.",
    )
    slow = scene.step("q_1", "dynamic pressure in the main pipe", dynamic_pressure(rho, flow.speed))
    quick = scene.step("q_j", "dynamic pressure of the jet", dynamic_pressure(rho, fast))
    scene.holds(
        gauge,
        quick - slow,
        "By Bernoulli's equation, the gauge pressure all goes into speeding up the free jet.",
    )
    scene.holds(force, force_from_pressure(2 * quick, circle(bore)), MOMENTUM_FLUX)
    scene.holds(
        power,
        hydraulic_power(quick, flow.rate),
        "The dynamic pressure is kinetic energy per unit volume, so times the flow it is a power.",
    )
    scene.tells(
        f"The main pipe ends in a level nozzle[ of diameter {bore}], open to the air. The jet hits "
        "a fixed plate squarely, just outside, and spreads along it without rebounding.",
        f"At the end of the main pipe, the {where.liquid} <spurts|shoots> horizontally into the "
        f"atmosphere from a round nozzle[ {bore} across], and loses all its forward speed against "
        "a nearby upright plate.",
        f"A round[ {bore}] nozzle, in line with the main pipe, turns the whole flow into a free "
        "jet in the open air. A stationary plate close by stops its forward motion dead.",
    )


@stage
def leaking_tank(scene: Scene, liquid: Liquid, where: Fluid) -> None:
    """A jet from a small hole in the side of a tank arcs down to the floor."""
    scene.introduces("tank")
    _ = where.flow_speed  # Only thin liquids will do.
    g = scene.constant(GRAVITY)
    depth = scene.cause(
        Length, "h", "depth of the hole below the surface", where.depth.times(0.5, 0.7)
    )
    height = scene.cause(Length, "y", "height of the hole above the floor", between(0.4, 2.2, "m"))
    bore = scene.cause(Length, "d", "diameter of the hole", between(5, 22, "mm"))
    speed = scene.effect(
        Speed,
        "v",
        "speed of the jet at the hole",
        asked=f"How fast does the {where.liquid} come out of the hole?",
    )
    reach = scene.effect(
        Length,
        "x",
        "horizontal distance from the hole to where the jet lands",
        told="The jet lands {} from the hole, measured horizontally.",
    )
    rate = scene.effect(FlowRate, "Q", "volume flow rate through the hole")
    thrust = scene.effect(Force, "F", "recoil force of the jet on the tank")
    time = scene.unknown(Time, "t", "time of fall")
    scene.distractor(Length, "diameter of the tank", where.depth.times(2, 1.5))
    scene.holds(speed, torricellis_law(g, depth))
    scene.holds(
        height, displacement_after_time(0, g, time), "The jet starts with no vertical speed."
    )
    scene.holds(reach, uniform_motion(speed, time), "Its horizontal speed stays the same.")
    scene.holds(rate, volume_flow_rate(circle(bore), speed))
    quick = scene.step("q", "dynamic pressure of the jet", dynamic_pressure(liquid.density, speed))
    scene.holds(thrust, force_from_pressure(2 * quick, circle(bore)), MOMENTUM_FLUX)
    scene.shortcut(
        quick,
        hydrostatic_pressure(liquid.density, g, depth),
        "By Bernoulli's equation, the pressure at the depth of the hole all becomes motion.",
    )
    scene.assumes(*IDEAL_FLOW)
    scene.assumes(*NO_AIR)
    scene.assumes(
        "The surface in the tank falls negligibly, and the jet is as wide as the hole.",
        "<Ignore|Neglect> the fall of the surface in the tank and any contraction of the jet.",
    )
    scene.tells(
        f"A wide, open tank of the {where.liquid} springs a leak. A horizontal jet comes from a "
        f"round hole[ {bore} across] in its side[, {depth} below the surface], and falls"
        f"[ {height}] to the level floor.",
        "A <trainee|visiting student|contractor> pulls a plug from a circular hole[ of diameter "
        f"{bore}] in the upright wall of a large, vented tank[, {height} above the floor]. The "
        f"{where.liquid}, which stands[ {depth}] above the hole, spurts out horizontally.",
        f"From a small, round[ {bore}] hole in a broad tank that is open to the air, the "
        f"{where.liquid} squirts sideways, horizontally at first, on to a flat floor[ {height} "
        f"below].[ The hole is {depth} under the surface.]",
    )
