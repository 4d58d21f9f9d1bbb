from playbench import Command

class Bot:
    def decide(self, view):
        if view["phase"] == "aiming":
            return [Command("target", 1), Command("charge")]
        if view["charge"] >= 62:
            return [Command("fire")]
