"""A stage's figure, drawn once for each of its variants and then kept."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from ..errors import IPGError, PackError
from . import svg, tikz
from .ink import Ink, ink_of
from .shapes import Shape
from .sketch import Drawing, Sketch

SETTING_WORD = re.compile(r"\{(\w+\.\w+)\}")


class Layer:
    def __init__(self, shapes: Sequence[Shape]) -> None:
        self._shapes = shapes

    @cached_property
    def ink(self) -> Ink:
        return ink_of(self._shapes)

    @cached_property
    def svg(self) -> str:
        return svg.shapes(self._shapes)

    @cached_property
    def tikz(self) -> str:
        return tikz.shapes(self._shapes)


class Part:
    """`offered` names the ports whose suppliers have a drawing that can be joined to this one."""

    def __init__(self, drawing: Drawing, choices: Mapping[str, str], offered: Collection[str]):
        sketch = Sketch(choices, offered)
        try:
            drawing.function(sketch)
        except Exception as error:  # the pack's own code may raise anything
            code = drawing.function.__code__
            cause = error if isinstance(error, IPGError) else f"{type(error).__name__}: {error}"
            where = f"{code.co_filename}:{code.co_firstlineno}: figure {code.co_name}"
            raise PackError(f"{where}: {cause}") from error
        self.marks = {key: Layer(shapes) for key, shapes in sketch.layers.items() if shapes}
        # A variant for which the function draws nothing has no figure.
        self.base = self.marks.pop("", None)
        self.anchors = sketch.anchors
        self.letters = sketch.letters
        self.sockets = sketch.sockets
        self.plug = sketch.plug
