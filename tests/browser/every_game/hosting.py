import re
import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playbench.paths import checkout

POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
# As the manual gives it, with what the Lab needs.
RECOMMENDED = re.search(
    "Content-Security-Policy: (.*)", (checkout() / "docs/publishing.md").read_text("utf-8")
)[1]


@contextmanager
def plain_host(folder):
    """`python -m http.server`, which knows nothing of the site. Yields its address."""
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield re.search(r"http://\S+/", server.stdout.readline())[0]
        finally:
            server.terminate()


class _StrictHandler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        with suppress(ConnectionError):
            if not any(part in self.path for part in self.server.missing):
                super().do_GET()
                return
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.send_header("Cache-Control", "max-age=31536000, immutable")
            self.end_headers()
            self.wfile.write(b"<!doctype html><title>Nothing here</title>")

    def end_headers(self):
        self.send_header("Content-Security-Policy", self.server.policy)
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def strict_host(folder, policy=POLICY):
    """A host with a Content-Security-Policy. It lists the paths that it was `asked` for.

    As in mid-deploy, a path with one of `missing` in it gets a page, called a success and cached for ever.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_StrictHandler, directory=folder)) as host:
        host.address = f"http://127.0.0.1:{host.server_port}/"
        host.policy, host.missing, host.asked = policy, [], []
        Thread(target=host.serve_forever, args=[0.02]).start()
        try:
            yield host
        finally:
            host.shutdown()


def until_kept(page, address, releases=1):
    """Waits until the offline copies of that many releases hold an address."""
    holding = """async (address) => {
      const copies = (await caches.keys()).map((cacheName) => caches.match(address, { cacheName }));
      return (await Promise.all(copies)).filter(Boolean).length;
    }"""
    for _ in range(4000):
        if page.evaluate(holding, address) == releases:
            return
        page.wait_for_timeout(30)
    raise AssertionError(f"{address} was never kept in {releases} releases")
