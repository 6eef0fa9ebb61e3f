"""`diff`."""

import click

from hardwood.cli.auditing import show_labelled, show_points, show_sides
from hardwood.cli.console import bold, json_flag, say_json, show
from hardwood.disputes.parting import Parting, part
from hardwood.opening import open_game
from hardwood_core import Heading


@click.command()
@click.argument("games", nargs=2, metavar="GAME GAME")
@json_flag
def diff(games: tuple[str, str], as_json: bool) -> None:
    """Show where two accounts of a game part.

    Exits 0 if they are the same game, 1 if they are not, and 2 if either is unreadable.
    """
    parting = part(games, [open_game(game)._record for game in games])
    if as_json:
        say_json(_as_json(parting))
    else:
        _show(parting)
    raise SystemExit(0 if parting.kind == "same" else 1)


def _as_json(parting: Parting) -> dict[str, object]:
    games = [
        {
            "game": each.case.name,
            **{name: getattr(each.case.verdict, name) for name in ("verdict", "parent")},
            **{name: getattr(each, name) for name in ("says", "line", "ending")},
        }
        for each in parting.accounts
    ]
    fields = {name: getattr(parting, name) for name in ("kind", "event", "clock", "reason", "differences")}
    return {"same": parting.kind == "same", **fields, "games": games}


def _show(parting: Parting) -> None:
    where = f"They part at event {parting.event}" + (f" ({parting.clock})" if parting.clock else "")
    heading = "They are the same game" if parting.kind == "same" else where if parting.event else "They differ"
    named_first = parting.reason.startswith(tuple(f"{each.case.name} " for each in parting.accounts))
    show([Heading(heading), f"{parting.reason if named_first else parting.reason[0].upper() + parting.reason[1:]}."])
    show_points("Differences", parting.differences)
    if any(each.says for each in parting.accounts):
        show_sides([(each.case.name, each.says or "nothing more", each.line) for each in parting.accounts])
    click.echo(f"\n{bold('Endings')}")
    show_labelled([(f"{each.case.name}:", f"{each.ending}; {each.case.outcome}") for each in parting.accounts])
