"""Elliptical orbits, and the burns that lead into them."""

from ipg_env.physics import Scene, between, near, stage

from ...quantities import Length, Mass, SignedEnergy
from .laws import (
    ArealSpeed,
    circular_orbit_speed,
    escape_speed,
    hyperbolic_excess_speed,
    keplers_second_law,
    keplers_third_law,
    orbital_energy,
    vis_viva,
)
from .near_a_planet import ZERO_FAR_AWAY
from .orbits import Orbit
from .planets import FAR, GRAVITATION, OrbitalSpeed, OrbitalTime, Planet
from .worlds import World

BRIEF_BURNS = (
    "<Treat|Regard> <each|every> burn as instantaneous.",
    "Any burn is so brief that the change of position during it <is negligible|can be ignored>.",
)


@stage
def elliptical_orbit(scene: Scene, planet: Planet, where: World) -> None:
    """The nearest and farthest points of an orbit fix its speeds, period and energy."""
    big_g, craft = scene.constant(GRAVITATION), where.craft
    mass = scene.cause(Mass, "m", f"mass of the {craft}", between(250, 6000, "kg"))
    low = scene.cause(
        Length, "h_p", f"least altitude of the {craft}", near(planet.radius, 0.15, 0.8), FAR
    )
    high = scene.cause(
        Length, "h_a", f"greatest altitude of the {craft}", near(planet.radius, 1.5, 6), FAR
    )
    fast = scene.effect(OrbitalSpeed, "v_p", f"speed of the {craft} at its lowest point")
    slow = scene.effect(OrbitalSpeed, "v_a", f"speed of the {craft} at its highest point")
    period = scene.effect(OrbitalTime, "T", "period of the elliptical orbit")
    swept = scene.effect(
        ArealSpeed,
        r"\sigma",
        f"rate at which the line from the centre of the {where.body} to the {craft} sweeps out "
        "area",
        measurable=False,
    )
    total = scene.effect(
        SignedEnergy, "E", f"total mechanical energy of the {craft}", measurable=False
    )
    axis = scene.unknown(Length, "a", "semi-major axis")
    scene.distractor(Length, f"length of the {craft}", between(2, 14, "m"))
    nearest, farthest = planet.radius + low, planet.radius + high
    scene.holds(
        axis, (nearest + farthest) / 2, "The major axis joins the lowest point to the highest."
    )
    scene.holds(fast, vis_viva(big_g, planet.mass, nearest, axis))
    scene.holds(swept, keplers_second_law(nearest, fast))
    scene.holds(
        swept,
        keplers_second_law(farthest, slow),
        "Area is swept out at the same rate at the highest point.",
    )
    scene.holds(period, keplers_third_law(big_g, planet.mass, axis))
    scene.holds(total, orbital_energy(big_g, planet.mass, mass, axis))
    scene.shortcut(slow, vis_viva(big_g, planet.mass, farthest, axis))
    scene.requires(low < high)
    scene.assumes(*ZERO_FAR_AWAY)
    scene.tells(
        f"A {craft}[ of mass {mass}] follows an elliptical orbit round the {where.body}"
        f"[, coming within {low} of the surface]."
        f"[ The {craft} climbs as high as {high} above the ground.]",
        f"The orbit of a[ {mass}] {craft} about the {where.body} is an ellipse."
        f"[ Its lowest point is {low} above the ground.][ Its highest point is {high} up.]",
        f"A {craft} <swings|loops> round the {where.body} on an elongated, closed orbit"
        f"[ that takes {period}][, and passes its lowest point at {fast}].",
    )


@stage
def hohmann_transfer(scene: Scene, orbit: Orbit, where: World) -> None:
    """Two burns and half an ellipse lead to a higher circle."""
    big_g, craft, mass = scene.constant(GRAVITATION), where.craft, orbit.central_mass
    outer = scene.cause(
        Length, "r_2", "radius of the destination orbit", near(orbit.radius, 1.8, 5), FAR
    )
    first = scene.effect(
        OrbitalSpeed,
        r"\Delta v_1",
        "speed gained in the first burn",
        asked=f"By how much must the first burn speed the {craft} up?",
    )
    second = scene.effect(
        OrbitalSpeed, r"\Delta v_2", "speed gained in the second burn", measurable=False
    )
    time = scene.effect(
        OrbitalTime,
        "t",
        "time between the two burns",
        told="The second burn comes {} after the first.",
        asked=f"For how long does the {craft} coast between the burns?",
    )
    final = scene.effect(OrbitalSpeed, "v_2", f"speed of the {craft} in the destination orbit")
    axis = scene.unknown(Length, "a", "semi-major axis of the transfer ellipse")
    scene.distractor(Mass, f"dry mass of the {craft}", between(300, 4000, "kg"))
    scene.holds(axis, (orbit.radius + outer) / 2, "The ellipse touches both circles.")
    scene.holds(
        orbit.speed + first,
        vis_viva(big_g, mass, orbit.radius, axis),
        "The first burn gives the speed that the ellipse has at its lowest point, by vis-viva.",
    )
    scene.holds(final, circular_orbit_speed(big_g, mass, outer))
    scene.holds(
        final - second,
        vis_viva(big_g, mass, outer, axis),
        "Before the second burn, the speed is that at the top of the ellipse, by vis-viva.",
    )
    scene.holds(
        2 * time,
        keplers_third_law(big_g, mass, axis),
        "The coast is half a period of the ellipse, which Kepler's third law gives.",
    )
    scene.requires(orbit.radius < outer)
    scene.assumes('Here "the circular orbit" means the starting orbit, not the destination.')
    scene.assumes(*BRIEF_BURNS)
    scene.tells(
        f"The {craft} is then moved to a larger, circular destination orbit[ of radius {outer}] by "
        "a Hohmann transfer: a first forward burn, half an ellipse, and a second forward burn.",
        f"Later, a first burn along its path puts the {craft} on an ellipse whose highest point "
        f"just touches a wider destination orbit[, {outer} from the centre of the {where.body}]. "
        "As soon as it gets there, a second burn makes the orbit circular again.",
        f"To climb to its destination orbit, a higher circle[ of radius {outer}], the {craft} "
        "makes two tangential burns, and coasts between them along half of an ellipse that "
        "touches both circles.",
    )


