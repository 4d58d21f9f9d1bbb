from playbench import Command

def steer(view):
    hero = view["hero"]
    right, down = -hero["x"], -hero["z"]
    for enemy in view["enemies"] + view["warnings"]:
        x = hero["x"] - enemy["x"]
        z = hero["z"] - enemy["z"]
        fear = 1000 / (x * x + z * z + 0.1) ** 2
        right += x * fear
        down += z * fear
    return Command("move", right, down)

class Bot:
    def decide(self, view):
        commands = [steer(view)]
        if view["offer"]:
            commands.append(Command("pick", 0))
        if view["hero"]["nova_ready"]:
            commands.append(Command("nova"))
        return commands
