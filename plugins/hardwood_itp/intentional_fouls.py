"""Intentional fouling."""

from typing import Final

from hardwood_core import resolver
from hardwood_itp.fouls import REFEREE
from hardwood_itp.state import FAC, INTENTIONAL_FOUL, Miss, Player, Table

FOULER: Final = "fouler"
"""The question when the card leaves the choice to the defense. Its answers are `ID fouls ID`."""


@resolver
def intentional_foul(table: Table) -> Miss | None:
    """For a foul on purpose, the man on a new card's WHO? line fouls his opposite if his CF reaches the number. If not,
    the coach picks a man, unless the line has OFF FL. It takes no time (I80).
    """
    game = table.state
    table.flip(FAC, INTENTIONAL_FOUL)
    line, shown = game.left.who, game.right.fb and game.right.fb.call
    position = line.position
    if line.offensive_foul or position is None:  # DEF is whoever guards the man in the FB section
        position = shown.position if shown else None
    if position is None:
        fouler = _chosen(table)
    else:
        fouler = game.defense.floor[position]
        if not table.meets(fouler.name, "CF", fouler.card.cf, line.number):  # I79
            if line.offensive_foul:
                REFEREE.offensive_foul(table, game.offense.floor[position])
                return None
            fouler = _chosen(table)
    fouled = game.offense.floor[fouler.position]
    return Miss(fouled, free_throw=True) if REFEREE.common_foul(table, fouler, fouled) else None


def _chosen(table: Table) -> Player:
    """The soundest choice comes first: a man with a foul to spare, against the worst free-throw shooter."""
    game = table.state
    last_foul, opposite = game.era.foul_limit - 1, game.offense.floor
    ranked = sorted(game.defense.floor, key=lambda man: (man.pf >= last_foul, opposite[man.position].card.ft))
    choices = {f"{man.id} fouls {opposite[man.position].id}": man for man in ranked}
    return choices[table.ask(game.defense.side, FOULER, tuple(choices))]
