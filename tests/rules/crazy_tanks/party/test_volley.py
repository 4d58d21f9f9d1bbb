"""Every tank plays its turn in private, and all fire together."""

from itertools import combinations
from operator import itemgetter
from random import Random

import pytest
from pytest import approx

import playbench
from playbench.bots.crazy_tanks import BOTS
from playbench.rules.crazy_tanks import DEFINITION
from playbench.rules.crazy_tanks.geometry import map_distance
from playbench.rules.game import Command
from playbench.rules.replay import rows_of, script_of
from playbench.rules.rerun import Rerun
from playbench.worker.frames import Frames
from tests.rules.crazy_tanks.firing_range import CATACLYSM, INCENDIARY, of_kind, opened
from tests.rules.crazy_tanks.party.volleys import PASS, drive, play_volley, shot, volley_on

RING = ((-40, 0), (-20, -35), (20, -35), (40, 0), (20, 35), (-20, 35))


def test_nothing_is_fired_until_all_are_ready_and_then_all_shells_leave_in_one_tick():
    play = volley_on(RING[:3])
    tanks = play.game.field.tanks
    events = play_volley(play, {0: shot(tanks[0], tanks[1].position), 2: shot(tanks[2], tanks[0].position)})
    assert ([event["kind"] for event in events], play.game.unready) == (["ready", "ready"], [1])
    assert play.waiting
    play.step([Command("charge", seat=1), Command("fire", seat=1)])
    while not (launched := of_kind(play.step(), "launch")):
        pass
    assert sorted(event["seat"] for event in launched) == [0, 1, 2]


def test_a_tank_that_is_wrecked_in_the_volley_has_fired_all_the_same():
    play = volley_on(RING[:2])
    one, other = play.game.field.tanks
    one.armour = other.armour = 5
    play_volley(
        play, {0: shot(one, other.position, elevation=20), 1: shot(other, one.position, elevation=70)}
    )
    assert (play.outcome, one.kills, other.kills) == ("draw", 1, 1)


def rough_turn(hand, tank):
    """Drives or jumps towards the middle, where all meet, and fires anything at it."""
    x, _, z = tank.position
    jump = [(Command("bearing", tank.bearing + hand.uniform(20, 70)), 0), (Command("jump"), 400)]
    shell = hand.choice(range(6))
    aim = (hand.uniform(-20, 20), 25, hand.uniform(-20, 20))
    moves = drive(hand.uniform(-9, 9) - x, hand.uniform(-9, 9) - z, hand.uniform(0, 18))
    return (jump if hand.random() < 0.4 else []) + moves + shot(tank, aim, shell, hand.uniform(30, 70))


@pytest.mark.parametrize("rules", ["classic", "high-tide"])
@pytest.mark.parametrize("seed", range(3))
def test_the_outcome_does_not_depend_on_the_order_of_seats(rules, seed):
    def outcome(places):
        play = volley_on(places, rules=rules, tanks=["jade"] * 6, props=[("crate", 0, 0), ("crate", -20, 0)])
        field = play.game.field
        at_place = [field.tanks[places.index(place)] for place in RING]
        hands = [Random(seed * 6 + index) for index in range(6)]
        while play.game.round < 4 and not play.outcome:
            turns = {tank.seat: rough_turn(hand, tank) for hand, tank in zip(hands, at_place, strict=True)}
            play_volley(play, turns)
        tanks = [(tank.position, tank.armour, tank.fate, tank.dealt, tank.kills) for tank in at_place]
        return tanks, field.terrain.heights, [prop.state() for prop in field.scenery.props]

    expected = outcome(RING)
    assert min(armour for _, armour, *_ in expected[0]) < 60
    assert outcome(RING[::-1]) == expected
    assert outcome(Random(seed).sample(RING, 6)) == expected


def test_it_makes_no_difference_when_each_seat_plays():
    together, apart = (volley_on(RING[:3], rules="high-tide") for _ in range(2))
    turns = {tank.seat: rough_turn(Random(tank.seat), tank) for tank in together.game.field.tanks}
    play_volley(together, turns)
    for seat in (2, 0, 1):
        play_volley(apart, {seat: turns[seat]})
    assert apart.tick > together.tick
    assert apart.digest() == together.digest()


def test_tanks_that_end_in_one_place_back_off_alike():
    play = volley_on(((-15, 0), (15, 0), (0, 15)))
    events = play_volley(
        play, {0: drive(1, 0, 15) + PASS, 1: drive(-1, 0, 15) + PASS, 2: drive(0, -1, 15) + PASS}
    )
    west, east, south = tanks = play.game.field.tanks
    assert len(of_kind(events, "bump")) == 3
    assert west.position[0] == -east.position[0] == approx(-south.position[2])
    assert min(map_distance(a.position, b.position) for a, b in combinations(tanks, 2)) == approx(
        9.7, abs=0.2
    )


def test_two_that_jump_to_one_place_both_end_on_the_ground():
    play = volley_on(((-30, 0), (30, 0)), rules="high-tide")
    leap = [(Command("jump"), 400), *PASS]
    events = play_volley(play, {0: leap, 1: leap})
    assert len(of_kind(events, "jump")) == 2
    assert [(tank.position, tank.jumps) for tank in play.game.field.tanks] == [
        ((-30, 25, 0), 0),
        ((30, 25, 0), 0),
    ]


