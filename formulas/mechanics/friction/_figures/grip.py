"""Tests of how well a body grips a surface."""

from ipg_env.figures import Point, Sketch, along, figure, polar, xy

from ...newtons_laws._figures.parts import slant, tag


def item(fig: Sketch, base: Point, tilt: float = 0, mass: str = "Grip.mass") -> Point:
    """The body, 1.2 wide and 0.8 high, with its name and mass. Returns its centre."""
    centre = fig.block(base, tilt, 1.2, 0.8)
    tag(fig, "{Cargo.item}", mass, centre + polar(0.5, 90 + tilt), 110 + tilt)
    return centre


def level_ground(fig: Sketch, coefficient: str = "Grip.coefficient", end: float = 3.6) -> None:
    fig.surface(xy(-3, 0), xy(end, 0))
    fig.rough(xy(-3, 0), xy(end, 0))
    tag(fig, "{Cargo.material}", coefficient, xy(0, -0.25), 270)


@figure()
def tilt_test(fig: Sketch) -> None:
    foot, top = xy(0, 0), polar(6.4, 25)
    fig.surface(xy(-0.8, 0), xy(6.6, 0))
    across = polar(0.12, 115)
    fig.polygon(foot, top, top + across, foot + across, fill="metal")
    item(fig, along(foot, top, 0.5) + across, 25, "m")
    tag(fig, "{Cargo.material}", r"\mu_s", top + across, 60)
    if fig.choice("measure") == "angle":
        fig.angle(r"\theta_r", foot, 0, 25, 1.5)
    else:
        fig.length("h", top, xy(top.real, 0))
        fig.length("L", foot, top, 3)


@figure()
def pull_test(fig: Sketch) -> None:
    tilt = 30 if fig.choice("direction") == "slanting" else 0
    level_ground(fig, r"\mu_s", 4.6)
    hook, way = item(fig, xy(0, 0), mass="m") + 0.6, polar(1, tilt)
    fig.line(hook, hook + 1.6 * way)
    fig.rod(hook + 1.6 * way, hook + 2.7 * way, 0.34, "white")
    fig.spring(hook + 1.6 * way, hook + 2.7 * way, 5, 0.09)
    fig.name("gauge", hook + (2.15 + 0.2j) * way, 90 + tilt)
    fig.arrow(hook + 2.7 * way, hook + 3.7 * way)
    fig.label("F_0", hook + 3.7 * way, tilt)
    if tilt:
        slant(fig, r"\alpha", hook, tilt)
