"""Instruments that are pointed at things some way off."""

from ipg_env.physics import Real, Scene, between, near, stage

from ...assumptions import NO_AIR
from ...constants import GRAVITY
from ...mechanics.kinematics.laws import speed_after_displacement, uniform_motion
from ...quantities import Length, Ratio, Speed, Time
from ..mirrors_and_lenses.elements import ConcaveMirror, OpticalRig, ThinLens
from ..mirrors_and_lenses.laws import PARAXIAL, linear_magnification, thin_lens_equation
from .laws import SmallAngle, angular_size, equivalent_exposure, f_number, telescope_magnification


def _telescope(scene: Scene, rig: OpticalRig, focal: Real, objective: str) -> Real:
    """A landmark is viewed in normal adjustment. Returns the focal length of the eyepiece."""
    thing = rig.landmark
    eyepiece = scene.cause(Length, "f_e", "focal length of the eyepiece", rig.eyepiece)
    height = scene.cause(Length, "H", f"height of the {thing}", rig.height)
    distance = scene.cause(
        Length, "s", f"distance to the {thing}", rig.distance, asked=f"How far away is the {thing}?"
    )
    times = scene.effect(Ratio, "M", "magnitude of the telescope's angular magnification")
    seen = scene.effect(
        SmallAngle,
        r"\beta",
        f"angle that the height of the {thing} subtends when seen through the telescope",
        between(20, 250, "mrad"),
    )
    tall = scene.effect(
        Length, "h", f"unsigned height of the real image of the {thing} inside the telescope"
    )
    bare = scene.step(r"\alpha", "angle subtended unaided", angular_size(height, distance))
    scene.holds(times, telescope_magnification(focal, eyepiece))
    scene.holds(seen, times * bare, "The magnification multiplies the angle seen unaided.")
    scene.holds(
        bare, angular_size(tall, focal), "The image in the focal plane subtends the same angle."
    )
    scene.shortcut(
        seen, angular_size(tall, eyepiece), "The real image is in the eyepiece's focal plane."
    )
    scene.distractor(Length, "diameter of the eyepiece", between(12, 30, "mm"))
    scene.assumes(*PARAXIAL)
    scene.tells(
        f"A telescope {rig.place} is in normal adjustment. It has {objective} as its objective, "
        f"and a thin converging eyepiece[ of focal length {eyepiece}].",
        f"With a thin convex eyepiece[ (focal length {eyepiece})], {objective} is made into a "
        "telescope whose final image is at infinity.",
        f"A thin converging eyepiece[ whose focal length is {eyepiece}] is added to {objective} to "
        "form a telescope, which is focused for a fully relaxed eye.",
    )
    scene.tells(
        f"The telescope is <trained on|pointed at> a distant {thing}[ {height} tall][, {distance} "
        "away].",
        f"A far-off {thing}[ of height {height}] is <viewed|sighted> through the telescope[ from "
        f"{distance} away].",
    )
    return eyepiece


@stage
def refracting_telescope(scene: Scene, lens: ThinLens, rig: OpticalRig) -> None:
    """Lens L is the objective of a telescope."""
    eyepiece = _telescope(scene, rig, lens.focal_length, "lens L")
    length = scene.effect(Length, "d", "distance from lens L to the eyepiece", askable=False)
    scene.holds(length, lens.focal_length + eyepiece, "The two focal planes coincide.")


@stage
def reflecting_telescope(scene: Scene, mirror: ConcaveMirror, rig: OpticalRig) -> None:
    """The concave mirror is the objective of a telescope."""
    _telescope(scene, rig, mirror.focal_length, "the concave mirror")
    scene.assumes(
        "A small plane mirror turns the converging light aside into the eyepiece, and has no "
        "other effect.",
        "The eyepiece is at the side of the tube, fed by a small, flat secondary mirror that does "
        "not alter the magnification.",
    )


def _camera(scene: Scene, rig: OpticalRig) -> None:
    scene.distractor(Length, "width of the camera's sensor", rig.sensor)
    scene.tells(
        "Lens L is then <fitted to|mounted on> a camera as its only lens.",
        "A simple camera is <built|made> with lens L in front of its sensor.",
        f"Lens L <serves as|becomes> the only lens of a camera used {rig.place}.",
    )


