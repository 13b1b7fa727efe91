"""A slider leaves its surface and flies."""

from ipg_env.physics import Scene, between, cos, hypot, near, sin, stage, tan

from ...constants import GRAVITY
from ...quantities import Angle, Energy, Length, Speed, Time
from ..work_energy_power.laws import gravitational_potential_energy, kinetic_energy
from ..work_energy_power.sliding import Slider, Sliding
from .flights import ACROSS, UPWARDS
from .laws import displacement_after_time, uniform_motion
from .projectile_laws import projectile_peak_height, trajectory_equation
from .speed_changes import uniformly


@stage
def off_the_edge(scene: Scene, body: Sliding, where: Slider) -> None:
    """The body flies horizontally off the end of a raised surface."""
    scene.introduces("edge")
    it = f"the {where.body}"
    g = scene.constant(GRAVITY)
    height = scene.cause(
        Length,
        "h",
        "height of the edge above the floor",
        where.track_height.times(2, 1.2),
        asked="How <high|far> above the floor is the edge?",
    )
    reach = scene.effect(
        Length,
        "x",
        "horizontal distance from the edge to the landing point",
        told=f"The {where.body} lands {{}} beyond the edge, measured horizontally.",
        asked=f"How far beyond the edge, measured horizontally, does {it} <land|hit the floor>?",
    )
    time = scene.effect(Time, "t", "time of the fall from the edge to the floor")
    impact = scene.effect(
        Speed,
        "v",
        f"speed at which {it} hits the floor",
        asked=f"How fast is {it} <moving|travelling> just before it hits the floor?",
    )
    angle = scene.effect(Angle, r"\phi", "angle between the velocity and the floor on landing")
    energy = scene.effect(Energy, "K", f"kinetic energy with which {it} hits the floor")
    scene.distractor(Length, f"width of the {where.surface} at its edge", where.size.times(4, 5))

    down = scene.unknown(Speed, "v_y", "downward velocity on landing")
    uniformly(scene, 0, down, g, time, height)
    scene.holds(reach, uniform_motion(body.speed, time), ACROSS)
    scene.shortcut(-height, trajectory_equation(reach, body.speed, 0, g))
    scene.holds(
        impact, hypot(body.speed, down), "The two parts of the velocity are at right angles."
    )
    scene.holds(tan(angle), down / body.speed, "The two parts of the velocity fix its direction.")
    scene.holds(energy, kinetic_energy(body.mass, impact))
    scene.shortcut(
        energy - body.energy,
        gravitational_potential_energy(body.mass, g, height),
        "The kinetic energy gained is the potential energy lost.",
    )
    scene.tells(
        f"The {where.body} then <shoots|flies|slides> horizontally off the edge of the "
        f"{where.surface}[, {height} above the floor], and <falls|drops> freely to the level "
        "floor.",
        f"The {where.surface} ends at an edge[ {height}] above a level floor. Leaving the edge "
        f"horizontally, with no loss of speed, {it} <curves|arcs> down and lands.",
        f"<Finally|Still at this speed>, {it} runs off the edge of the horizontal "
        f"{where.surface} and becomes a projectile, until it meets the floor[ {height}] below.",
    )


@stage
def ramp_jump(scene: Scene, body: Sliding, where: Slider) -> None:
    """The body climbs a smooth ramp, leaves its lip, and lands at the level of its foot."""
    scene.introduces("ramp")
    it = f"the {where.body}"
    g = scene.constant(GRAVITY)
    height = scene.cause(
        Length,
        "h",
        "height of the lip of the ramp",
        near(body.speed**2 / (2 * g), 0.2, 0.55),
        where.size.times(1.5, 12),
    )
    angle = scene.cause(
        Angle, r"\theta", "angle of the lip to the horizontal", between(20, 55, "deg")
    )
    speed = scene.effect(Speed, "v", f"speed of {it} at the lip of the ramp")
    time = scene.effect(Time, "t", "time from leaving the ramp to landing", measurable=False)
    reach = scene.effect(
        Length,
        "x",
        "horizontal distance from the lip to the landing point",
        asked=f"How far beyond the lip, measured horizontally, does {it} land?",
    )
    peak = scene.effect(
        Length, "H", "greatest height of the jump above the foot of the ramp", measurable=False
    )
    scene.distractor(Length, "width of the ramp", where.size.times(3, 4))

    left = scene.step("K_l", "kinetic energy at the lip", kinetic_energy(body.mass, speed))
    scene.holds(
        body.energy - left,
        gravitational_potential_energy(body.mass, g, height),
        "On the smooth ramp, the kinetic energy lost becomes potential energy.",
    )
    up = speed * sin(angle)
    scene.holds(-height, displacement_after_time(up, -g, time), UPWARDS)
    scene.holds(reach, uniform_motion(speed * cos(angle), time), ACROSS)
    scene.shortcut(-height, trajectory_equation(reach, speed, angle, g))
    scene.holds(peak - height, projectile_peak_height(speed, angle, g))
    top = scene.step(
        "K_t",
        "kinetic energy at the top of the jump",
        kinetic_energy(body.mass, speed * cos(angle)),
        "At the top only the horizontal part of the velocity is left.",
    )
    scene.shortcut(
        body.energy - top,
        gravitational_potential_energy(body.mass, g, peak),
        "Energy is conserved from the foot of the ramp to the top of the jump.",
    )
    scene.tells(
        f"The {where.body} then <runs|sweeps> up a smooth, fixed ramp that curves gently from the "
        f"{where.surface}, and flies off the lip[, {height} above the ramp's foot,] [at {angle} "
        "above the horizontal|at a slant]. It lands at the level of the foot of the ramp.",
        f"The {where.surface} <bends|curves> gently up into a frictionless ramp, whose lip[ is "
        f"{height} high and] points [{angle} above the horizontal|obliquely upwards]. The "
        f"{where.body} jumps from the lip and comes down level with the ramp's foot.",
        f"A fixed, curved ramp without friction then <throws|sends> {it} into the air[, from a "
        f"lip {height} above its foot][, at an elevation of {angle}]. The jump starts along the "
        "lip and ends back at the level of the foot.",
    )
