"""Charging a metal sphere, and what it does to its surroundings."""

from ipg_env.physics import Scene, between, law, near, pi, stage

from ...constants import COULOMB, ELEMENTARY_CHARGE, PERMITTIVITY, CoulombConstant
from ...mechanics.newtons_laws.laws import newtons_second_law
from ...mechanics.work_energy_power.laws import kinetic_energy
from ...quantities import (
    Acceleration,
    Capacitance,
    Charge,
    Count,
    ElectricField,
    Energy,
    Force,
    Length,
    Speed,
    Voltage,
)
from ..capacitors.laws import capacitor_charge, capacitor_energy
from .field_laws import (
    ElectricFlux,
    SmallEnergy,
    SmallMass,
    SurfaceCharge,
    coulombs_law,
    energy_of_two_charges,
    field_of_point_charge,
    gausss_law,
    potential_of_point_charge,
    quantised_charge,
    surface_charge_density,
)
from .ports import AT_P, IN_AIR, ChargedSphere, FieldAtPoint, StaticRig, sphere_radius

ZERO_FAR_AWAY = (
    "Potentials are measured from zero at infinity.",
    "Take the potential to be zero <far away|at infinity>.",
)


@law
def capacitance_of_isolated_sphere(radius: Length, k: CoulombConstant) -> Capacitance:
    """An isolated sphere's capacitance is proportional to its radius."""
    return radius / k


@law
def energy_of_charged_sphere(k: CoulombConstant, charge: Charge, radius: Length) -> Energy:
    """The work of charging a metal sphere goes as the square of its charge over its radius."""
    return k * charge**2 / (2 * radius)


@law
def energy_of_charged_conductor(charge: Charge, voltage: Voltage) -> Energy:
    """On average, the stored charge was raised through half the final voltage."""
    return charge * voltage / 2


@stage
def sphere_raised_to_potential(scene: Scene, where: StaticRig) -> ChargedSphere:
    """The potential of an isolated sphere fixes its charge."""
    k = scene.constant(COULOMB)
    radius = sphere_radius(scene, where)
    potential = scene.cause(Voltage, "V_0", "potential to which S is raised", where.potential)
    charge = scene.effect(Charge, "Q", "charge first given to sphere S")
    count = scene.effect(
        Count, "N", "number of electrons taken from S in charging it", measurable=False
    )
    density = scene.effect(SurfaceCharge, r"\sigma", "surface charge density on S as first charged")
    energy = scene.effect(SmallEnergy, "U", "electrostatic energy of S as first charged")
    scene.distractor(Length, "height of the sphere's support", where.radius.times(8, 6))
    scene.holds(potential, potential_of_point_charge(k, charge, radius))
    scene.holds(charge, quantised_charge(count, scene.constant(ELEMENTARY_CHARGE)))
    scene.holds(density, surface_charge_density(charge, 4 * pi * radius**2))
    capacitance = scene.effect(Capacitance, "C", "capacitance of sphere S on its own")
    scene.holds(capacitance, capacitance_of_isolated_sphere(radius, k))
    scene.holds(energy, energy_of_charged_sphere(k, charge, radius))
    scene.shortcut(energy, capacitor_energy(capacitance, potential))
    scene.shortcut(energy, energy_of_charged_conductor(charge, potential))
    scene.shortcut(charge, capacitor_charge(capacitance, potential))
    scene.assumes(*IN_AIR)
    scene.assumes(*ZERO_FAR_AWAY)
    scene.tells(
        f"An isolated, neutral {where.metal} sphere S[ of radius {radius}] is <raised|charged> to "
        f"a positive potential[ of {potential}].",
        f"A generator {where.place} draws electrons from a neutral, isolated metal sphere S"
        f"[, {radius} in radius,] until its potential reaches[ {potential}| a set value].",
        f"Sphere S is an isolated {where.metal} conductor[ with a radius of {radius}]. Starting "
        f"uncharged, it is brought to a positive potential[ of {potential}] and disconnected.",
    )
    return ChargedSphere(charge, radius)


