"""What a pack's figures are drawn with. A figure sees no values, so it is never to scale."""

from .circuits import Component
from .shapes import Point, along, heading, polar, xy
from .sketch import Sketch, figure

__all__ = ["Component", "Point", "Sketch", "along", "figure", "heading", "polar", "xy"]
