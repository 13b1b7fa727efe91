"""A vehicle meets a bend, a hump or a dip."""

from ipg_env.physics import Real, Scene, atan, between, cos, near, sin, stage, tan

from ...constants import GRAVITY
from ...quantities import Acceleration, Angle, Force, FrictionCoefficient, Length, Speed, Time
from ..friction.laws import kinetic_friction, limiting_static_friction
from ..kinematics.driving import Driving, Vehicle
from ..kinematics.laws import velocity_after_time
from ..newtons_laws.laws import newtons_second_law, weight
from .angular_laws import total_acceleration
from .bend_laws import (
    greatest_speed_on_banked_bend,
    greatest_speed_on_flat_bend,
    ideal_banking_angle,
    least_speed_on_banked_bend,
)
from .laws import centripetal_acceleration


def _bend(scene: Scene, body: Driving, where: Vehicle, low: float, high: float) -> Real:
    """The radius of a bend that needs from `low` to `high` times gravity."""
    scene.introduces("bend")
    scene.distractor(
        Time, f"time since the {where.driver} last had a break", between(20, 90, "min")
    )
    scene.assumes(
        f"In the bend, treat the {where.vehicle} as a particle.",
        f"<Ignore|Neglect> the size of the {where.vehicle} in the bend.",
    )
    radius = near(body.speed**2 / scene.constant(GRAVITY), 1 / high, 1 / low)
    return scene.cause(Length, "R", "radius of the bend", radius, where.bend_radius.times(0.5, 1.5))


@stage
def will_it_skid(scene: Scene, body: Driving, where: Vehicle) -> None:
    """The tyres either hold on a flat bend, or slide."""
    scene.introduces("test of stability")  # a top-heavy vehicle might tip before it skids
    it = f"the {where.vehicle}"
    g = scene.constant(GRAVITY)
    radius = _bend(scene, body, where, 0.3, 0.9)
    grip = scene.cause(
        FrictionCoefficient,
        r"\mu",
        "coefficient of friction on the bend",
        where.grip.times(0.7, 0.9),
    )
    friction = scene.effect(
        Force, "f", f"total friction force on {it} just after it enters the bend"
    )
    actual = scene.effect(
        Acceleration, "a", f"magnitude of the acceleration of {it} just after it enters the bend"
    )

    safe = scene.step(
        "v_m", "greatest speed without skidding", greatest_speed_on_flat_bend(grip, radius, g)
    )
    if scene.regime(
        "grips",
        body.speed < safe,
        "The tyres hold, so it follows the bend.",
        "It is too fast, so the tyres slide.",
    ):
        scene.holds(actual, centripetal_acceleration(body.speed, radius))
    else:
        normal = scene.step(
            "N",
            "normal force on the bend",
            weight(body.mass, g),
            "On the flat, the normal force balances the weight.",
        )
        scene.holds(friction, kinetic_friction(grip, normal))
    scene.holds(
        friction, newtons_second_law(body.mass, actual), "Friction is the only horizontal force."
    )
    scene.tells(
        f"The {where.driver} then tries to take a flat, unbanked bend[ of radius {radius}] at "
        "this speed.",
        f"At this speed {it} <enters|is steered into> a level bend[ whose radius is {radius}].",
        f"<Next|Further on>, the {where.way} curves in a horizontal circle[ of radius {radius}] "
        f"with no banking, and {it} meets this bend at the same speed.",
    )
    scene.tells(
        "Either all the tyres grip or all slide, with the same coefficient of friction[, "
        f"{grip},] in both cases. Ignore drag and rolling resistance.",
        "The tyres may hold, or may all skid together; no other horizontal force acts. Their "
        f"static and kinetic coefficients of friction are equal[, at {grip}].",
    )


