"""A slider on a tow line, and ways of setting the tension."""

from dataclasses import dataclass

from ipg_env.physics import Port, Scene, between, degrees, near, stage, whole

from ...constants import GRAVITY
from ...quantities import Count, Force, FrictionCoefficient, Length, Mass, Radians, Torque
from ..friction.grip_laws import capstan_equation
from ..rigid_body_dynamics.laws import torque_of_force
from ..work_energy_power.sliding import Slider, slider_mass
from .force_laws import block_and_tackle
from .laws import hookes_law
from .springs import Spring


@dataclass(frozen=True)
class Towed(Port):
    """The supplier has brought in the slider, which has not yet moved, and "the tow line", which
    pulls on it with this steady force. A consumer says in which direction, and over what ground.
    """

    mass: Mass
    pull: Force

    state = ("pull",)


# Winches, tackles and posts suit heavy loads only.
HEAVY_PULL = between(50, 600, "N")


def _towed_mass(scene: Scene, where: Slider) -> Mass:
    scene.introduces("tow line")
    return slider_mass(scene, where)


def _pull(where: Slider) -> str:
    return f"pull of the tow line on the {where.body}"


@stage
def steady_tow(scene: Scene, where: Slider) -> Towed:
    """The pull is simply given."""
    mass = _towed_mass(scene, where)
    pull = scene.cause(
        Force,
        "F",
        _pull(where),
        near(mass * scene.constant(GRAVITY), 0.35, 0.8),
        asked=f"With what force does the tow line pull the {where.body}?",
    )
    scene.tells(
        f"A light tow line pulls on a {where.body}[ of mass {mass}] with a <steady|constant> force"
        f"[ of {pull}].",
        f"A[ {mass}] {where.body} is <hitched|tied|attached> to a light tow line, whose tension is "
        f"kept constant[ at {pull}].",
        f"To move a {where.body}[ of mass {mass}], an unvarying pull[ of {pull}] is "
        "<applied|exerted> through a light tow line.",
    )
    return Towed(mass, pull)


@stage
def tow_through_spring(scene: Scene, spring: Spring, where: Slider) -> Towed:
    """The extension of a spring in the line shows the tension."""
    mass = _towed_mass(scene, where)
    stretch = scene.cause(
        Length,
        "x",
        "extension of the spring in the tow line",
        near(mass * scene.constant(GRAVITY) / spring.stiffness, 0.35, 0.8),
        between(0.4, 15, "cm"),
        asked="By how much is the spring in the tow line stretched?",
    )
    pull = scene.effect(Force, "F", _pull(where))
    scene.holds(
        pull, hookes_law(spring.stiffness, stretch), "The light spring passes on the tension."
    )
    scene.tells(
        f"The spring is then fitted into a light tow line that pulls a {where.body}[ of mass "
        f"{mass}], and stays stretched by [{stretch}|a fixed amount] throughout the tow.",
        f"A[ {mass}] {where.body} is <drawn|pulled> by a light tow line, of which the spring forms "
        f"one link. The extension of the spring is held steady[ at {stretch}].",
        f"Used as a force meter in the light tow line of a[ {mass}] {where.body}, the spring shows "
        f"a constant extension[ of {stretch}].",
    )
    return Towed(mass, pull)


@stage
def tow_by_winch(scene: Scene, where: Slider) -> Towed:
    """A torque on a light drum sets the tension."""
    scene.introduces("winch")
    mass = _towed_mass(scene, where)
    radius = scene.cause(Length, "r", "radius of the winch drum", between(5, 16, "cm"))
    torque = scene.cause(
        Torque,
        r"\tau",
        "torque that drives the winch drum",
        near(mass * scene.constant(GRAVITY) * radius, 0.35, 0.8),
    )
    pull = scene.effect(Force, "F", _pull(where), HEAVY_PULL)
    scene.holds(
        torque,
        torque_of_force(pull, radius, degrees(90)),
        "The drum has no inertia, so the torque of the line balances the driving torque.",
    )
    scene.tells(
        f"A light tow line from a {where.body}[ of mass {mass}] is wound on to a winch drum"
        f"[ of radius {radius}], which has negligible inertia and is driven by a steady torque"
        f"[ of {torque}].",
        f"A motor applies a constant torque[ of {torque}] to the massless drum[, radius {radius},] "
        f"of a winch, <reeling|winding> in a light tow line that is tied to a[ {mass}] "
        f"{where.body}.",
        f"A[ {mass}] {where.body} is <winched|hauled> by a light tow line. The winch drum, whose "
        f"inertia can be ignored, turns under a fixed driving torque[ of {torque}]."
        f"[ The drum's radius is {radius}.]",
    )
    return Towed(mass, pull)


