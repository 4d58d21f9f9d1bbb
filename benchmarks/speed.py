"""Measures the built site against its speed targets: `python benchmarks/speed.py [PART ...]`.

`PLAYBENCH_SITE` names another build to measure. docs/speed.md gives the figures.
"""

import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from pathlib import Path

from in_browser.crowd import geometry, night, script
from in_browser.downloads import downloads
from in_browser.drawing import drawing, island_drawing
from in_browser.frame_rate import drawn_toys, frame_rate, hero_party, tank_party
from in_browser.harness.figure import Figure
from in_browser.harness.visit import Bench
from in_browser.idling import idling
from in_browser.latency import latency
from in_browser.leaks import leaks
from in_browser.recording import recording
from in_browser.stalls import stalls
from in_browser.starting import runtime, visits
from playwright.sync_api import sync_playwright

from tools.hosting import chosen_site

IN_BROWSER: dict[str, Callable[[Bench], Iterable[Figure]]] = {
    part.__name__.replace("_", "-"): part
    for part in (
        downloads,
        visits,
        runtime,
        script,
        recording,
        latency,
        geometry,
        night,
        frame_rate,
        hero_party,
        tank_party,
        drawn_toys,
        stalls,
        idling,
        leaks,
        drawing,
        island_drawing,
    )
}
ON_PYODIDE = ("tick", "artillery", "replaying")
PARTS = (*IN_BROWSER, *ON_PYODIDE)


def run(part: str, bench: Bench) -> bool:
    """Prints a part's figures, and tells whether all met their targets."""
    print(f"\n{part}", flush=True)
    if part in ON_PYODIDE:
        return subprocess.run(["node", Path(__file__).with_name("on-pyodide.js"), part]).returncode == 0
    met = []
    for figure in IN_BROWSER[part](bench):
        print(figure, flush=True)
        met.append(figure.met)
    return all(met)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all unless given")
    parts = parser.parse_args().parts or PARTS
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"There is no part called {unknown[0]!r}: choose from {', '.join(PARTS)}.")
    with sync_playwright() as playwright:
        bench = Bench(playwright, chosen_site())
        missed = [part for part in parts if not run(part, bench)]
    if missed:
        sys.exit(f"\nTargets were missed in: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
