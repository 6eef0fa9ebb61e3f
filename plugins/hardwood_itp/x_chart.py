"""X CHART. The book names its five results and leaves their play to the chart, so they follow basketball's rules."""

from hardwood_core import resolver
from hardwood_court.lineups import replace
from hardwood_court.state import BENCH
from hardwood_events.basketball import PlayerInjured
from hardwood_itp.events import (
    FightStarted,
    FlagrantFoulCalled,
    GamesMissed,
    IllegalDefenseCalled,
    PlayerEjected,
    PlayerSpared,
    TechnicalCalled,
)
from hardwood_itp.fouls import REFEREE
from hardwood_itp.state import FAC, X_CHART, Player, Table
from hardwood_itp.x_sheet import XLine

TECHNICALS_ALLOWED = 1


@resolver
def x_chart(table: Table) -> None:
    """On an X, play stops and a new card's shot number is read on the X chart. The offense keeps the ball, unless it
    fouls flagrantly.
    """
    game = table.state
    table.flip(FAC, X_CHART)
    line = table.look_up("X Chart", "SHOT#", game.x_chart, game.left.shot_number)
    if line.result == "nothing":
        return
    if line.result == "illegal defense":
        _illegal_defense(table, line)
        return
    team = {"offense": game.offense, "defense": game.defense, **game.teams}[line.team]
    player = table.pick(team.floor) if line.position is None else team.floor[line.position]
    opposite = team.opponent.floor[player.position]
    match line.result:
        case "technical":
            _technical(table, player, line.ejected)
            REFEREE.award(table, REFEREE.best_shooter(team.opponent), line.shots, "technical foul")
        case "fight":  # a technical each, and no shots
            table.emit(FightStarted(player.side, player.id))
            _technical(table, player, line.ejected)
            _technical(table, opposite, line.ejected)
        case "flagrant foul":
            _flagrant_foul(table, player, opposite, line)
        case "injury":
            _injury(table, player, line.games)


def _illegal_defense(table: Table, line: XLine) -> None:
    """A team's first is a warning, and each later one costs a shot. College basketball has no such rule."""
    game = table.state
    if not game.era.college:
        warning = game.defense.side not in game.warned
        table.emit(IllegalDefenseCalled(game.defense.side, warning))
        if not warning:
            REFEREE.award(table, REFEREE.best_shooter(game.offense), line.shots, "illegal defense")


def _technical(table: Table, player: Player, ejected: bool) -> None:
    table.emit(TechnicalCalled(player.side, player.id))
    if ejected or table.state.technicals.count(player) > TECHNICALS_ALLOWED:
        _eject(table, player)


def _flagrant_foul(table: Table, fouler: Player, fouled: Player, line: XLine) -> None:
    """A personal foul. The fouled man shoots, and his side has the ball."""
    table.emit(FlagrantFoulCalled(fouler.side, fouler.id))
    if fouler.side == table.state.offense.side:
        REFEREE.offensive_foul(table, fouler)
    else:
        REFEREE.charge(table, fouler, "common")
    if line.ejected and fouler.position != BENCH:  # he may just have fouled out
        _eject(table, fouler)
    REFEREE.award(table, fouled, line.shots, "flagrant foul")


def _eject(table: Table, player: Player) -> None:
    if _can_leave(table, player, injury=False):
        table.emit(PlayerEjected(player.side, player.id))
        replace(table, player)


def _injury(table: Table, player: Player, games: int) -> None:
    if _can_leave(table, player, injury=True):
        table.emit(PlayerInjured(player.side, player.id))
        table.emit(GamesMissed(player.side, player.id, games))
        replace(table, player)


def _can_leave(table: Table, player: Player, injury: bool) -> bool:
    """The cards need five men, so with an empty bench he stays, as in G9. A team card has no bench."""
    if table.state.teams[player.side].bench():
        return True
    table.emit(PlayerSpared(player.side, player.id, injury))
    return False
