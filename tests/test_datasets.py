import json
import resource
import shlex
import shutil
import subprocess
import sys

import datasets
import numpy as np
import psutil
import pytest

from ipg_env import IPGError, sample
from ipg_env.datasets import dataset, dataset_dict, generate, iterable_dataset, read_problems
from ipg_env.datasets.formats import FORMATS, Layout
from ipg_env.rewards import compute_score, ipg_accuracy

from .conftest import ROOT, command
from .servers import wait_until


def opened(path, tmp_path):
    kind = "json" if path.suffix == ".jsonl" else "parquet"
    return datasets.load_dataset(
        kind, data_files=str(path), split="train", cache_dir=tmp_path / "hf"
    )


@pytest.mark.parametrize("suffix", [".jsonl", ".parquet"])
@pytest.mark.parametrize("name", FORMATS)
def test_every_format_holds_the_streams_problems(ipg, tmp_path, name, suffix):
    ipg(
        "generate",
        "-n",
        20,
        "--formula-count",
        "1-8",
        "--seed",
        4,
        "--format",
        name,
        "--out",
        f"d{suffix}",
    )
    rows = opened(tmp_path / f"d{suffix}", tmp_path)
    assert len(rows) == 20
    for index, row in enumerate(rows):
        problem = sample((1, 8), seed=4, index=index)
        assert problem.question in (
            row["question"] if name == "records" else row["prompt"][0]["content"]
        )
        assert_usable(name, row, problem.solution)


def assert_usable(name, row, solution):
    if name == "sft":
        reply = row["completion"][0]["content"]
        assert reply.startswith("<think>\nWe know") and reply.endswith(
            solution.rpartition("\n\n")[2]
        )
    elif name == "verl":
        truth = row["reward_model"]["ground_truth"]
        scores = [
            compute_score("ipg", reply, truth, extra)
            for reply in (solution, "?")
            for extra in (row["extra_info"], None)
        ]
        assert scores == [1, 1, 0, 0]
    else:
        columns = {key: [value] * 2 for key, value in row.items()}
        assert ipg_accuracy(completions=[solution, r"\boxed{0}"], **columns) == [1, 0]


@pytest.mark.parametrize("suffix", [".jsonl", ".parquet"])
def test_what_the_first_release_stored_still_opens(tmp_path, suffix):
    stored = ROOT / "tests/data/version-1"
    problems = list(read_problems(stored / f"records{suffix}"))
    assert [problem.score(problem.solution) for problem in problems] == [1.0] * 4
    for name in FORMATS:
        for row, problem in zip(
            opened(stored / f"{name}{suffix}", tmp_path), problems, strict=True
        ):
            assert_usable(name, row, problem.solution)


def test_rows_do_not_depend_on_workers_or_shards(tmp_path):
    generate(tmp_path / "one.jsonl", 900, formula_count=1, chapters="polarisation")
    generate(
        tmp_path / "many.jsonl",
        900,
        formula_count=1,
        chapters="polarisation",
        workers=3,
        shard_rows=300,
    )
    generate(
        tmp_path / "many.parquet",
        900,
        formula_count=1,
        chapters="polarisation",
        workers=2,
        shard_rows=300,
    )
    assert (tmp_path / "one.jsonl").read_bytes() == (tmp_path / "many.jsonl").read_bytes()
    problems = list(read_problems(tmp_path / "one.jsonl"))
    assert problems == list(read_problems(tmp_path / "many.parquet"))
    assert len({problem.question for problem in problems}) == 900


def test_a_folder_of_splits_and_its_manifest(ipg, tmp_path):
    ipg("generate", "-n", 100, "--split", "all", "-k", "2=1,3=2", "--distractors", "--out", "first")
    splits = datasets.load_dataset(str(tmp_path / "first"), cache_dir=tmp_path / "hf")
    assert splits.num_rows == {"train": 80, "validation": 10, "test": 10}
    manifest = json.loads((tmp_path / "first/manifest.json").read_text())
    ipg(*shlex.split(manifest["command"])[1:], "--out", "again")
    assert list(read_problems(tmp_path / "first")) == list(read_problems(tmp_path / "again"))
    in_memory = dataset_dict(100, formula_count={2: 1, 3: 2}, distractors=True)
    assert all(in_memory[split].to_list() == splits[split].to_list() for split in splits)


def test_one_call_gives_a_dataset():
    rows = dataset(30, format="grpo", seed=2).to_list()
    assert rows == list(iterable_dataset(30, format="grpo", seed=2))
    assert rows == list(iterable_dataset(format="grpo", seed=2).take(30))


def test_the_papers_shape(ipg, tmp_path):
    ipg("generate", "--preset", "paper", "--out", "paper.jsonl")
    problems = list(read_problems(tmp_path / "paper.jsonl"))
    assert len({p.signature for p in problems}) == len(problems) == 1335
    assert [sum(p.formula_count == k for p in problems) for k in range(2, 7)] == [
        261,
        814,
        198,
        60,
        2,
    ]
    assert {p.domain for p in problems} == {"mechanics"}


