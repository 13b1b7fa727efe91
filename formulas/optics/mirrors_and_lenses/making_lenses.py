"""Ways of making lens L, or of finding its focal length."""

from ipg_env.physics import Real, Scene, between, near, stage

from ...quantities import Length, Mass, Ratio
from ..refraction.laws import AIR, dispersive_power
from ..refraction.materials import ClearLiquid, ClearSolid, OpticalLiquid, OpticalSolid
from .elements import OpticalRig, ThinLens, lens_focal_length
from .laws import (
    PARAXIAL,
    Curvature,
    OpticalPower,
    achromatic_condition,
    displacement_method,
    lens_makers_equation,
    lens_power,
    lenses_in_contact,
    linear_magnification,
    thin_lens_equation,
)


def _lens_l(scene: Scene, rig: OpticalRig, *, drawn: bool) -> Real:
    scene.distractor(Mass, "mass of the holder of lens L", between(40, 250, "g"))
    return lens_focal_length(scene, rig, drawn=drawn)


@stage
def lens_of_known_power(scene: Scene, rig: OpticalRig) -> ThinLens:
    """A lens is marked with its power."""
    focal = _lens_l(scene, rig, drawn=True)
    power = scene.effect(OpticalPower, "P", "power of lens L", between(0.5, 90, "dioptres"))
    scene.holds(power, lens_power(focal))
    scene.tells(
        f"A thin converging lens L[ of power {power}][ of focal length {focal}] is <chosen|to "
        "hand>.",
        f"<A catalogue|A label|The maker's list> <gives|states> the power of a thin converging "
        f"lens, L[, as {power}].",
        "Lens L, which is thin and converging, is checked on a lensmeter.[ The power of the lens "
        f"is {power}.]",
    )
    return ThinLens(focal)


@stage
def ground_lens(scene: Scene, glass: ClearSolid, solid: OpticalSolid, rig: OpticalRig) -> ThinLens:
    """The faces of a lens and its material fix its focal length."""
    shape = scene.choose("shape", "plano-convex", "equiconvex", "biconvex", "meniscus")
    span = rig.focal_length
    curvature: Real
    if shape == "plano-convex":
        radius = scene.cause(
            Length, "R", "radius of curvature of the curved face of lens L", span.times(0.6, 0.6)
        )
        curvature = 1 / radius
        faces = f"one flat face and one convex face[ of radius {radius}]"
        why = "The flat face adds no curvature."
    elif shape == "equiconvex":
        radius = scene.cause(
            Length, "R", "radius of curvature of each face of lens L", span.times(1.2, 1.1)
        )
        curvature = 2 / radius
        faces = f"two equally convex faces[, each of radius {radius}]"
        why = "The two convex faces add their curvatures."
    else:
        hollow = shape == "meniscus"
        one, two = ("convex", "concave") if hollow else ("first", "second")
        radius = scene.cause(
            Length,
            "R_1",
            f"radius of curvature of the {one} face of lens L",
            span.times(0.4, 0.35) if hollow else span.times(1, 0.9),
        )
        other = scene.cause(
            Length,
            "R_2",
            f"radius of curvature of the {two} face of lens L",
            near(radius, 2, 4) if hollow else near(radius, 1.2, 2.2),
        )
        if hollow:
            curvature = 1 / radius - 1 / other
            faces = f"one convex face[ (radius {radius})] and one concave face[ (radius {other})]"
            why = "The concave face takes away from the curvature of the convex one."
            scene.assumes("Radii of curvature are quoted as magnitudes.")
        else:
            curvature = 1 / radius + 1 / other
            faces = f"two convex faces, the first[ (radius {radius})] more sharply curved than the "
            faces += f"second[ (radius {other})]"
            why = "The two convex faces add their curvatures."
    focal = _lens_l(scene, rig, drawn=False)
    total = scene.unknown(Curvature, "K", "total curvature of the faces")
    scene.holds(total, curvature, why)
    scene.holds(focal, lens_makers_equation(glass.index, 1, total))
    scene.assumes(*AIR)
    scene.tells(
        f"A thin converging lens L is <ground|made|shaped> from this {solid.material}, with "
        f"{faces}.",
        f"Lens L, a thin converging lens of the same {solid.material}, has {faces}.",
        f"A blank of the {solid.material} is given {faces}. The result is a thin converging lens, "
        "L.",
    )
    return ThinLens(focal)


