from playbench import Command

def best_shot(view):
    # Bring miss and best_shot from the last lesson
    return 0, view["tanks"][view["seat"]]["bearing"], 50

def best_shell(view):
    stock = view["tanks"][view["seat"]]["stock"]
    print(view["ammunition"], stock)
    return 0

class Bot:
    def decide(self, view):
        if view["phase"] == "aiming":
            if view["tanks"][view["seat"]]["elevation"] != 60:
                rival = 1 - view["seat"]
                return [Command("target", rival), Command("elevation", 60)]
            gap, bearing, self.power = best_shot(view)
            shell = Command("ammo", best_shell(view))
            return [shell, Command("bearing", bearing), Command("charge")]
        if view["charge"] >= self.power - 1:
            return [Command("fire")]
