"""Writing a job to disk, so that it can be killed at any point and taken up again.

Shards gather in a hidden folder beside the output, each with a note of what it holds. Only when
all are there does the output get its name.
"""

from __future__ import annotations

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, Unpack

import msgspec
from tqdm import tqdm

from ..errors import DataError, RequestError
from ..files import only_one, refuse_to_overwrite, whole_file
from .job import Job, JobOptions, Selection
from .workers import chunks

if TYPE_CHECKING:
    import pyarrow as pa

SHARD_ROWS = 20_000
ROW_GROUP = 2000
MANIFEST = "manifest.json"


class _Note(msgspec.Struct):
    stop: int = 0
    keys: list[int] = []
    counts: list[int] = []


def manifest_path(out: Path) -> Path:
    return out / MANIFEST if out.is_dir() else out.with_name(f"{out.name}.{MANIFEST}")


def generate(
    out: str | os.PathLike[str],
    n: int | None = None,
    *,
    workers: int | None = 1,
    ray: bool = False,
    overwrite: bool = False,
    progress: bool = False,
    shard_rows: int = SHARD_ROWS,
    **options: Unpack[JobOptions],
) -> dict[str, Any]:
    """Write `n` problems to a `.jsonl` or `.parquet` file, or to a folder of Parquet shards.

    Run it again after an interruption, and it goes on from the last shard. Returns the manifest.
    """
    out = Path(os.path.abspath(out))
    suffix = out.suffix.lower()
    folder = suffix not in (".jsonl", ".parquet")
    if folder and suffix[1:].isalpha() and not out.is_dir():
        raise DataError(f"can't write {suffix}; name a .jsonl or .parquet file, or a folder")
    job = Job.of(n, **options)
    _check_destination(out, folder=folder, overwrite=overwrite)
    manifest = job.manifest()
    work = out.with_name(f".{out.name}.partial")
    with only_one(work):
        _begin(work, manifest, overwrite=overwrite)
        try:
            with tqdm(total=sum(job.sizes.values()), unit=" problems", disable=not progress) as bar:
                arrow = suffix != ".jsonl"
                shards = [
                    shard
                    for split in job.sizes
                    for shard in _fill(job, split, work, bar, arrow, workers, ray, shard_rows)
                ]
        except RequestError:
            shutil.rmtree(work, ignore_errors=True)
            raise
        _finish(job, shards, work, out, folder=folder)
    shutil.rmtree(work)
    return manifest


def _check_destination(out: Path, *, folder: bool, overwrite: bool) -> None:
    if not (folder and out.is_dir()):
        refuse_to_overwrite(out, overwrite=overwrite)
        return
    entries = [path.name for path in out.iterdir()]
    if entries and not overwrite:
        raise DataError(f"{out} is not empty; pass --overwrite to replace it")
    if entries and (
        MANIFEST not in entries
        or any(n != MANIFEST and not n.endswith(".parquet") for n in entries)
    ):
        raise DataError(f"{out} holds files that ipg generate did not write; name another folder")


def _begin(work: Path, manifest: dict[str, Any], *, overwrite: bool) -> None:
    saved = work / MANIFEST
    if saved.exists() and json.loads(saved.read_bytes()) != manifest:
        if not overwrite and any(work.glob("*.note")):
            raise DataError(
                f"{work} holds an unfinished job with other options or another release; finish it "
                f"with `{json.loads(saved.read_bytes())['command']}`, or pass --overwrite to drop "
                "it"
            )
        for path in work.glob("*-*"):
            path.unlink()
    with whole_file(saved) as stream:
        stream.write(json.dumps(manifest, indent=1).encode() + b"\n")


def _fill(
    job: Job,
    split: str,
    work: Path,
    bar: tqdm[Any],
    arrow: bool,
    workers: int | None,
    ray: bool,
    shard_rows: int,
) -> list[Path]:
    selection = Selection(job, split)
    shards: list[Path] = []
    stop = 0

    def next_shard() -> tuple[Path, Path]:
        shard = work / f"{split}-{len(shards):05}.{'parquet' if arrow else 'jsonl'}"
        return shard, shard.with_suffix(".note")

    while all(path.exists() for path in next_shard()):
        done = msgspec.json.decode(next_shard()[1].read_bytes(), type=_Note)
        selection.seen.update(done.keys)
        selection.by_count.update(done.counts)
        stop = done.stop
        bar.update(len(done.keys))
        shards.append(next_shard()[0])

    def rows(note: _Note) -> Iterator[Any]:
        while not selection.full and len(note.keys) < shard_rows:
            chunk = next(stream)
            kept = selection.positions(chunk)
            note.stop = chunk.stop
            note.keys += [chunk.keys[n] for n in kept]
            note.counts += [chunk.counts[n] for n in kept]
            bar.update(len(kept))
            if len(kept) == len(chunk.keys):
                yield chunk.rows
            elif kept:
                yield chunk.rows.take(kept) if arrow else [chunk.rows[n] for n in kept]

    with closing(chunks(job, split, stop, arrow=arrow, workers=workers, ray=ray)) as stream:
        while not selection.full:
            (shard, note_path), note = next_shard(), _Note()
            with whole_file(shard) as file:
                if arrow:
                    write_parquet(file, job.layout.schema(), rows(note))
                else:
                    file.writelines(line for lines in rows(note) for line in lines)
            with whole_file(note_path) as file:
                file.write(msgspec.json.encode(note))
            shards.append(shard)
    return shards


def write_parquet(file: BinaryIO, schema: pa.Schema, batches: Iterable[pa.RecordBatch]) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    with pq.ParquetWriter(file, schema, compression="zstd") as writer:
        group: list[pa.RecordBatch] = []
        for batch in batches:
            group.append(batch)
            if sum(map(len, group)) >= ROW_GROUP:
                writer.write_table(pa.Table.from_batches(group, schema))
                group = []
        if group:
            writer.write_table(pa.Table.from_batches(group, schema))


def _finish(job: Job, shards: list[Path], work: Path, out: Path, *, folder: bool) -> None:
    if folder:
        whole, old = work / "whole", work / "replaced"
        whole.mkdir(exist_ok=True)
        for path in (*shards, work / MANIFEST):
            path.replace(whole / path.name)
        if out.exists():
            shutil.rmtree(old, ignore_errors=True)
            out.replace(old)
        whole.replace(out)
        return
    joined = shards[0] if len(shards) == 1 else work / "joined"
    if len(shards) > 1:
        with whole_file(joined) as file:
            if out.suffix.lower() == ".parquet":
                import pyarrow.parquet as pq

                batches = (
                    b for shard in shards for b in pq.ParquetFile(shard).iter_batches(ROW_GROUP)
                )
                write_parquet(file, job.layout.schema(), batches)
            else:
                for shard in shards:
                    with shard.open("rb") as part:
                        shutil.copyfileobj(part, file)
    manifest_path(out).unlink(missing_ok=True)
    joined.replace(out)
    (work / MANIFEST).replace(manifest_path(out))
