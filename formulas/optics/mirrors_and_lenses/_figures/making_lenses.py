"""Ways of making lens L, or of finding its focal length."""

import math

from ipg_env.figures import Point, Sketch, figure, xy

from .bench import axis, caption, focusing, lens_l, screen, span, upright


@figure()
def lens_of_known_power(fig: Sketch) -> None:
    lens_l(fig, "P")
    focusing(fig, "f")


def _on_face(rim: float, radius: float, y: float) -> Point:
    """A point of a spherical face. A radius is positive if its centre is on the right."""
    sag = math.sqrt(radius**2 - y**2) - math.sqrt(radius**2 - 1.3**2)
    return xy(rim - math.copysign(sag, radius), y)


@figure()
def ground_lens(fig: Sketch) -> None:
    front, back = {
        "plano-convex": (2.8, 1e6),
        "equiconvex": (3.2, -3.2),
        "biconvex": (2.6, -4.0),
        "meniscus": (2.0, 4.6),
    }[fig.choice("shape")]
    fig.polygon(
        *fig.curve(lambda y: _on_face(0, front, y), -1.3, 1.3, 16),
        *fig.curve(lambda y: _on_face(0, back, y), 1.3, -1.3, 16),
        fill="glass",
    )
    caption(fig, "lens L", 1.3j, "f")
    caption(fig, "{OpticalSolid.material}", -1.3j, "ClearSolid.index", side=-90)
    faces = [("R_1", front, 0.9), ("R_2", back, -0.9)]
    if fig.choice("shape") in ("plano-convex", "equiconvex"):
        faces = [("R", front, 0.9)]
    centres = [_on_face(0, radius, 0).real + radius for _, radius, _ in faces]
    axis(fig, min(-1.5, *centres) - 0.3, max(centres) + 0.3)
    for (quantity, radius, y), centre in zip(faces, centres, strict=True):
        point = _on_face(0, radius, y)
        with fig.only_if(quantity):
            fig.dot(centre)
            fig.arrow(centre, point, pen="thin")
        fig.label(quantity, (centre + point) / 2, math.copysign(90 - math.copysign(35, radius), y))


def _doublet(fig: Sketch, first: list[str], second: list[str], *, converging: bool) -> None:
    x = 0.18 if converging else 0.115
    fig.lens(-x, 2.6)
    fig.lens(x, 2.6, converging=converging)
    caption(fig, "A", xy(-0.25, 1.65), *first, side=180)
    caption(fig, "B", xy(0.3, 1.65), *second, side=0)
    fig.name("lens L", xy(-0.3, -1.3), 200)
    focusing(fig, "f")


@figure()
def lenses_together(fig: Sketch) -> None:
    _doublet(fig, ["f_A"], ["f_B", "P_B"], converging=fig.choice("second") == "converging")


@figure()
def achromatic_doublet(fig: Sketch) -> None:
    _doublet(fig, ["f_A", "ClearSolid.index"], ["f_B", r"\omega_B"], converging=False)


@figure()
def lens_in_two_positions(fig: Sketch) -> None:
    other = 3.0
    lens_l(fig, "f")
    face = fig.curve(lambda t: xy(0.18 * (1 - t * t), 1.3 * t), -1, 1, 12)
    fig.polygon(*(other + p for p in face), *(other - p for p in face), pen="dashed")
    fig.name("second position", xy(other, 1.3))
    axis(fig, -2.5, 5.5)
    screen(fig, -2.6, "grid", 0.7)
    screen(fig, 5.5, "card", 0.9)
    for y in (-0.9, 0.9):
        fig.ray(-2.5, xy(0, y), 5.5)
    span(fig, "x", -1.3j, xy(other, -1.3), -1.7)
    span(fig, "D", xy(-2.5, -0.7), xy(5.5, -0.9), -2.5)


@figure()
def lens_for_projection(fig: Sketch) -> None:
    tip, image = xy(-2.4, 0.5), xy(5.3, -0.5 * 5.3 / 2.4)
    lens_l(fig, "f")
    axis(fig, -2.5, 5.4)
    fig.box(xy(-2.55, -0.7), xy(-2.25, 0.7), "glass", "thin")
    fig.name("slide", xy(-2.4, 0.7))
    screen(fig, 5.4, "panel")
    upright(fig, tip)
    upright(fig, image)
    for y in (tip.imag, 0):
        fig.ray(tip, xy(0, y), image)
    span(fig, "u", xy(-2.4, -0.7), -1.3j, -1.7)
    span(fig, "v", -1.3j, xy(5.4, -1.3), -1.7)
    span(fig, "D", xy(-2.4, -0.7), xy(5.4, -1.3), -2.5)


@figure()
def submerged_lens(fig: Sketch) -> None:
    fig.box(xy(-2.6, -2.5), xy(5.4, 2.5), "liquid", "none")
    fig.line(xy(-2.6, 2.5), xy(5.4, 2.5), pen="thin")
    fig.line(xy(-2.6, 2.8), xy(-2.6, -2.5), xy(5.4, -2.5), xy(5.4, 2.8))
    fig.lens(0, 2.6)
    caption(fig, "{OpticalSolid.material}", 1.3j, "ClearSolid.index")
    caption(fig, "{OpticalLiquid.liquid}", xy(3.6, 0.7), "ClearLiquid.index")
    focusing(fig, "f_w", 4.4)
