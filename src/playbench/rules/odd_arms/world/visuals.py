"""Events that only show something. The page picks a look by the name."""

from playbench.rules.odd_arms.protocol.events import Arc, Effect


def flash(name: str, x: float, z: float, radius: float) -> Effect:
    return {"kind": "effect", "name": name, "x": x, "z": z, "radius": radius}


def arc(name: str, x: float, z: float, to_x: float, to_z: float) -> Arc:
    return {"kind": "arc", "name": name, "x": x, "z": z, "toX": to_x, "toZ": to_z}
