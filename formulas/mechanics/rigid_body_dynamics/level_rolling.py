"""Round bodies on the level: skids, pulls, steps and edges."""

from ipg_env.physics import Real, Scene, between, near, stage

from ...constants import GRAVITY
from ...quantities import (
    Acceleration,
    AngularSpeed,
    Force,
    FrictionCoefficient,
    Length,
    Radians,
    Speed,
    Time,
)
from ..circular_motion.angular_laws import angular_velocity_after_time, steady_rotation
from ..circular_motion.laws import tangential_acceleration, tangential_speed
from ..friction.laws import kinetic_friction
from ..kinematics.laws import (
    displacement_after_time,
    displacement_from_mean_velocity,
    speed_after_displacement,
    uniform_motion,
    velocity_after_time,
)
from ..kinematics.projectile_laws import trajectory_equation
from ..newtons_laws.laws import newtons_second_law, weight
from ..work_energy_power.laws import gravitational_potential_energy, work_of_constant_force
from .laws import angular_momentum_of_body, parallel_axis_theorem, rotational_kinetic_energy
from .rollers import Rollable, Roller, Rolling, rolling_on
from .slopes import from_rest, spun_by_friction
from .turning_laws import angular_momentum_of_particle


def _launched(scene: Scene, where: Rollable) -> tuple[Speed, FrictionCoefficient]:
    start = scene.cause(Speed, "u", f"speed at which the {where.body} is launched", where.speed)
    grip = scene.cause(
        FrictionCoefficient, r"\mu", "coefficient of kinetic friction", between(0.08, 0.35)
    )
    scene.distractor(Length, f"thickness of the {where.ground}'s top layer", between(5, 40, "mm"))
    scene.tells(
        f"The {where.body} is launched along a level {where.ground}[ at {start}] with no spin, so "
        f"that at first it skids.[ The coefficient of kinetic friction is {grip}.]",
        f"Sent off without any rotation[ at {start}], the {where.body} begins by sliding over a "
        f"horizontal {where.ground}[ (coefficient of kinetic friction {grip})].",
        f"On a flat {where.ground}[, where the coefficient of sliding friction is {grip},] the "
        f"{where.body} is launched horizontally[ with a speed of {start}], not yet turning at all.",
    )
    return start, grip


def _skid(
    scene: Scene, body: Roller, start: Real, grip: Real, speed: Real, time: Real, length: Real
) -> Acceleration:
    """Friction slows the centre and spins the body up until it rolls. Returns the deceleration."""
    heft = scene.step("W", "weight", weight(body.mass, scene.constant(GRAVITY)))
    friction = scene.step("f", "sliding friction", kinetic_friction(grip, heft))
    slowing = scene.unknown(Acceleration, "a", "deceleration while skidding")
    scene.holds(friction, newtons_second_law(body.mass, slowing), "Friction slows the centre.")
    spin = scene.step(
        r"\omega",
        "angular speed as rolling begins",
        angular_velocity_after_time(0, spun_by_friction(scene, body, friction), time),
    )
    scene.holds(speed, velocity_after_time(start, -slowing, time))
    scene.holds(
        speed,
        tangential_speed(spin, body.radius),
        "Skidding ends when the rim's speed about the centre matches the centre's speed.",
    )
    scene.holds(length, displacement_from_mean_velocity(start, speed, time))
    scene.shortcut(speed, speed_after_displacement(start, -slowing, length))
    gained = scene.step(
        "L", "angular momentum of spin", angular_momentum_of_body(body.inertia, spin)
    )
    scene.shortcut(
        gained,
        angular_momentum_of_particle(body.mass, start - speed, body.radius),
        "Friction has no torque about a point on the ground: the spin gains what the centre loses.",
    )
    scene.requires(speed < start)
    return slowing


@stage
def skid_then_roll(scene: Scene, body: Roller, where: Rollable) -> Rolling:
    """The body is launched without spin, and skids until it rolls."""
    start, grip = _launched(scene, where)
    time = scene.effect(
        Time,
        "t",
        "duration of the skid",
        told="The skid lasts {}.",
        asked=f"For how long does the {where.body} skid?",
    )
    length = scene.effect(
        Length,
        "s",
        "length of the skid",
        where.run.times(0.3, 1),
        told=f"The {where.body} covers {{}} while skidding.",
        asked=f"How far does the {where.body} travel before it stops skidding?",
    )
    after = rolling_on(scene, where, body, "once it has stopped skidding")
    slowing = _skid(scene, body, start, grip, after.speed, time, length)
    scene.shortcut(length, displacement_after_time(start, -slowing, time))
    scene.tells(
        "Friction <spins it up|sets it turning> until it rolls without slipping.",
        "After a while the skid gives way to pure rolling.",
    )
    return after


