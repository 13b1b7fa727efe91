"""Spectacles, the magnifier and the compound microscope."""

from ipg_env.physics import Quantity, Scene, between, near, stage

from ...quantities import Length, Position, Ratio
from ..mirrors_and_lenses.elements import OpticalRig, ThinLens
from ..mirrors_and_lenses.laws import (
    PARAXIAL,
    OpticalPower,
    lens_power,
    linear_magnification,
    thin_lens_equation,
)
from .laws import SmallAngle, angular_size, magnifier_at_near_point, magnifier_for_relaxed_eye

AGAINST_NEAR_POINT = (
    "Angular magnification is quoted as a magnitude, relative to viewing unaided at the near "
    "point.",
    "Take angular magnification as positive, and relative to the naked eye's view of the object "
    "at the near point.",
)


def _near_point(scene: Scene) -> Quantity:
    return scene.cause(
        Length,
        "D",
        "distance of the viewer's near point",
        between(18, 35, "cm"),
        told="The viewer's near point is {} from the eye.",
    )


@stage
def spectacles(scene: Scene) -> None:
    """A lens moves what the wearer wants to see to where the eye can focus."""
    short = scene.choose("sight", "long", "short") == "short"
    power = scene.effect(
        OpticalPower,
        "P",
        "power of the correcting lens (positive if it converges)",
        between(-6, 4, "dioptres"),
    )
    focal = scene.unknown(Position, "f", "focal length of the lens")
    scene.holds(power, lens_power(focal))
    scene.distractor(Length, "diameter of the wearer's pupil", between(2, 6, "mm"))
    scene.assumes(
        "Treat the lens as thin, and neglect its distance from the eye.",
        "The lens is thin, and <close enough to the eye for the gap to be ignored|sits at the "
        "eye>.",
    )
    who = "<reader|patient|watchmaker|librarian|musician|tailor>"
    if short:
        far = scene.cause(Length, "F", "distance of the unaided far point", between(22, 90, "cm"))
        close = scene.cause(
            Length,
            "N",
            "distance of the unaided near point",
            near(far, 0.2, 0.5),
            between(9, 20, "cm"),
        )
        aided = scene.effect(
            Length,
            "u",
            "least distance at which the wearer can focus through the lens",
            asked="How close can an object come and still be seen sharply through the lens?",
        )
        scene.holds(focal, -far, "Parallel rays must seem to come from the far point.")
        scene.holds(
            focal,
            thin_lens_equation(aided, -close),
            "The nearest clear object has its virtual image at the unaided near point.",
        )
        scene.tells(
            f"Unaided, a short-sighted {who} can focus from a near point[ at {close}] out to a far "
            f"point[ at {far}]. A lens is <fitted|prescribed> that moves the far point just to "
            "infinity.",
            f"A myopic {who} is given the weakest lens that makes very distant things sharp."
            f"[ Without it, nothing beyond {far} is in focus.][ The unaided near point is {close} "
            "from the eye.]",
            f"A diverging lens lets a {who}[, whose far point is {far} away,] see the stars "
            f"clearly with a fully relaxed eye.[ The bare eye can focus no closer than {close}.]",
        )
    else:
        close = scene.cause(
            Length, "N", "distance of the unaided near point", between(50, 180, "cm")
        )
        page = scene.cause(Length, "u", "distance of the page from the eye", between(22, 36, "cm"))
        scene.limit(
            focal,
            thin_lens_equation(page, -close),
            "The weakest lens that will do puts a virtual image of the page at the near point.",
        )
        scene.tells(
            f"A long-sighted {who}[, whose near point is {close} from the eye,] is given the "
            f"weakest lens that brings a page[ at {page}] into focus.",
            f"<An optometrist|An optician> prescribes a lens just strong enough for a {who} to "
            f"read a page[ held {page} away].[ Unaided, the eye can focus no closer than {close}.]",
            f"With a correcting lens, a page[ {page} from the eye] is at the very closest that a "
            f"long-sighted {who} can see sharply.[ The unaided near point is at {close}.]",
        )


