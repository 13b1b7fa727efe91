"""Stopping, chasing and keeping clear."""

from ipg_env.physics import Real, Scene, between, law, near, stage

from ...quantities import Acceleration, Energy, Force, Length, Speed, Time
from ..newtons_laws.laws import newtons_second_law
from ..work_energy_power.laws import kinetic_energy, work_of_constant_force
from .driving import Driving, Vehicle
from .laws import (
    displacement_after_time,
    displacement_from_mean_velocity,
    speed_after_displacement,
    uniform_motion,
    velocity_after_time,
)
from .speed_changes import uniformly

_THINKING = "Until the brakes come on, the speed is unchanged."


@law
def stopping_distance(speed: Speed, reaction_time: Time, deceleration: Acceleration) -> Length:
    """A stopping distance is the thinking distance plus the braking distance."""
    return speed * reaction_time + speed**2 / (2 * deceleration)


def _reaction(scene: Scene, where: Vehicle) -> Real:
    return scene.cause(Time, "t_r", f"reaction time of the {where.driver}", between(0.5, 1.6, "s"))


@stage
def emergency_stop(scene: Scene, body: Driving, where: Vehicle) -> None:
    """The driver reacts, then brakes to rest."""
    it = f"the {where.vehicle}"
    reaction = _reaction(scene, where)
    rate = scene.cause(
        Acceleration, "a", "magnitude of the deceleration in the emergency stop", where.braking
    )
    braking = scene.effect(
        Length,
        "s",
        "braking distance in the emergency stop",
        asked=f"In the emergency stop, how far does {it} travel with the brakes on?",
        measurable=False,
    )
    total = scene.effect(
        Length,
        "D",
        "distance covered from the sighting to the halt",
        told=f"The {where.vehicle} <halts|comes to rest> {{}} beyond the point of the sighting.",
        asked=f"How far does {it} <travel|go> between the sighting and the halt?",
    )
    time = scene.effect(
        Time,
        "T",
        "time from the sighting to the halt",
        asked=f"How long after the sighting does {it} <stop|come to rest>?",
    )
    force = scene.effect(Force, "F", "net retarding force in the emergency stop")
    scene.distractor(
        Time, f"time since the {where.driver} last had a break", between(20, 90, "min")
    )

    thinking = scene.step(
        "s_r", "thinking distance", uniform_motion(body.speed, reaction), _THINKING
    )
    slowing = scene.unknown(Time, "t_b", "time for which the brakes act")
    scene.holds(time, reaction + slowing, "The reaction comes first, and then the braking.")
    scene.holds(total, thinking + braking, "The thinking and braking distances add.")
    scene.holds(0, velocity_after_time(body.speed, -rate, slowing))
    scene.holds(0, speed_after_displacement(body.speed, -rate, braking))
    scene.shortcut(total, stopping_distance(body.speed, reaction, rate))
    scene.shortcut(braking, displacement_from_mean_velocity(body.speed, 0, slowing))
    scene.holds(force, newtons_second_law(body.mass, rate))
    scene.tells(
        f"<Suddenly|Then|Without warning,> the {where.driver} sights a {where.hazard} and makes an "
        f"emergency stop. The speed is unchanged during the reaction time[ of {reaction}], after "
        f"which {it} <slows|decelerates> uniformly[ at {rate}] and halts in good time.",
        f"The sighting of a {where.hazard} <ahead|up ahead> calls for an emergency stop."
        f" The {where.driver} takes [{reaction}|a moment] to react, at unchanged speed, and then a "
        f"constant deceleration[ of {rate}] brings {it} safely to rest.",
        f"An emergency stop follows, for a {where.hazard} <blocks|obstructs> the "
        f"{where.way}. From the sighting, {it} runs on at the same speed [for {reaction} |]while "
        f"the {where.driver} reacts; it then loses speed steadily[, at {rate},] until it stands "
        "still.",
    )


