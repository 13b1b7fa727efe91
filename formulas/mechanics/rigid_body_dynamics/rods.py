"""Rods that swing under gravity, or that are struck."""

from dataclasses import dataclass

from ipg_env.physics import Range, Real, Scene, Setting, between, cos, degrees, near, sin, stage

from ...assumptions import NO_AIR
from ...constants import GRAVITY
from ...quantities import Angle, AngularAcceleration, AngularSpeed, Energy, Length, Mass, Speed
from ..centre_of_mass_and_collisions.laws import law_of_restitution, linear_momentum
from ..circular_motion.laws import tangential_speed
from ..newtons_laws.laws import weight
from ..work_energy_power.laws import gravitational_potential_energy
from ..work_energy_power.sliding import Slider, Sliding
from .inertia_laws import inertia_of_rod_about_end
from .laws import (
    angular_momentum_of_body,
    inertia_of_ring,
    inertia_of_rod,
    rotational_kinetic_energy,
    rotational_second_law,
    torque_of_force,
)
from .turning_laws import angular_momentum_of_particle


@dataclass(frozen=True)
class HingedPole(Setting):
    pole: str
    fitting: str  # something small at its free end
    length: Range
    mass: Range


HingedPole(
    "falling flagpole",
    "flagpole|radio mast",
    "floodlight|beacon",
    between(4, 10, "m"),
    between(15, 60, "kg"),
)
HingedPole(
    "hinged lath",
    "wooden lath|steel strip",
    "lead sinker|brass weight",
    between(50, 150, "cm", "m"),
    between(80, 400, "g"),
)


@stage
def toppling_pole(scene: Scene, where: HingedPole) -> None:
    """A pole that is hinged at its foot falls flat, bare or with something on its tip."""
    laden = scene.choose("tip", "bare", "laden") == "laden"
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "M", f"mass of the {where.pole}", where.mass)
    length = scene.cause(Length, "l", f"length of the {where.pole}", where.length)
    angle = scene.cause(
        Angle, r"\theta", "angle above the horizontal at release", between(30, 70, "deg")
    )
    rate = scene.effect(
        AngularAcceleration, r"\alpha", "angular acceleration just after release", measurable=False
    )
    spin = scene.effect(
        AngularSpeed, r"\omega", f"angular speed of the {where.pole} as it lands", measurable=False
    )
    speed = scene.effect(
        Speed,
        "v",
        "speed of the tip as it lands",
        told="The tip hits the ground at {}.",
        asked="How fast is the tip moving as it hits the ground?",
    )
    scene.distractor(Length, f"thickness of the {where.pole}", where.length.times(0.012, 0.01))

    inertia = scene.step(
        "I", f"moment of inertia of the {where.pole}", inertia_of_rod_about_end(mass, length)
    )
    heft = scene.step("W", f"weight of the {where.pole}", weight(mass, g))
    torque = scene.step(
        r"\tau",
        "moment of that weight at release",
        torque_of_force(heft, length / 2 * cos(angle), degrees(90)),
        "The weight acts at the midpoint.",
    )
    energy = scene.step(
        "U",
        f"potential energy lost by the {where.pole}",
        gravitational_potential_energy(mass, g, length / 2 * sin(angle)),
        "The centre of mass falls half as far as the tip.",
    )
    totals: list[Real] = [inertia, torque, energy]
    extra = ""
    if laden:
        small = scene.cause(Mass, "m", f"mass of the {where.fitting}", near(mass, 0.15, 0.5))
        load = scene.step("w", f"weight of the {where.fitting}", weight(small, g))
        totals[0] += scene.step(
            "I_m", f"moment of inertia of the {where.fitting}", inertia_of_ring(small, length)
        )
        totals[1] += scene.step(
            r"\tau_m",
            f"moment of the {where.fitting}'s weight at release",
            torque_of_force(load, length * cos(angle), degrees(90)),
        )
        totals[2] += scene.step(
            "U_m",
            f"potential energy lost by the {where.fitting}",
            gravitational_potential_energy(small, g, length * sin(angle)),
        )
        extra = (
            f" A {where.fitting}[ of mass {small}], to be treated as a particle, is fixed to the "
            "free end."
        )
    scene.holds(totals[1], rotational_second_law(totals[0], rate))
    scene.holds(
        totals[2],
        rotational_kinetic_energy(totals[0], spin),
        "The potential energy lost becomes kinetic energy of rotation about the hinge.",
    )
    scene.holds(speed, tangential_speed(spin, length))
    scene.assumes(*NO_AIR)
    scene.tells(
        f"A thin, uniform {where.pole}[ of length {length}] is smoothly hinged to level ground at "
        f"its foot.[ Its mass is {mass}.]{extra} The {where.pole} is held"
        f"[ at {angle} to the horizontal| aslant] and let go from rest.",
        f"The foot of a[ {mass}] {where.pole}, thin and uniform[ and {length} long], is on a "
        f"frictionless hinge on level ground.{extra} The {where.pole} is being held still"
        f"[, {angle} above the horizontal,] when its prop <gives way|slips>, and it falls flat.",
        f"<Model|Treat> a {where.pole}[ of mass {mass}] as a thin uniform rod[, {length} long,]"
        f" pivoted freely at ground level.{extra} Released from rest[ at an elevation of {angle}], "
        f"the {where.pole} swings down until it lies flat.",
    )


