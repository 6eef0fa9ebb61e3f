"""Putting GameOn's questions to a person."""

from collections.abc import Callable, Hashable, Sequence

from hardwood_core import Presentation
from hardwood_gameon.state import Game

STOPS: dict[str, Callable[[Game], Hashable]] = {}


def present(game: Game, seat: str, question: str, legal: Sequence[str]) -> Presentation:
    return Presentation(question.capitalize())
