"""Writing files so that an interrupted job leaves nothing that looks whole."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import BinaryIO

from .errors import DataError


def refuse_to_overwrite(path: Path, *, overwrite: bool) -> None:
    if path.exists() and not path.is_file():
        raise DataError(f"{path} is not a plain file; name one that is")
    if path.exists() and not overwrite:
        raise DataError(f"{path} exists; pass --overwrite to replace it")


@contextmanager
def only_one(folder: Path) -> Iterator[None]:
    """Make the folder, and hold it against a second job. A killed job's hold ends with it."""
    from filelock import FileLock, Timeout

    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock", timeout=2).acquire()
    except Timeout:
        raise DataError(f"another job is writing to {folder}") from None
    with lock:
        yield


@contextmanager
def whole_file(path: Path, *, overwrite: bool = True) -> Iterator[BinaryIO]:
    """Write to a hidden neighbour of `path`, which takes its name only once it is complete."""
    refuse_to_overwrite(path, overwrite=overwrite)
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def whole_report(path: Path) -> AbstractContextManager[BinaryIO]:
    """A report may replace an earlier report, but never data."""
    if path.is_file():
        with path.open("rb") as stream:
            start = stream.read(64)
        if start and not start.startswith(
            (b'{"row":', b"<!doctype html>\n<!-- ipg-env report -->")
        ):
            raise DataError(f"{path} exists and is not a report; name another file")
    return whole_file(path)
