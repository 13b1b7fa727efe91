"""Spectacles, the magnifier and the compound microscope."""

from ipg_env.figures import Point, Sketch, figure, heading, polar, xy

from ...mirrors_and_lenses._figures.bench import (
    axis,
    caption,
    eye,
    image_of,
    lens_l,
    narrow_angle,
    reaching,
    rise,
    span,
    upright,
)


@figure()
def spectacles(fig: Sketch) -> None:
    # The sign of the power is for the solver to find, so the lens has an even thickness.
    face = fig.curve(lambda t: xy(0.16 * t * t - 0.06, 0.9 * t), -1, 1, 12)
    fig.polygon(*face, *(point + 0.12 for point in reversed(face)), fill="glass")
    caption(fig, "lens", xy(0.1, 0.9), "P")
    eye(fig, 0.3)
    fig.name("eye", 1.0, "e")
    axis(fig, -7.2, 0)
    close, far = -3.2, -6.8
    if fig.choice("sight") == "short":
        marks = {"N": (close, "unaided near point"), "F": (far, "unaided far point")}
    else:
        marks = {"N": (far, "unaided near point")}
        fig.box(xy(close - 0.08, -0.7), xy(close, 0.7), "white")
        fig.name("page", xy(close, 0.7))
        span(fig, "u", xy(close, -0.7), -0.8j, -1.3)
    for quantity, (x, words) in marks.items():
        fig.dot(x)
        fig.name(words, xy(x, 0.1))
        span(fig, quantity, x, -0.8j, -1.3 if x == close else -2.1)


@figure()
def magnifying_glass(fig: Sketch) -> None:
    relaxed = fig.choice("image") == "infinity"
    tip = xy(-3.5, 0.8)
    image = tip * 2.2
    lens_l(fig)
    axis(fig, -3.8 if relaxed else image.real - 0.3, 0.5)
    eye(fig, 0.9)
    upright(fig, tip)
    for y in (0, 0.4):
        hit = xy(0, y)
        fig.ray(tip, hit, hit + polar(0.68, heading(tip, 0) if relaxed else heading(image, hit)))
        if not relaxed:
            fig.line(image, hit if y else tip, pen="dashed")
    narrow_angle(fig, r"\theta", 0, heading(0, tip), 180, 1.7, -90)
    fig.name("{OpticalRig.specimen}", xy(tip.real, -0.05), 225)
    rise(fig, "h", tip.real, tip, tip.real - 0.4)
    if not relaxed:
        upright(fig, image, real=False)
        fig.name("image", image)
        span(fig, "u", tip.real, -1.3j, -1.7)
        span(fig, "D", image.real, -1.3j, -2.5)


def eyepiece(fig: Sketch, x: float) -> None:
    fig.lens(x, 3)
    caption(fig, "eyepiece", xy(x, 1.5), "f_e")


def to_the_eye(fig: Sketch, hits: list[Point], directions: list[float]) -> None:
    """Rays that leave an eyepiece, and the eye that they enter."""
    for hit, direction in zip(hits, directions, strict=True):
        fig.ray(hit, hit + polar(0.8, direction))
    mean = sum(directions) / len(directions)
    eye(fig, sum(hits) / len(hits) + polar(1, mean), mean + 180)


@figure()
def compound_microscope(fig: Sketch) -> None:
    relaxed = fig.choice("image") == "infinity"
    tip, first, x = xy(-1.7, 0.3), xy(4.25, -0.75), 6.2
    # A near point may lie on either side of the objective, so the final image is not drawn.
    final = image_of(first, x, 2.8)
    lens_l(fig, height=1.6)
    eyepiece(fig, x)
    axis(fig, -2.1, x + 0.6)
    upright(fig, tip)
    fig.name("{OpticalRig.micro_specimen}", tip, 135)
    upright(fig, first)
    starts = [xy(0, y) for y in (0.3, -0.5)]
    hits = [reaching(start, first, x) for start in starts]
    for start, hit in zip(starts, hits, strict=True):
        fig.ray(tip, start, hit)
    to_the_eye(fig, hits, [heading(first, x) if relaxed else heading(final, hit) for hit in hits])
    span(fig, "u", tip.real, -0.8j, -1.9)
    span(fig, "d", -0.8j, xy(x, -1.5), -1.9)
