import gzip
import json

from playwright.sync_api import expect

from tests.browser.odd_arms.toys.importing import Importer
from tests.browser.odd_arms.toys.travel import Wire, decoded, is_magenta, toy_in, toy_text
from tests.browser.online.party_steps import Run, create_room, join_room
from tests.browser.replays.steps import download, show_more
from tests.exports import plain

GUESTS_FACE = "#crew .slot:nth-child(2) canvas"


def until_face_is(player, drawn):
    while is_magenta(player, GUESTS_FACE) != drawn:
        player.page.wait_for_timeout(50)


def test_nothing_leaves_before_consent_and_an_imported_model_never_does(new_player, server, tmp_path):
    site = f"http://127.0.0.1:{server.port}/"
    host, guest = new_player(base_url=site, painting="stills"), new_player(base_url=site, size=(390, 844))
    wires = Wire(host), Wire(guest)
    assert Importer(host).visit().give(plain(), "Secret.glb") == ""
    link = create_room(host, "Ann")
    expect(host.page.locator("#crew")).to_contain_text("Secret never leaves this device")

    shelf = Importer(guest).visit()
    shelf.choose(decoded(toy_text(power={"id": "dash:ice", "name": ""})), "Blob.toy")
    guest.button("Keep it").click()
    guest.page.keyboard.press("Escape")
    shelf.dialog.locator(".toy-cards button").click()
    shelf.press("Wear it")
    expect(shelf.dialog).to_have_attribute("data-state", "drawn")
    guest.page.goto(link)
    join_room(guest, "Yuki")
    consent = guest.page.locator("#crew").get_by_label("Show Blob to this room")
    expect(consent).not_to_be_checked()
    assert (guest.layout_faults("#crew .slot > :not(i), #crew .drawings > *"), guest.axe_faults()) == ([], [])
    expect(host.page.locator("#crew")).to_contain_text("Yuki")
    assert not is_magenta(host, GUESTS_FACE)
    assert [wire.uploads for wire in wires] == [[], []]

    consent.click()
    until_face_is(host, drawn=True)
    host.button("Hide Yuki’s drawing").click()
    until_face_is(host, drawn=False)
    host.button("Show Yuki’s drawing").click()
    until_face_is(host, drawn=True)
    allow = host.page.locator("#crew").get_by_label("Allow drawings")
    allow.click()
    expect(guest.page.locator("#crew")).to_contain_text("Drawings are off here")
    until_face_is(host, drawn=False)
    allow.click()
    expect(consent).to_be_visible()
    assert (consent.is_checked(), len(wires[1].uploads)) == (False, 1)
    consent.click()
    until_face_is(host, drawn=True)
    guest.page.reload()
    expect(consent).to_be_checked()
    expect(guest.page.locator("#turntable .toy-name")).to_have_text("Blob")

    host.page.evaluate("harness.painting = 'never'")
    host.page.locator("#terms [data-mode=night]").click()
    run = Run(server, link[-6:], host)
    run.watcher.send("sit", slot=-1)
    run.watcher.hear_all()
    host.button("Let's play").click()
    run.begin()
    run.until(host.page.locator("#result").is_visible)
    show_more(host)
    replay = json.loads(gzip.decompress(download(host, "#save-replay", tmp_path).read_bytes()))
    assert [drawing and toy_in(drawing)["name"] for drawing in replay["drawings"]] == ["", "Blob"]
    assert replay["setup"]["friends"][0]["power"] == "dash:ice"
    assert wires[0].uploads == []
    assert not any("Secret" in message for message in wires[0].messages)
