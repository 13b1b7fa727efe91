"""Lines, arcs and arrows."""

from collections.abc import Callable
from itertools import pairwise

from .shapes import Circle, Fill, Line, Pen, Point, Shape, along, heading, polar, xy

_HEAD = (xy(0, 0), xy(-0.2, 0.07), xy(-0.2, -0.07))


class Canvas:
    """Later shapes cover earlier ones. Angles are in degrees, anticlockwise from the x axis."""

    def __init__(self) -> None:
        self.shapes: list[Shape] = []
        self.letters: list[tuple[Point, str]] = []

    def line(self, *points: Point, pen: Pen = "ink") -> None:
        self.shapes.append(Line(points, False, pen, "none"))

    def polygon(self, *points: Point, fill: Fill = "none", pen: Pen = "ink") -> None:
        self.shapes.append(Line(points, True, pen, fill))

    def box(self, corner: Point, opposite: Point, fill: Fill = "none", pen: Pen = "ink") -> None:
        others = xy(opposite.real, corner.imag), xy(corner.real, opposite.imag)
        self.polygon(corner, others[0], opposite, others[1], fill=fill, pen=pen)

    def circle(self, centre: Point, radius: float, fill: Fill = "none", pen: Pen = "ink") -> None:
        self.shapes.append(Circle(centre, radius, pen, fill))

    def dot(self, at: Point) -> None:
        self.circle(at, 0.045, "black")

    def letter(self, at: Point, letter: str) -> None:
        """One character exactly here, such as the A in an ammeter."""
        self.letters.append((at, letter))

    @staticmethod
    def curve(
        point_at: Callable[[float], Point], start: float = 0, stop: float = 1, steps: int = 32
    ) -> list[Point]:
        """Points along a curve, to pass to `line`, `polygon`, `arrow` or `surface`."""
        return [point_at(start + (stop - start) * n / steps) for n in range(steps + 1)]

    def arc(
        self, centre: Point, radius: float, start: float = 0, stop: float = 360, squash: float = 1
    ) -> list[Point]:
        """Points along an arc. With `squash`, its height is so many times its width."""
        steps = max(6, round(abs(stop - start) / (6 if radius * max(1, squash) > 0.9 else 12)))
        points = self.curve(lambda angle: polar(radius, angle), start, stop, steps)
        return [centre + xy(point.real, point.imag * squash) for point in points]

    def arrowhead(self, tip: Point, direction: float, pen: Pen = "ink") -> None:
        size = 0.7 if pen in ("thin", "dashed") else 1
        corners = (tip + corner * polar(size, direction) for corner in _HEAD)
        self.polygon(*corners, fill="pen", pen="thin" if pen == "dashed" else pen)

    def arrow(self, *points: Point, pen: Pen = "vector") -> None:
        self.line(*points, pen=pen)
        behind = next((p for p in reversed(points) if abs(p - points[-1]) > 0.15), points[0])
        self.arrowhead(points[-1], heading(behind, points[-1]), pen)

    def ray(self, *points: Point, pen: Pen = "ray") -> None:
        """A ray of light or a field line, with an arrowhead halfway along each long stretch."""
        self.line(*points, pen=pen)
        for start, end in pairwise(points):
            if abs(end - start) > 0.7:
                direction = heading(start, end)
                self.arrowhead(along(start, end) + polar(0.1, direction), direction, pen)
