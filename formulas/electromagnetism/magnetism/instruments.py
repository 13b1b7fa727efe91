"""Instruments that sort or speed up charged particles with a magnetic field."""

from ipg_env.physics import Real, Scene, between, near, pi, sqrt, stage

from ...constants import ELEMENTARY_CHARGE
from ...mechanics.kinematics.laws import uniform_motion
from ...mechanics.work_energy_power.laws import kinetic_energy
from ...quantities import ElectricField, Length, MagneticField, Speed, Time, Voltage
from ..electrostatics.laws import electric_work, uniform_field
from ..electrostatics.particles import (
    ChargedParticle,
    ParticleBeam,
    ParticleEnergy,
    ParticleMass,
    flying_on,
    particle_mass_and_charge,
)
from .field import Magnet, UniformField
from .laws import cyclotron_period, radius_in_magnetic_field, speed_through_crossed_fields


@stage
def velocity_selector(scene: Scene, where: ParticleBeam) -> ChargedParticle:
    """Crossed fields let through only the particle whose two forces cancel."""
    scene.introduces("selector")
    name = where.particle
    mass, charge = particle_mass_and_charge(scene, where)
    gap = scene.cause(Length, "d", "gap between the selector's electrodes", between(4, 25, "mm"))
    voltage = scene.cause(
        Voltage, "V", "voltage between the selector's electrodes", between(120, 1800, "V")
    )
    field = scene.cause(
        MagneticField,
        "B_s",
        "magnetic field in the selector",
        near(voltage / gap / sqrt(charge * voltage / mass), 0.15, 1.2),
        between(0.5, 900, "mT"),
    )
    electric = scene.effect(ElectricField, "E", "electric field in the selector")
    body = flying_on(scene, where, mass, charge, "as it leaves the selector")
    scene.distractor(Length, "length of the selector's electrodes", between(8, 25, "cm"))
    scene.holds(electric, uniform_field(voltage, gap))
    scene.holds(body.speed, speed_through_crossed_fields(electric, field))
    scene.tells(
        f"A {name}[ of mass {mass}] passes undeflected through an evacuated velocity selector. "
        f"The selector's flat, parallel electrodes[, {gap} apart,] have a steady voltage[ of "
        f"{voltage}] between them. The magnetic field[ of {field}] is at right angles to "
        "both the electric field and the beam.",
        f"In a velocity selector {where.place}, a[ {field}] magnetic field is crossed with the "
        f"electric field of two flat, parallel electrodes[ {gap} apart].[ The voltage between "
        f"them is {voltage}.] Moving at right angles to both fields, a {name}[ (mass {mass})] "
        "<flies|goes> straight through.",
        f"A voltage[ of {voltage}] is applied across the[ {gap}] gap between the flat electrodes "
        f"of a velocity selector, whose magnetic field[, {field},] is parallel to them. In a "
        f"vacuum, a {name}[ of mass {mass}] crosses both fields squarely and <emerges|comes out> "
        "without being deflected.",
    )
    return body


