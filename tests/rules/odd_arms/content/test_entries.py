"""A weapon, enemy, trinket or evolution is one entry, one figure and its words. These name any gap."""

import pytest

from playbench.paths import checkout
from playbench.rules.odd_arms import catalogue
from playbench.rules.odd_arms.editions import NEWEST, NEWEST_NIGHT
from playbench.workshop.designs import SETS
from playbench.workshop.slots import SLOTS
from tests.page_source import keys_in

TOLD = catalogue(NEWEST)["night"]
TRINKETS = TOLD["trinkets"] + catalogue(NEWEST)["party"]["trinkets"]
EVOLUTIONS = [recipe["evolution"] for recipe in TOLD["recipes"]]


@pytest.mark.parametrize("model_set", SETS)
def test_every_entry_has_its_figure(model_set):
    looks = catalogue(NEWEST)["enemies"] + catalogue(NEWEST)["projectiles"]
    wanted = [look["slot"] for look in looks if look["slot"]]
    kinds = {
        "weapon": catalogue(NEWEST)["weapons"],
        "trinket": TRINKETS,
        "evolution": EVOLUTIONS,
        "hat": TOLD["hats"],
        "desk": TOLD["obstacles"],
    }
    wanted += [f"{kind}:{name}" for kind, names in kinds.items() for name in names]
    folder = checkout() / "assets/models/odd-arms" / model_set
    assert [slot for slot in wanted if slot not in SLOTS or not (folder / SLOTS[slot].file).exists()] == []


def test_every_weapon_has_its_words_and_every_shooter_its_shot():
    parts = ("", ".about", ".style", ".weakness")
    wanted = {name + part for name in [*NEWEST.returnings, *NEWEST.shooters] for part in parts}
    wanted |= {name + part for name in NEWEST.orbits for part in ("", ".effect")}
    assert wanted - keys_in("odd-arms/words/en.js") == set()
    shots = {f"shot:{name}" for name in NEWEST.shooters}
    assert shots - keys_in("odd-arms/scene/figures/small-models.js") == set()


def test_every_entry_has_its_words():
    keys = keys_in("odd-arms/night/words/en.js")
    described = [
        *NEWEST_NIGHT.spawning.guests,
        *NEWEST_NIGHT.timetable.bosses,
        *TOLD["events"],
        *TRINKETS,
        *EVOLUTIONS,
    ]
    described += [*TOLD["gifts"].values(), *TOLD["levels"][1:], *TOLD["dailyTwists"]]
    wanted = [key for name in described for key in (name, f"{name}.effect")]
    wanted += [key for feat in TOLD["feats"] for key in (f"feat.{feat}", f"feat.{feat}.how")]
    assert [key for key in wanted + [f"hat.{hat}" for hat in TOLD["hats"]] if key not in keys] == []


def test_every_weapon_evolves_with_a_partner_of_its_own():
    assert sorted(recipe["weapon"] for recipe in TOLD["recipes"]) == sorted(catalogue(NEWEST)["weapons"])
    partners = {recipe["trinket"] for recipe in TOLD["recipes"]}
    assert len(partners) == len(EVOLUTIONS)
    assert partners <= set(TOLD["trinkets"])


def test_every_hero_has_a_gift_of_its_own():
    assert list(TOLD["gifts"]) == list(NEWEST.heroes)
    assert len(set(TOLD["gifts"].values())) == len(NEWEST.heroes)


def test_no_two_cards_or_perks_share_an_id():
    names = [
        *catalogue(NEWEST)["weapons"],
        *NEWEST_NIGHT.upgrades,
        *TRINKETS,
        *EVOLUTIONS,
        *TOLD["gifts"].values(),
    ]
    names += [*TOLD["levels"], *TOLD["dailyTwists"]]
    assert len(set(names)) == len(names)
