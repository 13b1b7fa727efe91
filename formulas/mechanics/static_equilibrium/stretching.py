"""What a tension does to the wire that carries it."""

from ipg_env.physics import Real, Scene, between, near, one_of, pi, sqrt, stage

from ...quantities import Area, Energy, Length, Ratio, Stiffness
from ..newtons_laws.laws import hookes_law, springs_in_series
from ..work_energy_power.laws import elastic_potential_energy
from .laws import (
    Modulus,
    Strain,
    StrainEnergyDensity,
    Stress,
    factor_of_safety,
    poissons_ratio,
    stiffness_of_wire,
    strain_energy,
    strain_energy_density,
    tensile_strain,
    tensile_stress,
    youngs_modulus,
)
from .rigging import HungLoad, Tensioned

ELASTIC = (
    "The metal stays within its elastic limit, and its stretch is too small to alter the geometry.",
    "<Assume|Take it> that stress is proportional to strain, and that the deformation is small.",
)


def _section(scene: Scene, where: HungLoad, diameter: Real) -> Area:
    area = scene.unknown(Area, "A", f"cross-sectional area of the {where.wire}")
    scene.holds(area, pi * diameter**2 / 4, "The cross-section is a circle.")
    return area


def _metal(scene: Scene, line: Tensioned, where: HungLoad) -> tuple[Modulus, Length, Area]:
    """Young's modulus, the diameter and the cross-section."""
    modulus = scene.cause(Modulus, "E", f"Young modulus of the {where.metal}", where.modulus)
    diameter = scene.cause(
        Length,
        "d",
        f"diameter of the {where.wire}",
        near(sqrt(line.tension / modulus), 32, 60, "mm"),
        between(0.4, 25, "mm"),
    )
    scene.assumes(*ELASTIC)
    return modulus, diameter, _section(scene, where, diameter)


def _describe(scene: Scene, where: HungLoad, modulus: Real, diameter: Real) -> None:
    scene.tells(
        f"The {where.wire} is solid {where.metal}[ (Young's modulus {modulus})] with a circular "
        f"cross-section[ of diameter {diameter}].",
        f"<Treat|Regard> the {where.wire} as a solid cylinder of {where.metal}"
        f"[, {diameter} in diameter].[ For this metal Young's modulus is {modulus}.]",
        f"The {where.wire} is a single round strand[, {diameter} thick,] of {where.metal}"
        f"[, whose Young's modulus is {modulus}].",
    )


@stage
def stretched_wire(scene: Scene, line: Tensioned, where: HungLoad) -> None:
    """The wire lengthens, and stores energy."""
    modulus, diameter, area = _metal(scene, line, where)
    length = scene.cause(
        Length, "L", f"unstretched length of the {where.wire}", where.span.times(2.2, 2)
    )
    stress = scene.effect(Stress, r"\sigma", f"tensile stress in the {where.wire}")
    strain = scene.effect(Strain, r"\varepsilon", f"strain in the {where.wire}")
    extension = scene.effect(
        Length,
        "e",
        f"extension of the {where.wire}",
        between(0.3, 20, "mm"),
        told=f"The tension <lengthens|stretches> the {where.wire} by {{}}.",
        asked=f"By how much does the tension <stretch|lengthen> the {where.wire}?",
    )
    energy = scene.effect(
        Energy,
        "U",
        f"elastic energy stored in the {where.wire}",
        asked=f"How much elastic energy does the {where.wire} <store|hold>?",
    )
    scene.distractor(Stress, f"breaking stress of the {where.metal}", where.strength)

    scene.holds(stress, tensile_stress(line.tension, area))
    scene.holds(modulus, youngs_modulus(stress, strain))
    scene.holds(strain, tensile_strain(extension, length))
    scene.holds(energy, strain_energy(line.tension, extension))
    stiffness = scene.step(
        "k", f"stiffness of the {where.wire}", stiffness_of_wire(modulus, area, length)
    )
    scene.shortcut(line.tension, hookes_law(stiffness, extension))
    scene.shortcut(energy, elastic_potential_energy(stiffness, extension))
    _describe(scene, where, modulus, diameter)
    scene.tells(f"[<Unstretched|With no load|When slack>, the {where.wire} is {length} long.]")


@stage
def narrowed_wire(scene: Scene, line: Tensioned, where: HungLoad) -> None:
    """The wire thins as it stretches."""
    modulus, diameter, area = _metal(scene, line, where)
    ratio = scene.cause(Ratio, r"\nu", f"Poisson ratio of the {where.metal}", where.poisson)
    thinning = scene.effect(
        Length,
        r"\delta",
        f"decrease in the diameter of the {where.wire}",
        between(0.05, 10, "um"),
        told=f"The tension reduces the diameter of the {where.wire} by {{}}.",
        asked=f"By how much does the tension reduce the diameter of the {where.wire}?",
    )
    density = scene.effect(
        StrainEnergyDensity, "u", f"elastic energy per unit volume of the {where.wire}"
    )
    scene.distractor(Stress, f"breaking stress of the {where.metal}", where.strength)

    stress = scene.step(r"\sigma", "tensile stress", tensile_stress(line.tension, area))
    strain = scene.unknown(Strain, r"\varepsilon", "lengthwise strain")
    scene.holds(modulus, youngs_modulus(stress, strain))
    scene.holds(density, strain_energy_density(stress, strain))
    lateral = scene.step(r"\varepsilon_d", "lateral strain", tensile_strain(thinning, diameter))
    scene.holds(ratio, poissons_ratio(lateral, strain))
    _describe(scene, where, modulus, diameter)
    scene.tells(f"[For this metal, Poisson's ratio is {ratio}.]")


