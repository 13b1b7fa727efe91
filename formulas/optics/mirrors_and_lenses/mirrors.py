"""Curved mirrors: finding their focal lengths, and the images that they form."""

from ipg_env.physics import Real, Scene, between, near, stage

from ...constants import GRAVITY
from ...quantities import AngularSpeed, Length, Ratio, Speed
from .elements import ConcaveMirror, OpticalRig, ThinLens, focal_length_of_mirror
from .laws import (
    PARAXIAL,
    axial_image_speed,
    lenses_in_contact,
    linear_magnification,
    mirror_equation,
    mirror_focal_length,
    spinning_liquid_focal_length,
    thin_lens_equation,
)


def _mirror(scene: Scene, rig: OpticalRig, *, drawn: bool) -> Real:
    scene.distractor(Length, "width of the concave mirror", rig.diameter)
    scene.assumes(*PARAXIAL)
    return focal_length_of_mirror(scene, rig, drawn=drawn)


@stage
def mirror_of_known_radius(scene: Scene, rig: OpticalRig) -> ConcaveMirror:
    """A mirror is part of a sphere."""
    scene.introduces("mirror's radius")
    radius = scene.cause(
        Length,
        "R",
        "radius of curvature of the concave mirror",
        rig.mirror_focal_length.times(2, 2),
    )
    focal = _mirror(scene, rig, drawn=False)
    scene.holds(focal, mirror_focal_length(radius))
    scene.tells(
        f"The surface of a concave mirror is part of a sphere[ of radius {radius}].",
        f"A spherical concave mirror is <ground|figured>[ to a radius of curvature of {radius}] "
        "and then silvered.",
        f"A spherometer is set on a spherical concave mirror[, and shows its radius of curvature "
        f"to be {radius}].",
    )
    return ConcaveMirror(focal)


@stage
def spin_cast_mirror(scene: Scene, rig: OpticalRig) -> ConcaveMirror:
    """Resin that sets while it spins becomes a paraboloid."""
    g = scene.constant(GRAVITY)
    focal = _mirror(scene, rig, drawn=True)
    spin = scene.effect(
        AngularSpeed,
        r"\omega",
        "angular speed at which the dish was spun",
        between(12, 90, "rpm", "rad/s"),
        told="The dish turned at {}.",
    )
    scene.holds(focal, spinning_liquid_focal_length(g, spin))
    scene.tells(
        f"A dish of liquid resin is spun steadily[ at {spin}] about a vertical axis until it sets, "
        f"and its surface is then silvered to make a concave mirror[ of focal length {focal}].",
        f"A concave mirror[ of focal length {focal}] is cast by letting epoxy harden in a dish "
        f"that rotates uniformly[ at {spin}] on a level turntable, and coating the free surface.",
        f"The free surface of molten glass in a dish, turning steadily[ at {spin}] about the "
        "vertical, keeps its shape as it solidifies. Once silvered, it is a concave mirror.",
    )
    return ConcaveMirror(focal)


@stage
def mirror_at_two_distances(scene: Scene, rig: OpticalRig) -> ConcaveMirror:
    """Two magnifications, before and after the object is moved, give the focal length."""
    scene.introduces("mirror's radius")
    large = scene.cause(Ratio, "m_1", "enlargement of the cross in the first trial", between(3, 7))
    small = scene.cause(
        Ratio, "m_2", "enlargement of the cross in the second trial", between(1.2, 2.2)
    )
    moved = scene.cause(
        Length,
        "x",
        "distance that the cross is moved between the trials",
        rig.mirror_focal_length.times(0.35, 0.35),
    )
    focal = _mirror(scene, rig, drawn=False)
    radius = scene.effect(
        Length, "R", "radius of curvature of the concave mirror", measurable=False
    )
    start = scene.effect(Length, "u_1", "distance of the cross from the mirror in the first trial")
    first = scene.unknown(Length, "v_1", "image distance in the first trial")
    second = scene.unknown(Length, "v_2", "image distance in the second trial")
    scene.holds(large, linear_magnification(first, start))
    scene.holds(focal, mirror_equation(start, first))
    scene.holds(small, linear_magnification(second, start + moved))
    scene.holds(
        focal, mirror_equation(start + moved, second), "The same mirror serves both trials."
    )
    scene.holds(focal, mirror_focal_length(radius))
    scene.tells(
        "In a first trial, a spherical concave mirror focuses a lit cross on a sheet of paper[, "
        f"{large} times life size]. In a second, the cross is[ {moved}] farther out along the "
        f"axis, and the paper is moved to catch the new image[, which is {small} times life size].",
        "A spherical concave mirror forms a real, enlarged image of a lit cross on its axis in "
        f"two trials, the cross being[ {moved}] farther from the mirror in the second.[ In the "
        f"first trial the image is {large} times life size.][ In the second trial the image is "
        f"{small} times life size.]",
        f"Between two trials, a lit cross is moved[ {moved}] farther from a spherical concave "
        f"mirror, along the axis, and its real image shrinks.[ The first image is {large} times "
        f"life size.][ The second image is {small} times life size.]",
    )
    return ConcaveMirror(focal)


