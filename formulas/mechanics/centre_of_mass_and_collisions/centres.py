"""Centres of mass of particles and flat shapes, and a centre of mass that can't move."""

from dataclasses import dataclass

from ipg_env.physics import Range, Scene, Setting, between, hypot, near, stage

from ...quantities import Length, Mass, Speed
from .centroid_laws import (
    centroid_of_semicircular_plate,
    centroid_of_semicircular_wire,
    centroid_of_triangle,
)
from .laws import centre_of_mass, linear_momentum


@dataclass(frozen=True)
class Workpiece(Setting):
    """Who makes flat shapes and ornaments, and from what."""

    sheet: str

    maker: str
    size: Range


Workpiece(
    "metal shop",
    "sheet steel|sheet brass|aluminium sheet",
    "machinist|metalworker",
    between(6, 25, "cm"),
)
Workpiece(
    "sign maker's studio",
    "plywood|acrylic sheet|hardboard",
    "sign maker|sculptor|set builder",
    between(15, 60, "cm"),
)


@dataclass(frozen=True)
class FloatingCraft(Setting):
    walker: str
    craft: str
    water: str
    walker_mass: Range
    mass: Range
    length: Range


FloatingCraft(
    "angler's punt",
    "angler|ferryman",
    "punt|rowing boat",
    "lake|millpond",
    between(55, 95, "kg"),
    between(80, 220, "kg"),
    between(2, 4.5, "m"),
)
FloatingCraft(
    "dog on a raft",
    "dog|retriever",
    "raft|paddleboard",
    "pond|lagoon",
    between(15, 35, "kg"),
    between(15, 60, "kg"),
    between(1.2, 2.8, "m"),
)


@stage
def walking_on_a_boat(scene: Scene, where: FloatingCraft) -> None:
    """The boat drifts back so that the centre of mass stays where it was."""
    asked = scene.choose("about", "distance", "speed")
    own = scene.cause(Mass, "m", f"mass of the {where.walker}", where.walker_mass)
    mass = scene.cause(Mass, "M", f"mass of the {where.craft}", where.mass)
    scene.distractor(Length, f"depth of the {where.water}", between(2, 9, "m"))
    if asked == "distance":
        walk = scene.cause(Length, "L", f"distance walked along the {where.craft}", where.length)
        drift = scene.effect(
            Length,
            "d",
            f"distance that the {where.craft} moves through the water",
            told=f"The {where.craft} <shifts|moves> {{}} through the water.",
            asked=f"How far does the {where.craft} <move|shift> through the water?",
        )
        scene.holds(
            0,
            centre_of_mass([own, mass], [walk - drift, -drift]),
            "No outside horizontal force acts, so the centre of mass is not displaced.",
        )
        how = f"[ {walk}] along it in a straight line and stops"
    else:
        pace = scene.cause(
            Speed, "u", f"walking speed relative to the {where.craft}", between(0.6, 1.8, "m/s")
        )
        back = scene.effect(
            Speed,
            "V",
            f"speed of the {where.craft} through the water during the walk",
            asked=f"How fast does the {where.craft} move through the water during the walk?",
        )
        scene.holds(
            0,
            linear_momentum([own, mass], [pace - back, -back]),
            "The total momentum stays zero, with both velocities measured from the water.",
        )
        how = f" steadily along it[, at {pace} relative to the {where.craft}]"
    scene.assumes(
        "The water offers no resistance.", "<Ignore|Neglect> the <drag|resistance> of the water."
    )
    scene.tells(
        f"A {where.walker}[ of mass {own}] stands on a {where.craft}[ of mass {mass}] at rest on a "
        f"still {where.water}, and then walks{how}.",
        f"A[ {mass}] {where.craft} floats motionless and untied on a calm {where.water} until the"
        f"[ {own}] {where.walker} standing on board walks{how}.",
        f"All is at rest on a {where.water} when a[ {own}] {where.walker}, aboard a free-floating"
        f"[ {mass}] {where.craft}, <moves|walks>{how}.",
    )


