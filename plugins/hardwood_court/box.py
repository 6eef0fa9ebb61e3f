"""The box score: as data, and as a newspaper sets it."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any

from hardwood_core import Grid, Heading, Report
from hardwood_court.folds import AnyCourt
from hardwood_court.positions import POSITION_NAMES
from hardwood_court.state import AWAY, HOME, Player, Team

STATS = ("fg", "fga", "fg3", "fg3a", "ft", "fta", "orb", "drb", "ast", "stl", "blk", "tov", "pf", "pts")
_stats_of = attrgetter(*STATS)


def score(court: AnyCourt) -> dict[str, int]:
    return {side: team.score for side, team in court.teams.items()}


def team_names(court: AnyCourt) -> dict[str, str]:
    """With their seasons if those differ, and their sides if a team plays itself."""
    away, home = court.teams[AWAY].roster, court.teams[HOME].roster
    names = {
        side: f"{roster.season} {roster.name}".strip() if away.season != home.season else roster.name
        for side, roster in ((AWAY, away), (HOME, home))
    }
    return {side: f"{name} ({side})" for side, name in names.items()} if names[AWAY] == names[HOME] else names


def clock_text(court: AnyCourt) -> str:
    if not court.period or court.over:
        return "Final" if court.over else "Pregame"
    return f"{court.era.period_name(court.period)} {court.clock // 60}:{court.clock % 60:02}"


def box_lines(court: AnyCourt) -> list[dict[str, int | str]]:
    """A row for each player who dressed."""
    return [
        {"side": side, "team": team.roster.code, **_line(court, player)}
        for side, team in court.teams.items()
        for player in _in_box_order(court, team)
    ]


def summary(court: AnyCourt) -> dict[str, Any]:
    return {
        "era": court.era.name,
        "periods": court.period,
        "seconds": court.elapsed,
        "clock": court.clock,
        "possession": court.offense.side if court.opening_tip and not court.over else None,
        "box": {
            side: {
                "team": team.roster.code,
                "name": team.name,
                "season": team.roster.season,
                "period_scores": list(team.period_scores),
                "team_fouls": team.fouls,
                "floor": [player.id for player in team.floor],
                "totals": totals(court, team),
                "players": [_line(court, player) for player in _in_box_order(court, team)],
            }
            for side, team in court.teams.items()
        },
    }


def totals(court: AnyCourt, team: Team[Any, Any]) -> dict[str, int]:
    """As in a season's teams.csv, `tov` includes the team's own turnovers."""
    players = team.players.values()
    sums = dict(zip(STATS, map(sum, zip(*map(_stats_of, players), strict=True)), strict=True))
    sums["tov"] += team.team_turnovers
    seconds = sum(player.seconds(court.elapsed) for player in players)
    return {"seconds": seconds, **sums, "team_rebounds": team.team_rebounds, "team_turnovers": team.team_turnovers}


def report(court: AnyCourt) -> Report:
    """The headline, the line score and both teams' boxes."""
    names = team_names(court)
    ahead, behind = sorted(court.teams.values(), key=lambda team: -team.score)
    headline = f"{names[ahead.side]} {ahead.score}, {names[behind.side]} {behind.score}"
    if not court.over:
        headline += f" ({clock_text(court)})"
    elif court.period > court.era.periods:
        headline += f" ({court.era.period_name(court.period)})"
    periods = [court.era.period_name(period) for period in range(1, court.period + 1)]
    line_score: list[list[int | str]] = [
        [names[side], *team.period_scores, team.score] for side, team in court.teams.items()
    ]
    parts: list[Heading | Grid | str] = [Heading(headline), Grid(["", *periods, "T"], line_score)]
    for side, team in court.teams.items():
        parts += [_grid(court, team, names[side]), " ".join(_notes(court, team))]
    seasons = dict.fromkeys(team.roster.season for team in court.teams.values() if team.roster.season)
    where = "On a neutral floor" if court.neutral else f"At {court.teams[HOME].name}"
    return [*parts, f"{where}. " + (f"Season: {', '.join(seasons)}. " if seasons else "") + f"Era: {court.era.name}."]