@stage
def stopping_in_time(scene: Scene, body: Driving, where: Vehicle) -> None:
    """Does the vehicle stop short of the hazard, or reach it still moving?"""
    it = f"the {where.vehicle}"
    reaction = _reaction(scene, where)
    rate = scene.cause(
        Acceleration, "a", "magnitude of the deceleration under full braking", where.braking
    )
    gap = scene.cause(
        Length,
        "D",
        f"distance to the {where.hazard} when it is sighted",
        near(body.speed * reaction + body.speed**2 / (2 * rate), 0.6, 1.45),
    )
    scene.distractor(
        Time, f"time since the {where.driver} last had a break", between(20, 90, "min")
    )
    end = f"{it} either stops or reaches the {where.hazard}"
    time = scene.effect(
        Time,
        "T",
        f"time from the sighting until {end}",
        asked=f"How long after the sighting is it that {end}, whichever comes first?",
    )
    lost = scene.effect(Energy, "W", f"kinetic energy lost to full braking before {end}")

    thinking = scene.step(
        "s_r", "thinking distance", uniform_motion(body.speed, reaction), _THINKING
    )
    needed = scene.unknown(Length, "s_n", "distance needed for stopping")
    scene.holds(
        0,
        speed_after_displacement(body.speed, -rate, needed - thinking),
        "After the thinking distance, a full stop would take the speed to zero.",
    )
    scene.shortcut(needed, stopping_distance(body.speed, reaction, rate))
    slowing = scene.unknown(Time, "t_b", "time for which the brakes act")
    scene.holds(time, reaction + slowing, "The reaction comes first, and then the braking.")
    if scene.regime(
        "stops",
        needed < gap,
        f"The {where.vehicle} stops short of the {where.hazard}.",
        f"The {where.vehicle} is still moving when it reaches the {where.hazard}.",
    ):
        scene.holds(0, velocity_after_time(body.speed, -rate, slowing))
        scene.holds(lost, kinetic_energy(body.mass, body.speed), "All its kinetic energy is lost.")
    else:
        left = scene.step(
            "v", "speed of impact", speed_after_displacement(body.speed, -rate, gap - thinking)
        )
        scene.holds(left, velocity_after_time(body.speed, -rate, slowing))
        scene.shortcut(gap - thinking, displacement_after_time(body.speed, -rate, slowing))
        scene.requires(rate * slowing < body.speed)
        force = scene.step("F", "force of full braking", newtons_second_law(body.mass, rate))
        scene.holds(lost, work_of_constant_force(force, gap - thinking, 0))
        first = scene.step(
            "K", "kinetic energy when sighting", kinetic_energy(body.mass, body.speed)
        )
        scene.shortcut(first - lost, kinetic_energy(body.mass, left))
    scene.prefers(1.3 * thinking < gap)
    scene.tells(
        f"The {where.driver} then sights a {where.hazard}[ {gap}] ahead. After a reaction time[ of "
        f"{reaction}] at unchanged speed, full braking gives a constant deceleration[ of {rate}].",
        f"A {where.hazard} <comes into sight|is sighted>[ {gap}] in front of {it}, which runs on "
        f"unchecked[ for {reaction}] while the {where.driver} reacts, and then slows uniformly"
        f"[ at {rate}] under full braking.",
        f"<Ahead|Further on>, a {where.hazard} blocks the {where.way}[; it is {gap} away when "
        f"sighted]. Full braking, which <takes off|removes> speed at a steady rate[ of {rate}], "
        f"begins only [{reaction} after the sighting|once the {where.driver} has reacted]; until "
        "then the speed is unchanged.",
    )


@stage
def two_braking_tests(scene: Scene, where: Vehicle) -> None:
    """Stopping distances from two speeds separate the reaction from the braking."""
    slow = scene.cause(Speed, "u_1", "speed in the first test", where.speed.times(0.7, 0.55))
    fast = scene.cause(
        Speed, "u_2", "speed in the second test", near(slow, 1.5, 2.2), where.speed.times(1, 1.1)
    )
    short = scene.cause(
        Length, "D_1", "stopping distance in the first test", where.stretch.times(0.35, 1.2)
    )
    ratio = fast / slow
    long = scene.cause(
        Length, "D_2", "stopping distance in the second test", near(short * ratio**2, 0.7, 0.92)
    )
    reaction = scene.effect(
        Time,
        "t_r",
        f"reaction time of the {where.driver}",
        between(0.45, 2, "s"),
        asked=f"How long does the {where.driver} take to react?",
    )
    rate = scene.effect(
        Acceleration,
        "a",
        "magnitude of the deceleration under braking",
        where.braking.times(0.7, 1.1),
    )
    scene.distractor(Length, f"overall length of the {where.vehicle}", where.length)

    scene.holds(short, stopping_distance(slow, reaction, rate))
    scene.holds(
        long,
        stopping_distance(fast, reaction, rate),
        "The second test has the same reaction time and the same deceleration.",
    )
    scene.tells(
        f"A {where.vehicle} is put through two stopping tests on a level {where.way}. In each, it "
        f"keeps its speed from a signal until the {where.driver} reacts, then slows uniformly to "
        "rest. The reaction time and the deceleration are the same in both.",
        f"The {where.driver} of a {where.vehicle} is twice signalled to stop, on a flat "
        f"{where.way} {where.place}. Each test has the same reaction time, spent at constant "
        "speed, and then the same constant deceleration.",
        f"<An inspector|An examiner|A safety engineer> runs two tests of how a {where.vehicle} "
        "stops after a signal. Assume a fixed reaction time, during which no speed is lost, and a "
        "fixed deceleration once the brakes are on.",
    )
    scene.tells(
        f"Stopping distances are measured from the signal.[ The first test is made at {slow}.][ "
        f"The first stop needs {short}.][ The second test is made at {fast}.][ The second stop "
        f"needs {long}.]",
        "A stopping distance includes the distance covered while reacting.[ The first stopping "
        f"distance is {short}.][ The second stopping distance is {long}.][ The speed before the "
        f"first stop is {slow}.][ Before the second stop, the speed is {fast}.]",
    )


