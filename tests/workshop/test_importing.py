"""`playbench models import`, `list` and `remove`, in a copy of the checkout."""

import json
import shutil
import subprocess
from hashlib import sha256
from io import BytesIO

import numpy as np
import pytest
import trimesh
from PIL import Image
from trimesh.creation import box, cone, cylinder
from trimesh.transformations import euler_matrix
from typer.testing import CliRunner

from playbench import paths
from playbench.cli import app
from playbench.errors import PlaybenchError
from playbench.rules.crazy_tanks.editions import FIRST
from playbench.workshop.importing.container import Glb
from playbench.workshop.slots import SLOTS
from tests import exports
from tests.exports import GREEN, RED, Export, ball, picture, plain, textured
from tests.workshop.glb_files import triangles, unpacked, validator_findings

GOOD = bytes(plain())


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

    def shape(self, slot, export, *options):
        self.install({SLOTS[slot].file: export}, *options)
        return unpacked(self.path(slot), self.root)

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


def nosed(towards):
    return plain(shape=ball(50, (700, 0, 0)) + ball(10, np.multiply(towards, 70) + np.array((700, 0, 0))))


def test_list_gives_each_file_a_line_to_paste(clone):
    rows = [line.split(maxsplit=1) for line in clone.run("list").splitlines()]
    assert rows == [[slot.file, slot.description] for slot in SLOTS.values()]
    assert len(clone.run("list", "crazy-tanks").splitlines()) == 23


def test_a_set_becomes_the_default_and_can_be_removed(clone):
    before = clone.assets()
    output = clone.install({"hero-cat.glb": GOOD, "Crate.GLB": GOOD, "hero-dog.glb": GOOD})
    assert "skipped: hero-dog.glb" in output
    assert "Missing from odd-arms, so still sculpted: hero-frog.glb, " in output
    assert "Missing from crazy-tanks, so still sculpted: jade-body.glb, " in output
    assert [path.read_bytes() for path in clone.downloads.iterdir()] == [GOOD] * 3
    record = json.loads(clone.path("crate").with_name("provenance.json").read_bytes())["models"]["crate"]
    assert (record["made_by"], record["original"]) == ("Tripo", "Crate.GLB")
    assert record["sha256"] == sha256(GOOD).hexdigest()

    built = clone.default_set("odd-arms")
    assert built["label"] == clone.default_set("crazy-tanks")["label"] == "Tripo"
    assert built["urls"]["hero:cat"] == str(clone.path("hero:cat"))
    assert "sculpted" in built["urls"]["hero:frog"]

    assert clone.run("remove", "--source", "tripo", "odd-arms") == "1 removed.\n"
    assert (clone.default_set("odd-arms")["label"], clone.path("crate").exists()) == ("Sculpted", True)
    clone.run("remove", "--source", "tripo")
    assert clone.assets() == before


@pytest.mark.parametrize(
    ("export", "options"), [(nosed((1, 0, 0)), []), (nosed((0, 0, -1)), ["--facing", "-z"])], ids=["+x", "-z"]
)
def test_a_hero_stands_centred_and_faces_forward(clone, export, options):
    shape = clone.shape("hero:cat", export, *options)
    assert shape.bounds == pytest.approx(np.array([[-1.2, 0, -1.56], [1.2, 2.4, 1.56]]), abs=0.01)
    assert shape.center_mass[2] < -0.3


@pytest.mark.parametrize(
    ("slot", "export", "extents"),
    [
        ("hero:cat", exports.skinned(), (2.4 / 1.75, 2.4, 2.4 / 1.75)),
        ("hero:cat", exports.meshopt(exports.skinned()), (2.4 / 1.75, 2.4, 2.4 / 1.75)),
        ("hero:cat", exports.instanced(RED, [(0, 0, 0), (0, 2, 0)]), (1.2, 2.4, 1.2)),
        ("hero:cat", plain(scale=(-1, 2, 1)), (1.2, 2.4, 1.2)),
        ("weapon:pizza", plain(shape=box((1, 8, 8))), (3.2, 0.4, 3.2)),
        ("weapon:cactus", plain(shape=box((1, 5, 1))), (0.5, 0.5, 2.5)),
        ("rock", plain(shape=box((2, 1, 4))), (8, 2, 4)),
        ("jade-body", plain(shape=box((1, 0.4, 0.6))), (10, FIRST.chassis["jade"].joint, 6)),
    ],
    ids=["skinned", "meshopt", "instanced", "mirrored", "disc", "club", "hull", "turret"],
)
def test_each_kind_is_laid_as_its_slot_expects(clone, slot, export, extents):
    shape = clone.shape(slot, export)
    assert shape.extents == pytest.approx(extents, rel=0.01)
    assert shape.volume > 0


@pytest.mark.parametrize("angles", [(0, 0, 0), (0, -1.57, 0), (1.57, 0, 0), (0.3, 2, 0.5)])
def test_a_barrel_is_seated_by_its_joint_and_muzzle(clone, angles):
    barrel = ball(1, detail=3) + cylinder(0.4, segment=[(0, 0, 0), (0, 0, 8)])
    export = plain(shape=barrel.apply_transform(euler_matrix(*angles)), translation=(40, -7, 3))
    points, reach = clone.shape("ember-cannon", export).vertices, FIRST.chassis["ember"].barrel
    muzzle = points[points[:, 0] > reach / 2]
    assert (muzzle.min(0) + muzzle.max(0)) / 2 == pytest.approx((reach, 0, 0), abs=0.03)
    joint = np.linalg.norm(points[points[:, 0] < -0.2], axis=1)
    assert joint == pytest.approx(reach / 8, abs=0.03)


