"""A wire under tension: the port that statics hands to elasticity."""

from dataclasses import dataclass

from ipg_env.physics import Port, Range, Scene, Setting, between, stage

from ...quantities import Force


@dataclass(frozen=True)
class HungLoad(Setting):
    """A load, and the metal wire that helps to hold it up."""

    load: str
    wire: str
    metal: str
    place: str
    mass: Range
    tension: Range
    span: Range  # of a boom or a bar
    modulus: Range
    strength: Range
    poisson: Range


HungLoad(
    "shop sign",
    "shop sign|painted signboard",
    "wire|support wire",
    "steel|stainless steel",
    "outside a bakery|in a shopping arcade|above a market stall",
    between(8, 40, "kg"),
    between(100, 900, "N"),
    between(0.9, 2.2, "m"),
    between(190, 210, "GPa"),
    between(500, 900, "MPa"),
    between(0.27, 0.31),
)
HungLoad(
    "hanging lamp",
    "lantern|chandelier",
    "wire",
    "brass|hard-drawn copper",
    "in a hotel lobby|in a covered courtyard|in an old library",
    between(3, 14, "kg"),
    between(40, 300, "N"),
    between(0.6, 1.6, "m"),
    between(100, 125, "GPa"),
    between(300, 450, "MPa"),
    between(0.32, 0.36),
)
HungLoad(
    "dockside cargo",
    "cargo pallet|boat engine",
    "cable|support cable",
    "steel|galvanised steel",
    "on a quayside|in a boatyard|at a ferry terminal",
    between(150, 900, "kg"),
    between(2, 20, "kN"),
    between(3, 7, "m"),
    between(190, 210, "GPa"),
    between(600, 1400, "MPa"),
    between(0.27, 0.31),
)
HungLoad(
    "theatre loudspeaker",
    "loudspeaker|floodlight",
    "wire|rigging wire",
    "aluminium alloy",
    "above a stage|in a concert hall|in a television studio",
    between(15, 70, "kg"),
    between(200, 1500, "N"),
    between(1.5, 4, "m"),
    between(68, 73, "GPa"),
    between(250, 480, "MPa"),
    between(0.31, 0.35),
)


@dataclass(frozen=True)
class Tensioned(Port):
    """The setting's wire is light, straight and taut. Nothing said so far fixes its size."""

    tension: Force

    state = ("tension",)


def wire_tension(scene: Scene, where: HungLoad) -> Force:
    """The tension, for a stage whose equations fix it."""
    scene.assumes(
        f"<Ignore|Neglect> the weight of the {where.wire}.",
        f"The {where.wire}'s own weight <is negligible|can be ignored>.",
    )
    return scene.effect(
        Force,
        "T",
        f"tension in the {where.wire}",
        where.tension.times(0.4, 1.5),
        told=f"A <load cell|gauge> shows that the tension in the {where.wire} is {{}}.",
        asked=f"<What is|How large is> the tension in the {where.wire}?",
    )


@stage
def taut_wire(scene: Scene, where: HungLoad) -> Tensioned:
    """The tension is simply given."""
    tension = scene.cause(Force, "T", f"tension in the {where.wire}", where.tension)
    scene.tells(
        f"A light {where.wire} that helps to <support|hold up> a {where.load} {where.place} is "
        f"under tension[, of magnitude {tension}].",
        f"Part of the rigging of a {where.load} {where.place} is a light, straight {where.wire}, "
        f"which <carries|bears> a steady tension[ of {tension}].",
        f"A light {where.wire} {where.place} is pulled taut[ with a force of {tension}].",
    )
    return Tensioned(tension)
