"""A ladder that leans on a wall to its right."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

FOOT = xy(0, 0)


def _leaning(fig: Sketch, tilt: float, load: str, grip: str) -> Point:
    """The ladder, the ground and the wall. Returns the top of the ladder."""
    top = polar(7.2, tilt)
    corner = xy(top.real + 0.06, 0)
    fig.surface(xy(-2.2, 0), corner, corner + (top.imag + 0.7) * 1j)
    fig.rough(xy(-2.2, 0), corner)
    fig.rod(FOOT + 0.03j, top, 0.16)
    for rung in range(1, 12):
        fig.circle(top * rung / 12, 0.02, "black")
    fig.angle(r"\theta", FOOT, 0, tilt, 0.7)
    fig.label(grip, xy(-1, -0.2), "s")
    fig.name("ladder", 0.38 * top + 0.2, "se")
    fig.label(load, 0.38 * top + 0.2, "se")
    fig.vector("P", top - 0.1, top - 1.3)
    fig.name("{Ladderwork.wall}", corner + xy(0.25, top.imag - 1.2), "e")
    return top


def _climbing(fig: Sketch, grip: str) -> Point:
    """The ladder with someone on it. Returns the rung that they stand on."""
    top = _leaning(fig, 54, "M", grip)
    rung = top * 7 / 12
    hip, shoulder = rung + xy(-0.15, 0.6), rung + xy(-0.05, 1.05)
    fig.line(rung, hip, rung + xy(0.2, 0.72), top * 8 / 12)
    fig.line(hip, shoulder, top * 0.78)
    fig.circle(shoulder + 0.2j, 0.16, "white")
    fig.name("{Ladderwork.climber}", shoulder - 0.25, "w")
    fig.label("m", shoulder - 0.25, "w")
    fig.length("s", FOOT, rung, 0.4)
    fig.label("l", 0.38 * top + 0.2, "se")
    return rung


@figure()
def ladder_forces(fig: Sketch) -> None:
    _climbing(fig, r"\mu")


@figure()
def climbing_a_ladder(fig: Sketch) -> None:
    rung = _climbing(fig, r"\mu")
    fig.length("h", xy(rung.real, 0), rung, -2.4)


@figure()
def shallowest_ladder(fig: Sketch) -> None:
    top = _leaning(fig, 45, "W", r"\mu_1")
    fig.length("l", FOOT, top, 0.45)
    fig.length("x", FOOT, xy(top.real + 0.06, 0), -0.55)
    if fig.choice("wall") == "rough":
        fig.rough(xy(top.real + 0.06, 0), top + xy(0.06, 0.7))
        fig.label(r"\mu_2", top + 0.3, "e")
