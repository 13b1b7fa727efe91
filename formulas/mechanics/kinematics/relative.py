"""Relative velocity, and journeys on flowing water."""

from dataclasses import dataclass

from ipg_env.physics import (
    Range,
    Real,
    Scene,
    Setting,
    between,
    cos,
    degrees,
    hypot,
    law,
    near,
    sin,
    sqrt,
    stage,
    tan,
)

from ...quantities import Angle, Length, Speed, Time, WideAngle
from .laws import uniform_motion


@law
def resultant_speed(first: Speed, second: Speed, angle: WideAngle) -> Speed:
    """Velocities combine as vectors, by the parallelogram rule."""
    return sqrt(first**2 + second**2 + 2 * first * second * cos(angle))


@law
def least_drift(width: Length, own_speed: Speed, current: Speed) -> Length:
    """In a current too fast to beat, drift is least when the heading is square to the path."""
    return width * sqrt(current**2 - own_speed**2) / own_speed


@law
def mean_speed_over_equal_distances(first: Speed, second: Speed) -> Speed:
    """Over two equal distances, the average speed is the harmonic mean of the two speeds."""
    return 2 * first * second / (first + second)


@dataclass(frozen=True)
class Waterway(Setting):
    """Straight, flowing water, and something that crosses it."""

    craft: str
    water: str
    speed: Range  # through the water
    width: Range
    depth: Range


Waterway(
    "wild swimming",
    craft="swimmer|triathlete|lifeguard",
    water="river|tidal creek",
    speed=between(0.7, 1.6, "m/s"),
    width=between(25, 120, "m"),
    depth=between(2, 5, "m"),
)
Waterway(
    "canoe trip",
    craft="canoe|kayak|rowing boat",
    water="river|lowland river|channel",
    speed=between(1.2, 2.6, "m/s"),
    width=between(40, 200, "m"),
    depth=between(1.5, 6, "m"),
)
Waterway(
    "ferry crossing",
    craft="ferry|barge|motor launch",
    water="estuary|tidal strait|shipping channel",
    speed=between(2, 5, "m/s", "km/h"),
    width=between(250, 1200, "m"),
    depth=between(6, 25, "m"),
)
Waterway(
    "model boat",
    craft="model boat|toy tug|radio-controlled boat",
    water="stream|millrace|brook",
    speed=between(0.4, 1.2, "m/s"),
    width=between(3, 12, "m"),
    depth=between(30, 90, "cm"),
)


def _crossing(scene: Scene, where: Waterway, low: float, high: float) -> tuple[Real, ...]:
    """The width, the craft's own speed, a current in that proportion to it, and the time."""
    it, water = f"the {where.craft}", f"the {where.water}"
    width = scene.cause(
        Length, "w", f"width of {water}", where.width, asked=f"How wide is {water}?"
    )
    own = scene.cause(Speed, "v", f"speed of {it} relative to the water", where.speed)
    current = scene.cause(
        Speed,
        "c",
        "speed of the current",
        near(own, low, high),
        between(0.15, 4, "m/s"),
        asked=f"How fast does {water} flow?",
    )
    time = scene.effect(
        Time,
        "t",
        "time taken to cross",
        told="The crossing <takes|lasts> {}.",
        asked=f"How long does <the crossing take|{it} take to get across>?",
    )
    scene.distractor(Length, f"depth of {water}", where.depth)
    scene.tells(
        f"A straight {where.water}[, {width} wide,] flows at the same speed[, {current},] "
        f"everywhere. A {where.craft} <sets out|starts> to cross it, at a steady speed[ of {own}] "
        "relative to the water.",
        f"A {where.craft}[ whose speed in still water is {own}] has to cross a {where.water} with "
        f"parallel banks[ {width} apart] and a uniform current[ of {current}].",
        f"The current in a straight-sided {where.water}[ of width {width}] is uniform[, at "
        f"{current}]. <Leaving|Starting from> one bank for the other, a {where.craft} moves "
        f"steadily through the water[ at {own}].",
    )
    return width, own, current, time


def _drift_and_path(scene: Scene, where: Waterway, width: Real) -> tuple[Real, Real]:
    it = f"the {where.craft}"
    drift = scene.effect(
        Length,
        "x",
        "downstream drift during the crossing",
        told=f"The {where.craft} lands {{}} downstream of the point opposite the start.",
        asked=f"How far downstream of the point opposite the start does {it} <land|arrive>?",
    )
    path = scene.effect(Length, "s", f"length of the path of {it} over the ground")
    scene.holds(path, hypot(width, drift), "The width and the drift are at right angles.")
    return drift, path


