"""Charged plates, and the particles and drops between them."""

from dataclasses import dataclass

from ipg_env.physics import (
    Range,
    Real,
    Scene,
    Setting,
    between,
    near,
    pi,
    sqrt,
    stage,
    tan,
    whole,
)

from ...constants import ELEMENTARY_CHARGE, GRAVITY, PERMITTIVITY
from ...mechanics.fluids.laws import mass_from_density
from ...mechanics.kinematics.laws import (
    displacement_after_time,
    speed_after_displacement,
    uniform_motion,
    velocity_after_time,
)
from ...mechanics.newtons_laws.laws import newtons_second_law, weight
from ...mechanics.work_energy_power.laws import kinetic_energy
from ...quantities import (
    Acceleration,
    Angle,
    Area,
    Charge,
    Count,
    Density,
    Length,
    Resistance,
    Speed,
    Time,
    Voltage,
)
from ..capacitors.construction import parallel_plate_capacitance
from ..capacitors.laws import capacitor_charge
from ..dc_circuits.circuit_laws import potential_divider
from ..dc_circuits.resistors import Circuit, Resistor
from .field_laws import field_at_conductor, quantised_charge, surface_charge_density
from .laws import electric_force
from .particles import (
    ChargedParticle,
    ParticleBeam,
    ParticleCharge,
    ParticleEnergy,
    ParticleMass,
    particle_mass_and_charge,
)
from .ports import ChargedPlates, plate_field, plate_gap


@dataclass(frozen=True)
class Droplet(Setting):
    drop: str
    density: Range


Droplet("oil-drop apparatus", "oil drop|oil droplet", between(820, 920, "kg/m^3"))
Droplet("latex suspension", "latex sphere|latex bead", between(1030, 1070, "kg/m^3"))
Droplet("glycerol mist", "glycerol droplet|drop of glycerol", between(1240, 1270, "kg/m^3"))


def _plate_voltage(scene: Scene) -> Real:
    return scene.effect(Voltage, "V_p", "voltage between the plates", between(40, 1200, "V"))


@stage
def plates_given_charge(scene: Scene) -> ChargedPlates:
    """Equal and opposite charges on two plates make a uniform field."""
    gap = plate_gap(scene)
    area = scene.cause(Area, "A", "area of each plate", between(80, 400, "cm^2"))
    charge = scene.cause(
        Charge, "Q_p", "magnitude of the charge on each plate", between(1, 12, "nC")
    )
    plates = ChargedPlates(_plate_voltage(scene), gap, plate_field(scene))
    scene.distractor(Length, "thickness of each plate", between(0.5, 3, "mm"))
    # True of air round a drop, and of the vacuum that a beam needs.
    scene.assumes(
        "The space between the plates has the permittivity of a vacuum.",
        "Use the permittivity of free space between the plates.",
    )
    density = scene.step(r"\sigma", "surface charge density", surface_charge_density(charge, area))
    permittivity = scene.constant(PERMITTIVITY)
    scene.holds(plates.field, field_at_conductor(density, permittivity))
    capacitance = scene.step(
        "C_p", "capacitance of the plates", parallel_plate_capacitance(1, permittivity, area, gap)
    )
    scene.shortcut(charge, capacitor_charge(capacitance, plates.voltage))
    scene.tells(
        f"Two parallel metal plates[, each of area {area},] carry equal and opposite charges[ of "
        f"magnitude {charge}].[ They are {gap} apart.]",
        f"A charge[ of {charge}] is moved from one neutral metal plate to an identical, parallel "
        f"one[ {gap} away].[ Each plate has an area of {area}.]",
        f"A pair of matching, parallel plates[ of area {area}] face each other across an empty gap"
        f"[ of {gap}]. One holds a positive charge[ of {charge}], and the other as much negative.",
    )
    return plates


