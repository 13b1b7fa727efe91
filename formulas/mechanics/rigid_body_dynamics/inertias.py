"""A rotor's moment of inertia, from its shape or from the parts that it is built of."""

from ipg_env.physics import Quantity, Real, Scene, near, one_of, stage, whole

from ...quantities import Count, Length, Mass, MomentOfInertia
from .inertia_laws import (
    inertia_from_radius_of_gyration,
    inertia_of_cone,
    inertia_of_plate,
    inertia_of_rod_about_end,
    inertia_of_spherical_shell,
    inertia_of_thick_ring,
    perpendicular_axis_theorem,
)
from .laws import (
    inertia_of_disc,
    inertia_of_ring,
    inertia_of_rod,
    inertia_of_solid_sphere,
    parallel_axis_theorem,
)
from .rotors import Rotor, Spinner, rotor_inertia


def _mass(scene: Scene, where: Spinner) -> Quantity:
    scene.distractor(Length, "length of the shaft", where.radius.times(5, 2.6))
    return scene.cause(Mass, "M", f"mass of the {where.body}", where.mass)


def _size(scene: Scene, where: Spinner, symbol: str, name: str, scale: float = 1) -> Quantity:
    draw = where.radius.times(scale, scale)
    return scene.cause(Length, symbol, f"{name} of the {where.body}", draw)


def _tell(scene: Scene, where: Spinner, mass: Real, shape: str, axis: str) -> None:
    scene.tells(
        f"A {where.body}[ of mass {mass}] {where.place} <may be treated as|is modelled as|has the "
        f"form of> {shape}. It <can turn|is free to rotate> on a fixed vertical shaft {axis}.",
        f"<Treat|Regard|Model> a[ {mass}] {where.body} as {shape}. The vertical shaft on which it "
        f"<turns|revolves> runs {axis}.",
        f"A {where.body} {where.place} is, <in effect|to a good approximation>, {shape}, <mounted|"
        f"set up> to <spin|turn> about a vertical shaft {axis}.[ Its mass is {mass}.]",
    )


@stage
def wheel_inertia(scene: Scene, where: Spinner) -> Rotor:
    """The rotor is a disc, or a ring with thick walls."""
    mass, inertia = _mass(scene, where), rotor_inertia(scene, where)
    if scene.choose("shape", "disc", "thick ring") == "disc":
        radius = _size(scene, where, "R", "radius")
        scene.holds(inertia, inertia_of_disc(mass, radius))
        shape = f"a uniform solid <disc|cylinder>[ of radius {radius}]"
    else:
        outer = _size(scene, where, "R_2", "outer radius")
        inner = scene.cause(
            Length, "R_1", f"inner radius of the {where.body}", near(outer, 0.35, 0.75, "cm")
        )
        scene.holds(inertia, inertia_of_thick_ring(mass, inner, outer))
        shape = (
            f"a uniform disc[ of outer radius {outer}] with a concentric circular hole"
            f"[ of radius {inner}]"
        )
    _tell(scene, where, mass, shape, "along its axis of symmetry")
    return Rotor(inertia)


@stage
def rotor_by_gyration(scene: Scene, where: Spinner) -> Rotor:
    """The rotor's mass and radius of gyration are known."""
    mass, inertia = _mass(scene, where), rotor_inertia(scene, where)
    gyration = _size(scene, where, "k", "radius of gyration", 0.75)
    scene.holds(inertia, inertia_from_radius_of_gyration(mass, gyration))
    scene.tells(
        f"A {where.body}[ of mass {mass}] {where.place} can <turn|rotate> on a fixed vertical shaft"
        f"[, about which its radius of gyration is {gyration}].",
        f"A vertical shaft {where.place} <carries|supports> a[ {mass}] {where.body}.[ The <maker|"
        f"designer> <quotes|gives> its radius of gyration about the shaft as {gyration}.]",
        f"A {where.body}[, whose radius of gyration about its axis is {gyration},] is free to "
        f"<spin|revolve> on a vertical shaft.[ It has a mass of {mass}.]",
    )
    return Rotor(inertia)


