"""A charged particle in flight through a vacuum."""

from dataclasses import dataclass
from typing import Annotated

from ipg_env.physics import Kind, Port, Range, Real, Scene, Setting, between, one_of, stage

from ...mechanics.work_energy_power.laws import kinetic_energy
from ...quantities import Speed

ParticleMass = Annotated[Real, Kind("mass", "kg")]
ParticleCharge = Annotated[Real, Kind("charge", "C")]
ParticleEnergy = Annotated[Real, Kind("energy", "J", ("eV", "keV", "MeV"))]


@dataclass(frozen=True)
class ParticleBeam(Setting):
    """A kind of particle, and where it flies. Only bare nuclei have a `target` to approach."""

    particle: str
    sign: str  # "positive" or "negative"
    place: str
    mass: Range
    charge: Range  # its magnitude
    speed: Range
    voltage: Range  # that would bring it from rest to such a speed
    target: str = Setting.NO_WORD
    target_mass: Range = Setting.NO_RANGE
    target_charge: Range = Setting.NO_RANGE


_SINGLE = one_of(1.6e-19, unit="C")
_DOUBLE = one_of(3.2e-19, unit="C")

ParticleBeam(
    "electron tube",
    "electron",
    "negative",
    "in a cathode-ray tube|in an electron-beam apparatus|in a demonstration vacuum tube",
    one_of(9.11e-31, unit="kg"),
    _SINGLE,
    between(4e6, 1.8e7, "m/s"),
    between(50, 900, "V"),
)
ParticleBeam(
    "proton beam line",
    "proton",
    "positive",
    "in an accelerator's beam line|in a nuclear physics laboratory|in a vacuum chamber",
    one_of(1.67e-27, unit="kg"),
    _SINGLE,
    between(5e5, 2.5e6, "m/s"),
    between(1.5, 30, "kV"),
    "helium nucleus",
    one_of(6.64e-27, unit="kg"),
    _DOUBLE,
)
ParticleBeam(
    "alpha scattering",
    "alpha particle",
    "positive",
    "in a scattering chamber|in an evacuated beam pipe|at an ion-beam facility",
    one_of(6.64e-27, unit="kg"),
    _DOUBLE,
    between(4e5, 2e6, "m/s"),
    between(2, 40, "kV"),
    "carbon nucleus",
    one_of(1.99e-26, unit="kg"),
    one_of(9.6e-19, unit="C"),
)
ParticleBeam(
    "fusion injector",
    "deuteron",
    "positive",
    "in a fusion laboratory|in a neutron generator|in a plasma research rig",
    one_of(3.34e-27, unit="kg"),
    _SINGLE,
    between(4e5, 1.6e6, "m/s"),
    between(2, 25, "kV"),
    "lithium nucleus",
    one_of(1.16e-26, unit="kg"),
    one_of(4.8e-19, unit="C"),
)
ParticleBeam(
    "mass spectrometer",
    "ion",
    "positive",
    "in a mass spectrometer|in an ion implanter|in a gas analyser",
    between(2e-26, 9e-26, "kg"),
    _SINGLE,
    between(6e4, 2e5, "m/s"),
    between(500, 6000, "V"),
)


@dataclass(frozen=True)
class ChargedParticle(Port):
    """The setting's particle is flying in a straight line through a vacuum, clear of any field.

    `charge` is the magnitude of its charge. Gravity and relativity have been ruled out.
    """

    mass: ParticleMass
    charge: ParticleCharge
    speed: Speed
    energy: ParticleEnergy

    state = ("speed", "energy")

    def relate(self, scene: Scene) -> None:
        scene.holds(self.energy, kinetic_energy(self.mass, self.speed))


def particle_mass_and_charge(scene: Scene, where: ParticleBeam) -> tuple[Real, Real]:
    """For the stage that brings the particle in."""
    scene.introduces("charged particle")
    scene.assumes(
        "<Ignore|Neglect> gravity and <relativistic effects|relativity>.",
        "<Use non-relativistic mechanics|Treat the motion as non-relativistic>, and "
        "<leave out|ignore|disregard> gravity.",
    )
    mass = scene.cause(ParticleMass, "m", f"mass of the {where.particle}", where.mass)
    charge = scene.cause(
        ParticleCharge, "q", f"magnitude of the {where.particle}'s charge", where.charge
    )
    return mass, charge


def flying_on(
    scene: Scene, where: ParticleBeam, mass: Real, charge: Real, when: str
) -> ChargedParticle:
    """The particle's state at the end of a stage, whose equations fix its speed or its energy."""
    speed = scene.effect(
        Speed,
        "v",
        f"speed of the {where.particle} {when}",
        where.speed.times(0.5, 1.3),
        asked=f"How fast is the {where.particle} <moving|travelling|going> {when}?",
    )
    energy = scene.effect(ParticleEnergy, "K", f"kinetic energy of the {where.particle} {when}")
    return ChargedParticle(mass, charge, speed, energy)


@stage
def given_charged_particle(scene: Scene, where: ParticleBeam) -> ChargedParticle:
    """The particle is simply moving."""
    mass, charge = particle_mass_and_charge(scene, where)
    speed = scene.cause(Speed, "u", f"initial speed of the {where.particle}", where.speed)
    energy = scene.effect(ParticleEnergy, "K_0", f"initial kinetic energy of the {where.particle}")
    scene.tells(
        f"A {where.particle}[ of mass {mass}] <flies|travels|moves> through a vacuum[ at {speed}]."
        f"[ Its charge is {where.sign}, of magnitude {charge}.]",
        f"A {where.particle}[, carrying a {where.sign} charge of magnitude {charge},] is "
        f"<in flight|travelling freely|coasting> {where.place}[ with a speed of {speed}]."
        f"[ Its mass is {mass}.]",
        f"A source {where.place} <emits|sends out|releases> a {where.particle}[ (mass {mass})]"
        f"[ at {speed}].[ The magnitude of its charge is {charge}.]",
    )
    return ChargedParticle(mass, charge, speed, energy)
