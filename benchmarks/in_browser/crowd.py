"""What a frame costs at its most crowded."""

from collections.abc import Iterator
from statistics import median, quantiles

from in_browser.harness.figure import Figure
from in_browser.harness.scenes import (
    CHARGED,
    LAST_BOSSES,
    ROUND_IS_OVER,
    charge_cataclysm,
    gather_crowd,
    play_for,
    reach_last_bosses,
    reach_night,
    run_laps,
)
from in_browser.harness.tracing import Span, main_thread
from in_browser.harness.visit import GAMES_3D, Bench, Visit

SCRIPT = {"FireAnimationFrame", "FunctionCall", "RunMicrotasks"}
MOST_TRIANGLES = {"high": 400, "low": 120}
MOST_DRAW_CALLS = 120
MOST_NIGHT_DRAW_CALLS = 90

Work = tuple[float, float]
"""Draw calls and triangles, over all of a frame's passes."""


def script(bench: Bench) -> Iterator[Figure]:
    with bench.held_visit("high") as visit:
        visit.load("odd-arms")
        visit.start("odd-arms")
        gather_crowd(visit)
        visit.go_live("never")
        with main_thread(visit) as spans:
            run_laps(visit)
    frames = _script_by_frame(spans)
    yield Figure(f"Script a frame on High, median of {len(frames)}", median(frames), "ms", 1.8)
    yield Figure("99th percentile", quantiles(frames, n=100, method="inclusive")[-1], "ms", 6)


def night(bench: Bench) -> Iterator[Figure]:
    """A bot plays Night Shift's top level. Script is timed from when the last bosses land."""
    for quality, most in MOST_TRIANGLES.items():
        with bench.held_visit(quality) as visit:
            reach_night(visit)
            linked = visit.read("harness.gpu.linked")
            work = _heaviest_frame(visit, 250, LAST_BOSSES)
            if visit.read("harness.frame.outcome"):
                raise SystemExit("The bot no longer reaches the last boss: choose another seed.")
            work = _heavier(work, _heaviest_frame(visit, 100, "frame.time > 158 || frame.outcome"))
            compiled = visit.read("harness.gpu.linked") - linked
        name = f"Night Shift on {quality.title()}"
        yield Figure(f"{name}: draw calls a frame", work[0], "", MOST_NIGHT_DRAW_CALLS)
        yield Figure(f"{name}: triangles a frame", work[1] // 1000, "thousand", most)
        yield Figure(f"{name}: shaders compiled in mid-battle", compiled, "", 0)
    with bench.held_visit("high") as visit:
        reach_last_bosses(visit)
        visit.go_live("never")
        with main_thread(visit) as spans:
            play_for(visit)
    frames = _script_by_frame(spans)
    yield Figure(f"Script a frame on High, median of {len(frames)}", median(frames), "ms", 2.5)
    yield Figure("99th percentile", quantiles(frames, n=100, method="inclusive")[-1], "ms", 6)


def _script_by_frame(spans: list[Span]) -> list[float]:
    """A frame's script is its drawing, and all that runs until the next one, such as the rules' answer."""
    frames, counted_to = [0.0], 0.0
    for span in spans:
        if span.name in SCRIPT and span.start >= counted_to:
            if span.name == "FireAnimationFrame":
                frames.append(0)
            frames[-1] += span.cpu
            counted_to = span.start + span.wall
    return frames[1:-1]


def geometry(bench: Bench) -> Iterator[Figure]:
    for game in GAMES_3D:
        for quality, most in MOST_TRIANGLES.items():
            with bench.held_visit(quality) as visit:
                visit.load(game)
                visit.start(game)
                visit.frames(1)
                linked = visit.read("harness.gpu.linked")
                calls, triangles = _crowd(visit) if game == "odd-arms" else _round(visit)
                compiled = visit.read("harness.gpu.linked") - linked
            name = f"{game} on {quality.title()}"
            if game == "odd-arms":
                yield Figure(f"{name}: triangles a frame", triangles // 1000, "thousand", most)
            yield Figure(f"{name}: draw calls a frame", calls, "", MOST_DRAW_CALLS)
            yield Figure(f"{name}: shaders compiled in mid-battle", compiled, "", 0)


def _crowd(visit: Visit) -> Work:
    """The hero is left to be overrun. Then a bot plays a whole run, for the late game's effects."""
    gather_crowd(visit)
    overrun = _heaviest_frame(visit, 100, "document.querySelector('#result').open")
    visit.page.locator("#result [value=menu]").click()
    visit.page.locator("#watch").click()
    visit.wait_until("frame.time === 0")
    return _heavier(overrun, _heaviest_frame(visit, 250, "frame.outcome"))


def _round(visit: Visit) -> Work:
    aiming = _heaviest_frame(visit, 100, "frame.time > 3")
    charge_cataclysm(visit)
    visit.frames(100, 100, until=CHARGED)
    visit.page.keyboard.up("Space")
    return _heavier(aiming, _heaviest_frame(visit, 100, ROUND_IS_OVER))


def _heavier(first: Work, second: Work) -> Work:
    return max(first[0], second[0]), max(first[1], second[1])


def _heaviest_frame(visit: Visit, ms: float, until: str) -> Work:
    visit.read("window.drawn = []")
    visit.frames(1, ms)
    visit.frames(1000, ms, until=f"(drawn.push(harness.drawn), {until})")
    frames = visit.read("drawn")
    return max(frame["calls"] for frame in frames), max(frame["triangles"] for frame in frames)