@stage
def photographing_a_subject(scene: Scene, lens: ThinLens, rig: OpticalRig) -> None:
    """A camera is focused on something, which it reduces on its sensor."""
    thing, f = rig.subject, lens.focal_length
    _camera(scene, rig)
    gap = scene.cause(
        Length,
        "u",
        f"distance of the {thing} from lens L",
        rig.distance,
        asked=f"How far is the {thing} from the lens?",
    )
    height = scene.cause(Length, "H", f"height of the {thing}", rig.height)
    tall = scene.effect(
        Length,
        "h",
        "unsigned height of the image on the sensor",
        between(2, 24, "mm"),
        told="On the sensor, the image is {} tall.",
        asked="Ignoring its inversion, how tall is the image on the sensor?",
    )
    image = scene.effect(Length, "v", "distance from lens L to the sensor", measurable=False)
    scene.holds(f, thin_lens_equation(gap, image))
    times = scene.step("m", "magnification", linear_magnification(image, gap))
    scene.holds(tall, times * height, "The image is the subject, reduced.")
    scene.assumes(*PARAXIAL)
    scene.tells(
        f"The camera is focused on an upright {thing}[ {height} tall][ that is {gap} from the "
        "lens].",
        f"A photographer takes a sharp picture of a[ {height} high] {thing}, square on"
        f"[, from {gap} away].",
        f"Standing upright[ {gap}] in front of the lens, a {thing}[ of height {height}] is in "
        "<exact|perfect> focus.",
    )


@stage
def stopping_down(scene: Scene, lens: ThinLens, rig: OpticalRig) -> None:
    """A smaller aperture needs a longer exposure."""
    f = lens.focal_length
    _camera(scene, rig)
    first = scene.cause(Ratio, "N_1", "f-number for the first photograph", between(2.8, 8))
    width = scene.cause(
        Length,
        "D",
        "diameter of the aperture for the second photograph",
        near(f / first, 0.3, 0.7),
    )
    quick = scene.cause(Time, "t_1", "exposure time of the first photograph", between(1, 20, "ms"))
    second = scene.effect(Ratio, "N_2", "f-number for the second photograph")
    slow = scene.effect(
        Time,
        "t_2",
        "exposure time of the second photograph",
        asked="How long must the shutter stay open for the second photograph?",
    )
    scene.holds(second, f_number(f, width))
    scene.holds(slow, equivalent_exposure(quick, first, second))
    scene.tells(
        f"A distant <view|skyline|hillside> is photographed[ at an f-number of {first}][ with an "
        f"exposure time of {quick}]. A second photograph, in the same light and at the same "
        "sensitivity, is to be equally exposed with the aperture narrowed[ to a diameter of "
        f"{width}].",
        "Two photographs of one distant scene are to receive the same light energy per unit area "
        f"of sensor.[ The first has an f-number of {first}.][ The first is exposed for {quick}.] "
        f"For the second, the iris is closed down[ until it is {width} across].",
        f"After a first shot of a steadily lit landscape[, lasting {quick}][ (f-number {first})], "
        f"the lens is stopped down[ to an opening {width} wide] and the shutter is reset to give "
        "a second shot the same exposure.",
    )


@stage
def freezing_a_fall(scene: Scene, lens: ThinLens, rig: OpticalRig) -> None:
    """The longest exposure that keeps a falling bead sharp."""
    f, g = lens.focal_length, scene.constant(GRAVITY)
    _camera(scene, rig)
    gap = scene.cause(
        Length, "u", "distance from lens L to the bead's line of fall", near(f, 4, 12)
    )
    drop = scene.cause(
        Length, "H", "distance that the bead falls to reach the axis", between(0.3, 2, "m")
    )
    blur = scene.cause(Length, "b", "greatest blur allowed on the sensor", between(30, 200, "um"))
    time = scene.effect(
        Time,
        "t",
        "longest exposure time that keeps within the allowed blur",
        asked="For how long, at most, may the shutter be open?",
    )
    speed = scene.step("w", "speed of the bead", speed_after_displacement(0, g, drop))
    image = scene.unknown(Length, "v", "distance from the lens to the sensor")
    scene.holds(f, thin_lens_equation(gap, image))
    times = scene.step("m", "magnification", linear_magnification(image, gap))
    sweep = scene.unknown(Speed, "w'", "speed of the image across the sensor")
    scene.holds(sweep, times * speed, "Movement across the axis is scaled by the magnification.")
    scene.limit(blur, uniform_motion(sweep, time), "At most, the image moves by the allowed blur.")
    scene.assumes(*PARAXIAL)
    scene.assumes(*NO_AIR)
    scene.assumes("The bead's speed hardly changes during the exposure.")
    scene.tells(
        f"A bead is dropped from rest[ {drop}] above the camera's horizontal axis, and is "
        f"photographed, in focus, as it crosses the axis[ {gap} from the lens]. Its image may "
        f"smear by no more than[ {blur}| a set amount].",
        f"The camera, held level and still, is focused on the vertical line[, {gap} from the "
        "lens,] down which a bead falls from rest. The shutter opens as the bead reaches the "
        f"axis[, having fallen {drop}], and the blur on the sensor must not exceed[ {blur}| a set "
        "limit].",
    )
