"""`verify`."""

import attrs
import click

from hardwood import api
from hardwood.cli.console import BAD_INPUT, complain, json_flag, say, say_json, show
from hardwood_core import HardwoodError, Heading
from hardwood_replays import Verdict

STATUS = {"verified": 0, "refuted": 1, "incomplete": 3}


@click.command()
@click.argument("games", nargs=-1, metavar="GAME...")
@click.option("--all", "everything", is_flag=True, help="Verify every stored game.")
@json_flag
def verify(games: tuple[str, ...], everything: bool, as_json: bool) -> None:
    """Check that games follow from their rules, seeds and decisions.

    Exits 0 if all are verified, 1 if any is refuted, 2 if any is unreadable, and 3 if any is incomplete.
    """
    if everything == bool(games):
        raise click.UsageError("name one or more games, or give --all")
    names = [listing.id for listing in api.games()] if everything else games
    statuses = []
    for name in names:
        try:
            verdict = api.verify(name)
        except HardwoodError as error:
            complain(error)
            statuses.append(BAD_INPUT)
            continue
        statuses.append(STATUS[verdict.verdict])
        if as_json:
            say_json({"game": name, **attrs.asdict(verdict)})
        elif not (everything and verdict):
            _show(name, verdict)
    if everything and not as_json:
        say(f"{statuses.count(0):,} of {len(statuses):,} stored games verified.")
    raise SystemExit(min(set(statuses) - {0}, default=0))


def _show(name: str, verdict: Verdict) -> None:
    where = f" at event {verdict.event}" if verdict.event else ""
    when = f" ({verdict.clock})" if verdict.clock else ""
    show([Heading(f"{name}: {verdict.verdict}{where}{when}"), f"{verdict.reason[:1].upper()}{verdict.reason[1:]}."])
    for label, line in (("The log says:  ", verdict.logged), ("The rules give:", verdict.expected)):
        if line:
            say(f"  {label} {line:.300}")
