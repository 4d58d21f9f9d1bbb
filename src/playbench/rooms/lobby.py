"""Who is in a room, where they sit and what the host has chosen. Each change gives a new value."""

from collections.abc import Container, Iterable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from playbench.rooms.limits import WATCHERS
from playbench.rooms.nicknames import clean_nickname
from playbench.rooms.protocol import NO_SLOT, Choices, Picks, RefusalError

NOBODY = 0
DRAWINGS = "drawings"
"""The host's choice, "on" or "off", in a game whose players may show drawings."""
POWER = "power"
"""The pick that comes with a person's own toy, and leaves the slot with them."""


class Member(Struct, frozen=True, omit_defaults=True):
    id: int
    key: str
    """The SHA-256 of the secret, which itself is kept nowhere."""
    nickname: str
    wins: int = 0
    wants_rematch: bool = False
    drawing: str = ""
    """The label of the one that they show."""


class Slot(Struct, frozen=True, omit_defaults=True):
    """A place in the lobby. Those that are taken become a match's seats."""

    picks: Picks
    member: int = NOBODY
    bot: str = ""
    wins: int = 0
    """The bot's or the companion's."""
    companion: bool = False
    """Its player is another person at the member's device."""

    @property
    def taken(self) -> bool:
        return bool(self.member or self.bot)

    @property
    def person(self) -> int:
        """The member who plays it in person."""
        return NOBODY if self.companion else self.member

    def vacated(self) -> "Slot":
        return Slot({name: value for name, value in self.picks.items() if name != POWER})


class Lobby(Struct, frozen=True, omit_defaults=True):
    game: str
    edition: str
    choices: Choices
    slots: tuple[Slot, ...]
    members: tuple[Member, ...] = ()
    joined: int = 0
    """How many ever have, so that no id is used twice."""
    matches: int = 0
    stopped: bool = False
    rotates_seats: bool = True
    """Whether the first seat goes round from match to match."""

    def member(self, id_: int) -> Member | None:
        return next((member for member in self.members if member.id == id_), None)

    def member_with_key(self, key: str) -> Member | None:
        return next((member for member in self.members if member.key == key), None)

    def host(self, online: Container[int]) -> int:
        """The earliest to join of those who are connected."""
        return next((member.id for member in self.members if member.id in online), NOBODY)

    def joined_by(self, key: str, nickname: str, online: Container[int], may_sit: bool) -> Self:
        """Takes an empty slot, or else watches, in the place of a watcher who has gone if need be."""
        newcomer = Member(self.joined + 1, key, clean_nickname(nickname))
        lobby = replace(self, members=(*self.members, newcomer), joined=newcomer.id)
        empty = [index for index, slot in enumerate(self.slots) if not slot.taken]
        if empty and may_sit:
            return lobby.seating(newcomer.id, empty[0])
        seated = {slot.member for slot in self.slots}
        watchers = [member.id for member in self.members if member.id not in seated]
        if len(watchers) < WATCHERS:
            return lobby
        if gone := [watcher for watcher in watchers if watcher not in online]:
            return lobby.left_by(gone[0])
        raise RefusalError("full")

    def left_by(self, member: int) -> Self:
        staying = tuple(other for other in self.members if other.id != member)
        slots = tuple(slot.vacated() if slot.member == member else slot for slot in self.slots)
        return replace(self, members=staying, slots=slots)

    def slot(self, index: int) -> Slot:
        if index not in range(len(self.slots)):
            raise RefusalError("not-allowed")
        return self.slots[index]

    def seating(self, member: int, index: int) -> Self:
        """The member's companions stay where they are."""
        slots = (slot.vacated() if slot.person == member else slot for slot in self.slots)
        lobby = replace(self, slots=tuple(slots))
        return lobby if index == NO_SLOT else lobby._taking(index, member, companion=False)

    def seating_companion(self, member: int, index: int) -> Self:
        return self._taking(index, member, companion=True)

    def filling(self, index: int, bot: str) -> Self:
        return self._with_slot(index, replace(self.slot(index).vacated(), bot=bot))

    def picking(self, index: int, picks: Picks) -> Self:
        slot = self.slot(index)
        return self._with_slot(index, replace(slot, picks={**slot.picks, **picks}))

    def choosing(self, choices: Choices) -> Self:
        lobby = replace(self, choices={**self.choices, **choices})
        if choices.get(DRAWINGS) != "off":
            return lobby
        return replace(lobby, members=tuple(replace(member, drawing="") for member in self.members))

    def showing(self, member: int, label: str) -> Self:
        seated = any(slot.member == member for slot in self.slots)
        if label and not (seated and self.choices.get(DRAWINGS) == "on"):
            raise RefusalError("not-allowed")
        members = (replace(one, drawing=label) if one.id == member else one for one in self.members)
        return replace(self, members=tuple(members))

    def asked_for_rematch(self, member: int) -> Self:
        members = (replace(one, wants_rematch=True) if one.id == member else one for one in self.members)
        return replace(self, members=tuple(members))

    def won_by(self, slots: Iterable[int]) -> Self:
        lobby = self
        for index in slots:
            slot = self.slots[index]
            members = (replace(one, wins=one.wins + (one.id == slot.person)) for one in lobby.members)
            lobby = replace(lobby, members=tuple(members))
            lobby = lobby._with_slot(index, replace(slot, wins=slot.wins + bool(slot.bot or slot.companion)))
        return lobby

    def starting(self) -> Self:
        members = tuple(replace(member, wants_rematch=False) for member in self.members)
        return replace(self, members=members, matches=self.matches + 1, stopped=False)

    def seat_order(self) -> list[int]:
        """The slot of each seat, as the latest match starts."""
        taken = [index for index, slot in enumerate(self.slots) if slot.taken]
        first = (self.matches - 1) % len(taken) if self.rotates_seats else 0
        return taken[first:] + taken[:first]

    def _taking(self, index: int, member: int, companion: bool) -> Self:
        slot = self.slot(index)
        if slot.taken:
            raise RefusalError("not-allowed")
        return self._with_slot(index, Slot(slot.picks, member, companion=companion))

    def _with_slot(self, index: int, slot: Slot) -> Self:
        return replace(self, slots=(*self.slots[:index], slot, *self.slots[index + 1 :]))
