"""Gravity above, below and between worlds, and getting away from one."""

from ipg_env.physics import Scene, between, near, pi, sqrt, stage

from ...quantities import Acceleration, AngularSpeed, Energy, Force, Length, Mass
from ..circular_motion.laws import (
    centripetal_acceleration,
    period_from_angular_speed,
    tangential_speed,
)
from ..kinematics.laws import uniform_motion
from ..newtons_laws.laws import weight
from ..work_energy_power.laws import gravitational_potential_energy, kinetic_energy
from .laws import (
    GravitationalPotential,
    circular_orbit_speed,
    escape_speed,
    gravitational_field,
    gravitational_potential,
    gravity_at_depth,
    gravity_at_height,
    keplers_third_law,
    mutual_gravitational_energy,
    universal_gravitation,
)
from .planets import FAR, GRAVITATION, OrbitalSpeed, OrbitalTime, Planet
from .worlds import World

ZERO_FAR_AWAY = (
    "Gravitational potential and potential energy are zero at infinity.",
    "<Take|Put> the zero of gravitational potential and potential energy at infinite distance.",
)


@stage
def hovering_above_planet(scene: Scene, planet: Planet, where: World) -> None:
    """Gravity, weight and potential at a height."""
    big_g = scene.constant(GRAVITATION)
    mass = scene.cause(Mass, "m", "mass of the capsule", between(120, 2500, "kg"))
    height = scene.cause(Length, "h", "altitude of the capsule", near(planet.radius, 0.2, 2), FAR)
    field = scene.effect(Acceleration, "g_h", "acceleration due to gravity at the capsule")
    pull = scene.effect(
        Force,
        "F",
        f"gravitational pull of the {where.body} on the capsule",
        asked=f"With what force does the {where.body} <attract|pull on> the capsule?",
    )
    potential = scene.effect(GravitationalPotential, "V", "gravitational potential at the capsule")
    scene.distractor(Length, "diameter of the capsule", between(1.2, 4, "m"))
    distance = planet.radius + height
    scene.holds(field, gravity_at_height(planet.gravity, planet.radius, height))
    scene.holds(pull, weight(mass, field), "The pull is the mass times the local gravity.")
    scene.holds(potential, gravitational_potential(big_g, planet.mass, distance))
    scene.shortcut(field, gravitational_field(big_g, planet.mass, distance))
    scene.shortcut(pull, universal_gravitation(big_g, planet.mass, mass, distance))
    scene.assumes(*ZERO_FAR_AWAY)
    scene.tells(
        f"A capsule[ of mass {mass}] hovers on its thrusters[ {height}| high] above the surface of "
        f"the {where.body}.",
        f"At one moment a[ {mass}] capsule is <passing|flying> over the {where.body}"
        f"[ at an altitude of {height}].",
        f"On its way down to the {where.body}, a capsule[ whose mass is {mass}] is still"
        f"[ {height}| a long way] above the ground.",
    )


@stage
def gravity_down_a_shaft(scene: Scene, planet: Planet, where: World) -> None:
    """Gravity weakens towards the centre, as it does with height."""
    mass = scene.cause(Mass, "m", "mass of the instrument", between(4, 90, "kg"))
    depth = scene.cause(Length, "d", "depth of the shaft", near(planet.radius, 0.15, 0.65), FAR)
    field = scene.effect(
        Acceleration, "g_d", "acceleration due to gravity at the foot of the shaft"
    )
    pull = scene.effect(
        Force,
        "W_d",
        "weight of the instrument at the foot of the shaft",
        asked="What does the instrument weigh at the foot of the shaft?",
    )
    height = scene.effect(
        Length, "h", "altitude at which gravity is as weak as at the foot of the shaft", FAR
    )
    scene.distractor(Length, "width of the shaft", between(0.8, 4, "m"))
    scene.holds(field, gravity_at_depth(planet.gravity, planet.radius, depth))
    scene.holds(pull, weight(mass, field), "Weight is the mass times the local gravity.")
    scene.holds(field, gravity_at_height(planet.gravity, planet.radius, height))
    scene.shortcut(
        field,
        gravitational_field(scene.constant(GRAVITATION), planet.mass, planet.radius + height),
    )
    scene.tells(
        f"<Suppose|Imagine> that a narrow shaft is bored[ {depth}| part of the way] towards the "
        f"centre of the {where.body}, and an instrument[ of mass {mass}] is lowered to its foot.",
        f"In a thought experiment, an instrument[ of mass {mass}] rests at the foot of a thin "
        f"vertical shaft[, {depth} deep,] in the {where.body}.",
        f"A futuristic drill sinks a slender shaft straight down into the {where.body}"
        f"[ to a depth of {depth}], and leaves an instrument[ of mass {mass}] at the bottom.",
    )


