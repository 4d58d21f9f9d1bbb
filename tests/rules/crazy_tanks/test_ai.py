from statistics import mean

import pytest
from pytest import approx

from playbench.bots.crazy_tanks import BOTS
from playbench.bots.crazy_tanks.levels import LEVELS
from playbench.bots.crazy_tanks.ranging import RangeEstimate
from playbench.errors import PlaybenchError
from playbench.rules.crazy_tanks.editions import FIRST
from playbench.rules.crazy_tanks.geometry import angle_between, map_distance
from playbench.rules.rng import Rng
from playbench.simulation.crazy_tanks import report
from playbench.simulation.runner import play_trial
from playbench.simulation.trial import Trial
from tests.rules.crazy_tanks.firing_range import of_kind, plain, play_turn, press, wait, waste_turn


def misses(level, seed, shots):
    """By how much each shell misses a rival that stays put and cannot be beaten."""
    match = plain(level, "human", seed=seed)
    gunner, rival = match.field.tanks
    gunner.stock[1:] = [0] * 5
    rival.armour = 1000
    for _ in range(shots):
        stood = rival.position
        play_turn(match)
        yield map_distance(gunner.mark, stood)
        waste_turn(match)


def test_it_errs_at_first_then_closes_in_and_higher_levels_come_closer():
    means = {
        level: [*map(mean, zip(*(misses(level, seed, 3) for seed in range(8)), strict=True))]
        for level in ("easy", "normal", "hard")
    }
    for first, _, third in means.values():
        assert first > 17
        assert third < first * 0.6
    assert means["easy"][2] > means["normal"][2] > means["hard"][2]


@pytest.mark.parametrize(("own", "rival"), [((18, 0, 0), (100, 0, 0)), ((0, 0, 0), (100, 0, 18))])
def test_a_move_by_either_tank_undoes_part_of_what_it_learned(own, rival):
    level = LEVELS["normal"]._replace(learning=1)
    estimate = RangeEstimate(level, Rng(1), (0, 0, 0), (100, 0, 0))
    estimate.correct((0, 0, 0), estimate.error, FIRST.motion.hull_radius)
    estimate.allow_for_moves((0, 0, 0), (100, 0, 0))
    assert estimate.error == (0, 0, 0)
    estimate.allow_for_moves(own, rival)
    assert 0.2 < map_distance(estimate.error, (0, 0, 0)) / level.first_miss < 0.55


def test_it_turns_its_turret_in_view_and_charges_at_a_player_s_pace():
    match = plain("hard", "human")
    tank = match.turn.tank
    tank.bearing, charging = 270, 0
    while match.phase != "windup":
        before = tank.bearing
        match.step(())
        charging += match.phase == "charging"
        assert abs(angle_between(before, tank.bearing)) < 2
    assert match.turn.charge == approx(charging / 120 * 18)


@pytest.mark.parametrize("held", ["drive", "turn", "charge"])
def test_it_takes_over_a_seat_in_mid_turn_with_a_few_commands(held):
    match = plain()
    press(match, held, -1, 1)
    wait(match, 100)
    match.play.seat(0, BOTS["hard"])
    assert len(of_kind(play_turn(match), "launch")) == 1
    assert map_distance(match.field.tanks[0].mark, (60, 0, 0)) < 35
    assert len(match.play.record) < 16


@pytest.mark.parametrize("level", LEVELS)
def test_it_leaves_a_fire(level):
    match = plain(level, "human")
    match.field.fires.light(-61, 1, 1)
    play_turn(match)
    assert match.field.tanks[0].armour == 100


def test_it_leaves_the_water():
    match = plain("easy", "human", profile=lambda x: min(10, (x + 56) / 2))
    play_turn(match)
    assert match.field.tanks[0].position[1] > 3


@pytest.mark.parametrize(("armour", "after"), [(100, 100), (40, 60)])
def test_it_fetches_a_crate_only_when_hurt(armour, after):
    match = plain("normal", "human", props=[("crate", -53, 22)])
    match.turn.tank.armour = armour
    play_turn(match)
    assert (match.field.tanks[0].armour, bool(match.field.scenery.props)) == (after, armour == after)


def test_it_lobs_over_a_wall():
    match = plain("hard", "human", profile=lambda x: 55 if -42 < x < -36 else 25)
    play_turn(match)
    assert match.field.tanks[0].elevation > 55
    assert match.field.tanks[0].mark[0] > 20


