"""A planet or a lesser world, and the ways of weighing it."""

from dataclasses import dataclass, replace
from typing import Annotated

from ipg_env.physics import Kind, Port, Real, Scene, between, near, pi, stage

from ... import constants
from ...quantities import Acceleration, Density, Length, Mass, Speed, Time
from ..circular_motion.laws import period_from_angular_speed
from ..fluids.laws import mass_from_density
from ..kinematics.laws import (
    displacement_after_time,
    displacement_from_mean_velocity,
    speed_after_displacement,
    uniform_motion,
    velocity_after_time,
)
from ..oscillations.laws import simple_pendulum_frequency
from .laws import circular_orbit_speed, gravitational_field, keplers_third_law
from .worlds import World

# One value only: the ports' own relations use it, and the compiler vets a stage with constants
# drawn apart from those of the source that supplies its ports.
GRAVITATION = replace(constants.GRAVITATION, values=(6.67e-11,))

# The usual kinds, in the units of astronomy.
OrbitalSpeed = Annotated[Real, Kind("speed", "m/s", ("km/s",))]
OrbitalTime = Annotated[Real, Kind("time", "s", ("min", "hour", "day"))]
FAR = between(20, 2e6, "km")


@dataclass(frozen=True)
class Planet(Port):
    """The world's body is a uniform, airless sphere, alone and still unless stated."""

    mass: Mass
    radius: Length
    gravity: Acceleration  # at the surface

    state = ("mass", "gravity")

    def relate(self, scene: Scene) -> None:
        big_g = scene.constant(GRAVITATION)
        scene.holds(self.gravity, gravitational_field(big_g, self.mass, self.radius))


def world_radius(scene: Scene, where: World) -> Real:
    """For the stage that brings the world in."""
    scene.assumes(
        f"Treat the {where.body} as a uniform, airless sphere, and <ignore|neglect> any spin or "
        "outside pull that is not mentioned.",
        f"The {where.body} is a sphere of uniform density with no atmosphere; its rotation and "
        "other bodies <matter|count> only where they are mentioned.",
        f"<Model|Regard> the {where.body} as a homogeneous sphere in a vacuum, neither spinning "
        "nor disturbed by other bodies <unless stated|except as described>.",
    )
    return scene.cause(Length, "R", f"radius of the {where.body}", where.radius)


def world_mass(scene: Scene, where: World) -> Real:
    return scene.cause(Mass, "M", f"mass of the {where.body}", where.mass)


def _gravity_phrase(where: World) -> str:
    return f"surface gravity of the {where.body}"


def _from_mass(scene: Scene, where: World, mass: Real, radius: Real) -> Planet:
    gravity = scene.effect(
        Acceleration,
        "g_s",
        _gravity_phrase(where),
        asked=f"What is the acceleration of free fall at the surface of the {where.body}?",
    )
    return Planet(mass, radius, gravity)


def _from_gravity(scene: Scene, where: World) -> Planet:
    radius = world_radius(scene, where)
    gravity = scene.cause(Acceleration, "g_s", _gravity_phrase(where), where.gravity)
    return Planet(scene.effect(Mass, "M", f"mass of the {where.body}"), radius, gravity)


@stage
def given_planet(scene: Scene, where: World) -> Planet:
    """The world's radius is given, with its mass or its surface gravity."""
    if scene.choose("known", "mass", "gravity") == "mass":
        radius = world_radius(scene, where)
        planet = _from_mass(scene, where, world_mass(scene, where), radius)
    else:
        planet = _from_gravity(scene, where)
    mass, radius, gravity = planet.mass, planet.radius, planet.gravity
    scene.tells(
        f"<Astronomers|Mission planners|Geophysicists> are studying a {where.sort} {where.body} "
        f"{where.place}.[ The {where.body} has a mass of {mass}.]"
        f"[ The radius of the {where.body} is {radius}.]",
        f"An expedition <reaches|arrives at|is sent to> a {where.sort} {where.body}"
        f"[ of radius {radius}][, where surface gravity is {gravity}].",
        f"<Consider|Imagine|Picture> a {where.sort} {where.body} {where.place}."
        f"[ The mass of the {where.body} is {mass}.][ The {where.body} has a radius of {radius}.]",
    )
    return planet


