"""What sets a rotor spinning, on the shaft beneath it."""

from ipg_env.figures import Point, Sketch, figure, xy

from .rotors import SQUASH, bearing, beneath, disc, level, machine, radius_arrow, shaft, turning


def _spool(fig: Sketch, top: Point, name: str) -> Point:
    """A drum with a cord wound on it. Returns where the cord leaves it, to the right."""
    disc(fig, top, 0.8, 0.6, "metal")
    shaft(fig, top, xy(0, 0))
    for depth in (0.16, 0.3):
        fig.line(*fig.arc(top - depth * 1j, 0.8, 180, 360, SQUASH))
    fig.line(*fig.arc(top - 0.44j, 0.8, 180, 270, SQUASH))
    radius_arrow(fig, "b", top, top - 0.8)
    fig.name(name, top + xy(0.85, -0.05), "e")
    return top - 0.44j + level(0.8, 270)


@figure()
def pushed_round(fig: Sketch) -> None:
    beneath(fig, "Rotor", 2.8)
    hub = xy(0, -1.1)
    handle = hub + level(2.2, -55)
    fig.line(*fig.arc(hub, 2.2, 95, 445, SQUASH), pen="dashed")
    fig.rod(hub, handle, 0.1, "metal")
    fig.rod(handle - 0.1j, handle + 0.45j, 0.16)
    fig.arrow(handle, handle + level(2.1, 35))
    fig.label("F", handle + level(2.1, 35), "e")
    fig.name("handle", handle - 0.15j, "se")
    radius_arrow(fig, "b", hub, hub - 2.2)
    turning(fig, r"\omega", xy(0, -2.2))


@figure()
def pulled_by_cord(fig: Sketch) -> None:
    beneath(fig, "Rotor", 2.5)
    cord = _spool(fig, xy(0, -0.6), "spool")
    fig.line(cord, cord + 2.4)
    fig.arrow(cord + 2.4, cord + 3.5)
    fig.label("F", cord + 3.5, "e")
    fig.name("cord", cord + 1.8, "s")
    turning(fig, r"\omega", xy(0, -1.85))


@figure()
def motor_spin_up(fig: Sketch) -> None:
    beneath(fig, "Rotor", 2.55)
    machine(fig, xy(0, -0.5), "motor", "P")
    turning(fig, r"\omega", xy(0, -1.9))


@figure()
def driven_by_falling_load(fig: Sketch) -> None:
    floor = -4.2
    beneath(fig, "Rotor", -floor + 0.25)
    cord = _spool(fig, xy(0, -0.6), "drum")
    wheel, weight = cord + xy(3, -0.35), xy(3.35, -3)
    fig.surface(xy(-1.5, floor), xy(-0.24, floor))
    fig.surface(xy(0.3, floor), xy(5, floor))
    bearing(fig, xy(0, floor - 0.25))
    fig.line(cord, cord + 3)
    fig.line(wheel + 0.35, weight)
    fig.pulley(wheel, mount=wheel + xy(0.6, 0.8))
    fig.surface(wheel + xy(1.1, 0.8), wheel + xy(0.1, 0.8))
    centre = fig.block(weight, width=0.6)
    fig.name("driving weight", centre + 0.35, "e")
    fig.label("m", centre + 0.35, "e")
    fig.label("T", cord + 1.7, "s")
    fig.length("h", xy(weight.real, floor), weight)
    fig.vector("a", centre + xy(-0.55, 0.4), centre + xy(-0.55, -0.3), side="w")
    turning(fig, r"\omega", xy(0, -2))


@figure()
def ball_strikes_vane(fig: Sketch) -> None:
    beneath(fig, "Rotor", 4.4)
    root, out, square = xy(0, -1.2), level(1, 315), level(1, 45)
    edge = root + 3.2 * out
    hit = root + 2.6 * out
    ball = hit - 6.9 * square
    fig.polygon(root + 0.35j, edge + 0.35j, edge - 0.35j, root - 0.35j, fill="glass")
    fig.line(ball, hit, pen="dashed")
    fig.dot(hit)
    fig.name("vane", edge, "e")
    fig.length("b", root + 0.6j, hit + 0.6j)
    with fig.only_if("b"):
        fig.line(hit, hit + 0.7j, pen="thin")
    fig.circle(ball, 0.17, "metal")
    fig.name("ball", ball - 0.2, "w")
    fig.label("m", ball - 0.2, "w")
    fig.vector("u", ball + 0.4 * square + 0.25j, ball + 2.2 * square + 0.25j, side=110)
    fig.vector("w", ball + 2.2 * square - 0.25j, ball + 0.8 * square - 0.25j, side=290)
    turning(fig, r"\omega", xy(0, -0.3))