@stage
def magnifying_glass(scene: Scene, lens: ThinLens, rig: OpticalRig) -> None:
    """Lens L is held to the eye, with the image at the near point or at infinity."""
    thing, f = rig.specimen, lens.focal_length
    relaxed = scene.choose("image", "near point", "infinity") == "infinity"
    close = _near_point(scene)
    size = scene.cause(Length, "h", f"width of the {thing}", rig.height)
    times = scene.effect(Ratio, "M", "angular magnification of the magnifier")
    seen = scene.effect(
        SmallAngle,
        r"\theta",
        f"angle that the image of the {thing} subtends at the eye",
        between(8, 100, "mrad"),
    )
    bare = scene.step(r"\theta_0", "angle subtended unaided", angular_size(size, close))
    scene.holds(seen, times * bare, "The magnification multiplies the angle seen unaided.")
    if relaxed:
        scene.holds(times, magnifier_for_relaxed_eye(close, f))
        scene.shortcut(seen, angular_size(size, f), "The object is in the focal plane.")
        where = "<at infinity|infinitely far away, for a relaxed eye>"
    else:
        gap = scene.effect(Length, "u", f"distance of the {thing} from lens L")
        scene.holds(times, magnifier_at_near_point(close, f))
        scene.holds(
            f, thin_lens_equation(gap, -close), "The image is virtual, and at the near point."
        )
        scene.shortcut(times, linear_magnification(close, gap))
        scene.shortcut(seen, angular_size(size, gap), "Image and object subtend the same angle.")
        where = "at the <viewer's|eye's> near point"
    scene.distractor(Length, "length of the magnifier's handle", between(6, 12, "cm"))
    scene.assumes(*PARAXIAL)
    scene.assumes(*AGAINST_NEAR_POINT)
    scene.tells(
        f"A viewer[ whose near point is at {close}] holds lens L against the eye as a magnifier, "
        f"to <examine|inspect|study> a {thing}[ {size} wide]. The virtual image is {where}.",
        f"Used as a simple magnifier right in front of the eye, lens L puts the image of a {thing}"
        f"[, {size} across,] {where}.",
        f"For examination {rig.place}, a {thing}[ of width {size}] is brought up to lens L, which "
        f"the viewer holds close to the eye as a magnifier, until the upright image is {where}.",
    )


@stage
def compound_microscope(scene: Scene, lens: ThinLens, rig: OpticalRig) -> None:
    """Lens L is the objective, and its real image is viewed through an eyepiece."""
    thing, f = rig.micro_specimen, lens.focal_length
    relaxed = scene.choose("image", "near point", "infinity") == "infinity"
    close = _near_point(scene)
    eyepiece = scene.cause(Length, "f_e", "focal length of the eyepiece", rig.eyepiece)
    tube = scene.cause(
        Length, "d", "distance from lens L to the eyepiece", near(eyepiece + 6 * f, 0.8, 1.3)
    )
    gap = scene.effect(Length, "u", f"distance of the {thing} from lens L")
    times = scene.effect(
        Ratio,
        "M",
        "angular magnification of the whole microscope",
        asked="What is the angular magnification of the microscope?",
    )
    image = scene.unknown(Length, "v", "distance from the objective to the first image")
    if relaxed:
        scene.holds(image, tube - eyepiece, "The first image is in the eyepiece's focal plane.")
        gain = magnifier_for_relaxed_eye(close, eyepiece)
        second = scene.step("M_e", "magnification by the eyepiece", gain)
    else:
        inner = scene.unknown(Length, "u_e", "distance from the first image to the eyepiece")
        scene.holds(
            eyepiece,
            thin_lens_equation(inner, -close),
            "The eyepiece forms a virtual image at the near point.",
        )
        scene.holds(image, tube - inner, "The first image lies between the lenses.")
        gain = magnifier_at_near_point(close, eyepiece)
        second = scene.step("M_e", "magnification by the eyepiece", gain)
        scene.shortcut(second, linear_magnification(close, inner))
    scene.holds(f, thin_lens_equation(gap, image))
    first = scene.step("m_o", "magnification by the objective", linear_magnification(image, gap))
    scene.holds(times, first * second, "The two magnifications multiply.")
    scene.distractor(Length, f"width of the {thing}", rig.height)
    scene.assumes(*PARAXIAL)
    scene.assumes(*AGAINST_NEAR_POINT)
    where = "at infinity" if relaxed else "at the viewer's near point"
    scene.tells(
        f"Lens L becomes the objective of a compound microscope, with a thin converging eyepiece"
        f"[ of focal length {eyepiece}][ mounted {tube} from L].",
        f"A compound microscope is <built|put together> {rig.place} from lens L, as objective, "
        f"and a thin convex eyepiece[ (focal length {eyepiece})].[ The two lenses are {tube} "
        "apart.]",
        f"At the two ends of a microscope tube[ {tube} long] are the objective, which is lens L, "
        f"and a thin converging eyepiece[ whose focal length is {eyepiece}].",
    )
    scene.tells(
        f"The microscope is focused on a {thing} so that the final image is {where}, with the eye "
        "at the eyepiece.",
        f"With an eye right at the eyepiece, a viewer sees the final image of a {thing} {where}.",
    )
