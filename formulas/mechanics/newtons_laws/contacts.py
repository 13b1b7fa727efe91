"""Bodies that push on each other, and forces that grow with time."""

from dataclasses import dataclass

from ipg_env.physics import Range, Scene, Setting, between, cos, near, sin, stage

from ...constants import GRAVITY
from ...quantities import Acceleration, Angle, Force, Length, Mass, Speed, Time
from ..work_energy_power.sliding import Slider, Sliding, slider_mass, sliding_on
from .force_laws import (
    ForceRate,
    distance_under_growing_force,
    speed_under_growing_force,
    steadily_growing_force,
)
from .laws import newtons_second_law, weight


@stage
def three_in_contact(scene: Scene, where: Slider) -> None:
    """A push on the first of three bodies in a row is passed along it."""
    g = scene.constant(GRAVITY)
    names = [f"{where.body} {label}" for label in "PQR"]
    a, b, c = (
        scene.cause(Mass, f"m_{label}", f"mass of {name}", where.mass)
        for label, name in zip("PQR", names, strict=True)
    )
    push = scene.cause(Force, "F", f"push on {names[0]}", near((a + b + c) * g, 0.06, 0.3))
    acceleration = scene.effect(Acceleration, "a", "acceleration of the row")
    first = scene.effect(Force, "N_1", "contact force between P and Q")
    second = scene.effect(Force, "N_2", "contact force between Q and R")
    scene.distractor(Length, f"height of {names[0]}", where.size)
    for name, mass, net in zip(
        names, (a, b, c), (push - first, first - second, second), strict=True
    ):
        scene.holds(
            net, newtons_second_law(mass, acceleration), f"Apply Newton's second law to {name}."
        )
    scene.shortcut(
        push, newtons_second_law(a + b + c, acceleration), "Treat all three as one body."
    )
    scene.shortcut(first, newtons_second_law(b + c, acceleration), "Treat Q and R as one body.")
    scene.tells(
        f"On a smooth, level {where.surface}, {names[0]}[ ({a})] touches {names[1]}[ ({b})], which "
        f"touches {names[2]}[ ({c})]. A horizontal force[ of {push}] on P pushes the whole row "
        "along its length.",
        f"A horizontal push[ of {push}] drives {names[0]}[, of mass {a},] across a frictionless "
        f"{where.surface} {where.place}. Directly ahead, P shoves {names[1]}[, of mass {b},] and Q "
        f"in turn shoves {names[2]}[, of mass {c}].",
        f"Three bodies stand in contact in a straight row on a smooth horizontal {where.surface}: "
        f"first {names[0]}[ of {a}], then {names[1]}[ of {b}], then {names[2]}[ of {c}]. They "
        f"accelerate together when P is pushed horizontally towards the others[ with {push}].",
    )


@stage
def sliding_on_free_wedge(scene: Scene, where: Slider) -> None:
    """A body slides down a wedge that is itself free to slide."""
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "m", f"mass of the {where.body}", where.mass, askable=False)
    wedge = scene.cause(Mass, "M", "mass of the wedge", near(mass, 1.2, 4))
    angle = scene.cause(
        Angle, r"\theta", "angle of the wedge's face to the horizontal", between(20, 50, "deg")
    )
    scene.distractor(Length, "height of the wedge", where.track_height.times(0.8, 0.4))
    recoil = scene.effect(Acceleration, "A", "magnitude of the acceleration of the wedge")
    relative = scene.effect(
        Acceleration, "a_r", f"acceleration of the {where.body} relative to the wedge"
    )
    normal = scene.effect(Force, "N", f"normal force between the {where.body} and the wedge")
    load = scene.step("W", f"weight of the {where.body}", weight(mass, g))
    scene.holds(
        normal * sin(angle),
        newtons_second_law(wedge, recoil),
        "The horizontal part of the normal force drives the wedge.",
    )
    scene.holds(
        load * cos(angle) - normal,
        newtons_second_law(mass, recoil * sin(angle)),
        f"At right angles to the face, the {where.body} must keep up with the retreating wedge.",
    )
    scene.holds(
        load * sin(angle),
        newtons_second_law(mass, relative - recoil * cos(angle)),
        "Down the face, the true acceleration is the relative one less the wedge's part.",
    )
    scene.tells(
        f"A {where.body}[ of mass {mass}] slides down the smooth face[, inclined at {angle} to the "
        f"horizontal,] of a wedge[ of mass {wedge}], which is free to slide on a smooth, level "
        "table.",
        f"A[ {wedge}] wedge rests loose on a frictionless horizontal bench. A[ {mass}] "
        f"{where.body} is released on its sloping face[, at {angle} to the horizontal], which is "
        "frictionless too.",
        f"Nothing holds a smooth wedge[ of mass {wedge}] in place on a smooth, flat table, so it "
        f"<recoils|backs away> as a[ {mass}] {where.body} <slips|glides> down it.[ The face makes "
        f"{angle} with the table.]",
    )


