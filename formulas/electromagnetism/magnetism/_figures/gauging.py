"""A current balance, a Hall probe and a search coil."""

from ipg_env.figures import Sketch, figure, xy

from ...electrostatics._figures.fields import field_lines
from .symbols import field_marks, flat_coil, region_z


@figure()
def current_balance(fig: Sketch) -> None:
    fig.box(xy(-2, -0.9), xy(2, 0.9), pen="dashed")
    field_marks(fig, xy(-1.5, -0.5), 4, 2)
    region_z(fig, xy(2.05, 0), 0, "B")
    fig.box(xy(-1, 0), xy(1, 2.6), pen="bold")
    fig.line(xy(0, 2.6), xy(0, 4.3))
    fig.box(xy(-0.22, 3), xy(0.22, 4), "metal")
    for n in range(1, 6):
        fig.line(xy(-0.22, 3 + n / 6), xy(0, 3 + n / 6), pen="thin")
    fig.surface(xy(0.8, 4.3), xy(-0.8, 4.3))
    fig.name("force meter", xy(-0.3, 3.5), "w")
    fig.label("T_1", xy(0.3, 3.5), "e")
    fig.label("T_2", xy(0.3, 3.5), "e")
    fig.name("frame", xy(-1.1, 1.8), "w")
    fig.label("m", xy(-1.1, 1.8), "w")
    fig.label("I", xy(1.1, 1.8), "e")
    fig.length("b", xy(-1, 0), xy(1, 0), -1.25)


@figure()
def hall_probe(fig: Sketch) -> None:
    length, depth, down = xy(3.6, 0), xy(1.2, 1.2), xy(0, -0.45)
    back, front = depth + 0.65 * length, 0.65 * length + down / 2
    fig.line(back, back + xy(0.4, 0.4), xy(6.8, 1.6))
    fig.line(depth / 2 + down / 2 - 1.6, depth / 2 + down / 2)
    fig.arrowhead(depth / 2 + down / 2 - 0.8, 0)
    fig.polygon(0, length, length + depth, depth, fill="metal")
    fig.box(xy(0, 0), length + down, "metal")
    fig.polygon(length, length + depth, length + depth + down, length + down, fill="metal")
    out = length + depth / 2 + down / 2
    fig.arrow(out, out + 1.5, pen="ink")
    fig.label("I", depth / 2 + down / 2 + xy(-1.2, 0.1))
    fig.dot(front)
    fig.line(front, front - xy(0.8, 0.8), xy(6.8, front.imag - 0.8))
    meter = fig.component("voltmeter", xy(6.8, 1.6), xy(6.8, front.imag - 0.8))
    fig.label("V_H", meter + 0.4, "e")
    for x in (1.4, 2.2, 3):
        fig.arrow(xy(x, 2.4), xy(x, 0.6), pen="field")
    region_z(fig, xy(2.2, 2.45), field="B")
    fig.length("t", down, xy(0, 0), 0.3)
    fig.name("wafer", xy(0.6, -0.5), "s")


@figure()
def search_coil(fig: Sketch) -> None:
    field_lines(fig, -2.6, 2.6, -0.6, 0, 0.6)
    region_z(fig, xy(2.65, 0), 0, "B")
    flat_coil(fig, xy(0, 0), 1)
    meter = xy(0, -2.4)
    for side in (-1, 1):
        corners = (xy(0.07, -1), xy(0.07, -1.7), xy(0.9, -1.7), xy(0.9, -2.4), xy(0, -2.4))
        fig.line(*(xy(side * corner.real, corner.imag) for corner in corners))
    fig.circle(meter, 0.36, "white")
    fig.arrow(meter - xy(0.14, 0.2), meter + xy(0.16, 0.23), pen="thin")
    fig.name("charge meter", meter - 0.4j, "s")
    fig.label("Q", meter - 0.4j, "s")
    fig.label("R", xy(0.95, -2.05), "e")
    fig.name("search coil", xy(-0.6, 0.8), "nw")
    fig.label("N", xy(-0.6, 0.8), "nw")
    fig.label("A", xy(-0.6, 0.8), "nw")
    if fig.choice("move") == "flipped":
        fig.line(xy(0, -1), xy(0, 2), pen="dashed")
        fig.arrow(*fig.arc(xy(0, 1.55), 0.45, 150, 400, 0.4))
        fig.name("half a turn", xy(0.55, 1.55), "e")
    else:
        fig.arrow(xy(0, 1.15), xy(0, 2.2))
        fig.name("out of the field", xy(0.15, 1.7), "e")
