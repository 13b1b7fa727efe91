"""SFT on solutions or scripts. Run it as: scripts/train sft-qwen3-lora"""

import sys
from dataclasses import dataclass
from typing import Any

from datasets import load_dataset
from transformers import AutoTokenizer
from trl import ModelConfig, SFTConfig, SFTTrainer, TrlParser, get_peft_config

from ipg_env import IPGError
from ipg_env.datasets import dataset
from ipg_env.trl import fitting, thinks


@dataclass
class Physics:
    problems: int = 20_000
    formula_count: str = "1-8"
    target: str = "solution"  # or script
    data: str | None = None  # a file of SFT rows, in place of fresh problems


def main(physics: Physics, args: Any, model: Any) -> None:
    tokenizer = AutoTokenizer.from_pretrained(model.model_name_or_path)
    if physics.data:
        kind = "parquet" if physics.data.endswith(".parquet") else "json"
        rows = load_dataset(kind, data_files=physics.data, split="train")
    else:
        rows = dataset(
            physics.problems,
            format="sft",
            formula_count=physics.formula_count,
            target=physics.target,
            think=thinks(tokenizer),
            seed=args.seed,
        )
    args.model_init_kwargs = {"dtype": model.dtype, **(args.model_init_kwargs or {})}
    trainer = SFTTrainer(
        model=model.model_name_or_path,
        args=args,
        train_dataset=fitting(rows, tokenizer, args.max_length),
        processing_class=tokenizer,
        peft_config=get_peft_config(model),
    )
    trainer.train(resume_from_checkpoint=args.resume_from_checkpoint)
    trainer.save_model()


if __name__ == "__main__":
    try:
        main(*TrlParser((Physics, SFTConfig, ModelConfig)).parse_args_and_config())
    except IPGError as error:
        sys.exit(f"sft: {error}")