@stage
def lens_backed_by_mirror(scene: Scene, lens: ThinLens, rig: OpticalRig) -> ConcaveMirror:
    """Light passes twice through a lens that has a flat mirror behind it."""
    scene.introduces("mirror's radius")
    focal = _mirror(scene, rig, drawn=False)
    scene.holds(
        focal,
        lenses_in_contact([lens.focal_length, lens.focal_length]),
        "Light crosses the lens twice, as if through two in contact; the flat mirror adds no "
        "power.",
    )
    scene.tells(
        "A plane mirror is <fixed|held> right against the back of lens L. The pair reflects like "
        "one curved mirror, which is called the concave mirror from here on.",
        "Backed by a flat mirror that touches it, lens L acts as a single curved mirror. Call "
        "this combination the concave mirror.",
        "For want of a curved reflector, a plane mirror is put in contact with the back of lens "
        "L. Call the combination the concave mirror.",
    )
    return ConcaveMirror(focal)


@stage
def mirror_image(scene: Scene, mirror: ConcaveMirror, rig: OpticalRig) -> None:
    """Is the image real and in front of the mirror, or virtual and behind it?"""
    thing, focal = rig.luminous, mirror.focal_length
    gap = scene.cause(
        Length, "u", f"distance of the {thing} from the concave mirror", near(focal, 0.35, 1.7)
    )
    height = scene.cause(Length, "h", f"height of the {thing}", rig.height)
    scene.distractor(Length, f"width of the {thing}", rig.height.times(0.2, 0.3))
    apart = scene.effect(
        Length,
        "s",
        f"distance between the {thing} and its image",
        asked=f"How far is the {thing} from its own image?",
    )
    tall = scene.effect(
        Length,
        "h'",
        f"unsigned height of the image of the {thing}",
        asked=f"Whichever way up it is, how tall is the image of the {thing}?",
    )
    scene.assumes(*PARAXIAL)
    scene.tells(
        f"A {thing}[ {height} tall] <stands|is set> upright on the axis of the concave mirror"
        f"[, {gap} in front of it].",
        f"The concave mirror then forms an image of a {thing}[ of height {height}], which stands "
        f"at right angles to the axis[, {gap} from the mirror].",
        f"Facing the concave mirror[ from a distance of {gap}], at right angles to its axis, is a"
        f"[ {height} high] {thing}.",
    )
    image = scene.unknown(Length, "v", "distance of the image from the mirror")
    if scene.regime(
        "real",
        focal < gap,
        "The object is beyond the focus, so the image is real and in front of the mirror.",
        "The object is inside the focus, so the image is virtual and behind the mirror.",
    ):
        scene.holds(focal, mirror_equation(gap, image))
        scene.holds(apart, image - gap, "Object and image are on the same side.")
    else:
        scene.holds(focal, mirror_equation(gap, -image), "A virtual image's distance is negative.")
        scene.holds(apart, image + gap, "Object and image are on opposite sides.")
    times = scene.step("m", "magnification", linear_magnification(image, gap))
    scene.holds(tall, times * height, "The image is the object, magnified.")
    scene.prefers(times < 6)


