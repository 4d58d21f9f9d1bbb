"""What `import playbench` offers a bot: a seat, a look ahead, and a built-in bot's advice."""

import pickle

import pytest

import playbench
from playbench import BuiltInBot, Command
from playbench.paths import checkout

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
