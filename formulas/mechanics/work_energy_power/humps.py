"""Tracks that rise and fall."""

from ipg_env.physics import Scene, near, stage

from ...constants import GRAVITY
from ...quantities import Energy, FrictionCoefficient, Length
from ..friction.laws import kinetic_friction
from ..newtons_laws.laws import weight
from ..newtons_laws.springs import Spring
from .laws import elastic_potential_energy, gravitational_potential_energy, work_of_constant_force
from .sliding import Slider, Sliding, slider_mass, sliding_on


@stage
def change_of_level(scene: Scene, body: Sliding, where: Slider) -> Sliding:
    """A smooth slope carries the body up or down to another level."""
    scene.introduces("terrace")
    way = scene.choose("way", "up", "down")
    g = scene.constant(GRAVITY)
    # Other stages have higher and lower levels too, so this one's is always "the terrace".
    word = "gained" if way == "up" else "lost"
    height = scene.cause(
        Length,
        "h",
        f"height {word} on the smooth slope",
        near(body.speed**2 / g, 0.12, 0.38 if way == "up" else 0.6),
        where.run.times(0.1, 0.4),
        asked="What is the difference in height between the two ends of the smooth slope?",
    )
    after = sliding_on(scene, where, body.mass, "on reaching the terrace")
    change = scene.effect(Energy, "U", f"potential energy {word} on the smooth slope")
    scene.distractor(Length, "width of the terrace", where.size.times(4, 5))
    scene.holds(change, gravitational_potential_energy(body.mass, g, height))
    scene.holds(
        after.energy,
        body.energy - change if way == "up" else body.energy + change,
        "On a smooth slope, kinetic and potential energy have a constant sum.",
    )
    scene.tells(
        f"The {where.body} then <follows|rides|glides along> a smooth slope {way}"
        f"[ through a height of {height}] to a level terrace, never leaving the surface.",
        f"Ahead, a smooth slope <curves|bends> {way}[ through a height of {height}] and flattens "
        f"out into a terrace. The {where.body} <arrives on|reaches> the terrace without losing "
        "contact.",
        f"A smooth slope[ with a vertical {'rise' if way == 'up' else 'drop'} of {height}] <takes|"
        f"carries|leads> the {where.body} {way} to a level terrace, without any jump or jolt.",
    )
    return after


@stage
def coasting_up_a_bank(scene: Scene, body: Sliding, where: Slider) -> None:
    """All the kinetic energy becomes potential energy."""
    scene.introduces("bank")
    height = scene.effect(
        Length,
        "H",
        f"vertical height that the {where.body} gains on the bank",
        where.run.times(0.1, 0.5),
        told=f"The {where.body} <rises|climbs> {{}} vertically on the bank before turning back.",
        asked=f"Through what vertical height does the {where.body} <rise|climb> on the bank?",
    )
    scene.distractor(Length, "width of the bank", where.size.times(4, 5))
    scene.holds(
        body.energy,
        gravitational_potential_energy(body.mass, scene.constant(GRAVITY), height),
        "At the highest point, all the kinetic energy has become potential energy.",
    )
    scene.tells(
        f"The {where.body} then <coasts|runs> up a smooth, curved bank until it <stops for an "
        "instant|is momentarily at rest>.",
        f"The {where.surface} ends in a fixed, frictionless bank that <sweeps|curves> upwards, "
        f"too high for the {where.body} to reach the top.",
        f"<Next|Further on> comes a tall, smooth bank, fixed in place, up which the {where.body} "
        "<glides|slides> as far as it can.",
    )


