"""Two ways to play a turn with nothing but a player's own controls: the keys, or thumbs on a wide screen."""

from math import hypot

from playwright.sync_api import expect

from playbench.rules.crazy_tanks.editions import NEWEST
from playbench.rules.crazy_tanks.geometry import angle_between
from playbench.rules.crazy_tanks.physics.ballistics import RATE
from tests.browser.crazy_tanks.steps import tank_on_turn
from tests.rules.crazy_tanks.firing_range import FINE_AIM, ticks_to_turn


class Device:
    def __init__(self, player):
        self.player, self.page = player, player.page

    def aim(self, bearing, elevation=None):
        """Each hold stops just short, and a shorter one follows."""
        for _ in range(3):
            tank = tank_on_turn(self.player)
            if abs(left := angle_between(tank["bearing"], bearing)) > FINE_AIM:
                self._tilt("aim", left / abs(left), 0, ticks_to_turn(abs(left)) / RATE)
            if elevation and abs(left := elevation - tank["elevation"]) > FINE_AIM:
                ticks = ticks_to_turn(abs(left) / NEWEST.controls.elevation_pace)
                self._tilt("aim", 0, -left / abs(left), ticks / RATE)

    def drive(self, x, z):
        """Metres. The tactical view has +X to the right and +Z down."""
        for _ in range(3):
            self.use("view")
            self.player.frames(1)
        expect(self.page.locator("#views [aria-pressed=true]")).to_have_text("Tactical")
        self.player.play(2, ms=250)
        self._drive(x, z)
        self.use("view")

    def _wait(self, seconds):
        """Of which the last part falls between two frames."""
        self.player.frames(int(seconds // 0.2), 200)
        self.page.evaluate(f"harness.wait({1000 * (seconds % 0.2)})")


class Keys(Device):
    def press(self, selector):
        self.page.locator(selector).press("Enter")

    def use(self, action):
        self.page.keyboard.press({"view": "KeyV", "jump": "KeyR", "sand": "Digit7"}[action])

    def fire(self, power):
        self._hold(["Space"], power / NEWEST.controls.charge_rate)

    def _drive(self, x, z):
        """Diagonally, and then straight."""
        both = min(abs(x), abs(z))
        across, down = "KeyD" if x > 0 else "KeyA", "KeyS" if z > 0 else "KeyW"
        self._hold([across, down], hypot(both, both) / NEWEST.motion.drive_speed)
        self._hold(
            [across if abs(x) > both else down], (max(abs(x), abs(z)) - both) / NEWEST.motion.drive_speed
        )

    def _tilt(self, _pad, x, y, seconds):
        arrow = {(1, 0): "Right", (-1, 0): "Left", (0, 1): "Down", (0, -1): "Up"}[x, y]
        self._hold([f"Arrow{arrow}"], seconds)

    def _hold(self, keys, seconds):
        for key in keys:
            self.page.keyboard.down(key)
        self._wait(seconds)
        for key in keys:
            self.page.keyboard.up(key)
        self.player.frames(2)


class Thumbs(Device):
    def press(self, selector):
        self.page.locator(selector).scroll_into_view_if_needed()
        # Two quick taps in one place would count as one.
        self.page.evaluate("harness.wait(600)")
        self.page.locator(selector).tap()

    def use(self, action):
        self.player.touch(
            1,
            self.page.locator(
                "#views [aria-pressed=true]" if action == "view" else f"#gear [data-ammo={action}]"
            ),
        )
        self.player.lift(1)

    def fire(self, power):
        self._hold(self.page.locator("#fire"), power / NEWEST.controls.charge_rate)

    def _drive(self, x, z):
        self._tilt("move", x / hypot(x, z), z / hypot(x, z), hypot(x, z) / NEWEST.motion.drive_speed)

    def _tilt(self, pad, x, y, seconds):
        box = self.page.locator(f"#{pad} .stick").bounding_box()
        self._hold(
            (box["x"] + box["width"] * (0.5 + 0.42 * x), box["y"] + box["height"] * (0.5 + 0.42 * y)), seconds
        )

    def _hold(self, place, seconds):
        self.player.touch(1, place)
        self._wait(seconds)
        self.player.lift(1)
        self.player.frames(2)
