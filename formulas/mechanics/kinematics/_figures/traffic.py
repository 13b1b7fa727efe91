"""Stopping, chasing and keeping clear."""

from ipg_env.figures import Point, Sketch, figure, xy

from .driving import HEIGHT, LENGTH, accelerating, arriving, ghost, vehicle, velocity


def _brakes_on(fig: Sketch, at: Point) -> None:
    fig.line(at, at + 0.9j, pen="dashed")
    fig.name("brakes on", at + 0.9j)


def _hazard(fig: Sketch, face: Point) -> None:
    fig.box(face, face + xy(0.5, 0.9), "metal")
    fig.name("{Vehicle.hazard}", face + xy(0.5, 0.5), "e")


@figure()
def emergency_stop(fig: Sketch) -> None:
    sighting, brakes, halt = xy(0, 0), xy(2.6, 0), xy(7.4, 0)
    arriving(fig, pictured=True)
    fig.surface(sighting, halt + 2)
    _brakes_on(fig, brakes)
    fig.label("t_r", xy(1.3, 0.05))
    accelerating(fig, xy(4.7, 0.45), -1, "a", "F")
    ghost(fig, halt)
    fig.name("at rest", halt + xy(-0.5, HEIGHT))
    _hazard(fig, halt + 0.8)
    fig.length("s", brakes, halt, -0.5)
    fig.length("D", sighting, halt, -1.25)


@figure()
def stopping_in_time(fig: Sketch) -> None:
    sighting, hazard = xy(0, 0), xy(6.8, 0)
    arriving(fig, pictured=True)
    fig.surface(sighting, hazard + 1.2)
    _brakes_on(fig, xy(2.6, 0))
    fig.label("t_r", xy(1.3, 0.05))
    accelerating(fig, xy(5.1, 0.45), -1, "a")
    _hazard(fig, hazard)
    fig.length("D", sighting, hazard, -0.55)


@figure()
def two_braking_tests(fig: Sketch) -> None:
    for n, which, level, brakes, halt in ((1, "first", 3.6, 1.6, 5), (2, "second", 0, 2.4, 8)):
        signal = xy(0, level)
        fig.surface(signal - 3.6, signal + 8.6)
        if n == 1:
            vehicle(fig, signal, "")
        else:
            fig.cart(signal - LENGTH / 2)
        fig.name(f"{which} test", signal + xy(-2.6, -0.3), "s")
        velocity(fig, f"u_{n}", signal)
        _brakes_on(fig, signal + brakes)
        ghost(fig, signal + halt)
        fig.name("at rest", signal + xy(halt - LENGTH / 2, HEIGHT))
        fig.length(f"D_{n}", signal, signal + halt, -0.55)


@figure()
def pursuit_from_rest(fig: Sketch) -> None:
    start, level = xy(0, -2), xy(6, -2)
    arriving(fig, pictured=True)
    fig.surface(xy(0, 0), xy(7, 0))
    ghost(fig, xy(level.real, 0))
    fig.name("drawing level", xy(level.real - LENGTH / 2, HEIGHT))

    fig.surface(start - 3, level + 1)
    fig.cart(start - LENGTH / 2)
    fig.name("{Vehicle.rival}", start + xy(-LENGTH, 0.5), "w")
    fig.name("at rest", start + xy(-LENGTH / 2, HEIGHT))
    accelerating(fig, start + xy(2.8, 0.3), 1, "a")
    ghost(fig, level)
    fig.vector("v", level + xy(0.15, 0.45), level + xy(1.2, 0.45))
    for end in (start, level):
        fig.line(end + HEIGHT * 1j, xy(end.real, 0), pen="dashed")
    fig.name("passing", xy(0.05, -0.6), "e")
    fig.length("s", start, level, -0.55)


@figure()
def just_avoiding_a_collision(fig: Sketch) -> None:
    front, rear = xy(0, 0), xy(4, 0)
    arriving(fig, pictured=True)
    fig.surface(front, rear + 3)
    accelerating(fig, xy(1.9, 0.45), -1, "a", "F")
    fig.block(rear + 0.5, width=1, height=HEIGHT, fill="metal")
    fig.name("{Vehicle.slowcoach}", rear + xy(1, 0.4), "e")
    fig.arrow(rear + xy(0.2, 0.95), rear + xy(0.85, 0.95))
    fig.label("w", rear + xy(0.5, 1))
    fig.length("d", front, rear, -0.55)
