from playbench import Command

class Bot:
    def decide(self, view):
        hero = view["hero"]
        right, down = -hero["x"], -hero["z"]
        for enemy in view["enemies"]:
            x = hero["x"] - enemy["x"]
            z = hero["z"] - enemy["z"]
            fear = 1000 / (x * x + z * z + 0.1) ** 2
            right += x * fear
            down += z * fear
        return [Command("move", right, down)]
