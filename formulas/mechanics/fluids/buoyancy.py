"""Floating, sinking and being held under."""

from ipg_env.physics import Scene, between, near, one_of, stage

from ...constants import GRAVITY
from ...quantities import (
    Area,
    Density,
    Energy,
    Force,
    Fraction,
    Length,
    Mass,
    Volume,
)
from ..newtons_laws.drag_laws import archimedes_upthrust
from ..newtons_laws.laws import hookes_law, weight
from ..newtons_laws.springs import Spring
from ..work_energy_power.laws import elastic_potential_energy
from .laws import law_of_flotation, mass_from_density
from .liquids import Fluid, Liquid

NO_AIR_UPTHRUST = (
    "<Ignore|Neglect> the buoyancy of the air.",
    "The upthrust of the air is negligible.",
)


@stage
def float_or_sink(scene: Scene, liquid: Liquid, where: Fluid) -> None:
    """Does a sealed jar float, or sink until it is wholly under?"""
    scene.introduces("jar")
    g, rho = scene.constant(GRAVITY), liquid.density
    volume = scene.cause(Volume, "V", "outer volume of the jar", between(300, 2500, "cm^3", "L"))
    mass = scene.cause(Mass, "m", "total mass of the jar", near(rho * volume, 0.55, 1.5))
    upthrust = scene.effect(
        Force,
        "B",
        "upthrust on the jar once it has settled",
        asked="What buoyant force acts on the jar once it has settled?",
    )
    scene.distractor(Length, f"depth of the {where.liquid} in the vat", where.depth)
    load = scene.step("W", "weight of the jar", weight(mass, g))
    most = scene.step("B_m", "upthrust when wholly submerged", archimedes_upthrust(rho, volume, g))
    floats = scene.regime(
        "floats",
        load < most,
        "The liquid can give more upthrust than the jar weighs, so the jar floats.",
        "The jar weighs more than the greatest upthrust, so it sinks.",
    )
    if floats:
        scene.holds(upthrust, load, "On a floating body, the upthrust equals the weight.")
    else:
        scene.holds(upthrust, most, "The sunken jar displaces its whole volume.")
    scene.assumes(*NO_AIR_UPTHRUST)
    scene.tells(
        f"A sealed, rigid jar[ of total mass {mass}][, with an outer volume of {volume},] is "
        f"<dropped|tossed> into a deep vat of the {where.liquid} and left to settle.",
        f"A <trainee|visiting student|contractor> lets a closed[ {mass}] jar fall into a deep vat "
        f"of the {where.liquid}, where it may float or sink."
        f"[ The outer volume of the jar is {volume}.]",
        f"A tightly stoppered jar[ with an external volume of {volume}] slips into a deep vat full "
        f"of the {where.liquid}, and comes to rest."
        f"[ With its contents, the jar has a mass of {mass}.]",
    )


@stage
def loaded_until_awash(scene: Scene, liquid: Liquid, where: Fluid) -> None:
    """The greatest load that a floating slab carries."""
    scene.introduces("slab")
    rho = liquid.density
    light = scene.cause(Density, r"\rho_b", "density of the slab", near(rho, 0.3, 0.7))
    area = scene.cause(Area, "S", "area of the slab's top face", between(200, 2400, "cm^2"))
    thickness = scene.cause(Length, "H", "thickness of the slab", between(4, 16, "cm"))
    fraction = scene.effect(
        Fraction, "f", "fraction of the unloaded slab's volume that is submerged", measurable=False
    )
    draught = scene.effect(
        Length,
        "d",
        "depth to which the unloaded slab sinks",
        told="Unloaded, the slab floats with its underside {} below the surface.",
    )
    load = scene.effect(
        Mass,
        "M",
        "greatest mass of the load that stays dry",
        told="The load stays dry only if its mass is at most {}.",
        asked="What is the greatest mass that the load can have and stay dry?",
    )
    scene.distractor(Length, f"depth of the {where.liquid} in the vat", where.depth)
    scene.prefers(5 * thickness**2 < area)  # A stubby slab would tip over.
    scene.holds(fraction, law_of_flotation(light, rho))
    scene.holds(draught, fraction * thickness, "That fraction of the thickness is submerged.")
    own = scene.step("m_b", "mass of the slab", mass_from_density(light, area * thickness))
    scene.limit(
        own + load,
        mass_from_density(rho, area * thickness),
        "With its top just awash, the slab displaces its own mass and that of the load.",
    )
    scene.shortcut(
        load,
        mass_from_density(rho, area * (thickness - draught)),
        "The load displaces the layer that was above the surface.",
    )
    scene.tells(
        f"A uniform rectangular slab[ of density {light}] floats level in a vat of the "
        f"{where.liquid}.[ The slab is {thickness} thick.] A load is then <centred|set squarely> "
        f"on the slab's top face[, which has an area of {area}].",
        f"A <trainee|visiting student|contractor> floats a flat, uniform slab[, {thickness} "
        f"thick,] on a vat of the {where.liquid}, as a raft for a load that must stay dry. The "
        f"slab remains horizontal.[ Its density is {light}.]",
        f"A load is to ride, high and dry, in the middle of a solid, even slab[ of area {area}] "
        f"that lies flat on the surface of the {where.liquid} in a vat.",
    )


