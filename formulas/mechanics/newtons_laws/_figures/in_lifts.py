"""What is inside a lift."""

from ipg_env.figures import Sketch, figure, xy

from .lifts import ROOF, car, on_scales
from .parts import hung, tag


def _inside(fig: Sketch) -> None:
    if not fig.takes("LiftRide", xy(0, 0)):
        car(fig)


@figure()
def apparent_weight(fig: Sketch) -> None:
    _inside(fig)
    on_scales(fig, xy(-0.4, 0))
    tag(fig, "{Lift.rider}", "m", xy(-0.4, 2.6))
    tag(fig, "scales", "N", xy(0.2, 0.3), 20)


@figure()
def spring_in_lift(fig: Sketch) -> None:
    _inside(fig)
    end = xy(0, 1.6)
    fig.spring(xy(0, ROOF), end, 8)
    fig.label("Spring.stiffness", xy(-0.2, 3.2), "w")
    centre = fig.block(end - 0.6j, fill="metal")
    tag(fig, "ingot", "m", centre - 0.5, 180)
    fig.vector("T", end - 0.33, end + xy(-0.33, 0.8), side="w")
    with fig.only_if("x"):
        fig.line(xy(-0.3, 2.5), xy(0.3, 2.5), pen="dashed")
    fig.length("x", end + xy(0.25, 0.9), end + 0.25, 0.45)


@figure()
def shove_in_lift(fig: Sketch) -> None:
    _inside(fig)
    centre = fig.block(xy(0, 0), width=1.1, height=0.8)
    fig.arrow(centre - 2, centre - 0.55)
    fig.label("P", centre + xy(-1.7, 0.1))
    tag(fig, "{Cargo.item}", "Grip.mass", centre + xy(0.3, 0.45), 60)
    fig.vector("N", centre + xy(-0.3, 0.4), centre + xy(-0.3, 1.8))
    fig.label("Grip.coefficient", xy(0.7, 0.25), "e")


@figure()
def atwood_in_lift(fig: Sketch) -> None:
    _inside(fig)
    axle = xy(0, 2.5)
    fig.line(xy(0, ROOF), axle)
    fig.box(xy(-0.2, 3.2), xy(0.2, 4), "white")
    fig.spring(xy(0, 4), xy(0, 3.2), 4, 0.1)
    tag(fig, "balance", "R", xy(0.25, 3.6), 0)
    fig.pulley(axle, 0.45, mount=axle + 0.6j)
    heavy = hung(fig, axle - 0.45, xy(-0.45, 1.1))
    light = hung(fig, axle + 0.45, xy(0.45, 1.6), 0.5)
    fig.label("m_1", heavy - 0.4, "w")
    fig.label("m_2", light + 0.3, "e")
    fig.label("T", xy(-0.5, 1.9), "w")
