"""Determine-Possession (stage 4): the dice settle the shot."""

from hardwood_core import resolver
from hardwood_events.basketball import ShotAttempted, ShotBlocked, ShotMade, ShotMissed
from hardwood_gameon.cards import Card, Type
from hardwood_gameon.defense import block_or_charge
from hardwood_gameon.dice import roll_below
from hardwood_gameon.events import ChargeTaken
from hardwood_gameon.fouls import free_throws
from hardwood_gameon.ratings import attempts
from hardwood_gameon.state import Table


@resolver
def take_shot(table: Table, seat: str, shot: Card) -> bool:
    """A Foul comes first, then any Block or Set-Charge, then the roll for the basket.

    Returns whether it ends in a miss that can be rebounded (O28).
    """
    game, side = table.state, table.state.side_of[seat]
    table.emit(ShotAttempted(side, seat, shot.points, "regular"))
    for foul in game.possession.live(Type.FOUL):  # O21
        to_the_line = table.options["defensive_foul"] == "line" and not game.attacks(foul.seat)
        scored = not to_the_line and roll_for_basket(table, seat, shot)
        return not free_throws(table, seat, 1 if scored else shot.points)
    stop = block_or_charge(table)
    if stop and stop.card.type is Type.CHARGE:  # O19
        table.emit(ChargeTaken(stop.seat))
        return False
    if not stop and roll_for_basket(table, seat, shot):
        return False
    table.emit(ShotMissed(side, seat, shot.points, stop is not None))
    if stop:
        table.emit(ShotBlocked(game.side_of[stop.seat], stop.seat))
    return True


@resolver
def roll_for_basket(table: Table, seat: str, shot: Card) -> bool:
    """The shooter has an attempt for each offense card. The first that hits scores, once (O7)."""
    game, scored = table.state, False
    for ratings in attempts((play.card for play in game.possession.live()), table.options):
        if all(roll_below(table, seat, "shot", rating) for rating in ratings):
            table.emit(ShotMade(game.side_of[seat], seat, shot.points))
            scored = True
            if table.options["multiple_hits"] == "first":
                break
    return scored