@stage
def fired_straight_up(scene: Scene, planet: Planet, where: World) -> None:
    """A projectile rises so high that gravity weakens on the way."""
    big_g = scene.constant(GRAVITATION)
    mass = scene.cause(Mass, "m", "mass of the canister", between(20, 600, "kg"))
    speed = scene.cause(
        OrbitalSpeed,
        "u",
        "launch speed of the canister",
        near(sqrt(planet.gravity * planet.radius), 0.6, 1.15),
        asked="How fast was the canister launched?",
    )
    height = scene.effect(
        Length,
        "H",
        "greatest altitude of the canister",
        FAR,
        told="The canister <rises to|turns back at> {} above the surface.",
        asked="How far above the surface does the canister <rise|get>?",
    )
    energy = scene.effect(Energy, "K", "kinetic energy of the canister at launch")
    field = scene.effect(Acceleration, "g_H", "free-fall acceleration at the top of the flight")
    scene.distractor(Length, "length of the canister", between(0.6, 2.5, "m"))
    top = planet.radius + height
    scene.holds(energy, kinetic_energy(mass, speed))
    below = scene.step(
        "U_0",
        "potential energy at the surface",
        mutual_gravitational_energy(big_g, planet.mass, mass, planet.radius),
    )
    scene.holds(
        energy + below,
        mutual_gravitational_energy(big_g, planet.mass, mass, top),
        "Energy is conserved, and at the top all of it is potential.",
    )
    scene.holds(field, gravity_at_height(planet.gravity, planet.radius, height))
    scene.shortcut(field, gravitational_field(big_g, planet.mass, top))
    scene.tells(
        f"A launcher on the surface of the {where.body} <fires|hurls> a canister[ of mass {mass}] "
        f"straight up[ at {speed}]. The canister coasts to a great height and falls back.",
        f"A[ {mass}] canister leaves the ground vertically[, at {speed},] from a rail gun on the "
        f"{where.body}. The canister has no engine and does not escape, but gravity weakens as "
        "it climbs.",
        f"An unpowered canister[ of mass {mass}] is shot radially outwards from the surface"
        f"[ with a speed of {speed}], and goes a long way before the {where.body} pulls it back.",
    )


@stage
def just_escaping(scene: Scene, planet: Planet, where: World) -> None:
    """The least speed and energy with which a load leaves for good."""
    big_g = scene.constant(GRAVITATION)
    mass = scene.cause(Mass, "m", "mass of the sample pod", between(15, 800, "kg"))
    speed = scene.effect(
        OrbitalSpeed,
        "v_e",
        "least launch speed with which the pod escapes",
        told="The pod escapes only if it is launched at {} or more.",
        asked="What is the <least|lowest|minimum> launch speed at which the pod never comes back?",
    )
    energy = scene.effect(Energy, "K_e", "least kinetic energy with which the pod escapes")
    scene.distractor(Length, "diameter of the sample pod", between(40, 150, "cm"))
    scene.limit(
        -energy,
        mutual_gravitational_energy(big_g, planet.mass, mass, planet.radius),
        "The pod just escapes if its total energy is zero.",
    )
    scene.limit(
        speed,
        escape_speed(big_g, planet.mass, planet.radius),
        "At the least speed, the pod's kinetic energy just cancels its potential energy.",
    )
    scene.shortcut(energy, kinetic_energy(mass, speed))
    scene.shortcut(
        energy,
        gravitational_potential_energy(mass, planet.gravity, planet.radius),
        "Escape takes as much energy as a climb of one radius would if gravity did not weaken.",
    )
    scene.tells(
        f"A sample pod[ of mass {mass}] is to be <catapulted|flung> from the surface of the "
        f"{where.body} so that it coasts away and never returns.",
        f"Engineers want a[ {mass}] sample pod to escape from the {where.body} altogether, with no "
        "push after it leaves the ground.",
        f"A mass driver on the surface must throw an unpowered sample pod[, of mass {mass},] clear "
        f"of the gravity of the {where.body} for good.",
    )


