import pytest
from pytest import approx

from playbench.rules.crazy_tanks.editions import FIRST
from playbench.rules.crazy_tanks.geometry import map_distance
from tests.rules.crazy_tanks.firing_range import (
    AMMUNITION,
    CATACLYSM,
    CLUSTER,
    HIGH_EXPLOSIVE,
    INCENDIARY,
    RICOCHET,
    SEISMIC,
    of_kind,
    plain,
    play_turn,
    press,
    shoot_at,
    wait,
    waste_turn,
)

MIDDLE = (0, 25, 0)


def burns(events):
    return [(event["seat"], event["amount"]) for event in events if event.get("cause") == "fire"]


def test_high_explosive_never_runs_out_and_the_cataclysm_does():
    match = plain()
    shoot_at(match, MIDDLE, CATACLYSM)
    waste_turn(match)
    events = shoot_at(match, MIDDLE, CATACLYSM)
    assert [event["ammo"] for event in of_kind(events, "launch")] == ["high-explosive"]
    assert [tank.stock for tank in match.field.tanks] == [[None, 2, 2, 2, 0, 2], [None, 2, 2, 2, 1, 2]]


@pytest.mark.parametrize(
    "kind", [shell for shell in AMMUNITION if shell is not CLUSTER], ids=lambda shell: shell.name
)
def test_a_direct_hit_does_full_damage(kind):
    (hit, *_) = of_kind(shoot_at(plain(), (60, 27, 0), kind), "damage")
    assert (hit["seat"], hit["amount"], hit["direct"], hit["by"]) == (1, kind.damage, True, 0)


@pytest.mark.parametrize(("short", "armour"), [(12, 87), (20, 100)])
def test_damage_fades_with_distance(short, armour):
    match = plain()
    shoot_at(match, (60 - short, 25, 0))
    assert match.field.tanks[1].armour == armour


def test_a_blast_throws_a_tank_away_from_it():
    match = plain()
    events = shoot_at(match, (51, 25, 0))
    assert match.field.tanks[1].position == approx((61.2, 25, 0), abs=0.3)
    assert [event["seat"] for event in of_kind(events, "thud")] == [1]


def test_a_cluster_splits_into_five_that_ring_the_aim():
    match = plain()
    events = shoot_at(match, (30, 25, 0), CLUSTER)
    blasts = of_kind(events, "blast")
    assert len(of_kind(events, "split")) == 1
    assert [blast["ammo"] for blast in blasts] == ["bomblet"] * 5
    assert sorted(map_distance(blast["position"], (30, 25, 0)) for blast in blasts) == approx(
        [0, 11, 11, 11, 11], abs=3
    )
    assert match.field.tanks[0].mark == approx((30, 25, 0), abs=0.3)


def test_a_ricochet_bounces_twice_and_then_bursts():
    events = shoot_at(plain(), MIDDLE, RICOCHET)
    blasts = of_kind(events, "blast")
    assert len(of_kind(events, "bounce")) == 2
    assert [blast["ammo"] for blast in blasts] == ["bounce", "bounce", "ricochet"]
    assert blasts[0]["position"][0] + 5 < blasts[1]["position"][0] < blasts[2]["position"][0]


@pytest.mark.parametrize(("kind", "width", "depth"), [(SEISMIC, 28, 13), (CATACLYSM, 46, 22)])
def test_a_crater_has_its_size(kind, width, depth):
    match = plain()
    shoot_at(match, MIDDLE, kind)
    section = [match.field.terrain.height(0, z + 0.0) for z in range(-40, 41)]
    assert 25 - min(section) == approx(depth, abs=0.01)
    assert sum(height < 25 for height in section) == width - 1


def test_a_shell_in_the_deep_sea_only_splashes():
    match = plain(profile=lambda x: -16 if abs(x) < 30 else 25)
    events = shoot_at(match, (0, 0, 0), INCENDIARY, elevation=70)
    assert [(blast["surface"], blast["depth"]) for blast in of_kind(events, "blast")] == [("water", 0)]
    assert of_kind(events, "ground") == of_kind(events, "ignite") == []


def test_a_rock_stops_a_shell_once():
    match = plain(props=[("rock", 0, 0)])
    events = shoot_at(match, MIDDLE, HIGH_EXPLOSIVE)
    assert of_kind(events, "blast")[0]["surface"] == "rock"
    assert of_kind(shoot_at(match, MIDDLE), "blast")[0]["surface"] == "ground"


def test_what_stood_in_a_crater_goes_or_drops():
    match = plain(
        props=[("palm", 0, 8), ("cactus", 5, 5), ("rock", 0, -18), ("crate", 0, 15), ("palm", 0, 40)]
    )
    changes = of_kind(shoot_at(match, MIDDLE, CATACLYSM), "prop")
    assert [event["change"] for event in changes] == ["fallen", "destroyed", "dropped", "dropped"]
    assert changes[0]["bearing"] == approx(180, abs=2)


