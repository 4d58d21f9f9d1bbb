from playbench import Command, draw

SPEED = 0.2  # Change this number

class Bot:
    def decide(self, view):
        draw.line((10, -6), (10, 6))
        return [Command("move", SPEED, 0)]
