"""Straight wires, bent wires and a flat coil."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from .symbols import flat_coil


def _current(fig: Sketch, symbol: str, at: Point, direction: float, side: float) -> None:
    """An arrow beside a conductor, centred on `at`."""
    fig.arrow(at - polar(0.5, direction), at + polar(0.5, direction))
    fig.label(symbol, at + polar(0.08, side), side)


@figure()
def parallel_currents(fig: Sketch) -> None:
    a, b = xy(0, 0), xy(4.4, 0)
    for name, at in (("A", a), ("B", b)):
        fig.rod(at - 2.2j, at + 2.6j, 0.1, "metal")
        fig.name(name, at + 2.65j)
    _current(fig, "I_A", a + xy(-0.3, 1.9), 90, 180)
    _current(fig, "I_B", b + xy(0.3, 1.9), 90 if fig.choice("currents") == "alike" else 270, 0)
    fig.length("d", a - 2.2j, b - 2.2j, -0.3)
    p = xy(1.9 if fig.choice("point") == "between" else -1.9, -0.4)
    fig.dot(p)
    fig.name("P", p + 0.1j)
    fig.label("B", p + 0.1j)
    fig.length("x", a - 0.4j, p, -0.4 if p.real > 0 else 0.4)
    with fig.only_if("l"):
        fig.rod(b - 1.6j, b + 0.8j, 0.16)
    fig.length("l", b - 1.6j, b + 0.8j, -0.45)


@figure()
def thick_conductor(fig: Sketch) -> None:
    # P is left out: whether it lies inside the metal is for the solver to find.
    near, far = xy(5, 0), xy(0, 0)
    fig.polygon(*fig.arc(far, 0.3, 90, 270, 3), *fig.arc(near, 0.3, -90, 90, 3), fill="metal")
    fig.polygon(*fig.arc(near, 0.3, squash=3), fill="ground")
    fig.line(far - 0.9, far - 0.3, pen="dashed")
    fig.line(near, near + 1.3, pen="dashed")
    fig.name("axis", near + 1.3, "e")
    fig.name("{Conductors.wire}", xy(2.5, -0.95), "s")
    _current(fig, "I", xy(3.2, 0), 0, 90)
    with fig.only_if("c"):
        fig.line(*fig.arc(xy(1.3, 0), 0.3, 90, 270, 3), pen="bold")
    fig.name("circumference", xy(1.3, 0.95))
    fig.label("c", xy(1.3, 0.95))


def _sector(fig: Sketch, o: Point) -> None:
    inner, outer = 2.3, 3.8
    fig.polygon(*fig.arc(o, inner, 40, 140), *fig.arc(o, outer, 140, 40), pen="bold")
    fig.line(polar(inner, 40), o, polar(inner, 140), pen="dashed")
    fig.arrow(*fig.arc(o, outer + 0.25, 80, 100))
    fig.label("I", xy(0, outer + 0.3))
    fig.angle(r"\theta", o, 40, 140, 0.7)
    fig.length("a", o, polar(inner, 140), 0.5)
    fig.length("b", o, polar(outer, 40), -0.5)


def _rectangle(fig: Sketch, o: Point) -> None:
    fig.box(o - xy(2.4, 1.4), o + xy(2.4, 1.4), pen="bold")
    _current(fig, "I", o + 1.7j, 180, 90)
    fig.length("b", o - xy(2.4, 1.4), o + xy(2.4, -1.4), -0.4)
    fig.length("a", o + xy(2.4, -1.4), o + xy(2.4, 1.4), -0.4)


def _loop_in_line(fig: Sketch, o: Point) -> None:
    radius = 1.8
    fig.line(o - xy(3.6, radius), o + xy(3.6, -radius), pen="bold")
    fig.circle(o, radius, pen="bold")
    fig.arrow(*fig.arc(o, radius + 0.25, 75, 105))
    _current(fig, "I", o - xy(2.8, radius - 0.3), 0, 90)
    fig.arrow(o + xy(2.3, 0.3 - radius), o + xy(3.3, 0.3 - radius))
    fig.label("R", o + polar(radius, 35), 35)
    fig.length("R", o, o + polar(radius, 35))


@figure()
def bent_wire(fig: Sketch) -> None:
    o = xy(0, 0)
    shapes = {"sector": _sector, "rectangle": _rectangle, "loop in line": _loop_in_line}
    shapes[fig.choice("shape")](fig, o)
    fig.dot(o)
    fig.name("O", o - 0.1j, "s")
    fig.label("B", o - 0.1j, "s")


@figure()
def probing_a_coil(fig: Sketch) -> None:
    centre, p, radius = xy(0, 0), xy(4.4, 0), 1.7
    flat_coil(fig, centre, radius)
    fig.line(centre, p + 0.8, pen="dashed")
    fig.dot(centre)
    fig.dot(p)
    fig.name("P", p + 0.1j)
    fig.label("B_P", p + 0.1j)
    with fig.only_if("B_0"):
        fig.line(centre, xy(0.9, 0.9), pen="thin")
    fig.label("B_0", xy(0.9, 0.9), "ne")
    fig.label("N", centre + radius * 1j)
    fig.arrow(xy(-0.75, -0.3), xy(-0.71, -0.8), xy(-0.6, -1.3))
    fig.label("I", xy(-0.8, -0.8), "w")
    fig.length("R", centre, centre + radius * 1j, 0.9)
    fig.length("x", centre, p, -2.1)


@figure()
def floating_rod(fig: Sketch) -> None:
    height = 1.5
    fig.surface(xy(-1.4, -1.3), xy(7, -1.3))
    for x in (0.5, 5.1):
        fig.box(xy(x - 0.1, -1.3), xy(x + 0.1, height - 0.08), "ground", "thin")
    fig.rod(xy(-1.4, 0), xy(7, 0), 0.22, "metal")
    fig.rod(xy(0, height), xy(5.6, height))
    fig.name("{Conductors.wire}", xy(-1.45, 0), "w")
    fig.name("rod", xy(-0.1, height), "w")
    fig.label("m", xy(-0.1, height), "w")
    _current(fig, "I", xy(2.8, -0.35), 0, 270)
    _current(fig, "I_r", xy(2.8, height - 0.3), 180, 270)
    fig.length("l", xy(0, height), xy(5.6, height), 0.5)
    fig.length("h", xy(5.6, 0), xy(5.6, height), -0.6)
