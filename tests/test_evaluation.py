import json
import math
import os
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from ipg_env import IPGError, sample
from ipg_env.datasets import generate
from ipg_env.evaluation import Sampling, Server, evaluate, grade_replies, load_benchmark, regrade
from ipg_env.evaluation.free_answers import letters_in, number_in
from ipg_env.evaluation.inference import HalfwayPoint, mean_score, paired_difference, pass_at
from ipg_env.evaluation.items import Answer, Item
from ipg_env.evaluation.marking import mark

from .conftest import ROOT
from .servers import StandIn

OUTSIDE = {
    "jeebench": ("jeebench/dataset.json", 515),
    "scibench": ("scibench", 193),
    "classical-mechanics-v1": ("classical_mechanics_v1/problems.jsonl", 1335),
}


def score_of(benchmark, keys, folder):
    lines = (
        json.dumps({"id": i.id, "completion": rf"\boxed{{{k}}}"})
        for i, k in zip(benchmark.items, keys, strict=True)
    )
    (folder / "keys.jsonl").write_text("\n".join(lines))
    return grade_replies(benchmark, folder / "keys.jsonl", folder / "run")


@pytest.mark.parametrize("name", ["ipg", *OUTSIDE])
def test_keys_score_one_and_shuffled_keys_about_chance(name, request, tmp_path):
    path, size = OUTSIDE.get(name, (None, 600))
    benchmark = load_benchmark(name, data=path and request.getfixturevalue("outside") / path)
    keys = [item.key for item in benchmark.items]
    summary = score_of(benchmark, keys, tmp_path)
    assert (summary["score"], summary["problems"]) == (1.0, size)
    assert ("34.96" in (tmp_path / "run/report.html").read_text()) == (
        name == "classical-mechanics-v1"
    )
    Random(0).shuffle(keys)
    assert score_of(benchmark, keys, tmp_path)["score"] < (0.15 if name == "jeebench" else 0.03)


@pytest.mark.parametrize(("file", "published"), [("gpt4_cot", 0.350), ("gpt35", 0.177)])
def test_jeebench_gives_the_published_scores(ipg, outside, tmp_path, file, published):
    folder = outside / "jeebench"
    rows = map(json.loads, (folder / f"replies_{file}.jsonl").open())
    (tmp_path / "text.jsonl").write_text(
        "\n".join(json.dumps({k: row[k] for k in ("id", "completion")}) for row in rows)
    )
    ipg(
        "eval",
        "jeebench",
        "--data",
        folder / "dataset.json",
        "--replies",
        "text.jsonl",
        "--out",
        "all",
    )
    assert json.loads((tmp_path / "all/summary.json").read_text())["score"] == pytest.approx(
        published, abs=0.02
    )
    ipg(
        "eval",
        "jeebench",
        "--data",
        folder / "dataset.json",
        "--subject",
        "phy",
        "--replies",
        "text.jsonl",
        "--out",
        "phy",
    )
    assert json.loads((tmp_path / "phy/summary.json").read_text())["problems"] == 123


def test_scibench_keys_take_their_power_of_ten_and_the_papers_faulty_keys_can_be_left_out(outside):
    items = load_benchmark("scibench", data=outside / "scibench").items
    assert any((float(item.key), item.unit) == (2e6, "meter") for item in items)
    assert not any("Give the answer in $10" in item.prompt for item in items)
    paper = load_benchmark(
        "classical-mechanics-v1",
        data=outside / OUTSIDE["classical-mechanics-v1"][0],
        subset="verified",
    )
    assert paper.left_out == ("415", "416")


@pytest.mark.parametrize(
    ("reply", "letters"),
    [
        (r"\boxed{A, C}", "AC"),
        (r"\boxed{\text{ABD}}", "ABD"),
        (r"So \boxed{A}, \boxed{D}.", "AD"),
        ("BD", "BD"),
        ("Option (A) fails. A careful look shows more.\nThe correct options are B and C.", "BC"),
        ("Thus (A) and (B) are true, while (C) is false.\nFinal answer: (A), (B)", "AB"),
        ("Checking each one in turn, we find:\n(A) TRUE\n(B) FALSE\n(C) TRUE\n(D) FALSE", "AC"),
        ("After all that working, none of the given options is correct.", ""),
    ],
)
def test_letters(reply, letters):
    assert letters_in(reply, several=True) == letters


