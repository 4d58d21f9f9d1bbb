"""`playbench models`"""

import typer

app = typer.Typer(help="Make the games' models.", no_args_is_help=True)
