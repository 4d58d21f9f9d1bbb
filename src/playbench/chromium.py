"""Starts the machine's Chromium, for contact sheets, benchmarks and tests. Needs Playwright."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

_QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
_SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]


def launch(playwright: Playwright) -> Browser:
    """Takes the browser that `CHROMIUM` names, then one on the PATH, then Playwright's own."""
    executable = os.environ.get("CHROMIUM") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=executable, args=_QUIET + _SOFTWARE_WEBGL)
