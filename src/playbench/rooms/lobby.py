"""Who is in a room, where they sit and what the host has picked. Each change gives a new value."""

import secrets
import unicodedata
from collections.abc import Container
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from playbench.rooms.limits import NICKNAME_LENGTH, WATCHERS
from playbench.rooms.protocol import Change, Choices, MatchConfig, RefusalError
from playbench.rules.crazy_tanks import DEFINITION
from playbench.rules.crazy_tanks.editions import NEWEST
from playbench.rules.crazy_tanks.views.catalogue import LEVELS
from playbench.rules.game import HUMAN

NOBODY = 0
SEEDS = 1_000_000_000
JOINER = "\N{ZERO WIDTH JOINER}"


class Member(Struct, frozen=True):
    id: int
    key: str
    """The SHA-256 of the secret, which itself is kept nowhere."""
    nickname: str
    wins: int = 0


class Chair(Struct, frozen=True):
    tank: str
    member: int = NOBODY
    bot: str = ""
    wins: int = 0

    @property
    def taken(self) -> bool:
        return bool(self.member or self.bot)


class Lobby(Struct, frozen=True):
    edition: str
    choices: Choices
    chairs: tuple[Chair, ...]
    members: tuple[Member, ...] = ()
    joined: int = 0
    """How many ever have, so that no id is used twice."""
    matches: int = 0
    stopped: bool = False

    @classmethod
    def empty(cls, edition: str) -> Self:
        return cls(
            edition, {"island": "any", "rules": "classic", "timer": 45}, tuple(map(Chair, NEWEST.chassis))
        )

    def member(self, id_: int) -> Member | None:
        return next((member for member in self.members if member.id == id_), None)

    def holder(self, key: str) -> Member | None:
        return next((member for member in self.members if member.key == key), None)

    def host(self, online: Container[int]) -> int:
        """The earliest to join of those who are connected."""
        return next((member.id for member in self.members if member.id in online), NOBODY)

    def joined_by(self, key: str, nickname: str, online: Container[int], may_sit: bool) -> Self:
        """Takes an empty chair, or else watches, in the place of a watcher who has gone if need be."""
        newcomer = Member(self.joined + 1, key, tidy(nickname))
        lobby = replace(self, members=(*self.members, newcomer), joined=newcomer.id)
        empty = [index for index, chair in enumerate(self.chairs) if not chair.taken]
        if empty and may_sit:
            return lobby.seating(newcomer.id, empty[0])
        seated = {chair.member for chair in self.chairs}
        watchers = [member.id for member in self.members if member.id not in seated]
        if len(watchers) < WATCHERS:
            return lobby
        if gone := [watcher for watcher in watchers if watcher not in online]:
            return lobby.left_by(gone[0])
        raise RefusalError("full")

    def left_by(self, member: int) -> Self:
        staying = tuple(other for other in self.members if other.id != member)
        return replace(self.seating(member, -1), members=staying)

    def seating(self, member: int, index: int) -> Self:
        """-1 is no chair."""
        chairs = [Chair(chair.tank) if chair.member == member else chair for chair in self.chairs]
        if index != -1:
            if index not in range(len(chairs)) or chairs[index].taken:
                raise RefusalError("not-allowed")
            chairs[index] = Chair(chairs[index].tank, member)
        return replace(self, chairs=tuple(chairs))

    def filling(self, index: int, bot: str) -> Self:
        if index not in range(len(self.chairs)) or bot not in ("", *LEVELS):
            raise RefusalError("not-allowed")
        return self._with_chair(index, Chair(self.chairs[index].tank, bot=bot))

    def choosing(self, change: Change) -> Self:
        choices: Choices = {**self.choices, **change}
        try:
            DEFINITION.validate_setup(choices, DEFINITION.editions[self.edition])
        except ValueError as error:
            raise RefusalError("not-allowed") from error
        return replace(self, choices=choices)

    def won_by(self, tank: str) -> Self:
        index, chair = next(pair for pair in enumerate(self.chairs) if pair[1].tank == tank)
        if chair.bot:
            return self._with_chair(index, replace(chair, wins=chair.wins + 1))
        members = (replace(one, wins=one.wins + (one.id == chair.member)) for one in self.members)
        return replace(self, members=tuple(members))

    def next_match(self) -> tuple[Self, MatchConfig, list[int]]:
        """The lobby once it has begun, its config, and each seat's member. The first shot goes round."""
        chairs = [chair for chair in self.chairs if chair.taken]
        if len(chairs) < 2 or not any(chair.member for chair in chairs):
            raise RefusalError("not-allowed")
        first = self.matches % len(chairs)
        chairs = chairs[first:] + chairs[:first]
        nicknames = {member.id: member.nickname for member in self.members}
        config: MatchConfig = {
            "edition": self.edition,
            "seed": secrets.randbelow(SEEDS),
            "setup": {
                "tanks": [chair.tank for chair in chairs],
                "island": self.choices["island"],
                "rules": self.choices["rules"],
            },
            "players": [chair.bot or HUMAN for chair in chairs],
            "nicknames": [nicknames.get(chair.member, "") for chair in chairs],
        }
        return replace(self, matches=self.matches + 1, stopped=False), config, [one.member for one in chairs]

    def _with_chair(self, index: int, chair: Chair) -> Self:
        return replace(self, chairs=(*self.chairs[:index], chair, *self.chairs[index + 1 :]))


def tidy(nickname: str) -> str:
    """One short line, with nothing unseen that could turn the text around it."""
    line = " ".join(nickname.split())
    seen = (sign for sign in line if sign == JOINER or unicodedata.category(sign) not in ("Cc", "Cf"))
    return "".join(seen)[:NICKNAME_LENGTH].strip(f" {JOINER}")
