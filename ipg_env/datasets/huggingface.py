"""Problems as Hugging Face datasets, with the rows that `ipg generate` would write."""

import itertools
import sys
from collections.abc import Iterator
from contextlib import closing
from typing import Any, Unpack

from ..extras import require
from .formats import Layout
from .job import Job, JobOptions, Selection
from .workers import chunks


def dataset(n: int | None = None, *, workers: int | None = 1, **options: Unpack[JobOptions]) -> Any:
    """A `datasets.Dataset` of `n` problems, held in memory."""
    splits = _build(Job.of(n, **options), workers)
    return require("datasets", "hub").concatenate_datasets(list(splits.values()))


def dataset_dict(
    n: int | None = None, *, workers: int | None = 1, **options: Unpack[JobOptions]
) -> Any:
    """A `datasets.DatasetDict` of `n` problems in all: 80% train, 10% validation and 10% test."""
    options["split"] = "all"
    return require("datasets", "hub").DatasetDict(_build(Job.of(n, **options), workers))


def iterable_dataset(n: int | None = None, **options: Unpack[JobOptions]) -> Any:
    """A `datasets.IterableDataset`. Without `n` it is endless, and does not look for repeats."""
    job = Job.of(sys.maxsize if n is None else n, **options)

    def rows() -> Iterator[dict[str, Any]]:
        for split in job.sizes:
            endless = (job.problems(split, at, at + 1)[0] for at in itertools.count())
            yield from map(job.layout.row, Selection(job, split).problems() if n else endless)

    return require("datasets", "hub").IterableDataset.from_generator(
        rows, features=features(job.layout)
    )


def features(layout: Layout) -> Any:
    return require("datasets", "hub").Features.from_arrow_schema(layout.schema())


def _build(job: Job, workers: int | None) -> dict[str, Any]:
    import pyarrow as pa

    datasets = require("datasets", "hub")
    splits = {}
    for split in job.sizes:
        selection, batches = Selection(job, split), []
        with closing(chunks(job, split, 0, arrow=True, workers=workers)) as stream:
            while not selection.full:
                chunk = next(stream)
                batches.append(chunk.rows.take(pa.array(selection.positions(chunk), pa.int64())))
        splits[split] = datasets.Dataset(pa.Table.from_batches(batches), split=split)
    return splits
