"""Starts the machine's Chromium, for contact sheets, benchmarks and tests. Needs Playwright."""

import os
import shutil
from typing import Any

from playwright.sync_api import Browser, Playwright

_QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
# As on a machine without a GPU: SwiftShader draws WebGL alone. Making it paint the page too is far slower.
_SOFTWARE_WEBGL = ["--use-angle=swiftshader-webgl", "--enable-unsafe-swiftshader"]
_UNWANTED_FEATURES = [
    # Each new window would load the address bar's popups, for a second of CPU.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # This list replaces Playwright's, so it repeats those that go online or disturb automation.
    "AimEnabled",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
]


def launch(playwright: Playwright, *more_switches: str) -> Browser:
    """Its windows are private ones, which keep nothing on disk."""
    return playwright.chromium.launch(**launch_options(*more_switches))


def launch_options(*more_switches: str) -> dict[str, Any]:
    """Takes the browser that `CHROMIUM` names, then one on the PATH, then Playwright's own."""
    executable = os.environ.get("CHROMIUM") or shutil.which("chromium")
    switches = [*_QUIET, *_SOFTWARE_WEBGL, f"--disable-features={','.join(_UNWANTED_FEATURES)}"]
    return {"executable_path": executable, "args": [*switches, *more_switches]}
