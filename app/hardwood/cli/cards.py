"""`cards new`, `make`, `check` and `show`."""

from pathlib import Path

import click

from hardwood.cli.console import cards_option, season_option, show
from hardwood.home import named_season
from hardwood_core import Cards, InputError, installed


def _path(text: str | Path) -> Path:
    """Path("") is the current folder, and an empty argument is more often a variable that was not set."""
    if not text:
        raise ValueError("it is empty")
    return Path(text)


out_option = click.option("--out", required=True, type=_path, metavar="DIR", help="The folder to write.")


@click.group()
def cards() -> None:
    """Make, type, check and look at cards and decks."""


@cards.command()
@click.argument("ruleset")
@out_option
def new(ruleset: str, out: Path) -> None:
    """Write blank sheets, for typing in the cards that you own."""
    show(_cards_of(ruleset).new(out))


@cards.command()
@click.argument("ruleset")
@season_option
@click.option("--no-fit", is_flag=True, help="Use the closed form alone, as `play --season` does.")
@click.option("--deck", type=_path, metavar="FILE", help="Make the cards for this deck. [default: the stand-in]")
@out_option
def make(ruleset: str, season: str | None, no_fit: bool, deck: Path | None, out: Path) -> None:
    """Derive cards from a season's statistics."""
    if not no_fit:
        raise InputError("this version makes cards by the closed form only, and cannot fit them: add --no-fit")
    show(_cards_of(ruleset).make(season and named_season(season), out, deck))


@cards.command()
@click.argument("ruleset")
@click.argument("folder", type=_path, metavar="DIR")
def check(ruleset: str, folder: Path) -> None:
    """Name the file, row and field of every mistake in a folder of cards."""
    show(_cards_of(ruleset).check(folder))


@cards.command("show")
@click.argument("ruleset")
@click.argument("names", nargs=-1, metavar="[PLAYER or TEAM]...")
@season_option
@cards_option
def show_cards(ruleset: str, names: tuple[str, ...], season: str | None, cards: str | None) -> None:
    """Show players' or teams' cards. With no name, list the teams."""
    show(_cards_of(ruleset).show(names, season and named_season(season), cards))


def _cards_of(name: str) -> Cards:
    tools = installed().rulesets.get(name).cards
    if tools is None:
        raise InputError(f"the ruleset {name} has no card files")
    return tools
