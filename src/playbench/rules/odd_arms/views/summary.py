"""How a run went for one player, for its result and for the sticker book."""

from playbench.rules.odd_arms.arena.clock import RATE, ticks
from playbench.rules.odd_arms.players.player import Player
from playbench.rules.odd_arms.protocol.progress import Share, Summary
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.units.score import total

NARROW_HP = 10


def score_of(run: Run, player: Player) -> int:
    return total(player.score.parts(run.world.tick, run.setup["level"]))


def summary(run: Run, player: Player) -> Summary:
    setup, dealt = run.setup, run.world.horde.damage[player.seat]
    damage = {source: int(amount + 0.5) for source, amount in dealt.items()}
    return {
        "mode": setup["mode"],
        "hero": player.hero.stats.name,
        "level": setup["level"],
        "daily": setup["daily"],
        "won": player.score.won_at > 0,
        "score": score_of(run, player),
        "parts": _shares(player.score.parts(run.world.tick, setup["level"])),
        "damage": sorted(_shares(damage), key=lambda share: -share["amount"]),
        "cards": player.cards.taken[:],
        "counts": _counts(run, player),
    }


def _shares(amounts: dict[str, int]) -> list[Share]:
    return [{"id": name, "amount": amount} for name, amount in amounts.items() if amount]


def _counts(run: Run, player: Player) -> dict[str, int]:
    score, bosses = player.score, run.mode.timetable.bosses
    counts = {
        **score.counts,
        "nights": int(bool(bosses)),
        "bosses": total({boss: score.counts.get(boss, 0) for boss in bosses}),
        "evolutions": len([card for card in player.cards.taken if card in run.mode.evolutions]),
        "trinkets": len(player.cards.trinkets),
        "kills": score.kills,
        "all-kills": score.kills,
        "streak": score.best_streak,
        "nova": score.best_nova,
        "score": score_of(run, player),
    }
    if not score.won_at:
        return counts
    return {
        **counts,
        "classic-wins": int(not bosses),
        "level-won": run.setup["level"] if bosses else 0,
        "early-wins": int(score.won_at < ticks(run.world.arena.duration)),
        "unhurt-wins": int(counts["hits-at-win"] == 0),
        "narrow-wins": int(counts["hp-at-win"] <= NARROW_HP),
        "overtime": (run.world.tick - score.won_at) // RATE,
    }
