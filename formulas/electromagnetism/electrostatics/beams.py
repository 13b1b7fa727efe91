"""Speeding up and slowing down a charged particle, and firing it at a nucleus."""

from typing import Annotated

from ipg_env.physics import Kind, Real, Scene, between, near, stage

from ...constants import COULOMB
from ...mechanics.centre_of_mass_and_collisions.impact_laws import energy_lost_in_collision
from ...mechanics.centre_of_mass_and_collisions.laws import linear_momentum
from ...mechanics.kinematics.laws import (
    displacement_after_time,
    displacement_from_mean_velocity,
    speed_after_displacement,
    velocity_after_time,
)
from ...mechanics.newtons_laws.laws import newtons_second_law
from ...mechanics.work_energy_power.laws import kinetic_energy
from ...quantities import Acceleration, Force, Length, Speed, Time, Voltage
from .field_laws import coulombs_law, energy_of_two_charges
from .laws import electric_force, electric_work, uniform_field
from .particles import (
    ChargedParticle,
    ParticleBeam,
    ParticleCharge,
    ParticleEnergy,
    ParticleMass,
    flying_on,
    particle_mass_and_charge,
)

NuclearLength = Annotated[Real, Kind("length", "m", ("pm", "fm"))]


@stage
def accelerated_from_rest(scene: Scene, where: ParticleBeam) -> ChargedParticle:
    """A gun's uniform field brings the particle up to speed."""
    scene.introduces("gun")
    name = where.particle
    mass, charge = particle_mass_and_charge(scene, where)
    voltage = scene.cause(Voltage, "V_a", "accelerating voltage of the gun", where.voltage)
    gap = scene.cause(Length, "d_a", "length of the gun's accelerating gap", between(2, 9, "cm"))
    out = flying_on(scene, where, mass, charge, "as it leaves the gun")
    time = scene.effect(Time, "t_a", f"time that the {name} takes to cross the gun's gap")
    acceleration = scene.effect(
        Acceleration, "a_a", f"acceleration of the {name} in the gun", measurable=False
    )
    scene.distractor(Length, "diameter of the gun's exit hole", between(0.5, 3, "mm"))
    scene.holds(
        out.energy, electric_work(charge, voltage), "The field's work becomes kinetic energy."
    )
    field = scene.step("E_a", "field in the gun", uniform_field(voltage, gap))
    force = scene.step("F_a", "force in the gun", electric_force(charge, field))
    scene.holds(force, newtons_second_law(mass, acceleration))
    scene.holds(gap, displacement_from_mean_velocity(0, out.speed, time))
    scene.shortcut(out.speed, speed_after_displacement(0, acceleration, gap))
    scene.shortcut(out.speed, velocity_after_time(0, acceleration, time))
    scene.shortcut(gap, displacement_after_time(0, acceleration, time))
    facts = f"[ (mass {mass})][, whose charge has a magnitude of {charge},]"
    scene.tells(
        f"A {name}{facts} is accelerated from rest[ through {voltage}] by the uniform field in a "
        f"gun[, across a gap of {gap}], and <emerges|flies out> into a vacuum.",
        f"A particle gun {where.place} has a uniform field in its evacuated gap[, which is {gap} "
        f"long].[ The voltage across the gap is {voltage}.] There, a {name}{facts} starts from "
        "rest and crosses the whole gap.",
        f"Starting from rest, a {name}[ of mass {mass}] <falls|is driven> through a potential "
        f"difference[ of {voltage}] in the uniform field of a[ {gap} long] gun, and leaves it "
        f"in a vacuum.[ The magnitude of its charge is {charge}.]",
    )
    return out


