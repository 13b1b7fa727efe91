"""Flat and curved boundaries, and light that is trapped by total internal reflection."""

from ipg_env.physics import Scene, between, cos, degrees, near, pi, stage, tan

from ...constants import LIGHT_SPEED
from ...mechanics.kinematics.laws import uniform_motion
from ...quantities import Angle, Area, Length, Speed, Time
from .laws import (
    AIR,
    Index,
    apparent_depth,
    critical_angle,
    fibre_acceptance_angle,
    lateral_shift_in_slab,
    refractive_index,
    snells_law,
    spherical_refracting_surface,
)
from .materials import ClearLiquid, ClearSolid, OpticalLiquid, OpticalSolid


@stage
def ray_through_slab(scene: Scene, slab: ClearSolid, solid: OpticalSolid) -> None:
    """A ray crosses a parallel-sided slab, and comes out shifted."""
    scene.introduces("slab", f"speed of light in the {solid.material}")
    thickness = scene.cause(Length, "t", "thickness of the slab", between(1.5, 12, "cm"))
    incidence = scene.cause(Angle, "i", "angle of incidence on the slab", between(30, 72, "deg"))
    bent = scene.effect(Angle, "r", "angle of refraction in the slab")
    shift = scene.effect(
        Length,
        "s",
        "perpendicular distance between the emerging ray and the line of the incident ray",
        told="The ray leaves the slab displaced by {}, measured at right angles to itself.",
        asked="How far, measured at right angles to itself, does the slab displace the ray?",
    )
    path = scene.effect(Length, "l", "length of the ray's path inside the slab", measurable=False)
    time = scene.effect(
        Time,
        r"\tau",
        "time that light takes to cross the slab along the ray",
        between(0.05, 1, "ns"),
        asked="How long does light following this ray spend inside the slab?",
        measurable=False,  # two indices can give the same time
    )
    speed = scene.unknown(Speed, "v", "speed of light in the slab")
    scene.distractor(Length, "length of the slab", between(25, 50, "cm"))
    scene.holds(bent, snells_law(1, incidence, slab.index))
    scene.holds(shift, lateral_shift_in_slab(thickness, incidence, bent))
    scene.holds(path, thickness / cos(bent), "The ray crosses the slab on a slant.")
    scene.holds(slab.index, refractive_index(scene.constant(LIGHT_SPEED), speed))
    scene.holds(path, uniform_motion(speed, time))
    scene.assumes(*AIR)
    scene.tells(
        f"A ray in air <strikes|meets|falls on> a parallel-sided slab of this {solid.material}"
        f"[, {thickness} thick,][ at {incidence} to the normal| obliquely] and <emerges "
        "from|leaves by> the opposite face.",
        f"A slab[ of thickness {thickness}] with parallel faces is <cut|made> from the "
        f"{solid.material}. A narrow ray crosses it from air to air[, with an angle of incidence "
        f"of {incidence}| on a slant].",
        f"<Arriving|Coming in> from air[ at an angle of incidence of {incidence}| at a slant], a "
        f"ray passes right through a flat, uniform slab of the same {solid.material}[ that is "
        f"{thickness} thick].",
    )


