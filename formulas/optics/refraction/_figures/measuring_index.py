"""Ways of finding a refractive index."""

import math

from ipg_env.figures import Sketch, figure, polar, xy

from ...mirrors_and_lenses._figures.bench import caption, eye, narrow_angle, rise, span
from .boundaries import (
    CRITICAL,
    INDEX,
    LIQUID,
    SOLID,
    Medium,
    deviation,
    normal,
    prism,
    refracted,
    vessel,
)


def _crossing(fig: Sketch, medium: Medium, index: str) -> None:
    timed = fig.choice("measured") == "time"
    length, half = (6, 0.8) if timed else (4.8, 1)
    fig.box(xy(0, -half), xy(length, half), medium.fill)
    caption(fig, medium.words, xy(length / 2, half), index)
    fig.ray(-1.2, 0, length, length + 1.2)
    fig.label("v", xy(length / 2, 0.02))
    fig.length("l", xy(0, -half), xy(length, -half), -0.4)


@figure()
def light_speed_in_solid(fig: Sketch) -> None:
    _crossing(fig, SOLID, "n")


@figure()
def light_speed_in_liquid(fig: Sketch) -> None:
    _crossing(fig, LIQUID, "n_L")


def _surface(fig: Sketch, medium: Medium, index: str, x: float, depth: float = 2.8) -> None:
    """A material below the x axis, named at `x`, with air above it."""
    fig.box(-3.8, xy(3.8, -depth), medium.fill, "none")
    fig.line(-3.8, 3.8)
    fig.name("air", xy(-3.4, 0.05))
    caption(fig, medium.words, xy(x, -depth), index)


def _angles(fig: Sketch, medium: Medium, index: str) -> None:
    method = fig.choice("method")
    _surface(fig, medium, index, 1.9 if method == "critical" else -1.9)
    normal(fig, 0)
    if method == "critical":
        fig.ray(polar(3.2, 270 - CRITICAL), 0, polar(2.2, 270 + CRITICAL))
        fig.ray(0, xy(3.2, 0.08))
        fig.angle("C", 0, 270 - CRITICAL, 270, 0.9)
        return
    incidence = math.degrees(math.atan(INDEX)) if method == "brewster" else 62
    bent = refracted(incidence)
    fig.ray(polar(3.2, 90 + incidence), 0, polar(3.1 if method == "brewster" else 2, 270 + bent))
    if method == "brewster":
        fig.ray(0, polar(3.2, 90 - incidence))
        fig.name("polarised glare", polar(3.2, 90 - incidence))
        fig.angle(r"\theta_B", 0, 90, 90 + incidence)
        return
    fig.angle("i", 0, 90, 90 + incidence)
    narrow_angle(fig, "r", 0, 270 + bent, 270, 0.8, 180)
    with fig.only_if(r"\delta"):
        fig.line(0, polar(2, 270 + incidence), pen="dashed")
    fig.angle(r"\delta", 0, 270 + bent, 270 + incidence, 1.7)


@figure()
def angles_at_solid(fig: Sketch) -> None:
    _angles(fig, SOLID, "n")


@figure()
def angles_at_liquid(fig: Sketch) -> None:
    _angles(fig, LIQUID, "n_L")


@figure()
def minimum_deviation(fig: Sketch) -> None:
    incidence = refracted(30, 1 / INDEX)
    deviation(fig, r"\delta_m", *prism(fig, "n", incidence), incidence)


@figure()
def glint_from_solid(fig: Sketch) -> None:
    fig.box(-2.4, xy(2.4, -1.5), "glass")
    caption(fig, SOLID.words, -1.35j, "n")
    fig.name("air", xy(-2, 0.05))
    fig.ray(xy(-0.15, 2.2), -0.15)
    fig.ray(0.15, xy(0.15, 2.2))
    fig.name("incident", xy(-0.25, 1.6), "w")
    caption(fig, "reflected", xy(0.25, 1.6), "R", side=0)


@figure()
def bubble_in_block(fig: Sketch) -> None:
    bubble = xy(4.1, 0)
    fig.box(-1.4j, xy(8.4, 1.1), "glass")
    caption(fig, SOLID.words, xy(4.2, 1.1), "n")
    for face, words, way in ((0, "front", -1), (8.4, "back", 1)):
        eye(fig, face + 0.7 * way, 90 + 90 * way)
        fig.name(words, xy(face, 0.8), 90 - 90 * way)
    fig.circle(bubble, 0.1, "white")
    fig.name("bubble", bubble + 0.1j)
    for quantity, face in (("a_1", 0), ("a_2", 8.4)):
        image = face + (bubble - face) / INDEX
        with fig.only_if(quantity):
            fig.circle(image, 0.1, pen="dashed")
        span(fig, quantity, face, image, -0.45)
    span(fig, "x", -1.4j, bubble - 0.05j, -1.75)
    span(fig, "t", -1.4j, xy(8.4, -1.4), -2.6)


def looking_down(fig: Sketch, true: float, seeming: float, depth: str, left: float) -> None:
    """An eye above the origin, and the image that it sees of something `true` below it."""
    eye(fig, 0.9j, -90)
    fig.box(xy(-0.4, -seeming), xy(0.4, 0.1 - seeming), pen="dashed")
    fig.name("image", xy(0, 0.1 - seeming))
    rise(fig, depth, left, xy(-0.4, -seeming), left - 0.4)
    rise(fig, "s", xy(left, -true), xy(-0.4, -seeming), left - 0.4)


@figure()
def coin_under_liquid(fig: Sketch) -> None:
    vessel(fig, -2, 2, 3.3)
    caption(fig, LIQUID.words, -1.15j, "n_L")
    fig.box(xy(-0.4, -3.3), xy(0.4, -3.2), "body")
    fig.name("coin", -3.2j)
    looking_down(fig, 3.3, 2.3, "h'", -2)
    rise(fig, "h", 2, xy(2, -3.3), 2.4)


@figure()
def refractometer(fig: Sketch) -> None:
    angle = 58
    fig.box(-3.3, xy(3.3, -2.8), "glass")
    fig.polygon(*fig.arc(0, 1.5, 0, 180, 0.45), fill="liquid")
    caption(fig, LIQUID.words, 0.7j, "n_L")
    caption(fig, SOLID.words, xy(1.3, -2.75), "ClearSolid.index")
    fig.line(0.5j, -1.1j, pen="dashed")
    fig.ray(polar(3, 270 - angle), 0, polar(3, 270 + angle))
    fig.angle("C_L", 0, 270 - angle, 270)
