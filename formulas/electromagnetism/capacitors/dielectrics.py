"""Changing a charged capacitor, and the limit that its dielectric sets."""

from typing import Annotated

from ipg_env.physics import Kind, Real, Scene, between, law, near, stage

from ...constants import PERMITTIVITY, Permittivity
from ...mechanics.work_energy_power.laws import work_of_constant_force
from ...quantities import Area, Capacitance, Charge, ElectricField, Force, Length, Ratio, Voltage
from ..electrostatics.field_laws import SmallEnergy
from ..electrostatics.laws import uniform_field
from ..electrostatics.ports import NO_FRINGING
from ..electrostatics.spheres import energy_of_charged_conductor
from .capacitor import ChargedCapacitor
from .charging import FIRST_VOLTAGE, NO_LEAKAGE, stored_in
from .construction import (
    AIR_IS_VACUUM,
    Dielectric,
    dielectric_constant,
    parallel_plate_capacitance,
)
from .laws import capacitor_charge, capacitor_energy, capacitor_energy_from_charge

EnergyDensity = Annotated[Real, Kind("energy density", "J/m^3")]


@law
def capacitance_with_dielectric(constant: Ratio, empty: Capacitance) -> Capacitance:
    """Filling a capacitor multiplies its capacitance by the dielectric constant."""
    return constant * empty


@law
def force_between_plates(charge: Charge, permittivity: Permittivity, area: Area) -> Force:
    """Each plate is pulled by the field of the other, which is half the field in the gap."""
    return charge**2 / (2 * permittivity * area)


@law
def electric_energy_density(permittivity: Permittivity, field: ElectricField) -> EnergyDensity:
    """An electric field stores, in unit volume, half the permittivity times its square."""
    return 0.5 * permittivity * field**2


def _air_capacitor(scene: Scene) -> Real:
    """For a stage that brings in Y as a pair of plates in air. Returns their first voltage."""
    scene.introduces("capacitor Y", "plates")
    scene.assumes(*AIR_IS_VACUUM)
    scene.assumes(*NO_FRINGING)
    scene.assumes(*NO_LEAKAGE)
    scene.distractor(Length, "thickness of the metal of each plate", between(0.3, 2, "mm"))
    return scene.cause(Voltage, "V_0", FIRST_VOLTAGE, between(60, 600, "V"))


@stage
def dielectric_slid_in(scene: Scene, filler: Dielectric) -> ChargedCapacitor:
    """A slab fills the gap, at constant charge or at constant voltage."""
    isolated = scene.choose("supply", "removed", "kept") == "removed"
    start = _air_capacitor(scene)
    empty = scene.cause(Capacitance, "C_0", "capacitance of Y with air", between(80, 700, "pF"))
    constant = dielectric_constant(scene, filler)
    filled = scene.effect(Capacitance, "C", "capacitance of Y with the slab")
    scene.holds(filled, capacitance_with_dielectric(constant, empty))
    voltage: Real
    if isolated:
        voltage = scene.effect(Voltage, "V", "voltage of Y just after the slab is inserted")
        charge, after = stored_in(scene, filled, voltage, "just after the slab is inserted")
        scene.holds(charge, capacitor_charge(empty, start), "Isolated, Y keeps its first charge.")
        before = scene.step("U_0", "energy stored with air", capacitor_energy(empty, start))
        fall = scene.effect(SmallEnergy, "W", "fall in the stored energy as the slab goes in")
        scene.holds(fall, before - after, "Compare the energies without and with the slab.")
        order = "The supply is removed, and <then|next|after that> {}."
    else:
        voltage = start
        charge, _ = stored_in(scene, filled, voltage, "just after the slab is inserted")
        first = scene.step("Q_0", "charge with air", capacitor_charge(empty, start))
        extra = scene.effect(Charge, r"\Delta Q", "extra charge supplied as the slab goes in")
        scene.holds(extra, charge - first, "The supply holds the voltage, and makes up the charge.")
        order = "With the supply still connected, {}. Y is then isolated."
    scene.tells(
        f"A parallel-plate capacitor Y,[ of capacitance {empty}] with air between its plates, is "
        f"charged by a DC supply[ to {start}].",
        f"A steady[ {start}] supply charges an air-spaced[ {empty}] parallel-plate capacitor, Y.",
        f"Capacitor Y has parallel plates separated by air[, and a capacitance of {empty}]. It is "
        f"connected to a DC supply[ of {start}].",
    )
    slab = f"slab of {filler.material}[ of dielectric constant {constant}]"
    scene.tells(
        order.format(f"a {slab} is <inserted|pushed in|eased in>, filling the gap"),
        order.format(f"the whole gap is filled with a {slab}"),
    )
    return ChargedCapacitor(filled, voltage)


