"""The wire by itself, much thickened, with the tension at its ends."""

from ipg_env.figures import Point, Sketch, figure, xy

START, END = xy(0, 0), xy(5.5, 0)


def _pulled(fig: Sketch, end: Point = END) -> None:
    fig.arrow(START, START - 1.1)
    fig.arrow(end, end + 1.1)
    fig.label("Tensioned.tension", end + 1.1, "e")


def _named(fig: Sketch, at: Point, quantity: str) -> None:
    fig.name("{HungLoad.wire}", at)
    fig.label(quantity, at)


def _diameter(fig: Sketch, at: Point, width: float) -> None:
    """Two arrows that close on the wire from above and below."""
    with fig.only_if("d"):
        for side in (1j, -1j):
            fig.arrow(at + side * (width / 2 + 0.45), at + side * width / 2, pen="thin")
    fig.label("d", at + 1j * (width / 2 + 0.45))


@figure()
def stretched_wire(fig: Sketch) -> None:
    slack, stretched = xy(0, 1.7), END + 0.8
    fig.rod(slack, slack + END, 0.2, "metal")
    fig.name("unstretched", slack - 0.1, "w")
    fig.length("L", slack, slack + END, 0.45)
    fig.rod(START, stretched, 0.2, "metal")
    _pulled(fig, stretched)
    fig.line(slack + END, END - 0.1j, pen="dashed")
    fig.length("e", END, stretched, -0.5)
    _named(fig, xy(3.6, 0.1), "E")
    _diameter(fig, xy(0.9, 0), 0.2)


@figure()
def narrowed_wire(fig: Sketch) -> None:
    slack, stretched = xy(0, 1.9), END + 0.8
    fig.rod(slack, slack + END, 0.7, "metal")
    fig.name("unstretched", slack - 0.1, "w")
    fig.length("d", slack + END - 0.35j, slack + END + 0.35j, -0.35)
    fig.rod(START, stretched, 0.44, "metal")
    _pulled(fig, stretched)
    _named(fig, xy(3.1, 0.22), "E")


@figure()
def thinnest_safe_wire(fig: Sketch) -> None:
    fig.rod(START, END, 0.3, "metal")
    _pulled(fig)
    _named(fig, xy(3.8, 0.15), r"\sigma_b")
    _diameter(fig, xy(1, 0), 0.3)


@figure()
def two_gauge_wire(fig: Sketch) -> None:
    joint, end = xy(2.8, 0), xy(7, 0)
    fig.rod(START, joint, 0.16, "metal")
    fig.rod(joint, end, 0.34, "metal")
    _pulled(fig, end)
    for number, name, left, right in ((1, "thin", START, joint), (2, "thick", joint, end)):
        fig.name(f"{name} part", (left + right) / 2 + 0.2j)
        fig.label(f"A_{number}", (left + right) / 2 + 0.2j)
        fig.length(f"L_{number}", left, right, -0.6)
