import pytest

from playbench.rules.board_breaker import DEFINITION, catalogue
from playbench.rules.board_breaker.edition import FIRST, RATE
from playbench.rules.board_breaker.views import state_of
from tests.rules.board_breaker.swings import FULL, new_bout, of_kind, play, play_until, swing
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
    bout = new_bout(strength=strength)
    swing(bout, hold, then=1)
    assert state_of(bout)["swing"]["power"] == pytest.approx(power, abs=1e-4)


@pytest.mark.parametrize(("accuracy", "damage"), [(1, 39.06), (2, 42.42), (10, 69.3)])
def test_accuracy_multiplies_damage(accuracy, damage):
    bout = new_bout(accuracy=accuracy)
    swing(bout)
    assert bout.board.health == pytest.approx(130 - damage)


@pytest.mark.parametrize(("toughness", "health"), [(1, 130), (2, 160), (7, 310)])
def test_toughness_sets_full_health(toughness, health):
    assert new_bout(toughness=toughness).board.health == health


def test_four_full_swings_give_the_first_diamond():
    bout, seen = new_bout(), []
    for _ in range(4):
        swing(bout)
        state = state_of(bout)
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
    bout = new_bout(diamonds=10, strength=strength)
    bout.board.health = 1
    play(bout, hold, "press")
    broken, _ = play_until(bout, "break", "release")
    assert (broken["diamonds"], bout.purse.diamonds) == (diamonds, 10 + diamonds)


@pytest.mark.parametrize(
    ("accuracy", "draw", "flies"),
    [(1, 0.3599, True), (1, 0.3601, False), (3, 0.5199, True), (3, 0.5201, False)],
)
def test_the_rhombus_has_its_chance_and_is_worth_nothing(accuracy, draw, flies):
    bout = new_bout(chance=Always(draw), strength=4, accuracy=accuracy)
    [broken] = of_kind("break", swing(bout))
    assert (broken["rhombus"], bout.purse.diamonds) == (flies, 6)


def test_a_board_breaks_into_six_splinters_and_is_whole_again_135_ticks_later():
    bout = new_bout(strength=4)
    play(bout, FULL, "press")
    broken, _ = play_until(bout, "break", "release")
    assert [len({splinter[way] for splinter in broken["splinters"]}) for way in ("vx", "vy", "spin")] == [
        6
    ] * 3
    assert play_until(bout, "respawn")[1] / RATE == 1.35
    assert state_of(bout)["board"] == catalogue()["opening"]["board"]


@pytest.mark.parametrize(
    ("buy", "name", "base"),
    [(STRENGTH, "strength", 5), (ACCURACY, "accuracy", 8), (TOUGHNESS, "toughness", 12)],
)
def test_a_price_is_its_base_times_the_level(buy, name, base):
    bout = new_bout(diamonds=6 * base)
    left = [bout.purse.diamonds for _ in range(4) if play(bout, 1, buy)]
    assert left == [5 * base, 3 * base, 0]
    assert (bout.purse.diamonds, bout.purse.levels[name]) == (0, 4)


def test_offers_tell_what_is_affordable_and_what_the_next_level_does():
    assert state_of(new_bout(diamonds=10, strength=2))["offers"] == {
        "strength": {"price": 10, "affordable": True, "now": 84, "next": 126},
        "accuracy": {"price": 8, "affordable": True, "now": pytest.approx(0.93), "next": pytest.approx(1.01)},
        "toughness": {"price": 12, "affordable": False, "now": 130, "next": 160},
    }


@pytest.mark.parametrize("place", [-1.0, 3.0, 0.5])
def test_there_is_nothing_else_to_buy(place):
    bout = new_bout(diamonds=99)
    assert (play(bout, 1, ("buy", place)), bout.purse.diamonds) == ([], 99)


def test_only_toughness_heals_a_board():
    bout = new_bout(diamonds=25)
    swing(bout)
    play(bout, 1, STRENGTH, ACCURACY)
    assert bout.board.health == pytest.approx(90.94)
    play(bout, 1, TOUGHNESS)
    assert bout.board.health == 160


def test_toughness_does_not_mend_a_broken_board_but_counts_for_the_next():
    bout = new_bout(diamonds=12, strength=4)
    swing(bout, then=30)
    play(bout, 1, TOUGHNESS)
    assert (bout.board.broken, bout.board.health) == (True, 0)
    play_until(bout, "respawn")
    assert bout.board.health == 160


def test_diamonds_stop_at_the_most_that_a_record_may_hold():
    bout = new_bout(diamonds=catalogue()["most"], strength=4)
    assert of_kind("break", swing(bout))
    assert bout.purse.diamonds == catalogue()["most"]


@pytest.mark.parametrize(
    ("diamonds", "strength", "after"), [(5, 1, (3, 2)), (1, 1, (4, 1)), (50, 2, (53, 2))]
)
def test_unsaved_play_adds_to_another_tabs_and_never_spends_twice(diamonds, strength, after):
    unsaved = [{"kind": "break", "diamonds": 3}, {"kind": "purchase", "upgrade": "strength", "level": 1}]
    setup = DEFINITION.validate_setup(
        {"diamonds": diamonds, "levels": {"strength": strength}, "unsaved": unsaved}, FIRST
    )
    assert (setup["diamonds"], setup["levels"]["strength"]) == after
