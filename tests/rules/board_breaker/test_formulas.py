import pytest

from playbench.rules.board_breaker import DEFINITION, catalogue
from playbench.rules.board_breaker.edition import FIRST, RATE
from playbench.rules.board_breaker.views import state_of
from tests.rules.board_breaker.swings import FULL, new_game, of_kind, play, play_until, swing
from tests.rules.loaded_dice import Always

STRENGTH, ACCURACY, TOUGHNESS = (("buy", place) for place in (0.0, 1.0, 2.0))


def test_a_new_player_has_no_diamonds_and_three_first_levels():
    opening = catalogue()["opening"]
    assert opening["progress"] == {"diamonds": 0, "levels": {"strength": 1, "accuracy": 1, "toughness": 1}}
    assert (opening["board"]["x"], opening["board"]["y"], opening["board"]["health"]) == (620, 240, 1)
    assert catalogue()["chargeSeconds"] == 0.53


@pytest.mark.parametrize(
    ("hold", "strength", "power"),
    [(53, 1, 42), (400, 1, 42), (53, 3, 126), (52, 1, 41.2075), (20, 2, 31.6981)],
)
def test_power_is_charge_times_42_times_strength(hold, strength, power):
    game = new_game(strength=strength)
    swing(game, hold, then=1)
    assert state_of(game)["swing"]["power"] == pytest.approx(power, abs=1e-4)


@pytest.mark.parametrize(("accuracy", "damage"), [(1, 39.06), (2, 42.42), (10, 69.3)])
def test_accuracy_multiplies_damage(accuracy, damage):
    game = new_game(accuracy=accuracy)
    swing(game)
    assert game.board.health == pytest.approx(130 - damage)


@pytest.mark.parametrize(("toughness", "health"), [(1, 130), (2, 160), (7, 310)])
def test_toughness_sets_full_health(toughness, health):
    assert new_game(toughness=toughness).board.health == health


def test_four_full_swings_give_the_first_diamond():
    game, seen = new_game(), []
    for _ in range(4):
        swing(game)
        state = state_of(game)
        seen.append((state["progress"]["diamonds"], state["board"]["low"], state["board"]["phase"]))
    assert seen == [
        (0, False, "standing"),
        (0, False, "standing"),
        (0, True, "standing"),
        (1, True, "broken"),
    ]


@pytest.mark.parametrize(
    ("hold", "strength", "diamonds"),
    [(2, 1, 1), (53, 1, 1), (52, 2, 2), (53, 2, 3), (53, 5, 7), (53, 20, 30)],
)
def test_the_breaking_blow_earns_a_diamond_for_each_28_of_power(hold, strength, diamonds):
    game = new_game(diamonds=10, strength=strength)
    game.board.health = 1
    play(game, hold, "press")
    broken, _ = play_until(game, "break", "release")
    assert (broken["diamonds"], game.wallet.diamonds) == (diamonds, 10 + diamonds)


@pytest.mark.parametrize(
    ("accuracy", "draw", "flies"),
    [(1, 0.3599, True), (1, 0.3601, False), (3, 0.5199, True), (3, 0.5201, False)],
)
def test_the_rhombus_has_its_chance_and_is_worth_nothing(accuracy, draw, flies):
    game = new_game(rng=Always(draw), strength=4, accuracy=accuracy)
    [broken] = of_kind("break", swing(game))
    assert (broken["rhombus"], game.wallet.diamonds) == (flies, 6)


def test_a_board_breaks_into_six_splinters_and_is_whole_again_135_ticks_later():
    game = new_game(strength=4)
    play(game, FULL, "press")
    broken, _ = play_until(game, "break", "release")
    assert [len({splinter[way] for splinter in broken["splinters"]}) for way in ("vx", "vy", "spin")] == [
        6
    ] * 3
    assert play_until(game, "respawn")[1] / RATE == 1.35
    assert state_of(game)["board"] == catalogue()["opening"]["board"]


@pytest.mark.parametrize(
    ("buy", "name", "base"),
    [(STRENGTH, "strength", 5), (ACCURACY, "accuracy", 8), (TOUGHNESS, "toughness", 12)],
)
def test_a_price_is_its_base_times_the_level(buy, name, base):
    game = new_game(diamonds=6 * base)
    left = [game.wallet.diamonds for _ in range(4) if play(game, 1, buy)]
    assert left == [5 * base, 3 * base, 0]
    assert (game.wallet.diamonds, game.wallet.levels[name]) == (0, 4)


def test_offers_tell_what_is_affordable_and_what_the_next_level_does():
    assert state_of(new_game(diamonds=10, strength=2))["offers"] == {
        "strength": {"price": 10, "affordable": True, "now": 84, "next": 126},
        "accuracy": {"price": 8, "affordable": True, "now": pytest.approx(0.93), "next": pytest.approx(1.01)},
        "toughness": {"price": 12, "affordable": False, "now": 130, "next": 160},
    }


@pytest.mark.parametrize("place", [-1.0, 3.0, 0.5])
def test_there_is_nothing_else_to_buy(place):
    game = new_game(diamonds=99)
    assert (play(game, 1, ("buy", place)), game.wallet.diamonds) == ([], 99)


def test_only_toughness_heals_a_board():
    game = new_game(diamonds=25)
    swing(game)
    play(game, 1, STRENGTH, ACCURACY)
    assert game.board.health == pytest.approx(90.94)
    play(game, 1, TOUGHNESS)
    assert game.board.health == 160


def test_toughness_does_not_mend_a_broken_board_but_counts_for_the_next():
    game = new_game(diamonds=12, strength=4)
    swing(game, then=30)
    play(game, 1, TOUGHNESS)
    assert (game.board.broken, game.board.health) == (True, 0)
    play_until(game, "respawn")
    assert game.board.health == 160


def test_diamonds_stop_at_the_most_that_a_record_may_hold():
    game = new_game(diamonds=catalogue()["most"], strength=4)
    assert of_kind("break", swing(game))
    assert game.wallet.diamonds == catalogue()["most"]


@pytest.mark.parametrize(
    ("diamonds", "strength", "after"), [(5, 1, (3, 2)), (1, 1, (4, 1)), (50, 2, (53, 2))]
)
def test_unsaved_play_adds_to_another_tabs_and_never_spends_twice(diamonds, strength, after):
    unsaved = [{"kind": "break", "diamonds": 3}, {"kind": "purchase", "upgrade": "strength", "level": 1}]
    setup = DEFINITION.validate_setup(
        {"diamonds": diamonds, "levels": {"strength": strength}, "unsaved": unsaved}, FIRST
    )
    assert (setup["diamonds"], setup["levels"]["strength"]) == after