@stage
def sunken_tile(
    scene: Scene, tile: ClearSolid, bath: ClearLiquid, solid: OpticalSolid, fluid: OpticalLiquid
) -> None:
    """A mark is seen through a solid and a liquid, one above the other."""
    scene.introduces("tank")
    thickness = scene.cause(Length, "t", "thickness of the tile", between(3, 10, "cm"))
    depth = scene.cause(
        Length, "h", f"depth of the {fluid.liquid} above the tile", near(thickness, 0.6, 2)
    )
    seeming = scene.effect(
        Length,
        "d",
        "apparent depth of the mark below the liquid's surface",
        asked="How far below the liquid's surface does the mark appear to be?",
    )
    rise = scene.effect(Length, "s", "distance by which the mark seems to be raised")
    lower = scene.step(
        "d_1", "apparent thickness of the tile", apparent_depth(thickness, tile.index)
    )
    upper = scene.step("d_2", "apparent depth of the liquid", apparent_depth(depth, bath.index))
    scene.holds(seeming, lower + upper, "The apparent depths of the layers add.")
    scene.holds(rise, thickness + depth - seeming, "Compare the true depth with the apparent one.")
    scene.distractor(Length, "width of the tank", between(25, 60, "cm"))
    scene.assumes(*AIR)
    scene.tells(
        f"A flat tile of the {solid.material}[, {thickness} thick,] covers a mark on the floor of "
        f"a tank, and the {fluid.liquid} is poured in[ until it stands {depth} above the tile| "
        "over it]. The mark is viewed from straight above.",
        f"<An observer|A student> looks vertically down into a tank, through a layer of the "
        f"{fluid.liquid}[ {depth} deep] and then a tile of the {solid.material}"
        f"[ {thickness} thick], at a mark on the tile's underside.",
        f"A mark is <scratched|painted> under a thick tile of the {solid.material}, which lies "
        f"flat in a tank beneath[ {depth} of] the {fluid.liquid} and is seen from directly "
        f"overhead.[ The tile is {thickness} thick.]",
    )


@stage
def circle_of_light(scene: Scene, bath: ClearLiquid, fluid: OpticalLiquid) -> None:
    """The smallest floating disc that hides a sunken lamp."""
    scene.introduces("tank", f"critical angle of the {fluid.liquid}")
    depth = scene.cause(
        Length, "h", "depth of the LED", between(8, 60, "cm"), asked="How deep is the LED?"
    )
    radius = scene.effect(Length, "R", "least radius of a disc that hides the LED")
    area = scene.effect(Area, "S", "least area of a disc that hides the LED")
    angle = scene.step("C", "critical angle at the surface", critical_angle(bath.index, 1))
    scene.limit(
        radius, depth * tan(angle), "A ray that just misses the rim must be totally reflected."
    )
    scene.holds(area, pi * radius**2, "The disc is a circle.")
    scene.distractor(Length, "width of the tank", between(2, 3, "m"))
    scene.assumes(*AIR)
    scene.tells(
        f"A tiny LED shines[ {depth}] below the calm surface of a wide, black-walled tank of the "
        f"{fluid.liquid}. A thin opaque disc is to float centrally above it, so that the LED can't "
        "be seen from anywhere in the air.",
        f"The {fluid.liquid} fills a broad, dark tank, with a point-like LED <submerged|sunk> in it"
        f"[ at a depth of {depth}]. All its light is to be kept from the air by a thin, opaque "
        "disc on the surface.",
        f"To hide a small LED that lies[ {depth} deep] in a large black tank of this "
        f"{fluid.liquid} from every viewpoint above, <a student|a designer> lays a flat, opaque "
        "disc on the surface.",
    )


