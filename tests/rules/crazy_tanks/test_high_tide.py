from itertools import pairwise

import pytest
from pytest import approx

from playbench.rules.crazy_tanks import catalogue, landing
from playbench.rules.crazy_tanks.geometry import map_distance
from tests.rules.crazy_tanks.firing_range import (
    CATACLYSM,
    CLUSTER,
    INCENDIARY,
    SAND,
    SEISMIC,
    island,
    of_kind,
    plain,
    play_turn,
    press,
    shoot_at,
    wait,
    waste_turn,
)


def tidal(*players, **ground):
    return plain(*players, rules="high-tide", **ground)


def pass_until(match, round_):
    events = []
    while match.round < round_ and not match.outcome:
        press(match, "pass")
        events += play_turn(match)
    return events


def dig_in(match, tank):
    match.salvo.explode(match.turn.tank, SEISMIC, tank.position, "ground")
    while match.salvo.tumbles:
        match.salvo.step()


def test_the_classic_sea_stays_and_nothing_comes_down():
    match = plain()
    kinds = {event["kind"] for event in pass_until(match, 14)}
    state = match.frame().state
    assert not kinds & {"tide", "drop"}
    assert (state["sea"], state["nextSea"], state["day"], state["round"]) == (0, 0, 0, 14)


def test_from_the_third_round_the_sea_rises_to_the_line_shown_as_the_day_ends():
    match, states = tidal(profile=lambda _: 40), []
    for round_ in range(1, 13):
        pass_until(match, round_)
        states.append(match.frame().state)
    seas, days = ([state[name] for state in states] for name in ("sea", "day"))
    assert seas[:2] == [0, 0]
    assert all(before < after for before, after in pairwise(seas[1:]))
    assert [state["nextSea"] for state in states] == [*seas[1:], 40]
    assert (days[0], days[-1], sorted(days)) == (0, 1, days)
    assert catalogue()["tide"]["firstRound"] == 3


@pytest.mark.parametrize(("slope", "outcome", "winner"), [(0.02, "win", 1), (0, "draw", None)])
def test_after_the_twelfth_round_the_sea_leaves_only_the_highest(slope, outcome, winner):
    match = tidal(profile=lambda x: 60 + slope * x, tanks=["jade", "jade"])
    events = pass_until(match, 99)
    assert (match.outcome, match.winner, match.round) == (outcome, winner, 12)
    assert [tide["last"] for tide in of_kind(events, "tide")] == [False] * 10 + [True]
    assert events[-1]["byShot"] is False
    assert of_kind(events, "destroyed")[0]["by"] is None


def test_the_tide_drowns_a_low_tank_puts_out_fires_and_takes_the_plants():
    match = tidal(
        "human", "human", "human", profile=lambda x: 1 if x < -20 else 25, props=[("palm", -60, 40)]
    )
    pass_until(match, 2)
    match.field.fires.light(-60, -40, 0)
    events = pass_until(match, 7)
    assert [event["doused"] for event in of_kind(events, "fire-out")] == [True]
    assert of_kind(events, "prop")[0]["slot"] == "palm"
    assert [tank.fate for tank in match.field.tanks] == ["drowned", None, None]
    assert match.turn.tank.seat == 1


def test_a_shell_and_its_preview_stop_at_the_risen_sea():
    match = tidal(profile=lambda x: -16 if abs(x) < 30 else 25)
    pass_until(match, 5)
    sea = match.field.terrain.sea
    assert landing(match.play.view(0), 90, 45, 25)[1] == sea > 0
    (blast,) = of_kind(shoot_at(match, (0, sea, 0), INCENDIARY), "blast")
    assert (blast["surface"], blast["position"][1]) == ("water", sea)


def test_each_tank_gets_the_same_tool_within_a_drive_and_all_three_come():
    match, tools = island(3, "human", "human", "human", rules="high-tide"), set()
    match.frame()
    for round_ in (2, 3, 4):
        crates = [drop["prop"] for drop in of_kind(pass_until(match, round_), "drop")]
        assert len({crate["holds"] for crate in crates}) == 1
        tools.add(crates[0]["holds"])
        for tank, crate in zip(match.field.tanks, crates, strict=True):
            assert 7 < map_distance(tank.position, crate["position"]) < 18
    assert tools == {"jump", "shield", "sand"}
    assert len({prop.id for prop in match.field.scenery.props}) == len(match.field.scenery.props)