@stage
def bowled_at_a_target(scene: Scene, body: Roller, where: Rollable) -> None:
    """Is the body still skidding when it reaches its target?"""
    g = scene.constant(GRAVITY)
    start, grip = _launched(scene, where)
    distance = scene.cause(
        Length,
        "D",
        f"distance travelled to the {where.target}",
        near(start**2 / (grip * g), 0.1, 0.62),
        where.run,
    )
    total = scene.effect(
        Time,
        "T",
        f"time that the {where.body} takes to reach the {where.target}",
        asked=f"How long after its launch does the {where.body} reach the {where.target}?",
    )
    arrival = scene.effect(
        Speed, "w", f"speed of the {where.body} as it reaches the {where.target}"
    )
    speed = scene.unknown(Speed, "v", "speed at which rolling would begin")
    time = scene.unknown(Time, "t", "duration of a full skid")
    length = scene.unknown(Length, "s", "length of a full skid")
    slowing = _skid(scene, body, start, grip, speed, time, length)
    if scene.regime(
        "rolls",
        length < distance,
        f"The {where.body} begins to roll before it reaches the {where.target}.",
        f"The {where.body} is still skidding when it reaches the {where.target}.",
    ):
        scene.holds(arrival, speed, "Once it rolls, its speed stays the same.")
        scene.holds(
            distance - length,
            uniform_motion(speed, total - time),
            "It rolls the rest of the way at a steady speed.",
        )
    else:
        scene.holds(arrival, speed_after_displacement(start, -slowing, distance))
        scene.holds(arrival, velocity_after_time(start, -slowing, total))
    scene.tells(
        f"The {where.body} <travels|goes>[ {distance}] straight to a {where.target}.",
        f"A {where.target} stands directly in its path[, and is reached after {distance}].",
        f"It is aimed at a {where.target}[, which it reaches after {distance}| some way off].",
    )


@stage
def pulled_roller(scene: Scene, body: Roller, where: Rollable) -> Rolling:
    """A level force through the centre sets the body rolling."""
    draw = near(body.mass * scene.constant(GRAVITY), 0.1, 0.4)
    force = scene.cause(Force, "F", f"pull on the {where.body}", draw)
    length = scene.cause(Length, "d", "distance over which the pull acts", where.ramp)
    rate = scene.effect(Acceleration, "a", f"acceleration of the {where.body} during the pull")
    friction = scene.effect(Force, "f", f"friction force on the {where.body} during the pull")
    time = scene.effect(Time, "t", "time for which the pull acts")
    after = rolling_on(scene, where, body, "when the pull ends")
    scene.distractor(Length, f"thickness of the {where.ground}'s top layer", between(5, 40, "mm"))

    scene.holds(
        force - friction,
        newtons_second_law(body.mass, rate),
        "Friction acts backwards, against the pull.",
    )
    scene.holds(
        rate,
        tangential_acceleration(spun_by_friction(scene, body, friction), body.radius),
        "Without slipping, the centre keeps pace with the turning rim.",
    )
    from_rest(scene, rate, length, after.speed, time)
    scene.shortcut(
        after.energy,
        work_of_constant_force(force, length, 0),
        "Static friction does no work, so all the pull's work becomes kinetic energy.",
    )
    scene.tells(
        f"A steady horizontal pull[ of {force}], acting through its centre, rolls the {where.body} "
        f"from rest[ for {length}] along a level {where.ground} without slipping, and then ends.",
        f"The {where.body} lies still on a horizontal {where.ground} until a constant, level"
        f"[ {force}] pull is applied in line with its centre. It rolls, never slipping, and the "
        f"pull is removed[ after {length}| a little further on].",
        f"Over[ a distance of {length}| a stretch] of flat {where.ground}, the {where.body} is "
        f"drawn from rest by an unchanging horizontal force[ of {force}] through its centre of "
        "mass, and is then left to roll. There is no slipping.",
    )
    return after


