"""Section C: the jump ball."""

from hardwood_core import resolver
from hardwood_court import AWAY, HOME, C
from hardwood_events.basketball import JumpBallWon
from hardwood_hoops.state import Table


@resolver
def jump_ball(table: Table) -> str:
    """Each side rolls two dice for a jump ball, again on a tie, and the higher wins. By option the center with the
    higher OR adds one (H12).
    """
    visitor, host = (table.state.teams[side].floor[C] for side in (AWAY, HOME))
    edge = host.card.offensive_rebound - visitor.card.offensive_rebound if table.options["tip_bonus"] else 0
    away = home = 0
    while away == home:
        away, home = sum(table.roll(6, 2)) + (edge < 0), sum(table.roll(6, 2)) + (edge > 0)
    side = HOME if table.meets(host.name, "roll at the jump", home, away) else AWAY
    table.emit(JumpBallWon(side, "tip"))
    return side
