"""Circuits that drive a steady current through resistor X."""

from ipg_env.figures import Sketch, figure, xy

from .ports import live_rung
from .wiring import (
    WIDTH,
    battery_rung,
    current,
    depth,
    junctions,
    part,
    plug_in,
    rails,
    real_battery,
    rung,
    supplied,
    tag,
)


@figure()
def battery_drives_resistor(fig: Sketch) -> None:
    layout, clear = fig.choice("layout"), live_rung(fig)
    if layout != "parallel":
        series = ("E", "R_E") if layout == "series" else ()
        rails(fig, battery_rung(fig, clear, "V_P"), series=series)
        return
    middle = clear - 0.4
    rung(fig, "resistor", middle, "E", "R_E")
    foot = battery_rung(fig, middle - 1.1)
    rails(fig, middle, foot)
    current(fig, "I_P", xy(0, (middle + foot) / 2), 90, "w")


@figure()
def resistor_in_divider(fig: Sketch) -> None:
    clear = live_rung(fig)
    levels = [clear - 1.2]
    if fig.choice("output") == "loaded":
        levels = [clear - 0.4, clear - 2.5]
        rung(fig, "resistor", levels[0], "load", "R_L")
        current(fig, "I_s", xy(0, clear - 1.45), 90, "w")
    rung(fig, "battery", levels[-1], "", "V_s")
    rails(fig, *levels, series=("E", "R_E"))


@figure()
def two_batteries(fig: Sketch) -> None:
    middle = live_rung(fig) - 0.7
    fig.line(xy(0, middle), xy(2, middle))
    real_battery(fig, xy(2, middle), xy(WIDTH, middle), "Q", r"\mathcal{E}_Q", "r_Q")
    foot = battery_rung(fig, middle - 1.3)
    rails(fig, middle, foot)
    current(fig, "I_P", xy(0, (middle + foot) / 2), 90, "w")
    # This arrow is the direction that the text counts as positive.
    current(fig, "I_Q", xy(1.4, middle), 180, "n")


@figure()
def unbalanced_bridge(fig: Sketch) -> None:
    top = xy(0, depth(fig, "Resistor"))
    plug_in(fig, "Resistor", 0, "V_X", span=WIDTH + 1)
    current(fig, "I_X", xy(0.5 if supplied(fig, "Resistor") else 1.5, 0), 0, "s")
    right = WIDTH + 1
    for name, start in (("E", top), ("F", 0), ("G", right + top), ("H", right)):
        end = start - top
        part(fig, "resistor", start, end, "w" if name in "EF" else "e", name, f"R_{name}")
        at = start - 0.35j if name in "EG" else end + 0.35j
        current(fig, f"I_{name}", at, -90, "e" if name in "EF" else "w")
    for side in (top, -top):
        fig.line(side - 3.6, side + right)
    part(fig, "battery", top - 3.6, -top - 3.6, "w", "", "V_s")
    fig.sign(xy(-3.9, 0.6), "+")
    current(fig, "I_s", top - 1.8, 0, "n")
    junctions(fig, 0, right, top, -top)


@figure()
def fused_branch(fig: Sketch) -> None:
    middle = live_rung(fig) - 0.4
    fuse = xy(1.5, middle)
    fig.box(fuse - xy(0.45, 0.15), fuse + xy(0.45, 0.15), "white")
    fig.line(fuse - 1.5, fuse + 1.5)
    tag(fig, fuse - 0.33j, "s", "fuse", "I_f")
    part(fig, "lamp", fuse + 1.5, xy(WIDTH, middle), "s", "lamp", "R_h")
    foot = battery_rung(fig, middle - 1.1)
    rails(fig, middle, foot)
    current(fig, "I_P", xy(0, (middle + foot) / 2), 90, "w")
