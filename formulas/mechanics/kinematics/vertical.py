"""Straight up and down under gravity."""

from dataclasses import dataclass

from ipg_env.physics import Range, Scene, Setting, between, near, sqrt, stage

from ...assumptions import NO_AIR
from ...constants import GRAVITY
from ...quantities import Acceleration, Length, Speed, Time
from .launched import Projectile, in_free_flight
from .laws import (
    displacement_after_time,
    displacement_from_mean_velocity,
    speed_after_displacement,
    velocity_after_time,
)
from .speed_changes import uniformly


@dataclass(frozen=True)
class SmallRocket(Setting):
    """A rocket that stays low enough for gravity to be uniform."""

    rocket: str
    place: str
    cutoff: str  # a clause: "its fuel runs out"
    acceleration: Range
    burn: Range
    length: Range


SmallRocket(
    "model rocket",
    rocket="model rocket|hobby rocket|home-built rocket",
    place="at a club launch|on a playing field|in a school competition",
    cutoff="its motor burns out|its propellant is spent",
    acceleration=between(12, 40, "m/s^2"),
    burn=between(1, 3, "s"),
    length=between(30, 90, "cm"),
)
SmallRocket(
    "test rocket",
    rocket="test rocket|prototype rocket|research rocket",
    place="at a desert range|at a coastal launch site|during an engine trial",
    cutoff="its engine shuts down|its fuel runs out|its engine fails",
    acceleration=between(6, 18, "m/s^2"),
    burn=between(4, 9, "s"),
    length=between(2, 6, "m"),
)
SmallRocket(
    "water rocket",
    rocket="water rocket|bottle rocket",
    place="in a park|at a science camp|in a school yard",
    cutoff="its water runs out|its thrust ends",
    acceleration=between(40, 90, "m/s^2"),
    burn=between(0.2, 0.45, "s"),
    length=between(30, 55, "cm"),
)


@stage
def rocket_burnout(scene: Scene, where: SmallRocket) -> None:
    """A powered climb, then free flight up and back to the ground."""
    it = f"the {where.rocket}"
    g = scene.constant(GRAVITY)
    rate = scene.cause(
        Acceleration, "a", "acceleration during the powered climb", where.acceleration
    )
    burn = scene.cause(
        Time,
        "t_b",
        "duration of the powered climb",
        where.burn,
        asked="How long does the powered climb last?",
    )
    speed = scene.effect(Speed, "v_b", "speed at the end of the powered climb")
    height = scene.effect(Length, "h", "height at the end of the powered climb")
    peak = scene.effect(
        Length,
        "H",
        f"greatest height of {it} above the ground",
        measurable=False,
        asked=f"How high above the ground does {it} <rise|get>?",
    )
    total = scene.effect(
        Time,
        "T",
        "time from lift-off to impact",
        told=f"The {where.rocket} <hits|strikes> the ground {{}} after lift-off.",
        asked=f"How long after lift-off does {it} <hit|strike|return to> the ground?",
    )
    impact = scene.effect(Speed, "v", f"speed at which {it} hits the ground")
    scene.distractor(Length, f"length of {it}", where.length)

    uniformly(scene, 0, speed, rate, burn, height)
    coast = scene.unknown(Time, "t_f", "duration of the free flight")
    scene.holds(total, burn + coast, "The free flight follows the powered climb.")
    scene.holds(
        0,
        speed_after_displacement(speed, -g, peak - height),
        "It coasts upwards until gravity has taken all its speed.",
    )
    scene.holds(
        -height,
        displacement_after_time(speed, -g, coast),
        "Taking up as positive, the free flight ends on the ground, below where it began.",
    )
    scene.holds(-impact, velocity_after_time(speed, -g, coast))
    scene.shortcut(impact, speed_after_displacement(speed, g, height))
    scene.shortcut(impact, speed_after_displacement(0, g, peak), "It falls from rest at the top.")
    scene.assumes(*NO_AIR)
    scene.tells(
        f"A {where.rocket} lifts off from rest at ground level {where.place}, and climbs "
        f"vertically with a constant acceleration[ of {rate}] until[, after {burn},] "
        f"{where.cutoff}. It then <moves|flies> freely under gravity until it hits the ground.",
        f"Launched from the ground {where.place}, a {where.rocket} makes a powered climb[ of "
        f"{burn}] straight up from rest, gaining speed steadily[ at {rate}]. Then {where.cutoff}; "
        "no parachute opens, and it coasts up and <falls|drops> back to earth.",
        f"The flight of a {where.rocket} has two parts. First comes a vertical powered climb from "
        f"rest on the ground[, lasting {burn}], with a uniform upward acceleration[ of {rate}]. "
        f"Once {where.cutoff}, gravity alone acts until it <lands|crashes>.",
    )


