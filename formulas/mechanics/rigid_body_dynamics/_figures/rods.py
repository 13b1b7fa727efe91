"""Rods that fall or are struck."""

from ipg_env.figures import Sketch, figure, polar, xy


@figure()
def toppling_pole(fig: Sketch) -> None:
    hinge, tip = xy(0, 0), polar(5.4, 52)
    fig.surface(xy(-1.2, 0), xy(6.2, 0))
    fig.arrow(*fig.arc(hinge, 5.4, 48, 1), pen="dashed")
    fig.rod(hinge, tip, 0.14)
    fig.hinge(hinge)
    fig.angle(r"\theta", hinge, 0, 52, 0.9)
    fig.length("l", hinge, tip, 0.5)
    fig.name("{HingedPole.pole}", 0.55 * tip + 0.1, "se")
    fig.label("M", 0.55 * tip + 0.1, "se")
    fig.label("v", xy(5.45, 0.4), "e")
    if fig.choice("tip") == "laden":
        fig.circle(tip, 0.18, "metal")
        fig.name("{HingedPole.fitting}", tip + xy(0.2, 0.1), "ne")
        fig.label("m", tip + xy(0.2, 0.1), "ne")


def _approaching_rod(fig: Sketch) -> None:
    """From above: the rod runs up the page from the origin, which the slider is about to hit."""
    end, slider = xy(0, 3.2), xy(-4, 0.05)
    fig.line(slider, xy(0, 0.05), pen="dashed")
    fig.rod(xy(0, 0), end)
    fig.block(slider - 0.22j, width=0.55, height=0.44)
    fig.name("{Slider.body}", slider + 0.25j)
    fig.label("Sliding.mass", slider + 0.25j)
    fig.arrow(slider + 0.35, slider + 1.9)
    fig.label("Sliding.speed", slider + xy(1.5, -0.15), "s")
    fig.name("rod", 0.72 * end - 0.1, "w")
    fig.label("M", 0.72 * end - 0.1, "w")
    fig.length("l", xy(0, 0), end, -1.4)
    fig.name("seen from above", xy(-3.6, 3.2))


@figure()
def slider_sticks_to_rod(fig: Sketch) -> None:
    _approaching_rod(fig)
    pin = xy(0, 1.6 if fig.choice("pivot") == "at the middle" else 3.2)
    fig.circle(pin, 0.13, "white")
    fig.dot(pin)
    fig.name("pivot", pin + xy(0.12, -0.25), "e")


@figure()
def slider_strikes_free_rod(fig: Sketch) -> None:
    _approaching_rod(fig)
