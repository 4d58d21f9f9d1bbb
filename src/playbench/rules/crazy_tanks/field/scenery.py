"""What becomes of the props once the fighting starts."""

from playbench.rules.crazy_tanks.editions.tables import Edition
from playbench.rules.crazy_tanks.field.props import Prop, resting_place
from playbench.rules.crazy_tanks.geometry import Ball, Vector, bearing_to, distance, map_distance
from playbench.rules.crazy_tanks.physics.terrain import Terrain
from playbench.rules.crazy_tanks.protocol.events import Event
from playbench.rules.crazy_tanks.protocol.terms import Cargo, Change


class Scenery:
    def __init__(self, edition: Edition, terrain: Terrain, props: list[Prop], events: list[Event]) -> None:
        self._edition = edition
        self._terrain = terrain
        self._events = events
        self.props = props
        self.rocks = self._rock_balls()
        self.planted = len(props)

    def of(self, slot: str) -> list[Prop]:
        return [prop for prop in self.props if prop.slot == slot]

    def remove(self, prop: Prop, cause: Vector) -> None:
        """A palm topples away from the cause."""
        self._take(prop, "fallen" if prop.slot == "palm" else "destroyed", bearing_to(cause, prop.position))

    def collect(self, crate: Prop) -> None:
        self._take(crate, "collected", 0.0)

    def drop_crate(self, x: float, z: float, holds: Cargo, seconds: float) -> None:
        radius = self._edition.props["crate"].base_radius
        place = resting_place(self._terrain, x, z, radius)
        crate = Prop(self.planted, "crate", place, 1.0, radius, 47.0 * self.planted % 360, holds)
        self.props.append(crate)
        self.planted += 1
        self._events.append({"kind": "drop", "prop": crate.state(), "seconds": seconds})

    def flood(self) -> None:
        """The sea takes all but the rocks."""
        drowns_below = self._terrain.sea - self._edition.terrain.flood_depth
        for prop in self.props[:]:
            if prop.slot != "rock" and prop.position[1] < drowns_below:
                self.remove(prop, (0.0, 0.0, 0.0))

    def shake(self, centre: Vector, radius: float) -> None:
        """After a crater: plants in it go, rocks break near its middle, and the rest drop with the ground."""
        margin = self._edition.shot.crater_margin
        for prop in self.props[:]:
            if map_distance(centre, prop.position) >= radius + prop.radius + margin:
                continue
            rest = resting_place(self._terrain, prop.position[0], prop.position[2], prop.radius)
            if prop.slot == "rock":
                lost = distance(centre, prop.position) < prop.radius + radius / 2
            else:
                lost = prop.slot != "crate" or rest[1] < self._terrain.sea
            if lost:
                self.remove(prop, centre)
            elif rest != prop.position:
                prop.position = rest
                self._report(prop, "dropped")
        self.rocks = self._rock_balls()

    def _take(self, prop: Prop, change: Change, bearing: float) -> None:
        """In a volley, another tank may have got there first."""
        if prop in self.props:
            self.props.remove(prop)
            self._report(prop, change, bearing)

    def _rock_balls(self) -> list[Ball]:
        return [Ball(*rock.position, rock.radius) for rock in self.of("rock")]

    def _report(self, prop: Prop, change: Change, bearing: float = 0.0) -> None:
        self._events.append(
            {
                "kind": "prop",
                "id": prop.id,
                "slot": prop.slot,
                "change": change,
                "position": prop.position,
                "bearing": bearing,
            }
        )
