"""Curved mirrors: finding their focal lengths, and the images that they form."""

from ipg_env.figures import Point, Sketch, along, figure, heading, xy

from .bench import (
    axis,
    caption,
    concave_mirror,
    image_of,
    lens_l,
    on_mirror,
    reaching,
    rise,
    span,
    upright,
)
from .images import luminous


@figure()
def mirror_of_known_radius(fig: Sketch) -> None:
    centre, point = xy(-3.3, 0), on_mirror(0, 1.0)
    concave_mirror(fig, 0, "f_M")
    axis(fig, -4, 0.6)
    fig.dot(centre)
    fig.name("centre of curvature", centre - 0.05j, "s")
    fig.arrow(centre, point, pen="thin")
    fig.label("R", along(centre, point), 125)


@figure()
def spin_cast_mirror(fig: Sketch) -> None:
    focus = 1.9j
    surface = fig.curve(lambda x: xy(x, x * x / (4 * focus.imag)), -2.2, 2.2)
    fig.polygon(*surface, xy(2.2, -0.5), xy(-2.2, -0.5), fill="liquid")
    fig.line(xy(-2.2, 0.9), xy(-2.2, -0.5), xy(2.2, -0.5), xy(2.2, 0.9), pen="bold")
    fig.name("dish", xy(-2.25, 0.2), "w")
    fig.rod(-0.55j, -1.7j, 0.2, "metal")
    fig.line(0, 2.4j, pen="dashed")
    fig.arrow(*fig.arc(-1.15j, 0.7, 125, 415, 0.3))
    fig.label(r"\omega", xy(0.75, -1.15), "e")
    with fig.only_if("f_M"):
        fig.dot(focus)
    rise(fig, "f_M", 0, focus, 2.7)


@figure()
def mirror_at_two_distances(fig: Sketch) -> None:
    focal, height = 2.0, 0.45
    trials = (("first trial", 0j, 2.8, "m_1"), ("second trial", -2.7j, 3.6, "m_2"))
    for words, pole, gap, times in trials:
        scale = focal / (gap - focal)
        tip, image = pole + xy(-gap, height), pole - xy(gap, height) * scale
        fig.mirror(pole, 1.8, 0.18)
        axis(fig, -7.4, 0, pole.imag)
        for point in (tip, image):
            fig.arrow(xy(point.real, pole.imag), point, pen="ink")
        for y in (height, 0):
            fig.ray(tip, on_mirror(pole, y, 1.8), image)
        fig.name(words, pole + 0.3, "e")
        fig.name("cross", tip, 150)
        caption(fig, "image", image + xy(-0.1, -0.15), times, side=180)
    caption(fig, "concave mirror", xy(0, 0.8), "f_M", "R", side=45)
    span(fig, "u_1", xy(-2.8, height), 0.2j, 1.2)
    fig.arrow(xy(-2.8, -2.7), xy(-2.8, height - 2.7), pen="dashed")
    span(fig, "x", xy(-3.6, -2.7), xy(-2.8, -2.7), -3.7)


@figure()
def lens_backed_by_mirror(fig: Sketch) -> None:
    fig.lens(0, 2.6)
    fig.mirror(0.19, 2.8, 0)
    caption(fig, "lens L", xy(-0.1, 1.25), "ThinLens.focal_length", side=140)
    fig.name("plane mirror", xy(0.4, 1), "e")
    axis(fig, -4, 0)
    for y in (-0.85, 0.85):
        fig.ray(xy(-4, y), xy(0.19, y), -2.6)
    fig.dot(-2.6)
    span(fig, "f_M", -2.6, xy(0.1, -1.4), -1.8)


@figure()
def mirror_image(fig: Sketch) -> None:
    concave_mirror(fig, 0, "ConcaveMirror.focal_length")
    axis(fig, -4.3, 0.8)
    luminous(fig, xy(-4, 0.8))
    span(fig, "u", -4, 0, -1.7)


def _van(fig: Sketch, nose: Point) -> None:
    outline = (xy(0, 0.25), xy(0, 0.8), xy(-0.35, 0.95), xy(-0.7, 1.6), xy(-2.6, 1.6))
    fig.polygon(*(nose + p for p in (*outline, xy(-2.6, 0.25))), fill="body")
    window = (xy(-0.5, 0.97), xy(-0.77, 1.45), xy(-1.2, 1.45), xy(-1.2, 0.97))
    fig.polygon(*(nose + p for p in window), fill="glass", pen="thin")
    for x in (-0.55, -2.05):
        fig.ball(nose + x, radius=0.27, fill="metal")


def _cyclist(fig: Sketch, nose: Point) -> None:
    front, rear, crank = nose + xy(-0.35, 0.35), nose + xy(-1.45, 0.35), nose + xy(-1, 0.33)
    saddle, bars, shoulder = nose + xy(-1.15, 0.88), nose + xy(-0.5, 0.98), nose + xy(-0.9, 1.32)
    for hub in (front, rear):
        fig.circle(hub, 0.35)
    fig.line(front, bars, crank, rear, saddle, bars, pen="thin")
    fig.line(bars, shoulder, saddle, nose + xy(-0.82, 0.72), crank)
    fig.circle(nose + xy(-0.82, 1.46), 0.14, "white")


@figure()
def driving_mirror(fig: Sketch) -> None:
    vehicle, nose = fig.choice("vehicle"), xy(-4.2, -1.1)
    width = 2.6 if vehicle == "van" else 1.8
    (_van if vehicle == "van" else _cyclist)(fig, nose)
    fig.surface(nose - width - 0.7, xy(0.9, -1.1))
    fig.name(vehicle, nose + xy(-width / 2, 1.65))
    rise(fig, "h", nose - width, nose + xy(-1, 1.6), nose.real - width - 0.4)
    fig.vector("w", nose + xy(0.2, 1.4), nose + xy(1.5, 1.4), side=70)
    fig.mirror(0, 1.6, -0.22)
    fig.line(xy(0.22, -0.8), xy(0.22, -1.1), pen="bold")
    caption(fig, "convex mirror", 0.85j, "R")
    axis(fig, nose.real, 2)
    foot, top = xy(1.7, -0.44), xy(1.7, 0.2)
    fig.arrow(foot, top, pen="dashed")
    fig.name("image", top + 0.05j, 60)
    rise(fig, "h'", foot, top, 2.2)
    span(fig, "u", nose, 0, -1.7)
    span(fig, "v", 0, foot, -1.7)


@figure()
def lens_facing_mirror(fig: Sketch) -> None:
    tip, pole = xy(-3, 0.6), xy(5.9, 0)
    first = image_of(tip, 0, 1.4)
    lens_l(fig)
    concave_mirror(fig, pole, "ConcaveMirror.focal_length")
    axis(fig, -3.3, pole.real)
    luminous(fig, tip)
    upright(fig, first)
    fig.name("image", first.real + 0.2j)
    if fig.choice("mirror") == "retraces":
        for y in (-0.8, 0.8):
            hit = on_mirror(pole, reaching(xy(0, y), first.real, pole.real - 0.15).imag)
            fig.ray(tip.real, xy(0, y), first.real, hit)
            fig.arrowhead(along(first.real, hit, 0.7), heading(hit, first.real), "ray")
    else:
        # The second image may lie on either side of the first, so the reflected rays are left out.
        for y in (-0.1, -0.9):
            hit = on_mirror(pole, reaching(xy(0, y), first, pole.real - 0.1).imag)
            fig.ray(tip, xy(0, y), first, hit)
    span(fig, "u", tip.real, -1.3j, -1.7)
    span(fig, "d", -1.3j, pole, -1.7)
