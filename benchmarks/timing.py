"""What the benchmarks share. Run each from the project's root: python -m benchmarks.sampling"""

import os
import statistics
import subprocess
import sys
import time


def one_core():
    """Keep this process, and any that it starts, to one core."""
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def side_by_side(jobs, rounds=3):
    """The median time of each job. They take turns, so that a slow spell hits them all."""
    times = [[seconds(job) for job in jobs] for _ in range(rounds)]
    return [statistics.median(own) for own in zip(*times, strict=True)]


def in_new_process(code):
    """The number that the code prints."""
    return float(subprocess.check_output([sys.executable, "-c", code]))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)
