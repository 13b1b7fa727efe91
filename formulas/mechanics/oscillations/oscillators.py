"""A body in simple harmonic motion: the port, and its speed, energy and phase."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Real, Scene, Setting, between, near, pi, stage

from ...quantities import Acceleration, AngularSpeed, Energy, Frequency, Length, Mass, Speed, Time
from ..circular_motion.laws import angular_frequency, period_from_angular_speed
from ..work_energy_power.laws import kinetic_energy
from .laws import (
    harmonic_acceleration,
    harmonic_displacement,
    harmonic_energy,
    harmonic_speed,
    harmonic_speed_at_time,
)


@dataclass(frozen=True)
class Vibrator(Setting):
    """Something springy that moves to and fro along a line."""

    body: str
    place: str
    mass: Range
    amplitude: Range
    period: Range
    angular_frequency: Range


Vibrator(
    "air track",
    body="glider|sprung glider",
    place="on an air track|in a first-year laboratory",
    mass=between(150, 600, "g"),
    amplitude=between(5, 25, "cm"),
    period=between(0.8, 2.5, "s"),
    angular_frequency=between(2.5, 8, "rad/s"),
)
Vibrator(
    "seismometer",
    body="sensing block|suspended weight",
    place="inside a seismometer|in a vibration sensor",
    mass=between(0.3, 4, "kg"),
    amplitude=between(2, 12, "mm"),
    period=between(0.3, 1.5, "s"),
    angular_frequency=between(4, 20, "rad/s"),
)
Vibrator(
    "space station",
    body="sprung chair|weighing cradle",
    place="aboard a space station|in an astronaut training centre",
    mass=between(12, 40, "kg"),
    amplitude=between(4, 15, "cm"),
    period=between(0.8, 2.2, "s"),
    angular_frequency=between(3, 8, "rad/s"),
)
Vibrator(
    "sieve",
    body="spring-mounted tray|sieve frame",
    place="in a seed-sorting machine|in a soil-testing laboratory",
    mass=between(2, 15, "kg"),
    amplitude=between(6, 30, "mm"),
    period=between(0.15, 0.5, "s"),
    angular_frequency=between(12, 40, "rad/s"),
)


@dataclass(frozen=True)
class Oscillator(Port):
    """One thing, "the oscillating body", is in free, undamped harmonic motion along a line.

    The energy is counted from rest at equilibrium. Later stages read no setting.
    """

    mass: Mass
    amplitude: Length
    angular_frequency: AngularSpeed
    period: Time
    energy: Energy

    state = ("angular_frequency", "period", "energy")

    def relate(self, scene: Scene) -> None:
        scene.holds(self.period, period_from_angular_speed(self.angular_frequency))
        scene.holds(self.energy, harmonic_energy(self.mass, self.angular_frequency, self.amplitude))


PERIOD = "natural period of the oscillation"
ANGULAR_FREQUENCY = "natural angular frequency of the oscillation"
AMPLITUDE = "initial amplitude of the oscillation"


def oscillating(
    scene: Scene,
    mass: Real,
    amplitude: Real,
    omega: Real | None = None,
    period: Real | None = None,
) -> Oscillator:
    """The state of the motion. The stage draws one form of it, or its equations fix one."""
    if omega is None:
        omega = scene.effect(AngularSpeed, r"\omega", ANGULAR_FREQUENCY)
    if period is None:
        period = scene.effect(
            Time,
            "T",
            PERIOD,
            told="One <complete|full> free oscillation takes {}.",
            asked="How long does one complete free oscillation take?",
        )
    energy = scene.effect(Energy, "E", "initial energy of the oscillation")
    scene.assumes(
        "There is no damping unless it is described, and energy is counted from rest at "
        "equilibrium.",
        "<Ignore|Neglect> any damping not mentioned, and take the energy to be zero at rest in the "
        "equilibrium position.",
    )
    return Oscillator(mass, amplitude, omega, period, energy)


@stage
def given_oscillator(scene: Scene, where: Vibrator) -> Oscillator:
    """The mass, amplitude and period or angular frequency are simply given."""
    mass = scene.cause(Mass, "m", f"mass of the {where.body}", where.mass)
    amplitude = scene.cause(Length, "A", AMPLITUDE, where.amplitude)
    if scene.choose("known", "period", "angular frequency") == "period":
        body = oscillating(
            scene, mass, amplitude, period=scene.cause(Time, "T", PERIOD, where.period)
        )
    else:
        omega = scene.cause(AngularSpeed, r"\omega", ANGULAR_FREQUENCY, where.angular_frequency)
        body = oscillating(scene, mass, amplitude, omega)
    scene.tells(
        f"A {where.body}[ of mass {mass}] {where.place} <performs|executes|is in> simple harmonic "
        f"motion[ of amplitude {amplitude}][, with a period of {body.period}].",
        f"Once <nudged|disturbed>, a[ {mass}] {where.body} {where.place} oscillates freely and "
        f"harmonically[, moving {amplitude} to either side of equilibrium].",
        f"The free motion of a {where.body} {where.place} is simple harmonic"
        f"[, at an angular frequency of {body.angular_frequency}].[ Its amplitude is {amplitude}.]",
    )
    return body


@stage
def speeds_at_two_points(scene: Scene, where: Vibrator) -> Oscillator:
    """The speeds at two displacements give both the amplitude and the frequency."""
    mass = scene.cause(Mass, "m", f"mass of the {where.body}", where.mass)
    amplitude = scene.cause(Length, "A", AMPLITUDE, where.amplitude)
    omega = scene.cause(AngularSpeed, r"\omega", ANGULAR_FREQUENCY, where.angular_frequency)
    body = oscillating(scene, mass, amplitude, omega)
    scene.distractor(Time, "response time of the sensors", between(20, 200, "us"))

    def sensor(number: int, ordinal: str, low: float, high: float) -> tuple[Real, Real]:
        phrase = f"distance of the {ordinal} sensor from equilibrium"
        place = scene.cause(
            Length, f"x_{number}", phrase, near(amplitude, low, high), askable=False
        )
        speed = scene.effect(Speed, f"v_{number}", f"speed recorded by the {ordinal} sensor")
        scene.holds(
            speed,
            harmonic_speed(omega, amplitude, place),
            f"The speed at the {ordinal} sensor depends on the amplitude and the angular "
            "frequency.",
        )
        return place, speed

    (inner, fast), (outer, slow) = sensor(1, "first", 0.25, 0.5), sensor(2, "second", 0.7, 0.9)
    scene.tells(
        f"Two sensors record the speed of a[ {mass}] {where.body} in simple harmonic motion "
        f"{where.place}. The first is[ {inner} from| closer to] equilibrium[ and reads {fast}]; "
        f"the second is[ {outer} from equilibrium| further out][ and reads {slow}].",
        f"A {where.body}[ of mass {mass}] oscillates harmonically {where.place}. It passes a first "
        f"sensor[ {inner} from the centre of its motion][ at {fast}], and a second"
        f"[ {outer} from the centre][ at {slow}| more slowly].",
    )
    return body


@stage
def passing_a_point(scene: Scene, body: Oscillator) -> None:
    """Speed, acceleration and energies at one displacement."""
    omega = body.angular_frequency
    place = scene.cause(
        Length, "x", "distance of point P from equilibrium", near(body.amplitude, 0.35, 0.85)
    )
    speed = scene.effect(
        Speed,
        "v_P",
        "speed of the oscillating body at P",
        told="The oscillating body passes P at {}.",
        asked="How fast is the oscillating body moving as it passes P?",
    )
    pull = scene.effect(Acceleration, "a_P", "size of the body's acceleration along its path at P")
    kinetic = scene.effect(Energy, "K_P", "kinetic energy of the oscillating body at P")
    stored = scene.effect(Energy, "U_P", "potential energy of the oscillation at P")
    scene.distractor(Time, "time for which the motion is watched", between(20, 90, "s"))
    scene.holds(speed, harmonic_speed(omega, body.amplitude, place))
    scene.holds(pull, harmonic_acceleration(omega, place))
    scene.holds(stored, harmonic_energy(body.mass, omega, place))
    scene.holds(kinetic, kinetic_energy(body.mass, speed))
    scene.shortcut(body.energy, kinetic + stored, "The total energy stays the same.")
    scene.shortcut(
        stored,
        body.energy * (place / body.amplitude) ** 2,
        "Potential energy grows as displacement squared, and equals the total at the amplitude.",
    )
    scene.tells(
        f"On its way, the oscillating body passes a point P[, {place} from its equilibrium "
        "position].",
        f"Point P lies on the path of the motion[, at a distance of {place} from its centre].",
        f"A <camera|strobe photograph> catches the oscillating body at a point P"
        f"[, displaced by {place} from equilibrium].",
    )


@stage
def extremes_of_motion(scene: Scene, body: Oscillator) -> None:
    """The frequency, and the greatest speed and acceleration."""
    omega = body.angular_frequency
    speed = scene.effect(
        Speed,
        "v_m",
        "greatest speed of the oscillating body",
        told="The oscillating body passes through equilibrium at {}.",
        asked="How fast does the oscillating body pass through equilibrium?",
    )
    pull = scene.effect(Acceleration, "a_m", "greatest acceleration of the oscillating body")
    frequency = scene.effect(Frequency, "f", "frequency of the oscillation")
    scene.distractor(Time, "length of the recording", between(20, 90, "s"))
    scene.holds(speed, harmonic_speed(omega, body.amplitude, 0))
    scene.holds(pull, harmonic_acceleration(omega, body.amplitude))
    scene.holds(omega, angular_frequency(frequency))
    scene.shortcut(
        body.energy, kinetic_energy(body.mass, speed), "At equilibrium all the energy is kinetic."
    )
    scene.tells(
        "A <motion sensor|data logger> records <several|many> cycles of the oscillation.",
        "The motion is <filmed|recorded on video> and <analysed|studied> frame by frame.",
        "A laser <tracks|follows> the oscillating body from one extreme to the other.",
    )


@stage
def timed_from_extreme(scene: Scene, body: Oscillator) -> None:
    """Where the body is, and how fast it moves, some time after a turning point."""
    omega = body.angular_frequency
    time = scene.cause(
        Time,
        "t",
        "time from the turning point to the flash",
        near(body.period, 0.08, 0.19),
        asked="How long after the turning point does the flash go off?",
    )
    place = scene.effect(
        Length,
        "x_t",
        "distance of the oscillating body from equilibrium at the flash",
        asked="How far from equilibrium is the oscillating body when the flash goes off?",
    )
    speed = scene.effect(Speed, "v_t", "speed of the oscillating body at the flash")
    pull = scene.effect(
        Acceleration, "a_t", "size of the body's acceleration along its path at the flash"
    )
    kinetic = scene.effect(Energy, "K_t", "kinetic energy of the oscillating body at the flash")
    scene.distractor(Time, "duration of the flash", between(10, 90, "us"))
    scene.holds(place, harmonic_displacement(body.amplitude, omega, time))
    scene.holds(speed, harmonic_speed_at_time(body.amplitude, omega, time))
    scene.holds(pull, harmonic_acceleration(omega, place))
    scene.holds(kinetic, kinetic_energy(body.mass, speed))
    scene.shortcut(speed, harmonic_speed(omega, body.amplitude, place))
    scene.requires(omega * time < pi / 2)
    scene.tells(
        f"A flash goes off[ {time}| shortly] after the oscillating body leaves a turning point, "
        "before it has got back to equilibrium.",
        f"A clock starts as the oscillating body is momentarily at rest at a turning point. Within "
        f"the next quarter of a cycle[, when the clock reads {time}], a flash photograph is taken.",
        "As the oscillating body first heads from a turning point towards the centre, it is lit "
        f"by a flash[, {time} into that journey].",
    )
