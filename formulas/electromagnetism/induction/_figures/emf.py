"""The pick-up: how its emf is induced, and the circuits that it drives."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from ...dc_circuits._figures.sockets import socket
from ...electrostatics._figures.fields import field_lines
from ...magnetism._figures.symbols import field_marks, flat_coil, region_z, solenoid

EMF = r"\mathcal{E}"


def _pick_up(fig: Sketch, at: Point, side: float, *quantities: str) -> None:
    fig.name("pick-up", at, side)
    for quantity in (*quantities, EMF):
        fig.label(quantity, at, side)


@figure()
def fading_field(fig: Sketch) -> None:
    centre, radius = xy(0, 0), 1.3
    axis = 35 if fig.choice("coil") == "tilted" else 0
    turn = polar(1, axis)
    field_lines(fig, -3.2, 4, -2.3, 0, 2.3)
    region_z(fig, xy(4.05, 0), 0)
    fig.name("field before the change", xy(0.4, 2.35))
    flat_coil(fig, centre, radius, axis)
    fig.dot(centre)
    for side in (-1, 1):
        end = xy(0.25 * side, -radius - 0.3) * turn
        fig.line(xy(0.07 * side, -radius) * turn, end)
        fig.terminal(end)
    fig.length("a", centre, radius * 1j * turn, 0.65)
    _pick_up(fig, xy(1.4 if axis else 0.5, -1.15), 0, "N")
    if axis:
        fig.line(centre, 2.6 * turn, pen="dashed")
        fig.name("axis", 2.6 * turn, "e")
        fig.angle(r"\theta", centre, 0, axis, 1)


@figure()
def cutting_field_lines(fig: Sketch) -> None:
    motion, centre = fig.choice("motion"), xy(0, 0)
    region_z(fig, xy(0, 2.15 if motion == "sliding rod" else 2.65))
    if motion == "sliding rod":
        field_marks(fig, xy(-2.5, -2), 6, 5, lambda at: at.imag == 0 or abs(at + 2j) < 1)
        fig.rod(xy(0, -1.5), xy(0, 1.5), 0.2, "metal")
        fig.arrow(xy(0.1, 0), xy(1.8, 0))
        fig.label("v", xy(1.85, 0), "e")
        fig.length("l", xy(0, -1.5), xy(0, 1.5), 0.3)
        _pick_up(fig, xy(0, -1.55), 270)
        return
    radius = 1.9
    if motion == "disc":
        fig.circle(centre, radius, "metal")
    else:
        fig.circle(centre, radius, pen="dashed")
        fig.rod(centre, centre + radius, 0.18, "metal")
    field_marks(
        fig,
        xy(-2.5, -2.5),
        6,
        6,
        lambda at: abs(at.imag) < 1 and at.real > -1 - at.imag,
    )
    fig.hinge(centre)
    fig.arrow(*fig.arc(centre, 0.5, 60, 200))
    fig.label(r"\omega", xy(0, 0.55))
    fig.vector("v", centre + radius, xy(radius, 1.2), side="e")
    fig.label("l", xy(0.6, -0.45), "s")
    fig.length("l", centre, centre + radius, -0.35)
    _pick_up(fig, xy(radius + 0.1, -0.3), 0)


@figure()
def coil_round_solenoid(fig: Sketch) -> None:
    length, radius = 7.0, 0.6
    first, last = solenoid(fig, xy(0, 0), length, radius)
    for end in (first, last):
        fig.line(end, xy(end.real, -1.5))
        fig.terminal(xy(end.real, -1.5))
    for n in range(4):
        fig.line(xy(3.15 + 0.2 * n, -0.9), xy(3.27 + 0.2 * n, 0.9), pen="bold")
    for x in (3.15, 3.75):
        fig.line(xy(x, -0.9), xy(x, -1.5))
        fig.terminal(xy(x, -1.5))
    _pick_up(fig, xy(3.45, -1.6), 270, "N_2")
    fig.name("driving solenoid", xy(-0.25, 0), "w")
    fig.label("N_1", xy(-0.25, 0), "w")
    fig.label(r"\Delta I", xy(-0.1, -1.2), "w")
    fig.line(xy(length + 0.2, 0), xy(length + 0.8, 0), pen="dashed")
    fig.length("a", xy(length + 0.2, 0), xy(length + 0.2, radius), -0.35)
    fig.length("l", xy(0, radius), xy(length, radius), 0.7)


def _source(fig: Sketch, *, resistive: bool) -> None:
    """The pick-up as a circuit sees it, wired to a socket that begins at the origin."""
    left, right = xy(0, -3.2), xy(5, -3.2)
    fig.line(xy(0, 0), left)
    fig.line(xy(5, 0), right)
    fig.box(xy(0.15, -4.4), xy(4.85, -2.65), pen="dashed")
    fig.name("pick-up", xy(2.5, -4.45), "s")
    cell = fig.component("cell", left, left + 2.8 if resistive else right)
    fig.label("InducedEmf.emf", cell - 0.45j, "s")
    if resistive:
        own = fig.component("resistor", left + 2.4, right)
        fig.label("r", own - 0.45j, "s")


@figure()
def loaded_pick_up(fig: Sketch) -> None:
    socket(fig, "Resistor", "resistor", xy(0, 0), "resistance", "X")
    _source(fig, resistive=True)
    fig.vector("I", xy(0, -2.2), xy(0, -1.3), side="w")


@figure()
def charged_by_induction(fig: Sketch) -> None:
    socket(fig, "Capacitor", "capacitor", xy(0, 0), "capacitance", "Y")
    _source(fig, resistive=False)
