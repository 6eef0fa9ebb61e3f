"""Rebound and Tip-Basket (after the roll)."""

from itertools import cycle

from hardwood_core import resolver
from hardwood_events.basketball import ReboundTaken, ShotAttempted, ShotMade, ShotMissed
from hardwood_gameon.active_time import play_card, suits
from hardwood_gameon.cards import PASS, Card, Time, Type, When
from hardwood_gameon.dice import roll_below
from hardwood_gameon.hands import choose
from hardwood_gameon.state import Game, Play, Table


@resolver
def after_a_miss(table: Table, shooter: str) -> None:
    """After a miss, the last Rebound played takes the ball. A tip is rolled, and if it misses the ball is fought for
    again (O29).
    """
    game = table.state
    while claim := rebound_battle(table, shooter):
        shooter = claim.seat
        if claim.card.type is Type.REBOUND:
            table.emit(ReboundTaken(game.side_of[shooter], shooter, game.attacks(shooter)))
            return
        if tip_basket(table, shooter, claim.card):
            return


@resolver
def rebound_battle(table: Table, shooter: str) -> Play | None:
    """After a miss, seats play for the ball clockwise from the shooter's left, until all the others pass. The last
    Rebound or tip stands (O26).
    """
    game, claim = table.state, None
    order = cycle(game.from_left_of(shooter))
    seat, to_ask = next(order), len(game.seats)
    while to_ask:
        card = choose(table, seat, "rebound", [c for c in game.hand(seat) if _may_follow(game, seat, c, claim)], PASS)
        if card:
            play_card(table, seat, card)
            if game.possession.stopped:
                return None
            if card.type not in (Type.REBOUND, Type.TIP):
                continue  # a support card does not use up the seat's turn
            claim, to_ask = Play(seat, card), len(game.seats)
        seat, to_ask = next(order), to_ask - 1
    return claim


def _may_follow(game: Game, seat: str, card: Card, claim: Play | None) -> bool:
    if card.type is Type.TIP:
        return claim is None and game.attacks(seat)
    after_the_roll = card.time is Time.DETERMINE and card.when is When.MISS
    return card.type is Type.REBOUND or (after_the_roll and suits(game, seat, card))


@resolver
def tip_basket(table: Table, seat: str, tip: Card) -> bool:
    """A tip is rolled at its own rating, undefended (O29)."""
    side = table.state.side_of[seat]
    table.emit(ShotAttempted(side, seat, tip.points, "putback"))
    made = roll_below(table, seat, "tip", tip.rating)
    table.emit(ShotMade(side, seat, tip.points) if made else ShotMissed(side, seat, tip.points, False))
    return made