@stage
def plates_on_divider(scene: Scene, resistor: Resistor, where: Circuit) -> ChargedPlates:
    """A potential divider sets the voltage of the plates."""
    gap = plate_gap(scene)
    supply = scene.cause(Voltage, "V_s", "voltage of the supply", where.voltage)
    other = scene.cause(
        Resistance, "R_E", "resistance of resistor E", near(resistor.resistance, 0.3, 1.5)
    )
    plates = ChargedPlates(_plate_voltage(scene), gap, plate_field(scene))
    scene.distractor(Length, "thickness of each plate", between(0.5, 3, "mm"))
    scene.holds(
        plates.voltage,
        potential_divider(supply, resistor.resistance, other),
        "The plates draw no current, and have the same voltage as resistor X.",
    )
    scene.tells(
        f"Resistor X is in series with a[ {other}] resistor E across an ideal[ {supply}] DC "
        f"supply. Two parallel plates[, {gap} apart,] are wired to the ends of X.",
        f"A pair of parallel plates[ with a gap of {gap}] takes its voltage from across X, which "
        f"an ideal, steady supply[ of {supply}] feeds through a resistor E[ of {other}].",
        f"X and a resistor E[ ({other})] divide the voltage of an ideal DC supply[ of {supply}]. "
        f"The share across X is applied to two parallel plates[ separated by {gap}].",
    )
    return plates


def _sideways(scene: Scene, plates: ChargedPlates, mass: Real, charge: Real) -> Real:
    force = scene.step(
        "F", "electric force between the plates", electric_force(charge, plates.field)
    )
    acceleration = scene.unknown(Acceleration, "a", "acceleration between the plates")
    scene.holds(force, newtons_second_law(mass, acceleration))
    scene.distractor(Length, "diameter of the vacuum vessel", between(80, 120, "cm"))
    return acceleration


def _plate_length(
    scene: Scene, particle: ChargedParticle, plates: ChargedPlates, low: float, high: float
) -> Real:
    """A multiple of the length at which a particle that enters midway grazes a plate's far edge."""
    grazing = plates.gap * sqrt(2 * particle.energy / (particle.charge * plates.voltage))
    length = scene.cause(
        Length,
        "L",
        "length of the plates along the original path",
        near(grazing, low, high, "cm"),
        between(2, 25, "cm"),
    )
    scene.prefers(1.5 * plates.gap < length)
    return length


@stage
def deflected_on_to_screen(
    scene: Scene, particle: ChargedParticle, plates: ChargedPlates, where: ParticleBeam
) -> None:
    """The particle follows a parabola between the plates, then a straight line to a screen."""
    name = where.particle
    length = _plate_length(scene, particle, plates, 0.5, 0.92)
    beyond = scene.cause(
        Length, "D", "distance from the end of the plates to the screen", between(10, 35, "cm")
    )
    shift = scene.effect(Length, "y", f"sideways shift of the {name} as it leaves the plates")
    angle = scene.effect(
        Angle,
        r"\theta",
        f"angle through which the plates turn the {name}",
        asked=f"Through what angle is the {name} <deflected|turned>?",
    )
    spot = scene.effect(
        Length,
        "Y",
        "distance of the impact on the screen from the undeflected line",
        asked=f"How far from its original line does the {name} <hit|strike> the screen?",
    )
    acceleration = _sideways(scene, plates, particle.mass, particle.charge)
    time = scene.unknown(Time, "t", "time between the plates")
    scene.holds(length, uniform_motion(particle.speed, time), "The forward motion is unchanged.")
    scene.holds(shift, displacement_after_time(0, acceleration, time))
    across = scene.step(
        "v_y", "sideways velocity gained", velocity_after_time(0, acceleration, time)
    )
    scene.holds(across, particle.speed * tan(angle), "The path lies along the velocity.")
    scene.holds(spot, shift + beyond * tan(angle), "Beyond the plates the path is straight.")
    scene.shortcut(
        shift,
        length * tan(angle) / 2,
        "Traced back, the final path meets the original line halfway along the plates.",
    )
    scene.prefers(2 * shift < plates.gap)
    scene.tells(
        f"The {name} passes between the plates[, which are {length} long], entering parallel to "
        "them and coming out at the far end. It hits a screen set square to its original path"
        f"[, {beyond} beyond that end].",
        f"Sent between the plates at right angles to their field, the {name} passes along their "
        f"whole length[ of {length}] without touching. A screen[ {beyond} past their end] faces "
        "the original beam squarely.",
        f"The plates[, of length {length},] lie parallel to the {name}'s path, and deflect it as "
        "it passes through. It flies on to a screen perpendicular to its first direction[, "
        f"{beyond} past the end of the plates].",
    )


