"""A balloon that drops ballast."""

from dataclasses import dataclass

from ipg_env.physics import Range, Scene, Setting, between, near, stage

from ...constants import GRAVITY
from ...quantities import Acceleration, Force, Length, Mass
from .laws import newtons_second_law, weight


@dataclass(frozen=True)
class Aerostat(Setting):
    craft: str
    ballast: str
    mass: Range


Aerostat("gas balloon", "helium balloon|gas balloon", "sand|ballast", between(400, 1200, "kg"))
Aerostat(
    "research balloon", "research balloon|survey blimp", "steel shot|water", between(60, 300, "kg")
)


@stage
def dropping_ballast(scene: Scene, balloon: Aerostat) -> None:
    """One upthrust, two masses: a sinking balloon drops ballast and then accelerates upwards."""
    g = scene.constant(GRAVITY)
    mass = scene.cause(
        Mass, "M", f"total mass of the {balloon.craft} before the release", balloon.mass
    )
    sinking = scene.cause(
        Acceleration, "a_1", "downward acceleration before the release", between(0.2, 0.8, "m/s^2")
    )
    dropped = scene.cause(
        Mass,
        "m",
        f"mass of {balloon.ballast} released",
        near(mass * sinking / g, 1.4, 2.4),
        asked=f"What mass of {balloon.ballast} is released?",
    )
    rising = scene.effect(Acceleration, "a_2", "upward acceleration after the release")
    upthrust = scene.effect(Force, "B", f"upthrust on the {balloon.craft}")
    scene.distractor(Length, f"altitude of the {balloon.craft}", between(300, 1500, "m"))
    before = scene.step("W_1", "weight before the release", weight(mass, g))
    after = scene.step("W_2", "weight after the release", weight(mass - dropped, g))
    scene.holds(
        before - upthrust,
        newtons_second_law(mass, sinking),
        "Apply Newton's second law downwards, before the release.",
    )
    scene.holds(
        upthrust - after,
        newtons_second_law(mass - dropped, rising),
        "Apply Newton's second law upwards, after the release.",
    )
    scene.assumes(
        "The upthrust does not change, and both drag and the inertia of the air are negligible.",
        "Take the upthrust as constant; <neglect|ignore> drag and any air that is carried along.",
    )
    scene.tells(
        f"A {balloon.craft}[ of total mass {mass}, gas and load included,] is accelerating "
        f"downwards[ at {sinking}]. Once [{dropped} of|some] {balloon.ballast} has been released, "
        f"it accelerates upwards[ at {rising}].",
        f"Releasing [{dropped} of|some of its] {balloon.ballast} turns the downward acceleration"
        f"[ of {sinking}] of a {balloon.craft} into an upward one[ of {rising}].[ Beforehand its "
        f"mass, with its gas and all on board, was {mass}.]",
        f"To check its descent, a {balloon.craft}[ whose all-up mass is {mass}] releases "
        f"[{dropped} of|a quantity of] {balloon.ballast}. Its acceleration, which was[ {sinking}] "
        f"downwards, becomes[ {rising}] upwards.",
    )
