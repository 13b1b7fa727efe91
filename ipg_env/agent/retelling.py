"""Having a model retell problems in fresh words, and keeping the retellings that are still true."""

import os
from collections import Counter
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from tqdm import tqdm

from ..cards.numbers import plain_number
from ..client import Sampling, Server, for_each, run_to_end
from ..compiler.measures import unit_card
from ..errors import DataError
from ..problem import Problem
from ..records import PAPER, read_problems
from ..signatures import short_hash
from ..verifier.printing import numbers_in
from . import prompts
from .conversation import converse, survivable
from .ledger import Summary, open_ledger
from .replies import RejectedError, Retelling


def retold(problem: Problem, question: str) -> Problem:
    """Raises RejectedError unless the words are new and the numbers, with their units, are not."""
    question = " ".join(question.split())
    if question == problem.question:
        raise RejectedError("unchanged", "It is the same text.")
    before, after = Counter(numbers_in(problem.question)), Counter(numbers_in(question))
    printed = [plain_number(given.value) + unit_card(given.unit).shown for given in problem.givens]
    lost = [text for text in printed if text in problem.question and text not in question]
    if lost or before.keys() != after.keys():
        changed = lost or [f"{number:g}" for number in before.keys() ^ after.keys()]
        raise RejectedError(
            "numbers_changed", f"These are lost, added or altered: {', '.join(changed)}."
        )
    # The figure names the objects of the first telling.
    return replace(
        problem, id=short_hash(question), question=question, source="retold", svg=None, tikz=None
    )


def retell(
    problems: str | os.PathLike[str],
    out: str | os.PathLike[str],
    server: Server,
    *,
    sampling: Sampling | None = None,
    retries: int = 1,
    max_calls: int | None = None,
    overwrite: bool = False,
    progress: bool = False,
) -> Summary:
    """Keep each retelling whose numbers are intact, and whose key a blind solve finds."""
    originals = list({problem.id: problem for problem in read_problems(problems)}.values())
    if not originals or any(problem.source == PAPER for problem in originals):
        raise DataError(f"{problems} must hold problems in our own records format")
    if any(problem.needs_figure for problem in originals):
        raise DataError(f"{problems} has givens that are in figures alone, which can't be retold")
    if Path(out).exists() and Path(out).samefile(problems):
        raise DataError("the output must not be the input")
    kept: dict[str, Problem] = {}

    async def run() -> Summary:
        async with open_ledger(
            Path(out),
            {"job": "retell"},
            {problem.id for problem in originals},
            server,
            sampling or Sampling(),
            max_calls,
            overwrite=overwrite,
        ) as ledger:

            async def work(problem: Problem) -> None:
                async def accept(reply: Retelling) -> dict[str, Any]:
                    await ledger.confirm(retold(problem, reply.question))
                    return {"question": reply.question}

                prompt = prompts.retell(problem.question)
                if verdict := await converse(
                    ledger, f"retell {problem.id}", prompt, Retelling, accept, retries
                ):
                    kept[problem.id] = retold(problem, verdict["question"])
                bar.update()

            with tqdm(total=len(originals), unit=" problems", disable=not progress) as bar:
                await for_each(originals, survivable(ledger, work), server.concurrency)
            ledger.summary.kept = len(kept)
            return ledger.finish(
                Path(out), (kept[each.id] for each in originals if each.id in kept)
            )

    return run_to_end(run())
