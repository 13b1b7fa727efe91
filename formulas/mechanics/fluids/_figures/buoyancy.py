"""Floating, sinking and being held under."""

from ipg_env.figures import Sketch, figure, xy

from .vessels import name_liquid, vat


@figure()
def float_or_sink(fig: Sketch) -> None:
    # The jar is shown before it goes in, since where it settles is for the solver to find.
    vat(fig, xy(-2.2, 0), 4.4, 2.2)
    name_liquid(fig, xy(0, 0.5))
    jar = fig.block(xy(0, 3.2), width=0.7, height=0.85)
    fig.block(xy(0, 4.05), width=0.56, height=0.16, fill="metal")
    fig.arrow(xy(0, 3.1), xy(0, 2.35), pen="dashed")
    fig.name("jar", jar + 0.4, "e")
    fig.label("m", jar + 0.4, "e")
    fig.label("V", jar + 0.4, "e")


@figure()
def loaded_until_awash(fig: Sketch) -> None:
    level, underside, top = 2.1, 1.45, 2.85
    # Not `vat`, whose surface would run on behind the slab and keep its label out.
    fig.box(xy(-5, 0), xy(5.2, level), "liquid", "none")
    for wall, side in ((-5, -1.9), (5.2, 1.9)):
        fig.line(xy(wall, level), xy(side, level), pen="thin")
        fig.line(xy(wall, level + 0.4), xy(wall, 0), xy(0, 0))
    name_liquid(fig, xy(0, 0.1))
    fig.box(xy(-1.9, underside), xy(1.9, top), "body")
    fig.name("slab", xy(0, 2.15), "on")
    fig.label(r"\rho_b", xy(0, 2.15), "on")
    fig.length("d", xy(1.9, underside), xy(1.9, level), -0.3)
    with fig.only_if("H"):
        fig.line(xy(-2.2, underside), xy(-2.2, top), pen="thin")
        for y, way in ((underside, -90), (top, 90)):
            fig.line(xy(-1.96, y), xy(-2.3, y), pen="thin")
            fig.arrowhead(xy(-2.2, y), way, "thin")
    fig.label("H", xy(-2.25, 2.5), "w")
    fig.label("S", xy(1.4, top), "ne")
    load = fig.block(xy(0, 3.6), fill="metal")
    fig.arrow(xy(0, 3.5), xy(0, top + 0.1), pen="dashed")
    fig.name("load", load + 0.3j)
    fig.label("M", load + 0.3j)


@figure()
def buoy_held_under(fig: Sketch) -> None:
    vat(fig, xy(-4, 0), 8.2, 3.7)
    name_liquid(fig, xy(-2.2, 3.6), side=270)
    fig.spring(xy(0, 0), xy(0, 1.9))
    buoy = fig.ball(xy(0, 1.9), radius=0.55)
    fig.name("buoy", buoy + 0.6, "e")
    fig.label("V", buoy + 0.6, "e")
    fig.label(r"\rho_b", buoy + 0.6, "e")
    fig.label("Spring.stiffness", xy(-0.2, 0.9), "w")
    fig.label("T", xy(0.2, 0.9), "e")
    fig.label("x", xy(0.2, 0.9), "e")


@figure()
def alloy_weighed_in_liquid(fig: Sketch) -> None:
    vat(fig, xy(-3.7, 0), 7.4, 2.7)
    name_liquid(fig, xy(0, 0.1))
    fig.surface(xy(0.8, 4), xy(-0.8, 4))
    fig.line(xy(0, 4), xy(0, 2.1))
    fig.polygon(xy(-0.55, 1.6), xy(0.55, 1.6), xy(0.4, 2.1), xy(-0.4, 2.1), fill="metal")
    fig.name("ingot", xy(0.6, 1.85), "e")
    fig.label("m", xy(0.6, 1.85), "e")
    fig.label("m_1", xy(-0.6, 1.85), "w")
    fig.label("m_2", xy(-0.6, 1.85), "w")
    fig.name("wire", xy(-0.05, 3.4), "w")
    fig.label("T", xy(0.05, 3.4), "e")
