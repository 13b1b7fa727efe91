"""Vehicles that work at constant power."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

_TILT = 14
_UP = polar(1, _TILT)


def _vehicle(fig: Sketch, base: Point, tilt: float = 0) -> Point:
    centre = fig.cart(base, tilt)
    fig.name("{PoweredVehicle.vehicle}", centre + 0.4j)
    fig.label("WheelPower.mass", centre + 0.4j)
    fig.label("WheelPower.power", centre + 0.4j)
    return centre


def _hill(fig: Sketch, length: float) -> None:
    fig.surface(xy(0, 0), length * _UP)
    fig.line(xy(0, 0), xy(length * _UP.real, 0), pen="dashed")
    fig.angle(r"\theta", xy(0, 0), 0, _TILT, 2.8)


@figure()
def dynamometer_test(fig: Sketch) -> None:
    fig.surface(xy(-2.4, -0.7), xy(2.4, -0.7))
    fig.box(xy(-1.6, -0.7), xy(1.6, -0.13), "ground")
    centre = fig.block(xy(0, 0.35), width=2.6, height=0.7)
    for x in (-0.78, 0.78):
        fig.ball(xy(x, 0), radius=0.3, fill="metal")
        for side in (-1, 1):
            roller = xy(x, 0.3) + polar(0.5, 270 + 30 * side)
            fig.pulley(roller, 0.2)
    fig.name("{PoweredVehicle.vehicle}", centre + 0.4j)
    fig.label("m", centre + 0.4j)
    fig.label("P", centre + 0.4j)
    fig.name("test rig", xy(0, -0.9), "s")
    fig.label("v_r", xy(0, -0.9), "s")
    fig.vector("F_r", centre + 1.3, centre + 2.4)


@figure()
def climbing_at_full_power(fig: Sketch) -> None:
    _hill(fig, 8)
    centre = _vehicle(fig, 6 * _UP, _TILT)
    fig.vector("R", centre - 0.7 * _UP, centre - 1.7 * _UP)
    fig.vector("F", centre + 0.7 * _UP, centre + 1.9 * _UP)
    start = centre + (1.8 + 0.9j) * _UP
    fig.arrow(start, start + _UP)
    fig.label("v", start + _UP, "e")
    fig.label("a", start + _UP, "e")


@figure()
def up_and_down_a_grade(fig: Sketch) -> None:
    _hill(fig, 10)
    rising = _vehicle(fig, 1.2 * _UP, _TILT)
    falling = fig.cart(9 * _UP, _TILT)
    fig.name("on the way down", falling + 0.4j)
    for speed, centre, way in (("v_1", rising, _UP), ("v_2", falling, -_UP)):
        fig.arrow(centre + 0.9 * way, centre + 2.4 * way)
        fig.label(speed, centre + 2.3 * way + 0.15j)


@figure()
def burst_at_constant_power(fig: Sketch) -> None:
    fig.surface(xy(-1.2, 0), xy(8.4, 0))
    first = _vehicle(fig, xy(0, 0))
    last = fig.cart(xy(5.4, 0))
    fig.name("end of the burst", last + 0.4j)
    fig.label("a", last + 0.4j)
    for speed, centre, length in (("u", first, 1.0), ("v", last, 1.8)):
        fig.arrow(centre + 0.9, centre + 0.9 + length)
        fig.label(speed, centre + 0.9 + length, "e")
    fig.length("s", xy(0, 0), xy(5.4, 0), -0.5)
