"""A steady flow along a pipe, and the ways of measuring it."""

from dataclasses import dataclass

from ipg_env.physics import Port, Real, Scene, between, near, pi, stage

from ...constants import GRAVITY
from ...quantities import Density, Length, Mass, Pressure, Speed, Time, Volume
from .laws import (
    FlowRate,
    dynamic_pressure,
    hydrostatic_pressure,
    mass_from_density,
    torricellis_law,
    volume_delivered,
    volume_flow_rate,
)
from .liquids import Fluid, Liquid, liquid_density

IDEAL_FLOW = (
    "Treat the flow as steady, non-viscous and uniform across each section.",
    "Assume ideal, steady flow, with no viscous losses and one speed over any cross-section.",
)


def circle(diameter: Real) -> Real:
    return pi * diameter**2 / 4


@dataclass(frozen=True)
class PipeFlow(Port):
    """The setting's liquid flows ideally along "the main pipe", which is full, round and level."""

    density: Density
    diameter: Length
    speed: Speed
    rate: FlowRate

    state = ("speed", "rate")

    def relate(self, scene: Scene) -> None:
        scene.holds(self.rate, volume_flow_rate(circle(self.diameter), self.speed))


def _flow(scene: Scene, where: Fluid, density: Real, *, rate_drawn: bool = False) -> PipeFlow:
    scene.assumes(*IDEAL_FLOW)
    bore = scene.cause(Length, "D", "inner diameter of the main pipe", between(3, 12, "cm"))
    phrase, flow_phrase = "speed of flow in the main pipe", "volume flow rate in the main pipe"
    if rate_drawn:
        rate = scene.cause(FlowRate, "Q", flow_phrase, between(0.8, 30, "L/s", "L/min"))
        return PipeFlow(density, bore, scene.effect(Speed, "v", phrase, where.flow_speed), rate)
    asked = f"How fast does the {where.liquid} move along the main pipe?"
    speed = scene.cause(Speed, "v", phrase, where.flow_speed, asked=asked)
    return PipeFlow(density, bore, speed, scene.effect(FlowRate, "Q", flow_phrase))


@stage
def given_pipe_flow(scene: Scene, where: Fluid) -> PipeFlow:
    """The speed or the flow rate is simply given."""
    rate_drawn = scene.choose("known", "speed", "rate") == "rate"
    flow = _flow(scene, where, liquid_density(scene, where), rate_drawn=rate_drawn)
    scene.tells(
        f"A level main pipe[ of inner diameter {flow.diameter}] {where.place} runs full of "
        f"{where.liquid}[, which moves at {flow.speed}].",
        f"The {where.liquid}[ (density {flow.density})] used {where.place} <flows|is pumped>"
        f"[ at {flow.rate}] along a horizontal main pipe[ with a bore of {flow.diameter}].",
        f"A {where.worker} {where.place} <inspects|checks> a horizontal main pipe that carries"
        f"[ {flow.rate} of] {where.liquid}.[ The bore of the pipe is {flow.diameter}.]",
    )
    return flow


@stage
def timed_filling(scene: Scene, liquid: Liquid, where: Fluid) -> PipeFlow:
    """The time to fill a drum gives the flow rate."""
    scene.introduces("drum")
    flow = _flow(scene, where, liquid.density)
    volume = scene.cause(Volume, "V_d", "capacity of the drum", between(60, 900, "L"))
    time = scene.effect(
        Time,
        "t_d",
        "time taken to fill the drum",
        between(8, 900, "s", "min"),
        told="The drum fills in {}.",
        asked="How long does the drum take to fill?",
    )
    mass = scene.effect(Mass, "m_d", f"mass of {where.liquid} in the full drum")
    scene.distractor(Length, "height of the drum", between(70, 130, "cm"))
    scene.holds(volume, volume_delivered(flow.rate, time))
    scene.holds(mass, mass_from_density(liquid.density, volume))
    scene.tells(
        f"The {where.liquid} flows along a level main pipe[ of bore {flow.diameter}], and all of "
        f"it ends up in an empty drum[ of capacity {volume}][, which fills in {time}].",
        f"To gauge the flow of the {where.liquid} in a horizontal main pipe[, {flow.diameter} "
        "across inside], a <trainee|visiting student|contractor> catches the whole discharge and "
        f"times the filling of a[ {volume}] drum.",
        f"A horizontal main pipe delivers all its flow of the {where.liquid} to an empty drum"
        f"[ that holds {volume}][, filling it in {time}].",
    )
    return flow


