"""Beams on supports, and levers."""

from ipg_env.figures import Point, Sketch, figure, xy

LENGTH, HALF = 8.6, 0.1


def _push_up(fig: Sketch, quantity: str, at: Point) -> None:
    fig.vector(quantity, at + 0.1j, at + 1.1j)


def _plank(fig: Sketch, second: float, spot: float, words: float) -> None:
    """A level beam from the origin, on A there and on B at `second`, with its load at `spot`."""
    fig.surface(xy(-0.8, -0.9), xy(LENGTH + 0.8, -0.9))
    fig.rod(xy(0, 0), xy(LENGTH, 0), 2 * HALF)
    for name, x, side in (("A", 0.0, -1), ("B", second, 1)):
        fig.fulcrum(xy(x, -HALF), 0.8)
        fig.name(name, xy(x + 0.3 * side, -0.45), 90 - 90 * side)
    load = fig.block(xy(spot, HALF), width=0.55, height=0.7, fill="glass")
    fig.name("{Plank.load}", load + 0.35j)
    fig.label("m", load + 0.35j)
    fig.name("{Plank.beam}", xy(words, HALF))
    fig.label("M", xy(words, HALF))


@figure()
def beam_on_supports(fig: Sketch) -> None:
    inset = fig.choice("second support") == "inset"
    second, spot = (6.8, 2.7) if inset else (LENGTH, 3.2)
    _plank(fig, second, spot, (spot + second) / 2 + 0.3)
    _push_up(fig, "R_A", xy(0, 0))
    _push_up(fig, "R_B", xy(second, 0))
    fig.length("x", xy(0, 0), xy(spot, 0), -1.45)
    fig.length("d", xy(0, 0), xy(second, 0), -2.3)
    fig.length("l", xy(0, 0), xy(LENGTH, 0), -3.15 if inset else -2.3)


@figure()
def walking_the_overhang(fig: Sketch) -> None:
    second, spot = 5.2, 7.9
    _plank(fig, second, spot, 1.8)
    _push_up(fig, "R", xy(second, 0))
    fig.length("x", xy(second, 0), xy(spot, 0), -1.45)
    fig.length("d", xy(second, 0), xy(LENGTH, 0), -2.35)
    fig.length("l", xy(0, 0), xy(LENGTH, 0), -3.2)


@figure()
def weighing_by_ends(fig: Sketch) -> None:
    for end, base in (("A", xy(0, 0)), ("B", xy(0, -3.3))):
        fig.surface(base - 0.8, base + 6.8)
        fig.polygon(base, base + 6, base + xy(6, 0.18), base + 0.45j, fill="body")
        fig.name("A", base + 0.25j, "w")
        fig.name("B", base + xy(6, 0.25), "e")
        grip = base + (0.45j if end == "A" else xy(6, 0.18))
        fig.arrow(grip, grip + 1.1j)
        fig.label(f"F_{end}", grip + 1.1j)
        fig.name(f"lifting end {end}", base + xy(3, 1.3))
    fig.name("{Plank.beam}", xy(4.2, 0.3))
    fig.label("M", xy(3, -3), "n")
    with fig.only_if("x"):
        fig.dot(xy(2.4, 0.17))
    fig.length("x", xy(0, 0.17), xy(2.4, 0.17), -0.65)
    fig.length("l", xy(0, -3.3), xy(6, -3.3), -0.5)


@figure()
def lifting_lever(fig: Sketch) -> None:
    between = fig.choice("fulcrum") == "between"
    near, end = xy(1.7, 0), xy(6.5, 0)
    pivot, spot = (near, xy(0, 0)) if between else (xy(0, 0), near)
    fig.rod(xy(0, 0), end, 0.14, "metal")
    fig.fulcrum(pivot - 0.07j, 0.6)
    fig.surface(pivot + xy(-0.7, -0.67), pivot + xy(0.7, -0.67))
    load = fig.block(spot + 0.07j, width=0.8, height=0.8)
    fig.name("{Leverage.load}", load + 0.4j)
    fig.label("m", load + 0.4j)
    fig.name("{Leverage.lever}", xy(4.4, 0.1))
    fig.label("R", pivot + xy(0.35 if between else -0.35, -0.35), "e" if between else "w")
    arrow = end + 0.08j, end + 1.3j
    fig.arrow(*(arrow[::-1] if between else arrow))
    fig.name("effort", arrow[1])
    fig.label("F", arrow[1])
    fig.length("a", xy(0, 0), near, -1.2)
    fig.length("l", xy(0, 0), end, -2)
