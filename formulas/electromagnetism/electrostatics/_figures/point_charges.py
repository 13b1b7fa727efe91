"""Arrangements of a few point charges."""

from ipg_env.figures import Sketch, along, figure, polar, xy

from .fields import charged_ring, named_charge, right_angle


@figure()
def hanging_charged_balls(fig: Sketch) -> None:
    top, left, right = xy(0, 0), polar(4.2, -120), polar(4.2, -60)
    fig.surface(top + 1, top - 1)
    fig.line(left, top, right)
    with fig.only_if(r"\theta"):
        fig.line(top, xy(0, -2.4), pen="dashed")
    fig.angle(r"\theta", top, -90, -60, 2.2)
    fig.label("L", along(top, right), 30)
    fig.vector("T", left * 0.95, along(left, top, 0.36), side=150)
    fig.vector("F", right + 0.2, right + 1.4)
    fig.length("r", left, right, -0.6)
    fig.charge(left, "+")
    fig.charge(right, "+")
    fig.name("{LightBall.ball}", left - 0.25, "w")
    fig.label("m", left - 0.25, "w")
    fig.label("q", left - 0.25, "w")


@figure()
def null_point(fig: Sketch) -> None:
    # On which side of A the fields cancel is for the solver to find.
    a, b = xy(0, 0), xy(4, 0)
    fig.line(a - 2, b + 2, pen="dashed")
    fig.length("d", a, b, -0.7)
    named_charge(fig, "A", a, 90, positive=fig.choice("signs") == "like")
    named_charge(fig, "B", b, 90)


@figure()
def triangle_of_charges(fig: Sketch) -> None:
    square = fig.choice("triangle") == "right-angled"
    a, b, c = xy(0, 0), xy(3.8, 0), xy(0, 3.2) if square else polar(3.8, 60)
    fig.polygon(a, b, c, pen="thin")
    if square:
        right_angle(fig, a)
        fig.label("s'", along(a, c), "w")
    else:
        for start, end in ((a, b), (b, c), (c, a)):
            tick = (end - start) * 0.03j
            fig.line(along(start, end) - tick, along(start, end) + tick, pen="thin")
    fig.label("s", along(a, b) - 0.1j, "s")
    named_charge(fig, "A", a, 180)
    named_charge(fig, "B", b, 0)
    named_charge(fig, "C", c, 90)


@figure()
def bead_through_ring(fig: Sketch) -> None:
    bead = xy(-4.5, 0)
    fig.line(bead - 0.8, xy(2.2, 0), pen="thin")
    charged_ring(fig, 1)
    fig.length("x", bead, xy(0, 0), -1.9)
    fig.arrow(bead, bead + 1.6)
    fig.label("u", bead + xy(1.5, -0.1), "s")
    fig.label("K", bead + xy(1.5, -0.1), "s")
    fig.charge(bead, "+")
    fig.name("bead", bead + 0.25j)
    fig.label("m", bead + 0.25j)
    fig.label("q", bead + 0.25j)
