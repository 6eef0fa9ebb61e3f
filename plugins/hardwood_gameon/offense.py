"""Offense-Possession (stage 2): the draw, and normal, combo, multiple and team offense."""

from collections.abc import Collection
from itertools import product

from hardwood_core import resolver
from hardwood_gameon.cards import Card, Deck, Does, Type
from hardwood_gameon.hands import draw
from hardwood_gameon.state import Game, Table

EMPTY_HAND_DRAW = 5


def draw_choices(decks: Collection[Deck], empty_hand: bool) -> dict[str, dict[Deck, int]]:
    """By label, how many cards come from each deck. An empty hand declares any split of five (O37)."""
    if empty_hand:
        counts = product(range(EMPTY_HAND_DRAW, -1, -1), repeat=len(decks))
        splits = [dict(zip(decks, each, strict=True)) for each in counts if sum(each) == EMPTY_HAND_DRAW]
    else:
        splits = [{Deck.OFF_DEF: 1, deck: 1} for deck in decks if deck is not Deck.OFF_DEF] + [{Deck.OFF_DEF: 2}]
    return {", ".join(f"{n} {deck.upper()}" for deck, n in split.items() if n): split for split in splits}


@resolver
def draw_for_possession(table: Table, seat: str) -> None:
    """The seat with the ball draws two cards, at least one from OFF&DEF, or any five into an empty hand (O37)."""
    choices = draw_choices(table.state.decks, not table.state.hands[seat])
    for deck, count in choices[table.ask(seat, "draw", choices)].items():
        draw(table, seat, deck, count)


def may_shoot(game: Game, seat: str, card: Card) -> bool:
    """The seat with the ball chooses the shot. It and its teammates may add cards of the same name (O8)."""
    possession = game.possession
    if possession.bars(Does.NO_INSIDE if card.type is Type.INSIDE else Does.NO_RANGE):
        return False
    shot = possession.shot
    return card.kind == shot.kind if shot else seat == possession.seat


def may_add_skill(game: Game, card: Card) -> bool:
    """A signature skill needs a shot that it matches. Different skills stack (O9)."""
    shot = game.possession.shot
    skills = game.possession.live(Type.OFFENSIVE_SKILL)
    return shot is not None and card.fits(shot) and all(play.card.kind != card.kind for play in skills)
