"""Diffraction gratings."""

import math

from ipg_env.figures import Sketch, figure, polar, xy

from ...interference._figures.light import WAVELENGTH, barrier, beam, source
from ...mirrors_and_lenses._figures.bench import axis, caption, rise, screen, span
from ..gratings import ORDERS

ANGLE = 27


def _grating(fig: Sketch, x: float = 0, side: float = 90) -> None:
    barrier(fig, [0.2 * n + edge for n in range(-6, 7) for edge in (-0.04, 0.04)], x)
    caption(fig, "grating", xy(x, 1.3), "N", side=side)


def _lit_grating(fig: Sketch, label: str = WAVELENGTH, mouth: float = -3.2) -> None:
    source(fig, mouth, label=label)
    fig.ray(mouth, 0)
    _grating(fig)


def _orders(fig: Sketch, length: float) -> None:
    """The straight-through ray, and the order that the text names on each side of it."""
    fig.ray(0, length)
    for angle in (-ANGLE, ANGLE):
        fig.ray(0, xy(length, length * math.tan(math.radians(angle))))
    fig.angle(r"\theta", 0, 0, ANGLE, 1.3)


def _free_orders(fig: Sketch) -> None:
    _orders(fig, 3.6)
    fig.name(f"{fig.choice('order')} order", polar(4.1, ANGLE), "e")
    fig.name("zero order", 3.65, "e")


@figure()
def wavelength_from_grating(fig: Sketch) -> None:
    _lit_grating(fig, r"\lambda")
    _free_orders(fig)


@figure()
def grating_on_wall(fig: Sketch) -> None:
    x, order = 4.0, ORDERS[fig.choice("order")]
    _lit_grating(fig)
    _orders(fig, x)
    fig.surface(xy(x, -2.4), xy(x, 2.4))
    fig.name("wall", xy(x, 2.45))
    step = math.sin(math.radians(ANGLE)) / order
    spots = [xy(x, x * math.tan(math.asin(n * step))) for n in range(-order, order + 1)]
    for spot in spots:
        fig.circle(spot, 0.07, "pen", "ray")
    fig.name(f"{fig.choice('order')} order", spots[-1] + xy(0.25, 0.15), 15)
    rise(fig, "y", x + 0.1, spots[-1] + 0.1, x + 0.6)
    span(fig, "D", -1.3j, xy(x, -2.4), -2.7)


@figure()
def grating_in_liquid(fig: Sketch) -> None:
    fig.box(xy(-2, -2.6), xy(6.5, 2.6), "liquid", "thin")
    _lit_grating(fig, mouth=-3.4)
    _free_orders(fig)
    caption(fig, "{OpticalLiquid.liquid}", xy(0.2, -2.55), "ClearLiquid.index")


@figure()
def grating_before_lens(fig: Sketch) -> None:
    x, grating, line = 4.5, -0.6, 1.1
    beam(fig, -3.6, 0.6, grating)
    _grating(fig, grating, 125)
    fig.lens(0, 2.6)
    fig.name("lens L", xy(0.05, 1.3), 45)
    axis(fig, grating, x)
    screen(fig, x, "sensor", 1.6)
    for end in (-line, line):
        for y in (-0.6, 0.6):
            fig.ray(xy(grating, y), xy(0, y - grating * end / x), xy(x, end))
    rise(fig, "s", xy(x + 0.1, -line), xy(x + 0.1, line), x + 0.5)
    span(fig, "ThinLens.focal_length", -1.3j, xy(x, -1.6), -2)


@figure()
def resolving_a_doublet(fig: Sketch) -> None:
    half = 0.7
    beam(fig, -3.6, half)
    _grating(fig)
    fig.length("w", xy(-0.3, -half), xy(-0.3, half))
    axis(fig, 0, 4)
    fig.ray(0, polar(4.2, ANGLE - 2))
    fig.ray(0, polar(4.2, ANGLE + 2))
    words = f"two lines, {fig.choice('order')} order"
    caption(fig, words, polar(4.3, ANGLE), r"\Delta\lambda", side=0)