@stage
def separating_isotopes(scene: Scene, field: UniformField, magnet: Magnet) -> None:
    """Two isotopes fall through one voltage, and land apart after half a circle."""
    scene.introduces("charged particle")
    e = scene.constant(ELEMENTARY_CHARGE)
    light = scene.cause(ParticleMass, "m_1", "mass of the lighter ion", between(1e-26, 6e-26, "kg"))
    heavy = scene.cause(ParticleMass, "m_2", "mass of the heavier ion", near(light, 1.1, 1.25))
    voltage = scene.cause(Voltage, "V", "accelerating voltage", between(0.8, 9, "kV", "V"))
    scene.distractor(Length, "width of the entrance slit", between(0.1, 0.5, "mm"))
    energy = scene.unknown(ParticleEnergy, "K", "kinetic energy of each ion at the slit")
    scene.holds(energy, electric_work(e, voltage), "Each ion gains its charge times the voltage.")

    def landing(number: int, which: str, mass: Real) -> Real:
        speed = scene.unknown(Speed, f"v_{number}", f"speed of the {which} ion")
        distance = scene.effect(
            Length,
            f"x_{number}",
            f"distance from the slit at which the {which} ion lands",
            magnet.size.times(0.15, 1),
            told=f"The {which} ion lands {{}} from the slit.",
            asked=f"How far from the slit does the {which} ion land?",
        )
        scene.holds(energy, kinetic_energy(mass, speed))
        scene.holds(
            distance / 2,
            radius_in_magnetic_field(mass, speed, e, field.strength),
            f"The {which} ion lands one diameter from the slit; its radius is momentum over "
            "charge times field.",
        )
        return distance

    first, second = landing(1, "lighter", light), landing(2, "heavier", heavy)
    apart = scene.effect(
        Length,
        "s",
        "distance between the two landing points",
        asked="How far apart do the ions land?",
    )
    scene.holds(apart, second - first, "Both ions land on the same side of the slit.")
    scene.assumes("<Ignore|Neglect> gravity and <relativistic effects|relativity>.")
    scene.tells(
        "Region Z is the analyser of a mass spectrometer. Two singly charged positive ions, a "
        f"lighter[ of mass {light}] and a heavier[ of mass {heavy}], are accelerated from rest "
        f"through the same voltage[, {voltage}]. Each enters by a slit, at right angles to the "
        "field, and lands on a detector after half a circle.",
        f"In a mass spectrometer, a voltage[ of {voltage}] <drives|accelerates> singly charged "
        "positive ions from rest to a slit. Beyond it, in region Z, they <sweep|swing> round "
        "semicircles in a plane normal to the field and <land on|strike> a plate. One ion is "
        f"lighter[ ({light})] and another heavier[ ({heavy})].",
        f"A lighter ion[ of mass {light}] and a heavier one[ of mass {heavy}], each lacking one "
        f"electron, start from rest and fall through an accelerating voltage[ of {voltage}]. They "
        "pass through one slit into region Z, squarely across the field, and each lands after "
        "half an orbit.",
    )


@stage
def cyclotron(scene: Scene, field: UniformField, where: ParticleBeam, magnet: Magnet) -> None:
    """A particle spirals out to the edge of the dees."""
    name = where.particle
    mass, charge = particle_mass_and_charge(scene, where)
    radius = scene.cause(Length, "R", "radius of the outermost orbit", magnet.size.times(0.4, 0.5))
    period = scene.effect(
        Time, "T", "period of the alternating voltage between the dees", between(25, 3000, "ns")
    )
    speed = scene.effect(
        Speed, "v", f"speed of the {name} in the outermost orbit", between(5e5, 3e7, "m/s")
    )
    energy = scene.effect(
        ParticleEnergy,
        "K",
        f"kinetic energy of the {name} in the outermost orbit",
        between(0.04, 20, "MeV", "keV"),
        asked=f"With what kinetic energy does the {name} leave the cyclotron?",
    )
    scene.distractor(Length, "gap between the dees", between(4, 15, "mm"))
    scene.holds(radius, radius_in_magnetic_field(mass, speed, charge, field.strength))
    scene.holds(
        period,
        cyclotron_period(mass, charge, field.strength),
        "The voltage keeps step with the orbit, whose period does not depend on the speed.",
    )
    scene.shortcut(2 * pi * radius, uniform_motion(speed, period), "Each orbit takes one period.")
    scene.holds(energy, kinetic_energy(mass, speed))
    scene.tells(
        f"The dees of a small cyclotron lie in region Z, at right angles to the field. A {name}[ "
        f"of mass {mass}][, with a charge of {charge},] spirals outwards, one orbit for each "
        f"cycle of the dee voltage, and leaves from the outermost orbit[, of radius {radius}].",
        f"The field in region Z guides a[ {mass}] {name}[ of charge {charge}] round a cyclotron, "
        "whose voltage alternates at the orbital frequency. The particle is <extracted|drawn "
        f"off> on reaching the outermost orbit[, {radius} from the centre].",
        "A cyclotron is <built|set up> in region Z and tuned to the orbital frequency of a "
        f"{name}[ (mass {mass})].[ The particle's charge is {charge}.] The beam leaves from the "
        f"outermost orbit[, whose radius is {radius}].",
    )
