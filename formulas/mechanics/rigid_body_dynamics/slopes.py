"""Round bodies on slopes."""

from ipg_env.physics import Real, Scene, between, cos, degrees, near, sin, stage

from ...constants import GRAVITY
from ...quantities import (
    Acceleration,
    Angle,
    AngularAcceleration,
    AngularSpeed,
    Force,
    FrictionCoefficient,
    Length,
    Speed,
    Time,
)
from ..circular_motion.angular_laws import angular_velocity_after_time
from ..circular_motion.laws import tangential_acceleration, tangential_speed
from ..friction.laws import kinetic_friction, limiting_static_friction
from ..kinematics.laws import (
    displacement_after_time,
    displacement_from_mean_velocity,
    speed_after_displacement,
    uniform_motion,
    velocity_after_time,
)
from ..kinematics.projectile_laws import trajectory_equation
from ..newtons_laws.laws import newtons_second_law, weight
from ..work_energy_power.laws import gravitational_potential_energy
from .laws import rotational_second_law, torque_of_force
from .rollers import Rollable, Roller, Rolling, rolling_on
from .turning_laws import rolling_acceleration, rolling_kinetic_energy


def spun_by_friction(scene: Scene, body: Roller, friction: Real) -> AngularAcceleration:
    """The angular acceleration that friction at the point of contact gives the body."""
    torque = scene.step(
        r"\tau",
        "torque of friction about the centre",
        torque_of_force(friction, body.radius, degrees(90)),
    )
    rate = scene.unknown(AngularAcceleration, r"\alpha", "angular acceleration")
    scene.holds(torque, rotational_second_law(body.inertia, rate))
    return rate


def from_rest(scene: Scene, rate: Real, distance: Real, speed: Real, time: Real) -> None:
    """The centre accelerates steadily from rest."""
    scene.holds(speed, speed_after_displacement(0, rate, distance))
    scene.holds(distance, displacement_after_time(0, rate, time))
    scene.shortcut(speed, velocity_after_time(0, rate, time))
    scene.shortcut(distance, displacement_from_mean_velocity(0, speed, time))


def _rolls_down(scene: Scene, body: Roller, angle: Real, rate: Real, friction: Real) -> Force:
    """The equations of motion without slipping. Returns the weight."""
    g = scene.constant(GRAVITY)
    heft = scene.step("W", "weight", weight(body.mass, g))
    scene.holds(
        heft * sin(angle) - friction,
        newtons_second_law(body.mass, rate),
        "Along the slope, friction opposes the component of the weight.",
    )
    scene.holds(
        rate,
        tangential_acceleration(spun_by_friction(scene, body, friction), body.radius),
        "Without slipping, the centre keeps pace with the turning rim.",
    )
    scene.shortcut(rate, rolling_acceleration(g, angle, body.mass, body.inertia, body.radius))
    return heft


@stage
def rolling_down_ramp(scene: Scene, body: Roller, where: Rollable) -> Rolling:
    """The body rolls from rest down a straight ramp and out on to the level."""
    angle = scene.cause(
        Angle, r"\theta", "angle of the ramp to the horizontal", between(8, 32, "deg")
    )
    length = scene.cause(Length, "d", "distance rolled down the ramp", where.ramp)
    rate = scene.effect(Acceleration, "a", f"acceleration of the {where.body} down the ramp")
    friction = scene.effect(Force, "f", f"friction force on the {where.body} on the ramp")
    time = scene.effect(
        Time,
        "t",
        "time taken to roll down the ramp",
        told="The descent of the ramp takes {}.",
        asked=f"How long does the {where.body} take to reach the foot of the ramp?",
    )
    after = rolling_on(scene, where, body, "at the foot of the ramp")
    scene.distractor(Length, "width of the ramp", where.ramp.times(0.5, 0.25))

    _rolls_down(scene, body, angle, rate, friction)
    from_rest(scene, rate, length, after.speed, time)
    scene.shortcut(
        after.energy,
        gravitational_potential_energy(body.mass, scene.constant(GRAVITY), length * sin(angle)),
        "Static friction does no work, so the potential energy lost becomes kinetic energy.",
    )
    scene.tells(
        f"Released from rest, the {where.body} rolls[ {length}] without slipping down a straight "
        f"ramp[ inclined at {angle} to the horizontal], whose foot <merges|blends> smoothly into a "
        f"level {where.ground}.",
        f"A plane ramp[ that rises at {angle}] leads down, without a bump, to a horizontal "
        f"{where.ground}. The {where.body} is let go on it[, {length} along the slope from the "
        "foot,] and rolls down, never slipping.",
        f"The {where.body} starts from rest on a uniform ramp[ of inclination {angle}] and <rolls|"
        f"trundles> to the bottom[, a distance of {length},] with no slip. It runs out smoothly on "
        f"to a flat {where.ground}.",
    )
    return after


