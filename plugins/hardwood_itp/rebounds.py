"""REBOUND, and what the rebounder does with it."""

from typing import Literal

from hardwood_core import resolver
from hardwood_court import HOME, use_arrow
from hardwood_events.basketball import JumpBallWon, PossessionGained, ReboundTaken, TeamRebounded
from hardwood_itp.fast_break import check_for_break
from hardwood_itp.fouls import loose_ball_foul
from hardwood_itp.jump_ball import jump_ball
from hardwood_itp.lines import Contest, HeldBall, HomeRebound, LooseBall, OutOfBounds
from hardwood_itp.shot_clock import keep_after_block, violation
from hardwood_itp.state import FAC, REBOUND, Action, Live, Miss, Player, Table

FREE_THROW_EDGE = 10
"""Added to every DRB after a missed free throw."""


@resolver
def rebound(table: Table, miss: Miss) -> Live:
    """After a miss, a new card's REBOUND line says who gets the ball. A man listed with a number gets it if his rebound
    rating reaches that number.
    """
    game = table.state
    table.flip(FAC, REBOUND)
    line = game.left.rebound
    if isinstance(line, Contest):
        return _taken(table, _winner(table, line, miss), miss)
    match line:
        case HomeRebound() if not game.neutral:
            return _taken(table, game.teams[HOME].floor[line.position], miss)
        case LooseBall():
            return loose_ball_foul(table, miss.shooter, line.offense_first)
        case OutOfBounds():
            _awarded(table, (game.offense if line.to_offense else game.defense).side, "out of bounds", miss)
        case _ if game.era.college:
            _awarded(table, use_arrow(table), "jump ball", miss)
        case HeldBall():
            table.emit(JumpBallWon(line.side, "held ball"))
            _awarded(table, line.side, "jump ball", miss)
        case _:  # HOME on a neutral floor (I55)
            _awarded(table, jump_ball(table), "jump ball", miss)
    return None


def _winner(table: Table, line: Contest, miss: Miss) -> Player:
    game, position = table.state, line.call.position
    if line.offensive:
        first = game.offense.floor[position]
        if table.meets(first.name, "ORB", first.card.orb_at[position], line.call.number):
            return first
    else:
        first = game.defense.floor[position]
        drb = first.card.drb_at[position] + FREE_THROW_EDGE * miss.free_throw
        if table.meets(first.name, "DRB", drb, line.call.number):
            return first
    floor = (game.offense if line.other_is_offensive else game.defense).floor
    if len(line.others) == 1:
        return floor[line.others[0]]

    def strength(player: Player) -> tuple[int, int]:  # I54
        orb, drb = player.card.orb_at[player.position], player.card.drb_at[player.position]
        return orb if line.other_is_offensive else drb, orb + drb

    return max((floor[position] for position in line.others), key=strength)


def _taken(table: Table, rebounder: Player, miss: Miss) -> Live:
    game = table.state
    if rebounder.side != game.offense.side:
        table.emit(ReboundTaken(rebounder.side, rebounder.id, False))
        table.emit(PossessionGained(rebounder.side))
        return None if miss.free_throw else check_for_break(table, False)
    if miss.blocked and miss.forced:
        violation(table)
        return None
    table.emit(ReboundTaken(rebounder.side, rebounder.id, True))
    if miss.blocked:  # no putback, and the shot clock runs on (I18)
        keep_after_block(table)
        return None
    return Action(rebounder, rebounder.card.putback, game.right.off_reb_number)


def _awarded(table: Table, side: str, how: Literal["out of bounds", "jump ball"], miss: Miss) -> None:
    """A team rebound, with no putback and no break (I56)."""
    if side != table.state.offense.side:
        table.emit(TeamRebounded(side, how))
        table.emit(PossessionGained(side))
    elif miss.blocked and miss.forced:  # I37
        violation(table)
    else:
        table.emit(TeamRebounded(side, how))
        if miss.blocked:
            keep_after_block(table)
