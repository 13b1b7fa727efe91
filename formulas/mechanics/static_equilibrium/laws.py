"""Levers, and the elasticity of solids."""

from typing import Annotated

from ipg_env.physics import Kind, Real, law

from ...quantities import Area, Energy, Force, Length, Pressure, Ratio, Stiffness, Volume

Stress = Annotated[Real, Kind("stress", "Pa", ("MPa", "kPa"))]
Strain = Annotated[Real, Kind("strain", "")]
Modulus = Annotated[Real, Kind("elastic modulus", "Pa", ("GPa", "MPa"))]
StrainEnergyDensity = Annotated[Real, Kind("energy density", "J/m^3", ("kJ/m^3",))]


@law
def law_of_the_lever(load: Force, load_arm: Length, effort_arm: Length) -> Force:
    """On a balanced lever, effort and load are in the inverse ratio of their arms."""
    return load * load_arm / effort_arm


@law
def mechanical_advantage(load: Force, effort: Force) -> Ratio:
    """A machine's mechanical advantage is the load divided by the effort."""
    return load / effort


@law
def tensile_stress(force: Force, cross_section: Area) -> Stress:
    """Tensile stress is the tension per unit area of cross-section."""
    return force / cross_section


@law
def tensile_strain(extension: Length, original_length: Length) -> Strain:
    """Strain is the change in a length as a fraction of that length."""
    return extension / original_length


@law
def youngs_modulus(stress: Stress, strain: Strain) -> Modulus:
    """Within the elastic limit, tensile stress over strain is Young's modulus."""
    return stress / strain


@law
def stiffness_of_wire(modulus: Modulus, cross_section: Area, length: Length) -> Stiffness:
    """A wire acts as a spring whose stiffness is Young's modulus times area over length."""
    return modulus * cross_section / length


@law
def strain_energy(force: Force, extension: Length) -> Energy:
    """An elastic body stores half the final force times the extension."""
    return force * extension / 2


@law
def strain_energy_density(stress: Stress, strain: Strain) -> StrainEnergyDensity:
    """Each unit of volume of a stretched solid stores half the stress times the strain."""
    return stress * strain / 2


@law
def poissons_ratio(lateral_strain: Strain, lengthwise_strain: Strain) -> Ratio:
    """A stretched solid narrows by a fixed fraction of its lengthwise strain."""
    return lateral_strain / lengthwise_strain


@law
def factor_of_safety(breaking_stress: Stress, working_stress: Stress) -> Ratio:
    """The factor of safety is the breaking stress divided by the working stress."""
    return breaking_stress / working_stress


@law
def shear_modulus(force: Force, face_area: Area, shift: Length, thickness: Length) -> Modulus:
    """The shear modulus is the tangential force per unit area over the shift per unit thickness."""
    return (force / face_area) / (shift / thickness)


@law
def bulk_modulus(pressure_rise: Pressure, volume_lost: Volume, volume: Volume) -> Modulus:
    """The bulk modulus is the rise in pressure over the fractional loss of volume."""
    return pressure_rise * volume / volume_lost
