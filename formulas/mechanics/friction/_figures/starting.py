"""Forces that start a body, or hold it."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from ...newtons_laws._figures.parts import rough_slope, slant, tag
from .grip import item, level_ground


def _on_slope(fig: Sketch, tilt: float) -> Point:
    """Returns the centre of the body."""
    top = rough_slope(fig, xy(0, 0), 7, tilt, r"\theta")
    tag(fig, "{Cargo.material}", "Grip.coefficient", 0.78 * top + polar(0.25, tilt - 90), -40)
    return item(fig, 0.5 * top, tilt)


@figure()
def does_it_budge(fig: Sketch) -> None:
    level_ground(fig)
    centre = fig.block(xy(0, 0), 0, 1.2, 0.8)
    pulls = fig.choice("direction") == "upward"
    tag(fig, "{Cargo.item}", "Grip.mass", centre + 0.45j, 120 if pulls else 60)
    if pulls:
        hook = centre + 0.6
        tail = hook + polar(2.4, 30)
        fig.arrow(hook, tail)
        slant(fig, r"\theta", hook, 30)
    else:
        hook = centre - 0.6
        tail = hook + polar(2.4, 150)
        fig.arrow(tail, hook)
        slant(fig, r"\theta", hook, -30, 180)
    fig.label("F", tail)


@figure()
def easiest_pull(fig: Sketch) -> None:
    tilt = 24 if fig.choice("ground") == "ramp" else 0
    if tilt:
        centre = _on_slope(fig, tilt)
    else:
        level_ground(fig)
        centre = item(fig, xy(0, 0))
    hook = centre + polar(0.6, tilt)
    end = hook + polar(2.6, tilt + 32)
    fig.arrow(hook, end, pen="ink")
    tag(fig, "{Cargo.line}", "T", end, 60)
    slant(fig, r"\lambda", hook, 32, tilt)


@figure()
def held_on_slope(fig: Sketch) -> None:
    centre = _on_slope(fig, 36)
    tip = centre + polar(2.2, 36)
    fig.arrow(centre + polar(0.6, 36), tip)
    fig.label("F_1", tip + 0.1j, 110)
    fig.label("F_2", tip + 0.1j, 110)


@figure()
def pinned_to_wall(fig: Sketch) -> None:
    fig.surface(xy(0, -2), xy(0, 2))
    fig.rough(xy(0, -2), xy(0, 2))
    tag(fig, "{Cargo.material}", "Grip.coefficient", xy(0.3, 0), 0)
    face = fig.block(xy(0, 0), 90, 1.4, 0.5) - 0.25
    tag(fig, "{Cargo.item}", "Grip.mass", xy(-0.45, 0.75), 135)
    tilt = 35 if fig.choice("direction") == "slanting" else 0
    tail = face - polar(2.2, tilt)
    fig.arrow(tail, face)
    tag(fig, "push", "P", tail, 180 + tilt)
    if tilt:
        slant(fig, r"\theta", face, tilt, 180)
