"""Ornaments, seen from the side. The joint is the middle of the base, whose radius is fixed."""

from ipg_env.figures import Point, Sketch, figure, xy

from ...work_energy_power._figures.pieces import height
from .centres import centre_of_mass

_RADIUS = 2.2
_LEFT, _RIGHT = xy(-_RADIUS, 0), xy(_RADIUS, 0)


def _described(fig: Sketch, top: Point, centre: Point, mass: str, radius: str, level: str) -> None:
    fig.name("ornament", top + 0.05j)
    fig.label(mass, top + 0.05j)
    fig.length(radius, xy(0, 0), _RIGHT, -0.3)
    height(fig, level, _LEFT - 0.5, centre, right=False)
    with fig.only_if(level):
        fig.line(_LEFT - 0.65, _LEFT, pen="thin")
        centre_of_mass(fig, centre)


def _standing(fig: Sketch) -> None:
    """The ornament on the origin, unless an earlier stage has drawn it."""
    if not fig.takes("Ornament", xy(0, 0)):
        side = fig.curve(lambda t: xy(_RADIUS * (1 - 1.4 * t + 0.6 * t * t), 2.8 * t), steps=12)
        fig.polygon(*side, *(-point.conjugate() for point in reversed(side)), fill="body")
        _described(fig, 2.8j, 1.0j, "Ornament.mass", "Ornament.radius", "Ornament.centre")


@figure()
def ornament_of_standard_shape(fig: Sketch) -> None:
    shape, top = fig.choice("shape"), xy(0, _RADIUS)
    dome = fig.arc(xy(0, 0), _RADIUS, 0, 180)
    if shape == "cone":
        top, share = xy(0, 3.6), 1 / 4
        fig.polygon(_LEFT, _RIGHT, top, fill="body")
        height(fig, "h", _RIGHT + 0.5, top)
        with fig.only_if("h"):
            fig.line(_RIGHT, _RIGHT + 0.65, pen="thin")
    elif shape == "hemisphere":
        share = 3 / 8
        fig.polygon(*dome, fill="body")
    else:
        share = 1 / 2
        fig.polygon(*dome, *fig.arc(xy(0, 0), _RADIUS - 0.1, 180, 0), fill="body")
        fig.line(_LEFT, _RIGHT, pen="thin")
    _described(fig, top, share * top, "m", "R", "y")
    fig.gives(xy(0, 0))


@figure()
def ornament_on_a_plinth(fig: Sketch) -> None:
    # The ornament's base is the plinth's top edge: drawn twice, the parts would count as colliding.
    down = xy(0, -2.4)
    _standing(fig)
    fig.line(_LEFT, _LEFT + down)
    fig.line(_RIGHT, _RIGHT + down)
    fig.surface(down - 3.4, down + 3.4)
    fig.name("plinth", down + 0.15j)
    fig.label("M", down + 0.15j)
    fig.length("H", _RIGHT, _RIGHT + down, 0.5)


@figure()
def tipping_an_ornament(fig: Sketch) -> None:
    _standing(fig)
    fig.surface(_LEFT - 1.4, _LEFT)
    fig.surface(_RIGHT, _RIGHT + 2.4)
    fig.hinge(_RIGHT)
    fig.name("pivot", _RIGHT + xy(0.3, -0.2), "se")
    fig.arrow(*fig.arc(_RIGHT, 1.4, 50, 10))
