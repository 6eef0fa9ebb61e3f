"""Section I: free throws."""

from hardwood_core import resolver
from hardwood_court import Referee
from hardwood_court.spans import Rolls
from hardwood_hoops.state import Player, Table


def within(table: Table, player: Player, rating: str, rolls: Rolls) -> bool:
    """Roll two dice against one of a man's ranges (H13)."""
    return table.look_up(player.name, rating, rolls.cells, sum(table.roll(6, 2))) == "within"


@resolver
def free_throw(table: Table, shooter: Player) -> bool:
    """A free throw is good if two dice fall within the shooter's FT range."""
    return within(table, shooter, "FT", shooter.card.free_throw)


def free_throw_odds(player: Player) -> int:
    return player.card.free_throw.ways


REFEREE = Referee(free_throw, free_throw_odds)
