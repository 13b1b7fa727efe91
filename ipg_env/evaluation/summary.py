"""The figures of one run."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import msgspec

from .inference import HalfwayPoint, mean_score, pass_at
from .items import Benchmark, Item, Mark

LEAST_FOR_A_LAW = 5
WEAKEST_LAWS = 12


def by_problem(marks: Iterable[Mark]) -> dict[str, list[Mark]]:
    grouped = defaultdict(list)
    for each in marks:
        grouped[each.item.id].append(each)
    return grouped


def problem_scores(marks: Iterable[Mark]) -> dict[str, float]:
    return {name: statistics.fmean(m.score for m in own) for name, own in by_problem(marks).items()}


def summarise(
    benchmark: Benchmark, marks: Sequence[Mark], errors: Counter[str], missing: int
) -> dict[str, Any]:
    """Failed requests and missing replies are counted, and take no part in any score."""
    scores = problem_scores(marks)
    items = [item for item in benchmark.items if item.id in scores]

    def figure(values: Sequence[float]) -> dict[str, Any]:
        score, low, high = mean_score(values) if values else (None, None, None)
        return {"score": score, "low": low, "high": high, "problems": len(values)}

    def breakdown(labels: Callable[[Item], Iterable[Any]]) -> dict[str, dict[str, Any]]:
        grouped = defaultdict(list)
        for item in items:
            for label in labels(item):
                grouped[label].append(scores[item.id])
        return {str(label): figure(values) for label, values in sorted(grouped.items())}

    counted = [item for item in items if item.formula_count]
    counts = {item.formula_count for item in counted}
    halfway = HalfwayPoint((item.formula_count, scores[item.id]) for item in counted)
    laws = [
        (law, f)
        for law, f in breakdown(lambda item: item.laws).items()
        if f["problems"] >= LEAST_FOR_A_LAW
    ]
    tallies = [(len(own), sum(m.score == 1 for m in own)) for own in by_problem(marks).values()]
    fewest = min((samples for samples, _ in tallies), default=0)
    by = {
        name: breakdown(lambda item, name=name: [item.groups[name]] if name in item.groups else [])  # type: ignore[misc]
        for name in dict.fromkeys(name for item in items for name in item.groups)
    }
    return {
        "benchmark": benchmark.name,
        **figure(list(scores.values())),
        "complete": not errors and not missing,
        "replies": len(marks),
        "failed": errors.total(),
        "errors": dict(errors),
        "missing": missing,
        "cut_off": sum(m.outcome == "cut_off" for m in marks),
        "score_of_finished": figure(
            list(problem_scores(m for m in marks if m.outcome != "cut_off").values())
        )["score"],
        "pass_at": {
            str(k): statistics.fmean(pass_at(k, *tally) for tally in tallies)
            for k in range(1, fewest + 1)
            if k == fewest or k.bit_count() == 1
        },
        "tokens": {
            "prompt": sum(m.answer.prompt_tokens for m in marks),
            "completion": sum(m.answer.completion_tokens for m in marks),
        },
        "outcomes": dict(Counter(m.outcome for m in marks).most_common()),
        "by_formula_count": breakdown(lambda item: [item.formula_count] * bool(item.formula_count)),
        "halfway": halfway.verdict(min(counts), max(counts)) if len(counts) > 1 else None,
        "by": {name: groups for name, groups in by.items() if len(groups) > 1},
        "weakest_laws": dict(sorted(laws, key=lambda pair: pair[1]["high"])[:WEAKEST_LAWS]),
        "quoted_baselines": msgspec.to_builtins(benchmark.baselines),
    }


def percent(figure: dict[str, Any]) -> str:
    if figure["score"] is None:
        return "nothing was scored"
    return f"{figure['score']:.1%} ({figure['low']:.1%} to {figure['high']:.1%})"


def headlines(summary: dict[str, Any]) -> dict[str, str]:
    facts = {
        "Benchmark": summary["benchmark"],
        "Model": summary["settings"]["model"],
        "Score (95% interval)": f"{percent(summary)}, on {summary['problems']:,} problems",
    }
    if verified := summary["by"].get("key", {}).get("verified"):
        facts["With verified keys"] = f"{percent(verified)}, on {verified['problems']:,} problems"
    if len(summary["pass_at"]) > 1:
        facts["pass@k"] = ", ".join(f"{k}: {value:.1%}" for k, value in summary["pass_at"].items())
    if summary["halfway"]:
        facts["Half right at count"] = summary["halfway"]["text"]
    if summary["cut_off"]:
        rest = summary["score_of_finished"]
        facts["Cut off"] = f"{summary['cut_off']:,} replies, scored as wrong" + (
            "" if rest is None else f"; the others score {rest:.1%}"
        )
    if not summary["complete"]:
        facts["NOT SCORED"] = (
            f"{summary['failed']:,} failed requests and {summary['missing']:,} missing replies"
        )
    if summary["tokens"]["completion"]:
        facts["Tokens"] = "{prompt:,} in prompts, {completion:,} in replies".format(
            **summary["tokens"]
        )
    if summary.get("refused_fields"):
        facts["Refused by the server"] = ", ".join(summary["refused_fields"])
    for each in summary["quoted_baselines"]:
        facts[f"Quoted: {each['model']}"] = f"{each['score']:.2%}, from {each['source']}"
    return facts
