"""Every place in the games where a model stands, with how it is fitted there and what it shows."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from playbench.errors import PlaybenchError
from playbench.rules.crazy_tanks.editions import FIRST
from playbench.workshop.mode_slots import HIGH_TIDE, ISLANDS, NIGHT_SHIFT, PARTY, TRICK_SHOTS, Anchor, Rows


class Slot(NamedTuple):
    game: str
    name: str
    anchor: Anchor
    size: float
    """The height (ground), length along X (hull), longest side (centre) or reach along X (joint)."""
    description: str
    """Complete in itself, so that it can be a prompt for a model generator."""
    mode: str | None = None
    """The one mode that shows it. The page fetches it only when that mode is chosen."""

    @property
    def file(self) -> str:
        return self.name.replace(":", "-") + ".glb"


_HEROES = {
    "cat": "A ginger tabby astronaut in a white space suit and round glass helmet, with coral gloves",
    "frog": "A cocky green frog boxer with bulging eyes, a champion's belt and huge red boxing gloves",
    "shroom": "A brave little mushroom superhero with a white-spotted red cap, a blue suit and a yellow cape",
    "capybara": "A sleepy capybara wearing a wooden hot tub, a folded towel and a yuzu on its head",
    "ramen": "A samurai whose head is a steaming bowl of ramen, in an indigo kimono, with a katana",
    "penguin": "A late office penguin in a white shirt, red tie and glasses, with briefcase and coffee",
    "axolotl": "A smiling pink axolotl explorer with frilly gills, a pith helmet, a pack and a lantern",
    "avocado": "Half an avocado as a boxer, its stone for a belly, with blue boxing gloves",
    "robot": "A teal tin robot with dial eyes, claw hands and a big brass winding key on its back",
    "snail": "A snail knight with a plumed helmet, lance and shield, under a spiral shell built as a house",
}
_WEAPONS = {
    "sardine": (2.2, "A plump silver-blue sardine with an orange motor, a chainsaw bar in its mouth"),
    "cactus": (2.5, "A fat, spiky cactus club with a pink flower and a long, wrapped wooden handle"),
    "plunger": (1.8, "A red rubber plunger with a wooden handle"),
    "banana": (1.9, "A curved yellow banana with a steel blade along its edge"),
    "pizza": (3.2, "A round pepperoni pizza, lying flat, with saw teeth round its crust"),
    "croissant": (1.6, "A golden flaky croissant with steel blades for tips"),
    "boomerang": (1.9, "A wooden boomerang with bright painted stripes"),
    "donut-disc": (2.5, "A ring doughnut, lying flat, with pink icing and sprinkles"),
    "duck": (1.6, "A yellow rubber duck riding a red rocket"),
    "toaster": (1.5, "An angry mint-green toaster with two slices of toast popping out"),
    "teapot": (1.7, "A raging blue and white teapot with a furious face, steam puffing from its spout"),
    "bubble-gun": (
        1.6,
        "A pink and turquoise toy pistol with a soap bottle and a wand ring, blowing bubbles",
    ),
}
_ENEMIES = {
    "red-chomper": (1.7, "A round red wind-up monster, all jaws and white teeth, with a brass key"),
    "spring-rabbit": (2.2, "A manic yellow wind-up rabbit with long ears, buck teeth and springs for legs"),
    "crown-bear": (3.0, "A big scowling purple patchwork teddy bear with a button eye and a gold crown"),
}
_PROPS: Rows = {
    "desk": ("hull", 130, "A thin square slab of warm wood with a strong grain"),
    "mat-frame": ("hull", 53, "A very low, narrow, square wooden frame with nothing inside it"),
    "corner-plate": ("hull", 4.5, "One flat L-shaped brass corner plate with screws"),
    "lamp": ("ground", 24, "A jointed brass desk lamp, its shade leaning forward"),
    "train": ("hull", 22, "A painted wooden toy steam engine with a wagon"),
    "spools": ("ground", 8, "A few wooden spools of coral, teal and yellow thread"),
    "boxes": ("ground", 9, "A stack of keepsake boxes with brass rosettes"),
    "tool-roll": ("hull", 18, "A leather tool roll lying open, with craft tools in its pockets"),
    "tray": ("hull", 14, "A shallow wooden tray of toy parts: gears, springs, keys and beads"),
}
_TANKS = {
    "jade": ("A rounded, shield-like jade green", "A jade green tank barrel with gold bands and a dark bore"),
    "ember": ("A low, pointed, armoured coral-orange", "A long orange tank barrel with a dark muzzle"),
    "bolt": ("An industrial, angular-plated blue-violet", "A short, thick blue tank barrel"),
}
_ISLAND: Rows = {
    "shell": ("centre", 2, "A brass artillery shell with a dark conical tip and a turquoise band"),
    "crate": ("ground", 3.4, "A yellow armoured supply box with a turquoise mark and reinforced corners"),
    "rock": ("hull", 8, "A cluster of warm, rounded sandstone boulders"),
    "palm": ("ground", 15, "A palm tree with a curved trunk, layered fronds and coconuts"),
    "cactus": ("ground", 6, "A compact cactus with small flowers"),
    "islet": ("hull", 60, "A low, rounded, grassy islet with pale rock and sand at its edge"),
}


def _table() -> list[Slot]:
    def toy(name: str, anchor: Anchor, size: float, what: str) -> Slot:
        return Slot("odd-arms", name, anchor, size, f"{what}. A chunky, glossy designer toy, no base.")

    def miniature(name: str, anchor: Anchor, size: float, what: str) -> Slot:
        return Slot("crazy-tanks", name, anchor, size, f"{what}. A chunky painted resin miniature, no base.")

    slots = [toy(f"hero:{name}", "ground", 2.4, what) for name, what in _HEROES.items()]
    slots += [toy(f"weapon:{name}", "centre", *row) for name, row in _WEAPONS.items()]
    slots += [toy(f"enemy:{name}", "ground", *row) for name, row in _ENEMIES.items()]
    slots += [toy(f"prop:{name}", *row) for name, row in _PROPS.items()]
    slots += [toy(name, *row)._replace(mode="night") for name, row in NIGHT_SHIFT.items()]
    slots += [toy(name, *row)._replace(mode="party") for name, row in PARTY.items()]
    for name, (hull, barrel) in _TANKS.items():
        body = f"{hull} tracked tank hull with a round turret and no barrel"
        slots.append(miniature(f"{name}-body", "hull", FIRST.chassis[name].length, body))
        slots.append(
            miniature(f"{name}-cannon", "joint", FIRST.chassis[name].barrel, f"{barrel}, on a ball joint")
        )
    modes = {None: _ISLAND, "islands": ISLANDS, "high-tide": HIGH_TIDE, "trick-shots": TRICK_SHOTS}
    for mode, rows in modes.items():
        slots += [miniature(name, *row)._replace(mode=mode) for name, row in rows.items()]
    return slots


SLOTS = {slot.name: slot for slot in _table()}


def chosen_slots(patterns: Sequence[str]) -> list[Slot]:
    """Each pattern is a slot, a game or a glob such as `hero:*`. None at all means every slot."""
    chosen: list[Slot] = []
    for pattern in patterns or ["*"]:
        found = [slot for slot in SLOTS.values() if pattern == slot.game or fnmatchcase(slot.name, pattern)]
        if not found:
            raise PlaybenchError(f"There is no slot called {pattern!r}: choose from {', '.join(SLOTS)}.")
        chosen += [slot for slot in found if slot not in chosen]
    return chosen
