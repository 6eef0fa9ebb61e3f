"""A league as it stands, in plain values. They are summed from the ledger, and no game is replayed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

import attrs

from hardwood_court import AWAY, HOME
from hardwood_replays import Store
from hardwood_season.folder import whole_minutes
from hardwood_season.league.charter import Charter
from hardwood_season.league.entries import GamePlayed, PlanFiled, Ruling
from hardwood_season.league.ledger import League
from hardwood_season.playoffs import ranked
from hardwood_season.results import Standing
from hardwood_season.standings import Leader, leaders_of
from hardwood_season.totals import PlayerTotals, SeasonTotals, TeamTotals

Status = Literal["played", "forfeited", "ruled", "under way", "to send", "sent out", "not played"]


@attrs.frozen
class LeagueListing:
    id: str
    name: str
    ruleset: str
    title: str
    """The ruleset's."""
    teams: int
    games: int
    settled: int
    """Games that have a result."""
    joined: bool
    """It is an owner's copy."""


@attrs.frozen
class TeamLine:
    team: str
    name: str
    wins: int
    losses: int
    points: int
    allowed: int
    scored_games: int
    """Those that the points were scored in, which leaves out forfeits."""
    coach: str
    plans: int
    """How many game plans it has filed."""
    owner: str | None
    key: str | None
    """The owner's public key."""


@attrs.frozen
class MinutesLine:
    team: str
    player_id: str
    player: str
    games: int
    minutes: int
    real_minutes: int | None
    """In his whole real season."""
    share: int | None
    """The part of those that falls to as many games as his team has played."""


@attrs.frozen
class FixtureLine:
    number: int
    date: str
    away: str
    home: str
    status: Status
    """`ruled` is a score that the commissioner gave. `to send` is an owner's game that the league has yet to take."""
    away_pts: int | None = None
    home_pts: int | None = None
    winner: str | None = None
    """None without a result, or if both teams forfeited."""
    overtimes: int = 0
    game: str | None = None
    """The id of its game, finished or under way, if this store has it."""
    digest: str | None = None
    forked: bool = False
    own_dice: bool = False

    @property
    def settled(self) -> bool:
        return self.status in ("played", "forfeited", "ruled")


@attrs.frozen
class RulingLine:
    fixture: int
    kind: str
    ruling: str
    """In words."""
    reason: str


@attrs.frozen(kw_only=True)
class Summary:
    listing: LeagueListing
    charter: Charter
    standings: Sequence[TeamLine]
    """Best first. `charter.conferences` groups them."""
    leaders: Mapping[str, Sequence[Leader]]
    minutes: Sequence[MinutesLine]
    """By team, the most used first."""
    fixtures: Sequence[FixtureLine]
    rulings: Sequence[RulingLine]
    """Oldest first, overruled or not."""
    totals: SeasonTotals
    """Of the games that were played and stand."""

    @property
    def missing(self) -> list[FixtureLine]:
        """The fixtures that have no result."""
        return [each for each in self.fixtures if not each.settled]


def list_leagues(store: Store) -> list[LeagueListing]:
    """Oldest first."""
    return [_listing(League(store, id_)) for (id_,) in store.connection.rows("SELECT id FROM leagues ORDER BY rowid")]


def summarize(league: League) -> Summary:
    charter, totals, fixtures = league.charter, _totals(league), list(_fixtures(league))
    real = {(code, id_) for code, team in charter.teams.items() for id_, man in team.players.items() if man.minutes}
    return Summary(
        listing=_listing(league),
        charter=charter,
        standings=list(_standings(league, fixtures)),
        leaders=leaders_of(totals, real),
        minutes=list(_minutes(charter, totals)),
        fixtures=fixtures,
        rulings=list(_rulings(league)),
        totals=totals,
    )


def _listing(league: League) -> LeagueListing:
    charter = league.charter
    counts = len(charter.teams), len(charter.fixtures), len(league.results)
    return LeagueListing(league.id, league.name, charter.ruleset, charter.title, *counts, league.joined)


