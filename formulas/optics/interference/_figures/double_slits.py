"""Two coherent sources, and what happens to their fringes."""

import math

from ipg_env.figures import Sketch, figure, heading, xy

from ...mirrors_and_lenses._figures.bench import axis, caption, narrow_angle, rise, screen, span
from .light import WAVELENGTH, barrier, beam, pattern, source

SLIT, SCREEN, HALF = 0.55, 5.0, 2.1


def slits(fig: Sketch, words: str = "screen", label: str = WAVELENGTH, upper: float = 0.08) -> None:
    """Two lit slits, the upper one open for `upper` on each side, and what they shine on."""
    beam(fig, -3.6, SLIT, label=label)
    barrier(fig, (-1.5, -SLIT - 0.08, -SLIT + 0.08, SLIT - upper, SLIT + upper, 1.5))
    axis(fig, 0, SCREEN)
    screen(fig, SCREEN, words, HALF)
    fig.length("d", xy(-0.3, -SLIT), xy(-0.3, SLIT))
    span(fig, "D", -1.5j, xy(SCREEN, -HALF), -HALF - 0.35)


def wavefronts(fig: Sketch) -> None:
    for y in (-SLIT, SLIT):
        for radius in (0.35, 0.7, 1.05):
            fig.line(*fig.arc(xy(0, y), radius, -55, 55), pen="ray")


def _meeting_at(fig: Sketch, height: float) -> None:
    for y in (-SLIT, SLIT):
        fig.ray(xy(0, y), xy(SCREEN, height))
    fig.dot(xy(SCREEN, height))


@figure()
def youngs_fringes(fig: Sketch) -> None:
    spacing = 0.55
    slits(fig)
    wavefronts(fig)
    pattern(fig, SCREEN, HALF, lambda y: 0.6 * math.cos(math.pi * y / spacing) ** 2)
    dark = spacing * (1.5 if fig.choice("dark fringe") == "second" else 3.5)
    peak = SCREEN + 0.74
    rise(fig, "y", peak, xy(SCREEN + 0.14, dark), peak + 0.4)
    rise(fig, r"\beta", xy(peak, -spacing), xy(peak, -2 * spacing), peak + 0.4)


def _flooded(fig: Sketch) -> None:
    fig.box(xy(0, -HALF), xy(SCREEN, HALF), "liquid", "none")
    caption(fig, "{OpticalLiquid.liquid}", xy(SCREEN / 2 + 0.4, 0.8), "ClearLiquid.index")


@figure()
def fringes_under_liquid(fig: Sketch) -> None:
    _flooded(fig)
    barrier(fig, (-HALF, -1.5, 1.5, HALF))
    youngs_fringes.function(fig)


@figure()
def sheet_over_slit(fig: Sketch) -> None:
    shift = 1.3
    front, back = xy(0.05, 1.05), xy(0.3, 1.05)
    fig.box(xy(0.05, 0.2), back, "glass")
    slits(fig)
    caption(fig, "flake", (front + back) / 2 + 0.1, "t", "ClearSolid.index", side=50)
    _meeting_at(fig, shift)
    fig.name("shifted central fringe", xy(SCREEN + 0.15, shift + 0.1), 30)
    rise(fig, "y", SCREEN + 0.1, xy(SCREEN + 0.1, shift), SCREEN + 0.5)


@figure()
def unequal_slits(fig: Sketch) -> None:
    spacing, place = 2.8, 0.8
    slits(fig, upper=0.14)
    pattern(fig, SCREEN, HALF, lambda y: 0.15 + 0.6 * math.cos(math.pi * y / spacing) ** 2)
    _meeting_at(fig, place)
    fig.name("P", xy(SCREEN - 0.1, place + 0.05), 125)
    fig.name("brighter slit", xy(0.1, SLIT + 0.3), 30)
    fig.name("dimmer slit", xy(0.1, -SLIT - 0.2), -30)
    rise(fig, "y", SCREEN + 0.1, xy(SCREEN + 0.1, place), SCREEN + 1.3)


@figure()
def fresnel_biprism(fig: Sketch) -> None:
    x, wall, image, spacing = 3.0, 7.5, 0.5, 0.4
    source(fig, -4.5)
    fig.ray(-4.5, 0)
    fig.name("virtual image", xy(-0.1, image + 0.05), 160)
    barrier(fig, (-1.2, -0.07, 0.07, 1.2))
    fig.name("slit", 1.2j)
    top, ridge, bottom = xy(x, 1.4), xy(x + 0.4, 0), xy(x, -1.4)
    fig.polygon(top, ridge, bottom, fill="glass")
    caption(fig, "biprism", top, "ClearSolid.index")
    narrow_angle(fig, "A", bottom, 90, heading(bottom, ridge), 0.5, -25)
    fig.ray(0, ridge)
    axis(fig, ridge.real, wall)
    screen(fig, wall, "screen", 1.4)
    pattern(fig, wall, 1, lambda y: 0.5 * math.cos(math.pi * y / spacing) ** 2)
    rise(fig, r"\beta", wall + 0.64, xy(wall + 0.64, spacing), wall + 1)
    for way in (-1j, 1j):
        virtual, hit = image * way, x + 0.55 * way
        fig.ray(0, hit, virtual + (hit - virtual) * wall / x)
        fig.ray(ridge, wall - (wall / x - 1) * image * way)
        fig.line(virtual, hit, pen="dashed")
        fig.circle(virtual, 0.09, "white", "thin")
    with fig.only_if("d"):
        for y in (-image, image):
            fig.line(xy(-0.15, y), xy(-0.55, y), pen="thin")
        fig.arrow(xy(-0.45, 0), xy(-0.45, image), pen="thin")
        fig.arrow(xy(-0.45, 0), xy(-0.45, -image), pen="thin")
    fig.label("d", xy(-0.5, -0.35), 195)
    span(fig, "a", -1.2j, bottom, -1.9)
    span(fig, "b", bottom, xy(wall, -1.4), -1.9)
