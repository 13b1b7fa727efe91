"""A tall block that is pushed."""

from ipg_env.figures import Sketch, figure, xy

PUSH = xy(0, 2.4)


def _pushed(fig: Sketch, load: str) -> None:
    depth = 1.5
    fig.surface(xy(-2.2, 0), xy(4, 0))
    fig.rough(xy(-2.2, 0), xy(4, 0))
    fig.box(xy(0, 0), xy(depth, 4), "body")
    fig.arrow(PUSH - 1.6, PUSH)
    fig.name("push", PUSH - 1.6, "w")
    fig.length("h", xy(-0.7, 0), PUSH - 0.7)
    fig.length("b", xy(0, 4), xy(depth, 4), 0.35)
    fig.label(r"\mu", xy(2.8, 0))
    fig.name("{TallBlock.body}", xy(depth, 2.4), "e")
    fig.label(load, xy(depth, 2.4), "e")


@figure()
def tip_or_slide(fig: Sketch) -> None:
    _pushed(fig, "m")
    fig.label("F", PUSH - 1.6, "w")


@figure()
def highest_safe_push(fig: Sketch) -> None:
    _pushed(fig, "W")
