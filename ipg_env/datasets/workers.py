"""Making a stream's chunks in order: in this process, on several cores, or on a Ray cluster."""

import itertools
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Generator
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from queue import Queue
from typing import Any

from ..errors import IPGError, RequestError
from ..extras import require
from .job import Chunk, Job

# Below this many chunks, starting workers costs more than it saves.
LEAST_FOR_WORKERS = 15
CHUNKS_AHEAD = 3
CHUNKS_PER_RAY_BLOCK = 10


def chunks(
    job: Job, split: str, start: int, *, arrow: bool, workers: int | None = 1, ray: bool = False
) -> Generator[Chunk, None, None]:
    """Endless chunks from index `start`. With `workers=None`, every core is used if that pays."""
    size = job.sizes[split]
    starts = itertools.count(start, job.chunk_size(split))
    make = partial(job.chunk, split, arrow=arrow)
    if workers is None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        workers = (cores or 1) if size >= LEAST_FOR_WORKERS * job.chunk_size(split) else 1
    if workers < 1:
        raise RequestError("workers must be at least 1")
    if ray:
        wave = max(1, (size - start) // job.chunk_size(split) + 1)
        while True:
            yield from _on_ray(make, list(itertools.islice(starts, wave)))
            wave = max(CHUNKS_PER_RAY_BLOCK, wave // 10)
    elif workers == 1:
        yield from map(make, starts)
    else:
        yield from _on_cores(make, start, job.chunk_size(split), workers)


def _on_cores(
    make: "partial[Chunk]", start: int, step: int, workers: int
) -> Generator[Chunk, None, None]:
    """Workers take turns, each with its own pipe.

    A process pool shares one, and waits for ever if a worker is killed part-way through a message.
    """
    processes, pipes = [], []
    try:
        for n in range(workers):
            pipe, end = multiprocessing.Pipe(duplex=False)
            arguments = make, start + n * step, workers * step, end
            process = multiprocessing.Process(target=_work, args=arguments, daemon=True)
            process.start()
            end.close()
            processes.append(process)
            pipes.append(pipe)
        for pipe in itertools.cycle(pipes):
            try:
                made = pipe.recv()
            except (EOFError, OSError):
                cause = "a worker was killed, perhaps for memory; run this again to go on"
                raise IPGError(cause) from None
            if isinstance(made, Exception):
                raise made
            yield made
    finally:
        for process in processes:
            process.kill()
            process.join()


def _work(make: "partial[Chunk]", start: int, step: int, pipe: Connection) -> None:
    _follow_parent()
    ready: Queue[bytes] = Queue(CHUNKS_AHEAD)

    def send() -> None:
        with suppress(BrokenPipeError):
            while True:
                pipe.send_bytes(ready.get())

    threading.Thread(target=send, daemon=True).start()
    for index in itertools.count(start, step):
        try:
            ready.put(pickle.dumps(make(index)))
        except Exception as error:  # the parent raises it, as it would with no workers
            ready.put(pickle.dumps(error))


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and exit if it is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()


def _on_ray(make: "partial[Chunk]", starts: list[int]) -> Generator[Chunk, None, None]:
    data = require("ray.data", "ray")

    def work(row: dict[str, Any]) -> dict[str, bytes]:
        return {"chunk": pickle.dumps(make(starts[0] + int(row["id"]) * step))}

    step = starts[1] - starts[0] if starts[1:] else 0
    blocks = -(-len(starts) // CHUNKS_PER_RAY_BLOCK)
    made = data.range(len(starts), override_num_blocks=blocks).map(work)
    made.context.execution_options.preserve_order = True
    yield from (pickle.loads(row["chunk"]) for row in made.iter_rows())
