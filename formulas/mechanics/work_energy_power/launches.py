"""Ways of setting a slider moving."""

from ipg_env.physics import Scene, between, cos, near, stage

from ...constants import GRAVITY
from ...quantities import Acceleration, Angle, Force, Length, Power, Time
from ..kinematics.laws import speed_after_displacement
from ..newtons_laws.laws import newtons_second_law
from ..newtons_laws.springs import Spring
from .laws import (
    average_power,
    elastic_potential_energy,
    gravitational_potential_energy,
    power_of_force,
    work_of_constant_force,
)
from .machine_laws import distance_at_constant_power, work_of_linear_force, work_of_power_law_force
from .sliding import Slider, Sliding, slider_mass, sliding_on


@stage
def spring_launch(scene: Scene, spring: Spring, where: Slider) -> Sliding:
    """A compressed spring hands its energy to the body."""
    mass = slider_mass(scene, where)
    squeeze = scene.cause(
        Length,
        "x",
        "initial compression of the spring",
        where.size.times(0.5, 1.4),
        asked="<How far|By how much> was the spring compressed?",
    )
    body = sliding_on(scene, where, mass, "just after it leaves the spring")
    scene.holds(
        body.energy,
        elastic_potential_energy(spring.stiffness, squeeze),
        f"All the energy stored in the spring becomes kinetic energy of the {where.body}.",
    )
    scene.tells(
        f"The spring is laid on a smooth, level {where.surface} with one end fixed. A {where.body}"
        f"[ of mass {mass}] is <pushed|pressed> against the free end[, compressing it by "
        f"{squeeze},] and then <released|let go> from rest.",
        f"Mounted horizontally on a frictionless {where.surface}, the spring serves as a launcher: "
        f"it is compressed[ by {squeeze}] and <fires|propels|shoots> a[ {mass}] {where.body} "
        "from rest.",
        f"A[ {mass}] {where.body} is held <still|at rest> on a smooth horizontal {where.surface}, "
        f"<squeezing|compressing> the spring[ by {squeeze}] against a fixed <stop|bracket|post>. "
        f"When the <catch|hold> is released, the spring <drives|pushes> the {where.body} away and "
        "is left behind.",
    )
    return body


@stage
def smooth_descent(scene: Scene, where: Slider) -> Sliding:
    """The body slides from rest down a smooth slope."""
    scene.introduces("chute")
    g = scene.constant(GRAVITY)
    mass = slider_mass(scene, where)
    height = scene.cause(
        Length,
        "h",
        f"height from which the {where.body} is released",
        where.run.times(0.5, 0.5),
        asked=f"From what height above the foot of the chute was the {where.body} released?",
    )
    body = sliding_on(scene, where, mass, "at the foot of the chute")
    scene.holds(
        body.energy,
        gravitational_potential_energy(mass, g, height),
        "The chute is smooth, so the potential energy lost becomes kinetic energy.",
    )
    scene.tells(
        f"A {where.body}[ of mass {mass}] is released from rest on a smooth, curved chute"
        f"[, {height} above its foot]. The chute <runs out|flattens out> on to a level "
        f"{where.surface}.",
        f"Starting from rest, a[ {mass}] {where.body} <slides|glides> down a frictionless chute"
        f"[, dropping {height},] and <emerges|comes out> horizontally on a smooth {where.surface}.",
        f"A smooth chute <curves|sweeps> down to <join|meet> a horizontal {where.surface} "
        f"{where.place}. Someone lets a {where.body}[ of mass {mass}] go from rest on the chute"
        f"[, at a height of {height} above the {where.surface}].",
    )
    return body


