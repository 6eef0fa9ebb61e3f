"""Forcing a three-point shot. The call lasts for the possession (I78)."""

from hardwood_core import resolver
from hardwood_itp.cards import Shot
from hardwood_itp.shots import take_shot
from hardwood_itp.state import Miss, Player, Table


@resolver
def force_three(table: Table, shooter: Player, beating_the_clock: bool) -> Miss | None:
    """A forced three is shot at the man's forced percentage, with no 1-40 number. A man with no such rating takes his
    forced two (I78).
    """
    column = shooter.card.forced
    rated = "3PT" in column.results or shooter.card.printed["forced_3pt_pct"] is not None
    shot = column.three if rated else column.two
    return take_shot(table, shooter, shot if beating_the_clock else Shot(shot.points, shot.percentage, "regular"))
