"""Rays through prisms, and their spreading into colours."""

from ipg_env.figures import Point, Sketch, figure, heading, polar, xy

from ...interference._figures.light import source
from ...mirrors_and_lenses._figures.bench import caption, narrow_angle, rise, span
from .boundaries import CRITICAL, INDEX, deviation, normal, prism, refracted


def _entering(fig: Sketch, quantity: str, incidence: float) -> tuple[Point, Point]:
    entry, second = prism(fig, "ClearSolid.index", incidence)
    normal(fig, entry, 150)
    normal(fig, second, 30, 0.9)
    fig.angle(quantity, entry, 150, 150 + incidence)
    return entry, second


@figure()
def ray_through_prism(fig: Sketch) -> None:
    entry, second = _entering(fig, "i", 52)
    fig.angle("e", second, deviation(fig, r"\delta", entry, second, 52), 30, 0.6)


@figure()
def prism_traps_ray(fig: Sketch) -> None:
    _entering(fig, "i", 40)


@figure()
def least_incidence_on_prism(fig: Sketch) -> None:
    _, second = _entering(fig, "i_m", refracted(60 - CRITICAL, 1 / INDEX))
    fig.ray(second, second + polar(1.7, 304))


@figure()
def direct_vision_prism(fig: Sketch) -> None:
    top, bottom, left, right = xy(0, 1.7), xy(0.55, -1.7), xy(-0.55, -1.7), xy(0.85, 1.7)
    fig.polygon(top, left, bottom, fill="glass")
    fig.polygon(bottom, right, top, fill="liquid")
    caption(fig, "prism A", xy(-0.2, -1.7), "ClearSolid.index", side=-110)
    caption(fig, "prism B", xy(0.5, 1.7), "n_B", r"\omega_B", side=70)
    narrow_angle(fig, "A", top, heading(top, bottom), heading(top, left), 0.9, 180)
    narrow_angle(fig, "B", bottom, heading(bottom, top), heading(bottom, right), 0.7, -10)
    out = xy(0.7, 0)
    fig.ray(-3, -0.28, out, out + 3.4, pen="ink")
    fig.name("white light", xy(-2, -0.05), "s")
    # B disperses more, so blue ends up nearer its base.
    fig.ray(out, out + polar(4, 10), pen="vector")
    fig.ray(out, out + polar(4, -10))
    fig.name("blue", out + polar(4, 10), "ne")
    fig.name("red", out + polar(4, -10), "se")
    fig.angle(r"\theta", out, -10, 10, 3.7)


@figure()
def dispersive_wedge(fig: Sketch) -> None:
    spot = xy(5.5, -1.3)
    source(fig, -2.4)
    top, left, right = xy(0, 1.2), xy(-0.3, -1.1), xy(0.3, -1.1)
    fig.polygon(top, left, right, fill="glass")
    narrow_angle(fig, "A", top, heading(top, left), heading(top, right), 0.7, 20)
    fig.name("prism", left, "sw")
    fig.surface(xy(5.5, -1.7), xy(5.5, 1.2))
    fig.name("wall", xy(5.5, 1.25))
    fig.line(0, 5.5, pen="dashed")
    fig.ray(-2.4, 0, spot)
    fig.angle(r"\delta", 0, heading(0, spot), 0, 3.1)
    rise(fig, "y", 5.6, spot + 0.1, 6.1)
    span(fig, "D", -1.1j, xy(5.5, -1.7), -2.1)
