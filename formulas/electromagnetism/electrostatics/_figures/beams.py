"""A gun, a pair of grids and a nucleus, along a beam."""

from ipg_env.figures import Point, Sketch, along, figure, xy

from .particles import arriving, leaving, particle, pierced_plate


def _supply(fig: Sketch, voltage: str, left: Point, right: Point) -> None:
    """Leads from two electrodes down to a pair of terminals."""
    middle = along(left, right) - 0.5j
    for foot, end in ((left, middle - 0.3), (right, middle + 0.3)):
        fig.line(foot, foot - 0.5j, end)
        fig.terminal(end)
    fig.label(voltage, middle - 0.1j, "s")


@figure()
def accelerated_from_rest(fig: Sketch) -> None:
    fig.rod(xy(0, -1), xy(0, 1), 0.12, "metal")
    pierced_plate(fig, xy(2.6, 0), 1)
    _supply(fig, "V_a", xy(0, -1), xy(2.6, -1))
    fig.line(xy(0.2, 0), xy(2.6, 0), pen="dashed")
    particle(fig, xy(0.2, 0))
    fig.name("{ParticleBeam.particle}", xy(-0.1, 0), "w")
    fig.label("m", xy(-0.1, 0), "w")
    fig.label("q", xy(-0.1, 0), "w")
    fig.name("gun", xy(1.3, -0.8), "on")
    fig.length("d_a", xy(0, 1), xy(2.6, 1), 0.35)
    leaving(fig, xy(2.6, 0))


@figure()
def particle_crosses_grids(fig: Sketch) -> None:
    arriving(fig)
    for x in (0.2, 1.8):
        fig.line(xy(x, -1), xy(x, 1), pen="thin")
        for wire in range(10):
            fig.dot(xy(x, wire * 0.2 - 0.9))
    _supply(fig, "V_g", xy(0.2, -1), xy(1.8, -1))
    fig.name("grids", xy(1, 1))
    fig.line(xy(0, 0), xy(1.8, 0), pen="dashed")
    leaving(fig, xy(1.8, 0))


@figure()
def closest_approach(fig: Sketch) -> None:
    arriving(fig)
    nucleus, turn = xy(4, 0), xy(1.6, 0)
    fig.line(xy(0, 0), nucleus, pen="dashed")
    fig.charge(nucleus, "+", 0.28)
    fig.name("{ParticleBeam.target}", nucleus + 0.35, "e")
    fig.label("Q", nucleus + 0.35, "e")
    fig.label("M", nucleus + 0.35, "e")
    if fig.choice("target") == "free":
        # It has moved by the time they are closest, so that distance has no place here.
        fig.name("free to recoil", nucleus + 0.35j)
    else:
        fig.name("fixed", nucleus + 0.35j)
        with fig.only_if("r"):
            fig.circle(turn, 0.11, "white", "thin")
        fig.length("r", turn, nucleus, -0.7)
