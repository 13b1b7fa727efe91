"""A spring under test, and networks of coils."""

from ipg_env.figures import Point, Sketch, along, figure, xy

from .parts import ceiling, tag


@figure()
def calibrated_spring(fig: Sketch) -> None:
    ceiling(fig, xy(3.9, 0), 10)
    for n, length in enumerate((1.6, 2.2, 2.9)):
        top, end = xy(3.9 * n, 0), xy(3.9 * n, -length)
        fig.spring(top, end, 7)
        fig.length(f"L_{n}", top, end, 0.6)
        if n:
            fig.block(end - 0.6j, width=0.5 + 0.2 * n)
            tag(fig, ("first load", "second load")[n - 1], f"M_{n}", end - 0.65j, 270)
        else:
            fig.name("unloaded", end - 0.1j, "s")
            fig.label("k", xy(-0.25, -0.8), "w")


def _coil(fig: Sketch, letter: str, start: Point, end: Point) -> None:
    fig.spring(start, end, round(2.2 * abs(end - start)))
    below = start.imag < 0
    at = along(start, end) + (-0.2j if below else 0.2j)
    tag(fig, letter, f"k_{letter}", at, 270 if below else 90)


@figure()
def spring_network(fig: Sketch) -> None:
    layout = fig.choice("layout")
    up, span = 0.55j, 3.2
    end = xy(span if layout == "parallel" else 2 * span, 0)
    fig.surface(xy(0, 1.1), xy(0, -1.1))
    if layout == "series":
        _coil(fig, "A", 0, span)
        _coil(fig, "B", span, end)
        fig.dot(span)
    elif layout == "chain in parallel":
        _coil(fig, "A", up, span + up)
        _coil(fig, "B", span + up, end + up)
        _coil(fig, "C", -up, end - up)
        fig.dot(span + up)
        fig.line(end + 1.3 * up, end - 1.3 * up, pen="bold")
    else:
        _coil(fig, "A", up, span + up)
        _coil(fig, "B", -up, span - up)
        fig.line(span + 1.3 * up, span - 1.3 * up, pen="bold")
        if layout == "pair in series":
            _coil(fig, "C", span, end)
    fig.line(end, end + 0.4)
    fig.hinge(end + 0.48)
    tag(fig, "compound spring", "k", end + 0.65, 0)
