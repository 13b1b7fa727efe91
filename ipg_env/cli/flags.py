"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ..cards.packs import Pack
from ..composer.library import Library, load_library
from ..composer.options import Request

Count = Annotated[
    str | None,
    Option(
        "--formula-count",
        "-k",
        help="A count (4), a range (2-6, the default), or weights (2=1,3=4).",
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
Diagrams = Annotated[bool | None, Option(help="Draw a figure for each problem that has one.")]
DiagramMode = Annotated[
    str | None,
    Option(help="illustrate: the text is complete. read: some givens are in the figure alone."),
]
Preset = Annotated[str | None, Option(help="A named set of options: hard or paper.")]
Packs = Annotated[list[Path] | None, Option("--pack", help="A folder of your own physics to add.")]
Prompt = Annotated[str, Option(help="The prompt, with {question} in it.", show_default=False)]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace the output if it exists.")]

BaseUrl = Annotated[
    str, Option(help="An OpenAI-compatible server. Its key comes from OPENAI_API_KEY.")
]
Model = Annotated[str, Option(help="The model's name on that server.")]
Thinking = Annotated[bool, Option(help="Qwen3's thinking mode, with the sampling that suits it.")]
Temperature = Annotated[float | None, Option(min=0, help="Default: 0.6 thinking, otherwise 0.7.")]
MaxTokens = Annotated[int | None, Option(min=1, help="The budget for one reply.")]
Concurrency = Annotated[int, Option(min=1, help="Requests under way at once.")]
MaxCalls = Annotated[
    int | None, Option(min=0, help="Stop at so many calls, earlier runs' included.")
]

DEFAULT_MODEL = "Qwen/Qwen3-14B"
LOCAL_URL = "http://localhost:8000/v1"


def listed(values: list[str] | None) -> list[str] | None:
    return (
        [name for value in values for name in value.split(",") if name.strip()] if values else None
    )


def request(
    count: str | None,
    split: str,
    domain: str | None,
    chapters: list[str] | None,
    kinds: list[str] | None,
    distractors: bool | None,
    preset: str | None,
    packs: list[Path] | None,
    diagrams: bool | str | None,
) -> Request:
    return Request(
        formula_count=count,
        split=split,
        domain=domain,
        chapters=listed(chapters),
        kinds=listed(kinds),
        distractors=distractors,
        preset=preset,
        packs=packs,
        diagrams=diagrams,
    )


def library(packs: list[Path] | None) -> Library:
    return load_library(tuple(map(Pack.at, packs or ())))
