import json
from array import array

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playbench.bots.crazy_tanks import BOTS
from playbench.rules.crazy_tanks import DEFINITION, catalogue
from playbench.rules.crazy_tanks.physics.terrain import COLUMNS, ROWS
from playbench.rules.playthrough import Playthrough
from playbench.worker.live import LiveGame
from tests.rules.crazy_tanks.firing_range import (
    AMMUNITION,
    CLUSTER,
    island,
    of_kind,
    opened,
    plain,
    play_turn,
    press,
    release_at,
    shoot_at,
    wait,
    waste_turn,
)

HUMAN_TURN = [
    (0.013, "drive", 0.6, -0.8),
    (0.571, "drive", 0, 0),
    (0.602, "target", 1, 0),
    (0.655, "turn", 1, -1),
    (0.931, "turn", 0, 0),
    (1.004, "charge", 0, 0),
    (4.087, "fire", 0, 0),
]


def test_the_default_is_one_human_against_two():
    seats = catalogue()["defaultSeats"]
    tanks = Playthrough(DEFINITION, {"seed": 1}).view(0)["tanks"]
    assert [(tank["model"], tank["armour"]) for tank in tanks] == [(seat["tank"], 100) for seat in seats]
    assert [seat["player"] for seat in seats] == ["human", "normal", "normal"]
    assert set(catalogue()["levels"]) <= set(BOTS)


@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        ({"tanks": ["jade"]}, "2 to 6"),
        ({"tanks": ["jade"] * 7}, "2 to 6"),
        ({"tanks": "ab"}, "2 to 6"),
        ({"tanks": [[], 2]}, "choose one of jade, ember, bolt"),
        ({"island": "moon"}, "choose one of any, ridge, atoll"),
        ({"rules": ["classic"]}, "choose one of classic, high-tide"),
        ({"trick": ""}, "choose one of first-shot"),
        ({"trick": "gale", "tanks": []}, "the player's tank"),
        ({"trick": "gale", "tanks": ["target"]}, "choose one of jade"),
    ],
)
def test_a_bad_setup_is_refused(bad, complaint):
    with pytest.raises(ValueError, match=complaint):
        Playthrough(DEFINITION, {"seed": 1, "setup": bad})


def test_a_target_moves_off_a_wreck():
    match = plain("human", "human", "human")
    match.field.tanks[1].armour = 1
    shoot_at(match, (60, 27, 0))
    assert match.field.tanks[0].target == 2


def test_the_figures_count_a_shot_once_and_only_harm_to_rivals():
    match = plain()
    shoot_at(match, (60, 27, 0), CLUSTER)
    waste_turn(match)
    match.field.fires.light(-60, 0, 0)
    waste_turn(match)
    figures = match.play.figures()
    assert (figures["shots"], figures["hits"], figures["armour"]) == (2, 1, 92)
    assert figures["dealt"] == 100 - match.field.tanks[1].armour
    assert figures["longest"] == pytest.approx(120, abs=3)


def test_a_new_screen_in_mid_flight_gets_a_whole_picture():
    match = plain(props=[("palm", 0, 0), ("rock", 0, 40)])
    shoot_at(match, (0, 25, 0))
    release_at(match, 50)
    wait(match, 200)
    state, arrays, events = DEFINITION.encoder().encode(match.play.game, ())
    assert (state["phase"], arrays["heights"]) == ("flight", match.field.terrain.heights)
    assert [prop["slot"] for prop in of_kind(events, "scenery")[0]["props"]] == ["rock"]


def test_a_new_screen_gets_the_scorch_marks_of_blasts_on_land():
    match = plain(profile=lambda x: -16 if abs(x) < 10 else 25)
    (blast,) = of_kind(waste_turn(match), "blast")
    shoot_at(match, (0, 0, 0), elevation=70)
    (planted,) = of_kind(DEFINITION.encoder().encode(match.play.game, ()).events, "scenery")
    assert planted["scorches"] == [{key: blast[key] for key in ("ammo", "position", "reach", "radius")}]


def test_a_turn_passes_through_its_phases():
    match = plain()
    press(match, "charge")
    phases = [match.phase]
    press(match, "fire")
    while match.turn.tank.seat == 0:
        phases.append(match.phase)
        match.step(())
    assert [*dict.fromkeys(phases), match.phase] == ["charging", "windup", "flight", "aftermath", "aiming"]


def test_turns_go_round_and_skip_a_wreck():
    match = plain("human", "human", "human")
    match.field.tanks[0].armour = 1
    events = [*waste_turn(match), *shoot_at(match, (-60, 27, 0)), *waste_turn(match), *waste_turn(match)]
    assert [(turn["round"], turn["seat"]) for turn in of_kind(events, "turn")] == [
        (1, 1),
        (1, 2),
        (2, 1),
        (2, 2),
    ]


