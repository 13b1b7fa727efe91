"""Coils and rods that carry currents through a uniform field."""

from ipg_env.figures import Sketch, along, figure, polar, xy

from ...electrostatics._figures.fields import field_lines
from .symbols import end_on, field_marks, region_z


@figure()
def coil_in_field(fig: Sketch) -> None:
    pivot, edge = xy(0, 0), polar(1.5, 130)
    field_lines(fig, -3.4, 3.4, -1.9, 1.9)
    region_z(fig, xy(0, 1.95))
    fig.line(pivot, xy(3.4, 0), pen="dashed")
    fig.rod(-edge, edge, 0.12)
    end_on(fig, edge, into=False)
    end_on(fig, -edge, into=True)
    fig.arrow(pivot, polar(1.8, 40))
    fig.name("moment", polar(1.8, 40), "e")
    fig.label(r"\mu", polar(1.8, 40), "e")
    fig.hinge(pivot)
    fig.angle(r"\theta", pivot, 0, 40)
    fig.name("coil, edge-on", xy(-0.4, -0.4), "w")
    fig.label("N", xy(-0.4, -0.4), "w")
    fig.label("A", xy(-0.4, -0.4), "w")
    fig.label("I", edge - 0.2, "w")


@figure()
def swinging_rod(fig: Sketch) -> None:
    top, depth, lead = xy(0, 0), xy(3, 1.2), polar(3.4, -55)
    near, far = top + lead, top + depth + lead
    # The question may say that the field points up, or down, so its lines have no arrows.
    for x in (-2, -1.3, -0.6):
        fig.line(xy(x, -1.7), xy(x, -3.2), pen="field")
    fig.name("vertical field", xy(-1.3, -3.25), "s")
    fig.label("UniformField.strength", xy(-1.3, -3.25), "s")
    first, last = top - 0.15 * depth, top + 1.15 * depth
    fig.polygon(first - 0.9, first + 0.9, last + 0.9, last - 0.9, fill="ground", pen="thin")
    for mount in (top, top + depth):
        fig.dot(mount)
        fig.line(mount, mount + lead)
    fig.label(r"\theta", xy(0, -1.1), "w")
    fig.line(top, xy(0, -3), pen="dashed")
    fig.angle(r"\theta", top, -90, -55, 1.2)
    fig.vector("T", far, far - 0.4 * lead, side="ne")
    fig.rod(near, far)
    fig.vector("I", along(near, far, 0.15) + 0.3j, along(near, far, 0.5) + 0.3j, side="n")
    fig.length("l", near, far, -0.5)
    fig.name("level rod", far + 0.15, "e")
    fig.label("m", far + 0.15, "e")


@figure()
def rod_on_rough_rails(fig: Sketch) -> None:
    field_marks(fig, xy(0.6, 0.5), 6, 3, lambda at: 2 < at.real < 5 and 1 < at.imag < 2)
    for y in (0, 3):
        fig.line(xy(-1.4, y), xy(0, y))
        fig.terminal(xy(-1.4, y))
        fig.rod(xy(0, y), xy(6.2, y), 0.12, "metal")
    fig.arrowhead(xy(-0.5, 3), 0)
    fig.arrowhead(xy(-0.8, 0), 180)
    fig.label("I", xy(-0.7, 3.1))
    fig.rod(xy(2.1, 0), xy(2.1, 3), 0.24)
    fig.name("rod", xy(2.3, 1.5), "e")
    fig.label("m", xy(2.3, 1.5), "e")
    fig.label(r"\mu", xy(2.1, -0.1), "s")
    fig.length("l", xy(6.2, 0), xy(6.2, 3), -0.4)
    region_z(fig, xy(3.4, 3.1))
    fig.name("seen from above", xy(2.6, -0.9), "s")
