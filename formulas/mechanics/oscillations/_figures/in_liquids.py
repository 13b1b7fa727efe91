"""A float and a U-tube."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from ...newtons_laws._figures.parts import tag, to_and_fro, vessel


@figure()
def bobbing_float(fig: Sketch) -> None:
    vessel(fig, 3.4, 2.7, 3.2)
    fig.box(xy(-0.45, 1.1), xy(0.45, 3.8), "body")
    tag(fig, "float", "m", xy(-0.5, 3.4), 180)
    tag(fig, "{Fluid.liquid}", "Liquid.density", xy(3.5, 1.3), 0)
    fig.length("D", xy(-0.45, 1.1), xy(0.45, 1.1), -0.3)
    fig.length("d", xy(-0.45, 1.1), xy(-0.45, 2.7), 0.35)
    to_and_fro(fig, xy(0.85, 3.2), xy(0.85, 4.4))
    fig.length("A", xy(1, 4.4), xy(1, 3.8), 0.35)


@figure()
def sloshing_in_u_tube(fig: Sketch) -> None:
    centre, inner, outer = xy(0, 0), 0.8, 1.3
    low, rest, high, top = 1.0, 1.7, 2.4, 3.1

    def bend(radius: float, left: float, right: float) -> list[Point]:
        return [xy(-radius, left), *fig.arc(centre, radius, 180, 360), xy(radius, right)]

    fig.polygon(*bend(outer, low, high), *bend(inner, low, high)[::-1], fill="liquid", pen="thin")
    for radius in (inner, outer):
        fig.line(*bend(radius, top, top))
    fig.line(xy(-1.7, rest), xy(1.7, rest), pen="dashed")
    fig.name("rest level", xy(1.75, rest), "e")
    fig.length("A", xy(-outer, low), xy(-outer, rest), 0.3)
    fig.label("S", xy(1.05, top))
    with fig.only_if("L"):
        middle = bend(1.05, low, high)
        fig.arrow(*middle, pen="thin")
        fig.arrowhead(middle[0], 90, "thin")
    fig.label("L", polar(outer, -20), "e")
    tag(fig, "{Fluid.liquid}", "Liquid.density", xy(0, -outer), 270)
    fig.label("m", xy(0, -outer), "s")
