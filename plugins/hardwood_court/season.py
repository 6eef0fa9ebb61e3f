"""A season's statistics, and reading them from a season folder."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path

import attrs

from hardwood_core import InputError, unknown
from hardwood_court.box import STATS
from hardwood_court.dates import read_dates
from hardwood_court.era import ERAS, Era, era_named
from hardwood_court.forms import Field, Form, Mistakes, Values, decimal, switch, text, whole
from hardwood_court.positions import read_listing
from hardwood_court.sheets import read_text

FICTIONAL = "fictional"
FICTIONAL_FOLDER = Path(__file__).parent / FICTIONAL
SEASON_FILES = ("players.csv", "teams.csv", "games.csv", "season.toml")


@attrs.frozen
class Totals:
    """A statistic that was not recorded is 0."""

    fg: int
    fga: int
    fg3: int
    fg3a: int
    ft: int
    fta: int
    orb: int
    drb: int
    ast: int
    stl: int
    blk: int
    tov: int
    pf: int
    pts: int


@attrs.frozen
class PlayerSeason:
    id: str
    name: str
    team: str
    listing: str
    height: int | None
    games: int
    starts: int | None
    minutes: int
    totals: Totals


@attrs.frozen
class TeamSeason:
    code: str
    name: str
    games: int
    wins: int | None
    pace: float | None
    minutes: int
    totals: Totals
    allowed: Totals | None
    """None if the opponents' totals are not known, which makes its defense neutral (G19)."""
    players: tuple[PlayerSeason, ...] = ()


@attrs.frozen
class ScheduledGame:
    date: date | None
    home: str
    away: str
    home_points: int | None
    away_points: int | None
    playoff: bool
    overtimes: int
    neutral: bool


@attrs.frozen(eq=False)
class Season:
    label: str
    """Such as 2013-14. It comes from the files' content, so that a renamed folder gives the same games."""
    era: Era
    teams: Mapping[str, TeamSeason]
    games: Sequence[ScheduledGame]


def _totals(values: Values, prefix: str = "") -> Totals:
    return Totals(*(values[prefix + stat] or 0 for stat in STATS))


def _stat_fields(prefix: str = "") -> list[Field]:
    always_kept = () if prefix else ("fg", "fga", "ft", "fta", "pts")
    return [
        Field(prefix + stat, _COUNT) if stat in always_kept else Field(prefix + stat, _COUNT, None) for stat in STATS
    ]


def _shot_faults(values: Values) -> Iterator[str]:
    for part, all_of in (("fg", "fga"), ("fg3", "fg3a"), ("ft", "fta"), ("fg3", "fg"), ("fg3a", "fga")):
        if (values[part] or 0) > (values[all_of] or 0):
            yield f"{part} {values[part]} is more than {all_of} {values[all_of] or 0}"


def _player(values: Values) -> PlayerSeason:
    identity = (values[name] for name in ("player_id", "player", "team", "pos", "height_in", "g", "gs", "mp"))
    return PlayerSeason(*identity, _totals(values))  # type: ignore[call-arg]


def _team(values: Values) -> TeamSeason:
    return TeamSeason(
        code=values["team"],
        name=values["name"] or values["team"],
        games=values["g"],
        wins=values["wins"],
        pace=values["pace"],
        minutes=values["mp"],
        totals=_totals(values),
        allowed=_totals(values, "opp_") if values["opp_fga"] else None,
    )


def _game(values: Values) -> ScheduledGame:
    names = ("date", "home", "away", "home_pts", "away_pts", "playoff", "overtimes", "neutral")
    return ScheduledGame(*(values[name] for name in names))


_COUNT = whole(0, 10**9)
PLAYERS = Form(
    [
        Field("player_id", text),
        Field("player", text),
        Field("team", text),
        Field("pos", read_listing, ""),
        Field("height_in", whole(48, 99), None),
        Field("g", _COUNT),
        Field("gs", _COUNT, None),
        Field("mp", _COUNT),
        *_stat_fields(),
    ],
    _player,
    _shot_faults,
)
TEAMS = Form(
    [
        Field("team", text),
        Field("name", text, ""),
        Field("g", whole(1, 10**9)),
        Field("wins", _COUNT, None),
        Field("pace", decimal, None),
        Field("mp", _COUNT, 0),
        *_stat_fields(),
        *_stat_fields("opp_"),
    ],
    _team,
    _shot_faults,
)
GAMES = Form(
    [
        Field("date", str, None),
        Field("home", text),
        Field("away", text),
        Field("home_pts", _COUNT, None),
        Field("away_pts", _COUNT, None),
        Field("playoff", switch, False),
        Field("overtimes", _COUNT, 0),
        Field("neutral", switch, False),
    ],
    _game,
)


