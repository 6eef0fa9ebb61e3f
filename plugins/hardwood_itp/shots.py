"""SHOT: defensive stops on a shot, the shot number, and the home-road factor."""

from hardwood_core import resolver
from hardwood_court import HOME
from hardwood_events.basketball import PossessionGained, ShotAttempted, ShotBlocked, ShotMade, ShotMissed
from hardwood_itp.assists import look_up_assist
from hardwood_itp.cards import Shot
from hardwood_itp.fouls import REFEREE, who_fouled
from hardwood_itp.state import SHOT, Miss, Player, Table, flip


@resolver
def take_shot(table: Table, shooter: Player, shot: Shot) -> Miss | None:
    """The stop comes first, and then the shot number. A three can draw only a foul marked 3PT (I13, I39)."""
    game, side, points = table.state, shooter.side, shot.points
    table.emit(ShotAttempted(side, shooter.id, points, shot.kind))
    flip(table, SHOT)
    stop = game.right.shot_stop
    if stop is not None and (
        points == 2 or stop.on_threes or (stop.kind != "F(2)" and table.options["stops_on_threes"])
    ):
        defender = game.defense.floor[shooter.position if stop.position is None else stop.position]
        if stop.kind == "BLOCKED":
            if table.meets(defender.name, "BLK", defender.card.blk, stop.number):
                table.emit(ShotMissed(side, shooter.id, points, True))
                table.emit(ShotBlocked(defender.side, defender.id))
                return Miss(shooter, blocked=True, forced=shot.kind == "forced")
        elif stop.kind == "MISSED":
            if table.meets(defender.name, "DEF", defender.card.defense, stop.number):
                table.emit(ShotMissed(side, shooter.id, points, False))
                return Miss(shooter)
        elif table.meets(shooter.name, "FD", shooter.card.fd, stop.number):
            return drawn_foul(table, shooter, shot)
    if not shot_falls(table, shooter, shot):
        table.emit(ShotMissed(side, shooter.id, points, False))
        return Miss(shooter)
    table.emit(ShotMade(side, shooter.id, points))
    look_up_assist(table, shooter, shot, game.right)
    table.emit(PossessionGained(game.defense.side))
    return None


@resolver
def drawn_foul(table: Table, shooter: Player, shot: Shot) -> Miss | None:
    """The shot and its assist are read from the shot's own spread, before the flip for WHO? (I11)."""
    good, spread = shot_falls(table, shooter, shot), table.state.right
    fouler = who_fouled(table, shooter)
    if fouler is shooter:  # I42
        REFEREE.offensive_foul(table, shooter)
        return None
    if good:  # a fouled miss is no attempt (G12)
        table.emit(ShotMade(shooter.side, shooter.id, shot.points))
        look_up_assist(table, shooter, shot, spread)
    missed = REFEREE.shooting_foul(table, fouler, shooter, 1 if good else shot.points)
    return Miss(shooter, free_throw=True) if missed else None


@resolver
def shot_falls(table: Table, shooter: Player, shot: Shot) -> bool:
    """The percentage must reach the shot number. A three adds the defense's 3PT DEF (I43)."""
    game = table.state
    number, mark, team = game.left.shot_number, game.left.hrf, game.offense
    marked = mark is not None and game.home_road_factor and mark.side == team.side
    if mark and marked and table.meets(team.name, "HRF", team.card.hrf, mark.threshold):  # I65
        number = 1 if team.side == HOME else 100
    if shot.points == 2:
        return table.meets(shooter.name, "2PT PCT", shot.percentage, number)
    return table.meets(shooter.name, "3PT PCT", shot.percentage + game.defense.card.three_point_defense, number)
