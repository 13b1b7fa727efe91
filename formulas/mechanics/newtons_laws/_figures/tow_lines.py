"""What pulls a tow line, seen from above, since the slope of the ground is not yet known."""

from ipg_env.figures import Point, Sketch, along, figure, polar, xy

from .parts import tag


def _towed(fig: Sketch, end: Point) -> None:
    """The body, with its line from the origin to `end`."""
    fig.box(xy(-1, -0.35), xy(0, 0.35), "body")
    tag(fig, "{Slider.body}", "m", xy(-1.05, 0), 180)
    fig.line(xy(0, 0), end)
    fig.name("tow line", xy(1.2, 0), "s")
    with fig.only_if("F"):
        fig.arrow(xy(0, 0), xy(1.3, 0))
    fig.label("F", xy(1.2, 0.1))
    fig.name("seen from above", xy(-0.6, -1), "s")


@figure()
def tow_through_spring(fig: Sketch) -> None:
    _towed(fig, xy(2.4, 0))
    fig.spring(xy(2.4, 0), xy(5.4, 0), 8)
    fig.dot(xy(2.4, 0))
    fig.dot(xy(5.4, 0))
    fig.arrow(xy(5.4, 0), xy(6.6, 0), pen="ink")
    fig.label("Spring.stiffness", xy(3.9, 0.2))
    fig.name("stretched spring", xy(3.9, -0.2), "s")
    fig.label("x", xy(3.9, -0.2), "s")


@figure()
def tow_by_winch(fig: Sketch) -> None:
    axle = xy(4.2, -0.8)
    fig.pulley(axle, 0.8)
    _towed(fig, axle + 0.8j)
    fig.name("winch drum", axle - 0.8j, "s")
    with fig.only_if("r"):
        fig.arrow(axle, axle - 0.8j, pen="thin")
    fig.label("r", axle - 0.8j, "s")
    fig.arrow(*fig.arc(axle, 1.1, 70, -10))
    fig.label(r"\tau", axle + polar(1.15, 30), 30)


@figure()
def tow_by_tackle(fig: Sketch) -> None:
    moving, fixed = xy(2.9, 0), xy(6.4, 0)
    fig.surface(xy(7.4, -0.9), xy(7.4, 0.9))
    fig.pulley(moving, 0.5)
    fig.pulley(fixed, 0.5, mount=xy(7.4, 0))
    _towed(fig, moving)
    for side in (0.5j, -0.5j):
        fig.line(moving + side, fixed + side)
    # The number of strands is a value, so dots stand for any between the outer two.
    for y in (-0.2, 0, 0.2):
        fig.circle(along(moving, fixed) + 1j * y, 0.015, "black")
    tag(fig, "parallel strands", "n", along(moving, fixed) - 0.55j, 270)
    start = fixed + polar(0.5, 58)
    fig.arrow(start, start + polar(2.2, 148), pen="ink")
    tag(fig, "free end", "E", start + polar(2.25, 148), 150)


@figure()
def tow_round_post(fig: Sketch) -> None:
    centre, last = xy(4, -0.8), -25
    fig.circle(centre, 0.8, "ground")
    _towed(fig, centre + 0.8j)
    start = centre + polar(0.8, last)
    fig.arrow(*fig.arc(centre, 0.8, 90, last), start + polar(1.9, last - 90), pen="ink")
    tag(fig, "free end", "E", start + polar(1.6, last - 90) + 0.15, 0)
    fig.line(centre + 0.8j, centre, start, pen="dashed")
    fig.angle(r"\phi", centre, last, 90, 0.35)
    tag(fig, "post", r"\mu_p", centre + polar(0.85, 225), 225)
