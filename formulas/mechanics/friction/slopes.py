"""A slider on rough slopes and on a moving belt."""

from ipg_env.physics import Range, Real, Scene, between, cos, near, sin, stage

from ...constants import GRAVITY
from ...quantities import (
    Acceleration,
    Angle,
    Energy,
    Force,
    FrictionCoefficient,
    Length,
    Speed,
    Time,
)
from ..kinematics.laws import speed_after_displacement, uniform_motion, velocity_after_time
from ..newtons_laws.laws import newtons_second_law, weight
from ..newtons_laws.runs import uniform_run
from ..work_energy_power.laws import kinetic_energy, work_of_constant_force
from ..work_energy_power.sliding import Slider, Sliding, slider_mass, sliding_on
from .angles import one_angle_fits
from .laws import kinetic_friction


def _on_slope(
    scene: Scene, where: Slider, mass: Real, slope: str, angles: Range, *, askable: bool = True
) -> tuple[Real, Real, Real, Real]:
    """The slope's angle and coefficient, the friction, and the part of the weight along it."""
    scene.introduces(slope)
    angle = scene.cause(
        Angle, r"\theta", f"angle of the {slope} to the horizontal", angles, askable=askable
    )
    mu = scene.cause(
        FrictionCoefficient,
        r"\mu",
        f"coefficient of kinetic friction on the {slope}",
        where.friction,
    )
    friction = scene.effect(
        Force, "f", f"friction force on the {where.body} sliding on the {slope}"
    )
    scene.distractor(Length, f"width of the {slope}", where.size.times(3, 4))
    load = scene.step("W", f"weight of the {where.body}", weight(mass, scene.constant(GRAVITY)))
    scene.holds(
        friction,
        kinetic_friction(mu, load * cos(angle)),
        f"The normal force balances the part of the weight that presses into the {slope}, and "
        "friction is proportional to it.",
    )
    return angle, mu, friction, load * sin(angle)


@stage
def down_rough_slope(scene: Scene, where: Slider) -> Sliding:
    """The body slides from rest down a rough slope."""
    mass = slider_mass(scene, where)
    scene.introduces("slope")
    # A later stage may have a smooth slope, so every phrase here says which is meant.
    angle, mu, friction, downhill = _on_slope(
        scene, where, mass, "rough slope", between(18, 45, "deg")
    )
    length = scene.cause(
        Length,
        "L",
        f"distance that the {where.body} slides down the rough slope",
        where.run,
        asked=f"How far along the rough slope does the {where.body} slide?",
    )
    acceleration = scene.effect(
        Acceleration, "a", "acceleration down the rough slope", between(0.8, 6.5, "m/s^2")
    )
    time = scene.effect(
        Time,
        "t",
        "time taken to slide down the rough slope",
        told="The descent of the rough slope <takes|lasts> {}.",
        asked=f"How long does the {where.body} take to reach the foot of the rough slope?",
    )
    heat = scene.effect(Energy, "Q", "energy that friction dissipates on the rough slope")
    body = sliding_on(scene, where, mass, "at the foot of the rough slope")
    scene.holds(
        downhill - friction,
        newtons_second_law(mass, acceleration),
        "Apply Newton's second law down the slope.",
    )
    scene.holds(
        heat, work_of_constant_force(friction, length, 0), "It is the work done against friction."
    )
    uniform_run(scene, 0, body.speed, acceleration, length, time)
    scene.shortcut(
        body.energy,
        work_of_constant_force(downhill - friction, length, 0),
        "The work of the net force is the kinetic energy gained.",
    )
    scene.shortcut(
        body.energy + heat,
        work_of_constant_force(downhill, length, 0),
        "The work of gravity is shared between kinetic energy and heat.",
    )
    scene.tells(
        f"A {where.body}[ of mass {mass}] slides from rest[ for {length}] down a rough, straight "
        f"slope[ inclined at {angle} to the horizontal].[ The coefficient of kinetic friction on "
        f"the slope is {mu}.]",
        f"A straight slope[ at {angle} to the horizontal] has a uniformly rough surface"
        f"[ (kinetic coefficient {mu})]. A[ {mass}] {where.body} is <let go|released> from rest "
        f"on it[, {length} from the foot as measured along the slope,] and slides down.",
        f"<Released|Let go> from rest, a[ {mass}] {where.body} <scrapes|skids> down[ {length} of] "
        f"a rough, uniform slope[ that makes {angle} with the horizontal][, with a coefficient of "
        f"sliding friction of {mu}].",
    )
    scene.tells(
        f"At the foot the {where.body} passes, without losing speed, on to a smooth, level "
        f"{where.surface}.",
        f"A short curve at the bottom leads the {where.body}, at the same speed, on to a "
        f"frictionless horizontal {where.surface}.",
    )
    return body