@stage
def sphere_charged_to_breakdown(scene: Scene, where: StaticRig) -> ChargedSphere:
    """A sphere holds the most charge when the air at its surface is about to break down."""
    k = scene.constant(COULOMB)
    radius = sphere_radius(scene, where)
    strength = scene.cause(
        ElectricField, "E_b", "field at which the air breaks down", between(2, 3, "MV/m")
    )
    charge = scene.effect(Charge, "Q", "greatest charge that sphere S can hold")
    potential = scene.effect(Voltage, "V_0", "greatest potential that sphere S can reach")
    scene.distractor(Length, "thickness of the sphere's wall", between(0.5, 3, "mm"))
    scene.limit(
        strength,
        field_of_point_charge(k, charge, radius),
        "The field is strongest at the surface, where it just reaches the breakdown value.",
    )
    scene.holds(potential, potential_of_point_charge(k, charge, radius))
    scene.assumes(*IN_AIR)
    scene.assumes(*ZERO_FAR_AWAY)
    scene.tells(
        f"An isolated {where.metal} sphere S[ of radius {radius}] is given the greatest positive "
        f"charge that it can hold without the air breaking down[, which happens at {strength}].",
        f"The air {where.place} starts to conduct above a certain field[, {strength}]. An isolated "
        f"metal sphere S[, {radius} in radius,] is charged positively right up to this limit.",
        f"Positive charge is <fed|carried> to an isolated conducting sphere S[ (radius {radius})] "
        f"until the air next to it is on the point of breakdown[, at a field of {strength}].",
    )
    return ChargedSphere(charge, radius)


@stage
def spheres_joined_by_wire(scene: Scene, sphere: ChargedSphere) -> ChargedSphere:
    """Two distant spheres share charge until their potentials are equal."""
    charged = scene.choose("second sphere", "neutral", "negative") == "negative"
    k = scene.constant(COULOMB)
    radius = scene.cause(Length, "R_T", "radius of sphere T", near(sphere.radius, 0.7, 2))
    total, state = sphere.charge, "no charge"
    if charged:
        own = scene.cause(
            Charge, "Q_T", "magnitude of the initial charge on T", near(total, 0.15, 0.45)
        )
        total, state = total - own, f"a smaller, negative charge[ of magnitude {own}]"
    kept = scene.effect(
        Charge,
        "Q'",
        "charge left on S after the sharing",
        asked="How much charge <remains|is left> on S after the sharing?",
    )
    given = scene.effect(Charge, "Q_T'", "positive charge on T after the sharing")
    potential = scene.effect(Voltage, "V_c", "common potential of the joined spheres")
    scene.distractor(Length, "diameter of the joining wire", between(0.2, 0.9, "mm"))
    scene.holds(kept + given, total, "The total charge is conserved.")
    scene.holds(
        potential,
        potential_of_point_charge(k, kept, sphere.radius),
        "The potential of S is due to its own charge alone.",
    )
    scene.holds(
        potential,
        potential_of_point_charge(k, given, radius),
        "The wire brings T to the same potential.",
    )
    scene.assumes(*ZERO_FAR_AWAY)
    scene.assumes(
        "No charge leaks away or stays on the wire.", "All the charge stays on the spheres."
    )
    scene.tells(
        f"A distant metal sphere T[ of radius {radius}], with {state}, is <joined|linked> to S by "
        "a long, thin wire. After the charge is shared, T and the wire are taken away.",
        f"S then shares its charge, through a long, fine wire, with a far-off conducting sphere T"
        f"[ (radius {radius})] that had {state}. The wire and T are <removed|carried off>.",
        f"Far from S is a second metal sphere, T[, {radius} in radius], carrying {state}. A thin "
        "wire briefly connects the two, so that they share their charge, and S is isolated again.",
    )
    return ChargedSphere(kept, sphere.radius)


@stage
def field_outside_sphere(scene: Scene, sphere: ChargedSphere) -> FieldAtPoint:
    """Outside, the sphere acts as a point charge at its centre."""
    scene.introduces("point P")
    k = scene.constant(COULOMB)
    distance = scene.cause(
        Length, "r", "distance of P from the centre of S", near(sphere.radius, 1.8, 6)
    )
    field = scene.effect(ElectricField, "E", AT_P, between(2, 600, "kV/m", "kN/C"))
    potential = scene.effect(Voltage, "V_P", "electric potential at P")
    scene.distractor(Length, "diameter of the rod that supports S", between(1, 3, "cm"))
    scene.holds(field, field_of_point_charge(k, sphere.charge, distance))
    scene.holds(potential, potential_of_point_charge(k, sphere.charge, distance))
    scene.assumes(*IN_AIR)
    scene.assumes(*ZERO_FAR_AWAY)
    scene.tells(
        f"With S in this state, consider a point P outside it[, {distance} from its centre].",
        f"The field of S is <then|next|now> <examined|studied|probed> at an outside point P"
        f"[, at a distance of {distance} from the centre].",
        f"The charge on S then stays fixed. P is a point in the air[ {distance} from the centre of|"
        " near] S.",
    )
    return FieldAtPoint(field)


