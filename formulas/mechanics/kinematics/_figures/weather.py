"""Wind and rain."""

from ipg_env.figures import Sketch, along, figure, polar, xy

from .driving import arriving


@figure()
def flying_in_a_wind(fig: Sketch) -> None:
    start, ahead = xy(0, 0), xy(4, 0)
    angle = 60 if fig.choice("angle") == "acute" else 125
    end = ahead + polar(2.4, angle)
    fig.arrow(start, ahead)
    fig.name("heading", along(start, ahead), "s")
    fig.label("v", along(start, ahead), "s")
    fig.line(ahead, ahead + 1.6, pen="dashed")
    fig.arrow(ahead, end, pen="field")
    fig.name("wind", along(ahead, end, 0.75), "e")
    fig.label("w", along(ahead, end, 0.75), "e")
    fig.angle(r"\theta", ahead, 0, angle, 0.6)
    fig.circle(start, 0.14, "body")
    fig.name("{Flier.craft}", start - 0.15, "w")
    # The ground velocity depends on the values, so no triangle is closed.
    fig.name("seen from above", xy(3, -1.2), "s")


@figure()
def driving_through_rain(fig: Sketch) -> None:
    arriving(fig, pictured=True)
    fig.surface(xy(0, 0), xy(3.6, 0))
    for column in range(8):
        for row in range(2):
            top = xy(-1.6 + 0.4 * column, 2.3 + 0.7 * row + 0.35 * (column % 2))
            fig.line(top, top - 0.35j, pen="thin")
    fig.arrow(xy(1.6, 3.2), xy(1.6, 1.9))
    fig.name("rain", xy(1.65, 2.6), "e")
    fig.label("w", xy(1.65, 2.6), "e")

    drop = xy(8.4, 3.2)
    fig.line(drop, drop - 2.2j, pen="dashed")
    fig.arrow(drop, drop + polar(3, 225))
    fig.label("V", drop + polar(1.2, 225), "nw")
    fig.angle(r"\phi", drop, 225, 270, 1)
    fig.name("rain seen from the", xy(7.4, 0.8), "s")
    fig.name("moving {Vehicle.vehicle}", xy(7.4, 0.8), "s")
