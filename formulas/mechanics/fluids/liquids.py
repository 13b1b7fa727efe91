"""A liquid, and the ways of finding its density."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Real, Scene, Setting, between, near, one_of, stage

from ...constants import GRAVITY
from ...quantities import Density, Force, Length, Mass, Time, Volume
from ..newtons_laws.drag_laws import archimedes_upthrust
from ..newtons_laws.laws import weight
from .laws import hydrostatic_pressure, mass_from_density, relative_density

INCOMPRESSIBLE = (
    "<Treat|Regard> <all liquids|every liquid> as incompressible.",
    "Liquids <may be taken to be|are assumed to be|can be treated as> incompressible.",
)


@dataclass(frozen=True)
class Fluid(Setting):
    """A liquid at work. Thin ones have a `flow_speed`, and thick ones a `viscosity`."""

    liquid: str
    place: str
    worker: str
    density: Range
    depth: Range  # of the tanks that hold it
    tension: Range = Setting.NO_RANGE
    flow_speed: Range = Setting.NO_RANGE
    viscosity: Range = Setting.NO_RANGE
    oil_density: Range = Setting.NO_RANGE  # for liquids that lie on water without mixing


Fluid(
    "salt works",
    liquid="brine|salt solution",
    place="at a salt works|at a desalination plant|in a pickle factory",
    worker="plant chemist|technician",
    density=between(1060, 1190, "kg/m^3"),
    depth=between(1.2, 5, "m"),
    tension=between(74, 82, "mN/m"),
    flow_speed=between(0.8, 3, "m/s"),
)
Fluid(
    "fuel depot",
    liquid="kerosene|paraffin|jet fuel",
    place="at a fuel depot|at an airfield|at a refinery",
    worker="fuel inspector|depot engineer",
    density=between(780, 830, "kg/m^3"),
    depth=between(2, 9, "m"),
    tension=between(23, 30, "mN/m"),
    flow_speed=between(1, 3, "m/s"),
    oil_density=between(780, 830, "kg/m^3"),
)
Fluid(
    "distillery",
    liquid="alcohol|raw spirit",
    place="at a distillery|in a perfume factory|at a biofuel plant",
    worker="distiller|quality controller",
    density=between(800, 900, "kg/m^3"),
    depth=between(1, 4, "m"),
    tension=between(22, 29, "mN/m"),
    flow_speed=between(0.6, 2.4, "m/s"),
)
Fluid(
    "engine test bay",
    liquid="coolant|antifreeze mixture",
    place="in an engine test bay|at an ice rink|in a refrigeration plant",
    worker="mechanic|maintenance engineer",
    density=between(1040, 1100, "kg/m^3"),
    depth=between(0.8, 2.5, "m"),
    tension=between(50, 62, "mN/m"),
    flow_speed=between(0.8, 2.8, "m/s"),
)
Fluid(
    "cider mill",
    liquid="juice|apple juice|grape juice",
    place="at a bottling plant|on a fruit farm|in a soft-drinks factory",
    worker="food scientist|cellar hand",
    density=between(1045, 1095, "kg/m^3"),
    depth=between(1, 4, "m"),
    tension=between(48, 64, "mN/m"),
    flow_speed=between(0.6, 2.2, "m/s"),
)
Fluid(
    "paint works",
    liquid="turpentine|solvent",
    place="at a paint works|in a varnish factory|at a printing works",
    worker="works chemist|apprentice",
    density=between(850, 880, "kg/m^3"),
    depth=between(0.9, 3, "m"),
    tension=between(25, 30, "mN/m"),
    flow_speed=between(0.6, 2.2, "m/s"),
    oil_density=between(850, 880, "kg/m^3"),
)
Fluid(
    "machine shop",
    liquid="gear oil|lubricating oil|engine oil",
    place="in a machine shop|at a shipyard|in a lubricants laboratory",
    worker="fitter|laboratory assistant",
    density=between(860, 920, "kg/m^3"),
    depth=between(0.8, 3, "m"),
    tension=between(29, 35, "mN/m"),
    viscosity=between(0.2, 0.9, "Pa*s"),
    oil_density=between(860, 920, "kg/m^3"),
)
Fluid(
    "sweet factory",
    liquid="syrup|glucose syrup",
    place="in a sweet factory|at a sugar refinery|in an industrial bakery",
    worker="food technologist|process engineer",
    density=between(1330, 1420, "kg/m^3"),
    depth=between(0.8, 3.5, "m"),
    viscosity=between(1.5, 8, "Pa*s"),
)
Fluid(
    "soap works",
    liquid="glycerine|glycerol solution",
    place="at a soap works|in a pharmaceutical plant|in a cosmetics laboratory",
    worker="analyst|pharmacist",
    density=between(1230, 1260, "kg/m^3"),
    depth=between(0.8, 3, "m"),
    tension=between(62, 66, "mN/m"),
    viscosity=between(0.3, 1.4, "Pa*s"),
)


@dataclass(frozen=True)
class Liquid(Port):
    """The setting's liquid has been named, and is incompressible. Any vessel for it is free."""

    density: Density

    state = ("density",)


