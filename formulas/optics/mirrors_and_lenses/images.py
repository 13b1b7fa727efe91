"""Images formed by lens L, alone or with a second lens, of things at rest and in motion."""

from ipg_env.physics import Scene, near, stage

from ...mechanics.work_energy_power.sliding import Slider, Sliding
from ...quantities import Length, Ratio, Speed
from .elements import ConcaveMirror, OpticalRig, ThinLens
from .laws import (
    PARAXIAL,
    axial_image_speed,
    linear_magnification,
    mirror_equation,
    thin_lens_equation,
)


@stage
def image_on_screen(scene: Scene, lens: ThinLens, rig: OpticalRig) -> None:
    """A lens casts a real image."""
    scene.introduces("screen")
    thing, f = rig.luminous, lens.focal_length
    gap = scene.cause(
        Length,
        "u",
        f"distance of the {thing} from lens L",
        near(f, 1.25, 3.5),
        asked=f"How far is the {thing} from lens L?",
    )
    height = scene.cause(Length, "h", f"height of the {thing}", rig.height)
    image = scene.effect(
        Length,
        "v",
        "distance from lens L to the screen",
        asked="How far is the screen from lens L?",
    )
    apart = scene.effect(Length, "D", f"distance from the {thing} to the screen")
    times = scene.effect(Ratio, "m", "magnitude of the magnification on the screen")
    tall = scene.effect(
        Length,
        "h'",
        "unsigned height of the image on the screen",
        told="The image on the screen is {} tall.",
        asked="Ignoring its inversion, how tall is the image on the screen?",
    )
    scene.holds(f, thin_lens_equation(gap, image))
    scene.holds(apart, gap + image, "The object and the screen are on opposite sides of the lens.")
    scene.holds(times, linear_magnification(image, gap))
    scene.holds(tall, times * height, "The image is the object, scaled by the magnification.")
    scene.distractor(Length, "width of the screen", rig.diameter.times(4, 5))
    scene.assumes(*PARAXIAL)
    scene.tells(
        f"A {thing}[ {height} tall] <stands|is placed> upright on the axis of lens L[, {gap} from "
        f"it], and a screen[ {image} beyond the lens] <catches|shows> its sharp image.",
        f"In a trial {rig.place}, lens L <forms|projects> a sharp image of an upright {thing}[ of "
        f"height {height}] on a screen[ {apart} from the {thing}].[ The lens is {gap} from the "
        f"{thing}.]",
        "A screen is <moved|slid> along the axis until lens L throws on it a <crisp|clear>, "
        f"inverted picture of a[ {height} high] {thing}[ that is {gap} in front of the lens].",
    )


