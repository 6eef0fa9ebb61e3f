"""End-Possession (stage 5): the score card, the score cap, the hand limit and the end of the game."""

from hardwood_core import resolver
from hardwood_gameon.events import ScoreCapPassed, ScoreCardTaken
from hardwood_gameon.hands import discard
from hardwood_gameon.state import Table

HAND_LIMIT, TRIMMED_HAND = 7, 5
MAX_CARDS_PLAYED = 5000
"""Keeps a stalemate with any typed deck within the engine's limit on events."""


@resolver
def settle_score(table: Table, side: str) -> str | None:
    """A side wins by hitting the target exactly, or by leading when the score cards are gone.

    Returns that side, if any.
    """
    game = table.state
    if table.options["mode"] == "points":  # O30
        if game.score[side] == game.target:
            return side
        if game.score[side] > game.target:
            table.emit(ScoreCapPassed(side, game.score[side] % game.target))
        return None
    if game.possession.points and game.score_cards:  # O33, O34
        table.emit(ScoreCardTaken(side, game.possession.points))
    leaders = [each for each, points in game.score.items() if points == max(game.score.values())]
    return leaders[0] if len(leaders) == 1 and not game.score_cards else None


@resolver
def hand_limit(table: Table) -> None:
    """Every hand of eight or more is trimmed to five (O36)."""
    game = table.state
    for seat in game.from_left_of(game.possession.seat):
        if len(game.hands[seat]) > HAND_LIMIT:
            discard(table, seat, len(game.hands[seat]) - TRIMMED_HAND)


def is_stalemate(table: Table) -> bool:
    game = table.state
    return game.possession.number >= table.options["max_possessions"] or game.cards_played >= MAX_CARDS_PLAYED  # O11
