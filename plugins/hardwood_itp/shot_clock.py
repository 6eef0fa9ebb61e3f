"""The shot clock: violations, and what a blocked shot does to it."""

from hardwood_court import turn_over
from hardwood_itp.events import PassCountKept
from hardwood_itp.momentum import earn_momentum
from hardwood_itp.state import Table


def violation(table: Table) -> None:
    """A team turnover (G12), and a point of momentum for the defensive stand."""
    defense = table.state.defense
    turn_over(table, None, "shot clock")
    if table.state.with_momentum:
        earn_momentum(table, defense, "defensive stand", False)


def keep_after_block(table: Table) -> None:
    """The shot clock is not reset. The blocked try counts as a pass (I36), unless the other reading is played."""
    if table.state.readings and not table.options["blocks_count"]:
        table.emit(PassCountKept())
