"""What fixes a capacitance: shape, dielectric, and the joining of several capacitors."""

from dataclasses import dataclass

from ipg_env.physics import Range, Real, Scene, Setting, between, law, log, near, pi, stage

from ...constants import PERMITTIVITY, Permittivity
from ...quantities import Area, Capacitance, Length, Ratio
from ..dc_circuits.resistors import Circuit
from ..electrostatics.ports import NO_FRINGING
from .capacitor import Capacitor
from .laws import capacitors_in_parallel, capacitors_in_series

AIR_IS_VACUUM = (
    "Take the dielectric constant of air as one.",
    "Air has <the same permittivity as|the permittivity of> a vacuum here.",
)


@law
def parallel_plate_capacitance(
    constant: Ratio, permittivity: Permittivity, area: Area, gap: Length
) -> Capacitance:
    """Parallel plates have a capacitance of the gap's permittivity times area over separation."""
    return constant * permittivity * area / gap


@law
def capacitance_with_slab(
    permittivity: Permittivity, area: Area, gap: Length, thickness: Length, constant: Ratio
) -> Capacitance:
    """A slab counts as a layer of air thinner than itself by its dielectric constant."""
    return permittivity * area / (gap - thickness + thickness / constant)


@law
def spherical_capacitance(
    constant: Ratio, permittivity: Permittivity, inner: Length, outer: Length
) -> Capacitance:
    """Concentric spheres' capacitance goes as the product of their radii over the difference."""
    return 4 * pi * constant * permittivity * inner * outer / (outer - inner)


@law
def cylindrical_capacitance(
    constant: Ratio, permittivity: Permittivity, length: Length, inner: Length, outer: Length
) -> Capacitance:
    """Coaxial cylinders' capacitance goes as length over the logarithm of their radii's ratio."""
    return 2 * pi * constant * permittivity * length / log(outer / inner)


@dataclass(frozen=True)
class Dielectric(Setting):
    material: str
    constant: Range
    strength: Range


Dielectric("glass dielectric", "glass", between(4.5, 7.5), between(9, 14, "MV/m", "kV/mm"))
Dielectric("mica dielectric", "mica", between(5.2, 7), between(40, 90, "MV/m", "kV/mm"))
Dielectric("acrylic dielectric", "acrylic", between(2.6, 3.6), between(15, 30, "MV/m", "kV/mm"))
Dielectric("porcelain dielectric", "porcelain", between(5.5, 7), between(6, 12, "MV/m", "kV/mm"))
Dielectric("nylon dielectric", "nylon", between(3.2, 4.2), between(14, 20, "MV/m", "kV/mm"))


def dielectric_constant(scene: Scene, of: Dielectric) -> Real:
    return scene.cause(Ratio, r"\kappa", f"dielectric constant of the {of.material}", of.constant)


def _built(scene: Scene, within: Range | None = None) -> Real:
    scene.introduces("capacitor Y")
    return scene.effect(Capacitance, "C", "capacitance of capacitor Y", within)


@stage
def plate_capacitor(scene: Scene, filler: Dielectric) -> Capacitor:
    """Parallel plates, with a dielectric in all of the gap or in part of it."""
    filling = scene.choose("filling", "full", "slab", "half")
    scene.introduces("plates")
    permittivity, material = scene.constant(PERMITTIVITY), filler.material
    area = scene.cause(Area, "A", "area of each plate", between(100, 900, "cm^2"))
    gap = scene.cause(Length, "d", "distance between the plates", between(0.8, 5, "mm"))
    constant = dielectric_constant(scene, filler)
    total = _built(scene, between(40, 4000, "pF"))
    scene.distractor(Length, "thickness of the metal of each plate", between(0.3, 2, "mm"))
    named = f"{material}[ of dielectric constant {constant}]"
    if filling == "full":
        scene.holds(total, parallel_plate_capacitance(constant, permittivity, area, gap))
        inside = f"The gap is <completely|entirely> filled with {named}."
    elif filling == "slab":
        thickness = scene.cause(Length, "t", f"thickness of the {material}", near(gap, 0.4, 0.8))
        scene.holds(total, capacitance_with_slab(permittivity, area, gap, thickness, constant))
        scene.requires(thickness < gap)
        inside = (
            f"A slab of {named}[, {thickness} thick,] covers the whole of one plate, and air fills "
            "the rest of the gap."
        )
    else:
        halves = [
            scene.step(
                f"C_{symbol}",
                f"capacitance of the half with {what}",
                parallel_plate_capacitance(value, permittivity, area / 2, gap),
            )
            for symbol, what, value in (("d", material, constant), ("a", "air", 1))
        ]
        scene.holds(
            total, capacitors_in_parallel(halves), "The halves share one voltage, so they add."
        )
        inside = (
            f"Over half their area, {named} fills the gap from plate to plate; the rest is air."
        )
    if filling != "full":
        scene.assumes(*AIR_IS_VACUUM)
    scene.assumes(*NO_FRINGING)
    scene.tells(
        f"Capacitor Y <consists of|is made from|has> two parallel plates[, each of area {area}]"
        f"[, set {gap} apart]. {inside}",
        f"Two flat metal plates[ of area {area}] face each other across a uniform gap[ of {gap}], "
        f"forming an uncharged capacitor Y. {inside}",
        f"A <home-made|demonstration|hand-built> parallel-plate capacitor, Y, starts uncharged."
        f"[ Its plates are {gap} apart.][ Each plate's area is {area}.] {inside}",
    )
    return Capacitor(total)


