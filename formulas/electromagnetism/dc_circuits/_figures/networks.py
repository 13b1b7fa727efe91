"""Series and parallel networks of resistors or of capacitors."""

from ipg_env.figures import Component, Sketch, xy
from ipg_env.figures.sketch import Side

from .wiring import bracket, junctions, offer, part, terminals


def network(fig: Sketch, kind: Component, symbol: str, names: str, whole: str) -> None:
    """The stage's choice of "layout". Four parts need more room than a socket has."""

    def branch(number: int, left: float, right: float, y: float, side: Side) -> None:
        name = names[number]
        part(fig, kind, xy(left, y), xy(right, y), side, name, f"{symbol}_{name}")

    def lower(number: int, left: float, right: float) -> None:
        """Only one line of text fits between a socket's wire and its bracket."""
        name = names[number]
        centre = part(fig, kind, left, right, "s", "", f"{symbol}_{name}")
        fig.name(name, centre + xy(0.4 if kind == "resistor" else 0.15, 0.05), "ne")

    def bridge(left: float, right: float, y: float) -> None:
        for x in (left, right):
            fig.line(xy(x, 0), xy(x, y))
            junctions(fig, xy(x, 0))

    layout = fig.choice("layout")
    if layout == "series":
        branch(0, -5, -2.8, 0, "n")
        fig.line(-2.8, -2.2)
        branch(1, -2.2, 0, 0, "n")
    elif layout == "parallel":
        branch(0, -4, -1, 1, "n")
        lower(1, -5, 0)
        bridge(-4, -1, 1)
    elif layout == "pair in series":
        fig.line(xy(-2.7, 1), xy(-2.5, 1))
        branch(0, -4.7, -2.7, 1, "n")
        lower(1, -5, -2.4)
        fig.line(-2.4, -2)
        branch(2, -2, 0, 0, "n")
        bridge(-4.7, -2.5, 1)
    elif layout == "chain in parallel":
        for number, left in enumerate((-4.7, -2.1)):
            branch(number, left, left + 1.8, 1, "n")
        fig.line(xy(-2.9, 1), xy(-2.1, 1))
        lower(2, -5, 0)
        bridge(-4.7, -0.3, 1)
    elif layout == "ladder":
        branch(0, 0.5, 3.2, 1.2, "n")
        branch(1, 3.2, 5.9, 1.2, "n")
        branch(2, 0, 6.4, 0, "s")
        branch(3, 6.4, 8.6, 0, "n")
        bridge(0.5, 5.9, 1.2)
        terminals(fig, 0, 8.6)
        bracket(fig, 0, 8.6, -1.6, whole, symbol)
        return
    else:
        branch(0, 1.1, 3.7, 1.2, "n")
        branch(1, 0, 4.8, 0, "s")
        branch(2, 4.8, 6, 0, "n")
        fig.line(6, 7.4)
        branch(3, 0.5, 6.9, -1.8, "s")
        bridge(1.1, 3.7, 1.2)
        bridge(0.5, 6.9, -1.8)
        terminals(fig, 0, 7.4)
        bracket(fig, 0, 7.4, -3.4, whole, symbol)
        return
    offer(fig, whole, symbol)
