"""Finding the game that a user names."""

import os
from pathlib import Path
from typing import TypeAlias

from hardwood.game import Game
from hardwood.home import Place, open_store
from hardwood_replays import read_game

Source: TypeAlias = Game | Place
"""A game, a game file, or a stored game's id."""


def open_game(game: Source) -> Game:
    """The whole game, secrets included. `replay` gives what a seat may see of it."""
    if isinstance(game, Game):
        return game._whole or game
    looks_like_an_id = isinstance(game, str) and game.isalnum() and not os.path.isfile(game)  # noqa: PTH113
    if not looks_like_an_id:
        return Game(read_game(Path(game)))
    with open_store() as store:
        found = store.resolve(str(game))
        return Game(store.get(found), found)