@stage
def bead_repelled_by_sphere(scene: Scene, sphere: ChargedSphere) -> None:
    """A charged bead is released near the sphere, and is driven away."""
    scene.introduces("bead")
    k = scene.constant(COULOMB)
    charge = scene.cause(
        Charge, "q", "charge on the bead", near(sphere.charge, 0.005, 0.03), between(0.2, 30, "nC")
    )
    mass = scene.cause(SmallMass, "m", "mass of the bead", between(20, 400, "mg"))
    start = scene.cause(
        Length, "r_1", "bead's starting distance from the centre of S", near(sphere.radius, 1.5, 3)
    )
    end = scene.cause(
        Length, "r_2", "distance of the marker from the centre of S", near(start, 1.6, 4)
    )
    force = scene.effect(Force, "F", "electric force on the bead at its release")
    acceleration = scene.effect(Acceleration, "a", "acceleration of the bead at its release")
    gained = scene.effect(SmallEnergy, "K", "kinetic energy of the bead at the marker")
    speed = scene.effect(
        Speed,
        "v",
        "speed of the bead at the marker",
        between(0.1, 12, "m/s"),
        asked="How fast is the bead <moving|going> as it passes the marker?",
    )
    scene.distractor(Length, "diameter of the bead", between(6, 8, "mm"))
    scene.holds(force, coulombs_law(k, sphere.charge, charge, start))
    scene.holds(force, newtons_second_law(mass, acceleration))
    before, after = (
        scene.step(
            f"U_{n}",
            f"potential energy at {at}",
            energy_of_two_charges(k, sphere.charge, charge, r),
        )
        for n, at, r in ((1, "the release", start), (2, "the marker", end))
    )
    scene.holds(gained, before - after, "The potential energy lost becomes kinetic energy.")
    scene.holds(gained, kinetic_energy(mass, speed))
    scene.assumes(
        "S is fixed, its charge stays evenly spread, and there is no friction or drag.",
        "Ignore friction, drag, and any movement of S or of the charge on it.",
    )
    scene.tells(
        f"A tiny bead[ of mass {mass}], with a positive charge[ of {charge}], is then released "
        f"from rest[ {start} from the centre of S| near S]. It slides directly away along a level, "
        f"insulating thread, past a marker[ {end} from the centre].",
        f"A horizontal nylon line points straight away from S. A positively charged[ {mass}] bead"
        f"[, carrying {charge},] starts from rest on it[, {start} from the sphere's centre], and "
        f"is pushed out past a marker[ at {end} from the centre of S].",
        f"Next, S repels a small bead[ of charge {charge}], starting at rest, along a level, "
        f"radial, insulating guide, on which there is a marker.[ The bead's mass is {mass}.]"
        f"[ The bead starts {start} from the centre of S.]"
        f"[ The marker is {end} from the centre of S.]",
    )


@stage
def flux_round_sphere(scene: Scene, sphere: ChargedSphere) -> None:
    """Gauss's law gives the flux through a surface round the sphere, whatever its size."""
    permittivity = scene.constant(PERMITTIVITY)
    scene.distractor(Length, "greatest width of the imaginary surface", between(3, 6, "m"))
    if scene.choose("surface", "cube", "irregular") == "cube":
        flux = scene.effect(ElectricFlux, r"\Phi", "electric flux through one face of the cube")
        scene.holds(
            6 * flux,
            gausss_law(sphere.charge, permittivity),
            "By symmetry, the six faces share the flux of the enclosed charge equally.",
        )
        scene.tells(
            "With S in this state, imagine a cube that encloses it and has the same centre.",
            "S <now|then> lies wholly inside an imaginary cube, exactly at its centre.",
            "A Gaussian surface in the form of a cube is <then|now> drawn round S, centred on it.",
        )
    else:
        other = scene.cause(
            Charge, "q", "magnitude of the charge on the rod", near(sphere.charge, 0.2, 0.6)
        )
        flux = scene.effect(ElectricFlux, r"\Phi", "net outward electric flux through the surface")
        scene.holds(
            flux,
            gausss_law(sphere.charge - other, permittivity),
            "Only the net enclosed charge matters, however it is arranged.",
        )
        scene.tells(
            f"A rod with a negative charge[ of magnitude {other}] is then brought near S, without "
            "touching it. An imaginary closed surface surrounds both.",
            f"A Gaussian surface of irregular shape <now|then> encloses S and, apart from it, only "
            f"a negatively charged rod[, whose charge has a magnitude of {other}].",
            f"Next, a plastic rod carrying[ {other} of] negative charge is held beside S, and a "
            "closed surface is imagined round the pair.",
        )
    scene.assumes(*IN_AIR)