@stage
def banked_for_the_speed(scene: Scene, body: Driving, where: Vehicle) -> None:
    """The bank is just right, so that no sideways friction is needed."""
    it = f"the {where.vehicle}"
    g = scene.constant(GRAVITY)
    radius = _bend(scene, body, where, 0.06, 0.2)
    bank = scene.effect(
        Angle,
        r"\theta",
        "angle at which the bend is banked",
        asked="At what angle to the horizontal is the bend banked?",
    )
    normal = scene.effect(Force, "N", f"total normal force on {it} in the bend", measurable=False)
    net = scene.effect(Force, "F", f"net force on {it} in the bend")

    inward = scene.step(
        "a_c", "centripetal acceleration in the bend", centripetal_acceleration(body.speed, radius)
    )
    scene.holds(net, newtons_second_law(body.mass, inward))
    scene.holds(bank, ideal_banking_angle(body.speed, radius, g))
    scene.holds(
        normal * cos(bank),
        weight(body.mass, g),
        "The vertical part of the normal force supports the weight.",
    )
    scene.shortcut(
        net, normal * sin(bank), "The horizontal part of the normal force is the net force."
    )
    scene.shortcut(
        tan(bank),
        inward / g,
        "The normal force supports the weight and gives the inward acceleration.",
    )
    scene.tells(
        f"At this speed {it} <rounds|sweeps round> a horizontal, circular bend[ of radius "
        f"{radius}], banked so that its wheels need no sideways grip.",
        f"The {where.way} then curves into a bend[ of radius {radius}], whose banking exactly "
        f"suits this speed: {it} follows a horizontal circle without any sideways grip from "
        "its wheels.",
        f"A banked bend[, {radius} in radius,] comes next. Taking it in a horizontal arc with its "
        f"speed unchanged, {it} has no tendency to slip up or down the bank.",
    )


@stage
def banked_with_friction(scene: Scene, body: Driving, where: Vehicle) -> None:
    """At other than the ideal speed, friction along the bank makes up the difference."""
    it = f"the {where.vehicle}"
    fast = scene.choose("speed", "above the ideal", "below the ideal") == "above the ideal"
    g = scene.constant(GRAVITY)
    radius = _bend(scene, body, where, *((0.3, 0.7) if fast else (0.1, 0.25)))
    ideal = atan(body.speed**2 / (radius * g))
    bank = scene.cause(
        Angle,
        r"\theta",
        "angle at which the bend is banked",
        near(ideal, 0.25, 0.55) if fast else near(ideal, 1.7, 2.8),
        between(5, 32, "deg"),
    )
    normal = scene.effect(Force, "N", f"total normal force on {it} in the bend", measurable=False)
    friction = scene.effect(Force, "f", f"magnitude of the sideways friction on {it} in the bend")
    grip = scene.effect(
        FrictionCoefficient,
        r"\mu_s",
        "least coefficient of static friction needed on the bend",
        where.grip.times(0.2, 1),
        measurable=False,
    )

    down = friction if fast else -friction
    direction = "down" if fast else "up"
    inward = scene.step(
        "a_c", "centripetal acceleration in the bend", centripetal_acceleration(body.speed, radius)
    )
    scene.holds(
        normal * cos(bank) - down * sin(bank),
        weight(body.mass, g),
        f"Friction acts {direction} the bank, and the vertical forces balance.",
    )
    scene.holds(
        normal * sin(bank) + down * cos(bank),
        newtons_second_law(body.mass, inward),
        "The horizontal parts of the normal force and of friction give the inward acceleration.",
    )
    scene.holds(
        friction,
        limiting_static_friction(grip, normal),
        "With the least coefficient, friction is at its limit.",
    )
    limiting = greatest_speed_on_banked_bend if fast else least_speed_on_banked_bend
    scene.shortcut(body.speed, limiting(grip, bank, radius, g))
    than = "faster" if fast else "slower"
    scene.tells(
        f"At this speed {it} rounds a horizontal, circular bend[ of radius {radius}] without "
        f"slipping. The bend is banked[ at {bank}], and was designed for "
        f"{'slower' if fast else 'faster'} traffic.",
        f"A banked bend follows[, tilted at {bank} to the horizontal]. The {where.vehicle} keeps "
        f"its speed and holds a horizontal circle[ of radius {radius}], with friction acting "
        f"{direction} the bank.",
        f"With its speed unchanged, {it} then takes a banked bend[ of radius {radius}]. It is "
        f"going {than} than the banking[ of {bank}] is meant for, but the tyres hold it on a "
        "horizontal arc.",
    )


