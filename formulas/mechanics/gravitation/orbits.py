"""A craft in a circular orbit, and its energy."""

from dataclasses import dataclass

from ipg_env.physics import Port, Real, Scene, between, near, pi, stage

from ...constants import LIGHT_SPEED
from ...quantities import (
    Acceleration,
    AngularMomentum,
    Energy,
    Force,
    Length,
    Mass,
    SignedEnergy,
    Time,
)
from ..circular_motion.laws import centripetal_acceleration
from ..kinematics.laws import uniform_motion
from ..newtons_laws.laws import newtons_second_law
from ..rigid_body_dynamics.turning_laws import angular_momentum_of_particle
from ..work_energy_power.laws import kinetic_energy
from .laws import (
    circular_orbit_speed,
    gravitational_field,
    gravity_at_height,
    keplers_third_law,
    mutual_gravitational_energy,
    orbital_energy,
    universal_gravitation,
)
from .near_a_planet import ZERO_FAR_AWAY
from .planets import FAR, GRAVITATION, OrbitalSpeed, OrbitalTime, Planet, world_mass, world_radius
from .worlds import World


@dataclass(frozen=True)
class Orbit(Port):
    """The world's craft coasts round its body in "the circular orbit". Its mass is not yet told."""

    central_mass: Mass
    surface: Length  # the radius of the body
    radius: Length
    speed: OrbitalSpeed
    period: OrbitalTime

    state = ("radius", "speed", "period")

    def relate(self, scene: Scene) -> None:
        big_g = scene.constant(GRAVITATION)
        scene.holds(self.speed, circular_orbit_speed(big_g, self.central_mass, self.radius))
        scene.holds(self.period, keplers_third_law(big_g, self.central_mass, self.radius))
        scene.shortcut(
            2 * pi * self.radius,
            uniform_motion(self.speed, self.period),
            "One circumference is covered in each period.",
        )


def _speed(scene: Scene, where: World) -> Real:
    return scene.effect(
        OrbitalSpeed,
        "v",
        f"speed of the {where.craft} in the circular orbit",
        asked=f"How fast does the {where.craft} <move|travel> in the circular orbit?",
    )


def _period(scene: Scene, where: World) -> Real:
    return scene.effect(
        OrbitalTime,
        "T",
        "period of the circular orbit",
        told="One lap of the circular orbit takes {}.",
        asked=f"How long does the {where.craft} take to go once round the circular orbit?",
    )


@stage
def given_orbit(scene: Scene, where: World) -> Orbit:
    """The world's mass and the radius of the orbit are simply given."""
    surface, mass = world_radius(scene, where), world_mass(scene, where)
    radius = scene.cause(Length, "r", "radius of the circular orbit", near(surface, 1.3, 4), FAR)
    speed, period = _speed(scene, where), _period(scene, where)
    scene.tells(
        f"A {where.craft} <travels|coasts|moves> in a circular orbit[ of radius {radius}] round a "
        f"{where.sort} {where.body}[ of mass {mass}].",
        f"A {where.sort} {where.body}[ of mass {mass}] holds a {where.craft} in a circular orbit"
        f"[, {radius} from its centre].",
        f"With its engine off, a {where.craft} follows a circular orbit[ at {speed}] about a "
        f"{where.body} {where.place}.",
    )
    return Orbit(mass, surface, radius, speed, period)


def _gravity_in_orbit(scene: Scene, planet: Planet, orbit: Orbit, height: Real) -> None:
    scene.holds(
        orbit.radius, planet.radius + height, "The radius of an orbit is measured from the centre."
    )
    field = scene.effect(
        Acceleration, "g_r", "acceleration due to gravity at the circular orbit", measurable=False
    )
    scene.holds(field, gravity_at_height(planet.gravity, planet.radius, height))
    scene.shortcut(
        field, gravitational_field(scene.constant(GRAVITATION), planet.mass, orbit.radius)
    )
    scene.shortcut(
        field,
        centripetal_acceleration(orbit.speed, orbit.radius),
        "Gravity supplies the centripetal acceleration.",
    )


