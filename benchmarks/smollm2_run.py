"""Does SFT on our solutions teach SmolLM2-135M any physics, or only the form of an answer?

The control sees the same questions and solutions, but with every number in the solution altered.
"""

import re
import sys
import tempfile
from random import Random

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer
from trl import SFTConfig, SFTTrainer

from ipg_env.datasets import dataset
from ipg_env.evaluation.inference import mean_score
from ipg_env.rewards import grades

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
STEPS, BATCH, TESTED, TOKENS = 150, 1, 100, 260

torch.set_flush_denormal(True)
tokenizer = AutoTokenizer.from_pretrained(MODEL, padding_side="left")
train = dataset(STEPS * BATCH, format="sft", formula_count=1, think=False)
test = dataset(TESTED, format="grpo", formula_count=1, split="test")
random = Random(0)


def with_wrong_numbers(row):
    def altered(number):
        return f"{float(number[0]) * random.choice([0.3, 0.6, 1.7, 2.9]):.3g}"

    text = re.sub(
        r"(?<![\w^{])\d+(?:\.\d+)?|(?<=boxed\{)\d+(?:\.\d+)?",
        altered,
        row["completion"][0]["content"],
    )
    return {"completion": [{"role": "assistant", "content": text}]}


def trained(rows):
    model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32)
    if rows is not None:
        with tempfile.TemporaryDirectory() as folder:
            args = SFTConfig(
                folder,
                max_steps=STEPS,
                per_device_train_batch_size=BATCH,
                learning_rate=2e-4,
                max_length=None,
                use_cpu=True,
                bf16=False,
                activation_checkpointing=False,
                save_strategy="no",
                report_to="none",
                disable_tqdm=True,
            )
            SFTTrainer(model, args, train_dataset=rows).train()
    return model.eval()


def replies(model):
    for start in range(0, TESTED, 50):
        prompts = test["prompt"][start : start + 50]
        inputs = tokenizer.apply_chat_template(
            prompts, add_generation_prompt=True, padding=True, return_tensors="pt"
        )
        output = model.generate(**inputs, max_new_tokens=TOKENS, do_sample=False, use_cache=True)
        yield from tokenizer.batch_decode(
            output[:, inputs["input_ids"].shape[1] :], skip_special_tokens=True
        )


for name, rows in (
    ("after SFT", train),
    ("control", train.map(with_wrong_numbers)),
    ("before", None),
):
    results = grades(list(replies(trained(rows))), **test.to_dict())
    right = mean_score([each.correct for each in results])
    readable = sum(each.answer is not None for each in results) / TESTED
    print(
        f"{name}: {right.value:.1%} right ({right.low:.1%} to {right.high:.1%}); {readable:.0%} "
        "gave a readable answer",
        file=sys.stderr,
        flush=True,
    )
