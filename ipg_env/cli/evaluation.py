"""Commands that evaluate a model."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

from ..errors import RequestError
from ..files import whole_report
from ..prompt import PROMPT
from . import flags
from .output import print_facts, print_table

Out = Annotated[
    Path, Option("--out", "-o", help="The run's folder. Naming it again resumes the run.")
]
RunFolder = Annotated[Path, Argument(help="A run's folder.")]


def evaluate(
    benchmark: Annotated[str, Argument(help="ipg, jeebench, scibench or classical-mechanics-v1.")],
    out: Out,
    data: Annotated[
        Path | None, Option(help="A local copy of the benchmark; for ipg, any records.")
    ] = None,
    subset: Annotated[
        str, Option("--subset", "--subject", "--tier", help="Such as hard, phy, fund or verified.")
    ] = "",
    fresh: Annotated[int | None, Option(help="For ipg, draw new problems from this seed.")] = None,
    limit: Annotated[
        int | None, Option(min=1, help="Take an even sample of so many problems.")
    ] = None,
    base_url: Annotated[str | None, Option(help="An OpenAI-compatible server.")] = None,
    serve: Annotated[bool, Option("--serve", help="Start vLLM, evaluate, and stop it.")] = False,
    config: Annotated[
        Path | None, Option(help="For --serve, a vLLM config in place of ours.")
    ] = None,
    replies: Annotated[
        Path | None, Option(help="Grade this file of `id` and `completion` instead.")
    ] = None,
    model: Annotated[
        str, Option(help="Its name; for --serve, also a checkpoint's or adapter's folder.")
    ] = flags.DEFAULT_MODEL,
    samples: Annotated[int, Option(min=1, help="Replies for each problem.")] = 1,
    thinking: flags.Thinking = True,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
    concurrency: flags.Concurrency = 32,
    prompt: flags.Prompt = PROMPT,
    diagrams: Annotated[bool, Option("--diagrams", help="With --fresh, send figures.")] = False,
    diagram_mode: flags.DiagramMode = None,
) -> None:
    """Evaluate a model, or grade a file of its replies."""
    from .. import evaluation
    from ..evaluation import serving

    if [bool(base_url), serve, bool(replies)].count(True) != 1:
        raise RequestError("give exactly one of --base-url, --serve and --replies")
    loaded = evaluation.load_benchmark(
        benchmark,
        data=data,
        subset=subset,
        fresh=fresh,
        limit=limit,
        prompt=prompt,
        diagrams=diagram_mode or diagrams,
    )
    if replies:
        _conclude(evaluation.grade_replies(loaded, replies, out), out)
    start: Any = nullcontext
    if serve:
        port = serving.free_port()
        start = partial(
            serving.served, serving.vllm_command(model, port, config), port, out / "server.log"
        )
        base_url = f"http://127.0.0.1:{port}/v1"
    summary = evaluation.evaluate(
        loaded,
        out,
        evaluation.Server(base_url or "", model, concurrency=concurrency),
        sampling=evaluation.Sampling(thinking, temperature, max_tokens),
        samples=samples,
        progress=True,
        serving=start,
    )
    _conclude(summary, out)


def regrade(run: RunFolder) -> None:
    """Grade a run's stored replies again, without the model."""
    from .. import evaluation

    _conclude(evaluation.regrade(run), run)


def compare(
    runs: Annotated[list[Path], Argument(help="Runs' folders.")],
    out: Annotated[Path | None, Option("--out", "-o", help="Write one HTML page.")] = None,
) -> None:
    """Set runs side by side, with paired differences."""
    from ..evaluation import comparing

    comparison = comparing.compare(runs)
    print_table(comparison.table)
    for flag in comparison.flags:
        print(f"Note: {flag}")
    if out:
        with whole_report(out) as stream:
            stream.write(comparison.page().encode())


def distil(
    run: RunFolder,
    out: Annotated[Path, Option("--out", "-o", help="A .jsonl file.")],
    overwrite: flags.Overwrite = False,
) -> None:
    """Export a run's right replies on the train split, reasoning included, as SFT rows."""
    from ..evaluation.distilling import export_sft

    print(f"Wrote {export_sft(run, out, overwrite=overwrite):,} rows to {out}")


def assess(
    out: Out,
    base_url: flags.BaseUrl = flags.LOCAL_URL,
    model: flags.Model = flags.DEFAULT_MODEL,
    problems: Annotated[int, Option("--problems", "-n", min=1, help="How many to pose.")] = 60,
    formula_count: Annotated[
        str, Option("--formula-count", "-k", help="The range to search.")
    ] = "1-10",
    domain: flags.Domain = None,
    seed: flags.Seed = 0,
    thinking: flags.Thinking = True,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
) -> None:
    """Find the formula count at which a model gets half right, choosing each problem as it goes."""
    from ..client import Sampling, Server
    from ..composer.options import Options
    from ..evaluation import assessing

    options = Options.of(formula_count=formula_count, domain=domain, split="test")
    sampling = Sampling(thinking, temperature, max_tokens)
    summary = assessing.assess(
        out,
        Server(base_url, model),
        options,
        sampling=sampling,
        problems=problems,
        seed=seed,
        progress=True,
    )
    print_table(
        [
            ["count", "right", "asked"],
            *([count, *map(str, pair)] for count, pair in summary["right_of_asked"].items()),
        ]
    )
    print(f"Half right at count: {summary['halfway']['text']}")
    print(f"Left out: {summary['cut_off']} cut-off replies and {summary['failed']} failed requests")
    raise Exit(bool(summary["failed"]))


def _conclude(summary: dict[str, Any], folder: Path) -> None:
    from ..evaluation.summary import headlines, percent

    tables = {"formula count": summary["by_formula_count"], **summary["by"]}
    rows = [
        [f"{name} {label}", str(figure["problems"]), percent(figure)]
        for name, groups in tables.items()
        for label, figure in groups.items()
    ]
    if rows:
        print_table([["", "problems", "score (95% interval)"], *rows])
    outcomes = ", ".join(f"{number} {outcome}" for outcome, number in summary["outcomes"].items())
    errors = {f"{number} failed with": error for error, number in summary["errors"].items()}
    print_facts(
        headlines(summary)
        | {"Outcomes": outcomes}
        | errors
        | {"Report": str(folder / "report.html")}
    )
    raise Exit(bool(summary["failed"]))