@stage
def strikes_plate_or_leaves(
    scene: Scene, particle: ChargedParticle, plates: ChargedPlates, where: ParticleBeam
) -> None:
    """Does the deflected particle hit a plate, or get out at the far end?"""
    name = where.particle
    length = _plate_length(scene, particle, plates, 0.6, 1.6)
    acceleration = _sideways(scene, plates, particle.mass, particle.charge)
    through = scene.unknown(Time, "t_L", "time needed to pass the plates")
    scene.holds(length, uniform_motion(particle.speed, through), "The forward motion is unchanged.")
    drift = scene.step(
        "y_L", "sideways shift in that time", displacement_after_time(0, acceleration, through)
    )
    strikes = scene.regime(
        "strikes",
        plates.gap / 2 < drift,
        f"That is more than half the gap, so the {name} strikes a plate first.",
        f"That is less than half the gap, so the {name} gets out.",
    )
    time = scene.effect(
        Time,
        "t",
        f"duration of the {name}'s flight between the plates",
        asked=f"For how long is the {name} in flight between the plates?",
    )
    across = scene.effect(
        Speed,
        "v_y",
        f"sideways speed that the {name} gains in its flight between the plates",
    )
    if strikes:
        scene.holds(
            plates.gap / 2,
            displacement_after_time(0, acceleration, time),
            "The flight ends when it has crossed half the gap.",
        )
    else:
        scene.holds(time, through, "The flight lasts for the whole length of the plates.")
    scene.holds(across, velocity_after_time(0, acceleration, time))
    scene.tells(
        f"The {name} enters midway between the plates[, which are {length} long], moving parallel "
        "to them. Its flight between them ends when it either strikes one or leaves the far end.",
        f"The plates[, of length {length},] lie parallel to the {name}'s path and equally far from "
        "it on either side. It flies between them until it hits one or gets out, whichever is "
        "first.",
        f"Next the {name} enters along the centre line between the plates[, which are {length} "
        "long]. Its flight there may end on a plate or at their far end.",
    )


@stage
def just_clears_plates(scene: Scene, plates: ChargedPlates, where: ParticleBeam) -> None:
    """The least speed at which a particle passes between the plates without hitting one."""
    name = where.particle
    mass, charge = particle_mass_and_charge(scene, where)
    room, entry = scene.pick(
        "entry",
        {
            "midway": (plates.gap / 2, "midway between them"),
            "edge": (plates.gap, "right beside the plate that repels it"),
        },
    )
    length = scene.cause(Length, "L", "length of the plates", near(plates.gap, 2.5, 8, "cm"))
    speed = scene.effect(
        Speed,
        "u",
        f"least entry speed at which the {name} gets through",
        where.speed.times(0.3, 1.5),
        asked=f"How fast, at least, must the {name} enter in order to get through?",
    )
    energy = scene.effect(
        ParticleEnergy, "K", f"least entry energy at which the {name} gets through"
    )
    acceleration = _sideways(scene, plates, mass, charge)
    time = scene.unknown(Time, "t", "longest time that can be spent between the plates")
    scene.limit(
        room,
        displacement_after_time(0, acceleration, time),
        "At the least speed, it just grazes the far edge of the attracting plate.",
    )
    scene.holds(length, uniform_motion(speed, time), "The forward motion is unchanged.")
    scene.holds(energy, kinetic_energy(mass, speed))
    facts = f"[ The {name}'s mass is {mass}.][ The {name} has a charge of magnitude {charge}.]"
    scene.tells(
        f"In a vacuum, a {name} is fired parallel to the plates[, which are {length} long], "
        f"entering {entry}. It must get through without hitting either.{facts}",
        f"A {name} is to fly through a vacuum along the whole length[, {length},] of the plates "
        f"without touching either. It enters parallel to them, {entry}.{facts}",
        f"The plates[, {length} in length,] stand in a vacuum and catch slow particles. A {name} "
        f"arrives parallel to them, {entry}.{facts}",
    )


