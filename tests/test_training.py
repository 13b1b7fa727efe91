"""The real TRL trainers, on a tiny model."""

import json
import subprocess
import sys

import datasets
import pytest
import trl
import yaml
from transformers import AutoTokenizer

from ipg_env import IPGError
from ipg_env.curricula import load_curriculum
from ipg_env.datasets import dataset, generate
from ipg_env.evaluation.serving import free_port
from ipg_env.rewards import ipg_accuracy
from ipg_env.trl import environment, fitting, thinks, training_dataset, validation_dataset

from .conftest import ROOT
from .tiny_model import build, build_with_eyes, grpo, knows


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return build(tmp_path_factory.mktemp("model"))


@pytest.fixture
def quick(tmp_path):
    (tmp_path / "quick.yaml").write_text("kind: adaptive\nformula_count: 1-6\nlearning_rate: 0.6")
    return lambda: load_curriculum(tmp_path / "quick.yaml")


def test_rewards_change_the_counts_within_a_few_steps(model, quick, tmp_path):
    late = []
    for policy in (knows, lambda row: r"\boxed{0}"):
        trainer, seen = grpo(model, tmp_path, quick(), policy, config={"max_steps": 8})
        trainer.train()
        late.append(sum(row["ipg_formula_count"] for row in seen[-12:]) / 12)
    assert late[0] > late[1] + 1.5
    logged = trainer.state.log_history[-2]
    assert logged["ipg/zero/wrong_value"] == 1 and logged["ipg/mixed_groups"] == 0
    assert logged["ipg/mix/1"] > 0.3 and logged["rewards/ipg_accuracy/mean"] == 0
    assert any(name.startswith("ipg/pass_rate/") for name in logged)


def test_a_checkpoint_resumes_without_repeating_problems(model, quick, tmp_path):
    trainer, before = grpo(model, tmp_path, quick(), knows, config={"max_steps": 3})
    trainer.train()
    trainer, after = grpo(model, tmp_path, curriculum := quick(), knows)
    trainer.train(resume_from_checkpoint=True)
    assert len(after) == len(before) == 12
    assert not {row["ipg_id"] for row in before} & {row["ipg_id"] for row in after}
    assert sum(total for _, total in curriculum.state_dict()["seen"].values()) > 20


def test_cut_offs_and_validation_leave_the_curriculum_alone(model, quick, tmp_path):
    curriculum = quick()
    trainer, _ = grpo(
        model,
        tmp_path,
        curriculum,
        knows,
        eval_dataset=validation_dataset(curriculum, 4),
        config={"per_device_eval_batch_size": 4},
    )
    assert trainer.evaluate() and curriculum.pass_rates() == {}
    trainer, _ = grpo(
        model,
        tmp_path,
        curriculum,
        config={
            "max_steps": 9,
            "per_device_train_batch_size": 16,
            "max_completion_length": 2,
            "generation_kwargs": {"min_new_tokens": 2, "suppress_tokens": [256, 257]},
        },
    )
    with pytest.raises(IPGError, match="Raise max_completion_length"):
        trainer.train()
    assert curriculum.pass_rates() == {}


def test_wiring_that_would_freeze_the_curriculum_is_refused(model, quick, tmp_path):
    with pytest.raises(IPGError, match="not connected"):
        grpo(model, tmp_path, quick(), connected=False)[0].train()
    curriculum = quick()
    buffered = training_dataset(curriculum).shuffle(buffer_size=200)
    with pytest.raises(IPGError, match=r"would lag|not connected"):
        grpo(model, tmp_path, curriculum, train_dataset=buffered)[0].train()


def test_a_run_mixed_with_a_maths_task(model, quick, tmp_path):
    def sums(completions, solution, **_):
        return [None if key is None else 1.0 for key in solution]

    curriculum = quick()
    maths = datasets.Dataset.from_list(
        [{"prompt": [{"role": "user", "content": "1 + 1?"}], "solution": "2"}] * 50
    )
    mixed = datasets.interleave_datasets(
        [training_dataset(curriculum), maths.to_iterable_dataset()]
    )
    trainer, seen = grpo(model, tmp_path, curriculum, knows, rewards=[sums], train_dataset=mixed)
    trainer.train()
    assert sum(row["solution"] == "2" for row in seen) == 12
    assert trainer.state.log_history[0]["rewards/ipg_accuracy/mean"] == 1
    assert set(curriculum.pass_rates().values()) == {1.0}


