import { say } from "../../kit/words/language.js";

/** @param {number} number */
const tip = (number) => say("bots.tip", { number });

/** @type {Record<import("../types.js").GameName, () => string>} what a new bot begins as */
export const STARTERS = {
  "odd-arms": () => `from playbench import Command

RADIUS = 2  # ${tip(14)}

class Bot:
    def decide(self, view):
        x, z = view["hero"]["x"], view["hero"]["z"]
        out = 0.5 if x * x + z * z < RADIUS**2 else -0.5
        circle = Command("move", out * x - z + 1, out * z + x)
        return [circle, Command("nova"), Command("pick", 0)]
`,
  "crazy-tanks": () => `from playbench import Command

POWER = 30  # ${tip(60)}

class Bot:
    def decide(self, view):
        if view["phase"] == "aiming":
            return [Command("target", 1), Command("charge")]
        if view["charge"] >= POWER:
            return [Command("fire")]
`,
};
