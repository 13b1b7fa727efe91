"""What one stage draws: its shapes, where its labels go, and where other stages join it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..errors import PackError
from .circuits import Circuitry
from .shapes import Pen, Point, Shape, along, heading, polar

Side = Literal["e", "ne", "n", "nw", "w", "sw", "s", "se", "on"] | float
_COMPASS = ("e", "ne", "n", "nw", "w", "sw", "s", "se")


class Anchor(NamedTuple):
    """Where a label wants to be. It holds a quantity, or else words."""

    quantity: str
    words: str
    at: Point
    side: float | None  # None to sit on the point
    urgency: int = 0
    slides: bool = False  # it may move far in that direction and still be understood


class Sketch(Circuitry):
    """A quantity is named by its symbol, or as `Port.field` if another stage supplies it.

    Its label and its marks appear only in problems that give it or ask for it.
    """

    def __init__(self, choices: Mapping[str, str], offered: Collection[str]) -> None:
        super().__init__()
        self._choices = choices
        self._offered = offered
        self.layers: dict[str, list[Shape]] = {"": self.shapes}
        self.anchors: list[Anchor] = []
        self.sockets: dict[str, Point] = {}
        self.plug: Point | None = None

    def choice(self, name: str) -> str:
        """The option that the stage chose. A regime is the solver's to find, so it is not here."""
        if name not in self._choices:
            raise PackError(f"there is no choice {name!r}; it has {', '.join(self._choices)}")
        return self._choices[name]

    # Joints

    def gives(self, at: Point) -> None:
        """The point at which the next stage's drawing may go on."""
        self.plug = at

    def takes(self, port: str, at: Point) -> bool:
        """Put the supplier's drawing here. False if it has none, so that this one must stand in."""
        if port in self._offered:
            self.sockets[port] = at
        return port in self._offered

    # Labels

    @contextmanager
    def only_if(self, quantity: str) -> Iterator[None]:
        """Shapes that appear only along with the label of this quantity."""
        outer, self.shapes = self.shapes, self.layers.setdefault(quantity, [])
        yield
        self.shapes = outer

    def label(self, quantity: str, at: Point, side: Side = "n") -> None:
        """It goes in the nearest free place to `at`, on that side if it can.

        Labels and names with the same point and side are stacked.
        """
        self.anchors.append(Anchor(quantity, "", at, _degrees(side)))

    def name(self, words: str, at: Point, side: Side = "n") -> None:
        """Words that the question uses. `{Family.field}` stands for a word of the setting."""
        self.anchors.append(Anchor("", words, at, _degrees(side)))

    def vector(
        self, quantity: str, *points: Point, side: Side | None = None, pen: Pen = "vector"
    ) -> None:
        """An arrow through the points, labelled beyond its tip or on one side of its middle."""
        with self.only_if(quantity):
            self.arrow(*points, pen=pen)
        if side is None:
            self.label(quantity, points[-1], heading(points[-2], points[-1]))
        else:
            self.label(
                quantity, along(points[(len(points) - 1) // 2], points[len(points) // 2]), side
            )

    def length(self, quantity: str, start: Point, end: Point, offset: float = 0) -> None:
        """A dimension line, `offset` to the left of the way from `start` to `end`."""
        direction = heading(start, end)
        left = polar(1, direction + 90)
        first, last = start + left * offset, end + left * offset
        with self.only_if(quantity):
            self.line(first, last, pen="thin")
            # Arrowheads that would not fit between the ends point at them from outside.
            turn = 180 if abs(end - start) < 0.4 else 0
            self.arrowhead(last, direction + turn, "thin")
            self.arrowhead(first, direction + 180 + turn, "thin")
            for point in (start, end) if offset else ():
                outwards = left if offset > 0 else -left
                self.line(
                    point + outwards * 0.06, point + outwards * (abs(offset) + 0.1), pen="thin"
                )
        side = direction + (90 if offset >= 0 else -90)
        self.anchors.append(Anchor(quantity, "", along(first, last), side, 1))

    def angle(
        self, quantity: str, vertex: Point, start: float, stop: float, radius: float = 0.8
    ) -> None:
        """An arc between two directions. Its arms are for the caller to draw."""
        middle = (start + stop) / 2
        with self.only_if(quantity):
            self.line(*self.arc(vertex, radius, start, stop), pen="thin")
        self.anchors.append(Anchor(quantity, "", vertex + polar(radius, middle), middle, 2, True))


def _degrees(side: Side) -> float | None:
    if isinstance(side, str):
        return None if side == "on" else 45.0 * _COMPASS.index(side)
    return side


@dataclass(frozen=True)
class Drawing:
    stages: tuple[str, ...]
    function: Callable[[Sketch], None]


def figure(*others: str) -> Callable[[Callable[[Sketch], None]], Drawing]:
    """Make a function the figure of the stage whose name it has, and of any `others`."""
    return lambda function: Drawing((function.__name__, *others), function)
