"""A run's folder: asking the model, storing each reply as it comes, and grading what is stored.

`run.json` holds the settings and the questions, and `replies.jsonl` the replies. `summary.json`
and `report.html` are made from those two, and can be made again.
"""

from __future__ import annotations

import json
import os
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import msgspec
from tqdm import tqdm

from ..client import Client, RequestFailedError, Sampling, Server, connect, for_each, run_to_end
from ..errors import DataError, RequestError
from ..files import only_one, whole_file
from ..journal import Journal, open_journal, set_aside
from ..pages import render
from ..prompt import data_url
from ..tables import read_rows
from .items import Answer, Benchmark, Item, Mark
from .marking import OUTCOMES, mark
from .summary import headlines, percent, summarise

RUN_VERSION = 1
BROWSABLE = 400

Folder = str | os.PathLike[str]


class Run(msgspec.Struct, frozen=True):
    version: int
    settings: dict[str, Any]
    benchmark: Benchmark


class Graded(msgspec.Struct, frozen=True):
    run: Run
    marks: list[Mark]
    summary: dict[str, Any]


@contextmanager
def open_run(folder: Path, settings: dict[str, Any], benchmark: Benchmark) -> Iterator[Journal]:
    run = Run(
        RUN_VERSION,
        json.loads(json.dumps(settings)),
        msgspec.structs.replace(benchmark, left_out=()),
    )
    saved, replies = folder / "run.json", folder / "replies.jsonl"
    ours = ("replies.jsonl", "summary.json", "report.html")
    if not saved.exists() and any((folder / name).exists() for name in ours):
        raise DataError(f"{folder} holds files of something else; name another folder")
    with only_one(folder):
        if saved.exists() and (changed := _differences(_read_run(folder), run)):
            with open_journal(replies) as journal:
                answers = [entry.get("answer", entry) for entry in journal.entries]
            # A run in which every reply failed or was cut off has nothing to go on with.
            if any(not (each.get("error") or each.get("cut_off")) for each in answers):
                raise DataError(
                    f"{folder} holds a run with other settings ({', '.join(changed)}); use the "
                    "same ones, or another folder"
                )
            set_aside(replies)
        with whole_file(saved) as stream:
            stream.write(msgspec.json.encode(run))
        with open_journal(replies) as journal:
            yield journal


def _differences(earlier: Run, run: Run) -> list[str]:
    names = run.settings | earlier.settings
    changed = [name for name in names if run.settings.get(name) != earlier.settings.get(name)]
    return changed + ["the problems or the prompt"] * (
        earlier.benchmark.items != run.benchmark.items
    )


async def ask(client: Client, item: Item, sample: int) -> Answer:
    content: Any = item.prompt
    if item.image:
        picture = {"type": "image_url", "image_url": {"url": data_url(item.image)}}
        content = [picture, {"type": "text", "text": item.prompt}]
    try:
        return Answer(item.id, sample, *await client.ask([{"role": "user", "content": content}]))
    except RequestFailedError as error:
        return Answer(item.id, sample, error=str(error))


def evaluate(
    benchmark: Benchmark,
    out: Folder,
    server: Server,
    *,
    sampling: Sampling | None = None,
    samples: int = 1,
    progress: bool = False,
    serving: Callable[[], AbstractContextManager[object]] = nullcontext,
) -> dict[str, Any]:
    """Ask for every reply that `out` does not hold yet, and return the summary.

    `serving` starts the server, and is not called if there is nothing to ask.
    """
    if samples < 1:
        raise RequestError("samples must be at least 1")
    folder, chosen = Path(out), sampling or Sampling()
    settings = {"model": server.model, "samples": samples, **chosen.fields()}

    async def run(journal: Journal, waiting: list[tuple[Item, int]], bar: tqdm[Any]) -> None:
        async with connect(server, chosen) as client:

            async def work(job: tuple[Item, int]) -> None:
                answer = msgspec.structs.asdict(await ask(client, *job))
                journal.add(
                    **answer,
                    **({"refused_fields": sorted(client.dropped)} if client.dropped else {}),
                )
                bar.update()

            await for_each(waiting, work, server.concurrency)

    with open_run(folder, settings, benchmark) as journal:
        done = {(entry["id"], entry["sample"]) for entry in journal.entries if not entry["error"]}
        waiting = [
            (item, n)
            for n in range(samples)
            for item in benchmark.items
            if (item.id, n) not in done
        ]
        if waiting:
            for stale in ("summary.json", "report.html"):
                (folder / stale).unlink(missing_ok=True)
            total = len(done) + len(waiting)
            with (
                serving(),
                tqdm(total=total, initial=len(done), unit=" replies", disable=not progress) as bar,
            ):
                run_to_end(run(journal, waiting, bar))
        return regrade(folder)


