"""Low quality on software WebGL, on the real clock."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from in_browser.harness.figure import Figure
from in_browser.harness.hero_party import gather_party_crowd, start_four
from in_browser.harness.pace import Pace, pace_of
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

FLOOR = Path(__file__).parents[1] / "sprite_floor.html"
FLOOR_FRAMES = 120
TURNS = {"alternate": "in turns", "volley": "in Volley"}
CLASSIC_ENEMIES = ("enemy:red-chomper", "enemy:spring-rabbit", "enemy:crown-bear")
FURTHEST_FRIEND = """(({ hero, party }) =>
  Math.max(...party.friends.map((friend) => Math.hypot(friend.hero.x - hero.x, friend.hero.z - hero.z)))
)(harness.frame.state)"""
COUNT_FRAMES = """count => new Promise((done) => {
  const stamps = [];
  requestAnimationFrame(function note(stamp) {
    if (stamps.push(stamp) > count) done((stamp - stamps[0]) / 1000);
    else requestAnimationFrame(note);
  });
})"""


def frame_rate(bench: Bench) -> Iterator[Figure]:
    """Each scene, and then the floor page in the same browser."""
    with bench.held_visit(painting="stills") as visit:
        yield from _beside_floor("Classic, 180 enemies", _alone_in_crowd(visit), visit)
    with bench.held_visit(painting="stills") as visit:
        reach_last_bosses(visit)
        yield from _beside_floor("Night Shift, last bosses", pace_of(visit, play_for), visit)
    with bench.held_visit(painting="stills") as visit:
        visit.load("crazy-tanks")
        visit.start("crazy-tanks")
        yield from _beside_floor("Crazy Tanks, a round", pace_of(visit, play_round), visit)


def hero_party(bench: Bench) -> Iterator[Figure]:
    """Four heroes of ODD ARMS among 180 enemies, beside one hero. Apart, they have the whole mat in view."""
    with bench.held_visit(painting="stills") as visit:
        alone = _alone_in_crowd(visit)
    yield Figure("one hero: frames a second", alone.rate, "")
    for name, corners in (("in a pack", (0, 0, 0, 0)), ("apart", (0, 1, 2, 3))):
        with bench.held_visit(painting="stills") as visit:
            start_four(visit, corners)
            gather_party_crowd(visit)
            four = pace_of(visit, run_laps)
            apart = visit.read(FURTHEST_FRIEND)
        yield Figure(f"four heroes {name}: the furthest from the first, at the end", apart, "")
        share = four.rate / alone.rate
        yield Figure(f"four heroes {name}: frame rate to that of one", share, "×", 0.7, at_least=True)
        yield Figure(f"four heroes {name}: the same by CPU time a frame", alone.cpu / four.cpu, "×")


def tank_party(bench: Bench) -> Iterator[Figure]:
    """A round of six tanks beside one of three, and the heaviest moment of a volley.

    Volley keeps the whole island in view, and so costs more than turns with any number of tanks.
    """
    paces = {(tanks, turns): _party_pace(bench, tanks, turns) for turns in TURNS for tanks in (3, 6)}
    for turns, name in TURNS.items():
        yield Figure(f"three tanks {name}: frames a second", paces[3, turns].rate, "")
    for turns, other in (("alternate", "alternate"), ("volley", "volley"), ("volley", "alternate")):
        six, three, name = paces[6, turns], paces[3, other], f"six {TURNS[turns]} to three {TURNS[other]}"
        yield Figure(f"{name}: frame rate", six.rate / three.rate, "×", 0.8, at_least=True)
        yield Figure(f"{name}: the same by CPU time a frame", three.cpu / six.cpu, "×")
    with bench.held_visit(painting="stills") as visit:
        start_party(visit, ["human"] * 6, "volley")
        aim_six_cataclysms(visit)
        pace = pace_of(visit, lambda visit: visit.wait_until(ROUND_IS_OVER))
    name = "a volley of six Cataclysms"
    yield Figure(f"{name}: frames a second", pace.rate, "", 15, at_least=True)
    yield _keeps_up(name, pace)


def drawn_toys(bench: Bench) -> Iterator[Figure]:
    """A "Surprise me" creature as the hero, and one for each kind of enemy, beside the sculpted figures."""
    with bench.held_visit(painting="stills") as visit:
        sculpted = _alone_in_crowd(visit)
    for name, slots in (("a drawn hero", ["hero:snail"]), ("180 drawn enemies", CLASSIC_ENEMIES)):
        with bench.held_visit(painting="stills") as visit:
            drawn = _alone_in_crowd(visit, slots)
        share = drawn.rate / sculpted.rate
        yield Figure(f"{name}: frame rate to that of sculpted ones", share, "×", 0.9, at_least=True)
        yield Figure(f"{name}: the same by CPU time a frame", sculpted.cpu / drawn.cpu, "×")


def _alone_in_crowd(visit: Visit, drawn_slots: Iterable[str] = ()) -> Pace:
    visit.load("odd-arms")
    for slot in drawn_slots:
        for name in ("Draw my hero / weapon", "Surprise me", "Done"):
            visit.page.get_by_role("button", name=name, exact=True).press("Enter")
        visit.page.locator("#draw .naming select").select_option(slot)
        visit.page.get_by_role("button", name="Play with it", exact=True).press("Enter")
        visit.page.locator("#draw").wait_for(state="hidden")
    visit.start("odd-arms")
    gather_crowd(visit)
    return pace_of(visit, run_laps)


def _party_pace(bench: Bench, tanks: int, turns: str) -> Pace:
    with bench.held_visit(painting="stills") as visit:
        start_party(visit, ["human", *["normal"] * (tanks - 1)], turns)
        return pace_of(visit, play_round)


def _floor(visit: Visit) -> Pace:
    page = visit.page.context.new_page()
    visit.page.close()
    page.goto(FLOOR.as_uri())
    page.evaluate(COUNT_FRAMES, 10)
    before = visit.cpu()
    seconds = page.evaluate(COUNT_FRAMES, FLOOR_FRAMES)
    return Pace(FLOOR_FRAMES / seconds, (visit.cpu() - before) / FLOOR_FRAMES)


def _beside_floor(name: str, pace: Pace, visit: Visit) -> Iterator[Figure]:
    floor = _floor(visit)
    yield Figure(f"{name}: frames a second", pace.rate, "")
    yield Figure(f"{name}: to the floor's {floor.rate:.0f}", pace.rate / floor.rate, "×", 0.6, at_least=True)
    yield Figure(f"{name}: the same by CPU time a frame", floor.cpu / pace.cpu, "×")
    yield _keeps_up(name, pace)


def _keeps_up(name: str, pace: Pace) -> Figure:
    return Figure(f"{name}: the game's time to real time", pace.played, "×", 0.97, at_least=True)
