"""A million problems on disk, a second worker, and memory over a million resets."""

import subprocess
import sys
import tempfile
import time

import gymnasium as gym
import psutil

from .timing import row


def generating(n, workers):
    """The time, and the most memory that the job and its workers held together."""
    with tempfile.TemporaryDirectory() as folder:
        flags = ["-n", str(n), "--workers", str(workers), "--out", f"{folder}/shards"]
        start, peak = time.perf_counter(), 0
        job = psutil.Popen(
            [sys.executable, "-m", "ipg_env", "generate", *flags], stderr=subprocess.DEVNULL
        )
        while job.poll() is None:
            try:
                peak = max(peak, sum(each.memory_info().rss for each in (job, *job.children())))
            except psutil.NoSuchProcess:
                continue
            time.sleep(0.2)
        assert job.returncode == 0
        taken = time.perf_counter() - start
    row(f"{n:,} problems, workers: {workers}", f"{taken:.0f} s", f"{peak >> 20} MiB")


def resetting():
    env = gym.make("ipg_env:IPG-v0")
    for n in range(1, 1_000_001):
        env.reset()
        if n in (10_000, 100_000, 250_000, 500_000, 1_000_000):
            row(f"after {n:,} resets", f"{psutil.Process().memory_info().rss >> 20} MiB")


if sys.argv[1:] == ["resets"]:
    resetting()
else:
    for size, processes in ((100_000, 1), (100_000, 2), (1_000_000, 2)):
        generating(size, processes)
