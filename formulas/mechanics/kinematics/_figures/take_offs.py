"""A slider leaves its track and flies."""

from ipg_env.figures import Sketch, figure, polar, xy

from ...work_energy_power._figures.track import arriving
from .flights import landing_velocity
from .launched import arc_of_flight, summit


@figure()
def off_the_edge(fig: Sketch) -> None:
    edge, foot, landing = xy(1, 0), xy(1, -2.8), xy(5.8, -2.8)
    arriving(fig)
    fig.surface(xy(0, 0), edge, foot, landing + 1.2)
    landing_velocity(fig, arc_of_flight(fig, edge, 0, landing))
    fig.length("h", foot, edge, 0.55)
    fig.length("x", foot, landing, -0.55)


@figure()
def ramp_jump(fig: Sketch) -> None:
    ramp = fig.arc(xy(0, 4.2), 4.2, -90, -45)
    lip = ramp[-1]
    below, landing = xy(lip.real, 0), xy(lip.real + 8.2, 0)
    arriving(fig)
    fig.polygon(*ramp, below, fill="ground")
    fig.surface(xy(0, 0), landing + 0.8)
    top = summit(arc_of_flight(fig, lip, 45, landing))
    fig.line(lip, lip + 1.4, pen="dashed")
    fig.angle(r"\theta", lip, 0, 45, 0.6)
    fig.vector("v", lip, lip + polar(1.3, 45), side="nw")
    fig.length("h", below, lip, -0.25)
    fig.length("H", top, xy(top.real, 0))
    fig.length("x", below, landing, -0.55)
