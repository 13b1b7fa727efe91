"""The `ipg` command. Each subcommand imports what it needs when it runs."""

import gc
import io
import os
import signal
import sys

import typer

from ..errors import IPGError
from . import agent, data, evaluation, packs, problems

app = typer.Typer(
    help="Verified physics problems, on demand.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    problems.sample,
    problems.generate,
    problems.worksheet,
    packs.formulas,
    packs.check,
    data.verify,
    data.report,
    data.push,
    agent.expand,
    agent.retell,
):
    app.command()(command)
app.command("eval")(evaluation.evaluate)
for other in (evaluation.regrade, evaluation.compare, evaluation.assess, evaluation.distil):
    app.command()(other)


def main() -> None:
    # As Ctrl-C does, so that a server is stopped and no partial file is left.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # The library's many small objects last for the whole run, and would be scanned again and again.
    gc.set_threshold(100_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="ipg")
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (IPGError, OSError) as error:
        print(f"ipg: {error}", file=sys.stderr)
        sys.exit(2)
