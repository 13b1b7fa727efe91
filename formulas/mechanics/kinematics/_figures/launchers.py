"""Ways of launching a projectile."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from .launched import RADIUS, launch, projectile

_ELEVATION = 48


def _launch(fig: Sketch, at: Point) -> None:
    fig.line(at, at + 1.6, pen="dashed")
    launch(fig, at, _ELEVATION, "u", r"\theta")


@figure()
def launch_from_a_barrel(fig: Sketch) -> None:
    closed, mouth = xy(0, 0), polar(3.4, _ELEVATION)
    axis, wall = polar(1, _ELEVATION), polar(RADIUS + 0.05, _ELEVATION + 90)
    outline = mouth + wall, closed + wall, closed - wall, mouth - wall
    fig.polygon(*outline, fill="ground", pen="none")
    fig.line(*outline, pen="bold")
    fig.circle(closed + 0.18 * axis, RADIUS, "body")
    fig.name("{Projectile.body}", closed - 0.2j, "s")
    fig.label("m", closed - 0.2j, "s")
    fig.length("L", closed + wall, mouth + wall, 0.35)
    for quantity in ("a", "F"):
        with fig.only_if(quantity):
            fig.arrow(0.8 * axis, 1.9 * axis, pen="ink")
        fig.label(quantity, 1.4 * axis - wall, "se")
    fig.name("launch tube", 2.7 * axis - wall, "se")
    _launch(fig, mouth)


@figure()
def launch_from_an_arm(fig: Sketch) -> None:
    pivot, bearing = xy(0, 0), _ELEVATION + 90
    tip = polar(3, bearing)
    fig.line(*fig.arc(pivot, 3, 152, bearing), pen="dashed")
    fig.fulcrum(pivot, 0.8)
    fig.surface(xy(-1.2, -0.8), xy(1.2, -0.8))
    fig.rod(pivot, tip, 0.12, "metal")
    fig.hinge(pivot)
    fig.length("r", pivot, tip, 0.3)
    fig.arrow(*fig.arc(pivot, 1.2, bearing - 10, bearing - 65))
    fig.label(r"\omega", polar(1.2, bearing - 65), "e")
    _launch(fig, tip)
    projectile(fig, tip, "m", 160)


@figure()
def launch_after_a_vertical_test(fig: Sketch) -> None:
    test, main, top = xy(0, 0), xy(3.4, 0), xy(0, 3.4)
    fig.line(test, top, pen="dashed")
    fig.circle(top, RADIUS, "white", "thin")
    fig.arrow(test, test + 1.7j)
    fig.circle(test, RADIUS, "body")
    fig.length("h_0", test, top, 0.5)
    fig.name("test shot", test - 0.2j, "s")
    _launch(fig, main)
    projectile(fig, main, "m", 270)
