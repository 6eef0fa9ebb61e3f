"""Doubling a player."""

from hardwood_itp.lines import Stop
from hardwood_itp.state import Game, Player

DOUBLED_GOTO, OPEN_GOTO = -4, 1


def goto_against(player: Player, doubled: Player | None) -> int:
    """4 less for the doubled man and 1 more for his team-mates, on forced shots too. It may pass 20 (I77)."""
    if doubled is None:
        return player.card.goto
    return player.card.goto + (DOUBLED_GOTO if player is doubled else OPEN_GOTO)


def is_left_open(game: Game, stop: Stop, defender: Player, shooter: Player) -> bool:
    """A DOUBLING stop is void when another man shoots (I76). All but the doubled man's own defender are doubling."""
    doubled = game.defense.doubled
    if doubled is None or not stop.void_if_doubling:
        return False
    return shooter is not doubled and defender.position != doubled.position
