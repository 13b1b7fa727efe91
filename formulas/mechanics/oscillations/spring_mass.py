"""Masses that oscillate on springs."""

from ipg_env.physics import Scene, between, near, sqrt, stage

from ...assumptions import IDEAL_SPRINGS
from ...constants import GRAVITY
from ...quantities import (
    Acceleration,
    Energy,
    Force,
    Frequency,
    FrictionCoefficient,
    Length,
    Mass,
    Speed,
    Stiffness,
    Time,
)
from ..centre_of_mass_and_collisions.laws import linear_momentum
from ..circular_motion.laws import angular_frequency, period_from_angular_speed
from ..friction.laws import limiting_static_friction
from ..newtons_laws.laws import hookes_law, newtons_second_law, weight
from ..newtons_laws.springs import Spring
from ..work_energy_power.laws import elastic_potential_energy, kinetic_energy
from ..work_energy_power.sliding import Slider, Sliding, slider_mass
from .laws import (
    harmonic_acceleration,
    harmonic_speed,
    simple_pendulum_frequency,
    spring_angular_frequency,
)
from .oscillators import AMPLITUDE, Oscillator, oscillating


@stage
def mass_on_spring(scene: Scene, spring: Spring, where: Slider) -> Oscillator:
    """A body oscillates on a spring, along the level or hanging."""
    hanging = scene.choose("mounting", "level", "hanging") == "hanging"
    k, noun = spring.stiffness, where.body
    mass = slider_mass(scene, where)
    if hanging:
        g = scene.constant(GRAVITY)
        amplitude = scene.cause(
            Length, "A", AMPLITUDE, near(mass * g / k, 0.4, 0.9), between(0.5, 25, "cm")
        )
    else:
        amplitude = scene.cause(Length, "A", AMPLITUDE, where.size.times(0.4, 0.4))
    body = oscillating(scene, mass, amplitude)
    scene.holds(body.angular_frequency, spring_angular_frequency(k, mass))
    scene.shortcut(
        body.energy,
        elastic_potential_energy(k, amplitude),
        "At an extreme, the energy of the oscillation is all potential.",
    )
    if hanging:
        sag = scene.effect(Length, "e", "extension of the spring at equilibrium")
        pull = scene.step("W", f"weight of the {noun}", weight(mass, g))
        scene.holds(pull, hookes_law(k, sag), "At equilibrium the spring carries the weight.")
        scene.shortcut(
            body.angular_frequency,
            simple_pendulum_frequency(g, sag),
            "A hanging mass keeps time with a pendulum as long as the spring's static extension.",
        )
        scene.tells(
            f"A {noun}[ of mass {mass}] is {where.hung} from the spring[, stretching it by {sag} "
            f"at rest]. It is pulled down[ a further {amplitude}| a little further] and released "
            "from rest.",
            f"Hanging alone on the spring, a[ {mass}] {noun} <bobs|oscillates> up and down"
            f"[ with an amplitude of {amplitude}].",
            f"The spring is fixed to a beam and loaded with just a {noun}[ of mass {mass}], which "
            f"is lifted[ {amplitude}| slightly] above its equilibrium position and let go.",
        )
    else:
        force = scene.effect(
            Force, "F_m", "greatest force in the spring during the free oscillation"
        )
        scene.holds(force, hookes_law(k, amplitude))
        scene.tells(
            f"The spring joins a {noun}[ of mass {mass}] to a wall. The {noun} is drawn"
            f"[ {amplitude}| a little way] from equilibrium along a smooth, level {where.surface} "
            "and released from rest.",
            f"On a frictionless horizontal {where.surface}, a[ {mass}] {noun} is <tied|fastened> "
            f"to a fixed post by the spring, and oscillates[ with an amplitude of {amplitude}].",
            f"With one end anchored, the spring lies along a smooth, level {where.surface}. A "
            f"{noun}[ of mass {mass}] attached to the other end <shuttles|slides> to and fro[, "
            f"{amplitude} each way from the centre].",
        )
    return body