def _fixtures(league: League) -> Iterator[FixtureLine]:
    stored, begun = league.finished_games(), league.begun()
    finished = set(stored.values())
    for number, meeting in enumerate(league.charter.fixtures, 1):
        facts, result = (number, meeting.date, meeting.away, meeting.home), league.results.get(number)
        if result is None:
            game = begun.get(number)
            waiting: Status = "sent out" if number in league.sent else "not played"
            in_hand: Status = "to send" if league.joined and game in finished else "under way"
            yield FixtureLine(*facts, in_hand if game else waiting, game=game)
        elif (score := result.score) is None:
            winners = set(meeting.teams.values()).difference(result.losers if isinstance(result, Ruling) else ())
            yield FixtureLine(*facts, "forfeited", winner=min(winners, default=None))
        else:
            scored = score[AWAY], score[HOME], meeting.home if score[HOME] > score[AWAY] else meeting.away
            if isinstance(result, Ruling):
                yield FixtureLine(*facts, "ruled", *scored)
            else:
                marks = result.digest, result.forked, result.own_dice
                yield FixtureLine(*facts, "played", *scored, result.overtimes, stored.get(result.digest), *marks)


def _standings(league: League, fixtures: Sequence[FixtureLine]) -> Iterator[TeamLine]:
    teams = league.charter.teams
    table = {code: Standing() for code in teams}
    scored: Counter[str] = Counter()
    scheduled: Counter[str] = Counter()
    for game in fixtures:
        for code, points, allowed in (
            (game.away, game.away_pts, game.home_pts),
            (game.home, game.home_pts, game.away_pts),
        ):
            scheduled[code] += 1
            if game.settled:
                standing = table[code]
                standing.wins += code == game.winner
                standing.losses += code != game.winner
                standing.points += points or 0
                standing.allowed += allowed or 0
                scored[code] += points is not None
    plans = Counter(entry.team for entry in league.entries if isinstance(entry, PlanFiled))
    for code, each in ranked(table, scheduled).items():
        record = each.wins, each.losses, each.points, each.allowed
        owner = (named.name, named.key) if (named := league.owners.get(code)) else (None, None)
        yield TeamLine(code, teams[code].name, *record, scored[code], teams[code].coach, plans[code], *owner)


def _totals(league: League) -> SeasonTotals:
    """Lines are gathered and then summed by column, which is several times faster than adding game to game."""
    games: dict[str, list[tuple[list[int], list[int]]]] = defaultdict(list)
    lines: dict[str, dict[str, list[list[int]]]] = defaultdict(lambda: defaultdict(list))
    for number, result in league.results.items():
        if isinstance(result, GamePlayed):
            for side, code in league.meeting(number).teams.items():
                games[code].append((result.totals[side], result.totals[HOME if side == AWAY else AWAY]))
                roster = lines[code]
                for player, line in result.players[side].items():
                    roster[player].append(line)
    totals = SeasonTotals()
    for code, played in games.items():
        team = league.charter.teams[code]
        ours, theirs = ([*map(sum, zip(*side, strict=True))] for side in zip(*played, strict=True))
        wins = sum(scored[-1] > allowed[-1] for scored, allowed in played)
        totals.teams[code] = TeamTotals(team.name, len(played), wins, 0, ours, theirs)
        for player, his in lines[code].items():
            starts, seconds, *stats = map(sum, zip(*his, strict=True))
            name = team.players[player].name if player in team.players else player
            totals.players[code, player] = PlayerTotals(name, len(his), starts, seconds, stats)
            totals.teams[code].seconds += seconds
    return totals


def _minutes(charter: Charter, totals: SeasonTotals) -> Iterator[MinutesLine]:
    for code, team in charter.teams.items():
        played, lines = totals.teams[code].games if code in totals.teams else 0, []
        for id_, player in team.players.items():
            used = totals.players.get((code, id_)) or PlayerTotals(player.name)
            share = None if player.minutes is None else round(player.minutes * played / player.season_games)
            minutes = whole_minutes(used.seconds)
            lines.append(MinutesLine(code, id_, player.name, used.games, minutes, player.minutes, share))
        yield from sorted(lines, key=lambda line: (-line.minutes, -(line.real_minutes or 0)))


def _rulings(league: League) -> Iterator[RulingLine]:
    before: dict[int, str] = {}
    for entry in league.entries:
        if isinstance(entry, GamePlayed | Ruling):
            score = f"{entry.score[AWAY]}-{entry.score[HOME]}" if entry.score else ""
            was = f" (was {before.pop(entry.fixture)})" if entry.fixture in before else ""
            if isinstance(entry, Ruling):
                words = {"forfeit": entry.forfeiting, "score": f"score set to {score}", "void": "void"}
                yield RulingLine(entry.fixture, entry.kind, words.get(entry.kind, "another game") + was, entry.reason)
            if score or (isinstance(entry, Ruling) and entry.losers):
                before[entry.fixture] = score or "a forfeit"
