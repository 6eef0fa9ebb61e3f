"""Stalling, or holding for the last shot."""

from hardwood_core import resolver
from hardwood_events.basketball import BallPassed
from hardwood_itp.state import Player, Table


@resolver
def stall(table: Table, handler: Player) -> None:
    """While his team holds the ball, a man who is not stopped simply passes. It counts toward the forced shot (I82)."""
    table.emit(BallPassed(handler.side, handler.id))
