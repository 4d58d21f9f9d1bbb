"""Serves a copy of the site whose pages carry the test harness, which plain WebDriver cannot inject."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import Process, SimpleQueue
from pathlib import Path
from tempfile import TemporaryDirectory

from playbench.paths import checkout
from playbench.site.serve import site_server

SCRIPTS = (checkout() / "tests/browser/harness.js", Path(__file__).with_name("witness.js"))
# A window cannot be as narrow as a phone, but a frame can.
FRAME = '<!doctype html><body style="margin: 0"><iframe style="border: 0" allow="autoplay"></iframe>'


@contextmanager
def hosted(site: Path) -> Iterator[str]:
    """Gives the site's address, which stops answering when the block ends."""
    with TemporaryDirectory() as folder:
        copy = shutil.copytree(site, Path(folder, "site"), ignore=shutil.ignore_patterns("*.html.*"))
        scripts = "".join(f"<script>{path.read_text('utf-8')}</script>" for path in SCRIPTS)
        for page in copy.rglob("index.html"):
            page.write_text(page.read_text("utf-8").replace("</head>", f"{scripts}</head>"), "utf-8")
        (copy / "frame.html").write_text(FRAME)
        ports: SimpleQueue[int] = SimpleQueue()
        server = Process(target=_serve, args=(copy, ports))
        server.start()
        try:
            yield f"http://127.0.0.1:{ports.get()}/"
        finally:
            server.terminate()
            server.join()


def _serve(site: Path, ports: "SimpleQueue[int]") -> None:
    server, port = site_server(site, "127.0.0.1", 0)
    ports.put(port)
    server.run()
