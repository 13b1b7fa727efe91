"""Closing the loop between a GRPOTrainer and a curriculum."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial, update_wrapper
from typing import Any, NamedTuple

from accelerate.utils import gather_object
from transformers import TrainerCallback

from ..curricula import Curriculum
from ..errors import IPGError
from ..grader import Reason
from ..grader.messages import Completion
from ..rewards import grades, ipg_accuracy, ipg_format, ipg_partial_credit, rewards_for
from .data import CONNECTED

STATE_KEY = "ipg_curriculum"
EARLY_ROLLOUTS = 64
# TRL itself draws two batches of prompts ahead of their rewards.
MOST_BATCHES_AHEAD = 4

_ZERO_REWARDS: dict[str, tuple[Reason, ...]] = {
    "wrong_value": ("wrong_value", "wrong_sign"),
    "wrong_unit": ("wrong_unit",),
    "no_answer": ("no_answer", "unreadable", "hedged"),
    "cut_off": ("cut_off",),
}


class Rollout(NamedTuple):
    id: str
    formula_count: int
    chapter: str
    kind: str
    split: str
    reason: Reason


def connect(trainer: Any, curriculum: Curriculum, *, most_cut_off: float = 0.5) -> None:
    """Make a `GRPOTrainer` drive the curriculum, log its state, and save it with each checkpoint.

    Training stops if more than `most_cut_off` of the first rollouts run out of tokens.
    """
    places = [n for n, function in enumerate(trainer.reward_funcs) if function is ipg_accuracy]
    if len(places) != 1:
        raise IPGError(
            "connect needs a trainer that is not yet connected, with ipg_accuracy once among its "
            "reward_funcs"
        )
    if hasattr(trainer.train_dataset, "__len__"):
        raise IPGError(
            "a fixed dataset can't follow a curriculum; use ipg_env.trl.training_dataset"
        )
    # Shuffling draws a thousand rows before the first reward, and resuming would replay the stream.
    trainer.shuffle_dataset = trainer.args.shuffle_dataset = False
    trainer.args.ignore_data_skip = True
    trainer.args.remove_unused_columns = False

    probe = [{"role": "user", "content": "?"}]
    opening = (
        trainer.processing_class.apply_chat_template(
            probe, tokenize=False, add_generation_prompt=True, **trainer.chat_template_kwargs
        )
        if trainer.processing_class.chat_template
        else ""
    )
    thinking = opening.rstrip().endswith("<think>")
    for place, function in enumerate(trainer.reward_funcs):
        if function in (ipg_format, ipg_partial_credit):
            trainer.reward_funcs[place] = update_wrapper(
                partial(function, thinking=thinking), function
            )
    feedback = _Feedback(trainer, curriculum, thinking, most_cut_off)
    trainer.reward_funcs[places[0]] = feedback.reward
    trainer.add_callback(feedback)
    CONNECTED.add(curriculum)


class _Feedback(TrainerCallback):
    def __init__(
        self, trainer: Any, curriculum: Curriculum, thinking: bool, most_cut_off: float
    ) -> None:
        self._trainer = trainer
        self._curriculum = curriculum
        self._thinking = thinking
        self._most_cut_off = most_cut_off
        self._drawn_at_start: int | None = None
        self._early: Counter[bool] = Counter()

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if STATE_KEY in state.stateful_callbacks:
            self._curriculum.load_state_dict(state.stateful_callbacks[STATE_KEY])
        self._drawn_at_start = self._curriculum.drawn

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        # The trainer writes this to trainer_state.json, as part of the checkpoint.
        state.stateful_callbacks[STATE_KEY] = self._curriculum.state_dict()

    def reward(self, completions: Sequence[Completion], **columns: Any) -> list[float | None]:
        results = grades(completions, thinking=self._thinking, **columns)
        rewards = rewards_for(results, columns.get("environments"))
        endings = {*self._trainer.eos_token_ids, self._trainer._tokenizer.pad_token_id}
        own = []
        for n, (result, tokens) in enumerate(zip(results, columns["completion_ids"], strict=True)):
            if result is not None and columns.get("ipg_id"):
                # An answer that took several checks counts as a miss, as in the environment.
                reason = "wrong_value" if result.correct and rewards[n] != 1 else result.reason
                finished = result.correct or (len(tokens) > 0 and tokens[-1] in endings)
                facts = [columns[f"ipg_{name}"][n] for name in Rollout._fields[:-1]]
                own.append(Rollout._make([*facts, reason if finished else "cut_off"]))
        # Every process learns from every rollout, in one order, and so draws the same problems.
        rollouts: list[Rollout] = gather_object(own)
        if self._trainer.model.training:
            self._learn(rollouts, columns["log_metric"])
        _log_rollouts(rollouts, columns["log_metric"])
        return rewards

    def _learn(self, rollouts: list[Rollout], log: Callable[[str, float], None]) -> None:
        curriculum, args = self._curriculum, self._trainer.args
        if self._drawn_at_start is not None:
            ahead, self._drawn_at_start = curriculum.drawn - self._drawn_at_start, None
            if ahead > MOST_BATCHES_AHEAD * args.generation_batch_size // args.num_generations + 8:
                raise IPGError(
                    f"{ahead} problems were drawn before the first reward, so the curriculum would "
                    "lag; don't shuffle or buffer its dataset"
                )
        for rollout in rollouts:
            curriculum.record(rollout, rollout.reason)
        for count, share in curriculum.mix().items():
            log(f"ipg/mix/{count}", share)
        log("ipg/outgrown", float(curriculum.outgrown))
        if self._early.total() < EARLY_ROLLOUTS:
            self._early.update(rollout.reason == "cut_off" for rollout in rollouts)
            share = self._early[True] / max(1, self._early.total())
            if self._early.total() >= EARLY_ROLLOUTS and share > self._most_cut_off:
                raise IPGError(
                    f"{share:.0%} of the first rollouts ran out of their "
                    f"{args.max_completion_length} tokens, so there is "
                    "little to learn from. Raise max_completion_length, start at lower formula "
                    "counts, turn thinking off, or warm up with SFT"
                )


def _log_rollouts(rollouts: list[Rollout], log: Callable[[str, float], None]) -> None:
    if not rollouts:
        return
    by_count, by_problem = defaultdict(list), defaultdict(set)
    for rollout in rollouts:
        by_problem[rollout.id].add(rollout.reason == "correct")
        if rollout.reason != "cut_off":
            by_count[rollout.formula_count].append(rollout.reason == "correct")
    for count, outcomes in by_count.items():
        log(f"ipg/pass_rate/{count}", sum(outcomes) / len(outcomes))
    log("ipg/mixed_groups", sum(len(group) > 1 for group in by_problem.values()) / len(by_problem))
    for name, reasons in _ZERO_REWARDS.items():
        log(
            f"ipg/zero/{name}",
            sum(rollout.reason in reasons for rollout in rollouts) / len(rollouts),
        )