@stage
def over_rough_incline(scene: Scene, body: Sliding, where: Slider) -> Sliding:
    """The body climbs a rough incline to a higher level, or runs down one to a lower."""
    climbs = scene.choose("way", "up", "down") == "up"
    angles = between(8, 25, "deg") if climbs else between(20, 40, "deg")
    angle, mu, friction, downhill = _on_slope(scene, where, body.mass, "incline", angles)
    g = scene.constant(GRAVITY)
    scale = body.speed**2 / (2 * g * (sin(angle) + (mu if climbs else -mu) * cos(angle)))
    length = scene.cause(
        Length,
        "L",
        "length of the incline",
        near(scale, 0.3, 0.7) if climbs else near(scale, 0.4, 1.3),
        where.run.times(0.5, 1),
        asked="How long is the incline, measured along its surface?",
    )
    rate = scene.effect(
        Acceleration,
        "a",
        f"magnitude of the {'deceleration' if climbs else 'acceleration'} on the incline",
        between(0.7, 9, "m/s^2"),
    )
    time = scene.effect(
        Time,
        "t",
        f"time that the {where.body} spends on the incline",
        asked=f"For how long is the {where.body} on the incline?",
    )
    after = sliding_on(
        scene, where, body.mass, f"at the {'top' if climbs else 'foot'} of the incline"
    )
    net = scene.unknown(Force, "F", "magnitude of the net force on the incline")
    scene.holds(
        net,
        downhill + friction if climbs else downhill - friction,
        "Gravity and friction both oppose the climb."
        if climbs
        else "Gravity pulls down the incline, and friction acts up it.",
    )
    scene.holds(net, newtons_second_law(body.mass, rate))
    uniform_run(scene, body.speed, after.speed, -rate if climbs else rate, length, time)
    scene.shortcut(
        body.energy - after.energy if climbs else after.energy - body.energy,
        work_of_constant_force(net, length, 0),
        "The work of the net force is the change in kinetic energy.",
    )
    if climbs:
        scene.requires(rate * time < body.speed)
        one_angle_fits(scene, angle, mu)
    way, end = ("up", "top") if climbs else ("down", "foot")
    pace = "losing" if climbs else "gaining"
    scene.tells(
        f"The {where.body} then slides {way} a rough, straight incline[ {length} long][ at {angle} "
        f"to the horizontal], {pace} speed, and carries on along a smooth, flat stretch."
        f"[ On the incline the coefficient of kinetic friction is {mu}.]",
        f"A rough, straight incline[ (kinetic coefficient {mu})] leads {way} to another smooth, "
        f"flat stretch. The {where.body} covers the whole length[, {length},] of the incline, "
        f"{pace} speed all the way.[ The incline makes {angle} with the horizontal.]",
        f"Next the {where.body} runs {way}[ the {length} of] a rough, uniform incline[ whose angle "
        f"to the horizontal is {angle}], {pace} speed as it goes[, with a coefficient of sliding "
        f"friction of {mu}]. Beyond the {end}, the way is level and frictionless again.",
    )
    scene.assumes(
        f"The {where.body} keeps its speed, and stays in contact, at each end of the incline.",
        "The bends at the ends of the incline cause no jump and no change of speed.",
    )
    return after


@stage
def up_and_back(scene: Scene, body: Sliding, where: Slider) -> None:
    """The body runs up a rough bank, stops, and slides down again."""
    angle, mu, friction, downhill = _on_slope(
        scene, where, body.mass, "bank", between(22, 45, "deg"), askable=False
    )
    distance = scene.effect(
        Length,
        "s",
        f"distance that the {where.body} slides up the bank",
        where.run.times(0.4, 1),
        asked=f"How far along the bank does the {where.body} get before it turns back?",
    )
    up = scene.effect(Time, "t_1", "time taken to slide up the bank")
    down = scene.effect(Time, "t_2", "time taken to slide back down the bank")
    back = scene.effect(
        Speed,
        "v_b",
        f"speed of the {where.body} on its return to the foot of the bank",
        asked=f"How fast is the {where.body} moving when it gets back to the foot of the bank?",
    )
    slowing = scene.unknown(Acceleration, "a_1", "deceleration on the way up")
    gaining = scene.unknown(Acceleration, "a_2", "acceleration on the way down")
    braking = scene.unknown(Force, "F_1", "net force on the way up")
    driving = scene.unknown(Force, "F_2", "net force on the way down")
    scene.holds(braking, downhill + friction, "Gravity and friction both act down the bank.")
    scene.holds(driving, downhill - friction, "On the way down, friction acts up the bank.")
    scene.holds(braking, newtons_second_law(body.mass, slowing))
    scene.holds(driving, newtons_second_law(body.mass, gaining))
    uniform_run(scene, body.speed, 0, -slowing, distance, up)
    uniform_run(scene, 0, back, gaining, distance, down)
    scene.shortcut(
        body.energy,
        work_of_constant_force(braking, distance, 0),
        "The work against gravity and friction uses up the kinetic energy.",
    )
    left = scene.step("K_b", "kinetic energy on return", kinetic_energy(body.mass, back))
    scene.shortcut(
        left,
        work_of_constant_force(driving, distance, 0),
        "On the way down, the work of the net force is the kinetic energy gained.",
    )
    scene.prefers(1.4 * friction < downhill)
    scene.tells(
        f"The {where.body} then runs, without a jolt, on to a rough, straight bank[ that rises at "
        f"{angle} to the horizontal]. It climbs, stops for an instant and slides back down."
        f"[ The coefficient of kinetic friction on the bank is {mu}.]",
        f"Ahead is a long, uniform bank of {where.rough}[ (kinetic coefficient {mu})][, inclined "
        f"at {angle} to the horizontal]. The {where.body} starts up it with no loss of speed, and, "
        "as friction can't hold it at its highest point, <returns|comes back> to the foot.",
        f"Entering a rough, straight bank[ of slope {angle}] at its full speed, the {where.body} "
        f"<slides|coasts> up and then down again[, with a coefficient of sliding friction of {mu} "
        "both ways].",
    )