def test_driving_over_crates_collects_their_tools_but_not_a_second_shield():
    cargo = ("jump", "sand", "shield", "shield")
    match = tidal(props=[("crate", -60, 9 + 3 * place, tool) for place, tool in enumerate(cargo)])
    press(match, "drive", 0, 1)
    wait(match, 240)
    tank = match.turn.tank
    assert [event["tool"] for event in of_kind(match.frame().events, "pickup")] == ["jump", "sand", "shield"]
    assert (tank.jumps, tank.stock[6], tank.shield, len(match.field.scenery.props)) == (2, 1, True, 1)


def test_a_shield_takes_all_of_one_shot():
    match = tidal()
    rival = match.field.tanks[1]
    rival.shield = True
    events = shoot_at(match, (60, 27, 0), CLUSTER)
    assert (len(of_kind(events, "shielded")), rival.armour, rival.shield) == (1, 100, False)
    waste_turn(match)
    shoot_at(match, rival.position)
    assert rival.armour < 100


def test_a_jump_leaves_a_pit_lands_where_it_said_and_the_turn_goes_on():
    match = tidal()
    tank = match.turn.tank
    dig_in(match, tank)
    press(match, "power", 60)
    (preview,) = of_kind(match.frame().events, "preview")
    press(match, "jump")
    while match.phase == "jump":
        assert tank.position[1] >= match.field.terrain.height(tank.position[0], tank.position[2])
        press(match, "charge")
    assert tank.position == approx(preview["leap"], abs=0.01) == (-30, 25, 0)
    assert (match.phase, match.turn.tank, match.turn.movement, tank.jumps) == ("aiming", tank, 18, 0)
    press(match, "jump")
    assert match.phase == "aiming"


def test_a_jump_falls_short_of_a_rock_and_one_into_the_deep_drowns():
    match = tidal(profile=lambda x: -16 if 0 > x > -20 else 25, props=[("rock", -30, 0)])
    tank = match.turn.tank
    tank.jumps = 2
    for _ in range(2):
        press(match, "jump")
        wait(match, 500)
        assert map_distance(tank.position, (-30, 0, 0)) >= 8.4
        press(match, "bearing", 115)
    assert (tank.fate, match.winner) == ("drowned", 1)


@pytest.mark.parametrize(("ground", "top"), [(25, 34), (-4, 9)])
def test_sand_builds_land_even_in_the_sea(ground, top):
    match = tidal(profile=lambda x: ground if abs(x) < 30 else 25)
    match.turn.tank.stock[6] = 1
    shoot_at(match, (0, max(0, ground), 0), SAND)
    terrain = match.field.terrain
    assert terrain.height(0, 0) == approx(top, abs=0.1)
    assert terrain.peak == max(terrain.heights)


def test_sand_lifts_a_tank_and_hurts_nobody():
    match = tidal()
    match.turn.tank.stock[6] = 1
    shoot_at(match, (60, 27, 0), SAND)
    rival = match.field.tanks[1]
    assert (rival.armour, rival.position[1]) == (100, approx(33, abs=1))


def test_the_ai_fetches_a_tool():
    match = tidal("easy", "human", props=[("crate", -60, 14, "shield")])
    play_turn(match)
    assert match.field.tanks[0].shield


def test_the_ai_jumps_out_of_a_pit_and_still_fires():
    match = tidal("normal", "human", profile=lambda _: 15)
    tank = match.turn.tank
    dig_in(match, tank)
    kinds = [event["kind"] for event in play_turn(match)]
    assert kinds.index("jump") < kinds.index("launch")
    assert tank.position[1] == 15


def test_the_ai_builds_itself_up_before_the_tide():
    match = tidal("normal", "human", profile=lambda _: 1)
    match.round, tank = 3, match.turn.tank
    tank.stock[6], tank.jumps = 1, 0
    assert of_kind(play_turn(match), "launch")[0]["ammo"] == "sand"
    assert tank.position[1] > match.next_sea


def test_a_cataclysm_after_the_tide_names_who_sank_whom():
    match = tidal(profile=lambda _: 17)
    pass_until(match, 6)
    events = shoot_at(match, (54, 17, 0), CATACLYSM)
    (sunk,) = of_kind(events, "destroyed")
    assert (sunk["fate"], sunk["by"], sunk["decisive"], events[-1]["byShot"]) == ("drowned", 0, True, True)


def test_the_state_says_what_each_tide_brings():
    match, stages = tidal(profile=lambda x: 40 + x / 10), {}
    while not match.outcome:
        press(match, "pass")
        if match.phase == "tide":
            stages.setdefault(match.tide, match.round)
        else:
            assert match.tide is None
    assert stages == {"crates": 2, "rising": 3, "last": 12}
