"""Where a launched projectile goes."""

from ipg_env.physics import Real, Scene, between, cos, degrees, hypot, near, sin, stage, tan

from ...constants import GRAVITY
from ...quantities import Angle, Energy, Length, Mass, Speed, Time, Velocity
from ..work_energy_power.laws import gravitational_potential_energy, kinetic_energy
from .launched import Launched, Projectile, in_free_flight, onlooker
from .laws import (
    displacement_after_time,
    speed_after_displacement,
    uniform_motion,
    velocity_after_time,
)
from .projectile_laws import (
    flight_time_on_incline,
    least_launch_speed,
    projectile_peak_height,
    projectile_range,
    range_on_incline,
    time_of_flight,
    trajectory_equation,
)

ACROSS = "Horizontally there is no acceleration, so that part of the velocity is constant."
UPWARDS = "Vertically, with up as positive, the only acceleration is that of gravity."
BY_HEIGHT = "The horizontal velocity is constant, so speed squared depends only on height."


def _idle_fact(scene: Scene) -> None:
    scene.distractor(Time, "time taken to prepare the launch", between(10, 50, "s"))


def _over_level_ground(scene: Scene, it: str, speed: Real, angle: Real, reach: Real) -> Real:
    """Ties the range to the launch, and declares the time of flight and the greatest height."""
    g = scene.constant(GRAVITY)
    time = scene.effect(
        Time,
        "T",
        "time of flight over the level ground",
        told="The flight over the level ground <lasts|takes> {}.",
        asked=f"<How long is {it} in the air|For how long does {it} fly> over the level ground?",
    )
    peak = scene.effect(
        Length,
        "H",
        f"greatest height of {it} over the level ground",
        told=f"At its highest, {it} is {{}} above the level ground.",
        asked=f"How high above the level ground does {it} <rise|climb> in this flight?",
    )
    scene.holds(reach, projectile_range(speed, angle, g))
    scene.holds(time, time_of_flight(speed, angle, g))
    scene.holds(peak, projectile_peak_height(speed, angle, g))
    scene.shortcut(reach, uniform_motion(speed * cos(angle), time), ACROSS)
    scene.shortcut(
        peak,
        displacement_after_time(0, g, time / 2),
        "The fall from the top takes half the flight, and starts with no vertical velocity.",
    )
    scene.shortcut(
        0,
        velocity_after_time(speed * sin(angle), -g, time / 2),
        "Halfway through the flight, the vertical velocity is zero.",
    )
    scene.shortcut(
        0,
        speed_after_displacement(speed * sin(angle), -g, peak),
        "At the top, the vertical velocity is zero.",
    )
    return peak


@stage
def level_flight(scene: Scene, shot: Launched, where: Projectile) -> None:
    """The projectile lands at the level from which it left."""
    it = f"the {where.body}"
    reach = scene.effect(
        Length,
        "R",
        f"horizontal range of {it}",
        told=f"The {where.body} <lands|comes down> {{}} from the launch point.",
        asked=f"How far from the launch point does {it} <land|come down>?",
    )
    energy = scene.effect(Energy, "K", f"kinetic energy of {it} at the top of its arc")
    _idle_fact(scene)

    _over_level_ground(scene, it, shot.speed, shot.angle, reach)
    scene.holds(
        energy,
        kinetic_energy(shot.mass, shot.speed * cos(shot.angle)),
        "At the top only the horizontal part of the velocity is left.",
    )
    scene.tells(
        f"The {where.body} <arcs|flies|sails> over level ground and lands at the height from which "
        "it was launched.",
        f"The ground is <flat and horizontal|level all around>, and the launch point of {it} may "
        "be taken to be at ground level.",
        f"Launch and landing are both on the same <level ground|stretch of level ground>, with "
        f"nothing in the way of {it}.",
    )