@stage
def concentric_capacitor(scene: Scene) -> Capacitor:
    """One conductor inside another: a pair of spheres, or a coaxial cable."""
    spheres = scene.choose("shape", "spheres", "cable") == "spheres"
    permittivity = scene.constant(PERMITTIVITY)
    insulator = "oil" if spheres else "plastic"
    constant = scene.cause(
        Ratio, r"\kappa", f"dielectric constant of the {insulator}", between(2, 3.2)
    )
    inner = scene.cause(
        Length,
        "a",
        "radius of the inner conductor",
        between(5, 16, "cm") if spheres else between(0.4, 1.5, "mm"),
    )
    outer = scene.cause(
        Length,
        "b",
        "inside radius of the outer conductor",
        near(inner, 1.2, 1.7) if spheres else near(inner, 2.5, 6),
    )
    total = _built(scene, between(20, 4000, "pF"))
    scene.distractor(Length, "thickness of the outer conductor", between(0.2, 0.9, "mm"))
    scene.requires(inner < outer)
    filled = f"{insulator}[ of dielectric constant {constant}]"
    if spheres:
        scene.holds(total, spherical_capacitance(constant, permittivity, inner, outer))
        scene.tells(
            f"Capacitor Y is a metal sphere[ of radius {inner}] inside a concentric, earthed shell"
            f"[ of inner radius {outer}], with {filled} filling the space between.",
            f"A hollow, earthed metal sphere[, of inside radius {outer},] is filled with {filled}. "
            f"A metal ball[ of radius {inner}] at its centre completes capacitor Y.",
            f"In a spherical capacitor Y, {filled} separates the inner conductor[ (radius "
            f"{inner})] from the earthed, concentric outer one[ (inside radius {outer})].",
        )
    else:
        length = scene.cause(Length, "l", "length of the cable", between(2, 25, "m"))
        scene.holds(total, cylindrical_capacitance(constant, permittivity, length, inner, outer))
        scene.assumes(*NO_FRINGING)
        scene.tells(
            f"A[ {length}] length of coaxial cable serves as capacitor Y. Its core[, of radius "
            f"{inner},] is separated from its sheath[, of inner radius {outer},] by {filled}.",
            f"Capacitor Y is an offcut of coaxial cable[, {length} long], filled with {filled}.[ "
            f"The central wire has a radius of {inner}.][ The screen's inside radius is {outer}.]",
            f"A wire[ of radius {inner}] runs along the axis of a metal tube[ of inside radius "
            f"{outer}], packed with {filled}. This cable[, of length {length},] is capacitor Y.",
        )
    return Capacitor(total)


@stage
def capacitor_network(scene: Scene, where: Circuit) -> Capacitor:
    """Capacitors in series and in parallel, nested up to three deep, act as one."""
    # Whether each further capacitor joins in series with all those before it.
    joins = scene.pick(
        "layout",
        {
            "series": (True,),
            "parallel": (False,),
            "pair in series": (False, True),
            "chain in parallel": (True, False),
            "ladder": (True, False, True),
            "shunted branch": (False, True, False),
        },
    )
    size = where.capacitance.times(1.5, 1.5) if joins[-1] else where.capacitance.times(0.7, 0.7)
    first = scene.cause(Capacitance, "C_J", "capacitance of capacitor J", size)
    total = _built(scene, where.capacitance.times(0.5, 1.5))
    scene.distractor(Length, "height of capacitor J", between(12, 45, "mm"))
    so_far: Real = first
    clauses = []
    for number, in_series in enumerate(joins):
        label, group = "KLM"[number], ("J and K", "J, K and L", "")[number]
        part = scene.cause(
            Capacitance, f"C_{label}", f"capacitance of capacitor {label}", near(first, 0.45, 1.9)
        )
        joined = (capacitors_in_series if in_series else capacitors_in_parallel)([so_far, part])
        if number == len(joins) - 1:
            scene.holds(total, joined)
        else:
            so_far = scene.step(f"C_{{{'JKL'[: number + 2]}}}", f"capacitance of {group}", joined)
        before = (f"capacitor J[ ({first})]", "that pair", "that whole group of three")[number]
        how = "series" if in_series else "parallel"
        clauses.append(f"{before} is in {how} with capacitor {label}[ ({part})]")
    build = ("; " if len(clauses) > 2 else ", and ").join(clauses)
    scene.tells(
        f"A bank of uncharged capacitors <serves|is used|acts> as a single capacitor, Y. <In it|"
        f"Within the bank>, {build}.",
        f"Capacitor Y is <made up|assembled|built> from uncharged parts: {build}.",
        f"On a <circuit board|terminal strip|panel>, {build}. All start uncharged, "
        "and the combination is <called|treated as|known as> capacitor Y.",
    )
    return Capacitor(total)
