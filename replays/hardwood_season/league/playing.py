"""Playing what is due: the computer's games in parallel, and a person's as a sitting."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

import attrs

from hardwood_core import Component, InputError
from hardwood_core.engine import play
from hardwood_core.plugins import installed
from hardwood_core.terms import Terms
from hardwood_replays import Record, Replay, Sitting
from hardwood_replays.store import Packed
from hardwood_season.agreement import Agreed
from hardwood_season.league.charter import HUMAN, Charter
from hardwood_season.league.entries import GamePlayed
from hardwood_season.league.ledger import League
from hardwood_season.parts import terms_of
from hardwood_season.replaying import GAMES_A_PART
from hardwood_season.workers import Workers

ByHand = Callable[[Terms[Any]], Sequence[Literal["dice", "cards"]]]
"""What a person rolls or flips himself, in a game with these terms."""


@attrs.frozen
class Due:
    """Which games to play. In a league of rounds, an owner can play only those that were sent out."""

    until: str | None = None
    host: str | None = None
    """A team's code, for its home games alone."""
    late: bool = False
    """For the commissioner, also those that were sent out."""

    def fixtures(self, league: League) -> list[int]:
        """Those that have no result, and no game in this store that only waits to be sent."""
        numbers = [n for n in league.open_fixtures(self.until) if self.host in (None, league.meeting(n).home)]
        numbers = [number for number in numbers if number not in league.exchanges]
        if not league.joined:
            return [number for number in numbers if self.late or number not in league.sent]
        done = finished_here(league)
        return [number for number in numbers if league.host_may_play(number) and number not in done]


class _Job(NamedTuple):
    agreed: Agreed
    plans: Mapping[str, Component]
    label: str
    seed: str


def play_due(
    league: League, due: Due, workers: int | None = None, progress: Callable[[int, int], None] = lambda done, of: None
) -> tuple[int, int | None]:
    """Play in order until a person is needed. Returns how many games were played, and the fixture that waits."""
    league.refuse_if_fair("`hardwood league issue` begins a round, and owners run `hardwood fair`")
    with league.writing():
        _collect(league)
        numbers, begun = due.fixtures(league), league.begun()
    jobs, waiting = [], None
    for number in numbers:
        job = _job(league, number)
        if number in begun or any(name == HUMAN for name, _ in job.agreed.coaches.values()):
            waiting = number
            break
        jobs.append(job)
    parts = [jobs[start : start + GAMES_A_PART] for start in range(0, len(jobs), GAMES_A_PART)]
    played = 0
    with Workers(workers) as crew:
        shared = attrs.evolve(league.charter, teams={}, fixtures=[]), league.components
        results = crew.map(_play, parts, shared) if len(parts) > 1 else (_play(shared, part) for part in parts)
        for part, games in zip(parts, results, strict=True):
            played += _keep(league, part, games, due)
            progress(played, len(jobs))
    return played, waiting


def sitting_for(league: League, number: int, by_hand: ByHand) -> Sitting | None:
    """The fixture's game where it stands, begun now if it never was. None if it has had a result meanwhile."""
    with league.writing():
        if number in league.results:
            return None
        if game := league.begun().get(number):
            return Sitting.resume(league.store, game, installed())
        terms = league.terms(number, hosted=league.joined)
        sitting = Sitting.begin(league.store, terms, league.seed(number), by_hand(terms))
        league.note_begun(number, sitting.id)
        return sitting


def finished_here(league: League) -> dict[int, str]:
    """By fixture, this store's finished games that the ledger lacks."""
    finished = set(league.finished_games().values())
    return {number: game for number, game in league.begun().items() if game in finished}


def _collect(league: League) -> None:
    """Enter the games that a person has finished, wherever he sat. An owner's wait for the commissioner."""
    for number, game in sorted(finished_here(league).items()) if not league.joined else ():
        record = league.store.get(game)
        league.enter(GamePlayed.of(number, record, Replay.of(record, installed()).board()))


def _job(league: League, number: int) -> _Job:
    return _Job(*league.agreed(number, hosted=league.joined), league.label(number), league.seed(number))


def _play(shared: tuple[Charter, Mapping[str, Component]], part: Sequence[_Job]) -> list[tuple[GamePlayed, Packed]]:
    (charter, components), games = shared, []
    rules = charter.rules()
    for job in part:
        played = play(terms_of(rules, job.agreed, _used(job, components), job.label), job.seed)
        if played.waiting is not None:
            team = job.agreed.fixture.teams[played.waiting.seat]
            raise InputError(f"the coach of {team} paused, and a league waits only for the coach `human`")
        record = Record.of(played)
        games.append((GamePlayed.of(job.agreed.fixture.number, record, played.board), Packed.of(record, played.board)))
    return games


def _used(job: _Job, components: Mapping[str, Component]) -> dict[str, Component]:
    return {digest: job.plans.get(digest) or components[digest] for digest in job.agreed.components.values()}


def _keep(league: League, part: Sequence[_Job], games: Sequence[tuple[GamePlayed, Packed]], due: Due) -> int:
    """Drop any game whose fixture another process has filled, sent out or given a new plan since it was dealt."""
    with league.writing():
        still = set(due.fixtures(league)) - league.begun().keys()
        kept = [
            (job, entry, packed)
            for job, (entry, packed) in zip(part, games, strict=True)
            if entry.fixture in still and job == _job(league, entry.fixture)
        ]
        used = {digest: each for job, _, _ in kept for digest, each in _used(job, league.components).items()}
        league.store.add_packed([packed for _, _, packed in kept], used)
        ids = league.finished_games() if league.joined else {}
        for _, entry, _ in kept:
            if league.joined:
                league.note_begun(entry.fixture, ids[entry.digest])
            else:
                league.enter(entry)
    return len(kept)
