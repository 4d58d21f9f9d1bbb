"""The `playbench` command. Each verb has a file of its own."""

import gc
import sys
from io import TextIOWrapper

import typer

from playbench import native
from playbench.cli import models, sounds
from playbench.cli.export import export
from playbench.cli.play import play
from playbench.cli.replay import replay
from playbench.cli.simulate import simulate
from playbench.cli.tournament import tournament
from playbench.errors import PlaybenchError
from playbench.paths import in_checkout

app = typer.Typer(help="Three browser games.", add_completion=False, pretty_exceptions_enable=False)
app.command()(play)
app.command()(export)
app.command()(simulate)
app.command()(tournament)
app.command()(replay)
app.add_typer(models.app, name="models")
app.add_typer(sounds.app, name="sounds")


@app.callback(invoke_without_command=True)
def play_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        play()
    elif context.invoked_subcommand in ("simulate", "tournament"):
        _prepare_for_many_games()


def _prepare_for_many_games() -> None:
    # Games leave few cycles, and the collector would walk each new island's numbers again and again.
    gc.set_threshold(20_000)
    if native.is_outdated() and in_checkout():
        typer.echo("The rules have changed, so they run slowly until `python3 run.py compile`.", err=True)


def main() -> None:
    # Windows gives redirected output a code page that has neither Ukrainian nor a QR code's blocks.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="playbench")
    except PlaybenchError as error:
        sys.exit(str(error))
