"""Motors, hoists and pumps. The joint of MotorOutput is the right-hand end of the motor's shaft."""

from ipg_env.figures import Point, Sketch, figure, xy


def _motor(fig: Sketch, end: Point, power: str) -> Point:
    centre = end - 3.4
    fig.box(centre - xy(0.9, 0.5), centre + xy(0.9, 0.5), "metal")
    fig.name("motor", centre, "on")
    fig.rod(centre + 0.9, end, 0.12, "metal")
    fig.label(power, end + xy(-1.3, 0.1))
    return centre


def driven(fig: Sketch, at: Point) -> None:
    """The motor, with its shaft ending here, unless an earlier stage has drawn it."""
    if not fig.takes("MotorOutput", at):
        _motor(fig, at, "MotorOutput.power")


@figure()
def motor_with_losses(fig: Sketch) -> None:
    centre = _motor(fig, xy(0, 0), "P")
    fig.arrow(centre - 3.2, centre - 0.95)
    fig.name("input", centre + xy(-2.2, 0.1))
    fig.label("P_e", centre + xy(-2.2, 0.1))
    fig.label(r"\eta", centre - 0.55j, "s")
    fig.vector("P_w", centre + 0.55j, centre + 1.4j)
    fig.gives(xy(0, 0))


@figure()
def steady_hoisting(fig: Sketch) -> None:
    driven(fig, xy(0, 0))
    fig.box(xy(0, -0.4), xy(1.3, 0.4), "metal")
    for turn in range(5):
        fig.line(xy(0.2 + 0.12 * turn, 0.4), xy(0.32 + 0.12 * turn, -0.4), pen="thin")
    base = xy(0.8, -4.4)
    fig.line(xy(0.8, -0.4), base)
    centre = fig.block(base, width=1.2, height=0.8)
    fig.name("{MotorPlant.load}", centre - 0.65, "w")
    fig.label("m", centre - 0.65, "w")
    fig.label("T", xy(0.75, -2), "w")
    fig.arrow(centre + xy(-0.4, 0.6), centre + xy(-0.4, 1.6))
    fig.label("v", centre + xy(-0.45, 1.2), "w")
    fig.length("h", base + 0.6, base + xy(0.6, 2.8), -0.6)
    with fig.only_if("h"):
        fig.box(base + xy(-0.6, 2.8), base + xy(0.6, 3.6), pen="dashed")
    if fig.choice("guides") == "rough":
        fig.vector("f", base, base - 0.8j)


@figure()
def pumping_water(fig: Sketch) -> None:
    pump, outlet, level = xy(0.55, 0), xy(2.6, 1.4), -2.0
    driven(fig, xy(0, 0))
    fig.box(xy(-1.2, level - 1), xy(2.3, level), "liquid", "none")
    fig.line(xy(-1.2, level), xy(2.3, level), pen="thin")
    fig.surface(
        xy(-1.2, level + 0.4), xy(-1.2, level - 1), xy(2.3, level - 1), xy(2.3, level + 0.4)
    )
    fig.name("{MotorPlant.source}", xy(-1.45, level - 0.4), "w")
    elbow, mouth, side = xy(pump.real, outlet.imag), xy(pump.real, level - 0.6), 0.11
    outer = mouth - side, elbow + xy(-side, side), outlet + side * 1j
    inner = mouth + side, elbow + xy(side, -side), outlet - side * 1j
    fig.polygon(*outer, *reversed(inner), fill="liquid", pen="none")
    fig.line(*outer)
    fig.line(*inner)
    fig.circle(pump, 0.55, "metal")
    fig.name("pump", pump + xy(-0.35, -0.45), "sw")
    fig.length("h", xy(1.9, outlet.imag), xy(1.9, level))
    fig.label(r"\mu", outlet + xy(-1.1, 0.15))
    if fig.choice("outlet") == "jet":
        fig.arrow(outlet + 0.1, outlet + 1.3)
        fig.label("v", outlet + 1.3, "e")
    else:
        fig.name("outlet", outlet, "e")
