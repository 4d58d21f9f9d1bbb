"""How long a first visit waits, and a later one. `RUNS` and `GAMES` in the environment narrow it down."""

import os
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from in_browser.downloads import AFTER_PLAY_STARTS, fetched, megabytes
from in_browser.harness.figure import Figure
from in_browser.harness.line import BYTES_A_SECOND
from in_browser.harness.visit import GAMES_3D, IN_PLAY, Bench, Visit
from playbench.games import GAMES
from playbench.paths import checkout
from tools.hosting import serve

RUNS = int(os.environ.get("RUNS", 3))
STAY_MS = 8000
"""A first visit plays for this long. Chromium stores Python's machine code only after some seconds."""
WHEN_PLAYING = """window.moments = Promise.all((() => {
  const answers = new EventTarget();
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        answers.dispatchEvent(new Event(data.value?.state ? "frame" : "ready"));
      });
    }
  };
  const first = (kind) =>
    new Promise((done) => answers.addEventListener(kind, () => done(performance.now())));
  const drawn = new Promise((done) => {
    const afterFrame = () => requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    const look = () => document.querySelector("%s") && afterFrame();
    new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ["hidden"] });
  });
  return [first("ready"), first("frame"), drawn];
})())"""

NOTE_WORKER = """window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    this.postMessage = (message) => {
      if (message.early) return;
      message.argumentList.pop();
      window.asked = [String(url), message];
    };
  }
}"""
TIME_WORKER = """([url, message]) => new Promise((done, fail) => {
  const began = performance.now();
  url ??= URL.createObjectURL(new Blob([message], { type: "text/javascript" }));
  const worker = new Worker(url, { type: "module" });
  worker.onmessage = ({ data: { value } }) =>
    (value?.isError ? fail(value) : done(performance.now() - began));
  // Comlink's last argument is the port that hears of the progress.
  const { port1 } = new MessageChannel();
  message.argumentList?.push({ type: "HANDLER", name: "proxy", value: port1 });
  worker.postMessage(message, [port1]);
})"""
STOCK_WORKER = """import { loadPyodide } from "%spyodide.mjs"; await loadPyodide(); postMessage({});"""


class Wait(NamedTuple):
    """Seconds from the click on a link."""

    python_ready: float
    rules_begun: float
    playing: float


def visits(bench: Bench) -> Iterator[Figure]:
    """A first visit's floor is its bytes on the line, and then the bare runtime's start."""
    for game in os.environ.get("GAMES", " ".join(GAMES)).split():
        worker = _worker_of(bench, game)
        on_the_line = 1e6 * megabytes(bench, fetched(bench, game, AFTER_PLAY_STARTS)) / BYTES_A_SECOND
        # In turn, so that a slow spell of the machine falls on all alike.
        runs = [(_start(bench, "licences.txt", *worker) / 1000, _waits(bench, game)) for _ in range(RUNS)]
        bare = median(start for start, _ in runs)
        yield Figure(f"{game}: its bytes on the line", on_the_line, "s")
        yield Figure(f"{game}: the bare runtime's start", bare, "s")
        yield from _parts(f"{game}: a first visit", [waits[0] for _, waits in runs], on_the_line + bare, 1.2)
        if game in GAMES_3D:
            yield from _parts(f"{game}: a return", [waits[1] for _, waits in runs], bare, 1.5)


def _parts(name: str, waits: Sequence[Wait], floor: float, target: float) -> Iterator[Figure]:
    playing = median(wait.playing for wait in waits)
    yield Figure(f"{name}, {playing:.2f} s", playing / floor, "× floor", target)
    yield Figure("  until Python is ready", median(wait.python_ready for wait in waits), "s")
    yield Figure(
        "  the rules' first frame", median(wait.rules_begun - wait.python_ready for wait in waits), "s"
    )
    yield Figure("  the first picture", median(wait.playing - wait.rules_begun for wait in waits), "s")


def _waits(bench: Bench, game: str) -> list[Wait]:
    """Of a first visit, and in a 3D game of the next in the same browser."""
    with bench.plain_visit(distant=True) as visit:
        visit.page.add_init_script(WHEN_PLAYING % IN_PLAY[game])
        # The browser is still busy with its own start.
        visit.page.wait_for_timeout(1000)
        first = _wait(visit, game)
        if game not in GAMES_3D:
            return [first]
        visit.page.wait_for_timeout(STAY_MS)
        visit.page.goto("licences.txt")
        visit.read("localStorage.clear()")
        visit.page.wait_for_timeout(1000)
        return [first, _wait(visit, game)]


def _wait(visit: Visit, game: str) -> Wait:
    visit.open(game)
    visit.start(game)
    return Wait(*(moment / 1000 for moment in visit.read("moments")))


def _worker_of(bench: Bench, game: str) -> tuple[str, object]:
    """The worker's address, and the message that has it load the game's rules."""
    with bench.plain_visit() as visit:
        visit.page.add_init_script(NOTE_WORKER)
        visit.open(game)
        url, message = visit.page.wait_for_function("window.asked").json_value()
    return url, message


def runtime(bench: Bench) -> Iterator[Figure]:
    """Both start in a worker of an empty page, from this machine. Ours imports the rules of ODD ARMS too."""
    url, message = _worker_of(bench, "odd-arms")
    stock = serve(checkout() / "node_modules/pyodide")
    pairs = [
        (
            _start(bench, "licences.txt", url, message),
            _start(bench, f"{stock}package.json", None, STOCK_WORKER % stock),
        )
        for _ in range(RUNS)
    ]
    ours, theirs = (median(side) for side in zip(*pairs, strict=True))
    yield Figure(f"Ours, {ours:.0f} ms, to stock Pyodide, {theirs:.0f} ms", ours / theirs, "×", 0.4)


def _start(bench: Bench, empty_page: str, url: str | None, message: object) -> float:
    with bench.plain_visit() as visit:
        visit.page.goto(empty_page)
        # The browser is still busy with its own start.
        visit.page.wait_for_timeout(1000)
        return float(visit.page.evaluate(TIME_WORKER, [url, message]))
