"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

Count = Annotated[
    str | None,
    Option(
        "--formula-count", "-k", help="A count such as 4, or a range such as 2-6 (the default)."
    ),
]
Seed = Annotated[int, Option(help="Picks the stream of problems.")]
Split = Annotated[str, Option(help="train, validation or test.")]
Domain = Annotated[str | None, Option(help="mechanics, electromagnetism or optics.")]
Chapters = Annotated[
    list[str] | None,
    Option("--chapter", "--chapters", help="Use a law of this chapter. Repeat it, or use commas."),
]
Kinds = Annotated[
    list[str] | None,
    Option("--kind", "--kinds", help="forward, inverse, simultaneous, limiting or regime."),
]
Distractors = Annotated[bool | None, Option(help="Add one or two facts that play no part.")]
Preset = Annotated[str | None, Option(help="A named set of options, such as hard.")]
Packs = Annotated[list[Path] | None, Option("--pack", help="A folder of your own physics to add.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace the output if it exists.")]


def listed(values: list[str] | None) -> list[str] | None:
    return (
        [name for value in values for name in value.split(",") if name.strip()] if values else None
    )
