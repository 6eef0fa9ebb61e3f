"""The dice: two d10, read as 00 to 99 (O4)."""

from hardwood_core import resolver
from hardwood_gameon.events import RollMade
from hardwood_gameon.state import Table


def roll_number(table: Table) -> int:
    tens, units = table.roll(10, 2)
    return tens % 10 * 10 + units % 10  # a d10 shows its ten as 0


@resolver
def roll_below(table: Table, seat: str, what: str, rating: int) -> bool:
    """A try succeeds if two ten-sided dice, read as 00 to 99, come under its rating, or by option equal it. At 0 and
    100 there is no roll (O5).
    """
    number, hit = None, rating > 0
    if 0 < rating < 100:
        number = roll_number(table)
        highest = rating if table.options["equal_scores"] else rating - 1
        hit = table.meets(f"Player {seat}", f"highest good roll for a {what} at {rating}%", highest, number)
    table.emit(RollMade(seat, what, rating, number, hit))
    return hit
