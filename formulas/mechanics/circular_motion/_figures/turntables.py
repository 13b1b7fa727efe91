"""Things carried round on something that turns."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from .spin_changes import point_on_rig
from .turning import SPIN, SQUASH, spin_about


@figure()
def speck_going_round(fig: Sketch) -> None:
    point_on_rig(fig, "speck", SPIN)


@figure()
def rolling_wheels(fig: Sketch) -> None:
    radius = 1.7
    axle = xy(0, radius)
    fig.surface(xy(-3, 0), xy(3.4, 0))
    fig.circle(axle, radius, "metal")
    fig.circle(axle, radius - 0.2, "white", "thin")
    fig.arrow(axle, axle + radius + 1)
    fig.label("Driving.speed", axle + radius + 1, "e")
    fig.circle(axle, 0.1, "black")
    with fig.only_if("r"):
        fig.arrow(axle, axle + polar(radius, 50), pen="thin")
    fig.label("r", axle + polar(radius, 50), 50)
    fig.arrow(*fig.arc(axle, radius + 0.3, 160, 110))
    fig.label(r"\omega", axle + polar(radius + 0.35, 135), "nw")
    fig.name("wheel of the {Vehicle.vehicle}", xy(0, -0.3), "s")


def _rider_on_a_disc(fig: Sketch, friction: str) -> Point:
    """Returns the centre of the rider."""
    centre, radius, base = xy(0, 0), 3.4, xy(2.8, 0)
    fig.rod(centre, centre - 1.7j, 0.25, "metal")
    rim = *fig.arc(centre - 0.2j, radius, 180, 360, SQUASH), centre + radius, centre - radius
    fig.polygon(*rim, fill="metal")
    fig.polygon(*fig.arc(centre, radius, squash=SQUASH), fill="ground")
    fig.line(centre, centre + 2.7j, pen="dashed")
    fig.dot(centre)
    spin_about(fig, centre + 2.2j)
    rider = fig.block(base, width=0.45, height=0.35)
    fig.length("r", centre + 0.35j, base + 0.35j, 0.85)
    fig.name("{SpinRig.rider}", rider + 0.25, 25)
    fig.label("m", rider + 0.25, 25)
    fig.label(friction, centre - 1.6, "on")
    fig.name("{SpinRig.rig}", centre + xy(0.2, -1.5), "e")
    return rider


@figure()
def furthest_without_slipping(fig: Sketch) -> None:
    fig.label("v", _rider_on_a_disc(fig, r"\mu_s") + 0.25, 25)


@figure()
def does_it_slip(fig: Sketch) -> None:
    _rider_on_a_disc(fig, r"\mu")


@figure()
def pinned_to_the_wall(fig: Sketch) -> None:
    radius, floor, rim = 3, xy(0, 0), xy(0, 3.2)
    fig.polygon(*fig.arc(floor, radius, squash=0.16), fill="ground")
    fig.line(*fig.arc(rim, radius, squash=0.16))
    for side in (-radius, radius):
        fig.line(floor + side, rim + side)
    fig.line(floor, rim + 1.4j, pen="dashed")
    spin_about(fig, rim + 0.95j)
    body = fig.block(xy(radius, 1.9), 90, 0.7, 0.35)
    fig.name("{SpinRig.clinger}", body + 0.2, "e")
    fig.label("m", body + 0.2, "e")
    fig.label(r"\mu_s", body + 0.2, "e")
    fig.vector("N", body - 0.18, body - 2.4, side="n")
    fig.length("R", xy(-radius, 1.5), xy(0, 1.5))
    fig.name("{SpinRig.rig}", floor - 0.45j, "s")