@stage
def onto_conveyor(scene: Scene, body: Sliding, where: Slider) -> Sliding:
    """The body slides on to a moving belt. Does it match the belt's speed before the end?"""
    scene.introduces("belt")
    faster = scene.choose("belt", "faster", "slower") == "faster"
    g = scene.constant(GRAVITY)
    belt = scene.cause(
        Speed,
        "v_b",
        "speed of the belt",
        near(body.speed, 1.4, 2) if faster else near(body.speed, 0.4, 0.7),
        between(0.8, 4.5, "m/s"),
    )
    mu = scene.cause(
        FrictionCoefficient, r"\mu", "coefficient of kinetic friction on the belt", where.friction
    )
    length = scene.cause(
        Length,
        "L",
        "length of the conveyor",
        near(abs(belt**2 - body.speed**2) / (2 * mu * g), 0.35, 2),
        where.run.times(1, 1.5),
    )
    scene.distractor(Length, "width of the belt", where.size.times(2, 2))
    time = scene.effect(
        Time,
        "t",
        f"time that the {where.body} spends on the belt",
        asked=f"For how long is the {where.body} on the belt?",
    )
    after = sliding_on(scene, where, body.mass, "as it leaves the belt")
    normal = scene.step(
        "N",
        "normal force on the belt",
        weight(body.mass, g),
        "On the level, the normal force balances the weight.",
    )
    friction = scene.step("f", "friction while slipping on the belt", kinetic_friction(mu, normal))
    rate = scene.unknown(Acceleration, "a", "magnitude of the acceleration while slipping")
    scene.holds(
        friction, newtons_second_law(body.mass, rate), "Friction is the only horizontal force."
    )
    signed = rate if faster else -rate
    needed = scene.unknown(Length, "s", "distance needed to match the speed of the belt")
    scene.holds(belt, speed_after_displacement(body.speed, signed, needed))
    if scene.regime(
        "matches",
        needed < length,
        f"The {where.body} matches the belt's speed before the end, and then rides with it.",
        f"The {where.body} is still slipping when it reaches the end.",
    ):
        slipping = scene.unknown(Time, "t_s", "time spent slipping")
        riding = scene.unknown(Time, "t_r", "time spent riding with the belt")
        scene.holds(after.speed, belt, "Once slipping ends, the speed stays that of the belt.")
        scene.holds(belt, velocity_after_time(body.speed, signed, slipping))
        scene.holds(length - needed, uniform_motion(belt, riding))
        scene.holds(time, slipping + riding, "Add the two parts of the crossing.")
    else:
        scene.holds(after.speed, speed_after_displacement(body.speed, signed, length))
        scene.holds(after.speed, velocity_after_time(body.speed, signed, time))
    pace = f"[at a steady {belt}|at a steady speed]"
    scene.tells(
        f"The {where.body} then slides on to a level conveyor[ {length} long], whose rough belt "
        f"runs in the same direction {pace}.[ The coefficient of kinetic friction on the belt is "
        f"{mu}.] Beyond it the way is smooth again.",
        f"A horizontal conveyor[ of length {length}] bridges a gap in the smooth surface. Its belt"
        f"[ (kinetic coefficient {mu})] is driven {pace}, the way the {where.body} is going, and "
        f"<takes|carries> the {where.body} across.",
        f"Next the {where.body} crosses[ the {length} of] a flat conveyor, to another smooth "
        f"stretch. A motor keeps the belt moving forwards {pace}[, and the coefficient of sliding "
        f"friction on it is {mu}].",
    )
    return after