@stage
def mounting_a_step(scene: Scene, body: Roller, where: Rollable) -> None:
    """The least speed at which the body can pivot up over an edge."""
    g = scene.constant(GRAVITY)
    height = scene.cause(
        Length, "h", "height of the step", near(body.radius, 0.12, 0.3, "cm", "mm")
    )
    speed = scene.effect(
        Speed,
        "v",
        f"least speed of approach at which the {where.body} mounts the step",
        told=f"The {where.body} only just mounts the step when it approaches at {{}}.",
        asked=f"How fast must the {where.body} approach, at least, to get up the step?",
    )
    swing = scene.effect(
        AngularSpeed,
        r"\Omega",
        f"least angular speed, just after the impact, that gets the {where.body} up the step",
        measurable=False,
    )
    scene.distractor(Length, "length of the step's edge", where.run.times(0.6, 0.25))

    spin = scene.unknown(AngularSpeed, r"\omega", "angular speed before the impact")
    scene.holds(speed, tangential_speed(spin, body.radius), "It approaches without slipping.")
    own = scene.step(
        "L_s", "angular momentum of spin", angular_momentum_of_body(body.inertia, spin)
    )
    carried = scene.step(
        "L_c",
        "angular momentum of the centre's motion about the edge",
        angular_momentum_of_particle(body.mass, speed, body.radius - height),
    )
    pivoted = scene.step(
        "I_e",
        "moment of inertia about the edge",
        parallel_axis_theorem(body.inertia, body.mass, body.radius),
    )
    scene.holds(
        own + carried,
        angular_momentum_of_body(pivoted, swing),
        "The blow acts at the edge, so angular momentum about the edge is conserved.",
    )
    needed = scene.step(
        "U", "potential energy to be gained", gravitational_potential_energy(body.mass, g, height)
    )
    scene.limit(
        needed,
        rotational_kinetic_energy(pivoted, swing),
        "At the least speed, the energy left after the impact just lifts the centre over the edge.",
    )
    scene.requires(height < body.radius / 2)
    scene.tells(
        f"The {where.body} rolls without slipping along a level {where.ground}, straight at a low "
        f"step[ of height {height}]. It catches on the edge, without bouncing or sliding, and "
        "swings up about it.",
        f"A low, square-edged step[, {height} high,] lies across a horizontal {where.ground}. The "
        f"{where.body} meets it head-on in pure rolling. The edge grips, with no rebound, and "
        "serves as a pivot.",
        f"Rolling without slip on the flat, the {where.body} runs squarely into a shallow kerb, "
        f"or step[, that rises {height}]. From the impact onwards it turns about the edge, neither "
        "slipping on it nor leaving it.",
    )


@stage
def rolling_off_ledge(scene: Scene, body: Rolling, where: Rollable) -> None:
    """The body flies off a level edge, spinning as before."""
    g = scene.constant(GRAVITY)
    height = scene.cause(Length, "H", "height of the ledge", where.drop)
    reach = scene.effect(
        Length,
        "x",
        "horizontal distance from the ledge to the landing point",
        asked=f"How far from the ledge, horizontally, does the {where.body} land?",
    )
    angle = scene.effect(
        Radians,
        r"\psi",
        f"angle through which the {where.body} turns in the air",
        between(3, 400, "rad", "rev"),
    )
    scene.distractor(Length, "width of the ledge", where.run.times(0.6, 0.25))

    time = scene.unknown(Time, "t_f", "time of the fall")
    scene.holds(height, displacement_after_time(0, g, time), "Vertically, it falls from rest.")
    scene.holds(reach, uniform_motion(body.speed, time), "The horizontal velocity is constant.")
    spin = scene.unknown(AngularSpeed, r"\omega_f", "angular speed in flight")
    scene.holds(body.speed, tangential_speed(spin, body.radius), "It leaves without slipping.")
    scene.holds(angle, steady_rotation(spin, time), "No torque acts in the air.")
    scene.shortcut(angle, reach / body.radius, "It turns just as if it had rolled the same way.")
    scene.shortcut(-height, trajectory_equation(reach, body.speed, 0, g))
    scene.prefers(1.5 * g * body.radius < body.speed**2)
    scene.tells(
        f"The {where.ground} ends at a ledge, from which the {where.body} flies off horizontally "
        f"and falls[ {height}] to level ground.",
        f"The {where.body} then shoots horizontally over a sheer ledge[, {height} above flat "
        "ground], without catching on the edge.",
        f"Reaching a ledge[ with a drop of {height}], the {where.body} leaves it cleanly, moving "
        "horizontally, and lands on a level surface below.",
    )
