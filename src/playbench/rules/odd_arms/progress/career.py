"""What a finished run adds to a player's progress, and what that opens."""

from playbench.rules.odd_arms.daily import day_of
from playbench.rules.odd_arms.editions import NEWEST_NIGHT
from playbench.rules.odd_arms.progress.feats import FEATS, Feat
from playbench.rules.odd_arms.protocol.progress import Entered, Progress, Standing, Sticker, Summary


def fresh() -> Progress:
    return {"records": {}, "evolutions": [], "winners": [], "lastDaily": "", "streak": 0}


def standing(progress: Progress, today: str) -> Standing:
    stickers = [_sticker(feat, progress["records"].get(feat.counts, 0)) for feat in FEATS]
    closed = [sticker["opens"] for sticker in stickers if not sticker["done"]]
    opened = [sticker["opens"] for sticker in stickers if sticker["done"]]
    trinkets = [name for name in NEWEST_NIGHT.trinkets if f"trinket:{name}" not in closed]
    pool = 0
    for place, name in enumerate(NEWEST_NIGHT.trinkets):
        pool |= (name in trinkets) << place
    since = _days_since(progress, today)
    return {
        "levels": min(len(NEWEST_NIGHT.levels), progress["records"].get("level-won", 0)) + 1,
        "pool": pool,
        "trinkets": trinkets,
        "hats": [slot.removeprefix("hat:") for slot in opened if slot.startswith("hat:")],
        "feats": stickers,
        "evolutions": progress["evolutions"][:],
        "streak": progress["streak"] if since in (0, 1) else 0,
        "dailyDone": since == 0,
    }


def enter(progress: Progress, summary: Summary, today: str, counted: dict[str, int] | None = None) -> Entered:
    """A run is entered when it is won, and again after overtime, with the earlier counts as `counted`."""
    counted = counted or {}
    found = [
        it for it in summary["cards"] if it in NEWEST_NIGHT.evolutions and it not in progress["evolutions"]
    ]
    first_win = summary["won"] and summary["hero"] not in progress["winners"]
    new: Progress = {
        **progress,
        "records": dict(progress["records"]),
        "evolutions": progress["evolutions"] + found,
        "winners": progress["winners"] + [summary["hero"]] * first_win,
    }
    _keep_streak(new, summary["daily"], today)
    counts = {
        **summary["counts"],
        "evolutions-found": len(new["evolutions"]),
        "winners": len(new["winners"]),
        "daily-streak": new["streak"],
    }
    before = standing(progress, today)
    if counted.get("level-won"):
        counts["level-won"] = 0
    elif summary["level"] > before["levels"]:
        # A friend's challenge may be at a level that is not open yet. Winning it skips none.
        counts["level-won"] = min(counts.get("level-won", 0), before["levels"])
    for feat in FEATS:
        old, count = progress["records"].get(feat.counts, 0), counts.get(feat.counts, 0)
        added = count - counted.get(feat.counts, 0)
        new["records"][feat.counts] = old + added if feat.in_all else max(old, count)
    after = standing(new, today)
    earned = [
        now for now, was in zip(after["feats"], before["feats"], strict=True) if now["done"] > was["done"]
    ]
    return {
        "progress": new,
        "standing": after,
        "feats": [sticker["id"] for sticker in earned],
        "evolutions": found,
        "opened": [sticker["opens"] for sticker in earned if sticker["opens"]],
        "level": after["levels"] if after["levels"] > before["levels"] else None,
    }


def _keep_streak(progress: Progress, daily: str, today: str) -> None:
    """A daily run counts on its own day, or on the next if it ran past midnight. Winning is not needed."""
    if daily and day_of(today) - day_of(daily) in (0, 1):
        since = _days_since(progress, daily)
        if since not in (0, -1):
            progress["streak"] = progress["streak"] + 1 if since == 1 else 1
            progress["lastDaily"] = daily


def _days_since(progress: Progress, date: str) -> int | None:
    return day_of(date) - day_of(progress["lastDaily"]) if progress["lastDaily"] else None


def _sticker(feat: Feat, have: int) -> Sticker:
    return {
        "id": feat.name,
        "have": min(have, feat.need),
        "need": feat.need,
        "done": have >= feat.need,
        "opens": feat.opens,
    }
