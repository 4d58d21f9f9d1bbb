"""A player at a page whose clock the test holds. Tests and screenshot scripts drive the games through it."""

import json
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from playbench.paths import checkout

HARNESS = Path(__file__).with_name("harness.js")
VEIL = HARNESS.with_name("veil.js")
LAYOUT = HARNESS.with_name("layout.js").read_text("utf-8").rstrip(";\n")
PATIENCE = HARNESS.with_name("patience.js")
SETTINGS = {"muted": True, "music": 0.6, "effects": 0.9, "quality": "low", "shake": True, "numbers": True}
SCREENS = [
    (320, 568),
    (390, 844),
    (667, 375),
    (844, 390),
    (800, 450),
    (640, 360),
    (821, 462),
    (1280, 720),
    (1920, 1080),
]
# Those beside the style sheets' breakpoints, and common ones that lie between.
MORE_SCREENS = [(375, 667), (559, 800), (768, 1024), (740, 360), (899, 600), (900, 560), (1024, 600)]

FAILED_REQUEST = "Failed to load resource"
PAD_BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right".split()  # noqa: SIM905
# Only a failing test waits this long.
TIMEOUT_MS = 120_000

expect.set_options(timeout=TIMEOUT_MS)


class Snapshot:
    def __init__(self, png):
        self.pixels = np.asarray(Image.open(BytesIO(png)).convert("RGB"), dtype=int)

    def differs_from(self, other):
        """The share of pixels that are clearly of another colour."""
        return (abs(self.pixels - other.pixels).max(axis=2) > 40).mean()