@stage
def work_of_tow_line(scene: Scene, where: Slider) -> Sliding:
    """A slanting line does work on the body, and is then cast off."""
    scene.introduces("tow line")
    mass = slider_mass(scene, where)
    angle = scene.cause(
        Angle, r"\theta", "angle of the tow line to the horizontal", between(15, 45, "deg")
    )
    distance = scene.cause(
        Length,
        "d",
        f"distance over which the {where.body} is towed",
        where.run,
        asked=f"Over what distance is the {where.body} towed?",
    )
    acceleration = scene.cause(
        Acceleration,
        "a",
        f"acceleration of the {where.body} under tow",
        between(0.8, 4.5, "m/s^2"),
    )
    pull = scene.effect(Force, "T", "tension in the tow line")
    body = sliding_on(scene, where, mass, "when the tow line is cast off")
    power = scene.effect(Power, "P", "power delivered by the tow line just before it is cast off")
    scene.holds(
        pull * cos(angle),
        newtons_second_law(mass, acceleration),
        "Only the horizontal part of the tension speeds the body up.",
    )
    scene.holds(
        body.energy,
        work_of_constant_force(pull, distance, angle),
        "The work done by the tow line all becomes kinetic energy.",
    )
    scene.shortcut(body.speed, speed_after_displacement(0, acceleration, distance))
    scene.holds(power, power_of_force(pull * cos(angle), body.speed))
    scene.tells(
        f"A {where.body}[ of mass {mass}] is <drawn|hauled|pulled> from rest along a smooth, level "
        f"{where.surface} by a tow line held at a fixed angle[ of {angle}] above the horizontal. "
        f"The tension is constant[ at {pull}], and[ after {distance}| after a while] the line is "
        "cast off.",
        f"A tow line with a steady tension[ of {pull}] slopes upwards at an unchanging angle"
        f"[, {angle} to the horizontal,] from a[ {mass}] {where.body}. It {where.hauls} the "
        f"{where.body} from rest[ for {distance}] across a frictionless horizontal "
        f"{where.surface} before being cast off.",
        f"On a smooth, level {where.surface} {where.place}, a stationary {where.body}"
        f"[ of mass {mass}] is <hitched|tied> to a tow line. This pulls with a constant force"
        f"[ of {pull}], slanting upwards[ at {angle} to the horizontal], until it is cast off"
        f"[ {distance} further on].",
    )
    return body


@stage
def varying_push(scene: Scene, where: Slider) -> Sliding:
    """A push that changes steadily with distance does work equal to the area under its graph."""
    scene.introduces("ram")
    trend = scene.choose("trend", "falls", "rises")
    mass = slider_mass(scene, where)
    stroke = scene.cause(Length, "d", "length of the ram's stroke", where.size.times(4, 3))
    start = scene.cause(
        Acceleration,
        "a_0",
        f"acceleration of the {where.body} at the start of the ram's stroke",
        between(3, 25, "m/s^2"),
    )
    first = scene.effect(Force, "F_0", "force of the ram at the start of its stroke")
    spread = (0.2, 0.7) if trend == "falls" else (1.4, 3)
    last = scene.cause(
        Force, "F_1", "force of the ram at the end of its stroke", near(mass * start, *spread)
    )
    body = sliding_on(scene, where, mass, "as it leaves the ram")
    power = scene.effect(Power, "P", "power delivered by the ram at the end of its stroke")
    scene.holds(first, newtons_second_law(mass, start))
    scene.holds(
        body.energy,
        work_of_linear_force(first, last, stroke),
        "The kinetic energy gained is the area under the graph of force against distance.",
    )
    scene.holds(power, power_of_force(last, body.speed))
    scene.requires(last < first if trend == "falls" else first < last)
    change = "<falls|drops|decreases>" if trend == "falls" else "<rises|increases>"
    span = f"[ from {first}][ to {last}]"
    scene.tells(
        f"A ram <pushes|drives> a {where.body}[ of mass {mass}] from rest along a smooth, level "
        f"{where.surface}. Over the stroke[, which is {stroke} long,] its horizontal force "
        f"{change} linearly with distance{span}; then the {where.body} slides free.",
        f"A[ {mass}] {where.body} waits at rest on a frictionless horizontal {where.surface} until "
        f"a ram <shoves|thrusts> it forwards[ through {stroke}] and lets it go. A graph of the "
        f"ram's force against distance is a straight line that {change}{span} during the stroke.",
        f"The force of a horizontal ram {change} uniformly with distance{span} over its stroke"
        f"[ of {stroke}]. One full stroke <launches|sends> a stationary {where.body}"
        f"[ of mass {mass}] along a smooth, level {where.surface}.",
    )
    return body