@stage
def rolls_or_slips(scene: Scene, body: Roller, where: Rollable) -> None:
    """Friction on a steep slope may or may not be enough for rolling."""
    g = scene.constant(GRAVITY)
    angle = scene.cause(
        Angle, r"\theta", "angle of the incline to the horizontal", between(25, 50, "deg")
    )
    kinetic = scene.cause(
        FrictionCoefficient, r"\mu_k", "coefficient of kinetic friction", between(0.1, 0.4)
    )
    static = scene.cause(
        FrictionCoefficient, r"\mu_s", "coefficient of static friction", near(kinetic, 1.1, 1.7)
    )
    length = scene.cause(Length, "d", "length of the descent", where.ramp.times(0.7, 0.6))
    rate = scene.effect(Acceleration, "a", f"acceleration of the centre of the {where.body}")
    speed = scene.effect(Speed, "v", f"speed of the {where.body}'s centre at the bottom")
    spin = scene.effect(AngularSpeed, r"\omega", f"angular speed of the {where.body} at the bottom")
    time = scene.effect(
        Time, "t", "time taken for the descent", asked="How long does the descent take?"
    )
    scene.distractor(Length, "width of the incline", where.ramp.times(0.5, 0.25))

    heft = scene.step("W", "weight", weight(body.mass, g))
    rolling = scene.step(
        "a_r",
        "acceleration if it were to roll",
        rolling_acceleration(g, angle, body.mass, body.inertia, body.radius),
    )
    needed = scene.unknown(Force, "f_r", "friction needed for rolling")
    scene.holds(
        heft * sin(angle) - needed,
        newtons_second_law(body.mass, rolling),
        "Rolling needs this much friction to hold the acceleration down.",
    )
    most = scene.step(
        "f_m", "greatest static friction", limiting_static_friction(static, heft * cos(angle))
    )
    friction = scene.step("f", "sliding friction", kinetic_friction(kinetic, heft * cos(angle)))
    if scene.regime(
        "rolls",
        needed < most,
        f"Static friction is enough: the {where.body} rolls without slipping.",
        f"Static friction is not enough: the {where.body} slips as it turns.",
    ):
        scene.holds(rate, rolling, "The acceleration is that of rolling.")
        scene.holds(speed, tangential_speed(spin, body.radius), "The rim does not slip.")
    else:
        scene.holds(
            heft * sin(angle) - friction,
            newtons_second_law(body.mass, rate),
            "Along the slope, sliding friction opposes the component of the weight.",
        )
        scene.holds(
            spin, angular_velocity_after_time(0, spun_by_friction(scene, body, friction), time)
        )
    from_rest(scene, rate, length, speed, time)
    scene.prefers(kinetic < static)
    scene.tells(
        f"The {where.body} is released from rest on a plane inclined[ at {angle}] to the "
        f"horizontal, and its centre travels[ {length}] down the slope to the bottom.",
        f"Let go from rest[ {length} from the bottom, measured along the slope], the {where.body} "
        f"descends a rough incline[ of angle {angle}].",
        f"On a straight incline[ that makes {angle} with the horizontal], the {where.body} starts "
        f"from rest and <runs|makes its way>[ {length}] to the bottom.",
    )
    scene.tells(
        f"The {where.body} may or may not slip.[ The coefficient of static friction is {static}.]"
        f"[ The coefficient of kinetic friction is {kinetic}.]",
        f"Friction on the slope has a static coefficient[ of {static}] and a lower kinetic one"
        f"[ of {kinetic}]. Do not assume that the {where.body} <grips|rolls without slipping>.",
    )


@stage
def steepest_roll(scene: Scene, body: Roller, where: Rollable) -> None:
    """The steepest slope down which the body can roll without slipping."""
    grip = scene.cause(
        FrictionCoefficient, r"\mu", "coefficient of static friction", between(0.12, 0.5)
    )
    angle = scene.effect(
        Angle,
        r"\theta",
        "greatest angle of tilt at which there is no slipping",
        between(12, 60, "deg"),
        told="Slipping sets in if the tilt is more than {}.",
        asked=f"What is the steepest tilt at which the {where.body} rolls without slipping?",
    )
    rate = scene.effect(Acceleration, "a", "greatest acceleration down the board without slipping")
    scene.distractor(Length, "length of the board", where.ramp)
    friction = scene.unknown(Force, "f", "friction force")
    heft = _rolls_down(scene, body, angle, rate, friction)
    scene.limit(
        friction,
        limiting_static_friction(grip, heft * cos(angle)),
        "At the steepest tilt, rolling needs all the static friction that there is.",
    )
    scene.tells(
        f"The {where.body} is released again and again on a board that is tilted further from the "
        f"horizontal each time.[ The coefficient of static friction between them is {grip}.]",
        f"A rough board[ (coefficient of static friction {grip})] can be set at any angle to the "
        f"horizontal. The {where.body} is to roll down it from rest without slipping.",
        f"The tilt of a flat board, measured from the horizontal, is made as large as it can be "
        f"with the {where.body} still rolling down without slip."
        f"[ The coefficient of static friction is {grip}.]",
    )


