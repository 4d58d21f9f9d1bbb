"""The committed models: all there, up to date, valid, within budget, and true to the rules."""

import json

import numpy as np
import pytest

from playbench.paths import checkout
from playbench.rules.crazy_tanks.editions import FIRST
from playbench.workshop.build import Model, designed, slot_tables
from playbench.workshop.designs import SETS, designs
from playbench.workshop.slots import SLOTS, chosen_slots
from tests.workshop.glb_files import document, triangles, unpacked, validator_findings

ASSETS = checkout() / "assets" / "models"


def files(model_set, *patterns):
    return [Model(slot, model_set).path(ASSETS) for slot in chosen_slots(patterns)]


def kilobytes(*patterns, mode=None):
    slots = [slot for slot in chosen_slots(patterns) if slot.mode == mode]
    return [Model(slot, "sculpted").path(ASSETS).stat().st_size / 1000 for slot in slots]


def test_the_exported_slot_tables_are_current():
    for game, table in slot_tables().items():
        assert json.loads((ASSETS / game / "slots.json").read_bytes()) == table


@pytest.mark.parametrize("model_set", SETS)
def test_every_slot_has_a_design_and_a_file_of_its_own(model_set):
    assert set(designs(model_set)) == set(SLOTS)
    assert set(ASSETS.glob(f"*/{model_set}/*.glb")) == set(files(model_set))
    assert len({path.read_bytes() for path in files(model_set)}) == len(SLOTS)


@pytest.mark.parametrize("model_set", SETS)
@pytest.mark.parametrize("game", slot_tables())
def test_provenance_describes_each_file(game, model_set):
    provenance = json.loads((ASSETS / game / model_set / "provenance.json").read_bytes())
    recorded = {
        name: (record["made_by"], record["triangles"]) for name, record in provenance["models"].items()
    }

    assert provenance["label"] == SETS[model_set]
    assert set(recorded) == set(slot_tables()[game])
    for name, (made_by, counts) in recorded.items():
        assert made_by == "Playbench workshop"
        # Compression drops a few slivers.
        assert triangles(Model(SLOTS[name], model_set).path(ASSETS)) == counts, name


def test_no_model_is_older_than_its_source():
    stale = [
        (model.model_set, model.slot.name) for model in designed(SLOTS.values()) if model.is_stale(ASSETS)
    ]
    assert not stale, "Run `playbench models build`."


def test_every_model_passes_the_khronos_validator():
    assert validator_findings([path for model_set in SETS for path in files(model_set)]) == {}


def test_downloads_keep_to_their_budgets():
    assert max(kilobytes("hero:*")) <= 105
    assert sum(kilobytes("hero:*", "enemy:*")) <= 1100
    assert sum(kilobytes("odd-arms")) <= 2000
    assert sum(kilobytes("crazy-tanks")) <= 2000
    assert sum(kilobytes("odd-arms", mode="night")) <= 2000


def test_enemies_are_cheap_in_a_crowd():
    assert max(triangles(path)["crowd"] for path in files("sculpted", "enemy:*")) <= 550
    assert max(triangles(path)["close"] for path in files("simple", "enemy:*")) <= 400


@pytest.mark.parametrize("path", files("sculpted", "hero:*", "enemy:*", "boss:*"), ids=lambda path: path.stem)
def test_every_figure_walks_and_fidgets_in_each_scene(path):
    gltf = document(path)
    for scene in gltf["scenes"]:
        nodes = [gltf["nodes"][index] for index in scene["nodes"]]
        assert {node["extras"]["motion"]["gait"] for node in nodes if "extras" in node} == {True, False}


@pytest.mark.parametrize("model_set", SETS)
@pytest.mark.parametrize("tank", FIRST.chassis)
def test_the_visible_muzzle_is_where_the_shell_leaves(tank, model_set):
    chassis = FIRST.chassis[tank]
    hull, cannon = (unpacked(path) for path in files(model_set, f"{tank}-body", f"{tank}-cannon"))

    lip = cannon.vertices[cannon.vertices[:, 0] > cannon.bounds[1, 0] - 0.03]
    assert np.linalg.norm((lip.min(0) + lip.max(0)) / 2 - (chassis.barrel, 0, 0)) < 0.1

    # The page centres a hull by its box, which must leave the turret under the joint and cupping the mantlet.
    (x, _, z), base = hull.bounds.mean(0), hull.bounds[0, 1]
    assert np.linalg.norm([x, base, z]) < 0.1
    assert hull.extents[0] == pytest.approx(chassis.length, abs=0.1)
    mantlet = -cannon.bounds[0, 0]
    assert np.linalg.norm(hull.sample(5000, seed=0) - (0, chassis.joint, 0), axis=1).min() < mantlet + 0.1