@stage
def driving_mirror(scene: Scene) -> None:
    """A convex mirror shows an approaching vehicle."""
    vehicle = scene.choose("vehicle", "van", "cyclist")
    radius = scene.cause(Length, "R", "radius of curvature of the mirror", between(1.2, 4, "m"))
    gap = scene.cause(
        Length, "u", f"distance of the {vehicle} from the mirror", between(3, 14, "m")
    )
    height = scene.cause(Length, "h", f"height of the {vehicle}", between(1.6, 2, "m"))
    speed = scene.cause(Speed, "w", f"speed of the {vehicle}", between(3, 9, "m/s", "km/h"))
    image = scene.effect(Length, "v", "distance of the image behind the mirror")
    tall = scene.effect(Length, "h'", f"height of the image of the {vehicle}")
    creep = scene.effect(
        Speed,
        "w'",
        "speed of the image along the axis at that instant",
        between(1, 150, "cm/s"),
        asked="How fast is the image moving along the axis at that instant?",
    )
    focal = scene.step("f", "magnitude of the focal length", mirror_focal_length(radius))
    scene.holds(
        -focal,
        mirror_equation(gap, -image),
        "A convex mirror's focal length and its virtual image's distance are both negative.",
    )
    times = scene.step("m", "magnification", linear_magnification(image, gap))
    scene.holds(tall, times * height, "The image is the object, reduced.")
    scene.holds(creep, axial_image_speed(times, speed))
    scene.distractor(Length, "width of the mirror", between(30, 80, "cm"))
    scene.assumes(*PARAXIAL)
    scene.assumes("All distances and radii are magnitudes.")
    scene.tells(
        f"A convex spherical mirror[ of radius of curvature {radius}] is fixed at <a blind "
        f"corner|a car park exit|a farm gate>. A {vehicle}[ {height} tall] approaches along its "
        f"axis[ at {speed}][ and is at one instant {gap} away].",
        f"At one instant a {vehicle}[ of height {height}] is[ {gap}] in front of a stationary "
        f"convex traffic mirror[, whose radius of curvature is {radius}], heading straight for "
        f"it[ at {speed}].",
        f"<A guard|An attendant> watches a {vehicle} in a fixed convex security mirror[ cut from a "
        f"sphere of radius {radius}]. At a certain instant the {vehicle} is on the axis"
        f"[, {gap} off], <coming nearer|closing in>[ at {speed}].",
    )


@stage
def lens_facing_mirror(
    scene: Scene, lens: ThinLens, mirror: ConcaveMirror, rig: OpticalRig
) -> None:
    """A lens makes a real image, which a concave mirror images again."""
    thing, f, focal = rig.luminous, lens.focal_length, mirror.focal_length
    retraces = scene.choose("mirror", "anywhere", "retraces") == "retraces"
    gap = scene.cause(Length, "u", f"distance of the {thing} from lens L", near(f, 1.4, 3))
    first = scene.unknown(Length, "v_1", "distance from the lens to the first image")
    scene.holds(f, thin_lens_equation(gap, first))
    scene.distractor(Length, f"width of the {thing}", rig.height.times(0.2, 0.3))
    scene.assumes(*PARAXIAL)
    phrase = "distance from lens L to the concave mirror"
    if retraces:
        scene.introduces("mirror's radius")
        apart = scene.effect(Length, "d", phrase, asked="How far is the mirror from lens L?")
        scene.holds(
            focal,
            mirror_equation(apart - first, apart - first),
            "Rays retrace their paths if the mirror images the first image on to itself.",
        )
        ending = (
            "The mirror is placed so that every ray strikes it normally and retraces its path.",
            "The spacing is such that the rays meet the mirror at right angles and return the way "
            "they came.",
        )
    else:
        reach = gap * f / (gap - f)
        apart = scene.cause(Length, "d", phrase, near(reach + 2.4 * focal, 0.85, 1.3))
        height = scene.cause(Length, "h", f"height of the {thing}", rig.height)
        second = scene.effect(Length, "v_2", "distance from the mirror to the image that it forms")
        tall = scene.effect(Length, "h_2", "unsigned height of the image that the mirror forms")
        middle = scene.unknown(Length, "u_2", "distance from the first image to the mirror")
        scene.holds(middle, apart - first, "The first image is the mirror's object.")
        scene.holds(focal, mirror_equation(middle, second))
        one = scene.step("m_1", "magnification by the lens", linear_magnification(first, gap))
        two = scene.step("m_2", "magnification by the mirror", linear_magnification(second, middle))
        scene.holds(tall, one * two * height, "The two magnifications multiply.")
        scene.requires(second < apart)
        ending = (
            f"The mirror[, which is {apart} from the lens,] forms a second real image before the "
            "light gets back to the lens.",
            f"After reflection at the mirror[, which is {apart} behind the lens], the light comes "
            "to a second real image before it reaches the lens again.",
        )
    scene.tells(
        f"An upright {thing}, lens L and the concave mirror are <lined up|set> in that order on "
        f"one axis. The lens[, {gap} from the {thing},] forms a real image short of the mirror.",
        f"Lens L makes a real image of an upright {thing}[ that is {gap} in front of the lens]. "
        "Beyond that image, on the same axis and facing the lens, is the concave mirror.",
        f"Light from an upright {thing} passes through lens L[, which is {gap} from the {thing}], "
        "comes to a real image, and <carries on|continues> along the axis to the concave mirror.",
    )
    scene.tells(*ending)
