"""An oscillator that is damped, or damped and driven."""

from ipg_env.physics import Real, Scene, between, near, stage

from ...quantities import AngularSpeed, Energy, Force, Frequency, Length, Speed, Time
from ..circular_motion.laws import angular_frequency, period_from_angular_speed
from ..work_energy_power.laws import kinetic_energy
from .laws import (
    Damping,
    damped_amplitude,
    damped_angular_frequency,
    driven_amplitude,
    harmonic_energy,
    harmonic_speed,
)
from .oscillators import Oscillator


def _damping(scene: Scene, body: Oscillator, low: float, high: float) -> Real:
    """A damping constant between two fractions of the critical one."""
    scene.distractor(Length, "diameter of the bolts that hold the damper", between(3, 8, "mm"))
    scene.assumes(
        "The damper adds no mass, and its force is the damping constant times the speed.",
        "The damper has negligible mass, and resists with a force equal to its damping constant "
        "multiplied by the speed.",
    )
    critical = 2 * body.mass * body.angular_frequency
    return scene.cause(Damping, "b", "damping constant", near(critical, low, high))


@stage
def dying_away(scene: Scene, body: Oscillator) -> None:
    """Light damping makes the amplitude and the energy decay."""
    damping = _damping(scene, body, 0.004, 0.02)
    time = scene.cause(
        Time,
        "t",
        "time for which the damper acts",
        near(body.mass / damping, 0.8, 3),
        asked="For how long does the damper act?",
    )
    amplitude = scene.effect(
        Length,
        "A_t",
        "amplitude left when the damper is removed",
        told="By the time the damper is removed, the amplitude has fallen to {}.",
    )
    left = scene.effect(Energy, "E_t", "energy of oscillation left when the damper is removed")
    speed = scene.effect(Speed, "v_t", "greatest speed of the body after the damper is removed")
    scene.holds(amplitude, damped_amplitude(body.amplitude, damping, body.mass, time))
    scene.holds(left, harmonic_energy(body.mass, body.angular_frequency, amplitude))
    scene.holds(speed, harmonic_speed(body.angular_frequency, amplitude, 0))
    scene.shortcut(
        left,
        body.energy * (amplitude / body.amplitude) ** 2,
        "The energy of an oscillation is proportional to the square of its amplitude.",
    )
    scene.shortcut(left, kinetic_energy(body.mass, speed), "At equilibrium the energy is kinetic.")
    scene.assumes(
        "The damping is so light that the amplitude follows a smooth exponential.",
        "Use the exponential envelope of lightly damped motion for the amplitude.",
    )
    scene.tells(
        f"A weak damper[, with a damping constant of {damping},] then acts on the oscillating body"
        f"[ for {time}| for a while], and is removed.",
        f"For[ the next {time}| a time], a gentle magnetic damper[ (damping constant {damping})] "
        "<drains|saps> the energy of the oscillation. Then the damper is taken away.",
        f"The oscillation is now made to die down by a damper[ of constant {damping}], which is "
        f"<removed|withdrawn>[ after {time}| some cycles later].",
    )


@stage
def heavily_damped(scene: Scene, body: Oscillator) -> None:
    """Strong damping lengthens the period, and shrinks each swing."""
    damping = _damping(scene, body, 0.25, 0.6)
    omega = scene.effect(AngularSpeed, r"\omega_d", "angular frequency of the damped motion")
    period = scene.effect(
        Time, "T_d", "period of the damped motion", told="With the damper, one cycle takes {}."
    )
    swing = scene.effect(
        Length,
        "A_d",
        "distance by which the damped body first overshoots equilibrium",
        asked="How far beyond equilibrium does the damped body go on its first swing?",
        measurable=False,
    )
    scene.holds(omega, damped_angular_frequency(body.angular_frequency, damping, body.mass))
    scene.holds(period, period_from_angular_speed(omega))
    scene.holds(
        swing,
        damped_amplitude(body.amplitude, damping, body.mass, period / 2),
        "The next turning point comes half a damped period later, and the amplitude decays "
        "meanwhile.",
    )
    scene.tells(
        f"At a turning point, a strong damper[ of damping constant {damping}] is engaged. The body "
        "still oscillates, but more slowly.",
        f"The oscillating body is caught at an extreme of its motion, fitted with a damper"
        f"[ whose constant is {damping}], and let go from rest there. The motion is "
        "underdamped.",
        f"Just as the body is furthest from equilibrium, a damper[ (damping constant {damping})] "
        "is switched on. The damping is heavy, but less than critical.",
    )


@stage
def driven_steadily(scene: Scene, body: Oscillator) -> None:
    """A sinusoidal force keeps a damped oscillator going."""
    natural = body.angular_frequency
    damping = _damping(scene, body, 0.12, 0.3)
    low, high = scene.pick("side", {"below": (0.6, 0.88), "above": (1.12, 1.45)})
    frequency = scene.cause(
        Frequency,
        "f_d",
        "driving frequency",
        near(1 / body.period, low, high),
        askable=False,
    )
    force = scene.cause(
        Force,
        "F_0",
        "peak value of the driving force",
        near(body.mass * natural**2 * body.amplitude, 0.2, 0.5),
    )
    amplitude = scene.effect(
        Length,
        "A_d",
        "steady amplitude of the driven motion",
        told="The driven motion settles to an amplitude of {}.",
        asked="To what amplitude does the driven motion settle?",
    )
    speed = scene.effect(Speed, "v_d", "greatest speed in the steady driven motion")
    driving = scene.step(r"\omega_d", "driving angular frequency", angular_frequency(frequency))
    scene.holds(amplitude, driven_amplitude(force, body.mass, natural, driving, damping))
    scene.holds(
        speed,
        harmonic_speed(driving, amplitude, 0),
        "The steady motion is harmonic at the driving frequency, and fastest at the centre.",
    )
    scene.tells(
        f"Later a damper[ of damping constant {damping}] is fitted, and the body is driven along "
        f"its path by a sinusoidal force[ of peak value {force}][ at {frequency}].",
        f"In a further test, a sinusoidal force[ of amplitude {force}] pushes the body to and fro"
        f"[ at a frequency of {frequency}] against a damper[ whose constant is {damping}], until "
        "the motion is steady.",
        f"A damper[ (damping constant {damping})] and a driver are then attached to the body. The "
        f"driver's force varies sinusoidally[ at {frequency}] along the line of motion"
        f"[, peaking at {force}].",
    )
