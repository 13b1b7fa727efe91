"""Finding each label a free place near what it names."""

from typing import NamedTuple

from .ink import CELLS, Box, Page, ink_of
from .lettering import LINE, Lettering
from .shapes import PIXELS, Line, Point, polar, xy

FARTHEST = 4.0
_PADDING = xy(1.6, 1.1) / CELLS
_PITCH = (LINE + 1) / PIXELS
# A label that lies further than this from its anchor gets a thin line to it.
_NEAR, _NEAR_SLIDING = 0.62, 1.3

_GAPS = (0.1, 0.17, 0.24, 0.32, 0.41, 0.5, 0.6, 0.75, 0.9, 1.1, 1.3, 1.6, 2.0, 2.5, 3.2, FARTHEST)
_TURNS = (0, 15, -15, 30, -30, 50, -50, 70, -70, 90, -90, 135, -135, 180)


def _tries(cost_of_turning: float) -> list[tuple[float, Point, int]]:
    pairs = [(gap, turn) for gap in _GAPS for turn in _TURNS]
    pairs.sort(key=lambda pair: pair[0] + abs(pair[1]) * cost_of_turning)
    return [(gap, polar(1, turn), abs(turn)) for gap, turn in pairs]


_TRIES, _SLIDING_TRIES = _tries(0.005), _tries(0.02)


class Label(NamedTuple):
    lettering: Lettering
    centre: Point

    @property
    def box(self) -> Box:
        half = xy(self.lettering.width, LINE) / (2 * PIXELS)
        return Box(self.centre - half, self.centre + half)


class Placer:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.labels: list[Label] = []
        self.leaders: list[Line] = []

    def fix(self, lettering: Lettering, at: Point) -> None:
        self.labels.append(Label(lettering, at))
        self.page.claim(*self.labels[-1].box, 0)

    def place(self, lines: list[Lettering], at: Point, side: float | None, slides: bool) -> bool:
        """Set the lines one under another. False if there is no room for them."""
        half = xy(max([line.width for line in lines]) / 2 / PIXELS, len(lines) * _PITCH / 2)
        centre = self._room(half, at, side, slides)
        if centre is not None:
            top = centre + xy(0, half.imag - _PITCH / 2)
            self.labels += [Label(line, top - xy(0, n * _PITCH)) for n, line in enumerate(lines)]
        return centre is not None

    def _room(self, half: Point, at: Point, side: float | None, slides: bool) -> Point | None:
        claim = self.page.claim
        if side is None and claim(at - half, at + half, _PADDING):
            return at
        wanted = polar(1, 90 if side is None else side)
        for gap, turn, turned in _SLIDING_TRIES if slides else _TRIES:
            way = wanted * turn
            edge = at + way * gap
            reach = max(abs(way.real), abs(way.imag))
            centre = edge + xy(half.real * way.real, half.imag * way.imag) / reach
            led = gap > (_NEAR_SLIDING if slides and turned <= 15 else _NEAR)
            if led and self._crosses_a_label(at, edge):
                continue
            if claim(centre - half, centre + half, _PADDING):
                if led:
                    self.leaders.append(Line((at, edge - way * 0.1), False, "thin", "none"))
                    self.page.add(ink_of(self.leaders[-1:]), 0)
                return centre
        return None

    def _crosses_a_label(self, start: Point, end: Point) -> bool:
        steps = int(abs(end - start) * 12)
        points = [start + (end - start) * n / steps for n in range(steps + 1)]
        boxes = [(label.box.low - _PADDING, label.box.high + _PADDING) for label in self.labels]
        return any(
            low.real <= point.real <= high.real and low.imag <= point.imag <= high.imag
            for low, high in boxes
            for point in points
        )
