"""A tiny random model with Qwen3's chat template, and a GRPO run on it whose replies are scripted.

Run as a program, it trains in several processes, and each writes down what it saw.
"""

import json
import sys
from pathlib import Path

import trl
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import (
    AutoTokenizer,
    CLIPImageProcessorPil,
    CLIPVisionConfig,
    LlavaConfig,
    LlavaForConditionalGeneration,
    LlavaProcessor,
    PreTrainedTokenizerFast,
    Qwen3Config,
    Qwen3ForCausalLM,
    set_seed,
)

from ipg_env.curricula import load_curriculum
from ipg_env.rewards import ipg_accuracy
from ipg_env.trl import connect, training_dataset


def build(folder):
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    backend = Tokenizer(models.BPE({letter: n for n, letter in enumerate(alphabet)}, []))
    backend.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    backend.decoder = decoders.ByteLevel()
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=backend, eos_token="<|im_end|>", pad_token="<|endoftext|>"
    )
    tokenizer.add_special_tokens({"additional_special_tokens": ["<|im_start|>"]})
    tokenizer.add_tokens(["<think>", "</think>", "<tool_call>", "</tool_call>"])
    tokenizer.chat_template = (Path(trl.__file__).parent / "chat_templates/qwen3.jinja").read_text()
    tokenizer.save_pretrained(folder)
    set_seed(0)
    sizes = {
        "hidden_size": 16,
        "intermediate_size": 16,
        "head_dim": 8,
        "num_attention_heads": 2,
        "num_key_value_heads": 2,
    }
    config = Qwen3Config(
        vocab_size=len(tokenizer),
        num_hidden_layers=1,
        eos_token_id=tokenizer.eos_token_id,
        pad_token_id=tokenizer.pad_token_id,
        **sizes,
    )
    Qwen3ForCausalLM(config).save_pretrained(folder)
    return str(folder)


def build_with_eyes(folder):
    """The same model behind a vision tower, and its processor."""
    tokenizer = AutoTokenizer.from_pretrained(build(folder))
    tokenizer.add_special_tokens({"additional_special_tokens": ["<|im_start|>", "<image>"]})
    template = (
        "{% for m in messages %}<|im_start|>{% if m.content is string %}{{ m.content }}{% else %}"
        "{% for part in m.content %}{{ part.text or '<image>' }}{% endfor %}{% endif %}<|im_end|>"
        "{% endfor %}{% if add_generation_prompt %}<|im_start|>{% endif %}"
    )
    images = CLIPImageProcessorPil(size={"shortest_edge": 16}, crop_size=16)
    processor = LlavaProcessor(
        images, tokenizer, 8, "default", template, num_additional_image_tokens=1
    )
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    config = LlavaConfig(
        vision_config=CLIPVisionConfig(image_size=16, patch_size=8, num_hidden_layers=2, **sizes),
        text_config=Qwen3Config.from_pretrained(folder, vocab_size=len(tokenizer)),
        image_token_index=tokenizer.convert_tokens_to_ids("<image>"),
    )
    return LlavaForConditionalGeneration(config), processor


def grpo(
    model, out, curriculum, policy=None, *, connected=True, rewards=(), config=None, **options
):
    """A trainer, and the rows that it will have seen. `policy(row)` stands in for a reply."""
    usual = {
        "max_steps": 6,
        "per_device_train_batch_size": 4,
        "num_generations": 2,
        "max_completion_length": 12,
        "logging_steps": 1,
        "save_steps": 3,
    }
    args = trl.GRPOConfig(
        str(out),
        use_cpu=True,
        bf16=False,
        report_to="none",
        disable_tqdm=True,
        **usual | (config or {}),
    )
    options.setdefault("train_dataset", training_dataset(curriculum))
    trainer = trl.GRPOTrainer(model, [ipg_accuracy, *rewards], args, **options)
    seen, score = [], trainer._calculate_rewards

    def scripted(inputs, prompts, completions, tokens):
        seen.extend(inputs if trainer.model.training else ())
        if policy:
            completions = [[{"role": "assistant", "content": policy(row)}] for row in inputs]
            tokens = [[min(trainer.eos_token_ids)]] * len(inputs)
        return score(inputs, prompts, completions, tokens)

    trainer._calculate_rewards = scripted
    if connected:
        connect(trainer, curriculum)
    return trainer, seen


def knows(row):
    return rf"\boxed{{{row['ipg_answer']}}}"


if __name__ == "__main__":
    import os

    rank, folder = int(os.environ["RANK"]), Path(sys.argv[2])
    course = load_curriculum("adaptive")
    # Only the first process is ever right, and each group has rollouts in both.
    sizes = {"per_device_train_batch_size": 2, "num_generations": 4, "ddp_backend": "gloo"}
    run, rows = grpo(
        sys.argv[1], folder / "run", course, (lambda row: "?") if rank else knows, config=sizes
    )
    run.train()
    (folder / f"{rank}.json").write_text(
        json.dumps([course.state_dict(), [row["ipg_id"] for row in rows]])
    )
