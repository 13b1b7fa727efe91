"""The car of a lift. What is inside joins it at the middle of its floor."""

from ipg_env.figures import Point, Sketch, figure, xy

from .parts import tag

HALF, ROOF = 3.5, 4.4


def car(fig: Sketch, name: str = "{Lift.car}") -> None:
    fig.box(xy(-HALF, 0), xy(HALF, ROOF))
    fig.box(xy(-HALF, 0), xy(HALF, -0.15), "metal")
    fig.box(xy(-HALF, ROOF), xy(HALF, ROOF + 0.15), "metal")
    fig.line(xy(0, ROOF + 0.15), xy(0, ROOF + 1.2))
    fig.name(name, xy(-1.8, ROOF + 0.2))


def beside(fig: Sketch, quantity: str, *, upwards: bool) -> None:
    """An arrow to the right of the car."""
    middle, half = xy(HALF + 0.4, ROOF / 2), 0.7j if upwards else -0.7j
    fig.arrow(middle - half, middle + half)
    fig.label(quantity, middle + 0.1, "e")


def on_scales(fig: Sketch, floor: Point, height: float = 2.3) -> None:
    fig.block(floor, width=1.1, height=0.25, fill="metal")
    fig.person(floor + 0.25j, height=height)


@figure()
def accelerating_lift(fig: Sketch) -> None:
    car(fig)
    beside(fig, "a", upwards=fig.choice("sense") == "upwards")
    fig.gives(xy(0, 0))


@figure()
def lift_changing_speed(fig: Sketch) -> None:
    car(fig)
    up, starts = fig.choice("going") == "up", fig.choice("phase") == "starting"
    note = xy(HALF + 0.4, ROOF / 2) + 0.1
    fig.name(f"going {fig.choice('going')},", note, "e")
    fig.name("from rest" if starts else "slowing to rest", note, "e")
    beside(fig, "v", upwards=up)
    fig.label("s", note, "e")
    fig.gives(xy(0, 0))


@figure()
def lift_on_cable(fig: Sketch) -> None:
    car(fig)
    fig.label("M", xy(-1.8, ROOF + 0.2))
    fig.vector("T_c", xy(0, ROOF + 0.15), xy(0, ROOF + 1.25), side="e")
    beside(fig, "a", upwards=fig.choice("sense") == "upwards")
    fig.gives(xy(0, 0))


@figure()
def two_weighings_in_lift(fig: Sketch) -> None:
    for x, phase, reading in ((0, "speeding up", "N_1"), (5.6, "slowing down", "N_2")):
        fig.box(xy(x - 1.2, 0), xy(x + 1.2, 3))
        fig.line(xy(x, 3), xy(x, 3.8))
        on_scales(fig, xy(x, 0), 2)
        tag(fig, phase, reading, xy(x, -0.05), 270)
    fig.arrow(xy(2.8, 1), xy(2.8, 2.3), pen="thin")
    fig.name("going up", xy(2.8, 2.35))
    fig.name("{Lift.car}", xy(-0.3, 3.4), "w")
    tag(fig, "{Lift.rider}", "m_r", xy(-1.25, 1.5), 180)
