"""Figures as pixels."""

import io
import re
import textwrap

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image

from ..errors import DataError
from .lettering import font_file
from .svg import plain

FRAME_WIDTH, FRAME_HEIGHT = 960, 720
ZOOM = 1.25
LARGEST_SIDE = 4000

_SIZE = re.compile(r'<svg [^>]*?width="(\d{1,9})" height="(\d{1,9})"')
# A stored figure may come from anyone, and these would let it read local files.
_REFERS = re.compile(r"<[^>]*href|<!")


def png(svg: str, zoom: float = ZOOM) -> bytes:
    size = _SIZE.match(svg)
    if not size or _REFERS.search(svg) or max(map(int, size.groups())) > LARGEST_SIDE:
        raise DataError("this SVG is not one of ipg-env's figures, so it is not rendered")
    try:
        return bytes(
            resvg_py.svg_to_bytes(
                svg, zoom=zoom, skip_system_fonts=True, font_files=[str(font_file())]
            )
        )
    except ValueError as error:
        raise DataError(f"a figure's SVG is damaged: {error}") from None


def frame(text: str, svg: str | None) -> NDArray[np.uint8]:
    """The text, and the figure under it, as an RGB array that always has one size."""
    for size in (16, 14, 12, 10, 8):
        width = int((FRAME_WIDTH - 40) / (0.57 * size))
        lines = [line for part in text.splitlines() for line in textwrap.wrap(part, width) or [""]]
        bottom = 24 + round(1.35 * size * len(lines))
        if bottom < FRAME_HEIGHT * (0.55 if svg else 1):
            break
    written = "".join(
        f'<text x="20" y="{16 + 1.35 * size * (n + 0.8):.0f}">{plain(line)}</text>'
        for n, line in enumerate(lines[:100])
    )
    page = _image(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{FRAME_WIDTH}" height="{FRAME_HEIGHT}" '
        f'font-family="DejaVu Sans" font-size="{size}">'
        f'<rect width="100%" height="100%" fill="#ffffff"/>{written}</svg>',
        1.0,
    )
    if svg:
        picture = _image(svg, ZOOM)
        picture.thumbnail((FRAME_WIDTH - 40, max(100, FRAME_HEIGHT - bottom - 10)))
        page.paste(picture, ((FRAME_WIDTH - picture.width) // 2, bottom))
    return np.array(page)


def _image(svg: str, zoom: float) -> Image.Image:
    return Image.open(io.BytesIO(png(svg, zoom))).convert("RGB")
