"""What a steady current heats, flows along and lifts."""

from ipg_env.figures import Sketch, figure, xy

from .making_resistors import round_wire
from .wiring import WIDTH, battery_rung, current, part, tag, terminals

LIVE = ("LiveResistor.resistance", "LiveResistor.voltage")


@figure()
def resistor_warms_liquid(fig: Sketch) -> None:
    outside = xy(-2.2, 3), xy(-2.2, -0.2), xy(2.2, -0.2), xy(2.2, 3)
    fig.box(-2, xy(2, 2.4), "liquid", "thin")
    fig.polygon(*outside, xy(2, 3), 2, -2, xy(-2, 3), fill="ground")
    for x in (-1.5, 1.5):
        fig.line(xy(x, 0.6), xy(x, 4))
        fig.terminal(xy(x, 4))
    part(fig, "resistor", xy(-1.5, 0.6), xy(1.5, 0.6), "n", "X", LIVE[0])
    fig.length(LIVE[1], xy(-1.35, 4), xy(1.35, 4))
    current(fig, "LiveResistor.current", xy(-1.5, 3.45), -90, "w")
    fig.line(xy(1.8, 1.6), xy(2.6, 1.6), pen="thin")
    tag(fig, xy(2.6, 1.6), "e", "{HeatedLiquid.liquid}", "m", "c", r"\Delta T")
    fig.name("{HeatedLiquid.vessel}", -0.2j, "s")


@figure()
def electrons_drift_in_lead(fig: Sketch) -> None:
    round_wire(fig, 0, 5, 0.45)
    fig.line(5, 6)
    part(fig, "resistor", 6, 8.6, "n", "X", *LIVE)
    fig.terminal(8.6)
    current(fig, "LiveResistor.current", xy(6.2, 0), 0, "s")
    fig.length("l_w", 0.45j, xy(5, 0.45), 0.35)
    fig.length("d_w", -0.45j, 0.45j, 0.5)
    for electron in (xy(1.3, 0.15), xy(2.8, -0.15), xy(4.2, 0.1)):
        fig.arrow(electron, electron - 0.7)
        fig.charge(electron, "-", 0.16)
    tag(fig, xy(2.5, -0.45), "s", "{LeadMetal.metal} lead", "v_d", "n_e")


@figure()
def battery_motor_lifts_load(fig: Sketch) -> None:
    y = battery_rung(fig, -1.9)
    motor = xy(WIDTH, -1)
    drum = motor + 1.8
    fig.line(xy(0, y), 0, WIDTH, xy(WIDTH, y))
    fig.rod(motor, drum + 0.7, 0.12, "metal")
    fig.circle(motor, 0.4, "white")
    fig.letter(motor, "M")
    tag(fig, motor - 0.4, "w", "motor", "R_w", "V_m")
    current(fig, "I_m", xy(WIDTH / 2, 0), 0, "n")
    fig.box(drum - xy(0.45, 0.3), drum + xy(0.45, 0.3), "metal")
    for x in (-0.3, -0.15, 0):
        fig.line(drum + xy(x, -0.3), drum + xy(x + 0.1, 0.3), pen="thin")
    fig.line(drum + xy(0.2, 0.3), drum + xy(0.2, -1.7))
    load = fig.block(drum + xy(0.2, -2.3))
    tag(fig, load - 0.3j, "s", "load", "M")
    fig.vector("v", load + xy(0.75, -0.1), load + xy(0.75, 0.9), side="e")


@figure()
def appliance_on_long_cable(fig: Sketch) -> None:
    end, foot = 7.0, -2j
    part(fig, "resistor", 0, end + 0.6, "s", "", "R_c")
    fig.line(foot, foot + end + 0.6)
    fig.box(xy(1.9, 0.5), xy(5.7, -2.4), pen="dashed")
    fig.name("cable", xy(3.8, 0.5))
    fig.box(xy(end + 0.15, -0.3), xy(end + 1.05, -1.7), "ground", "thin")
    fig.component("resistor", end + 0.6, end + 0.6 + foot)
    tag(fig, xy(end + 1.05, -1), "e", "{MainsAppliance.appliance}", "V", "P")
    current(fig, "I", xy(0.8, 0), 0, "n")
    terminals(fig, 0, foot)
    tag(fig, foot / 2, "on", "supply", "V_0")
