"""A vehicle goes as fast, or as slowly, as a bend or a hump allows, and then drives on."""

from ipg_env.physics import Real, Scene, between, near, stage, tan

from ...constants import GRAVITY
from ...quantities import Acceleration, Angle, FrictionCoefficient, Length, Speed
from ..kinematics.driving import Driving, Vehicle, vehicle_mass
from .bend_laws import (
    greatest_speed_on_banked_bend,
    greatest_speed_on_flat_bend,
    least_speed_on_banked_bend,
    overturning_speed,
)
from .laws import centripetal_acceleration


def _limiting_speed(scene: Scene, where: Vehicle, phrase: str) -> Real:
    return scene.effect(Speed, "v", phrase, where.speed.times(0.7, 1.15))


def _drives_on(scene: Scene, where: Vehicle) -> None:
    scene.tells(
        f"The {where.vehicle} <keeps|holds> this speed as the {where.way} becomes straight and "
        "level.",
        f"Afterwards the {where.vehicle} <carries on|continues> at the same speed along a "
        f"straight, level {where.way}.",
        f"A flat, straight {where.way} follows, which the {where.vehicle} <enters|joins> with its "
        "speed unchanged.",
    )


@stage
def cornering_at_the_limit(scene: Scene, where: Vehicle) -> Driving:
    """The greatest or least speed at which the tyres hold on a flat or banked corner."""
    scene.introduces("corner")
    it = f"the {where.vehicle}"
    limit = scene.choose("limit", "flat", "banked, fastest", "banked, slowest")
    g = scene.constant(GRAVITY)
    mass = vehicle_mass(scene, where)
    slowest = limit == "banked, slowest"
    radius = scene.cause(Length, "R", "radius of the corner", where.bend_radius)
    grip = scene.cause(
        FrictionCoefficient,
        r"\mu_s",
        "coefficient of static friction at the corner",
        where.grip.times(0.25, 0.3) if slowest else where.grip.times(0.7, 1),
    )
    extreme = "least" if slowest else "greatest"
    speed = _limiting_speed(scene, where, f"{extreme} speed at which {it} can take the corner")
    inward = scene.effect(
        Acceleration,
        "a_c",
        f"centripetal acceleration of {it} at the corner",
        between(0.5, 10, "m/s^2"),
    )
    scene.holds(inward, centripetal_acceleration(speed, radius))
    if limit == "flat":
        scene.limit(
            speed,
            greatest_speed_on_flat_bend(grip, radius, g),
            "On the verge of skidding, limiting friction is the whole inward force.",
        )
        shape, slip = "flat and unbanked", "skidding outwards"
    else:
        bank = scene.cause(
            Angle,
            r"\theta",
            "angle at which the corner is banked",
            between(18, 35, "deg") if slowest else between(6, 22, "deg"),
        )
        if slowest:
            scene.limit(
                speed,
                least_speed_on_banked_bend(grip, bank, radius, g),
                "On the verge of sliding down, limiting friction acts up the bank.",
            )
            scene.prefers(1.4 * grip < tan(bank))
            shape, slip = f"slippery and steeply banked[ at {bank}]", "sliding down the bank"
        else:
            scene.limit(
                speed,
                greatest_speed_on_banked_bend(grip, bank, radius, g),
                "On the verge of sliding up, limiting friction acts down the bank.",
            )
            shape, slip = f"banked[ at {bank}]", "sliding up the bank"
    scene.tells(
        f"A {where.vehicle} <rounds|takes> a corner, a horizontal arc[ of radius {radius}], at "
        f"the {extreme} steady speed possible without {slip}. The corner is {shape}[, and the "
        f"coefficient of static friction is {grip}].",
        f"A corner on a {where.way} {where.place} is {shape}. Following it in a horizontal "
        f"circle[ of radius {radius}] at constant speed, a {where.vehicle} is on the verge of "
        f"{slip}[; the static coefficient of friction for its tyres is {grip}].",
        f"The {where.driver} of a {where.vehicle} holds the {extreme} speed that the tyres' grip[ "
        f"(static coefficient {grip})] allows on a circular corner[ of radius {radius}], which is "
        f"{shape}. The circle is horizontal, and the only danger is {slip}.",
    )
    _drives_on(scene, where)
    return Driving(mass, speed)


