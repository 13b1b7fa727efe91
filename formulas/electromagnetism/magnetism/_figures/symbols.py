"""Regions of field, wires seen end-on, and windings."""

from collections.abc import Callable

from ipg_env.figures import Point, Sketch, polar, xy


def region_z(
    fig: Sketch, at: Point, side: float = 90, field: str = "UniformField.strength"
) -> None:
    fig.name("region Z", at, side)
    fig.label(field, at, side)


def field_marks(
    fig: Sketch,
    corner: Point,
    columns: int,
    rows: int,
    clear: Callable[[Point], bool] = lambda _: False,
    *,
    into: bool = True,
) -> None:
    """A field through the page, at unit spacing up and right of `corner`, except where `clear`."""
    for column in range(columns):
        for row in range(rows):
            if not clear(at := corner + xy(column, row)):
                fig.field(at, at, into=into)


def end_on(fig: Sketch, at: Point, *, into: bool) -> None:
    """A wire whose current runs into the page, or out of it."""
    fig.circle(at, 0.15, "body")
    if into:
        for angle in (45, 135):
            fig.line(at - polar(0.15, angle), at + polar(0.15, angle), pen="thin")
    else:
        fig.dot(at)


def flat_coil(fig: Sketch, centre: Point, radius: float, axis: float = 0) -> None:
    """A few turns in perspective, round an axis in this direction."""
    turn = polar(1, axis)
    for shift in (-0.07, 0, 0.07):
        outline = fig.arc(xy(shift, 0), radius / 4, squash=4)
        fig.line(*(centre + point * turn for point in outline))


def solenoid(fig: Sketch, start: Point, length: float, radius: float) -> tuple[Point, Point]:
    """A winding on a level tube whose axis begins at `start`. Returns the ends of its wire."""
    fig.box(start + xy(-0.2, -radius), start + xy(length + 0.2, radius), "ground", "thin")
    turns = round(length / 0.2)
    pitch, reach = length / turns, radius + 0.04
    for n in range(turns):
        fig.line(start + xy(n * pitch, -reach), start + xy((n + 0.6) * pitch, reach))
    return start - reach * 1j, start + xy(length, -radius)


def toroid(fig: Sketch, centre: Point, inner: float, outer: float, turns: int) -> list[Point]:
    """A winding on a ring. Returns the ends of its wire, at the bottom, from left to right."""
    fig.circle(centre, outer, "ground", "thin")
    fig.circle(centre, inner, "white", "thin")
    pitch = 360 / turns
    for n in range(turns):
        angle = pitch * (n + 0.5) - 90
        fig.line(
            centre + polar(outer + 0.04, angle), centre + polar(inner - 0.04, angle + pitch / 3)
        )
    return [centre + polar(outer + 0.04, side * pitch / 2 - 90) for side in (-1, 1)]
