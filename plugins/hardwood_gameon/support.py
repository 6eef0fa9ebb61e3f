"""Support, ruling, tail-reaction and Team Deck cards: the effects that a card's data can name (O3)."""

from hardwood_core import resolver
from hardwood_gameon.cards import Deck, Does, Effect
from hardwood_gameon.events import BallTaken
from hardwood_gameon.fouls import free_throws
from hardwood_gameon.hands import discard, draw
from hardwood_gameon.state import Table


@resolver
def take_effect(table: Table, seat: str, effect: Effect) -> None:
    """A card does what it says. An effect that bars something holds while the card lies on the table."""
    game = table.state
    match effect.does:
        case Does.TAKE_BALL:
            table.emit(BallTaken(seat))
        case Does.DRAW:
            draw(table, seat, Deck.OFF_DEF, effect.amount)
        case Does.TEAM_DRAWS:
            for mate in game.from_left_of(seat):
                if game.side_of[mate] == game.side_of[seat]:
                    draw(table, mate, Deck.OFF_DEF, effect.amount)
        case Does.DISCARD:
            discard(table, game.from_left_of(seat)[0] if game.attacks(seat) else game.possession.seat, effect.amount)
        case Does.FREE_THROWS:
            free_throws(table, seat, effect.amount, technical=True)
