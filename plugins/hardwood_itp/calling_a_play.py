"""Calling for a play."""

import attrs

from hardwood_court.calls import PLAY_ON
from hardwood_events.basketball import CallMade
from hardwood_itp.lines import Call, PassTo
from hardwood_itp.state import Table


def run_play(table: Table, line: PassTo) -> PassTo:
    """The called man takes the first position listed, and keeps its number. That uses up the call (I81)."""
    game = table.state
    if game.play_for is None:
        return line
    first, *others = line.calls
    called = Call(game.play_for.position, first.number)
    table.emit(CallMade(game.offense.side, PLAY_ON, None))
    return attrs.evolve(line, calls=(called, *others))
