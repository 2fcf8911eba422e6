"""The command line. Commands import what they need when they run, so that starting is quick."""

import io
import os
import sys

import typer

from payoutlab.cli import changing, explaining, inspecting, operating, reading
from payoutlab.errors import UserError

app = typer.Typer(
    help="Predict corporate payouts, and backtest the predictions. "
    "The workspace is PAYOUTLAB_HOME, by default ./workspace.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for commands in (changing, reading, explaining, inspecting, operating):
    app.add_typer(commands.app)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Not every terminal can show Chinese and Japanese names.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except BrokenPipeError:
        os._exit(0)
    except (UserError, OSError) as error:
        sys.exit(f"Error: {error}")
