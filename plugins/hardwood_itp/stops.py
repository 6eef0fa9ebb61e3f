"""Possible defensive stops under PASS TO."""

from hardwood_core import resolver
from hardwood_court import turn_over
from hardwood_events.basketball import BallStolen, PossessionGained, TurnoverCommitted
from hardwood_itp.fast_break import check_for_break
from hardwood_itp.fouls import REFEREE
from hardwood_itp.lines import Stop
from hardwood_itp.state import Live, Miss, Player, Table


def stop_succeeds(table: Table, stop: Stop, defender: Player) -> bool:
    """STEAL and F(1) read the defender's card, and TO his team's (I31)."""
    if defender.safe and stop.void_if_safe:
        table.remark(f"The stop is void: {defender.name} is playing safe.")
        return False
    if stop.kind == "STEAL":
        return table.meets(defender.name, "STL", defender.card.stl, stop.number)
    if stop.kind == "F(1)":
        return table.meets(defender.name, "CF", defender.card.cf, stop.number)
    team = table.state.defense
    return table.meets(team.name, "TO", team.card.to, stop.number)


@resolver
def defensive_stop(table: Table, stop: Stop, defender: Player, handler: Player) -> Live:
    """A stop that succeeds is a steal, which may start a break, or a foul away from the shot (I32), or a turnover."""
    if stop.kind == "STEAL":
        table.emit(TurnoverCommitted(handler.side, handler.id, "stolen"))
        table.emit(BallStolen(defender.side, defender.id))
        table.emit(PossessionGained(defender.side))
        return check_for_break(table, True)
    if stop.kind == "F(1)":
        return Miss(handler, free_throw=True) if REFEREE.common_foul(table, defender, handler) else None
    turn_over(table, handler, "forced")
    return None
