"""Settings: who and where, with the words and the ranges that are realistic there."""

import sys
from dataclasses import dataclass, fields
from typing import Any, ClassVar

from ..errors import PackError
from .ranges import Range


@dataclass(frozen=True)
class Setting:
    """The base of a family of settings. A family is a frozen dataclass; a setting, an instance.

    A field is a word (`"crate|packing case"` offers two) or a range. A field left as `NO_WORD` or
    `NO_RANGE` rules out the stages that read it, so a curling stone never meets a loop of track.
    """

    NO_WORD: ClassVar[str] = ""
    NO_RANGE: ClassVar[Range] = Range(0, 0, ())
    defined: ClassVar[dict[str, list["Setting"]]] = {}

    name: str

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if not isinstance(value, str | Range):
                raise PackError(f"{field.name} of setting {self.name!r} is not a word or a range")
        # Frames: this method, the dataclass's __init__, the module that makes the setting.
        Setting.defined.setdefault(sys._getframe(2).f_globals["__name__"], []).append(self)

    def offers(self) -> dict[str, str | Range]:
        family = type(self).__name__
        values = {f"{family}.{field.name}": getattr(self, field.name) for field in fields(self)}
        return {key: v for key, v in values.items() if v not in (self.NO_WORD, self.NO_RANGE)}


@dataclass(frozen=True)
class SettingRange(Range):
    """A range that is not known until a setting is drawn. `low` and `high` scale its ends."""

    key: str = ""

    def __post_init__(self) -> None:
        """The ends are factors, so their order is free."""

    def times(self, low: float, high: float) -> Range:
        return SettingRange(self.low * low, self.high * high, (), key=self.key)


class AnySetting:
    """Stands in for a family's settings while a stage is traced, and notes the fields it reads."""

    def __init__(self, family: type[Setting], reads: list[str]) -> None:
        self._family = family
        self._reads = reads

    def __getattr__(self, name: str) -> Any:
        types = {field.name: field.type for field in fields(self._family)}
        if name not in types:
            raise PackError(f"{self._family.__name__} has no field {name!r}")
        key = f"{self._family.__name__}.{name}"
        if key not in self._reads:
            self._reads.append(key)
        if types[name] in (str, "str"):
            return f"{{@{key}}}"
        return SettingRange(1, 1, (), key=key)
