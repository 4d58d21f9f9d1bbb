"""`playbench play`"""

import os
import sys
from typing import TYPE_CHECKING, Annotated

import segno
from typer import Argument, Option

from playbench.cli.serving import NoOpen, announce, until_stopped
from playbench.errors import PlaybenchError
from playbench.games import GAMES, known_game
from playbench.site.addresses import LOOPBACK, USUAL_PORT, network_name
from playbench.site.build import locked_site
from playbench.site.online import online_pages
from playbench.site.serve import site_server

if TYPE_CHECKING:
    from playbench.rooms.server.service import RoomService

STORE_VARIABLE = "PLAYBENCH_STORE"


def play(
    game: Annotated[str | None, Argument(help=" | ".join(GAMES))] = None,
    host: Annotated[str, Option(help="0.0.0.0 lets phones on your network join.")] = LOOPBACK,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free one.")] = USUAL_PORT,
    no_open: NoOpen = False,
    store: Annotated[
        str | None,
        Option(
            envvar=STORE_VARIABLE,
            metavar="FILE|URL",
            help="Where rooms are kept: a SQLite file, or redis://HOST. By default, in your data folder.",
        ),
    ] = None,
    allow_origin: Annotated[
        list[str] | None,
        Option(metavar="URL", help="Another site that may use the rooms. Repeat it for more."),
    ] = None,
) -> None:
    """Serve the games, with rooms for online play, and open them in a browser."""
    route = f"/{known_game(game)}/" if game else "/"
    # A bare `playbench` comes here without Typer's reading of the variable.
    rooms = _rooms(store or os.environ.get(STORE_VARIABLE), allow_origin or [])
    shared_as = None if host == LOOPBACK else network_name(host)
    with until_stopped():
        with locked_site() as site:
            routes = [*online_pages(site, shared_as), *rooms.routes]
            server, port = site_server(site, host, port, routes, rooms.lifespan)
        if shared_as:
            address = f"http://{shared_as}:{port}{route}"
            segno.make_qr(address).terminal(compact=True)
            print(f"Other devices join at {address}")
        announce("Play", server.origin + route, no_open)
        server.run()


def _rooms(place: str | None, origins: list[str]) -> "RoomService":
    # No other verb should wait for these.
    from playbench.online import ONLINE_GAMES
    from playbench.rooms.server.service import RoomService
    from playbench.rooms.stores import IN_MEMORY, default_file, open_store

    try:
        store = open_store(place or str(default_file()))
    except PlaybenchError as error:
        if place:
            raise
        print(f"{error} Until then, online rooms end when this server stops.", file=sys.stderr)
        store = open_store(IN_MEMORY)
    return RoomService(ONLINE_GAMES, store, origins)
