"""Impacts and explosions in two dimensions. Plan views have no joint with the track."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from ...work_energy_power._figures.pieces import ghost, moving
from ...work_energy_power._figures.track import arriving

_RADIUS = 0.3


def _approach(fig: Sketch, end: Point, direction: float) -> None:
    way = polar(1, direction)
    start = end - 4 * way
    fig.line(start, end, pen="dashed")
    fig.arrow(start, start + 1.6 * way)
    fig.circle(start, _RADIUS, "body")
    fig.name("{Slider.body}", start - 0.35, "w")
    fig.label("Sliding.mass", start - 0.35, "w")
    for quantity in ("Sliding.speed", "Sliding.energy"):
        fig.label(quantity, start + (1.2 + 0.3j) * way, direction + 90)


def _departure(fig: Sketch, start: Point, direction: float, *quantities: str) -> Point:
    """A path that ends in an arrow. Returns the place of the body on it."""
    way = polar(1, direction)
    fig.line(start, start + 2.8 * way, pen="dashed")
    fig.arrow(start + 2.8 * way, start + 4 * way)
    for quantity in quantities:
        fig.label(quantity, start + 4 * way, "e")
    return start + 2.8 * way


@figure()
def glancing_off_a_wall(fig: Sketch) -> None:
    hit = xy(0, 0)
    fig.surface(xy(-3.6, 0), xy(4, 0))
    fig.name("side wall", hit - 0.2j, "s")
    fig.label("e", hit - 0.2j, "s")
    _approach(fig, hit, -48)
    fig.circle(_departure(fig, hit, 32, "v", "K"), _RADIUS, "body", "dashed")
    fig.angle(r"\theta", hit, 132, 180, 0.9)
    fig.angle(r"\varphi", hit, 0, 32, 1.2)
    fig.name("seen from above", xy(2.2, 3.1))


@figure()
def off_centre_collision(fig: Sketch) -> None:
    hit = xy(0, 0)
    marker = polar(2 * _RADIUS, -40)
    _approach(fig, hit, 0)
    fig.line(hit, xy(4, 0), pen="dashed")
    fig.circle(_departure(fig, hit, 33, "v", "K"), _RADIUS, "body", "dashed")
    fig.circle(_departure(fig, hit, -40, "V"), _RADIUS, "metal", "dashed")
    fig.circle(marker, _RADIUS, "metal")
    fig.name("marker", marker + polar(_RADIUS, 225), "sw")
    fig.label("M", marker + polar(_RADIUS, 225), "sw")
    fig.angle(r"\theta", hit, 0, 33, 1.3)
    fig.angle(r"\varphi", hit, -40, 0, 1.5)
    fig.name("seen from above", xy(-2.5, 1.9))


def _burst(fig: Sketch, at: Point) -> None:
    fig.polygon(*(at + polar(0.14 if n % 2 else 0.3, 22.5 * n) for n in range(16)), fill="white")


@figure()
def bursting_in_two(fig: Sketch) -> None:
    if fig.choice("way") == "forwards":
        arriving(fig)
        fig.surface(xy(0, 0), xy(7, 0))
        _burst(fig, xy(1, 0.35))
        fig.name("burst", xy(1, -0.2), "s")
        for piece, x, width in (("B", 3, 0.55), ("A", 5.8, 0.35)):
            moving(fig, f"v_{piece}", ghost(fig, xy(x, 0), "body", width) + 0.55j)
            fig.name(piece, xy(x, -0.2), "s")
        fig.label("m_A", xy(5.8, -0.2), "s")
        return
    # The direction of piece B is not stated, so only piece A has a path.
    at, first, second = xy(0, 0), xy(0, 1.3), xy(0.65, 0)
    _approach(fig, at, 0)
    fig.line(at, first, pen="dashed")
    fig.line(xy(-0.55, 0), xy(-0.55, 0.55), xy(0, 0.55), pen="thin")
    _burst(fig, at)
    fig.arrow(first, first + 1.4j)
    fig.label("v_A", first + 1.4j)
    fig.circle(first, 0.18, "body")
    fig.name("A", first + 0.2, "e")
    fig.label("m_A", first + 0.2, "e")
    fig.circle(second, 0.25, "body")
    fig.name("B", second + 0.3, "e")
    fig.label("v_B", second + 0.3, "e")
    fig.name("seen from above", xy(-2, -0.8), "s")
