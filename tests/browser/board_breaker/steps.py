"""What the tests of Розбивач Дошок do again and again."""

import json

KEY = "playbench:board-breaker"
STRENGTH = "⚒️ Сила замаху ({} 💎)"
# An emulated GPU is slow at Canvas 2D, so the canvas is kept on the CPU and painted only when a test looks.
PAINT_ON_DEMAND = """{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, willReadFrequently: true });
  };
  for (const name of ["fill", "stroke", "fillText", "strokeText"]) {
    const paint = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...args) {
      if (harness.painting === "always") paint.apply(this, args);
    };
  }
}"""


def saved(diamonds=0, **levels):
    return {"diamonds": diamonds, "levels": {"strength": 1, "accuracy": 1, "toughness": 1, **levels}}


def with_record(player, data, version=1):
    text = json.dumps({"version": version, "data": data})
    player.context.add_init_script(f"localStorage[{KEY!r}] ??= {text!r}")
    return player


def ready(player):
    player.until_loaded()
    player.frames(1)
    return player


def visit(player):
    player.page.add_init_script(PAINT_ON_DEMAND)
    player.page.goto("board-breaker/?seed=1")
    return player


def open_game(player):
    return ready(visit(player))


def stored(player):
    return json.loads(player.page.evaluate(f"localStorage[{KEY!r}]"))["data"]


def power(player):
    """Lets a release take effect, and returns the swing's power, or None if none began."""
    player.frames(2, 25)
    swing = player.state["swing"]
    return swing and round(swing["power"])


def swing(player, then=1.25):
    """A full one, by Space."""
    player.page.keyboard.down("Space")
    player.frames(3, 200)
    player.page.keyboard.up("Space")
    player.play(then, 250)


def rest(player):
    player.play(2, 250)


def caught_up(player):
    """Plays until the rules have begun again from the stored record, and returns it."""
    for _ in range(500):
        player.frames(1, 100)
        if player.state["progress"] == stored(player):
            return stored(player)
        player.page.evaluate("harness.settle()")
    raise AssertionError("The rules never took up the stored record")
