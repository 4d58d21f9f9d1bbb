import json
import struct

from playwright.sync_api import expect

from tests.browser.odd_arms.steps import open_menu
from tests.browser.odd_arms.toys.drawing import Artist, arc, line
from tests.browser.odd_arms.toys.importing import Importer
from tests.browser.replays.steps import faults
from tests.workshop.glb_files import validator_findings


def test_limbs_are_corrected_by_touch_and_downloaded_as_a_skeleton(new_player, tmp_path):
    player = open_menu(new_player(size=(390, 844), touch=True))
    page, artist, shelf = player.page, Artist(player, touch=True).open(), Importer(player)
    artist.draw(arc(256, 200, 110, steps=10), line((215, 300), (190, 460)), line((300, 300), (325, 460)))
    artist.draw(line((360, 210), (490, 210))).settled().press("Limbs")

    def limbs():
        tips = artist.settled().dialog.locator(".limbs button")
        return sorted(tips.evaluate_all("tips => tips.map((tip) => tip.dataset.limb)"))

    def tip(kind):
        return page.locator(f".limbs button[data-limb={kind}]").first

    assert limbs() == ["arm", "leg", "leg"]
    assert faults(player, "#draw > :not(.stand)") == []
    artist.use(tip("arm"))
    artist.use(page.locator(".limb-tools [data-limb=tail]"))
    assert limbs() == ["leg", "leg", "tail"]
    before = tip("tail").bounding_box()
    artist.draw(line((464, 210), (420, 210))).settled()
    assert before["x"] - tip("tail").bounding_box()["x"] > 15
    artist.use(tip("leg"))
    artist.press("Remove")
    assert limbs() == ["leg", "tail"]
    artist.use(page.locator(".limb-tools [data-limb=ear]"))
    artist.draw([(200, 105)])
    assert limbs() == ["ear", "leg", "tail"]
    artist.finish("Pogo")

    player.button("My toys").click()
    with page.expect_download() as download:
        shelf.press("Download GLB")
    download.value.save_as(path := tmp_path / "Pogo.glb")
    content = path.read_bytes()
    gltf = json.loads(content[20 : 20 + struct.unpack_from("<I", content, 12)[0]])
    assert validator_findings([path]) == {}
    assert [clip["name"] for clip in gltf["animations"]] == ["idle", "run", "cheer"]
    bones = [gltf["nodes"][joint]["name"] for joint in gltf["skins"][0]["joints"]]
    assert {name.rstrip("0123456789_") for name in bones} == {"body", "ear", "leg", "tail"}
    assert shelf.give(path) == ""
    expect(shelf.dialog.locator(".clips option:checked")).to_have_text(["1. idle", "2. run"])
