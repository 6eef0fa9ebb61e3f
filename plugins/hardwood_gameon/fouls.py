"""Foul (before the roll), and free throws."""

from hardwood_core import resolver
from hardwood_events.basketball import FreeThrowTaken
from hardwood_gameon.cards import DEFENSE_ACTIONS, Does, Type
from hardwood_gameon.dice import roll_below
from hardwood_gameon.events import FoulCalled
from hardwood_gameon.state import Game, Table


def may_foul(game: Game, seat: str) -> bool:
    possession = game.possession
    if possession.live(Type.FOUL) or possession.bars(Does.NO_FOUL):  # O22
        return False
    if game.attacks(seat):
        return bool(possession.live(*DEFENSE_ACTIONS))  # O23
    return not possession.bars(Does.NO_DEFENSE)  # O10


@resolver
def call_foul(table: Table, seat: str) -> None:
    """A Foul cancels both sides' skills and all defense (O22)."""
    table.emit(FoulCalled(seat))


@resolver
def free_throws(table: Table, seat: str, count: int, technical: bool = False) -> bool:
    """Every free throw is rolled, whatever the score (O24).

    Returns whether the last was made.
    """
    made = False
    for number in range(1, count + 1):
        made = roll_below(table, seat, "free throw", table.options["free_throw"])
        table.emit(
            FreeThrowTaken(table.state.side_of[seat], seat, made, number, "technical" if technical else str(count))
        )
    return made
