"""`playbench models import`, `list` and `remove`, in a copy of the checkout.

tests/page/toys/glb/slots.test.js checks how each kind of shape is laid.
"""

import json
import shutil
import subprocess
from hashlib import sha256

import numpy as np
import pytest
import trimesh
from trimesh.creation import box, cone
from typer.testing import CliRunner

from playbench import paths
from playbench.cli import app
from playbench.errors import PlaybenchError
from playbench.rules.crazy_tanks.editions import FIRST
from playbench.workshop.slots import SLOTS
from tests import exports
from tests.exports import GREEN, RED, Export, ball, picture, plain, textured
from tests.workshop.glb_files import document, image, triangles, unpacked, validator_findings

GOOD = bytes(plain(shape=box((1, 2, 3))))


class Clone:
    def __init__(self, root):
        self.root, self.downloads = root, root / "downloads"
        self.downloads.mkdir()
        for part in ("assets/models", "tools/vite"):
            shutil.copytree(paths.checkout() / part, root / part, ignore=shutil.ignore_patterns("tripo"))
        for part in ("vite.config.js", "package.json", "node_modules", "tools/unpack"):
            (root / part).symlink_to(paths.checkout() / part)

    def run(self, *arguments):
        result = CliRunner().invoke(app, ["models", *map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    def install(self, files, *options):
        for name, content in files.items():
            (self.downloads / name).write_bytes(bytes(content))
        return self.run("import", self.downloads, "--source", "tripo", *options)

    def path(self, slot):
        return self.root / "assets/models" / SLOTS[slot].game / "tripo" / SLOTS[slot].file

    def assets(self):
        return {path: path.is_file() and path.read_bytes() for path in (self.root / "assets").rglob("*")}

    def default_set(self, game):
        """What the next build would hold."""
        script = "import { models } from './tools/vite/game/media.js';"
        script += f"console.log(JSON.stringify(models('{game}', String)))"
        printed = subprocess.check_output(["node", "--input-type=module", "-e", script], cwd=self.root)
        return json.loads(printed)["sets"]["detailed"]


@pytest.fixture
def clone(tmp_path, monkeypatch):
    made = Clone(tmp_path)
    monkeypatch.setattr(paths, "_ROOT", tmp_path)
    return made


def test_list_gives_each_file_a_line_to_paste(clone):
    rows = [line.split(maxsplit=1) for line in clone.run("list").splitlines()]
    assert rows == [[slot.file, slot.description] for slot in SLOTS.values()]
    assert len(clone.run("list", "crazy-tanks").splitlines()) == 23


def test_a_set_becomes_the_default_and_can_be_removed(clone):
    before = clone.assets()
    output = clone.install({"hero-cat.glb": GOOD, "Crate.GLB": GOOD, "hero-dog.glb": GOOD}, "--facing", "-z")
    assert "skipped: hero-dog.glb" in output
    assert "Missing from odd-arms, so still sculpted: hero-frog.glb, " in output
    assert "Missing from crazy-tanks, so still sculpted: jade-body.glb, " in output
    assert [path.read_bytes() for path in clone.downloads.iterdir()] == [GOOD] * 3
    record = json.loads(clone.path("crate").with_name("provenance.json").read_bytes())["models"]["crate"]
    assert (record["made_by"], record["original"]) == ("Tripo", "Crate.GLB")
    assert record["sha256"] == sha256(GOOD).hexdigest()

    assert unpacked(clone.path("hero:cat")).extents == pytest.approx((1.2, 2.4, 3.6), rel=0.01)

    built = clone.default_set("odd-arms")
    assert built["label"] == clone.default_set("crazy-tanks")["label"] == "Tripo"
    assert built["urls"]["hero:cat"] == str(clone.path("hero:cat"))
    assert "sculpted" in built["urls"]["hero:frog"]

    assert clone.run("remove", "--source", "tripo", "odd-arms") == "1 removed.\n"
    assert (clone.default_set("odd-arms")["label"], clone.path("crate").exists()) == ("Sculpted", True)
    clone.run("remove", "--source", "tripo")
    assert clone.assets() == before


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    """One set of many kinds of file, since each import starts Node."""
    clone, tall = Clone(tmp_path_factory.mktemp("clone")), (0, 4, 0)
    clips = {"NlaTrack": [(0, 1, 0), (0, 9, 0), (0, 1, 0)], "NlaTrack.001": [tall, (0, 4.1, 0), tall]}
    files = {
        "hero:cat": exports.skinned(RED, clips),
        "hero:frog": exports.draco(GREEN),
        "hero:robot": textured(exports.ktx2(250, 120, 0), "KHR_texture_basisu"),
        "enemy:red-chomper": seamed(),
        "weapon:pizza": plain(shape=box((1, 8, 8))),
        "weapon:cactus": plain(shape=box((1, 5, 1))),
        "jade-body": plain(shape=box((1, 0.4, 0.6))),
        "ember-cannon": plain(shape=cone(1, 8)),
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paths, "_ROOT", clone.root)
        clone.install({SLOTS[slot].file: export for slot, export in files.items()})
    return clone


@pytest.mark.parametrize(
    ("slot", "extents"),
    [
        ("weapon:pizza", (3.2, 0.4, 3.2)),
        ("weapon:cactus", (0.5, 0.5, 2.5)),
        ("jade-body", (10, FIRST.chassis["jade"].joint, 6)),
    ],
)
def test_each_kind_of_slot_says_how_it_is_laid(imported, slot, extents):
    assert unpacked(imported.path(slot)).extents == pytest.approx(extents, rel=0.01)


def test_a_barrel_ends_where_the_shell_leaves(imported):
    points = unpacked(imported.path("ember-cannon")).vertices
    assert points[points[:, 0].argmax()] == pytest.approx((FIRST.chassis["ember"].barrel, 0, 0), abs=0.03)


def seamed():
    """Each half of the ball has its own side of the atlas, so a triangle across the seam would show."""
    whole = ball(detail=5)
    halves = [whole.submesh([(whole.triangles_center[:, 0] > 0) == side])[0] for side in (False, True)]
    shape, export = trimesh.util.concatenate(halves), Export()
    uv = shape.vertices[:, 1:] / 10 + 0.2
    uv[len(halves[0].vertices) :, 0] += 0.6
    maps = [
        export.texture(picture(colour, "webp", 640), "EXT_texture_webp")
        for colour in ("lime", "#88f", "cyan")
    ]
    export.gltf["extensionsUsed"] = export.gltf["extensionsRequired"] = ["EXT_texture_webp"]
    export.show(
        shape, export.material(texture=maps[0], normalTexture=maps[1]), {"TEXCOORD_0": export.accessor(uv)}
    )
    export.gltf["materials"][0]["pbrMetallicRoughness"]["metallicRoughnessTexture"] = maps[2]
    return export


def test_a_heavy_model_is_cut_down_with_its_textures_and_seams(imported):
    path = imported.path("enemy:red-chomper")
    result, counts = unpacked(path), triangles(path)
    assert 4000 < counts["close"] <= 8000 and 500 < counts["crowd"] <= 1500
    assert np.ptp(result.visual.uv[result.faces, 0], axis=1).max() < 0.1
    assert np.ptp(result.visual.uv[:, 0]) > 0.7
    (material,) = document(path)["materials"]
    uses = material | material["pbrMetallicRoughness"]
    colours = {
        "baseColorTexture": (0, 255, 0),
        "normalTexture": (136, 136, 255),
        "metallicRoughnessTexture": (0, 255, 255),
    }
    for name, colour in colours.items():
        texture = image(path, uses[name]["index"])
        assert (texture.size, texture.getpixel((9, 9))) == ((512, 512), pytest.approx(colour, abs=4))


def test_draco_and_ktx2_are_decoded(imported):
    shape = unpacked(imported.path("hero:frog"))
    assert (len(shape.faces), shape.extents[1]) == (80, pytest.approx(2.4, rel=0.01))
    assert image(imported.path("hero:robot"), 0).getpixel((1, 1)) == pytest.approx((250, 120, 0), abs=4)


def test_a_rigged_hero_keeps_its_clips(imported):
    hero = document(imported.path("hero:cat"))
    assert ([clip["name"] for clip in hero["animations"]], len(hero["skins"])) == (["Idle", "Run"], 1)


def test_imported_models_pass_the_khronos_validator(imported):
    findings = validator_findings(list(imported.root.glob("assets/models/*/tripo/*.glb")))
    assert [
        found["code"] for messages in findings.values() for found in messages if found["severity"] == 0
    ] == []


BAD = {
    "is empty": b"",
    "is not a GLB": b"Kaydara FBX Binary  \0",
    "is cut short": GOOD[:-9],
    "is glTF 1": GOOD[:4] + b"\1" + GOOD[5:],
    "needs the outside file 'skin.png'": textured("skin.png"),
    "has a texture that cannot be read": textured(picture()[:45]),
    "has nothing to draw": Export(),
    "is refused. A texture is 9,000 × 9,000 pixels, and the limit is 8,192": textured(
        exports.vast_picture(9000)
    ),
    "is damaged": GOOD[:20] + b"?" + GOOD[21:],
    "is damaged: ": plain(shape=ball(3e38)),
}


def test_each_bad_file_is_named_and_nothing_changes(clone):
    before, names = clone.assets(), sorted(slot.file for slot in SLOTS.values())[1 : len(BAD) + 1]
    good = min(slot.file for slot in SLOTS.values())
    with pytest.raises(PlaybenchError) as error:
        clone.install({good: GOOD, **dict(zip(names, BAD.values(), strict=True))})
    starts = [
        *(f"{name} {complaint}" for name, complaint in zip(names, BAD, strict=True)),
        "Nothing was imported.",
    ]
    assert [
        line[: len(start)] for line, start in zip(str(error.value).splitlines(), starts, strict=True)
    ] == starts
    assert clone.assets() == before


def test_a_folder_without_slots_or_of_the_games_own_is_refused(clone):
    with pytest.raises(PlaybenchError, match="models list"):
        clone.install({"model.glb": GOOD})
    with pytest.raises(PlaybenchError, match="must stay apart"):
        clone.run("import", clone.root / "assets/models/odd-arms/sculpted", "--source", "tripo")