@stage
def flight_from_a_height(scene: Scene, shot: Launched, where: Projectile) -> None:
    """The projectile lands below the level from which it left."""
    it, perch = f"the {where.body}", f"the {where.perch}"
    g = scene.constant(GRAVITY)
    height = scene.cause(
        Length, "h", f"height of {perch}", where.height, asked=f"How <high|tall> is {perch}?"
    )
    time = scene.effect(
        Time,
        "T",
        f"time of flight from {perch} to the ground",
        told=f"The {where.body} reaches the ground {{}} after leaving {perch}.",
        asked=f"How long after leaving {perch} does {it} <land|hit the ground>?",
    )
    reach = scene.effect(
        Length,
        "X",
        f"distance from the foot of {perch} to the landing point",
        told=f"The {where.body} lands {{}} from the foot of {perch}.",
        asked=f"How far from the foot of {perch} does {it} <land|hit the ground>?",
    )
    impact = scene.effect(Speed, "v", f"speed of {it} just before it lands")
    steepness = scene.effect(
        Angle, r"\phi", "angle of the velocity below the horizontal on landing", measurable=False
    )
    energy = scene.effect(Energy, "K", f"kinetic energy of {it} just before it lands")
    _idle_fact(scene)

    across, up = shot.speed * cos(shot.angle), shot.speed * sin(shot.angle)
    scene.holds(-height, displacement_after_time(up, -g, time), UPWARDS)
    scene.holds(reach, uniform_motion(across, time), ACROSS)
    scene.shortcut(-height, trajectory_equation(reach, shot.speed, shot.angle, g))
    scene.holds(impact, speed_after_displacement(shot.speed, g, height), BY_HEIGHT)
    scene.holds(cos(steepness), across / impact, "The horizontal velocity has not changed.")
    down = scene.unknown(Speed, "v_y", "downward velocity on landing")
    scene.holds(-down, velocity_after_time(up, -g, time), UPWARDS)
    scene.shortcut(down, speed_after_displacement(up, -g, -height), UPWARDS)
    scene.shortcut(
        impact, hypot(across, down), "The two parts of the velocity are at right angles."
    )
    scene.shortcut(
        tan(steepness), down / across, "The two parts of the velocity fix its direction."
    )
    scene.holds(energy, kinetic_energy(shot.mass, impact))
    first = scene.step("K_0", "kinetic energy at launch", kinetic_energy(shot.mass, shot.speed))
    scene.shortcut(
        energy - first,
        gravitational_potential_energy(shot.mass, g, height),
        "The kinetic energy gained is the potential energy lost.",
    )
    scene.tells(
        f"The launch point is at the top edge of a sheer {where.perch}[ {height} high], and {it} "
        "<flies|sails> out and lands on the level ground below.",
        f"This flight starts from the <brink|very edge> of a vertical-sided {where.perch}[, "
        f"{height} above the flat ground at its foot], and ends when {it} <strikes|hits> the "
        "level ground.",
        f"The {where.body} heads away from the top of a {where.perch}[ of height {height}], "
        "starting directly above its foot, from which level ground stretches away.",
    )


@stage
def clearing_an_obstacle(scene: Scene, shot: Launched, where: Projectile) -> None:
    """The projectile passes over something that stands in its way."""
    it, wall = f"the {where.body}", f"the {where.obstacle}"
    g = scene.constant(GRAVITY)
    full = shot.speed**2 * sin(2 * shot.angle) / g
    distance = scene.cause(
        Length, "x", f"horizontal distance from the launch point to {wall}", near(full, 0.6, 0.88)
    )
    top = scene.cause(
        Length,
        "h",
        f"height of {wall}",
        near(distance * tan(shot.angle) * (1 - distance / full), 0.3, 0.7),
        where.height.times(0.15, 0.35),
    )
    margin = scene.effect(
        Length,
        "c",
        f"vertical clearance over {wall}",
        told=f"The {where.body} passes {{}} directly above the top of {wall}.",
        asked=f"By what vertical <distance|margin> does {it} clear {wall}?",
    )
    time = scene.effect(Time, "t", f"time from the launch until {it} is over {wall}")
    speed = scene.effect(Speed, "v", f"speed of {it} as it passes over {wall}")
    scene.distractor(Length, f"width of {wall} from side to side", where.height.times(1, 0.6))

    across, up = shot.speed * cos(shot.angle), shot.speed * sin(shot.angle)
    scene.holds(distance, uniform_motion(across, time), ACROSS)
    scene.holds(top + margin, displacement_after_time(up, -g, time), UPWARDS)
    scene.shortcut(top + margin, trajectory_equation(distance, shot.speed, shot.angle, g))
    scene.holds(speed, speed_after_displacement(shot.speed, -g, top + margin), BY_HEIGHT)
    rising = scene.unknown(Velocity, "v_y", f"upward velocity over {wall}")
    scene.holds(rising, velocity_after_time(up, -g, time), UPWARDS)
    scene.shortcut(
        speed, hypot(across, rising), "The two parts of the velocity are at right angles."
    )
    scene.tells(
        f"Taking the launch to be at ground level, {it} passes over a thin, upright "
        f"{where.obstacle}[ {top} high] that stands on the same level ground[, {distance} away].",
        f"A thin {where.obstacle}[ of height {top}] stands across the path of {it}[, at a "
        f"horizontal distance of {distance} from the launch]. Its base is level with the launch "
        f"point, and {it} <clears|gets over> it.",
        f"<In this flight|On its way> {it} <sails|flies> over a {where.obstacle} of negligible "
        f"thickness[, whose top is {top} up]. The foot of {wall} lies at the level of the launch "
        f"point[ and {distance} from it].",
    )