@stage
def about_to_overturn(scene: Scene, where: Vehicle) -> Driving:
    """A top-heavy vehicle corners as fast as it can without tipping."""
    scene.introduces("corner", "test of stability")
    it = f"the {where.vehicle}"
    g = scene.constant(GRAVITY)
    mass = vehicle_mass(scene, where)
    radius = scene.cause(Length, "R", "radius of the corner", where.bend_radius.times(0.4, 0.4))
    track = scene.cause(Length, "w", "distance between the left and right wheels", where.track)
    height = scene.cause(
        Length, "h", "height of the centre of mass above the road", near(track, 0.6, 0.9)
    )
    speed = _limiting_speed(
        scene, where, f"greatest speed at which {it} can corner without tipping"
    )
    inward = scene.effect(Acceleration, "a_c", f"centripetal acceleration of {it} at the corner")

    scene.limit(
        speed,
        overturning_speed(track, height, radius, g),
        "On the point of tipping, the outer wheels carry all the weight.",
    )
    scene.holds(inward, centripetal_acceleration(speed, radius))
    scene.assumes(
        f"Treat {it} as rigid and symmetrical, and much narrower than the corner's radius.",
        f"The {where.vehicle} is rigid, evenly loaded from side to side, and narrow compared with "
        "the radius of the corner.",
    )
    scene.tells(
        f"A {where.vehicle} carrying a tall, heavy load rounds a flat corner[ of radius "
        f"{radius}], without skidding, at the steady speed at which its inner wheels are just "
        f"about to lift.[ Its left and right wheels are {track} apart.][ Its centre of mass is "
        f"{height} above the road.]",
        f"In a stability test, a top-heavy {where.vehicle}[, with its centre of mass {height} "
        f"up,] takes an unbanked corner[ of radius {radius}] at the greatest constant speed that "
        f"will not tip it over. The tyres do not slide[, and the two lines of wheels are {track} "
        "apart].",
        f"The tyres of a top-heavy {where.vehicle}[, set {track} apart from left to right,] "
        f"grip well, but at a steady speed on a level corner[ of radius {radius}] {it} is on the "
        f"point of overturning.[ The height of its centre of mass is {height}.]",
    )
    _drives_on(scene, where)
    return Driving(mass, speed)


@stage
def barely_on_the_ground(scene: Scene, where: Vehicle) -> Driving:
    """The vehicle crosses a hump as fast as it can without taking off at the top."""
    scene.introduces("hump")
    it = f"the {where.vehicle}"
    g = scene.constant(GRAVITY)
    mass = vehicle_mass(scene, where)
    radius = scene.cause(
        Length, "R", "radius of curvature of the hump's top", where.bend_radius.times(0.35, 0.3)
    )
    speed = _limiting_speed(scene, where, f"speed at which {it} just keeps contact with the hump")
    scene.distractor(FrictionCoefficient, "coefficient of friction on the hump", where.grip)

    scene.limit(
        g,
        centripetal_acceleration(speed, radius),
        "As the normal force falls to zero, gravity alone gives the centripetal acceleration.",
    )
    scene.assumes(
        f"On the hump, treat {it} as a particle.", f"<Ignore|Neglect> the size of {it} on the hump."
    )
    scene.tells(
        f"A {where.vehicle} crosses a hump whose top is a vertical circular arc[ of radius "
        f"{radius}], so fast that at the very top it only just stays in contact.",
        f"At the summit of a hump in a {where.way} {where.place}, where the radius of curvature "
        f"[is {radius}|is small], the {where.driver} of a {where.vehicle} feels weightless, "
        "though the wheels do not quite leave the ground.",
        f"The crest of a hump curves in a vertical circle[ of radius {radius}]. A {where.vehicle} "
        "passes its highest point at the greatest speed that does not make it take off there.",
    )
    _drives_on(scene, where)
    return Driving(mass, speed)