def test_a_shell_points_along_x(clone):
    shape = clone.shape("shell", plain(shape=cone(1, 4)))
    assert shape.vertices[shape.vertices[:, 0].argmax()] == pytest.approx((1, 0, 0), abs=0.03)


def test_a_heavy_model_is_cut_down_with_its_textures_and_seams(clone):
    # Each half of the ball is mapped to its own side of the atlas, so a triangle across the seam would show.
    whole = ball(detail=5)
    halves = [whole.submesh([(whole.triangles_center[:, 0] > 0) == side])[0] for side in (False, True)]
    shape, export = trimesh.util.concatenate(halves), Export()
    uv = shape.vertices[:, 1:] / 10 + 0.2
    uv[len(halves[0].vertices) :, 0] += 0.6
    maps = [
        export.texture(picture(colour, "webp", 2048), "EXT_texture_webp")
        for colour in ("lime", "#88f", "cyan")
    ]
    export.gltf["extensionsUsed"] = export.gltf["extensionsRequired"] = ["EXT_texture_webp"]
    export.show(
        shape, export.material(texture=maps[0], normalTexture=maps[1]), {"TEXCOORD_0": export.accessor(uv)}
    )
    export.gltf["materials"][0]["pbrMetallicRoughness"]["metallicRoughnessTexture"] = maps[2]

    result, path = clone.shape("enemy:red-chomper", export), clone.path("enemy:red-chomper")
    counts = triangles(path)
    assert 4000 < counts["close"] <= 8000 and 500 < counts["crowd"] <= 1500
    assert np.ptp(result.visual.uv[result.faces, 0], axis=1).max() < 0.1
    assert np.ptp(result.visual.uv[:, 0]) > 0.7
    packed = Glb.parse(path.read_bytes())
    (material,) = packed.gltf["materials"]
    uses = material | material["pbrMetallicRoughness"]
    colours = {
        "baseColorTexture": (0, 255, 0),
        "normalTexture": (136, 136, 255),
        "metallicRoughnessTexture": (0, 255, 255),
    }
    for name, colour in colours.items():
        image = Image.open(BytesIO(packed.image(packed.gltf["textures"][uses[name]["index"]]["source"])))
        assert (image.size, image.getpixel((9, 9))) == ((512, 512), pytest.approx(colour, abs=4))
    assert [m["code"] for m in validator_findings([path]).get(str(path), []) if m["severity"] == 0] == []


def test_draco_and_ktx2_are_decoded(clone):
    shape = clone.shape("hero:cat", exports.draco(GREEN))
    assert (len(shape.faces), shape.extents[1]) == (80, pytest.approx(2.4, rel=0.01))
    clone.install({"hero-cat.glb": textured(exports.ktx2(250, 120, 0), "KHR_texture_basisu")})
    image = Image.open(BytesIO(Glb.parse(clone.path("hero:cat").read_bytes()).image(0)))
    assert image.getpixel((1, 1)) == pytest.approx((250, 120, 0), abs=4)


def test_a_rigged_hero_keeps_its_clips_and_an_enemy_stands_as_it_idles(clone):
    tall, hop = (0, 4, 0), [(0, 1, 0), (0, 9, 0), (0, 1, 0)]
    rigged = exports.skinned(RED, {"NlaTrack": hop, "NlaTrack.001": [tall, (0, 4.1, 0), tall]})
    enemy = clone.shape("enemy:red-chomper", rigged)
    assert enemy.extents[1] / enemy.extents[0] == pytest.approx(3, rel=0.01)

    clone.install({"hero-cat.glb": rigged})
    path = clone.path("hero:cat")
    hero = Glb.parse(path.read_bytes()).gltf
    assert ([clip["name"] for clip in hero["animations"]], len(hero["skins"])) == (["Idle", "Run"], 1)
    assert [m["code"] for m in validator_findings([path]).get(str(path), []) if m["severity"] == 0] == []


BAD = {
    "is empty": b"",
    "is not a GLB": b"Kaydara FBX Binary  \0",
    "is cut short": GOOD[:-9],
    "is glTF 1": GOOD[:4] + b"\1" + GOOD[5:],
    "is damaged": GOOD[:20] + b"?" + GOOD[21:],
    "needs the outside file 'skin.png'": textured("skin.png"),
    "has a texture that cannot be read": textured(picture()[:45]),
    "has nothing to draw": Export(),
    "is damaged: ": plain(shape=ball(3e38)),
    "is refused. A texture is 9,000 × 9,000 pixels, and the limit is 8,192": textured(
        exports.vast_picture(9000)
    ),
}


@pytest.mark.parametrize("complaint", BAD)
def test_a_bad_file_changes_nothing(clone, complaint):
    before = clone.assets()
    with pytest.raises(PlaybenchError, match=f"^rock.glb {complaint}"):
        clone.install({"crate.glb": GOOD, "rock.glb": BAD[complaint]})
    assert clone.assets() == before


def test_a_folder_without_slots_or_of_the_games_own_is_refused(clone):
    with pytest.raises(PlaybenchError, match="models list"):
        clone.install({"model.glb": GOOD})
    with pytest.raises(PlaybenchError, match="must stay apart"):
        clone.run("import", clone.root / "assets/models/odd-arms/sculpted", "--source", "tripo")
