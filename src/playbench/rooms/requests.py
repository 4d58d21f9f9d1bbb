"""Decides what a page's request adds to a room's log. Each function may raise RefusalError instead."""

import secrets
from collections.abc import Container

from playbench.rooms.game import OnlineGame
from playbench.rooms.limits import Limits
from playbench.rooms.lobby import DRAWINGS, Lobby, Slot
from playbench.rooms.log.entries import Entry, LobbySet, MatchStarted
from playbench.rooms.match.pacing import Attendance, Pacing
from playbench.rooms.protocol import Hello, RefusalError, Request
from playbench.rooms.room import Room
from playbench.rules.game import HUMAN

SEEDS = 1_000_000_000


def new_room(game: OnlineGame, hello: Hello, key: str, now: float) -> LobbySet:
    """Of the newest edition that the page has too."""
    editions = [edition for edition in game.definition.editions if edition in hello["editions"]]
    if not editions:
        raise RefusalError("edition")
    choices = {name: options[0] for name, options in game.all_options(editions[-1]).items()}
    slots = tuple(map(Slot, game.slots(editions[-1])))
    lobby = Lobby(game.definition.name, editions[-1], choices, slots, rotates_seats=game.rotates_seats)
    return LobbySet(now, lobby.joined_by(key, hello["nickname"], (), may_sit=True))


def join(
    room: Room, key: str, nickname: str, online: Container[int], limits: Limits, now: float
) -> Entry | None:
    pacing = room.running
    if member := room.lobby.member_with_key(key):
        if pacing and member.id in pacing.match.members:
            return pacing.take_back(member.id, now)
        return None
    if not room.takes_newcomers(limits):
        raise RefusalError("full")
    return room.change_to(room.lobby.joined_by(key, nickname, online, may_sit=not pacing), now)


def answer(room: Room, request: Request, member: int, attendance: Attendance, now: float) -> Entry | None:
    if member not in attendance.members:
        return None
    if request["kind"] == "leave":
        return room.change_to(room.lobby.left_by(member), now)
    if request["kind"] == "show":
        return room.change_to(room.lobby.showing(member, request["label"]), now)
    # A host may turn drawings off in mid-match too.
    if room.running and not (request["kind"] == "choose" and list(request["choices"]) == [DRAWINGS]):
        return _in_match(room.running, request, member, attendance, now)
    is_host = member == room.lobby.host(attendance.online)
    if request["kind"] == "start" and is_host:
        return start(room.game, room.lobby, now)
    return room.change_to(_in_lobby(room, request, member, is_host), now)


def start(game: OnlineGame, lobby: Lobby, now: float) -> MatchStarted:
    taken = [slot for slot in lobby.slots if slot.taken]
    if len(taken) < game.fewest_seats or not any(slot.member for slot in taken):
        raise RefusalError("not-allowed")
    lobby = lobby.starting()
    seats = [lobby.slots[index] for index in lobby.seat_order()]
    nicknames = {member.id: member.nickname for member in lobby.members}
    config = {
        "edition": lobby.edition,
        "seed": secrets.randbelow(SEEDS),
        "setup": game.setup(lobby.choices, [seat.picks for seat in seats]),
        "players": [seat.bot or HUMAN for seat in seats],
        "nicknames": [nicknames.get(seat.person, "") for seat in seats],
    }
    return MatchStarted(now, lobby, config)


def _in_match(
    pacing: Pacing, request: Request, member: int, attendance: Attendance, now: float
) -> Entry | None:
    if member in pacing.match.members:
        if request["kind"] == "move" and request["match"] == pacing.match.number:
            return pacing.accept(request, member, attendance, now)
        if request["kind"] == "aside" and request["match"] == pacing.match.number:
            return pacing.accept_aside(request, member, now)
        if request["kind"] == "stand-in":
            return pacing.hand_over(member, attendance, now)
        if request["kind"] == "back":
            return pacing.take_back(member, now)
    raise _refusal_of(request)


def _in_lobby(room: Room, request: Request, member: int, is_host: bool) -> Lobby:
    game, lobby = room.game, room.lobby
    if request["kind"] == "sit" and not request.get("also"):
        return lobby.seating(member, request["slot"])
    if request["kind"] == "sit" and game.shares_devices:
        return lobby.seating_companion(member, request["slot"])
    if request["kind"] == "pick":
        slot = lobby.slot(request["slot"])
        may_pick = is_host or slot.member == member
        if may_pick and game.allows_picks(lobby.edition, slot.picks, request["picks"]):
            return lobby.picking(request["slot"], request["picks"])
    if request["kind"] == "rematch" and lobby.matches:
        return lobby.asked_for_rematch(member)
    if request["kind"] == "fill" and request["bot"] in ("", *game.bots):
        slot = lobby.slot(request["slot"])
        if is_host or (slot.companion and slot.member == member and not request["bot"]):
            return lobby.filling(request["slot"], request["bot"])
    if request["kind"] == "choose" and is_host:
        choices = request["choices"]
        if all(game.allows_choice(lobby.edition, name, value) for name, value in choices.items()):
            return lobby.choosing(choices)
    raise _refusal_of(request)


def _refusal_of(request: Request) -> RefusalError:
    return RefusalError("out-of-turn" if request["kind"] == "move" else "not-allowed")