@stage
def parking_orbit(scene: Scene, planet: Planet, where: World) -> Orbit:
    """A craft circles at some height above the world."""
    height = scene.cause(
        Length,
        "h",
        "altitude of the circular orbit",
        near(planet.radius, 0.25, 2),
        FAR,
        asked="How far above the surface is the circular orbit?",
    )
    radius = scene.effect(Length, "r", "radius of the circular orbit", FAR, measurable=False)
    orbit = Orbit(planet.mass, planet.radius, radius, _speed(scene, where), _period(scene, where))
    scene.distractor(Length, f"length of the {where.craft}", between(2, 14, "m"))
    echo = scene.effect(
        Time,
        "t_e",
        "time that a radar pulse takes from the orbit straight down to the ground and back",
        askable=False,
        told=f"A radar pulse sent straight down from the {where.craft} returns from the ground "
        "after {}.",
    )
    scene.holds(
        2 * height,
        uniform_motion(scene.constant(LIGHT_SPEED), echo),
        "The pulse covers the altitude twice.",
    )
    _gravity_in_orbit(scene, planet, orbit, height)
    scene.tells(
        f"A {where.craft} is <placed|parked> in a circular orbit[ {height}] above the surface of "
        f"the {where.body}.",
        f"Overhead, a {where.craft} coasts round the {where.body} in a circular orbit"
        f"[ at an altitude of {height}].",
        f"Controllers <settle|steer> a {where.craft} into a circular orbit about the {where.body}"
        f"[, keeping it {height} from the ground], and shut down its engine.",
    )
    return orbit


@stage
def stationary_orbit(scene: Scene, planet: Planet, where: World) -> Orbit:
    """A craft keeps pace with the turning of the world."""
    day = scene.cause(OrbitalTime, "T", f"period of rotation of the {where.body}", where.day)
    height = scene.effect(
        Length,
        "h",
        "altitude of the circular orbit",
        FAR,
        asked=f"How high above the equator must the {where.craft} orbit?",
    )
    radius = scene.effect(Length, "r", "radius of the circular orbit", FAR)
    orbit = Orbit(planet.mass, planet.radius, radius, _speed(scene, where), day)
    scene.distractor(Length, f"length of the {where.craft}", between(2, 14, "m"))
    # Stated here as well as by the port, so that the stage has a law of its own to hand on.
    scene.shortcut(
        day,
        keplers_third_law(scene.constant(GRAVITATION), planet.mass, radius),
        "To stay above one spot, the craft must go round once in each rotation.",
    )
    _gravity_in_orbit(scene, planet, orbit, height)
    scene.assumes(
        f"Ignore any effect of the spin of the {where.body} on what happens at its surface."
    )
    scene.tells(
        f"The {where.body} turns on its axis[ once every {day}], and a {where.craft} in a circular "
        "orbit stays above one spot on its equator.",
        f"A {where.craft} is put into a circular orbit in which it seems, from the equator of the "
        f"spinning {where.body}, to hang motionless.[ One rotation, against the stars, takes "
        f"{day}.]",
        f"To keep in touch with a base on the equator, a {where.craft} uses the circular orbit "
        f"that is synchronous with the rotation of the {where.body}[, whose period is {day}].",
    )
    return orbit


