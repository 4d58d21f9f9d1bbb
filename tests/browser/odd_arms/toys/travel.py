"""Makes toys that can be told apart, and watches what leaves a page."""

import gzip
import json
from base64 import urlsafe_b64decode, urlsafe_b64encode

from tests.browser.odd_arms.toys.importing import View

MAGENTA = "#ff00ff"
"""The one colour that the game's own scene lacks."""


def toy_text(name="Blob", **fields):
    """A magenta lump on two legs, as a link carries it."""
    path = "M120 90H390V330H340V450H280V330H230V450H170V330H120z"
    drawing = {"marks": [{"kind": "shape", "path": path, "colour": MAGENTA}], "stamps": []}
    toy = {"format": "playbench-toy", "version": 1, "name": name, "drawing": drawing, **fields}
    return urlsafe_b64encode(gzip.compress(json.dumps(toy).encode())).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(text + "==")


def toy_in(text):
    return json.loads(gzip.decompress(decoded(text)))


def is_magenta(player, canvas):
    """Of one of the page's small pictures of a model."""
    player.frames(4)
    address = player.page.locator(canvas).first.evaluate("canvas => canvas.toDataURL()")
    return View(decoded(address.partition(",")[2])).magenta.mean() > 0.05


class Wire:
    """All that a player's browser sends."""

    def __init__(self, player):
        self.requests, self.messages = [], []
        player.context.on("request", self.requests.append)
        player.page.on("websocket", lambda socket: socket.on("framesent", self.messages.append))

    @property
    def uploads(self):
        """Whatever is more than a request for a file, or than a short message about the room."""
        requests = [
            one.url for one in self.requests if one.method != "GET" or len(one.url.split("#")[0]) > 200
        ]
        return requests + [one for one in self.messages if len(one) > 300 or '"show"' in one]
