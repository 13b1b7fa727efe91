"""A file of JSON lines that is only added to, so that a killed job loses nothing paid for."""

import itertools
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from .tables import read_rows


class Journal:
    def __init__(self, stream: BinaryIO, entries: list[dict[str, Any]]) -> None:
        self._stream = stream
        self.entries = entries

    def add(self, **entry: Any) -> None:
        # json escapes the half characters that a cut-off reply can end in; msgspec refuses them.
        self._stream.write(json.dumps(entry).encode() + b"\n")
        self._stream.flush()
        self.entries.append(entry)


def set_aside(path: Path) -> None:
    """Make way for a new journal, and keep what the old one paid for."""
    if path.exists() and path.stat().st_size:
        names = (path.with_suffix(f".old-{n}{path.suffix}") for n in itertools.count(1))
        path.rename(next(name for name in names if not name.exists()))


@contextmanager
def open_journal(path: Path) -> Iterator[Journal]:
    """A last line that a kill cut short is dropped. Damage anywhere else is an error."""
    with path.open("a+b") as stream:
        stream.seek(0)
        stream.truncate(sum(len(line) for line in stream if line.endswith(b"\n")))
        yield Journal(stream, [row.whole() for row in read_rows(path)])