def test_fire_burns_for_six_actions_within_twelve_metres():
    match = plain("human", "human", "human", places=((-60, 0), (71, 0), (60, 14)))
    turns = [shoot_at(match, (60, 25, 0), INCENDIARY), *(waste_turn(match) for _ in range(6))]
    assert [burns(events) for events in turns] == [[(1, 8)]] * 6 + [[]]
    assert [event["doused"] for event in of_kind(turns[5], "fire-out")] == [False]


def test_overlapping_fires_do_not_add_up_and_leaving_avoids_them():
    match = plain()
    match.field.fires.light(58, 0, 0)
    match.field.fires.light(62, 0, 0)
    assert burns(waste_turn(match)) == [(1, 8)]
    press(match, "drive", 0, 1)
    wait(match, 240)
    assert burns(waste_turn(match)) == []


def test_the_sea_puts_out_a_fire_whose_ground_is_dug_away():
    match = plain(profile=lambda _: 5)
    shoot_at(match, (0, 5, 0), INCENDIARY)
    assert [event["doused"] for event in of_kind(shoot_at(match, (0, 4, 0), SEISMIC), "fire-out")] == [True]


def test_a_tank_in_the_sea_does_not_burn():
    match = plain(profile=lambda x: 2 if x < 54 else -1)
    match.field.fires.light(50, 0, 0)
    assert burns(waste_turn(match)) == []


@pytest.mark.parametrize(("elevation", "fate"), [(10, "drowned"), (80, None)])
def test_a_tank_drowns_only_if_its_raised_barrel_is_under_too(elevation, fate):
    match = plain(profile=lambda _: 3)
    rival = match.field.tanks[1]
    rival.elevation = elevation
    match.salvo.explode(match.turn.tank, SEISMIC, rival.position, "ground")
    while match.salvo.tumbles:
        match.salvo.step()
    assert rival.position[1] == approx(-8.8, abs=0.1)
    assert rival.fate == fate


def test_drowning_is_at_once_and_not_at_the_turn_s_end():
    match = plain(profile=lambda _: 3)
    rival = match.field.tanks[1]
    match.salvo.explode(match.turn.tank, CATACLYSM, rival.position, "ground")
    while rival.alive:
        match.salvo.step()
    assert -0.1 < rival.muzzle[1] < 0


def test_a_tank_will_not_dip_the_barrel_that_it_breathes_through():
    match = plain(profile=lambda _: -8)
    press(match, "turn", 0, -1)
    wait(match, 400)
    assert match.turn.tank.muzzle[1] == approx(0.02, abs=0.02)


def harm(kind, aim=(60, 0), turns=0, dug=False, **ground):
    """The armour that one shell takes from rivals who stay put, and a drowned rival's too."""
    match = plain(*["human"] * len(ground.get("places", "ab")), **ground)
    rivals = match.field.tanks[1:]
    if dug:
        match.field.terrain.dig(60, 0, 14, 13, FIRST.terrain.bedrock)
        match.field.stand(rivals[0], 60, 0)
    shoot_at(match, match.field.terrain.surface(*aim), kind)
    for _ in range(turns):
        press(match, "drive", 0, match.turn.tank.seat)
        wait(match, 240)
        press(match, "pass")
        play_turn(match)
    return sum(100 - rival.armour for rival in rivals)


@pytest.mark.parametrize(
    ("best", "situation"),
    [
        ("wind", {"aim": (60, -16), "turns": 1}),
        ("shore", {"aim": (54, 0), "profile": lambda _: 1}),
        ("flat", {"aim": (50, 0), "turns": 1}),
        ("finish", {"aim": (60, 16), "places": ((-60, 0), (60, 0), (60, 32))}),
        ("pit", {"turns": 5, "dug": True}),
    ],
)
def test_each_scarce_shell_is_the_best_where_its_label_says(best, situation):
    """The one Cataclysm is left out of the others' trials: it can be fired only once."""
    shells = [shell for shell in AMMUNITION if shell is not CATACLYSM or best == "finish"]
    first, second, *_ = sorted(((harm(shell, **situation), shell.best) for shell in shells), reverse=True)
    assert first[1] == best
    assert first[0] > second[0] * 1.15


def test_blasted_ground_is_packed_and_yields_less():
    match = plain()
    depths = [of_kind(shoot_at(match, (0, y, 0), SEISMIC, 70), "blast")[0]["depth"] for y in (25, 12)]
    assert depths == approx([13, 6.7], abs=0.1)
