"""JUMP BALL."""

from hardwood_core import resolver
from hardwood_court import AWAY, HOME
from hardwood_events.basketball import JumpBallWon
from hardwood_itp.lines import Rejump, TippedOut
from hardwood_itp.state import FAC, JUMP_BALL, Table


@resolver
def jump_ball(table: Table) -> str:
    """Each side's best ORB jumps (I23), and the lower adds the card's bonus. The higher total wins, and a tie goes to
    the home team (I25).
    """
    game = table.state
    table.flip(FAC, JUMP_BALL)
    while isinstance(line := game.right.jump_ball, Rejump):
        table.flip(FAC, JUMP_BALL)
    if isinstance(line, TippedOut):
        table.emit(JumpBallWon(line.side, "out of bounds"))
        return line.side
    visitor, host = (max(game.teams[side].floor, key=lambda player: player.card.orb) for side in (AWAY, HOME))
    away, home = visitor.card.orb, host.card.orb
    if away < home:
        away += line.bonus
    elif home < away:
        home += line.bonus
    side = HOME if table.meets(host.name, "ORB at the jump", home, away) else AWAY
    table.emit(JumpBallWon(side, "tip"))
    return side
