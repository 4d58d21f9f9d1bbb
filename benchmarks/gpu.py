"""High quality on this machine's GPU, at 1920×1080: `python benchmarks/gpu.py [--angle vulkan]`.

Chromium runs without its frame limit, so that the rate shows how much room a display's own rate would leave.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from statistics import quantiles

from in_browser.harness.figure import Figure
from in_browser.harness.pace import pace_of
from in_browser.harness.scenes import (
    ROUND_IS_OVER,
    gather_crowd,
    play_for,
    play_round,
    reach_last_bosses,
    run_laps,
)
from in_browser.harness.tank_party import aim_six_cataclysms, start_party
from in_browser.harness.visit import Bench, Visit
from playwright.sync_api import sync_playwright

from tools.hosting import chosen_site

SWITCHES = ("--enable-gpu", "--ignore-gpu-blocklist", "--disable-frame-rate-limit", "--disable-gpu-vsync")
RENDERER = """() => {
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
  return gl?.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
}"""
Step = Callable[[Visit], None]


def reach_crowd(visit: Visit) -> None:
    visit.load("odd-arms")
    visit.start("odd-arms")
    gather_crowd(visit)


def reach_tanks(visit: Visit) -> None:
    visit.load("crazy-tanks")
    visit.start("crazy-tanks")


def reach_volley(visit: Visit) -> None:
    start_party(visit, ["human"] * 6, "volley")
    aim_six_cataclysms(visit)


SCENES: dict[str, tuple[Step, Step]] = {
    "Classic, 180 enemies": (reach_crowd, run_laps),
    "Night Shift, last bosses": (reach_last_bosses, play_for),
    "Crazy Tanks, a round": (reach_tanks, play_round),
    "Six Cataclysms": (reach_volley, lambda visit: visit.wait_until(ROUND_IS_OVER)),
}


def measure(bench: Bench, name: str, pictures: Path | None) -> Iterator[Figure]:
    reach, play = SCENES[name]
    with bench.held_visit("high", painting="stills") as visit:
        visit.page.set_viewport_size({"width": 1920, "height": 1080})
        reach(visit)
        pace = pace_of(visit, play)
        stamps = [frame["stamp"] for frame in visit.read("probe.frames")[2:]]
        if pictures:
            visit.page.screenshot(path=pictures / f"{name.replace(',', '').replace(' ', '-')}.jpg")
    slow = quantiles((later - earlier for earlier, later in pairwise(stamps)), n=100)[-1]
    yield Figure(f"{name}: frames a second", pace.rate, "", 60, at_least=True)
    yield Figure(f"{name}: a frame's 99th percentile", slow, "ms", 16.7)


def main() -> bool:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--angle", default="default", help="Chromium's --use-angle, such as vulkan or gl-egl")
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of each scene")
    asked = parser.parse_args()
    met = True
    with sync_playwright() as playwright:
        bench = Bench(playwright, chosen_site(), f"--use-angle={asked.angle}", *SWITCHES)
        with bench.plain_visit() as visit:
            renderer = visit.page.evaluate(RENDERER)
        if not renderer or "SwiftShader" in renderer or "llvmpipe" in renderer:
            sys.exit(f"Chromium has no GPU here, but {renderer or 'no WebGL'}: try another --angle.")
        print(renderer)
        for name in SCENES:
            for figure in measure(bench, name, asked.pictures):
                print(figure, flush=True)
                met &= figure.met
    return met


if __name__ == "__main__":
    sys.exit(not main())
