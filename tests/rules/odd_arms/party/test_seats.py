"""Several heroes in one run."""

from math import hypot

import pytest

import playbench
from playbench.bots.odd_arms import BOTS
from playbench.replays import save_replay
from playbench.rules.game import Command
from playbench.rules.odd_arms import DEFINITION
from playbench.rules.odd_arms.editions.first import FIRST
from playbench.rules.odd_arms.setup import validate_setup
from playbench.rules.playthrough import Playthrough
from playbench.rules.rng import Rng
from tests.rules.odd_arms.party.scenes import UNGROWN, apart, fell, party
from tests.rules.odd_arms.scenes import CHOMPER, TICK, of, picture, play, post, send, start, state, until

FRIENDS = [{"hero": "frog", "shooter": "duck"}, {"hero": "snail", "returning": "pizza"}, "robot"]


@pytest.mark.parametrize("mode", FIRST.modes)
@pytest.mark.parametrize("seats", [2, 4])
def test_a_party_plays_one_run_and_its_replay_is_true(mode, seats, tmp_path):
    config = {
        "seed": 3,
        "setup": {"mode": mode, "friends": FRIENDS[: seats - 1]},
        "players": ["casual"] * seats,
    }
    game = Playthrough(DEFINITION, config, BOTS)
    while game.seconds < 30:
        game.step()
    views = [game.view(seat) for seat in range(seats)]
    assert [view["weapons"]["shooter"]["id"] for view in views] == ["toaster", "duck", "toaster", "toaster"][
        :seats
    ]
    assert [friend["id"] for friend in views[1]["friends"]] == ["cat", "snail", "robot"][: seats - 1]
    assert all(view["kills"] and "orbit" in view["weapons"] for view in views)
    figures = DEFINITION.figures(game.game, 1)
    assert figures == game.figures()
    assert (figures["heroes"], figures["kills"]) == (seats, sum(view["kills"] for view in views))
    assert playbench.verify(save_replay(game, tmp_path / "party.replay"))


def test_commands_go_by_seat_and_events_say_whose_they_are():
    run, cat, frog = apart()
    events = play(run, 0.1, Command("move", 0, 1, seat=1), Command("dash", seat=1))
    assert (cat.hero.z, frog.hero.z > 2) == (0, True)
    assert [dash["seat"] for dash in of("dash", events)] == [1]


def test_a_trigger_sets_off_only_its_own_players_perks_and_the_kill_is_theirs():
    run, cat, frog = apart()
    cat.cards.give("dice")
    post(run, 14, 5, hp=1)
    play(run, 0.5, Command("dash", seat=1))
    assert run.horde.damage == [{}, {"belly-flop": 1}]
    assert (cat.score.kills, frog.score.kills, cat.perks.held["dice"].count) == (0, 1, 0)


def test_enemies_go_for_the_nearest_hero_who_stands():
    run, _, frog = apart()
    left, right = send(run, CHOMPER, -1, 0), send(run, CHOMPER, 1, 0)
    play(run, 1)
    assert (left.x, right.x) == pytest.approx((-3.35, 3.35), abs=0.1)
    frog.hero.hp = 0
    play(run, 1)
    assert right.x < 1.2


def test_a_hero_aims_at_their_nearest_enemy_whomever_it_chases():
    run, cat, frog = apart()
    enemy = send(run, CHOMPER, 5, 0)
    play(run, TICK)
    assert cat.hero.nearest is frog.hero.nearest is enemy


def test_spawns_take_the_heroes_in_turn_and_red_circles_fall_under_each():
    run = start({"friends": ["frog"]}, Rng(1), UNGROWN)
    heroes = run.world.heroes
    heroes[0].x, heroes[1].x = -22.0, 22.0
    for tick in range(1, 200):
        run.spawner.update(tick)
    assert [enemy.x > 0 for enemy in run.horde.enemies] == [False, True] * 3 + [False]
    run.world.tick = 28 * 60 - 1
    play(run, TICK)
    assert [hazard.shape.x for hazard in run.world.hazards.pending] == [-22, 22]


def test_an_attack_is_aimed_at_the_hero_who_is_chased():
    run, cat, frog = apart()
    top = send(run, "spinning-top", 10, -6)
    until(run, "strike")
    assert hypot(top.x - 10, top.z) < 1
    assert (cat.hero.hp, frog.hero.hp) == (100, 130 - 11)


def test_experience_is_shared_and_each_picks_their_own_card():
    run, cat, frog = apart()
    run.crystals.drop(10, 0, 10)
    play(run, 0.1)
    play(run, TICK, Command("pick", 2, seat=1))
    assert (cat.cards.taken, len(cat.cards.offer)) == ([], 3)
    assert (frog.cards.taken, frog.cards.offer) == (["plunger"], [])


def test_a_boss_takes_the_standing_heroes_in_turn():
    run, *players = party(-6, 0, 6, 9)
    fell(run, players[3])
    players[3].hero.z = 20.0
    for player in players[:3]:
        player.hero.protect(99)
    send(run, "jack-in-the-box", -6, 4)
    aimed_at = []
    for _ in range(6):
        until(run, "tell")
        aimed_at.append(run.attackers.acting[0].target.seat)
    assert aimed_at == [1, 2, 0, 1, 2, 0]


@pytest.mark.parametrize("mode", FIRST.modes)
def test_the_horde_grows_with_the_party(mode):
    def sent(friends):
        run = start({"mode": mode, "friends": ["frog"] * friends}, Rng(1))
        for tick in range(1, 23 * 60):
            run.spawner.update(tick)
        return sum(enemy.hp for enemy in run.horde.enemies)

    assert sent(0) < sent(1) < sent(2) < sent(3)


def test_a_frame_has_each_seats_player_and_weapons():
    run, _, frog = apart()
    frog.cards.give("plunger")
    frog.score.energy = 7
    play(run, TICK)
    arrays, (friend,) = picture(run).arrays, state(run)["party"]["friends"]
    assert (len(arrays["orbiters"]), len(arrays["orbiters1"]) > 0) == (0, True)
    assert (friend["hero"]["x"], friend["energy"], friend["weapons"]["orbit"]["id"]) == (10, 7, "plunger")


def test_bots_leave_the_answer_after_a_win_to_a_person_and_the_first_answer_counts():
    config = {"seed": 1, "setup": {"mode": "night", "friends": ["frog"]}, "players": ["human", "casual"]}
    game = Playthrough(DEFINITION, config, BOTS)
    game.game.phase = "won"
    assert game.waiting
    game.step([Command("overtime")])
    assert (game.outcome, game.game.phase) == (None, "overtime")


def test_a_solo_setup_has_no_friends_field():
    assert list(validate_setup({}, FIRST)) == [
        "mode",
        "hero",
        "returning",
        "shooter",
        "level",
        "pool",
        "daily",
    ]


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"friends": "frog"}, "a list"),
        ({"friends": ["frog"] * 4}, "at most 3"),
        ({"friends": [{"hero": "dog"}]}, "no hero called 'dog'"),
        ({"friends": [{"heroe": "frog"}]}, "no choice for a friend called 'heroe'"),
        ({"friends": ["frog"], "daily": "2031-03-01"}, "for one hero"),
    ],
)
def test_wrong_friends_are_named(setup, message):
    with pytest.raises(ValueError, match=message):
        validate_setup(setup, FIRST)
