"""Inside the Paint. The game belongs to its publisher; this plugin is independent, and its deck is a stand-in."""

from hardwood_core import Ruleset, hookimpl
from hardwood_itp.cards import Shot
from hardwood_itp.deck import Right
from hardwood_itp.lines import PassTo, Stop
from hardwood_itp.ruleset import ITP
from hardwood_itp.state import FAC, Action, Game, Live, Miss, Player, Table


@hookimpl
def hardwood_rulesets() -> list[Ruleset[Game]]:
    return [ITP]


__all__ = ["FAC", "ITP", "Action", "Game", "Live", "Miss", "PassTo", "Player", "Right", "Shot", "Stop", "Table"]