def liquid_density(scene: Scene, where: Fluid, draw: Range | None = None) -> Real:
    """For the stage that brings the liquid in."""
    scene.assumes(*INCOMPRESSIBLE)
    return scene.cause(
        Density,
        r"\rho",
        f"density of the {where.liquid}",
        draw or where.density,
        told=f"The {where.liquid} has a density of {{}}.",
    )


def water_density(scene: Scene) -> Real:
    return scene.cause(Density, r"\rho_w", "density of water", one_of(1000, unit="kg/m^3"))


def _unlike_water(scene: Scene, rho: Real, water: Real) -> None:
    """If the two weighings nearly agreed, the third would hardly affect the density."""
    scene.prefers(0.01 * water**2 < (rho - water) ** 2)


@stage
def given_liquid(scene: Scene, where: Fluid) -> Liquid:
    """The liquid's density is simply given."""
    rho = liquid_density(scene, where)
    scene.tells(
        f"A {where.worker} {where.place} <is working with|runs some tests on|is studying> "
        f"{where.liquid}[ of density {rho}].",
        f"The {where.liquid} <used|handled|stored> {where.place}[ has a density of {rho}| is "
        "<under test|being studied>].",
        f"Some {where.liquid}[, whose density is {rho},] <is kept|has arrived|is in use> "
        f"{where.place}.",
    )
    return Liquid(rho)


@stage
def density_bottle(scene: Scene, where: Fluid) -> Liquid:
    """A bottle is weighed full of water, then full of the liquid."""
    scene.introduces("bottle", "water")
    rho, water = liquid_density(scene, where), water_density(scene)
    empty = scene.cause(Mass, "m_0", "mass of the empty bottle", between(25, 90, "g"))
    first = scene.cause(
        Mass, "m_1", "mass of the bottle when full of water", near(empty, 1.7, 2.3, "g")
    )
    volume = scene.effect(Volume, "V_b", "capacity of the bottle")
    second = scene.effect(Mass, "m_2", f"mass of the bottle when full of {where.liquid}")
    scene.distractor(Length, "diameter of the bottle's neck", between(8, 16, "mm"))
    scene.holds(first - empty, mass_from_density(water, volume), "The water fills the bottle.")
    scene.holds(
        second - empty,
        mass_from_density(rho, volume),
        f"The {where.liquid} fills the same volume.",
    )
    scene.shortcut(
        (second - empty) / (first - empty),
        relative_density(rho, water),
        "The two fillings have equal volumes.",
    )
    _unlike_water(scene, rho, water)
    scene.tells(
        f"A {where.worker} {where.place} weighs a bottle[ of capacity {volume}] three times: empty"
        f"[ ({empty})], full of water[ ({first})] and full of {where.liquid}[ ({second})].",
        f"To <check|test> the {where.liquid} used {where.place}, a density bottle[ of mass {empty}]"
        f" is filled to the brim with water[, which brings the balance to {first}]. The bottle is "
        f"then dried and refilled with the {where.liquid}[, and the balance reads {second}].",
        f"A glass bottle[ that holds {volume}] is <put on a balance|weighed> first full of "
        f"{where.liquid}[, for a total of {second},] and then full of water"
        f"[, for a total of {first}].",
    )
    return Liquid(rho)