@stage
def solid_inertia(scene: Scene, where: Spinner) -> Rotor:
    """The rotor is one of the standard bodies of the tables."""
    form = scene.choose("shape", "sphere", "shell", "cone", "plate", "rod", "rod about end")
    mass, inertia = _mass(scene, where), rotor_inertia(scene, where)
    made_of = f" of {where.material}"
    if form == "sphere":
        draw = where.radius.times(0.55, 0.4)  # Small enough for a solid of this mass.
        radius = scene.cause(Length, "R", f"radius of the {where.body}", draw)
        scene.holds(inertia, inertia_of_solid_sphere(mass, radius))
        shape, axis = f"a uniform solid sphere[ of radius {radius}]", "along a diameter"
    elif form == "shell":
        radius = _size(scene, where, "R", "radius")
        scene.holds(inertia, inertia_of_spherical_shell(mass, radius))
        shape = f"a thin, uniform spherical shell{made_of}[ with a radius of {radius}]"
        axis = "through its centre"
    elif form == "cone":
        radius = _size(scene, where, "R", "base radius", 0.7)
        scene.holds(inertia, inertia_of_cone(mass, radius))
        shape = f"a uniform solid cone[ of base radius {radius}]"
        axis = "along its axis of symmetry"
    elif form == "plate":
        length = _size(scene, where, "a", "length", 2.2)
        width = scene.cause(Length, "b", f"width of the {where.body}", near(length, 0.45, 0.85))
        scene.holds(inertia, inertia_of_plate(mass, length, width))
        shape = f"a uniform rectangular plate{made_of}[ {length} long][ with a width of {width}]"
        axis = "through its centre, at right angles to its face"
    else:
        middle = form == "rod"
        length = _size(scene, where, "l", "length", 3 if middle else 2)
        scene.holds(inertia, (inertia_of_rod if middle else inertia_of_rod_about_end)(mass, length))
        shape = f"a thin, uniform horizontal <rod|bar>{made_of}[ with a length of {length}]"
        axis = "through its midpoint" if middle else "through one end"
    _tell(scene, where, mass, shape, axis)
    return Rotor(inertia)


@stage
def off_centre_rotor(scene: Scene, where: Spinner) -> Rotor:
    """The shaft misses the centre of mass."""
    form = scene.choose("shape", "disc", "shell", "rod", "plate")
    mass, inertia = _mass(scene, where), rotor_inertia(scene, where)
    if form == "disc":
        reach: Real = _size(scene, where, "R", "radius")
        central = inertia_of_disc(mass, reach)
        shape = f"a uniform horizontal disc of {where.material}[ with a radius of {reach}]"
    elif form == "shell":
        reach = _size(scene, where, "R", "radius", 0.9)
        central = inertia_of_spherical_shell(mass, reach)
        shape = f"a thin, uniform spherical shell of {where.material}[ with a radius of {reach}]"
    elif form == "rod":
        length = _size(scene, where, "l", "length", 3)
        central, reach = inertia_of_rod(mass, length), length / 2
        shape = f"a thin, uniform horizontal bar of {where.material}[, {length} long]"
    else:
        side = _size(scene, where, "a", "side length", 1.7)
        central, reach = inertia_of_plate(mass, side, side), side / 2
        shape = f"a uniform, horizontal square plate of {where.material}[ with sides of {side}]"
    offset = scene.cause(
        Length,
        "d",
        f"distance of the shaft from the centre of the {where.body}",
        near(reach, 0.35, 0.8, "cm"),
    )
    own = scene.step("I_c", "moment of inertia about a vertical axis through the centre", central)
    scene.holds(inertia, parallel_axis_theorem(own, mass, offset))
    axis = f"at[ a horizontal distance of {offset}| some distance] from its centre"
    _tell(scene, where, mass, shape, axis)
    return Rotor(inertia)