@stage
def stiffening_catapult(scene: Scene, where: Slider) -> Sliding:
    """A catapult whose force grows faster than its draw launches the body."""
    scene.introduces("catapult")
    name, exponent = scene.pick("law", {"square": ("square", 2), "cube": ("cube", 3)})
    mass = slider_mass(scene, where)
    draw = scene.cause(
        Length,
        "x",
        "distance by which the catapult is drawn back",
        where.size.times(3, 2.5),
        asked="How far was the catapult drawn back?",
    )
    start = scene.cause(
        Acceleration,
        "a_0",
        f"acceleration of the {where.body} just as the catapult is released",
        between(15, 90, "m/s^2"),
    )
    hold = scene.effect(Force, "F", "force of the catapult at full draw", between(1, 1200, "N"))
    body = sliding_on(scene, where, mass, "as it leaves the catapult")
    scene.holds(hold, newtons_second_law(mass, start))
    scene.holds(
        body.energy,
        work_of_power_law_force(hold, draw, exponent),
        "The kinetic energy gained is the integral of the catapult's force over the draw.",
    )
    scene.tells(
        f"The force of a light elastic catapult is proportional to the {name} of the distance by "
        f"which it is drawn back. The catapult is drawn back[ {draw}]"
        f"[, where its force is {hold},] and "
        f"<fires|shoots> a[ {mass}] {where.body} from rest along a smooth, level {where.surface}.",
        f"A {where.body}[ of mass {mass}] on a frictionless horizontal {where.surface} is pulled "
        f"back[ {draw}] in a light catapult[, held there against a force of {hold},] and let go. "
        f"The catapult wastes no energy, but its force varies as the {name} of the draw.",
        f"A light, perfectly elastic catapult does not obey Hooke's law: its force <goes|grows> as "
        f"the {name} of the draw[, reaching {hold} at full draw]. Released from full draw"
        f"[ ({draw})], it <sends|launches> a {where.body}[ of mass {mass}] across a smooth, level "
        f"{where.surface}.",
    )
    return body


@stage
def constant_power_winch(scene: Scene, where: Slider) -> Sliding:
    """A winch works at a steady rate on a body that starts from rest."""
    scene.introduces("winch")
    mass = slider_mass(scene, where)
    time = scene.cause(
        Time,
        "t",
        "time for which the winch pulls",
        between(0.6, 4, "s"),
        asked="For how long does the winch pull?",
    )
    reach = scene.cause(
        Length,
        "s",
        f"distance that the {where.body} covers while the winch pulls",
        where.run.times(2, 2),
        told=f"The {where.body} <covers|moves|advances> {{}} while the winch pulls.",
        asked=f"How far does the {where.body} move while the winch pulls?",
    )
    power = scene.effect(Power, "P", "power delivered by the winch")
    body = sliding_on(scene, where, mass, "when the winch stops pulling")
    pull = scene.effect(Force, "F", "pull of the winch just before it lets go")
    scene.holds(
        power,
        average_power(body.energy, time),
        "The winch supplies kinetic energy at a steady rate.",
    )
    scene.holds(reach, distance_at_constant_power(mass, power, 0, body.speed))
    scene.holds(power, power_of_force(pull, body.speed))
    scene.tells(
        f"A winch {where.hauls} a {where.body}[ of mass {mass}] from rest along a smooth, level "
        f"{where.surface}, delivering a constant power[ of {power}][ for {time}], and then "
        "lets go.",
        f"Working at a steady rate[ of {power}], a winch <speeds up|accelerates> a[ {mass}] "
        f"{where.body} from rest on a frictionless horizontal {where.surface}. Its level cable "
        f"<unhooks|drops off>[ after {time}| after a short time].",
        f"A[ {mass}] {where.body} lies still on a smooth, level {where.surface} {where.place}. "
        f"[For {time}|For a while], a winch pulls it horizontally with constant power"
        f"[, {power},] before releasing it.",
    )
    return body