@stage
def braking_in_a_bend(scene: Scene, body: Driving, where: Vehicle) -> None:
    """Slowing on a curve gives the acceleration two parts."""
    it = f"the {where.vehicle}"
    scene.introduces("bend")
    rate = scene.cause(
        Acceleration,
        "a_t",
        "rate at which speed is lost in the bend",
        where.braking.times(0.4, 0.45),
    )
    radius = scene.cause(
        Length,
        "R",
        "radius of the bend",
        near(body.speed**2 / rate, 0.4, 1),
        where.bend_radius.times(0.6, 1.2),
    )
    time = scene.cause(
        Time, "t", "time from entering the bend to the reading", near(body.speed / rate, 0.12, 0.35)
    )
    total = scene.effect(
        Acceleration,
        "a",
        f"magnitude of the total acceleration of {it} at the reading",
        between(0.2, 5.5, "m/s^2"),
    )
    force = scene.effect(Force, "F", f"magnitude of the net force on {it} at the reading")
    angle = scene.effect(
        Angle, r"\phi", "angle between the acceleration and the inward radius at the reading"
    )
    scene.distractor(
        Time, f"time since the {where.driver} last had a break", between(20, 90, "min")
    )

    speed = scene.unknown(Speed, "v", "speed at the reading")
    scene.holds(
        speed,
        velocity_after_time(body.speed, -rate, time),
        "Along the path, speed falls at a steady rate.",
    )
    inward = scene.step(
        "a_c", "centripetal acceleration at the reading", centripetal_acceleration(speed, radius)
    )
    scene.holds(total, total_acceleration(rate, inward))
    scene.holds(force, newtons_second_law(body.mass, total))
    scene.holds(tan(angle), rate / inward, "The two parts of the acceleration are at right angles.")
    scene.tells(
        f"The {where.vehicle} then enters a level, circular bend[ of radius {radius}] and at once "
        f"starts to lose speed at a constant rate[ of {rate}]. A reading is taken [{time}|a "
        "little] later, while it is still moving round the bend.",
        f"From the moment that {it} reaches a flat bend[ of radius {radius}], the {where.driver} "
        f"brakes so that the speed falls steadily[ at {rate}]. Partway round[, after {time}], an "
        "instrument on board takes a reading.",
        f"A data logger takes a reading [{time}|soon] after {it} has entered a horizontal, "
        f"circular bend[ of radius {radius}], in which its speed is dropping uniformly[ at "
        f"{rate}].",
    )


@stage
def over_a_crest_or_through_a_dip(scene: Scene, body: Driving, where: Vehicle) -> None:
    """The way curves in a vertical plane, so the normal force differs from the weight."""
    scene.introduces("hump")
    it = f"the {where.vehicle}"
    crest = scene.choose("shape", "crest", "dip") == "crest"
    shape, point = ("humpback bridge", "top") if crest else ("dip", "bottom")
    g = scene.constant(GRAVITY)
    radius = scene.cause(
        Length,
        "R",
        f"radius of curvature of the {shape}",
        near(body.speed**2 / g, 1.6, 5),
        between(6, 220, "m"),
    )
    normal = scene.effect(
        Force,
        "N",
        f"normal force on {it} at the {point} of the {shape}",
        asked=f"What is the total normal force on {it} at the {point} of the {shape}?",
    )
    inward = scene.effect(
        Acceleration, "a_c", f"centripetal acceleration at the {point} of the {shape}"
    )
    scene.distractor(
        FrictionCoefficient, f"coefficient of friction of the tyres on the {shape}", where.grip
    )

    load = scene.step("W", f"weight of {it}", weight(body.mass, g))
    scene.holds(inward, centripetal_acceleration(body.speed, radius))
    scene.holds(
        load - normal if crest else normal - load,
        newtons_second_law(body.mass, inward),
        f"The net force points {'down' if crest else 'up'}, towards the centre of the curve.",
    )
    scene.assumes(
        f"At the {shape}, treat {it} as a particle.",
        f"<Ignore|Neglect> the size of {it} at the {shape}.",
    )
    scene.tells(
        f"At this speed {it} passes the {point} of a {shape}, where the {where.way} is an arc of a "
        f"vertical circle[ of radius {radius}]. The wheels stay on the ground.",
        f"The {where.driver} then holds the speed steady {'over' if crest else 'through'} a "
        f"{shape}, whose {point} curves in a vertical plane[ with a radius of {radius}], and "
        "never loses contact.",
        f"A {shape} lies ahead, circular in profile[, with a radius of curvature of {radius}]. The "
        f"{where.vehicle} follows its surface, and has the same speed at the {point}.",
    )
