"""Tracks that rise and fall."""

from ipg_env.figures import Sketch, figure, polar, xy

from .pieces import at_highest_point, bend, height, launcher
from .track import arriving, leaving


@figure()
def change_of_level(fig: Sketch) -> None:
    arriving(fig)
    if fig.choice("way") == "up":
        end = xy(3.6, 1.5)
        fig.line(xy(0.6, 0), xy(3.9, 0), pen="dashed")
        fig.length("h", end, xy(end.real, 0))
    else:
        end = xy(3.6, -1.5)
        fig.line(xy(0, end.imag), end - 0.6, pen="dashed")
        fig.length("h", xy(0.1, end.imag), xy(0.1, 0))
    fig.surface(*bend(fig, xy(0, 0), end), end + 1.2)
    fig.name("terrace", end + 0.2)
    leaving(fig, end + 1.2)


@figure()
def coasting_up_a_bank(fig: Sketch) -> None:
    centre, radius = xy(0, 3.8), 3.8
    arriving(fig)
    fig.surface(*fig.arc(centre, radius, 270, 348))
    highest = centre + polar(radius, 328)
    at_highest_point(fig, highest, 58)
    fig.line(xy(0.6, 0), xy(4.4, 0), pen="dashed")
    height(fig, "H", xy(4.2, 0), highest)


@figure()
def over_the_hump(fig: Sketch) -> None:
    foot, crest, shelf, end = xy(3, 0), xy(5.4, 2), xy(7, 1), xy(10.4, 1)
    arriving(fig)
    fig.surface(xy(0, 0), *bend(fig, foot, crest), *bend(fig, crest, shelf)[1:], end)
    fig.rough(xy(0, 0), foot)
    fig.rough(shelf, end)
    fig.name("approach", xy(1.6, 0))
    fig.label(r"\mu", xy(1.6, 0))
    fig.name("shelf", end - 0.5)
    fig.length("L", xy(0, 0), foot, -0.5)
    fig.line(foot + 0.4, xy(7.6, 0), pen="dashed")
    fig.length("h", shelf + 0.3, xy(7.3, 0))
    height(fig, "b", shelf + 0.3, crest)


@figure()
def least_launch_over_hump(fig: Sketch) -> None:
    rough = fig.choice("ground") == "rough"
    foot = xy(7.8 if rough else 5.4, 0)
    crest, end = foot + xy(2.2, 1.6), foot + 4.4
    fig.surface(
        xy(0, 0.6), xy(0, 0), *bend(fig, foot, crest), *bend(fig, crest, end)[1:], end + 0.5
    )
    launcher(fig, xy(0, 0))
    fig.line(foot, end, pen="dashed")
    height(fig, "H", end, crest)
    if rough:
        fig.rough(xy(5, 0), xy(7.5, 0))
        fig.label(r"\mu", xy(6.5, 0))
        fig.length("L", xy(5, 0), xy(7.5, 0), -0.5)
