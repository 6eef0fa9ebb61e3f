"""The game's state, and flipping the deck."""

from typing import Final, TypeAlias

import attrs

import hardwood_core as core
import hardwood_court as court
from hardwood_events import CardFlipped, DeckShuffled, Event
from hardwood_itp.cards import Column, PlayerCard, TeamCard
from hardwood_itp.deck import Fac, Left, Right

FAC: Final = "fac"

# The sections that a card is flipped for.
JUMP_BALL: Final = "JUMP BALL"
PASS_TO: Final = "PASS TO"
FORCED_SHOT: Final = "FORCED SHOT"
SHOT: Final = "SHOT"
ASSIST_TO: Final = "ASSIST TO"
WHO: Final = "WHO?"
REBOUND: Final = "REB"
FASTBREAK: Final = "FASTBREAK"
FREE_THROW: Final = "FREE THROW"
INJURY: Final = "INJURY"


@attrs.define(eq=False, kw_only=True)
class Game(court.Court[PlayerCard, TeamCard]):
    """`left` and `right` are the spread: the face on top of the draw pile, and the back of the card before (I6)."""

    deck: tuple[Fac, ...]
    home_road_factor: bool
    left: Left
    right: Right
    next_right: Right
    cards_left: int = 0


Table: TypeAlias = core.Table[Game]
Player: TypeAlias = court.Player[PlayerCard]
Team: TypeAlias = court.Team[PlayerCard, TeamCard]


@attrs.define
class Action:
    """A man has the ball, and a number to read in one of his columns."""

    player: Player
    column: Column
    number: int


@attrs.define
class Miss:
    """A shot is off, and needs a rebound."""

    shooter: Player
    blocked: bool = False
    forced: bool = False
    free_throw: bool = False


Live: TypeAlias = Action | Miss | None
"""What must be settled, untimed, before the next PASS TO."""


def flip(table: Table, section: str) -> None:
    """Turn a card over, which changes the whole spread. An empty deck is shuffled first (I7)."""
    if not table.state.cards_left:
        shuffle(table)
    table.flip(FAC, section)


def shuffle(table: Table) -> None:
    """The first card after a shuffle has nothing to its right, so it is not read (I6)."""
    table.shuffle(FAC, len(table.state.deck))
    table.flip(FAC)


def _deck_shuffled(game: Game, event: DeckShuffled) -> None:
    if event.deck == FAC:
        game.cards_left = event.size


def _card_flipped(game: Game, event: CardFlipped) -> None:
    if event.deck == FAC:
        game.right = game.next_right
        game.left, game.next_right = game.deck[event.card]
        game.cards_left -= 1


FOLDS: dict[type[Event], core.Fold[Game] | None] = {
    **court.COURT_FOLDS,
    DeckShuffled: _deck_shuffled,
    CardFlipped: _card_flipped,
}
