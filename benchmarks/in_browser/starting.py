"""How long a first visit waits, and a later one."""

from collections.abc import Iterator
from statistics import median

from in_browser.downloads import AFTER_PLAY_STARTS, fetched, megabytes
from in_browser.figure import Figure
from in_browser.line import BYTES_A_SECOND
from in_browser.visit import GAMES_3D, IN_PLAY, Bench, Visit, serve
from playbench.games import GAMES
from playbench.paths import checkout

RUNS = 3
WHEN_PLAYING = """window.playing = new Promise((done) => {
  const afterFrame = () => requestAnimationFrame(() => setTimeout(() => done(performance.now())));
  const look = () => document.querySelector("%s") && afterFrame();
  new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ["hidden"] });
})"""

NOTE_WORKER = """window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    this.postMessage = (message) => {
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


def visits(bench: Bench) -> Iterator[Figure]:
    """A first visit's floor is its bytes on the line, and then the bare runtime's start."""
    for game in GAMES:
        worker = _worker_of(bench, game)
        on_the_line = 1e6 * megabytes(bench, fetched(bench, game, AFTER_PLAY_STARTS)) / BYTES_A_SECOND
        runs = [(_start(bench, "licences.txt", *worker) / 1000, *_waits(bench, game)) for _ in range(RUNS)]
        bare, first, later = (median(column) for column in zip(*runs, strict=True))
        floor = on_the_line + bare
        yield Figure(
            f"{game}: a first visit, {first:.2f} s, to its floor, {floor:.2f} s", first / floor, "×", 1.2
        )
        if game in GAMES_3D:
            name = f"{game}: a return, {later:.2f} s, to the runtime's {bare:.2f} s"
            yield Figure(name, later / bare, "×", 1.5)
            undrawn = [_waits(bench, game, "no draws") for _ in range(RUNS)]
            first, later = (median(column) for column in zip(*undrawn, strict=True))
            yield Figure(f"{game}: a first visit with no draws, {first:.2f} s", first / floor, "×")
            yield Figure(f"{game}: a return with no draws, {later:.2f} s", later / bare, "×")


def _waits(bench: Bench, game: str, lightened: str = "") -> tuple[float, float]:
    """Of a first visit, and of the next in the same browser."""
    with bench.plain_visit(distant=True) as visit:
        visit.lighten(lightened)
        visit.page.add_init_script(WHEN_PLAYING % IN_PLAY[game])
        # The browser is still busy with its own start.
        visit.page.wait_for_timeout(1000)
        first = _wait(visit, game)
        visit.page.goto("licences.txt")
        visit.read("localStorage.clear()")
        visit.page.wait_for_timeout(1000)
        return first, _wait(visit, game)


def _wait(visit: Visit, game: str) -> float:
    visit.open(game)
    visit.start(game)
    return float(visit.read("playing")) / 1000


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
