"""Section H: assists."""

from hardwood_core import resolver
from hardwood_events.basketball import BasketAssisted, PossessionGained, ShotAttempted, ShotMade
from hardwood_hoops.state import Player, Table


@resolver
def check_assist(table: Table, scorer: Player) -> None:
    """The first man on the ASSIST line has the assist if his A reaches the number. The second is read only if the first
    scored (H38).
    """
    game = table.state
    line, floor = game.front.assist, game.offense.floor
    passer = floor[line.secondary if line.primary == scorer.position else line.primary]
    if table.meets(passer.name, "A", passer.card.assist, line.number):
        table.emit(BasketAssisted(passer.side, passer.id))


@resolver
def great_pass(table: Table, passer: Player, on_break: bool) -> None:
    """On an Assist result, one of the other four scores, picked by a die (H36). It is a three if his card says [3pt]
    (H37).
    """
    game = table.state
    floor, position = game.offense.floor, passer.position
    scorer = table.pick(floor[:position] + floor[position + 1 :])
    points = 3 if scorer.card.assisted_threes and game.era.threes else 2
    table.emit(ShotAttempted(scorer.side, scorer.id, points, "fast break" if on_break else "automatic"))
    table.emit(ShotMade(scorer.side, scorer.id, points))
    table.emit(BasketAssisted(passer.side, passer.id))
    table.emit(PossessionGained(game.defense.side))
