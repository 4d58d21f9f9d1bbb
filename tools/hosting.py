"""The built site on loopback, for tests and scripts."""

import os
from pathlib import Path
from threading import Thread

from playbench.site.build import built_site
from playbench.site.serve import site_server


def chosen_site() -> Path:
    """The folder that `PLAYBENCH_SITE` names, or else the checkout's own build."""
    return Path(os.environ.get("PLAYBENCH_SITE") or built_site())


def serve(folder: Path) -> str:
    """Serves a folder as `playbench play` does, until the process ends, and gives its address."""
    server, _ = site_server(folder, "127.0.0.1", 0)
    Thread(target=server.run, daemon=True).start()
    return f"{server.origin}/"
