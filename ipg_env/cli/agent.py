"""Commands in which a language model writes problems."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from . import flags
from .output import print_facts

if TYPE_CHECKING:
    from ..agent import Summary

Out = Annotated[
    Path, Option("--out", "-o", help="A .jsonl file. The journal goes in a folder beside it.")
]
Retries = Annotated[int, Option(min=0, help="How often a faulty reply is sent back for repair.")]


def expand(
    seeds: Annotated[Path, Argument(help="A CSV or JSONL file with a `question` for each seed.")],
    out: Out,
    base_url: flags.BaseUrl = flags.LOCAL_URL,
    model: flags.Model = flags.DEFAULT_MODEL,
    formula_count: Annotated[
        str, Option("--formula-count", "-k", help="A count or a range.")
    ] = "3-5",
    per_seed: Annotated[int, Option(min=1, help="New problems to try for each seed.")] = 8,
    family_size: Annotated[int, Option(min=1, help="Sets of numbers for each kept problem.")] = 40,
    retries: Retries = 2,
    blind_solve: Annotated[bool, Option(help="Have a second call solve each question.")] = True,
    max_calls: flags.MaxCalls = None,
    thinking: flags.Thinking = True,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
    concurrency: flags.Concurrency = 32,
    pack: flags.Packs = None,
    overwrite: flags.Overwrite = False,
) -> None:
    """Expand seed problems into new, verified ones. If interrupted, the same command goes on."""
    from .. import agent

    _conclude(
        agent.expand(
            seeds,
            out,
            agent.Server(base_url, model, concurrency=concurrency),
            sampling=agent.Sampling(thinking, temperature, max_tokens),
            formula_count=formula_count,
            per_seed=per_seed,
            family_size=family_size,
            retries=retries,
            blind_solve=blind_solve,
            max_calls=max_calls,
            packs=pack or (),
            overwrite=overwrite,
            progress=True,
        )
    )


def retell(
    problems: Annotated[Path, Argument(help="A file of our records.")],
    out: Out,
    base_url: flags.BaseUrl = flags.LOCAL_URL,
    model: flags.Model = flags.DEFAULT_MODEL,
    retries: Retries = 1,
    max_calls: flags.MaxCalls = None,
    thinking: flags.Thinking = True,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
    concurrency: flags.Concurrency = 32,
    overwrite: flags.Overwrite = False,
) -> None:
    """Have a model rewrite problems in fresh words, keeping those that still lead to the key."""
    from .. import agent

    server = agent.Server(base_url, model, concurrency=concurrency)
    sampling = agent.Sampling(thinking, temperature, max_tokens)
    _conclude(
        agent.retell(
            problems,
            out,
            server,
            sampling=sampling,
            retries=retries,
            max_calls=max_calls,
            overwrite=overwrite,
            progress=True,
        )
    )


def _conclude(summary: "Summary") -> None:
    print_facts(summary.facts())
    if not summary.written:
        print("No problem was kept, so nothing was written.")
    raise Exit(bool(summary.failed or not summary.written))
