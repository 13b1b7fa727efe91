"""The joint of a live resistor: it is a ladder's top rung, and the next stage may build above."""

from ipg_env.figures import Sketch, figure, xy

from .wiring import WIDTH, current, part, rails, rung, supplied, top_rung


def live_rung(fig: Sketch) -> float:
    """Resistor X with its voltage and its current. Returns the level below which all is clear."""
    if not supplied(fig, "Resistor"):
        fig.gives(WIDTH)
    current(fig, "I_X", xy(0, -0.55), 90, "w")
    return top_rung(fig, "Resistor", "V_X")


@figure()
def given_live_resistor(fig: Sketch) -> None:
    part(fig, "resistor", 0, WIDTH, "n", "X", "R")
    current(fig, "I_X", xy(0, -0.9), 90, "w")
    rung(fig, "battery", -1.8, "", "V_X")
    rails(fig, -1.8)
    fig.gives(WIDTH)
