from math import hypot
from playbench import Command, landing

def miss(view, bearing, power):
    rival = view["tanks"][1 - view["seat"]]
    x, y, z = landing(view, bearing, 60, power, wind=True)
    return hypot(x - rival["x"], z - rival["z"])

def best_shot(view):
    ahead = view["tanks"][view["seat"]]["bearing"]
    shots = []
    for power in range(30, 101, 2):
        for turn in range(-16, 17, 4):
            bearing = ahead + turn
            shots.append((miss(view, bearing, power), bearing, power))
    return min(shots)

class Bot:
    def decide(self, view):
        if view["phase"] == "aiming":
            if view["tanks"][view["seat"]]["elevation"] != 60:
                rival = 1 - view["seat"]
                return [Command("target", rival), Command("elevation", 60)]
            gap, bearing, self.power = best_shot(view)
            return [Command("bearing", bearing), Command("charge")]
        if view["charge"] >= self.power - 1:
            return [Command("fire")]