@stage
def growing_push(scene: Scene, where: Slider) -> Sliding:
    """A horizontal force grows in proportion to time, and is then removed."""
    scene.introduces("growing force")
    mass = slider_mass(scene, where)
    time = scene.cause(Time, "t", "time for which the growing force acts", between(0.6, 4, "s"))
    rate = scene.cause(
        ForceRate,
        "b",
        "rate at which the force grows",
        near(mass * scene.constant(GRAVITY) / time, 0.15, 0.7),
    )
    force = scene.effect(Force, "F", "greatest value that the growing force reaches")
    peak = scene.effect(Acceleration, "a", "acceleration just before the growing force is removed")
    distance = scene.effect(
        Length, "s", "distance covered while the growing force acts", where.run.times(0.5, 1.2)
    )
    body = sliding_on(scene, where, mass, "when the growing force is removed")
    scene.holds(force, steadily_growing_force(rate, time))
    scene.holds(force, newtons_second_law(mass, peak))
    scene.holds(body.speed, speed_under_growing_force(rate, time, mass))
    scene.holds(distance, distance_under_growing_force(rate, time, mass))
    scene.tells(
        f"A {where.body}[ of mass {mass}] rests on a smooth, level {where.surface}. A horizontal "
        f"force on it grows steadily from zero[ at {rate}], and is removed[ after {time}| "
        "abruptly].",
        f"A horizontal force that is proportional to the time since it began[, gaining {rate},] "
        f"drives a[ {mass}] {where.body} from rest along a frictionless {where.surface}. It is "
        f"<cut off|switched off>[ after {time}| a little later].",
        f"[For {time}|For a short while], a[ {mass}] {where.body}, at rest at first on a smooth "
        f"horizontal {where.surface}, is pushed along it by a force that rises uniformly from "
        f"nothing[ at a rate of {rate}]. Then the force ceases.",
    )
    return body


@dataclass(frozen=True)
class Tugged(Setting):
    """Something that a growing force can lift off the ground within a second or two."""

    body: str
    surface: str
    mass: Range
    rate: Range
    size: Range


Tugged(
    "block on a bench",
    "block|metal block|wooden block",
    "bench|floor|table",
    between(0.8, 4, "kg"),
    between(10, 60, "N/s"),
    between(8, 18, "cm"),
)
Tugged(
    "load on ice",
    "sledge|supply box",
    "frozen lake|ice rink",
    between(10, 35, "kg"),
    between(100, 500, "N/s"),
    between(30, 60, "cm"),
)


@stage
def pulled_until_lift_off(scene: Scene, where: Tugged) -> None:
    """A slanting force grows with time until it lifts the body off the ground."""
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "m", f"mass of the {where.body}", where.mass)
    scene.distractor(Length, f"width of the {where.body}", where.size)
    scene.assumes(
        f"Treat the {where.body} as a particle, and ignore air resistance.",
        f"<Neglect|Ignore> drag, and the size of the {where.body}.",
    )
    angle = scene.cause(
        Angle,
        r"\theta",
        "angle of the force above the horizontal",
        between(30, 65, "deg"),
        askable=False,
    )
    rate = scene.cause(ForceRate, "b", "rate at which the force grows", where.rate)
    time = scene.effect(
        Time,
        "t",
        f"time from the start until the {where.body} loses contact",
        between(0.4, 3, "s"),
        asked=f"How long after the start does the {where.body} leave the {where.surface}?",
    )
    force = scene.effect(Force, "F", "size of the force when contact is lost")
    speed = scene.effect(
        Speed,
        "v",
        f"speed of the {where.body} when it loses contact",
        between(1, 11, "m/s"),
        asked=f"How fast is the {where.body} moving as it leaves the {where.surface}?",
    )
    distance = scene.effect(
        Length, "s", f"distance that the {where.body} slides before lifting off"
    )
    load = scene.step("W", f"weight of the {where.body}", weight(mass, g))
    scene.limit(
        load,
        force * sin(angle),
        "Contact is lost when the normal force vanishes: the upward pull then equals the weight.",
    )
    scene.holds(force, steadily_growing_force(rate, time))
    along = scene.unknown(ForceRate, "b_x", "rate of growth of the horizontal force")
    scene.holds(along, rate * cos(angle), "Only the horizontal part of the force causes motion.")
    scene.holds(speed, speed_under_growing_force(along, time, mass))
    scene.holds(distance, distance_under_growing_force(along, time, mass))
    scene.tells(
        f"A {where.body}[ of mass {mass}] lies at rest on a smooth, level {where.surface}. A pull "
        f"at [{angle}|a fixed angle] above the horizontal then rises steadily from zero[ at "
        f"{rate}], until the {where.body} leaves the surface.",
        f"A force of fixed direction, slanting upwards[ at {angle} to the horizontal], grows from "
        f"nothing in proportion to time[, by {rate}]. It draws a[ {mass}] {where.body} from rest "
        f"along a frictionless horizontal {where.surface}, and in the end lifts it off.",
        f"Starting from rest on a smooth, flat {where.surface}, a[ {mass}] {where.body} is <tugged|"
        f"hauled> ever harder until it loses contact. The force begins at zero, increases uniformly"
        f"[ at {rate}], and always points [{angle}|the same angle] above the horizontal.",
    )
