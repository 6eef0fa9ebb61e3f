"""The outcomes on an offensive player's card."""

from hardwood_core import resolver
from hardwood_court import turn_over
from hardwood_events.basketball import BallPassed
from hardwood_itp.assists import great_pass
from hardwood_itp.fouls import shooting_foul, who_fouled
from hardwood_itp.shots import take_shot
from hardwood_itp.state import Action, Miss, Table


@resolver
def take_action(table: Table, action: Action) -> Miss | None:
    """The card's number from 1 to 40 is read in the column of the man with the ball, and says what he does."""
    player, column = action.player, action.column
    match table.look_up(player.name, column.name, column.results, action.number):
        case "2PT":
            return take_shot(table, player, column.two)
        case "PASS":
            table.emit(BallPassed(player.side, player.id))
        case "3PT":
            return take_shot(table, player, column.three if table.state.era.threes else column.two)  # G18
        case "AST":
            great_pass(table, player, False)
        case "TO":
            turn_over(table, player, "lost")
        case "F(2)?":  # two shots, and never a basket (I41)
            return shooting_foul(table, who_fouled(table, player), player, 2)
    return None