def test_jeebench_rules():
    several, numeric = Item("a", "", "ABD", "MCQ(multiple)"), Item("b", "", "2.35", "Numeric")
    assert [mark(several, Answer("a", 0, x), 0).score for x in ("ABD", "AD", "AC")] == [1, 0.5, 0]
    assert [mark(numeric, Answer("b", 0, x), 0).score for x in ("2.36", "2.37")] == [1, 0]
    assert mark(Item("c", "", "A", "MCQ"), Answer("c", 0, r"\boxed{(A), (B)}"), 0).score == 0
    assert number_in("So the area is about 2.73 cm^2, correct up to the 2nd decimal digit.") == 2.73


@pytest.mark.parametrize(
    ("boxed", "outcome"),
    [
        ("20 m", "correct"),
        ("20 s", "wrong_unit"),
        ("-20", "wrong_sign"),
        ("2000", "power_of_ten"),
        ("20.3", "within_2_percent"),
        ("20.9", "within_5_percent"),
        ("7 m/s", "intermediate"),
        ("13", "intermediate"),
        ("33", "wrong"),
        ("x", "no_answer"),
    ],
)
def test_why_a_reply_failed(boxed, outcome):
    item = Item("a", "", "20.0", unit="m", intermediates=((7.0, "m/s"), (13.0, "m")))
    assert mark(item, Answer("a", 0, rf"\boxed{{{boxed}}}"), 0.01).outcome == outcome


def test_the_frozen_set_is_balanced_and_held_out():
    items = load_benchmark("ipg").items
    standard = Counter(
        (i.groups["domain"], i.formula_count) for i in items if i.groups["tier"] == "standard"
    )
    assert len(standard) == 24 and set(standard.values()) == {20}
    assert len(load_benchmark("ipg", subset="hard").items) == 120
    assert {item.split for item in items} == {"test"}
    fresh = load_benchmark("ipg", fresh=12345).items
    assert len(fresh) == 600 and len({i.id for i in fresh} & {i.id for i in items}) < 3


def test_estimates():
    assert mean_score([1] * 8 + [0] * 2) == pytest.approx((0.8, 0.490, 0.943), abs=1e-3)
    assert pass_at(2, 4, 1) == 0.5
    value, low, high = paired_difference([1] * 30 + [0] * 60 + [-1] * 10)
    assert value == 0.2 and 0 < low < value < high < 0.4
    curve = [(k, 1 / (1 + math.exp(k - 5.5))) for k in range(1, 11)] * 30
    assert HalfwayPoint(curve).verdict(1, 10)["count"] == pytest.approx(5.5, abs=0.1)
    assert "above 10" in HalfwayPoint([(k, 1) for k, _ in curve]).verdict(1, 10)["text"]


def knowing(benchmark):
    keys = {item.prompt: item.key for item in benchmark.items}
    return lambda request: {
        "content": rf"\boxed{{{keys[request['messages'][0]['content']]}}}",
        "reasoning": "Hmm.",
    }