@stage
def tow_by_tackle(scene: Scene, where: Slider) -> Towed:
    """A block and tackle multiplies an effort."""
    scene.introduces("tackle")
    mass = _towed_mass(scene, where)
    strands = scene.cause(
        Count, "n", "number of strands that pull the tackle's moving pulley", whole(2, 5)
    )
    effort = scene.cause(
        Force,
        "E",
        "effort on the free end of the tackle's rope",
        near(mass * scene.constant(GRAVITY) / strands, 0.35, 0.8),
    )
    pull = scene.effect(Force, "F", _pull(where), HEAVY_PULL.times(2, 1))
    scene.holds(pull, block_and_tackle(strands, effort))
    scene.tells(
        f"A light tow line joins a {where.body}[ of mass {mass}] to the moving pulley of a light, "
        f"frictionless tackle. That pulley is drawn by [{strands}|several] parallel strands of one "
        f"rope, whose free end is hauled with a steady force[ of {effort}].",
        f"A constant effort[ of {effort}] is applied to the rope of an ideal, massless block and "
        f"tackle, in which [{strands}|several] parallel strands act on the moving pulley. A "
        f"light tow line runs from that pulley to a[ {mass}] {where.body}.",
        f"To shift a[ {mass}] {where.body}, a light tow line links it to the moving pulley of a "
        f"weightless, friction-free tackle, with [{strands}|several] parallel strands on that "
        f"pulley. The tackle's rope is <drawn|taken> in with a steady effort[ of {effort}].",
    )
    return Towed(mass, pull)


@stage
def tow_round_post(scene: Scene, where: Slider) -> Towed:
    """The line rubs round a fixed post, which takes part of the pull."""
    scene.introduces("post")
    mass = _towed_mass(scene, where)
    mu = scene.cause(
        FrictionCoefficient,
        r"\mu_p",
        "coefficient of kinetic friction between the tow line and the post",
        between(0.15, 0.4),
    )
    wrap = scene.cause(
        Radians, r"\phi", "angle through which the post turns the tow line", between(60, 180, "deg")
    )
    effort = scene.cause(
        Force,
        "E",
        "force on the free end of the tow line",
        near(mass * scene.constant(GRAVITY), 0.7, 1.3),
        between(60, 800, "N"),
    )
    pull = scene.effect(Force, "F", _pull(where), HEAVY_PULL)
    scene.prefers(pull < 0.85 * mass * scene.constant(GRAVITY))
    scene.holds(
        effort,
        capstan_equation(pull, mu, wrap),
        "The line slips towards its free end, so the tension grows exponentially in that "
        "direction.",
    )
    scene.tells(
        f"A light tow line from a {where.body}[ of mass {mass}] bends[ through {wrap}] round a "
        f"rough, fixed post[ (coefficient of kinetic friction {mu})], and slides on it as the free "
        f"end is hauled in with a steady force[ of {effort}].",
        f"A constant force[ of {effort}] draws in the free end of a light tow line, which rubs "
        f"round a fixed cylindrical post[, turning through {wrap},] on its way to a[ {mass}] "
        f"{where.body}.[ The kinetic coefficient on the post is {mu}.]",
        f"A[ {mass}] {where.body} has to be pulled from round a corner, so its light tow line "
        f"slips over a round post that can't turn[, with an angle of wrap of {wrap}]. The free end "
        f"is pulled with a steady force[ of {effort}].[ Line and post have a coefficient of "
        f"sliding friction of {mu}.]",
    )
    return Towed(mass, pull)
