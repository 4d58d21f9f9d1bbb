"""`playbench play`"""

import webbrowser
from threading import Thread
from typing import Annotated

import segno
from typer import Argument, Option

from playbench.games import GAMES, known_game
from playbench.site.build import built_site
from playbench.site.serve import reachable_address, site_server

LOOPBACK = "127.0.0.1"


def play(
    game: Annotated[str | None, Argument(help=" | ".join(GAMES))] = None,
    host: Annotated[str, Option(help="0.0.0.0 lets phones on your network join.")] = LOOPBACK,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free one.")] = 8642,
    no_open: Annotated[bool, Option("--no-open", help="Do not open a browser.")] = False,
) -> None:
    """Serve the games and open them in a browser."""
    route = f"/{known_game(game)}/" if game else "/"
    server, port = site_server(built_site(), host, port)
    address = f"http://{reachable_address(host)}:{port}{route}"
    if host != LOOPBACK:
        segno.make_qr(address).terminal(compact=True)
    print(f"Play at {address} (Ctrl-C stops)", flush=True)
    if not no_open:
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.run()
