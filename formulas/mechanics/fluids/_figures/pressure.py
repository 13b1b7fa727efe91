"""Pressure in a liquid at rest."""

from ipg_env.figures import Sketch, figure, xy

from .vessels import ARM, BORE, name_liquid, u_tube, u_tube_walls, vat


@figure()
def hatch_in_tank_floor(fig: Sketch) -> None:
    width, depth = 6.2, 3
    vat(fig, xy(-width / 2, 0), width, depth)
    name_liquid(fig, xy(0, depth - 0.15), side=270)
    fig.surface(xy(-3.7, -1.7), xy(3.7, -1.7))
    for x in (-2.9, 2.9):
        fig.rod(xy(x, -1.7), xy(x, 0), fill="metal")
    fig.box(xy(-0.6, -0.08), xy(0.6, 0.08), "body")
    fig.name("hatch", xy(0.65, -0.05), "se")
    fig.length("D", xy(-0.6, -0.08), xy(0.6, -0.08), -0.6)
    fig.length("h", xy(width / 2, 0), xy(width / 2, depth), -0.4)
    fig.label("p_0", xy(0, depth + 0.1))
    fig.label("p_g", xy(-1.6, 0.1))
    fig.label("p", xy(-1.6, 0.1))
    fig.vector("F", xy(0, 1.2), xy(0, 0.1), side="e")


@figure()
def open_manometer(fig: Sketch) -> None:
    closed, opened = (0.6, 2.3) if fig.choice("open arm") == "higher" else (2.3, 0.6)
    outer, inner = ARM + BORE, ARM - BORE
    u_tube(fig, closed, opened)
    u_tube_walls(fig, 3, 3.4)
    fig.line(
        xy(-outer, 3),
        xy(-1.8, 3),
        xy(-1.8, 2.4),
        xy(-4.6, 2.4),
        xy(-4.6, 4),
        xy(-1.8, 4),
        xy(-1.8, 3.4),
        xy(-inner, 3.4),
        xy(-inner, 3),
    )
    fig.name("gas", xy(-3.2, 3.2), "on")
    fig.label("p", xy(-3.2, 3.2), "on")
    fig.name("open", xy(ARM, 3.45))
    fig.label("p_0", xy(ARM, 3.45))
    fig.line(xy(-inner, closed), xy(outer, closed), pen="dashed")
    fig.length("h", xy(outer, 0.6), xy(outer, 2.3), -0.35)
    name_liquid(fig, xy(-0.95, -0.4), side=180)


@figure()
def hydraulic_press(fig: Sketch) -> None:
    level, rim = 1.9, 2.6
    outside = [xy(0, rim), xy(0, 0), xy(6, 0), xy(6, rim)]
    inside = [xy(3.2, rim), xy(3.2, 0.8), xy(0.6, 0.8), xy(0.6, rim)]
    oil = (xy(p.real, min(p.imag, level)) for p in outside + inside)
    fig.polygon(*oil, fill="liquid", pen="none")
    fig.line(*outside)
    fig.line(*inside)
    fig.box(xy(0, level), xy(0.6, level + 0.25), "metal")
    fig.box(xy(3.2, level), xy(6, level + 0.25), "metal")
    load = fig.block(xy(4.6, level + 0.25), width=1.6, height=1.1)
    fig.name("load", load + 0.55j)
    fig.label("M", load + 0.55j)
    fig.arrow(xy(0.3, 3.4), xy(0.3, level + 0.27))
    fig.label("F", xy(0.3, 3.4))
    fig.length("D", xy(6, 1.6), xy(3.2, 1.6))
    with fig.only_if("d"):
        fig.arrow(xy(0.3, 1.6), xy(0, 1.6), pen="thin")
        fig.arrow(xy(0.3, 1.6), xy(0.6, 1.6), pen="thin")
    fig.label("d", xy(0, 1.6), "w")
    fig.name("oil", xy(1.8, 0.4), "on")
    fig.label("p", xy(4.5, 0.4), "on")
