from math import hypot
from playbench import Command

def distance(a, b):
    return hypot(a["x"] - b["x"], a["z"] - b["z"]) + 0.1

class Bot:
    def decide(self, view):
        hero = view["hero"]
        right, down = -hero["x"] / 20, -hero["z"] / 20
        for enemy in view["enemies"] + view["warnings"]:
            fear = 60 / distance(hero, enemy) ** 4
            right += (hero["x"] - enemy["x"]) * fear
            down += (hero["z"] - enemy["z"]) * fear
        if view["crystals"]:
            crystal = min(view["crystals"], key=lambda crystal: distance(hero, crystal))
            right += (crystal["x"] - hero["x"]) / distance(hero, crystal)
            down += (crystal["z"] - hero["z"]) / distance(hero, crystal)
        commands = [Command("move", 9 * right, 9 * down), Command("pick", 0)]
        for enemy in view["enemies"]:
            if distance(hero, enemy) < 2.5:
                commands.append(Command("nova"))
                break
        return commands
