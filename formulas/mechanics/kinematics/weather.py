"""Moving through wind and rain."""

from dataclasses import dataclass

from ipg_env.physics import (
    Range,
    Scene,
    Setting,
    between,
    degrees,
    near,
    stage,
    tan,
)

from ...quantities import Angle, Length, Speed, Time, WideAngle
from .driving import Driving, Vehicle
from .laws import uniform_motion
from .relative import resultant_speed


@dataclass(frozen=True)
class Flier(Setting):
    """Something that holds its speed through the air."""

    craft: str
    errand: str  # follows a noun: "a drone on a delivery"
    airspeed: Range
    duration: Range
    altitude: Range


Flier(
    "light aircraft",
    craft="light aircraft|seaplane|crop sprayer",
    errand="on a training flight|flying between two islands|on a survey",
    airspeed=between(140, 260, "km/h", "m/s"),
    duration=between(10, 50, "min"),
    altitude=between(300, 1500, "m"),
)
Flier(
    "delivery drone",
    craft="drone|quadcopter",
    errand="carrying a parcel|mapping a field|taking medicine to a clinic",
    airspeed=between(10, 24, "m/s"),
    duration=between(40, 300, "s"),
    altitude=between(40, 120, "m"),
)
Flier(
    "bird on the wing",
    craft="homing pigeon|goose|gull",
    errand="fitted with a tracker|crossing a bay|over open country",
    airspeed=between(12, 20, "m/s", "km/h"),
    duration=between(3, 25, "min"),
    altitude=between(50, 400, "m"),
)


@stage
def flying_in_a_wind(scene: Scene, where: Flier) -> None:
    """The wind adds its velocity to the flier's own."""
    it = f"the {where.craft}"
    acute = scene.choose("angle", "acute", "obtuse") == "acute"
    own = scene.cause(Speed, "v", f"airspeed of {it}", where.airspeed)
    wind = scene.cause(
        Speed, "w", "speed of the wind", near(own, 0.2, 0.5), where.airspeed.times(0.15, 0.4)
    )
    angle = scene.cause(
        WideAngle,
        r"\theta",
        "angle between the heading and the wind's velocity",
        between(30, 80, "deg") if acute else between(100, 150, "deg"),
    )
    time = scene.cause(Time, "t", "duration of the flight", where.duration)
    ground = scene.effect(
        Speed,
        "V",
        f"ground speed of {it}",
        where.airspeed.times(0.4, 1.6),
        asked=f"How fast does {it} move over the ground?",
    )
    run = scene.effect(Length, "s", "distance covered over the ground")
    scene.distractor(Length, f"altitude of {it}", where.altitude)

    scene.holds(ground, resultant_speed(own, wind, angle))
    scene.holds(run, uniform_motion(ground, time))
    scene.requires(wind < own)
    sort = "acute" if acute else "obtuse"
    scene.tells(
        f"A {where.craft} {where.errand} flies level on a fixed heading[ for {time}], at a "
        f"constant airspeed[ of {own}]. A steady horizontal wind[ of {wind}], slower than {it}, "
        f"blows towards a direction [{angle} from|at an {sort} angle to] the heading.",
        f"The air is moving steadily and horizontally[ at {wind}], and a {where.craft} moves "
        f"through it at a greater, constant speed[ of {own}] in a straight, level flight[ lasting "
        f"{time}]. The wind's velocity makes an [angle of {angle}|{sort} angle] with the heading.",
        f"During a level flight[ of {time}], a {where.craft} {where.errand} holds its heading and "
        f"its airspeed[, {own}]. The wind is horizontal, uniform and weaker[, {wind}], and its "
        f"velocity points [{angle} away from|at an {sort} angle to] the heading.",
    )


@stage
def driving_through_rain(scene: Scene, body: Driving, where: Vehicle) -> None:
    """Vertical rain slants for someone who is moving."""
    it = f"the {where.vehicle}"
    fall = scene.cause(Speed, "w", "speed of the rain relative to the ground", between(4, 9, "m/s"))
    seen = scene.effect(
        Speed,
        "V",
        f"speed of the rain relative to {it}",
        asked=f"How fast do the drops move relative to {it}?",
    )
    slant = scene.effect(
        Angle,
        r"\phi",
        f"angle of the rain to the vertical as seen from {it}",
        between(25, 72, "deg"),
    )
    scene.distractor(Length, "diameter of the raindrops", between(1.5, 4, "mm"))

    scene.holds(
        seen,
        resultant_speed(fall, body.speed, degrees(90)),
        f"Seen from {it}, the rain has its own velocity and the reverse of the vehicle's.",
    )
    scene.holds(tan(slant), body.speed / fall, "The two velocities are at right angles.")
    scene.tells(
        f"Still at this speed, {it} runs into rain that falls vertically[ at {fall}].",
        f"A shower <begins|starts> while the speed is steady. There is no wind, so the drops come "
        f"straight down[, at {fall}], but to the {where.driver} they seem to slant.",
        f"As {it} cruises on, rain is falling vertically[ at {fall}], as judged from the ground.",
    )
