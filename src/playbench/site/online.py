"""Tells the games' pages where their room server is. A page that is told nothing hides online play."""

from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route

from playbench.errors import PlaybenchError
from playbench.site.addresses import LOOPBACK

GAMES = ("crazy-tanks", "odd-arms")
BESIDE_THE_SITE = "../rooms"
SOCKET_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}


def with_rooms(page: bytes, socket: str) -> bytes:
    return _with_meta(page, "rooms", socket)


def online_pages(site: Path, shared_as: str | None = None) -> list[Route]:
    """The site's pages as they are served beside its own rooms.

    This computer's own address leads nowhere else, so a page here invites others to the host `shared_as`.
    """
    return [_online_page(site, game, shared_as) for game in GAMES]


def _online_page(site: Path, game: str, shared_as: str | None) -> Route:
    page = with_rooms((site / game / "index.html").read_bytes(), BESIDE_THE_SITE)
    local_page = _with_meta(page, "invite-host", shared_as) if shared_as else page

    async def answer(request: Request) -> HTMLResponse:
        is_local = request.url.hostname in (LOOPBACK, "localhost")
        return HTMLResponse(local_page if is_local else page, headers={"Cache-Control": "max-age=0"})

    return Route(f"/{game}/", answer)


def _with_meta(page: bytes, name: str, content: str) -> bytes:
    return page.replace(b"</head>", f'<meta name="{name}" content="{escape(content)}"></head>'.encode(), 1)


def socket_of(server: str) -> str:
    """From the address of a `playbench play`, with or without its `/rooms` or a game's page."""
    try:
        parts = urlsplit(server.strip())
        sound = (
            parts.scheme in SOCKET_SCHEMES and parts.hostname and parts.port != 0 and "@" not in parts.netloc
        )
    except ValueError:
        sound = False
    if not sound:
        raise PlaybenchError("--rooms takes the room server's address, such as https://rooms.example.")
    path = parts.path.rstrip("/")
    for ending in (*GAMES, "rooms"):
        path = path.removesuffix(f"/{ending}")
    return f"{SOCKET_SCHEMES[parts.scheme]}://{parts.netloc}{path}/rooms"