@stage
def loaded_rod_balance(scene: Scene, where: Workpiece) -> None:
    """The centre of mass of a uniform rod that carries two small weights."""
    length = scene.cause(Length, "L", "length of the rod", where.size.times(6, 3))
    rod = scene.cause(Mass, "M", "mass of the rod", between(0.3, 2, "kg"))
    first = scene.cause(Mass, "m_A", "mass of weight A", near(rod, 0.5, 2.5))
    second = scene.cause(Mass, "m_B", "mass of weight B", near(rod, 0.5, 3))
    place = scene.cause(Length, "b", "distance between the weights", near(length, 0.6, 0.9))
    centre = scene.effect(
        Length,
        "x",
        "distance from weight A to the centre of mass of the loaded rod",
        told="The loaded rod balances {} from weight A.",
        asked="How far from weight A <does the loaded rod balance|is the centre of mass of the "
        "whole>?",
    )
    scene.distractor(Length, "height of the rod above the floor", between(0.8, 2, "m"))
    scene.holds(
        centre,
        centre_of_mass([first, rod, second], [0, length / 2, place]),
        "Measure from weight A, and put the rod's own mass at its midpoint.",
    )
    scene.tells(
        f"A {where.maker} fixes a small weight A[ of mass {first}] to one end of a uniform rod"
        f"[ {length} long], and a small[ {second}] weight B[ {place}] further along it."
        f"[ The rod's own mass is {rod}.]",
        f"A uniform[ {rod}] rod[ of length {length}] carries two point weights. Weight A"
        f"[, of mass {first},] is at one tip, and weight B[, of mass {second},] is clamped"
        f"[ {place} from that tip| part of the way along].",
        f"For a hanging mobile, a compact[ {first}] weight A and a compact[ {second}] "
        "weight B are mounted"
        f"[ {place} apart] on a straight, uniform[ {rod}] rod[, {length} in length], with A at "
        "the very end.",
    )


@stage
def disc_with_a_hole(scene: Scene, where: Workpiece) -> None:
    """A hole counts as a negative mass."""
    form = scene.choose("form", "disc", "sphere")
    power, hole = (2, "hole") if form == "disc" else (3, "cavity")
    sizes = between(12, 30, "cm") if form == "disc" else between(6, 10, "cm")
    radius = scene.cause(Length, "R", f"radius of the {form}", sizes)
    small = scene.cause(Length, "r", f"radius of the {hole}", near(radius, 0.35, 0.6))
    offset = scene.cause(
        Length,
        "d",
        f"distance between the centres of the {form} and the {hole}",
        near(radius - small, 0.5, 0.95),
    )
    mass = scene.cause(
        Mass, "M", f"mass that the {form} would have without the {hole}", between(2, 6, "kg")
    )
    shift = scene.effect(
        Length,
        "x",
        f"distance from the centre of the {form} to the centre of mass of what remains",
        told=f"What remains has its centre of mass {{}} from the centre of the {form}.",
        asked=f"How far from the centre of the {form} is the centre of mass of what remains?",
    )
    scene.distractor(Length, f"width of the bench on which the {form} lies", between(1.3, 2, "m"))
    share = (small / radius) ** power
    scene.holds(
        0,
        centre_of_mass([mass * (1 - share), mass * share], [-shift, offset]),
        "Putting the missing piece back would bring the centre of mass to the centre; the masses "
        f"are in proportion to the {'areas' if form == 'disc' else 'volumes'}.",
    )
    scene.requires(small + offset < radius)
    shape = "circular" if form == "disc" else "spherical"
    scene.tells(
        f"A {where.maker} makes a uniform {form}[ of radius {radius}], with an "
        f"off-centre {shape} {hole}[ of radius {small}] wholly inside it[, centred {offset} from "
        "the middle].",
        f"A solid {form}[, {radius} in radius,] is uniform except for one {shape} {hole}"
        f"[ of radius {small}], which lies within it[, {offset}] off centre.",
        f"Within a uniform {form}[ of radius {radius}], a {shape} {hole}[ of radius {small}] has "
        f"been left. The two centres are[ {offset}| some way] apart.",
    )


