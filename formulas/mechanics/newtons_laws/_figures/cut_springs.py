"""A coil, and the spring that is made from its pieces."""

from ipg_env.figures import Sketch, figure, xy


@figure()
def cut_spring(fig: Sketch) -> None:
    fig.spring(xy(0, 0), xy(5.4, 0), 15)
    fig.length("L", xy(0, 0), xy(5.4, 0), 0.55)
    fig.name("uncut coil", xy(-0.1, 0), "w")
    fig.label("k_0", xy(-0.1, 0), "w")
    fig.line(xy(2, 0.35), xy(2, -0.45), pen="dashed")
    fig.name("cut", xy(2, -0.45), "s")
    start, end = xy(0, -1.9), xy(2, -1.9)
    if fig.choice("kept") == "one piece":
        fig.spring(start, end, 6)
        fig.length("l", start, end, -0.55)
        fig.name("piece kept", start - 0.1, "w")
        fig.label("k", start - 0.1, "w")
        return
    # A stepped mount lets the unequal pieces be relaxed together.
    low = -3.6j
    fig.spring(xy(1.4, -2.6), xy(3.4, -2.6), 6)
    fig.spring(low, low + 3.4, 9)
    fig.surface(xy(1.4, -2.2), xy(1.4, -3.05), xy(0, -3.05), xy(0, -4.1))
    fig.line(xy(3.4, -2.4), low + xy(3.4, -0.2), pen="bold")
    fig.line(xy(3.4, -3.1), xy(3.9, -3.1))
    fig.length("l", xy(1.4, -2.6), xy(3.4, -2.6), 0.55)
    fig.name("both pieces", xy(4, -3.1), "e")
    fig.label("k", xy(4, -3.1), "e")