@stage
def fired_against_field(
    scene: Scene, particle: ChargedParticle, plates: ChargedPlates, where: ParticleBeam
) -> None:
    """Does a particle that is fired straight across the gap reach the far plate, or turn back?"""
    name = where.particle
    slowing = _sideways(scene, plates, particle.mass, particle.charge)
    reach = scene.unknown(Length, "s", "distance in which the field would stop it")
    scene.holds(0, speed_after_displacement(particle.speed, -slowing, reach))
    arrives = scene.regime(
        "arrives",
        plates.gap < reach,
        f"That exceeds the gap, so the {name} reaches the far plate.",
        f"That is less than the gap, so the {name} turns back and leaves by the hole.",
    )
    time = scene.effect(
        Time,
        "t",
        f"time that the {name} spends between the plates",
        asked=f"How long does the {name} <spend|remain> between the plates?",
    )
    if arrives:
        final = scene.step(
            "v_f",
            "speed at the far plate",
            speed_after_displacement(particle.speed, -slowing, plates.gap),
        )
        scene.holds(final, velocity_after_time(particle.speed, -slowing, time))
    else:
        scene.holds(
            -particle.speed,
            velocity_after_time(particle.speed, -slowing, time),
            "It returns to the hole with its velocity reversed.",
        )
    scene.tells(
        f"The {name} passes at right angles through a small hole in one plate, and the field "
        "beyond slows it. It either is absorbed by the far plate or comes back out of the hole.",
        f"Through a pinhole in the plate that attracts it, the {name} heads straight for the "
        "other. It stays in the gap until it lands on that plate or returns through the pinhole.",
        f"The {name} is aimed squarely through a tiny hole in one plate, into a retarding field. "
        "If it reaches the opposite plate it sticks; otherwise it leaves the way it came.",
    )


@stage
def drop_held_still(scene: Scene, plates: ChargedPlates, where: Droplet) -> None:
    """The field between level plates supports a charged drop."""
    name = where.drop
    density = scene.cause(Density, r"\rho", f"density of the {name}", where.density)
    charge = scene.effect(ParticleCharge, "q", f"magnitude of the charge on the {name}")
    mass = scene.effect(ParticleMass, "m", f"mass of the {name}")
    if scene.choose("known", "radius", "electrons") == "radius":
        radius = scene.cause(Length, "r", f"radius of the {name}", between(2, 5, "um"))
        fact = f"[ The radius of the {name} is {radius}.]"
    else:
        count = scene.cause(Count, "N", f"number of excess electrons on the {name}", whole(2, 14))
        radius = scene.effect(Length, "r", f"radius of the {name}", between(0.3, 2, "um"))
        scene.holds(charge, quantised_charge(count, scene.constant(ELEMENTARY_CHARGE)))
        fact = f"[ The {name} has {count} excess electrons.]"
    scene.distractor(Length, "working distance of the microscope", between(4, 12, "cm"))
    scene.holds(mass, mass_from_density(density, 4 / 3 * pi * radius**3))
    pull = scene.step("W", f"weight of the {name}", weight(mass, scene.constant(GRAVITY)))
    scene.holds(
        pull, electric_force(charge, plates.field), "The electric force balances the weight."
    )
    scene.assumes(
        f"The {name} is spherical, and the upthrust of the air is negligible.",
        f"Treat the {name} as perfectly round, and ignore buoyancy.",
    )
    scene.tells(
        f"The plates are horizontal, and a charged {name}[ of density {density}] <hangs|floats> "
        f"motionless between them.{fact}",
        f"With the plates level, their field just supports a tiny, charged {name}[ (density "
        f"{density})].{fact}",
        f"Through a microscope, a charged {name}[ of density {density}] is seen to stay at rest "
        f"between the plates, where the field is vertical.{fact}",
    )
