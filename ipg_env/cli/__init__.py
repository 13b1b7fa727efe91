"""The `ipg` command. Each subcommand imports what it needs when it runs, so start-up stays quick."""

import os
import sys

import typer

from ..errors import IPGError
from . import packs

app = typer.Typer(
    help="Verified physics problems, on demand.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (packs.formulas, packs.check):
    app.command()(command)


def main() -> None:
    try:
        app(prog_name="ipg")
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (IPGError, OSError) as error:
        print(f"ipg: {error}", file=sys.stderr)
        sys.exit(2)
