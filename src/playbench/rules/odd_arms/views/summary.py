"""How a run went, for its result and for the sticker book."""

from playbench.rules.odd_arms.arena.clock import DURATION, RATE, ticks
from playbench.rules.odd_arms.protocol.progress import Share, Summary
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.units.score import total

NARROW_HP = 10


def score_of(run: Run) -> int:
    return total(run.score.parts(run.tick, run.setup["level"]))


def summary(run: Run) -> Summary:
    setup, damage = run.setup, {source: int(dealt + 0.5) for source, dealt in run.horde.damage.items()}
    return {
        "mode": setup["mode"],
        "hero": setup["hero"],
        "level": setup["level"],
        "daily": setup["daily"],
        "won": run.score.won_at > 0,
        "score": score_of(run),
        "parts": _shares(run.score.parts(run.tick, setup["level"])),
        "damage": sorted(_shares(damage), key=lambda share: -share["amount"]),
        "cards": run.cards.taken[:],
        "counts": _counts(run),
    }


def _shares(amounts: dict[str, int]) -> list[Share]:
    return [{"id": name, "amount": amount} for name, amount in amounts.items() if amount]


def _counts(run: Run) -> dict[str, int]:
    score, bosses = run.score, run.mode.timetable.bosses
    counts = {
        **score.counts,
        "nights": int(bool(bosses)),
        "bosses": total({boss: score.counts.get(boss, 0) for boss in bosses}),
        "evolutions": len([card for card in run.cards.taken if card in run.mode.evolutions]),
        "trinkets": len(run.cards.trinkets),
        "kills": score.kills,
        "all-kills": score.kills,
        "streak": score.best_streak,
        "nova": score.best_nova,
        "score": score_of(run),
    }
    if not score.won_at:
        return counts
    return {
        **counts,
        "classic-wins": int(not bosses),
        "level-won": run.setup["level"] if bosses else 0,
        "early-wins": int(score.won_at < ticks(DURATION)),
        "unhurt-wins": int(counts["hits-at-win"] == 0),
        "narrow-wins": int(counts["hp-at-win"] <= NARROW_HP),
        "overtime": (run.tick - score.won_at) // RATE,
    }
