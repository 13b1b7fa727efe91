"""A transformer under load, and a power line."""

from ipg_env.figures import Sketch, figure, xy

from ...dc_circuits._figures.wiring import (
    boxed,
    close_loop,
    depth,
    in_line,
    part,
    plug_in,
    tag,
)
from .series import alternating
from .supply import FOOT, show_terminals, supply_s, transformer


@figure()
def loaded_transformer(fig: Sketch) -> None:
    height = depth(fig, "Resistor")
    foot = supply_s(fig, height)
    if fig.choice("primary") == "direct":
        fig.line(0, 2.9)
    else:
        in_line(fig, "resistor", 0, "ballast", "R_b")
    fig.line(2.9, 4.2)
    fig.line(foot, foot + 4.2)
    # It may step up or down, so the windings are drawn alike.
    transformer(fig, xy(4.8, 0), height, 5, 5)
    fig.line(5.4, 6.4)
    end = plug_in(fig, "Resistor", 6.4, "V_s")
    close_loop(fig, end, foot + 5.4)
    show_terminals(fig)
    alternating(fig, "I_p", foot + 1)
    alternating(fig, "I_s", foot + end - 0.7)


@figure()
def transmission_line(fig: Sketch) -> None:
    end = xy(10, 0)
    part(fig, "ac", 0, FOOT, "w", "{PowerLine.station}", "V_g", "P")
    transformer(fig, xy(2.2, 0), 2.4, 3, 7)
    for y in (0, FOOT):
        fig.line(y, y + 1.6)
    part(fig, "resistor", 2.8, end, "s", "", "R")
    fig.line(FOOT + 2.8, FOOT + end)
    fig.box(xy(4.8, 0.5), xy(8, -2.8), pen="dashed")
    fig.name("line", xy(6.4, 0.5))
    alternating(fig, "I", FOOT + 9.2)
    customer = boxed(fig, end, end + FOOT, 1.1, 0.7)
    tag(fig, customer + 0.35, "e", "{PowerLine.customer}", "V_r", "P_r")
