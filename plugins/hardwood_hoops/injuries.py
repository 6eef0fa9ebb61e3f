"""Section B: the DNP rating."""

from hardwood_core import resolver
from hardwood_court.lineups import still_out
from hardwood_events.basketball import PlayerInjured
from hardwood_hoops.free_throws import within
from hardwood_hoops.state import Table


@resolver
def check_injuries(table: Table) -> None:
    """Before the game two dice are rolled for each man with a DNP range, to see whether he can play (H65)."""
    for team in table.state.teams.values():
        rated = [player for player in team.players.values() if player.card.dnp]
        hurt = [player for player in rated if within(table, player, "DNP", player.card.dnp)]
        for player in still_out(team, sorted(hurt, key=lambda player: player.card.dnp.ways)):
            table.emit(PlayerInjured(player.side, player.id))
