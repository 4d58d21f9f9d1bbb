"""`playbench sounds`"""

import typer

app = typer.Typer(help="Make the games' sounds.", no_args_is_help=True)
