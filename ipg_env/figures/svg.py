"""Figures as SVG."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby

from .lettering import SIZE, SUBSCRIPT_SIZE, Lettering
from .shapes import PENS, PIXELS, Circle, Fill, Line, Pen, Point, Shape, fill_of

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def shapes(drawn: Sequence[Shape]) -> str:
    elements = []
    for _, run in groupby(drawn, _kin):
        first, *others = run
        if isinstance(first, Circle):
            x, y = _pixels(first.centre)
            radius = round(first.radius * PIXELS, 1)
            elements.append(f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}"{_style(first)}/>')
        else:
            path = "".join([_path(line) for line in (first, *others) if isinstance(line, Line)])
            elements.append(f'<path d="{path}"{_style(first)}/>')
    return "".join(elements)


def _kin(shape: Shape) -> tuple[Pen, Fill] | int:
    """Unfilled lines that follow each other with one pen can be one element."""
    return (shape.pen, shape.fill) if type(shape) is Line and shape.fill == "none" else id(shape)


def _pixels(point: Point) -> tuple[float, float]:
    return round(point.real * PIXELS, 1), round(-point.imag * PIXELS, 1)


def _path(line: Line) -> str:
    points = " ".join([f"{p.real * PIXELS:.1f},{-p.imag * PIXELS:.1f}" for p in line.points])
    return f"M{points.replace('.0', '')}{'Z' * line.closed}"


def _style(shape: Shape) -> str:
    fill, pen = fill_of(shape), PENS.get(shape.pen)
    style = f' fill="#{fill}"' if fill else ""
    if pen:
        style += f' stroke="#{pen.colour}" stroke-width="{pen.width:g}"'
        style += ' stroke-dasharray="5 4"' * pen.dashed
    return style


def moved(content: str, offset: Point) -> str:
    x, y = offset.real * PIXELS, -offset.imag * PIXELS
    return f'<g transform="translate({x:.1f} {y:.1f})">{content}</g>'


def plain(text: str) -> str:
    return escape(_NOT_IN_XML.sub("", text), quote=False)


def text(lettering: Lettering, centre: Point) -> str:
    content = plain(lettering.rest)
    if lettering.subscript:
        lowered = f'<tspan dy="3" font-size="{SUBSCRIPT_SIZE}">{plain(lettering.subscript)}</tspan>'
        content = f'{lowered}<tspan dy="-3">{content}</tspan>'
    if lettering.symbol:
        content = f'<tspan font-style="italic">{plain(lettering.symbol)}</tspan>{content}'
    x, baseline = centre.real * PIXELS, 0.32 * SIZE - centre.imag * PIXELS
    return f'<text x="{x:.1f}" y="{baseline:.1f}">{lettering.lead}{content}</text>'


def document(low: Point, high: Point, drawn: Iterable[str], texts: Iterable[str]) -> str:
    size = (high - low) * PIXELS
    frame = f'width="{size.real:.0f}" height="{size.imag:.0f}"'
    shift = complex(-low.real, -high.imag)
    content = (
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{"".join(drawn)}</g>'
        f'<g font-family="DejaVu Sans, Verdana, sans-serif" font-size="{SIZE}" '
        f'text-anchor="middle" fill="#1a1a1a">{"".join(texts)}</g>'
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {frame} '
        f'viewBox="0 0 {size.real:.0f} {size.imag:.0f}">'
        f'<rect {frame} fill="#ffffff"/>{moved(content, shift)}</svg>'
    )
