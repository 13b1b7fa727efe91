"""Vats, U-tubes and pipes, seen in section."""

from ipg_env.figures import Point, Sketch, xy
from ipg_env.figures.shapes import Fill

ARM, BORE = 0.8, 0.2  # from a U-tube's middle to an arm's, and from there to the wall


def vat(
    fig: Sketch, corner: Point, width: float, depth: float, rim: float = 0.4, fill: Fill = "liquid"
) -> None:
    """An open vessel, from its bottom left corner."""
    level, wall = corner + 1j * depth, 1j * (depth + rim)
    fig.box(corner, level + width, fill, "none")
    fig.line(level, level + width, pen="thin")
    fig.line(corner + wall, corner, corner + width, corner + width + wall)


def name_liquid(fig: Sketch, at: Point, density: str = "Liquid.density", side: float = 90) -> None:
    fig.name("{Fluid.liquid}", at, side)
    fig.label(density, at, side)


def u_tube(fig: Sketch, left: float, right: float, fill: Fill = "liquid") -> None:
    """The liquid in a U-tube whose bend is centred on the origin, up to a level in each arm."""
    outer, inner = ARM + BORE, ARM - BORE
    fig.polygon(
        xy(-outer, left),
        *fig.arc(0, outer, 180, 360),
        xy(outer, right),
        xy(inner, right),
        *fig.arc(0, inner, 360, 180),
        xy(-inner, left),
        fill=fill,
        pen="none",
    )
    for x, level in ((-ARM, left), (ARM, right)):
        fig.line(xy(x - BORE, level), xy(x + BORE, level), pen="thin")


def u_tube_walls(fig: Sketch, left: float, right: float) -> None:
    for radius in (ARM + BORE, ARM - BORE):
        fig.line(xy(-radius, left), *fig.arc(0, radius, 180, 360), xy(radius, right))


def duct(fig: Sketch, upper: list[Point], lower: list[Point]) -> None:
    """Liquid between two walls, both given in the direction of flow."""
    fig.polygon(*upper, *reversed(lower), fill="liquid", pen="none")
    fig.line(*upper)
    fig.line(*lower)


def level_duct(fig: Sketch, *upper: Point) -> None:
    """A duct that is symmetrical about the x axis."""
    duct(fig, list(upper), [point.conjugate() for point in upper])
