"""Crazy Tanks — Wild Tides. `modes/match.py` is the rule book, and `protocol` types what it tells."""

from playbench.rules.crazy_tanks.editions import EDITIONS
from playbench.rules.crazy_tanks.physics.ballistics import RATE
from playbench.rules.crazy_tanks.setup import start, validate_setup
from playbench.rules.crazy_tanks.state import state
from playbench.rules.crazy_tanks.views.catalogue import catalogue
from playbench.rules.crazy_tanks.views.drawn_island import preview_island
from playbench.rules.crazy_tanks.views.encoder import MatchEncoder
from playbench.rules.crazy_tanks.views.observation import landing
from playbench.rules.crazy_tanks.views.view import figures, view
from playbench.rules.game import GameDefinition

__all__ = ["DEFINITION", "catalogue", "landing"]

HELD = ("drive", "turn", "bearing", "elevation", "power")

DEFINITION = GameDefinition(
    name="crazy-tanks",
    rate=RATE,
    longest=7200,
    editions=EDITIONS,
    commands=(*HELD, "ammo", "target", "jump", "charge", "fire", "cancel", "pass", "drop"),
    held=HELD,
    validate_setup=validate_setup,
    start=start,
    state=state,
    catalogue=catalogue,
    view=view,
    encoder=MatchEncoder,
    private_encoder=MatchEncoder,
    figures=figures,
    ranked_by=("won", "stars", "armour", "dealt"),
    marked=("launch", "damage", "destroyed"),
    questions={"island": preview_island},
)
