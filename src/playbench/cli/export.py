"""`playbench export`"""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from playbench.errors import PlaybenchError
from playbench.games import GAMES, known_game
from playbench.site.build import locked_site
from playbench.site.export import export_folder, export_zip


def export(
    folder: Annotated[Path, Argument(metavar="DIR", help="Made if it is missing.")],
    game: Annotated[str | None, Option(help=f"One game standing alone: {' | '.join(GAMES)}")] = None,
    as_zip: Annotated[bool, Option("--zip", help="Write one zip into DIR, as game portals take it.")] = False,
    rooms: Annotated[
        str | None, Option(metavar="URL", help="A `playbench play` server, for online play.")
    ] = None,
    address: Annotated[str, Option(metavar="URL", help="Where it will be, for link previews.")] = "",
    no_links: Annotated[
        bool, Option("--no-links", help="Leave no link to another site, as portals ask.")
    ] = False,
) -> None:
    """Write the static site, for any web host."""
    chosen = None if game is None else known_game(game)
    if address and not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", address):
        raise PlaybenchError("--address takes the site's whole address, such as https://example.org/games/.")
    write = export_zip if as_zip else export_folder
    with locked_site() as site:
        print(f"Wrote {write(site, folder, chosen, rooms, address, links=not no_links)}")
