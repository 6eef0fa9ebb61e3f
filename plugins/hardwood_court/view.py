"""What a coach sees of the court. Nothing on it is hidden, but none of it can be changed from here."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from hardwood_court.era import Era
from hardwood_court.folds import AnyCourt
from hardwood_court.state import BENCH, Member

Workload: TypeAlias = tuple[Member[Any], int, int, int, int, bool, bool]
"""A member; his target and played seconds; his fouls; his blocks this half; whether he started; whether he is on."""


class CourtView:
    __slots__ = ("_court", "_team")

    def __init__(self, court: AnyCourt, seat: str) -> None:
        self._court = court
        self._team = court.teams[seat]

    @property
    def era(self) -> Era:
        return self._court.era

    @property
    def card_era(self) -> Era:
        """The era that this seat's cards are rated for."""
        return self._team.roster.era or self._court.era

    @property
    def period(self) -> int:
        return self._court.period

    @property
    def clock(self) -> int:
        """Seconds left in the period."""
        return self._court.clock

    @property
    def elapsed(self) -> int:
        return self._court.elapsed

    @property
    def next_mark(self) -> int:
        """The clock at the next chance to substitute."""
        return self._court.next_mark

    @property
    def blocks_this_half(self) -> int:
        """Rest blocks that have ended."""
        return self._court.blocks_this_half

    @property
    def lead(self) -> int:
        """Negative when behind."""
        return self._team.score - self._team.opponent.score

    @property
    def floor(self) -> list[Member[Any]]:
        """This seat's five, from point guard to center."""
        return [player.member for player in self._team.floor]

    @property
    def opponents(self) -> list[Member[Any]]:
        return [player.member for player in self._team.opponent.floor]

    def fresh_for(self) -> Mapping[str, int]:
        """By id, the seconds that each man can still play before he tires. A game with fatigue overrides this."""
        return {}

    def workloads(self) -> list[Workload]:
        """Everyone who is on the floor or may come on."""
        elapsed = self._court.elapsed
        return [
            (p.member, p.target_seconds, p.seconds_before, p.pf, p.blocks_this_half, p.started, False)
            if p.position == BENCH
            else (p.member, p.target_seconds, p.seconds(elapsed), p.pf, p.blocks_this_half, p.started, True)
            for p in self._team.players.values()
            if p.position != BENCH or not (p.fouled_out or p.injured)
        ]
