from math import hypot
from playbench import Command

def distance(a, b):
    return hypot(a["x"] - b["x"], a["z"] - b["z"])

class Bot:
    def decide(self, view):
        hero = view["hero"]
        for enemy in view["enemies"]:
            if distance(hero, enemy) < 2:
                x, z = enemy["x"] - hero["x"], enemy["z"] - hero["z"]
                return [Command("move", x, z), Command("dash")]
        return [Command("move", 0, 0)]
