"""The start and end of periods, overtime and the end of the game."""

from collections.abc import Callable
from typing import Any, TypeVar

from hardwood_core import Table
from hardwood_court.folds import AnyCourt
from hardwood_court.lineups import name_starters, substitute
from hardwood_events.basketball import JumpBallWon, PeriodEnded, PeriodStarted, PossessionGained

S = TypeVar("S", bound=AnyCourt)


def change_periods(table: Table[S], jump_ball: Callable[[Table[S]], str]) -> None:
    """A period ends when its clock runs out. The game ends with the last period, or goes to overtime if it is tied.

    `jump_ball` is the game's own way of deciding one, and returns the side that wins it.
    """
    court, era = table.state, table.state.era
    away, home = court.teams.values()
    if court.period:
        table.emit(PeriodEnded(court.period))
    if court.period >= era.periods and away.score != home.score:
        table.end([away.side if away.score > home.score else home.side])
        return
    period = court.period + 1
    overtime = period > era.periods
    table.emit(PeriodStarted(period, era.overtime_seconds if overtime else era.period_seconds))
    if period == 1:
        name_starters(table)
    else:
        substitute(table)
    if court.opening_tip is None or overtime:  # G7
        side = jump_ball(table)
    elif era.college:  # G8
        side = use_arrow(table)
    else:
        side = court.opening_tip if period == era.periods else court.teams[court.opening_tip].opponent.side
    table.emit(PossessionGained(side))


def use_arrow(table: Table[Any]) -> str:
    """Give a college held ball to the side that the arrow points to, which turns the arrow."""
    side: str = table.state.arrow
    table.emit(JumpBallWon(side, "arrow"))
    return side
