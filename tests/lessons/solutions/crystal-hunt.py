from playbench import Command, draw

class Bot:
    def decide(self, view):
        hero = view["hero"]
        if not view["crystals"]:
            return [Command("move", 0, 0)]
        crystal = min(view["crystals"], key=lambda it: abs(it["x"] - hero["x"]) + abs(it["z"] - hero["z"]))
        draw.line(hero, crystal)
        right = crystal["x"] - hero["x"]
        down = crystal["z"] - hero["z"]
        return [Command("move", right, down)]