@stage
def thinnest_safe_wire(scene: Scene, line: Tensioned, where: HungLoad) -> None:
    """The least diameter that leaves a required margin against breaking."""
    strength = scene.cause(
        Stress, r"\sigma_b", f"breaking stress of the {where.metal}", where.strength
    )
    margin = scene.cause(Ratio, "n", "required factor of safety", one_of(2, 2.5, 3, 4, 5, 6))
    diameter = scene.effect(
        Length,
        "d",
        f"least permissible diameter of the {where.wire}",
        between(0.4, 25, "mm"),
        told=f"The thinnest {where.wire} that will do has a diameter of {{}}.",
        asked=f"What is the <smallest|least> diameter that the {where.wire} may have?",
    )
    scene.distractor(Modulus, f"Young modulus of the {where.metal}", where.modulus)

    area = _section(scene, where, diameter)
    stress = scene.step(r"\sigma", "working stress", tensile_stress(line.tension, area))
    scene.limit(
        margin,
        factor_of_safety(strength, stress),
        "At the least diameter, the breaking stress is just the required multiple of the stress.",
    )
    scene.tells(
        f"The {where.wire} is to be a solid round length of {where.metal}[, which breaks at a "
        f"stress of {strength}]. <Regulations|The design rules> demand a <minimum|certain> factor "
        f"of safety against breaking[, namely {margin}].",
        f"<An engineer|A designer> wants the {where.wire}, a solid cylinder of {where.metal}"
        f"[ (breaking stress {strength})], to be as thin as possible while keeping the required "
        f"factor of safety[ of {margin}] against breaking.",
        f"The breaking stress must be at least[ {margin} times| a set multiple of] the stress in "
        f"the {where.wire}, which is solid {where.metal} of circular section; this multiple is the "
        f"factor of safety.[ The metal breaks at {strength}.]",
    )


@stage
def two_gauge_wire(scene: Scene, line: Tensioned, where: HungLoad) -> None:
    """The wire is a thin length and a thick one, joined end to end."""
    modulus = scene.cause(Modulus, "E", f"Young modulus of the {where.metal}", where.modulus)
    thin = scene.cause(
        Area,
        "A_1",
        "cross-sectional area of the thin part",
        near(line.tension / modulus, 800, 2000, "mm^2"),
    )
    thick = scene.cause(
        Area, "A_2", "cross-sectional area of the thick part", near(thin, 1.4, 2.5, "mm^2")
    )
    first = scene.cause(Length, "L_1", "unstretched length of the thin part", where.span)
    second = scene.cause(
        Length, "L_2", "unstretched length of the thick part", near(first, 1.1, 2.2)
    )
    extension = scene.effect(
        Length,
        "e",
        f"total extension of the {where.wire}",
        between(0.3, 25, "mm"),
        told=f"Altogether the {where.wire} stretches by {{}}.",
    )
    stiffness = scene.effect(Stiffness, "k", f"stiffness of the whole {where.wire}")
    scene.distractor(Stress, f"breaking stress of the {where.metal}", where.strength)

    parts = [
        scene.step(f"k_{n}", f"stiffness of the {name} part", stiffness_of_wire(modulus, *size))
        for n, name, size in ((1, "thin", (thin, first)), (2, "thick", (thick, second)))
    ]
    scene.holds(stiffness, springs_in_series(parts))
    scene.holds(line.tension, hookes_law(stiffness, extension))
    share = scene.unknown(Length, "e_1", "extension of the thin part")
    scene.holds(line.tension, hookes_law(parts[0], share), "Each part bears the whole tension.")
    scene.shortcut(
        line.tension,
        hookes_law(parts[1], extension - share),
        "The thick part bears the same tension, and supplies the rest of the extension.",
    )
    scene.assumes(*ELASTIC)
    scene.tells(
        f"The {where.wire} is made of {where.metal}[ (Young's modulus {modulus})] in two parts, "
        f"joined end to end: a thin one[ of cross-section {thin}][, {first} long,] and a thick one"
        f"[ of cross-section {thick}].[ The thick part is {second} long.]",
        f"A thin part[ of length {first}] and a thick part[ of length {second}], one after the "
        f"other, form the {where.wire}. Both are {where.metal}[, with a Young's modulus of "
        f"{modulus}].[ The thin part has a cross-section of {thin}.]",
        f"The cross-section of the {where.wire} steps up abruptly from a thin part[ ({thin})] to a "
        f"thick part[ ({thick})], though it is {where.metal} throughout.",
    )
