"""Bars on rails. The sense of the induced current is left to the solver."""

from ipg_env.figures import Point, Sketch, along, figure, polar, xy

from ...dc_circuits._figures.sockets import SPAN, socket
from ...magnetism._figures.symbols import field_marks, region_z


def _side_view(fig: Sketch, layout: str) -> None:
    foot, slope = xy(0, 0), 90 if layout == "upright" else 32
    turn = polar(1, slope)
    fig.rod(foot, (4 if slope == 90 else 5.4) * turn, 0.1, "metal")
    bar = fig.block(xy(2.8, 0.05) * turn, slope, 0.36, 0.36)
    fig.arrow(bar - 0.25 * turn, bar - 1.4 * turn)
    fig.label("v", bar - 1.1 * turn + 0.1j * turn, slope + 90)
    fig.name("bar", bar + 0.25j * turn, slope + 90)
    fig.label("m", bar + 0.25j * turn, slope + 90)
    field = 1j if layout == "vertical field" else 1j * turn
    if layout == "upright":
        for y in (0.4, 1.4, 2.4, 3.4):
            fig.arrow(xy(1.9, y), xy(0.3, y), pen="field")
        region_z(fig, xy(1.1, 3.5))
        fig.name("side view", xy(0, -0.4), "s")
        return
    for distance in (4, 4.6, 5.2):
        fig.arrow(distance * turn - 0.6 * field, distance * turn + 1.3 * field, pen="field")
    region_z(fig, 4.8 * turn + 1.7 * field)
    fig.line(foot, xy(4.6, 0), pen="dashed")
    fig.angle(r"\theta", foot, 0, slope, 1.1)
    fig.label(r"\mu", xy(2.9, -0.1) * turn, "se")
    fig.name("side view", xy(2.3, -0.4), "s")


@figure()
def bar_on_sloping_rails(fig: Sketch) -> None:
    layout = fig.choice("layout")
    _side_view(fig, layout)
    # The shunt may be at the top or the bottom, so it is in a view that has neither.
    low = xy(5 if layout == "upright" else 7.6, 0.5)
    high = low + 2.4j
    for end in (low, high):
        fig.rod(end, end + 4.2, 0.1, "metal")
    shunt = fig.component("resistor", low, high)
    fig.name("shunt", shunt - 0.25, "w")
    fig.label("R", shunt - 0.25, "w")
    fig.rod(low + xy(2.8, -0.2), high + xy(2.8, 0.2), 0.22)
    fig.name("bar", shunt + 2.65, "w")
    fig.label("r", shunt + 2.65, "w")
    fig.length("l", low + 4.2, high + 4.2, -0.3)
    fig.name("the circuit, laid flat", low + xy(2.1, -0.9), "s")


def _hanging_weight(fig: Sketch, bar: Point) -> None:
    wheel = bar + xy(5, -0.35)
    fig.line(bar, wheel + 0.35j)
    fig.pulley(wheel, mount=wheel - xy(0.6, 0.6))
    fig.surface(wheel - xy(1.1, 0.6), wheel - xy(0.3, 0.6))
    fig.line(wheel + 0.35, wheel + xy(0.35, -1.4))
    load = fig.block(wheel + xy(0.35, -2), width=0.6)
    fig.label("m", load + 0.35, "e")


@figure()
def towed_bar(fig: Sketch) -> None:
    near, far, length = xy(0, 0), xy(1.6, 2), 7.0
    for end in (near, far):
        fig.rod(end, end + length, 0.1, "metal")
    left = far + xy(-SPAN, 1)
    if fig.takes("Resistor", left + SPAN):
        fig.line(far, socket(fig, "Resistor", "resistor", left, "resistance"))
        fig.line(left, xy(left.real, 0), near)
    else:
        resistor = fig.component("resistor", near, far)
        fig.name("X", resistor - 0.3, "nw")
        fig.label("Resistor.resistance", resistor - 0.3, "nw")
    bar = along(near, far) + 3.9
    fig.rod(along(near, far, -0.08) + 3.9, along(near, far, 1.08) + 3.9, 0.2)
    fig.name("bar", near + xy(3.7, -0.25), "s")
    if fig.choice("pull") == "force":
        fig.arrow(bar, bar + 1.8)
        fig.label("F", bar + 1.85, "e")
    else:
        _hanging_weight(fig, bar)
    fig.vector("v", near + xy(4.4, -0.35), near + xy(5.5, -0.35))
    fig.label("l", along(near, far, 0.4) + 0.9, "e")
    fig.length("l", near + 0.8, far + 0.8)
    for x in (6.2, 7, 7.8):
        fig.arrow(xy(x, 3), xy(x, 1.6), pen="field")
    region_z(fig, xy(7, 3.05))


@figure()
def bar_charging_capacitor(fig: Sketch) -> None:
    left, right = xy(0, 0), xy(4, 0)
    field_marks(fig, xy(0.5, -3.9), 4, 4, lambda at: -3 < at.imag < -2 and at.real > 1)
    for top in (left, right):
        fig.rod(top, top - 4.3j, 0.1, "metal")
    capacitor = fig.component("capacitor", left, right)
    fig.label("C", capacitor + 0.35j)
    fig.label("Q", capacitor + 0.35j)
    fig.rod(left - xy(0.25, 2.3), right + xy(0.25, -2.3), 0.22)
    fig.name("bar", left - xy(0.3, 2.3), "w")
    fig.label("m", left - xy(0.3, 2.3), "w")
    fig.vector("v", xy(1.1, -2.4), xy(1.1, -3.5), side="e")
    fig.length("l", left - 4.3j, right - 4.3j, -0.3)
    region_z(fig, right + xy(0.15, -1.1), 0)
