"""What the importer makes of each kind of file. One page takes them all."""

import numpy as np
import pytest
from playwright.sync_api import expect
from trimesh.creation import uv_sphere

from playbench.paths import checkout
from tests import exports
from tests.browser.odd_arms.toys.import_files import KINDS, REFUSED, scraps
from tests.browser.odd_arms.toys.importing import SIZE, Importer
from tests.browser.player import Player
from tests.exports import BLUE, RED, ball, picture, plain, textured

SAMPLES = checkout().parent / "shared/glb"
TEXTURED = [path for path in sorted(SAMPLES.glob("*.glb")) if b'"textures"' in path.read_bytes()]
DRACO_DECODER = "**/draco_decoder*.wasm"
WAVING = {"Jump_Idle": [(0, 9, 0)] * 3, "Idle": [(0, 1.5, 0), (0, 0, 0), (0, 1.5, 0)]}


@pytest.fixture(scope="module")
def shared_page(browser, base_url):
    player = Player(browser, base_url, size=SIZE)
    importer = Importer(player).visit()
    importer.requests = []
    player.context.on("request", lambda request: importer.requests.append(request.url))
    yield importer
    player.context.close()


@pytest.fixture
def importer(shared_page, base_url):
    """A test fails if the page logs an error, or asks for anything but the site's own files."""
    shared_page.requests.clear()
    shared_page.player.errors.clear()
    shared_page.paint(True)
    yield shared_page
    assert shared_page.player.errors == []
    own = (f"{base_url}assets/", f"{base_url}runtime/", "blob:", "data:")
    assert [url for url in shared_page.requests if not url.startswith(own)] == []


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_shows_centred_and_in_its_colour(importer, kind):
    colour, make = KINDS[kind]
    assert importer.give(make()) == ""
    view = importer.view()
    assert view.colour == colour
    view.assert_fills_the_frame()
    decoders = {name for url in importer.requests for name in ("draco", "basis") if name in url.lower()}
    assert decoders == {"draco": {"draco"}, "ktx2": {"basis"}}.get(kind, set())


@pytest.mark.parametrize("path", TEXTURED, ids=lambda path: path.name)
def test_each_published_sample_with_textures_shows(importer, path):
    before = importer.view()
    assert importer.give(path) == ""
    view = importer.view()
    assert view != before
    view.assert_fills_the_frame()
    assert np.percentile(view.pixels[view.drawn][:, :3].max(axis=1), 95) > 60


def test_each_bad_file_is_explained_and_the_model_stays(importer):
    importer.give(plain(BLUE))
    before = importer.view()
    complaints = {fault: importer.give(make()) for fault, (_, make) in REFUSED.items()}
    assert {fault: said for fault, said in complaints.items() if REFUSED[fault][0] not in said} == {}
    assert importer.view() == before
    # Draco reports its own failure there.
    importer.player.errors[:] = [error for error in importer.player.errors if "DRACO" not in error]


def test_the_player_chooses_the_clips(importer):
    importer.give(exports.skinned(RED, {"NlaTrack": [(0, 1, 0)] * 3, "NlaTrack.001": [(0, 9, 0)] * 3}))
    squat, standing = importer.view(), importer.dialog.get_by_label("Standing")
    expect(standing).to_have_value("0")
    standing.select_option(label="2. NlaTrack.001")
    importer.complaint()
    assert importer.view().drawn.sum() < squat.drawn.sum() / 2


def test_a_heavy_export_is_cut_down_to_its_slot(importer, tmp_path):
    def drawn():
        importer.player.frames(3)
        return importer.player.read("drawn.triangles")

    importer.select("Banana Blades")
    importer.give(plain(shape=ball(detail=0)))
    light = drawn()
    importer.page.evaluate("""() => {
      const gl = WebGL2RenderingContext.prototype, allot = gl.texStorage2D;
      gl.texStorage2D = function (...args) { harness.side = args[3]; allot.apply(this, args) };
    }""")
    globe = uv_sphere(count=(500, 252))
    assert len(globe.faces) > 499_000
    (tmp_path / "globe.glb").write_bytes(bytes(textured(picture("lime", "jpeg", 8192), shape=globe)))
    assert importer.give(tmp_path / "globe.glb") == ""
    assert 4000 < drawn() - light <= 8000
    assert (importer.view().colour, importer.player.read("side")) == ("green", 512)

    importer.give(scraps())
    assert drawn() - light <= 8000
    view = importer.view()
    assert (view.where("red") | view.where("blue")).sum() > 0.9 * view.drawn.sum()
    assert min(view.where("red").sum(), view.where("blue").sum()) > 0.3 * view.drawn.sum()
    importer.press("Restore original")
    importer.select("Astro Cat")


def test_imports_leak_nothing(importer):
    importer.page.evaluate("""() => {
      const gl = WebGL2RenderingContext.prototype, upload = gl.texSubImage2D;
      harness.bitmaps = new Set();
      gl.texSubImage2D = function (...args) {
        if (args.at(-1) instanceof ImageBitmap) harness.bitmaps.add(args.at(-1));
        upload.apply(this, args);
      };
    }""")
    importer.paint(False)
    files, counts = [exports.skinned(RED, WAVING), textured(picture())], []
    for number in range(8):
        assert importer.give(files[number % 2]) == ""
        importer.player.frames(2)
        counts.append(importer.player.read("gpu") | {"linked": 0})
    assert counts[2:] == counts[2:4] * 3
    widths = importer.page.evaluate("[...harness.bitmaps].map(({ width }) => width)")
    assert widths == [0] * 3 + [8]
    assert [worker.url for worker in importer.page.workers if "figure" in worker.url] == []


def test_a_later_choice_ends_a_slow_imports_worker(importer):
    context = importer.page.context
    context.route(DRACO_DECODER, lambda _: None)
    stalled = context.expect_event("request", lambda request: ".wasm" in request.url)
    with importer.page.expect_worker() as started, stalled:
        importer.choose(exports.draco(RED))
    with started.value.expect_event("close"):
        importer.give(plain(BLUE))
    assert importer.view().colour == "blue"
    context.unroute_all(behavior="ignoreErrors")


def test_a_decoder_that_does_not_arrive_is_not_blamed_on_the_file(importer):
    importer.page.context.route(DRACO_DECODER, lambda route: route.abort())
    complaint = importer.give(exports.draco(RED))
    importer.page.context.unroute_all()
    assert "Check your connection" in complaint
    importer.player.errors.clear()
