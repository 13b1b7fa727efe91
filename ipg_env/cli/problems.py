"""Commands that make problems."""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
from typer import Option

from ..errors import DataError
from ..files import whole_file
from ..prompt import PROMPT
from . import flags


def sample(
    formula_count: flags.Count = None,
    seed: Annotated[int | None, Option(help="Picks the stream. Default: a fresh one.")] = None,
    index: Annotated[int, Option(help="The problem's place in the stream.")] = 0,
    split: flags.Split = "train",
    domain: flags.Domain = None,
    chapter: flags.Chapters = None,
    kind: flags.Kinds = None,
    distractors: flags.Distractors = None,
    diagrams: flags.Diagrams = None,
    diagram_mode: flags.DiagramMode = None,
    preset: flags.Preset = None,
    pack: flags.Packs = None,
    figure: Annotated[
        Path | None, Option(help="Save the figure in this .svg, .png or .tex file.")
    ] = None,
    overwrite: flags.Overwrite = False,
    as_json: Annotated[bool, Option("--json", help="Print the record.")] = False,
) -> None:
    """Show a problem, its solution and its script."""
    from secrets import randbelow

    from ..composer.sampler import sample as draw

    seed = randbelow(10**6) if seed is None else seed
    if figure and figure.suffix.lower() not in (".svg", ".png", ".tex", ".tikz"):
        raise DataError("a figure must be a .svg, .png or .tex file")
    drawn = diagram_mode or diagrams or bool(figure)
    request = flags.request(
        formula_count, split, domain, chapter, kind, distractors, preset, pack, drawn
    )
    problem = draw(seed=seed, index=index, **request)
    if figure and problem.svg and problem.tikz:
        forms = {".svg": problem.svg.encode, ".png": problem.png}
        with whole_file(figure, overwrite=overwrite) as stream:
            stream.write(forms.get(figure.suffix.lower(), problem.tikz.encode)() or b"")
    elif drawn and not problem.svg:
        print("This problem has no figure.", file=sys.stderr)
    if as_json:
        print(msgspec.json.encode(problem).decode())
        return
    print(
        f"# Problem (seed {seed}; {problem.chapter}; {problem.kind}; formula count "
        f"{problem.formula_count})"
    )
    print(
        f"\n{problem.question}\n\n# Solution\n\n{problem.solution}\n\n# Script\n\n{problem.script}"
    )
    if problem.svg and not figure:
        print(f"# Figure\n\n{problem.svg}\n")
    print(f"# Answer: {problem.answer:.6g} {problem.unit}")


def generate(
    out: Annotated[
        Path,
        Option("--out", "-o", help="A .jsonl or .parquet file, or a folder for Parquet shards."),
    ],
    n: Annotated[int | None, Option("-n", "--number", help="How many. Default: 1,000.")] = None,
    formula_count: flags.Count = None,
    seed: flags.Seed = 0,
    split: Annotated[
        str, Option(help="train, validation, test, or all for 80, 10 and 10%.")
    ] = "train",
    domain: flags.Domain = None,
    chapter: flags.Chapters = None,
    kind: flags.Kinds = None,
    distractors: flags.Distractors = None,
    diagrams: flags.Diagrams = None,
    diagram_mode: flags.DiagramMode = None,
    preset: flags.Preset = None,
    pack: flags.Packs = None,
    unique_signatures: Annotated[
        bool | None, Option(help="Keep one problem for each signature.")
    ] = None,
    row_format: Annotated[str, Option("--format", help="records, sft, grpo or verl.")] = "records",
    prompt: flags.Prompt = PROMPT,
    target: Annotated[
        str, Option(help="What an SFT reply shows: solution or script.")
    ] = "solution",
    think: Annotated[bool, Option(help="Put an SFT reply's working inside <think>.")] = True,
    workers: Annotated[int | None, Option(help="Processes to use. Default: all cores.")] = None,
    ray: Annotated[bool, Option("--ray", help="Run on Ray Data, at RAY_ADDRESS if set.")] = False,
    overwrite: flags.Overwrite = False,
) -> None:
    """Write a dataset. If it is interrupted, the same command finishes it."""
    from ..datasets import generate as write

    manifest = write(
        out,
        n,
        workers=workers,
        ray=ray,
        overwrite=overwrite,
        progress=True,
        seed=seed,
        format=row_format.lower(),
        prompt=prompt,
        target=target,
        think=think,
        unique_signatures=unique_signatures,
        **flags.request(
            formula_count,
            split,
            domain,
            chapter,
            kind,
            distractors,
            preset,
            pack,
            diagram_mode or diagrams,
        ),
    )
    print(f"Wrote {sum(manifest['rows'].values()):,} problems to {out}", file=sys.stderr)


def worksheet(
    out: Annotated[Path, Option("--out", "-o", help="A .html or .tex file.")],
    n: Annotated[int, Option("-n", "--number", help="How many problems.")] = 10,
    title: Annotated[str, Option(help="The heading.")] = "Physics problems",
    formula_count: flags.Count = None,
    seed: flags.Seed = 0,
    split: flags.Split = "train",
    domain: flags.Domain = None,
    chapter: flags.Chapters = None,
    kind: flags.Kinds = None,
    distractors: flags.Distractors = None,
    diagrams: flags.Diagrams = True,
    diagram_mode: flags.DiagramMode = None,
    preset: flags.Preset = None,
    pack: flags.Packs = None,
    overwrite: flags.Overwrite = False,
) -> None:
    """Write a printable problem set, with figures and an answer key."""
    from ..worksheet import worksheet as write

    drawn = diagram_mode or diagrams
    request = flags.request(
        formula_count, split, domain, chapter, kind, distractors, preset, pack, drawn
    )
    write(out, n, title=title, seed=seed, overwrite=overwrite, **request)
    print(f"Wrote {n:,} problems to {out}", file=sys.stderr)
