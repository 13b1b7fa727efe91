"""The ways of finding a liquid's density."""

from ipg_env.figures import Sketch, figure, xy
from ipg_env.figures.shapes import Fill

from .vessels import ARM, BORE, name_liquid, u_tube, u_tube_walls, vat


@figure()
def density_bottle(fig: Sketch) -> None:
    side = [xy(0.15, 1.7), xy(0.15, 1.25), xy(0.55, 0.9), xy(0.55, 0)]
    outline = [*side, *(-point.conjugate() for point in reversed(side))]
    fillings: tuple[tuple[str, Fill, str], ...] = (
        ("empty", "white", "m_0"),
        ("water", "glass", "m_1"),
        ("{Fluid.liquid}", "liquid", "m_2"),
    )
    for n, (name, fill, mass) in enumerate(fillings):
        base = xy(3.5 * n, 0)
        fig.polygon(*(base + point for point in outline), fill=fill, pen="none")
        fig.line(*(base + point for point in outline))
        fig.box(base - 0.8, base + xy(0.8, -0.1), "metal")
        fig.box(base + xy(-0.12, -0.1), base + xy(0.12, -0.25), "metal")
        fig.box(base + xy(-1, -0.25), base + xy(1, -0.6), "metal")
        fig.name(name, base + 1.75j)
        fig.label(mass, base - 0.6j, "s")
    fig.label("V_b", xy(0, 1.75))
    fig.label(r"\rho_w", xy(3.5, 1.75))
    fig.label(r"\rho", xy(7, 1.75))


@figure()
def balanced_columns(fig: Sketch) -> None:
    boundary, water, top = 0.4, 2.3, 3
    u_tube(fig, boundary, water, "glass")
    fig.box(xy(-ARM - BORE, boundary), xy(-ARM + BORE, top), "liquid", "thin")
    u_tube_walls(fig, 3.5, 3.5)
    wall = ARM + BORE
    fig.line(xy(-ARM + BORE, boundary), xy(wall, boundary), pen="dashed")
    fig.length("h_c", xy(-wall, boundary), xy(-wall, top), 0.35)
    fig.length("h_w", xy(wall, boundary), xy(wall, water), -0.35)
    with fig.only_if(r"\delta"):
        fig.line(xy(-ARM + BORE, top), xy(wall, top), pen="dashed")
    fig.length(r"\delta", xy(wall, water), xy(wall, top), -0.35)
    fig.line(xy(-ARM, 2.6), xy(-1.7, 2.75), pen="thin")
    name_liquid(fig, xy(-1.7, 2.75), r"\rho", 180)
    fig.line(xy(0.6, -0.5), xy(1.3, -0.6), pen="thin")
    fig.name("water", xy(1.3, -0.6), "e")
    fig.label(r"\rho_w", xy(1.3, -0.6), "e")


@figure()
def weighed_in_two_liquids(fig: Sketch) -> None:
    baths: tuple[tuple[str, Fill, str, str], ...] = (
        ("air", "none", "W_s", ""),
        ("water", "glass", "T_1", r"\rho_w"),
        ("{Fluid.liquid}", "liquid", "T_2", r"\rho"),
    )
    for n, (name, fill, reading, density) in enumerate(baths):
        floor = xy(3.6 * n, 0)
        fig.name(name, floor, "s")
        if density:
            vat(fig, floor - 0.9, 1.8, 1.4, 0.3, fill)
            fig.label(density, floor, "s")
        fig.line(floor + 0.7j, floor + 2.1j, pen="thin")
        fig.circle(floor + 0.7j, 0.28, "metal")
        fig.box(floor + xy(-0.18, 2.1), floor + xy(0.18, 3.1), "white")
        for tick in range(1, 5):
            mark = floor + xy(-0.18, 2.1 + 0.2 * tick)
            fig.line(mark, mark + 0.18, pen="thin")
        fig.circle(floor + 3.21j, 0.11)
        fig.label(reading, floor + 3.35j)
    fig.name("sinker", xy(-0.3, 0.7), "w")
    fig.label("V_s", xy(-0.3, 0.7), "w")
    fig.label(r"\rho_s", xy(-0.3, 0.7), "w")
