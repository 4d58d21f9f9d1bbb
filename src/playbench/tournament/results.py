"""A tournament's folder: a CSV, a page of the standings, and a page for each bot that lists its replays."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template

from playbench.errors import PlaybenchError
from playbench.simulation.shares import share
from playbench.simulation.trial import simulation_of
from playbench.tournament.games import Played
from playbench.tournament.standings import Row
from playbench.tournament.text import cell, printable
from playbench.tournament.tournament import Tournament

PAGE, TABLE, BOTS, REPLAYS = "index.html", "standings.csv", "bots", "replays"


class Results:
    """Games are written down as they come, and the standings at the end."""

    def __init__(self, tournament: Tournament, folder: Path) -> None:
        for name in (PAGE, TABLE, BOTS, REPLAYS):
            if (folder / name).exists():
                raise PlaybenchError(
                    f"{folder / name} exists already: move it away or choose another folder."
                )
        self.replays = folder / REPLAYS
        self._tournament, self._folder = tournament, folder
        self._points = simulation_of(tournament.game).POINTS.title()
        rival = ["Against"] * bool(simulation_of(tournament.game).DUEL)
        with _writing():
            (folder / BOTS).mkdir(parents=True)
            self.replays.mkdir()
            for entrant, (name, _) in enumerate(tournament.entrants):
                start = _page(
                    name,
                    f'<a href="../{PAGE}">All bots</a>',
                    ["Seed", *rival, "Outcome", self._points, "", ""],
                )
                (folder / _page_of(entrant)).write_text(start, "utf-8")

    def add(self, played: Played) -> None:
        link = f'<a href="../{REPLAYS}/{played.replay.name}">Replay</a>' if played.replay else ""
        for side in played.sides:
            rivals = [
                self._tournament.entrants[other.entrant].name for other in played.sides if other != side
            ]
            facts = [str(played.seed), *rivals, side.outcome, f"{side.points:,.0f}", printable(side.reason)]
            with _writing(), (self._folder / _page_of(side.entrant)).open("a", encoding="utf-8") as page:
                page.write(_table_row(*map(escape, facts), link))

    def finish(self) -> None:
        game, seeds, ranked = (
            self._tournament.game,
            self._tournament.seeds,
            self._tournament.standings.ranked(),
        )
        about = f"Seeds {seeds[0]} to {seeds[-1]}. A bar shows the share won, and its 95% interval."
        headings = ["Rank", "Bot", "Won", "", self._points, "Forfeits", ""]
        page = _page(f"Tournament: {game}", about, headings) + "".join(_standing(*pair) for pair in ranked)
        with _writing():
            (self._folder / PAGE).write_text(page, "utf-8")
            # Without the signature, Excel misreads names that are not ASCII.
            with (self._folder / TABLE).open("w", encoding="utf-8-sig", newline="") as table:
                rows = [row.values() for _, row in ranked]
                csv.writer(table).writerows([Row.__annotations__, *(map(cell, row) for row in rows)])


def _page_of(entrant: int) -> str:
    return f"{BOTS}/bot{entrant + 1}.html"


def _page(title: str, about: str, headings: list[str]) -> str:
    """Up to its rows. The table's end is implied, so a page can be read while it grows."""
    template = Template((files(__package__) / "page.template").read_text("utf-8"))
    cells = "".join(f"<th>{heading}</th>" if heading else "<td></td>" for heading in headings)
    return template.substitute(title=escape(title), about=about, headings=cells)


def _standing(entrant: int, row: Row) -> str:
    shares = f"--share: {row['share']}; --low: {row['low']}; --high: {row['high']}"
    label = share(row["wins"], row["runs"])
    return _table_row(
        str(row["rank"]),
        f'<a href="{_page_of(entrant)}"><bdi>{escape(row["bot"])}</bdi></a>',
        f"{row['wins']} of {row['runs']}",
        f'<div class="bar" style="{shares}" role="img" aria-label="{label}"></div>',
        f"{row['points']:,.0f}",
        str(row["forfeits"] or ""),
        escape(row["reason"]),
    )


def _table_row(*cells: str) -> str:
    return f"<tr>{''.join(f'<td>{each}</td>' for each in cells)}</tr>\n"


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PlaybenchError(f"Cannot write {error.filename}: {error.strerror}.") from error