@stage
def spun_to_weightlessness(scene: Scene, planet: Planet, where: World) -> None:
    """The fastest spin at which loose rocks stay on the equator."""
    big_g = scene.constant(GRAVITATION)
    period = scene.effect(
        OrbitalTime, "T", "shortest period of rotation at which the boulders stay on the ground"
    )
    speed = scene.effect(
        OrbitalSpeed, "v", "greatest speed of the equator at which the boulders stay on the ground"
    )
    omega = scene.effect(
        AngularSpeed, r"\omega", "greatest angular speed at which the boulders stay on the ground"
    )
    scene.distractor(Mass, "mass of a typical boulder", between(200, 5000, "kg"))
    scene.limit(
        planet.gravity,
        centripetal_acceleration(speed, planet.radius),
        "At the limit the ground no longer pushes, and gravity alone keeps a boulder on its "
        "circle.",
    )
    scene.holds(speed, tangential_speed(omega, planet.radius))
    scene.holds(period, period_from_angular_speed(omega))
    skimming = "At the limit, a boulder is in a circular orbit that skims the ground."
    scene.shortcut(speed, circular_orbit_speed(big_g, planet.mass, planet.radius), skimming)
    scene.shortcut(period, keplers_third_law(big_g, planet.mass, planet.radius), skimming)
    scene.shortcut(
        2 * pi * planet.radius, uniform_motion(speed, period), "The equator goes round in a period."
    )
    scene.tells(
        f"Loose boulders lie on the equator of the {where.body}. <Suppose|Imagine> that it is made "
        "to spin faster and faster, while keeping its shape.",
        f"If the {where.body} turned fast enough, boulders resting on its equator would lift off. "
        "Assume that it would stay spherical.",
        f"Only gravity holds down the boulders <strewn|scattered> along the equator of the "
        f"{where.body}, which is now imagined to rotate as a rigid sphere.",
    )


@stage
def neutral_point(scene: Scene, planet: Planet, where: World) -> None:
    """Between a world and its moon, their pulls cancel at one point."""
    scene.introduces("moonlet")
    big_g = scene.constant(GRAVITATION)
    moon = where.moon
    mass = scene.cause(Mass, "M_2", f"mass of the {moon}", near(planet.mass, 0.01, 0.12))
    gap = scene.cause(
        Length,
        "D",
        f"distance between the centres of the {where.body} and the {moon}",
        near(planet.radius, 15, 60),
        FAR,
    )
    point = scene.effect(
        Length,
        "x",
        f"distance of the neutral point from the centre of the {where.body}",
        FAR,
        asked=f"How far from the centre of the {where.body} is the neutral point?",
    )
    potential = scene.effect(
        GravitationalPotential,
        "V",
        "total gravitational potential at the neutral point",
        measurable=False,
    )
    pull = scene.effect(Force, "F", f"force of attraction between the {where.body} and the {moon}")
    scene.distractor(Length, f"width of a crater on the {moon}", where.radius.times(0.02, 0.06))
    field = scene.unknown(Acceleration, "g_n", "strength of each field at the neutral point")
    scene.holds(field, gravitational_field(big_g, planet.mass, point))
    scene.holds(
        field, gravitational_field(big_g, mass, gap - point), "There the two pulls are equal."
    )
    first = scene.step(
        "V_1",
        f"potential due to the {where.body}",
        gravitational_potential(big_g, planet.mass, point),
    )
    scene.holds(
        potential - first,
        gravitational_potential(big_g, mass, gap - point),
        "The potentials of the two bodies add.",
    )
    scene.holds(pull, universal_gravitation(big_g, planet.mass, mass, gap))
    scene.requires(point < gap)
    scene.assumes(*ZERO_FAR_AWAY)
    scene.tells(
        f"The {where.body} has a spherical {moon}[ of mass {mass}][, their centres being {gap} "
        "apart]. At the neutral point, between them, their gravitational fields cancel.",
        f"A round {moon}[, whose mass is {mass},] lies some way from the {where.body}"
        f"[: {gap}, centre to centre]. The place on the line between them where the two pull "
        "equally hard is called the neutral point.",
        f"A craft flying straight from the {where.body} to its spherical[ {mass}] {moon} passes a "
        f"neutral point, where the net gravity is zero."
        f"[ The centres of the {where.body} and the {moon} are {gap} apart.]",
    )
