"""Simple, physical and torsion pendulums."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from ...newtons_laws._figures.lifts import HALF, ROOF, beside, car
from ...newtons_laws._figures.parts import ceiling, tag, to_and_fro


def _swinging(fig: Sketch, pivot: Point, length: float) -> Point:
    """Returns the centre of the bob."""
    bob = pivot + polar(length, -72)
    fig.line(pivot, pivot - 1j * length, pen="dashed")
    fig.line(*fig.arc(pivot, length, -108, -72), pen="dashed")
    fig.line(pivot, bob)
    fig.circle(bob, 0.22, "body")
    fig.length("L", pivot, bob, 0.45)
    return bob


@figure()
def simple_pendulum(fig: Sketch) -> None:
    ceiling(fig, xy(0, 0.3), 2.4)
    fig.line(xy(0, 0.3), xy(0, 0), pen="bold")
    bob = _swinging(fig, xy(0, 0), 3.8)
    tag(fig, "{Swinger.bob}", "m", bob + xy(0.3, -0.15), -15)
    fig.length("A", xy(0, -3.8), xy(bob.real, -3.8), -0.5)


@figure()
def pendulum_in_lift(fig: Sketch) -> None:
    car(fig, "{Swinger.lift}")
    fig.name("acceleration", xy(HALF + 0.4, ROOF / 2) + 0.1, "e")
    beside(fig, "a", upwards=fig.choice("acceleration") == "upwards")
    _swinging(fig, xy(-0.8, ROOF - 0.25), 2.9)
    fig.line(xy(-0.8, ROOF), xy(-0.8, ROOF - 0.25), pen="bold")


@figure()
def physical_pendulum(fig: Sketch) -> None:
    shape = fig.choice("shape")
    pivot, down = xy(0, 0), polar(1, -76)
    if shape == "rod":
        centre = 1.3 * down
        top, bottom = centre - 2.2 * down, centre + 2.2 * down
        fig.rod(top, bottom, 0.24)
        fig.length("L", top, bottom, 2.7)
        fig.length("d", pivot, centre, 0.45)
        tag(fig, shape, "m", bottom - 0.1j, 270)
        depth = 3.2
    else:
        radius = 1.9 if shape == "hoop" else 2.7
        centre = (radius if shape == "hoop" else 1.3) * down
        if shape == "hoop":
            fig.circle(centre, radius + 0.05, "body")
            fig.circle(centre, radius - 0.05, "white")
        else:
            fig.circle(centre, radius, "body")
            fig.length("d", pivot, centre, 0.2)
        with fig.only_if("R"):
            fig.arrow(centre, centre + polar(radius, -30), pen="thin")
        fig.label("R", centre + polar(radius + 0.05, -30), -30)
        tag(fig, shape, "m", centre - radius - 0.1, 180)
        depth = radius - centre.imag + 0.4
    fig.line(pivot, pivot - 1j * depth, pen="dashed")
    fig.dot(centre)
    fig.hinge(pivot)
    fig.name("axis", pivot + xy(-0.15, 0.05), 90 if shape == "hoop" else 180)


@figure()
def torsion_pendulum(fig: Sketch) -> None:
    axle = xy(0, 0)
    # The shape of the rotor is not known here, so this is the circle that it sweeps.
    fig.circle(axle, 1.7, pen="dashed")
    spiral = fig.curve(lambda t: polar(0.12 + 0.85 * t, 180 + 1080 * t), 0, 1, 96)
    fig.line(*spiral, xy(-2.5, 0))
    fig.circle(axle, 0.13, "metal")
    fig.surface(xy(-2.5, 0.6), xy(-2.5, -0.6))
    tag(fig, "torsion spring", r"\kappa", xy(-2.75, 0), 180)
    tag(fig, "{Spinner.body}", "Rotor.inertia", xy(0, 1.75))
    fig.line(xy(1.1, 0), xy(2.8, 0), pen="dashed")
    fig.line(polar(1.1, 30), polar(2.8, 30), pen="thin")
    fig.angle(r"\theta_0", axle, 0, 30, 2.5)
    to_and_fro(fig, *fig.arc(axle, 2, -30, 30))
    fig.name("seen from above", xy(0, -1.8), "s")