class Player:
    def __init__(self, browser, base_url, size=(800, 450), touch=False, painting="never", **options):
        """`options` are settings, such as `quality`, or else go to Playwright's new context."""
        settings = {name: options.pop(name, value) for name, value in SETTINGS.items()}
        self.context = browser.new_context(
            base_url=base_url,
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
            **{"service_workers": "block", **options},
        )
        self.context.set_default_timeout(TIMEOUT_MS)
        stored = json.dumps({"version": 1, "data": {**settings, "languages": {}}})
        self.context.add_init_script(
            f"{HARNESS.read_text('utf-8')}; harness.painting = {painting!r};"
            f"{VEIL.read_text('utf-8')}"
            f"try {{ localStorage['playbench:settings'] ??= {stored!r} }} catch {{}}"
        )
        self.context.add_init_script(path=PATIENCE)
        self.errors = []
        self._forgiven = []
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_error)
        self._fingers = {}
        self._devtools = self.context.new_cdp_session(self.page)

    def _note_error(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")
            self.forgive()

    def forgive(self, *parts):
        """Errors with any of these in them are expected, even if they are logged later."""
        self._forgiven += parts
        self.errors[:] = [error for error in self.errors if not any(part in error for part in self._forgiven)]

    def until_loaded(self):
        """`expect` would look only once a second by then."""
        self.page.wait_for_function("() => document.querySelector('#loading[hidden]')", polling=50)

    def frames(self, count=1, ms=1000 / 60):
        self.page.evaluate("([count, ms]) => harness.step(count, ms)", [count, ms])

    def play(self, seconds, ms=100):
        self.frames(round(seconds * 1000 / ms), ms)

    def play_until(self, condition, most_frames=2000, ms=250):
        """`condition` is JavaScript, in which `frame` is the rules' last frame and `state` its state."""
        done = f"(() => {{ const {{ frame }} = harness, state = frame?.state; return Boolean({condition}) }})"
        self.page.evaluate(f"harness.step({most_frames}, {ms}, {done})")
        assert self.page.evaluate(f"{done}()"), f"Never came true: {condition}"

    def read(self, path):
        """Something of the harness's, such as `frame.state.hero`."""
        return self.page.evaluate(f"harness.{path}")

    @property
    def state(self):
        return self.read("frame.state")

    def button(self, name, exact=True):
        return self.page.get_by_role("button", name=name, exact=exact)

    def click(self, selector):
        """After a pause, without which it could be the second half of a double click."""
        self.read("wait(500)")
        self.page.locator(selector).click()

    def agree(self):
        """Answers yes to the question before something is thrown away, if it is being asked."""
        if self.page.locator("#question").count():
            self.page.locator("#question [value=discard]").press("Enter")
            expect(self.page.locator("#question")).not_to_be_attached()
            self.page.evaluate("harness.settle()")

    def touch(self, finger, point):
        """Puts a numbered finger down at a point or an element's middle, or moves it there."""
        if not isinstance(point, tuple):
            box = point.bounding_box()
            point = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        kind = "touchMove" if finger in self._fingers else "touchStart"
        self._fingers[finger] = {"id": finger, "x": point[0], "y": point[1]}
        self._send_touches(kind, self._fingers.values())
        return point

    def lift(self, finger):
        self._send_touches("touchEnd", [self._fingers.pop(finger)])

    def cancel_touches(self):
        self._fingers.clear()
        self._send_touches("touchCancel", [])

    def _send_touches(self, kind, points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})
        self.page.evaluate("harness.settle()")

    def plug_in_pad(self):
        """The browser lists it last, after a wheel whose controls are stuck and an empty slot."""
        self.page.evaluate("""() => {
          const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
          harness.pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons };
          const wheel = { id: "wheel", mapping: "standard", axes: [-1, 1], buttons: [{ pressed: true }] };
          navigator.getGamepads = () => [wheel, null, harness.pad];
          dispatchEvent(new Event("gamepadconnected"));
        }""")

    def pad_press(self, button, frames=2):
        for pressed in ("true", "false"):
            self.page.evaluate(f"harness.pad.buttons[{PAD_BUTTONS.index(button)}].pressed = {pressed}")
            self.frames(frames if pressed == "true" else 2)

    def pad_to(self, selector):
        """Presses Down until an element has the focus."""
        for _ in range(60):
            if self.page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            self.pad_press("Down", frames=1)
        raise AssertionError(f"The gamepad never reached {selector}")

    def blur(self):
        self.page.evaluate("dispatchEvent(new Event('blur'))")

    def set_hidden(self, hidden):
        self.page.evaluate(
            """hidden => {
              Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("harness.settle()")
        self.frames(1)

    def layout_faults(self, panels):
        """What overlaps among the `panels` selected, and what is clipped, off screen or too small."""
        return self.page.evaluate(f"panels => harness.unveiled(() => ({LAYOUT})(panels))", panels)

    def axe_faults(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((checkout() / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        found = self.read("unveiled(async () => (await axe.run({ resultTypes: ['violations'] })).violations)")
        grave = [fault for fault in found if fault["impact"] in ("serious", "critical")]
        return [f"{fault['id']}: {node['target']}" for fault in grave for node in fault["nodes"]]

    def shows_fill(self, meter, owner):
        """Whether a meter looks different when its owner's `--fill` is full and when it is empty."""
        clip, looks = self.page.locator(meter).bounding_box(), []
        self.page.evaluate("harness.veil.disabled = true")
        for fill in (0, 1):
            self.page.locator(owner).evaluate("(owner, to) => owner.style.setProperty('--fill', to)", fill)
            looks.append(self.page.screenshot(clip=clip))
        self.page.evaluate("harness.veil.disabled = false")
        return looks[0] != looks[1]

    def snapshot(self, clip=None):
        return Snapshot(self.screenshot(None, clip))

    def screenshot(self, path, clip=None):
        """Paints one frame. A 3D page must have been opened with `painting="stills"`."""
        self.page.evaluate("harness.painting = 'always'; harness.veil.disabled = true")
        # A resize makes a page redo what it had drawn once and kept.
        self.page.evaluate("dispatchEvent(new Event('resize'))")
        self.frames(1, 40)
        self.page.evaluate("harness.painting = 'stills'")
        return self.page.screenshot(path=path, clip=clip, animations="disabled")
