"""Stalling, or holding for the last shot."""

from hardwood_core import resolver
from hardwood_events.basketball import BallPassed
from hardwood_itp.state import Player, Table


@resolver
def stall(table: Table, handler: Player) -> None:
    """A man who was not stopped reads no number, and passes. It counts toward the forced shot (I82)."""
    table.emit(BallPassed(handler.side, handler.id))