@stage
def plates_pulled_apart(scene: Scene) -> ChargedCapacitor:
    """At constant charge the field stays the same, and the work done is stored in more of it."""
    permittivity = scene.constant(PERMITTIVITY)
    start = _air_capacitor(scene)
    area = scene.cause(Area, "A", "area of each plate", between(150, 900, "cm^2"))
    narrow = scene.cause(Length, "d_0", "first separation of the plates", between(0.8, 3, "mm"))
    wide = scene.cause(Length, "d", "final separation of the plates", near(narrow, 1.6, 4))
    voltage = scene.effect(Voltage, "V", "voltage of Y just after its plates are moved")
    final = scene.effect(Capacitance, "C", "capacitance of Y after its plates are moved")
    force = scene.effect(Force, "F", "force between the plates while they are being moved")
    work = scene.effect(
        SmallEnergy,
        "W",
        "work done in separating the plates",
        asked="How much work is done against the attraction in separating the plates?",
    )
    density = scene.effect(
        EnergyDensity, "u", "energy density in the gap while the plates are moved", measurable=False
    )
    first = scene.step(
        "C_0", "first capacitance", parallel_plate_capacitance(1, permittivity, area, narrow)
    )
    charge = scene.step("Q", "charge that Y keeps", capacitor_charge(first, start))
    field = scene.step("E", "field in the gap", uniform_field(start, narrow))
    scene.holds(final, parallel_plate_capacitance(1, permittivity, area, wide))
    scene.holds(
        field, uniform_field(voltage, wide), "The charge is unchanged, and so the field is too."
    )
    scene.shortcut(charge, capacitor_charge(final, voltage), "Isolated, Y keeps its charge.")
    scene.holds(force, force_between_plates(charge, permittivity, area))
    scene.holds(work, work_of_constant_force(force, wide - narrow, 0))
    scene.holds(density, electric_energy_density(permittivity, field))
    scene.requires(narrow < wide)
    scene.tells(
        f"Capacitor Y has parallel plates[ of area {area}][, {narrow} apart,] in air. It is charged"
        f"[ to {start}] and isolated, and the plates are then pulled slowly further apart[, to a "
        f"separation of {wide}].",
        f"An air-spaced parallel-plate capacitor Y is charged[ to {start}], and its supply is "
        f"removed. Insulating handles then slowly widen the gap[, which was {narrow}].[ The final "
        f"gap is {wide}.][ Each plate has an area of {area}.]",
        f"Two parallel plates in air[, each of area {area},] form capacitor Y. They are charged[ "
        f"to {start}][ while {narrow} apart], disconnected, and drawn gently away from each other"
        f"[ until the gap is {wide}].",
    )
    return ChargedCapacitor(final, voltage)


@stage
def dielectric_at_breakdown(scene: Scene, filler: Dielectric) -> None:
    """The dielectric's strength limits the voltage, the charge and the energy."""
    material = filler.material
    area = scene.cause(Area, "A", "area of each foil", between(20, 400, "cm^2"))
    gap = scene.cause(Length, "d", f"thickness of the {material}", between(0.2, 1.2, "mm"))
    constant = dielectric_constant(scene, filler)
    strength = scene.cause(
        ElectricField, "E_b", f"dielectric strength of the {material}", filler.strength
    )
    voltage = scene.effect(Voltage, "V_m", "greatest voltage that the capacitor can withstand")
    charge = scene.effect(Charge, "Q_m", "greatest charge that the capacitor can hold")
    energy = scene.effect(SmallEnergy, "U_m", "greatest energy that the capacitor can store")
    scene.distractor(Length, "thickness of each foil", between(10, 40, "um"))
    scene.limit(
        strength,
        uniform_field(voltage, gap),
        "At the limit, the field equals the dielectric strength.",
    )
    capacitance = scene.step(
        "C",
        "capacitance",
        parallel_plate_capacitance(constant, scene.constant(PERMITTIVITY), area, gap),
    )
    scene.holds(charge, capacitor_charge(capacitance, voltage))
    scene.holds(energy, capacitor_energy(capacitance, voltage))
    scene.shortcut(energy, capacitor_energy_from_charge(charge, capacitance))
    scene.shortcut(energy, energy_of_charged_conductor(charge, voltage))
    scene.assumes(*NO_FRINGING)
    scene.tells(
        f"A capacitor is a flat sheet of {material}[, {gap} thick,] with a metal foil[ of area "
        f"{area}] on each face.[ The dielectric constant is {constant}.] The sheet breaks down in "
        f"too strong a field[, one above {strength}].",
        f"Two matching foils[, each of area {area},] are pressed on to opposite sides of a flat "
        f"layer of {material}[ (dielectric constant {constant})][ of thickness {gap}]. This "
        f"capacitor is limited only by the layer's dielectric strength[, {strength}].",
        f"A designer <chooses|specifies|selects> {material}[, with a dielectric strength of "
        f"{strength},] to fill the[ {gap}] gap between the parallel foils of a high-voltage "
        f"capacitor.[ Each foil covers {area}.][ The dielectric constant is {constant}.]",
    )
