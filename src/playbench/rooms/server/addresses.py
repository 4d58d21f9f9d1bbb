"""Where a connection comes from: the page's origin, and the client's network address."""

from collections.abc import Container, Mapping
from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from playbench.errors import PlaybenchError
from playbench.rooms.limits import Limits
from playbench.rooms.protocol import RefusalError
from playbench.rooms.server.process.helpers import LatestFirst
from playbench.token_bucket import TokenBucket

USUAL_PORTS = {"http": 80, "https": 443}


class AddressQuota:
    """What one address has used of its limits."""

    def __init__(self, limits: Limits) -> None:
        self.sockets = 0
        self.helpers = LatestFirst(limits.helpers)
        self.connections = TokenBucket(limits.connections)
        self.new_rooms = TokenBucket(limits.new_rooms)
        self.drawings = TokenBucket(limits.drawings)
        self.starts = TokenBucket(limits.starts)
        self.failed_joins = TokenBucket(limits.failed_joins)
        self._most_real_time_rooms = limits.real_time_rooms
        self._real_time_rooms: dict[object, str] = {}
        """By connection."""

    def enter_real_time(self, connection: object, room: str) -> None:
        """Such a room costs work for as long as anyone is in it. Raises RefusalError for one too many."""
        if len({room, *self._real_time_rooms.values()}) > self._most_real_time_rooms:
            raise RefusalError("limit")
        self._real_time_rooms[connection] = room

    def leave(self, connection: object) -> None:
        self._real_time_rooms.pop(connection, None)

    def is_idle(self, now: float) -> bool:
        buckets = (self.connections, self.new_rooms, self.drawings, self.starts, self.failed_joins)
        return not self.sockets and not any(bucket.spent(now) for bucket in buckets)


def network_of(host: str) -> str:
    """One IPv6 customer has a whole /64."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host


def origin_of(site: str) -> str:
    """A site's address as a browser names it in `Origin`: with no path, and without the usual port."""
    try:
        parts = urlsplit(site.strip())
        host, port, usual = (
            (parts.hostname or "").encode("idna").decode(),
            parts.port,
            USUAL_PORTS[parts.scheme],
        )
    except (ValueError, KeyError):
        host = ""
    if not host:
        raise PlaybenchError(f"--allow-origin takes a site such as https://games.example, not {site!r}.")
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}" if port in (None, usual) else f"{parts.scheme}://{host}:{port}"


def admits(headers: Mapping[str, str], origins: Container[str]) -> bool:
    """A browser always names its page's origin. Any other client could name what it liked, so it need not."""
    origin = headers.get("origin")
    if origin is None or origin in origins:
        return True
    return origin.lower() in (f"{scheme}://{headers.get('host', '').lower()}" for scheme in USUAL_PORTS)
