"""Two loads and a pulley that has mass."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

AXLE, RADIUS = xy(0, 0), 0.9


def _driven(fig: Sketch, at: Point, side: float) -> None:
    fig.name("{Hoist.driven}", at, side)
    fig.label("m_2", at, side)


@figure()
def heavy_pulley(fig: Sketch) -> None:
    support = fig.choice("support")
    fig.circle(AXLE, RADIUS, "metal")
    if fig.choice("pulley") == "ring":
        fig.circle(AXLE, RADIUS - 0.1, "white")
        for degrees in range(0, 360, 60):
            fig.line(AXLE, polar(RADIUS - 0.1, degrees), pen="thin")

    if support == "hanging":
        fig.line(AXLE, xy(0, 1.6), pen="bold")
        fig.surface(xy(1, 1.6), xy(-1, 1.6))
        fig.line(xy(-RADIUS, 0), xy(-RADIUS, -2.6))
        _driven(fig, fig.block(xy(-RADIUS, -3.2)) - 0.5, 180)
        fig.label("T_2", xy(-RADIUS, -1.6), "w")
        fig.name("pulley", polar(RADIUS, 170), "w")
        fig.label("M", polar(RADIUS, 170), "w")
    else:
        tilt = 0 if support == "table" else 28
        turn = polar(1, tilt)
        # The cord leaves the top of the pulley parallel to the surface, at half the load's height.
        corner, low = xy(-1.4, RADIUS - 0.4) * turn, xy(-6, RADIUS - 0.4) * turn
        fig.line(corner - 0.25j, AXLE, pen="bold")
        if support == "table":
            fig.surface(low, corner, xy(corner.real, -3))
            fig.rough(low, corner)
            fig.label(r"\mu", xy(-4.2, 0.25), "s")
        else:
            fig.surface(low, corner, xy(corner.real, low.imag))
            fig.line(low, xy(corner.real, low.imag), pen="dashed")
            fig.angle(r"\theta", low, 0, tilt, 1.2)
        fig.line(xy(-4.2, RADIUS) * turn, xy(0, RADIUS) * turn)
        centre = fig.block(xy(-4.4, RADIUS - 0.4) * turn, tilt, 1.1, 0.8)
        _driven(fig, centre + 0.45j * turn, 90 + tilt)
        fig.label("T_2", xy(-2, RADIUS) * turn, 90 + tilt)
        fig.name("pulley", xy(0.2, RADIUS), "n")
        fig.label("M", xy(0.2, RADIUS), "n")

    fig.dot(AXLE)
    fig.vector("R", AXLE, polar(RADIUS, 25), pen="thin")
    fig.line(xy(RADIUS, 0), xy(RADIUS, -2))
    driver = fig.block(xy(RADIUS, -2.7), width=0.7, height=0.7)
    fig.name("{Hoist.driver}", driver + 0.4, "e")
    fig.label("m_1", driver + 0.4, "e")
    fig.label("T_1", xy(RADIUS, -1.1), "e")
    fig.vector("a", driver - 0.5j, driver - 1.3j, side="e")
