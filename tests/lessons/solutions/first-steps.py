from playbench import Command, draw

SPEED = 1

class Bot:
    def decide(self, view):
        draw.line((10, -6), (10, 6))
        return [Command("move", SPEED, 0)]
