"""Flat and curved boundaries, and light that is trapped by total internal reflection."""

from ipg_env.figures import Sketch, along, figure, heading, polar, xy

from ...mirrors_and_lenses._figures.bench import axis, caption, eye, narrow_angle, rise, span
from .boundaries import LIQUID, SOLID, meeting, normal, refracted, vessel
from .measuring_index import looking_down


@figure()
def ray_through_slab(fig: Sketch) -> None:
    incidence, thickness = 58, 2.4
    bent, way = refracted(incidence), 270 + incidence
    out = meeting(0, 270 + bent, xy(0, -thickness), 0)
    fig.box(-4, xy(4.6, -thickness), "glass")
    caption(fig, SOLID.words, xy(-1.8, -2.3), "ClearSolid.index")
    fig.name("air", xy(4, 0.05))
    normal(fig, 0)
    fig.ray(polar(2.6, 90 + incidence), 0, out, out + polar(3, way))
    fig.angle("i", 0, 90, 90 + incidence)
    narrow_angle(fig, "r", 0, 270 + bent, 270, 0.8, 180)
    rise(fig, "t", -4, xy(-4, -thickness), -4.4)
    fig.label("l", along(0, out, 0.7), 20)
    foot = out + polar(2.4, way)
    beside = meeting(0, way, foot, way + 90)
    with fig.only_if("s"):
        fig.line(0, beside + polar(0.2, way), pen="dashed")
    fig.length("s", beside, foot)


@figure()
def sunken_tile(fig: Sketch) -> None:
    vessel(fig, -2.4, 2.4, 4.2)
    fig.box(xy(-2.1, -4.2), xy(2.1, -1.7), "glass")
    caption(fig, LIQUID.words, -1.3j, "ClearLiquid.index")
    caption(fig, SOLID.words, -4.1j, "ClearSolid.index")
    fig.box(xy(-0.4, -4.25), xy(0.4, -4.17), "black")
    fig.name("mark", -4.25j, "s")
    looking_down(fig, 4.2, 2.8, "d", -2.4)
    rise(fig, "h", 2.4, xy(2.1, -1.7), 2.8)
    rise(fig, "t", xy(2.4, -4.2), xy(2.1, -1.7), 2.8)


@figure()
def circle_of_light(fig: Sketch) -> None:
    led, rim = -2.3j, 2.1
    vessel(fig, -4.2, 4.2, 3.3)
    caption(fig, LIQUID.words, xy(-2.5, -3.1), "ClearLiquid.index")
    for x in (-rim, -0.8, 0.8, rim):
        fig.ray(led, x)
    fig.box(-rim, xy(rim, 0.08), "black")
    fig.name("disc", xy(-1.3, 0.1))
    fig.circle(led, 0.1, "white")
    fig.name("LED", led - 0.08j, "s")
    span(fig, "R", 0.08j, xy(rim, 0.08), 0.5)
    rise(fig, "h", 4.2, led + 0.1, 4.6)


@figure()
def optical_fibre(fig: Sketch) -> None:
    widest, half, length = 48, 1.0, 8.0
    bent = refracted(widest)
    first = meeting(0, bent, xy(0, half), 0)
    second = xy(3 * first.real, -half)
    fig.box(xy(0, -half - 0.35), xy(length, half + 0.35), "ground")
    fig.box(xy(0, -half), xy(length, half), "glass")
    caption(fig, "cladding", xy(5.6, half + 0.35), "n_c")
    caption(fig, "core", xy(5.4, -0.1), "ClearSolid.index")
    axis(fig, -1.3, 0)
    fig.ray(polar(2.2, 180 + widest), 0, first, second, meeting(second, bent, length, 90))
    fig.angle(r"\theta_a", 0, 180, 180 + widest)
    with fig.only_if("C"):
        fig.line(first + 0.3j, first - 0.9j, pen="dashed")
    fig.angle("C", first, 270, 360 - bent, 0.6)
    fig.length("l", xy(0, -half - 0.35), xy(length, -half - 0.35), -0.4)


@figure()
def rounded_rod(fig: Sketch) -> None:
    outside = fig.choice("object") == "outside"
    radius, length = 1.4 if outside else 2.0, 6.0
    dome = fig.arc(radius, radius, 90, 270)
    fig.polygon(*dome, xy(length, -radius), xy(length, radius), fill="glass")
    caption(fig, SOLID.words, xy(4.4, radius), "ClearSolid.index")
    speck, image = (-3.4, 4.8) if outside else (1.4, 0.95)
    axis(fig, speck if outside else -1.5, length)
    for turn in (155, 205) if outside else (165, 195):
        hit = radius + polar(radius, turn)
        if outside:
            fig.ray(speck, hit, image)
        else:
            fig.ray(speck, hit, hit + polar(1.3, heading(image, hit)))
            fig.line(image, hit, pen="dashed")
    fig.dot(speck)
    fig.circle(image, 0.06, "white", "thin")
    on_dome = radius + polar(radius, 115 if outside else 105)
    with fig.only_if("R"):
        fig.dot(radius)
        fig.arrow(radius, on_dome, pen="thin")
    if outside:
        fig.label("R", on_dome, 125)
        fig.name("speck", speck + 0.1j)
        fig.name("image", image + 0.1j)
        span(fig, "u", speck, 0, -radius - 0.4)
        span(fig, "v", 0, image, -radius - 0.4)
    else:
        fig.label("R", along(radius, on_dome), "e")
        eye(fig, -1.7, 0)
        fig.name("speck", xy(speck + 0.05, -0.05), "se")
        span(fig, "v", 0, image, radius + 0.3)
        span(fig, "u", 0, speck, -radius - 0.3)