@stage
def pitot_tube(scene: Scene, liquid: Liquid, where: Fluid) -> PipeFlow:
    """A tube that faces upstream measures the speed."""
    scene.introduces("Pitot tube")
    g = scene.constant(GRAVITY)
    flow = _flow(scene, where, liquid.density)
    excess = scene.effect(
        Pressure, "q", "excess of the pressure at the Pitot tube's mouth over the static pressure"
    )
    rise = scene.effect(
        Length,
        "h_P",
        "difference between the levels in the Pitot tube and the static tube",
        told="The level in the Pitot tube is {} above that in the static tube.",
    )
    scene.distractor(Length, "bore of the Pitot tube", between(3, 6, "mm"))
    scene.holds(
        excess,
        dynamic_pressure(liquid.density, flow.speed),
        "The liquid stops at the mouth, so by Bernoulli's equation its motion becomes pressure.",
    )
    scene.holds(excess, hydrostatic_pressure(liquid.density, g, rise))
    scene.shortcut(
        flow.speed, torricellis_law(g, rise), "The speed is that of a fall through the extra head."
    )
    scene.tells(
        f"The {where.liquid} flows along a level main pipe[ of bore {flow.diameter}]. It stands"
        f"[ {rise}] higher in an open, upright Pitot tube, whose mouth faces upstream, than in a "
        "static tube beside it.",
        f"A Pitot tube points into the stream of {where.liquid} in a horizontal main pipe"
        f"[ {flow.diameter} across inside], next to a static tube. Both rise vertically and are "
        "open at the top.",
        f"To meter the {where.liquid} in a level main pipe, a <trainee|visiting "
        "student|contractor> compares how high it climbs in two open standpipes: a Pitot tube "
        f"that faces the flow, and a static tube.[ The levels differ by {rise}.]",
    )
    return flow


@stage
def venturi_meter(scene: Scene, liquid: Liquid, where: Fluid) -> PipeFlow:
    """The fall of pressure in a throat measures the flow."""
    scene.introduces("Venturi meter")
    rho = liquid.density
    flow = _flow(scene, where, rho)
    throat = scene.cause(Length, "d_t", "diameter of the throat", near(flow.diameter, 0.45, 0.72))
    fast = scene.effect(Speed, "v_t", "speed of flow in the throat")
    drop = scene.effect(
        Pressure,
        r"\Delta p_t",
        "fall in pressure from the main pipe to the throat",
        between(0.3, 50, "kPa"),
        told="The pressure in the throat is {} below that in the main pipe.",
    )
    scene.distractor(Length, "length of the Venturi meter", between(30, 80, "cm"))
    scene.holds(
        flow.rate,
        volume_flow_rate(circle(throat), fast),
        "By continuity, the same volume passes through the throat each second.",
    )
    moving = scene.step("q", "dynamic pressure in the main pipe", dynamic_pressure(rho, flow.speed))
    scene.holds(
        moving + drop,
        dynamic_pressure(rho, fast),
        "By Bernoulli's equation, on the level the dynamic pressure gains what the pressure loses.",
    )
    scene.tells(
        f"The {where.liquid} flows along a level main pipe[ of bore {flow.diameter}] and through a "
        f"Venturi meter, in whose throat[, {throat} across,] the pressure is[ {drop}] lower.",
        f"A Venturi meter[ with a throat diameter of {throat}] is set in a horizontal main pipe"
        f"[, {flow.diameter} across inside,] that carries the {where.liquid}.",
        f"A horizontal main pipe full of the {where.liquid}[, moving at {flow.speed},] narrows "
        f"briefly to the round throat[ ({throat} across)] of a Venturi meter, then widens to its "
        f"former bore[ of {flow.diameter}].",
    )
    return flow
