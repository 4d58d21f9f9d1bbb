from playbench import Command, draw

class Bot:
    def decide(self, view):
        draw.line((5, -6), (5, 6))
        draw.line((-5, -6), (-5, 6))
        x = view["hero"]["x"]
        if x == 0:
            return [Command("move", 1, 0)]
        if x > 5:
            return [Command("move", -1, 0)]
        if x < -5:
            return [Command("move", 1, 0)]
