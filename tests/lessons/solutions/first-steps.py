from playbench import Command, draw

SPEED = 1

class Bot:
    def decide(self, view):
        draw.line((7, -6), (7, 6))
        return [Command("move", SPEED, 0)]
