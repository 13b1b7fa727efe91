"""Round bodies on a level track."""

from ipg_env.figures import Point, Sketch, figure, xy

from .rollers import RADIUS, arriving, ghost, leaving, roller


def _launched(fig: Sketch, end: Point) -> None:
    fig.surface(xy(-1.2, 0), end)
    centre = roller(fig, xy(0, 0))
    fig.arrow(centre + RADIUS + 0.1 - 0.15j, centre + 2.1 - 0.15j)
    fig.label("u", centre + 2.1 - 0.15j, "e")
    fig.label(r"\mu", xy(2.4, -0.2), "s")


@figure()
def skid_then_roll(fig: Sketch) -> None:
    end = xy(5.6, 0)
    _launched(fig, end)
    fig.length("s", xy(0, 0), end, -0.95)
    leaving(fig, end)


@figure()
def bowled_at_a_target(fig: Sketch) -> None:
    _launched(fig, xy(7.6, 0))
    fig.rod(xy(6.5, 0), xy(6.5, 1.5), 0.14, "metal")
    fig.name("{Rollable.target}", xy(6.5, 1.5))
    fig.length("D", xy(RADIUS, 0), xy(6.43, 0), -0.95)
    with fig.only_if("D"):
        fig.line(xy(RADIUS, 0), xy(RADIUS, RADIUS), pen="thin")


@figure()
def pulled_roller(fig: Sketch) -> None:
    end = xy(5.4, 0)
    fig.surface(xy(-1.6, 0), end)
    centre = roller(fig, xy(0, 0))
    fig.arrow(centre, centre + 2)
    fig.label("F", centre + 2, "e")
    fig.length("d", xy(0, 0), end, -0.55)
    leaving(fig, end)


@figure()
def mounting_a_step(fig: Sketch) -> None:
    foot, edge = xy(6.3, 0), xy(6.3, 0.26)
    fig.surface(xy(-1.2, 0), foot, edge, edge + 2)
    centre = roller(fig, xy(0, 0))
    fig.arrow(centre + RADIUS + 0.1 - 0.15j, centre + 1.9 - 0.15j)
    fig.label("v", centre + 1.9 - 0.15j, "e")
    ghost(fig, foot - (RADIUS**2 - (RADIUS - edge.imag) ** 2) ** 0.5)
    fig.name("step", edge + 1.1)
    with fig.only_if("h"):
        fig.line(foot, foot + 2, pen="dashed")
    fig.length("h", foot + 2, edge + 2, -0.3)


@figure()
def rolling_off_ledge(fig: Sketch) -> None:
    arriving(fig)
    edge, foot, reach = xy(0.6, 0), xy(0.6, -3.4), 3.8
    fig.surface(xy(0, 0), edge, foot, foot + reach + 1.2)
    path = fig.curve(lambda t: edge + xy(reach * t, RADIUS + foot.imag * t * t))
    fig.line(*path, pen="dashed")
    ghost(fig, foot + reach)
    fig.length("H", foot, edge, 0.55)
    fig.length("x", foot, foot + reach, -0.55)