@stage
def timed_with_added_mass(scene: Scene, where: Slider) -> Spring:
    """Two periods, with and without a known extra mass, give the stiffness and the first mass."""
    scene.introduces("spring", "holder", "slug")
    stiffness = scene.cause(Stiffness, "k", "stiffness of the spring", where.stiffness)
    slug = scene.cause(Mass, "M_s", "mass of the slug", where.mass)
    bare = scene.cause(
        Time, "T_1", "period of the holder without the slug", near(sqrt(slug / stiffness), 4.5, 8)
    )
    laden = scene.effect(Time, "T_2", "period of the holder with the slug")
    holder = scene.effect(Mass, "M_h", "mass of the holder")
    scene.distractor(Length, "diameter of the spring's coils", where.size.times(0.2, 0.3))
    trials = (("without", holder, bare), ("with", holder + slug, laden))
    for number, (state, mass, period) in enumerate(trials, 1):
        omega = scene.step(
            rf"\omega_{number}",
            f"angular frequency {state} the slug",
            spring_angular_frequency(stiffness, mass),
        )
        scene.holds(period, period_from_angular_speed(omega))
    scene.assumes(*IDEAL_SPRINGS)
    scene.tells(
        f"A holder[ of mass {holder}] oscillates on a spring[ with a period of {bare}]. When a slug"
        f"[ of mass {slug}] is clamped to the holder, the period[ becomes {laden}| lengthens]. "
        "Holder and slug are then taken off the spring.",
        f"To <test|rate> a spring[ of stiffness {stiffness}], a technician times a holder bouncing "
        f"on it, first empty[ (period {bare})] and then carrying a[ {slug}] metal slug"
        f"[ (period {laden})], and afterwards unhooks the holder.",
        f"In a trial, a holder vibrates on a spring. Adding a slug[ of {slug}] to the holder "
        f"lengthens the period[ from {bare} to {laden}]. Both are then taken off the spring.",
    )
    return Spring(stiffness)


@stage
def caught_by_sprung_pad(scene: Scene, body: Sliding, spring: Spring, where: Slider) -> None:
    """The slider sticks to a pad on a spring, and the two oscillate."""
    scene.introduces("pad")
    k, noun = spring.stiffness, where.body
    pad = scene.cause(Mass, "M_p", "mass of the pad", near(body.mass, 0.4, 2))
    speed = scene.effect(Speed, "V_p", "speed of the pad just after it is hit")
    amplitude = scene.effect(
        Length,
        "A_p",
        "amplitude of the pad's oscillation",
        where.size.times(0.1, 1),
        told="The pad moves {} before it first stops.",
        asked="How far does the pad move before it first stops?",
    )
    period = scene.effect(Time, "T_p", "period of the pad's oscillation")
    energy = scene.effect(Energy, "E_p", "energy of the pad's oscillation with its load")
    scene.distractor(Length, "thickness of the pad", where.size.times(0.2, 0.3))
    both = body.mass + pad
    before = scene.step(
        "p", "momentum before the impact", linear_momentum([body.mass], [body.speed])
    )
    scene.holds(
        before, linear_momentum([both], [speed]), "Momentum is conserved in the brief impact."
    )
    omega = scene.step(r"\omega_p", "angular frequency", spring_angular_frequency(k, both))
    scene.holds(period, period_from_angular_speed(omega))
    scene.holds(energy, kinetic_energy(both, speed), "Just after the impact the energy is kinetic.")
    scene.holds(
        energy, elastic_potential_energy(k, amplitude), "At an extreme it is all in the spring."
    )
    scene.shortcut(speed, harmonic_speed(omega, amplitude, 0))
    scene.tells(
        f"The {noun} then hits a pad[ of mass {pad}] head-on and sticks to it at once. The pad was "
        "at rest on a smooth, level stretch, joined to a wall by the relaxed spring. The pad and "
        f"the {noun} now oscillate together.",
        f"In line with the moving {noun}, a sticky[ {pad}] pad waits at rest on the free end of "
        f"the spring, which is horizontal, relaxed and anchored. The {noun} clings to the pad on "
        "impact, and they slide to and fro without friction.",
    )


