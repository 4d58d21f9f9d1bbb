"""The rows of the slots that only one mode shows, each with its anchor, size and description."""

from typing import Literal

Anchor = Literal["ground", "hull", "centre", "joint"]
Rows = dict[str, tuple[Anchor, float, str]]

NIGHT_SHIFT: Rows = {
    "enemy:pull-back-car": ("ground", 1.4, "A lime green hot rod with glowing eyes, fangs and a red spoiler"),
    "enemy:tin-soldier": ("ground", 2.6, "A wind-up tin soldier in a tall red hat, aiming a brass pop gun"),
    "enemy:nesting-doll": ("ground", 2.6, "A scowling pink and teal nesting doll, ajar, with glowing eyes"),
    "enemy:spinning-top": ("ground", 2.2, "An orange humming top with blades on its rim and a white face"),
    "enemy:cymbal-monkey": ("ground", 2.3, "A grinning wind-up monkey in a red fez, with brass cymbals"),
    "boss:jack-in-the-box": ("ground", 7, "A fanged jester on a spring, leaping from a starry purple box"),
    "boss:wind-up-dinosaur": ("ground", 6, "A green tin tyrannosaur with glowing spines and a brass key"),
    "boss:vacuum-cleaner": ("ground", 5.5, "An orange upright vacuum cleaner with fangs and a tartan bag"),
    "desk:pencil": ("hull", 10, "A sharp yellow pencil with a pink rubber, lying on its side"),
    "desk:eraser": ("hull", 4, "A pink and blue wedge eraser in a cream paper sleeve"),
    "desk:glue": ("hull", 4.5, "A white glue bottle with an orange nozzle, tipped over and dribbling"),
    "desk:marble": ("centre", 1.6, "A pale glass marble with coral, blue and yellow swirls"),
    "desk:capsule": ("ground", 1.6, "A red and yellow prize capsule with stars, light leaking from its seam"),
    "desk:paper-plane": ("centre", 3.5, "A paper dart folded from a ruled page"),
    "desk:domino": ("ground", 3, "A cream domino with red and blue pips, standing on end"),
    "evolution:shark-saw": ("centre", 3, "A blue shark in orange ear defenders, a circular saw in its jaws"),
    "evolution:pinata": ("centre", 2.8, "A rainbow paper donkey piñata with a cactus for a head"),
    "evolution:royal-flush": ("centre", 2.4, "A crowned toilet in a purple cape, with a plunger sceptre"),
    "evolution:banana-split": ("centre", 2.6, "A banana split of three angry scoops, its cherry a lit bomb"),
    "evolution:pizza-ufo": ("centre", 3.6, "A pepperoni pizza as a flying saucer, flown by a green olive"),
    "evolution:crab-croissant": ("centre", 2.6, "A croissant as a crab, with red claws and a blue beret"),
    "evolution:kangaroo": ("centre", 2.6, "A boxing kangaroo with a joey, its tail a striped boomerang"),
    "evolution:donut-hole": ("centre", 3.2, "A pink-iced doughnut, lying flat round a grinning black hole"),
    "evolution:mother-duck": ("centre", 2.3, "A rubber duck admiral, between two ducklings on red rockets"),
    "evolution:toast-dragon": ("centre", 2.5, "A mint-green toaster as a dragon, with buttered toast wings"),
    "evolution:storm-teacup": ("centre", 2.3, "An angry thundercloud rising from a blue and white teacup"),
    "evolution:octo-bath": ("centre", 2.3, "A pink octopus in a shower cap and a tub, waving bubble wands"),
    "trinket:bouncy-ball": ("centre", 1.5, "A red rubber ball with a blue band and a yellow star"),
    "trinket:glue-stick": ("centre", 1.5, "A yellow and blue glue stick beside its red cap"),
    "trinket:firecracker": ("centre", 1.5, "Three red firecrackers on one lit fuse"),
    "trinket:magnet": ("centre", 1.5, "A red horseshoe magnet with white tips, crackling"),
    "trinket:battery": ("centre", 1.5, "A green and orange battery with a lightning bolt"),
    "trinket:ice-cube": ("centre", 1.5, "A shivering ice cube in its puddle"),
    "trinket:matchbox": ("centre", 1.5, "A yellow matchbox, half open, with one match alight"),
    "trinket:mirror": ("centre", 1.5, "A hand mirror with a beaded gold frame and a pink handle"),
    "trinket:thumbtack": ("centre", 1.5, "A coral push pin"),
    "trinket:whoopee-cushion": ("centre", 1.5, "A giggling pink whoopee cushion, letting out a green puff"),
    "trinket:piggy-bank": ("centre", 1.5, "A pink piggy bank with a gold coin in its slot"),
    "trinket:alarm-clock": ("centre", 1.5, "A red alarm clock with two brass bells"),
    "trinket:umbrella": ("centre", 1.5, "An open coral and cream umbrella"),
    "trinket:dice": ("centre", 1.5, "A white die and a red die, tumbling"),
    "trinket:magnifier": ("centre", 1.5, "A brass magnifying glass with a huge eye in its lens"),
    "trinket:roller-skate": ("centre", 1.5, "A teal roller skate with coral wheels"),
    "trinket:yo-yo": ("centre", 1.5, "A purple yo-yo with a yellow star, on its string"),
    "trinket:plaster": ("centre", 1.5, "Two crossed sticking plasters with a red heart"),
    "hat:party": ("hull", 1, "A striped teal and pink party hat with a pompom"),
    "hat:top": ("hull", 1.2, "A dark top hat with a red band and a daisy"),
    "hat:propeller": ("hull", 1.1, "A red and yellow cap with a propeller"),
    "hat:crown": ("hull", 1, "A gold crown with teal jewels and red velvet"),
    "hat:wizard": ("hull", 1.35, "A purple wizard's hat with stars and a bent tip"),
    "hat:nightcap": ("hull", 1.15, "A drooping striped blue nightcap with a white bobble"),
}
PARTY: Rows = {
    "trinket:skipping-rope": ("centre", 1.5, "A pink and white skipping rope with teal and coral handles"),
    "trinket:tin-can-phone": ("centre", 1.5, "Two tin cans with red and blue labels, joined by a string"),
    "trinket:foam-hand": ("centre", 1.5, "A big open yellow foam hand with a red star and a blue cuff"),
}
# An island shows one or two of these, so the page fetches them singly.
ISLANDS: Rows = {
    "pine": ("ground", 15, "A dark green pine tree in four layers"),
    "snag": ("ground", 10.5, "A charred, leafless tree with ashen twigs and embers in its trunk"),
    "blossom": ("ground", 12, "A cherry tree in full pink blossom"),
    "lighthouse": ("ground", 30, "A red and white lighthouse on its own rock"),
    "shipwreck": ("hull", 32, "A holed wooden sailing ship with a ragged sail, tilted on a sandbar"),
    "sea-arch": ("hull", 30, "A natural arch of banded red sandstone, with turf on top"),
}
HIGH_TIDE: Rows = {
    "parachute": ("ground", 11, "An open coral and cream parachute, its cords meeting below it"),
    "crate-jump": ("ground", 3.4, "A coral supply box with a white arrow pointing up on each face"),
    "crate-shield": ("ground", 3.4, "A blue supply box with a shield on each face"),
    "crate-sand": ("ground", 3.4, "A cream supply box with a sandcastle on each face"),
}
TRICK_SHOTS: Rows = {"target": ("ground", 7, "A red and white bullseye with a gold rim, on a wooden post")}
