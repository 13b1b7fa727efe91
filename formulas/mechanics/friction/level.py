"""Sliding against friction on the level."""

from ipg_env.physics import Real, Scene, near, stage

from ...constants import GRAVITY
from ...quantities import Acceleration, Energy, Force, FrictionCoefficient, Length, Time
from ..kinematics.laws import (
    displacement_after_time,
    displacement_from_mean_velocity,
    speed_after_displacement,
    velocity_after_time,
)
from ..newtons_laws.laws import newtons_second_law, weight
from ..work_energy_power.laws import work_of_constant_force
from ..work_energy_power.sliding import Slider, Sliding, sliding_on
from .laws import kinetic_friction


def _slowing(scene: Scene, body: Sliding, where: Slider, on: str) -> tuple[Real, Real, Real]:
    """The coefficient of friction on a level surface, the force, and the deceleration."""
    coefficient = scene.cause(
        FrictionCoefficient, r"\mu", f"coefficient of kinetic friction on the {on}", where.friction
    )
    normal = scene.step(
        "N",
        f"normal force on the {on}",
        weight(body.mass, scene.constant(GRAVITY)),
        "On the level, the normal force balances the weight.",
    )
    friction = scene.effect(Force, "f", f"friction force on the {where.body} on the {on}")
    slowing = scene.effect(Acceleration, "a", f"magnitude of the deceleration on the {on}")
    scene.holds(friction, kinetic_friction(coefficient, normal))
    scene.holds(
        friction, newtons_second_law(body.mass, slowing), "Friction is the only horizontal force."
    )
    return coefficient, friction, slowing


@stage
def rough_patch(scene: Scene, body: Sliding, where: Slider) -> Sliding:
    """The body crosses a level stretch with friction and comes out slower."""
    scene.introduces("rough patch")
    coefficient, friction, slowing = _slowing(scene, body, where, "rough patch")
    stopping_distance = body.speed**2 / (2 * coefficient * scene.constant(GRAVITY))
    length = scene.cause(
        Length,
        "d",
        "length of the rough patch",
        near(stopping_distance, 0.25, 0.7),
        where.run.times(0.5, 1.2),
        asked="How long is the rough patch?",
    )
    time = scene.effect(
        Time,
        "t",
        "time taken to cross the rough patch",
        told="Crossing the rough patch takes {}.",
        asked=f"How long does the {where.body} take to cross the rough patch?",
    )
    lost = scene.effect(Energy, "W", "kinetic energy lost on the rough patch")
    after = sliding_on(scene, where, body.mass, "as it leaves the rough patch")
    scene.distractor(Length, "width of the rough patch", where.size.times(3, 4))

    scene.holds(
        lost, work_of_constant_force(friction, length, 0), "It is the work done against friction."
    )
    scene.holds(after.energy, body.energy - lost, "What friction does not take is left as motion.")
    scene.holds(after.speed, velocity_after_time(body.speed, -slowing, time))
    scene.shortcut(after.speed, speed_after_displacement(body.speed, -slowing, length))
    scene.shortcut(length, displacement_from_mean_velocity(body.speed, after.speed, time))
    scene.shortcut(length, displacement_after_time(body.speed, -slowing, time))
    scene.requires(slowing * time < body.speed)
    # Only a stage that ends a problem names `where.rough`, or it could have two coefficients.
    scene.tells(
        f"The {where.body} then <crosses|slides right across|passes over> a level rough patch"
        f"[, {length} long][, where the coefficient of kinetic friction is "
        f"{coefficient}].",
        f"Ahead of the {where.body} lies a rough horizontal patch[ of length {length}]"
        f"[ (coefficient of kinetic friction {coefficient})]. The {where.body} <slows|loses speed> "
        "there but <does not stop|gets across|comes out on the far side>.",
        f"Friction <takes|removes> some of the speed, but not all, as the {where.body} <scrapes|"
        f"skids> over a flat, rough patch[ {length} in length]."
        f"[ The coefficient of sliding friction on the patch is {coefficient}.]",
    )
    return after


@stage
def skid_to_rest(scene: Scene, body: Sliding, where: Slider) -> None:
    """Friction brings the body to rest."""
    scene.introduces("run-off")
    coefficient, friction, slowing = _slowing(scene, body, where, "run-off")
    distance = scene.effect(
        Length,
        "s",
        f"distance that the {where.body} slides on the run-off",
        where.run.times(0.3, 2),
        told=f"The {where.body} <slides|travels|skids> {{}} on the run-off.",
        asked=f"How far does the {where.body} <slide|travel> on the run-off before it stops?",
    )
    time = scene.effect(
        Time,
        "t",
        f"time that the {where.body} takes to stop on the run-off",
        told=f"The {where.body} stops {{}} after reaching the run-off.",
        asked=f"How long after reaching the run-off does the {where.body} stop?",
    )
    scene.distractor(Length, "width of the run-off", where.size.times(3, 4))

    scene.holds(
        body.energy,
        work_of_constant_force(friction, distance, 0),
        "The work done against friction uses up all the kinetic energy.",
    )
    scene.holds(0, velocity_after_time(body.speed, -slowing, time))
    scene.shortcut(0, speed_after_displacement(body.speed, -slowing, distance))
    scene.shortcut(distance, displacement_from_mean_velocity(body.speed, 0, time))
    scene.tells(
        f"<Finally|At last|Next>, the {where.body} <reaches|runs on to> a level run-off of "
        f"{where.rough}[, with a coefficient of kinetic friction of {coefficient}], and "
        "<slides to rest|skids to a halt|comes to a stop>.",
        f"A horizontal run-off of {where.rough} then brings the {where.body} to rest by friction"
        f"[, the kinetic coefficient being {coefficient}].",
        f"The <journey|slide|run> ends on a flat run-off, where the {where.body} <grinds|scrapes> "
        f"to a standstill on {where.rough}.[ The coefficient of sliding friction on the run-off is "
        f"{coefficient}.]",
    )