@stage
def planet_of_known_density(scene: Scene, where: World) -> Planet:
    """The world's size and density give its mass."""
    radius = world_radius(scene, where)
    density = scene.cause(Density, r"\rho", f"density of the {where.body}", where.density)
    mass = scene.effect(Mass, "M", f"mass of the {where.body}")
    scene.distractor(Length, "width of the largest crater", where.radius.times(0.05, 0.2))
    scene.holds(mass, mass_from_density(density, 4 * pi * radius**3 / 3))
    scene.tells(
        f"A {where.sort} {where.body}[ of radius {radius}] is made of the same material throughout"
        f"[, with a density of {density}].",
        f"<Seismic soundings|Surveys> of a {where.sort} {where.body} {where.place} show that the "
        f"density of the {where.body} is[ {density}| the same] everywhere."
        f"[ Its radius is {radius}.]",
        f"<Geologists|Planetary scientists> <picture|describe> a {where.sort} {where.body} as a "
        f"solid ball[ {radius} in radius][, of density {density}].",
    )
    return _from_mass(scene, where, mass, radius)


@stage
def planet_weighed_by_moonlet(scene: Scene, where: World) -> Planet:
    """The orbit of a tiny companion gives the world's mass."""
    scene.introduces("moonlet")
    big_g = scene.constant(GRAVITATION)
    radius, mass = world_radius(scene, where), world_mass(scene, where)
    orbit = scene.cause(Length, "r_m", "radius of the moonlet's orbit", near(radius, 3, 9), FAR)
    period = scene.effect(
        OrbitalTime,
        "T_m",
        "orbital period of the moonlet",
        told="The moonlet <goes round once|completes an orbit> every {}.",
        asked="How long does the moonlet take to go round once?",
    )
    speed = scene.effect(OrbitalSpeed, "v_m", "orbital speed of the moonlet")
    scene.distractor(Length, "diameter of the moonlet", between(2, 12, "km"))
    scene.holds(period, keplers_third_law(big_g, mass, orbit))
    scene.holds(speed, circular_orbit_speed(big_g, mass, orbit))
    scene.shortcut(
        2 * pi * orbit, uniform_motion(speed, period), "It covers one circumference in a period."
    )
    scene.tells(
        f"A tiny moonlet <circles|goes round> a {where.sort} {where.body}[ once every {period}], "
        f"on a circular orbit[ of radius {orbit}].",
        f"<Telescopes|Long-range cameras> pick out a moonlet of negligible mass that moves in a "
        f"circle[ at {speed}] about a {where.body} {where.place}."
        f"[ The moonlet stays {orbit} from the centre of the {where.body}.]",
        f"A {where.sort} {where.body}[ of radius {radius}] has captured a very small moonlet, "
        f"whose orbit is a circle[ of radius {orbit}][ and takes {period}].",
    )
    return _from_mass(scene, where, mass, radius)


