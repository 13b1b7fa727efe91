"""Commands about the physics itself."""

import json
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median
from typing import Annotated

import typer

from . import flags


def formulas(
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
    domain: flags.Domain = None,
    chapter: flags.Chapters = None,
    pack: flags.Packs = None,
) -> None:
    """List the laws."""
    from ..composer.library import load_library
    from ..composer.options import Options

    options = Options.of(domain=domain, chapters=flags.listed(chapter), packs=pack)
    rows = [
        {
            "id": card.id,
            "domain": own_domain,
            "chapter": own_chapter,
            "statement": card.statement,
            "parameters": card.parameters,
            "unit": card.unit,
            "latex": card.latex,
        }
        for card, own_domain, own_chapter, _ in load_library(options.packs).formulas.values()
        if options.domain in (None, own_domain)
        and own_chapter in (options.chapters or [own_chapter])
    ]
    if as_json:
        print(json.dumps(rows, indent=1, ensure_ascii=False))
        return
    heading = None
    for row in rows:
        if heading != (heading := f"{row['domain']} / {row['chapter']}"):
            print(f"\n{heading}")
        print(f"  {row['id']:<40} {row['statement']}")
    print(f"\n{len(rows)} laws")


def check(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            help="A pack's folder, or parts of the built-in pack. Default: all of that."
        ),
    ] = None,
    show: Annotated[int, typer.Option(help="Print so many problems for each stage.")] = 0,
    stage: Annotated[str | None, typer.Option(help="Print details of this stage only.")] = None,
    solutions: Annotated[bool, typer.Option(help="Print the shown problems' solutions.")] = False,
    ranges: Annotated[
        bool, typer.Option(help="Print each value's least, median and greatest.")
    ] = False,
    figures: Annotated[
        Path | None, typer.Option(help="Save the shown problems' figures in this folder, as PNG.")
    ] = None,
    again: Annotated[bool, typer.Option(help="Compile even what has not changed.")] = False,
    seed: flags.Seed = 0,
) -> None:
    """Compile a pack, and check its units, ranges, wording and reachability."""
    from .. import checking
    from ..figures.raster import png
    from ..files import whole_file

    pack, names = checking.locate(paths or [])
    cards = checking.compile_pack(pack, names, again=again)
    report = checking.check(pack, cards, seed, figures=figures is not None)
    for name, problems in report.problems.items():
        if stage not in (None, name):
            continue
        counts = sorted({problem.formula_count for problem in problems})
        kinds = ", ".join(kind for kind, _ in Counter(p.kind for p in problems).most_common())
        distinct = len({problem.signature for problem in problems})
        print(f"{name}: {len(problems)} problems, {distinct} signatures, counts {counts}; {kinds}")
        for quantity, values in report.values[name].items() if ranges else ():
            print(f"    {quantity}: {min(values):.3g}, {median(values):.3g}, {max(values):.3g}")
        for n, problem in enumerate(Random(seed).sample(problems, min(show, len(problems)))):
            if figures and problem.svg:
                with whole_file(figures / f"{name}-{n}.png") as file:
                    file.write(png(problem.svg))
            print(f"\n  [{problem.formula_count}, {problem.kind}] {problem.question}")
            print(f"  -> {problem.answer:.4g} {problem.unit}  ({', '.join(problem.formula_ids)})\n")
            if solutions:
                print(problem.solution, end="\n\n")
    for fault in report.faults:
        print(f"FAULT {fault}")
    print(
        f"{len(report.laws)} laws, {len(report.problems)} stages, {len(report.settings)} settings, "
        f"{len(report.faults)} faults"
    )
    raise typer.Exit(bool(report.faults))
