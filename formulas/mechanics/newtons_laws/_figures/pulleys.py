"""Loads on cords over pulleys."""

from ipg_env.figures import Point, Sketch, along, figure, polar, xy

from ...work_energy_power._figures.track import slider
from .parts import ceiling, ghost, hung, tag

_SINKER, _FOLLOWER = "{Rigging.sinker}", "{Rigging.follower}"


def _sinking(fig: Sketch, knot: Point, top: Point) -> Point:
    """The load that descends, labelled on its right. Returns its centre."""
    centre = hung(fig, knot, top)
    tag(fig, _SINKER, "m_1", centre + 0.4, 0)
    fig.label("T", along(knot, top, 0.4), "e")
    return centre


def _gaining(fig: Sketch, centre: Point) -> None:
    fig.vector("a", centre - 0.5j, centre - 1.3j, side="e")


def _overhead(fig: Sketch, axle: Point, radius: float = 0.6) -> None:
    ceiling(fig, axle + 1.2j, 2.4)
    fig.pulley(axle, radius, mount=axle + 1.2j)


@figure()
def atwood_machine(fig: Sketch) -> None:
    _overhead(fig, xy(0, 0))
    fig.label("R", xy(0.1, 0.85), "e")
    _gaining(fig, _sinking(fig, xy(0.6, 0), xy(0.6, -2)))
    tag(fig, _FOLLOWER, "m_2", hung(fig, xy(-0.6, 0), xy(-0.6, -1.4), 0.6) - 0.35, 180)


@figure()
def cord_goes_slack(fig: Sketch) -> None:
    axle = xy(0, 5.2)
    _overhead(fig, axle)
    fig.surface(xy(-4.6, 0), xy(3.4, 0))
    _sinking(fig, axle + 0.6, xy(0.6, 2))
    tag(fig, _FOLLOWER, "m_2", hung(fig, axle - 0.6, xy(-0.6, 2)) - 0.4, 180)
    fig.length("h", xy(0.6, 1.3), xy(0.6, 0))
    with fig.only_if("H"):
        fig.box(xy(-0.95, 3.3), xy(-0.25, 4), pen="dashed")
        fig.line(xy(-4.3, 3.3), xy(-0.95, 3.3), pen="dashed")
    fig.length("H", xy(-4.1, 0), xy(-4.1, 3.3))


def _over_edge(fig: Sketch, hitch: Point, edge: Point, tilt: float = 0) -> Point:
    """A cord from `hitch`, 0.3 above a surface, over a pulley. Returns where it hangs from."""
    axle = edge + xy(0.55, -0.05) * polar(1, tilt)
    fig.pulley(axle, 0.35, mount=edge - 0.1j)
    fig.line(hitch, *fig.arc(axle, 0.35, 90 + tilt, 0))
    return axle + 0.35


@figure()
def dragged_by_hanging_load(fig: Sketch) -> None:
    support = fig.choice("support")
    tilt = 0 if support == "rough table" else 28
    edge, turn = xy(0, 0), polar(1, tilt)
    foot = -6 * turn
    if tilt:
        fig.polygon(foot, edge, xy(0, foot.imag), fill="ground")
        fig.angle(r"\theta", foot, 0, tilt, 1.1)
    else:
        fig.surface(foot, edge, xy(0, -2.8))
    base = -3 * turn
    if support != "smooth ramp":
        fig.rough(foot, edge)
        fig.label(r"\mu", (-2.2 - 0.25j) * turn, tilt - 90 + (20 if tilt else 0))
    centre = fig.block(base, tilt)
    tag(fig, _FOLLOWER, "m_2", centre + 0.45j * turn, 90 + tilt)
    fig.vector("f", base + (-0.45 + 0.2j) * turn, base + (-1.5 + 0.2j) * turn)
    knot = _over_edge(fig, centre + 0.45 * turn, edge, tilt)
    _gaining(fig, _sinking(fig, knot, xy(knot.real, -1.1)))


@figure()
def movable_pulley(fig: Sketch) -> None:
    fixed, moving = xy(1, 0), xy(0, -1.7)
    ceiling(fig, xy(0.5, 1), 3.4)
    fig.pulley(fixed, 0.5, mount=fixed + 1j)
    fig.pulley(moving, 0.5)
    fig.line(xy(-0.5, 1), moving - 0.5)
    fig.line(moving + 0.5, fixed - 0.5)
    tag(fig, _FOLLOWER, "m_2", hung(fig, moving, moving - 1j) - 0.4, 180)
    fig.vector("a_2", moving + xy(-0.85, -0.3), moving + xy(-0.85, 0.5), side="w")
    _gaining(fig, _sinking(fig, fixed + 0.5, xy(1.5, -1.5)))


@figure()
def falling_weight_launch(fig: Sketch) -> None:
    """The pulley is in the way of a track to the right, so the next stage gets its own panel."""
    fig.surface(xy(-6.6, 0), xy(0, 0), xy(0, -3.1), xy(3.4, -3.1))
    centre = slider(fig, xy(-5.4, 0))
    knot = _over_edge(fig, centre + 0.45, xy(0, 0))
    weight = hung(fig, knot, xy(knot.real, -1), 0.6)
    tag(fig, "weight", "M", weight + 0.35, 0)
    fig.label("T", knot - 0.3j, "e")
    fig.length("h", weight - 0.3j, xy(knot.real, -3.1))
    last = xy(-2.2, 0.3)
    for quantity in ("v", "K"):
        with fig.only_if(quantity):
            ghost(fig, xy(-2.2, 0))
    fig.vector("v", last + xy(-0.45, 0.55), last + xy(0.55, 0.55), side="n")
    fig.label("K", last + xy(0.05, 0.55))