@stage
def stone_dropped_on_planet(scene: Scene, where: World) -> Planet:
    """A short fall gives the surface gravity."""
    scene.introduces("stone", "lander")
    planet = _from_gravity(scene, where)
    g = planet.gravity
    height = scene.cause(Length, "h_0", "height from which the stone falls", between(1.2, 9, "m"))
    time = scene.effect(Time, "t_0", "duration of the stone's fall", told="The stone falls for {}.")
    speed = scene.effect(
        Speed,
        "v_0",
        "speed at which the stone lands",
        told="The stone hits the ground at {}.",
        asked="How fast is the stone moving as it lands?",
    )
    scene.distractor(Length, "diameter of the stone", between(2, 8, "cm"))
    scene.holds(height, displacement_after_time(0, g, time), "The stone falls freely from rest.")
    scene.holds(speed, velocity_after_time(0, g, time))
    scene.shortcut(speed, speed_after_displacement(0, g, height))
    scene.shortcut(height, displacement_from_mean_velocity(0, speed, time))
    scene.tells(
        f"On a {where.sort} {where.body}[ of radius {planet.radius}], the arm of a lander <drops|"
        f"lets go of> a stone from rest[, {height} above the ground].[ It lands {time} later.]",
        f"A stone <drops|comes loose and drops> from rest off a[ {height} high| low] ledge on a "
        f"{where.body} {where.place}, and falls freely[ for {time}] to the ground.",
        f"A rover <exploring|parked on> a {where.sort} {where.body} films a stone as it falls"
        f"[ through {height}] from rest to the ground[, which it strikes at {speed}].",
    )
    return planet


@stage
def pendulum_on_planet(scene: Scene, where: World) -> Planet:
    """The period of a pendulum gives the surface gravity."""
    scene.introduces("pendulum")
    planet = _from_gravity(scene, where)
    length = scene.cause(Length, "l", "length of the pendulum", between(25, 150, "cm"))
    period = scene.effect(
        Time, "T_p", "period of the pendulum", told="One complete swing, to and fro, takes {}."
    )
    scene.distractor(Mass, "mass of the pendulum's bob", between(50, 400, "g"))
    omega = scene.step(
        r"\omega_p",
        "angular frequency of the pendulum",
        simple_pendulum_frequency(planet.gravity, length),
    )
    scene.holds(period, period_from_angular_speed(omega))
    scene.tells(
        f"On the surface of a {where.sort} {where.body}[ of radius {planet.radius}], a simple "
        f"pendulum[ {length} long] makes small swings[ with a period of {period}].",
        f"A robot that has landed on a {where.body} {where.place} times the small oscillations of "
        f"a simple pendulum[ of length {length}][, and finds a period of {period}].",
        f"A[ {length}] simple pendulum is <carried|taken> to the surface of a {where.sort} "
        f"{where.body} and set swinging through a small angle[, each full cycle lasting {period}].",
    )
    return planet


@stage
def gravity_at_two_heights(scene: Scene, where: World) -> Planet:
    """Two readings of a gravimeter give both the size and the mass of the world."""
    scene.introduces("descent probe")
    big_g = scene.constant(GRAVITATION)
    radius, mass = world_radius(scene, where), world_mass(scene, where)
    scene.distractor(Mass, "mass of the descent probe", between(150, 900, "kg"))

    def trial(number: int, ordinal: str, low: float, high: float) -> tuple[Real, Real]:
        phrase = f"altitude of the {ordinal} measurement"
        height = scene.cause(Length, f"z_{number}", phrase, near(radius, low, high), FAR)
        field = scene.effect(
            Acceleration, f"g_{number}", f"free-fall acceleration at the {ordinal} measurement"
        )
        scene.holds(
            field,
            gravitational_field(big_g, mass, radius + height),
            f"At the {ordinal} measurement, the distance from the centre is radius plus altitude.",
        )
        return height, field

    (high, weak), (low, strong) = trial(1, "first", 1, 2.5), trial(2, "second", 0.15, 0.45)
    scene.tells(
        f"As a descent probe falls freely towards a {where.sort} {where.body}, radar measures its "
        f"acceleration twice: first[ at an altitude of {high}| far out][, getting {weak}], and "
        f"then[ at an altitude of {low}| lower down][, getting {strong}].",
        f"A descent probe makes two measurements of gravity above a {where.body} {where.place}. "
        f"The first is made[ {high}| high] above the surface[ and gives {weak}]; the second is made"
        f"[ {low} above the surface| closer in][ and gives {strong}].",
    )
    return _from_mass(scene, where, mass, radius)