@stage
def rider_about_to_slip(scene: Scene, spring: Spring, where: Slider) -> None:
    """The greatest amplitude at which friction carries a rider along."""
    scene.introduces("rider")
    g, k, noun = scene.constant(GRAVITY), spring.stiffness, where.body
    mass = scene.cause(Mass, "m", f"mass of the {noun}", where.mass)
    rider = scene.cause(Mass, "m_r", "mass of the plate", near(mass, 0.3, 0.9))
    grip = scene.cause(
        FrictionCoefficient,
        r"\mu_s",
        f"coefficient of static friction between the plate and the {noun}",
        where.top_grip,
    )
    amplitude = scene.effect(
        Length,
        "A_m",
        "greatest amplitude at which the plate does not slip",
        between(0.5, 30, "cm"),
        told="The plate starts to slip once the amplitude exceeds {}.",
        asked="How large can the amplitude be before the plate slips?",
    )
    speed = scene.effect(Speed, "v_m", "greatest speed that the pair can reach without slipping")
    energy = scene.effect(Energy, "E_m", "greatest energy of oscillation without slipping")
    peak = scene.unknown(Acceleration, "a_m", "greatest acceleration that friction can give")
    scene.distractor(Time, "time for which the pair is watched", between(20, 90, "s"))
    normal = scene.step("N", "normal force on the plate", weight(rider, g))
    friction = scene.step("f", "limiting friction", limiting_static_friction(grip, normal))
    scene.limit(
        friction,
        newtons_second_law(rider, peak),
        "At the extremes, the plate needs all the friction that is available.",
    )
    omega = scene.step(r"\omega", "angular frequency", spring_angular_frequency(k, mass + rider))
    scene.holds(peak, harmonic_acceleration(omega, amplitude))
    scene.holds(speed, harmonic_speed(omega, amplitude, 0))
    scene.holds(energy, elastic_potential_energy(k, amplitude))
    scene.shortcut(energy, kinetic_energy(mass + rider, speed))
    pull = scene.step("F", "force of the spring at an extreme", hookes_law(k, amplitude))
    scene.shortcut(
        pull, newtons_second_law(mass + rider, peak), "The spring accelerates the two together."
    )
    scene.tells(
        f"The spring, anchored at one end, makes a {noun}[ of mass {mass}] oscillate on a smooth, "
        f"level {where.surface}. A plate[ of mass {rider}] rides on top of the {noun}, held only "
        f"by friction[ (static coefficient {grip})].",
        f"A loose[ {rider}] plate lies on top of a[ {mass}] {noun}, which is joined to a wall by "
        f"the spring and slides to and fro on a frictionless horizontal {where.surface}.[ The "
        f"coefficient of static friction between plate and {noun} is {grip}.]",
    )


@stage
def about_to_lift_off(scene: Scene) -> None:
    """The greatest amplitude at which a load stays on a platform that shakes up and down."""
    g = scene.constant(GRAVITY)
    frequency = scene.cause(Frequency, "f", "frequency of the platform", between(1.5, 14, "Hz"))
    amplitude = scene.effect(
        Length,
        "A",
        "greatest amplitude at which the coin stays in contact",
        told="The coin begins to <rattle|lose contact> when the amplitude passes {}.",
        asked="How large can the amplitude be before the coin leaves the platform?",
    )
    speed = scene.effect(
        Speed, "v", "greatest speed that the coin can reach without losing contact"
    )
    scene.distractor(Mass, "mass of the coin", between(3, 12, "g"))
    omega = scene.step(r"\omega", "angular frequency", angular_frequency(frequency))
    scene.limit(
        g,
        harmonic_acceleration(omega, amplitude),
        "Contact is about to be lost at the top, when the platform accelerates as fast as free "
        "fall.",
    )
    scene.holds(speed, harmonic_speed(omega, amplitude, 0))
    scene.tells(
        f"A coin lies on a level platform that moves up and down in simple harmonic motion"
        f"[ at {frequency}]. The amplitude is <slowly|gradually> turned up.",
        f"The horizontal platform of a <vibration tester|shaker> oscillates vertically and "
        f"sinusoidally[, with a frequency of {frequency}], carrying a loose coin.",
        "A <student|technician> rests a coin on a flat platform and drives it in vertical "
        f"harmonic motion of fixed frequency[ ({frequency})] and growing amplitude.",
    )
