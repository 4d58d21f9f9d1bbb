"""Low quality on software WebGL, on the real clock."""

from collections.abc import Iterator

from in_browser.harness.figure import Figure
from in_browser.harness.hero_party import start_four
from in_browser.harness.scenes import ROUND_IS_OVER, gather_crowd, play_round, run_laps
from in_browser.harness.tank_party import aim_six_cataclysms, start_party
from in_browser.harness.visit import Bench, Visit


def frame_rate(bench: Bench) -> Iterator[Figure]:
    with bench.held_visit() as visit:
        _begin(visit, "odd-arms")
        visit.frames(80, 250, until="(probe.runLaps(), false)")
        visit.go_live("always")
        run_laps(visit)
        yield from _pace("odd-arms, first surge", visit)
    yield from _crowd(bench, "odd-arms, 180 enemies", "")
    with bench.held_visit() as visit:
        _begin(visit, "crazy-tanks")
        visit.go_live("always")
        play_round(visit)
        yield from _pace("crazy-tanks, a round", visit)


def frame_cost(bench: Bench) -> Iterator[Figure]:
    """What the frame rate with 180 enemies owes to pixels, to triangles and to the number of copies."""
    for way in ("", "one pixel", "two triangles a copy", "one copy a batch", "no draws"):
        rate, _ = _crowd(bench, way or "as it is", way)
        yield Figure(rate.name, rate.value, rate.unit)


def hero_party(bench: Bench) -> Iterator[Figure]:
    """Four heroes of ODD ARMS among 180 enemies, beside one hero. Apart, they have the whole mat in view."""
    alone, _ = _crowd(bench, "one hero", "")
    yield Figure(alone.name, alone.value, "")
    for name, corners in (("in a pack", (0, 0, 0, 0)), ("apart", (0, 1, 2, 3))):
        with bench.held_visit() as visit:
            start_four(visit, corners)
            rate, _ = _in_crowd(visit, name)
        share = rate.value / alone.value
        yield Figure(f"four heroes {name}: frame rate to that of one", share, "×", 0.7, at_least=True)


def tank_party(bench: Bench) -> Iterator[Figure]:
    """A round of six tanks beside one of three, and the heaviest moment of a volley."""
    three = _party_rate(bench, 3, "alternate")
    yield Figure("three tanks in turns: frames a second", three, "")
    for name, turns in (("in turns", "alternate"), ("in Volley", "volley")):
        share = _party_rate(bench, 6, turns) / three
        yield Figure(f"six tanks {name}: frame rate to that of three", share, "×", 0.8, at_least=True)
    with bench.held_visit() as visit:
        start_party(visit, ["human"] * 6, "volley")
        aim_six_cataclysms(visit)
        _warm(visit)
        visit.go_live("always")
        visit.wait_until(ROUND_IS_OVER)
        yield from _pace("a volley of six Cataclysms", visit)


def _party_rate(bench: Bench, tanks: int, turns: str) -> float:
    with bench.held_visit() as visit:
        start_party(visit, ["human", *["normal"] * (tanks - 1)], turns)
        _warm(visit)
        visit.go_live("always")
        play_round(visit)
        return next(_pace("", visit)).value


def _crowd(bench: Bench, name: str, lightened: str) -> list[Figure]:
    with bench.held_visit() as visit:
        visit.lighten(lightened)
        visit.load("odd-arms")
        visit.start("odd-arms")
        return _in_crowd(visit, name)


def _in_crowd(visit: Visit, name: str) -> list[Figure]:
    gather_crowd(visit)
    _warm(visit)
    visit.go_live("always")
    run_laps(visit)
    return [*_pace(name, visit)]


def _begin(visit: Visit, game: str) -> None:
    visit.load(game)
    visit.start(game)
    _warm(visit)


def _warm(visit: Visit) -> None:
    """Paints a few frames, as the driver finishes each shader only when something is drawn with it."""
    visit.read("harness.painting = 'always'")
    visit.frames(4, 100)
    visit.read("harness.painting = 'never', harness.settle()")


def _pace(name: str, visit: Visit) -> Iterator[Figure]:
    # The rules' answers trail the clock, so the first frames have none of their own.
    frames = visit.read("probe.frames")[2:]
    seconds = (frames[-1]["stamp"] - frames[0]["stamp"]) / 1000
    played = frames[-1]["played"] - frames[0]["played"]
    yield Figure(f"{name}: frames a second", (len(frames) - 1) / seconds, "", 15, at_least=True)
    yield Figure(f"{name}: the game's time to real time", played / seconds, "×", 0.97, at_least=True)
