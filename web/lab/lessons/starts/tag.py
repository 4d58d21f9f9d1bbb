from playbench import Command

class Bot:
    def decide(self, view):
        hero = view["hero"]
        right, down = 0, 0
        if view["enemies"]:
            enemy = view["enemies"][0]
            x = hero["x"] - enemy["x"]
            z = hero["z"] - enemy["z"]
            fear = 1000 / (x * x + z * z + 0.1) ** 2
            right += x * fear
            down += z * fear
        return [Command("move", right, down)]
