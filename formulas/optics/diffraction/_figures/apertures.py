"""Diffraction at one slit or one round opening, and the limit that it sets to resolution."""

import math

from ipg_env.figures import Sketch, figure, heading, xy

from ...interference._figures.light import WAVELENGTH, barrier, beam, pattern
from ...mirrors_and_lenses._figures.bench import (
    axis,
    caption,
    narrow_angle,
    rise,
    screen,
    span,
)


def _brightness(y: float) -> float:
    """Dark at each whole `y` but zero. The side bands are exaggerated so that they show."""
    return math.pow(abs(math.sin(math.pi * y) / (math.pi * y)), 1.3) if y else 1


@figure()
def single_slit_pattern(fig: Sketch) -> None:
    x, half = 5.5, 2.0
    order, step = (1, 0.9) if fig.choice("minimum") == "first" else (3, 0.48)
    dark = xy(x, order * step)
    beam(fig, -3.6, 0.6)
    barrier(fig, (-1.4, -0.25, 0.25, 1.4))
    rise(fig, "a", -0.25j, 0.25j, -0.35)
    axis(fig, 0, x)
    screen(fig, x, "screen", half)
    pattern(fig, x, half, lambda y: 1.1 * _brightness(y / step))
    fig.line(dark, 0, dark.conjugate(), pen="thin")
    narrow_angle(fig, r"\theta", 0, 0, heading(0, dark), 3, 115)
    rise(fig, "w", dark + 0.1, dark.conjugate() + 0.1, x + 1.6)
    span(fig, "D", -1.4j, xy(x, -half), -half - 0.35)


@figure()
def spot_at_the_focus(fig: Sketch) -> None:
    x, mask, opening, dark = 4.0, -0.3, 0.45, 0.45
    beam(fig, -3.9, 0.8, mask)
    barrier(fig, (-1.4, -opening, opening, 1.4), mask)
    fig.name("mask", xy(mask, 1.3), 135)
    fig.lens(0, 2.6)
    fig.name("lens L", xy(0.05, 1.2), 40)
    rise(fig, "a", xy(mask, -opening), xy(mask, opening), mask - 0.35)
    axis(fig, mask, x)
    for y in (-0.38, 0.38):
        fig.ray(xy(mask, y), xy(0, y), x)
    fig.line(xy(x, -1.4), xy(x, 1.4), pen="dashed")
    fig.name("focal plane", xy(x, 1.4))
    pattern(fig, x - 0.12, 1.3, lambda y: _brightness(y / dark))
    rise(fig, "w", xy(x, -dark), xy(x, dark), x + 1.4)
    span(fig, "ThinLens.focal_length", -1.3j, xy(x, -1.4), -1.8)


@figure()
def just_resolved(fig: Sketch) -> None:
    x, dot = -6.5, 0.6
    if fig.choice("viewer") == "eye":
        half, back = 0.22, 1.5
        fig.polygon(*fig.arc(0.7, 0.8, -150, 150), fill="white")
        fig.line(*fig.arc(0.2, 0.44, 116, 244))
        barrier(fig, (-0.42, -half, half, 0.42))
        fig.name("eye", xy(0.7, 0.8))
    else:
        half, back = 0.55, 2.7
        fig.box(xy(0, -half), xy(2.2, half), "metal")
        fig.box(xy(2.2, -0.2), xy(back, 0.2), "metal")
        fig.lens(0, 2 * half)
        fig.name("telescope", xy(1.2, half))
    rise(fig, "D", xy(0, -half), xy(0, half), back + 0.4)
    for y in (-dot, dot):
        fig.ray(xy(x, y), 0)
        fig.circle(xy(x, y), 0.07, "pen", "ray")
    caption(fig, "dots", xy(x, dot + 0.1), WAVELENGTH)
    rise(fig, "s", xy(x, -dot), xy(x, dot), x - 0.4)
    slant = heading(xy(x, -dot), 0)
    narrow_angle(fig, r"\theta", 0, 180 + slant, 180 - slant, 2.5, 80)
    span(fig, "R", xy(x, -dot), -0.5j, -1.3)
