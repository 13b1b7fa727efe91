"""The source of monochromatic light, and the barriers and patterns of wave optics."""

from collections.abc import Callable, Sequence

from ipg_env.figures import Point, Sketch, polar, xy

from ...mirrors_and_lenses._figures.bench import caption

WAVELENGTH = "Monochromatic.wavelength"


def source(
    fig: Sketch, mouth: Point, direction: float = 0, width: float = 0.4, label: str = WAVELENGTH
) -> None:
    """The source, shining from `mouth` in a direction that is level or downwards."""
    back = mouth - polar(0.9, direction)
    fig.rod(back, mouth, width, "metal")
    top = max((end + polar(width / 2, direction + 90)).imag for end in (back, mouth))
    caption(fig, "{LightSource.source}", xy(back.real, top + 0.05), label)


def beam(fig: Sketch, start: float, half: float, stop: float = 0, label: str = WAVELENGTH) -> None:
    """The source, and the edges of a parallel beam from it along the x axis."""
    source(fig, start, width=2 * half + 0.25, label=label)
    for y in (-half, half):
        fig.ray(xy(start, y), xy(stop, y))


def barrier(fig: Sketch, edges: Sequence[float], x: float = 0) -> None:
    """A plate with openings: it is solid from the first height to the second, and so on."""
    for low, high in zip(edges[::2], edges[1::2], strict=True):
        fig.box(xy(x - 0.03, low), xy(x + 0.03, high), "black")


def pattern(fig: Sketch, x: float, half: float, brightness: Callable[[float], float]) -> None:
    """A graph of brightness against height, standing on the back of a screen at `x`."""
    points = fig.curve(lambda y: xy(x + 0.14 + brightness(y), y), -half, half, 96)
    fig.line(*points, pen="ray")