@stage
def upright_lamina(scene: Scene, where: Spinner) -> Rotor:
    """A flat round body turns about a line in its own plane: a diameter or a tangent."""
    shape, law = scene.pick(
        "shape", {"disc": ("disc", inertia_of_disc), "ring": ("ring", inertia_of_ring)}
    )
    line = scene.choose("axis", "diameter", "tangent")
    mass, inertia = _mass(scene, where), rotor_inertia(scene, where)
    radius = _size(scene, where, "R", "radius")
    normal = scene.step("I_z", "moment of inertia about the central normal", law(mass, radius))
    across = inertia
    if line == "tangent":
        across = scene.unknown(MomentOfInertia, "I_d", "moment of inertia about a diameter")
        scene.holds(inertia, parallel_axis_theorem(across, mass, radius))
    scene.holds(
        normal,
        perpendicular_axis_theorem(across, across),
        "By symmetry all diameters are alike, and two at right angles add up to the normal.",
    )
    _tell(
        scene,
        where,
        mass,
        f"a thin, uniform {shape} of {where.material}[ with a radius of {radius}]",
        f"along a {line}, in the plane of the {shape}",
    )
    return Rotor(inertia)


@stage
def spoked_wheel(scene: Scene, where: Spinner) -> Rotor:
    """A rim and several spokes."""
    rim = scene.cause(Mass, "M", "mass of the rim", where.mass.times(0.6, 0.6))
    radius = scene.cause(Length, "R", "radius of the rim", where.radius)
    number = scene.cause(Count, "n", f"number of {where.spokes}", whole(4, 8))
    spoke = scene.cause(Mass, "m", "mass of each spoke", near(rim, 0.1, 0.25))
    inertia = rotor_inertia(scene, where)
    scene.distractor(Length, "length of the shaft", where.radius.times(5, 2.6))

    ring = scene.step("I_r", "moment of inertia of the rim", inertia_of_ring(rim, radius))
    rod = scene.step(
        "I_s", "moment of inertia of one spoke", inertia_of_rod_about_end(spoke, radius)
    )
    scene.holds(inertia, ring + number * rod, "Moments of inertia about one axis add.")
    scene.tells(
        f"A {where.body} {where.place} is <modelled as|treated as> a thin horizontal rim"
        f"[ of radius {radius}], joined to a vertical shaft at its centre by[ {number}] thin, "
        f"uniform spokes[, each of mass {spoke}].[ The mass of the rim is {rim}.]",
        f"From the vertical shaft of a {where.body},[ {number}] identical thin, uniform spokes"
        f"[ of {spoke} each] run out horizontally to a thin[ {rim}] rim[ of radius {radius}]. "
        "The hub <is light|has negligible mass>.",
        f"<Regard|Think of> a {where.body} on its vertical shaft as a thin hoop[ of mass {rim}] "
        f"(the rim) plus[ {number}] equal, uniform radial rods (the spokes) reaching from the axis "
        f"to the rim.[ Each spoke has a mass of {spoke}.][ The rim's radius is {radius}.]",
    )
    return Rotor(inertia)