def test_a_crate_that_two_reach_serves_both():
    play = volley_on(((-12, 0), (22, 0)), props=[("crate", 0, 0)])
    for tank in play.game.field.tanks:
        tank.armour = 50
    play_volley(play, {0: PASS, 1: PASS})
    events = play_volley(play, {0: drive(1, 0, 7) + PASS, 1: drive(-1, 0, 17) + PASS})
    assert [tank.armour for tank in play.game.field.tanks] == [70, 70]
    assert [event["change"] for event in of_kind(events, "prop")] == ["collected"]


def test_a_volley_counts_as_one_action_for_each_tank_in_it():
    play = volley_on(RING[:3])
    gunner, victim, _ = play.game.field.tanks
    events = play_volley(play, {0: shot(gunner, victim.position, INCENDIARY), 1: PASS, 2: PASS})
    burns = [event["amount"] for event in of_kind(events, "damage") if event["cause"] == "fire"]
    assert (burns, [fire.actions for fire in play.game.field.fires.burning]) == ([8, 8, 8], [3])


def seen_by(play, seat, frames):
    """All that there is to know from a view, a page's frame, a watcher's and a copy to look ahead on."""
    fork = play.fork(7, seat, BOTS)
    shown = [itemgetter("state", "arrays", "events")(each.next((), 0)) for each in frames]
    return play.view(seat), shown, fork.digest(), [fork.view(other) for other in range(3)]


@pytest.mark.parametrize("finish", [[], PASS])
def test_nothing_of_a_private_turn_reaches_another_seat(finish):
    props = [("crate", -30, 0, "shield"), ("palm", -25, 0)]
    busy, idle = (volley_on(RING[:3], rules="high-tide", props=props) for _ in range(2))
    secret = [*drive(1, 0, 18), (Command("jump"), 400), *shot(busy.game.field.tanks[0], (0, 0, 0), CATACLYSM)]
    pages = {play: [Frames(play, [1]), Frames(play, ())] for play in (busy, idle)}
    assert seen_by(busy, 1, pages[busy]) == seen_by(idle, 1, pages[idle])
    assert play_volley(busy, {0: secret if finish else secret[:-1]}) == play_volley(idle, {0: finish})
    assert busy.view(0)["tanks"][0]["shield"]
    assert seen_by(busy, 1, pages[busy]) == seen_by(idle, 1, pages[idle])
    assert busy.view(1)["tanks"][0]["ready"] == bool(finish)


def test_on_one_device_people_aim_one_after_another_and_see_nothing_of_each_other():
    play = volley_on(RING[:3], props=[("palm", -30, 0)])
    page = Frames(play)
    page.next((), 0)
    first = page.next(play_volley(play, {0: drive(1, 0, 10)}), 0)
    assert (first["state"]["seat"], first["state"]["phase"]) == (0, "aiming")
    assert first["state"]["tanks"][0]["position"][0] == approx(-30, abs=0.1)
    assert [event["change"] for event in of_kind(first["events"], "prop")] == ["fallen"]
    second = page.next(play_volley(play, {0: PASS}), 0)
    assert [event["kind"] for event in second["events"]] == ["regrown", "ready", "turn", "preview"]
    assert (second["state"]["seat"], second["state"]["tanks"][0]["position"][0]) == (1, -40)
    assert [tank["ready"] for tank in second["state"]["tanks"]] == [True, False, False]


def test_a_game_carried_on_in_mid_round_keeps_every_private_turn():
    play = opened(4, "human", "hard", "human", turns="volley")
    play_volley(play, {0: drive(1, 0, 5) + PASS, 2: drive(0, 1, 5)})
    resumed = Rerun(DEFINITION, play.replay(), BOTS).finish()
    assert Frames(resumed).next((), 0)["state"] == Frames(play).next((), 0)["state"]
    assert play_volley(resumed, {2: PASS}) == play_volley(play, {2: PASS})
    assert (resumed.digest(), play.game.round) == (play.digest(), 2)


def test_turns_that_were_played_on_copies_can_be_laid_over_each_other():
    """As a room does, which holds each seat's commands back until the launch."""
    play, live = (opened(5, *["human"] * 4, turns="volley") for _ in range(2))
    script = {}
    for seat in range(4):
        private = play.copy()
        private.seat(seat, BOTS["hard"])
        live.seat(seat, BOTS["hard"])
        while seat in private.game.unready:
            private.step()
        for tick, commands in script_of(DEFINITION, list(rows_of(private.record))).items():
            script.setdefault(tick, []).extend(commands)
    while play.game.round == 1:
        assert play.replay_tick(script) == live.step()
    assert play.digest() == live.digest()


@pytest.mark.parametrize("rules", ["classic", "high-tide"])
def test_six_play_to_a_result_and_the_replay_verifies(rules, tmp_path):
    setup = {"tanks": ["jade", "ember", "bolt"] * 2, "turns": "volley", "rules": rules}
    game = playbench.start("crazy-tanks", 2, setup, players=["hard"] * 6)
    while not game.outcome and game.seconds < 600:
        game.step(seconds=30)
    assert game.outcome
    game.save(tmp_path / "volley.replay")
    assert playbench.verify(tmp_path / "volley.replay")
