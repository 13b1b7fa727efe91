"""Importing the libraries that only some features need."""

import importlib
from typing import Any

from .errors import IPGError


def require(module: str, extra: str) -> Any:
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise IPGError(
            f"this needs {error.name}: install ipg-env with its `{extra}` extra, "
            f'as in pip install ".[{extra}]"'
        ) from None