def grade_replies(benchmark: Benchmark, replies: Folder, out: Folder) -> dict[str, Any]:
    """Grade a file with lines of `id` and `completion`. An id that recurs gives further samples."""
    folder, path = Path(out), Path(replies)
    if (
        path.resolve().parent == folder.resolve()
        and path.name == "replies.jsonl"
        and (folder / "run.json").exists()
    ):
        if _read_run(folder).benchmark.items != benchmark.items:
            raise DataError(f"{folder} holds a run on other problems; name another --out")
        return regrade(folder)
    wanted, left_out = {item.id for item in benchmark.items}, set(benchmark.left_out)
    seen: Counter[str] = Counter()
    answers = []
    for row in read_rows(path, ("id", "completion")):
        fields = row.whole()
        name, completion = str(fields.get("id")).strip(), fields.get("completion")
        if not {"id", "completion"} <= fields.keys() or not isinstance(
            completion, str | int | float | None
        ):
            raise DataError(f"{row.place} needs an `id`, and a `completion` that is text")
        if name not in wanted and name not in left_out:
            raise DataError(
                f"{row.place}: {benchmark.name} has no id {name!r}; its ids look like "
                f"{benchmark.items[0].id!r}"
            )
        if name in wanted and not fields.get("error"):
            cut_off = fields.get("cut_off") is True or fields.get("finish_reason") == "length"
            answers.append(
                Answer(
                    name, seen[name], "" if completion is None else str(completion), cut_off=cut_off
                )
            )
            seen[name] += 1
    if not answers:
        raise DataError(f"{path} has no reply to a problem of {benchmark.name}")
    # Replies from a file cost nothing to grade again, so an earlier grading of a file gives way.
    if (folder / "run.json").exists() and _read_run(folder).settings.get("from_file"):
        (folder / "replies.jsonl").unlink(missing_ok=True)
    with open_run(
        folder, {"model": path.stem, "samples": 1, "from_file": True}, benchmark
    ) as journal:
        for answer in answers:
            journal.add(**msgspec.structs.asdict(answer))
        return regrade(folder)


def read_graded(out: Folder) -> Graded:
    folder = Path(out)
    run = _read_run(folder)
    if run.settings.get("job") == "assess":
        raise DataError(f"{folder} holds an assessment, which ipg assess alone reads")
    items = {item.id: item for item in run.benchmark.items}
    answers: dict[tuple[str, int], Answer] = {}
    refused: set[str] = set()
    rows = list(read_rows(folder / "replies.jsonl"))
    # A kill may have cut the last line short.
    for row in rows[:-1] if rows and rows[-1].damage else rows:
        fields = {
            key: value for key, value in row.whole().items() if key in Answer.__struct_fields__
        }
        if fields.get("id") not in items:
            raise DataError(f"{row.place} is no reply to a problem of this run")
        answer = Answer(**fields)
        answers[answer.id, answer.sample] = answer
        refused.update(row.fields.get("refused_fields", ()))
    marks = [
        mark(items[a.id], a, run.benchmark.tolerance)
        for _, a in sorted(answers.items())
        if not a.error
    ]
    errors = Counter(answer.error for answer in answers.values() if answer.error)
    missing = sum(
        (name, n) not in answers for name in items for n in range(run.settings["samples"])
    )
    summary = summarise(run.benchmark, marks, errors, missing)
    return Graded(
        run,
        marks,
        summary
        | {"settings": run.settings, "refused_fields": sorted(refused), "version": RUN_VERSION},
    )


def regrade(out: Folder) -> dict[str, Any]:
    """Grade a run's stored replies, without the model, and write its summary and its report."""
    graded = read_graded(out)
    shown = graded.marks[:: -(-len(graded.marks) // BROWSABLE) or 1]
    page = render(
        "evaluation.html",
        summary=graded.summary,
        facts=headlines(graded.summary),
        percent=percent,
        outcomes=OUTCOMES,
        marks=shown,
    )
    with whole_file(Path(out, "report.html")) as stream:
        stream.write(page.encode())
    with whole_file(Path(out, "summary.json")) as stream:
        stream.write(json.dumps(graded.summary, indent=1).encode() + b"\n")
    return graded.summary


def _read_run(folder: Path) -> Run:
    try:
        run = msgspec.json.decode((folder / "run.json").read_bytes(), type=Run)
    except (OSError, msgspec.DecodeError) as error:
        raise DataError(f"{folder} holds no evaluation run in run.json ({error})") from None
    if run.version > RUN_VERSION:
        raise DataError(f"{folder} was written by a later release; upgrade ipg-env")
    return run