@stage
def lenses_together(scene: Scene, rig: OpticalRig) -> ThinLens:
    """Two thin lenses in contact act as one."""
    diverging = scene.choose("second", "converging", "diverging") == "diverging"
    by_power = scene.choose("marked", "focal length", "power") == "power"
    span = rig.focal_length.times(0.6, 0.55) if diverging else rig.focal_length.times(1.7, 1.6)
    first = scene.cause(Length, "f_A", "focal length of element A", span)
    low, high = (1.8, 3.5) if diverging else (0.8, 2.2)
    size = "magnitude of the " if diverging else ""
    kind = "diverging" if diverging else "converging"
    focal = _lens_l(scene, rig, drawn=False)
    if by_power:
        power = scene.cause(
            OpticalPower,
            "P_B",
            f"{size}power of element B",
            near(1 / first, 1 / high, 1 / low, "dioptres"),
        )
        second = scene.unknown(Length, "f_B", f"{size}focal length of element B")
        scene.holds(power, lens_power(second))
        b = f"a thin {kind} element B[ ({size}power {power})]".replace("of the power", "of power")
    else:
        second = scene.cause(
            Length, "f_B", f"{size}focal length of element B", near(first, low, high)
        )
        b = f"a thin {kind} element B[ (focal length {second}{' in magnitude' * diverging})]"
    scene.holds(focal, lenses_in_contact([first, -second if diverging else second]))
    a = f"a thin converging element A[ of focal length {first}]"
    scene.tells(
        f"Lens L is a thin converging doublet: {a} <in contact with|touching> {b}.",
        f"A single thin converging lens, L, is made by <mounting|clamping> {a} against {b}.",
        f"When {a} and {b} are put in contact, they make one thin converging lens, called lens L.",
    )
    return ThinLens(focal)


@stage
def lens_in_two_positions(scene: Scene, rig: OpticalRig) -> ThinLens:
    """The displacement method: two places for the lens between a fixed grid and a fixed card."""
    apart = scene.cause(
        Length, "D", "distance from the grid to the card", rig.focal_length.times(5, 5)
    )
    moved = scene.cause(
        Length, "x", "distance between the two positions of lens L", near(apart, 0.3, 0.65)
    )
    focal = _lens_l(scene, rig, drawn=False)
    scene.holds(focal, displacement_method(apart, moved))
    scene.assumes(*PARAXIAL)
    scene.tells(
        f"A lit grid and a card are fixed[ {apart} apart| in place]. A thin converging lens L, "
        f"slid between them, focuses the grid on the card at two positions[, {moved} apart].",
        "In a <preliminary|separate> test, a thin converging lens L gives a sharp image of a lit "
        f"grid on a card[ {apart} from the grid], and does so again when the lens alone is moved[ "
        f"by {moved}] along the axis.",
        f"A thin converging lens L has two positions[, separated by {moved},] in which it images "
        f"a fixed, lit grid on a fixed card.[ Grid and card are {apart} apart.]",
    )
    return ThinLens(focal)


@stage
def lens_for_projection(scene: Scene, rig: OpticalRig) -> ThinLens:
    """The lens that gives a stated magnification between a slide and a panel."""
    apart = scene.cause(
        Length, "D", "distance from the slide to the panel", rig.focal_length.times(6, 6)
    )
    times = scene.cause(Ratio, "m", "factor by which the slide is enlarged", between(2, 7))
    focal = _lens_l(scene, rig, drawn=False)
    before = scene.effect(Length, "u", "distance from the slide to lens L")
    after = scene.effect(Length, "v", "distance from lens L to the panel")
    scene.holds(times, linear_magnification(after, before))
    scene.holds(apart, before + after, "The lens stands between the slide and the panel.")
    scene.holds(focal, thin_lens_equation(before, after))
    scene.assumes(*PARAXIAL)
    scene.tells(
        f"A thin converging lens L <throws|projects> a sharp image of a slide on to a white panel"
        f"[ {apart} from the slide][, enlarged {times} times].",
        f"A slide and a white panel stand[ {apart} apart| facing each other]. Between them a thin "
        f"converging lens L forms a focused picture of the slide on the panel[, {times} times "
        "life size].",
        f"To <project|show> a slide sharply on a panel[ with a linear magnification of magnitude "
        f"{times}], a thin converging lens L is chosen.[ The panel is {apart} from the slide.]",
    )
    return ThinLens(focal)


