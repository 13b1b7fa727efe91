"""Figures as TikZ. They need the packages tikz and amsmath, and no TikZ library."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby

from .lettering import Lettering
from .shapes import PENS, PIXELS, Circle, Point, Shape, fill_of

# At this size a label in 9 pt type is smaller than the room that was kept for it.
_POINTS_PER_PIXEL = 0.6


def shapes(drawn: Sequence[Shape]) -> str:
    commands = []
    for style, run in groupby(drawn, _style):
        outlines = [_outline(shape) for shape in run]
        for outline in outlines if "fill" in style else [" ".join(outlines)]:
            commands.append(f"\\path[{style}] {outline};\n")
    return "".join(commands)


def _point(point: Point) -> str:
    return f"({point.real:.2f},{point.imag:.2f})"


def _outline(shape: Shape) -> str:
    if isinstance(shape, Circle):
        return f"{_point(shape.centre)} circle ({shape.radius:.3f})"
    return "--".join(map(_point, shape.points)) + "--cycle" * shape.closed


@cache
def _colour(code: str) -> str:
    return "{{rgb,255:red,{};green,{};blue,{}}}".format(*bytes.fromhex(code))


def _style(shape: Shape) -> str:
    fill, pen = fill_of(shape), PENS.get(shape.pen)
    options = [f"fill={_colour(fill)}"] if fill else []
    if pen:
        options += [
            f"draw={_colour(pen.colour)}",
            f"line width={pen.width * _POINTS_PER_PIXEL:.2f}pt",
        ]
        options += ["dashed"] * pen.dashed
    return ",".join(options)


def moved(content: str, offset: Point) -> str:
    return f"\\begin{{scope}}[shift={{{_point(offset)}}}]\n{content}\\end{{scope}}\n"


def text(lettering: Lettering, centre: Point) -> str:
    return f"\\node at {_point(centre)} {{{lettering.tex}}};\n"


def document(drawn: Iterable[str], texts: Iterable[str]) -> str:
    unit = f"{PIXELS * _POINTS_PER_PIXEL:g}pt"
    return (
        f"\\begin{{tikzpicture}}[x={unit},y={unit},line cap=round,line join=round,"
        "every node/.style={inner sep=0,font=\\fontsize{9}{10}\\selectfont}]\n"
        f"{''.join(drawn)}{''.join(texts)}\\end{{tikzpicture}}"
    )
