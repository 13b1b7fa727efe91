"""Reward functions for TRL and verl. Each scores against what the row's script returns."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .credit import MOST_CREDIT, credit_for
from .errors import DataError
from .grader import Grade, grade
from .grader.extraction import CutOffError, last_box, visible
from .grader.messages import Completion, text_of
from .sandbox import key_of

FORMAT_REWARD = 0.1


def grades(
    completions: Sequence[Completion], *, thinking: bool = False, **columns: Any
) -> list[Grade | None]:
    """A grade for each completion, or None on another task's row.

    With `thinking`, the chat template opens `<think>` in the prompt.
    """
    prompts = _column(columns, "prompts", len(completions))
    results: list[Grade | None] = []
    for completion, prompt, row in zip(
        completions, prompts, _rows(len(completions), columns), strict=True
    ):
        last = completion[-1] if isinstance(completion, list | tuple) and completion else None
        parsed = isinstance(last, Mapping) and bool(
            last.get("reasoning_content") or last.get("reasoning") or last.get("thinking")
        )
        opened = thinking or (isinstance(prompt, str) and prompt.rstrip().endswith("<think>"))
        text = text_of(completion)
        if row is None:
            results.append(None)
        elif parsed and not text.strip():
            results.append(Grade(False, None, "cut_off"))
        else:
            results.append(grade(text, key_of(row[0]), row[1], thinking=opened and not parsed))
    return results


def _column(columns: Mapping[str, Any], name: str, count: int) -> Sequence[Any]:
    values: Sequence[Any] | None = columns.get(name)
    return [None] * count if values is None else values


def _rows(count: int, columns: Mapping[str, Any]) -> Iterator[tuple[str, str] | None]:
    """Each row's script and unit. Rows in the records format have them without the prefix."""
    prefix = "ipg_" if "ipg_script" in columns or "schema_version" not in columns else ""
    if f"{prefix}script" in columns and f"{prefix}unit" not in columns:
        raise DataError(f"these rows have {prefix}script, but lack the column {prefix}unit")
    scripts, units = (_column(columns, prefix + name, count) for name in ("script", "unit"))
    return (
        (script, unit or "") if script else None
        for script, unit in zip(scripts, units, strict=True)
    )


def ipg_accuracy(completions: Sequence[Completion], **columns: Any) -> list[float | None]:
    """1.0 for a right final answer, 0.0 for anything else, and None on another task's row."""
    return rewards_for(grades(completions, **columns), columns.get("environments"))


def rewards_for(
    results: Sequence[Grade | None], environments: Sequence[object] | None
) -> list[float | None]:
    """After several attempts, the environment knows what a right answer is still worth."""
    return [
        None if result is None else result.correct * float(getattr(episode, "ipg_worth", 1.0))
        for result, episode in zip(results, environments or [None] * len(results), strict=True)
    ]


def ipg_format(completions: Sequence[Completion], **columns: Any) -> list[float | None]:
    """A small reward for ending in one readable, boxed answer, right or not. Off by default."""
    return [
        None
        if each is None
        else FORMAT_REWARD * (each.answer is not None and _is_boxed(completion))
        for completion, each in zip(completions, grades(completions, **columns), strict=True)
    ]


def _is_boxed(completion: Completion) -> bool:
    try:
        return last_box(visible(text_of(completion))) is not None
    except CutOffError:
        return False


def ipg_partial_credit(completions: Sequence[Completion], **columns: Any) -> list[float | None]:
    """Up to 0.3 for right intermediate quantities; a right answer gets it all. Off by default."""
    workings = _column(columns, "ipg_working", len(completions))
    rewards: list[float | None] = []
    for completion, each, working in zip(
        completions, grades(completions, **columns), workings, strict=True
    ):
        if each is None or each.correct:
            rewards.append(None if each is None else MOST_CREDIT)
        elif each.answer is None or not working:
            rewards.append(0.0)
        else:
            rewards.append(credit_for(working, visible(text_of(completion))))
    return rewards


def compute_score(
    data_source: str | None = None,
    solution_str: str = "",
    ground_truth: str = "",
    extra_info: Mapping[str, Any] | None = None,
    *,
    thinking: bool = False,
    **_: Any,
) -> float:
    """verl's reward. Without a script in `extra_info`, `ground_truth` ("12.3 m/s") is the key."""
    value, _space, unit = str(ground_truth).strip().partition(" ")
    script = (extra_info or {}).get("script")
    try:
        key = key_of(script) if script else float(value)
    except ValueError:
        raise DataError(
            f"a row of {data_source!r} is not ours: its key is {ground_truth!r}"
        ) from None
    return float(grade(solution_str, key, unit, thinking=thinking).correct)
