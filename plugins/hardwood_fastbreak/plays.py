"""One roll of the three dice, read on the chart row by row."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import attrs

from hardwood_core import Table
from hardwood_court import HOME, PF, PG, SF, SG, C, Court, Player, breaks
from hardwood_events.basketball import FastBreakStarted
from hardwood_fastbreak.chart import Play
from hardwood_fastbreak.events import BreakStopped, ChartRead, RarePlayRead
from hardwood_fastbreak.ratings import Rating
from hardwood_fastbreak.terms import Charts

AnyPlayer: TypeAlias = Player[Any]

_WHITE_DIE = (PG, PG, SG, SF, PF, C, PG)
"""By face. Index 0 is never read."""
_ROLE = re.compile(r"\{(player|defender)\}")


@attrs.define
class Break:
    """A break whose dice are on the table. They are never rolled again (F5)."""

    table: Table[Any]
    court: Court[Any, Any]
    charts: Charts
    runner: AnyPlayer
    """The white-die man."""
    blue: int

    def rating(self, player: AnyPlayer) -> Rating:
        return self.charts.ratings[player.side][player.id]

    def blue_beats(self, player: AnyPlayer) -> bool:
        """Is the blue die higher than his FB rating? A tie is not (F4)."""
        return not self.table.meets(player.name, "FB", self.rating(player).fb, self.blue)

    def defender_of(self, player: AnyPlayer) -> AnyPlayer:
        return breaks.defender_of(self.court, player)  # F7

    def blue_names(self, floor: list[AnyPlayer], primary: AnyPlayer) -> AnyPlayer:
        if self.blue == 6 and not self.charts.blue_six_is_pg:  # F6
            return primary
        return floor[_WHITE_DIE[self.blue]]


def read_chart(table: Table[Any], charts: Charts) -> breaks.Outcome:
    """Roll red, white and blue, in that order, for the team with the ball. It takes no time (F17)."""
    court: Court[Any, Any] = table.state
    offense = court.offense
    mode = charts.modes[offense.side]
    red, white, blue = table.roll(6, 3)
    runner = offense.floor[_WHITE_DIE[white]]
    table.emit(FastBreakStarted(runner.side, runner.id))
    play: Play = "rare play"
    if not red == white == blue:
        play = table.look_up(offense.name, f"{mode} column (blue {blue})", charts.columns[mode][blue], red)
    table.emit(ChartRead(offense.side, mode, play))
    return _ROWS[play](Break(table, court, charts, runner, blue))


def _possible_basket(run: Break) -> breaks.Outcome:
    return breaks.Basket(run.runner) if run.blue_beats(run.runner) else breaks.MissedTwo(run.runner)  # F8


def _possible_shot(run: Break) -> breaks.Outcome:
    """His own rating is tried first, and the PG earns the assist only if his was needed (F10)."""
    shooter, point_guard = run.runner, run.court.offense.floor[PG]
    if run.blue_beats(shooter):
        assister = None
    elif shooter is not point_guard and run.blue_beats(point_guard):
        assister = point_guard
    else:  # F9
        run.table.emit(BreakStopped(shooter.side, None))
        return breaks.NoBreak()
    shots = (breaks.THREE, breaks.TWO) if run.rating(shooter).shooter else (breaks.TWO, breaks.THREE)
    three = run.court.era.threes and run.table.ask(shooter.side, breaks.OPEN_THREE, shots) == breaks.THREE  # F11
    return breaks.Shot(shooter, 3 if three else 2, assister)


def _contact(run: Break) -> breaks.Outcome:
    """The man with the higher FB rating fouls (F12). A tie goes the home team's way (F13)."""
    table, driver = run.table, run.runner
    defender = run.blue_names(run.court.defense.floor, run.defender_of(driver))
    drive, defense = run.rating(driver).fb, run.rating(defender).fb
    if not table.meets(driver.name, "FB", drive, defense):
        return breaks.ShootingFoul(driver, defender)
    if not table.meets(defender.name, "FB", defense, drive):
        return breaks.OffensiveFoul(driver)
    favored = table.pick((False, True)) if run.court.neutral else driver.side == HOME
    return breaks.BasketAndFoul(driver, defender) if favored else breaks.OffensiveFoul(driver)


def _hustle_back(run: Break) -> breaks.Outcome:
    defender = run.defender_of(run.runner)
    if run.blue_beats(defender):  # F14
        run.table.emit(BreakStopped(run.runner.side, defender.id))
        return breaks.NoBreak()
    return breaks.Shot(run.runner)


def _turnover(run: Break) -> breaks.Outcome:
    charged = run.blue_names(run.court.offense.floor, run.runner)
    defender = run.defender_of(charged)
    if run.table.meets(defender.name, "steal", run.rating(defender).steal, 1):  # F15, F16
        return breaks.Turnover(charged, defender, return_break=True)
    return breaks.Turnover(charged)


def _rare_play(run: Break) -> breaks.Outcome:
    """One more die, with a side for each rare play (F3)."""
    plays, player, defender = run.charts.rare_plays, run.runner, run.defender_of(run.runner)
    number = run.table.pick(range(1, len(plays) + 1))
    rare = plays[number - 1]
    names = {"player": player.name, "defender": defender.name}
    run.table.emit(RarePlayRead(player.side, number, _ROLE.sub(lambda role: names[role[1]], rare.text or rare.result)))
    outcomes: Mapping[str, breaks.Outcome] = {
        "basket": breaks.Basket(player),
        "basket and foul": breaks.BasketAndFoul(player, defender),
        "two": breaks.Shot(player),
        "three": breaks.Shot(player, 3 if run.court.era.threes else 2),
        "missed two": breaks.MissedTwo(player),
        "great pass": breaks.GreatPass(player),
        "shooting foul": breaks.ShootingFoul(player, defender),
        "charge": breaks.OffensiveFoul(player),
        "turnover": breaks.Turnover(player),
        "steal": breaks.Turnover(player, defender, return_break=True),
        "no break": breaks.NoBreak(),
    }
    return outcomes[rare.result]


_ROWS: Mapping[Play, Callable[[Break], breaks.Outcome]] = {
    "basket": lambda run: breaks.Basket(run.runner),
    "possible basket": _possible_basket,
    "possible shot": _possible_shot,
    "contact": _contact,
    "hustle back": _hustle_back,
    "held up": lambda run: breaks.NoBreak(),
    "turnover": _turnover,
    "rare play": _rare_play,
}
