import json
import math
from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from ipg_env import IPGError, sample
from ipg_env.curricula import load_curriculum
from ipg_env.datasets import dataset
from ipg_env.rewards import ipg_accuracy, ipg_format, ipg_partial_credit

from .conftest import ROOT


def teach(curriculum, halfway, groups=150, weak_chapter=None):
    random, problems = Random(0), []
    for _ in range(groups):
        problems.append(problem := curriculum.draw())
        chance = (
            0
            if problem.chapter == weak_chapter
            else 1 / (1 + math.exp(problem.formula_count - halfway))
        )
        for _ in range(8):
            curriculum.record(problem, random.random() < chance)
    return problems


def mean_count(curriculum):
    return sum(count * share for count, share in curriculum.mix().items())


def test_the_fixed_mix_and_the_ramp():
    paper = load_curriculum("paper")
    counts = Counter(paper.draw().formula_count for _ in range(500))
    assert counts[3] > 250 and set(counts) <= {2, 3, 4, 5, 6}
    ramp = load_curriculum("ramp")
    assert set(ramp.mix()) == {1, 2}
    for drawn, counts in ((2000, {2, 3, 4}), (10**7, {6, 7, 8, 9, 10})):
        ramp.load_state_dict(ramp.state_dict() | {"drawn": drawn})
        assert set(ramp.mix()) == counts


def test_the_adaptive_curriculum_follows_the_policy_up_and_back(caplog):
    curriculum = load_curriculum("adaptive")
    teach(curriculum, 7)
    assert 6 < mean_count(curriculum) < 8
    assert curriculum.mix()[1] > 0.015
    teach(curriculum, 2.5, groups=60)
    assert mean_count(curriculum) < 3.8 and not curriculum.outgrown
    teach(curriculum, 30)
    assert curriculum.outgrown and "hard enough" in caplog.text


def test_a_hopeless_chapter_comes_up_less():
    def share(problems):
        return sum(problem.chapter == "dc_circuits" for problem in problems[400:])

    assert share(teach(load_curriculum("adaptive"), 4, 1600, "dc_circuits")) < 0.6 * share(
        teach(load_curriculum("adaptive"), 4, 1600)
    )


def test_cut_off_replies_and_validation_rewards_move_nothing():
    curriculum = load_curriculum("adaptive")
    before = curriculum.state_dict()
    curriculum.record(sample(3), "cut_off")
    curriculum.record(sample(3, split="validation"), "correct")
    assert curriculum.state_dict() == before
    curriculum.record(
        SimpleNamespace(formula_count=3, chapter="", kind="", split="train"), "wrong_value"
    )
    assert curriculum.state_dict() != before


def test_a_saved_state_goes_on_where_it_was(tmp_path):
    first, second = load_curriculum("adaptive", seed=4), load_curriculum("adaptive")
    earlier = teach(first, 6, groups=30)
    first.save(tmp_path / "state.json")
    second.load(tmp_path / "state.json")
    later = teach(second, 6, groups=30)
    assert later == teach(first, 6, groups=30) and not set(later) & set(earlier)
    second.load(stored := ROOT / "tests/data/version-1/curriculum.json")
    assert second.state_dict() == json.loads(stored.read_text())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("kind: steady", "kind"),
        ("kind: fixed", "formula_count"),
        ("kind: fixed\nformula_count: 3\nmixx: 1", "mixx"),
        ("kind: fixed\nformula_count: {3: -1}", "formula_count"),
        ("kind: fixed\nformula_count: {3: 0}", "formula_count.*above zero"),
        (
            "kind: staged\nstages: [{formula_count: 1}, {formula_count: 2}]",
            r"stages\[0\] needs `problems`",
        ),
        (
            "kind: staged\nstages: [{formula_count: 1, problems: 5}, {formula_count: 14}]",
            r"stages\[1\].*1 to 10",
        ),
        ("kind: adaptive\nrevisit: 2", "revisit"),
        ("kind: adaptive\nfilters: {domain: magic}", "filters.*magic"),
        ("kind: [", "not valid YAML"),
        ("a: &a [1]\nb: *a", "alias"),
        ("[" * 3000, "YAML|nested"),
        ("", "object"),
    ],
)
def test_a_faulty_file_is_refused_with_its_field_and_cause(tmp_path, text, message):
    (tmp_path / "own.yaml").write_text(text)
    with pytest.raises(IPGError, match=rf"own\.yaml.*({message})"):
        load_curriculum(tmp_path / "own.yaml")


def test_a_file_as_windows_saves_it(tmp_path):
    (tmp_path / "own.yaml").write_bytes("\ufeffKind: Fixed\r\n\r\nFormula Count: 2-3\r\n".encode())
    assert load_curriculum(tmp_path / "own.yaml").mix() == {2: 0.5, 3: 0.5}


def test_rewards_take_every_shape_of_completion():
    row, right = dataset(1, format="grpo")[0], sample().solution
    completions = {
        1.0: [
            right,
            f"<think>hm</think>{right}",
            [{"role": "assistant", "content": right, "reasoning_content": "hm"}],
            [{"role": "assistant", "content": [{"type": "text", "text": right}]}],
        ],
        0.0: [
            f"<think>{right}",
            [{"role": "assistant", "content": "", "reasoning_content": right}],
            [{"role": "tool", "content": right}],
            [{"role": "assistant"}],
            [],
            [3],
            None,
            {"a": 1},
        ],
    }
    for reward, replies in completions.items():
        columns = {
            name: [value] * len(replies) for name, value in (row | {"ipg_answer": 0.0}).items()
        }
        assert ipg_accuracy(completions=replies, **columns) == [reward] * len(replies)
    columns = {name: [value, value, None] for name, value in row.items()}
    replies = [right, r"\boxed{0}", right]
    assert ipg_accuracy(completions=replies, **columns) == [1, 0, None]
    assert ipg_accuracy(completions=replies, prompts=["Q <think>\n"] * 3, **columns) == [0, 0, None]
    assert ipg_format(completions=replies, **columns) == [0.1, 0.1, None]
    assert ipg_partial_credit(completions=replies, **columns) == [0.3, 0, None]
    assert ipg_accuracy(completions=["1"], solution=["1"]) == [None]
