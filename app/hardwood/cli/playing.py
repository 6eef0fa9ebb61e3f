"""`play` and `replay`."""

from typing import Any

import click

from hardwood import api
from hardwood.cli.console import dim, json_flag, pairs, say, say_json, seat_option, show, terms_options, warn
from hardwood.game import Game
from hardwood.text import set_plays
from hardwood_core import InputError

TEAM_HELP = "A team's code or name, or FOLDER:TEAM. [default: picked by the seed]"


@click.command()
@click.argument("ruleset")
@click.option("--away", metavar="TEAM", help=TEAM_HELP)
@click.option("--home", metavar="TEAM", help="Likewise. The game is played under its era.")
@terms_options
@click.option("--out", metavar="FILE", help="Also write the game file.")
@json_flag
def play(
    ruleset: str, options: tuple[str, ...], coaches: tuple[str, ...], out: str | None, as_json: bool, **terms: Any
) -> None:
    """Play a game, store it, and print the box score."""
    game = api.play(
        ruleset,
        options=pairs("--option", "KEY=VALUE", options),
        coaches=pairs("--coach", "SEAT=NAME", coaches),
        **terms,
    )
    if out is not None:
        try:
            api.export(game, out, "jsonl")
        except InputError as error:
            raise InputError(f"{error}. The game is stored as {game.id}, and `hardwood export` can write it") from None
    show_result(game, as_json)


@click.command()
@click.argument("game")
@click.option("--at", type=int, metavar="N", help="Show the game as it stood after event N.")
@click.option("--detail", is_flag=True, help="Show each card, roll and decision.")
@seat_option
@json_flag
def replay(game: str, at: int | None, detail: bool, seat: str | None, as_json: bool) -> None:
    """Tell a game play by play, from its log alone.

    GAME is a game file or a stored game's id.
    """
    opened = api.replay(game, seat=seat)
    if opened._replay is None:
        warn(f"showing the bare events, because {opened._missing}")
    if not as_json:
        plays = opened.play_by_play(at, detail=detail)
        click.echo(set_plays(plays if at is None else plays[-10:], dim) + "\n")
    show_result(opened, as_json, at)


def show_result(game: Game, as_json: bool, at: int | None = None) -> None:
    if as_json:
        say_json(game.summary(at))
        return
    show(game._report(at))
    click.echo()
    if at is not None:
        say(f"After event {at} of {len(game._record.lines)}.")
    if game._record.copy:
        say(f"This is {game._record.whose_copy}.")
    if game.seed is not None:
        say(f"Seed: {game.seed}")
    elif not game.finished:
        say("The game is unfinished.")
    if game.id:
        say(f"Game: {game.id}")