def test_two_processes_stay_in_step(model, tmp_path):
    launch = [
        "-m",
        "torch.distributed.run",
        "--nproc-per-node",
        "2",
        "--master-addr",
        "127.0.0.1",
        "--master-port",
        str(free_port()),
    ]
    subprocess.run(
        [sys.executable, *launch, "-m", "tests.tiny_model", model, tmp_path],
        check=True,
        timeout=400,
    )
    first, second = (json.loads((tmp_path / f"{rank}.json").read_text()) for rank in (0, 1))
    assert first == second and len(set(first[1])) == 6
    assert all(0.4 < right / total < 0.6 for right, total in first[0]["seen"].values())


def test_tools_and_attempts(model, quick, tmp_path):
    factory = environment(tool_calls=1, attempts=3)
    trainer, _ = grpo(
        model, tmp_path, quick(), knows, environment_factory=factory, config={"max_steps": 1}
    )
    trainer.train()
    assert {tool.__name__ for tool in trainer.tools} == {"run_python", "check_answer"}
    assert trainer.state.log_history[0]["rewards/ipg_accuracy/mean"] == 1

    row, tools = dataset(1, format="grpo")[0], factory()
    tools.reset(**row)
    assert [tools.run_python("print(6 * 7)"), tools.run_python("1")] == [
        "42",
        "No runs of Python are left.",
    ]
    assert (
        tools.check_answer("0").startswith("Incorrect")
        and tools.check_answer(str(row["ipg_answer"])) == "Correct."
    )
    assert ipg_accuracy([knows(row)], environments=[tools], **{k: [v] for k, v in row.items()}) == [
        0.5
    ]


def test_sft_keeps_every_answer_and_goes_on_thinking(model, tmp_path):
    tokenizer = AutoTokenizer.from_pretrained(model)
    rows = fitting(
        dataset(30, format="sft", formula_count=(1, 3), think=thinks(tokenizer)), tokenizer, 1400
    )
    assert 0 < len(rows) < 30
    args = trl.SFTConfig(
        str(tmp_path), max_steps=2, max_length=1400, use_cpu=True, bf16=False, report_to="none"
    )
    trainer = trl.SFTTrainer(model, args, train_dataset=rows)
    for row in trainer.train_dataset:
        text = tokenizer.decode(row["input_ids"])
        assert (
            "assistant\n<think>\nWe know" in text and r"\boxed{" in text.rpartition("</think>")[2]
        )
    assert trainer.train().training_loss > 0


def test_the_vision_trainers_take_figures(tmp_path):
    model, processor = build_with_eyes(tmp_path / "model")
    looks = []
    model.model.vision_tower.register_forward_hook(lambda *_: looks.append(1))
    rows = dataset(4, format="sft", formula_count=2, diagrams="read")
    args = trl.SFTConfig(
        str(tmp_path), max_steps=1, max_length=None, use_cpu=True, bf16=False, report_to="none"
    )
    trl.SFTTrainer(model, args, train_dataset=rows, processing_class=processor).train()
    assert looks

    looks.clear()
    (tmp_path / "c.yaml").write_text("kind: fixed\nformula_count: 2\nfilters: {diagrams: read}")
    course = load_curriculum(tmp_path / "c.yaml")
    config = {
        "max_steps": 1,
        "generation_kwargs": {"suppress_tokens": [model.config.image_token_id]},
    }
    trainer, _ = grpo(model, tmp_path, course, knows, processing_class=processor, config=config)
    trainer.train()
    assert looks and trainer.state.log_history[0]["rewards/ipg_accuracy/mean"] == 1


@pytest.mark.parametrize(
    ("recipe", "flags"),
    [
        ("sft", ["--data", "rows.parquet", "--max_length", "4000"]),
        ("sft", ["--target", "script", "--max_length", "4000"]),
        ("grpo", ["--max_completion_length", "8", "--format_reward", "true"]),
    ],
)
def test_the_recipes_run(model, tmp_path, recipe, flags):
    generate(tmp_path / "rows.parquet", 8, format="sft", formula_count=1)
    config = ROOT / f"training/configs/{recipe}-cpu.yaml"
    subprocess.run(
        [
            sys.executable,
            ROOT / f"training/{recipe}.py",
            "--config",
            config,
            "--model_name_or_path",
            model,
            *flags,
        ],
        cwd=tmp_path,
        check=True,
    )
    assert (tmp_path / f"out/{recipe}-cpu/model.safetensors").exists()


@pytest.mark.parametrize(("recipe", "config"), [("sft", trl.SFTConfig), ("grpo", trl.GRPOConfig)])
def test_the_gpu_configs_are_valid(recipe, config):
    physics = __import__(f"training.{recipe}", fromlist=["Physics"]).Physics
    fields = yaml.safe_load((ROOT / f"training/configs/{recipe}-qwen3-lora.yaml").read_text())
    trl.TrlParser((physics, config, trl.ModelConfig)).parse_dict(
        fields | {"use_cpu": True, "bf16": False}
    )
