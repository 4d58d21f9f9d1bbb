"""What a party has besides its players: the ties between them, its totals, and its result."""

from playbench.rules.odd_arms.party.effects import Tie
from playbench.rules.odd_arms.players.party import Party
from playbench.rules.odd_arms.players.player import Player
from playbench.rules.odd_arms.protocol.party import Award, PartySummary, PlayerFigures, TieState
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.views.summary import score_of


def ties(run: Run) -> list[TieState]:
    """A trinket is a lasting tie when its first effect is one."""
    found: list[TieState] = []
    for name, trinket in run.edition.party.shared_trinkets.items():
        tie = trinket.does[0]
        for player in run.standing:
            if name in player.perks.held and isinstance(tie, Tie) and (friend := tie.other_end(player)):
                found.append({"id": name, "seat": player.seat, "to": friend.hero.seat})
    return found


def totals(run: Run) -> tuple[int, int, int]:
    """The score, the kills and the revives."""
    score = kills = revives = 0
    for player in run.players:
        score += score_of(run, player)
        kills += player.score.kills
        revives += player.revives
    return score, kills, revives


def party_summary(run: Run, party: Party) -> PartySummary:
    score, kills, revives = totals(run)
    players = [_figures(run, player) for player in run.players]
    for seat, award, amount in _awards(players):
        players[seat]["award"], players[seat]["awardFor"] = award, amount
    return {
        "score": score,
        "kills": kills,
        "revives": revives,
        "joinedNovas": party.joined_novas,
        "players": players,
    }


def _figures(run: Run, player: Player) -> PlayerFigures:
    damage = 0.0
    for amount in run.world.horde.damage[player.seat].values():
        damage += amount
    return {
        "hero": player.hero.stats.name,
        "score": score_of(run, player),
        "kills": player.score.kills,
        "damage": int(damage + 0.5),
        "revives": player.revives,
        "falls": player.falls,
        "hits": player.score.hits,
        "dashes": player.hero.dashes,
        "xp": player.gathered,
        "bestStreak": player.score.best_streak,
        "bestNova": player.score.best_nova,
        "award": "mascot",
        "awardFor": 0,
    }


def _awards(players: list[PlayerFigures]) -> list[tuple[int, Award, int]]:
    """Each award goes to one who has the most of its figure, and the clearest leads are served first."""
    contests: list[tuple[Award, list[int]]] = [
        ("key-turner", [it["revives"] for it in players]),
        ("floor-inspector", [it["falls"] for it in players]),
        ("bulldozer", [it["kills"] for it in players]),
        ("magpie", [it["xp"] for it in players]),
        ("pincushion", [it["hits"] for it in players]),
        ("zoomies", [it["dashes"] for it in players]),
        ("unstoppable", [it["bestStreak"] for it in players]),
        ("big-banger", [it["bestNova"] for it in players]),
    ]
    claims: list[tuple[float, int, Award, int]] = []
    for award, amounts in contests:
        second, most = sorted(amounts)[-2:]
        claims += [(second / most, seat, award, most) for seat, it in enumerate(amounts) if it == most > 0]
    given: list[tuple[int, Award, int]] = []
    for _, seat, award, amount in sorted(claims, key=lambda claim: claim[0]):
        if not any(seat == it[0] or award == it[1] for it in given):
            given.append((seat, award, amount))
    return given