@stage
def optical_fibre(scene: Scene, core: ClearSolid, solid: OpticalSolid) -> None:
    """The steepest ray that a clad light guide will carry."""
    scene.introduces("fibre", f"speed of light in the {solid.material}")
    cladding = scene.cause(
        Index,
        "n_c",
        "refractive index of the cladding",
        near(core.index, 0.82, 0.92),
        between(1.33, 1.56),
    )
    length = scene.cause(Length, "l", "length of the fibre", between(2, 60, "m"))
    widest = scene.effect(
        Angle,
        r"\theta_a",
        "greatest angle to the axis, in air, at which an entering ray is guided",
        between(20, 70, "deg"),
    )
    angle = scene.effect(Angle, "C", "critical angle at the wall of the core")
    time = scene.effect(
        Time,
        r"\tau",
        "time that the slowest guided ray takes to travel through the fibre",
        asked="How long does the slowest guided ray take to get through the fibre?",
    )
    speed = scene.unknown(Speed, "v", "speed of light in the core")
    path = scene.unknown(Length, "s", "length of the longest zigzag path")
    scene.holds(angle, critical_angle(core.index, cladding))
    scene.limit(
        widest,
        fibre_acceptance_angle(core.index, cladding),
        "The steepest guided ray meets the wall at the critical angle.",
    )
    scene.shortcut(
        degrees(90) - angle,
        snells_law(1, widest, core.index),
        "The steepest guided ray is refracted at the end face to meet the wall at the critical "
        "angle.",
    )
    scene.holds(core.index, refractive_index(scene.constant(LIGHT_SPEED), speed))
    scene.limit(
        length,
        path * cos(degrees(90) - angle),
        "The slowest ray zigzags at the critical angle, so only part of its path is along the "
        "axis.",
    )
    scene.holds(path, uniform_motion(speed, time))
    scene.distractor(Length, "diameter of the core", between(0.2, 1.5, "mm"))
    scene.assumes(*AIR)
    scene.assumes("Consider only rays that cross the fibre's axis.")
    scene.tells(
        f"The {solid.material} is drawn into the core of a straight step-index fibre"
        f"[, {length} long], whose cladding has a lower refractive index[, {cladding}]. Light "
        "enters from air through an end face cut square to the axis.",
        f"A straight optical fibre[ of length {length}] has a uniform core of this "
        f"{solid.material} inside a cladding[ of refractive index {cladding}], and is lit from "
        "air through its square-cut end.",
        f"Rays from air enter the flat, perpendicular end of a straight[ {length}] fibre and are "
        f"guided by total internal reflection between a core of the {solid.material} and its "
        f"cladding[ (refractive index {cladding})].",
    )


@stage
def rounded_rod(scene: Scene, rod: ClearSolid, solid: OpticalSolid) -> None:
    """One spherical surface makes a real image inside a solid, or a virtual one of a flaw."""
    scene.introduces("dome")
    outside = scene.choose("object", "outside", "inside") == "outside"
    radius = scene.cause(Length, "R", "radius of curvature of the dome", between(2, 8, "cm"))
    draw = near(radius / (rod.index - 1), 1.5, 4) if outside else near(radius, 0.3, 0.8)
    gap = scene.cause(Length, "u", "distance of the speck from the tip of the dome", draw)
    image = scene.effect(
        Length,
        "v",
        "distance of the speck's image from the tip of the dome",
        asked="How far from the tip of the dome is the image of the speck?",
    )
    scene.distractor(Length, "length of the cylinder", between(70, 95, "cm"))
    scene.assumes(*AIR)
    scene.assumes("Only rays near the axis of the dome count.")
    scene.tells(
        f"One end of a long cylinder of the {solid.material} is <ground|polished> into a convex "
        f"spherical dome[ of radius {radius}].",
        f"A long, solid cylinder of this {solid.material} ends in a convex spherical dome"
        f"[ whose radius of curvature is {radius}].",
        f"A convex spherical dome[, of radius {radius},] forms the end of a long cylinder made "
        f"from the same {solid.material}.",
    )
    if outside:
        scene.holds(radius, spherical_refracting_surface(1, gap, rod.index, image))
        scene.prefers(image < 12 * radius)
        scene.tells(
            f"A bright speck on the axis, in air[ {gap} from the tip], has a real image inside the "
            f"cylinder[, {image} from the tip].",
            f"The dome focuses light from a glowing speck, which is on the axis in the air"
            f"[ at {gap} from its tip], to a point inside the solid.",
        )
    else:
        scene.holds(
            -radius,
            spherical_refracting_surface(rod.index, gap, 1, -image),
            "Light leaves through a surface that is hollow towards the speck, and the image is "
            "virtual, so the radius and the image distance are negative.",
        )
        scene.tells(
            f"A speck embedded on the axis[, {gap} behind the tip,] is viewed from the air through "
            f"the dome, which forms a virtual image of it[ {image} behind the tip].",
            f"Looking in from the air along the axis, one sees a virtual image of a speck that is "
            f"trapped on the axis[ {gap} from the tip| just inside the dome].",
        )