@stage
def energy_in_orbit(scene: Scene, orbit: Orbit, where: World) -> None:
    """The force on an orbiting craft, its energies and its angular momentum."""
    big_g, craft = scene.constant(GRAVITATION), where.craft
    mass = scene.cause(Mass, "m", f"mass of the {craft}", between(250, 6000, "kg"))
    pull = scene.effect(Force, "F", f"gravitational force on the {craft} in orbit")
    # Given as measured, these would fix the orbit by shorter ways than through its speed.
    kinetic, potential, total = (
        scene.effect(kind, symbol, f"{form} energy of the {craft} in orbit", measurable=False)
        for kind, symbol, form in (
            (Energy, "K", "kinetic"),
            (SignedEnergy, "U", "potential"),
            (SignedEnergy, "E", "total mechanical"),
        )
    )
    momentum = scene.effect(
        AngularMomentum,
        "L",
        f"angular momentum of the {craft} about the centre of its orbit",
        measurable=False,
    )
    scene.distractor(Length, f"span of the solar panels of the {craft}", between(4, 25, "m"))
    scene.holds(pull, universal_gravitation(big_g, orbit.central_mass, mass, orbit.radius))
    scene.holds(kinetic, kinetic_energy(mass, orbit.speed))
    scene.holds(
        potential, mutual_gravitational_energy(big_g, orbit.central_mass, mass, orbit.radius)
    )
    scene.holds(total, orbital_energy(big_g, orbit.central_mass, mass, orbit.radius))
    scene.holds(momentum, angular_momentum_of_particle(mass, orbit.speed, orbit.radius))
    inward = scene.step(
        "a_c", "centripetal acceleration", centripetal_acceleration(orbit.speed, orbit.radius)
    )
    scene.shortcut(pull, newtons_second_law(mass, inward), "Gravity is the only force.")
    scene.shortcut(
        total, -kinetic, "In a circular orbit, total energy is minus the kinetic energy."
    )
    scene.shortcut(
        potential, 2 * total, "In a circular orbit, potential energy is twice the total."
    )
    scene.assumes(*ZERO_FAR_AWAY)
    scene.tells(
        f"The {craft}[, of mass {mass},] <remains|stays> in this orbit for many months.",
        f"Flight engineers are <checking|reviewing> the figures for the[ {mass}] {craft}.",
        f"The {craft}[ has a mass of {mass} and] <burns no fuel|needs no thrust> as it goes round.",
    )


@stage
def lifted_into_orbit(scene: Scene, orbit: Orbit, where: World) -> None:
    """The energy that it took to get from the ground into orbit."""
    big_g, craft = scene.constant(GRAVITATION), where.craft
    mass = scene.cause(Mass, "m", f"mass of the {craft}", between(250, 6000, "kg"))
    supplied = scene.effect(
        Energy,
        "W",
        f"mechanical energy that the {craft} gained between the pad and the orbit",
        asked=f"How much mechanical energy did the {craft} gain between the pad and the orbit?",
    )
    raised = scene.effect(
        Energy, r"\Delta U", f"potential energy that the {craft} gained between pad and orbit"
    )
    scene.distractor(Length, "height of the launch tower", between(20, 70, "m"))
    below = scene.step(
        "U_0",
        "potential energy on the pad",
        mutual_gravitational_energy(big_g, orbit.central_mass, mass, orbit.surface),
    )
    scene.holds(
        below + raised, mutual_gravitational_energy(big_g, orbit.central_mass, mass, orbit.radius)
    )
    scene.holds(
        supplied - raised,
        kinetic_energy(mass, orbit.speed),
        "The rest of the energy gained is the kinetic energy in orbit.",
    )
    scene.shortcut(below + supplied, orbital_energy(big_g, orbit.central_mass, mass, orbit.radius))
    scene.shortcut(
        2 * (below + supplied),
        below + raised,
        "In a circular orbit, the total energy is half the potential energy.",
    )
    scene.tells(
        f"The {craft}[, of mass {mass},] was carried there from a pad on the surface, where it had "
        "no kinetic energy.",
        f"Before a rocket lifted it into this orbit, the[ {mass}] {craft} stood at rest on a pad "
        f"at one pole of the {where.body}.",
        f"The {craft} began its journey on a launch pad on the {where.body}, with negligible speed."
        f"[ Its mass is {mass} throughout.]",
    )
