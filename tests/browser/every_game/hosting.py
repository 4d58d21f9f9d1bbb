import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def plain_host(folder):
    """`python -m http.server`, which knows nothing of the site. Yields its address."""
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield re.search(r"http://\S+/", server.stdout.readline())[0]
        finally:
            server.terminate()
