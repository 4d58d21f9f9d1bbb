"""Tells the Crazy Tanks page where its room server is. A page that is told nothing hides online play."""

from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route

from playbench.errors import PlaybenchError
from playbench.site.addresses import LOOPBACK

GAME = "crazy-tanks"
PAGE = f"{GAME}/index.html"
BESIDE_THE_SITE = "../rooms"
SOCKET_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}


def with_rooms(page: bytes, socket: str) -> bytes:
    return _with_meta(page, "rooms", socket)


def online_page(site: Path, shared_as: str | None = None) -> Route:
    """The site's page as it is served beside its own rooms.

    This computer's own address leads nowhere else, so a page here invites others to the host `shared_as`.
    """
    page = with_rooms((site / PAGE).read_bytes(), BESIDE_THE_SITE)
    local_page = _with_meta(page, "invite-host", shared_as) if shared_as else page

    async def answer(request: Request) -> HTMLResponse:
        is_local = request.url.hostname in (LOOPBACK, "localhost")
        return HTMLResponse(local_page if is_local else page, headers={"Cache-Control": "max-age=0"})

    return Route(f"/{GAME}/", answer)


def _with_meta(page: bytes, name: str, content: str) -> bytes:
    return page.replace(b"</head>", f'<meta name="{name}" content="{escape(content)}"></head>'.encode(), 1)


def socket_of(server: str) -> str:
    """From the address of a `playbench play`, with or without its `/rooms` or the game's page."""
    try:
        parts = urlsplit(server.strip())
        sound = (
            parts.scheme in SOCKET_SCHEMES and parts.hostname and parts.port != 0 and "@" not in parts.netloc
        )
    except ValueError:
        sound = False
    if not sound:
        raise PlaybenchError("--rooms takes the room server's address, such as https://rooms.example.")
    path = parts.path.rstrip("/").removesuffix(f"/{GAME}").removesuffix("/rooms")
    return f"{SOCKET_SCHEMES[parts.scheme]}://{parts.netloc}{path}/rooms"
