"""Pages and cards, from templates. In HTML every value is escaped, so that text stays text."""

from base64 import b64encode
from functools import cache
from typing import Any

import jinja2

from ..tex import tex_text


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__),
        autoescape=jinja2.select_autoescape(["html"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"picture": _picture, "tex": tex_text}
    return environment


def _picture(svg: str) -> str:
    """An SVG as the source of an image, where nothing in it can run or load."""
    return "data:image/svg+xml;base64," + b64encode(svg.encode(errors="replace")).decode()


def render(template: str, **values: Any) -> str:
    text = _environment().get_template(template).render(**values)
    return text.encode(errors="replace").decode()  # a model's reply can hold half a character
