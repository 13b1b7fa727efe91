"""Transparent solids and liquids: the ports that carry a refractive index."""

from dataclasses import dataclass

from ipg_env.physics import Port, Quantity, Range, Scene, Setting, between, stage

from .laws import Index


@dataclass(frozen=True)
class OpticalSolid(Setting):
    material: str
    index: Range
    index_spread: Range  # from blue light to red


OpticalSolid("crown glass", "crown glass|optical glass", between(1.5, 1.55), between(0.008, 0.0095))
OpticalSolid("flint glass", "flint glass|lead glass", between(1.58, 1.68), between(0.015, 0.02))
OpticalSolid("dense flint", "dense flint glass", between(1.69, 1.8), between(0.023, 0.03))
OpticalSolid("acrylic", "acrylic|clear plastic", between(1.47, 1.51), between(0.008, 0.009))
OpticalSolid(
    "optical resin", "optical resin|transparent polymer", between(1.55, 1.66), between(0.014, 0.02)
)
OpticalSolid(
    "silica", "silica glass|borosilicate glass", between(1.45, 1.49), between(0.0066, 0.0074)
)


@dataclass(frozen=True)
class OpticalLiquid(Setting):
    liquid: str
    index: Range


OpticalLiquid("brine", "brine|salt solution", between(1.34, 1.38))
OpticalLiquid("syrup", "sugar solution|clear syrup", between(1.36, 1.46))
OpticalLiquid("clear oil", "silicone oil|clear oil", between(1.38, 1.44))
OpticalLiquid("solvent", "solvent|alcohol mixture", between(1.33, 1.39))


@dataclass(frozen=True)
class ClearSolid(Port):
    """The setting's material has been named. Later stages make their own objects out of it."""

    index: Index

    state = ("index",)


@dataclass(frozen=True)
class ClearLiquid(Port):
    """The setting's liquid has been named. Later stages pour it into vessels of their own."""

    index: Index

    state = ("index",)


def index_of(scene: Scene, name: str, draw: Range, symbol: str = "n") -> Quantity:
    """For the stage that brings a material in."""
    scene.introduces(name)
    return scene.cause(
        Index, symbol, f"refractive index of the {name}", draw, draw.times(0.99, 1.01)
    )


@stage
def given_clear_solid(scene: Scene, solid: OpticalSolid) -> ClearSolid:
    """The solid's refractive index is simply given."""
    index = index_of(scene, solid.material, solid.index)
    scene.tells(
        f"<An optical workshop|A laboratory|A maker of optics|A supplier> <stocks|keeps|"
        f"works with> a <certain|particular> {solid.material}[ of refractive index {index}].",
        f"A <batch|quantity|stock> of {solid.material}[, whose refractive index is {index},] is "
        "<delivered to a workshop|set aside for optical work|ready for use>.",
        f"<A technician|An optician|A designer|A student> <chooses|selects|is given> a "
        f"<grade|type|kind> of {solid.material}[ with a refractive index of {index}].",
    )
    return ClearSolid(index)


@stage
def given_clear_liquid(scene: Scene, fluid: OpticalLiquid) -> ClearLiquid:
    """The liquid's refractive index is simply given."""
    index = index_of(scene, fluid.liquid, fluid.index, "n_L")
    scene.tells(
        f"A <drum|carboy|container> holds <some|a stock of> {fluid.liquid}"
        f"[ of refractive index {index}].",
        f"Some {fluid.liquid}[, whose refractive index is {index},] is <to hand|available|"
        "prepared for an experiment>.",
        f"<A chemist|An assistant> <supplies|prepares|brings out> some {fluid.liquid}"
        f"[ with a refractive index of {index}].",
    )
    return ClearLiquid(index)