@stage
def two_lenses_apart(scene: Scene, lens: ThinLens, rig: OpticalRig) -> None:
    """The image formed by one lens is the object, real or virtual, of another."""
    thing, f = rig.luminous, lens.focal_length
    layout = scene.choose("second lens", "diverging", "relay", "intercepting")
    gap = scene.cause(Length, "u", f"distance of the {thing} from lens L", near(f, 1.35, 2.6))
    height = scene.cause(Length, "h", f"height of the {thing}", rig.height)
    reach = gap * f / (gap - f)
    relay, diverging = layout == "relay", layout == "diverging"
    apart = scene.cause(
        Length,
        "d",
        "distance between lenses L and M",
        near(reach, 1.4, 2.2) if relay else near(reach, 0.35, 0.75),
        asked="How far apart are lenses L and M?",
    )
    second = scene.cause(
        Length,
        "f_M",
        f"{'magnitude of the ' * diverging}focal length of lens M",
        near(apart - reach, 0.35, 0.7) if relay else near(reach - apart, 1.4, 3),
    )
    final = scene.effect(
        Length,
        "v_M",
        "distance of the final image from lens M",
        asked="How far from lens M is the final image?",
    )
    tall = scene.effect(
        Length,
        "h_M",
        "unsigned height of the final image",
        told="The final image is {} tall.",
        asked="Whichever way up it is, how tall is the final image?",
    )
    times = scene.effect(Ratio, "m", "magnitude of the overall magnification of the two lenses")
    first = scene.unknown(Length, "v_L", "distance from lens L to the image that it alone forms")
    middle = scene.unknown(Length, "u_M", "distance between that image and lens M")
    scene.holds(f, thin_lens_equation(gap, first))
    if relay:
        scene.holds(middle, apart - first, "The first image is a real object for lens M.")
        scene.holds(second, thin_lens_equation(middle, final))
    else:
        scene.holds(middle, first - apart, "The first image would lie beyond lens M.")
        scene.holds(
            -second if diverging else second,
            thin_lens_equation(-middle, final),
            "Lens M has a virtual object, whose distance is negative"
            + (", like the focal length of a diverging lens." if diverging else "."),
        )
    one = scene.step("m_L", "magnification by lens L", linear_magnification(first, gap))
    two = scene.step("m_M", "magnification by lens M", linear_magnification(final, middle))
    scene.holds(times, one * two, "The two magnifications multiply.")
    scene.holds(tall, times * height, "The image is the object, scaled by the magnification.")
    scene.distractor(Length, "diameter of lens M", rig.diameter)
    scene.assumes(*PARAXIAL)
    scene.tells(
        f"A {thing}[ {height} tall] stands at right angles to the axis[ {gap}] in front of lens L.",
        f"In a trial {rig.place}, an upright {thing}[ of height {height}] is set on the axis[, "
        f"{gap}] in front of lens L.",
        f"Light from a[ {height} high] {thing}, upright on the axis, travels[ {gap}] to lens L.",
    )
    other = (
        f"thin diverging lens M[, whose focal length has magnitude {second},]"
        if diverging
        else f"thin converging lens M[ of focal length {second}]"
    )
    between_them = {
        "relay": "The light comes to a first image between the lenses",
        "intercepting": "Lens M intercepts the converging light before it has come to a focus",
        "diverging": "The light passes through both lenses",
    }[layout]
    scene.tells(
        f"A {other} is mounted on the same axis[ {apart}] behind L. {between_them}, and the final "
        "image is real.",
        f"On the far side of L[, and {apart} from it], a coaxial {other} <is added|is put in "
        f"place>. {between_them}, and a real final image is formed.",
    )


def _moving(
    scene: Scene, body: Sliding, where: Slider, rig: OpticalRig, f: Length, by: str
) -> None:
    """The body slides along the axis of a lens or a mirror."""
    gap = scene.cause(
        Length, "u", f"distance of the {where.body} from {by} at that instant", near(f, 1.5, 4)
    )
    image = scene.effect(Length, "v", f"distance of the image from {by} at that instant")
    speed = scene.effect(
        Speed,
        "w",
        f"speed of the image of the {where.body} at that instant",
        where.speed.times(0.08, 3),
        told="At that instant the image is moving at {}.",
        asked=f"How fast is the image of the {where.body} moving at that instant?",
    )
    law = thin_lens_equation if by == "lens L" else mirror_equation
    scene.holds(f, law(gap, image))
    times = scene.step("m", "magnification at that instant", linear_magnification(image, gap))
    scene.holds(speed, axial_image_speed(times, body.speed))
    # Only small bodies have a track height, and only bench optics a rail.
    scene.distractor(Length, f"height of the bench under {by}", where.track_height)
    scene.distractor(Length, f"length of the rail that carries {by}", rig.rail)
    scene.assumes(*PARAXIAL)
    scene.tells(
        f"Keeping its speed, the {where.body} <heads|slides> straight towards {by}, which is "
        f"fixed, along the optical axis. Consider an instant when the {where.body}[ is {gap} from "
        f"{by} and] has a real image.",
        f"The path of the {where.body} lies along the axis of {by}, which is clamped ahead of it. "
        f"At a certain instant the {where.body}, still at the same speed[ and {gap} from {by}], "
        "has a real image.",
        f"Coasting on without slowing, the {where.body} approaches {by} (held at rest) along the "
        f"axis. The {where.body} has a real image at the instant of interest[, when it is {gap} "
        f"from {by}].",
    )


@stage
def slider_seen_through_lens(
    scene: Scene, body: Sliding, lens: ThinLens, where: Slider, rig: OpticalRig
) -> None:
    """The image of a sliding body moves at a different speed from the body."""
    _moving(scene, body, where, rig, lens.focal_length, "lens L")


@stage
def slider_seen_in_mirror(
    scene: Scene, body: Sliding, mirror: ConcaveMirror, where: Slider, rig: OpticalRig
) -> None:
    """A sliding body approaches a concave mirror."""
    _moving(scene, body, where, rig, mirror.focal_length, "the concave mirror")
