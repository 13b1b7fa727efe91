"""What a curriculum file says, validated."""

import os
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from ..composer.options import read_counts
from ..errors import DataError, IPGError
from ..shipped import shipped
from ..tables import read_yaml

Share = Annotated[float, Meta(ge=0, le=0.45)]
# A count, a range such as "2-6", or a weight for each count.
Mix = int | str | tuple[int, int] | dict[int, Annotated[float, Meta(ge=0, le=1e9)]]


class Section(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Filters(Section, frozen=True, kw_only=True):
    """The keywords of `ipg_env.sample`, and `file` for stored problems in the composer's place."""

    domain: str | None = None
    chapters: str | tuple[str, ...] | None = None
    kinds: str | tuple[str, ...] | None = None
    distractors: bool | None = None
    diagrams: bool | str | None = None
    packs: tuple[str, ...] | None = None
    file: str | None = None


class Stage(Section, frozen=True, kw_only=True):
    formula_count: Mix
    problems: Annotated[int, Meta(gt=0)] | None = None  # the last stage goes on for ever


class Fixed(Section, frozen=True, kw_only=True, tag_field="kind", tag="fixed"):
    formula_count: Mix
    filters: Filters = Filters()


class Staged(Section, frozen=True, kw_only=True, tag_field="kind", tag="staged"):
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1)]
    filters: Filters = Filters()


class Adaptive(Section, frozen=True, kw_only=True, tag_field="kind", tag="adaptive"):
    formula_count: Mix = "1-10"
    revisit: Share = 0.08
    explore: Share = 0.04
    mastered: Annotated[float, Meta(gt=0.5, lt=1)] = 0.9
    learning_rate: Annotated[float, Meta(gt=0, le=1)] = 0.08
    filters: Filters = Filters()


Syllabus = Fixed | Staged | Adaptive


def weights_of(mix: Mix) -> dict[int, float]:
    if not isinstance(mix, dict):
        low, high = read_counts(mix)
        # Counts past any that is served are refused later, with the ones that are.
        mix = dict.fromkeys({low, high, *range(low, min(high, low + 100))}, 1.0)
    total = sum(mix.values())
    if not total:
        raise IPGError("some count needs a weight above zero")
    return {count: weight / total for count, weight in sorted(mix.items()) if weight}


def mixes_in(syllabus: Syllabus) -> dict[str, Mix]:
    """Each mix, by its place in the file."""
    if isinstance(syllabus, Staged):
        return {
            f"stages[{n}].formula_count": s.formula_count for n, s in enumerate(syllabus.stages)
        }
    return {"formula_count": syllabus.formula_count}


def find_syllabus(name: str | os.PathLike[str]) -> Path:
    named = {path.stem: path for path in sorted(shipped("curricula").glob("*.yaml"))}
    path = named.get(str(name), Path(name))
    if not path.is_file():
        raise DataError(
            f"there is no curriculum {str(name)!r}; give a file, or one of {', '.join(named)}"
        )
    return path


def read_syllabus(path: Path) -> Syllabus:
    fields: Any = read_yaml(path)
    if isinstance(fields, dict) and isinstance(fields.get("kind"), str):
        fields["kind"] = fields["kind"].lower()
    try:
        syllabus: Syllabus = msgspec.convert(fields, Syllabus, strict=False)
    except msgspec.ValidationError as error:
        hint = " (the kinds are fixed, staged and adaptive)" * ("kind`" in str(error))
        raise DataError(f"{path}: {str(error).replace('$.', '')}{hint}") from None
    for number, stage in enumerate(syllabus.stages[:-1] if isinstance(syllabus, Staged) else ()):
        if stage.problems is None:
            raise DataError(f"{path}: stages[{number}] needs `problems`, the number to draw in it")
    filters = syllabus.filters
    # Paths in a file are relative to it.
    located = msgspec.structs.replace(
        filters,
        packs=filters.packs and tuple(str(path.parent / pack) for pack in filters.packs),
        file=filters.file and str(path.parent / filters.file),
    )
    return msgspec.structs.replace(syllabus, filters=located)