def test_a_run_counts_failures_and_cut_offs_apart_and_resumes(server, tmp_path):
    benchmark = load_benchmark("ipg", limit=12)
    right, (broken, long, musing, *_) = knowing(benchmark), benchmark.items
    odd = {
        broken.prompt: 500,
        long.prompt: {
            "content": None,
            "reasoning": rf"\boxed{{{long.key}}}",
            "finish_reason": "length",
        },
        musing.prompt: {"content": "", "reasoning_content": rf"\boxed{{{musing.key}}}"},
    }
    server.script = lambda request: odd.get(request["messages"][0]["content"]) or right(request)
    summary = evaluate(benchmark, tmp_path, Server(server.url, "m", retries=1), samples=2)
    assert (summary["failed"], summary["cut_off"], summary["problems"], summary["complete"]) == (
        2,
        2,
        11,
        False,
    )
    assert (summary["score"], summary["score_of_finished"]) == pytest.approx((9 / 11, 9 / 10))
    sent = server.requests[0]
    assert (sent["temperature"], sent["top_p"], sent["top_k"], sent["chat_template_kwargs"]) == (
        0.6,
        0.95,
        20,
        {"enable_thinking": True},
    )

    server.script, asked = right, len(server.requests)
    with pytest.raises(IPGError, match=r"other settings.*temperature"):
        evaluate(
            benchmark,
            tmp_path,
            Server(server.url, "m"),
            samples=2,
            sampling=Sampling(thinking=False),
        )
    summary = evaluate(benchmark, tmp_path, Server(server.url, "m"), samples=2)
    assert len(server.requests) == asked + 2
    assert summary["complete"] and summary["pass_at"] == pytest.approx({"1": 10 / 12, "2": 10 / 12})
    assert regrade(tmp_path) == summary


def test_a_budget_beyond_the_context_stops_the_run_without_retries(ipg, server):
    server.script = lambda request: 400
    result = ipg("eval", "ipg", *server.flags, "--concurrency", 1, "--out", "run", status=2)
    assert "every request so far has failed" in result.stderr and len(server.requests) == 8


def test_a_reply_to_no_problem_is_refused(tmp_path):
    (tmp_path / "r.jsonl").write_text('{"id": "nobody", "completion": "1"}')
    with pytest.raises(IPGError, match=r"line 1.*has no id 'nobody'"):
        grade_replies(load_benchmark("ipg"), tmp_path / "r.jsonl", tmp_path / "run")


def test_a_run_of_the_first_release_still_opens(tmp_path):
    for path in (ROOT / "tests/data/version-1/run").iterdir():
        (tmp_path / path.name).write_bytes(path.read_bytes())
    assert regrade(tmp_path)["score"] == 0.75


def test_comparing_and_distilling(ipg, server, tmp_path):
    generate(tmp_path / "train.jsonl", 10)
    ipg("eval", "ipg", "--data", "train.jsonl", *server.flags, "--out", "weak")
    server.script = knowing(load_benchmark("ipg", data=tmp_path / "train.jsonl"))
    ipg(
        "eval", "ipg", "--data", "train.jsonl", *server.flags, "--max-tokens", 99, "--out", "strong"
    )
    printed = ipg("compare", "weak", "strong", "--out", "both.html").stdout
    assert "+100.0%" in printed and "strong differs from weak in max_tokens" in printed
    ipg("distil", "strong", "--out", "sft.jsonl")
    rows = [json.loads(line) for line in (tmp_path / "sft.jsonl").open()]
    assert len(rows) == 10 and rows[0]["completion"][0]["content"].startswith(
        "<think>\nHmm.\n</think>"
    )

    server.script = knowing(load_benchmark("ipg"))
    ipg("eval", "ipg", "--limit", 3, *server.flags, "--out", "test")
    assert "train split" in ipg("distil", "test", "--out", "leak.jsonl", status=2).stderr


def test_assessment_finds_a_models_limit(ipg, server, tmp_path):
    problems = {
        p.question: p
        for k in range(1, 11)
        for p in (sample(k, index=n, split="test") for n in range(30))
    }

    def script(request):
        problem = problems[request["messages"][0]["content"].partition("\n")[0]]
        return problem.solution if problem.formula_count <= 6 else r"\boxed{0}"

    server.script = script
    ipg("assess", *server.flags, "-n", 20, "--out", "run")
    ipg("assess", *server.flags, "-n", 30, "--out", "run")
    assert len(server.requests) == 30
    assert 6 < json.loads((tmp_path / "run/summary.json").read_text())["halfway"]["count"] < 7


