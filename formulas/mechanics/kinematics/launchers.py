"""Ways of launching a projectile."""

from ipg_env.physics import Real, Scene, between, stage

from ...constants import GRAVITY
from ...quantities import Acceleration, AngularSpeed, Force, Length, Speed, Time
from ..circular_motion.angular_laws import centripetal_from_angular_speed
from ..circular_motion.laws import centripetal_acceleration, tangential_speed
from ..newtons_laws.laws import newtons_second_law
from .launched import Launched, Projectile, launch_angle, projectile_mass
from .speed_changes import uniformly


def _launch_speed(scene: Scene, where: Projectile) -> Real:
    return scene.effect(Speed, "u", f"launch speed of the {where.body}", where.speed)


@stage
def launch_from_a_barrel(scene: Scene, where: Projectile) -> Launched:
    """A uniform acceleration along a tube gives the launch speed."""
    scene.introduces("launch tube")
    it = f"the {where.body}"
    mass = projectile_mass(scene, where)
    length = scene.cause(Length, "L", "length of the launch tube", where.size.times(8, 16))
    rate = scene.cause(
        Acceleration, "a", "acceleration in the launch tube", between(20, 600, "m/s^2")
    )
    angle = launch_angle(scene)
    speed = _launch_speed(scene, where)
    time = scene.effect(Time, "t", f"time that {it} spends moving along the tube")
    force = scene.effect(Force, "F", f"net force on {it} in the tube")

    uniformly(scene, 0, speed, rate, time, length)
    scene.holds(force, newtons_second_law(mass, rate))
    scene.assumes(
        "The launch tube is sunk so that its mouth is level with the ground beside it.",
        "Neglect the height of the tube's mouth above the ground on which the launcher stands.",
    )
    scene.tells(
        f"A {where.body}[ of mass {mass}] is driven from rest along the whole of a launch tube[ "
        f"{length} long] with a constant acceleration[ of {rate}]. The tube points [{angle} above "
        "the horizontal|obliquely upwards], and the flight begins at its mouth.",
        f"An air cannon has a straight launch tube[ of length {length}], "
        f"<tilted|aimed> upwards[ at {angle} to the horizontal]. A[ {mass}] {where.body} starts "
        f"from rest at the closed end, accelerates uniformly[ at {rate}] and is launched from the "
        "open end.",
        f"Starting from rest, a[ {mass}] {where.body} gains speed at a steady rate[ of {rate}] "
        f"through the full length[, {length},] of a sloping launch tube, whose mouth is the launch "
        f"point[; the elevation of the tube is {angle}].",
    )
    return Launched(mass, speed, angle)


@stage
def launch_from_an_arm(scene: Scene, where: Projectile) -> Launched:
    """The body leaves the tip of a turning arm along the tangent."""
    scene.introduces("throwing arm")
    it = f"the {where.body}"
    mass = projectile_mass(scene, where)
    radius = scene.cause(Length, "r", "length of the throwing arm", where.size.times(8, 18))
    spin = scene.cause(
        AngularSpeed,
        r"\omega",
        "angular speed of the arm at release",
        between(5, 30, "rad/s", "rpm"),
    )
    angle = launch_angle(scene)
    speed = _launch_speed(scene, where)
    inward = scene.effect(
        Acceleration, "a_c", f"centripetal acceleration of {it} just before release"
    )

    scene.holds(
        speed, tangential_speed(spin, radius), "It flies off with the speed of the arm's tip."
    )
    scene.holds(inward, centripetal_acceleration(speed, radius))
    scene.shortcut(inward, centripetal_from_angular_speed(spin, radius))
    scene.assumes(
        "Neglect the height of the point of release above the ground on which the machine stands.",
        "The arm swings up out of a pit, and lets go level with the ground around it.",
    )
    scene.tells(
        f"A machine swings a {where.body}[ of mass {mass}] at the tip of a throwing arm[ {radius} "
        f"long], pivoted at its other end. The arm[, then turning at {spin},] releases {it}, "
        f"which flies off [at {angle} above the horizontal|obliquely upwards].",
        f"The throwing arm of a catapult <turns|sweeps round> about one end and "
        f"carries a[ {mass}] {where.body} at the other[, {radius} from the pivot]. The "
        f"{where.body} is launched along the tangent, [at an elevation of {angle}|on a rising "
        f"path][, when the angular speed is {spin}].",
        f"A[ {mass}] {where.body} is <whirled|carried> round a vertical circle[ of radius "
        f"{radius}] on the end of a throwing arm pivoted at the centre, and is released[ at an "
        f"angular speed of {spin}]. It <sets off|flies off> [{angle} above the horizontal|at an "
        "upward slant].",
    )
    return Launched(mass, speed, angle)


@stage
def launch_after_a_vertical_test(scene: Scene, where: Projectile) -> Launched:
    """A shot straight up measures the launcher's speed, and the launcher is then tilted."""
    scene.introduces("test shot")
    it = f"the {where.body}"
    g = scene.constant(GRAVITY)
    mass = projectile_mass(scene, where)
    height = scene.cause(
        Length,
        "h_0",
        "height gained in the test shot",
        where.height.times(0.6, 1.6),
        asked=f"How far above its launch point did the {where.body} rise in the test shot?",
    )
    angle = launch_angle(scene)
    speed = _launch_speed(scene, where)
    rise = scene.effect(Time, "t_0", "time that the test shot takes to reach its highest point")

    uniformly(scene, speed, 0, -g, rise, height)
    scene.tells(
        f"A launcher always gives a {where.body}[ of mass {mass}] the same speed. In a test shot "
        f"{it} goes straight up[, to {height} above the launch point]. The launcher is then "
        f"tilted[ to {angle} above the horizontal] for the main shot, <described next|to which "
        "the rest refers>.",
        f"As a test shot {where.place}, a[ {mass}] {where.body} is {where.sent} vertically "
        f"upwards[ and rises {height}]. For the main flight, which follows, it is {where.sent} at "
        f"the same speed but [at an elevation of {angle}|at a slant].",
        f"A[ {mass}] {where.body} is {where.sent} twice with one launch speed: first straight up, "
        f"in a test shot[ that climbs {height}], and then [at {angle} above the "
        "horizontal|obliquely]. What follows concerns the second flight.",
    )
    return Launched(mass, speed, angle)
