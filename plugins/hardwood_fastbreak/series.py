"""A series of breaks: the least of a host that turns the chart's outcomes into points (F1).

There is no clock, rebound, assist check, penalty or foul limit. Whatever would need one ends the chance.
"""

from hardwood_core import Answer, Question, resolver
from hardwood_court import PG, SIDES, breaks, decide, turn_over
from hardwood_court.lineups import name_starters
from hardwood_events import basketball as b
from hardwood_fastbreak.events import ChanceGiven
from hardwood_fastbreak.plays import read_chart
from hardwood_fastbreak.state import Player, SeriesView, Table


def step(table: Table) -> None:
    """The teams take turns to run, the visitors first. When all the chances are played, the higher score wins."""
    series = table.state
    if not series.offense.floor:
        name_starters(table)
    elif series.chances < series.length:
        table.emit(ChanceGiven(SIDES[series.chances % 2]))
        settle(table, breaks.run_break(table, roll_break, series.offense.floor[PG], False))
    else:
        table.end(team.side for team in series.teams.values() if team.score > team.opponent.score)


@resolver
def roll_break(table: Table, runner: Player, after_steal: bool) -> breaks.Outcome:
    """Three dice are read on the chart: red gives the play, white the runner, and blue settles it.

    Not named `fast_break`, or the variant would be offered in place of its own chart.
    """
    return read_chart(table, table.state.charts)


def settle(table: Table, outcome: breaks.Outcome) -> None:
    match outcome:
        case breaks.Basket(scorer):
            _two(table, scorer, good=True)
        case breaks.MissedTwo(shooter):
            _two(table, shooter, good=False)
        case breaks.Shot(shooter, points, assister):
            take_shot(table, shooter, points if table.state.era.threes else 2, assister)
        case breaks.BasketAndFoul(scorer, fouler):
            _two(table, scorer, good=True)
            _to_the_line(table, scorer, fouler, 1)
        case breaks.ShootingFoul(shooter, fouler):
            _to_the_line(table, shooter, fouler, 2)
        case breaks.OffensiveFoul(fouler):
            table.emit(b.FoulCommitted(fouler.side, fouler.id, "offensive"))
            turn_over(table, fouler, "offensive foul")
        case breaks.GreatPass(passer):
            _two(table, table.pick([each for each in table.state.offense.floor if each is not passer]), good=True)
            table.emit(b.BasketAssisted(passer.side, passer.id))
        case breaks.Pass(passer):
            table.emit(b.BallPassed(passer.side, passer.id))


@resolver
def take_shot(table: Table, shooter: Player, points: int, assister: Player | None) -> None:
    """A shot is good if the shooter's percentage reaches a roll of 1 to 100 (F11)."""
    table.emit(b.ShotAttempted(shooter.side, shooter.id, points, "fast break"))
    percentage = shooter.card.two if points == 2 else shooter.card.three
    if not table.meets(shooter.name, f"{points}PT%", percentage, table.roll(100)[0]):
        table.emit(b.ShotMissed(shooter.side, shooter.id, points, False))
        return
    table.emit(b.ShotMade(shooter.side, shooter.id, points))
    if assister is not None:
        table.emit(b.BasketAssisted(assister.side, assister.id))


@resolver
def free_throw(table: Table, shooter: Player) -> bool:
    """A free throw is good if the shooter's FT% reaches a roll of 1 to 100."""
    return table.meets(shooter.name, "FT%", shooter.card.free_throw, table.roll(100)[0])


def _two(table: Table, shooter: Player, good: bool) -> None:
    side, player = shooter.side, shooter.id
    table.emit(b.ShotAttempted(side, player, 2, "fast break"))
    table.emit(b.ShotMade(side, player, 2) if good else b.ShotMissed(side, player, 2, False))


def _to_the_line(table: Table, shooter: Player, fouler: Player | None, shots: int) -> None:
    fouler = fouler or table.state.defense.floor[shooter.position]
    table.emit(b.FoulCommitted(fouler.side, fouler.id, "shooting"))
    for number in range(1, shots + 1):
        table.emit(b.FreeThrowTaken(shooter.side, shooter.id, free_throw(table, shooter), number, str(shots)))


def coach(question: Question[SeriesView]) -> Answer:
    """As in a game. With a side's last chance, it shoots for the tie or the win."""
    view = question.view
    if question.name not in breaks.BREAK_QUESTIONS:
        return decide(question)  # type: ignore[arg-type]
    if question.name == breaks.RETURN_BREAK and not view.chances_left and view.lead > 0:
        return breaks.SET_UP
    if question.name == breaks.OPEN_THREE and view.chances_left < 2 and -3 <= view.lead <= 0:
        return breaks.THREE if view.lead < -1 else breaks.TWO
    return breaks.coach_break(question)  # type: ignore[arg-type]