@stage
def vertical_throw(scene: Scene, where: Projectile) -> None:
    """A body is dropped, or sent straight up or down, from a height."""
    it = f"the {where.body}"
    start = scene.choose("start", "dropped", "up", "down")
    g = scene.constant(GRAVITY)
    height = scene.cause(
        Length,
        "h",
        "height of the point of release above the ground",
        where.height,
        asked=f"From what height above the ground did {it} start?",
    )
    time = scene.effect(
        Time,
        "t",
        f"time that {it} takes to reach the ground",
        told=f"The {where.body} <lands|reaches the ground> {{}} after its release.",
        asked=f"How long <is {it} in the air|does {it} take to reach the ground>?",
    )
    impact = scene.effect(
        Speed,
        "v",
        f"speed at which {it} hits the ground",
        asked=f"How fast is {it} <moving|falling> <as it lands|just before it hits the ground>?",
    )
    scene.distractor(Length, f"width of {it}", where.size)
    in_free_flight(scene, where)

    if start == "dropped":
        uniformly(scene, 0, impact, g, time, height)
        sent = "<dropped from rest|released from rest|let fall from rest>"
    else:
        speed = scene.cause(Speed, "u", f"initial speed of {it}", where.speed.times(0.4, 0.7))
        sent = f"{where.sent} <straight|vertically> {start}wards[ at {speed}]"
        if start == "down":
            uniformly(scene, speed, impact, g, time, height)
        else:
            peak = scene.effect(
                Length, "H", f"greatest height of {it} above the ground", measurable=False
            )
            why = "Take down as positive, so that the initial velocity is negative."
            scene.holds(height, displacement_after_time(-speed, g, time), why)
            scene.holds(impact, velocity_after_time(-speed, g, time), why)
            scene.shortcut(height, displacement_from_mean_velocity(-speed, impact, time), why)
            scene.shortcut(impact, speed_after_displacement(speed, g, height))
            scene.holds(
                0,
                speed_after_displacement(speed, -g, peak - height),
                "At the top its speed is zero.",
            )
            scene.shortcut(
                impact, speed_after_displacement(0, g, peak), "It falls from rest at the top."
            )
    scene.tells(
        f"A {where.body} is {sent} from just beyond the edge of a {where.perch}[, {height} above "
        "the ground], and <falls|drops> to the ground without touching anything on the way.",
        f"From the top of a {where.perch}[ {height} high] {where.place}, a {where.body} is {sent}. "
        f"It <misses|clears> the side of the {where.perch} and lands at its foot.",
        f"<A student|An observer|A camera> follows a {where.body} that is {sent} beside a "
        f"{where.perch}[, from {height} above the ground], until it <strikes|hits> the ground "
        "below.",
    )


@stage
def meeting_in_mid_air(scene: Scene, where: Projectile) -> None:
    """One body falls from rest as another is sent up to meet it."""
    g = scene.constant(GRAVITY)
    height = scene.cause(
        Length, "H", f"height from which the first {where.body} falls", where.height
    )
    speed = scene.cause(
        Speed,
        "u",
        f"launch speed of the second {where.body}",
        near(sqrt(g * height), 0.85, 1.7),
        where.speed.times(0.6, 1.1),
    )
    time = scene.effect(
        Time,
        "t",
        "time from the release to the meeting",
        asked="How long after they start do they meet?",
    )
    level = scene.effect(
        Length,
        "y",
        "height of the meeting above the ground",
        told="They meet {} above the ground.",
        asked="<How far|At what height> above the ground do they meet?",
    )
    falling = scene.effect(
        Speed, "v", f"speed of the first {where.body} as they meet", measurable=False
    )
    scene.distractor(Length, f"width of each {where.body}", where.size)

    scene.holds(
        level,
        displacement_after_time(speed, -g, time),
        "The second rises from the ground to the meeting, slowed by gravity.",
    )
    uniformly(scene, 0, falling, g, time, height - level)
    scene.assumes(
        "Treat both as particles, and <ignore|neglect> air resistance.",
        "Their sizes and air resistance <are negligible|can be ignored>.",
    )
    scene.tells(
        f"A {where.body} is dropped from rest from the top of a {where.perch}[ {height} high]. At "
        f"the same instant a second is {where.sent} straight up[ at {speed}] from the ground "
        "directly below, and the two <meet|collide> in mid-air.",
        f"Two bodies start together in one vertical line {where.place}. The first, a "
        f"{where.body}, falls from rest[ from {height} above the ground]; the second, another "
        f"{where.body}, leaves the ground vertically[ at {speed}]. They meet before either lands.",
        f"Just as one {where.body} is let go from rest [at a height of {height}|high up], a "
        f"second is {where.sent} vertically upwards at it from ground level[ with a speed of "
        f"{speed}], and <strikes|hits> it in the air.",
    )
