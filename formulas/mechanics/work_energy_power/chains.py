"""Heavy chains, whose potential energy is that of their centre of mass."""

from dataclasses import dataclass

from ipg_env.physics import Range, Scene, Setting, between, near, stage

from ...constants import GRAVITY
from ...quantities import Energy, Length, Mass, Power, Speed, Time
from .laws import average_power, gravitational_potential_energy, kinetic_energy


@dataclass(frozen=True)
class HeavyChain(Setting):
    chain: str
    top: str
    mass: Range
    length: Range


HeavyChain(
    "workshop chain",
    "chain|steel chain",
    "workbench|table",
    between(0.4, 3, "kg"),
    between(50, 90, "cm"),
)
HeavyChain(
    "quayside chain",
    "mooring chain|heavy rope",
    "wharf|loading platform",
    between(6, 30, "kg"),
    between(2, 6, "m"),
)


@stage
def overhanging_chain(scene: Scene, where: HeavyChain) -> None:
    """A chain that hangs partly over an edge is hauled back, or left to slide off."""
    fate = scene.choose("fate", "hauled", "released")
    g = scene.constant(GRAVITY)
    mass = scene.cause(Mass, "M", f"mass of the whole {where.chain}", where.mass)
    length = scene.cause(Length, "L", f"length of the whole {where.chain}", where.length)
    over = scene.cause(Length, "b", "length that overhangs at first", near(length, 0.25, 0.7))
    scene.distractor(Length, f"width of the {where.top}", where.length.times(1.5, 1.5))
    depth = "The overhanging part has its share of the mass, centred half its length down."
    first = gravitational_potential_energy(mass * (over / length), g, over / 2)
    scene.requires(over < length)
    scene.tells(
        f"A uniform, flexible {where.chain}[ of mass {mass}] lies straight on a smooth, level "
        f"{where.top}, held with[ {over}| part] of its length hanging over the edge."
        f"[ The {where.chain} is {length} long in all.]",
        f"[A length of {over}|One end] of a uniform[ {mass}] {where.chain}[, {length} long,] "
        f"dangles from the edge of a frictionless horizontal {where.top}. The rest is held "
        "stretched out on top.",
        f"On a smooth, flat {where.top}, someone holds one end of a uniform {where.chain}"
        f"[ of length {length}], laid out at right angles to the edge. The other end hangs "
        f"freely[, {over} below the top].[ The {where.chain} has a mass of {mass}.]",
    )
    if fate == "hauled":
        time = scene.cause(Time, "t", "time taken by the haul", between(3, 12, "s"))
        work = scene.effect(
            Energy, "W", "work done in the haul", asked="How much work does the haul take?"
        )
        power = scene.effect(Power, "P", "average power of the haul")
        scene.holds(work, first, depth)
        scene.holds(power, average_power(work, time))
        scene.tells(
            f"The {where.chain} is then <hauled|drawn|pulled> slowly back until none of it "
            f"overhangs[, which takes {time}].",
            f"A slow haul[ lasting {time}] brings the whole {where.chain} on to the {where.top}.",
        )
        return
    speed = scene.effect(
        Speed,
        "v",
        f"speed of the {where.chain} as its last part leaves the {where.top}",
        asked=f"How fast is the {where.chain} moving as the last of it leaves the {where.top}?",
    )
    energy = scene.effect(Energy, "K", f"kinetic energy of the {where.chain} as it comes off")
    before = scene.step(
        "U_1", "potential energy missing at first, relative to the top", first, depth
    )
    scene.holds(
        before + energy,
        gravitational_potential_energy(mass, g, length / 2),
        "In the end the whole mass is centred half the length down, and energy is conserved.",
    )
    scene.holds(energy, kinetic_energy(mass, speed))
    scene.tells(
        f"Released from rest, the {where.chain} slides off. A smooth guide at the edge turns it "
        "straight down, and it touches nothing below.",
        f"The {where.chain} is let go, and runs off through a small frictionless guide that "
        "steers it vertically downwards, clear of the ground.",
    )
