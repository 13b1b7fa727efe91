"""Adaptive assessment: each next problem is the one that says most about the model's level."""

import json
from pathlib import Path
from typing import Any

import msgspec
from tqdm import tqdm

from ..client import Sampling, Server, ServerError, connect, for_each, run_to_end
from ..composer.options import Options
from ..errors import RequestError
from ..files import whole_file
from ..sources import Composed
from .benchmarks import item_of
from .inference import HalfwayPoint
from .items import Answer, Benchmark, Item
from .marking import mark
from .runs import ask, open_run

# Problems that are chosen while others are still unanswered teach less, so few go out at once.
MOST_AT_ONCE = 4


def assess(
    out: Path,
    server: Server,
    options: Options,
    *,
    sampling: Sampling,
    problems: int = 60,
    seed: int = 0,
    progress: bool = False,
) -> dict[str, Any]:
    """Estimate the formula count at which the model gets half right. A killed run resumes."""
    if problems < 1:
        raise RequestError("ask for at least one problem")
    source, (low, high) = Composed(options), options.counts
    source.problem(seed, 0)
    belief = HalfwayPoint()
    outcomes: dict[int, tuple[int, str]] = {}
    settings = {
        "job": "assess",
        "model": server.model,
        "samples": 1,
        "seed": seed,
        "options": repr(options),
        **sampling.fields(),
    }

    def learn(index: int, count: int, item: Item, answer: Answer) -> None:
        result = mark(item, answer, 0.01)
        outcomes[index] = count, result.outcome
        # A reply that was cut off says nothing about the physics.
        if result.outcome != "cut_off":
            belief.observe(count, result.score)

    async def run() -> None:
        async with connect(server, sampling) as client:

            async def work(index: int) -> None:
                count = belief.most_telling(range(low, high + 1))
                item = item_of(source.problem(seed, index, count))
                answer = await ask(client, item, 0)
                if not answer.error:
                    journal.add(
                        index=index,
                        count=count,
                        item=msgspec.to_builtins(item),
                        answer=msgspec.structs.asdict(answer),
                    )
                    learn(index, count, item, answer)
                bar.update()

            await for_each(waiting, work, min(MOST_AT_ONCE, server.concurrency))

    with open_run(out, settings, Benchmark("assessment", ())) as journal:
        for entry in journal.entries:
            learn(
                entry["index"],
                entry["count"],
                msgspec.convert(entry["item"], Item),
                Answer(**entry["answer"]),
            )
        waiting = [index for index in range(problems) if index not in outcomes]
        with tqdm(total=len(waiting), unit=" problems", disable=not progress) as bar:
            run_to_end(run())
        judged = [(count, outcome) for count, outcome in outcomes.values() if outcome != "cut_off"]
        if not judged:
            raise ServerError(
                "every reply failed or was cut off; check the server, or raise --max-tokens"
            )
        summary = {
            "halfway": belief.verdict(low, high),
            "problems": len(judged),
            "cut_off": len(outcomes) - len(judged),
            "failed": sum(index not in outcomes for index in waiting),
            "right_of_asked": {
                str(count): [
                    judged.count((count, "correct")),
                    sum(each == count for each, _ in judged),
                ]
                for count in sorted({count for count, _ in judged})
            },
            "settings": settings,
        }
        with whole_file(out / "summary.json") as stream:
            stream.write(json.dumps(summary, indent=1).encode() + b"\n")
    return summary
