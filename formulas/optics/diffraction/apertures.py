"""Diffraction at one slit or one round opening, and the limit that it sets to resolution."""

from ipg_env.physics import Scene, between, stage

from ...quantities import Length
from ..instruments.laws import SmallAngle, angular_size
from ..interference.light import LightSource, Monochromatic
from ..mirrors_and_lenses.elements import OpticalRig, ThinLens
from .laws import rayleigh_criterion, single_slit_minimum


@stage
def single_slit_pattern(scene: Scene, light: Monochromatic, lamp: LightSource) -> None:
    """The dark bands behind one slit."""
    scene.introduces("screen")
    name, order = scene.pick("minimum", {"first": ("first", 1), "third": ("third", 3)})
    width = scene.cause(
        Length,
        "a",
        "width of the single slit",
        between(40, 300, "um", "mm"),
        asked="How wide is the single slit?",
    )
    distance = scene.cause(
        Length, "D", "distance from the single slit to the screen", between(1, 4, "m")
    )
    angle = scene.effect(
        SmallAngle, r"\theta", f"angle between the axis and the {name} diffraction minimum"
    )
    span = scene.effect(
        Length,
        "w",
        "width of the central bright band between the minima that bound it"
        if order == 1
        else "distance between the third minima on the two sides of the centre",
    )
    scene.holds(angle, single_slit_minimum(order, light.wavelength, width))
    scene.holds(span, 2 * distance * angle, "There is one such minimum on each side of the axis.")
    scene.distractor(Length, "length of the single slit", between(8, 25, "mm"))
    scene.tells(
        f"Parallel light from the {lamp.source} falls normally on a single slit[ {width} wide], "
        f"and <spreads|fans out> on to a screen[ {distance} away].",
        f"A single long slit[ of width {width}], lit squarely by the {lamp.source}, casts its "
        f"far-field diffraction pattern on a screen[ at a distance of {distance}].",
        f"Two razor blades leave a single narrow slit[, {width} across,] in the path of collimated "
        f"light from the {lamp.source}. The Fraunhofer pattern is viewed on a screen"
        f"[ {distance} farther on].",
    )


@stage
def spot_at_the_focus(
    scene: Scene, light: Monochromatic, lens: ThinLens, lamp: LightSource, rig: OpticalRig
) -> None:
    """Diffraction at a stop blurs the focus of a lens."""
    round_ = scene.choose("stop", "round", "slit") == "round"
    size = "diameter" if round_ else "width"
    width = scene.cause(Length, "a", f"{size} of the opening in the mask", between(0.3, 2.5, "mm"))
    span = scene.effect(
        Length,
        "w",
        "diameter of the first dark ring in the focal plane"
        if round_
        else "distance between the first minima on the two sides of the focus",
    )
    angle = scene.step(
        r"\theta",
        "angle of the first minimum",
        rayleigh_criterion(light.wavelength, width)
        if round_
        else single_slit_minimum(1, light.wavelength, width),
        "A round opening's first dark ring lies at the Rayleigh angle." if round_ else "",
    )
    scene.holds(
        span, 2 * lens.focal_length * angle, "The lens maps each direction on to its focal plane."
    )
    scene.distractor(Length, "outer width of the mask", rig.diameter.times(2, 1.5))
    opening = f"a {'circular hole' if round_ else 'long slit'}[ of {size} {width}]"
    scene.tells(
        f"A mask with {opening} covers lens L. Parallel light from the {lamp.source} passes "
        "through along the axis, and its diffraction pattern is examined in the focal plane.",
        f"Collimated light from the {lamp.source} goes normally through {opening} in a mask, and "
        "is then focused by lens L, which is free of aberrations.",
        f"Lens L, masked except for {opening}, brings an axial plane wave from the {lamp.source} "
        "to a focus that only diffraction blurs.",
    )


@stage
def just_resolved(scene: Scene, light: Monochromatic, lamp: LightSource) -> None:
    """The greatest distance at which two points of light can be told apart."""
    eye = scene.choose("viewer", "eye", "telescope") == "eye"
    opening = "pupil" if eye else "telescope's aperture"
    across = scene.cause(
        Length,
        "D",
        f"diameter of the {opening}",
        between(2, 6, "mm") if eye else between(2, 9, "cm"),
    )
    apart = scene.cause(Length, "s", "separation of the two dots", between(1.5, 12, "mm"))
    angle = scene.effect(SmallAngle, r"\theta", "least angle that can be resolved")
    farthest = scene.effect(
        Length,
        "R",
        "greatest distance at which the two dots are resolved",
        told="The dots merge beyond a distance of {}.",
        asked="From how far away, at most, can the two dots be told apart?",
    )
    scene.holds(angle, rayleigh_criterion(light.wavelength, across))
    scene.limit(angle, angular_size(apart, farthest), "At most, the dots subtend just that angle.")
    scene.distractor(Length, "diameter of each dot", between(0.1, 0.3, "mm"))
    scene.assumes(
        "Only diffraction in air limits resolution; use Rayleigh's criterion for a round aperture.",
        "Apply Rayleigh's criterion for a circular opening, with the wavelength in air.",
    )
    viewer = (
        f"an eye[ whose pupil is {across} across]" if eye else f"a telescope[ of aperture {across}]"
    )
    scene.tells(
        f"Two tiny dots[, {apart} apart,] shine incoherently, with the wavelength of the "
        f"{lamp.source}. From farther and farther away, they are viewed face on by {viewer}.",
        f"The {lamp.source} lights two pinpoint dots[ {apart} apart] through a moving diffuser, so "
        f"that they shine independently. They squarely face {viewer}.",
        f"To test {viewer}, two independent dots of light[, side by side and {apart} apart,] are "
        f"carried straight away from the observer. Their wavelength is that of the {lamp.source}.",
    )