@stage
def balanced_columns(scene: Scene, where: Fluid) -> Liquid:
    """In a U-tube, a column of the liquid stands on water and balances a shorter one."""
    scene.introduces("U-tube", "water")
    g = scene.constant(GRAVITY)
    rho, water = liquid_density(scene, where, where.oil_density), water_density(scene)
    column = scene.cause(
        Length, "h_c", f"length of the column of {where.liquid}", between(8, 32, "cm")
    )
    level = scene.effect(
        Length, "h_w", "height of the water's free surface above the boundary between the liquids"
    )
    gap = scene.effect(Length, r"\delta", "difference in height between the two free surfaces")
    scene.distractor(Length, "bore of the U-tube", between(8, 20, "mm"))
    pressure = scene.step(
        "p_b", "gauge pressure at the boundary", hydrostatic_pressure(rho, g, column)
    )
    scene.holds(
        pressure,
        hydrostatic_pressure(water, g, level),
        "The pressure in the water is the same at that level in both arms.",
    )
    scene.holds(gap, column - level, "Both columns are measured from the level of the boundary.")
    scene.tells(
        f"An upright U-tube, open at both ends, holds water. A {where.worker} pours {where.liquid} "
        f"into one arm, where it floats without mixing[ as a column {column} long].",
        f"A <sample|specimen> of the {where.liquid} used {where.place} rests on water in one limb "
        f"of an open, vertical U-tube[, as a column {column} long]. The other limb holds only "
        f"water[, which stands {level} above the boundary between the liquids].",
        f"In one arm of an open, upright U-tube, a[ {column}] column of {where.liquid} lies on top "
        f"of water and does not mix with it. The top of this column is[ {gap}] higher than the "
        "water in the other arm.",
    )
    return Liquid(rho)


@stage
def weighed_in_two_liquids(scene: Scene, where: Fluid) -> Liquid:
    """A sinker is weighed under water, then under the liquid."""
    scene.introduces("sinker", "water")
    g = scene.constant(GRAVITY)
    rho, water = liquid_density(scene, where), water_density(scene)
    dry = scene.cause(Force, "W_s", "weight of the sinker in air", between(1.2, 9.5, "N"))
    first = scene.cause(
        Force, "T_1", "apparent weight of the sinker in water", near(dry, 0.5, 0.62)
    )
    second = scene.effect(Force, "T_2", f"apparent weight of the sinker in the {where.liquid}")
    solid = scene.effect(Density, r"\rho_s", "density of the sinker", measurable=False)
    volume = scene.effect(Volume, "V_s", "volume of the sinker")
    mass = scene.step("m_s", "mass of the sinker", mass_from_density(solid, volume))
    scene.holds(dry, weight(mass, g))
    scene.distractor(Time, "time allowed for each reading to settle", between(10, 45, "s"))
    for name, density, reading in (("water", water, first), (f"the {where.liquid}", rho, second)):
        scene.holds(
            dry - reading,
            archimedes_upthrust(density, volume, g),
            f"In {name}, the sinker seems lighter by the weight of liquid that it displaces.",
        )
    scene.shortcut(
        (dry - second) / (dry - first),
        relative_density(rho, water),
        "The two losses of weight are the weights of equal volumes of the liquids.",
    )
    _unlike_water(scene, rho, water)
    scene.assumes(
        "<Ignore|Neglect> the buoyancy of the air.", "The upthrust of the air is negligible."
    )
    scene.tells(
        f"A solid sinker[ of volume {volume}] hangs by a fine thread from a force meter"
        f"[, which reads {dry} in air]. A {where.worker} <lowers|dips> the sinker until it is "
        f"fully submerged, first in water[, where the meter shows {first},] and then in "
        f"{where.liquid}[, where it shows {second}].",
        f"To <test|check> a batch of {where.liquid} {where.place}, a sinker is weighed in air[ "
        f"({dry})], wholly immersed in water[ ({first})] and wholly immersed in the "
        f"{where.liquid}[ ({second})].",
        f"A {where.worker} suspends a sinker[ that weighs {dry} in air] completely under the "
        f"surface of some {where.liquid}[, where it seems to weigh {second}], and repeats the "
        f"<test|weighing> in water[, getting {first}].",
    )
    return Liquid(rho)
