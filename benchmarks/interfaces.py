"""The same work through each interface that users call, small and large."""

import itertools
import subprocess
import sys
import tempfile
from functools import partial

import gymnasium as gym

import ipg_env
from ipg_env.curricula import load_curriculum
from ipg_env.datasets import dataset
from ipg_env.trl import training_dataset

from .timing import one_core, row, seconds

REPLY = r"So the answer is \boxed{1.23}."


def sampling(n):
    for index in range(n):
        ipg_env.sample(seed=n, index=index)


def resetting(n, *, stepping=False, **options):
    env = gym.make("IPG-v0", **options)
    for _ in range(n):
        env.reset()
        if stepping:
            env.step(REPLY)


def in_vectors(mode, n):
    envs = gym.make_vec("IPG-v0", 4, mode)
    envs.reset()
    for _ in range(n // 2):  # every other step resets
        envs.step((REPLY,) * 4)
    envs.close()


def streaming(n):
    assert len(list(itertools.islice(training_dataset(load_curriculum("paper")), n))) == n


def command(folder, *arguments):
    line = [sys.executable, "-m", "ipg_env", *map(str, arguments)]
    subprocess.run(line, cwd=folder, check=True, capture_output=True)


def generating(folder, suffix, flags, n):
    command(folder, "generate", "-n", n, "--out", f"{n}{suffix}", "--overwrite", *flags)


one_core()
sampling(5000)
with tempfile.TemporaryDirectory() as scratch:
    for name, work in {
        "`sample`": sampling,
        "`reset`": resetting,
        "`reset` and `step`": partial(resetting, stepping=True),
        "the same, with the adaptive curriculum": partial(
            resetting, stepping=True, curriculum="adaptive"
        ),
        "the same, four sync environments": partial(in_vectors, "sync"),
        "the same, four async environments": partial(in_vectors, "async"),
        "`training_dataset`": streaming,
        "`dataset`": dataset,
        "`ipg generate`, JSONL": partial(generating, scratch, ".jsonl", []),
        "`ipg generate`, Parquet": partial(generating, scratch, ".parquet", []),
        "`ipg verify`": lambda n: command(scratch, "verify", f"{n}.jsonl"),
        "`ipg report`": lambda n: command(scratch, "report", f"{n}.jsonl", "--out", "report.html"),
    }.items():
        small, large = (seconds(partial(work, n)) for n in (100, 10_000))
        row(name, f"{small:.2f} s", f"{10_000 / large:,.0f}/s")
    taken = seconds(partial(generating, scratch, ".parquet", ["--diagrams"], 500))
    row("`ipg generate --diagrams`, Parquet with PNG", "", f"{500 / taken:,.0f}/s")