@stage
def hanging_half_circle(scene: Scene, where: Workpiece) -> None:
    """A half circle hangs with its centre of mass below the corner that holds it."""
    form = scene.choose("form", "plate", "wire")
    radius = scene.cause(Length, "R", f"radius of the {form}", where.size.times(1.3, 0.8))
    centre = scene.effect(
        Length,
        "y",
        f"distance from the midpoint of the diameter to the {form}'s centre of mass",
        asked=f"How far is the {form}'s centre of mass from the midpoint of the diameter?",
    )
    depth = scene.effect(Length, "d", f"depth of the hanging {form}'s centre of mass below the pin")
    scene.distractor(Length, f"thickness of the {form}", between(2, 4, "mm"))
    law = centroid_of_semicircular_plate if form == "plate" else centroid_of_semicircular_wire
    scene.holds(centre, law(radius))
    scene.holds(
        depth,
        hypot(radius, centre),
        "The centre of mass hangs directly below the pin, at its distance from that end.",
    )
    thing = (
        f"uniform semicircular plate of {where.sheet}"
        if form == "plate"
        else "thin, uniform wire in the shape of an open semicircular arc"
    )
    hung = f"[{depth:?} The {form} hangs at rest from a smooth pin at one end of its diameter.]"
    scene.tells(
        f"A {where.maker} <makes|prepares> a {thing}[, of radius {radius}].{hung}",
        f"One part of a <mobile|shop sign|model> is a {thing}[, with a radius of {radius}].{hung}",
        f"A {thing}[, {radius} in radius,] has been made by a {where.maker}.{hung}",
    )


@stage
def capped_rectangle(scene: Scene, where: Workpiece) -> None:
    """The centre of mass of a flat shape made of a rectangle and a triangle or a half disc."""
    cap = scene.choose("cap", "triangle", "half disc")
    tall = scene.cause(Length, "h", "height of the rectangle", where.size.times(2, 0.8))
    lower = scene.cause(Mass, "m_1", "mass of the rectangle", between(200, 600, "g"))
    upper = scene.cause(Mass, "m_2", f"mass of the {cap}", near(lower, 0.4, 1.5))
    if cap == "triangle":
        size = scene.cause(Length, "b", "height of the triangle", near(tall, 0.6, 1.5))
        own, words = centroid_of_triangle(size), f"an isosceles triangle[ {size} high]"
    else:
        size = scene.cause(Length, "R", "radius of the half disc", near(tall, 0.5, 1.2))
        own, words = centroid_of_semicircular_plate(size), f"a half disc[ of radius {size}]"
    centre = scene.effect(
        Length,
        "y",
        "height of the whole shape's centre of mass above its bottom edge",
        told="The whole shape has its centre of mass {} above the bottom edge.",
        asked="How far above the bottom edge is the centre of mass of the whole shape?",
    )
    scene.distractor(Length, "thickness of the rectangle", between(4, 9, "mm"))
    above = scene.step("y_2", f"height of the {cap}'s centre of mass above the joint", own)
    scene.holds(
        centre,
        centre_of_mass([lower, upper], [tall / 2, tall + above]),
        "Treat each part as a particle at its own centre of mass.",
    )
    scene.tells(
        f"A flat, upright shape is made of two uniform plates of different materials. The lower is "
        f"a rectangle[ {tall} high][ with a mass of {lower}]; on its top edge stands {words}"
        f"[, of mass {upper}].",
        f"A {where.maker} joins the straight base of {words}[, of mass {upper},] to the top edge "
        f"of an upright[ {lower}] rectangle[ of height {tall}], in one plane. Each plate is "
        "uniform, but their materials differ.",
        f"An upright plaque has two uniform parts, cut from unlike sheets: a[ {lower}] rectangle"
        f"[, {tall} tall,] and, standing on its upper edge, {words}[ with a mass of {upper}].",
    )