@stage
def braking_to_graze(scene: Scene, orbit: Orbit, where: World) -> None:
    """The least braking that brings an orbiting craft down to the surface."""
    big_g, craft, mass = scene.constant(GRAVITATION), where.craft, orbit.central_mass
    braking = scene.effect(
        OrbitalSpeed,
        r"\Delta v",
        f"least loss of speed that brings the {craft} to the surface",
        asked=f"What is the least speed that the {craft} must shed in the burn?",
        measurable=False,
    )
    arrival = scene.effect(OrbitalSpeed, "v_s", f"speed at which the {craft} reaches the surface")
    time = scene.effect(OrbitalTime, "t", "time from the burn to reaching the surface")
    axis = scene.unknown(Length, "a", "semi-major axis of the descent")
    scene.distractor(Mass, f"dry mass of the {craft}", between(300, 4000, "kg"))
    scene.limit(
        axis,
        (orbit.radius + orbit.surface) / 2,
        "With the least braking, the new ellipse just grazes the far side of the surface.",
    )
    scene.holds(orbit.speed - braking, vis_viva(big_g, mass, orbit.radius, axis))
    scene.holds(arrival, vis_viva(big_g, mass, orbit.surface, axis))
    scene.holds(
        2 * time,
        keplers_third_law(big_g, mass, axis),
        "The descent is half a period of the ellipse, which Kepler's third law gives.",
    )
    scene.assumes(*BRIEF_BURNS)
    scene.tells(
        f"At the end of its mission, the {craft} makes one burn directly against its motion, the "
        "smallest that will bring it down to the surface.",
        f"The {craft} then brakes with a single burn along its line of flight, shedding only just "
        f"enough speed for its new path to touch the {where.body}.",
        f"To <scrap|dispose of> the {craft} with as little fuel as possible, controllers slow it "
        "once, without changing its direction, so that it just reaches the ground.",
    )


@stage
def boosted_from_orbit(scene: Scene, orbit: Orbit, where: World) -> None:
    """After a forward burn, does the craft escape or stay on an ellipse?"""
    big_g, craft, central = scene.constant(GRAVITATION), where.craft, orbit.central_mass
    boost = scene.cause(
        OrbitalSpeed, r"\Delta v", "speed gained in the burn", near(orbit.speed, 0.12, 0.75)
    )
    least = scene.effect(
        OrbitalSpeed, "v_f", f"lowest speed that the {craft} reaches or tends to after the burn"
    )
    scene.distractor(Mass, f"dry mass of the {craft}", between(300, 4000, "kg"))
    needed = scene.step(
        "v_e", "escape speed at the orbit", escape_speed(big_g, central, orbit.radius)
    )
    if scene.regime(
        "escapes",
        needed < orbit.speed + boost,
        f"The {craft} escapes, and is slowest when it is very far away.",
        f"The {craft} stays bound on an ellipse, and is slowest at its highest point.",
    ):
        scene.holds(least, hyperbolic_excess_speed(orbit.speed + boost, needed))
    else:
        axis = scene.unknown(Length, "a", "semi-major axis of the ellipse")
        scene.holds(orbit.speed + boost, vis_viva(big_g, central, orbit.radius, axis))
        scene.holds(
            least,
            vis_viva(big_g, central, 2 * axis - orbit.radius, axis),
            "The highest point is at the other end of the major axis.",
        )
    scene.assumes(*BRIEF_BURNS)
    scene.tells(
        f"A forward burn then raises the speed of the {craft}[ by {boost}], and it coasts from "
        "then on.",
        f"The engine of the {craft} later makes one burn, which adds[ {boost}] to its speed "
        "without changing its direction. It may or may not escape.",
        f"Next, the {craft} uses the last of its fuel in a single burn along its direction of "
        f"motion[, gaining {boost}].",
    )
