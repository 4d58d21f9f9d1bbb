from playbench import Command

def steer(view):
    # Keep away from enemies, and fetch crystals
    return Command("move", 0, 0)

class Bot:
    def decide(self, view):
        commands = [steer(view)]
        if view["offer"]:
            commands.append(Command("pick", 0))
        # Add a nova when it is ready
        return commands
