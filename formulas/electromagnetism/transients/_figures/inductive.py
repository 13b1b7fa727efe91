"""Circuits in which an inductor's current is switched."""

from ipg_env.figures import Point, Sketch, figure, xy

from ...capacitors._figures.charging import polarity
from ...dc_circuits._figures.wiring import (
    WIDTH,
    boxed,
    close_loop,
    current,
    depth,
    junctions,
    part,
    plug_in,
    rails,
    rung,
    terminals,
    top_rung,
)
from .rc import switched_supply


def _changeover(fig: Sketch, foot: Point) -> Point:
    """A switch that is about to put a plain wire in the supply's place. Returns its pole's lead."""
    live, dead, pole = xy(1, 0), xy(1.3, -0.75), xy(2.05, 0)
    part(fig, "battery", 0, foot, "w", "", "V_s")
    fig.line(0, live)
    fig.line(live + 0.08j, pole, pole + 0.3)
    fig.line(dead, foot + dead.real)
    fig.line(pole, dead, pen="dashed")
    fig.arrow(*fig.arc(pole, 0.75, 183, 218), pen="thin")
    terminals(fig, live, dead, pole)
    junctions(fig, foot + dead.real)
    return pole + 0.3


@figure()
def switching_an_inductor(fig: Sketch) -> None:
    foot = xy(0, -depth(fig, "Inductor", "Resistor"))
    switch = switched_supply if fig.choice("current") == "growing" else _changeover
    end = plug_in(fig, "Resistor", plug_in(fig, "Inductor", switch(fig, foot), "V_L"))
    close_loop(fig, end, foot)
    current(fig, "I", foot + end / 2 + 0.6, 180, "s")


@figure()
def lc_oscillation(fig: Sketch) -> None:
    foot = xy(0, -depth(fig, "Inductor"))
    labels = "ChargedCapacitor.capacitance", "ChargedCapacitor.voltage"
    polarity(fig, part(fig, "capacitor", 0, foot, "w", "Y", *labels))
    fig.component("switch", 0, 1.8)
    close_loop(fig, plug_in(fig, "Inductor", 1.8), foot)


@figure()
def quenching_a_spark(fig: Sketch) -> None:
    middle = top_rung(fig, "Inductor") - 0.4
    foot = xy(0, middle - 2.3)
    rung(fig, "capacitor", middle, "snubber", "C", "V")
    fig.name("source", boxed(fig, foot, foot + WIDTH / 2) - 0.25j, "s")
    fig.component("switch", foot + WIDTH / 2, foot + WIDTH)
    rails(fig, middle, foot.imag)
    current(fig, "I", xy(0, middle / 2), 90, "w")
