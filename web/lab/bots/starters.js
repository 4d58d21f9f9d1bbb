/** @type {Record<import("../types.js").GameName, string>} what a new bot begins as */
export const STARTERS = {
  "odd-arms": `from playbench import Command

RADIUS = 2  # Try 9, then press Run

class Bot:
    def decide(self, view):
        x, z = view["hero"]["x"], view["hero"]["z"]
        out = RADIUS / (abs(x) + abs(z) + 0.1) - 1
        circle = Command("move", out * x - z, out * z + x + 0.1)
        return [circle, Command("nova"), Command("pick", 0)]
`,
  "crazy-tanks": `from playbench import Command

POWER = 30  # Try 60, then press Run

class Bot:
    def decide(self, view):
        if view["phase"] == "aiming":
            return [Command("target", 1), Command("charge")]
        if view["charge"] >= POWER:
            return [Command("fire")]
`,
};
