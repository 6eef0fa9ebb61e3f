"""Hoops. The game belongs to its publisher; this plugin is independent, and its deck is a stand-in."""

from hardwood_core import Ruleset, hookimpl
from hardwood_hoops.ruleset import HOOPS
from hardwood_hoops.state import Break, Game, Miss, Player, Putback, Table


@hookimpl
def hardwood_rulesets() -> list[Ruleset[Game]]:
    return [HOOPS]


__all__ = ["HOOPS", "Break", "Game", "Miss", "Player", "Putback", "Table"]
