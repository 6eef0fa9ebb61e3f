"""Checking for injuries before a game."""

from hardwood_core import resolver
from hardwood_court.lineups import still_out
from hardwood_events.basketball import PlayerInjured
from hardwood_itp.state import FAC, INJURY, Table, shuffle


@resolver
def check_injuries(table: Table) -> None:
    """Before the game a card is flipped for each player, and he is hurt if his INJ reaches its number (I64)."""
    game = table.state
    for team in game.teams.values():
        hurt = []
        for player in team.players.values():
            table.flip(FAC, INJURY)
            if table.meets(player.name, "INJ", player.card.inj, game.right.action_number):
                hurt.append(player)
        for player in still_out(team, sorted(hurt, key=lambda player: player.card.inj)):
            table.emit(PlayerInjured(player.side, player.id))
    shuffle(table)
