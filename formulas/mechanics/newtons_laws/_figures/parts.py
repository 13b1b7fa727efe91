"""Pieces that the figures of forces and oscillations share."""

from ipg_env.figures import Point, Sketch, heading, polar, xy


def tag(fig: Sketch, words: str, quantity: str, at: Point, side: float = 90) -> None:
    """A name with a quantity under it."""
    fig.name(words, at, side)
    fig.label(quantity, at, side)


def ceiling(fig: Sketch, middle: Point, width: float = 1.6) -> None:
    fig.surface(middle + width / 2, middle - width / 2)


def ghost(fig: Sketch, base: Point, tilt: float = 0) -> Point:
    """The outline of a block at another moment. Returns its centre."""
    turn = polar(1, tilt)
    corners = (xy(-0.45, 0), xy(-0.45, 0.6), xy(0.45, 0.6), xy(0.45, 0))
    fig.line(*(base + corner * turn for corner in corners), pen="dashed")
    return base + 0.3j * turn


def hung(fig: Sketch, knot: Point, top: Point, size: float = 0.7) -> Point:
    """A load on a string from `knot`. Returns its centre."""
    fig.line(knot, top)
    return fig.block(top - 1j * size, width=size, height=size)


def rough_slope(fig: Sketch, foot: Point, length: float, tilt: float, angle: str) -> Point:
    """It rises to the right. Returns its top."""
    top = foot + polar(length, tilt)
    fig.surface(foot, top)
    fig.rough(foot, top)
    fig.line(foot, xy(top.real, foot.imag), pen="dashed")
    fig.angle(angle, foot, 0, tilt, 1.5)
    return top


def slant(fig: Sketch, angle: str, at: Point, tilt: float, level: float = 0) -> None:
    """The angle between a force and a dashed line in the direction `level`."""
    fig.line(at, at + polar(1.7, level), pen="dashed")
    fig.angle(angle, at, level, level + tilt, 1.1)


def to_and_fro(fig: Sketch, *points: Point) -> None:
    """An arrow with a head at each end."""
    fig.arrow(*points)
    fig.arrowhead(points[0], heading(points[1], points[0]), "vector")


def vessel(fig: Sketch, half_width: float, level: float, height: float) -> None:
    """An open tank of liquid, with the middle of its floor at the origin."""
    left, right = xy(-half_width, 0), xy(half_width, 0)
    fig.box(left, right + 1j * level, "liquid", "none")
    fig.line(left + 1j * level, right + 1j * level, pen="thin")
    fig.line(left + 1j * height, left, right, right + 1j * height)