@stage
def over_the_hump(scene: Scene, body: Sliding, where: Slider) -> None:
    """Does the body get over the hump, or slide back on to the rough approach?"""
    scene.introduces("hump")
    g = scene.constant(GRAVITY)
    coefficient = scene.cause(
        FrictionCoefficient,
        r"\mu",
        "coefficient of kinetic friction on the approach and the shelf",
        where.friction,
    )
    rise = body.speed**2 / (2 * g)
    length = scene.cause(
        Length,
        "L",
        "length of the approach",
        near(rise / coefficient, 0.53, 0.62),
        where.run.times(0.5, 1.5),
    )
    # The test needs both heights, so that neither is left out in a way that hints at the case.
    shelf = scene.cause(
        Length,
        "h",
        "height of the shelf above the approach",
        near(rise, 0.15, 0.45),
        where.run.times(0.06, 0.3),
    )
    crest = scene.cause(
        Length, "b", "height of the hump's crest above the shelf", near(shelf, 0.4, 0.9)
    )
    total = scene.effect(
        Length,
        "s",
        f"total distance that the {where.body} slides on the approach and the shelf",
        asked=f"What total distance does the {where.body} slide on the approach and, if it gets "
        "there, the shelf?",
    )
    scene.distractor(Length, "width of the hump", where.size.times(4, 5))

    normal = scene.step("N", "normal force on the approach", weight(body.mass, g))
    friction = scene.step("f", "friction on the approach", kinetic_friction(coefficient, normal))
    spent = scene.step(
        "W",
        "work against friction on the way to the hump",
        work_of_constant_force(friction, length, 0),
    )
    needed = scene.step(
        "U",
        "potential energy at the crest",
        gravitational_potential_energy(body.mass, g, shelf + crest),
    )
    scene.requires(spent < body.energy)
    clears = scene.regime(
        "clears",
        needed < body.energy - spent,
        f"The {where.body} gets over the hump and stops on the shelf.",
        f"The {where.body} can't reach the crest: it slides back and stops on the approach.",
    )
    kept = scene.step(
        "U_s", "potential energy on the shelf", gravitational_potential_energy(body.mass, g, shelf)
    )
    if clears:
        scene.holds(
            body.energy - kept,
            work_of_constant_force(friction, total, 0),
            "Friction takes all the kinetic energy except what is kept as potential energy.",
        )
    else:
        scene.holds(
            body.energy,
            work_of_constant_force(friction, total, 0),
            "The body ends at its starting height, so friction takes all its kinetic energy.",
        )
        scene.requires(total < 2 * length)
    scene.tells(
        f"The {where.body} next crosses a rough, level approach[ {length} long] to a smooth hump. "
        f"Beyond the hump lies a long, level shelf,[ {shelf}] above the approach but[ {crest}] "
        "below the crest.",
        f"Ahead are a level approach[ of length {length}], which the {where.body} gets across, "
        f"then a frictionless hump, and then a descent[ of {crest}] from its crest to a long "
        f"horizontal shelf that is[ {shelf}] higher than the approach.",
        f"A smooth hump separates a flat approach[, {length} in length,] from a long, flat shelf"
        f"[ {shelf}] higher up. The crest stands[ {crest}] above the shelf. The {where.body} "
        "slides the whole approach and starts up the hump.",
    )
    scene.tells(
        f"Approach and shelf are equally rough[, with a coefficient of kinetic friction of "
        f"{coefficient}]. The {where.body} never leaves the surface, and ends at rest on one of "
        "the two.",
        f"Always in contact with the surface, the {where.body} finally stops on either the "
        "approach or the shelf, which are equally rough"
        f"[ (coefficient of kinetic friction {coefficient})].",
    )


@stage
def least_launch_over_hump(scene: Scene, spring: Spring, where: Slider) -> None:
    """The least compression of a launcher that gets the body to the crest of a hump."""
    scene.introduces("hump")
    ground = scene.choose("ground", "smooth", "rough")
    g = scene.constant(GRAVITY)
    mass = slider_mass(scene, where)
    crest = scene.cause(Length, "H", "height of the hump", where.run.times(0.25, 0.25))
    squeeze = scene.effect(
        Length,
        "x",
        f"least compression of the spring that gets the {where.body} over the hump",
        where.size.times(0.4, 1.4),
        told=f"The {where.body} only just gets over when the spring is compressed by {{}}.",
        asked=f"How far, at the least, must the spring be compressed to get the {where.body} over?",
    )
    needed = scene.step(
        "U", "potential energy at the crest", gravitational_potential_energy(mass, g, crest)
    )
    strip = ""
    why = "In the limit the body reaches the crest with no speed left."
    if ground == "rough":
        length = scene.cause(Length, "L", "length of the rough strip", where.run.times(1, 0.7))
        coefficient = scene.cause(
            FrictionCoefficient,
            r"\mu",
            "coefficient of kinetic friction on the rough strip",
            where.friction,
        )
        normal = scene.step("N", "normal force on the strip", weight(mass, g))
        friction = scene.step("f", "friction on the strip", kinetic_friction(coefficient, normal))
        spent = scene.step(
            "W", "work against friction on the strip", work_of_constant_force(friction, length, 0)
        )
        scene.limit(needed + spent, elastic_potential_energy(spring.stiffness, squeeze), why)
        strip = (
            f" Between the relaxed spring and the hump lies a level, rough strip[ {length} long] "
            f"of {where.rough}[, with a coefficient of kinetic friction of {coefficient}]."
        )
    else:
        scene.limit(needed, elastic_potential_energy(spring.stiffness, squeeze), why)
    scene.tells(
        f"The spring, fixed at one end, is to <fire|launch> a {where.body}[ of mass {mass}] from "
        f"rest along a level {where.surface} and over a smooth hump[ {crest} high].{strip}",
        f"A smooth hump[ of height {crest}] <rises from|interrupts> a horizontal {where.surface}. "
        f"A[ {mass}] {where.body} is pressed against the spring, which is anchored on the level "
        f"some way before it, and released, with the aim of getting it over the crest.{strip}",
        f"The <challenge|task> is to send a[ {mass}] {where.body} over a frictionless hump"
        f"[, whose crest is {crest} above the level {where.surface}], using only the spring as a "
        f"fixed horizontal launcher.{strip}",
    )
