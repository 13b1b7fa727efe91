"""Curriculum RL with GRPO. Run it as: scripts/train grpo-qwen3-lora"""

import sys
from dataclasses import dataclass
from typing import Any

from trl import GRPOConfig, GRPOTrainer, ModelConfig, TrlParser, get_peft_config

from ipg_env import IPGError, rewards
from ipg_env.curricula import load_curriculum
from ipg_env.trl import connect, environment, training_dataset, validation_dataset


@dataclass
class Physics:
    curriculum: str = "adaptive"
    validation_size: int = 100
    format_reward: bool = False
    partial_credit: bool = False
    tool_calls: int = 0
    attempts: int = 1


def main(physics: Physics, args: Any, model: Any) -> None:
    curriculum = load_curriculum(physics.curriculum, seed=args.seed)
    extras = [rewards.ipg_format] * physics.format_reward
    extras += [rewards.ipg_partial_credit] * physics.partial_credit
    tools = physics.tool_calls or physics.attempts > 1
    args.model_init_kwargs = {"dtype": model.dtype, **(args.model_init_kwargs or {})}
    trainer = GRPOTrainer(
        model=model.model_name_or_path,
        args=args,
        reward_funcs=[rewards.ipg_accuracy, *extras],
        train_dataset=training_dataset(curriculum),
        eval_dataset=validation_dataset(curriculum, physics.validation_size),
        environment_factory=environment(tool_calls=physics.tool_calls, attempts=physics.attempts)
        if tools
        else None,
        peft_config=get_peft_config(model),
    )
    connect(trainer, curriculum)
    trainer.train(resume_from_checkpoint=args.resume_from_checkpoint)
    trainer.save_model()


if __name__ == "__main__":
    try:
        main(*TrlParser((Physics, GRPOConfig, ModelConfig)).parse_args_and_config())
    except IPGError as error:
        sys.exit(f"grpo: {error}")
