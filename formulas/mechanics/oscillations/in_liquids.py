"""Oscillations that a liquid's weight restores."""

from ipg_env.physics import Scene, between, near, pi, stage

from ...constants import GRAVITY
from ...quantities import Area, Length, Mass, Speed, Time
from ..circular_motion.laws import period_from_angular_speed
from ..fluids.laws import mass_from_density
from ..fluids.liquids import Fluid, Liquid
from ..work_energy_power.laws import elastic_potential_energy
from .laws import (
    harmonic_speed,
    hydrostatic_stiffness,
    simple_pendulum_frequency,
    spring_angular_frequency,
)
from .oscillators import AMPLITUDE, Oscillator, oscillating


@stage
def bobbing_float(scene: Scene, liquid: Liquid, where: Fluid) -> Oscillator:
    """An upright cylinder bobs up and down."""
    scene.introduces("float")
    _ = where.flow_speed  # Only thin liquids will do.
    g, rho = scene.constant(GRAVITY), liquid.density
    width = scene.cause(Length, "D", "diameter of the float", between(3, 14, "cm"))
    area = pi * width**2 / 4
    mass = scene.cause(Mass, "m", "mass of the float", near(rho * area * width, 2, 4.5))
    amplitude = scene.cause(Length, "A", AMPLITUDE, near(width, 0.2, 0.7))
    draught = scene.effect(Length, "d", "submerged length of the float at equilibrium")
    body = oscillating(scene, mass, amplitude)
    scene.distractor(Length, "width of the vat", where.depth.times(2, 1))
    scene.holds(mass, mass_from_density(rho, area * draught), "A float displaces its own mass.")
    stiffness = scene.step(
        "k", "extra upthrust per unit depth", hydrostatic_stiffness(rho, g, area)
    )
    scene.holds(body.angular_frequency, spring_angular_frequency(stiffness, mass))
    scene.shortcut(body.energy, elastic_potential_energy(stiffness, amplitude))
    scene.shortcut(
        body.angular_frequency,
        simple_pendulum_frequency(g, draught),
        "An upright float keeps time with a pendulum as long as its submerged part.",
    )
    scene.assumes(
        "<Ignore|Neglect> the viscosity and the motion of the liquid; the float is never wholly "
        "submerged.",
        "The liquid acts on the float only through buoyancy, and never covers it.",
    )
    scene.tells(
        f"A weighted cylindrical float[ of mass {mass}] stands upright in a wide vat of the "
        f"{where.liquid}. The float is pushed down[ {amplitude}| a little] and released from "
        f"rest.[ Its diameter is {width}.]",
        f"In a broad vat of the {where.liquid}, a[ {mass}] float, a vertical cylinder"
        f"[ {width} across], bobs up and down[ with an amplitude of {amplitude}].",
        f"The level gauge of a large vat uses a free, upright cylindrical float[ of diameter "
        f"{width}], which rests[ with {draught} of its length| partly] in the {where.liquid}. "
        f"Lifted[ by {amplitude}| slightly] and let go, the float oscillates.",
    )
    return body


@stage
def sloshing_in_u_tube(scene: Scene, liquid: Liquid, where: Fluid) -> None:
    """A column of liquid rocks from arm to arm."""
    scene.introduces("U-tube")
    _ = where.flow_speed  # Only thin liquids will do.
    g, rho = scene.constant(GRAVITY), liquid.density
    area = scene.cause(Area, "S", "cross-sectional area of the U-tube", between(2, 12, "cm^2"))
    length = scene.cause(Length, "L", "total length of the liquid column", between(40, 160, "cm"))
    amplitude = scene.cause(
        Length, "A", "amplitude with which each surface moves", near(length, 0.03, 0.1)
    )
    mass = scene.effect(Mass, "m", f"mass of {where.liquid} in the U-tube")
    period = scene.effect(
        Time, "T", "period of the sloshing", told="The levels rise and fall once every {}."
    )
    speed = scene.effect(Speed, "v", "greatest speed of the liquid column")
    scene.distractor(Length, "thickness of the U-tube's wall", between(1, 3, "mm"))
    scene.holds(mass, mass_from_density(rho, area * length))
    stiffness = scene.step(
        "k",
        "restoring force per unit displacement",
        hydrostatic_stiffness(rho, g, 2 * area),
        "One surface rises as the other falls, so the unbalanced column is twice the displacement.",
    )
    omega = scene.step(r"\omega", "angular frequency", spring_angular_frequency(stiffness, mass))
    scene.holds(period, period_from_angular_speed(omega))
    scene.holds(speed, harmonic_speed(omega, amplitude, 0))
    scene.shortcut(
        omega,
        simple_pendulum_frequency(g, length / 2),
        "A column in a U-tube keeps time with a pendulum of half its length.",
    )
    scene.assumes("<Ignore|Neglect> viscosity.", "The liquid moves without viscous friction.")
    scene.tells(
        f"Some[ {mass}] of the {where.liquid} is poured into an open U-tube with vertical arms and "
        f"a uniform cross-section[ of {area}][, making a column {length} long]. One surface is "
        f"blown down[ by {amplitude}] and released.",
        f"A column of the {where.liquid}[, {length} long in all,] sloshes between the open, "
        f"upright arms of a U-tube of constant bore[ (cross-section {area})][, each surface "
        f"moving {amplitude} either side of its rest level].",
    )
