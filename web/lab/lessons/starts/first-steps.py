from playbench import Command, draw

SPEED = 0.2  # Change this number

class Bot:
    def decide(self, view):
        draw.line((7, -6), (7, 6))
        return [Command("move", SPEED, 0)]
