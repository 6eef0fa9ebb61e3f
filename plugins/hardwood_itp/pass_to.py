"""PASS TO: finding who controls the action, and the forced shot."""

from hardwood_core import resolver
from hardwood_court.calls import HOLD, PLAY_ON, THREE
from hardwood_events.basketball import BallPassed, BallReceived, ClockRan
from hardwood_itp.calling_a_play import run_play
from hardwood_itp.doubling import goto_against
from hardwood_itp.forcing_a_three import force_three
from hardwood_itp.lines import PassTo
from hardwood_itp.press import press, press_line_applies
from hardwood_itp.shot_clock import violation
from hardwood_itp.stalling import stall
from hardwood_itp.state import FAC, FORCED_SHOT, PASS_TO, Action, Live, Player, Table
from hardwood_itp.stops import defensive_stop, stop_succeeds
from hardwood_itp.timeouts import NO_TIME, has_free_sequence

TICK = ClockRan(12)


@resolver
def pass_to(table: Table) -> Live:
    """Each PASS TO reading takes time off the clock (I33). A man gets the ball, and the defense may stop him before he
    acts (I30).
    """
    game = table.state
    table.emit(NO_TIME if game.timeout_at == game.elapsed and has_free_sequence(table) else TICK)
    table.flip(FAC, PASS_TO)
    face = game.left
    line = face.pass_to if game.call == PLAY_ON else run_play(table, face.pass_to)
    if game.defense.pressing and face.press is not None:
        first = game.offense.floor[line.calls[0].position]
        if press_line_applies(table, face.press, first):
            return press(table, face.press, first)
    handler = find_handler(table, line, True)
    if handler is None:
        table.emit(BallPassed(game.offense.side, None))
        return None
    table.emit(BallReceived(handler.side, handler.id))
    if (stop := face.pass_stop) is not None:
        defender = game.defense.floor[handler.position if stop.position is None else stop.position]
        if stop_succeeds(table, stop, defender):
            return defensive_stop(table, stop, defender, handler)
    if game.call == PLAY_ON:
        return Action(handler, handler.card.regular, game.right.action_number)
    return stall(table, handler) if game.call == HOLD else force_three(table, handler, False)


@resolver
def find_handler(table: Table, line: PassTo, deniable: bool) -> Player | None:
    """The ball goes to the first listed man who has no number (I28), or whose GOTO reaches his number while his
    defender's DENY does not (I27).
    """
    game = table.state
    floor, defense = game.offense.floor, game.defense
    for call in line.calls:
        player, number = floor[call.position], call.number
        if not number:
            return player
        goto = goto_against(player, defense.doubled) if defense.doubled else player.card.goto
        if table.meets(player.name, "GOTO", goto, number):
            defender = defense.floor[call.position]
            if not (deniable and table.meets(defender.name, "DENY", defender.card.deny, number)):
                return player
    return _find_star(table, line.anyone, deniable) if line.anyone else None


@resolver
def forced_shot(table: Table) -> Live:
    """As the shot clock runs down, a last PASS TO is read, with no stops and no DENY (I16). The man who gets the ball
    must shoot, and if nobody does it is a violation.
    """
    game = table.state
    table.flip(FAC, FORCED_SHOT)
    shooter = find_handler(table, game.left.pass_to, False)
    if shooter is None:
        violation(table)
        return None
    table.emit(BallReceived(shooter.side, shooter.id))
    if game.call == THREE:
        return force_three(table, shooter, True)
    return Action(shooter, shooter.card.forced, game.right.action_number)


def _find_star(table: Table, number: int, deniable: bool) -> Player | None:
    """The third option: the highest GOTO on the floor that reaches the number, if he is not denied (I29)."""
    game, best, highest = table.state, None, number - 1
    doubled = game.defense.doubled
    for player in game.offense.floor:
        if (goto := goto_against(player, doubled) if doubled else player.card.goto) > highest:
            defender = game.defense.floor[player.position]
            if not (deniable and table.meets(defender.name, "DENY", defender.card.deny, number)):
                best, highest = player, goto
    return best if best and table.meets(best.name, "GOTO", highest, number) else None