@stage
def pursuit_from_rest(scene: Scene, body: Driving, where: Vehicle) -> None:
    """A pursuer starts from rest and overtakes the vehicle."""
    it, rival = f"the {where.vehicle}", f"the {where.rival}"
    late = scene.choose("start", "at once", "late") == "late"
    rate = scene.cause(
        Acceleration, "a", f"acceleration of {rival}", where.acceleration.times(1.2, 1.2)
    )
    delay = (
        scene.cause(Time, "t_d", f"delay before {rival} starts", between(1, 5, "s")) if late else 0
    )
    time = scene.effect(
        Time,
        "t",
        f"time for which {rival} moves before drawing level",
        between(3, 45, "s"),
        told=f"The {where.rival} draws level {{}} after it starts to move.",
        asked=f"How long after it starts to move does {rival} <draw level|catch up>?",
    )
    run = scene.effect(
        Length,
        "s",
        f"distance that {rival} covers in catching up",
        asked=f"How far has {rival} <gone|travelled> when it <draws level|catches up>?",
    )
    final = scene.effect(
        Speed, "v", f"speed of {rival} as it draws level", where.speed.times(1, 1.9)
    )
    scene.distractor(
        Time, f"time since the {where.driver} last had a break", between(20, 90, "min")
    )

    scene.holds(
        run,
        uniform_motion(body.speed, time + delay if late else time),
        f"When they are level, {it} has covered the same distance at its steady speed.",
    )
    uniformly(scene, 0, final, rate, time, run)
    scene.assumes(
        "In the chase, <treat|regard> both vehicles as points.",
        "The lengths of the vehicles play no part in the chase.",
    )
    when = f"[{delay}|a little] after being passed" if late else "at the instant it is passed"
    scene.tells(
        f"At this steady speed {it} passes a <parked|stationary|waiting> {where.rival}, which sets "
        f"off in pursuit {when} and accelerates uniformly[ at {rate}] until it draws level.",
        f"A {where.rival} <waits|stands> at rest beside the {where.way}. It gives chase {when} by "
        f"{it}, with a constant acceleration[ of {rate}], while {it} keeps its speed.",
        f"Without changing speed, {it} <goes by|sweeps past> a {where.rival}. Starting from rest "
        f"{when}, the {where.rival} gains speed at a steady rate[ of {rate}] and "
        f"<overtakes|catches> {it}.",
    )


@stage
def just_avoiding_a_collision(scene: Scene, body: Driving, where: Vehicle) -> None:
    """The gentlest braking that keeps the vehicle off a slower one ahead."""
    it, ahead = f"the {where.vehicle}", f"the {where.slowcoach}"
    slow = scene.cause(
        Speed, "w", f"speed of {ahead}", near(body.speed, 0.25, 0.5), where.speed.times(0.2, 0.5)
    )
    gap = scene.cause(
        Length, "d", f"gap to {ahead} when the brakes come on", where.stretch.times(0.25, 1)
    )
    rate = scene.effect(
        Acceleration,
        "a",
        "magnitude of the least deceleration that avoids a collision",
        where.braking.times(0.25, 1),
        asked="What is the <least|smallest> constant deceleration that avoids a collision?",
    )
    time = scene.effect(Time, "t", f"time spent braking until the gap to {ahead} closes")
    run = scene.effect(
        Length, "s", f"distance that {it} covers while the gap closes", measurable=False
    )
    force = scene.effect(Force, "F", "least net retarding force that avoids a collision")
    scene.distractor(
        Time, f"time since the {where.driver} last had a break", between(20, 90, "min")
    )

    scene.limit(
        0,
        speed_after_displacement(body.speed - slow, -rate, gap),
        f"Seen from {ahead}, the closing speed falls to zero just as the gap is used up.",
    )
    matched = "The gap closes just as the two speeds become equal."
    scene.holds(slow, velocity_after_time(body.speed, -rate, time), matched)
    scene.holds(slow, speed_after_displacement(body.speed, -rate, run), matched)
    scene.shortcut(
        gap,
        displacement_from_mean_velocity(body.speed - slow, 0, time),
        "The closing speed falls steadily to zero while the gap is used up.",
    )
    scene.shortcut(run, displacement_from_mean_velocity(body.speed, slow, time), matched)
    scene.shortcut(
        run - gap,
        uniform_motion(slow, time),
        f"The {where.vehicle} covers the gap, and the distance that {ahead} moves meanwhile.",
    )
    scene.holds(force, newtons_second_law(body.mass, rate))
    scene.requires(slow < body.speed)
    scene.requires(rate * time < body.speed)
    scene.tells(
        f"The {where.vehicle} then comes up behind a {where.slowcoach} going the same way at a "
        f"lower, steady speed[ of {slow}]. The brakes come on[ when the gap is {gap}], with the "
        "least constant deceleration that will avoid a collision.",
        f"Ahead, a slower {where.slowcoach} <moves|is moving> in the same direction at "
        f"a constant speed[ of {slow}]. <Braking|Slowing> uniformly[ from {gap} behind], {it} "
        "only just avoids a collision.",
        f"Unable to pass a {where.slowcoach} heading the same way [at a steady {slow}|at "
        f"a steady, lower speed], the {where.driver} brakes uniformly[, starting with a gap of "
        f"{gap}], and no harder than is needed to avoid a collision.",
    )
