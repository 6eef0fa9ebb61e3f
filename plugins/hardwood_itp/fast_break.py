"""FASTBREAK from a defensive rebound or a steal."""

from hardwood_core import resolver
from hardwood_events.basketball import FastBreakStarted
from hardwood_itp.state import FASTBREAK, Action, Table, flip


@resolver
def fast_break(table: Table, after_steal: bool) -> Action | None:
    """On the same spread, the listed man runs if his FB and the defense's modifier (I59) reach the number."""
    game = table.state
    line = game.right.fb
    if line is None or line.call is None or line.x_chart or (line.steal_only and not after_steal):  # I3
        return None
    runner = game.offense.floor[line.call.position]
    if line.call.number and not table.meets(runner.name, "FB", runner.card.fb + game.defense.card.fb, line.call.number):
        return None
    table.emit(FastBreakStarted(runner.side, runner.id))
    flip(table, FASTBREAK)
    return Action(runner, runner.card.fast_break, game.left.fastbreak_number)