@stage
def particle_crosses_grids(
    scene: Scene, particle: ChargedParticle, where: ParticleBeam
) -> ChargedParticle:
    """A potential difference between two grids adds to the particle's energy, or takes from it."""
    scene.introduces("grids")
    faster = scene.choose("field", "accelerating", "retarding") == "accelerating"
    name = where.particle
    voltage = scene.cause(
        Voltage,
        "V_g",
        "voltage between the grids",
        near(particle.energy / particle.charge, 0.3, 0.7),
    )
    out = flying_on(scene, where, particle.mass, particle.charge, "beyond the grids")
    scene.distractor(Length, "spacing of the wires in each grid", between(0.2, 0.9, "mm"))
    scene.holds(
        out.energy - particle.energy if faster else particle.energy - out.energy,
        electric_work(particle.charge, voltage),
        f"The kinetic energy {'rises' if faster else 'falls'} by the charge times the voltage.",
    )
    does = "speeds it up" if faster else "slows it down"
    scene.tells(
        f"The {name} <then|next> passes straight through two wire grids, and the potential "
        f"difference between them[, {voltage},] {does}.",
        f"A pair of grids stands squarely across the {name}'s path. As it goes through both, a "
        f"voltage[ of {voltage}] between them {does}.",
        f"Further on, the {name} crosses from one grid to another along a field that {does}, and "
        f"flies on.[ The grids differ in potential by {voltage}.]",
    )
    return out


@stage
def closest_approach(scene: Scene, particle: ChargedParticle, where: ParticleBeam) -> None:
    """A head-on approach to a nucleus, which is held still or is free to recoil."""
    free = scene.choose("target", "fixed", "free") == "free"
    k, name, target = scene.constant(COULOMB), where.particle, where.target
    charge = scene.cause(ParticleCharge, "Q", f"charge of the {target}", where.target_charge)
    distance = scene.effect(
        NuclearLength,
        "r",
        f"least distance between the {name} and the {target}",
        between(30, 5000, "fm"),
        asked=f"How close does the {name} <come|get> to the {target}?",
    )
    force = scene.effect(Force, "F", "greatest force between the two particles", measurable=False)
    scene.distractor(Length, "diameter of the vacuum chamber", between(20, 90, "cm"))
    if free:
        mass = scene.cause(ParticleMass, "M", f"mass of the {target}", where.target_mass)
        common = scene.effect(Speed, "v_c", f"speed of the {target} at the closest approach")
        stored = scene.effect(
            ParticleEnergy, "U", "greatest potential energy of the two particles", measurable=False
        )
        momentum = scene.step(
            "p", "total momentum", linear_momentum([particle.mass], [particle.speed])
        )
        scene.limit(
            momentum,
            linear_momentum([particle.mass + mass], [common]),
            "When they are closest the two move at one velocity, with the same total momentum.",
        )
        left = scene.step(
            "K_c",
            "kinetic energy at the closest approach",
            kinetic_energy(particle.mass + mass, common),
        )
        scene.shortcut(stored, particle.energy - left, "The rest has become potential energy.")
        scene.limit(
            stored,
            energy_lost_in_collision(particle.mass, mass, particle.speed, 0),
            "When closest they share one velocity, so all the energy of relative motion is stored.",
        )
        scene.holds(stored, energy_of_two_charges(k, particle.charge, charge, distance))
        state = f"is at rest but free to recoil[, with a mass of {mass}]"
    else:
        scene.limit(
            particle.energy,
            energy_of_two_charges(k, particle.charge, charge, distance),
            "At the turning point, all the kinetic energy has become potential energy.",
        )
        state = "is <taken|assumed|imagined> to be held fixed"
    scene.holds(force, coulombs_law(k, particle.charge, charge, distance))
    scene.assumes(
        "Only the electrostatic repulsion acts between the two particles.",
        "The two particles interact as point charges, and in no other way.",
    )
    scene.tells(
        f"From far away, the {name} then heads straight for a bare {target}[ of charge {charge}], "
        f"which {state}.",
        f"A distant, bare {target}[, carrying {charge},] lies exactly in the {name}'s path. "
        f"This target {state}.",
        f"The {name} goes on to <meet|approach> a bare {target} head-on, from a great distance. "
        f"The nucleus[, whose charge is {charge},] {state}.",
    )
