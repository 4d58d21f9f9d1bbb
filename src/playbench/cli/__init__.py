"""The `playbench` command. Each verb has a file of its own."""

import sys

import typer

from playbench.cli import models, sounds
from playbench.cli.simulate import simulate
from playbench.errors import PlaybenchError

app = typer.Typer(help="Three browser games.", add_completion=False, pretty_exceptions_enable=False)
app.command()(simulate)
app.add_typer(models.app, name="models")
app.add_typer(sounds.app, name="sounds")


def main() -> None:
    try:
        app(prog_name="playbench")
    except PlaybenchError as error:
        sys.exit(str(error))
