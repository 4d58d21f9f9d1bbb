"""What `import playbench` offers a bot: a seat, a look ahead, and a built-in bot's advice."""

import json
import pickle
from math import dist, hypot

import pytest

import playbench
from playbench import BuiltInBot, Command
from playbench.games import GAMES, definition_of
from playbench.paths import checkout
from playbench.rules.playthrough import Playthrough

DUEL = {"tanks": ["jade", "ember"]}


class Circler:
    def decide(self, view):
        return [Command("move", 8 - view["hero"]["z"], view["hero"]["x"])]


def test_a_bot_object_plays_as_a_loop_with_its_commands_does(tmp_path):
    seated, looped = playbench.start("odd-arms", players=[Circler()]), playbench.start("odd-arms")
    for _ in range(30):
        looped.step(Circler().decide(looped.view()))
    seated.step(seconds=2)
    twins = [seated, seated.copy(), pickle.loads(pickle.dumps(seated))]
    for twin in twins:
        twin.step(seconds=1)
    assert {twin.digest() for twin in twins} == {looped.digest()}
    assert seated.seat is None
    seated.save(tmp_path / "seated.replay")
    assert playbench.verify(tmp_path / "seated.replay")


def test_a_file_takes_any_seat_and_the_game_tells_who_won():
    game = playbench.start(
        "crazy-tanks", 2, DUEL, players=["python", checkout() / "examples/crazy_tanks_bot.py"]
    )
    assert game.winner is None
    while not game.outcome:
        game.step([Command("pass")], 1)
    assert (game.outcome, game.winner, game.figures["shots"], game.figures["won"]) == ("loss", 1, 0, 0)


@pytest.mark.parametrize("player", [Circler, 7])
def test_what_is_no_bot_is_refused(player):
    with pytest.raises(ValueError, match="such as Bot"):
        playbench.start("odd-arms", players=[player])


class Looker:
    def __init__(self):
        self.copies = []

    def decide(self, view):
        if not self.copies:
            self.copies = [playbench.look_ahead(), playbench.look_ahead()]
            assert [copy.view() for copy in self.copies] == [view, view]


@pytest.mark.parametrize(
    ("name", "setup", "command", "chance"),
    [("odd-arms", {"mode": "night"}, "dash", "enemies"), ("crazy-tanks", DUEL, "pass", "wind")],
)
def test_a_look_ahead_has_a_future_of_its_own_and_changes_nothing(name, setup, command, chance, tmp_path):
    rivals, looker = ["python"] * (name == "crazy-tanks"), Looker()
    game = playbench.start(name, 1, setup, players=[looker, *rivals])
    plain = playbench.start(name, 1, setup)
    for each in (game, plain):
        each.step()
    assert game.digest() == plain.digest()
    for each in (plain, *looker.copies):
        for _ in range(6):
            each.step([Command(command)], 1)
    assert len({repr(each.view()[chance]) for each in (plain, *looker.copies)}) == 3
    with pytest.raises(ValueError, match="no replay"):
        looker.copies[0].copy().save(tmp_path / "imagined.replay")


def test_there_is_nothing_to_look_ahead_on_outside_decide():
    with pytest.raises(ValueError, match="inside a bot's decide"):
        playbench.look_ahead()


def test_a_bot_that_follows_hards_advice_beats_one_that_passes():
    game = playbench.start("crazy-tanks", 1, DUEL, players=["python", BuiltInBot("crazy-tanks", "hard")])
    while not game.outcome and game.seconds < 300:
        game.step([Command("pass")], 1)
    assert game.winner == 1


def orders(play):
    schedule = play.game.schedule
    return [play.game.spawner.guests, schedule.bosses.order, schedule.goldens.order, schedule.events.order]


def test_a_look_ahead_keeps_what_the_night_has_sent_and_does_not_know_what_it_will():
    nights = [Playthrough(definition_of("odd-arms"), {"seed": s, "setup": {"mode": "night"}}) for s in (1, 2)]
    assert orders(nights[0]) != orders(nights[1])
    assert orders(nights[0].fork(7, 0, {})) == orders(nights[1].fork(7, 0, {}))

    night = nights[0]
    night.game.world.tick = 10 * night.definition.rate
    for rota in (night.game.schedule.bosses, night.game.schedule.goldens, night.game.schedule.events):
        rota.take()
    forks = [orders(night.fork(seed, 0, {})) for seed in range(8)]
    for real, *imagined in zip(orders(night), *forks, strict=True):
        assert all(
            order[0] == real[0] and sorted(map(repr, order)) == sorted(map(repr, real)) for order in imagined
        )
        assert any(order != real for order in imagined)


def test_an_enemy_keeps_its_id_loses_health_and_walks_where_it_faces():
    game = playbench.start("odd-arms")
    game.step(seconds=0.5)
    before = {enemy["id"]: enemy for enemy in game.view()["enemies"]}
    game.step()
    far = max(game.view()["enemies"][: len(before)], key=lambda enemy: hypot(enemy["x"], enemy["z"]))
    was = before[far["id"]]
    step = [way * was["speed"] / 10 for way in was["heading"]]
    assert [far["x"] - was["x"], far["z"] - was["z"]] == pytest.approx(step)

    while game.seconds < 10:
        before = {enemy["id"]: enemy["hp"] for enemy in game.view()["enemies"]}
        hits = [event for event in game.step(seconds=0) if event["kind"] == "hit"]
        after = {enemy["id"]: enemy["hp"] for enemy in game.view()["enemies"]}
        if len(hits) == 1 and (hurt := hits[0]["id"]) in after:
            assert after[hurt] == pytest.approx(before[hurt] - hits[0]["damage"], abs=0.5)
            return
    pytest.fail("Nothing was wounded.")


def test_landing_allows_for_the_wind_when_it_is_asked_to():
    game = playbench.start("crazy-tanks", setup={"trick": "crosswind"})
    view = game.view()
    game.step([Command("bearing", 80), Command("elevation", 60), Command("charge")], 3)
    shot = (80, 60, game.view()["charge"])
    blast = next(event for event in game.step([Command("fire")], 12) if event["kind"] == "blast")
    assert playbench.landing(view, *shot, wind=True) == pytest.approx(blast["position"])
    assert dist(playbench.landing(view, *shot), blast["position"]) > 10


@pytest.mark.parametrize("name", GAMES)
def test_a_view_goes_into_json(name):
    game = playbench.start(name, setup={"odd-arms": {"mode": "night"}}.get(name))
    game.step(seconds=2)
    view = game.view()
    assert json.loads(json.dumps(view, default=list, allow_nan=False)).keys() == view.keys()
