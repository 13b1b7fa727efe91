"""Instruments that are pointed at things some way off."""

from math import cos, pi, sin

from ipg_env.figures import Point, Sketch, figure, heading, polar, xy

from ...mirrors_and_lenses._figures.bench import (
    axis,
    caption,
    concave_mirror,
    lens_l,
    on_mirror,
    reaching,
    rise,
    span,
    upright,
)
from .eye_and_microscope import eyepiece, to_the_eye


def _landmark(fig: Sketch, x: float, end: float) -> None:
    """The landmark at `x`, and an axis that is broken to show how far off that is."""
    tip = xy(x, 1.2)
    upright(fig, tip)
    fig.name("{OpticalRig.landmark}", tip + 0.05j)
    rise(fig, "H", x, tip, x - 0.4)
    axis(fig, x, x + 0.9)
    axis(fig, x + 1.1, end)
    for at in (x + 0.9, x + 1.1):
        fig.line(xy(at - 0.08, -0.2), xy(at + 0.08, 0.2), pen="thin")


@figure()
def refracting_telescope(fig: Sketch) -> None:
    image, x = xy(4.4, -0.65), 6.1
    lens_l(fig, height=3)
    eyepiece(fig, x)
    _landmark(fig, -4.2, x + 1.5)
    upright(fig, image)
    fig.label("h", image.real + 0.05j)
    starts = [xy(0, y) for y in (0.8, -0.3)]
    hits = [reaching(start, image, x) for start in starts]
    for start, hit in zip(starts, hits, strict=True):
        fig.ray(start - image / 2, start, hit)
    out = heading(image, x)
    to_the_eye(fig, hits, [out, out])
    with fig.only_if(r"\beta"):
        fig.line(image, x + polar(1.5, out), pen="dashed")
    fig.angle(r"\beta", x, 0, out, 1.3)
    span(fig, "s", -4.2, -1.5j, -1.9)
    span(fig, "d", -1.5j, xy(x, -1.5), -1.9)


@figure()
def reflecting_telescope(fig: Sketch) -> None:
    focus, flat, x, height = -6.6, -4, -7.5, 4.6

    def folded(point: Point) -> Point:
        """Its reflection in the secondary mirror, which sends the light upwards."""
        return xy(flat - point.imag, flat - point.real)

    concave_mirror(fig, 0, "ConcaveMirror.focal_length", height=height)
    _landmark(fig, -8, -6.2)
    axis(fig, -5.2, 0)
    fig.line(xy(flat - 0.8, 0.8), xy(flat + 1.35, -1.35), pen="bold")
    fig.name("plane mirror", xy(flat - 0.2, -0.3), "sw")
    eyepiece = folded(xy(x, 0))
    fig.polygon(
        *(eyepiece + xy(0.6 * cos(k * pi / 12), 0.1 * sin(k * pi / 12)) for k in range(24)),
        fill="glass",
    )
    fig.name("eyepiece", eyepiece + 0.65, "e")
    fig.label("f_e", eyepiece + 0.65, "e")
    for y in (-2, 2):
        hit = on_mirror(0, y, height)
        slope = y / (hit.real - focus)
        turn = reaching(hit, focus, (flat + slope * focus) / (1 + slope))
        through = folded(reaching(hit, focus, x))
        fig.ray(xy(-6, y), hit, turn)
        fig.line(turn, through, through + 0.6j, pen="ray")
    span(fig, "s", -8, 0, -2.7)


def _camera(fig: Sketch) -> None:
    """Lens L at the origin, with the sensor 2.4 behind it."""
    fig.line(0.8j, 1.2j, xy(2.7, 1.2), xy(2.7, -1.2), -1.2j, -0.8j, pen="bold")
    fig.lens(0, 1.6)
    caption(fig, "lens L", xy(-0.1, 1.2), "ThinLens.focal_length", side=115)
    fig.box(xy(2.4, -0.95), xy(2.5, 0.95), "metal")
    fig.name("sensor", xy(2.45, 1.25))


@figure()
def photographing_a_subject(fig: Sketch) -> None:
    tip = xy(-5, 1.6)
    image = tip * 2.3 / tip.real
    _camera(fig)
    axis(fig, -5.3, 2.4)
    upright(fig, tip)
    upright(fig, image)
    fig.name("{OpticalRig.subject}", tip + 0.05j)
    for y in (0, -0.6):
        fig.ray(tip, xy(0, y), image)
    rise(fig, "H", tip.real, tip, -5.5)
    rise(fig, "h", 2.7, xy(2.7, image.imag), 3.1)
    span(fig, "u", tip.real, -1.2j, -1.6)
    span(fig, "v", -1.2j, xy(2.4, -1.2), -1.6)


@figure()
def stopping_down(fig: Sketch) -> None:
    shots = (("first", 0, 0.85, "N_1", "t_1"), ("second", 4, 0.42, "N_2", "t_2"))
    for words, x, opening, number, time in shots:
        fig.circle(x, 1.2, "metal")
        for turn in range(0, 360, 45):
            blade = polar(1, turn)
            end = xy(opening, (1.2**2 - opening**2) ** 0.5)
            fig.line(x + opening * blade, x + end * blade, pen="thin")
        fig.circle(x, opening, "glass")
        caption(fig, f"{words} photograph", xy(x, -1.25), number, time, side=-90)
    rise(fig, "D", xy(4, -0.42), xy(4, 0.42), 5.6)
    caption(fig, "aperture of lens L", xy(2, 1.25), "ThinLens.focal_length")


@figure()
def freezing_a_fall(fig: Sketch) -> None:
    start, x = xy(-4.6, 2.6), -4.6
    _camera(fig)
    axis(fig, x, 2.4)
    fig.line(start, x, pen="dashed")
    fig.circle(start, 0.13, "white", "dashed")
    fig.name("released from rest", start + 0.15, "e")
    fig.arrow(x, xy(x, -0.9))
    fig.circle(x, 0.13, "body")
    fig.name("bead", xy(x + 0.1, 0.1), "ne")
    rise(fig, "H", x - 0.1, start - 0.1, x - 0.6)
    span(fig, "u", xy(x, -0.9), -1.2j, -1.6)