@stage
def flight_over_a_slope(scene: Scene, shot: Launched, where: Projectile) -> None:
    """The projectile is sent up or down a plane slope, and lands on it."""
    it = f"the {where.body}"
    way = scene.choose("direction", "up", "down")
    g = scene.constant(GRAVITY)
    slope = scene.cause(
        Angle, r"\beta", "angle of the slope to the horizontal", between(10, 35, "deg")
    )
    reach = scene.effect(
        Length,
        "R",
        "range measured along the slope",
        told=f"The {where.body} lands {{}} from the launch point, measured along the slope.",
        asked=f"How far {way} the slope, measured along it, does {it} land?",
    )
    time = scene.effect(
        Time,
        "T",
        "time of flight over the slope",
        asked=f"How long after this launch does {it} <hit|land on|strike> the slope?",
    )
    impact = scene.effect(Speed, "v", f"speed at which {it} hits the slope")
    _idle_fact(scene)

    tilt = slope if way == "up" else -slope
    scene.holds(reach, range_on_incline(shot.speed, shot.angle, tilt, g))
    scene.holds(time, flight_time_on_incline(shot.speed, shot.angle, tilt, g))
    scene.shortcut(reach * cos(slope), uniform_motion(shot.speed * cos(shot.angle), time), ACROSS)
    scene.holds(impact, speed_after_displacement(shot.speed, -g, reach * sin(tilt)), BY_HEIGHT)
    if way == "up":
        scene.prefers(slope + degrees(12) < shot.angle)
    runs = "rises" if way == "up" else "falls away"
    scene.tells(
        f"The launch point lies on a long, even slope[ inclined at {slope} to the horizontal]. The "
        f"{where.body} flies over the line of greatest slope, on the {way}hill side, and lands on "
        "that line.",
        f"From the launch point the ground {runs} in a plane slope[, at {slope} to the "
        f"horizontal], in the very direction in which {it} is heading, and {it} comes down on "
        "this slope.",
        f"The {where.body} leaves the surface of a uniform slope[ of inclination {slope}], travels "
        f"above the line of steepest {'ascent' if way == 'up' else 'descent'}, and <strikes|meets> "
        f"the slope again further {way}.",
    )


@stage
def aiming_at_a_target(scene: Scene, where: Projectile) -> None:
    """Two angles give one range; the story says which is meant."""
    it = f"the {where.body}"
    arc = scene.choose("arc", "lower", "higher")
    g = scene.constant(GRAVITY)
    speed = scene.cause(Speed, "u", f"launch speed of {it}", where.speed)
    reach = scene.cause(Length, "R", "distance to the target", near(speed**2 / g, 0.5, 0.92))
    angle = scene.effect(
        Angle,
        r"\theta",
        "angle of launch above the horizontal",
        asked=f"At what angle above the horizontal <must {it} be|is {it}> {where.sent}?",
    )
    scene.distractor(Mass, f"mass of {it}", where.mass)
    in_free_flight(scene, where)

    _over_level_ground(scene, it, speed, angle, reach)
    scene.requires(angle < degrees(45) if arc == "lower" else degrees(45) < angle)
    scene.tells(
        f"A {where.body} is {where.sent}[ at {speed}] from level ground so as to land on a target"
        f"[ {reach} away] on the same ground. Of the two arcs that would do, the {arc} is chosen.",
        f"A target lies on level ground {where.place}[, {reach} from the launch point]. A "
        f"{where.body}, {where.sent} from ground level[ with a speed of {speed}], <hits|reaches> "
        f"it by the {arc} of the two possible paths.",
        f"At a given launch speed[, here {speed},] two elevations will carry a {where.body} from "
        f"ground level to a target[ {reach} off] across level ground. The {arc} one is used.",
    )


@stage
def gentlest_throw(scene: Scene, where: Projectile) -> None:
    """The least launch speed that reaches a raised point."""
    it, perch = f"the {where.body}", f"the {where.perch}"
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "m", f"mass of {it}", where.mass)
    height = scene.cause(Length, "h", f"height of {perch}", where.height.times(0.8, 0.7))
    distance = scene.cause(
        Length, "d", f"distance from the launch point to the foot of {perch}", near(height, 0.8, 3)
    )
    speed = scene.effect(
        Speed,
        "u",
        "least launch speed that reaches the target",
        where.speed.times(0.8, 1.1),
        asked=f"What is the <least|smallest|minimum> speed at which {it} can be {where.sent} "
        "to hit the target?",
    )
    energy = scene.effect(Energy, "K", "least kinetic energy at launch that reaches the target")
    arrival = scene.effect(Speed, "v", f"speed of {it} as it reaches the target")
    onlooker(scene, where)
    in_free_flight(scene, where)

    scene.limit(
        speed,
        least_launch_speed(distance, height, g),
        "At the least speed, the two paths through the target merge into one.",
    )
    scene.holds(energy, kinetic_energy(mass, speed))
    scene.holds(arrival, speed_after_displacement(speed, -g, height), BY_HEIGHT)
    scene.tells(
        f"A {where.body}[ of mass {mass}] is to be {where.sent} from level ground to a target on "
        f"the near top edge of a sheer {where.perch}[ {height} high][, whose foot is {distance} "
        "away]. The angle is chosen to make the launch speed as small as possible.",
        f"A small target sits on the brink of a vertical-sided {where.perch}[, {height} above the "
        f"ground]. From a point level with the foot of {perch}[ and {distance} from it], a[ "
        f"{mass}] {where.body} is {where.sent} at the best angle, with the least speed that will "
        "hit the target.",
        f"Any angle may be used to send a[ {mass}] {where.body} from flat ground to a target at "
        f"the top of the vertical face of a {where.perch}[ of height {height}][, {distance} away "
        "horizontally], but the launch is to be the slowest that can succeed.",
    )
