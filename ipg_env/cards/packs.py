"""Packs on disk, and the compiled cards that are stored beside them or in the user's cache."""

from __future__ import annotations

import gzip
import hashlib
import importlib
import os
import sys
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType

import msgspec

from ..errors import PackError
from ..files import whole_file
from ..shipped import shipped
from .format import FORMAT, FileCard

_FROM_BUILT_IN = "built-in:"


@dataclass(frozen=True)
class Pack:
    """A folder of laws, stages and settings, laid out as `<domain>/<chapter>/<file>.py`."""

    folder: Path

    @classmethod
    def at(cls, folder: str | os.PathLike[str]) -> Pack:
        pack = cls(Path(folder).resolve())
        if not pack.folder.is_dir():
            raise PackError(f"there is no pack at {folder}: it must be a folder")
        if not pack.files():
            raise PackError(f"{folder} has no physics: put it in <domain>/<chapter>/<file>.py")
        return pack

    @property
    def package(self) -> str:
        return "ipg_env.formulas" if self == BUILT_IN else f"ipg_pack_{_hash(str(self.folder))}"

    def files(self) -> list[str]:
        """The files that hold physics. Those at the top of the pack are only imported by them."""
        names = (path.relative_to(self.folder) for path in self.folder.glob("*/**/*.py"))
        return sorted(n.as_posix() for n in names if not any(p[0] in "._" for p in n.parts))

    def import_file(self, name: str) -> ModuleType:
        if self.package not in sys.modules and self != BUILT_IN:
            package = sys.modules[self.package] = ModuleType(self.package)
            package.__path__ = [str(self.folder)]
        dotted = name.removesuffix(".py").replace("/", ".")
        return importlib.import_module(f"{self.package}.{dotted}")

    def key(self, owner: Pack, name: str) -> str:
        return name if owner == self else _FROM_BUILT_IN + name

    def stored(self, name: str) -> Path:
        return self.folder / "_compiled" / f"{name.removesuffix('.py').replace('/', '.')}.json.gz"

    def cached(self, name: str) -> Path:
        from platformdirs import user_cache_path

        root = Path(os.environ.get("IPG_CACHE") or user_cache_path("ipg-env"))
        return root / _hash(str(self.folder)) / self.stored(name).name

    def read(self, path: Path) -> FileCard | None:
        """The card at `path`, if it is whole and its sources have not changed since."""
        try:
            card = msgspec.json.decode(gzip.decompress(path.read_bytes()), type=FileCard)
            current = all(digest(self._source(key)) == known for key, known in card.sources.items())
        except (OSError, EOFError, zlib.error, msgspec.DecodeError):
            return None
        return card if current and card.format == FORMAT else None

    def _source(self, key: str) -> Path:
        owner = BUILT_IN if key.startswith(_FROM_BUILT_IN) else self
        return owner.folder / key.removeprefix(_FROM_BUILT_IN)


BUILT_IN = Pack(shipped("formulas"))


def write(card: FileCard, path: Path) -> None:
    with whole_file(path) as stream:
        stream.write(gzip.compress(msgspec.json.encode(card), mtime=0))


@cache
def digest(path: Path) -> str:
    """Read once, as a module is imported once."""
    return _hash(path.read_text(encoding="utf-8"))


def _hash(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()