def test_it_finishes_a_rival_who_is_nearly_beaten():
    match = plain("hard", "human", "human")
    match.field.tanks[1].armour, match.field.tanks[2].armour = 40, 5
    play_turn(match)
    assert map_distance(match.field.tanks[0].mark, (0, 0, 70)) < 35


@pytest.mark.parametrize(("gap", "armour", "used"), [(120, 100, False), (120, 50, True), (25, 50, False)])
def test_it_keeps_the_cataclysm_for_a_weakened_rival_at_a_safe_distance(gap, armour, used):
    match = plain("hard", "human", places=((-60, 0), (gap - 60, 0)))
    gunner, rival = match.field.tanks
    events = []
    for _ in range(2):
        gunner.armour, rival.armour = 100, armour
        events += play_turn(match) + waste_turn(match)
    assert ("cataclysm" in [launch["ammo"] for launch in of_kind(events, "launch")]) == used


def test_simulated_matches_end_with_every_shell_used():
    results = [play_trial("crazy-tanks", Trial(seed, "normal", {})) for seed in range(1, 10)]
    assert {result["outcome"] for result in results} == {"win", "loss"}
    assert len({shell for result in results for shell in result["shells"]}) == 6
    (table,) = report(results)
    assert next(table.columns[1].cells) == "9 of 9"


def test_the_higher_level_wins_from_either_seat():
    results = [
        play_trial("crazy-tanks", Trial(seed, "hard", {"mode": "duel"}, rivals=["easy"])) for seed in (1, 2)
    ]
    assert [(result["seat"], result["outcome"]) for result in results] == [(1, "win"), (0, "win")]


def test_it_leaves_the_edge_of_a_pit_and_climbs_from_low_ground():
    match = plain("hard", "human", profile=lambda _: 17)
    match.field.terrain.dig(-60, -15, 14, 13, FIRST.terrain.bedrock)
    play_turn(match)
    assert map_distance(match.field.tanks[0].position, (-60, 0, -15)) > 19
    match = plain("hard", "human", profile=lambda x: min(20, max(3, (x + 72) / 2)))
    play_turn(match)
    assert match.field.tanks[0].position[1] > 12


@pytest.mark.parametrize(("height", "digs"), [(1, True), (25, False)])
def test_it_digs_when_its_rival_stands_low(height, digs):
    match = plain("hard", "human", profile=lambda x: height if x > 20 else 25)
    events = [*play_turn(match)]
    if not match.outcome:
        events += waste_turn(match) + play_turn(match)
    assert ("seismic" in [launch["ammo"] for launch in of_kind(events, "launch")]) == digs


def test_the_digger_fires_its_opening_and_then_high_explosive():
    result = play_trial(
        "crazy-tanks", Trial(2, "digger", {"mode": "duel", "island": "canyon"}, rivals=["easy"])
    )
    assert list(result["shells"].items())[:2] == [("seismic", 2), ("cataclysm", 1)]
    assert (result["island"], result["rules"], result["outcome"]) == ("canyon", "classic", "win")


def test_a_simulated_party_names_its_winners_and_the_seat_that_moved_first():
    teams, volley = (
        play_trial("crazy-tanks", Trial(1, "hard", choices))
        for choices in ({"teams": "2"}, {"tanks": "5", "turns": "volley"})
    )
    assert (teams["tanks"], teams["first"], volley["tanks"], volley["first"]) == (4, 0, 5, None)
    assert teams["winners"] in ([0, 2], [1, 3])
    assert volley["turns"] == volley["rounds"]


@pytest.mark.parametrize("choices", [{"tanks": "4", "mode": "duel"}, {"tanks": "2", "teams": "3"}])
def test_a_simulation_refuses_counts_that_disagree(choices):
    with pytest.raises(PlaybenchError, match="tanks"):
        play_trial("crazy-tanks", Trial(1, "hard", choices))


def test_a_simulated_high_tide_ends_within_twelve_rounds():
    result = play_trial("crazy-tanks", Trial(1, "easy", {"rules": "high-tide", "island": "atoll"}))
    assert result["rules"] == "high-tide"
    assert result["outcome"] != "unfinished"
    assert result["rounds"] <= 12
