"""Press. Its lines come before GOTO and DENY, and concern the first man listed (I74), on every timed reading (I75)."""

from hardwood_core import resolver
from hardwood_court.calls import HOLD
from hardwood_events.basketball import BallReceived
from hardwood_itp.assists import great_pass
from hardwood_itp.events import PressMet
from hardwood_itp.lines import Stop
from hardwood_itp.state import Live, Player, Table
from hardwood_itp.stops import defensive_stop, stop_succeeds


def press_line_applies(table: Table, line: Stop, handler: Player) -> bool:
    """A stop with no number always does. If it fails, or his AST falls short, PASS TO is played as usual."""
    if line.kind == "AST":  # a team that stalls makes no basket (I82)
        return table.state.call != HOLD and table.meets(handler.name, "AST", handler.card.ast, line.number)
    return not line.number or stop_succeeds(table, line, _defender(table, line, handler))


@resolver
def press(table: Table, line: Stop, handler: Player) -> Live:
    """Against a press, the man with the ball is fouled, loses it, or breaks the press with a great pass."""
    table.emit(BallReceived(handler.side, handler.id))
    table.emit(PressMet(table.state.defense.side, line.kind == "AST"))
    if line.kind == "AST":
        great_pass(table, handler, False)
        return None
    return defensive_stop(table, line, _defender(table, line, handler), handler)


def _defender(table: Table, line: Stop, handler: Player) -> Player:
    return table.state.defense.floor[handler.position if line.position is None else line.position]
