"""MOMENTUM FACTOR (MOM). The bar returns to even with each timeout and each period, which the folds see to."""

from hardwood_core import resolver
from hardwood_court.lineups import call_timeout, may_call_timeout
from hardwood_itp.events import Cause, MomentumShifted, TimeoutForced
from hardwood_itp.state import Table, Team

LIMIT = 5
"""A team that is further behind on the bar must call time."""


@resolver
def earn_momentum(table: Table, team: Team, cause: Cause, on_break: bool) -> None:
    """A play that earns momentum gives one point, or two on a break (I70). It stops at 5 against a team that has no
    timeout left (I69).
    """
    points = 2 if on_break else 1
    if not team.opponent.timeouts:
        points = min(points, LIMIT - table.state.momentum_of(team))
    if points > 0:
        table.emit(MomentumShifted(team.side, points, cause))


def shot_number_with_momentum(table: Table) -> int:
    """A marked number becomes 1 for a team that is so far up, or 100 for one that is so far down (I67)."""
    game = table.state
    level = game.left.mom_level
    team = game.offense if level > 0 else game.defense
    if level and table.meets(team.name, "MOM", game.momentum_of(team), abs(level)):
        return 1 if level > 0 else 100
    return game.left.shot_number


def force_timeout(table: Table) -> None:
    """A team below -5 calls time at the first moment that it may (I69)."""
    game = table.state
    for team in game.teams.values():
        if game.momentum_of(team) < -LIMIT and may_call_timeout(game, team):
            table.emit(TimeoutForced(team.side))
            call_timeout(table, team)
