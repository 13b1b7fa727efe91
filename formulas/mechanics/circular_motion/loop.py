"""A slider meets a vertical loop of track."""

from ipg_env.physics import Scene, near, stage

from ...constants import GRAVITY
from ...quantities import Energy, Force, Length, Speed
from ..newtons_laws.laws import newtons_second_law, weight
from ..work_energy_power.laws import gravitational_potential_energy, kinetic_energy
from ..work_energy_power.sliding import Slider, Sliding
from .laws import centripetal_acceleration


@stage
def loop_the_loop(scene: Scene, body: Sliding, where: Slider) -> None:
    """Does the body clear the loop, or fall away from the track on the way up?"""
    scene.introduces("loop")
    g = scene.constant(GRAVITY)
    radius = scene.cause(
        Length,
        "R",
        "radius of the loop",
        near(body.speed**2 / g, 0.1, 0.4),
        where.track_height.times(0.5, 0.5),
    )
    scene.distractor(Length, "width of the loop's track", where.track_height.times(0.2, 0.1))
    speed = scene.effect(
        Speed,
        "v_c",
        f"lowest speed that the {where.body} has while it is in contact with the loop",
        where.speed.times(0.3, 1),
    )

    least = scene.unknown(Speed, "v_t", "least speed for keeping contact at the top")
    scene.holds(
        g,
        centripetal_acceleration(least, radius),
        "At that speed, gravity alone supplies the centripetal acceleration.",
    )
    moving = scene.step("K_t", "kinetic energy needed at the top", kinetic_energy(body.mass, least))
    raised = scene.step(
        "U_t",
        "potential energy at the top",
        gravitational_potential_energy(body.mass, g, 2 * radius),
    )
    clears = scene.regime(
        "clears",
        moving + raised < body.energy,
        f"The {where.body} goes right round, and is slowest at the top.",
        f"The {where.body} can't reach the top: it leaves the track above the level of the centre.",
    )
    left = scene.step("K_c", "kinetic energy at that point", kinetic_energy(body.mass, speed))
    if clears:
        scene.holds(left, body.energy - raised, "Energy is conserved on the smooth track.")
    else:
        height = scene.unknown(Length, "h", "height at which contact is lost")
        gained = scene.unknown(Energy, "U_c", "potential energy at that point")
        scene.holds(gained, gravitational_potential_energy(body.mass, g, height))
        scene.holds(left, body.energy - gained, "Energy is conserved on the smooth track.")
        scene.holds(
            g * ((height - radius) / radius),
            centripetal_acceleration(speed, radius),
            "As contact is lost, the inward part of gravity is the whole centripetal acceleration.",
        )
    scene.tells(
        f"The {where.body} then <enters|runs into> a smooth, vertical, circular loop of track"
        f"[ of radius {radius}] at its lowest point, and <slides|rides> up the inside.",
        f"The {where.surface} leads into the bottom of a frictionless vertical loop"
        f"[, a circle of radius {radius}], and the {where.body} climbs its inner face.",
        f"<Ahead|Further on>, the {where.surface} curls up into a fixed, upright, circular loop[ "
        f"of radius {radius}]. The {where.body} starts round the inside from the bottom, without "
        "friction.",
    )


@stage
def pressing_on_a_loop(scene: Scene, body: Sliding, where: Slider) -> None:
    """The push of the track on a body that goes right round a loop."""
    scene.introduces("loop")
    it = f"the {where.body}"
    point = scene.choose("point", "top", "side")
    g = scene.constant(GRAVITY)
    radius = scene.cause(
        Length,
        "R",
        "radius of the loop",
        near(body.speed**2 / g, 0.09, 0.17),
        where.track_height.times(0.4, 0.5),
    )
    at = "at the top of the loop" if point == "top" else "when level with the loop's centre"
    speed = scene.effect(Speed, "v", f"speed of {it} {at}")
    normal = scene.effect(
        Force,
        "N",
        f"normal force on {it} {at}",
        asked=f"How hard does the loop push on {it} {at}?",
    )
    scene.distractor(Length, "width of the loop's track", where.track_height.times(0.2, 0.1))

    left = scene.step("K", "kinetic energy at that point", kinetic_energy(body.mass, speed))
    scene.holds(
        body.energy - left,
        gravitational_potential_energy(body.mass, g, 2 * radius if point == "top" else radius),
        "On the smooth track, the kinetic energy lost becomes potential energy.",
    )
    inward = scene.step(
        "a_c", "centripetal acceleration at that point", centripetal_acceleration(speed, radius)
    )
    if point == "top":
        load = scene.step("W", f"weight of {it} in the loop", weight(body.mass, g))
        scene.holds(
            normal + load,
            newtons_second_law(body.mass, inward),
            "At the top, the track's push and the weight both act towards the centre.",
        )
    else:
        scene.holds(
            normal,
            newtons_second_law(body.mass, inward),
            "Here the weight acts along the track, so the push is the whole inward force.",
        )
    scene.tells(
        f"The {where.body} then runs into the bottom of a smooth, vertical, circular loop[ of "
        f"radius {radius}] and goes right round the inside.",
        f"A fixed, frictionless circular loop[, {radius} in radius,] stands upright on the "
        f"{where.surface}. Entering at the lowest point, {it} goes right round the inside without "
        "losing contact.",
        f"<Next|Further on>, {it} loops the loop: from the bottom, it stays on the inside of a "
        f"smooth vertical circle of track[ of radius {radius}] all the way round.",
    )
