"""The parts of a ray diagram whose axis is the x axis, with light coming from the left."""

from ipg_env.figures import Point, Sketch, along, polar, xy


def axis(fig: Sketch, start: float, stop: float, y: float = 0) -> None:
    fig.line(xy(start, y), xy(stop, y), pen="dashed")


def caption(fig: Sketch, words: str, at: Point, *quantities: str, side: float = 90) -> None:
    """A name, with the labels of the thing's own quantities under it."""
    fig.name(words, at, side)
    for quantity in quantities:
        fig.label(quantity, at, side)


def span(fig: Sketch, quantity: str, one: Point, other: Point, y: float) -> None:
    """The horizontal distance between two points, marked at the level `y`."""
    above = y > one.imag
    with fig.only_if(quantity):
        for point in (one, other):
            way = 1j if y > point.imag else -1j
            fig.line(point + 0.08 * way, xy(point.real, y) + 0.1 * way, pen="thin")
    start, end = sorted((one.real, other.real), reverse=not above)
    fig.length(quantity, xy(start, y), xy(end, y))


def rise(fig: Sketch, quantity: str, one: Point, other: Point, x: float) -> None:
    """The vertical distance between two points, marked at `x`."""
    on_right = x > one.real
    with fig.only_if(quantity):
        for point in (one, other):
            way = 1 if x > point.real else -1
            fig.line(point + 0.08 * way, xy(x + 0.1 * way, point.imag), pen="thin")
    start, end = sorted((one.imag, other.imag), reverse=on_right)
    fig.length(quantity, xy(x, start), xy(x, end))


def narrow_angle(
    fig: Sketch, quantity: str, vertex: Point, start: float, stop: float, radius: float, side: float
) -> None:
    """An angle with no room for a label between its arms: it goes outside the arm at `stop`."""
    with fig.only_if(quantity):
        fig.line(*fig.arc(vertex, radius, start, stop), pen="thin")
    fig.label(quantity, vertex + polar(radius, stop), side)


def upright(fig: Sketch, tip: Point, *, real: bool = True) -> None:
    """An object or an image: an arrow from the axis."""
    fig.arrow(tip.real, tip, pen="ink" if real else "dashed")


def lens_l(fig: Sketch, focal: str = "ThinLens.focal_length", height: float = 2.6) -> None:
    """Lens L, at the origin."""
    fig.lens(0, height)
    caption(fig, "lens L", xy(0, height / 2), focal)


def concave_mirror(fig: Sketch, pole: Point, *quantities: str, height: float = 2.6) -> None:
    fig.mirror(pole, height, 0.1 * height)
    caption(fig, "concave mirror", pole + xy(-0.1, height / 2 + 0.05), *quantities)


def on_mirror(pole: Point, y: float, height: float = 2.6) -> Point:
    """The point of a `concave_mirror` that is `y` above its pole."""
    return pole + xy(-0.4 * y * y / height, y)


def screen(fig: Sketch, x: float, words: str, half: float = 1.3) -> None:
    fig.box(xy(x, -half), xy(x + 0.1, half), "metal")
    fig.name(words, xy(x + 0.05, half))


def eye(fig: Sketch, front: Point, facing: float = 180) -> None:
    """An eye in profile."""
    corner = front - polar(0.6, facing)
    fig.line(corner + polar(0.75, facing - 28), corner, corner + polar(0.75, facing + 28))
    fig.line(*fig.arc(corner, 0.6, facing - 28, facing + 28))
    pupil = fig.arc(corner, 0.6, facing - 12, facing + 12)
    fig.polygon(*pupil, front - polar(0.12, facing), fill="black")


def image_of(point: Point, lens: float, focal: float) -> Point:
    """Where a thin lens at x = `lens` images a point, which may be a virtual object."""
    return lens + (point - lens) * focal / (focal + point.real - lens)


def reaching(start: Point, through: Point, x: float) -> Point:
    """Where the line through two points comes to `x`."""
    return along(start, through, (x - start.real) / (through - start).real)


def focusing(fig: Sketch, focal: str, length: float = 3.4) -> None:
    """Parallel rays that a lens at the origin brings to its focus."""
    axis(fig, -2.2, length + 0.5)
    for y in (-0.8, 0.8):
        fig.ray(xy(-2.2, y), xy(0, y), length)
    fig.dot(length)
    span(fig, focal, -1.3j, length, -1.7)
