"""FASTBREAK from a defensive rebound or a steal."""

import attrs

from hardwood_core import resolver
from hardwood_court import breaks
from hardwood_events.basketball import (
    BallPassed,
    FastBreakStarted,
    PossessionGained,
    ShotAttempted,
    ShotMade,
    ShotMissed,
)
from hardwood_itp.assists import great_pass, look_up_assist
from hardwood_itp.fouls import REFEREE, shooting_foul, who_fouled
from hardwood_itp.momentum import earn_momentum
from hardwood_itp.shots import take_shot
from hardwood_itp.state import FAC, FASTBREAK, Miss, Player, Table
from hardwood_itp.x_chart import x_chart


def check_for_break(table: Table, after_steal: bool) -> Miss | None:
    """On the same spread, the listed man runs if his FB and the defense's modifier (I59) reach the number."""
    game = table.state
    line = game.right.fb
    if line is None:
        return None
    if line.x_chart and game.x_chart:  # play stops; with the chart off, this is just no break (I3)
        x_chart(table)
    if line.call is None or line.x_chart or (line.steal_only and not after_steal):
        return None
    runner = game.offense.floor[line.call.position]
    if line.call.number and not table.meets(runner.name, "FB", runner.card.fb + game.defense.card.fb, line.call.number):
        return None
    return _settle(table, breaks.run_break(table, fast_break, runner, after_steal))


@resolver
def fast_break(table: Table, runner: Player, after_steal: bool) -> breaks.Outcome:
    """On a fast break, a new card's number from 1 to 40 is read in the runner's FB column."""
    table.emit(FastBreakStarted(runner.side, runner.id))
    table.flip(FAC, FASTBREAK)
    column = runner.card.fast_break
    match table.look_up(runner.name, column.name, column.results, table.state.left.fastbreak_number):
        case "2PT":
            return breaks.Shot(runner)
        case "3PT":
            return breaks.Shot(runner, 3)
        case "AST":
            return breaks.GreatPass(runner)
        case "TO":
            return breaks.Turnover(runner)
        case "F(2)?":
            return breaks.ShootingFoul(runner)
        case "PASS":
            return breaks.Pass(runner)


def _settle(table: Table, outcome: breaks.Outcome) -> Miss | None:
    """Play any outcome, those that only a variant gives included. A turnover is over already."""
    match outcome:
        case breaks.Shot():
            column = outcome.shooter.card.fast_break
            shot = column.three if outcome.points == 3 and table.state.era.threes else column.two  # G18
            if outcome.assister is not None:
                shot = attrs.evolve(shot, assister=outcome.assister.id)
            return take_shot(table, outcome.shooter, shot)
        case breaks.GreatPass(passer):
            great_pass(table, passer, True)
        case breaks.ShootingFoul(shooter, fouler):
            return shooting_foul(table, fouler or who_fouled(table, shooter), shooter, 2)
        case breaks.Pass(passer):
            table.emit(BallPassed(passer.side, passer.id))
        case breaks.Basket(scorer):
            table.emit(ShotAttempted(scorer.side, scorer.id, 2, "fast break"))
            table.emit(ShotMade(scorer.side, scorer.id, 2))
            look_up_assist(table, scorer, scorer.card.fast_break.two, table.state.right)
            table.emit(PossessionGained(table.state.defense.side))
        case breaks.BasketAndFoul(scorer, fouler):
            return _basket_and_foul(table, scorer, fouler)
        case breaks.MissedTwo(shooter):
            table.emit(ShotAttempted(shooter.side, shooter.id, 2, "fast break"))
            table.emit(ShotMissed(shooter.side, shooter.id, 2, False))
            return Miss(shooter)
        case breaks.OffensiveFoul(fouler):
            REFEREE.offensive_foul(table, fouler)
    return None


def _basket_and_foul(table: Table, scorer: Player, fouler: Player | None) -> Miss | None:
    game, spread = table.state, table.state.right
    table.emit(ShotAttempted(scorer.side, scorer.id, 2, "fast break"))
    fouler = fouler or who_fouled(table, scorer)
    if fouler is not scorer:  # I42
        table.emit(ShotMade(scorer.side, scorer.id, 2))
        look_up_assist(table, scorer, scorer.card.fast_break.two, spread)
        if game.with_momentum:
            earn_momentum(table, game.offense, "basket and foul", True)
    return shooting_foul(table, fouler, scorer, 1)
