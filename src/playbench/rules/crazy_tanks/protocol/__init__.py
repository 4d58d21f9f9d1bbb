"""All that the rules say to a page or a bot.

Metres, seconds and degrees. Y is up, and the origin is the field's middle, at the sea's first level.
A bearing of 0 is -Z and 90 is +X, so its direction is (sin b, 0, -cos b). A seat is an index into the tanks.

Commands count only from the seat on turn, which in a volley is every seat that is not ready.
    While "aiming":
        drive      x, y: a held world direction (x, z), cut to length 1; 0, 0 stops
        turn       x, y: held rates from -1 to 1, for bearing (+ is clockwise) and elevation; 0, 0 stops.
                   They start slowly and speed up, so a tap is a fine adjustment.
        bearing, elevation, power      x: the new value; `power` is the reference power
        ammo       x: an index into the ammunition; ignored when none is left
        target     x: a living rival's seat, to face
        jump       spends a jump: a hop along the turret's bearing, after which the turn goes on
        charge     starts the actual power at 0, and lets go of `drive` and `turn`
    While "charging":
        fire       the power comes from the ticks since `charge`
        cancel     back to "aiming"
    In both:
        pass       ends the turn without a shot
From a seat whose tank is out, at any time:
        drop       x, y: the world x and z of dry land, on which it wishes a crate to fall

In a volley each seat plays its turn in private, and is ready once it has fired or passed. What comes of that
turn depends only on the round's start, its own commands and the ticks between them. A seat that has nothing
to play sees the phase "waiting". When all are ready, the tanks retrace their moves in "reveal", and fire.
"""

from playbench.rules.crazy_tanks.protocol.catalogue import Catalogue
from playbench.rules.crazy_tanks.protocol.events import Event
from playbench.rules.crazy_tanks.protocol.state import IslandPreview, State
from playbench.rules.crazy_tanks.protocol.terms import Setup
from playbench.rules.crazy_tanks.protocol.view import View

__all__ = ["Catalogue", "Event", "IslandPreview", "Setup", "State", "View"]
