"""The order of play."""

from hardwood_court import change_periods, end_rest_block
from hardwood_itp.actions import take_action
from hardwood_itp.injuries import check_injuries
from hardwood_itp.jump_ball import jump_ball
from hardwood_itp.pass_to import forced_shot, pass_to
from hardwood_itp.rebounds import rebound
from hardwood_itp.state import Live, Miss, Table


def step(table: Table) -> None:
    """Play twelve seconds, or the break between two periods."""
    game = table.state
    if not game.clock:
        if not game.period and table.options["injuries"]:
            check_injuries(table)
        change_periods(table, jump_ball)
        return
    if game.dead_ball and game.clock <= game.next_mark:  # I63
        end_rest_block(table)
    play_out(table, pass_to(table))
    if game.readings >= game.era.pass_limit:  # passes and blocked tries have used up the shot clock (I34, I36)
        play_out(table, forced_shot(table))


def play_out(table: Table, ball: Live) -> None:
    """Settle shots, rebounds, putbacks and breaks. They take no time, so they finish even at 0:00 (G14)."""
    while ball is not None:
        ball = rebound(table, ball) if isinstance(ball, Miss) else take_action(table, ball)