@stage
def rolling_off_roof(scene: Scene, body: Roller, where: Rollable) -> None:
    """The body rolls down a roof and flies from its edge."""
    g = scene.constant(GRAVITY)
    angle = scene.cause(
        Angle, r"\theta", "angle of the roof to the horizontal", between(18, 38, "deg")
    )
    length = scene.cause(Length, "d", "distance rolled down the roof", between(1.5, 5, "m"))
    height = scene.cause(Length, "H", "height of the eaves", where.drop.times(1.5, 1.1))
    speed = scene.effect(Speed, "v", f"speed of the {where.body} at the eaves")
    time = scene.effect(
        Time,
        "t",
        f"time that the {where.body} spends in the air",
        asked=f"For how long is the {where.body} in the air?",
    )
    reach = scene.effect(
        Length,
        "x",
        "horizontal distance from the eaves to the landing point",
        told=f"The {where.body} lands {{}} beyond the eaves, measured horizontally.",
        asked=f"How far beyond the eaves, horizontally, does the {where.body} land?",
    )
    scene.distractor(Length, "length of the roof's ridge", between(4, 14, "m"))

    energy = scene.step(
        "K",
        "kinetic energy at the eaves",
        gravitational_potential_energy(body.mass, g, length * sin(angle)),
        "In rolling without slipping, the potential energy lost becomes kinetic energy.",
    )
    scene.holds(energy, rolling_kinetic_energy(body.mass, speed, body.inertia, body.radius))
    scene.holds(
        height,
        displacement_after_time(speed * sin(angle), g, time),
        "In the air, the downward motion starts with the downward part of the velocity.",
    )
    scene.holds(
        reach, uniform_motion(speed * cos(angle), time), "The horizontal velocity is constant."
    )
    scene.shortcut(-height, trajectory_equation(reach, speed, -angle, g))
    scene.prefers(20 * body.radius < height)
    scene.assumes(
        f"<Ignore|Neglect> the size of the {where.body} beside these distances.",
        f"The {where.body} is small compared with the distances that it travels.",
    )
    scene.tells(
        f"From rest, the {where.body} rolls[ {length}] without slipping down a roof"
        f"[ pitched at {angle}]. It flies off at the eaves[, {height} above level ground], moving "
        "along the line of the roof.",
        f"The eaves of a <barn|workshop|pavilion> are[ {height}| high] above flat ground. The "
        f"{where.body} is let go on the sloping roof[, {length} up the slope from the eaves], "
        f"rolls down with no slip, and leaves parallel to the roof."
        f"[ The roof makes {angle} with the horizontal.]",
        f"Left at rest on a plane roof[ that slopes at {angle}], the {where.body} rolls"
        f"[ {length}] to the eaves without skidding, carries straight on over the edge, and falls"
        f"[ {height}] to the level ground.",
    )


@stage
def rolling_uphill(scene: Scene, body: Rolling, where: Rollable) -> None:
    """The body rolls up a slope until it stops."""
    g = scene.constant(GRAVITY)
    angle = scene.cause(
        Angle, r"\phi", "angle of the bank to the horizontal", between(8, 28, "deg")
    )
    height = scene.effect(
        Length,
        "H",
        f"height that the {where.body} gains on the bank",
        asked=f"Through what vertical height does the {where.body} rise on the bank?",
    )
    distance = scene.effect(
        Length,
        "s",
        f"distance that the {where.body} rolls up the bank",
        where.ramp.times(0.3, 2),
        told=f"The {where.body} gets {{}} along the bank before turning back.",
        asked=f"How far along the bank does the {where.body} roll before turning back?",
    )
    time = scene.effect(Time, "t_u", f"time that the {where.body} spends going up the bank")
    scene.distractor(Length, "width of the bank", where.ramp)

    scene.holds(
        body.energy,
        gravitational_potential_energy(body.mass, g, height),
        "The kinetic energy of both translation and rotation becomes potential energy.",
    )
    scene.holds(height, distance * sin(angle), "The path is the hypotenuse of a right triangle.")
    scene.holds(distance, displacement_from_mean_velocity(body.speed, 0, time))
    rate = scene.step(
        "a_u",
        "deceleration on the bank",
        rolling_acceleration(g, angle, body.mass, body.inertia, body.radius),
    )
    scene.shortcut(0, velocity_after_time(body.speed, -rate, time))
    scene.shortcut(0, speed_after_displacement(body.speed, -rate, distance))
    scene.tells(
        f"The {where.body} then runs smoothly on to a long, straight bank[ that rises at {angle}], "
        "and rolls up it without slipping until it momentarily stops.",
        f"Ahead, the {where.ground} curves gently into a plane bank[ inclined at {angle} to the "
        f"horizontal], rough enough to prevent any slip. The {where.body} climbs as far as it can.",
        f"Still not slipping, the {where.body} goes straight up a long bank of constant slope"
        f"[, {angle} above the horizontal], with no jolt at the foot.",
    )