def test_serve_starts_the_server_for_an_adapter_and_stops_it(ipg, tmp_path):
    (tmp_path / "adapter").mkdir()
    (tmp_path / "adapter/adapter_config.json").write_text(
        '{"base_model_name_or_path": "Qwen/Qwen3-14B", "r": 24}'
    )
    program = tmp_path / "vllm"
    program.write_text(
        f"#!{sys.executable}\nimport json, os, sys\nfrom tests.servers import StandIn\n"
        "json.dump([os.getpid(), sys.argv[1:]], open('started.json', 'w'))\n"
        "StandIn(int(sys.argv[sys.argv.index('--port') + 1]), 'adapter').serve_forever()\n"
    )
    program.chmod(0o755)
    ipg(
        "eval",
        "ipg",
        "--serve",
        "--model",
        "adapter",
        "--limit",
        4,
        "--out",
        "run",
        PATH=str(tmp_path),
    )
    process, arguments = json.loads((tmp_path / "started.json").read_text())
    assert (
        arguments[:2] == ["serve", "Qwen/Qwen3-14B"]
        and arguments[arguments.index("--max-lora-rank") + 1] == "32"
    )
    with pytest.raises(ProcessLookupError):
        os.kill(process, 0)
    program.write_text("#!/bin/sh\necho out of memory\n")
    assert (
        "out of memory"
        in ipg("eval", "ipg", "--serve", "--out", "other", status=2, PATH=str(tmp_path)).stderr
    )


def test_the_real_lm_evaluation_harness(tmp_path):
    benchmark = load_benchmark("ipg")
    with StandIn() as server:
        right = knowing(benchmark)
        server.script = lambda request: (
            r"\boxed{0}"
            if request["messages"][0]["content"] == benchmark.items[0].prompt
            else right(request)
        )
        arguments = (
            "--model local-chat-completions --model_args "
            f"model=m,base_url={server.url}/chat/completions --apply_chat_template --tasks ipg "
            "--limit 4"
        )
        subprocess.run(
            [
                sys.executable,
                "-m",
                "lm_eval",
                *arguments.split(),
                "--include_path",
                ROOT / "eval/lm_eval",
                "--output_path",
                tmp_path,
            ],
            check=True,
        )
    [results] = tmp_path.rglob("results*.json")
    assert json.loads(results.read_text())["results"]["ipg"]["acc,none"] == 0.75


@pytest.mark.parametrize("name", ["run.json", "report.html"])
def test_a_users_own_files_are_left_alone(ipg, server, tmp_path, name):
    (tmp_path / name).write_text("<!doctype html>mine")
    ipg("eval", "ipg", "--limit", 1, *server.flags, "--out", ".", status=2)
    generate(tmp_path / "d.jsonl", 2)
    ipg("report", "d.jsonl", "--out", name, status=2)
    assert (tmp_path / name).read_text() == "<!doctype html>mine"


def test_a_run_that_got_nowhere_may_start_again_with_other_settings(ipg, server, tmp_path):
    server.script = lambda request: {"content": None, "finish_reason": "length"}
    ipg("eval", "ipg", "--limit", 2, *server.flags, "--max-tokens", 5, "--out", "run")
    server.script = lambda request: r"\boxed{1}"
    ipg("eval", "ipg", "--limit", 2, *server.flags, "--out", "run")
    assert json.loads((tmp_path / "run/summary.json").read_text())["cut_off"] == 0
    assert (tmp_path / "run/replies.old-1.jsonl").exists()
    again = ipg("eval", "ipg", "--replies", "run/replies.jsonl", "--out", "run", status=2)
    assert "other problems" in again.stderr


def test_a_mistyped_port_is_named(ipg):
    result = ipg("eval", "ipg", "--base-url", "http://127.0.0.1:80a/v1", "--out", "run", status=2)
    assert "the base URL must look like" in result.stderr


def test_a_few_answers_give_no_verdict():
    assert HalfwayPoint([(2, 1), (9, 0)]).verdict(1, 10)["text"] == "too few answers to tell"
