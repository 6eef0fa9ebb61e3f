"""A replayed season for the terminal and for `--json`: standings, playoffs and leaders."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any

import attrs

from hardwood_core import Grid, Heading, Report
from hardwood_season.playoffs import ranked
from hardwood_season.results import Scorelines, SeasonResults, Standing, middle_range
from hardwood_season.totals import PlayerTotals, SeasonTotals

LEADERS = 5
CATEGORIES = {
    "points": ("pts",),
    "rebounds": ("orb", "drb"),
    "assists": ("ast",),
    "steals": ("stl",),
    "blocks": ("blk",),
}


@attrs.frozen
class Leader:
    player_id: str
    player: str
    teams: tuple[str, ...]
    games: int
    total: int


def overall(totals: SeasonTotals) -> dict[str, Standing]:
    """The standings of all runs together, best first."""
    teams = totals.teams.items()
    return ranked({code: Standing(t.wins, t.games - t.wins, t["pts"], t["opp_pts"]) for code, t in teams})


def leaders(results: SeasonResults) -> dict[str, list[Leader]]:
    real = {(code, player.id) for code, team in results.real.teams.items() for player in team.players}
    return leaders_of(results.totals, real)


def leaders_of(totals: SeasonTotals, real: Container[tuple[str, str]]) -> dict[str, list[Leader]]:
    """By average, among those who played in half as many games as the busiest team. A traded man has one line.

    `real` has the team and id of each player whom a season lists.
    """
    whole: dict[tuple[str, str], tuple[PlayerTotals, list[str]]] = {}
    for (code, player_id), line in sorted(totals.players.items()):
        # Only a season's ids say that two cards are one man: typed cards have ids made from names.
        key = (player_id, "" if (code, player_id) in real else code)
        player, teams = whole.setdefault(key, (PlayerTotals(line.name), []))
        player.merge(line)
        teams.append(code)
    most = max((team.games for team in totals.teams.values()), default=0)
    regulars = [(key[0], player, tuple(teams)) for key, (player, teams) in whole.items() if 2 * player.games >= most]
    found = {}
    for category, stats in CATEGORIES.items():
        lines = [Leader(id_, p.name, teams, p.games, sum(p[stat] for stat in stats)) for id_, p, teams in regulars]
        found[category] = sorted((each for each in lines if each.total), key=lambda x: -x.total / x.games)[:LEADERS]
    return found


def season_report(results: SeasonResults) -> Report:
    runs, order = len(results.runs), overall(results.totals)
    title = (
        f"{results.real.label or 'A season'}, replayed {'' if runs == 1 else f'{runs:,} times '}with {results.title}"
    )
    parts: list[Heading | Grid | str] = [Heading(title)]
    if results.terms:
        parts.append(f"Terms: {'; '.join(results.terms)}.")
    for name, codes in by_conference(results.conferences, list(order)):
        parts.append((_one_run if runs == 1 else _many_runs)(results, name, codes, order))
    if runs > 1:
        parts.append("W and L are averages. At least nine runs in ten fell within Range.")
    elif results.runs[0].series:
        parts += _playoffs(results)
    return [*parts, *leader_grids(leaders(results), runs), _scorelines(results)]


def by_conference(conferences: Mapping[str, Sequence[str]], order: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    """Each table of the standings: its heading, and its teams in order."""
    listed = {code for codes in conferences.values() for code in codes}
    for name, members in [*conferences.items(), ("Others" if listed else "Team", set(order) - listed)]:
        if codes := [code for code in order if code in members]:
            yield name, codes


def leader_grids(boards: Mapping[str, Sequence[Leader]], runs: int = 1) -> Iterator[Grid]:
    for category, best in boards.items():
        rows = [[x.player, "/".join(x.teams), f"{x.games / runs:.0f}", f"{x.total / x.games:.1f}"] for x in best]
        if rows:
            yield Grid([category.capitalize(), "Team", "G", "Avg"], rows, text_columns=2)


def record_cells(each: Standing, first: Standing) -> list[str]:
    """W, L, Pct and GB."""
    behind = (first.wins - each.wins + each.losses - first.losses) / 2
    share = f"{each.wins / each.games:.3f}".removeprefix("0") if each.games else "-"
    return [str(each.wins), str(each.losses), share, f"{behind:.1f}" if behind else "-"]


def season_json(results: SeasonResults) -> dict[str, Any]:
    runs, lines = len(results.runs), results.scorelines
    conference = {code: name for name, codes in results.conferences.items() for code in codes}
    titles = results.titles
    standings = [
        {
            "team": code,
            "name": results.totals.teams[code].name,
            "conference": conference.get(code),
            **attrs.asdict(standing),
            "real_wins": _real_record(results, code)[0],
            "win_range": list(middle_range(results.wins(code))),
            "playoff_odds": _playoff_runs(results, code) / runs if titles else None,
            "title_odds": titles[code] / runs if titles else None,
        }
        for code, standing in overall(results.totals).items()
    ]
    return {
        "ruleset": results.ruleset,
        "season": results.real.label,
        "seed": results.seed,
        "runs": runs,
        "games": results.games,
        "resumed": results.resumed,
        "seconds": round(results.seconds, 4),
        "digest": results.digest or None,
        "home_wins": lines.home_wins,
        "overtimes": lines.overtimes,
        "margin_spread": round(lines.margin_spread, 2),
        "standings": standings,
        "champions": [run.champion for run in results.runs if run.champion],
        "leaders": {category: [attrs.asdict(each) for each in best] for category, best in leaders(results).items()},
    }


def _real_record(results: SeasonResults, code: str) -> tuple[int | None, str]:
    team = results.real.teams.get(code)
    return (None, "") if team is None or team.wins is None else (team.wins, f"{team.wins}-{team.games - team.wins}")


def _playoff_runs(results: SeasonResults, code: str) -> int:
    return sum(any(code in (each.winner, each.loser) for each in run.series) for run in results.runs)


def _scoring(standing: Standing) -> list[str]:
    return [f"{points / standing.games:.1f}" for points in (standing.points, standing.allowed)]


def _with_real(results: SeasonResults, header: list[str], codes: Sequence[str], rows: list[list[str]]) -> Grid:
    real = [_real_record(results, code)[1] for code in codes]
    if not any(real):
        return Grid(header, rows)
    return Grid([*header, "Real"], [[*row, record] for row, record in zip(rows, real, strict=True)])


def _one_run(results: SeasonResults, name: str, codes: Sequence[str], order: dict[str, Standing]) -> Grid:
    first, teams = order[codes[0]], results.totals.teams
    rows = [[teams[code].name, *record_cells(order[code], first), *_scoring(order[code])] for code in codes]
    return _with_real(results, [name, "W", "L", "Pct", "GB", "Pts", "Opp"], codes, rows)


def _many_runs(results: SeasonResults, name: str, codes: Sequence[str], order: dict[str, Standing]) -> Grid:
    runs, titles, rows = len(results.runs), results.titles, []
    for code in codes:
        each, (low, high) = order[code], middle_range(results.wins(code))
        odds = [_odds(_playoff_runs(results, code), runs), _odds(titles[code], runs)] if titles else []
        record = [f"{each.wins / runs:.1f}", f"{each.losses / runs:.1f}", f"{low}-{high}"]
        rows.append([results.totals.teams[code].name, *record, *_scoring(each), *odds])
    header = [name, "W", "L", "Range", "Pts", "Opp", *(["Playoffs", "Title"] if titles else [])]
    return _with_real(results, header, codes, rows)


def _odds(times: int, runs: int) -> str:
    """Never rounded to nothing or to certainty."""
    shown = f"{times / runs:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(shown, shown) if 0 < times < runs else shown if times else "-"


def _playoffs(results: SeasonResults) -> Iterator[Grid | str]:
    series, teams = results.runs[0].series, results.totals.teams
    titles = {series[-1].round: "Final", series[-1].round - 1: "Semifinal"}
    rows = [
        [titles.get(x.round, f"Round {x.round}"), teams[x.winner].name, teams[x.loser].name, f"{x.wins}-{x.losses}"]
        for x in series
    ]
    yield Grid(["Playoffs", "Winner", "Loser", "Games"], rows, text_columns=3)
    yield f"Champion: {teams[series[-1].winner].name}."


def _scorelines(results: SeasonResults) -> Grid:
    rows = [
        [name, f"{x.games:,}", f"{x.home_wins / x.games:.1%}", f"{x.overtimes / x.games:.1%}", f"{x.margin_spread:.1f}"]
        for name, x in (("Replayed", results.scorelines), ("Real", Scorelines.real(results.real)))
        if x.games
    ]
    return Grid(["Regular season", "Games", "Home wins", "Overtime", "Margin SD"], rows)
