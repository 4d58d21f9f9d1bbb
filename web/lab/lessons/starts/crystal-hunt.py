from playbench import Command, draw

class Bot:
    def decide(self, view):
        hero = view["hero"]
        if not view["crystals"]:
            return [Command("move", 0, 0)]
        crystal = view["crystals"][0]
        draw.line(hero, crystal)
        right = crystal["x"] - hero["x"]
        down = 0  # Work this out too
        return [Command("move", right, down)]