def _line(court: AnyCourt, player: Player[Any]) -> dict[str, int | str]:
    """Spelt out, in the order of STATS, since a season makes fifty of these for each game."""
    return {
        "player_id": player.id,
        "player": player.name,
        "gs": int(player.started),
        "seconds": player.seconds(court.elapsed),
        "fg": player.fg,
        "fga": player.fga,
        "fg3": player.fg3,
        "fg3a": player.fg3a,
        "ft": player.ft,
        "fta": player.fta,
        "orb": player.orb,
        "drb": player.drb,
        "ast": player.ast,
        "stl": player.stl,
        "blk": player.blk,
        "tov": player.tov,
        "pf": player.pf,
        "pts": player.pts,
    }


def _appeared(court: AnyCourt, player: Player[Any]) -> bool:
    """A man who comes on at 0:00 has no time, and may still have a rebound or a basket (G14)."""
    return player.started or player.position >= 0 or player.seconds(court.elapsed) > 0 or any(_stats_of(player))


def _in_box_order(court: AnyCourt, team: Team[Any, Any]) -> list[Player[Any]]:
    """Starters by listed position, then the bench by time played."""
    return sorted(
        (player for player in team.players.values() if not player.injured or _appeared(court, player)),
        key=lambda player: (0, player.member.rank) if player.started else (1, -player.seconds(court.elapsed)),
    )


def _grid(court: AnyCourt, team: Team[Any, Any], name: str) -> Grid:
    def cells(line: dict[str, Any], minutes: int) -> list[str | int]:
        threes = [f"{line['fg3']}-{line['fg3a']}"] if court.era.threes else []
        shooting = [f"{line['fg']}-{line['fga']}", *threes, f"{line['ft']}-{line['fta']}"]
        rest = [line[stat] for stat in ("ast", "stl", "blk", "tov", "pf", "pts")]
        return [minutes, *shooting, f"{line['orb']}-{line['orb'] + line['drb']}", *rest]

    played = [p for p in _in_box_order(court, team) if _appeared(court, p)]
    minutes = _whole_minutes([player.seconds(court.elapsed) for player in played])
    rows = [
        [player.name, player.member.listing if player.started else "", *cells(_line(court, player), whole)]
        for player, whole in zip(played, minutes, strict=True)
    ]
    threes = ["3PT"] if court.era.threes else []
    header = [name, "", "Min", "FG", *threes, "FT", "O-Reb", "A", "St", "Bl", "TO", "PF", "Pts"]
    return Grid(header, rows, ["Totals", "", *cells(totals(court, team), sum(minutes))], text_columns=2)


def _whole_minutes(seconds: list[int]) -> list[int]:
    """Rounded so that they still add up."""
    minutes = [each // 60 for each in seconds]
    for index in sorted(range(len(seconds)), key=lambda index: -(seconds[index] % 60))[
        : sum(seconds) // 60 - sum(minutes)
    ]:
        minutes[index] += 1
    return minutes


def _notes(court: AnyCourt, team: Team[Any, Any]) -> Iterator[str]:
    total = totals(court, team)
    shots = (("FG", "fg", "fga"), ("3PT", "fg3", "fg3a"), ("FT", "ft", "fta"))
    rates = [
        f"{name} {total[made] / total[tried]:.3f}".replace(" 0.", " .") for name, made, tried in shots if total[tried]
    ]
    if rates:
        yield f"{', '.join(rates)}. Team rebounds: {team.team_rebounds}. Team turnovers: {team.team_turnovers}."
    players = list(team.players.values())
    lists = {
        "Fouled out": [player.name for player in players if player.fouled_out and player.pf >= court.era.foul_limit],
        "Ejected": [player.name for player in players if player.fouled_out and player.pf < court.era.foul_limit],
        "Injured": [player.name for player in players if player.injured],
        "Out for this game (option absences)": [
            member.name
            for member in team.roster.members
            if member.id not in team.players and 2 * (member.games or 0) > (team.roster.games or 0)
        ],
    }
    if court.over:
        lists["Did not play"] = [p.name for p in players if not (_appeared(court, p) or p.injured)]
    else:
        lists["On the floor"] = [f"{POSITION_NAMES[player.position]} {player.name}" for player in team.floor]
        if court.opening_tip:
            yield f"Team fouls: {team.fouls}." + (" Has the ball." if team is court.offense else "")
    for title, names in lists.items():
        if names:
            yield f"{title}: {', '.join(names)}".removesuffix(".") + "."