@stage
def buoy_held_under(scene: Scene, liquid: Liquid, spring: Spring, where: Fluid) -> None:
    """A spring tethers a light body beneath the surface."""
    scene.introduces("buoy")
    g, rho, k = scene.constant(GRAVITY), liquid.density, spring.stiffness
    volume = scene.cause(
        Volume,
        "V",
        "volume of the buoy",
        between(0.5, 60, "L"),
    )
    light = scene.cause(Density, r"\rho_b", "mean density of the buoy", near(rho, 0.25, 0.65))
    stretch = scene.effect(
        Length,
        "x",
        "extension of the spring that holds the buoy",
        between(0.8, 8, "cm"),
        told="The buoy stretches the spring by {}.",
        asked="By how much does the buoy stretch the spring?",
    )
    tension = scene.effect(Force, "T", "tension in the spring that holds the buoy")
    stored = scene.effect(Energy, "U", "energy stored in the spring that holds the buoy")
    scene.distractor(Length, "diameter of the vat", where.depth.times(1.5, 1))
    mass = scene.step("m", "mass of the buoy", mass_from_density(light, volume))
    load = scene.step("W", "weight of the buoy", weight(mass, g))
    scene.holds(
        load + tension,
        archimedes_upthrust(rho, volume, g),
        "The upthrust balances the weight and the pull of the spring together.",
    )
    scene.holds(tension, hookes_law(k, stretch))
    scene.holds(stored, elastic_potential_energy(k, stretch))
    scene.tells(
        f"The spring tethers a buoy[ of volume {volume}] to the floor of a vat of the "
        f"{where.liquid}. The buoy[, whose mean density is {light},] is at rest, wholly submerged.",
        f"A buoy[ of mean density {light}] would float in the {where.liquid}, but is held still "
        "and completely under the surface by the spring, which is hooked to the bottom of the "
        f"vat.[ The volume of the buoy is {volume}.]",
        f"In a vat of the {where.liquid}, a fully immersed[ {volume}] buoy pulls straight up on "
        "the spring, whose lower end is fixed. Everything is in equilibrium.",
    )


@stage
def alloy_weighed_in_liquid(scene: Scene, liquid: Liquid, where: Fluid) -> None:
    """Weighing an ingot dry and submerged tells how much of each metal is in it."""
    scene.introduces("ingot", "sinker")
    g, rho = scene.constant(GRAVITY), liquid.density
    (dense, dense_value), (light, light_value) = scene.pick(
        "metals",
        {
            "gold and silver": (("gold", 19300), ("silver", 10500)),
            "lead and tin": (("lead", 11300), ("tin", 7300)),
            "copper and aluminium": (("copper", 8900), ("aluminium", 2700)),
        },
    )
    masses, volumes = [], []
    for n, (metal, value) in enumerate(((dense, dense_value), (light, light_value)), 1):
        density = scene.cause(
            Density, rf"\rho_{n}", f"density of {metal}", one_of(value, unit="kg/m^3")
        )
        mass = scene.cause(Mass, f"m_{n}", f"mass of {metal} in the ingot", between(200, 900, "g"))
        volume = scene.unknown(Volume, f"V_{n}", f"volume of the {metal}")
        scene.holds(mass, mass_from_density(density, volume))
        masses.append(mass)
        volumes.append(volume)
    total = scene.effect(Mass, "m", "mass of the ingot")
    loss = scene.effect(
        Force,
        "B",
        "apparent loss of weight of the submerged ingot",
        told="When submerged, the ingot seems to weigh {} less.",
    )
    reading = scene.effect(Force, "T", "tension in the wire when the ingot is submerged")
    scene.distractor(Length, "length of the wire", between(15, 60, "cm"))
    scene.holds(total, masses[0] + masses[1], "The masses of the two metals add.")
    scene.holds(loss, archimedes_upthrust(rho, volumes[0] + volumes[1], g))
    scene.holds(
        reading + loss, weight(total, g), "The wire and the upthrust together carry the weight."
    )
    scene.assumes("The volumes of the metals simply add.", "Alloying does not change the volume.")
    scene.assumes(*NO_AIR_UPTHRUST)
    scene.tells(
        f"A solid ingot[ of mass {total}] contains only {dense} and {light}.[ Of its mass, "
        f"{masses[0]} is {dense}.][ The {light} in it amounts to {masses[1]}.] It hangs on a fine "
        f"wire, completely under the {where.liquid}.",
        f"To assay an ingot of {dense} and {light}[, of mass {total}], a <trainee|visiting "
        f"student|contractor> suspends it by a thin wire so that the {where.liquid} covers it[, "
        f"and finds that it seems {loss} lighter].",
        f"A foundry casts[ {masses[0]} of] {dense} and[ {masses[1]} of] {light} into a solid "
        f"ingot, which is weighed on a light wire while fully immersed in the {where.liquid}.",
    )
