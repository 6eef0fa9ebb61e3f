"""PASS TO: finding who controls the action, defensive stops, and the forced shot."""

from hardwood_core import resolver
from hardwood_court import turn_over
from hardwood_events.basketball import (
    BallPassed,
    BallReceived,
    BallStolen,
    ClockRan,
    PossessionGained,
    TurnoverCommitted,
)
from hardwood_itp.fast_break import fast_break
from hardwood_itp.fouls import REFEREE
from hardwood_itp.lines import PassTo, Stop
from hardwood_itp.state import FORCED_SHOT, PASS_TO, Action, Live, Miss, Player, Table, flip

TICK = ClockRan(12)


@resolver
def pass_to(table: Table) -> Live:
    """One timed reading (I33): a man gets the ball, and the defense may stop him before he acts (I30)."""
    game = table.state
    table.emit(TICK)
    flip(table, PASS_TO)
    handler = find_handler(table, game.left.pass_to, True)
    if handler is None:
        table.emit(BallPassed(game.offense.side, None))
        return None
    table.emit(BallReceived(handler.side, handler.id))
    stop = game.left.pass_stop
    if stop is not None:
        defender = game.defense.floor[handler.position if stop.position is None else stop.position]
        if _stops(table, stop, defender):
            return defensive_stop(table, stop, defender, handler)
    return Action(handler, handler.card.regular, game.right.action_number)


@resolver
def find_handler(table: Table, line: PassTo, deniable: bool) -> Player | None:
    """The first listed man who has no number (I28), or whose GOTO reaches it and who is not denied (I27)."""
    game = table.state
    floor = game.offense.floor
    for call in line.calls:
        player, number = floor[call.position], call.number
        if not number:
            return player
        if table.meets(player.name, "GOTO", player.card.goto, number):
            defender = game.defense.floor[call.position]
            if not (deniable and table.meets(defender.name, "DENY", defender.card.deny, number)):
                return player
    return _find_star(table, line.anyone, deniable) if line.anyone else None


@resolver
def defensive_stop(table: Table, stop: Stop, defender: Player, handler: Player) -> Live:
    """A stop has succeeded: a steal and perhaps a break, a foul away from the shot (I32), or a turnover."""
    if stop.kind == "STEAL":
        table.emit(TurnoverCommitted(handler.side, handler.id, "stolen"))
        table.emit(BallStolen(defender.side, defender.id))
        table.emit(PossessionGained(defender.side))
        return fast_break(table, True)
    if stop.kind == "F(1)":
        return Miss(handler, free_throw=True) if REFEREE.common_foul(table, defender, handler) else None
    turn_over(table, handler, "forced")
    return None


@resolver
def forced_shot(table: Table) -> Live:
    """An untimed reading with no stops and no DENY (I16). If nobody qualifies, the shot clock has run out."""
    game = table.state
    flip(table, FORCED_SHOT)
    shooter = find_handler(table, game.left.pass_to, False)
    if shooter is None:
        turn_over(table, None, "shot clock")
        return None
    table.emit(BallReceived(shooter.side, shooter.id))
    return Action(shooter, shooter.card.forced, game.right.action_number)


def _find_star(table: Table, number: int, deniable: bool) -> Player | None:
    """The third option: the highest GOTO on the floor that reaches the number, if he is not denied (I29)."""
    game, best = table.state, None
    for player in game.offense.floor:
        if player.card.goto >= number and (best is None or player.card.goto > best.card.goto):
            defender = game.defense.floor[player.position]
            if not (deniable and table.meets(defender.name, "DENY", defender.card.deny, number)):
                best = player
    return best if best and table.meets(best.name, "GOTO", best.card.goto, number) else None


def _stops(table: Table, stop: Stop, defender: Player) -> bool:
    if stop.kind == "STEAL":
        return table.meets(defender.name, "STL", defender.card.stl, stop.number)
    if stop.kind == "F(1)":
        return table.meets(defender.name, "CF", defender.card.cf, stop.number)
    team = table.state.defense
    return table.meets(team.name, "TO", team.card.to, stop.number)
