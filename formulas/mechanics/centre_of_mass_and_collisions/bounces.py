"""Balls that bounce on a floor."""

from dataclasses import dataclass

from ipg_env.physics import Range, Real, Scene, Setting, between, stage, whole

from ...assumptions import NO_AIR
from ...constants import GRAVITY
from ...quantities import Count, Energy, Force, Impulse, Length, Mass, Speed, Time
from ..kinematics.laws import displacement_after_time, speed_after_displacement
from ..newtons_laws.laws import weight
from ..work_energy_power.laws import gravitational_potential_energy
from .impact_laws import (
    height_after_bounces,
    impulse_of_force,
    total_bouncing_distance,
    total_bouncing_time,
)
from .laws import Restitution, law_of_restitution, linear_momentum


@dataclass(frozen=True)
class BouncingBall(Setting):
    ball: str
    floor: str
    mass: Range
    bounce: Range
    height: Range
    contact: Range


BouncingBall(
    "basketball",
    "basketball",
    "gym floor|court",
    between(560, 640, "g"),
    between(0.7, 0.85),
    between(1.2, 3, "m"),
    between(12, 25, "ms"),
)
BouncingBall(
    "tennis ball",
    "tennis ball",
    "hard court|concrete slab",
    between(56, 59, "g"),
    between(0.65, 0.78),
    between(1, 3, "m"),
    between(4, 8, "ms"),
)
BouncingBall(
    "rubber ball",
    "rubber ball|toy ball",
    "pavement|tiled floor|playground",
    between(30, 150, "g"),
    between(0.55, 0.9),
    between(0.8, 5, "m"),
    between(3, 10, "ms"),
)


def _dropped(scene: Scene, where: BouncingBall) -> tuple[Real, Real]:
    height = scene.cause(
        Length,
        "h",
        f"height from which the {where.ball} is dropped",
        where.height,
        asked=f"From what height was the {where.ball} dropped?",
    )
    bounce = scene.cause(Restitution, "e", "coefficient of restitution", where.bounce)
    scene.distractor(Length, "distance to the nearest wall", between(4, 15, "m"))
    scene.assumes(*NO_AIR)
    scene.tells(
        f"A {where.ball} is dropped from rest[ at a height of {height}] on to a level "
        f"{where.floor}, and bounces[ with a coefficient of restitution of {bounce}].",
        f"<Let go|Released> from rest, a {where.ball} falls[ {height}] to a horizontal "
        f"{where.floor} and rebounds vertically.[ The coefficient of restitution is {bounce}.]",
        f"To test its bounce[ (coefficient of restitution {bounce})], someone holds a "
        f"{where.ball}[ {height}] above a flat {where.floor} and lets it <fall|drop>.",
    )
    return height, bounce


@stage
def one_bounce(scene: Scene, where: BouncingBall) -> None:
    """The floor reverses a falling ball in a short time."""
    g = scene.constant(GRAVITY)
    height, bounce = _dropped(scene, where)
    mass = scene.cause(Mass, "m", f"mass of the {where.ball}", where.mass)
    time = scene.cause(
        Time,
        "t",
        "duration of the first contact",
        where.contact,
        told="The first contact lasts {}.",
    )
    rebound = scene.effect(
        Length,
        "h_1",
        "height reached after the first bounce",
        told=f"The {where.ball} comes back up to {{}} after the first bounce.",
        asked=f"How high does the {where.ball} rise after the first bounce?",
    )
    impulse = scene.effect(Impulse, "J", "magnitude of the net impulse in the first bounce")
    force = scene.effect(
        Force,
        "F",
        f"average force of the {where.floor} in the first bounce, allowing for the weight",
    )
    lost = scene.effect(Energy, "Q", "mechanical energy lost in the first bounce")
    down = scene.step("u", "speed just before the bounce", speed_after_displacement(0, g, height))
    up = scene.unknown(Speed, "v", "speed just after the bounce")
    scene.holds(up, law_of_restitution(bounce, down))
    scene.holds(rebound, height_after_bounces(height, bounce, 1))
    scene.shortcut(
        up, speed_after_displacement(0, g, rebound), "The rise is a fall from rest, in reverse."
    )
    scene.holds(
        impulse,
        linear_momentum([mass], [down + up]),
        "The velocity is reversed, so the two speeds add in the change of momentum.",
    )
    load = scene.step("W", f"weight of the {where.ball}", weight(mass, g))
    scene.holds(impulse, impulse_of_force(force - load, time))
    scene.holds(
        lost,
        gravitational_potential_energy(mass, g, height - rebound),
        "The energy lost shows as a loss of height.",
    )


@stage
def bouncing_to_rest(scene: Scene, where: BouncingBall) -> None:
    """Ever smaller bounces add up to a finite path and a finite time."""
    g = scene.constant(GRAVITY)
    height, bounce = _dropped(scene, where)
    count = scene.cause(
        Count,
        "n",
        "number of bounces before the photograph",
        whole(2, 5),
        told="The photograph is taken after {} bounces.",
    )
    later = scene.effect(Length, "h_n", f"height of the {where.ball} in the photograph")
    path = scene.effect(
        Length,
        "s",
        f"total distance that the {where.ball} travels before it stops bouncing",
        told=f"Up and down, the {where.ball} covers {{}} in all.",
        asked=f"What total distance does the {where.ball} cover before it stops bouncing?",
    )
    time = scene.effect(
        Time,
        "T",
        "time from the release until the bouncing stops",
        told="The bouncing dies out {} after the release.",
        asked="How long after the release does the bouncing <stop|die out>?",
    )
    fall = scene.unknown(Time, "t_0", "duration of the first fall")
    scene.holds(height, displacement_after_time(0, g, fall))
    scene.holds(later, height_after_bounces(height, bounce, count))
    scene.holds(path, total_bouncing_distance(height, bounce))
    scene.holds(time, total_bouncing_time(fall, bounce))
    scene.tells(
        f"Every bounce is instantaneous, with the same coefficient of restitution.[{count:?} A "
        f"photograph shows the {where.ball} at the top of a later rebound.]",
        f"The {where.ball} is left to bounce; each contact takes no time and has the same "
        f"coefficient of restitution.[{count:?} A photograph is taken at the peak of one rebound.]",
    )
