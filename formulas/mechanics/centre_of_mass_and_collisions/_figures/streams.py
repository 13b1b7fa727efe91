"""Rockets and conveyor belts."""

from ipg_env.figures import Point, Sketch, figure, polar, xy

from ...work_energy_power._figures.motors import driven


def _nozzle(fig: Sketch, throat: Point, ahead: Point) -> Point:
    """A nozzle and its exhaust, behind `throat`. Returns the end of the exhaust."""
    bell = (xy(0, 0.15), xy(-0.4, 0.3), xy(-0.4, -0.3), xy(0, -0.15))
    fig.polygon(*(throat + point * ahead for point in bell), fill="metal")
    for side in (-1, 0, 1):
        ends = xy(-0.5, 0.18 * side), xy(-1.4, 0.32 * side)
        fig.arrow(*(throat + point * ahead for point in ends), pen="ray")
    return throat - 1.4 * ahead


def _rocket(fig: Sketch, tail: Point, direction: float) -> Point:
    ahead = polar(1, direction)
    for side in (-1, 1):
        fin = (xy(0.8, 0.35 * side), xy(-0.1, 0.7 * side), xy(0, 0.35 * side))
        fig.polygon(*(tail + point * ahead for point in fin), fill="metal")
    half = [xy(0, 0.35), *fig.curve(lambda t: xy(1.9 + 0.9 * t, 0.35 * (1 - t * t)), steps=8)]
    outline = (*half, *(point.conjugate() for point in reversed(half)))
    fig.polygon(*(tail + point * ahead for point in outline), fill="body")
    return _nozzle(fig, tail, ahead)


def _exhaust(fig: Sketch, at: Point, rate: str, speed: str) -> None:
    fig.name("exhaust", at, "w")
    fig.label(rate, at, "w")
    fig.label(speed, at, "w")


@figure()
def static_firing(fig: Sketch) -> None:
    fig.surface(xy(-1.2, -1), xy(4, -1))
    fig.polygon(xy(2.6, -1), xy(3.8, -1), xy(2.9, 0.6), xy(2.6, 0.6), fill="ground")
    fig.box(xy(0, -0.45), xy(2.6, 0.45), "body")
    _exhaust(fig, _nozzle(fig, xy(0, 0), xy(1, 0)), r"\mu", "u")
    fig.name("engine", xy(1.3, 0), "on")
    fig.name("test stand", xy(3.4, 0), "e")
    fig.vector("F_s", xy(0.7, 0.75), xy(1.9, 0.75), side="n")


@figure()
def vertical_lift_off(fig: Sketch) -> None:
    fig.surface(xy(-2, 0), xy(2, 0))
    fig.name("{RocketCraft.pad}", xy(0, -0.2), "s")
    _rocket(fig, xy(0, 1.6), 90)
    _exhaust(fig, xy(-0.5, 0.8), "RocketEngine.rate", "RocketEngine.exhaust")
    fig.name("{RocketCraft.craft}", xy(-0.45, 3.2), "w")
    fig.label("M_0", xy(-0.45, 3.2), "w")
    fig.arrow(xy(0.9, 2.7), xy(0.9, 3.9))
    fig.label("a_0", xy(0.95, 3.3), "e")


@figure()
def burn_in_free_space(fig: Sketch) -> None:
    _exhaust(fig, _rocket(fig, xy(0, 0), 0), "RocketEngine.rate", "RocketEngine.exhaust")
    fig.name("{RocketCraft.craft}", xy(1.7, 0.5))
    fig.label("M_0", xy(1.7, 0.5))
    fig.arrow(xy(3.1, 0), xy(4.3, 0))
    fig.label("a", xy(4.3, 0), "e")


@figure()
def loading_a_belt(fig: Sketch) -> None:
    radius, first, last = 0.4, xy(0.4, 0), xy(6.4, 0)
    driven(fig, xy(0, 0))
    for roller in (first, last):
        fig.pulley(roller, radius)
    fig.polygon(*fig.arc(first, radius, 90, 270), *fig.arc(last, radius, -90, 90), pen="bold")
    fig.polygon(xy(1.5, 0.43), xy(1.8, 0.65), xy(6.1, 0.65), xy(6.4, 0.43), fill="body", pen="thin")
    fig.polygon(xy(1.6, 1.8), xy(2, 1.8), xy(2.7, 2.9), xy(0.9, 2.9), fill="metal")
    for x in (1.68, 1.8, 1.92):
        fig.line(xy(x, 1.8), xy(x, 0.7), pen="dashed")
    fig.name("{MotorPlant.cargo}", xy(2.6, 2.3), "e")
    fig.label(r"\mu", xy(2.6, 2.3), "e")
    fig.arrow(xy(4.4, 0.95), xy(5.6, 0.95))
    fig.label("v", xy(5, 1))
    fig.name("belt", xy(3.4, -0.45), "s")
    fig.label("F", xy(3.4, -0.45), "s")
