"""Several runs side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..pages import render
from .inference import paired_difference
from .runs import Graded, read_graded
from .summary import percent, problem_scores

_BUDGETS = ("max_tokens", "temperature", "top_p", "chat_template_kwargs", "samples")


@dataclass(frozen=True)
class Comparison:
    runs: dict[str, Graded]
    table: list[list[str]]
    flags: list[str]

    def page(self) -> str:
        return render("comparison.html", comparison=self)


def compare(folders: Sequence[Path]) -> Comparison:
    """Each run is set against the first one on the same benchmark, over the problems they share."""
    runs = {str(folder): read_graded(folder) for folder in folders}
    table = [["run", "model", "benchmark", "problems", "score (95% interval)", "paired difference"]]
    flags: list[str] = []
    firsts: dict[str, str] = {}
    for name, graded in runs.items():
        summary = graded.summary
        first = firsts.setdefault(summary["benchmark"], name)
        difference = "" if first == name else _difference(graded, runs[first], first)
        table.append(
            [
                name,
                summary["settings"]["model"],
                summary["benchmark"],
                str(summary["problems"]),
                percent(summary),
                difference,
            ]
        )
        flags += [
            f"{name} differs from {first} in {what}" for what in _differences(graded, runs[first])
        ]
        flags += [f"{name} is incomplete"] * (not summary["complete"])
    for benchmark, name in firsts.items():
        for each in runs[name].run.benchmark.baselines:
            table.append(
                ["quoted, not measured", each.model, benchmark, "", f"{each.score:.1%}", ""]
            )
    return Comparison(runs, table, flags)


def _difference(graded: Graded, other: Graded, name: str) -> str:
    mine, theirs = problem_scores(graded.marks), problem_scores(other.marks)
    shared = [mine[item] - theirs[item] for item in mine if item in theirs]
    if not shared:
        return "no problem in common"
    value, low, high = paired_difference(shared)
    return f"{value:+.1%} ({low:+.1%} to {high:+.1%}) on {len(shared)}, against {name}"


def _differences(graded: Graded, other: Graded) -> list[str]:
    prompts = {item.id: (item.prompt, item.image) for item in other.run.benchmark.items}
    reworded = any(
        prompts.get(i.id, (i.prompt, i.image)) != (i.prompt, i.image)
        for i in graded.run.benchmark.items
    )
    changed = [
        key for key in _BUDGETS if graded.run.settings.get(key) != other.run.settings.get(key)
    ]
    return ["its prompt"] * reworded + changed
