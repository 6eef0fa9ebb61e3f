"""Whether a well-formed league file makes sense."""

import re
from collections.abc import Iterator
from datetime import date

from hardwood_court import AWAY, ERAS, HOME, STATS
from hardwood_season.league.charter import Charter
from hardwood_season.league.entries import (
    MAX_REASON,
    Entry,
    ExchangeIssued,
    GamePlayed,
    OwnerNamed,
    PlanFiled,
    RoundSent,
    Ruling,
)
from hardwood_season.league.league_file import LeagueFile

MAX_TEXT = 1000
MAX_FIGURE = 10**9
_SIDES = {AWAY, HOME}


def faults_in(contents: LeagueFile) -> Iterator[str]:
    yield from _charter_faults(contents.charter, {each.digest for each in contents.components})
    for number, entry in enumerate(contents.entries, 1):
        if not _is_sound(entry, contents.charter):
            yield f"entry {number}, a {type(entry).__name__}, does not fit the league"


def _charter_faults(charter: Charter, digests: set[str]) -> Iterator[str]:
    players = [player for team in charter.teams.values() for player in team.players.values()]
    texts = [charter.name, charter.title, *charter.teams, *charter.conferences]
    texts += [*(team.name for team in charter.teams.values()), *(player.name for player in players)]
    if not all(0 < len(text) <= MAX_TEXT for text in texts):
        yield f"a name is blank, or longer than {MAX_TEXT:,} characters"
    if not all(each.season_games > 0 and 0 <= (each.minutes or 0) <= MAX_FIGURE for each in players):
        yield "a player's real games or minutes are impossible"
    if not all(
        isinstance(era := each.get("era"), str) and era in ERAS and "neutral" in each for each in charter.options
    ):
        yield "its options are not those of a five-a-side game"
    if not {code for codes in charter.conferences.values() for code in codes} <= charter.teams.keys():
        yield "a conference lists an unknown team"
    playing = {code for meeting in charter.fixtures for code in (meeting.away, meeting.home)}
    if not playing or playing != charter.teams.keys():
        yield "its teams are not those of its fixtures"
    before = ""
    for number, meeting in enumerate(charter.fixtures, 1):
        if not _is_date(meeting.date) or meeting.date < before:
            yield f"fixture {number} is not dated, in order, as 2014-03-31"
        if meeting.away == meeting.home or not 0 <= meeting.options < len(charter.options):
            yield f"fixture {number} lacks two teams, or its options"
        if not digests.issuperset(meeting.components.values()):
            yield f"the cards of fixture {number} are missing or changed"
        before = meeting.date


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _is_sound(entry: Entry, charter: Charter) -> bool:
    if isinstance(entry, PlanFiled):
        return charter.teams.keys() >= {entry.team, *entry.against}
    if isinstance(entry, OwnerNamed):
        return entry.team in charter.teams and 0 < len(entry.name) <= MAX_TEXT
    numbers = entry.fixtures if isinstance(entry, RoundSent | ExchangeIssued) else [entry.fixture]
    if not all(1 <= number <= len(charter.fixtures) for number in numbers):
        return False
    if isinstance(entry, GamePlayed):
        if not entry.totals.keys() == entry.players.keys() == _SIDES or not re.fullmatch("[0-9a-f]{64}", entry.digest):
            return False
        lines = [line for side in entry.players.values() for line in side.values()]
        lines += [[entry.overtimes, 0, *stats] for stats in entry.totals.values()]
        return all(len(line) == 2 + len(STATS) and 0 <= min(line) <= max(line) <= MAX_FIGURE for line in lines)
    if isinstance(entry, Ruling):
        away, home = charter.fixtures[entry.fixture - 1].teams.values()
        losers = [[away], [home], [away, home]] if entry.kind == "forfeit" else [[]]
        scored = (entry.score or {}).keys() == _SIDES if entry.kind == "score" else entry.score is None
        return scored and entry.losers in losers and 0 < len(entry.reason) <= MAX_REASON
    return True