@stage
def river_crossing(scene: Scene, where: Waterway) -> None:
    """A crossing that heads straight across, or that aims upstream to land opposite."""
    it = f"the {where.craft}"
    square = scene.choose("aim", "straight across", "to land opposite") == "straight across"
    width, own, current, time = _crossing(scene, where, 0.3, 0.8)
    ground = scene.effect(Speed, "V", f"speed of {it} relative to the banks")
    if square:
        drift, path = _drift_and_path(scene, where, width)
        scene.holds(
            width,
            uniform_motion(own, time),
            "The current does not help or hinder the progress across.",
        )
        scene.holds(
            drift, uniform_motion(current, time), "The current alone carries it downstream."
        )
        scene.holds(ground, resultant_speed(own, current, degrees(90)))
        scene.shortcut(path, uniform_motion(ground, time))
        scene.tells(
            f"The {where.craft} <points|heads> at right angles to the banks all the way.",
            "The heading is kept <square|perpendicular> to the current, for the quickest crossing.",
            f"Making no allowance for the current, {it} keeps facing straight across.",
        )
        return
    heading = scene.effect(Angle, r"\alpha", "angle of the heading upstream from straight across")
    scene.holds(
        sin(heading), current / own, "The upstream part of its own velocity cancels the current."
    )
    scene.holds(ground, own * cos(heading), "What is left of its own velocity takes it across.")
    scene.holds(width, uniform_motion(ground, time))
    scene.tells(
        f"The {where.craft} aims upstream just enough to land directly opposite the start.",
        "A fixed heading is chosen that makes the path over the ground square to the banks.",
        f"By angling into the current, {it} goes straight across, with no drift at all.",
    )


@stage
def crossing_with_least_drift(scene: Scene, where: Waterway) -> None:
    """The current is the faster, so some drift can't be avoided."""
    it = f"the {where.craft}"
    width, own, current, time = _crossing(scene, where, 1.2, 2.2)
    drift, _ = _drift_and_path(scene, where, width)
    heading = scene.effect(
        Angle, r"\alpha", "angle of the best heading upstream from straight across"
    )

    scene.limit(
        drift,
        least_drift(width, own, current),
        "The drift is least when the heading is at right angles to the path over the ground.",
    )
    scene.holds(
        tan(heading),
        width / drift,
        "The heading is square to the path, so it leans upstream by the path's angle to the bank.",
    )
    scene.holds(
        width,
        uniform_motion(own * cos(heading), time),
        "Only the part of its own velocity across the current takes it over.",
    )
    scene.requires(own < current)
    scene.tells(
        f"The current is faster than {it}, and the fixed heading is the one that makes the "
        "downstream drift as small as possible.",
        f"Being slower than the current, {it} can't land directly opposite, and holds the one "
        "heading that gives the least drift.",
        f"Some drift is unavoidable, as the water outruns {it}; the best constant heading is "
        "<used|chosen>, so as to land as little downstream as can be.",
    )


@stage
def down_and_up_stream(scene: Scene, where: Waterway) -> None:
    """The times of one trip with the current and one against it give both speeds."""
    it = f"the {where.craft}"
    length = scene.cause(Length, "d", "distance between the buoys", where.width.times(3, 3))
    own = scene.cause(Speed, "v", f"speed of {it} in still water", where.speed)
    current = scene.cause(Speed, "c", "speed of the current", near(own, 0.2, 0.55))
    down = scene.effect(Time, "t_1", "time taken downstream", told="The downstream leg takes {}.")
    up = scene.effect(Time, "t_2", "time taken upstream", told="The upstream leg takes {}.")
    mean = scene.effect(Speed, "V", "average speed over the ground for the round trip")
    scene.distractor(Length, f"depth of the {where.water}", where.depth)

    scene.holds(
        length, uniform_motion(own + current, down), "Downstream, the current adds to the speed."
    )
    scene.holds(
        length, uniform_motion(own - current, up), "Upstream, the current takes from the speed."
    )
    scene.holds(mean, mean_speed_over_equal_distances(own + current, own - current))
    scene.shortcut(
        2 * length,
        uniform_motion(mean, down + up),
        "Average speed is the whole distance over the whole time.",
    )
    scene.requires(current < own)
    scene.tells(
        f"A {where.craft} goes straight down a {where.water} from one moored buoy to another[ "
        f"{length} away], and at once comes back. The current[, {current},] is steady, and so is "
        f"the speed of {it} through the water[, {own}].",
        f"Two buoys are anchored[ {length} apart] along the line of a uniform current[ of "
        f"{current}] in a {where.water}. A {where.craft}[ that makes {own} in still water] is "
        "timed between them in each direction, with the same effort and no pause at the turn.",
        f"With a constant speed[ of {own}] relative to the water, a {where.craft} makes a non-stop "
        f"round trip between fixed buoys[ {length} apart]: first with the steady current[ of "
        f"{current}], then directly against it.",
    )
