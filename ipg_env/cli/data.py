"""Commands that read a dataset."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import msgspec
from typer import Argument, Exit, Option

from ..errors import DataError
from ..files import whole_report
from . import flags
from .output import print_facts, print_table

Records = Annotated[
    Path, Argument(help="A file of our records or the paper's, or a folder of them.")
]


def verify(
    file: Records,
    out: Annotated[
        Path | None, Option("--out", "-o", help="Write a JSON line for each row.")
    ] = None,
    unique_signatures: Annotated[
        bool, Option("--unique-signatures", help="Count a repeated signature as a fault.")
    ] = False,
    pack: flags.Packs = None,
) -> None:
    """Check every problem, running its script in the sandbox. Exits with 1 if any has a fault."""
    from tqdm import tqdm

    from ..verifier import Tally, verify_file

    tally = Tally()
    verdicts = verify_file(file, flags.library(pack), unique_signatures=unique_signatures)
    with whole_report(out) if out else nullcontext() as stream:
        for verdict in tqdm(verdicts, unit=" problems", disable=None):
            tally.add(verdict.problem.formula_count if verdict.problem else 0, verdict.faults)
            line = {"row": verdict.row, "ok": not verdict.faults, "faults": verdict.faults}
            if verdict.detail:
                line["detail"] = verdict.detail
                print(verdict.detail, file=sys.stderr)
            if stream:
                stream.write(msgspec.json.encode(line) + b"\n")
    print_table(tally.table())
    raise Exit(bool(tally.faulty.total()))


def report(
    file: Records,
    out: Annotated[Path | None, Option("--out", "-o", help="Write one HTML page.")] = None,
    pack: flags.Packs = None,
) -> None:
    """Summarise a dataset, and plot it on one self-contained page."""
    from ..datasets.report import report_on

    made = report_on(file, flags.library(pack))
    print_facts(made.headlines())
    if out:
        with whole_report(out) as stream:
            stream.write(made.page().encode())


def push(
    path: Records,
    repo_id: Annotated[str, Argument(help="Such as your-name/physics-problems.")],
    public: Annotated[
        bool, Option("--public", help="Let anyone see it. Default: private.")
    ] = False,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Write the repository's files to a folder instead.")
    ] = False,
    out: Annotated[
        Path | None, Option("--out", "-o", help="That folder. Default: the repository's name.")
    ] = None,
    overwrite: flags.Overwrite = False,
    pack: flags.Packs = None,
) -> None:
    """Verify a dataset, and publish it on the Hugging Face Hub."""
    from ..datasets import hub

    library = flags.library(pack)
    if out and not dry_run:
        raise DataError("--out is the folder for --dry-run; add that, or leave --out out")
    if dry_run:
        folder = out or Path(repo_id.replace("/", "--"))
        hub.dry_run(path, repo_id, folder, library, overwrite=overwrite, progress=True)
        print(f"Wrote the repository's files to {folder}")
    else:
        revision = hub.push(
            path, repo_id, library, public=public, overwrite=overwrite, progress=True
        )
        print(f"Pushed {repo_id} at revision {revision}")
