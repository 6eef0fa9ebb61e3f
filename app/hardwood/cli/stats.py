"""`stats import`."""

import shlex
from pathlib import Path

import click

from hardwood.cli.cards import out_option
from hardwood.cli.console import say
from hardwood.text import inert


@click.group()
def stats() -> None:
    """Make a season from tables of statistics."""


@stats.command("import")
@click.argument("files", nargs=-1, required=True, type=Path, metavar="FILE...")
@click.option("--era", metavar="ERA", help="The rules, such as nba-1977, wnba or ncaa-men. [default: the NBA's]")
@out_option
def import_tables(files: tuple[Path, ...], era: str | None, out: Path) -> None:
    """Make a season folder from CSV files, workbooks or saved web pages.

    One table of players' totals or per-game figures is enough. Tables of teams and of their opponents, and
    schedules, may come with it in any order.
    """
    from hardwood_season.stats import import_stats

    imported = import_stats(files, out, era)
    for source, what in imported.read:
        say(f"Read {source} as {what}.")
    for notice in imported.notices:
        click.echo(f"{click.style('Note:', fg='yellow')} {inert(notice)}", err=True)
    say(f"Wrote {imported.summary} to {out}.")
    say(f"Then: hardwood play itp --season {shlex.quote(str(out))}")