def _rod(
    scene: Scene, body: Sliding, where: Slider, low: float, high: float
) -> tuple[Mass, Length]:
    scene.introduces("rod")
    scene.distractor(Length, "thickness of the rod", where.size.times(0.3, 0.2))
    return (
        scene.cause(Mass, "M", "mass of the rod", near(body.mass, low, high)),
        scene.cause(Length, "l", "length of the rod", where.track_height.times(2.4, 1)),
    )


@stage
def slider_sticks_to_rod(scene: Scene, body: Sliding, where: Slider) -> None:
    """The slider hits the end of a pivoted rod and goes round with it."""
    central = scene.choose("pivot", "at the end", "at the middle") == "at the middle"
    mass, length = _rod(scene, body, where, 1.2, 3)
    spin = scene.effect(AngularSpeed, r"\omega", "angular speed of the rod after the impact")
    lost = scene.effect(
        Energy, "Q", "kinetic energy lost in the impact with the rod", measurable=False
    )
    arm = length / 2 if central else length
    law = inertia_of_rod if central else inertia_of_rod_about_end
    own = scene.step("I_r", "moment of inertia of the rod about the pivot", law(mass, length))
    added = scene.step(
        "I_p", f"moment of inertia of the {where.body}", inertia_of_ring(body.mass, arm)
    )
    momentum = scene.step(
        "L",
        "angular momentum about the pivot",
        angular_momentum_of_particle(body.mass, body.speed, arm),
    )
    scene.holds(
        momentum,
        angular_momentum_of_body(own + added, spin),
        "The pivot exerts no torque about itself, so angular momentum about it is conserved.",
    )
    scene.holds(
        body.energy - lost,
        rotational_kinetic_energy(own + added, spin),
        "What is not lost remains as kinetic energy of rotation.",
    )
    pivot, end = ("its midpoint", "one end") if central else ("one end", "the other end")
    scene.tells(
        f"A thin, uniform rod[ of mass {mass}] lies at rest further along the level, free to turn "
        f"about a vertical pin through {pivot}.[ It is {length} long.] The {where.body} hits {end} "
        "at right angles and sticks to it.",
        f"Ahead lies a stationary, thin, uniform[ {mass}] horizontal rod[ of length {length}], "
        f"pivoted without friction on a vertical axis at {pivot}. Moving perpendicular to the rod, "
        f"the {where.body} strikes {end} and <clings on|is held there>.",
        f"The {where.body} then runs square into a horizontal rod[, {length} long,] that is thin, "
        f"uniform and at rest. The rod swings freely on a fixed upright pin at {pivot}, and the "
        f"{where.body} lodges at {end}.[ The rod's mass is {mass}.]",
    )


@stage
def slider_strikes_free_rod(scene: Scene, body: Sliding, where: Slider) -> None:
    """The slider hits the end of a loose rod elastically, so that it both moves off and spins."""
    mass, length = _rod(scene, body, where, 0.8, 2.6)
    onward = scene.effect(Speed, "w", f"speed of the {where.body} just after it hits the rod")
    drift = scene.effect(Speed, "V", "speed of the rod's centre just after the impact")
    spin = scene.effect(AngularSpeed, r"\omega", "angular speed of the rod just after the impact")

    inertia = scene.step("I", "moment of inertia of the rod", inertia_of_rod(mass, length))
    total = scene.step(
        "p", "momentum before the impact", linear_momentum([body.mass], [body.speed])
    )
    scene.holds(
        total, linear_momentum([body.mass, mass], [onward, drift]), "Momentum is conserved."
    )
    given = scene.step(
        "L",
        f"angular momentum that the {where.body} loses about the rod's centre",
        angular_momentum_of_particle(body.mass, body.speed - onward, length / 2),
    )
    scene.holds(
        given,
        angular_momentum_of_body(inertia, spin),
        "Angular momentum about the rod's starting centre is conserved.",
    )
    tip = scene.step(
        "v_e", "speed of the rod's end about its centre", tangential_speed(spin, length / 2)
    )
    scene.holds(
        drift + tip - onward,
        law_of_restitution(1, body.speed),
        "In an elastic impact, the points of contact separate as fast as they approached.",
    )
    scene.requires(onward < body.speed)
    scene.tells(
        f"A thin, uniform rod[ of mass {mass}] lies loose and at rest on the smooth surface."
        f"[ It is {length} long.] The {where.body} hits one end of it at right angles, perfectly "
        "elastically, and carries straight on more slowly.",
        f"The {where.body} then clips the very end of a stationary, thin, uniform[ {mass}] rod"
        f"[ of length {length}], which lies square across its path and is free to slide and spin. "
        f"The impact is perfectly elastic, and the {where.body} keeps its direction.",
        f"Nothing holds the thin, uniform rod[, {length} long,] that rests at right angles to the "
        f"{where.body}'s path. After an elastic blow on the rod's tip, the {where.body} continues "
        f"along the same line, slowed but not reversed.[ The rod's mass is {mass}.]",
    )
