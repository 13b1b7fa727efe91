"""Rotors of known shape, on their shafts."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from .rotors import (
    SQUASH,
    body_named,
    disc,
    level,
    lower_shaft,
    plain_wheel,
    radius_arrow,
    shaft,
)

CENTRE = xy(0, 0)


def _globe(fig: Sketch, centre: Point, radius: float, *, hollow: bool) -> None:
    fig.circle(centre, radius, "body")
    if hollow:
        fig.circle(centre, radius - 0.08, "white", "thin")
    fig.line(*fig.arc(centre, radius, 180, 360, SQUASH), pen="thin")
    fig.line(*fig.arc(centre, radius, 0, 180, SQUASH), pen="dashed")


def _plate(fig: Sketch, centre: Point, length: float, back: Point) -> tuple[Point, Point, Point]:
    """A level rectangle. Returns its near left, near right and far right corners."""
    left = centre - length / 2 - back / 2
    right = left + length
    fig.polygon(left, left - 0.1j, right - 0.1j, right + back - 0.1j, right + back, fill="body")
    fig.polygon(left, right, right + back, left + back, fill="body")
    fig.line(right, right - 0.1j)
    return left, right, right + back


@figure()
def wheel_inertia(fig: Sketch) -> None:
    lower_shaft(fig, 1.6)
    disc(fig, CENTRE, 2, 0.3)
    body_named(fig, xy(-2.05, -0.1), "M", "I")
    if fig.choice("shape") == "disc":
        shaft(fig, CENTRE, xy(0, 1.4))
        radius_arrow(fig, "R", CENTRE, xy(2, 0))
        return
    fig.polygon(*fig.arc(CENTRE, 1.1, squash=SQUASH), fill="white")
    inner_wall = fig.arc(xy(0, -0.3), 1.1, 158, 22, SQUASH)
    fig.polygon(*fig.arc(CENTRE, 1.1, -22, 202, SQUASH), *inner_wall, fill="body")
    shaft(fig, level(1.1, 270), xy(0, 2))
    fig.length("R_1", CENTRE, xy(1.1, 0), 0.95)
    fig.length("R_2", xy(-2, 0), CENTRE, 1.1)


@figure()
def rotor_by_gyration(fig: Sketch) -> None:
    lower_shaft(fig, 1.3)
    plain_wheel(fig, CENTRE, "M", "I")
    with fig.only_if("k"):
        fig.line(*fig.arc(CENTRE, 1.05, 100, 440, SQUASH), pen="dashed")
    fig.length("k", CENTRE, xy(1.05, 0), 0.8)


@figure()
def solid_inertia(fig: Sketch) -> None:
    shape = fig.choice("shape")
    if shape in ("sphere", "shell"):
        lower_shaft(fig, 1.9)
        _globe(fig, CENTRE, 1.3, hollow=shape == "shell")
        shaft(fig, xy(0, 1.3), xy(0, 1.9))
        fig.line(xy(0, -1.3), xy(0, 1.3), pen="dashed")
        fig.dot(CENTRE)
        radius_arrow(fig, "R", CENTRE, polar(1.3, 35))
        body_named(fig, xy(-1.35, 0), "M", "I")
    elif shape == "cone":
        lower_shaft(fig, 1.15)
        shaft(fig, CENTRE, xy(0, 2.9))
        fig.polygon(*fig.arc(CENTRE, 1.4, 168, 372, SQUASH), xy(0, 2.3), fill="body")
        fig.line(*fig.arc(CENTRE, 1.4, 12, 168, SQUASH), pen="dashed")
        fig.line(CENTRE, xy(0, 2.3), pen="dashed")
        fig.dot(CENTRE)
        radius_arrow(fig, "R", CENTRE, xy(1.4, 0))
        body_named(fig, xy(-1.2, 1), "M", "I")
    elif shape == "plate":
        lower_shaft(fig, 1.3)
        left, right, far = _plate(fig, CENTRE, 3.8, xy(1.1, 1.1))
        shaft(fig, CENTRE, xy(0, 1.9))
        fig.length("a", far - 3.8, far, 0.35)
        fig.length("b", right + 0.35, far + 0.35)
        with fig.only_if("b"):
            for corner in (right, far):
                fig.line(corner + 0.08, corner + 0.5, pen="thin")
        body_named(fig, left + 0.5j, "M", "I")
    else:
        left, right = (xy(-2.4, 0), xy(2.4, 0)) if shape == "rod" else (CENTRE, xy(4, 0))
        lower_shaft(fig, 0.9)
        shaft(fig, CENTRE, xy(0, 0.35 if shape == "rod" else 0.9))
        fig.rod(left, right)
        fig.dot(CENTRE)
        fig.length("l", left, right, 0.65)
        body_named(fig, left - 0.15, "M", "I")


@figure()
def off_centre_rotor(fig: Sketch) -> None:
    shape, centre = fig.choice("shape"), xy(1, 0)
    if shape == "disc":
        lower_shaft(fig, 1.3)
        disc(fig, centre, 2, 0.12)
        shaft(fig, CENTRE, xy(0, 1.9))
        radius_arrow(fig, "R", centre, centre + 2)
        left, rise = xy(-1.05, 0), 1.0
    elif shape == "shell":
        lower_shaft(fig, 1.9)
        _globe(fig, centre, 1.5, hollow=True)
        fig.line(xy(0, -1.12), xy(0, 1.12), pen="dashed")
        shaft(fig, xy(0, 1.12), xy(0, 2))
        radius_arrow(fig, "R", centre, centre + polar(1.5, 35))
        left, rise = xy(-0.55, 0), 1.8
    elif shape == "rod":
        lower_shaft(fig, 1.4)
        shaft(fig, CENTRE, xy(0, 0.7))
        fig.rod(centre - 2.5, centre + 2.5)
        fig.length("l", centre - 2.5, centre + 2.5, -0.5)
        left, rise = xy(-1.6, 0), 0.55
    else:
        lower_shaft(fig, 1.8)
        near_left, right, _ = _plate(fig, centre, 3.4, xy(1.2, 1.2))
        shaft(fig, CENTRE, xy(0, 1.1))
        fig.length("a", near_left, right, -0.45)
        left, rise = xy(-1.2, 0.1), 0.95
    fig.dot(centre)
    fig.length("d", CENTRE, centre, rise)
    body_named(fig, left, "M", "I")


@figure()
def upright_lamina(fig: Sketch) -> None:
    ring, radius = fig.choice("shape") == "ring", 1.3
    centre = CENTRE if fig.choice("axis") == "diameter" else xy(radius + 0.06, 0)
    fig.circle(centre, radius, "body")
    if ring:
        fig.circle(centre, radius - 0.1, "white")
    lower_shaft(fig, 1.9)
    shaft(fig, xy(0, -1.9), xy(0, 1.8))
    fig.dot(centre)
    radius_arrow(fig, "R", centre, centre + polar(radius, 35))
    body_named(fig, centre - radius - 0.15, "M", "I")


# The number of spokes or holes is a value, which a figure does not know: so only one is drawn.


@figure()
def spoked_wheel(fig: Sketch) -> None:
    lower_shaft(fig, 1.5)
    fig.line(*fig.arc(CENTRE, 2.2, squash=SQUASH), pen="bold")
    tip = level(2.2, -35)
    fig.rod(CENTRE, tip, 0.09)
    shaft(fig, CENTRE, xy(0, 1.4))
    fig.length("R", xy(-2.2, 0), CENTRE, 1.05)
    fig.name("rim", xy(-2.25, 0), "w")
    fig.label("M", xy(-2.25, 0), "w")
    fig.line(0.75 * tip, xy(2.5, 0.3), pen="thin")
    fig.name("spoke (only one shown)", xy(2.5, 0.3), "e")
    fig.label("m", xy(2.5, 0.3), "e")


@figure()
def dumbbell_rotor(fig: Sketch) -> None:
    half, radius = 2.9, 0.9
    lower_shaft(fig, 1.6)
    shaft(fig, CENTRE, xy(0, 0.5))
    fig.rod(xy(-half, 0), xy(half, 0), 0.12)
    for side in (-1, 1):
        _globe(fig, xy(side * (half + radius), 0), radius, hollow=fig.choice("globes") == "hollow")
    globe = xy(half + radius, 0)
    fig.dot(globe)
    radius_arrow(fig, "r", globe, globe + polar(radius, 40))
    fig.length("l", xy(-half, 0), xy(half, 0), 0.95)
    fig.name("bar", xy(-half / 2, -0.1), "s")
    fig.label("M", xy(-half / 2, -0.1), "s")
    fig.name("globe", -globe - radius, "w")
    fig.label("m", -globe - radius, "w")


@figure()
def drilled_disc(fig: Sketch) -> None:
    hole = xy(1.65, 0)
    lower_shaft(fig, 1.65)
    disc(fig, CENTRE, 2.7, 0.1)
    fig.polygon(*fig.arc(hole, 0.7, squash=SQUASH), fill="white")
    shaft(fig, CENTRE, xy(0, 1.5))
    fig.dot(hole)
    fig.length("d", CENTRE, hole, 1.25)
    fig.length("R", xy(-2.7, 0), CENTRE, 1.25)
    fig.length("r", hole, hole + 0.7, -1.15)
    fig.line(hole + level(0.7, 30), xy(3, 0.6), pen="thin")
    fig.name("hole (only one shown)", xy(3, 0.6), "e")
    body_named(fig, xy(-2.75, 0), "I")
