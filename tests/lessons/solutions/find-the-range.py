from math import hypot
from playbench import Command, draw, landing

def miss(view, power):
    me, rival = view["tanks"]
    x, y, z = landing(view, me["bearing"], 60, power)
    draw.point((x, y, z))
    return hypot(x - rival["x"], z - rival["z"])

def best_power(view):
    best = 30
    for power in range(30, 101):
        if miss(view, power) < miss(view, best):
            best = power
    return best

class Bot:
    def decide(self, view):
        if view["phase"] == "aiming":
            return [Command("target", 1), Command("elevation", 60), Command("charge")]
        if view["charge"] < 2:
            self.power = best_power(view)
        if view["charge"] >= self.power - 1:
            return [Command("fire")]
