"""Shows a replay, or a tournament's folder of them, in the browser."""

from pathlib import Path
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from playbench.cli.serving import announce, until_stopped
from playbench.errors import PlaybenchError
from playbench.replays import read_replay
from playbench.rules.replay import ReplayError
from playbench.site.addresses import LOOPBACK, USUAL_PORT, BusyPortError
from playbench.site.build import locked_site
from playbench.site.serve import Server, site_server
from playbench.tournament.results import BOTS, PAGE, REPLAYS

WATCHABLE = ("odd-arms", "crazy-tanks")
ROUTE = "/watched.replay"
NOT_CACHED = {"Cache-Control": "no-store"}


def watch(path: Path, port: int | None, no_open: bool) -> None:
    page, routes = _tournament_routes(path) if path.is_dir() else _file_routes(path)
    with until_stopped():
        with locked_site() as site:
            server = _server(site, port, routes)
        announce("Watch", server.origin + page, no_open)
        server.run()


def _file_routes(file: Path) -> tuple[str, list[BaseRoute]]:
    viewer, content = _viewer_of(file, ROUTE), file.read_bytes()
    return viewer, [Route(ROUTE, lambda _: Response(content, headers=NOT_CACHED))]


def _tournament_routes(folder: Path) -> tuple[str, list[BaseRoute]]:
    """Its pages link to replay files, which here lead to the viewer."""
    if not ((folder / PAGE).is_file() and (folder / REPLAYS).is_dir()):
        raise PlaybenchError(f"{str(folder)!r} is a folder, but not a tournament's: name a replay in it.")

    def to_viewer(request: Request) -> Response:
        name = request.path_params["name"]
        try:
            return RedirectResponse(_viewer_of(folder / REPLAYS / name, quote(f"/watched/{name}")))
        except PlaybenchError as error:
            return PlainTextResponse(str(error), 404)

    return "/tournament/", [
        Route(f"/tournament/{REPLAYS}/{{name}}", to_viewer),
        Route("/tournament/", lambda _: FileResponse(folder / PAGE, headers=NOT_CACHED)),
        Route(f"/tournament/{PAGE}", lambda _: RedirectResponse("/tournament/")),
        Mount(f"/tournament/{BOTS}", UncachedFiles(directory=folder / BOTS)),
        Mount("/watched", UncachedFiles(directory=folder / REPLAYS)),
    ]


class UncachedFiles(StaticFiles):
    """The next tournament has other files at the same addresses."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(NOT_CACHED)
        return response


def _viewer_of(file: Path, route: str) -> str:
    try:
        game = read_replay(file)["game"]
    except ReplayError as error:
        raise PlaybenchError(f"{str(file)!r}: {error}") from error
    if game not in WATCHABLE:
        raise PlaybenchError(f"There is no viewer for {game}: check its replays with --verify.")
    return f"/{game}/?replay={route}"


def _server(site: Path, port: int | None, routes: list[BaseRoute]) -> Server:
    """A game that is played after the replay should join the player's other progress."""
    try:
        return site_server(site, LOOPBACK, USUAL_PORT if port is None else port, routes)[0]
    except BusyPortError:
        if port is not None:
            raise
    print(f"Port {USUAL_PORT} is busy, so this page will not have your saved progress.")
    return site_server(site, LOOPBACK, 0, routes)[0]
