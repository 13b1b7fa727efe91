"""Pages and cards, from templates. In HTML every value is escaped, so that text stays text."""

from functools import cache
from typing import Any

import jinja2


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.PackageLoader(__name__),
        autoescape=jinja2.select_autoescape(["html"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def render(template: str, **values: Any) -> str:
    text = _environment().get_template(template).render(**values)
    return text.encode(errors="replace").decode()  # a model's reply can hold half a character
