"""Section E: who has the ball, and which column is read."""

from typing import Final

from hardwood_core import resolver
from hardwood_court import C
from hardwood_court.calls import THREE
from hardwood_events.basketball import BallPassed
from hardwood_hoops.defense_column import defense_column
from hardwood_hoops.offense_columns import offense_column
from hardwood_hoops.shots import UNRATED, forced_shot, take_three
from hardwood_hoops.state import SHOT_CLOCK, Live, Player, Table

HANDLER: Final = "handler"


@resolver
def read_pacs(table: Table) -> Live:
    """The front of the new card names the man with the ball, and the back of the last says whose column is read: his,
    or a defender's.
    """
    game = table.state
    line = game.front.handler
    if line.position is not None:
        handler = game.offense.floor[line.position]
    elif qualified := x_handler(table, line.x):
        handler = qualified
    elif game.readings >= SHOT_CLOCK:  # H25
        return forced_shot(table, game.offense.floor[(table.roll(6)[0] - 1) % 5], False)
    else:
        table.emit(BallPassed(game.offense.side, None))  # H16
        return None
    control = game.back.control
    if not control.number:
        defender = game.defense.floor[C] if control.center else game.defenders(game.defense)[handler.position]  # H29
        return defense_column(table, handler, defender)
    if game.call == THREE:  # H58
        return take_three(table, handler, "FS for three", handler.card.forced_three or UNRATED, "forced")
    inside = table.meets(handler.name, "I range", handler.card.inside_to, control.number)
    return offense_column(table, handler, not inside, "regular", None)


@resolver
def x_handler(table: Table, number: int) -> Player | None:
    """On an X, the ball goes to one of the men whose X reaches the number (H15). Being doubled takes 2 from a man's X,
    but from a star only his bracket (H55).
    """
    game = table.state
    doubled, eligible = game.defense.doubled, []
    for player in game.offense.floor:
        if rating := player.card.x:
            if player is doubled and not player.card.star:
                rating = max(0, rating - 2)
            if table.meets(player.name, "X", rating, number):
                eligible.append(player)
    if len(eligible) < 2:
        return eligible[0] if eligible else None
    if table.options["choose_x"]:
        return game.offense.players[table.ask(game.offense.side, HANDLER, [player.id for player in eligible])]
    return table.pick(eligible)
