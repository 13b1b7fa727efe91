"""Blocks that are sheared or squeezed."""

from dataclasses import dataclass

from ipg_env.physics import Range, Scene, Setting, between, near, stage

from ...quantities import Force, Length, Pressure, Volume
from .laws import Modulus, bulk_modulus, shear_modulus


@dataclass(frozen=True)
class Testpiece(Setting):
    block: str
    side: Range
    shear: Range
    bulk: Range


Testpiece(
    "rubber mount",
    "rubber block|rubber machine mount",
    between(8, 25, "cm"),
    between(0.5, 1.5, "MPa"),
    between(1.5, 2.5, "GPa"),
)
Testpiece(
    "polyurethane pad",
    "polyurethane pad|elastomer bearing pad",
    between(10, 35, "cm"),
    between(2, 9, "MPa"),
    between(1.8, 3, "GPa"),
)


@stage
def sheared_block(scene: Scene, where: Testpiece) -> None:
    """A force along the top of a bonded block shifts it sideways."""
    side = scene.cause(Length, "a", f"side of the square top of the {where.block}", where.side)
    height = scene.cause(
        Length, "h", f"thickness of the {where.block}", near(side, 0.15, 0.35, "cm", "mm")
    )
    modulus = scene.cause(Modulus, "G", f"shear modulus of the {where.block}", where.shear)
    force = scene.cause(Force, "F", "shearing force", near(modulus * side**2, 0.03, 0.12))
    shift = scene.effect(
        Length,
        "x",
        "sideways displacement of the top face",
        between(0.4, 15, "mm"),
        told="The top face <moves|shifts> sideways by {}.",
        asked="How far does the top face <move|shift> sideways?",
    )
    scene.distractor(Modulus, f"bulk modulus of the {where.block}", where.bulk)
    scene.holds(modulus, shear_modulus(force, side**2, shift, height))
    scene.assumes("The shear is uniform and elastic.", "Assume small, uniform, elastic shear.")
    scene.tells(
        f"A {where.block}[, {height} thick,] has a square top[ of side {side}] and is bonded to "
        f"the floor. A horizontal force[ of {force}] is spread over the top face."
        f"[ The shear modulus is {modulus}.]",
        f"A shearing force[ of {force}] acts along the square top face of a {where.block}"
        f"[ (shear modulus {modulus})] whose base is <fixed|held fast>.[ Each edge of that face "
        f"measures {side}.]",
        f"In a test, the base of a square {where.block}[ of thickness {height}] is clamped while "
        f"its top[, {side} along each side,] is pushed parallel to the base[ with {force}].",
    )


@stage
def squeezed_block(scene: Scene, where: Testpiece) -> None:
    """Pressure on all sides reduces a block's volume."""
    volume = scene.cause(
        Volume, "V", f"original volume of the {where.block}", between(400, 5000, "cm^3")
    )
    modulus = scene.cause(Modulus, "B", f"bulk modulus of the {where.block}", where.bulk)
    rise = scene.cause(Pressure, "p", "increase in pressure", between(5, 60, "MPa"))
    lost = scene.effect(
        Volume,
        "v",
        f"decrease in the volume of the {where.block}",
        between(1, 200, "cm^3"),
        told=f"The volume of the {where.block} <shrinks|falls> by {{}}.",
        asked=f"By how much does the volume of the {where.block} <fall|shrink>?",
    )
    scene.distractor(Modulus, f"shear modulus of the {where.block}", where.shear)
    scene.holds(modulus, bulk_modulus(rise, lost, volume))
    scene.assumes("The compression is small and elastic.")
    scene.tells(
        f"A {where.block}[ of volume {volume}] is put in a tank of oil, whose pressure is then "
        f"raised[ by {rise}].[ The bulk modulus of the {where.block} is {modulus}.]",
        f"On a deep-sea <probe|lander>, a {where.block}[ with a bulk modulus of {modulus}] is "
        f"squeezed on all sides as the pressure rises[ by {rise}].[ Its volume at the surface "
        f"was {volume}.]",
        f"A pressure chamber subjects a[ {volume}] {where.block} to a uniform extra pressure"
        f"[ of {rise}].",
    )
