"""Blocks that are sheared or squeezed."""

from ipg_env.figures import Sketch, figure, polar, xy


@figure()
def sheared_block(fig: Sketch) -> None:
    side, top, shift = 4.4, xy(0, 1.5), 0.55
    fig.surface(xy(-1, 0), xy(side + 1.4, 0))
    fig.polygon(xy(0, 0), xy(side, 0), top + side + shift, top + shift, fill="body")
    fig.line(xy(0, 0), top, top + shift, pen="dashed")
    fig.line(xy(side, 0), top + side, pen="dashed")
    fig.arrow(top + xy(2, 0.15), top + xy(4.2, 0.15))
    fig.label("F", top + xy(3.2, 0.2))
    fig.length("x", top, top + shift, 0.35)
    fig.length("h", xy(0, 0), top, 0.45)
    fig.length("a", xy(0, 0), xy(side, 0), -0.55)
    fig.name("{Testpiece.block}", xy(side + 0.5, 0.7), "e")
    fig.label("G", xy(side + 0.5, 0.7), "e")


@figure()
def squeezed_block(fig: Sketch) -> None:
    fig.box(xy(-1.25, -1.25), xy(1.25, 1.25), pen="dashed")
    fig.box(xy(-1.05, -1.05), xy(1.05, 1.05), "body")
    for degrees in range(0, 360, 90):
        for across in (-0.7, 0, 0.7):
            fig.arrow(*(xy(out, across) * polar(1, degrees) for out in (2, 1.08)))
    fig.label("p", xy(2, 0), "e")
    fig.line(xy(-1.25, 1.25), xy(-1.7, 1.7), pen="thin")
    fig.name("original size", xy(-1.7, 1.7), "nw")
    fig.label("V", xy(-1.7, 1.7), "nw")
    fig.line(xy(0.8, -0.8), xy(1.7, -1.7), pen="thin")
    fig.name("{Testpiece.block}", xy(1.7, -1.7), "se")
    fig.label("B", xy(1.7, -1.7), "se")