def test_a_human_wins():
    match = plain("human", "hard")
    match.field.tanks[1].armour = 10
    events = shoot_at(match, (60, 27, 0))
    assert [event["amount"] for event in of_kind(events, "damage")] == [10]
    assert (match.play.outcome, match.phase, events[-1]) == (
        "win",
        "over",
        {"kind": "over", "winner": 0, "byShot": True},
    )


def test_a_human_who_never_hits_loses_and_then_nothing_changes():
    match = island(3, "human", "normal")
    while not match.outcome:
        if match.turn.tank.seat == 0:
            release_at(match, 100)
        play_turn(match)
    assert (match.play.outcome, match.winner) == ("loss", 1)
    final = match.digest()
    press(match, "charge")
    wait(match, 10)
    assert (match.digest(), match.phase) == (final, "over")


def test_last_tanks_that_die_together_draw():
    match = plain()
    for tank in match.field.tanks:
        tank.armour = 8
        match.field.fires.light(tank.position[0], 0, 0)
    waste_turn(match)
    assert (match.outcome, match.winner) == ("draw", None)


def first_round(hertz):
    live = LiveGame(play := opened(2, "human", "normal"))
    for frame in range(1, 30 * hertz):
        due = [(*command, 0) for command in HUMAN_TURN if (frame - 1) / hertz <= command[0] < frame / hertz]
        live.advance(frame / hertz, due)
    assert (play.game.round, play.game.phase) == (2, "aiming")
    return play.digest()


def test_frame_rates_agree():
    assert first_round(30) == first_round(60) == first_round(144)


def whole_match(stride):
    """The human does the same each turn, once the page, whose clock jumps by `stride`, notices the turn."""
    live, now, played = LiveGame(opened(4, "human", "normal", "hard")), 0.0, 0
    frame = live.advance(now, [])
    while not frame["outcome"]:
        state, commands = frame["state"], []
        if state["seat"] == 0 and state["round"] > played:
            played, commands = state["round"], [(now + at, *rest, 0) for at, *rest in HUMAN_TURN]
        now += stride
        frame = live.advance(now, commands)
    return frame["result"]["digest"]


def test_a_whole_match_has_one_digest_at_any_pace():
    assert whole_match(0.125) == whole_match(7.5)


def test_frames_are_plain_data_whose_patches_rebuild_the_ground():
    match = island(7, "hard", "hard", "hard")
    ground, sizes = array("f", [0] * COLUMNS * ROWS), []
    while not match.outcome:
        wait(match, 90)
        before = match.digest()
        state, arrays, events = match.frame()
        json.dumps([state, events], allow_nan=False)
        assert match.digest() == before
        assert ("arc" in arrays) == bool(of_kind(events, "preview"))
        for patch in of_kind(events, "ground"):
            width = patch["columns"]
            sizes.append(len(arrays["heights"]))
            for row in range(patch["rows"]):
                at = (patch["row"] + row) * COLUMNS + patch["column"]
                ground[at : at + width] = arrays["heights"][row * width : (row + 1) * width]
    assert ground == match.field.terrain.heights
    assert sizes[0] == COLUMNS * ROWS
    assert max(sizes[1:]) <= 47 * 47


near_a_tank = st.tuples(
    st.integers(0, 2), st.floats(-20, 20), st.floats(-20, 20), st.sampled_from(AMMUNITION)
)


@settings(max_examples=30)
@given(st.integers(0, 1000), st.lists(near_a_tank, min_size=3, max_size=6))
def test_after_any_turn_everything_rests_on_the_ground(seed, shots):
    match = island(seed, "human", "human", "human")
    field = match.field
    for seat, dx, dz, kind in shots:
        if match.outcome:
            break
        x, y, z = field.tanks[seat].position
        press(match, "drive", dx, dz)
        wait(match, 60)
        shoot_at(match, (x + dx, y, z + dz), kind, elevation=60)
        for tank in field.tanks:
            x, y, z = tank.position
            tracks = [
                field.terrain.height(x + dx, z + dz)
                for dx, dz in ((0, 0), (3.5, 0), (-3.5, 0), (0, 3.5), (0, -3.5))
            ]
            assert tracks[0] <= y <= max(tracks)
            assert y == field.terrain.footing(x, z, 3.5)[0]
            assert not (tank.alive and tank.submerged)
        for x, y, z in (thing.position for thing in [*field.scenery.props, *field.fires.burning]):
            assert y <= field.terrain.height(x, z)