def season_folder(name: str | None) -> Path:
    """The folder that a SEASON argument means."""
    if name is None or (name == FICTIONAL and not Path(name).is_dir()):
        return FICTIONAL_FOLDER
    folder = Path(name)
    if folder.is_file():
        raise InputError(f"{name} is a file. A season is a folder that holds players.csv and teams.csv")
    if not folder.is_dir():
        beside = [str(each) for each in folder.parent.glob("*") if each.is_dir()]
        raise InputError(unknown("season folder", name, [FICTIONAL, *beside]))
    return folder


def read_season(folder: Path) -> Season:
    players_file, teams_file, games_file, settings_file = (folder / name for name in SEASON_FILES)
    for path in (players_file, teams_file):
        if not path.is_file():
            raise InputError(f"{folder} is not a season folder: it has no {path.name}")
    mistakes: list[str] = []
    teams: dict[str, TeamSeason] = {}
    for row, values in TEAMS.read(TEAMS.rows(teams_file), mistakes):
        if values["team"].casefold() in teams:
            mistakes.append(f"{row.source}, row {row.number}: team {values['team']!r} is listed twice")
        teams[values["team"].casefold()] = TEAMS.build(values)
    if mistakes or not teams:
        raise Mistakes(mistakes or [f"{teams_file} lists no teams"])
    rosters = _read_rosters(players_file, teams, mistakes)
    games = _read_games(games_file, teams, mistakes) if games_file.exists() else []
    if mistakes:
        raise Mistakes(mistakes)
    full = {team.code: attrs.evolve(team, players=tuple(rosters[key].values())) for key, team in teams.items()}
    settings = _read_settings(settings_file)
    dates = sorted(game.date for game in games if game.date)
    era = era_named(settings["era"]) if "era" in settings else _nba_era(full, dates)
    return Season(settings.get("name") or _years(dates), era, full, games)


def _read_rosters(
    path: Path, teams: Mapping[str, TeamSeason], mistakes: list[str]
) -> dict[str, dict[str, PlayerSeason]]:
    rosters: dict[str, dict[str, PlayerSeason]] = {key: {} for key in teams}
    for row, values in PLAYERS.read(PLAYERS.rows(path), mistakes):
        key, where = values["team"].casefold(), f"{row.source}, row {row.number}"
        if key not in teams:
            mistakes.append(f"{where}: team {values['team']!r} is not in teams.csv")
        elif values["player_id"] in rosters[key]:
            mistakes.append(f"{where}: player_id {values['player_id']!r} is listed twice for {values['team']}")
        else:
            rosters[key][values["player_id"]] = PLAYERS.build({**values, "team": teams[key].code})
    return rosters


def _read_games(path: Path, teams: Mapping[str, TeamSeason], mistakes: list[str]) -> list[ScheduledGame]:
    sound = list(GAMES.read(GAMES.rows(path), mistakes))
    games = []
    for (row, values), day in zip(sound, read_dates([row for row, _ in sound], "date"), strict=True):
        for side in ("home", "away"):
            if team := teams.get(values[side].casefold()):
                values[side] = team.code
            else:
                mistakes.append(f"{row.source}, row {row.number}: {side} {values[side]!r} is not in teams.csv")
        games.append(GAMES.build({**values, "date": day}))
    return games


def _read_settings(path: Path) -> dict[str, str]:
    if not path.exists():
        return {}
    try:
        settings = {key.casefold(): value for key, value in tomllib.loads(read_text(path)).items()}
        return {key: text(str(settings[key])) for key in ("era", "name") if key in settings}
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} cannot be read: {error}") from None


def _nba_era(teams: Mapping[str, TeamSeason], dates: Sequence[date]) -> Era:
    if not any(team.totals.fg3a for team in teams.values()):
        return ERAS["nba-1977"]
    return ERAS["nba-1979" if dates and dates[0] < date(1981, 7, 1) else "nba-1981"]


def _years(dates: Sequence[date]) -> str:
    if not dates:
        return ""
    first, last = dates[0].year, dates[-1].year
    return str(first) if first == last else f"{first}-{last % 100:02}"