@stage
def achromatic_doublet(
    scene: Scene, glass: ClearSolid, solid: OpticalSolid, rig: OpticalRig
) -> ThinLens:
    """Two elements whose colour errors cancel."""
    scene.introduces("white light")
    focal = _lens_l(scene, rig, drawn=True)
    spread = scene.cause(
        Ratio,
        r"\Delta n",
        "difference between element A's indices for blue and red light",
        solid.index_spread,
    )
    other = scene.cause(Ratio, r"\omega_B", "dispersive power of element B", between(0.028, 0.04))
    first = scene.effect(Length, "f_A", "focal length of element A")
    second = scene.effect(Length, "f_B", "magnitude of the focal length of element B")
    own = scene.step(
        r"\omega_A", "dispersive power of element A", dispersive_power(spread, glass.index)
    )
    scene.holds(-second, achromatic_condition(first, own, other))
    scene.holds(focal, lenses_in_contact([first, -second]))
    scene.prefers(1.8 * own < other)
    scene.assumes(f"For the {solid.material}, 'refractive index' refers to the mean index.")
    a = f"a converging element A of this {solid.material}[ (focal length {first})]"
    b = f"a diverging element B[ of dispersive power {other}]"
    scene.tells(
        f"Lens L is a thin, converging achromatic doublet[ of focal length {focal}]: {a} in "
        f"contact with {b}.",
        f"To bring blue and red light to the same focus, {a} is put against {b}. Together they "
        f"form a thin converging lens L[ of focal length {focal}].",
        f"A thin converging lens L, free of chromatic aberration, consists of {a} touching {b}.",
    )
    return ThinLens(focal)


@stage
def submerged_lens(
    scene: Scene, glass: ClearSolid, bath: ClearLiquid, solid: OpticalSolid, fluid: OpticalLiquid
) -> None:
    """A lens is weaker in a liquid than in air."""
    scene.introduces("tank")
    dry = scene.cause(Length, "f_a", "focal length of the lens in air", between(6, 25, "cm"))
    wet = scene.effect(
        Length,
        "f_w",
        f"focal length of the lens in the {fluid.liquid}",
        between(12, 120, "cm"),
        told="In the tank, the lens brings parallel rays to a focus {} behind itself.",
        asked="How far behind the submerged lens do rays parallel to its axis meet?",
    )
    total = scene.unknown(Curvature, "K", "total curvature of the faces")
    scene.holds(dry, lens_makers_equation(glass.index, 1, total))
    scene.holds(
        wet,
        lens_makers_equation(glass.index, bath.index, total),
        "The faces keep their shape, but the index relative to the surroundings is smaller.",
    )
    scene.distractor(Length, "diameter of the lens", between(2, 5, "cm"))
    scene.assumes(*AIR)
    scene.assumes(*PARAXIAL)
    scene.tells(
        f"A thin convex lens of the {solid.material}[, whose focal length in air is {dry},] is "
        f"<lowered into|immersed in> a long tank of the {fluid.liquid}, where it still converges.",
        f"A thin lens of the {solid.material} converges light less strongly when it is submerged "
        f"in a long tank of the {fluid.liquid}.[ In air its focal length is {dry}.]",
        f"A thin lens made from the {solid.material} converges light both in air[, with a focal "
        f"length of {dry},] and when surrounded by the {fluid.liquid} in a large tank.",
    )