@stage
def dumbbell_rotor(scene: Scene, where: Spinner) -> Rotor:
    """A bar with a globe on each end."""
    shape, law = scene.pick(
        "globes",
        {
            "solid": ("uniform solid spheres", inertia_of_solid_sphere),
            "hollow": (f"thin spherical shells of {where.material}", inertia_of_spherical_shell),
        },
    )
    globe = scene.cause(Mass, "m", "mass of each globe", where.mass.times(0.3, 0.3))
    bar = scene.cause(Mass, "M", "mass of the bar", near(globe, 0.8, 1.6))
    length = scene.cause(Length, "l", "length of the bar", where.radius.times(2.2, 1.3))
    radius = scene.cause(Length, "r", "radius of each globe", near(length, 0.18, 0.27, "cm"))
    inertia = rotor_inertia(scene, where)
    scene.distractor(Length, "length of the shaft", where.radius.times(5, 2.6))

    own = scene.step("I_c", "moment of inertia of a globe about its centre", law(globe, radius))
    each = scene.step(
        "I_g",
        "moment of inertia of a globe about the shaft",
        parallel_axis_theorem(own, globe, length / 2 + radius),
        "Each globe's centre lies half the bar's length, plus its own radius, from the shaft.",
    )
    rod = scene.step("I_b", "moment of inertia of the bar", inertia_of_rod(bar, length))
    scene.holds(inertia, rod + 2 * each, "Moments of inertia about one axis add.")
    scene.tells(
        f"A {where.body} {where.place} is a dumb-bell: a thin, uniform "
        f"horizontal bar[ of length {length}] on a vertical shaft through its midpoint, with a "
        "globe on each end.",
        f"Two globes, joined by a thin, uniform horizontal bar[ {length} long],"
        f" <make up|form> a {where.body} that can turn on a vertical shaft midway between them.",
        f"A vertical shaft passes through the middle of a level, thin, uniform bar"
        f"[ of length {length}] that ends in two globes. Together the bar and "
        f"globes are a {where.body} {where.place}.",
    )
    scene.tells(
        f"The globes are identical {shape}[ with a radius of {radius}]"
        f"[, each of mass {globe}]; their centres are in line with the[ {bar}] bar, which stops "
        "at their surfaces.",
        f"The bar[, of mass {bar},] meets the surface of each globe squarely and goes no further. "
        f"The globes are equal {shape}[ with a radius of {radius}]."
        f"[ Each has a mass of {globe}.]",
    )
    return Rotor(inertia)


@stage
def drilled_disc(scene: Scene, where: Spinner) -> Rotor:
    """Holes are cut from a disc, away from its centre."""
    mass = scene.cause(Mass, "M", "mass of the disc before the holes were cut", where.mass)
    radius = scene.cause(Length, "R", "radius of the disc", where.radius)
    number = scene.cause(Count, "n", "number of holes", one_of(3, 4, 5))
    hole = scene.cause(Length, "r", "radius of each hole", near(radius, 0.22, 0.3, "cm"))
    offset = scene.cause(
        Length, "d", "distance of each hole's centre from the axis", near(radius, 0.55, 0.66, "cm")
    )
    inertia = rotor_inertia(scene, where)
    scene.distractor(Length, "length of the shaft", where.radius.times(5, 2.6))

    piece = scene.unknown(Mass, "m", "mass cut from one hole")
    scene.holds(piece, mass * (hole / radius) ** 2, "In a uniform disc, mass goes as area.")
    full = scene.step("I_0", "moment of inertia of the uncut disc", inertia_of_disc(mass, radius))
    own = scene.step(
        "I_c", "moment of inertia of one piece about its centre", inertia_of_disc(piece, hole)
    )
    lost = scene.step(
        "I_h",
        "moment of inertia of one piece about the shaft",
        parallel_axis_theorem(own, piece, offset),
    )
    scene.holds(inertia, full - number * lost, "Take away the inertia of the pieces cut out.")
    scene.tells(
        f"A {where.body} on a central vertical shaft is made from a uniform horizontal disc of "
        f"{where.material}[, originally of mass {mass}].[ The disc's radius is {radius}.]",
        f"A {where.body} {where.place} began as a uniform[ {mass}] disc of {where.material}"
        f"[ with a radius of {radius}]. It turns on a vertical shaft along its axis.",
        f"To make a {where.body}, a uniform disc of {where.material}[ with a radius of {radius}] "
        f"is set level on a vertical shaft through its centre.[ Uncut, its mass is {mass}.]",
    )
    scene.tells(
        f"To lighten the disc,[ {number}] equal round holes[ of radius {hole}] are <cut|bored> "
        f"right through, their centres all[ {offset}| equally far] from the axis.",
        f"Before use, the disc is pierced by a set of[ {number}] identical circular holes"
        f"[, each of radius {hole}]. Their centres all lie[ {offset}| equally far] from the axis.",
    )
    return Rotor(inertia)