def test_asking_for_more_than_exists_ends(tmp_path):
    with pytest.raises(IPGError, match="ran out of unique signatures"):
        generate(
            tmp_path / "d.jsonl",
            5000,
            formula_count=1,
            chapters="polarisation",
            unique_signatures=True,
        )
    assert list(tmp_path.iterdir()) == []


def test_nothing_is_overwritten_unasked(ipg, tmp_path):
    (tmp_path / "d.jsonl").write_text("mine")
    assert "--overwrite" in ipg("generate", "-n", 2, "--out", "d.jsonl", status=2).stderr
    assert "did not write" in ipg("generate", "-n", 2, "--out", ".", "--overwrite", status=2).stderr
    assert (tmp_path / "d.jsonl").read_text() == "mine"
    ipg("generate", "-n", 2, "--out", "d.jsonl", "--overwrite")
    assert len(list(read_problems(tmp_path / "d.jsonl"))) == 2


def test_a_killed_job_leaves_no_output_and_resumes(tmp_path):
    out, options = tmp_path / "d.jsonl", {"formula_count": 2, "shard_rows": 400}
    code = (
        f"from ipg_env.datasets import generate; generate({str(out)!r}, 6000, workers=2, "
        f"**{options})"
    )
    job = subprocess.Popen([sys.executable, "-c", code])
    first = tmp_path / ".d.jsonl.partial/train-00001.note"
    wait_until(first.exists)
    job.kill()
    job.wait()
    assert not out.exists()
    with pytest.raises(IPGError, match="unfinished job"):
        generate(out, 6000, seed=1, **options)
    # If the first shard were made again, this mark would be lost.
    shard = first.with_name("train-00000.jsonl")
    shard.write_bytes(shard.read_bytes().replace(b'"composer"', b'"resumed!"', 1))
    generate(out, 6000, **options)
    generate(tmp_path / "whole.jsonl", 6000, **options)
    assert out.read_bytes() == (tmp_path / "whole.jsonl").read_bytes().replace(
        b'"composer"', b'"resumed!"', 1
    )


def test_a_full_disk_leaves_nothing_that_looks_complete(tmp_path):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    arguments = command("generate", "-n", 500, "--out", "d.jsonl")
    result = subprocess.run(
        arguments, cwd=tmp_path, capture_output=True, text=True, preexec_fn=little_room
    )
    assert result.returncode == 2 and "File too large" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == [".d.jsonl.partial"]


def test_a_damaged_row_is_reported_with_its_line(ipg, tmp_path):
    generate(tmp_path / "d.jsonl", 3)
    with (tmp_path / "d.jsonl").open("a") as stream:
        stream.write('{"id": "x", "answer": "many"}\n')
    assert "d.jsonl, line 4" in ipg("report", "d.jsonl", status=2).stderr


def test_ray_gives_the_same_rows(tmp_path):
    # Ray probes cloud metadata addresses as it starts, so it runs where there is only loopback.
    if not shutil.which("ip") or subprocess.run(["unshare", "-n", "true"]).returncode:
        pytest.skip("no network namespace can be made")
    arguments = shlex.join(
        command("generate", "-n", 2500, "--ray", "--out", tmp_path / "ray.jsonl")
    )
    subprocess.run(
        ["unshare", "-n", "sh", "-c", f"ip link set lo up && {arguments}"], check=True, timeout=400
    )
    generate(tmp_path / "one.jsonl", 2500)
    assert (tmp_path / "ray.jsonl").read_bytes() == (tmp_path / "one.jsonl").read_bytes()


def test_a_killed_worker_ends_the_job_with_a_message(tmp_path):
    arguments = ["generate", "-n", 100_000, "--workers", 2, "--out", tmp_path / "d.jsonl"]
    job = psutil.Popen(command(*arguments), stderr=subprocess.PIPE, text=True)
    try:
        wait_until(lambda: len(job.children()) == 2 and job.children()[0].cpu_times().user > 0.3)
        job.children()[0].kill()
        assert "a worker was killed" in job.communicate(timeout=60)[1]
    finally:
        if job.poll() is None:
            job.kill()


def test_numpy_integers_will_do(tmp_path):
    assert generate(tmp_path / "d.jsonl", np.int64(3), seed=np.int64(1))["rows"] == {"train": 3}


def test_a_folder_of_files_is_published_with_each_ones_command(ipg, tmp_path):
    for split in ("train", "test"):
        generate(tmp_path / f"data/{split}.jsonl", 5, split=split)
    for flags in ([], ["--overwrite"]):
        ipg("push", "data", "me/x", "--dry-run", "--out", "tree", *flags)
    assert (tmp_path / "tree/README.md").read_text().count("ipg generate -n 5") == 2
    ipg("verify", "tree")
    ipg("push", "data", "not/an/id", "--dry-run", status=2)


def test_a_workers_own_error_reaches_the_caller(tmp_path, monkeypatch):
    monkeypatch.setattr(Layout, "lines", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        generate(tmp_path / "d.jsonl", 5, workers=2)
