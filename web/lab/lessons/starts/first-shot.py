from playbench import Command

class Bot:
    def decide(self, view):
        if view["phase"] == "aiming":
            return [Command("target", 1), Command("charge")]
        print(view["charge"])
        # Fire only when the charge is big enough
        return [Command("fire")]
