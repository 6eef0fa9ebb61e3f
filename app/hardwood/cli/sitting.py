"""`fork` and `resume`."""

import os

import click

from hardwood import api
from hardwood.cli.console import json_flag, out_option, warn
from hardwood.cli.playing import play_on
from hardwood.home import open_store
from hardwood_core import InputError
from hardwood_replays.sitting import latest


@click.command(short_help="Play on from any event, as a new game.")
@click.argument("game")
@click.option("--at", type=int, required=True, metavar="N", help="Keep events 1 to N. `replay` shows the numbers.")
@click.option("--seed", metavar="TEXT", help="A new seed for what follows. [default: the same dice and cards]")
@out_option
@json_flag
def fork(game: str, at: int, seed: str | None, out: str | None, as_json: bool) -> None:
    """Play on from any event, as a new game that names its parent.

    GAME is a game file or a stored game's id. An unfinished one is closed, and goes on only as the fork.
    """
    if out is not None and os.path.realpath(out) == os.path.realpath(game):
        raise InputError(f"{out} is the original game, which its fork must not replace")
    play_on(api.fork(game, at, seed=seed), out, as_json)


@click.command()
@click.argument("game")
@out_option
@json_flag
def resume(game: str, out: str | None, as_json: bool) -> None:
    """Go on with an unfinished game.

    GAME is its id. `hardwood games` lists them.
    """
    opened = api.replay(game)
    if opened.finished:
        warn("the game is over already. `hardwood fork` plays on from any of its events")
    elif opened.id is None:
        raise InputError(f"{game} can go on only in the store where it began, which keeps its seed: give its id there")
    else:
        with open_store() as store:
            successor = latest(store, opened.id)
        if successor != opened.id:
            warn(f"game {opened.id} is closed, and goes on as game {successor}")
            opened = api.replay(successor)
    play_on(opened, out, as_json)
