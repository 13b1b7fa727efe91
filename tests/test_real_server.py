"""The protocol, against `transformers serve` with a real small model."""

import json
import subprocess

import pytest

from .conftest import ROOT, command
from .servers import SMALL_MODEL, transformers_serve, wait_until


@pytest.fixture(scope="module")
def flags(tmp_path_factory):
    with transformers_serve(tmp_path_factory.mktemp("serve")) as url:
        yield ["--base-url", url, "--model", SMALL_MODEL, "--max-tokens", 16, "--concurrency", 1]


def test_a_killed_evaluation_resumes_with_nothing_lost_or_asked_twice(ipg, flags, tmp_path):
    arguments = ["eval", "ipg", "--limit", 8, *flags, "--out", tmp_path / "run"]
    replies = tmp_path / "run/replies.jsonl"
    job = subprocess.Popen(command(*arguments))
    wait_until(lambda: replies.exists() and replies.read_text().count("\n") >= 2)
    job.kill()
    job.wait()
    before = replies.read_text()
    assert before.count("\n") < 8 and not (tmp_path / "run/summary.json").exists()
    ipg(*arguments)
    lines = replies.read_text().splitlines()
    assert replies.read_text().startswith(before)
    assert len({json.loads(line)["id"] for line in lines}) == len(lines) == 8
    summary = json.loads((tmp_path / "run/summary.json").read_text())
    assert summary["complete"] and summary["cut_off"] > 0 and summary["tokens"]["completion"] > 0
    assert summary["refused_fields"] == ["top_k"]


def test_the_agent_speaks_the_protocol(ipg, flags):
    result = ipg(
        "expand",
        ROOT / "examples/seeds.csv",
        *flags,
        "--retries",
        0,
        "--max-calls",
        1,
        "--out",
        "o.jsonl",
        status=1,
    )
    assert "1 cut_off" in result.stdout and "Failed" not in result.stdout


def test_a_wrong_model_name_stops_the_run(ipg, flags):
    assert (
        "does not serve"
        in ipg("eval", "ipg", *flags, "--model", "other", "--out", "run", status=2).stderr
    )
